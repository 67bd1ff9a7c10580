- id: mice.base.capture
  kind: play
  confirmed: rulebook
  title:
    en: What a captured mouse loses
    ru: Что теряет пойманная мышь
    pl: Co traci pojmana mysz
  statement:
    en: >-
      A mouse whose wounds reach its life is captured: its figure leaves the board, but its initiative card
      stays. It loses its cheese, wounds, markers and every equipped card other than starting equipment. It
      keeps what is in its pack.
    ru: >-
      Мышь поймана, когда ранений у неё столько, каково её здоровье: фигурка уходит с поля, а карта инициативы
      остаётся. Она лишается сыра, ранений, жетонов и всех экипированных карт, кроме начального снаряжения.
      Содержимое сумки сохраняется.
    pl: >-
      Mysz zostaje pojmana, gdy liczba ran dorówna jej życiu: figurka schodzi z planszy, ale karta inicjatywy
      zostaje. Traci ser, rany, znaczniki i wszystkie założone karty poza wyposażeniem startowym. Zawartość
      plecaka zachowuje.
  citation: {edition: mice-rulebook, section: capture}
  concepts: [capture, wounds, equipment]

- id: mice.base.rescue
  kind: play
  confirmed: rulebook
  title:
    en: Coming back from capture
    ru: Возвращение пойманной мыши
    pl: Powrót pojmanej myszy
  statement:
    en: >-
      While the party is together, a captured mouse misses its turns until one comes with no minions on the
      board. It spends that whole turn returning, to another mouse's space or one next to it.
    ru: >-
      Если группа не разделена, пойманная мышь пропускает ходы, пока не настанет её ход без прихвостней на
      поле. Весь этот ход уходит на возвращение: её ставят на клетку другой мыши или на соседнюю.
    pl: >-
      Gdy drużyna jest razem, pojmana mysz traci tury, aż w którejś z nich na planszy nie będzie sługusów.
      Całą tę turę zużywa na powrót: staje na polu innej myszy albo na sąsiednim.
  citation: {edition: mice-rulebook, section: capture}
  concepts: [capture, turn]

- id: mice.base.stunned
  kind: play
  confirmed: rulebook
  title:
    en: Stunned
    ru: Оглушение
    pl: Ogłuszenie
  statement:
    en: >-
      A stunned mouse may still move, but the only action open to it is recover. That ends the stun with no
      roll.
    ru: >-
      Оглушённая мышь может передвигаться, но из основных действий ей доступно только восстановление. Оно
      снимает оглушение без броска.
    pl: >-
      Ogłuszona mysz może się poruszać, ale jedyną dostępną dla niej akcją jest otrząśnięcie się. Usuwa ono
      ogłuszenie bez rzutu.
  citation: {edition: mice-rulebook, section: capture}
  concepts: [status, turn]

- id: mice.base.webbed
  kind: play
  confirmed: rulebook
  title:
    en: Webbed
    ru: В паутине
    pl: Oplątanie
  statement:
    en: >-
      A webbed mouse can neither move nor scurry. To break free it takes the recover action and must pass a
      test on 1 die.
    ru: >-
      Опутанная мышь не может ни передвигаться, ни бежать. Чтобы освободиться, она выполняет действие
      восстановления и должна пройти проверку на 1 кубике.
    pl: >-
      Oplątana mysz nie może się poruszać ani biec. Aby się uwolnić, wykonuje akcję otrząśnięcia się i musi
      zdać test 1 kością.
  citation: {edition: mice-rulebook, section: capture}
  concepts: [status, movement]

- id: mice.base.knocked-down
  kind: play
  confirmed: rulebook
  title:
    en: Knocked down
    ru: Упавшая фигурка
    pl: Przewrócenie
  statement:
    en: >-
      Getting up costs a knocked-down figure its whole move. While down it attacks and defends as usual. Large
      figures cannot be knocked down.
    ru: >-
      Чтобы встать, упавшая фигурка тратит всё своё передвижение. Лёжа она атакует и защищается как обычно.
      Большие фигурки сбить с ног нельзя.
    pl: >-
      Wstanie kosztuje przewróconą figurkę cały ruch. Leżąc, atakuje i broni się normalnie. Dużych figurek nie
      da się przewrócić.
  citation: {edition: mice-rulebook, section: capture}
  concepts: [status, movement]

- id: mice.base.charmed
  kind: play
  confirmed: rulebook
  title:
    en: Charmed
    ru: Зачарованная мышь
    pl: Opętanie
  statement:
    en: >-
      A charmed mouse plays one turn as though it were a melee minion, with no use of its equipment or
      abilities.
    ru: >-
      Зачарованная мышь проводит один ход как прихвостень ближнего боя, не пользуясь ни снаряжением, ни
      способностями.
    pl: >-
      Opętana mysz rozgrywa jedną turę jak sługus walczący wręcz, nie korzystając z wyposażenia ani zdolności.
  citation: {edition: mice-rulebook, section: capture}
  concepts: [status, turn]
