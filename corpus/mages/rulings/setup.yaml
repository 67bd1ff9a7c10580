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
