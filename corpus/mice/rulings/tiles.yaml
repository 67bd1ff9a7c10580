- id: mice.tile.queens-room
  kind: play
  title:
    en: "Queen's room: the clock's yellow line"
    ru: "Комната королевы: жёлтая линия часов"
    pl: "Komnata królowej: żółta linia zegara"
  statement:
    en: The grandfather clock in the queen's room has no cheap way across its yellow line. Up or down, a crossing costs 3 movement points.
    ru: У напольных часов в комнате королевы нет дешёвого направления. Что вверх, что вниз их жёлтая линия обойдётся в 3 очка движения.
    pl: Zegar stojący w komnacie królowej nie ma tańszego kierunku. W górę czy w dół, jego żółta linia kosztuje 3 punkty ruchu.
  citation:
    edition: mice-faq-ru
    section: tiles
    lines: [65, 66]
  concepts: [tile, movement]

- id: mice.tile.kings-tunnels
  kind: play
  title:
    en: "King's tunnels: two spaces that count"
    ru: "Королевские туннели: две спорные клетки"
    pl: "Królewskie tunele: dwa sporne pola"
  statement:
    en: Two doubtful spots in the king's tunnels count as spaces like any other. One is the rocky triangle where the stream forks; the other is the dark water at the far left.
    ru: Оба спорных места в королевских туннелях считаются клетками наравне с остальными. Это каменистый треугольник у развилки потока и тёмная вода у самого левого края.
    pl: Oba sporne miejsca w królewskich tunelach liczą się jako pola na równi z innymi. Chodzi o kamienisty trójkąt w rozwidleniu strumienia i ciemną wodę przy lewej krawędzi.
  citation:
    edition: mice-faq-ru
    section: tiles
    lines: [67, 68]
  concepts: [tile, space, water]

- id: mice.tile.pipes-gap
  kind: play
  title:
    en: "Pipes: gaps stop movement and melee"
    ru: "Трубы: зазор мешает идти и бить вблизи"
    pl: "Rury: przerwa blokuje ruch i walkę wręcz"
  statement:
    en: Neither ordinary movement nor a melee attack gets across a gap from one pipe to another. On the pipes tile, treat each gap as a chasm.
    ru: Ни обычным передвижением, ни ближней атакой до трубы по ту сторону зазора не добраться. В трубопроводе каждый такой разрыв считается пропастью.
    pl: Ani zwykły ruch, ani atak wręcz nie sięga rury po drugiej stronie przerwy. Na kaflu z rurami każdą taką lukę traktuj jak przepaść.
  citation:
    edition: mice-faq-ru
    section: tiles
    lines: [69, 70]
  concepts: [tile, movement, battle]

- id: mice.tile.pipes-ranged
  kind: play
  title:
    en: "Pipes: shooting over gaps"
    ru: "Трубы: стрельба через зазор"
    pl: "Rury: strzelanie nad przerwą"
  statement:
    en: You may shoot from one pipe to another. The gaps on the pipes tile do nothing to hinder a ranged attack.
    ru: С одной трубы на другую стрелять можно. Разрывы в трубопроводе дальней атаке никак не мешают.
    pl: Z jednej rury na drugą wolno strzelać. Przerwy na kaflu z rurami w niczym nie przeszkadzają atakowi dystansowemu.
  citation:
    edition: mice-faq-ru
    section: tiles
    lines: [70, 70]
  concepts: [tile, battle]
