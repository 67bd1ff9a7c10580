- id: mages.lore
  kind: text
  title:
    en: Academies and elements
    ru: Академии и стихии
    pl: Akademie i żywioły
  statement:
    en: >-
      The Northern Kingdoms have two academies of magic: Aretuza, off Gors Velen, for girls only, and Ban Ard
      for boys. Mages train the mind and take their power from four elements: air, earth, fire and water. Some
      are said to hunt monsters for ingredients; all this is story from Benno Kobart's chronicle, not a rule.
    ru: >-
      Академий магии в Северных королевствах две: Аретуза близ Горс Велена, только для девочек, и Бан Ард для
      мальчиков. Чародеи тренируют разум, а силу им дают четыре стихии: воздух, земля, огонь и вода. По
      слухам, некоторые охотятся на монстров ради ингредиентов; всё это предыстория из хроник Бенно Кобарта, а
      не правило.
    pl: >-
      Akademie magii na Północy są dwie: dziewczęta uczą się w Aretuzie koło Gors Velen, a chłopcy w Ban Ard.
      Magowie trenują umysł, a moc dają im cztery żywioły: powietrze, ziemia, ogień i woda. Niektórzy ponoć
      tropią potwory dla składników; to wszystko tło fabularne z kronik Benno Kobarta, a nie zasada.
  citation:
    edition: mages-rulebook-pl
    section: chronicle
    lines: [1, 45]
  concepts: [lore, school]
  see_also: [mages.characters]
  figures: {academies: 2, elements: 4}
  phrasings:
    en:
      - where do mages study in the Northern Kingdoms
      - how many magic academies are there
      - Aretuza and Ban Ard
      - I'm reading the story at the front of the book. Who wrote that chronicle, Benno Kobart?
      - how many elements do sorcerers draw their power from
      - why would a wizard go hunting monsters
      - is the academy near Gors Velen for girls or for boys
      - "flavour text: are mages more respected than witchers"
    ru:
      - где учатся чародеи в Северных королевствах
      - сколько существует магических академий
      - Аретуза и Бан Ард
      - Читаю историю в начале книжки. Кто автор этой хроники, Бенно Кобарт?
      - из скольких стихий маги черпают силу
      - зачем волшебнику охотиться на чудовищ
      - академия у Горс Велена для девочек или для мальчиков
      - "лор: чародеев уважают больше ведьмаков?"
    pl:
      - gdzie uczą się magowie w Królestwach Północy
      - ile jest akademii magii
      - Aretuza i Ban Ard
      - Czytam opowieść na początku instrukcji. Kto napisał tę kronikę, Benno Kobart?
      - z ilu żywiołów czarodzieje czerpią moc
      - po co czarodziej poluje na bestie
      - uczelnia pod Gors Velen jest dla dziewczyn czy dla chłopaków
      - "fabuła: magów szanuje się bardziej niż wiedźminów?"
  propositions:
    - answer: yes
      en: Is Aretuza for girls only?
      ru: В Аретузе учатся только девочки?
      pl: Czy Aretuza jest tylko dla dziewcząt?
    - answer: yes
      en: Is Ban Ard a school for boys?
      ru: Бан Ард — школа для мальчиков?
      pl: Czy w Ban Ard uczą się chłopcy?
    - answer: yes
      en: Do mages draw their power from four elements?
      ru: Чародеи черпают силу из четырёх стихий?
      pl: Czy magowie biorą moc z czterech żywiołów?
    - answer: yes
      en: Are some mages said to hunt monsters for ingredients?
      ru: Говорят ли, что некоторые чародеи охотятся на монстров ради ингредиентов?
      pl: Czy niektórzy magowie podobno polują na potwory dla składników?
    - answer: no
      en: Can boys study at Aretuza?
      ru: Могут ли мальчики учиться в Аретузе?
      pl: Czy chłopcy mogą uczyć się w Aretuzie?
    - answer: no
      en: Is Aretuza the only academy of magic in the North?
      ru: Аретуза — единственная академия магии на Севере?
      pl: Czy Aretuza to jedyna akademia magii na Północy?
    - answer: no
      en: Is Ban Ard the girls' academy?
      ru: Бан Ард — академия для девочек?
      pl: Czy Ban Ard to akademia dla dziewcząt?

- id: mages.components
  kind: text
  title:
    en: What is in the box
    ru: Что в коробке
    pl: Zawartość pudełka
  statement:
    en: >-
      The box has five player sets. A plastic school token and a reputation token are among the pieces of
      each; the rest of the list is missing from the scanned text.
    ru: >-
      В коробке пять наборов для игроков. В каждом есть, среди прочего, пластиковый жетон школы и жетон
      репутации; остальная часть списка в скане утрачена.
    pl: >-
      Pudełko mieści pięć kompletów dla graczy. Do każdego należą między innymi żeton szkoły z plastiku oraz
      żeton reputacji; reszty listy brakuje w skanie.
  citation:
    edition: mages-rulebook-pl
    section: components
    lines: [46, 50]
  concepts: [components]
  see_also: [mages.characters]
  figures: {player_sets: 5}
  phrasings:
    en:
      - what comes in the Mages box
      - how many player sets are included
      - component list
      - We're unboxing the mage expansion and checking that nothing is missing. What should each player get?
      - is there a reputation token for every mage
      - plastic school marker
      - how many kits of pieces does the add-on contain
      - contents of one player's bag of bits
    ru:
      - что лежит в коробке «Чародеев»
      - сколько наборов для игроков в комплекте
      - список компонентов
      - Распаковываем дополнение с магами и проверяем комплектацию. Что положено каждому?
      - жетон репутации есть у каждого мага?
      - пластиковый маркер школы
      - на сколько человек комплектов деталей в допе
      - состав набора одного игрока
    pl:
      - co jest w pudełku Magów
      - ile zestawów dla graczy jest w komplecie
      - lista elementów
      - Rozpakowujemy dodatek z magami i sprawdzamy, czy nic nie brakuje. Co dostaje każdy?
      - żeton reputacji jest dla każdego maga?
      - plastikowy znacznik szkoły
      - na ile osób są komplety części w dodatku
      - zawartość zestawu jednego gracza
  propositions:
    - answer: yes
      en: Does the Mages box have five player sets?
      ru: В коробке «Чародеев» пять наборов игроков?
      pl: Czy w pudełku Magów jest pięć zestawów graczy?
    - answer: yes
      en: Does each mage's set have a reputation token?
      ru: В наборе каждого чародея есть жетон репутации?
      pl: Czy zestaw każdego maga ma żeton reputacji?
    - answer: yes
      en: Does each mage's set have a school token?
      ru: В наборе каждого чародея есть жетон школы?
      pl: Czy zestaw każdego maga ma żeton szkoły?
    - answer: no
      en: Does the Mages box have pieces for six players?
      ru: В коробке «Чародеев» есть наборы на шестерых?
      pl: Czy w pudełku Magów są zestawy dla sześciu osób?
    - answer: no
      en: Is a mage's school token made of cardboard?
      ru: Жетон школы у чародея картонный?
      pl: Czy żeton szkoły maga jest z tektury?
    - answer: no
      en: Do the mages share a single school token?
      ru: Жетон школы у чародеев один на всех?
      pl: Czy magowie mają jeden wspólny żeton szkoły?

- id: mages.characters
  kind: setup
  title:
    en: Five mages, for any number of players
    ru: Пять чародеев для любого числа игроков
    pl: Pięciu magów dla dowolnej liczby graczy
  statement:
    en: >-
      There are 5 mages to choose from, and one player, several or the whole table may take one. The box has
      what is needed to bring them into other expansions and game variants.
    ru: >-
      На выбор есть 5 чародеев, и взять чародея может один игрок, несколько или все сразу. В коробке есть всё,
      чтобы играть ими с другими дополнениями и в других вариантах игры.
    pl: >-
      Do wyboru jest 5 magów, a grać nimi może jedna osoba, kilka albo cały stół. W pudełku jest to, czego
      trzeba, by używać ich też z innymi dodatkami i w innych wariantach.
  citation:
    edition: mages-rulebook-pl
    section: introduction
    lines: [51, 56]
  concepts: [setup, expansion, mixed-game]
  see_also: [mages.setup.decide, mages.expansions]
  phrasings:
    en:
      - how many mages can play in one game
      - Three of us want to be sorcerers and one a witcher. Is there a limit?
      - how many new characters does the expansion add
      - can everybody be a wizard
      - playable mages
      - only one mage per table?
      - 4 players, how many of us may pick a mage
      - I'm the only one who wants a caster, is a lone mage fine
    ru:
      - сколько магов может быть в одной партии
      - Трое хотят за чародеев, один за ведьмака. Есть ограничение?
      - сколько новых персонажей добавляет дополнение
      - можно всем играть волшебниками
      - играбельные чародеи
      - только один маг за столом?
      - нас 4, скольким можно взять мага
      - чародея хочу только я, одному можно?
    pl:
      - ilu magów może być w jednej partii
      - Troje z nas chce czarodziejów, a jeden wiedźmina. Jest jakiś limit?
      - ile nowych postaci daje dodatek
      - czy każdy może być czarodziejem
      - grywalni magowie
      - tylko jeden mag przy stole?
      - gramy w 4, ilu z nas może wziąć maga
      - tylko ja chcę czarodzieja, samotny mag jest ok?
  propositions:
    - answer: yes
      en: Can every player be a mage?
      ru: Могут ли все игроки быть чародеями?
      pl: Czy wszyscy gracze mogą być magami?
    - answer: yes
      en: Can just one player be a mage while the others are witchers?
      ru: Может ли один игрок быть чародеем, а остальные ведьмаками?
      pl: Czy jeden gracz może być magiem, a reszta wiedźminami?
    - answer: yes
      en: Can several players be mages in one game?
      ru: Могут ли несколько игроков быть чародеями в одной партии?
      pl: Czy kilku graczy może być magami w jednej partii?
    - answer: yes
      en: Are there five mages to choose from?
      ru: На выбор есть пять чародеев?
      pl: Czy do wyboru jest pięciu magów?
    - answer: no
      en: Is a game limited to one mage?
      ru: В партии разрешён только один чародей?
      pl: Czy w partii może być tylko jeden mag?
    - answer: no
      en: Does somebody have to play a witcher?
      ru: Кто-то обязан играть за ведьмака?
      pl: Czy ktoś musi grać wiedźminem?
    - answer: no
      en: Must there be as many mages as witchers?
      ru: Чародеев и ведьмаков должно быть поровну?
      pl: Czy magów i wiedźminów musi być po równo?

- id: mages.expansions
  kind: setup
  title:
    en: Combining with other expansions
    ru: Сочетание с другими дополнениями
    pl: Łączenie z innymi dodatkami
  statement:
    en: >-
      Five expansions are listed as compatible: Skellige, Wild Hunt, Legendary Hunt, Monster Trail and the
      Adventure Pack. The advice is to play your first game of Mages without any of them, and add them once
      you know its rules well.
    ru: >-
      Совместимыми названы пять дополнений: «Скеллиге», «Дикая Охота», «Легендарная охота», «По следу
      монстров» и «Набор приключений». Первую партию с «Чародеями» советуют сыграть без них и добавлять их,
      когда освоите правила.
    pl: >-
      Jako zgodne wymieniono pięć dodatków: Skellige, Dziki Gon, Legendarne łowy, Zestaw przygód oraz Na
      tropie potworów. Pierwszą partię z Magami zaleca się rozegrać bez nich i sięgnąć po nie dopiero po
      opanowaniu zasad.
  citation:
    edition: mages-rulebook-pl
    section: expansions
    lines: [438, 461]
  concepts: [expansion, setup]
  see_also: [mages.setup.decide]
  phrasings:
    en:
      - which expansions work with Mages
      - We own Skellige and Wild Hunt. Can we throw them in with the sorcerers?
      - add-on compatibility
      - should our first mage game include other boxes
      - Legendary Hunt plus mages
      - mix Monster Trail or the Adventure Pack with wizards
      - how many expansions are listed as combining with this one
      - does the mage box have to be played on its own
    ru:
      - с какими дополнениями сочетаются «Чародеи»
      - У нас есть Скеллиге и Дикая Охота. Можно замешать их с магами?
      - совместимость допов
      - стоит ли в первую партию с магами добавлять другие коробки
      - Легендарная охота плюс чародеи
      - объединить По следу монстров или Набор приключений с магами
      - сколько дополнений названо совместимыми
      - аддон с магами играется только отдельно?
    pl:
      - z jakimi dodatkami działają Magowie
      - Mamy Skellige i Dziki Gon. Można je dorzucić do czarodziejów?
      - kompatybilność rozszerzeń
      - czy do pierwszej gry magami brać inne pudełka
      - Legendarne łowy plus magowie
      - połączyć Na tropie potworów albo Zestaw przygód z magami
      - ile dodatków wymieniono jako zgodne
      - w magów gra się tylko osobno?
  propositions:
    - answer: yes
      en: Can Mages be combined with other expansions?
      ru: Можно ли сочетать «Чародеев» с другими дополнениями?
      pl: Czy Magów można łączyć z innymi dodatkami?
    - answer: yes
      en: Can Mages be played with Skellige?
      ru: Можно ли играть в «Чародеев» со «Скеллиге»?
      pl: Czy w Magów można grać ze Skellige?
    - answer: yes
      en: Can Mages be played with Wild Hunt?
      ru: Можно ли играть в «Чародеев» с «Дикой Охотой»?
      pl: Czy w Magów można grać z Dzikim Gonem?
    - answer: yes
      en: Can Mages be played with Legendary Hunt?
      ru: Можно ли играть в «Чародеев» с «Легендарной охотой»?
      pl: Czy w Magów można grać z Legendarnymi łowami?
    - answer: yes
      en: Can Mages be played with Monster Trail?
      ru: Можно ли играть в «Чародеев» с «По следу монстров»?
      pl: Czy w Magów można grać z Na tropie potworów?
    - answer: yes
      en: Can Mages be played with the Adventure Pack?
      ru: Можно ли играть в «Чародеев» с «Набором приключений»?
      pl: Czy w Magów można grać z Zestawem przygód?
    - answer: no
      en: Are other expansions recommended for a first game of Mages?
      ru: Для первой партии с «Чародеями» советуют другие дополнения?
      pl: Czy do pierwszej partii Magów zaleca się inne dodatki?
    - answer: no
      en: Are other expansions forbidden in a first game of Mages?
      ru: В первой партии с «Чародеями» другие дополнения запрещены?
      pl: Czy w pierwszej partii Magów inne dodatki są zakazane?
    - answer: no
      en: Does Mages need another expansion to be played?
      ru: Для игры в «Чародеев» нужно ещё одно дополнение?
      pl: Czy do gry w Magów potrzebny jest inny dodatek?
