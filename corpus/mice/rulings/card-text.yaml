- id: mice.card-text.your
  kind: play
  title:
    en: “You” and “your” on a card
    ru: «Вы» и «ваш» на карте
    pl: „Ty” i „twój” na karcie
  statement:
    en: “You” on a card is the one mouse that you are playing at that moment. So “your cheese” is that mouse's own supply, and “your space”, “your turn” and the like are also that mouse's alone.
    ru: «Вы» на карте — это та одна мышь, за которую вы сейчас действуете. Значит, «ваш сыр» — только её запас; к ней же относятся «ваша клетка», «ваш ход» и подобные слова.
    pl: „Ty” na karcie to ta jedna mysz, którą właśnie grasz. „Twój ser” to więc tylko jej zapas; do niej odnoszą się też „twoje pole”, „twoja tura” i podobne zwroty.
  citation:
    edition: mice-faq-ru
    section: card-text
    lines: [74, 76]
  concepts: [card-text]

- id: mice.card-text.up-to
  kind: play
  title:
    en: “Up to N” allows zero
    ru: «До N» допускает ноль
    pl: „Do N” dopuszcza zero
  statement:
    en: Zero is a legal choice whenever a card says “up to” some number. With “up to 2”, you pick 0, 1 or 2.
    ru: Ноль — допустимый выбор, если на карте написано «до» какого-то числа. При «до 2» можно выбрать 0, 1 или 2.
    pl: Zero jest dozwolonym wyborem, gdy karta mówi „do” jakiejś liczby. Przy „do 2” wybierasz 0, 1 albo 2.
  citation:
    edition: mice-faq-ru
    section: card-text
    lines: [76, 77]
  concepts: [card-text]

- id: mice.card-text.action
  kind: play
  title:
    en: “Action” on a card
    ru: «Действие» на карте
    pl: „Akcja” na karcie
  statement:
    en: The bare word “action” on a card is the mouse's main action rather than a free one, unless stated otherwise.
    ru: Слово «действие» без уточнений означает на карте основное, а не вспомогательное, пока не сказано иное.
    pl: Samo słowo „akcja” na karcie oznacza główną akcję myszy, a nie darmową, o ile nie napisano inaczej.
  citation:
    edition: mice-faq-ru
    section: card-text
    lines: [77, 78]
  concepts: [card-text, turn]
