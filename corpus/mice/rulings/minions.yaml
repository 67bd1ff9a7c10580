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
