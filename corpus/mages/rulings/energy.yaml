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
  overrides: [mages.base.attributes, mages.base.shield]
  see_also: [mages.wisdom.for-defense, mages.energy.for-shield, mages.components]
  phrasings:
    en:
      - what stats does a mage have
      - I opened Ardea's player mat and can't find armor or Defense. What are these tracks?
      - mage board layout
      - how many attribute tracks are on a sorcerer's board
      - how is a mage's sheet different from a witcher's
      - do wizards get alchemy and attack too
      - where is the shield track on my mage board
      - is the fourth column the same skill for all 5 mages
    ru:
      - какие статы есть у мага
      - Взял планшет Ардеи и не вижу ни брони, ни защиты. Что это за шкалы?
      - устройство планшета чародея
      - сколько треков навыков на планшете мага
      - чем лист чародея отличается от ведьмачьего
      - у волшебников тоже есть алхимия и атака?
      - где на планшете мага шкала щита
      - четвёртая характеристика у всех 5 чародеев одинаковая?
    pl:
      - jakie statystyki ma mag
      - Wziąłem planszetkę Ardei i nie widzę pancerza ani obrony. Co to za tory?
      - układ planszetki maga
      - ile torów atrybutów ma czarodziej
      - czym karta postaci maga różni się od wiedźmińskiej
      - czarodzieje też mają alchemię i atak?
      - gdzie u maga jest tor tarczy
      - czwarta cecha jest taka sama u wszystkich 5 magów?
  propositions:
    - answer: no
      en: Does a mage's board have a shield track?
      ru: На планшете чародея есть шкала щита?
      pl: Czy planszetka maga ma tor tarczy?
    - answer: no
      en: Does a mage have a Defense attribute?
      ru: У чародея есть навык защиты?
      pl: Czy mag ma atrybut obrony?
    - answer: no
      en: Do all mages have the same special ability?
      ru: У всех чародеев одинаковая специализация?
      pl: Czy wszyscy magowie mają tę samą zdolność specjalną?
    - answer: no
      en: Is energy one of a mage's four attributes?
      ru: Энергия — один из четырёх навыков чародея?
      pl: Czy energia to jeden z czterech atrybutów maga?
    - answer: yes
      en: Does a mage have Alchemy?
      ru: У чародея есть алхимия?
      pl: Czy mag ma alchemię?
    - answer: yes
      en: Does every mage have Combat, Wisdom and Alchemy?
      ru: У каждого чародея есть сражение, мудрость и алхимия?
      pl: Czy każdy mag ma atak, wiedzę i alchemię?
    - answer: yes
      en: Does each mage have a unique special ability?
      ru: У каждого чародея своя уникальная специализация?
      pl: Czy każdy mag ma własną, unikalną zdolność specjalną?
    - answer: yes
      en: Does a mage's board have an energy track?
      ru: На планшете чародея есть шкала энергии?
      pl: Czy planszetka maga ma tor energii?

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
  overrides: [mages.base.attributes]
  requires: [mages.board.tracks]
  see_also: [mages.energy.for-shield, mages.energy.with-wisdom, mages.base.training]
  phrasings:
    en:
      - An event tells me to raise my Defense but I'm Philippa. What goes up?
      - defense on a mage
      - monster lowers defence, which stat does a sorcerer drop
      - what is wisdom for
      - card checks my Defense level and I only have knowledge
      - do mages just ignore Defense rewards
      - my mage has Wisdom 2 and gains 1 Defense, what level now?
      - Wisdom III and the monster deals damage equal to Defense, how much is that?
    ru:
      - Событие велит повысить защиту, а я Филиппа. Что поднимать?
      - защита у мага
      - монстр снижает защиту, какой стат падает у чародея
      - зачем нужна мудрость
      - карта проверяет уровень защиты, а у меня только знание
      - маги просто пропускают награды на защиту?
      - у мага мудрость 2, дают +1 к защите, какой теперь уровень
      - мудрость III, монстр бьёт на уровень защиты, это сколько?
    pl:
      - Wydarzenie każe podnieść obronę, a gram Filippą. Co idzie w górę?
      - obrona u maga
      - potwór obniża obronę, która statystyka spada czarodziejowi
      - do czego służy wiedza
      - karta sprawdza poziom obrony, a ja mam tylko mądrość
      - magowie po prostu pomijają nagrody do obrony?
      - mag ma wiedzę 2 i dostaje +1 obrony, jaki ma teraz poziom
      - wiedza III, potwór bije za poziom obrony, ile to jest?
  propositions:
    - answer: yes
      en: Does a mage raise Wisdom when told to raise Defense?
      ru: Чародей повышает мудрость, когда велено повысить защиту?
      pl: Czy mag podnosi wiedzę, gdy ma podnieść obronę?
    - answer: yes
      en: Does a mage lose Wisdom when an effect lowers Defense?
      ru: Чародей теряет мудрость, когда эффект снижает защиту?
      pl: Czy mag traci wiedzę, gdy efekt obniża obronę?
    - answer: yes
      en: Does Wisdom count as a mage's Defense level?
      ru: Мудрость считается уровнем защиты чародея?
      pl: Czy wiedza liczy się jako obrona maga?
    - answer: no
      en: Does a mage ignore effects on Defense?
      ru: Чародей игнорирует эффекты, связанные с защитой?
      pl: Czy mag ignoruje efekty dotyczące obrony?
    - answer: no
      en: Is a mage's Defense treated as zero?
      ru: Защита чародея считается нулевой?
      pl: Czy obronę maga uznaje się za zerową?
    - answer: no
      en: Can a mage pick any attribute to raise in place of Defense?
      ru: Может ли чародей вместо защиты повысить любой навык на выбор?
      pl: Czy mag może zamiast obrony podnieść dowolny atrybut?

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
  overrides: [mages.base.shield]
  requires: [mages.board.tracks]
  see_also: [mages.wisdom.for-defense, mages.ward.reduces-damage, mages.base.potions]
  phrasings:
    en:
      - I drank Swallow as a mage and it says gain a shield. What do I actually get?
      - shield effect on a mage
      - does +1 armor turn into a ward or into mana for a sorcerer
      - card says lose shields but I'm Alzur
      - what does a mage use when something checks shield level
      - are shield potions useless for wizards
      - mage on 1 energy gains 2 shields, how much energy now?
      - I have 3 mana and an effect lowers my shield by 1, what's left?
    ru:
      - Выпил Ласточку за мага, там написано «получите щит». Что мне дают на деле?
      - эффект щита у чародея
      - +1 броня у мага превращается в барьер или в ману
      - карта отнимает щиты, а я Альзур
      - на что смотрит маг, если проверяют уровень щита
      - зелья на щит для чародеев бесполезны?
      - у мага 1 энергия, получает 2 щита, сколько теперь энергии
      - у меня 3 маны, эффект снижает щит на 1, что останется?
    pl:
      - Wypiłem magiem Jaskółkę, a ona daje tarczę. Co naprawdę dostaję?
      - efekt tarczy u maga
      - +1 pancerza u czarodzieja to osłona czy mana
      - karta zabiera tarcze, a gram Alzurem
      - na co patrzy mag, gdy coś sprawdza poziom tarczy
      - mikstury na tarczę są dla magów bezużyteczne?
      - mag ma 1 energii i zyskuje 2 tarcze, ile ma teraz energii
      - mam 3 many, efekt obniża tarczę o 1, co zostaje?
  propositions:
    - answer: yes
      en: Does a mage gain energy when an effect gives a shield?
      ru: Чародей получает энергию, когда эффект даёт щит?
      pl: Czy mag zyskuje energię, gdy efekt daje tarczę?
    - answer: yes
      en: Does a mage lose energy when an effect lowers the shield?
      ru: Чародей теряет энергию, когда эффект снижает щит?
      pl: Czy mag traci energię, gdy efekt obniża tarczę?
    - answer: yes
      en: Does energy count as a mage's shield level?
      ru: Энергия считается уровнем щита чародея?
      pl: Czy energia liczy się jako poziom tarczy maga?
    - answer: no
      en: Does a mage gain wards when an effect gives a shield?
      ru: Чародей получает барьеры, когда эффект даёт щит?
      pl: Czy mag zyskuje osłony, gdy efekt daje tarczę?
    - answer: no
      en: Does a mage ignore effects on the shield?
      ru: Чародей игнорирует эффекты, связанные со щитом?
      pl: Czy mag ignoruje efekty dotyczące tarczy?
    - answer: no
      en: Does a shield effect change a mage's Wisdom?
      ru: Эффект щита меняет мудрость чародея?
      pl: Czy efekt tarczy zmienia wiedzę maga?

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
  overrides: [mages.energy.for-shield, mages.base.damage, mages.base.shield]
  see_also: [mages.ward.reduces-damage]
  phrasings:
    en:
      - The monster just hit my mage. Do I slide the energy marker down like a witcher's shield?
      - damage drains mana?
      - energy absorbs hits
      - can I burn energy to soak an attack instead of losing cards
      - what happens to my energy when I get hurt
      - 3 energy and I take 2 damage, how much energy is left?
      - hit for 4 while on 2 mana, what's my mana afterwards
      - energy replaces shield so it tanks damage first, right
    ru:
      - Монстр ударил моего мага. Двигать маркер энергии вниз, как щит у ведьмака?
      - урон сжигает ману?
      - энергия поглощает удары
      - можно принять атаку в энергию, чтобы не терять карты
      - что происходит с энергией, когда меня ранят
      - 3 энергии, получаю 2 урона, сколько энергии останется?
      - прилетело 4 при 2 маны, сколько маны после удара
      - раз энергия вместо щита, дамаг сначала снимает её, так?
    pl:
      - Potwór trafił mojego maga. Przesuwam znacznik energii w dół jak tarczę wiedźmina?
      - obrażenia zjadają manę?
      - energia pochłania ciosy
      - mogę przyjąć atak na energię, żeby nie tracić kart
      - co się dzieje z energią, kiedy obrywam
      - mam 3 energii i dostaję 2 obrażenia, ile energii zostaje?
      - cios za 4 przy 2 many, ile mam many po trafieniu
      - skoro energia zastępuje tarczę, to dmg najpierw schodzi z niej, tak?
  propositions:
    - answer: no
      en: Does a mage lose energy on taking damage?
      ru: Чародей теряет энергию, получая урон?
      pl: Czy mag traci energię, gdy otrzymuje obrażenia?
    - answer: no
      en: Does energy absorb damage like a shield?
      ru: Энергия поглощает урон, как щит?
      pl: Czy energia pochłania obrażenia jak tarcza?
    - answer: no
      en: Can I pay for damage with energy instead of cards?
      ru: Можно ли заплатить за урон энергией вместо карт?
      pl: Czy mogę zapłacić za obrażenia energią zamiast kartami?
    - answer: yes
      en: Do I keep my energy when I am hit?
      ru: Энергия сохраняется, когда по мне попадают?
      pl: Czy zachowuję energię, gdy zostaję trafiony?
    - answer: yes
      en: Does energy stay the same after damage?
      ru: После урона энергия остаётся прежней?
      pl: Czy po obrażeniach energia zostaje taka sama?
    - answer: yes
      en: Does a mage with full energy still lose cards to damage?
      ru: Чародей с полной энергией всё равно теряет карты от урона?
      pl: Czy mag z pełną energią i tak traci karty od obrażeń?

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
  requires: [mages.board.tracks]
  see_also: [mages.wisdom.for-defense, mages.energy.reset, mages.base.training, mages.base.shield]
  phrasings:
    en:
      - I just trained Wisdom at a school. Does my energy marker move too?
      - level up knowledge get mana
      - wisdom up energy up
      - when do I get the energy from a new Wisdom level, now or after the next fight
      - what bonus comes with raising Wisdom
      - energy 2 and my Wisdom goes from 2 to 3, how much energy now?
      - on 1 mana I raise Wisdom twice, what's my mana
      - does upgrading wisdom refill energy to the top
    ru:
      - Только что прокачал мудрость в школе. Маркер энергии тоже двигать?
      - апнул знание дают ману
      - мудрость растёт энергия растёт
      - когда приходит энергия за новый уровень мудрости, сразу или после боя
      - какой бонус даёт повышение мудрости
      - энергия 2, мудрость поднялась с 2 до 3, сколько теперь энергии?
      - при 1 мане дважды качаю мудрость, сколько будет маны
      - улучшение мудрости заполняет энергию доверху?
    pl:
      - Właśnie wytrenowałem wiedzę w szkole. Znacznik energii też przesuwam?
      - wbijam poziom wiedzy dostaję manę
      - wiedza w górę energia w górę
      - kiedy dostaję energię za nowy poziom wiedzy, od razu czy po walce
      - jaki bonus daje rozwinięcie wiedzy
      - energia 2, wiedza rośnie z 2 na 3, ile mam teraz energii?
      - przy 1 many dwa razy podnoszę wiedzę, ile będzie many
      - ulepszenie wiedzy ładuje energię do pełna?
  propositions:
    - answer: yes
      en: Do I gain energy when my Wisdom rises?
      ru: Я получаю энергию, когда растёт мудрость?
      pl: Czy zyskuję energię, gdy rośnie moja wiedza?
    - answer: yes
      en: Does the energy for a Wisdom level come at once?
      ru: Энергия за уровень мудрости приходит сразу?
      pl: Czy energię za poziom wiedzy dostaję od razu?
    - answer: yes
      en: Does each rise in Wisdom give 1 energy?
      ru: Каждое повышение мудрости даёт 1 энергию?
      pl: Czy każdy wzrost wiedzy daje 1 energię?
    - answer: no
      en: Do I have to wait for a fight to get the energy from new Wisdom?
      ru: Нужно ли ждать битвы, чтобы получить энергию за новую мудрость?
      pl: Czy na energię za nową wiedzę muszę czekać do walki?
    - answer: no
      en: Does raising Wisdom cost energy?
      ru: Повышение мудрости стоит энергии?
      pl: Czy podniesienie wiedzy kosztuje energię?
    - answer: no
      en: Does gaining energy raise my Wisdom?
      ru: Получение энергии повышает мудрость?
      pl: Czy zyskanie energii podnosi moją wiedzę?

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
  overrides: [mages.energy.for-shield, mages.base.shield, mages.base.level-values]
  see_also: [mages.energy.reset, mages.wisdom.for-defense]
  phrasings:
    en:
      - Mid-fight my card gives more energy than my Wisdom level. Do I get it all?
      - mana over wisdom in combat
      - is energy capped by knowledge like shield is by Defense
      - overcharge energy
      - can a witcher's shield go higher than his defence the way energy does
      - Wisdom 1, energy 1, I gain 2 during a fight, how much do I have?
      - with Wisdom II and 2 mana I get 1 more in battle, what's the total
      - when may energy exceed Wisdom
    ru:
      - Посреди боя карта даёт больше энергии, чем моя мудрость. Я получу всё?
      - мана выше мудрости в бою
      - энергия упирается в знание, как щит в защиту?
      - перелив энергии сверх мудрости
      - может щит ведьмака превысить защиту, как энергия у мага
      - мудрость 1, энергия 1, в битве получаю ещё 2, сколько стало?
      - при мудрости II и 2 маны беру в бою ещё 1, сколько всего
      - когда энергия может превышать мудрость
    pl:
      - W środku walki karta daje mi więcej energii, niż mam wiedzy. Dostaję całość?
      - mana ponad wiedzę w walce
      - wiedza ogranicza energię tak jak obrona tarczę?
      - przeładowanie energii powyżej wiedzy
      - czy tarcza wiedźmina może przebić obronę, jak energia u maga
      - wiedza 1, energia 1, w walce zyskuję 2, ile mam?
      - przy wiedzy II i 2 many dostaję w starciu jeszcze 1, ile razem
      - kiedy energia może przekraczać wiedzę
  propositions:
    - answer: yes
      en: Can energy go above Wisdom during a fight?
      ru: Может ли энергия в битве превысить мудрость?
      pl: Czy w walce energia może przekroczyć wiedzę?
    - answer: yes
      en: Can a mage with Wisdom I reach 4 energy in a fight?
      ru: Может ли чародей с мудростью I набрать в битве 4 энергии?
      pl: Czy mag z wiedzą I może dojść w walce do 4 energii?
    - answer: yes
      en: Is a witcher's shield capped by Defense?
      ru: Щит ведьмака ограничен защитой?
      pl: Czy tarczę wiedźmina ogranicza obrona?
    - answer: no
      en: Is energy capped by Wisdom during a fight?
      ru: В битве энергия ограничена мудростью?
      pl: Czy w walce wiedza ogranicza energię?
    - answer: no
      en: Can a witcher's shield go above Defense?
      ru: Может ли щит ведьмака превысить защиту?
      pl: Czy tarcza wiedźmina może przekroczyć obronę?
    - answer: no
      en: Do I have to stop gaining energy in a fight when it reaches my Wisdom?
      ru: Рост энергии в битве останавливается на уровне мудрости?
      pl: Czy w walce energia przestaje rosnąć na poziomie wiedzy?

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
  overrides:
    - mages.energy.above-wisdom
    - mages.energy.symbol
    - mages.energy.with-wisdom
    - mages.energy.for-shield
    - mages.energy.reset
    - mages.ability.ardea
    - mages.ability.gekhira
    - mages.ability.othar
    - mages.ability.philippa
  see_also: [mages.base.level-values]
  phrasings:
    en:
      - what is the most energy a mage can hold
      - max mana
      - energy cap
      - My energy track is full and I play another card that charges it. What happens to the extra?
      - on 3 energy I gain 3 more, how much do I end up with?
      - 4 mana plus 2 from a card, what's my total
      - can I get to 5 energy
      - is there an upper limit or does energy stack forever
    ru:
      - сколько максимум энергии может быть у мага
      - кап маны
      - предел энергии
      - Шкала энергии заполнена, а я играю ещё карту с зарядом. Куда девается лишнее?
      - было 3 энергии, получаю ещё 3, сколько в итоге?
      - 4 маны плюс 2 с карты, сколько выйдет
      - можно набрать 5 энергии
      - есть потолок или энергия копится бесконечно
    pl:
      - ile najwięcej energii może mieć mag
      - max many
      - limit energii
      - Tor energii mam pełny i gram kolejną kartę, która ją ładuje. Co z nadmiarem?
      - mam 3 energii i zyskuję jeszcze 3, ile wychodzi?
      - 4 many plus 2 z karty, ile razem
      - da się dobić do 5 energii
      - jest jakiś sufit czy energia rośnie bez końca
  propositions:
    - answer: no
      en: Can I have more than 4 energy?
      ru: Можно ли иметь больше 4 энергии?
      pl: Czy mogę mieć więcej niż 4 energii?
    - answer: no
      en: Can energy reach 5?
      ru: Может ли энергия дойти до 5?
      pl: Czy energia może dojść do 5?
    - answer: no
      en: Is energy unlimited in a fight?
      ru: Энергия в битве копится без ограничений?
      pl: Czy w walce energia rośnie bez ograniczeń?
    - answer: yes
      en: Is there a maximum for energy?
      ru: У энергии есть максимум?
      pl: Czy energia ma maksymalny poziom?
    - answer: yes
      en: Is energy capped at 4?
      ru: Предел энергии равен 4?
      pl: Czy limit energii wynosi 4?
    - answer: yes
      en: Is energy gained beyond 4 lost?
      ru: Энергия сверх 4 пропадает?
      pl: Czy energia ponad 4 przepada?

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
  overrides: [mages.energy.above-wisdom, mages.base.fight-cleanup]
  see_also: [mages.base.level-values]
  phrasings:
    en:
      - We just killed the monster and I still have loads of mana. Do I keep it for the next one?
      - energy after combat
      - when does spent energy come back
      - where does the energy marker go once the battle is over
      - does mana drop to zero between fights
      - finished the fight on 4 energy with Wisdom 2, how much do I have now?
      - Wisdom III and 0 energy at the end of the duel, what does it reset to
      - leftover energy carry over or refresh
    ru:
      - Добили монстра, а маны ещё полно. Она останется на следующий бой?
      - энергия после боя
      - когда восстанавливается потраченная энергия
      - куда ставить маркер энергии, когда битва закончилась
      - мана обнуляется между боями?
      - закончил бой с 4 энергии при мудрости 2, сколько у меня теперь?
      - мудрость III, к концу дуэли 0 энергии, до скольки откатится
      - остаток энергии переносится или сбрасывается
    pl:
      - Ubiliśmy potwora, a mam jeszcze pełno many. Zostaje na następną walkę?
      - energia po walce
      - kiedy odnawia się wydana energia
      - gdzie ustawić znacznik energii po zakończeniu starcia
      - mana zeruje się między walkami?
      - skończyłem walkę z 4 energii przy wiedzy 2, ile mam teraz?
      - wiedza III i 0 energii na koniec pojedynku, do ilu wraca
      - reszta energii przechodzi czy się resetuje
  propositions:
    - answer: yes
      en: Is energy set to my Wisdom after a fight?
      ru: После битвы энергия становится равной мудрости?
      pl: Czy po walce energia wraca do poziomu wiedzy?
    - answer: yes
      en: Does spent energy come back after a fight?
      ru: Потраченная энергия восстанавливается после битвы?
      pl: Czy wydana energia odnawia się po walce?
    - answer: yes
      en: Is energy above Wisdom lost when the fight ends?
      ru: Энергия сверх мудрости сгорает в конце битвы?
      pl: Czy energia ponad wiedzę przepada z końcem walki?
    - answer: no
      en: Does surplus energy carry over to the next fight?
      ru: Лишняя энергия переносится в следующую битву?
      pl: Czy nadwyżka energii przechodzi na następną walkę?
    - answer: no
      en: Does energy drop to zero after a fight?
      ru: После битвы энергия обнуляется?
      pl: Czy po walce energia spada do zera?
    - answer: no
      en: Does energy always refill to 4 after a fight?
      ru: После битвы энергия всегда заполняется до 4?
      pl: Czy po walce energia zawsze ładuje się do 4?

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
  see_also: [mages.combo.boost, mages.energy.with-wisdom, mages.ability.ardea]
  phrasings:
    en:
      - what does the energy icon on my card do
      - how do I gain mana in a fight
      - energy symbol
      - I played a spell with the little energy mark in its effects. Does the marker go up?
      - where does a mage get energy from, cards or the specialty track
      - on 1 energy I play a card with 2 energy symbols, how much now?
      - 0 mana and three energy icons in my combo, what do I end on
      - charge up icon, gain or cost?
    ru:
      - что делает значок энергии на карте
      - как набирать ману в бою
      - символ энергии
      - Сыграл заклинание с иконкой энергии среди эффектов. Маркер идёт вверх?
      - откуда маг берёт энергию, с карт или со шкалы специализации
      - была 1 энергия, играю карту с 2 символами энергии, сколько стало?
      - 0 маны и три значка энергии в комбо, сколько получится
      - иконка заряда прибавляет или отнимает
    pl:
      - co robi ikonka energii na karcie
      - jak zdobywać manę w walce
      - symbol energii
      - Zagrałem czar ze znaczkiem energii wśród efektów. Znacznik idzie w górę?
      - skąd mag bierze energię, z kart czy z toru zdolności
      - mam 1 energii i gram kartę z 2 symbolami energii, ile mam teraz?
      - 0 many i trzy ikony energii w combo, ile wyjdzie
      - znaczek ładowania dodaje czy zabiera
  propositions:
    - answer: yes
      en: Does the energy symbol give me 1 energy?
      ru: Символ энергии даёт 1 энергию?
      pl: Czy symbol energii daje 1 energię?
    - answer: yes
      en: Can a special ability with the energy symbol give energy?
      ru: Специализация с символом энергии даёт энергию?
      pl: Czy zdolność specjalna z symbolem energii daje energię?
    - answer: yes
      en: Do I have to use the card to get its energy?
      ru: Нужно ли сыграть карту, чтобы получить с неё энергию?
      pl: Czy muszę użyć karty, żeby dostać z niej energię?
    - answer: no
      en: Does a card give energy just by being in my hand?
      ru: Карта даёт энергию, просто находясь в руке?
      pl: Czy karta daje energię przez samo trzymanie jej na ręce?
    - answer: no
      en: Does one energy symbol fill the whole track?
      ru: Один символ энергии заполняет всю шкалу?
      pl: Czy jeden symbol energii zapełnia cały tor?
    - answer: no
      en: Does the energy symbol raise Wisdom?
      ru: Символ энергии повышает мудрость?
      pl: Czy symbol energii podnosi wiedzę?
