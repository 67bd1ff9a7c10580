- id: mages.deck.use
  kind: play
  title:
    en: How a mage's deck works
    ru: Как работает колода чародея
    pl: Jak działa talia maga
  statement:
    en: >-
      A mage's action cards work like a witcher's: they pay for travel and are played in fights. You begin
      with a mage starting deck and add to it as the game goes on. What is new is that many of the cards can
      be boosted by spending energy.
    ru: >-
      Карты действий служат чародею так же, как ведьмаку: для перемещения и для битв. Вы начинаете со
      стартовой колодой чародея и по ходу партии пополняете её. Новое здесь то, что многие карты можно усилить
      за энергию.
    pl: >-
      Karty akcji służą magowi tak jak wiedźminowi: do podróży i do walki. Zaczynasz z talią startową maga i z
      czasem dokładasz do niej nowe karty. Nowością jest to, że wiele z nich da się wzmocnić za energię.
  citation:
    edition: mages-rulebook-pl
    section: lowering-energy
    lines: [259, 266]
  concepts: [deck, boost, setup]
  requires: [mages.base.travel, mages.base.life-pool]
  see_also: [mages.combo.boost, mages.market.own-pool, mages.base.phase-three]
  phrasings:
    en:
      - how does a mage move around the map
      - First time as Gekhira. Are my cards used the same way as a witcher's?
      - mage starting deck
      - do sorcerers travel by discarding cards or do they need mana
      - which cards does a wizard begin the game with
      - deckbuilding as a mage
      - are spell cards only for combat or for walking too
      - what's new about mage action cards compared to the base ones
    ru:
      - как маг ходит по карте
      - Первый раз за Гехиру. Мои карты работают так же, как у ведьмака?
      - стартовая колода чародея
      - чародеи путешествуют сбросом карт или нужна мана
      - с какими картами волшебник начинает партию
      - колодострой за мага
      - заклинания только для боя или для передвижения тоже
      - чем карты действий магов отличаются от базовых
    pl:
      - jak mag porusza się po mapie
      - Pierwszy raz gram Gekhirą. Moje karty działają tak jak u wiedźmina?
      - talia startowa maga
      - czarodzieje podróżują za karty czy potrzebują many
      - z jakimi kartami czarodziej zaczyna grę
      - rozbudowa decku maga
      - zaklęcia są tylko do walki czy też do ruchu
      - czym karty akcji magów różnią się od tych z podstawki
  propositions:
    - answer: yes
      en: Does a mage travel with action cards, as a witcher does?
      ru: Чародей перемещается с помощью карт действий, как ведьмак?
      pl: Czy mag podróżuje za karty akcji, jak wiedźmin?
    - answer: yes
      en: Does a mage have a starting deck of mage cards?
      ru: У чародея своя стартовая колода?
      pl: Czy mag ma własną talię startową?
    - answer: yes
      en: Can a mage add cards to the deck during the game?
      ru: Может ли чародей пополнять колоду по ходу партии?
      pl: Czy mag może rozbudowywać talię w trakcie gry?
    - answer: no
      en: Does a mage begin with a witcher's starting deck?
      ru: Чародей начинает со стартовой колодой ведьмака?
      pl: Czy mag zaczyna z talią startową wiedźmina?
    - answer: no
      en: Are mage cards for fights only?
      ru: Карты чародея нужны только для битв?
      pl: Czy karty maga służą tylko do walki?
    - answer: no
      en: Does a mage spend energy to travel?
      ru: Чародей тратит энергию на перемещение?
      pl: Czy mag wydaje energię na podróż?
    - answer: no
      en: Does every mage card have a boost?
      ru: Дополнительный эффект есть на каждой карте чародея?
      pl: Czy każda karta maga ma wzmocnienie?

- id: mages.combo.order
  kind: play
  title:
    en: A mage's combo resolves card by card
    ru: Комбинация чародея идёт карта за картой
    pl: Kombinacja maga działa karta po karcie
  statement:
    en: >-
      A mage must finish each card of a combo before the next, starting with the leftmost and moving right.
      The combo itself is built by the same basic rules as a witcher's.
    ru: >-
      Чародей обязан применять карты комбинации по одной: сначала крайнюю левую, затем следующую справа.
      Составляется комбинация по тем же основным правилам, что и у ведьмака.
    pl: >-
      Mag musi skończyć jedną kartę kombinacji, zanim przejdzie do następnej, a zaczyna od skrajnej lewej.
      Samą kombinację układa według tych samych ogólnych reguł co wiedźmin.
  citation:
    edition: mages-rulebook-pl
    section: lowering-energy
    lines: [268, 271]
  concepts: [combo, fight]
  overrides: [mages.base.witcher-combo, mages.base.fight-turn]
  requires: [mages.base.combo-extension]
  see_also: [mages.combo.boost]
  phrasings:
    en:
      - in what order do I resolve my mage's combo
      - I laid three spells as Ardea. Do I add everything up like a witcher or go one at a time?
      - left to right chain
      - can I do the last card first to get its mana earlier
      - mage combo sequence
      - does energy from my first card count for the second one
      - which card of a sorcerer's chain goes off first
      - do wizards build combos by different rules
    ru:
      - в каком порядке разыгрывать комбо мага
      - Выложил за Ардею три заклинания. Суммировать всё, как ведьмак, или идти по одному?
      - цепочка слева направо
      - можно сначала применить последнюю карту, чтобы раньше взять ману
      - очерёдность карт в комбинации чародея
      - энергия с первой карты учитывается для второй?
      - какая карта в связке мага срабатывает первой
      - чародеи собирают комбо по другим правилам?
    pl:
      - w jakiej kolejności rozpatruję combo maga
      - Wyłożyłem Ardeą trzy czary. Sumuję wszystko jak wiedźmin czy idę po jednym?
      - łańcuch od lewej
      - mogę najpierw odpalić ostatnią kartę, żeby wcześniej mieć manę
      - kolejność kart w kombinacji czarodzieja
      - energia z pierwszej karty liczy się dla drugiej?
      - która karta w ciągu maga działa pierwsza
      - magowie układają kombosy według innych reguł?
  propositions:
    - answer: yes
      en: Does a mage have to resolve a combo from left to right?
      ru: Чародей обязан применять комбинацию слева направо?
      pl: Czy mag musi rozpatrywać kombinację od lewej strony?
    - answer: yes
      en: Does a mage resolve a combo one card at a time?
      ru: Чародей применяет карты комбинации по одной?
      pl: Czy mag rozpatruje karty kombinacji pojedynczo?
    - answer: yes
      en: Does a mage build a combo by the same rules as a witcher?
      ru: Чародей составляет комбинацию по тем же правилам, что и ведьмак?
      pl: Czy mag układa kombinację tak samo jak wiedźmin?
    - answer: yes
      en: Can energy from an earlier card be used by a later card of the combo?
      ru: Энергию с предыдущей карты можно использовать на следующей карте комбинации?
      pl: Czy energii z wcześniejszej karty można użyć na późniejszej karcie kombinacji?
    - answer: no
      en: Can a mage resolve the cards of a combo in any order?
      ru: Может ли чародей применять карты комбинации в любом порядке?
      pl: Czy mag może rozpatrywać karty kombinacji w dowolnej kolejności?
    - answer: no
      en: Does a mage total the whole combo and resolve it at once?
      ru: Чародей суммирует всю комбинацию и применяет её разом?
      pl: Czy mag sumuje całą kombinację i rozpatruje ją naraz?
    - answer: no
      en: Can a mage start resolving a combo from its last card?
      ru: Может ли чародей начать применять комбинацию с последней карты?
      pl: Czy mag może zacząć rozpatrywanie kombinacji od ostatniej karty?

- id: mages.combo.boost
  kind: play
  title:
    en: Paying energy for a boost
    ru: Дополнительный эффект за энергию
    pl: Wzmocnienie za energię
  statement:
    en: >-
      A boost is optional, and costs the energy printed next to its symbol. The moment to pay and get it is
      after that card's own fight section has resolved and before you move on to any next card of the combo.
    ru: >-
      Дополнительный эффект (усиление) необязателен и стоит столько энергии, сколько указано у его символа.
      Оплатить и применить его можно после основного боевого эффекта этой карты, пока вы не перешли к
      следующей карте комбинации.
    pl: >-
      Wzmocnienie jest dobrowolne, a jego koszt w energii podaje liczba przy symbolu. Płacisz i korzystasz z
      niego, gdy sekcja walki tej karty już zadziałała, a zanim przejdziesz do kolejnej karty kombinacji.
  citation:
    edition: mages-rulebook-pl
    section: lowering-energy
    lines: [273, 291]
  concepts: [boost, energy, combo]
  requires: [mages.combo.order]
  see_also: [mages.base.fight-turn, mages.base.combo-extension]
  phrasings:
    en:
      - when do I pay energy to power up a card
      - My spell has an extra effect at the bottom with a number by the energy icon. Am I forced to buy it?
      - boost cost
      - what do I spend mana on
      - can I go back and empower the first card after the second gave me energy
      - 3 energy and the boost costs 2, how much is left?
      - card deals 1, its boost costs 2 for 3 more and I have 2 energy, how much damage in total?
      - not enough mana for the kicker, can I still play the card
      - does the enhanced effect replace the normal one or come after it
    ru:
      - когда платить энергию за усиление карты
      - На заклинании снизу доп эффект и цифра у значка энергии. Я обязан его покупать?
      - стоимость усиления
      - на что тратить ману
      - можно вернуться и усилить первую карту, когда вторая дала энергию
      - 3 энергии, буст стоит 2, сколько останется?
      - карта бьёт на 1, усиление за 2 даёт ещё 3, у меня 2 энергии, сколько всего урона?
      - не хватает маны на дополнительный эффект, карту всё равно можно сыграть?
      - усиленный эффект заменяет основной или идёт после него
    pl:
      - kiedy płacę energię za wzmocnienie karty
      - Mój czar ma na dole dodatkowy efekt i cyfrę przy ikonie energii. Muszę go kupić?
      - koszt wzmocnienia
      - na co wydaje się manę
      - mogę wrócić i wzmocnić pierwszą kartę, gdy druga dała mi energię
      - mam 3 energii, boost kosztuje 2, ile zostanie?
      - karta zadaje 1, wzmocnienie za 2 dodaje 3, mam 2 energii, ile razem obrażeń?
      - brakuje mi many na dopalenie, mogę mimo to zagrać kartę
      - wzmocniony efekt zastępuje podstawowy czy wchodzi po nim
  propositions:
    - answer: no
      en: Do I have to pay for a card's boost?
      ru: Я обязан оплачивать усиление карты?
      pl: Czy muszę opłacić wzmocnienie karty?
    - answer: yes
      en: Is a boost optional?
      ru: Усиление применяется по желанию?
      pl: Czy wzmocnienie jest opcjonalne?
    - answer: yes
      en: Can I play a card and skip its boost?
      ru: Можно ли сыграть карту без усиления?
      pl: Czy mogę zagrać kartę bez wzmocnienia?
    - answer: yes
      en: Does a boost cost energy?
      ru: Дополнительный эффект стоит энергии?
      pl: Czy wzmocnienie kosztuje energię?
    - answer: yes
      en: Can energy from a card's own fight section pay for its boost?
      ru: Можно ли оплатить усиление энергией с основного эффекта той же карты?
      pl: Czy energią z sekcji walki tej samej karty mogę opłacić jej wzmocnienie?
    - answer: no
      en: Can I go back and boost an earlier card of the combo?
      ru: Можно ли вернуться и усилить предыдущую карту комбинации?
      pl: Czy mogę wrócić i wzmocnić wcześniejszą kartę kombinacji?
    - answer: no
      en: Can I boost a card before its fight section resolves?
      ru: Можно ли применить усиление раньше основного эффекта карты?
      pl: Czy mogę użyć wzmocnienia przed sekcją walki tej karty?
    - answer: no
      en: Can I boost with less energy than the cost?
      ru: Можно ли усилить карту, если энергии меньше, чем нужно?
      pl: Czy mogę wzmocnić kartę, mając mniej energii, niż wynosi koszt?
    - answer: no
      en: Does a boost replace the card's normal effect?
      ru: Усиление заменяет основной эффект карты?
      pl: Czy wzmocnienie zastępuje zwykły efekt karty?
    - answer: yes
      en: Do I have to pay for a boost before the next card resolves?
      ru: Усиление нужно оплатить до следующей карты?
      pl: Czy wzmocnienie trzeba opłacić przed następną kartą?

- id: mages.combo.draw-step
  kind: play
  title:
    en: Draw modifiers wait for step 4
    ru: Модификаторы добора ждут шага 4
    pl: Modyfikatory dobierania czekają na krok 4
  statement:
    en: >-
      A mage's cards that add to or cut the draw do nothing as the combo resolves. They count in step 4 of
      that fight turn, when you draw, just as in the base game.
    ru: >-
      Карты чародея, которые увеличивают или уменьшают добор, не срабатывают посреди комбинации. Их учитывают
      на шаге 4 этого хода битвы, при доборе, как и в базовой игре.
    pl: >-
      Karty maga, które zwiększają lub zmniejszają dobór, nie działają w środku kombinacji. Liczą się dopiero
      przy dobieraniu, w kroku 4 tej tury walki, tak jak w podstawce.
  citation:
    edition: mages-rulebook-pl
    section: lowering-energy
    lines: [293, 296]
  concepts: [draw, combo, fight]
  overrides: [mages.combo.order]
  requires: [mages.base.fight-draw]
  see_also: [mages.effect.draw-by-energy, mages.base.fight-turn, mages.base.hand-limit]
  phrasings:
    en:
      - My mage's first card says draw +1. Do I take it right now and add it to the chain?
      - when do draw modifiers apply for a mage
      - +1 card timing
      - draw mid-combo or at the end of the turn
      - which step handles the minus card icon on spells
      - Combat 2 and my mage combo has +1 draw, how many cards do I draw?
      - I normally draw 3, my spells show +2 and -1, how many now
      - left to right means I pull the bonus cards immediately, right
    ru:
      - На первой карте мага +1 к добору. Взять карту прямо сейчас и доложить в цепочку?
      - когда у чародея работают модификаторы добора
      - +1 карта в какой момент
      - добирать посреди комбо или в конце хода
      - на каком шаге учитывается минус карта на заклинании
      - сражение 2, в комбо мага +1 добор, сколько карт беру?
      - обычно тяну 3, на заклинаниях +2 и -1, сколько теперь
      - раз слева направо, бонусные карты тянутся сразу, так?
    pl:
      - Pierwsza karta maga ma dobierz +1. Biorę ją teraz i dokładam do łańcucha?
      - kiedy u maga działają modyfikatory dobierania
      - +1 karta w którym momencie
      - dociąg w środku combo czy na koniec tury
      - w którym kroku liczy się minus karta na czarze
      - atak 2, w kombinacji maga +1 dobierania, ile kart biorę?
      - zwykle ciągnę 3, na czarach mam +2 i -1, ile teraz
      - skoro idę od lewej, to bonusowe karty dociągam od razu, tak?
  propositions:
    - answer: no
      en: Do I draw at once when a combo card shows a draw modifier?
      ru: Карту по модификатору добора берут сразу, посреди комбинации?
      pl: Czy kartę z modyfikatora dobieram od razu, w środku kombinacji?
    - answer: no
      en: Can a card drawn through a modifier join the same combo?
      ru: Можно ли доложить карту, взятую по модификатору, в ту же комбинацию?
      pl: Czy kartę dobraną z modyfikatora mogę dołożyć do tej samej kombinacji?
    - answer: no
      en: Do draw modifiers work differently for mages and witchers?
      ru: Модификаторы добора у чародеев и ведьмаков работают по-разному?
      pl: Czy modyfikatory dobierania działają inaczej u magów i wiedźminów?
    - answer: yes
      en: Do a mage's draw modifiers apply in step 4?
      ru: Модификаторы добора чародея учитываются на шаге 4?
      pl: Czy modyfikatory dobierania maga liczą się w kroku 4?
    - answer: yes
      en: Do I have to finish the combo before drawing the extra cards?
      ru: Нужно ли закончить комбинацию, прежде чем брать дополнительные карты?
      pl: Czy muszę skończyć kombinację, zanim dobiorę dodatkowe karty?
    - answer: yes
      en: Does a penalty to drawing also wait for step 4?
      ru: Штраф к добору тоже ждёт шага 4?
      pl: Czy kara do dobierania też czeka na krok 4?

- id: mages.card.colour-effects
  kind: play
  title:
    en: Colour effects reach mage cards too
    ru: Эффекты цвета действуют и на карты чародеев
    pl: Efekty koloru obejmują karty magów
  statement:
    en: >-
      An effect that names a kind and colour of card applies to a mage's cards of that colour just as it does
      to a witcher's. Both sides' action cards share one set of colours.
    ru: >-
      Эффект, в котором названы вид и цвет карты, действует на карты чародея этого цвета так же, как на карты
      ведьмака. Набор цветов у тех и других общий.
    pl: >-
      Efekt, który wskazuje rodzaj i kolor karty, obejmuje karty maga w tym kolorze tak samo jak wiedźmińskie.
      Obie strony mają wspólny zestaw kolorów.
  citation:
    edition: mages-rulebook-pl
    section: card-kinds
    lines: [299, 302]
  concepts: [colour, deck, mixed-game]
  see_also: [mages.card.elements, mages.wording.witcher, mages.base.combo-extension]
  phrasings:
    en:
      - The monster punishes red strong attacks. I'm a mage, do my fire cards count?
      - colour effect on spell cards
      - quest wants a blue fast attack, will a water spell do
      - are mage cards immune to things that name Signs or dodges
      - same colors as witcher cards
      - which of my spells does an effect on green defensive cards hit
      - trophy bonus for yellow or purple cards as a sorcerer
      - I hold 2 red spells and an effect counts red cards, how many does it see
    ru:
      - Монстр наказывает за красные сильные атаки. Я маг, мои огненные карты считаются?
      - эффект цвета на заклинания
      - задание просит синюю быструю атаку, подойдёт ли карта воды
      - карты магов неуязвимы к тому, что называет Знаки или уклонения?
      - те же цвета, что у ведьмачьих карт
      - какие мои заклинания задевает эффект на зелёные защитные карты
      - бонус трофея за жёлтые или фиолетовые карты у чародея
      - на руке 2 красных заклинания, эффект считает красные карты, сколько он видит
    pl:
      - Potwór karze za czerwone silne ataki. Gram magiem, moje karty ognia się liczą?
      - efekt koloru a zaklęcia
      - zadanie chce niebieskiego szybkiego ataku, wystarczy czar wody?
      - karty magów są odporne na to, co wymienia Znaki albo uniki?
      - te same kolory co u wiedźminów
      - które moje czary łapie efekt na zielone karty obronne
      - premia z trofeum za żółte lub fioletowe karty u czarodzieja
      - trzymam 2 czerwone czary, efekt liczy czerwone karty, ile ich widzi
  propositions:
    - answer: yes
      en: Does an effect on a card colour apply to mage cards?
      ru: Эффект, связанный с цветом карт, действует на карты чародеев?
      pl: Czy efekt dotyczący koloru działa na karty magów?
    - answer: yes
      en: Do mage cards come in the same colours as witcher cards?
      ru: У карт чародеев те же цвета, что у карт ведьмаков?
      pl: Czy karty magów mają te same kolory co wiedźmińskie?
    - answer: yes
      en: Does a red mage card count for an effect on red strong attacks?
      ru: Красная карта чародея подходит под эффект на красные сильные атаки?
      pl: Czy czerwona karta maga liczy się do efektu na czerwone silne ataki?
    - answer: no
      en: Do colour effects apply only to witcher cards?
      ru: Эффекты цвета действуют только на карты ведьмаков?
      pl: Czy efekty koloru działają tylko na karty wiedźminów?
    - answer: no
      en: Are mage cards immune to effects that name a kind of card?
      ru: Карты чародеев защищены от эффектов, где назван вид карты?
      pl: Czy karty magów są odporne na efekty wskazujące rodzaj karty?
    - answer: no
      en: Do mage cards bring new colours?
      ru: У карт чародеев есть новые цвета?
      pl: Czy karty magów wprowadzają nowe kolory?

- id: mages.card.elements
  kind: text
  title:
    en: What the card colours stand for
    ru: Что означают цвета карт
    pl: Co oznaczają kolory kart
  statement:
    en: >-
      Mage cards are spells in five colours. Four are elements: fire is red, water blue, earth green and air
      yellow. The fifth, purple, is the magic of the mind.
    ru: >-
      Карты чародеев — это заклинания пяти цветов. Четыре отведены стихиям: огню красный, воде синий, земле
      зелёный, воздуху жёлтый. Пятый, фиолетовый, — магия разума.
    pl: >-
      Karty magów to czary w pięciu kolorach. Cztery oznaczają żywioły: ogień jest czerwony, woda niebieska,
      ziemia zielona, a powietrze żółte. Piąty, fiolet, to magia umysłu.
  citation:
    edition: mages-rulebook-pl
    section: card-kinds
    lines: [304, 314]
  concepts: [colour, lore]
  see_also: [mages.lore]
  figures: {card_colours: 5, elements: 4}
  phrasings:
    en:
      - which element is each card colour
      - what does purple mean on mage cards
      - what color is fire
      - yellow spell element
      - I've got a blue and a green spell in hand. Which one is water and which is earth?
      - how many colours do mage cards come in
      - air cards, mind cards
      - is violet a fifth element or the mental domain
    ru:
      - какой цвет карты какой стихии соответствует
      - что значит фиолетовый на картах магов
      - какого цвета огонь
      - жёлтое заклинание стихия
      - На руке синее и зелёное заклинания. Где тут вода, а где земля?
      - сколько цветов у карт чародеев
      - карты воздуха, карты разума
      - сиреневый это пятая стихия или ментальная магия
    pl:
      - który kolor karty to który żywioł
      - co oznacza fiolet na kartach magów
      - jaki kolor ma ogień
      - żółte zaklęcie żywioł
      - Mam na ręce niebieski i zielony czar. Który to woda, a który ziemia?
      - w ilu kolorach są karty magów
      - karty powietrza, karty umysłu
      - fioletowy to piąty żywioł czy domena mentalna
  propositions:
    - answer: yes
      en: Are red mage cards fire?
      ru: Красные карты чародеев — это огонь?
      pl: Czy czerwone karty magów to ogień?
    - answer: yes
      en: Are blue mage cards water?
      ru: Синие карты чародеев — это вода?
      pl: Czy niebieskie karty magów to woda?
    - answer: yes
      en: Are yellow mage cards air?
      ru: Жёлтые карты чародеев — это воздух?
      pl: Czy żółte karty magów to powietrze?
    - answer: yes
      en: Are green mage cards earth?
      ru: Зелёные карты чародеев — это земля?
      pl: Czy zielone karty magów to ziemia?
    - answer: yes
      en: Do purple mage cards stand for the mind?
      ru: Фиолетовые карты чародеев — это разум?
      pl: Czy fioletowe karty magów to umysł?
    - answer: no
      en: Is purple one of the four elements?
      ru: Фиолетовый — одна из четырёх стихий?
      pl: Czy fiolet to jeden z czterech żywiołów?
    - answer: no
      en: Are blue mage cards air?
      ru: Синие карты чародеев — это воздух?
      pl: Czy niebieskie karty magów to powietrze?
    - answer: no
      en: Are yellow mage cards earth?
      ru: Жёлтые карты чародеев — это земля?
      pl: Czy żółte karty magów to ziemia?
    - answer: no
      en: Are yellow mage cards fire?
      ru: Жёлтые карты чародеев — это огонь?
      pl: Czy żółte karty magów to ogień?
