- id: mages.ability.alzur
  kind: play
  title:
    en: Alzur's lightning
    ru: Молнии Альзура
    pl: Piorun Alzura
  statement:
    en: >-
      Alzur may spend 1 energy, once per fight and on his own fight turn, to roll a die and add his lightning
      level's modifier. A total of 6–8 deals 3 damage, 4–5 deals 2, 2–3 deals 1, and 0–1 deals none. He may
      settle for a lower row than he rolled.
    ru: >-
      Альзур может один раз за битву, в свой ход, потратить 1 энергию на бросок кубика с модификатором своего
      уровня Молний. Итог 6–8 даёт 3 урона, 4–5 — 2, 2–3 — 1, а 0–1 — ничего. Разрешается взять строку ниже
      выпавшей.
    pl: >-
      Alzur może raz w ciągu walki, we własnej turze, wydać 1 energię na rzut kością z modyfikatorem za poziom
      pioruna. Suma 6–8 to 3 obrażenia, 4–5 to 2, 2–3 to 1, a 0–1 nie daje nic. Wolno mu poprzestać na
      słabszym wierszu tabeli.
  citation:
    edition: mages-rulebook-pl
    section: abilities
    lines: [401, 413]
  concepts: [special-ability, damage, energy]
  requires: [mages.base.fight-turn]
  see_also: [mages.ability.philippa, mages.special.training]
  phrasings:
    en:
      - how does Alzur's lightning work
      - I'm Alzur and want to zap the monster. What do I pay and what do I roll?
      - lightning bolt table
      - Alzur at level 3 rolls a 5, how much damage?
      - lightning total is 7 after the modifier, how many does it deal
      - can Alzur shock twice in one battle or with no mana
      - may I take a weaker lightning result than I rolled
      - how much energy does Alzur's specialty cost
      - Alzur ability
    ru:
      - как работают Молнии Альзура
      - Я Альзур и хочу шарахнуть монстра. Что платить и что кидать?
      - таблица молнии
      - Альзур 3 уровня выбросил 5, сколько урона?
      - с модификатором у молнии вышло 7, сколько она наносит
      - может Альзур ударить разрядом дважды за бой или без маны
      - можно взять результат молнии слабее выпавшего
      - сколько энергии стоит абилка Альзура
      - специализация Альзура
    pl:
      - jak działa piorun Alzura
      - Gram Alzurem i chcę porazić potwora. Co płacę i czym rzucam?
      - tabela błyskawicy
      - Alzur na 3 poziomie wyrzucił 5, ile obrażeń?
      - z modyfikatorem piorun dał 7, ile zadaje
      - czy Alzur może walnąć gromem dwa razy w walce albo bez many
      - wolno wziąć słabszy wynik pioruna, niż wypadł
      - ile energii kosztuje specjal Alzura
      - zdolność Alzura
  propositions:
    - answer: yes
      en: Does Alzur's lightning cost energy?
      ru: Молнии Альзура стоят энергии?
      pl: Czy piorun Alzura kosztuje energię?
    - answer: yes
      en: Can Alzur choose a lower result than he rolled?
      ru: Может ли Альзур выбрать результат ниже выпавшего?
      pl: Czy Alzur może wybrać niższy wynik, niż wyrzucił?
    - answer: yes
      en: Does Alzur add his level's modifier to the roll?
      ru: Альзур прибавляет к броску модификатор уровня?
      pl: Czy Alzur dolicza do rzutu modyfikator poziomu?
    - answer: yes
      en: Can Alzur's lightning deal zero damage?
      ru: Могут ли Молнии Альзура нанести ноль урона?
      pl: Czy piorun Alzura może zadać zero obrażeń?
    - answer: yes
      en: Is Alzur's lightning limited to once per fight?
      ru: Молнии Альзура применяются только раз за битву?
      pl: Czy pioruna Alzura używa się tylko raz na walkę?
    - answer: no
      en: Can Alzur use lightning twice in one fight?
      ru: Может ли Альзур применить Молнии дважды за битву?
      pl: Czy Alzur może użyć pioruna dwa razy w jednej walce?
    - answer: no
      en: Can Alzur use lightning with 0 energy?
      ru: Может ли Альзур применить Молнии при 0 энергии?
      pl: Czy Alzur może użyć pioruna przy 0 energii?
    - answer: no
      en: Can Alzur use lightning on the opponent's turn?
      ru: Может ли Альзур применить Молнии в ход противника?
      pl: Czy Alzur może użyć pioruna w turze przeciwnika?
    - answer: no
      en: Does Alzur get the energy back after a bad roll?
      ru: Альзуру возвращается энергия после неудачного броска?
      pl: Czy Alzur odzyskuje energię po nieudanym rzucie?
    - answer: no
      en: Can Alzur's lightning deal more than 3 damage?
      ru: Могут ли Молнии Альзура нанести больше 3 урона?
      pl: Czy piorun Alzura może zadać więcej niż 3 obrażenia?

- id: mages.ability.ardea
  kind: play
  title:
    en: Ardea's levitation
    ru: Левитация Ардеи
    pl: Lewitacja Ardei
  statement:
    en: >-
      Ardea's levitation gives her energy, and from level II also lets her draw extra cards. She may use it
      once per fight, on one of her own fight turns.
    ru: >-
      Левитация даёт Ардее энергию, а с уровня II ещё и позволяет добрать карты. Применить её можно один раз
      за битву, в любой свой ход.
    pl: >-
      Lewitacja daje Ardei energię, a od poziomu II pozwala też dociągnąć karty. Można jej użyć raz w ciągu
      walki, w którejś z własnych tur.
  citation:
    edition: mages-rulebook-pl
    section: abilities
    lines: [415, 421]
  concepts: [special-ability, energy, draw]
  requires: [mages.base.fight-turn, mages.energy.symbol]
  see_also: [mages.ability.othar, mages.special.training, mages.base.hand-limit]
  phrasings:
    en:
      - what does Ardea's levitation do
      - I'm Ardea, out of mana in the middle of a fight. Can my specialty help?
      - levitate
      - from which level does Ardea get to draw cards
      - Ardea on level 3 with 1 energy levitates, how much energy now?
      - how many cards does levitation II draw
      - can she float every turn or just once
      - Ardea ability cost and timing
    ru:
      - что делает Левитация Ардеи
      - Я Ардея, посреди боя кончилась мана. Абилка поможет?
      - левитировать
      - с какого уровня Ардея берёт карты
      - Ардея 3 уровня с 1 энергией левитирует, сколько станет энергии?
      - сколько карт даёт левитация II
      - она может взлетать каждый ход или только раз
      - специализация Ардеи цена и момент
    pl:
      - co robi lewitacja Ardei
      - Gram Ardeą i w środku walki skończyła mi się mana. Specjal pomoże?
      - lewitowanie
      - od którego poziomu Ardea dobiera karty
      - Ardea na 3 poziomie z 1 energii lewituje, ile ma teraz energii?
      - ile kart daje lewitacja II
      - może się unosić co turę czy tylko raz
      - zdolność Ardei koszt i moment
  propositions:
    - answer: yes
      en: Does Ardea's levitation give energy?
      ru: Левитация Ардеи даёт энергию?
      pl: Czy lewitacja Ardei daje energię?
    - answer: yes
      en: Does Ardea draw cards with levitation at level II or higher?
      ru: Ардея берёт карты за Левитацию уровня II и выше?
      pl: Czy Ardea dobiera karty za lewitację od poziomu II?
    - answer: yes
      en: Can Ardea levitate after her first fight turn?
      ru: Может ли Ардея применить Левитацию позже первого хода?
      pl: Czy Ardea może lewitować później niż w pierwszej turze?
    - answer: yes
      en: Is Ardea's levitation limited to once per fight?
      ru: Левитация Ардеи применяется только раз за битву?
      pl: Czy lewitacji Ardei używa się tylko raz na walkę?
    - answer: no
      en: Does Ardea draw cards with levitation at level I?
      ru: Ардея берёт карты за Левитацию уровня I?
      pl: Czy Ardea dobiera karty za lewitację na poziomie I?
    - answer: no
      en: Can Ardea levitate twice in one fight?
      ru: Может ли Ардея применить Левитацию дважды за битву?
      pl: Czy Ardea może lewitować dwa razy w jednej walce?
    - answer: no
      en: Can Ardea levitate on the opponent's turn?
      ru: Может ли Ардея применить Левитацию в ход противника?
      pl: Czy Ardea może lewitować w turze przeciwnika?
    - answer: no
      en: Does levitation cost energy?
      ru: Левитация стоит энергии?
      pl: Czy lewitacja kosztuje energię?

- id: mages.ability.gekhira
  kind: play
  title:
    en: Gekhira's necromancy
    ru: Некромантия Гехиры
    pl: Nekromancja Gekhiry
  statement:
    en: >-
      Gekhira's necromancy deals damage at the price of one discarded hand card of her choice, and from level
      III also gives her energy. She may use it once per fight, on one of her own fight turns.
    ru: >-
      Некромантия Гехиры наносит урон ценой одной любой карты, сброшенной с руки, а с уровня III ещё и даёт
      энергию. Применить её можно один раз за битву, в любой свой ход.
    pl: >-
      Nekromancja Gekhiry zadaje obrażenia za cenę jednej wybranej karty odrzuconej z ręki, a od poziomu III
      daje też energię. Można jej użyć raz w ciągu walki, w którejś z własnych tur.
  citation:
    edition: mages-rulebook-pl
    section: abilities
    lines: [423, 429]
  concepts: [special-ability, damage, discard, energy]
  requires: [mages.base.fight-turn, mages.energy.symbol]
  see_also: [mages.ability.alzur, mages.special.training]
  phrasings:
    en:
      - how does Gekhira's necromancy work
      - I'm Gekhira with an empty hand. Can I still use my power to finish the monster?
      - necromancer sacrifice a card for dmg
      - at what level does necromancy start giving mana
      - how much damage does Gekhira deal at level 4?
      - necromancy III with 1 energy, how much energy afterwards
      - which card must Gekhira pitch, and can she pitch two
      - Gekhira specialty how often
    ru:
      - как работает Некромантия Гехиры
      - Я Гекира, рука пустая. Можно всё равно добить монстра способностью?
      - некромантка жертвует карту ради дамага
      - с какого уровня некромантия даёт ману
      - сколько урона наносит Гехира на 4 уровне?
      - некромантия III и 1 энергия, сколько энергии будет после
      - какую карту скидывает Гехира и можно ли две
      - абилка Гекиры как часто
    pl:
      - jak działa nekromancja Gekhiry
      - Gram Gekhirą i mam pustą rękę. Mogę mimo to dobić potwora zdolnością?
      - nekromantka poświęca kartę za dmg
      - od którego poziomu nekromancja daje manę
      - ile obrażeń zadaje Gekhira na 4 poziomie?
      - nekromancja III i 1 energii, ile energii będzie potem
      - którą kartę zrzuca Gekhira i czy może dwie
      - specjal Gekhiry jak często
  propositions:
    - answer: yes
      en: Does Gekhira have to discard a card for necromancy?
      ru: Гехира должна сбросить карту ради Некромантии?
      pl: Czy Gekhira musi odrzucić kartę, by użyć nekromancji?
    - answer: yes
      en: Can Gekhira discard any card of her hand for necromancy?
      ru: Может ли Гехира сбросить для Некромантии любую карту с руки?
      pl: Czy Gekhira może odrzucić do nekromancji każdą kartę z ręki?
    - answer: yes
      en: Does necromancy give energy at level III or higher?
      ru: Некромантия уровня III и выше даёт энергию?
      pl: Czy nekromancja od poziomu III daje energię?
    - answer: yes
      en: Does Gekhira's necromancy deal damage?
      ru: Некромантия Гехиры наносит урон?
      pl: Czy nekromancja Gekhiry zadaje obrażenia?
    - answer: no
      en: Does necromancy give energy at level I or II?
      ru: Некромантия уровня I или II даёт энергию?
      pl: Czy nekromancja na poziomie I lub II daje energię?
    - answer: no
      en: Can Gekhira use necromancy with an empty hand?
      ru: Может ли Гехира применить Некромантию с пустой рукой?
      pl: Czy Gekhira może użyć nekromancji z pustą ręką?
    - answer: no
      en: Can Gekhira pay for necromancy with a card from her deck?
      ru: Может ли Гехира оплатить Некромантию картой из колоды?
      pl: Czy Gekhira może opłacić nekromancję kartą z talii?
    - answer: no
      en: Can Gekhira use necromancy twice in one fight?
      ru: Может ли Гехира применить Некромантию дважды за битву?
      pl: Czy Gekhira może użyć nekromancji dwa razy w jednej walce?
    - answer: no
      en: Can Gekhira use necromancy on the opponent's turn?
      ru: Может ли Гехира применить Некромантию в ход противника?
      pl: Czy Gekhira może użyć nekromancji w turze przeciwnika?
    - answer: no
      en: Does necromancy cost energy?
      ru: Некромантия стоит энергии?
      pl: Czy nekromancja kosztuje energię?

- id: mages.ability.othar
  kind: play
  title:
    en: Othar's teleportation
    ru: Телепортация Отара
    pl: Teleportacja Othara
  statement:
    en: >-
      Othar's teleportation gives him wards, and from level II energy as well. He may use it once per fight,
      and only on the first of his own fight turns.
    ru: >-
      Телепортация даёт Отару барьеры, а с уровня II ещё и энергию. Применить её можно один раз за битву и
      только в свой первый ход.
    pl: >-
      Teleportacja daje Otharowi osłony, a od poziomu II także energię. Można jej użyć raz w ciągu walki i
      tylko w pierwszej własnej turze.
  citation:
    edition: mages-rulebook-pl
    section: abilities
    lines: [431, 436]
  concepts: [special-ability, ward, energy]
  overrides: [mages.base.fight-turn]
  requires: [mages.ward.duration, mages.energy.symbol]
  see_also: [mages.special.training, mages.base.fight-opener]
  phrasings:
    en:
      - what does Othar's teleportation do
      - I forgot to teleport on my opening turn as Othar. Can I do it in round two?
      - teleport timing
      - from which level does Othar also get mana
      - how many wards does Othar gain at level 3?
      - teleportation II with 1 energy, how much energy after
      - can Othar blink away as a reaction when the monster strikes first
      - Othar specialty
    ru:
      - что делает Телепортация Отара
      - Забыл за Отара телепортироваться в первый ход. Можно во втором раунде?
      - телепорт когда применять
      - с какого уровня Отар получает ещё и ману
      - сколько барьеров получает Отар на 3 уровне?
      - телепортация II и 1 энергия, сколько энергии после
      - может Отар прыгнуть в ответ, если монстр бьёт первым
      - абилка Отара
    pl:
      - co robi teleportacja Othara
      - Zapomniałem Otharem o teleportacji na otwarcie. Mogę w drugiej rundzie?
      - teleport kiedy użyć
      - od którego poziomu Othar dostaje też manę
      - ile osłon zyskuje Othar na 3 poziomie?
      - teleportacja II i 1 energii, ile energii potem
      - czy Othar może uskoczyć w reakcji, gdy potwór bije pierwszy
      - specjal Othara
  propositions:
    - answer: yes
      en: Is Othar's teleportation limited to his first fight turn?
      ru: Телепортация Отара доступна только в его первый ход битвы?
      pl: Czy teleportacja Othara działa tylko w jego pierwszej turze?
    - answer: yes
      en: Does Othar's teleportation give wards?
      ru: Телепортация Отара даёт барьеры?
      pl: Czy teleportacja Othara daje osłony?
    - answer: yes
      en: Does teleportation give energy at level II or higher?
      ru: Телепортация уровня II и выше даёт энергию?
      pl: Czy teleportacja od poziomu II daje energię?
    - answer: yes
      en: Can Othar teleport on his first turn if the opponent opened the fight?
      ru: Может ли Отар телепортироваться в свой первый ход, если битву начал противник?
      pl: Czy Othar może się teleportować w pierwszej własnej turze, gdy walkę zaczął przeciwnik?
    - answer: no
      en: Can Othar teleport on his second fight turn or later?
      ru: Может ли Отар телепортироваться во второй ход битвы или позже?
      pl: Czy Othar może się teleportować w drugiej turze walki lub później?
    - answer: no
      en: Can Othar teleport twice in one fight?
      ru: Может ли Отар телепортироваться дважды за битву?
      pl: Czy Othar może się teleportować dwa razy w jednej walce?
    - answer: no
      en: Does teleportation give energy at level I?
      ru: Телепортация уровня I даёт энергию?
      pl: Czy teleportacja na poziomie I daje energię?
    - answer: no
      en: Can Othar teleport on the opponent's turn?
      ru: Может ли Отар телепортироваться в ход противника?
      pl: Czy Othar może się teleportować w turze przeciwnika?
    - answer: no
      en: Does teleportation move Othar across the map?
      ru: Телепортация перемещает Отара по полю?
      pl: Czy teleportacja przenosi Othara po mapie?

- id: mages.ability.philippa
  kind: play
  title:
    en: Philippa's polymorphy
    ru: Полиморфизм Филиппы
    pl: Polimorfia Filippy
  statement:
    en: >-
      Once per fight, on her own fight turn, Philippa may roll a die, add her polymorphy level's modifier, and
      take one form that the total reaches, a lower one if she likes. The owl (5+) returns any card of her
      discards to her hand; the bear (3+) gives 1 ward and draws 1 card; the wolf (3+) gives 1 energy and
      deals 1 damage; the cat (1+) draws 1 card.
    ru: >-
      Один раз за битву, в свой ход, Филиппа может бросить кубик с модификатором уровня Полиморфизма и принять
      один облик, на который хватает итога, при желании и более слабый. Сова (5+) возвращает в руку любую
      карту из её сброса; Медведица (3+) даёт 1 барьер и 1 карту; Волчица (3+) даёт 1 энергию и наносит 1
      урон; Кошка (1+) даёт 1 карту.
    pl: >-
      Raz w ciągu walki, we własnej turze, Filippa może wykonać rzut z modyfikatorem za poziom polimorfii i
      przyjąć jedną postać, na którą starcza sumy, także słabszą. Sowa (5+) zwraca na rękę dowolną z jej
      odrzuconych kart; niedźwiedź (3+) daje 1 osłonę i 1 kartę; wilk (3+) daje 1 energię i zadaje 1
      obrażenie; kot (1+) daje 1 kartę.
  citation:
    edition: mages-rulebook-pl
    section: abilities
    lines: [463, 481]
  concepts: [special-ability, draw, damage, ward, energy, discard]
  requires: [mages.base.fight-turn]
  see_also: [mages.special.training, mages.ward.duration]
  phrasings:
    en:
      - how does Philippa's polymorph work
      - I rolled high enough for the owl but would rather be the wolf. Is that allowed?
      - shapeshift cat wolf bear owl
      - wolf and bear both say 3+, do I get both animals
      - what does Philippa need to roll to turn into an owl
      - Philippa level 3 rolls a 4 and picks the wolf, how much damage?
      - how many wards and cards does the bear form give on a total of 3
      - what does the cat form do
      - does Filippa's transformation cost mana and can she do it again
    ru:
      - как работает Полиморфизм Филиппы
      - Выбросила на Сову, но хочу стать Волчицей. Так можно?
      - превращение кошка волк медведь сова
      - у Волчицы и Медведицы по 3+, я получаю обоих зверей?
      - сколько надо выкинуть Филиппе, чтобы обернуться совой
      - Филиппа 3 уровня бросила 4 и берёт волка, сколько урона?
      - сколько барьеров и карт даёт форма медведя при итоге 3
      - что даёт облик кота
      - полиморф Филиппы стоит маны и можно ли его повторить
    pl:
      - jak działa polimorfia Filippy
      - Wyrzuciłam dość na sowę, ale wolę wilka. Tak wolno?
      - przemiana kot wilk niedźwiedź sowa
      - wilk i niedźwiedź mają po 3+, dostaję oba zwierzaki?
      - ile musi wyrzucić Filippa, żeby zmienić się w sowę
      - Filippa na 3 poziomie rzuca 4 i bierze wilka, ile obrażeń?
      - ile osłon i kart daje forma niedźwiedzia przy sumie 3
      - co daje postać kota
      - transformacja Filippy kosztuje manę i czy można ją powtórzyć
  propositions:
    - answer: yes
      en: Can Philippa choose a lower form than she rolled?
      ru: Может ли Филиппа выбрать облик ниже выпавшего?
      pl: Czy Filippa może wybrać niższą postać, niż wyrzuciła?
    - answer: yes
      en: Can Philippa choose between the wolf and the bear on a total of 3?
      ru: При итоге 3 Филиппа может выбирать между Волчицей и Медведицей?
      pl: Czy przy sumie 3 Filippa może wybierać między wilkiem a niedźwiedziem?
    - answer: yes
      en: Does Philippa's owl take any card from her discard pile?
      ru: Сова Филиппы возвращает любую карту из её сброса?
      pl: Czy sowa Filippy odzyskuje dowolną z jej odrzuconych kart?
    - answer: yes
      en: Does Philippa's wolf deal damage and give energy?
      ru: Волчица Филиппы наносит урон и даёт энергию?
      pl: Czy wilk Filippy zadaje obrażenie i daje energię?
    - answer: yes
      en: Does Philippa's bear give a ward and a card?
      ru: Медведица Филиппы даёт барьер и карту?
      pl: Czy niedźwiedź Filippy daje osłonę i kartę?
    - answer: yes
      en: Does Philippa's cat draw a card?
      ru: Кошка Филиппы даёт карту?
      pl: Czy kot Filippy daje kartę?
    - answer: no
      en: Does Philippa get both the wolf and the bear from one roll?
      ru: Филиппа получает за один бросок и Волчицу, и Медведицу?
      pl: Czy Filippa dostaje z jednego rzutu i wilka, i niedźwiedzia?
    - answer: no
      en: Can Philippa take the owl on a total of 4?
      ru: Может ли Филиппа стать Совой при итоге 4?
      pl: Czy Filippa może zostać sową przy sumie 4?
    - answer: no
      en: Can Philippa use polymorphy twice in one fight?
      ru: Может ли Филиппа применить Полиморфизм дважды за битву?
      pl: Czy Filippa może użyć polimorfii dwa razy w jednej walce?
    - answer: no
      en: Does polymorphy cost energy?
      ru: Полиморфизм стоит энергии?
      pl: Czy polimorfia kosztuje energię?
    - answer: no
      en: Does Philippa have to take the highest form that she rolled?
      ru: Филиппа обязана взять старший из выпавших обликов?
      pl: Czy Filippa musi wziąć najwyższą wyrzuconą postać?
    - answer: no
      en: Can Philippa use polymorphy on the opponent's turn?
      ru: Может ли Филиппа применить Полиморфизм в ход противника?
      pl: Czy Filippa może użyć polimorfii w turze przeciwnika?
