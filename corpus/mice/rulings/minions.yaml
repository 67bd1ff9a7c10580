- id: mice.minion.diagonal
  kind: play
  title:
    en: "Minions move diagonally"
    ru: "Прихвостни ходят по диагонали"
    pl: "Sługusy chodzą po skosie"
  statement:
    en: "Diagonal steps are allowed for a minion."
    ru: "Шаги по диагонали прихвостням разрешены."
    pl: "Kroki po skosie są dla sługusów dozwolone."
  citation:
    edition: mice-faq-ru
    section: minions
    lines: [25, 25]
  concepts: [movement, minion, space]
  requires: [mice.base.minion-move]
  phrasings:
    en:
      - "Are enemies allowed to cut across corners?"
      - "minion diagonal movement"
      - "A roach can only reach Tilda through a corner. Does it take that shortcut?"
      - "mobs go orthogonally only?"
      - "which directions can rats and spiders walk"
      - "I thought diagonals were just for heroes and the bad guys go straight"
      - "how do I count a monster's path, with diagonals or around"
      - "can the centipede crawl kitty-corner"
    ru:
      - "Враги могут срезать углы?"
      - "прихвостень диагональ"
      - "Таракан достаёт до Тильды только через угол. Он так пойдёт?"
      - "мобы ходят только по прямой?"
      - "в какие стороны двигаются крысы и пауки"
      - "я думал, наискосок ходят только герои, а противники нет"
      - "как считать путь монстра, с диагоналями или в обход"
      - "многоножка ползает вкось?"
    pl:
      - "Czy wrogowie mogą ścinać rogi?"
      - "sługus ruch po przekątnej"
      - "Karaluch dojdzie do Tildy tylko przez narożnik. Pójdzie tym skrótem?"
      - "moby chodzą tylko prosto?"
      - "w jakich kierunkach ruszają się szczury i pająki"
      - "myślałem, że na skos chodzą tylko bohaterowie, a przeciwnicy nie"
      - "jak liczyć drogę potwora, ze skosami czy naokoło"
      - "stonoga pełza na ukos?"
  propositions:
    - answer: yes
      en: "Can a minion move diagonally?"
      ru: "Может ли прихвостень ходить по диагонали?"
      pl: "Czy sługus może poruszać się po skosie?"
    - answer: yes
      en: "Can rats and roaches step corner to corner?"
      ru: "Могут ли крысы и тараканы ходить наискосок?"
      pl: "Czy szczury i karaluchy mogą chodzić na ukos?"
    - answer: yes
      en: "Do enemies use diagonals just as mice do?"
      ru: "Враги ходят по диагонали так же, как мыши?"
      pl: "Czy wrogowie chodzą po przekątnej tak samo jak myszy?"
    - answer: no
      en: "Are diagonal moves forbidden for minions?"
      ru: "Запрещено ли прихвостням ходить по диагонали?"
      pl: "Czy ruch po skosie jest dla sługusów zabroniony?"
    - answer: no
      en: "Do minions move only orthogonally?"
      ru: "Прихвостни ходят только по вертикали и горизонтали?"
      pl: "Czy sługusy poruszają się tylko w pionie i poziomie?"
    - answer: no
      en: "Is diagonal movement for mice only?"
      ru: "По диагонали ходят только мыши?"
      pl: "Czy po skosie chodzą tylko myszy?"

- id: mice.minion.roll-always
  kind: play
  title:
    en: "A minion always rolls to move"
    ru: "Прихвостень всегда бросает на передвижение"
    pl: "Sługus zawsze rzuca na ruch"
  statement:
    en: "A minion that stays put still needs its movement die rolled. That roll opens its turn, just as it does a mouse's."
    ru: "Кубик передвижения бросают и за прихвостня, который останется на месте. С этого броска открывается его ход — так же, как у мышей."
    pl: "Kością ruchu rzuca się także za sługusa, który zostanie w miejscu. Ten rzut otwiera jego turę, tak samo jak u myszy."
  citation:
    edition: mice-faq-ru
    section: minions
    lines: [25, 26]
  concepts: [minion, movement, dice, turn]
  requires: [mice.base.minion-move]
  phrasings:
    en:
      - "Do we roll movement for an enemy that isn't going anywhere?"
      - "The rat is already on Collin's space. Do we still throw its move die?"
      - "minion movement roll"
      - "archer mob has line of sight and stays put, skip its roll?"
      - "when is a monster's move die rolled"
      - "I thought roaches only roll when they need to walk"
      - "what do we roll first on a minion's turn"
      - "stationary spider, how many movement dice"
    ru:
      - "Кидать движение за врага, который никуда не идёт?"
      - "Крыса уже на клетке Коллина. Всё равно бросать ей кубик на ход?"
      - "бросок передвижения прихвостня"
      - "моб-лучник видит цель и стоит, бросок пропускаем?"
      - "когда бросают кубик перемещения за монстра"
      - "я думал, тараканы кидают, только если им надо идти"
      - "что бросаем первым делом в ход противника"
      - "паук стоит на месте, сколько кубиков на движение"
    pl:
      - "Rzucamy na ruch za wroga, który nigdzie nie idzie?"
      - "Szczur już stoi na polu Collina. Mimo to turlamy mu kostkę ruchu?"
      - "rzut na ruch sługusa"
      - "mob z łukiem widzi cel i stoi, pomijamy rzut?"
      - "kiedy rzuca się kością ruchu potwora"
      - "myślałem, że karaluchy rzucają tylko wtedy, gdy muszą podejść"
      - "czym rzucamy najpierw w turze przeciwnika"
      - "pająk się nie rusza, ile kości ruchu"
  propositions:
    - answer: yes
      en: "Does a minion roll for movement even when it stays put?"
      ru: "Бросает ли прихвостень на передвижение, даже если стоит на месте?"
      pl: "Czy sługus rzuca na ruch, nawet gdy stoi w miejscu?"
    - answer: yes
      en: "Do we have to roll movement for a minion already on a mouse's space?"
      ru: "Нужно ли бросать на передвижение за прихвостня, который уже на клетке с мышью?"
      pl: "Czy trzeba rzucać na ruch za sługusa, który już jest na polu z myszą?"
    - answer: yes
      en: "Does a minion's turn start with a movement roll?"
      ru: "Начинается ли ход прихвостня с броска на передвижение?"
      pl: "Czy tura sługusa zaczyna się od rzutu na ruch?"
    - answer: no
      en: "Does a stationary minion skip its movement roll?"
      ru: "Пропускает ли стоящий на месте прихвостень бросок на передвижение?"
      pl: "Czy stojący w miejscu sługus pomija rzut na ruch?"
    - answer: no
      en: "Does a minion roll for movement only when it needs to move?"
      ru: "Прихвостень бросает на передвижение, только когда ему нужно идти?"
      pl: "Czy sługus rzuca na ruch tylko wtedy, gdy musi się ruszyć?"
    - answer: no
      en: "Is the start-of-turn movement roll for mice only?"
      ru: "Бросок на передвижение в начале хода делают только мыши?"
      pl: "Czy rzut na ruch na początku tury dotyczy tylko myszy?"

- id: mice.initiative.group-card
  kind: play
  title:
    en: "A minion card with no life value"
    ru: "Карта прихвостней без здоровья"
    pl: "Karta sługusów bez wartości życia"
  statement:
    en: "Each figure has 1 life when its minion card prints no life value: such a card stands for the whole group. It stays on the initiative track until none of those figures is left on the board, and is then removed."
    ru: "У каждой фигурки 1 здоровье, когда на её карте оно не напечатано: такая карта — общая для всей группы. Она лежит на индикаторе инициативы, пока на поле остаётся хоть кто-то из группы, а затем снимается."
    pl: "Każda figurka ma 1 punkt życia, gdy na jej karcie nie wydrukowano tej wartości: taka karta jest wspólna dla całej grupy. Leży na torze inicjatywy, dopóki na planszy zostaje ktoś z tej grupy, a potem się ją zdejmuje."
  citation:
    edition: mice-faq-ru
    section: minions
    lines: [27, 29]
  concepts: [initiative, minion, wounds]
  requires: [mice.base.defeat]
  see_also: [mice.base.round, mice.initiative.boss-cards]
  phrasings:
    en:
      - "How much health does a rat have if its card shows none?"
      - "We just killed the last roach. What happens to the roach card on the track?"
      - "minion card no life value"
      - "no HP printed, one-hit kill?"
      - "when do I take a group's initiative card off"
      - "4 rats on the board and we kill 3, how many rat cards stay on the track"
      - "how many wounds does it take to kill 3 roaches with no heart on their card"
      - "do all the mobs of one type share a card and a health pool"
    ru:
      - "Сколько жизней у крысы, если на карте ничего не написано?"
      - "Мы убили последнего таракана. Что делать с их картой в очереди?"
      - "карта прихвостня без здоровья"
      - "хп не указано, дохнут с одного удара?"
      - "когда снимать карту инициативы группы"
      - "на поле 4 крысы, убили 3, сколько их карт останется на индикаторе"
      - "сколько ран нужно на 3 тараканов, если сердечка на карте нет"
      - "у мобов одного вида общая карта и общее здоровье?"
    pl:
      - "Ile życia ma szczur, skoro na karcie nic nie ma?"
      - "Zabiliśmy ostatniego karalucha. Co z ich kartą w kolejce?"
      - "karta sługusa bez życia"
      - "brak HP na karcie, padają na strzała?"
      - "kiedy zdejmuje się kartę inicjatywy grupy"
      - "na planszy 4 szczury, ubiliśmy 3, ile ich kart zostaje na torze"
      - "ile ran trzeba na 3 karaluchy bez serduszka na karcie"
      - "moby jednego typu mają wspólną kartę i wspólne zdrowie?"
  propositions:
    - answer: yes
      en: "Does one wound defeat a minion whose card lacks a life value?"
      ru: "Хватает ли одного ранения прихвостню, на карте которого отсутствует здоровье?"
      pl: "Czy jedna rana pokonuje sługusa, na którego karcie brak wartości życia?"
    - answer: yes
      en: "Is a group's initiative card removed when its last figure is defeated?"
      ru: "Убирается ли карта инициативы группы, когда побеждена последняя фигурка?"
      pl: "Czy kartę inicjatywy grupy zdejmuje się po pokonaniu ostatniej figurki?"
    - answer: yes
      en: "Does a group's card stay on the track while one of its figures remains?"
      ru: "Остаётся ли карта группы на индикаторе, пока цела хоть одна её фигурка?"
      pl: "Czy karta grupy zostaje na torze, dopóki jest choć jedna jej figurka?"
    - answer: yes
      en: "Do all the minions of a group share one initiative card?"
      ru: "У всех прихвостней группы одна общая карта инициативы?"
      pl: "Czy wszystkie sługusy z grupy mają jedną wspólną kartę inicjatywy?"
    - answer: no
      en: "Does a group's card stay on the track after all its figures are gone?"
      ru: "Остаётся ли карта группы на индикаторе после гибели всех её фигурок?"
      pl: "Czy karta grupy zostaje na torze po usunięciu wszystkich jej figurek?"
    - answer: no
      en: "Is a group's card removed as soon as the first of several figures dies?"
      ru: "Убирается ли карта группы после гибели первой из нескольких фигурок?"
      pl: "Czy kartę grupy zdejmuje się już po śmierci pierwszej z kilku figurek?"
    - answer: no
      en: "Does each figure in a group get its own initiative card?"
      ru: "У каждой фигурки группы своя карта инициативы?"
      pl: "Czy każda figurka w grupie ma własną kartę inicjatywy?"
    - answer: no
      en: "Do the figures of a group share one pool of life?"
      ru: "У фигурок группы общий запас здоровья?"
      pl: "Czy figurki z grupy mają wspólną pulę życia?"

- id: mice.initiative.boss-cards
  kind: play
  title:
    en: "Adding a boss's cards to the track"
    ru: "Карты главаря на индикаторе"
    pl: "Karty bossa na torze inicjatywy"
  statement:
    en: "Only the top card ambushes when one boss brings several cards to the initiative track. Shuffle them first, so that their order is random."
    ru: "Засаду устраивает только верхняя карта, когда один главарь выходит на индикатор инициативы сразу с несколькими. Перед этим их тасуют, так что порядок случаен."
    pl: "Zasadzka dotyczy tylko górnej karty, gdy jeden boss wchodzi na tor inicjatywy z kilkoma naraz. Najpierw się je tasuje, więc kolejność jest losowa."
  citation:
    edition: mice-faq-ru
    section: minions
    lines: [29, 30]
  concepts: [initiative, boss]
  overrides: [mice.base.ambush]
  requires: [mice.base.initiative-join]
  phrasings:
    en:
      - "How do I add a boss with several cards to the initiative track?"
      - "Brodie just showed up with two initiative cards. Which one gets the ambush?"
      - "boss cards ambush"
      - "shuffle the boss's cards or pick their order?"
      - "both of the big bad's cards jump up the queue, right?"
      - "a boss brings 2 cards, how many of them ambush"
      - "how many ambush rolls for Vanestra if 4 of her cards are added"
      - "in what order do a boss's cards go into the turn order"
    ru:
      - "Как выложить на индикатор босса с несколькими картами?"
      - "Вышел Мышегуб с двумя картами инициативы. Какая из них идёт в засаду?"
      - "карты главаря засада"
      - "карты босса мешать или порядок выбираем сами?"
      - "обе карты главаря прыгают вверх по очереди, да?"
      - "у босса 2 карты, сколько из них устраивают засаду"
      - "сколько бросков засады у Ванестры, если добавили 4 её карты"
      - "в каком порядке карты главаря встают на трек инициативы"
    pl:
      - "Jak dołożyć na tor inicjatywy bossa z kilkoma kartami?"
      - "Wszedł Puszek z dwiema kartami inicjatywy. Która robi zasadzkę?"
      - "karty bossa zasadzka"
      - "karty bossa tasujemy czy sami ustawiamy kolejność?"
      - "obie karty szefa skaczą w górę kolejki, tak?"
      - "boss ma 2 karty, ile z nich robi zasadzkę"
      - "ile rzutów na zasadzkę dla Vanestry, jeśli doszły 4 jej karty"
      - "w jakiej kolejności karty bossa trafiają na tor"
  propositions:
    - answer: yes
      en: "Are a boss's cards shuffled when they join the initiative track?"
      ru: "Перемешиваются ли карты главаря при выкладывании на индикатор?"
      pl: "Czy karty bossa tasuje się przy dokładaniu na tor inicjatywy?"
    - answer: yes
      en: "Does ambush apply to the top one of a boss's cards?"
      ru: "Действует ли засада на верхнюю из карт главаря?"
      pl: "Czy zasadzka dotyczy górnej z kart bossa?"
    - answer: yes
      en: "Does only one of a boss's cards ambush?"
      ru: "Засаду устраивает только одна из карт главаря?"
      pl: "Czy zasadzkę robi tylko jedna z kart bossa?"
    - answer: no
      en: "Do all of a boss's cards ambush?"
      ru: "Все ли карты главаря устраивают засаду?"
      pl: "Czy wszystkie karty bossa robią zasadzkę?"
    - answer: no
      en: "Can we choose the order of a boss's initiative cards?"
      ru: "Можно ли самим выбрать порядок карт инициативы главаря?"
      pl: "Czy możemy sami wybrać kolejność kart inicjatywy bossa?"
    - answer: no
      en: "Do I roll ambush for a boss's second card too?"
      ru: "Нужно ли бросать засаду и за вторую карту главаря?"
      pl: "Czy rzucam na zasadzkę także za drugą kartę bossa?"

- id: mice.brodie.no-space
  kind: play
  title:
    en: "Brodie takes up no room"
    ru: "Мышегуб и вместимость клетки"
    pl: "Puszek nie zajmuje miejsca"
  statement:
    en: "Leave Brodie out when you count how full a space is: he uses none of its capacity."
    ru: "Считая, заполнена ли клетка, Мышегуба не учитывайте: её вместимость он не уменьшает."
    pl: "Licząc, czy pole jest pełne, pomiń Puszka: nie wlicza się do limitu figurek."
  citation:
    edition: mice-faq-ru
    section: minions
    lines: [31, 31]
  concepts: [brodie, space]
  overrides: [mice.base.capacity]
  see_also: [mice.base.brodie-attacks]
  phrasings:
    en:
      - "Does the cat count toward the figure limit on a space?"
      - "Four mice are on one square and Brodie pounces. Does he fit?"
      - "Brodie space capacity"
      - "cat's a large mini so he fills the square, right?"
      - "can I walk into the spot where Brodie stands"
      - "how many mice fit on a space with the cat"
      - "Brodie and 3 mice share a space, how many more figures can enter"
      - "how many slots does the kitty take up"
    ru:
      - "Кот считается в лимит фигурок на клетке?"
      - "На клетке четыре мыши, и туда прыгает Мышегуб. Он влезет?"
      - "Мышегуб место на клетке"
      - "кот же большой, он занимает всю клетку?"
      - "могу зайти туда, где стоит Броди"
      - "сколько мышей помещается на клетке с котом"
      - "на клетке Мышегуб и 3 мыши, сколько фигурок ещё войдёт"
      - "сколько слотов занимает котяра"
    pl:
      - "Czy kot wlicza się do limitu figurek na polu?"
      - "Na polu są cztery myszy i skacze tam Puszek. Zmieści się?"
      - "Puszek miejsce na polu"
      - "kot jest duży, więc zajmuje całe pole, tak?"
      - "mogę wejść tam, gdzie stoi Brodie"
      - "ile myszy mieści się na polu z kotem"
      - "na polu Puszek i 3 myszy, ile figurek jeszcze wejdzie"
      - "ile slotów zajmuje kocur"
  propositions:
    - answer: yes
      en: "Can Brodie stand on a full space?"
      ru: "Может ли Мышегуб встать на заполненную клетку?"
      pl: "Czy Puszek może stanąć na pełnym polu?"
    - answer: yes
      en: "Can four mice share a space with Brodie?"
      ru: "Могут ли четыре мыши стоять на одной клетке с Мышегубом?"
      pl: "Czy cztery myszy mogą stać na jednym polu z Puszkiem?"
    - answer: yes
      en: "Is Brodie ignored when counting a space's capacity?"
      ru: "Игнорируется ли Мышегуб при подсчёте вместимости клетки?"
      pl: "Czy Puszka pomija się przy liczeniu pojemności pola?"
    - answer: no
      en: "Does Brodie take up room on a space?"
      ru: "Занимает ли Мышегуб место на клетке?"
      pl: "Czy Puszek zajmuje miejsce na polu?"
    - answer: no
      en: "Does the cat count toward a space's figure limit?"
      ru: "Считается ли кот в лимит фигурок на клетке?"
      pl: "Czy kot wlicza się do limitu figurek na polu?"
    - answer: no
      en: "Does Brodie fill a whole space like a large figure?"
      ru: "Заполняет ли Мышегуб всю клетку, как большая фигурка?"
      pl: "Czy Puszek zapełnia całe pole jak duża figurka?"

- id: mice.brodie.no-cheese
  kind: play
  title:
    en: "Brodie adds no cheese"
    ru: "Мышегуб не приносит сыра"
    pl: "Puszek nie dokłada sera"
  statement:
    en: "The minion wheel gains nothing from Brodie. Cheese symbols on his dice put no cheese there, whether he attacks or defends."
    ru: "От Мышегуба круг сыра не пополняется. Сыр на его кубиках туда не идёт — ни в атаке, ни в защите."
    pl: "Koło sera nic nie zyskuje dzięki Puszkowi. Symbole sera na jego kościach nie dokładają tam żetonów ani w ataku, ani w obronie."
  citation:
    edition: mice-faq-ru
    section: minions
    lines: [31, 31]
    spans: [{role: also, lines: [55, 55]}]
  concepts: [brodie, cheese, wheel]
  overrides: [mice.cheese.minion-roll]
  see_also: [mice.vurst.extra-attacks]
  phrasings:
    en:
      - "What happens when the cat rolls cheese?"
      - "Brodie pounced and two of his dice came up cheese. Do they go on the wheel?"
      - "Brodie cheese wheel"
      - "kitty's defense cheese feeds the clock?"
      - "which enemy never adds to the cheese wheel"
      - "the wheel has 4 and Brodie rolls 2 cheese, how many are on it now"
      - "how much cheese do we add when the cat's attack shows 3 cheese"
      - "can Brodie's dice set off a surge like any other mob's"
    ru:
      - "Что происходит, когда кот выкидывает сыр?"
      - "Мышегуб прыгнул, и на двух кубиках сыр. Класть на круг?"
      - "Мышегуб круг сыра"
      - "сыр с защиты котяры идёт на часы?"
      - "какой враг никогда не пополняет сырное колесо"
      - "на круге 4, Мышегуб выбросил 2 сыра, сколько теперь"
      - "сколько кусков добавить, если в атаке кота выпало 3 сыра"
      - "кубики Броди могут вызвать волну, как у остальных мобов?"
    pl:
      - "Co się dzieje, gdy kot wyrzuci ser?"
      - "Puszek skoczył i na dwóch kostkach ma ser. Kładziemy je na koło?"
      - "Puszek koło sera"
      - "ser z obrony kocura idzie na zegar?"
      - "który wróg nigdy nie dokłada do koła sera"
      - "na kole są 4, Puszek wyrzuca 2 sery, ile jest teraz"
      - "ile kawałków dodać, gdy w ataku kota wypadły 3 sery"
      - "kości Brodiego mogą wywołać falę jak u innych mobów?"
  propositions:
    - answer: yes
      en: "Is the cheese that Brodie rolls ignored for the wheel?"
      ru: "Игнорируется ли для круга сыр, выпавший у Мышегуба?"
      pl: "Czy ser wyrzucony przez Puszka pomija się przy kole?"
    - answer: yes
      en: "Does the wheel stay the same when the cat rolls cheese?"
      ru: "Остаётся ли круг прежним, когда кот выбрасывает сыр?"
      pl: "Czy koło zostaje bez zmian, gdy kot wyrzuci ser?"
    - answer: yes
      en: "Is Brodie an exception to minions adding cheese to the wheel?"
      ru: "Мышегуб — исключение из правила о сыре прихвостней?"
      pl: "Czy Puszek jest wyjątkiem od dokładania sera przez sługusów?"
    - answer: no
      en: "Does Brodie add cheese to the wheel?"
      ru: "Добавляет ли Мышегуб сыр на круг?"
      pl: "Czy Puszek dokłada ser na koło?"
    - answer: no
      en: "Does cheese on the cat's attack or defense dice go on the wheel?"
      ru: "Идёт ли на круг сыр с кубиков атаки или защиты кота?"
      pl: "Czy ser z kości ataku lub obrony kota trafia na koło?"
    - answer: no
      en: "Can cheese rolled by Brodie trigger a surge?"
      ru: "Может ли выпавший у Мышегуба сыр вызвать испытание?"
      pl: "Czy ser wyrzucony przez Puszka może wywołać falę?"

- id: mice.brodie.entry
  kind: play
  title:
    en: "Where Brodie enters"
    ru: "Где появляется Мышегуб"
    pl: "Gdzie pojawia się Puszek"
  statement:
    en: "Of all the minion entry spaces, Brodie normally starts on whichever lies closest to the mice."
    ru: "Из всех клеток появления прихвостней Мышегубу обычно достаётся та, от которой до мышей ближе всего."
    pl: "Spośród pól wejścia sługusów Puszek zwykle zaczyna na tym, z którego jest najbliżej do myszy."
  citation:
    edition: mice-faq-ru
    section: minions
    lines: [31, 32]
  concepts: [brodie, space, encounter]
  requires: [mice.base.minion-entry]
  see_also: [mice.base.brodie-attacks]
  phrasings:
    en:
      - "Where do we put the cat when he shows up?"
      - "The surge says Brodie arrives, and the tile has three entry spots. Which one does he use?"
      - "Brodie spawn point"
      - "cat starts near us or far away?"
      - "can we pick where Brodie comes in"
      - "I thought the kitty drops straight onto a mouse when placed"
      - "entry spaces are 2 and 5 spaces from the mice, how far away does Brodie start"
      - "how is Brodie's starting square chosen"
    ru:
      - "Куда ставить кота, когда он выходит?"
      - "По испытанию приходит Мышегуб, а на тайле три точки входа. На какую его?"
      - "Мышегуб спавн"
      - "кот появляется рядом с нами или подальше?"
      - "можем сами выбрать, откуда выйдет Броди"
      - "я думал, котяру сразу выставляют на мышь"
      - "клетки появления в 2 и 5 шагах от мышей, как далеко окажется Мышегуб"
      - "как определить стартовую клетку Мышегуба"
    pl:
      - "Gdzie stawiamy kota, kiedy wchodzi do gry?"
      - "Z falą przychodzi Puszek, a na kaflu są trzy pola wejścia. Na które go dać?"
      - "Puszek spawn"
      - "kot startuje blisko nas czy daleko?"
      - "możemy sami wybrać, skąd wyjdzie Brodie"
      - "myślałem, że kocura wystawia się prosto na mysz"
      - "pola wejścia są 2 i 5 pól od myszy, jak daleko zacznie Puszek"
      - "jak ustalić pole startowe Puszka"
  propositions:
    - answer: yes
      en: "Does Brodie normally enter on the entry space nearest the mice?"
      ru: "Мышегуб обычно появляется на той клетке появления, что ближе всего к мышам?"
      pl: "Czy Puszek zwykle wchodzi na pole wejścia najbliższe myszom?"
    - answer: yes
      en: "Does the cat normally use a minion entry space?"
      ru: "Кот обычно выходит через клетку появления прихвостней?"
      pl: "Czy kot zwykle korzysta z pola wejścia sługusów?"
    - answer: yes
      en: "Does where the mice stand normally decide where Brodie appears?"
      ru: "Место появления Мышегуба обычно зависит от того, где стоят мыши?"
      pl: "Czy miejsce pojawienia się Puszka zwykle zależy od tego, gdzie stoją myszy?"
    - answer: no
      en: "Does Brodie normally enter on the entry space farthest from the mice?"
      ru: "Мышегуб обычно появляется на самой дальней от мышей клетке появления?"
      pl: "Czy Puszek zwykle wchodzi na pole wejścia najdalsze od myszy?"
    - answer: no
      en: "Can we place Brodie on any entry space we like?"
      ru: "Можно ли поставить Мышегуба на любую клетку появления?"
      pl: "Czy możemy postawić Puszka na dowolnym polu wejścia?"
    - answer: no
      en: "Is Brodie's entry space normally random?"
      ru: "Клетка появления Мышегуба обычно определяется случайно?"
      pl: "Czy pole wejścia Puszka jest zwykle losowe?"

- id: mice.brodie.targets
  kind: play
  title:
    en: "Brodie hits minions too"
    ru: "Мышегуб бьёт и прихвостней"
    pl: "Puszek atakuje też sługusów"
  statement:
    en: "Other minions are not safe from Brodie: his attacks can strike them just as they strike mice."
    ru: "Мышегуб опасен и для своих: прихвостни могут попасть под его атаку наравне с мышами."
    pl: "Puszek jest groźny także dla swoich: inne sługusy mogą paść ofiarą jego ataku tak samo jak myszy."
  citation:
    edition: mice-faq-ru
    section: minions
    lines: [32, 33]
  concepts: [brodie, battle, minion]
  overrides: [mice.base.minion-target]
  requires: [mice.base.brodie-attacks]
  phrasings:
    en:
      - "Does the cat hurt rats too?"
      - "Brodie pounces on a space with Filch and two roaches. Who gets attacked?"
      - "Brodie friendly fire"
      - "cat only goes for heroes, right?"
      - "can we lure Brodie into killing the other enemies"
      - "who can Brodie target"
      - "Brodie lands on 1 mouse and 2 rats, how many figures have to defend"
      - "2 mice and 2 roaches under the cat, how many does he attack"
    ru:
      - "Кот бьёт и крыс тоже?"
      - "Мышегуб прыгает на клетку со Стыром и двумя тараканами. Кому достанется?"
      - "Мышегуб огонь по своим"
      - "кот охотится только на героев, да?"
      - "можно натравить Броди на других врагов"
      - "кто может стать целью Мышегуба"
      - "Мышегуб упал на 1 мышь и 2 крыс, сколько фигурок защищается"
      - "под котом 2 мыши и 2 таракана, скольких он заденет"
    pl:
      - "Czy kot rani też szczury?"
      - "Puszek skacze na pole z Filchem i dwoma karaluchami. Kto obrywa?"
      - "Puszek bije swoich"
      - "kot poluje tylko na bohaterów, tak?"
      - "da się napuścić Brodiego na innych wrogów"
      - "kto może być celem Puszka"
      - "Puszek ląduje na 1 myszy i 2 szczurach, ile figurek się broni"
      - "pod kotem 2 myszy i 2 karaluchy, ilu zaatakuje"
  propositions:
    - answer: yes
      en: "Can Brodie attack other minions?"
      ru: "Может ли Мышегуб атаковать других прихвостней?"
      pl: "Czy Puszek może atakować innych sługusów?"
    - answer: yes
      en: "Can the cat wound rats and roaches?"
      ru: "Может ли кот ранить крыс и тараканов?"
      pl: "Czy kot może ranić szczury i karaluchy?"
    - answer: yes
      en: "Can Brodie attack mice?"
      ru: "Может ли Мышегуб атаковать мышей?"
      pl: "Czy Puszek może atakować myszy?"
    - answer: no
      en: "Does Brodie attack only mice?"
      ru: "Мышегуб атакует только мышей?"
      pl: "Czy Puszek atakuje tylko myszy?"
    - answer: no
      en: "Are minions safe from Brodie's attacks?"
      ru: "Защищены ли прихвостни от атак Мышегуба?"
      pl: "Czy sługusy są bezpieczne przed atakami Puszka?"
    - answer: no
      en: "Does the cat ignore other enemies when he attacks?"
      ru: "Игнорирует ли кот других врагов, когда атакует?"
      pl: "Czy kot ignoruje innych wrogów, gdy atakuje?"

- id: mice.skitter-clak.figure
  kind: play
  title:
    en: "Skitter-Clak's figure"
    ru: "Фигурка Топотуна"
    pl: "Figurka Skitter-Claka"
  statement:
    en: "The centipede miniature doubles as Skitter-Clak."
    ru: "Роль Топотуна исполняет миниатюра многоножки."
    pl: "W rolę Skitter-Claka wciela się figurka stonogi."
  citation:
    edition: mice-faq-ru
    section: minions
    lines: [34, 34]
  concepts: [skitter-clak, boss, minion]
  see_also: [mice.base.minion-traits, mice.encounter.out-of-figures]
  phrasings:
    en:
      - "Which mini is Skitter-Clak?"
      - "The chapter tells us to place Skitter-Clak. We can't find him in the box, so what do we use?"
      - "Skitter-Clak miniature"
      - "is my copy missing the Skitter Clak model"
      - "what does Skitter-Clak look like on the board"
      - "spider or centipede for Skitterclak?"
      - "which boss uses the centipede figure"
      - "what token or stand-in represents Skitter-Clak"
    ru:
      - "Какая фигурка у Топотуна?"
      - "В главе велят выставить Топотуна. В коробке его нет, что ставить?"
      - "Топотун миниатюра"
      - "мне не доложили модельку Топотуна?"
      - "как выглядит Топотун на поле"
      - "за Топотуна паук или сороконожка?"
      - "какого босса изображает многоножка"
      - "чем заменить Топотуна, жетоном или минькой"
    pl:
      - "Która figurka to Skitter-Clak?"
      - "Rozdział każe wystawić Skitter-Claka. Nie ma go w pudełku, czego użyć?"
      - "Skitter-Clak model"
      - "brakuje mi w zestawie figurki Skitter Claka?"
      - "jak wygląda Skitter-Clak na planszy"
      - "za Skitter-Claka pająk czy wij?"
      - "którego bossa przedstawia stonoga"
      - "czym zastąpić Skitter-Claka, żetonem czy pionkiem"
  propositions:
    - answer: yes
      en: "Does Skitter-Clak use the centipede figure?"
      ru: "Топотуна изображает фигурка многоножки?"
      pl: "Czy Skitter-Claka przedstawia figurka stonogi?"
    - answer: yes
      en: "Do I place the centipede when Skitter-Clak appears?"
      ru: "Нужно ли ставить многоножку, когда появляется Топотун?"
      pl: "Czy wystawiam stonogę, gdy pojawia się Skitter-Clak?"
    - answer: yes
      en: "Does Skitter-Clak share a miniature with another minion?"
      ru: "У Топотуна общая миниатюра с другим прихвостнем?"
      pl: "Czy Skitter-Clak dzieli figurkę z innym sługusem?"
    - answer: no
      en: "Does Skitter-Clak have a figure of his own?"
      ru: "Есть ли у Топотуна собственная фигурка?"
      pl: "Czy Skitter-Clak ma własną figurkę?"
    - answer: no
      en: "Does Skitter-Clak use the spider figure?"
      ru: "Топотуна изображает фигурка паука?"
      pl: "Czy Skitter-Claka przedstawia figurka pająka?"
    - answer: no
      en: "Is Skitter-Clak shown by a rat figure?"
      ru: "Топотуна изображает фигурка крысы?"
      pl: "Czy Skitter-Claka przedstawia figurka szczura?"

- id: mice.vurst.extra-attacks
  kind: play
  title:
    en: "Captain Vurst's extra attacks"
    ru: "Дополнительные атаки Шкверна"
    pl: "Dodatkowe ataki kapitana Vursta"
  statement:
    en: "Captain Vurst's attacks do not stop at two in a turn. Cheese rolled in the second earns him a third, and the chain goes on for as long as each new attack shows cheese."
    ru: "Двумя атаками за ход капитан Шкверн не ограничен. Сыр на кубиках второй даёт ему третью, и цепочка тянется, пока сыр выпадает в каждой новой атаке."
    pl: "Kapitan Vurst nie jest ograniczony do dwóch ataków na turę. Ser wyrzucony w drugim daje mu trzeci, a seria trwa, dopóki w każdym kolejnym wypada ser."
  citation:
    edition: mice-faq-ru
    section: minions
    lines: [35, 35]
  concepts: [vurst, battle, cheese, boss]
  see_also: [mice.cheese.minion-roll, mice.base.minion-traits]
  phrasings:
    en:
      - "How many times can Captain Vurst attack in one turn?"
      - "Vurst rolled cheese, shot again and got cheese again. Does he keep going?"
      - "Vurst attack chain"
      - "the captain's bonus attacks cap at two, right?"
      - "when does the rat captain stop shooting"
      - "Vurst rolls cheese on his first 2 attacks and none on the next, how many attacks in total"
      - "cheese came up in 3 attacks in a row, how many attacks does the captain make"
      - "what does cheese on Vurst's second attack do"
    ru:
      - "Сколько раз за ход может атаковать капитан Шкверн?"
      - "Шкверн выкинул сыр, выстрелил ещё и снова выкинул сыр. Он продолжает?"
      - "Шкверн серия атак"
      - "у капитана максимум две атаки, да?"
      - "когда крысиный капитан перестаёт стрелять"
      - "у Шкверна сыр в первых 2 атаках, а дальше нет, сколько всего атак"
      - "сыр выпал 3 раза подряд, сколько раз бьёт капитан"
      - "что даёт сыр в повторной атаке Вурста, бесконечную цепочку?"
    pl:
      - "Ile razy w turze może zaatakować kapitan Vurst?"
      - "Vurst wyrzucił ser, strzelił znowu i znów ma ser. Leci dalej?"
      - "Vurst seria ataków"
      - "kapitan ma najwyżej dwa ataki, tak?"
      - "kiedy szczurzy kapitan przestaje strzelać"
      - "Vurst ma ser w 2 pierwszych atakach, a potem już nie, ile ataków łącznie"
      - "ser wypadł 3 razy z rzędu, ile razy bije kapitan"
      - "co daje ser w drugim ataku Vursta, łańcuch bez końca?"
  propositions:
    - answer: yes
      en: "Does Vurst attack a third time if he rolls cheese on his second attack?"
      ru: "Атакует ли Шкверн в третий раз, если во второй атаке выпал сыр?"
      pl: "Czy Vurst atakuje trzeci raz, jeśli w drugim ataku wyrzuci ser?"
    - answer: yes
      en: "Can Captain Vurst attack more than twice in a turn?"
      ru: "Может ли капитан Шкверн атаковать больше двух раз за ход?"
      pl: "Czy kapitan Vurst może zaatakować więcej niż dwa razy w turze?"
    - answer: yes
      en: "Does Vurst keep attacking as long as he rolls cheese?"
      ru: "Продолжает ли Шкверн атаковать, пока выпадает сыр?"
      pl: "Czy Vurst atakuje dalej, dopóki wyrzuca ser?"
    - answer: no
      en: "Is Vurst limited to one extra attack per turn?"
      ru: "Ограничен ли Шкверн одной дополнительной атакой за ход?"
      pl: "Czy Vurst jest ograniczony do jednego dodatkowego ataku na turę?"
    - answer: no
      en: "Is there a cap on Captain Vurst's chain of attacks?"
      ru: "Есть ли предел у серии атак капитана Шкверна?"
      pl: "Czy seria ataków kapitana Vursta ma limit?"
    - answer: no
      en: "Does Vurst stop after a second attack that shows cheese?"
      ru: "Останавливается ли Шкверн после второй атаки, в которой выпал сыр?"
      pl: "Czy Vurst kończy po drugim ataku, w którym wypadł ser?"

- id: mice.encounter.out-of-figures
  kind: play
  title:
    en: "Running out of minion figures"
    ru: "Не хватает фигурок"
    pl: "Brakuje figurek sługusów"
  statement:
    en: "Minions for which you have no figure left simply do not appear. Put out as many of those called for as the supply allows."
    ru: "Прихвостни, на которых не хватило фигурок, просто не появляются. Из требуемых поставьте столько, сколько осталось в запасе."
    pl: "Sługusy, dla których zabrakło figurek, po prostu się nie pojawiają. Z wymaganych wystaw tyle, ile zostało w zapasie."
  citation:
    edition: mice-faq-ru
    section: encounters
    lines: [41, 42]
  concepts: [encounter, minion]
  overrides: [mice.base.encounter, mice.base.surge]
  see_also: [mice.base.minion-entry]
  phrasings:
    en:
      - "What do we do when we run out of minion minis?"
      - "The card wants more rats, but nearly all of them are already on the board. Do we use proxies?"
      - "not enough figures"
      - "out of roaches, spawn something else instead?"
      - "need to place 4 rats and only 2 are left in the box, how many go on"
      - "the surge calls for 3 roaches and we have 1 spare, how many are ignored"
      - "do the missing enemies come in later once models free up"
      - "any penalty when the supply of mobs is empty"
    ru:
      - "Что делать, если кончились фигурки врагов?"
      - "Карта требует ещё крыс, а почти все уже на поле. Заменять жетонами?"
      - "не хватает миниатюр"
      - "тараканы закончились, спавним кого-то другого?"
      - "надо выставить 4 крысы, а в коробке 2, сколько ставим"
      - "испытание требует 3 тараканов, свободен 1, сколько пропускаем"
      - "недостающие мобы выйдут позже, когда освободятся миньки?"
      - "есть штраф, если запас прихвостней пуст"
    pl:
      - "Co robić, gdy skończą się figurki wrogów?"
      - "Karta chce więcej szczurów, a prawie wszystkie są już na planszy. Używamy zamienników?"
      - "za mało figurek"
      - "zabrakło karaluchów, wystawiamy coś innego?"
      - "trzeba wystawić 4 szczury, a w pudełku są 2, ile stawiamy"
      - "fala wymaga 3 karaluchów, wolny jest 1, ile pomijamy"
      - "brakujące moby dojdą później, gdy zwolnią się modele?"
      - "jest kara, gdy pula sługusów jest pusta"
  propositions:
    - answer: yes
      en: "Do we place only the minion figures that are left when there are too few?"
      ru: "При нехватке фигурок ставим только те, что остались?"
      pl: "Czy przy braku figurek wystawiamy tylko te, które zostały?"
    - answer: yes
      en: "Are the extra minions ignored when the figures run out?"
      ru: "Игнорируются ли лишние прихвостни, когда фигурки закончились?"
      pl: "Czy nadmiarowych sługusów pomija się, gdy skończą się figurki?"
    - answer: yes
      en: "Is the number of minions limited by the figures in the box?"
      ru: "Ограничено ли число прихвостней фигурками в коробке?"
      pl: "Czy liczbę sługusów ograniczają figurki w pudełku?"
    - answer: no
      en: "Do we have to use substitutes for missing minion figures?"
      ru: "Нужно ли чем-то заменять недостающие фигурки прихвостней?"
      pl: "Czy trzeba używać zamienników brakujących figurek sługusów?"
    - answer: no
      en: "Do the missing minions arrive later, when figures free up?"
      ru: "Выходят ли недостающие прихвостни позже, когда освободятся фигурки?"
      pl: "Czy brakujące sługusy dochodzą później, gdy zwolnią się figurki?"
    - answer: no
      en: "Is the whole placement cancelled if some figures are missing?"
      ru: "Отменяется ли всё размещение, если части фигурок недостаёт?"
      pl: "Czy całe wystawianie przepada, jeśli brakuje części figurek?"
