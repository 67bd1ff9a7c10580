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
