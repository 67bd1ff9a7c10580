- id: mice.base.attack-dice
  kind: play
  confirmed: rulebook
  title:
    en: Dice for an attack
    ru: Кубики атаки
    pl: Kości ataku
  statement:
    en: >-
      A mouse attacks with as many dice as its battle value plus any bonuses. It cannot attack without a
      weapon.
    ru: >-
      Мышь атакует, бросая столько кубиков, каково её значение боя вместе с бонусами. Без оружия атаковать
      нельзя.
    pl: >-
      Mysz atakuje tyloma kośćmi, ile wynosi jej wartość walki wraz z premiami. Bez broni nie może atakować.
  citation: {edition: mice-rulebook, section: battle}
  concepts: [battle, dice, equipment]

- id: mice.base.melee
  kind: play
  confirmed: rulebook
  title:
    en: Melee attacks
    ru: Ближний бой
    pl: Atak wręcz
  statement:
    en: >-
      A melee attack reaches a target on the attacker's own space or an adjacent one. Each die that shows a
      sword is a hit, the sword-and-shield face included.
    ru: >-
      Ближняя атака достаёт цель на своей или соседней клетке. Ударом считается каждый кубик с мечом, в том
      числе грань с мечом и щитом.
    pl: >-
      Atak wręcz dosięga celu na tym samym lub sąsiednim polu. Trafieniem jest każda kość z mieczem, także
      ścianka z mieczem i tarczą.
  citation: {edition: mice-rulebook, section: battle}
  concepts: [battle, dice, space]

- id: mice.base.ranged
  kind: play
  confirmed: rulebook
  title:
    en: Ranged attacks
    ru: Дальний бой
    pl: Atak dystansowy
  statement:
    en: >-
      A ranged attack reaches any target in sight on the tile, and each bow rolled is a hit. Sight runs from
      the centre of one space to the centre of the other, and walls block it. A minion on or next to the
      shooter's space must be chosen before those farther off.
    ru: >-
      Дальняя атака достаёт любую видимую цель на фрагменте поля, а ударом считается каждый выпавший лук.
      Видимость проверяют от центра клетки до центра клетки, стены её перекрывают. Если прихвостень стоит на
      клетке стрелка или рядом, стрелять нужно в него, а не в дальних.
    pl: >-
      Atak dystansowy dosięga każdego widocznego celu na kaflu, a trafieniem jest każdy wyrzucony łuk.
      Widoczność sprawdza się od środka pola do środka pola; ściany ją zasłaniają. Sługus na polu strzelca lub
      obok niego ma jako cel pierwszeństwo przed dalszymi.
  citation: {edition: mice-rulebook, section: battle}
  concepts: [battle, dice]

- id: mice.base.wounds
  kind: play
  confirmed: rulebook
  title:
    en: Hits minus shields
    ru: Удары минус щиты
    pl: Trafienia minus tarcze
  statement:
    en: >-
      The target rolls as many dice as its defense, and each shield cancels one hit. Every hit left over is 1
      wound.
    ru: >-
      Цель бросает столько кубиков, какова её защита, и каждый щит отменяет один удар. Каждый оставшийся удар
      — это 1 ранение.
    pl: >-
      Cel rzuca tyloma kośćmi, ile wynosi jego obrona, a każda tarcza znosi jedno trafienie. Każde pozostałe
      trafienie to 1 rana.
  citation: {edition: mice-rulebook, section: battle}
  concepts: [wounds, defense, battle]

- id: mice.base.defeat
  kind: play
  confirmed: rulebook
  title:
    en: Defeating minions and bosses
    ru: Победа над прихвостнем и главарём
    pl: Pokonanie sługusa i bossa
  statement:
    en: >-
      A minion, or one card of a boss, is defeated once its wounds reach its life. A boss with several cards
      plays with 2 of them drawn at random, takes a turn on each, and is beaten only when the last is gone.
    ru: >-
      Прихвостень или одна карта главаря побеждены, когда ранений набирается столько, каково их здоровье.
      Главарь с несколькими картами играет 2 случайными, ходит по каждой и погибает только вместе с последней.
    pl: >-
      Sługus albo jedna karta bossa pada, gdy liczba ran dorówna wartości życia. Boss z kilkoma kartami używa
      2 wylosowanych, ma turę z każdej z nich i ginie dopiero z ostatnią.
  citation: {edition: mice-rulebook, section: battle}
  concepts: [wounds, minion, boss]
