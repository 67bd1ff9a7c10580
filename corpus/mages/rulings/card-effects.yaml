- id: mages.effect.take-from-discard
  kind: play
  title:
    en: Taking a chosen card from your discards
    ru: Любая карта из своего сброса
    pl: Wybrana karta ze stosu odrzuconych
  statement:
    en: >-
      This effect returns any one card of your own discard pile to your hand. You may look through the pile to
      choose it, but the other cards must stay in their order.
    ru: >-
      Этот эффект возвращает в руку одну любую карту из вашего сброса. Стопку можно просмотреть, но остальные
      карты должны остаться в прежнем порядке.
    pl: >-
      Ten efekt zwraca ci na rękę jedną dowolną z twoich odrzuconych kart. Stos wolno przejrzeć, ale reszta
      musi zostać ułożona tak, jak była.
  citation:
    edition: mages-rulebook-pl
    section: card-effects
    lines: [375, 382]
  concepts: [discard, draw]

- id: mages.effect.damage-by-energy
  kind: play
  title:
    en: Damage equal to energy
    ru: Урон по уровню энергии
    pl: Obrażenia równe energii
  statement:
    en: >-
      This card effect deals 1 damage for each point of energy that you have.
    ru: >-
      Этот эффект карты наносит по 1 урону за каждую единицу вашей энергии.
    pl: >-
      Ten efekt karty zadaje po 1 obrażeniu za każdy posiadany punkt energii.
  citation:
    edition: mages-rulebook-pl
    section: card-effects
    lines: [384, 385]
  concepts: [damage, energy]

- id: mages.effect.wards-by-energy
  kind: play
  title:
    en: Wards equal to energy
    ru: Барьеры по уровню энергии
    pl: Osłony równe energii
  statement:
    en: >-
      This card effect gives you 1 ward for each point of energy that you have.
    ru: >-
      Этот эффект карты даёт по 1 барьеру за каждую единицу вашей энергии.
    pl: >-
      Ten efekt karty daje po 1 osłonie za każdy posiadany punkt energii.
  citation:
    edition: mages-rulebook-pl
    section: card-effects
    lines: [387, 388]
  concepts: [ward, energy]

- id: mages.effect.draw-by-energy
  kind: play
  title:
    en: Extra cards by energy
    ru: Добор по уровню энергии
    pl: Dodatkowe karty za energię
  statement:
    en: >-
      With this card effect, your energy level decides how many extra action cards you draw. It waits until
      step 4 of the fight turn, where it is counted with all your other draw modifiers.
    ru: >-
      С этим эффектом карты число дополнительных карт при доборе определяет ваша энергия. Он ждёт шага 4 хода
      битвы и учитывается там со всеми прочими модификаторами добора.
    pl: >-
      Przy tym efekcie karty o liczbie dodatkowo dobieranych kart decyduje twoja energia. Czeka on do kroku 4
      tury walki i tam sumuje się z pozostałymi modyfikatorami.
  citation:
    edition: mages-rulebook-pl
    section: card-effects
    lines: [390, 395]
  concepts: [draw, energy]

- id: mages.effect.any-extension
  kind: play
  title:
    en: The any-colour extension
    ru: Связь любого цвета
    pl: Przedłużenie w dowolnym kolorze
  statement:
    en: >-
      A card with this effect can be followed in a combo by a card of any colour: it counts as having
      whichever extension you need.
    ru: >-
      За картой с этим эффектом в комбинации может идти карта любого цвета: считается, что нужная связь на ней
      есть.
    pl: >-
      Za kartą z tym efektem można dołożyć do kombinacji kartę w każdym kolorze: uznaje się, że ma ona
      potrzebne przedłużenie.
  citation:
    edition: mages-rulebook-pl
    section: card-effects
    lines: [399, 400]
  concepts: [extension, combo, colour]
