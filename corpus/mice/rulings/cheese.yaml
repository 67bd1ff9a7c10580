- id: mice.surge.repeat
  kind: play
  title:
    en: "A second surge on one tile"
    ru: "Повторное испытание на фрагменте"
    pl: "Kolejna fala na tym samym kaflu"
  statement:
    en: "Normally only the first surge on a tile brings minions. Each later one there, regular or special, brings none but still advances the hourglass."
    ru: "Как правило, прихвостней приводит только первое испытание на фрагменте. Каждое следующее там же, будь оно обычным или особым, обходится без них, однако песочные часы продвигает."
    pl: "Zwykle tylko pierwsza fala na kaflu sprowadza sługusów. Każda następna, zwykła czy specjalna, nie sprowadza nikogo, ale i tak przesuwa klepsydrę."
  citation:
    edition: mice-faq-ru
    section: encounters
    lines: [43, 44]
  concepts: [surge, hourglass, encounter, tile]

- id: mice.surge.clears-wheel
  kind: play
  title:
    en: "A surge empties the wheel"
    ru: "Испытание опустошает круг сыра"
    pl: "Fala opróżnia koło sera"
  statement:
    en: "The wheel goes back to 0 once a surge has been resolved. Cheese beyond the sixth piece is discarded with the rest, so nothing carries over."
    ru: "Когда испытание разыграно, круг сыра обнуляется. Жетоны сверх шести уходят вместе с остальными и никуда не переносятся."
    pl: "Po rozpatrzeniu fali koło sera się zeruje. Żetony ponad sześć odrzuca się razem z resztą, więc nic nie przechodzi dalej."
  citation:
    edition: mice-faq-ru
    section: encounters
    lines: [44, 45]
  concepts: [surge, wheel, cheese]

- id: mice.cheese.mouse-roll
  kind: play
  title:
    en: "Cheese from a mouse's dice"
    ru: "Сыр с кубиков мыши"
    pl: "Ser z kości myszy"
  statement:
    en: "Attacking and defending both earn a mouse cheese: normally one piece per die that shows cheese, taken immediately."
    ru: "И атака, и защита приносят мыши сыр: как правило, сколько сыров на её кубиках, столько жетонов она тут же и берёт."
    pl: "I atak, i obrona przynoszą myszy ser: zwykle od razu bierze tyle żetonów, ile serów widać na jej kościach."
  citation:
    edition: mice-faq-ru
    section: cheese
    lines: [50, 51]
  concepts: [cheese, dice, battle, defense]

- id: mice.cheese.search-discard
  kind: play
  title:
    en: "Cheese for a card just found"
    ru: "Сыр за найденную карту"
    pl: "Ser za znalezioną kartę"
  statement:
    en: "A card that a search has just turned up can be traded in: discard it, and the mouse normally takes 1 cheese immediately."
    ru: "Свежую находку с обыска можно обменять: карта уходит в сброс, а мышь, как правило, тут же берёт 1 сыр."
    pl: "Świeże znalezisko z przeszukania można wymienić: kartę się odrzuca, a mysz zwykle od razu bierze 1 ser."
  citation:
    edition: mice-faq-ru
    section: cheese
    lines: [52, 52]
    spans: [{role: lead-in, lines: [50, 50]}]
  concepts: [cheese, search]

- id: mice.cheese.mousetrap
  kind: play
  title:
    en: "Cheese from a mousetrap"
    ru: "Сыр из мышеловки"
    pl: "Ser z pułapki"
  statement:
    en: "Getting caught in a mousetrap normally earns the mouse 1 cheese on the spot."
    ru: "Сработавшая мышеловка, как правило, тут же приносит угодившей в неё мыши 1 сыр."
    pl: "Pułapka, która się zatrzaśnie, zwykle od razu daje złapanej myszy 1 ser."
  citation:
    edition: mice-faq-ru
    section: cheese
    lines: [53, 53]
    spans: [{role: lead-in, lines: [50, 50]}]
  concepts: [cheese, mousetrap]

- id: mice.cheese.minion-roll
  kind: play
  title:
    en: "Cheese from a minion's dice"
    ru: "Сыр с кубиков прихвостня"
    pl: "Ser z kości sługusa"
  statement:
    en: "Cheese on a minion's attack or defense dice normally goes straight onto the minion wheel, one piece per symbol. Brodie's dice are the exception."
    ru: "Сыр с кубиков атакующего или защищающегося прихвостня, как правило, тут же идёт на круг: сколько символов, столько жетонов. Кубиков Мышегуба это не касается."
    pl: "Ser z kości atakującego lub broniącego się sługusa zwykle od razu trafia na koło: ile symboli, tyle żetonów. Nie dotyczy to kości Puszka."
  citation:
    edition: mice-faq-ru
    section: cheese
    lines: [54, 55]
  concepts: [wheel, cheese, minion, dice]

- id: mice.cheese.no-minions
  kind: play
  title:
    en: "Cheese for a round with no minions"
    ru: "Сыр за раунд без прихвостней"
    pl: "Ser za rundę bez sługusów"
  statement:
    en: "A board with no minions normally costs you 1 cheese on the wheel each round. Add it as soon as the last mouse on the initiative track finishes its turn."
    ru: "Поле без прихвостней, как правило, обходится в 1 сыр на круг за раунд. Жетон кладут, как только отходит последняя мышь на индикаторе инициативы."
    pl: "Plansza bez sługusów zwykle kosztuje 1 ser na kole co rundę. Żeton dokłada się, gdy tylko ostatnia mysz na torze inicjatywy skończy turę."
  citation:
    edition: mice-faq-ru
    section: cheese
    lines: [56, 56]
    spans: [{role: lead-in, lines: [54, 54]}]
  concepts: [wheel, cheese, initiative, turn]

- id: mice.hourglass.surge
  kind: play
  title:
    en: "A surge moves the hourglass"
    ru: "Испытание двигает песочные часы"
    pl: "Fala przesuwa klepsydrę"
  statement:
    en: "Each surge normally costs one page: advance the hourglass as the surge begins."
    ru: "Каждое испытание, как правило, стоит одной страницы: песочные часы продвигают в самом его начале."
    pl: "Każda fala zwykle kosztuje jedną stronę: klepsydrę przesuwa się na samym jej początku."
  citation:
    edition: mice-faq-ru
    section: hourglass
    lines: [58, 60]
  concepts: [hourglass, surge]

- id: mice.hourglass.capture
  kind: play
  title:
    en: "A capture moves the hourglass"
    ru: "Поимка двигает песочные часы"
    pl: "Pojmanie przesuwa klepsydrę"
  statement:
    en: "Each capture of a mouse normally costs one page: the hourglass advances by one."
    ru: "Каждая поимка мыши, как правило, стоит одной страницы: песочные часы уходят на шаг вперёд."
    pl: "Każde pojmanie myszy zwykle kosztuje jedną stronę: klepsydra idzie o krok do przodu."
  citation:
    edition: mice-faq-ru
    section: hourglass
    lines: [61, 61]
    spans: [{role: lead-in, lines: [59, 59]}]
  concepts: [hourglass, capture]
