- id: mice.base.test
  kind: play
  confirmed: recalled
  title:
    en: Passing a test
    ru: Успех проверки
    pl: Udany test
  statement:
    en: >-
      A test is passed if at least one of the dice rolled shows a star.
    ru: >-
      Проверка успешна, если хотя бы на одном из брошенных кубиков выпала звезда.
    pl: >-
      Test jest udany, jeśli na co najmniej jednej z rzuconych kości wypadnie gwiazdka.
  citation: {edition: mice-rulebook, section: turn}
  concepts: [dice]

- id: mice.base.round
  kind: play
  confirmed: rulebook
  title:
    en: Turn order in a round
    ru: Порядок ходов в раунде
    pl: Kolejność tur w rundzie
  statement:
    en: >-
      A round goes through the initiative track from top to bottom. Each card is one turn, which all the
      figures of that card share. When a card leaves the track, the gap is closed.
    ru: >-
      Раунд идёт по индикатору инициативы сверху вниз. Каждая карта — это один ход, общий для всех её фигурок.
      Когда карта уходит с индикатора, остальные смыкаются.
    pl: >-
      Runda przebiega po torze inicjatywy od góry do dołu. Każda karta to jedna tura, wspólna dla wszystkich
      jej figurek. Gdy karta znika z toru, pozostałe się zsuwają.
  citation: {edition: mice-rulebook, section: initiative}
  concepts: [initiative, turn]

- id: mice.base.initiative-join
  kind: play
  confirmed: rulebook
  title:
    en: New minions on the track
    ru: Новые прихвостни в инициативе
    pl: Nowe sługusy na torze
  statement:
    en: >-
      If minions arrive while the initiative track holds mice alone, shuffle all the cards, old and new, into
      a fresh order. If it already holds a minion card, the cards of the new minion types go to the bottom in
      random order.
    ru: >-
      Если прихвостни появляются, когда на индикаторе инициативы только мыши, все карты, старые и новые,
      перемешиваются и выкладываются заново. Если там уже есть прихвостни, карты новых видов кладутся вниз в
      случайном порядке.
    pl: >-
      Jeśli sługusy pojawiają się, gdy na torze inicjatywy są same myszy, potasuj wszystkie karty, stare i
      nowe, i ułóż je od nowa. Jeśli jest tam już karta sługusa, karty nowych rodzajów trafiają na dół w
      losowej kolejności.
  citation: {edition: mice-rulebook, section: initiative}
  concepts: [initiative, minion]

- id: mice.base.ambush
  kind: play
  confirmed: rulebook
  title:
    en: Ambush
    ru: Засада
    pl: Zasadzka
  statement:
    en: >-
      In an ambush, roll a die for each minion card and move it up the initiative track by the number shown.
      Minions brought by a surge do not ambush.
    ru: >-
      При засаде бросьте кубик за каждую карту прихвостней и поднимите её по индикатору инициативы на выпавшее
      число. На прихвостней, пришедших с испытанием, засада не действует.
    pl: >-
      Przy zasadzce rzuć kością za każdą kartę sługusów i przesuń ją w górę toru inicjatywy o wyrzuconą
      liczbę. Sługusów sprowadzonych przez falę zasadzka nie dotyczy.
  citation: {edition: mice-rulebook, section: initiative}
  concepts: [initiative, encounter, minion]

- id: mice.base.turn
  kind: play
  confirmed: fan-source
  title:
    en: One move and one action
    ru: Передвижение и одно действие
    pl: Jeden ruch i jedna akcja
  statement:
    en: >-
      On its turn a mouse gets one move and one action, in either order, and may not split the move around the
      action. The action is one of scurry, battle, search, recover and explore.
    ru: >-
      В свой ход мышь получает одно передвижение и одно основное действие в любом порядке; разбивать
      передвижение действием нельзя. Действия на выбор: бег, бой, обыск, восстановление, исследование.
    pl: >-
      W swojej turze mysz ma jeden ruch i jedną akcję, w dowolnej kolejności, ale ruchu nie wolno przedzielić
      akcją. Akcje do wyboru to bieg, walka, przeszukanie, otrząśnięcie się i eksploracja.
  citation: {edition: mice-rulebook, section: turn}
  concepts: [turn, movement]

- id: mice.base.scurry
  kind: play
  confirmed: rulebook
  title:
    en: Scurrying
    ru: Бег
    pl: Bieg
  statement:
    en: >-
      Scurrying spends the mouse's action on a second move, with a new roll of the die.
    ru: >-
      Бег — это второе передвижение с новым броском кубика; на него тратится основное действие мыши.
    pl: >-
      Bieg to drugi ruch z nowym rzutem kością; mysz zużywa na niego swoją akcję.
  citation: {edition: mice-rulebook, section: turn}
  concepts: [movement, turn]

- id: mice.base.free-actions
  kind: play
  confirmed: rulebook
  title:
    en: Free actions
    ru: Вспомогательные действия
    pl: Darmowe akcje
  statement:
    en: >-
      Sharing, equipping and levelling up are free actions, and a mouse may take each of them once a turn.
      None can be taken in the middle of another action or while in water.
    ru: >-
      Обмен, смена снаряжения и повышение уровня — вспомогательные действия, каждое доступно мыши раз за ход.
      Их нельзя выполнять посреди другого действия и находясь в воде.
    pl: >-
      Wymiana, zmiana wyposażenia i awans to darmowe akcje; każdą z nich mysz może wykonać raz na turę. Nie
      wolno tego robić w trakcie innej akcji ani w wodzie.
  citation: {edition: mice-rulebook, section: turn}
  concepts: [turn, share, equipment, water]

- id: mice.base.explore
  kind: play
  confirmed: rulebook
  title:
    en: Exploring
    ru: Исследование
    pl: Eksploracja
  statement:
    en: >-
      Exploring is an action, allowed only when no minion is on the tile. It takes the whole party along to
      the next tile.
    ru: >-
      Исследование — основное действие, и оно доступно, только когда на фрагменте поля нет прихвостней. На
      новый фрагмент переходит вся группа.
    pl: >-
      Eksploracja to akcja, dozwolona tylko wtedy, gdy na kaflu nie ma żadnego sługusa. Na nowy kafel
      przechodzi cała drużyna.
  citation: {edition: mice-rulebook, section: turn}
  concepts: [tile, turn]
