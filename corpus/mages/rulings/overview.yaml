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
