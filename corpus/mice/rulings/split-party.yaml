- id: mice.split.independent
  kind: play
  title:
    en: "Split party: separate encounters, one track"
    ru: "Две команды: встречи свои, индикатор общий"
    pl: "Podział drużyny: osobne spotkania, jeden tor"
  statement:
    en: Each team of a split party has its own encounters and its own surges, unaffected by the other's. Both teams still take their turns from a single initiative track.
    ru: У каждой команды разделившейся группы свои встречи и свои испытания, не связанные с чужими. Индикатор инициативы при этом остаётся один на всех.
    pl: Po podziale drużyny każdy zespół ma własne spotkania i własne fale, niezwiązane z drugim. Tor inicjatywy pozostaje jednak jeden dla wszystkich.
  citation:
    edition: mice-faq-ru
    section: split-party
    lines: [84, 85]
  concepts: [split-party, encounter, surge, initiative]

- id: mice.split.initiative-append
  kind: play
  title:
    en: "Split party: more minions join the track"
    ru: "Две команды: новые прихвостни встают в конец"
    pl: "Podział drużyny: kolejne sługusy na koniec toru"
  statement:
    en: With the party split, newly arrived minions take the last places on the shared initiative track whenever some minion card is on it already.
    ru: При разделении группы вновь прибывшие прихвостни занимают последние места в общей очереди инициативы, когда в ней уже стоит хоть один прихвостень.
    pl: Przy podzielonej drużynie nowo przybyłe sługusy zajmują ostatnie miejsca na wspólnym torze inicjatywy, o ile leży już na nim karta jakiegoś sługusa.
  citation:
    edition: mice-faq-ru
    section: split-party
    lines: [86, 87]
    spans: [{role: lead-in, lines: [84, 85]}]
  concepts: [split-party, initiative, minion]

- id: mice.split.idle-cheese
  kind: play
  title:
    en: "Split party: end-of-round cheese"
    ru: "Две команды: сыр в конце раунда"
    pl: "Podział drużyny: ser na koniec rundy"
  statement:
    en: With the party split, one minion anywhere on the board is enough to stop the end-of-round cheese. The wheel gains that 1 cheese for idling only when the whole board is clear, both teams' tiles included.
    ru: При разделении группы даже один прихвостень в любой части поля отменяет сыр за простой («Время не ждёт!»). Круг получает этот 1 жетон по итогам раунда, лишь когда чисто везде, у обеих команд.
    pl: Przy podzielonej drużynie wystarczy jeden sługus gdziekolwiek na planszy, by ser za zwłokę nie przybył. Koło dostaje ten 1 ser na koniec rundy tylko wtedy, gdy czysto jest wszędzie, u obu zespołów.
  citation:
    edition: mice-faq-ru
    section: split-party
    lines: [88, 89]
    spans: [{role: lead-in, lines: [84, 85]}]
  concepts: [split-party, wheel, cheese]

- id: mice.split.surge-tile
  kind: play
  title:
    en: "Split party: where an idle surge strikes"
    ru: "Две команды: где начнётся испытание за простой"
    pl: "Podział drużyny: gdzie uderza fala za zwłokę"
  statement:
    en: "Find the mouse that is last on the initiative track: the surge strikes its tile. This holds for a split party whose wheel was filled by the end-of-round cheese for having no minions."
    ru: "Найдите мышь, которая ходит последней: испытание достанется её фрагменту поля. Так бывает, когда группа разделена, а круг заполнил сыр за раунд без прихвостней («Время не ждёт!»)."
    pl: "Znajdź mysz ostatnią na torze inicjatywy: fala uderza w jej kafel. Tak jest, gdy drużyna się rozdzieliła, a koło zapełnił ser za rundę bez sługusów."
  citation:
    edition: mice-faq-ru
    section: split-party
    lines: [90, 91]
    spans: [{role: lead-in, lines: [84, 85]}]
  concepts: [split-party, surge, wheel, initiative]

- id: mice.split.initiative-reset
  kind: play
  title:
    en: "Split party: first minions renew the track"
    ru: "Две команды: первые прихвостни обновляют очередь"
    pl: "Podział drużyny: pierwsze sługusy odnawiają tor"
  statement:
    en: Splitting the party does not change what happens to a mice-only initiative track. As soon as any minion card has to join it, the whole order is set afresh (reshuffled, by the base rules).
    ru: Очередь инициативы, где стоят только мыши, составляется заново, как только в неё вступает любой прихвостень (по базовым правилам карты перемешивают). Разделение группы этого не меняет.
    pl: Tor inicjatywy z samymi myszami układa się od nowa, gdy tylko ma do niego dołączyć jakikolwiek sługus (według zasad podstawowych karty się tasuje). Podział drużyny tego nie zmienia.
  citation:
    edition: mice-faq-ru
    section: split-party
    lines: [119, 120]
    spans: [{role: lead-in, lines: [84, 85]}]
  concepts: [split-party, initiative]

- id: mice.split.rescue
  kind: play
  title:
    en: "Split party: rescuing a mouse"
    ru: "Две команды: спасение мыши"
    pl: "Podział drużyny: ratowanie myszy"
  statement:
    en: With the party split, a rescue depends only on the captured mouse's own team. Once no minion is left on the tile where that team now is, the mouse can be rescued.
    ru: При разделении группы спасение зависит только от команды самой пойманной мыши. Вернуть её можно, когда на фрагменте, где эта команда сейчас стоит, не останется прихвостней.
    pl: Przy podzielonej drużynie ratunek zależy tylko od zespołu pojmanej myszy. Można ją uratować, gdy na kaflu, na którym ten zespół teraz stoi, nie zostanie żaden sługus.
  citation:
    edition: mice-faq-ru
    section: split-party
    lines: [121, 122]
  concepts: [split-party, capture]
