- id: mages.board.tracks
  kind: setup
  title:
    en: The tracks on a mage's board
    ru: Шкалы на планшете чародея
    pl: Tory na planszetce maga
  statement:
    en: >-
      A mage has 4 attributes: Combat, Wisdom (where a witcher has Defense), Alchemy and a special ability
      unique to that mage. An energy track, used in fights, takes the place of the shield track.
    ru: >-
      У чародея 4 навыка: сражение, мудрость (на месте ведьмачьей защиты), алхимия и специализация, у каждого
      своя. Место шкалы щита занимает шкала энергии, которая нужна в битвах.
    pl: >-
      Mag ma 4 atrybuty: atak, wiedzę (tam, gdzie wiedźmin ma obronę), alchemię oraz własną, niepowtarzalną
      zdolność specjalną. Miejsce tarczy zajmuje tor energii, potrzebny w walce.
  citation:
    edition: mages-rulebook-pl
    section: wisdom-and-energy
    lines: [207, 214]
  concepts: [attribute, wisdom, energy, components]

- id: mages.wisdom.for-defense
  kind: play
  title:
    en: Wisdom stands in for Defense
    ru: Мудрость вместо защиты
    pl: Wiedza zamiast obrony
  statement:
    en: >-
      For a mage, “Defense” always means Wisdom. An effect that would raise or lower Defense moves Wisdom, and
      a rule or card that checks the Defense level checks Wisdom.
    ru: >-
      Для чародея «защита» всегда означает мудрость. Эффект, повышающий или понижающий защиту, меняет
      мудрость, а правило или карта, которым важен уровень защиты, смотрят на мудрость.
    pl: >-
      Dla maga „obrona” zawsze znaczy wiedza. Efekt, który zwiększa lub zmniejsza obronę, przesuwa wiedzę, a
      zasada czy karta sprawdzająca obronę sprawdza wiedzę.
  citation:
    edition: mages-rulebook-pl
    section: wisdom
    lines: [218, 224]
  concepts: [wisdom, attribute]

- id: mages.energy.for-shield
  kind: play
  title:
    en: Energy stands in for the shield
    ru: Энергия вместо щита
    pl: Energia zamiast tarczy
  statement:
    en: >-
      For a mage, “shield” on a card or in a rule means energy. Shields gained or lost through an effect are
      energy gained or lost, and whatever checks the shield level checks energy.
    ru: >-
      Для чародея «щит» на карте или в правиле означает энергию. Если эффект даёт или отнимает щиты, меняется
      энергия, а всё, чему важен уровень щита, смотрит на энергию.
    pl: >-
      Dla maga „tarcza” na karcie lub w zasadach znaczy energia. Efekt dający lub zabierający tarcze daje lub
      zabiera energię, a to, co sprawdza tarczę, sprawdza energię.
  citation:
    edition: mages-rulebook-pl
    section: raising-energy
    lines: [228, 234]
  concepts: [energy, shield]

- id: mages.energy.not-lost-to-damage
  kind: play
  title:
    en: Damage leaves energy alone
    ru: Урон не снижает энергию
    pl: Obrażenia nie zabierają energii
  statement:
    en: >-
      A mage's energy stays where it is when the mage is hit. Unlike a witcher's shield, it soaks up no
      damage.
    ru: >-
      Когда чародей получает урон, его энергия остаётся прежней. В отличие от щита ведьмака, урон она не
      поглощает.
    pl: >-
      Gdy mag zostaje trafiony, jego energia się nie zmienia. W odróżnieniu od wiedźmińskiej tarczy nie
      pochłania ona obrażeń.
  citation:
    edition: mages-rulebook-pl
    section: raising-energy
    lines: [234, 235]
  concepts: [energy, damage, shield]

- id: mages.energy.with-wisdom
  kind: play
  title:
    en: Raising Wisdom gives energy
    ru: Рост мудрости даёт энергию
    pl: Wzrost wiedzy daje energię
  statement:
    en: >-
      Every rise in Wisdom comes with 1 energy, which the mage gets straight away.
    ru: >-
      Каждое повышение мудрости приносит чародею 1 энергию, причём сразу.
    pl: >-
      Każdy wzrost wiedzy od razu przynosi magowi 1 punkt energii.
  citation:
    edition: mages-rulebook-pl
    section: raising-energy
    lines: [237, 238]
  concepts: [energy, wisdom, attribute]

- id: mages.energy.above-wisdom
  kind: play
  title:
    en: Energy may pass Wisdom in a fight
    ru: В битве энергия может быть выше мудрости
    pl: W walce energia może przewyższyć wiedzę
  statement:
    en: >-
      Wisdom does not cap energy while a fight lasts: it goes up and down, and may climb higher than Wisdom,
      as far as 4. A witcher has no such freedom, since the shield never goes above Defense.
    ru: >-
      Пока идёт битва, мудрость не ограничивает энергию: та растёт и падает и может подняться выше мудрости,
      вплоть до 4. У ведьмака иначе: его щит выше защиты не бывает.
    pl: >-
      Dopóki trwa walka, wiedza nie ogranicza energii: ta rośnie i spada, i może być wyższa od wiedzy, aż do
      4. U wiedźmina jest inaczej, bo jego tarcza nigdy nie przewyższa obrony.
  citation:
    edition: mages-rulebook-pl
    section: raising-energy
    lines: [240, 244]
  concepts: [energy, wisdom, shield, fight]

- id: mages.energy.maximum
  kind: play
  title:
    en: Energy stops at 4
    ru: Предел энергии — 4
    pl: Limit energii wynosi 4
  statement:
    en: >-
      A mage can never have more than 4 energy, whatever would add to it.
    ru: >-
      Больше 4 энергии у чародея не бывает, что бы её ни повышало.
    pl: >-
      Mag nigdy nie ma więcej niż 4 punkty energii, cokolwiek by ją zwiększało.
  citation:
    edition: mages-rulebook-pl
    section: raising-energy
    lines: [244, 245]
  concepts: [energy]

- id: mages.energy.reset
  kind: play
  title:
    en: Energy after a fight
    ru: Энергия после битвы
    pl: Energia po walce
  statement:
    en: >-
      When a fight ends, a mage's energy becomes equal to Wisdom: spent energy comes back, and any surplus is
      lost.
    ru: >-
      Когда битва окончена, энергия чародея становится равной мудрости: потраченное возвращается, а излишек
      пропадает.
    pl: >-
      Z końcem walki energia maga zrównuje się z jego wiedzą: wydane punkty wracają, a nadwyżka przepada.
  citation:
    edition: mages-rulebook-pl
    section: raising-energy
    lines: [247, 248]
  concepts: [energy, wisdom, fight]

- id: mages.energy.symbol
  kind: play
  title:
    en: The energy symbol gives 1 energy
    ru: Символ энергии даёт 1 энергию
    pl: Symbol energii daje 1 energię
  statement:
    en: >-
      You gain 1 energy for the energy symbol when you use the mage action card or special ability that shows
      it. Only some ability tracks have it.
    ru: >-
      Символ энергии приносит 1 энергию, когда вы применяете карту действия чародея или специализацию, где он
      изображён. На шкалах специализаций он есть не у всех.
    pl: >-
      Symbol energii daje ci 1 jej punkt, kiedy używasz oznaczonej nim karty akcji maga lub zdolności
      specjalnej. Ma go tylko część torów zdolności.
  citation:
    edition: mages-rulebook-pl
    section: raising-energy
    lines: [250, 255]
    spans: [{role: also, lines: [397, 397]}]
  concepts: [energy, special-ability, deck]
