- id: mages.wording.witcher
  kind: play
  title:
    en: “Witcher” in a text covers mages
    ru: Слово «ведьмак» относится и к чародеям
    pl: Słowo „wiedźmin” obejmuje magów
  statement:
    en: >-
      Rules, cards and other pieces that say “witcher” work for mages too. In an all-mage game just read
      “mage”. In a mixed game the singular means whichever of the two fits the situation, and “witchers” takes
      in both sides.
    ru: >-
      Правила, карты и другие компоненты со словом «ведьмак» действуют и на чародеев. Если играют одни
      чародеи, просто читайте «чародей». В смешанной партии единственное число означает того из двух, кто
      подходит по ситуации, а «ведьмаки» — и тех и других.
    pl: >-
      Zasady, karty i inne elementy ze słowem „wiedźmin” działają też na magów. W partii samych magów czytaj
      po prostu „mag”. W grze mieszanej liczba pojedyncza oznacza tego z dwóch, o którego akurat chodzi, a
      „wiedźmini” to obie strony.
  citation:
    edition: mages-rulebook-pl
    section: play-all
    lines: [144, 147]
    spans: [{role: also, lines: [162, 167]}]
  concepts: [mixed-game, components]
  see_also: [mages.wisdom.for-defense, mages.energy.for-shield, mages.fight.mage-vs-mage]
  phrasings:
    en:
      - The event card says "the witcher" but I'm playing Philippa. Does it apply to me?
      - card says witcher I'm a mage
      - does "all witchers" include sorcerers
      - how do we read base game text that only mentions witchers
      - mages count as witchers
      - can my wizard dodge a nasty effect because it names a witcher
      - 2 mages and 2 witchers, "each witcher" gains gold, how many players get it?
      - who is meant by witcher on quests and exploration cards
    ru:
      - На карте события написано «ведьмак», а я Филиппа. Меня это касается?
      - на карте ведьмак а я маг
      - «все ведьмаки» включает чародеев?
      - как читать базовые тексты, где упомянуты только ведьмаки
      - маги считаются ведьмаками
      - может волшебник избежать плохого эффекта, раз там назван ведьмак
      - 2 мага и 2 ведьмака, «каждый ведьмак» берёт золото, сколько игроков получат?
      - кто имеется в виду под ведьмаком в заданиях и исследованиях
    pl:
      - Na karcie wydarzenia jest „wiedźmin”, a gram Filippą. Dotyczy mnie to?
      - karta mówi wiedźmin a jestem magiem
      - „wszyscy wiedźmini” obejmuje czarodziejów?
      - jak czytać teksty z podstawki, które wspominają tylko wiedźminów
      - magowie liczą się jako wiedźmini
      - czarodziej uniknie złego efektu, bo napisano wiedźmin?
      - 2 magów i 2 wiedźminów, „każdy wiedźmin” bierze złoto, ilu graczy dostaje?
      - o kogo chodzi pod słowem wiedźmin w zadaniach i eksploracji
  propositions:
    - answer: yes
      en: Does a card that says “witcher” apply to a mage?
      ru: Карта со словом «ведьмак» действует на чародея?
      pl: Czy karta ze słowem „wiedźmin” dotyczy maga?
    - answer: yes
      en: Does “all witchers” include mages in a mixed game?
      ru: В смешанной партии «все ведьмаки» включает чародеев?
      pl: Czy w grze mieszanej „wszyscy wiedźmini” obejmuje magów?
    - answer: yes
      en: Does a mage count as a witcher for the base rules?
      ru: Чародей считается ведьмаком для базовых правил?
      pl: Czy w zasadach podstawki mag liczy się jako wiedźmin?
    - answer: no
      en: Can a mage ignore an effect because it says “witcher”?
      ru: Может ли чародей игнорировать эффект, раз в нём сказано «ведьмак»?
      pl: Czy mag może zignorować efekt, bo mowa w nim o wiedźminie?
    - answer: no
      en: Does “witchers” mean only the witchers in a mixed game?
      ru: В смешанной партии слово «ведьмаки» означает только ведьмаков?
      pl: Czy w grze mieszanej „wiedźmini” oznacza tylko wiedźminów?
    - answer: no
      en: Are mages shut out of rewards that name a witcher?
      ru: Чародеи лишаются наград, в которых назван ведьмак?
      pl: Czy magów omijają nagrody, w których mowa o wiedźminie?

- id: mages.fight.mage-vs-mage
  kind: play
  title:
    en: Mage against mage
    ru: Чародей против чародея
    pl: Mag przeciwko magowi
  statement:
    en: >-
      One mage may fight another. Use the ordinary rules for a fight between two witchers.
    ru: >-
      Чародей может вступить в битву с другим чародеем. Действуют обычные правила битвы двух ведьмаков.
    pl: >-
      Mag może stoczyć walkę z innym magiem. Obowiązują zwykłe reguły pojedynku dwóch wiedźminów.
  citation:
    edition: mages-rulebook-pl
    section: play-all
    lines: [149, 150]
  concepts: [fight]
  requires: [mages.base.fight-places, mages.base.fight-opener, mages.base.duel-rewards]
  see_also: [mages.fight.mage-vs-witcher]
  phrasings:
    en:
      - I'm Alzur and Ardea is in my town. Can I attack her?
      - mage duel
      - wizard vs wizard pvp
      - are there special rules when two sorcerers fight each other
      - is player combat off in an all-mage game
      - how does a battle between two mages go
      - challenge another caster
      - can one mage beat up another for a trophy
    ru:
      - Я Альзур, Ардея стоит в моём городе. Могу на неё напасть?
      - дуэль магов
      - маг против мага пвп
      - есть особые правила, когда дерутся два чародея
      - в партии одних магов бои между игроками отключены?
      - как проходит битва двух волшебников
      - вызвать другого чародея на поединок
      - может один маг побить другого ради трофея
    pl:
      - Gram Alzurem, a Ardea stoi w moim mieście. Mogę ją zaatakować?
      - pojedynek magów
      - mag kontra mag pvp
      - są specjalne zasady, gdy bije się dwóch czarodziejów
      - w partii samych magów nie ma walk między graczami?
      - jak przebiega starcie dwóch magów
      - wyzwać innego czarodzieja
      - jeden mag może pobić drugiego dla trofeum?
  propositions:
    - answer: yes
      en: Can a mage fight another mage?
      ru: Может ли чародей сражаться с другим чародеем?
      pl: Czy mag może walczyć z innym magiem?
    - answer: yes
      en: Do two mages fight by the same rules as two witchers?
      ru: Два чародея сражаются по тем же правилам, что два ведьмака?
      pl: Czy dwaj magowie walczą tak samo jak dwaj wiedźmini?
    - answer: yes
      en: Are fights between players allowed in an all-mage game?
      ru: В партии одних чародеев разрешены битвы между игроками?
      pl: Czy w partii samych magów wolno walczyć z innymi graczami?
    - answer: no
      en: Are fights between mages forbidden?
      ru: Битвы между чародеями запрещены?
      pl: Czy walki między magami są zabronione?
    - answer: no
      en: Does a duel of mages have special rules of its own?
      ru: У дуэли чародеев свои особые правила?
      pl: Czy pojedynek magów ma własne, osobne zasady?
    - answer: no
      en: Can mages fight only monsters?
      ru: Чародеи могут сражаться только с монстрами?
      pl: Czy magowie mogą walczyć tylko z potworami?

- id: mages.fight.mage-vs-witcher
  kind: play
  title:
    en: Mage against witcher
    ru: Чародей против ведьмака
    pl: Mag przeciwko wiedźminowi
  statement:
    en: >-
      In a mixed game a mage may attack a witcher, and a witcher may attack a mage.
    ru: >-
      В смешанной партии чародей может напасть на ведьмака, а ведьмак — на чародея.
    pl: >-
      W grze mieszanej mag może zaatakować wiedźmina, a wiedźmin maga.
  citation:
    edition: mages-rulebook-pl
    section: play-mixed
    lines: [195, 195]
  concepts: [fight, mixed-game]
  requires: [mages.base.fight-places, mages.base.fight-opener, mages.base.duel-rewards]
  see_also: [mages.ward.whole-turn]
  phrasings:
    en:
      - My Bear school witcher ran into Gekhira. Can I pick a fight with her?
      - mage vs witcher
      - can a sorcerer attack a witcher player
      - cross-class pvp in a mixed game
      - are wizards safe from witchers
      - who can duel whom when both kinds are at the table
      - witcher challenges a caster
      - do we only get to battle our own type
    ru:
      - Мой ведьмак школы Медведя встретил Гехиру. Можно с ней подраться?
      - маг против ведьмака
      - может чародей напасть на игрока-ведьмака
      - пвп между классами в смешанной партии
      - волшебники неприкосновенны для ведьмаков?
      - кто с кем может дуэлиться, когда за столом и те и другие
      - ведьмак вызывает мага на бой
      - биться можно только со своим типом?
    pl:
      - Mój wiedźmin ze szkoły Niedźwiedzia spotkał Gekhirę. Mogę się z nią bić?
      - mag kontra wiedźmin
      - czarodziej może napaść na gracza wiedźmina?
      - pvp między klasami w grze mieszanej
      - czarodzieje są nietykalni dla wiedźminów?
      - kto z kim może się pojedynkować, gdy grają jedni i drudzy
      - wiedźmin wyzywa maga
      - walczy się tylko ze swoim rodzajem?
  propositions:
    - answer: yes
      en: Can a mage attack a witcher?
      ru: Может ли чародей напасть на ведьмака?
      pl: Czy mag może zaatakować wiedźmina?
    - answer: yes
      en: Can a witcher attack a mage?
      ru: Может ли ведьмак напасть на чародея?
      pl: Czy wiedźmin może zaatakować maga?
    - answer: yes
      en: Can mages and witchers fight each other?
      ru: Могут ли чародеи и ведьмаки сражаться друг с другом?
      pl: Czy wolno toczyć walki między magami a wiedźminami?
    - answer: no
      en: Are fights between a mage and a witcher forbidden?
      ru: Битвы между чародеем и ведьмаком запрещены?
      pl: Czy walka maga z wiedźminem jest zabroniona?
    - answer: no
      en: Can a mage duel only other mages?
      ru: Чародей может вызывать на бой только других чародеев?
      pl: Czy mag może pojedynkować się tylko z magami?
    - answer: no
      en: Are mages safe from attacks by witchers?
      ru: Чародеи защищены от нападений ведьмаков?
      pl: Czy magowie są bezpieczni od ataków wiedźminów?

- id: mages.special.training
  kind: play
  title:
    en: Where a mage trains the special ability
    ru: Где чародей развивает специализацию
    pl: Gdzie mag rozwija zdolność specjalną
  statement:
    en: >-
      A mage's special ability is trained at the school picked in set-up, the one marked with that mage's
      ability token. It is the usual school action, in all-mage and mixed games alike.
    ru: >-
      Специализацию чародей повышает в школе, которую занял при подготовке: там лежит его жетон специализации.
      Это обычное действие школы, одинаковое в партии одних чародеев и в смешанной.
    pl: >-
      Zdolność specjalną mag trenuje w szkole zajętej na początku partii, czyli tam, gdzie leży jego żeton
      zdolności. To zwykła akcja szkoły, taka sama w partii samych magów i w mieszanej.
  citation:
    edition: mages-rulebook-pl
    section: play-all
    lines: [152, 156]
    spans: [{role: also, lines: [197, 201]}]
  concepts: [special-ability, school, attribute]
  requires: [mages.base.training]
  see_also: [mages.board.tracks]
  phrasings:
    en:
      - where does a mage level up the special ability
      - I want to upgrade Alzur's lightning. Which location do I go to?
      - train mage specialty
      - can my sorcerer improve the unique skill at any school
      - what is my ability token on the map for
      - how much gold does a mage pay to take the specialty from level 2 to 3?
      - mage ability at level 1 and I have 5 gold, what's left after training at my school
      - wizards have no school of their own, so how do they train their power
    ru:
      - где маг качает специализацию
      - Хочу улучшить Молнии Альзура. В какую локацию идти?
      - прокачка абилки чародея
      - может чародей развивать уникальный навык в любой школе
      - зачем на поле лежит мой жетон специализации
      - сколько золота маг платит за специализацию со 2 уровня на 3?
      - способность мага 1 уровня, у меня 5 золота, что останется после тренировки в своей школе
      - у волшебников нет своей школы, как им учить способность
    pl:
      - gdzie mag rozwija zdolność specjalną
      - Chcę ulepszyć piorun Alzura. Do której lokacji mam iść?
      - trening specjala maga
      - czarodziej może podnosić unikalną umiejętność w każdej szkole?
      - po co na mapie leży mój żeton zdolności
      - ile złota płaci mag za zdolność z poziomu 2 na 3?
      - zdolność maga na 1 poziomie i mam 5 złota, co zostanie po treningu w mojej szkole
      - czarodzieje nie mają własnej szkoły, to jak levelują moc
  propositions:
    - answer: yes
      en: Can a mage train the special ability at the school chosen in set-up?
      ru: Может ли чародей развивать специализацию в школе, выбранной при подготовке?
      pl: Czy mag może trenować zdolność specjalną w szkole wybranej na starcie?
    - answer: yes
      en: Does a mage train the special ability by the usual school rules?
      ru: Чародей развивает специализацию по обычным правилам школы?
      pl: Czy mag trenuje zdolność specjalną na zwykłych zasadach szkoły?
    - answer: yes
      en: Does a mage's ability token mark the school where it is trained?
      ru: Жетон специализации отмечает школу, где чародей её развивает?
      pl: Czy żeton zdolności wskazuje szkołę, w której mag ją rozwija?
    - answer: no
      en: Can a mage train the special ability at any school?
      ru: Может ли чародей развивать специализацию в любой школе?
      pl: Czy mag może trenować zdolność specjalną w dowolnej szkole?
    - answer: no
      en: Can a mage train the special ability at another player's school?
      ru: Может ли чародей развивать специализацию в школе другого игрока?
      pl: Czy mag może trenować zdolność specjalną w szkole innego gracza?
    - answer: no
      en: Is a mage's special ability stuck at its starting level?
      ru: Специализация чародея навсегда остаётся на начальном уровне?
      pl: Czy zdolność specjalna maga zostaje na zawsze na poziomie startowym?

- id: mages.market.own-pool
  kind: play
  title:
    en: Each side gains its own cards
    ru: Каждый берёт карты своего типа
    pl: Każda strona zdobywa własne karty
  statement:
    en: >-
      In a mixed game mages gain only mage action cards, and witchers only witcher ones. That holds however a
      card is gained, from the face-up pool or from the shared deck; otherwise the usual rules apply.
    ru: >-
      В смешанной партии чародеи получают только чародейские карты действий, а ведьмаки — только ведьмачьи.
      Это верно при любом получении карты, из открытого ряда или из общей колоды; в остальном правила обычные.
    pl: >-
      W grze mieszanej magom przysługują wyłącznie karty akcji magów, a wiedźminom wiedźmińskie. Dotyczy to
      każdej zdobywanej karty, z odkrytej puli czy z talii wspólnej; poza tym zasady się nie zmieniają.
  citation:
    edition: mages-rulebook-pl
    section: play-mixed
    lines: [169, 174]
  concepts: [market, mixed-game, deck]
  overrides: [mages.base.phase-three, mages.wording.witcher]
  requires: [mages.setup.mixed.decks]
  see_also: [mages.market.mirror-discard, mages.market.discard-any-pool, mages.base.market-price]
  phrasings:
    en:
      - I'm a witcher and there's a great spell in the mage row. Can I buy it?
      - mage buys witcher card
      - which market do I shop from in a mixed game
      - a reward gives me a free action card, which deck does my sorcerer take it from
      - cross-buying between pools
      - can a wizard put sword attacks in the deck
      - lost a fight and gain a cost 0 card, may I take it from the other side's row
      - are spells restricted to mages
    ru:
      - Я ведьмак, а в ряду магов лежит отличное заклинание. Можно купить?
      - маг покупает карту ведьмака
      - с какого рынка мне брать в смешанной партии
      - в награду дают карту действия, из какой колоды её берёт чародей
      - покупка из чужого ряда
      - может волшебник добавить в колоду удары мечом
      - проиграл бой и получаю карту за 0, можно взять её у другой стороны
      - заклинания доступны только магам?
    pl:
      - Gram wiedźminem, a w rzędzie magów leży świetny czar. Mogę go kupić?
      - mag kupuje kartę wiedźmina
      - z którego rynku biorę w grze mieszanej
      - w nagrodę dostaję kartę akcji, z której talii bierze ją czarodziej
      - zakupy z cudzej puli
      - czarodziej może dodać do decku ciosy mieczem?
      - przegrałem walkę i dostaję kartę za 0, mogę wziąć ją od drugiej strony
      - zaklęcia są zarezerwowane dla magów?
  propositions:
    - answer: no
      en: Can a witcher buy a mage action card?
      ru: Может ли ведьмак купить карту действия чародея?
      pl: Czy wiedźmin może kupić kartę akcji maga?
    - answer: no
      en: Can a mage buy a witcher action card?
      ru: Может ли чародей купить карту действия ведьмака?
      pl: Czy mag może kupić kartę akcji wiedźmina?
    - answer: no
      en: Can I take a free action card from the other side's pool or deck?
      ru: Можно ли взять бесплатную карту действия из ряда или колоды другой стороны?
      pl: Czy darmową kartę akcji mogę wziąć z puli lub talii drugiej strony?
    - answer: no
      en: Can I buy from either pool in a mixed game?
      ru: В смешанной партии можно покупать из любого ряда?
      pl: Czy w grze mieszanej mogę kupować z obu pul?
    - answer: yes
      en: Does a mage have to gain cards from the mage pool or deck?
      ru: Чародей обязан брать карты из ряда или колоды чародеев?
      pl: Czy mag musi brać karty z puli lub talii magów?
    - answer: yes
      en: Is a witcher limited to witcher action cards?
      ru: Ведьмаку доступны только ведьмачьи карты действий?
      pl: Czy wiedźmin jest ograniczony do wiedźmińskich kart akcji?
    - answer: yes
      en: Must an action card gained as a reward be of my own kind?
      ru: Карта действия, полученная в награду, должна быть моего типа?
      pl: Czy karta akcji zdobyta w nagrodę musi być mojego rodzaju?

- id: mages.market.discard-any-pool
  kind: play
  title:
    en: Clearing cards from either pool
    ru: Убрать карты можно из любого ряда
    pl: Odrzucanie kart z dowolnej puli
  statement:
    en: >-
      In a mixed game, an effect that discards face-up action cards, such as Vizima's, reaches both pools.
      Split the cards between the mage pool and the witcher pool as you like, or take them all from one.
    ru: >-
      В смешанной партии эффект, который убирает открытые карты действий (например, в Вызиме),
      распространяется на оба ряда. Делите карты между рядами чародеев и ведьмаков как угодно или уберите все
      из одного.
    pl: >-
      W grze mieszanej efekt, który usuwa odkryte karty akcji, choćby w Wyzimie, sięga obu pul. Podziel
      odrzucane karty między pulę magów i wiedźminów, jak chcesz, albo weź wszystkie z jednej.
  citation:
    edition: mages-rulebook-pl
    section: play-mixed
    lines: [176, 180]
  concepts: [market, mixed-game, discard]
  requires: [mages.setup.mixed.decks]
  see_also: [mages.market.mirror-discard, mages.base.market-refill]
  phrasings:
    en:
      - I'm at Vizima as a witcher. Can I clear cards out of the mage row?
      - Wyzima which market
      - split the discards between both pools
      - when an effect removes cards from the shop, whose row do I pick
      - hate-discard from the opponent's offer
      - told to discard 2 from the market, how many can come from the other side's pool?
      - I remove 1 mage card and 1 witcher card with the location action, how many leave in all
      - refresh the display in a mixed game, own side only?
    ru:
      - Я ведьмаком в Вызиме. Можно убрать карты из ряда магов?
      - Вызима какой рынок
      - поделить сброс между двумя рядами
      - когда эффект убирает карты из магазина, чей ряд выбирать
      - скинуть карту из чужой витрины назло
      - надо сбросить 2 карты с рынка, сколько можно из ряда другой стороны?
      - действием локации убираю 1 карту магов и 1 ведьмаков, сколько всего уйдёт
      - обновить рынок в смешанной партии только свой?
    pl:
      - Stoję wiedźminem w Wyzimie. Mogę wyrzucić karty z rzędu magów?
      - Wyzima który rynek
      - podzielić odrzucanie między obie pule
      - gdy efekt usuwa karty ze sklepu, czyj rząd wybieram
      - złośliwie zrzucić kartę z oferty rywala
      - mam odrzucić 2 karty z rynku, ile może być z puli drugiej strony?
      - akcją obszaru usuwam 1 kartę magów i 1 wiedźminów, ile znika łącznie
      - odświeżanie wystawki w grze mieszanej tylko u siebie?
  propositions:
    - answer: yes
      en: Can I discard cards from the other side's pool at Vizima?
      ru: Можно ли в Вызиме убрать карты из ряда другой стороны?
      pl: Czy w Wyzimie mogę odrzucić karty z puli drugiej strony?
    - answer: yes
      en: Can I split an effect's discards between the two pools?
      ru: Можно ли поделить сбрасываемые эффектом карты между двумя рядами?
      pl: Czy karty odrzucane efektem mogę podzielić między obie pule?
    - answer: yes
      en: Can a witcher discard cards from the mage pool?
      ru: Может ли ведьмак сбросить карты из ряда чародеев?
      pl: Czy wiedźmin może odrzucić karty z puli magów?
    - answer: yes
      en: Can a mage discard cards from the witcher pool?
      ru: Может ли чародей сбросить карты из ряда ведьмаков?
      pl: Czy mag może odrzucić karty z puli wiedźminów?
    - answer: no
      en: Am I limited to my own pool when an effect discards face-up cards?
      ru: Эффект сброса открытых карт действует только на мой ряд?
      pl: Czy efekt odrzucania odkrytych kart ogranicza się do mojej puli?
    - answer: no
      en: Must all the cards that an effect discards come from one pool?
      ru: Все убираемые эффектом карты должны быть из одного ряда?
      pl: Czy wszystkie karty odrzucane efektem muszą być z jednej puli?
    - answer: no
      en: Do I have to discard equally from both pools at Vizima?
      ru: В Вызиме нужно убирать из обоих рядов поровну?
      pl: Czy w Wyzimie muszę odrzucać po równo z obu pul?

- id: mages.market.mirror-discard
  kind: play
  title:
    en: A purchase also clears the other pool's slot
    ru: Покупка убирает карту и из другого ряда
    pl: Zakup usuwa też kartę z drugiej puli
  statement:
    en: >-
      In a mixed game, buying an action card in phase III also costs the other pool a card: the one in the
      matching slot is discarded. Both rows then slide right, and each gets 1 new card on the far left from
      its own deck.
    ru: >-
      В смешанной партии покупка карты действия в фазе III затрагивает и другой ряд: из него уходит карта с
      той же позиции. Затем оба ряда сдвигаются вправо, и каждый получает слева 1 новую карту из своей колоды.
    pl: >-
      W grze mieszanej zakup karty akcji w fazie III uszczupla też drugą pulę: znika z niej karta z tej samej
      pozycji. Potem oba rzędy zjeżdżają w prawo i każdy dostaje z lewej 1 nową kartę ze swojej talii.
  citation:
    edition: mages-rulebook-pl
    section: play-mixed
    lines: [182, 193]
    printed_example: true
  concepts: [market, mixed-game, discard]
  overrides: [mages.base.market-refill, mages.base.phase-three]
  requires: [mages.setup.mixed.decks]
  phrasings:
    en:
      - I just bought a witcher card at the end of my turn. Does anything happen to the mage row?
      - mirror discard
      - same slot other market after buying
      - which card leaves the second pool when I purchase
      - do both rows slide and refill after a buy
      - I buy the 3rd card from the right, which position is discarded in the other pool?
      - how many new cards are revealed in total after 1 purchase in a mixed game
      - can I choose what gets dropped from the opposite shop in phase three
    ru:
      - В конце хода купил карту ведьмака. С рядом магов что-то происходит?
      - зеркальный сброс
      - та же ячейка другого рынка после покупки
      - какая карта уходит из второго ряда, когда я покупаю
      - после покупки сдвигаются и пополняются оба ряда?
      - покупаю 3-ю карту справа, какая позиция сбрасывается в другом ряду?
      - сколько всего новых карт открывают после 1 покупки в смешанной партии
      - можно выбрать, что вылетит из соседнего магазина в третьей фазе
    pl:
      - Na koniec tury kupiłem kartę wiedźmina. Coś się dzieje z rzędem magów?
      - lustrzane odrzucenie
      - to samo miejsce drugiego rynku po zakupie
      - która karta wypada z drugiej puli, kiedy kupuję
      - po zakupie przesuwa się i uzupełnia oba rzędy?
      - kupuję 3. kartę od prawej, która pozycja spada w drugiej puli?
      - ile nowych kart odkrywa się łącznie po 1 zakupie w grze mieszanej
      - mogę wybrać, co wyleci z sąsiedniego sklepu w trzeciej fazie
  propositions:
    - answer: yes
      en: Does a phase III purchase discard a card from the other pool?
      ru: Покупка в фазе III убирает карту из другого ряда?
      pl: Czy zakup w fazie III usuwa kartę z drugiej puli?
    - answer: yes
      en: Is the card discarded from the other pool the one in the same slot?
      ru: Из другого ряда уходит карта с той же позиции?
      pl: Czy z drugiej puli znika karta z tej samej pozycji?
    - answer: yes
      en: Do both pools slide right and refill after a purchase?
      ru: После покупки оба ряда сдвигаются вправо и пополняются?
      pl: Czy po zakupie obie pule przesuwa się w prawo i uzupełnia?
    - answer: yes
      en: Does a mage's purchase discard a card from the witcher pool?
      ru: Покупка чародея убирает карту из ряда ведьмаков?
      pl: Czy zakup maga usuwa kartę z puli wiedźminów?
    - answer: no
      en: Can I choose which card leaves the other pool when I buy?
      ru: Можно ли при покупке выбрать, какая карта уйдёт из другого ряда?
      pl: Czy przy zakupie mogę wybrać, która karta zniknie z drugiej puli?
    - answer: no
      en: Does the other pool stay as it is when I buy a card in phase III?
      ru: Другой ряд остаётся прежним, когда я покупаю карту в фазе III?
      pl: Czy druga pula zostaje bez zmian, gdy kupuję kartę w fazie III?
    - answer: no
      en: Do I also get the matching card of the other pool?
      ru: Парная карта из другого ряда тоже достаётся мне?
      pl: Czy dostaję też odpowiadającą kartę z drugiej puli?
    - answer: no
      en: Is the discard from the other pool optional?
      ru: Сброс из другого ряда делается по желанию?
      pl: Czy odrzucenie z drugiej puli jest dobrowolne?
