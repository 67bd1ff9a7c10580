- id: mice.base.minion-move
  kind: play
  confirmed: rulebook
  title:
    en: How minions move
    ru: Как ходят прихвостни
    pl: Jak poruszają się sługusy
  statement:
    en: >-
      A minion moves up to the number on its die, with nothing added, and then attacks; those closest to the
      mice go first. Melee minions make for the nearest mouse and stay once they share its space, while ranged
      ones stop as soon as they see a mouse. Water, coloured lines and mousetraps do not affect them.
    ru: >-
      Прихвостень проходит не больше клеток, чем выпало на кубике, без прибавок, а затем атакует; первыми
      ходят ближайшие к мышам. Бойцы ближнего боя идут к ближайшей мыши и остаются на её клетке, а стрелки
      останавливаются, как только видят мышь. Вода, цветные линии и мышеловки на них не действуют.
    pl: >-
      Sługus przechodzi najwyżej tyle pól, ile wypadło na kości, bez dodatków, a potem atakuje; zaczynają te
      najbliżej myszy. Walczące wręcz idą do najbliższej myszy i zostają na jej polu, a strzelające stają, gdy
      tylko jakąś zobaczą. Woda, kolorowe linie i pułapki na nie nie działają.
  citation: {edition: mice-rulebook, section: minions}
  concepts: [minion, movement]

- id: mice.base.minion-target
  kind: play
  confirmed: rulebook
  title:
    en: Whom a minion attacks
    ru: Кого атакует прихвостень
    pl: Kogo atakuje sługus
  statement:
    en: >-
      A minion attacks the nearest mouse that has not been attacked yet this turn. If several qualify, it
      picks the one highest on the initiative track.
    ru: >-
      Прихвостень атакует ближайшую мышь из тех, кого в этот ход ещё не атаковали. Если таких несколько, он
      выбирает ту, что выше по инициативе.
    pl: >-
      Sługus atakuje najbliższą mysz, która nie była jeszcze atakowana w tej turze. Jeśli jest ich kilka,
      wybiera tę najwyżej na torze inicjatywy.
  citation: {edition: mice-rulebook, section: minions}
  concepts: [minion, battle, initiative]

- id: mice.base.minion-entry
  kind: play
  confirmed: rulebook
  title:
    en: Where minions appear
    ru: Где появляются прихвостни
    pl: Gdzie pojawiają się sługusy
  statement:
    en: >-
      New minions are placed on the minion entry spaces: ranged ones on the space farthest from the mice,
      large ones on the nearest, and the others spread among them.
    ru: >-
      Новых прихвостней ставят на клетки появления: стрелков — на самую дальнюю от мышей, больших — на
      ближайшую, а остальных распределяют по этим клеткам.
    pl: >-
      Nowe sługusy stawia się na polach wejścia: strzelające najdalej od myszy, duże najbliżej, a pozostałe
      rozdziela się między te pola.
  citation: {edition: mice-rulebook, section: minions}
  concepts: [minion, encounter, space]

- id: mice.base.minion-traits
  kind: play
  confirmed: fan-source
  title:
    en: Minions' special traits
    ru: Особенности прихвостней
    pl: Cechy specjalne sługusów
  statement:
    en: >-
      A roach's wounds take a mouse's cheese first, a spider's are poison, and a centipede's stun. A rat card,
      elite or not, climbs 1 place on the initiative track after its turn. No defense is rolled against
      Skitter-Clak, and each starred shield of his blocks 2 hits.
    ru: >-
      Ранения от таракана сначала отнимают у мыши сыр, от паука — отравляют, от многоножки — оглушают. Карта
      крыс, обычных или элитных, после своего хода поднимается на 1 место по инициативе. От атак Топотуна не
      защищаются, а каждый его щит со звездой отменяет 2 удара.
    pl: >-
      Rany od karalucha najpierw zabierają myszy ser, od pająka zatruwają, a od stonogi ogłuszają. Karta
      szczurów, zwykłych lub elitarnych, po swojej turze przesuwa się o 1 miejsce w górę toru inicjatywy.
      Przed Skitter-Clakiem nie ma rzutu obrony, a każda jego tarcza z gwiazdką blokuje 2 trafienia.
  citation: {edition: mice-rulebook, section: minions}
  concepts: [minion, skitter-clak, status]

- id: mice.base.brodie-attacks
  kind: play
  confirmed: rulebook
  title:
    en: Brodie's pounce and chase
    ru: Прыжок и погоня Мышегуба
    pl: Skok i pościg Puszka
  statement:
    en: >-
      On Pounce, Brodie lands on the tile's most crowded space, counting minions (a tie goes to the highest
      initiative). On Chase, he runs the total of 2 dice towards the nearest mouse off his space, then on to
      the next. One attack roll serves for the landing space, or for the whole path with both its ends, and
      each figure there defends separately.
    ru: >-
      При прыжке Мышегуб приземляется на клетку фрагмента, где больше всего фигурок, считая прихвостней (при
      равенстве решает высшая инициатива). При погоне он бежит на сумму 2 кубиков к ближайшей мыши вне своей
      клетки, затем к следующей. Один бросок атаки действует на клетку приземления или на весь путь с обоими
      концами, а защищается каждая фигурка отдельно.
    pl: >-
      Przy skoku Puszek ląduje na najbardziej zatłoczonym polu kafla, licząc też sługusy (remis rozstrzyga
      najwyższa inicjatywa). Przy pościgu biegnie o sumę z 2 kości do najbliższej myszy spoza swojego pola, a
      potem do następnej. Jeden rzut ataku obejmuje pole lądowania albo całą trasę z oboma końcami, a każda
      figurka broni się osobno.
  citation: {edition: mice-rulebook, section: minions}
  concepts: [brodie, battle]
