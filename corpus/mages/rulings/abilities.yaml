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
