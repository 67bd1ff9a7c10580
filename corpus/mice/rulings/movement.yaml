- id: mice.move.diagonal
  kind: play
  title:
    en: "Mice move diagonally"
    ru: "Мыши ходят по диагонали"
    pl: "Myszy chodzą po skosie"
  statement:
    en: "Diagonal steps are allowed for a mouse."
    ru: "Шаги по диагонали мышам разрешены."
    pl: "Kroki po skosie są dla myszy dozwolone."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [2, 2]
  concepts: [movement, space]

- id: mice.move.roll-always
  kind: play
  title:
    en: "A mouse always rolls to move"
    ru: "Мышь всегда бросает на передвижение"
    pl: "Mysz zawsze rzuca na ruch"
  statement:
    en: "Every mouse turn opens with the movement die. Staying put, acting first and moving later, or being stunned, webbed, charmed or knocked down is no excuse. You may skip the roll when nothing depends on it, but never on a tile where the result triggers something, such as the crow's attack."
    ru: "Любой ход мыши открывается кубиком передвижения. Желание остаться на месте или пойти после действия, оглушение, паутина, чары и падение от броска не освобождают. Пропустить его можно, когда от него ничего не зависит, но только не там, где выпавшее число что-то запускает (скажем, нападение вороны)."
    pl: "Każdą turę myszy otwiera kość ruchu. Nie zwalnia z tego stanie w miejscu, ruch dopiero po akcji, ogłuszenie, oplątanie, opętanie ani przewrócenie. Rzut wolno pominąć, gdy nic od niego nie zależy, ale nigdy na kaflu, na którym wynik coś wywołuje, np. atak wrony."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [2, 6]
  concepts: [movement, turn, dice, status]

- id: mice.trap.start-on-trap
  kind: play
  title:
    en: "Starting a turn on a mousetrap"
    ru: "Начало хода на мышеловке"
    pl: "Początek tury na pułapce"
  statement:
    en: "No trap test is needed to move off a mousetrap that the mouse was already standing on when its turn began."
    ru: "Сойти с мышеловки, на которой мышь стояла ещё к началу своего хода, можно без проверки."
    pl: "Z pułapki, na której mysz stała już na początku swojej tury, schodzi się bez testu."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [7, 8]
  concepts: [mousetrap, movement]

- id: mice.trap.tinkerer
  kind: play
  title:
    en: "A tinkerer crosses traps with lore"
    ru: "Изобретатель и мышеловка: познание"
    pl: "Majsterkowicz i pułapka: wiedza"
  statement:
    en: "A tinkerer has the option of using lore for the test to cross a mousetrap: one die per point of lore."
    ru: "Изобретатель вправе проходить проверку мышеловки по познанию: один кубик за каждое его очко."
    pl: "Majsterkowicz może oprzeć test przejścia przez pułapkę na wiedzy: jedna kość za każdy jej punkt."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [8, 9]
  concepts: [mousetrap, dice, movement]

- id: mice.current.full-space
  kind: play
  title:
    en: "The current and a full space"
    ru: "Течение и заполненная клетка"
    pl: "Nurt a pełne pole"
  statement:
    en: "When the space downstream has no room left, the current does not carry a mouse into it."
    ru: "Если ниже по течению на клетке не осталось места, мышь туда не сносит."
    pl: "Gdy na następnym polu z nurtem nie ma już miejsca, woda nie znosi tam myszy."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [10, 10]
  concepts: [water, space, movement]

- id: mice.current.outnumbered
  kind: play
  title:
    en: "Minions hold a mouse against the current"
    ru: "Прихвостни удерживают мышь на течении"
    pl: "Sługusy zatrzymują mysz w nurcie"
  statement:
    en: "A mouse stays where it is despite the current while minions outnumber the mice on its space."
    ru: "Пока у прихвостней численный перевес над мышами на клетке, мышь остаётся на ней, несмотря на течение."
    pl: "Dopóki sługusy mają na polu przewagę liczebną nad myszami, mysz zostaje na nim mimo nurtu."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [10, 11]
  concepts: [water, minion, movement]

- id: mice.current.fork
  kind: play
  title:
    en: "A fork in the current"
    ru: "Развилка течения"
    pl: "Rozwidlenie nurtu"
  statement:
    en: "The mouse's player picks the branch at a fork in the current."
    ru: "На развилке течения направление выбирает игрок, управляющий этой мышью."
    pl: "Na rozwidleniu nurtu odnogę wybiera gracz kierujący tą myszą."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [11, 11]
  concepts: [water, movement]

- id: mice.scurry.leave-water
  kind: play
  title:
    en: "A second try at leaving water"
    ru: "Вторая попытка вылезти из воды"
    pl: "Druga próba wyjścia z wody"
  statement:
    en: "Scurrying gives a mouse another try after a failed climb out of the water. Its main action must still be unspent."
    ru: "Бег даёт ещё один шанс вылезти на сушу после проваленной попытки. Для этого основное действие мыши должно быть не потрачено."
    pl: "Bieg daje myszy kolejną szansę po nieudanym wyjściu z wody. Jej akcja główna musi być jeszcze niewykorzystana."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [12, 13]
  concepts: [water, movement, turn]

- id: mice.fall.stand-up
  kind: play
  title:
    en: "Standing up on the turn of the fall"
    ru: "Подъём в ход падения"
    pl: "Wstawanie w turze upadku"
  statement:
    en: "A knocked-down mouse need not wait for its next turn: with its move still unused, it may get up straight away."
    ru: "Ждать следующего хода после падения не обязательно: пока передвижение не потрачено, мышь вправе встать сразу."
    pl: "Przewrócona mysz nie musi czekać do następnej tury: jeśli jej ruch jest niewykorzystany, może wstać od razu."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [21, 21]
  concepts: [status, movement, turn]
