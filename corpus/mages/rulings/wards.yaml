- id: mages.damage.no-shield
  kind: play
  title:
    en: A mage pays for damage in cards
    ru: Чародей платит за урон картами
    pl: Mag płaci za obrażenia kartami
  statement:
    en: >-
      Each point of damage that a mage takes in a fight costs a card, because a mage has no shield. Discard
      from the top of your life pool deck, and from your hand once the deck is empty.
    ru: >-
      Каждая единица урона, полученная в битве, стоит чародею карты, ведь щита у него нет. Карты уходят в
      сброс с верха колоды запаса жизни, а когда она пуста — с руки.
    pl: >-
      Każde obrażenie otrzymane w walce kosztuje maga kartę, bo brak mu tarczy. Najpierw spadają wierzchnie
      karty talii wytrzymałości, a po jej wyczerpaniu karty z ręki.
  citation:
    edition: mages-rulebook-pl
    section: wards
    lines: [323, 328]
  concepts: [damage, deck, shield, discard]
  overrides: [mages.base.damage, mages.base.shield]
  requires: [mages.base.life-pool]
  see_also: [mages.energy.not-lost-to-damage, mages.base.knock-out]
  phrasings:
    en:
      - My mage just got hit and has nothing up. Where do the lost cards come from?
      - mage damage deck or hand first
      - how does a sorceress take damage without armor
      - Deck's empty and the ghoul hits Philippa again. What do I pay with now?
      - mage has no shield
      - Alzur takes 5 dmg with 3 cards in his deck, how many go from his hand?
      - I'm a mage with 8 cards of life and get hit for 3, how many are left in the deck?
      - can my wizard choose to lose hand cards instead of milling the top
      - what counts as a caster's HP when wounded
    ru:
      - По моему магу попали, прикрыться нечем. Откуда скидывать карты?
      - урон чародею сначала колода или рука
      - как маг получает урон без брони
      - Колода кончилась, а гуль снова бьёт Филиппу. Чем теперь расплачиваться?
      - у мага нет щита
      - Альзуру прилетело 5 урона, в колоде 3 карты, сколько уйдёт с руки?
      - у чародейки 8 карт жизни, пропустила 3 дамага, сколько останется в колоде
      - можно магу отдать за раны карты из руки вместо верхних
      - как снимаются хп у волшебника
    pl:
      - Mój mag oberwał i nie ma się czym zasłonić. Skąd zrzucam karty?
      - obrażenia maga najpierw talia czy ręka
      - jak czarodziejka przyjmuje ciosy bez pancerza
      - Talia się skończyła, a ghul znów bije Filippę. Czym teraz płacę?
      - mag bez tarczy
      - Alzur dostaje 5 obrażeń, w talii ma 3 karty, ile idzie z ręki?
      - mam magiem 8 kart życia i obrywam za 3, ile zostanie w talii
      - mogę magiem oddać za rany karty z ręki zamiast z góry decku
      - jak schodzi HP czarodziejowi
  propositions:
    - answer: yes
      en: Does a mage lose cards from the top of the deck when damaged?
      ru: Чародей сбрасывает за урон верхние карты колоды?
      pl: Czy mag traci za obrażenia wierzchnie karty talii?
    - answer: yes
      en: Does a mage with an empty deck pay for damage from hand?
      ru: Если колода пуста, чародей платит за урон картами с руки?
      pl: Czy mag z pustą talią płaci za obrażenia kartami z ręki?
    - answer: yes
      en: Does each point of damage taken cost a mage a card?
      ru: Каждая полученная единица урона стоит чародею карты?
      pl: Czy każde otrzymane obrażenie kosztuje maga kartę?
    - answer: no
      en: Does a mage have a shield that absorbs damage?
      ru: У чародея есть щит, поглощающий урон?
      pl: Czy mag ma tarczę, która pochłania obrażenia?
    - answer: no
      en: Can a mage pay for damage from hand while the deck still has cards?
      ru: Может ли чародей платить за урон с руки, пока в колоде есть карты?
      pl: Czy mag może płacić za obrażenia z ręki, gdy w talii są jeszcze karty?
    - answer: no
      en: Does damage hit a mage's hand first?
      ru: Урон сначала снимает у чародея карты с руки?
      pl: Czy obrażenia najpierw zabierają magowi karty z ręki?
    - answer: no
      en: Is a mage knocked out as soon as the deck is empty, with cards still in hand?
      ru: Чародей проигрывает, как только опустела колода, хотя на руке есть карты?
      pl: Czy mag przegrywa, gdy tylko skończy mu się talia, choć ma karty na ręce?

- id: mages.ward.duration
  kind: play
  title:
    en: How long wards last
    ru: Сколько действуют барьеры
    pl: Jak długo działają osłony
  statement:
    en: >-
      Wards last for one fight turn of the opponent, the very next one. When it ends, any that are left
      vanish, even if no damage was dealt.
    ru: >-
      Барьеры действуют один ход противника, ближайший. Когда он заканчивается, оставшиеся барьеры сгорают,
      даже если урона не было.
    pl: >-
      Osłony działają przez jedną turę przeciwnika, tę najbliższą. Gdy się ona skończy, pozostałe znikają,
      choćby nie padło żadne obrażenie.
  citation:
    edition: mages-rulebook-pl
    section: wards
    lines: [330, 334]
  concepts: [ward, fight]
  overrides: [mages.ward.reduces-damage]
  see_also: [mages.ward.whole-turn, mages.base.shield]
  phrasings:
    en:
      - I put up barriers and the monster never hurt me. Do I keep them for next round?
      - when do wards expire
      - unused protection carry over
      - how long does a barrier stay up
      - can I bank wards over several turns and stack them like armor
      - I had 3 wards and the enemy dealt nothing, how many do I have on my next turn?
      - 4 wards, took a hit for 1, how many remain once his turn is over?
      - do leftover wards last the whole fight or wear off
      - ward duration
    ru:
      - Поставил барьеры, а монстр так и не ударил. Они останутся на следующий раунд?
      - когда сгорают барьеры
      - неиспользованный барьер переносится
      - как долго держится барьер
      - можно копить барьеры несколько ходов, как броню
      - было 3 барьера, враг урона не нанёс, сколько их будет в мой следующий ход?
      - 4 барьера, ударили на 1, сколько останется после конца его хода
      - лишние барьеры висят до конца боя или пропадают
      - срок действия барьера
    pl:
      - Postawiłem osłony, a potwór nic mi nie zrobił. Zostają na następną rundę?
      - kiedy przepadają osłony
      - niewykorzystana osłona przechodzi dalej
      - jak długo trzyma bariera
      - da się zbierać osłony przez kilka tur jak pancerz
      - miałem 3 osłony, wróg nic nie zadał, ile mam w swojej kolejnej turze?
      - 4 osłony, dostałem za 1, ile zostaje po końcu jego tury
      - nadmiarowe osłony są do końca walki czy wygasają
      - czas trwania osłon
  propositions:
    - answer: no
      en: Do unused wards carry over to the next round?
      ru: Неиспользованные барьеры переносятся на следующий раунд?
      pl: Czy niewykorzystane osłony przechodzą na następną rundę?
    - answer: yes
      en: Do wards expire at the end of the opponent's turn?
      ru: Барьеры сгорают в конце хода противника?
      pl: Czy osłony przepadają z końcem tury przeciwnika?
    - answer: no
      en: Do I keep my wards if the opponent's turn passes without damage?
      ru: Барьеры сохраняются, если ход противника прошёл без урона?
      pl: Czy zachowuję osłony, jeśli tura przeciwnika minęła bez obrażeń?
    - answer: yes
      en: Are my wards lost even if the opponent deals zero damage?
      ru: Барьеры пропадают, даже если противник нанёс ноль урона?
      pl: Czy tracę osłony, nawet gdy przeciwnik zada zero obrażeń?
    - answer: no
      en: Do wards last for the whole fight?
      ru: Барьеры держатся до конца битвы?
      pl: Czy osłony trwają do końca walki?
    - answer: no
      en: Can I save up wards over several turns?
      ru: Можно ли копить барьеры несколько ходов?
      pl: Czy mogę zbierać osłony przez kilka tur?
    - answer: yes
      en: Do wards gained on my turn protect me on the opponent's next turn?
      ru: Барьеры, полученные в мой ход, защищают в ближайший ход противника?
      pl: Czy osłony z mojej tury chronią mnie w najbliższej turze przeciwnika?

- id: mages.ward.reduces-damage
  kind: play
  title:
    en: Each ward cancels 1 damage
    ru: Каждый барьер отменяет 1 урон
    pl: Każda osłona znosi 1 obrażenie
  statement:
    en: >-
      Each ward cancels 1 normal damage in the opponent's next fight turn. Subtract your wards from the hit,
      and take only what is left.
    ru: >-
      Каждый барьер отменяет 1 обычный урон в ближайший ход противника. Вычтите барьеры из удара: вы получаете
      только остаток.
    pl: >-
      Każda osłona znosi 1 zwykłe obrażenie w najbliższej turze przeciwnika. Odejmij osłony od ciosu i
      przyjmij tylko resztę.
  citation:
    edition: mages-rulebook-pl
    section: wards
    lines: [343, 348]
    printed_example: true
    spans: [{role: rule, lines: [330, 336]}]
  concepts: [ward, damage]
  overrides: [mages.damage.no-shield, mages.base.damage]
  see_also: [mages.ward.whole-turn, mages.base.shield, mages.energy.not-lost-to-damage]
  phrasings:
    en:
      - My mage has 4 wards up and the monster deals 7, how much do I take?
      - griffin bites for 6 into my 3 barriers, how many cards do I lose
      - what do wards do
      - Ardea put up some protection and now the beast attacks. How is the damage worked out?
      - ward blocks damage
      - how much dmg does one barrier absorb
      - does a single ward negate the entire attack
      - 1 ward vs 4 damage, what gets through?
      - subtract protection from the hit
    ru:
      - У мага 4 барьера, монстр наносит 7. Сколько урона получу?
      - грифон кусает на 6, стоят 3 барьера, сколько карт потеряю
      - что дают барьеры
      - Ардея прикрылась барьером, и тут чудовище атакует. Как посчитать урон?
      - барьер блокирует урон
      - сколько дамага поглощает один барьер
      - один барьер гасит всю атаку целиком?
      - 1 барьер против 4 урона, сколько пройдёт
      - как работает барьер, вычитается из удара?
    pl:
      - Mag ma 4 osłony, potwór bije za 7. Ile obrażeń otrzymam?
      - gryf gryzie za 6, mam 3 osłony, ile kart tracę
      - co dają osłony
      - Ardea zasłoniła się barierą i teraz bestia atakuje. Jak policzyć obrażenia?
      - osłona blokuje obrażenia
      - ile dmg pochłania jedna osłona
      - czy jedna osłona kasuje cały atak
      - 1 osłona kontra 4 obrażenia, ile wejdzie
      - jak działa osłona, odejmuje się ją od ciosu?
  propositions:
    - answer: yes
      en: Do wards reduce the damage that I take?
      ru: Барьеры уменьшают получаемый урон?
      pl: Czy osłony zmniejszają otrzymywane obrażenia?
    - answer: yes
      en: Does each ward block 1 damage?
      ru: Каждый барьер блокирует 1 урон?
      pl: Czy każda osłona blokuje 1 obrażenie?
    - answer: yes
      en: Do wards work against damage from a monster?
      ru: Барьеры работают против урона от монстра?
      pl: Czy osłony działają na obrażenia od potwora?
    - answer: yes
      en: Do I take the damage that exceeds my wards?
      ru: Урон сверх барьеров проходит?
      pl: Czy otrzymuję obrażenia ponad liczbę osłon?
    - answer: no
      en: Does one ward cancel a whole attack of any size?
      ru: Один барьер отменяет целую атаку любой силы?
      pl: Czy jedna osłona znosi cały atak o dowolnej sile?
    - answer: no
      en: Do I take full damage despite my wards?
      ru: Я получаю полный урон, несмотря на барьеры?
      pl: Czy mimo osłon otrzymuję pełne obrażenia?
    - answer: no
      en: Do I lose cards for damage that my wards blocked?
      ru: Нужно ли сбрасывать карты за урон, погашенный барьерами?
      pl: Czy tracę karty za obrażenia zablokowane osłonami?

- id: mages.ward.not-discards
  kind: play
  title:
    en: Wards do not stop discard effects
    ru: Барьеры не спасают от сброса карт
    pl: Osłony nie chronią przed odrzucaniem kart
  statement:
    en: >-
      Wards are no help against an effect that makes you discard, whether from hand or deck: they work on
      normal damage alone. You lose the full number of cards, and if your hand is too small, the rest come off
      your deck.
    ru: >-
      Против эффекта, который заставляет сбросить карты с руки или из колоды, барьеры бесполезны: они гасят
      лишь обычный урон. Вы теряете все указанные карты, а если на руке их не хватает, остальные уходят из
      колоды.
    pl: >-
      Na efekt zmuszający do odrzucenia kart, czy to z ręki, czy z talii, osłony nie pomagają: zatrzymują
      wyłącznie zwykłe obrażenia. Tracisz pełną liczbę kart, a gdy na ręce jest ich za mało, reszta spada z
      talii.
  citation:
    edition: mages-rulebook-pl
    section: wards
    lines: [336, 338]
    spans: [{role: example, lines: [350, 357]}]
  concepts: [ward, discard, monster]
  overrides: [mages.ward.reduces-damage, mages.ward.whole-turn]
  see_also: [mages.base.monster-turn, mages.damage.no-shield, mages.ward.duration]
  phrasings:
    en:
      - Do wards stop a discard effect?
      - The monster's card tells me to toss cards from my hand. I've got barriers up, do they help?
      - ward vs forced discard
      - is being made to discard the same as damage for protection
      - can barriers block milling from my deck
      - 3 wards and told to discard 2, how many cards do I lose?
      - I have 2 wards, must discard 3 from hand but hold only 1, how many come off the deck?
      - which effects ignore or bypass wards
      - do I spend a ward to keep a card I was ordered to throw away
    ru:
      - Защищают ли барьеры от сброса карт?
      - Карта монстра велит скинуть карты с руки. У меня стоят барьеры, они помогут?
      - барьер и принудительный сброс
      - эффект «сбросьте карту» считается уроном для барьера
      - барьер спасает, если заставляют сбросить из колоды
      - 3 барьера, надо сбросить 2 карты, сколько я теряю?
      - у меня 2 барьера, велят скинуть 3 с руки, а там только 1, сколько уйдёт из колоды
      - какие эффекты проходят сквозь барьер
      - можно потратить барьер, чтобы не отправлять карту в отбой
    pl:
      - Czy osłony chronią przed odrzuceniem kart?
      - Karta potwora każe mi wyrzucić karty z ręki. Mam osłony, pomogą coś?
      - osłona a wymuszony discard
      - czy efekt „odrzuć kartę” to dla osłon obrażenia
      - bariera zatrzyma zrzucanie z talii?
      - 3 osłony i mam odrzucić 2 karty, ile tracę?
      - mam 2 osłony, muszę zrzucić 3 z ręki, a trzymam tylko 1, ile spada z talii
      - jakie efekty omijają osłony
      - mogę zużyć osłonę, żeby zatrzymać kartę, którą każą odrzucić
  propositions:
    - answer: no
      en: Do wards stop a discard effect?
      ru: Защищают ли барьеры от эффекта сброса карт?
      pl: Czy osłony chronią przed efektem odrzucenia kart?
    - answer: no
      en: Can a ward save a card that I am told to discard from my hand?
      ru: Может ли барьер спасти карту, которую велено сбросить с руки?
      pl: Czy osłona ocali kartę, którą mam odrzucić z ręki?
    - answer: no
      en: Do wards block an effect that discards from my deck?
      ru: Барьеры блокируют эффект, который сбрасывает карты из колоды?
      pl: Czy osłony blokują efekt odrzucający karty z talii?
    - answer: no
      en: Does a discard effect use up my wards?
      ru: Эффект сброса тратит мои барьеры?
      pl: Czy efekt odrzucenia zużywa moje osłony?
    - answer: yes
      en: Do I have to discard for a monster's effect even with wards up?
      ru: Нужно ли сбрасывать карты по эффекту монстра, даже если есть барьеры?
      pl: Czy mimo osłon muszę odrzucić karty za efekt potwora?
    - answer: yes
      en: Do discard effects bypass wards?
      ru: Эффекты сброса игнорируют барьеры?
      pl: Czy efekty odrzucania omijają osłony?
    - answer: yes
      en: Do wards work only against normal damage?
      ru: Барьеры действуют только против обычного урона?
      pl: Czy osłony działają tylko na zwykłe obrażenia?
    - answer: yes
      en: If my hand is too small for a discard effect, does the rest come off my deck?
      ru: Если на руке мало карт для эффекта сброса, остальные уходят из колоды?
      pl: Czy gdy mam na ręce za mało kart do odrzucenia, reszta spada z talii?

- id: mages.ward.witchers
  kind: play
  title:
    en: Witchers with wards
    ru: Барьеры у ведьмаков
    pl: Osłony u wiedźminów
  statement:
    en: >-
      A witcher can have wards too, but only in exceptional cases. Othar's trophy card is one way to get them.
    ru: >-
      Барьеры бывают и у ведьмака, но лишь в исключительных случаях. Один из способов их получить — карта
      трофея Отара.
    pl: >-
      Wiedźmin też może mieć osłony, ale tylko wyjątkowo. Daje je na przykład trofeum za Othara.
  citation:
    edition: mages-rulebook-pl
    section: wards
    lines: [340, 341]
  concepts: [ward, mixed-game]
  overrides: [mages.base.damage]
  requires: [mages.ward.reduces-damage]
  see_also: [mages.base.shield, mages.ability.othar, mages.base.duel-rewards]
  phrasings:
    en:
      - I'm playing the Wolf and just beat Othar. His trophy shows wards, can I really use them?
      - witcher gets wards
      - are barriers mage-only
      - how could a witcher ever gain protection
      - Othar trophy card
      - who apart from mages can have a ward
      - my witcher has 2 wards and 1 shield and is hit for 4, how many cards go?
      - witcher with 2 wards from the trophy takes 3 damage, how much gets through
      - non-mage with barrier and armor together
    ru:
      - Играю за школу Волка и победил Отара. На его трофее барьеры, мне правда можно?
      - барьер у ведьмака
      - барьеры только для магов?
      - откуда ведьмак может взять барьер
      - карта трофея Отара
      - кто кроме чародеев получает барьеры
      - у ведьмака 2 барьера и 1 щит, бьют на 4, сколько карт уйдёт?
      - ведьмак с 2 барьерами от трофея ловит 3 урона, сколько пройдёт
      - не маг с барьером и бронёй одновременно
    pl:
      - Gram Wilkiem i pokonałem Othara. Na jego trofeum są osłony, naprawdę mogę ich użyć?
      - osłona u wiedźmina
      - osłony są tylko dla magów?
      - skąd wiedźmin może wziąć barierę
      - karta trofeum Othara
      - kto oprócz czarodziejów dostaje osłony
      - wiedźmin ma 2 osłony i 1 tarczę, obrywa za 4, ile kart traci?
      - wiedźmin z 2 osłonami z trofeum dostaje 3 obrażenia, ile wejdzie
      - nie-mag z osłoną i pancerzem naraz
  propositions:
    - answer: yes
      en: Can a witcher ever have wards?
      ru: Может ли ведьмак получить барьеры?
      pl: Czy wiedźmin może zyskać osłony?
    - answer: yes
      en: Can Othar's trophy give a witcher wards?
      ru: Может ли трофей Отара дать ведьмаку барьеры?
      pl: Czy trofeum Othara może dać wiedźminowi osłony?
    - answer: yes
      en: Do a witcher's wards reduce damage?
      ru: Барьеры ведьмака уменьшают урон?
      pl: Czy osłony wiedźmina zmniejszają obrażenia?
    - answer: no
      en: Are wards for mages only?
      ru: Барьеры бывают только у чародеев?
      pl: Czy osłony są tylko dla magów?
    - answer: no
      en: Are witchers barred from using wards?
      ru: Ведьмакам запрещено пользоваться барьерами?
      pl: Czy wiedźmini mają zakaz używania osłon?
    - answer: no
      en: Do witchers gain wards as a matter of course?
      ru: Ведьмаки получают барьеры постоянно, как обычное дело?
      pl: Czy wiedźmini zyskują osłony na co dzień?

- id: mages.ward.whole-turn
  kind: play
  title:
    en: Wards against several hits in one turn
    ru: Барьеры против нескольких ударов за ход
    pl: Osłony a kilka ciosów w jednej turze
  statement:
    en: >-
      Wards are used up as they block, and those left after one hit still count against later hits in the same
      enemy turn, such as a potion and then a combo. The opponent may also deal no damage at all, and let them
      expire unused.
    ru: >-
      Барьеры тратятся, когда гасят урон, а уцелевшие после одного удара работают против следующих в тот же
      ход противника: например, после эликсира против комбинации. Противник вправе и вовсе не наносить урона,
      чтобы они сгорели впустую.
    pl: >-
      Osłony zużywają się, gdy blokują, a te, które przetrwają jeden cios, chronią przed kolejnymi w tej samej
      turze wroga, na przykład po eliksirze przed kombinacją. Przeciwnik może też w ogóle nie ranić maga i
      poczekać, aż się zmarnują.
  citation:
    edition: mages-rulebook-pl
    section: wards
    lines: [359, 374]
    printed_example: true
    spans: [{role: rule, lines: [330, 336]}]
  concepts: [ward, damage, potion]
  requires: [mages.ward.reduces-damage, mages.ward.duration]
  see_also: [mages.base.potions, mages.base.witcher-combo]
  phrasings:
    en:
      - The witcher hurt me with a potion and now plays his combo. Do my leftover wards still count?
      - wards against two hits in the same turn
      - potion then combo barrier
      - does protection apply in full to each attack separately
      - 3 wards, potion for 2 and then a combo for 4, how much do I take?
      - I have 4 wards, he deals 1 with an elixir and 5 with cards, total damage?
      - are the remaining barriers gone after the first hit
      - can my opponent just shield up and skip attacking to waste my wards
      - split wards between several sources of damage
    ru:
      - Ведьмак ударил эликсиром, а теперь играет комбо. Оставшиеся барьеры ещё работают?
      - барьеры против двух ударов за один ход
      - зелье потом комбинация барьер
      - барьер вычитается из каждой атаки заново?
      - 3 барьера, эликсир на 2, затем комбо на 4, сколько я получу?
      - у меня 4 барьера, он наносит 1 зельем и 5 картами, какой итоговый урон
      - остаток барьеров слетает после первого попадания?
      - может соперник просто поднять щит и не бить, чтобы мои барьеры пропали зря
      - делятся ли барьеры между несколькими источниками урона
    pl:
      - Wiedźmin zranił mnie eliksirem, a teraz gra combo. Reszta osłon jeszcze działa?
      - osłony na dwa ciosy w tej samej turze
      - mikstura potem kombinacja osłona
      - osłony odejmuje się od każdego ataku od nowa?
      - 3 osłony, eliksir za 2, potem kombinacja za 4, ile dostanę?
      - mam 4 osłony, on zadaje 1 miksturą i 5 kartami, ile łącznie obrażeń
      - pozostałe bariery spadają po pierwszym trafieniu?
      - czy rywal może tylko podbić tarczę i nie bić, żeby zmarnować mi osłony
      - dzielenie osłon między kilka źródeł obrażeń
  propositions:
    - answer: yes
      en: Do leftover wards block a second hit in the same turn?
      ru: Оставшиеся барьеры гасят второй удар в тот же ход?
      pl: Czy pozostałe osłony blokują drugi cios w tej samej turze?
    - answer: yes
      en: Do wards block damage from a potion?
      ru: Барьеры блокируют урон от эликсира?
      pl: Czy osłony blokują obrażenia z eliksiru?
    - answer: yes
      en: Is a ward used up when it blocks damage?
      ru: Барьер тратится, когда гасит урон?
      pl: Czy osłona zużywa się, gdy blokuje obrażenie?
    - answer: yes
      en: Can my opponent hold back damage so that my wards go to waste?
      ru: Может ли противник обойтись без урона, чтобы мои барьеры сгорели зря?
      pl: Czy przeciwnik może wstrzymać się z obrażeniami, żeby moje osłony się zmarnowały?
    - answer: no
      en: Do all my wards vanish after the first hit, however small?
      ru: Все барьеры исчезают после первого же удара, даже слабого?
      pl: Czy wszystkie osłony znikają po pierwszym ciosie, nawet słabym?
    - answer: no
      en: Do my wards count in full against each hit of a turn?
      ru: Барьеры заново действуют целиком против каждого удара за ход?
      pl: Czy osłony liczą się od nowa w całości przy każdym ciosie w turze?
    - answer: no
      en: Does potion damage bypass wards?
      ru: Урон от эликсира игнорирует барьеры?
      pl: Czy obrażenia z eliksiru omijają osłony?
