- id: mages.effect.take-from-discard
  kind: play
  title:
    en: Taking a chosen card from your discards
    ru: Любая карта из своего сброса
    pl: Wybrana karta ze stosu odrzuconych
  statement:
    en: >-
      This effect returns any one card of your own discard pile to your hand. You may look through the pile to
      choose it, but the other cards must stay in their order.
    ru: >-
      Этот эффект возвращает в руку одну любую карту из вашего сброса. Стопку можно просмотреть, но остальные
      карты должны остаться в прежнем порядке.
    pl: >-
      Ten efekt zwraca ci na rękę jedną dowolną z twoich odrzuconych kart. Stos wolno przejrzeć, ale reszta
      musi zostać ułożona tak, jak była.
  citation:
    edition: mages-rulebook-pl
    section: card-effects
    lines: [375, 382]
  concepts: [discard, draw]
  see_also: [mages.ability.philippa, mages.base.witcher-combo, mages.base.hand-limit, mages.base.fight-draw]
  phrasings:
    en:
      - My spell lets me get a card back from the discards. Any one, or just the top?
      - search discard pile
      - can I rearrange my discards while digging through them
      - fish a card out of the graveyard
      - where does the recovered card go, hand or deck
      - may I look at everything I've thrown away before picking
      - 5 cards in my discard pile and I retrieve one, how many stay there?
      - how many cards do I get back with the choose-from-discard icon if the pile has 3
    ru:
      - Заклинание возвращает карту из сброса. Любую или только верхнюю?
      - поиск в сбросе
      - можно перекладывать карты, пока роюсь в отбое
      - выудить карту из отбоя
      - куда идёт возвращённая карта, в руку или в колоду
      - можно просмотреть всё сброшенное, прежде чем выбрать
      - в сбросе 5 карт, одну достаю, сколько там останется?
      - сколько карт даёт значок выбора из сброса, если в стопке 3
    pl:
      - Czar pozwala mi odzyskać kartę z odrzuconych. Dowolną czy tylko wierzchnią?
      - przeszukanie stosu odrzuconych
      - mogę przekładać karty, gdy grzebię w discardzie
      - wyłowić kartę ze zrzutek
      - dokąd trafia odzyskana karta, na rękę czy do talii
      - wolno obejrzeć wszystko, co odrzuciłem, zanim wybiorę
      - mam 5 kart odrzuconych i jedną wyciągam, ile tam zostaje?
      - ile kart daje ikona wyboru z odrzuconych, gdy na stosie są 3
  propositions:
    - answer: yes
      en: Does the choose-from-discards effect let me take any card of my pile?
      ru: Эффект выбора из сброса позволяет взять любую карту стопки?
      pl: Czy efekt wyboru z odrzuconych pozwala wziąć dowolną kartę stosu?
    - answer: yes
      en: Can I look through my discard pile to choose the card?
      ru: Можно ли просмотреть свой сброс, чтобы выбрать карту?
      pl: Czy mogę przejrzeć swoje odrzucone, żeby wybrać kartę?
    - answer: yes
      en: Does the card chosen from my discards go to my hand?
      ru: Выбранная из сброса карта идёт в руку?
      pl: Czy karta wybrana z odrzuconych trafia na rękę?
    - answer: yes
      en: Do I have to keep the discard pile in order while I search it?
      ru: Нужно ли сохранять порядок сброса при просмотре?
      pl: Czy przy przeglądaniu odrzuconych muszę zachować ich kolejność?
    - answer: no
      en: Can I reorder my discard pile while I search it?
      ru: Можно ли менять порядок карт в сбросе при просмотре?
      pl: Czy przy przeglądaniu mogę zmienić kolejność odrzuconych kart?
    - answer: no
      en: Do I shuffle my discard pile after choosing a card?
      ru: Сброс перемешивают после выбора карты?
      pl: Czy po wybraniu karty tasuję stos odrzuconych?
    - answer: no
      en: Is the choose-from-discards effect limited to the top card?
      ru: Эффект выбора из сброса даёт только верхнюю карту?
      pl: Czy efekt wyboru z odrzuconych daje tylko wierzchnią kartę?
    - answer: no
      en: Can I choose a card from an opponent's discard pile?
      ru: Можно ли выбрать карту из сброса соперника?
      pl: Czy mogę wybrać kartę z odrzuconych przeciwnika?

- id: mages.effect.damage-by-energy
  kind: play
  title:
    en: Damage equal to energy
    ru: Урон по уровню энергии
    pl: Obrażenia równe energii
  statement:
    en: >-
      This card effect deals 1 damage for each point of energy that you have.
    ru: >-
      Этот эффект карты наносит по 1 урону за каждую единицу вашей энергии.
    pl: >-
      Ten efekt karty zadaje po 1 obrażeniu za każdy posiadany punkt energii.
  citation:
    edition: mages-rulebook-pl
    section: card-effects
    lines: [384, 385]
  concepts: [damage, energy]
  requires: [mages.combo.order]
  see_also: [mages.effect.wards-by-energy, mages.effect.draw-by-energy, mages.energy.maximum]
  phrasings:
    en:
      - how hard does the card that hits for my energy hit
      - damage equals mana
      - My spell shows a damage icon tied to the energy symbol. What does it deal?
      - I have 3 energy and play the damage-per-energy card, how much does the monster take?
      - energy 2, Wisdom 4, how much dmg from the spell that scales with energy
      - does the energy-based attack use my Wisdom or my marker
      - scaling nuke at zero mana
      - does dealing damage by energy level drain the energy
    ru:
      - на сколько бьёт карта с уроном от энергии
      - урон равен мане
      - На заклинании значок урона вместе с символом энергии. Что оно наносит?
      - у меня 3 энергии, играю карту с уроном по энергии, сколько получит монстр?
      - энергия 2, мудрость 4, сколько дамага от заклинания, которое растёт с энергией
      - атака от энергии считается по мудрости или по маркеру
      - удар по уровню маны при нуле
      - тратится ли энергия, когда наношу урон по её уровню
    pl:
      - za ile bije karta z obrażeniami od energii
      - obrażenia równe manie
      - Mój czar ma ikonę obrażeń połączoną z symbolem energii. Co zadaje?
      - mam 3 energii i gram kartę z obrażeniami za energię, ile dostanie potwór?
      - energia 2, wiedza 4, ile dmg z czaru, który skaluje się z energią
      - atak od energii liczy się z wiedzy czy ze znacznika
      - cios za poziom many przy zerze
      - czy zadanie obrażeń według energii ją zużywa
  propositions:
    - answer: yes
      en: Does the damage-by-energy effect deal as much as my current energy?
      ru: Эффект урона по энергии наносит столько, сколько у меня сейчас энергии?
      pl: Czy efekt obrażeń za energię zadaje tyle, ile mam teraz energii?
    - answer: yes
      en: Does energy gained earlier in the combo add to damage by energy?
      ru: Энергия, полученная раньше в комбинации, увеличивает урон по энергии?
      pl: Czy energia zyskana wcześniej w kombinacji zwiększa obrażenia za energię?
    - answer: yes
      en: Does energy spent earlier in the combo lessen damage by energy?
      ru: Энергия, потраченная раньше в комбинации, уменьшает урон по энергии?
      pl: Czy energia wydana wcześniej w kombinacji zmniejsza obrażenia za energię?
    - answer: no
      en: Is damage by energy counted from my Wisdom?
      ru: Урон по энергии считается по мудрости?
      pl: Czy obrażenia za energię liczy się z wiedzy?
    - answer: no
      en: Does the damage-by-energy effect deal anything at 0 energy?
      ru: Эффект урона по энергии наносит что-нибудь при 0 энергии?
      pl: Czy efekt obrażeń za energię zadaje coś przy 0 energii?
    - answer: no
      en: Does the damage-by-energy effect always deal the same amount?
      ru: Эффект урона по энергии всегда наносит одинаково?
      pl: Czy efekt obrażeń za energię zawsze zadaje tyle samo?

- id: mages.effect.wards-by-energy
  kind: play
  title:
    en: Wards equal to energy
    ru: Барьеры по уровню энергии
    pl: Osłony równe energii
  statement:
    en: >-
      This card effect gives you 1 ward for each point of energy that you have.
    ru: >-
      Этот эффект карты даёт по 1 барьеру за каждую единицу вашей энергии.
    pl: >-
      Ten efekt karty daje po 1 osłonie za każdy posiadany punkt energii.
  citation:
    edition: mages-rulebook-pl
    section: card-effects
    lines: [387, 388]
  concepts: [ward, energy]
  requires: [mages.combo.order, mages.ward.reduces-damage]
  see_also: [mages.effect.draw-by-energy, mages.energy.maximum, mages.ward.duration]
  phrasings:
    en:
      - how many wards does the card that scales with energy give
      - barriers equal mana
      - My spell shows the ward icon joined to the energy symbol. What do I gain?
      - I have 3 energy and play the ward-per-energy card, how many wards?
      - energy 4, Wisdom 2, how much protection from the energy-based spell
      - are wards from energy counted by Wisdom or by the marker
      - energy barrier card at zero mana
      - do I lose the energy when I turn it into wards
    ru:
      - сколько барьеров даёт карта, зависящая от энергии
      - барьеры равны мане
      - На заклинании значок барьера вместе с символом энергии. Что я получаю?
      - у меня 3 энергии, играю карту с барьерами по энергии, сколько их будет?
      - энергия 4, мудрость 2, сколько барьеров поставит заклинание от энергии
      - барьеры от энергии считают по мудрости или по маркеру
      - барьер по уровню маны при нуле
      - уходит ли энергия, когда получаю за неё барьеры
    pl:
      - ile osłon daje karta zależna od energii
      - osłony równe manie
      - Mój czar ma ikonę osłony połączoną z symbolem energii. Co zyskuję?
      - mam 3 energii i gram kartę z osłonami za energię, ile ich dostanę?
      - energia 4, wiedza 2, ile barier postawi czar od energii
      - osłony z energii liczy się z wiedzy czy ze znacznika
      - osłona za poziom many przy zerze
      - czy tracę energię, gdy biorę za nią osłony
  propositions:
    - answer: yes
      en: Does the wards-by-energy effect give as many wards as my current energy?
      ru: Эффект барьеров по энергии даёт столько барьеров, сколько у меня сейчас энергии?
      pl: Czy efekt osłon za energię daje ich tyle, ile mam teraz energii?
    - answer: yes
      en: Does energy gained earlier in the combo add to wards by energy?
      ru: Энергия, полученная раньше в комбинации, добавляет барьеров по энергии?
      pl: Czy energia zyskana wcześniej w kombinacji zwiększa osłony za energię?
    - answer: no
      en: Are wards by energy counted from my Wisdom?
      ru: Барьеры по энергии считаются по мудрости?
      pl: Czy osłony za energię liczy się z wiedzy?
    - answer: no
      en: Does the wards-by-energy effect give anything at 0 energy?
      ru: Эффект барьеров по энергии даёт что-нибудь при 0 энергии?
      pl: Czy efekt osłon za energię daje coś przy 0 energii?
    - answer: yes
      en: Does energy spent earlier in the combo lessen wards by energy?
      ru: Энергия, потраченная раньше в комбинации, уменьшает число барьеров по энергии?
      pl: Czy energia wydana wcześniej w kombinacji zmniejsza osłony za energię?
    - answer: no
      en: Does the wards-by-energy effect always give the same number?
      ru: Эффект барьеров по энергии всегда даёт одно и то же число?
      pl: Czy efekt osłon za energię zawsze daje ich tyle samo?

- id: mages.effect.draw-by-energy
  kind: play
  title:
    en: Extra cards by energy
    ru: Добор по уровню энергии
    pl: Dodatkowe karty za energię
  statement:
    en: >-
      With this card effect, your energy level decides how many extra action cards you draw. It waits until
      step 4 of the fight turn, where it is counted with all your other draw modifiers.
    ru: >-
      С этим эффектом карты число дополнительных карт при доборе определяет ваша энергия. Он ждёт шага 4 хода
      битвы и учитывается там со всеми прочими модификаторами добора.
    pl: >-
      Przy tym efekcie karty o liczbie dodatkowo dobieranych kart decyduje twoja energia. Czeka on do kroku 4
      tury walki i tam sumuje się z pozostałymi modyfikatorami.
  citation:
    edition: mages-rulebook-pl
    section: card-effects
    lines: [390, 395]
  concepts: [draw, energy]
  overrides: [mages.combo.order]
  requires: [mages.combo.draw-step, mages.base.fight-draw]
  see_also: [mages.base.hand-limit]
  phrasings:
    en:
      - when do I draw for the card that gives cards by my energy
      - draw equals mana
      - My spell has the card icon tied to the energy symbol. How does that work?
      - 3 energy and the draw-per-energy card, how many extra cards?
      - Combat 2, energy 2, I played the spell that draws by energy, how many do I draw in all
      - does the energy draw stack with other +1 and -1 modifiers
      - do I pull the cards for my mana level right away
      - energy-scaled card draw step
    ru:
      - когда добирать по карте, которая даёт карты за энергию
      - добор равен мане
      - На заклинании значок карты вместе с символом энергии. Как это работает?
      - 3 энергии и карта с добором по энергии, сколько лишних карт?
      - сражение 2, энергия 2, сыграл заклинание на добор от энергии, сколько всего беру
      - добор от энергии складывается с другими +1 и -1?
      - карты за уровень маны тянуть сразу?
      - шаг добора в зависимости от энергии
    pl:
      - kiedy dobieram za kartę, która daje karty według energii
      - dociąg równy manie
      - Mój czar ma ikonę karty połączoną z symbolem energii. Jak to działa?
      - 3 energii i karta z dobieraniem za energię, ile dodatkowych kart?
      - atak 2, energia 2, zagrałem czar na dobór od energii, ile biorę łącznie
      - dobieranie z energii sumuje się z innymi +1 i -1?
      - karty za poziom many ciągnę od razu?
      - krok dobierania zależnego od energii
  propositions:
    - answer: yes
      en: Is the draw by energy resolved in step 4?
      ru: Добор по энергии происходит на шаге 4?
      pl: Czy dobieranie za energię odbywa się w kroku 4?
    - answer: yes
      en: Does the draw by energy combine with other draw modifiers?
      ru: Добор по энергии складывается с другими модификаторами?
      pl: Czy dobieranie za energię łączy się z innymi modyfikatorami?
    - answer: yes
      en: Does more energy mean more cards from the draw-by-energy effect?
      ru: Чем больше энергии, тем больше карт даёт эффект добора по энергии?
      pl: Czy więcej energii to więcej kart z efektu dobierania za energię?
    - answer: no
      en: Do I draw the cards for my energy as soon as that card resolves?
      ru: Карты за энергию берут сразу при розыгрыше этой карты?
      pl: Czy karty za energię dobieram od razu przy zagraniu tej karty?
    - answer: no
      en: Does the draw by energy replace my normal draw?
      ru: Добор по энергии заменяет обычный добор?
      pl: Czy dobieranie za energię zastępuje zwykłe dobieranie?
    - answer: no
      en: Is the draw by energy counted from my Wisdom?
      ru: Добор по энергии считается по мудрости?
      pl: Czy dobieranie za energię liczy się z wiedzy?

- id: mages.effect.any-extension
  kind: play
  title:
    en: The any-colour extension
    ru: Связь любого цвета
    pl: Przedłużenie w dowolnym kolorze
  statement:
    en: >-
      A card with this effect can be followed in a combo by a card of any colour: it counts as having
      whichever extension you need.
    ru: >-
      За картой с этим эффектом в комбинации может идти карта любого цвета: считается, что нужная связь на ней
      есть.
    pl: >-
      Za kartą z tym efektem można dołożyć do kombinacji kartę w każdym kolorze: uznaje się, że ma ona
      potrzebne przedłużenie.
  citation:
    edition: mages-rulebook-pl
    section: card-effects
    lines: [399, 400]
  concepts: [extension, combo, colour]
  overrides: [mages.base.combo-extension]
  see_also: [mages.combo.boost, mages.card.colour-effects]
  phrasings:
    en:
      - what does the rainbow tab on a mage card mean
      - wild extension
      - My spell has a multicoloured link. Which card can I chain after it?
      - any color connector
      - can I continue the combo with red off the joker icon
      - does the wildcard link change the card's own colour
      - next card doesn't match but this one has the all-colours symbol
      - how does the universal extension work
    ru:
      - что значит радужная связь на карте мага
      - связь-джокер
      - У заклинания разноцветный хвостик. Какую карту можно прицепить следом?
      - связка любого цвета
      - можно продолжить комбо красной после значка всех цветов
      - универсальная связь меняет цвет самой карты?
      - следующая карта не подходит по цвету, но тут многоцветный символ
      - как работает продление любым цветом
    pl:
      - co oznacza tęczowe przedłużenie na karcie maga
      - przedłużenie joker
      - Mój czar ma wielokolorową zakładkę. Jaką kartę mogę podpiąć dalej?
      - łącznik dowolnego koloru
      - mogę ciągnąć combo czerwoną po ikonie wszystkich kolorów
      - uniwersalne przedłużenie zmienia kolor samej karty?
      - następna karta nie pasuje kolorem, ale ta ma kolorowy symbol
      - jak działa dzikie przedłużenie
  propositions:
    - answer: yes
      en: Can a card of any colour follow the any-colour extension?
      ru: После связи любого цвета можно сыграть карту любого цвета?
      pl: Czy po przedłużeniu dowolnego koloru mogę zagrać kartę w każdym kolorze?
    - answer: yes
      en: Does the any-colour effect count as an extension?
      ru: Эффект любого цвета считается связью?
      pl: Czy efekt dowolnego koloru liczy się jako przedłużenie?
    - answer: yes
      en: Can I choose the colour of the any-colour extension?
      ru: Цвет универсальной связи выбираю я?
      pl: Czy sam wybieram kolor uniwersalnego przedłużenia?
    - answer: no
      en: Does the any-colour extension change the colour of its own card?
      ru: Связь любого цвета меняет цвет самой карты?
      pl: Czy przedłużenie dowolnego koloru zmienia kolor samej karty?
    - answer: no
      en: Must the card after an any-colour extension match the colour of the card that has it?
      ru: Карта после связи любого цвета должна совпадать по цвету с предыдущей?
      pl: Czy karta po przedłużeniu dowolnego koloru musi mieć kolor poprzedniej?
    - answer: no
      en: Does the any-colour extension let its own card be played after any card?
      ru: Связь любого цвета позволяет сыграть саму эту карту после любой другой?
      pl: Czy przedłużenie dowolnego koloru pozwala zagrać samą tę kartę po każdej innej?
