- id: mice.base.encounter
  kind: play
  confirmed: rulebook
  title:
    en: Drawing an encounter
    ru: Карта встречи
    pl: Karta spotkania
  statement:
    en: >-
      Draw an encounter card the first time the mice enter a tile. The page that the hourglass is on tells you
      which of its minions to place. Leave the card face up for the next surge.
    ru: >-
      Карту встречи берут, когда мыши впервые входят на фрагмент поля. Каких прихвостней с неё выставить,
      определяет страница, на которой стоят песочные часы. Карта остаётся открытой для ближайшего испытания.
    pl: >-
      Kartę spotkania dobiera się, gdy myszy pierwszy raz wchodzą na kafel. O tym, które sługusy z niej
      wystawić, decyduje strona, na której stoi klepsydra. Karta zostaje odkryta na najbliższą falę.
  citation: {edition: mice-rulebook, section: encounters}
  concepts: [encounter, tile, hourglass]

- id: mice.base.surge
  kind: play
  confirmed: rulebook
  title:
    en: A full wheel starts a surge
    ru: Полный круг — испытание
    pl: Pełne koło wywołuje falę
  statement:
    en: >-
      A surge starts when the wheel holds 6 or more cheese. A tile's first surge is the room's special surge
      if it has one; otherwise use the surge on the face-up encounter card and discard that card. With
      neither, no minions come.
    ru: >-
      Испытание начинается, когда на круге набирается 6 или больше сыра. Первым на фрагменте разыгрывается
      особое испытание комнаты, а если его нет — испытание с открытой карты встречи, после чего она
      сбрасывается. Если нет ни того, ни другого, прихвостни не появляются.
    pl: >-
      Fala rusza, gdy na kole jest co najmniej 6 serów. Pierwszą falą na kaflu jest specjalna fala
      pomieszczenia, a jeśli takiej nie ma, fala z odkrytej karty spotkania, którą potem się odrzuca. Gdy brak
      obu, sługusy się nie pojawiają.
  citation: {edition: mice-rulebook, section: encounters}
  concepts: [surge, wheel, encounter]

- id: mice.base.chapter-end
  kind: play
  confirmed: rulebook
  title:
    en: Losing a chapter
    ru: Поражение в главе
    pl: Przegrana w rozdziale
  statement:
    en: >-
      The mice lose when the hourglass, which starts on page 1, reaches the chapter's end marker. In chapter 1
      that marker is on page 6, and the mice also lose if all of them are captured at the same time.
    ru: >-
      Мыши проигрывают, когда песочные часы, начинающие со страницы 1, доходят до жетона конца главы. В главе
      1 он лежит на странице 6, и она также проиграна, если все мыши пойманы одновременно.
    pl: >-
      Myszy przegrywają, gdy klepsydra, która zaczyna na stronie 1, dotrze do znacznika końca rozdziału. W
      rozdziale 1 leży on na stronie 6, a przegraną oznacza tam również pojmanie wszystkich myszy naraz.
  citation: {edition: mice-rulebook, section: encounters}
  concepts: [hourglass, capture, campaign]

- id: mice.base.search
  kind: play
  confirmed: rulebook
  title:
    en: How to search
    ru: Как проводить обыск
    pl: Jak przeszukiwać
  statement:
    en: >-
      Searching is an action: pass a test on 1 die to draw 1 search card, which you may put in your pack. An
      event card takes effect straight away. Each mouse may search successfully only once per tile.
    ru: >-
      Обыск — основное действие: пройдите проверку на 1 кубике и возьмите 1 карту обыска, которую можно
      положить в сумку. Карта события срабатывает сразу. На одном фрагменте поля каждой мыши доступен только
      один успешный обыск.
    pl: >-
      Przeszukanie to akcja: zdaj test 1 kością, a dobierzesz 1 kartę przeszukania, którą możesz schować do
      plecaka. Karta wydarzenia działa od razu. Każda mysz może udanie przeszukać dany kafel tylko raz.
  citation: {edition: mice-rulebook, section: cards}
  concepts: [search, dice]

- id: mice.base.pack
  kind: play
  confirmed: rulebook
  title:
    en: The pack holds three
    ru: В сумке три карты
    pl: Plecak mieści trzy karty
  statement:
    en: >-
      A mouse's pack has room for 3 cards. Tricks and party items do not count towards that limit.
    ru: >-
      В сумке мыши помещаются 3 карты. Уловки и предметы группы в этот лимит не входят.
    pl: >-
      W plecaku myszy mieszczą się 3 karty. Sztuczki i przedmioty drużyny nie wliczają się do tego limitu.
  citation: {edition: mice-rulebook, section: cards}
  concepts: [pack, equipment]

- id: mice.base.share
  kind: play
  confirmed: rulebook
  title:
    en: Who can share
    ru: С кем можно меняться
    pl: Z kim można się wymieniać
  statement:
    en: >-
      A mouse can share cards and cheese only with a mouse on its own space or an adjacent one.
    ru: >-
      Обмениваться картами и сыром мышь может только с мышью на своей или соседней клетке.
    pl: >-
      Mysz może wymieniać się kartami i serem tylko z myszą na tym samym lub sąsiednim polu.
  citation: {edition: mice-rulebook, section: cards}
  concepts: [share, cheese, space]

- id: mice.base.level-up
  kind: play
  confirmed: rulebook
  title:
    en: Levelling up
    ru: Повышение уровня
    pl: Awans
  statement:
    en: >-
      To level up, a mouse pays 6 cheese and takes one more ability card of its class.
    ru: >-
      Чтобы повысить уровень, мышь платит 6 жетонов сыра и берёт ещё одну карту способности своего класса.
    pl: >-
      Aby awansować, mysz płaci 6 serów i bierze kolejną kartę zdolności swojej klasy.
  citation: {edition: mice-rulebook, section: cards}
  concepts: [ability, cheese]

- id: mice.base.ability-cost
  kind: play
  confirmed: rulebook
  title:
    en: Paying for an ability
    ru: Оплата способности
    pl: Koszt zdolności
  statement:
    en: >-
      Each time a mouse uses an ability, it pays the amount of cheese printed on that card.
    ru: >-
      Каждый раз, применяя способность, мышь платит столько сыра, сколько указано на её карте.
    pl: >-
      Za każde użycie zdolności mysz płaci tyle sera, ile podano na jej karcie.
  citation: {edition: mice-rulebook, section: cards}
  concepts: [ability, cheese]

- id: mice.base.campaign
  kind: play
  confirmed: rulebook
  title:
    en: What carries to the next chapter
    ru: Что переходит в следующую главу
    pl: Co przechodzi do kolejnego rozdziału
  statement:
    en: >-
      In a campaign, each mouse takes its abilities and 1 search card into the next chapter. Cheese does not
      carry over.
    ru: >-
      В кампании каждая мышь берёт в следующую главу свои способности и 1 карту обыска. Сыр не переносится.
    pl: >-
      W kampanii każda mysz zabiera do następnego rozdziału swoje zdolności i 1 kartę przeszukania. Ser nie
      przechodzi dalej.
  citation: {edition: mice-rulebook, section: cards}
  concepts: [campaign, ability, cheese]
