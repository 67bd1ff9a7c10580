- id: mice.base.move-points
  kind: play
  confirmed: rulebook
  title:
    en: How far a mouse moves
    ru: Очки движения мыши
    pl: Punkty ruchu myszy
  statement:
    en: >-
      A mouse's movement points are its move value plus the number rolled on one die. It steps between
      adjacent spaces, which are those that a mouse's base can touch at the same time.
    ru: >-
      Очки движения мыши — это её значение передвижения плюс число на одном кубике. Она шагает по соседним
      клеткам, то есть таким, которых подставка мыши может коснуться одновременно.
    pl: >-
      Punkty ruchu myszy to jej wartość ruchu plus liczba wyrzucona na jednej kości. Mysz przechodzi między
      sąsiednimi polami, czyli takimi, których jej podstawka może dotknąć jednocześnie.
  citation: {edition: mice-rulebook, section: movement}
  concepts: [movement, dice]

- id: mice.base.capacity
  kind: play
  confirmed: rulebook
  title:
    en: How many fit on a space
    ru: Вместимость клетки
    pl: Pojemność pola
  statement:
    en: >-
      A space has room for 4 small figures or 1 large one (the spider or the centipede). Nobody may enter or
      pass through a full space. Special areas such as tables and beds take as many figures as will fit.
    ru: >-
      На клетке помещаются 4 маленькие фигурки или 1 большая (паук или многоножка). Нельзя ни войти на
      заполненную клетку, ни пройти через неё. Особые зоны вроде столов и кроватей вмещают столько фигурок,
      сколько влезет.
    pl: >-
      Na polu mieszczą się 4 małe figurki albo 1 duża (pająk lub stonoga). Na pełne pole nie można wejść ani
      przez nie przejść. Obszary specjalne, jak stoły i łóżka, mieszczą tyle figurek, ile da się na nich
      ustawić.
  citation: {edition: mice-rulebook, section: movement}
  concepts: [space, movement]

- id: mice.base.minions-block
  kind: play
  confirmed: rulebook
  title:
    en: Minions hold mice up
    ru: Прихвостни задерживают мышей
    pl: Sługusy zatrzymują myszy
  statement:
    en: >-
      A mouse that steps onto a space with a minion has to stop. It can walk off such a space only if the mice
      there, itself included, are at least as many as the minions.
    ru: >-
      Войдя на клетку с прихвостнем, мышь останавливается. Уйти с такой клетки она может, только если мышей
      там, считая её саму, не меньше, чем прихвостней.
    pl: >-
      Mysz, która wchodzi na pole ze sługusem, musi się zatrzymać. Może z niego zejść tylko wtedy, gdy myszy,
      licząc ją samą, jest tam co najmniej tyle, ile sługusów.
  citation: {edition: mice-rulebook, section: movement}
  concepts: [movement, minion, space]

- id: mice.base.yellow-line
  kind: play
  confirmed: rulebook
  title:
    en: Yellow lines
    ru: Жёлтые линии
    pl: Żółte linie
  statement:
    en: >-
      Crossing a yellow line costs a mouse 1 movement point in the direction of the arrow and 3 against it.
      The spaces on its two sides still count as adjacent.
    ru: >-
      Переход через жёлтую линию стоит мыши 1 очко движения по стрелке и 3 против стрелки. Клетки по обе её
      стороны остаются соседними.
    pl: >-
      Przejście przez żółtą linię kosztuje mysz 1 punkt ruchu zgodnie ze strzałką i 3 w przeciwną stronę. Pola
      po obu jej stronach nadal ze sobą sąsiadują.
  citation: {edition: mice-rulebook, section: movement}
  concepts: [movement, space]

- id: mice.base.red-line
  kind: play
  confirmed: rulebook
  title:
    en: Red lines
    ru: Красные линии
    pl: Czerwone linie
  statement:
    en: >-
      A mouse cannot cross a red line by normal movement, and the spaces on its two sides do not count as
      adjacent.
    ru: >-
      Обычным передвижением мышь не может пересечь красную линию, а клетки по обе её стороны не считаются
      соседними.
    pl: >-
      Zwykłym ruchem mysz nie przekroczy czerwonej linii, a pola po obu jej stronach nie są sąsiednie.
  citation: {edition: mice-rulebook, section: movement}
  concepts: [movement, space]

- id: mice.base.water
  kind: play
  confirmed: rulebook
  title:
    en: Moving in water
    ru: Передвижение в воде
    pl: Ruch w wodzie
  statement:
    en: >-
      Any step onto a water space ends a mouse's move, whatever points it has left. It may not move against
      the current.
    ru: >-
      Любой шаг на водную клетку заканчивает передвижение мыши, сколько бы очков ни осталось. Плыть против
      течения нельзя.
    pl: >-
      Każdy krok na pole wody kończy ruch myszy, bez względu na pozostałe punkty. Nie wolno płynąć pod prąd.
  citation: {edition: mice-rulebook, section: movement}
  concepts: [water, movement]

- id: mice.base.climb-out
  kind: play
  confirmed: rulebook
  title:
    en: Climbing out of water
    ru: Выход из воды
    pl: Wyjście z wody
  statement:
    en: >-
      Climbing out of water takes a mouse's whole move and a test: roll 1 die, and 1 more for each mouse on
      the space it is climbing to. If the test fails, it stays where it is.
    ru: >-
      Чтобы выбраться из воды, мышь тратит всё передвижение и проходит проверку: 1 кубик и ещё по 1 за каждую
      мышь на клетке, куда она вылезает. При провале она остаётся на месте.
    pl: >-
      Wyjście z wody zabiera myszy cały ruch i wymaga testu: 1 kość i po 1 dodatkowej za każdą mysz na polu,
      na które wychodzi. Po nieudanym teście zostaje na miejscu.
  citation: {edition: mice-rulebook, section: movement}
  concepts: [water, movement, dice]

- id: mice.base.current
  kind: play
  confirmed: rulebook
  title:
    en: Carried by the current
    ru: Снос течением
    pl: Znoszenie przez nurt
  statement:
    en: >-
      A mouse that ends its turn in a current is carried 1 space downstream. If that takes it off the tile, it
      is captured.
    ru: >-
      Мышь, закончившую ход в течении, сносит на 1 клетку. Если её уносит за край фрагмента поля, она поймана.
    pl: >-
      Mysz, która kończy turę w nurcie, zostaje zniesiona o 1 pole. Jeśli wypłynie w ten sposób poza kafel,
      zostaje pojmana.
  citation: {edition: mice-rulebook, section: movement}
  concepts: [water, capture]

- id: mice.base.mousetrap
  kind: play
  confirmed: rulebook
  title:
    en: Stepping on a mousetrap
    ru: Шаг на мышеловку
    pl: Wejście na pułapkę
  statement:
    en: >-
      A mouse that enters a mousetrap's space takes a test with as many dice as its move value. On a failure
      it takes 1 wound, is knocked down and ends its turn, and the trap is removed.
    ru: >-
      Войдя на клетку с мышеловкой, мышь проходит проверку, бросая столько кубиков, каково её значение
      передвижения. При провале она получает 1 ранение, падает и заканчивает ход, а мышеловка убирается.
    pl: >-
      Mysz wchodząca na pole z pułapką wykonuje test tyloma kośćmi, ile wynosi jej wartość ruchu. Po porażce
      otrzymuje 1 ranę, przewraca się i kończy turę, a pułapkę się usuwa.
  citation: {edition: mice-rulebook, section: movement}
  concepts: [mousetrap, movement, wounds]
