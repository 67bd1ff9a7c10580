- id: mages.setup.decide
  kind: setup
  title:
    en: When to choose all mages or a mixed game
    ru: "Когда выбирать: только чародеи или смешанная партия"
    pl: "Kiedy wybrać: sami magowie czy gra mieszana"
  statement:
    en: >-
      Agree before set-up step 2 whether everyone is a mage or some players are witchers. The two kinds of
      game differ in both set-up and play, so follow the rules for the one you chose.
    ru: >-
      Договоритесь до шага 2 подготовки, все ли играют за чародеев или за столом будут и ведьмаки. У этих двух
      вариантов разные подготовка и ход игры, поэтому следуйте правилам выбранного.
    pl: >-
      Zanim dojdziecie do kroku 2 przygotowania, ustalcie, czy wszyscy są magami, czy przy stole będą też
      wiedźmini. Oba warianty inaczej się rozkłada i rozgrywa, więc trzymajcie się zasad wybranego.
  citation:
    edition: mages-rulebook-pl
    section: introduction
    lines: [57, 64]
  concepts: [setup, mixed-game]
  see_also: [mages.setup.all.deck, mages.setup.mixed.decks]
  phrasings:
    en:
      - when do we have to decide who plays mages
      - We've already dealt the market and now someone wants a witcher. Too late?
      - all-mage or mixed deadline
      - before which setup step do we pick the mode
      - does it matter for setup whether any witchers join
      - can we leave choosing wizards versus witchers until the boards are handed out
      - first thing to settle with the Mages expansion
      - is a sorcerers-only game prepared the same as a mixed one
    ru:
      - когда надо решить, кто играет за магов
      - Уже выложили рынок, и тут один захотел ведьмака. Поздно?
      - только маги или смешанная до какого момента
      - перед каким шагом подготовки выбирают режим
      - для раскладки важно, будут ли ведьмаки
      - можно отложить выбор между чародеями и ведьмаками до раздачи планшетов
      - о чём договориться первым делом с «Чародеями»
      - партия из одних магов готовится так же, как смешанная?
    pl:
      - kiedy trzeba zdecydować, kto gra magami
      - Rynek już wyłożony, a ktoś nagle chce wiedźmina. Za późno?
      - sami magowie czy mieszana do kiedy
      - przed którym krokiem setupu wybiera się tryb
      - czy dla rozkładania ma znaczenie, że dołączą wiedźmini
      - można odłożyć wybór czarodzieje albo wiedźmini do rozdania planszetek
      - co ustalić najpierw z dodatkiem Magowie
      - partię samych magów szykuje się tak samo jak mieszaną?
  propositions:
    - answer: yes
      en: Do we have to choose an all-mage or a mixed game before set-up step 2?
      ru: Нужно ли выбрать между партией чародеев и смешанной до шага 2 подготовки?
      pl: Czy wybór między samymi magami a grą mieszaną musi zapaść przed krokiem 2?
    - answer: yes
      en: Does set-up depend on whether witchers take part?
      ru: Подготовка зависит от того, участвуют ли ведьмаки?
      pl: Czy przygotowanie zależy od udziału wiedźminów?
    - answer: yes
      en: Do the rules of play differ between an all-mage and a mixed game?
      ru: Правила партии одних чародеев и смешанной различаются?
      pl: Czy zasady partii samych magów i mieszanej się różnią?
    - answer: no
      en: Can we choose an all-mage or a mixed game after set-up is finished?
      ru: Можно ли выбрать между партией чародеев и смешанной после подготовки?
      pl: Czy między samymi magami a grą mieszaną można wybrać po przygotowaniu?
    - answer: no
      en: Is set-up the same for an all-mage and a mixed game?
      ru: Подготовка к партии одних чародеев и к смешанной одинакова?
      pl: Czy partię samych magów i mieszaną przygotowuje się tak samo?
    - answer: no
      en: Can we switch from an all-mage to a mixed game during play?
      ru: Можно ли по ходу игры перейти от партии чародеев к смешанной?
      pl: Czy w trakcie gry można przejść z samych magów na grę mieszaną?

- id: mages.setup.all.no-witcher-cards
  kind: setup
  title:
    en: "All mages: no witcher cards"
    ru: "Только чародеи: без карт ведьмаков"
    pl: "Sami magowie: bez kart wiedźminów"
  statement:
    en: >-
      When every player is a mage, the base game's witcher action cards stay in the box. The whole game is
      played with mage action cards.
    ru: >-
      Если все играют за чародеев, ведьмачьи карты действий из базовой игры остаются в коробке. Вся партия
      идёт на картах действий чародеев.
    pl: >-
      Gdy każdy gra magiem, wiedźmińskie karty akcji z podstawki zostają w pudełku. Całą partię rozgrywacie
      kartami akcji magów.
  citation:
    edition: mages-rulebook-pl
    section: setup-all
    lines: [70, 74]
    spans: [{role: lead-in, lines: [66, 68]}]
  concepts: [setup, deck, market]
  requires: [mages.setup.decide]
  see_also: [mages.setup.all.deck, mages.setup.mixed.decks]
  cases:
    - ruling: mages.setup.all.no-witcher-cards
      when: {en: Everyone is a mage, ru: Все играют за чародеев, pl: Wszyscy grają magami}
    - ruling: mages.setup.mixed.decks
      when: {en: Mages and witchers play together, ru: Играют и чародеи и ведьмаки, pl: Grają magowie i wiedźmini}
  phrasings:
    en:
      - We're all playing mages. What do we do with the witcher action cards?
      - base action deck back in the box
      - only sorcerers, need the witcher cards?
      - do we shuffle the old action cards in with the spells when nobody is a witcher
      - which action cards are left out of an all-mage game
      - no witchers at the table, where does their deck go
      - how many witcher cards are used with 3 mages and nobody else
      - everyone's a wizard, can I still buy sword attacks from the core set
    ru:
      - Мы все за магов. Что делать с картами действий ведьмаков?
      - базовую колоду действий в коробку
      - одни чародеи, ведьмачьи карты нужны?
      - замешивать старые карты действий к заклинаниям, если ведьмаков нет
      - какие карты убирают из партии одних магов
      - за столом ни одного ведьмака, куда деть их колоду
      - сколько карт ведьмаков в игре, если играют только 3 мага
      - все волшебники, можно ли купить удары мечом из базы
    pl:
      - Wszyscy gramy magami. Co zrobić z kartami akcji wiedźminów?
      - talia akcji z podstawki do pudełka
      - sami czarodzieje, potrzebne karty wiedźmińskie?
      - wtasować stare karty akcji do czarów, gdy nie ma wiedźminów
      - które karty odpadają w partii samych magów
      - przy stole żadnego wiedźmina, gdzie idzie ich talia
      - ile kart wiedźminów jest w grze, gdy gra tylko 3 magów
      - każdy jest czarodziejem, mogę kupić ciosy mieczem z podstawki?
  propositions:
    - answer: no
      en: Are witcher action cards used when everyone is a mage?
      ru: Карты действий ведьмаков используются, если все играют за чародеев?
      pl: Czy karty akcji wiedźminów są używane, gdy wszyscy grają magami?
    - answer: no
      en: Are witcher cards shuffled in with the mage cards in an all-mage game?
      ru: В партии одних чародеев карты ведьмаков замешивают к их картам?
      pl: Czy w partii samych magów wtasowuje się karty wiedźminów do ich kart?
    - answer: no
      en: Is there a witcher card pool in an all-mage game?
      ru: В партии одних чародеев есть ряд карт ведьмаков?
      pl: Czy w partii samych magów jest pula kart wiedźminów?
    - answer: yes
      en: Do the witcher action cards go back in the box when everyone is a mage?
      ru: Карты действий ведьмаков убирают в коробку, если все играют за чародеев?
      pl: Czy karty akcji wiedźminów wracają do pudełka, gdy wszyscy grają magami?
    - answer: yes
      en: Does an all-mage game use only mage action cards?
      ru: В партии одних чародеев используются только их карты действий?
      pl: Czy w partii samych magów używa się tylko ich kart akcji?
    - answer: yes
      en: Do mage action cards replace the witcher ones in an all-mage game?
      ru: В партии одних чародеев их карты действий заменяют ведьмачьи?
      pl: Czy w partii samych magów ich karty akcji zastępują wiedźmińskie?

- id: mages.setup.all.deck
  kind: setup
  title:
    en: "All mages: one deck and one pool"
    ru: "Только чародеи: одна колода и один ряд"
    pl: "Sami magowie: jedna talia i jedna pula"
  statement:
    en: >-
      When every player is a mage, you need no board extension. All the mage action cards form one shuffled,
      face-down deck on the usual action deck space, and a single face-up pool is dealt from it as in the base
      game.
    ru: >-
      Если все играют за чародеев, расширение поля не нужно. Все их карты действий образуют одну перемешанную
      закрытую колоду на обычном месте, а из неё, как в базовой игре, выкладывается один открытый ряд.
    pl: >-
      Gdy każdy gra magiem, obejdziecie się bez rozszerzenia planszy. Na zwykłym miejscu talii akcji leży
      jedna zakryta, potasowana talia ze wszystkich kart magów, a z niej wykłada się jedną pulę, tak jak w
      podstawce.
  citation:
    edition: mages-rulebook-pl
    section: setup-all
    lines: [76, 83]
    spans: [{role: lead-in, lines: [66, 68]}]
  concepts: [setup, market, deck]
  requires: [mages.setup.decide, mages.base.market-refill]
  see_also: [mages.setup.mixed.decks, mages.base.market-price]
  cases:
    - ruling: mages.setup.all.deck
      when: {en: Everyone is a mage, ru: Все играют за чародеев, pl: Wszyscy grają magami}
    - ruling: mages.setup.mixed.decks
      when: {en: Mages and witchers play together, ru: Играют и чародеи и ведьмаки, pl: Grają magowie i wiedźmini}
  phrasings:
    en:
      - Everyone picked a mage. Where does the spell deck go and how do we lay out the shop?
      - all mages board extension needed?
      - single market for sorcerers only
      - how many face-up cards with 4 mages and no witcher
      - how many action decks are there when all 3 of us are wizards
      - do we attach the extra side board without any witchers
      - does each mage get a separate deck to buy from
      - all-mage card row setup
    ru:
      - Все выбрали магов. Куда класть колоду заклинаний и как выложить магазин?
      - одни маги расширение поля нужно?
      - один рынок только для чародеев
      - сколько открытых карт, если 4 мага и ни одного ведьмака
      - сколько колод действий, когда мы все 3 волшебники
      - приставлять дополнительное поле, если ведьмаков нет
      - у каждого мага отдельная колода для покупок?
      - раскладка ряда карт в партии одних чародеев
    pl:
      - Każdy wybrał maga. Gdzie kładziemy talię czarów i jak wyłożyć sklep?
      - sami magowie rozszerzenie planszy potrzebne?
      - jeden rynek dla samych czarodziejów
      - ile odkrytych kart przy 4 magach bez wiedźmina
      - ile jest talii akcji, gdy wszyscy 3 gramy czarodziejami
      - dostawiać dodatkową planszę, jeśli nie ma wiedźminów
      - każdy mag ma osobną talię do kupowania?
      - rozkładanie rzędu kart w partii samych magów
  propositions:
    - answer: no
      en: Do we need the board extension when everyone is a mage?
      ru: Нужно ли расширение поля, если все играют за чародеев?
      pl: Czy rozszerzenie planszy jest potrzebne, gdy wszyscy grają magami?
    - answer: no
      en: Are there two card pools in an all-mage game?
      ru: В партии одних чародеев два ряда карт?
      pl: Czy w partii samych magów są dwie pule kart?
    - answer: no
      en: Does each mage buy from a separate deck in an all-mage game?
      ru: В партии одних чародеев каждый покупает из отдельной колоды?
      pl: Czy w partii samych magów każdy kupuje z osobnej talii?
    - answer: yes
      en: Does the mage deck go on the usual board space in an all-mage game?
      ru: В партии одних чародеев их колода лежит на обычном месте поля?
      pl: Czy w partii samych magów ich talia leży na zwykłym polu planszy?
    - answer: yes
      en: Is the pool dealt as usual in an all-mage game?
      ru: В партии одних чародеев ряд карт выкладывается как обычно?
      pl: Czy w partii samych magów pulę wykłada się jak zwykle?
    - answer: yes
      en: Can the board extension stay in the box in an all-mage game?
      ru: В партии одних чародеев расширение поля можно оставить в коробке?
      pl: Czy w partii samych magów rozszerzenie planszy może zostać w pudełku?
    - answer: depends
      en: Do we need the board extension to play with mages?
      ru: Нужно ли расширение поля для игры с чародеями?
      pl: Czy do gry z magami potrzebne jest rozszerzenie planszy?

- id: mages.setup.all.schools
  kind: setup
  title:
    en: "All mages: choosing schools"
    ru: "Только чародеи: выбор школ"
    pl: "Sami magowie: wybór szkół"
  statement:
    en: >-
      In an all-mage game the last player has first pick of the witcher schools, and the rest follow
      counter-clockwise, each taking any school still free; do this once boards and the first player are
      settled. Your school is your starting place. Stand your figure there, with your school token over its
      symbol and your ability token over its special ability.
    ru: >-
      Если все играют за чародеев, выбор ведьмачьих школ начинает последний игрок, а остальные против часовой
      стрелки берут любую свободную; к этому моменту планшеты розданы и первый игрок известен. В своей школе
      вы начинаете игру. Там встаёт ваша фигурка, жетон школы ложится на её символ, а жетон специализации — на
      её специализацию.
    pl: >-
      W partii samych magów wybór wiedźmińskich szkół zaczyna ostatni gracz, a reszta, odwrotnie do ruchu
      zegara, bierze po jednej z wolnych; planszetki i pierwszy gracz są już wtedy ustalone. Twoja szkoła to
      twoje miejsce startu. Staje tam twoja figurka, żeton szkoły trafia na jej symbol, a żeton zdolności na
      jej zdolność specjalną.
  citation:
    edition: mages-rulebook-pl
    section: setup-all
    lines: [84, 97]
    spans: [{role: lead-in, lines: [66, 68]}]
  concepts: [school, setup]
  requires: [mages.setup.decide]
  see_also: [mages.setup.mixed.school-order, mages.setup.mixed.free-school, mages.special.training]
  cases:
    - ruling: mages.setup.all.schools
      when: {en: Everyone is a mage, ru: Все играют за чародеев, pl: Wszyscy grają magami}
    - ruling: mages.setup.mixed.school-order
      when: {en: Mages and witchers play together, ru: Играют и чародеи и ведьмаки, pl: Grają magowie i wiedźmini}
  phrasings:
    en:
      - We're all mages. Who picks a starting school first?
      - all-mage school draft order
      - "only sorcerers: clockwise or counter-clockwise for start locations"
      - where do our minis begin when nobody is a witcher
      - can two wizards share the same school in a mages-only game
      - 4 players, all mages, which player chooses a school first?
      - with 3 mages and no witchers, how many schools are left for the final pick
      - everyone's a mage, which tokens go on the school I chose
    ru:
      - Мы все маги. Кто первым выбирает стартовую школу?
      - одни чародеи порядок драфта школ
      - "только маги: стартовые локации по часовой или против"
      - где стоят наши миньки в начале, если ведьмаков нет
      - могут два волшебника занять одну школу в партии без ведьмаков
      - 4 игрока, все маги, какой по счёту выбирает школу первым?
      - 3 мага без ведьмаков, сколько школ останется последнему выбирающему
      - все за чародеев, какие жетоны класть на выбранную школу
    pl:
      - Wszyscy jesteśmy magami. Kto pierwszy wybiera szkołę startową?
      - sami magowie kolejność draftu szkół
      - "tylko czarodzieje: miejsca startu zgodnie z zegarem czy odwrotnie"
      - gdzie zaczynają nasze figurki, gdy nie ma wiedźminów
      - dwóch czarodziejów może dzielić szkołę w partii bez wiedźminów?
      - 4 graczy, sami magowie, który z kolei wybiera szkołę pierwszy?
      - 3 magów bez wiedźminów, ile szkół zostaje ostatniemu wybierającemu
      - każdy gra magiem, jakie żetony kładę na wybranej szkole
  propositions:
    - answer: yes
      en: Does the last player pick a school first in an all-mage game?
      ru: В партии одних чародеев первым выбирает школу последний игрок?
      pl: Czy w partii samych magów szkołę najpierw wybiera ostatni gracz?
    - answer: yes
      en: Are schools picked counter-clockwise in an all-mage game?
      ru: В партии одних чародеев школы выбирают против часовой стрелки?
      pl: Czy w partii samych magów szkoły wybiera się przeciwnie do ruchu zegara?
    - answer: yes
      en: Can I pick any free school in an all-mage game?
      ru: В партии одних чародеев можно выбрать любую свободную школу?
      pl: Czy w partii samych magów mogę wybrać każdą wolną szkołę?
    - answer: yes
      en: Does a mage start the game at the chosen school?
      ru: Чародей начинает игру в выбранной школе?
      pl: Czy mag zaczyna grę w wybranej szkole?
    - answer: no
      en: Does the first player pick a school first in an all-mage game?
      ru: В партии одних чародеев первым выбирает школу первый игрок?
      pl: Czy w partii samych magów szkołę najpierw wybiera pierwszy gracz?
    - answer: no
      en: Are schools picked clockwise in an all-mage game?
      ru: В партии одних чародеев школы выбирают по часовой стрелке?
      pl: Czy w partii samych magów szkoły wybiera się zgodnie z ruchem zegara?
    - answer: no
      en: Can two mages pick the same school?
      ru: Могут ли два чародея выбрать одну школу?
      pl: Czy dwóch magów może wybrać tę samą szkołę?
    - answer: no
      en: Is each mage tied to a fixed school?
      ru: За каждым чародеем закреплена определённая школа?
      pl: Czy każdy mag ma z góry przypisaną szkołę?

- id: mages.setup.mixed.decks
  kind: setup
  title:
    en: "Mixed game: two decks and two pools"
    ru: "Смешанная партия: две колоды и два ряда"
    pl: "Gra mieszana: dwie talie i dwie pule"
  statement:
    en: >-
      With both mages and witchers at the table, each side has its own shuffled, face-down action deck and its
      own pool of 6 face-up cards, dealt as usual: 12 on show in all. The board extension goes to the right of
      the board to make room.
    ru: >-
      Когда за столом и чародеи, и ведьмаки, у каждой стороны своя перемешанная закрытая колода действий и
      свой ряд из 6 открытых карт, выложенный как обычно: всего их 12. Чтобы всё поместилось, справа к полю
      приставляют расширение.
    pl: >-
      Gdy przy stole są i magowie, i wiedźmini, każda strona ma własną potasowaną, zakrytą talię akcji i
      własną pulę 6 kart, wyłożoną jak zwykle: razem widać ich 12. Miejsce na to daje rozszerzenie, dostawione
      do planszy z prawej.
  citation:
    edition: mages-rulebook-pl
    section: setup-mixed
    lines: [105, 116]
    spans: [{role: lead-in, lines: [101, 103]}]
  concepts: [setup, mixed-game, market, deck]
  overrides: [mages.base.market-refill]
  requires: [mages.setup.decide]
  see_also: [mages.market.own-pool, mages.market.mirror-discard]
  cases:
    - ruling: mages.setup.mixed.decks
      when: {en: Mages and witchers play together, ru: Играют и чародеи и ведьмаки, pl: Grają magowie i wiedźmini}
    - ruling: mages.setup.all.deck
      when: {en: Everyone is a mage, ru: Все играют за чародеев, pl: Wszyscy grają magami}
  phrasings:
    en:
      - Two of us are witchers and one is a mage. How do we lay out the action cards?
      - two markets mixed game
      - where does the board extension go
      - do we shuffle spells and witcher cards into one deck
      - how many face-up cards in total with 2 mages and 2 witchers?
      - 1 mage and 3 witchers, how many cards in the mage row
      - what is the extra side board for
      - separate shops for sorcerers and witchers at setup
    ru:
      - Двое за ведьмаков, один за мага. Как разложить карты действий?
      - два рынка смешанная партия
      - куда ставить расширение поля
      - заклинания и ведьмачьи карты мешать в одну колоду?
      - сколько всего открытых карт при 2 магах и 2 ведьмаках?
      - 1 маг и 3 ведьмака, сколько карт в ряду чародеев
      - зачем нужно дополнительное поле
      - отдельные магазины для чародеев и ведьмаков при подготовке
    pl:
      - Dwóch z nas gra wiedźminami, a jeden magiem. Jak rozłożyć karty akcji?
      - dwa rynki gra mieszana
      - gdzie dostawić rozszerzenie planszy
      - czary i karty wiedźminów tasujemy w jedną talię?
      - ile łącznie odkrytych kart przy 2 magach i 2 wiedźminach?
      - 1 mag i 3 wiedźminów, ile kart leży w rzędzie magów
      - do czego jest dodatkowa plansza
      - osobne sklepy czarodziejów i wiedźminów przy rozkładaniu
  propositions:
    - answer: yes
      en: Are there two separate action decks in a mixed game?
      ru: В смешанной партии две отдельные колоды действий?
      pl: Czy w grze mieszanej są dwie osobne talie akcji?
    - answer: yes
      en: Do we need the board extension in a mixed game?
      ru: Нужно ли расширение поля в смешанной партии?
      pl: Czy w grze mieszanej potrzebne jest rozszerzenie planszy?
    - answer: yes
      en: Does each pool have 6 face-up cards in a mixed game?
      ru: В смешанной партии в каждом ряду по 6 открытых карт?
      pl: Czy w grze mieszanej każda pula ma 6 odkrytych kart?
    - answer: yes
      en: Are witcher action cards used in a mixed game?
      ru: В смешанной партии используются карты действий ведьмаков?
      pl: Czy w grze mieszanej używa się kart akcji wiedźminów?
    - answer: no
      en: Are mage and witcher action cards shuffled together?
      ru: Карты действий чародеев и ведьмаков перемешивают вместе?
      pl: Czy karty akcji magów i wiedźminów tasuje się razem?
    - answer: no
      en: Do mages and witchers share one card pool?
      ru: У чародеев и ведьмаков один общий ряд карт?
      pl: Czy magowie i wiedźmini mają jedną wspólną pulę kart?
    - answer: no
      en: Is the mage pool smaller when only one player is a mage?
      ru: Ряд чародеев короче, если чародей в партии один?
      pl: Czy pula magów jest mniejsza, gdy magiem gra jedna osoba?
    - answer: no
      en: Does the board extension go on the left?
      ru: Расширение поля ставят слева?
      pl: Czy rozszerzenie planszy dostawia się z lewej?

- id: mages.setup.mixed.school-order
  kind: setup
  title:
    en: "Mixed game: who picks a school first"
    ru: "Смешанная партия: очередь выбора школ"
    pl: "Gra mieszana: kolejność wyboru szkół"
  statement:
    en: >-
      In a mixed game only the mages pick starting schools: the mage who is latest in turn order begins, and
      the other mages follow counter-clockwise. Do this once everyone has a board and the first player is
      known.
    ru: >-
      В смешанной партии стартовые школы выбирают только чародеи: начинает тот из них, кто ходит позже всех, а
      за ним остальные против часовой стрелки. К этому моменту у всех есть планшеты и известен первый игрок.
    pl: >-
      W grze mieszanej szkoły startowe wybierają tylko magowie: zaczyna ten, którego tura wypada najpóźniej, a
      po nim kolejni, odwrotnie do ruchu zegara. Wszyscy mają już wtedy planszetki i wiadomo, kto jest
      pierwszym graczem.
  citation:
    edition: mages-rulebook-pl
    section: setup-mixed
    lines: [118, 124]
    spans: [{role: lead-in, lines: [101, 103]}]
  concepts: [school, setup, mixed-game]
  requires: [mages.setup.decide]
  see_also: [mages.setup.mixed.free-school]
  cases:
    - ruling: mages.setup.mixed.school-order
      when: {en: Mages and witchers play together, ru: Играют и чародеи и ведьмаки, pl: Grają magowie i wiedźmini}
    - ruling: mages.setup.all.schools
      when: {en: Everyone is a mage, ru: Все играют за чародеев, pl: Wszyscy grają magami}
  phrasings:
    en:
      - Two mages and two witchers at the table. Which mage gets first choice of school?
      - mixed game school pick order
      - the last player is a witcher, so who starts choosing schools
      - do witchers take part in the school draft
      - which way round do the sorcerers choose when witchers play too
      - players 1 and 3 are mages, 2 and 4 witchers, who picks first?
      - 5 players with mages in seats 2 and 4, which seat chooses its school second
      - with witchers in the game, do mages choose homes before the first player is known
    ru:
      - За столом два мага и два ведьмака. Какой маг первым берёт школу?
      - смешанная партия порядок выбора школ
      - последний игрок ведьмак, кто тогда начинает выбирать школы
      - ведьмаки участвуют в драфте школ?
      - в какую сторону выбирают чародеи, если есть и ведьмаки
      - игроки 1 и 3 маги, 2 и 4 ведьмаки, кто выбирает первым?
      - нас 5, маги сидят на местах 2 и 4, кто берёт школу вторым
      - при ведьмаках маги выбирают старт до определения первого игрока?
    pl:
      - Przy stole dwóch magów i dwóch wiedźminów. Który mag pierwszy bierze szkołę?
      - gra mieszana kolejność wyboru szkół
      - ostatni gracz to wiedźmin, kto więc zaczyna wybierać szkoły
      - wiedźmini biorą udział w drafcie szkół?
      - w którą stronę wybierają czarodzieje, gdy grają też wiedźmini
      - gracze 1 i 3 to magowie, 2 i 4 wiedźmini, kto wybiera pierwszy?
      - gramy w 5, magowie siedzą na miejscach 2 i 4, kto bierze szkołę drugi
      - przy wiedźminach magowie wybierają start przed ustaleniem pierwszego gracza?
  propositions:
    - answer: yes
      en: Does the last mage in turn order pick a school first in a mixed game?
      ru: В смешанной партии первым выбирает школу последний по очереди чародей?
      pl: Czy w grze mieszanej szkołę najpierw wybiera ostatni w kolejności mag?
    - answer: yes
      en: Do mages pick schools counter-clockwise in a mixed game?
      ru: В смешанной партии чародеи выбирают школы против часовой стрелки?
      pl: Czy w grze mieszanej magowie wybierają szkoły przeciwnie do ruchu zegara?
    - answer: yes
      en: Are witchers skipped when schools are picked?
      ru: При выборе школ ведьмаков пропускают?
      pl: Czy przy wyborze szkół pomija się wiedźminów?
    - answer: no
      en: Does the earliest mage in turn order pick a school first in a mixed game?
      ru: В смешанной партии первым выбирает школу первый по очереди чародей?
      pl: Czy w grze mieszanej szkołę najpierw wybiera pierwszy w kolejności mag?
    - answer: no
      en: Do mages pick schools clockwise in a mixed game?
      ru: В смешанной партии чародеи выбирают школы по часовой стрелке?
      pl: Czy w grze mieszanej magowie wybierają szkoły zgodnie z ruchem zegara?
    - answer: no
      en: Do witchers also pick a starting school in a mixed game?
      ru: В смешанной партии ведьмаки тоже выбирают стартовую школу?
      pl: Czy w grze mieszanej wiedźmini też wybierają szkołę startową?
    - answer: no
      en: Do mages pick schools before the first player is known?
      ru: Чародеи выбирают школы до определения первого игрока?
      pl: Czy magowie wybierają szkoły przed ustaleniem pierwszego gracza?

- id: mages.setup.mixed.free-school
  kind: setup
  title:
    en: "Mixed game: which school a mage may take"
    ru: "Смешанная партия: какую школу можно занять"
    pl: "Gra mieszana: którą szkołę może zająć mag"
  statement:
    en: >-
      In a mixed game a mage may take only a school whose witcher nobody is playing; any such school will do.
      The mage's figure starts there, with the school token over its symbol and the ability token over its
      special ability.
    ru: >-
      В смешанной партии чародею доступны только школы, за ведьмаков которых никто не играет; годится любая из
      них. Там встаёт его фигурка, жетон школы ложится на её символ, а жетон специализации — на её
      специализацию.
    pl: >-
      W grze mieszanej mag może zająć tylko taką szkołę, której wiedźminem nikt nie gra; nada się każda z
      nich. Staje tam jego figurka, żeton szkoły trafia na jej symbol, a żeton zdolności na jej zdolność
      specjalną.
  citation:
    edition: mages-rulebook-pl
    section: setup-mixed
    lines: [126, 132]
    spans: [{role: lead-in, lines: [101, 103]}]
  concepts: [school, setup, mixed-game]
  requires: [mages.setup.mixed.school-order]
  see_also: [mages.special.training]
  cases:
    - ruling: mages.setup.mixed.free-school
      when: {en: Mages and witchers play together, ru: Играют и чародеи и ведьмаки, pl: Grają magowie i wiedźmini}
    - ruling: mages.setup.all.schools
      when: {en: Everyone is a mage, ru: Все играют за чародеев, pl: Wszyscy grają magami}
  phrasings:
    en:
      - My friend plays the Wolf witcher. Can my mage start at the Wolf school too?
      - which schools are open to a mage in a mixed game
      - unused witcher school
      - where does my sorcerer's mini begin when others are witchers
      - mage shares a home with a witcher
      - 2 witchers are playing, how many schools can the mage choose from?
      - with 3 witchers and 1 other mage already placed, how many schools are free
      - what do I cover with my tokens at an absent witcher's school
    ru:
      - Друг играет ведьмаком Волка. Может мой маг тоже стартовать в школе Волка?
      - какие школы доступны магу в смешанной партии
      - незанятая ведьмачья школа
      - где начинает фигурка чародея, если остальные ведьмаки
      - маг делит дом с ведьмаком
      - играют 2 ведьмака, из скольких школ выбирает маг?
      - 3 ведьмака и 1 маг уже расставлены, сколько школ свободно
      - что накрывать жетонами в школе отсутствующего ведьмака
    pl:
      - Kolega gra wiedźminem Wilka. Mój mag też może zacząć w szkole Wilka?
      - które szkoły są dostępne dla maga w grze mieszanej
      - nieużywana szkoła wiedźmińska
      - gdzie startuje figurka czarodzieja, gdy reszta to wiedźmini
      - mag dzieli dom z wiedźminem
      - gra 2 wiedźminów, z ilu szkół wybiera mag?
      - 3 wiedźminów i 1 mag już stoją, ile szkół jest wolnych
      - co zakrywam żetonami w szkole nieobecnego wiedźmina
  propositions:
    - answer: no
      en: Can a mage take the school of a witcher who is in the game?
      ru: Может ли чародей занять школу ведьмака, который участвует в партии?
      pl: Czy mag może zająć szkołę wiedźmina, który bierze udział w grze?
    - answer: no
      en: Can a mage and a witcher share a home school?
      ru: Может ли у чародея и ведьмака быть одна родная школа?
      pl: Czy mag i wiedźmin mogą mieć tę samą szkołę?
    - answer: no
      en: Can a mage pick any school at all in a mixed game?
      ru: В смешанной партии чародей может выбрать вообще любую школу?
      pl: Czy w grze mieszanej mag może wybrać zupełnie dowolną szkołę?
    - answer: yes
      en: Does a mage have to take an absent witcher's school in a mixed game?
      ru: В смешанной партии чародей обязан занять школу отсутствующего ведьмака?
      pl: Czy w grze mieszanej mag musi zająć szkołę nieobecnego wiedźmina?
    - answer: yes
      en: Does a mage's figure start at the chosen school in a mixed game?
      ru: В смешанной партии фигурка чародея начинает в выбранной школе?
      pl: Czy w grze mieszanej figurka maga zaczyna w wybranej szkole?
    - answer: yes
      en: Do a mage's tokens cover the chosen school's symbol and ability?
      ru: Жетоны чародея закрывают символ и специализацию выбранной школы?
      pl: Czy żetony maga zakrywają symbol i zdolność wybranej szkoły?
