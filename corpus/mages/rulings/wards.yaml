- id: mages.damage.no-shield
  kind: play
  title:
    en: A mage pays for damage in cards
    ru: Чародей платит за урон картами
    pl: Mag płaci za obrażenia kartami
  statement:
    en: >-
      Each point of damage that a mage takes in a fight costs a card, because a mage has no shield. Discard
      from the top of your life pool deck, and from your hand once the deck is empty.
    ru: >-
      Каждая единица урона, полученная в битве, стоит чародею карты, ведь щита у него нет. Карты уходят в
      сброс с верха колоды запаса жизни, а когда она пуста — с руки.
    pl: >-
      Każde obrażenie otrzymane w walce kosztuje maga kartę, bo brak mu tarczy. Najpierw spadają wierzchnie
      karty talii wytrzymałości, a po jej wyczerpaniu karty z ręki.
  citation:
    edition: mages-rulebook-pl
    section: wards
    lines: [323, 328]
  concepts: [damage, deck, shield, discard]

- id: mages.ward.duration
  kind: play
  title:
    en: How long wards last
    ru: Сколько действуют барьеры
    pl: Jak długo działają osłony
  statement:
    en: >-
      Wards last for one fight turn of the opponent, the very next one. When it ends, any that are left
      vanish, even if no damage was dealt.
    ru: >-
      Барьеры действуют один ход противника, ближайший. Когда он заканчивается, оставшиеся барьеры сгорают,
      даже если урона не было.
    pl: >-
      Osłony działają przez jedną turę przeciwnika, tę najbliższą. Gdy się ona skończy, pozostałe znikają,
      choćby nie padło żadne obrażenie.
  citation:
    edition: mages-rulebook-pl
    section: wards
    lines: [330, 334]
  concepts: [ward, fight]

- id: mages.ward.reduces-damage
  kind: play
  title:
    en: Each ward cancels 1 damage
    ru: Каждый барьер отменяет 1 урон
    pl: Każda osłona znosi 1 obrażenie
  statement:
    en: >-
      Each ward cancels 1 normal damage in the opponent's next fight turn. Subtract your wards from the hit,
      and take only what is left.
    ru: >-
      Каждый барьер отменяет 1 обычный урон в ближайший ход противника. Вычтите барьеры из удара: вы получаете
      только остаток.
    pl: >-
      Każda osłona znosi 1 zwykłe obrażenie w najbliższej turze przeciwnika. Odejmij osłony od ciosu i
      przyjmij tylko resztę.
  citation:
    edition: mages-rulebook-pl
    section: wards
    lines: [343, 348]
    printed_example: true
    spans: [{role: rule, lines: [330, 336]}]
  concepts: [ward, damage]

- id: mages.ward.not-discards
  kind: play
  title:
    en: Wards do not stop discard effects
    ru: Барьеры не спасают от сброса карт
    pl: Osłony nie chronią przed odrzucaniem kart
  statement:
    en: >-
      Wards are no help against an effect that makes you discard, whether from hand or deck: they work on
      normal damage alone. You lose the full number of cards, and if your hand is too small, the rest come off
      your deck.
    ru: >-
      Против эффекта, который заставляет сбросить карты с руки или из колоды, барьеры бесполезны: они гасят
      лишь обычный урон. Вы теряете все указанные карты, а если на руке их не хватает, остальные уходят из
      колоды.
    pl: >-
      Na efekt zmuszający do odrzucenia kart, czy to z ręki, czy z talii, osłony nie pomagają: zatrzymują
      wyłącznie zwykłe obrażenia. Tracisz pełną liczbę kart, a gdy na ręce jest ich za mało, reszta spada z
      talii.
  citation:
    edition: mages-rulebook-pl
    section: wards
    lines: [336, 338]
    spans: [{role: example, lines: [350, 357]}]
  concepts: [ward, discard, monster]

- id: mages.ward.witchers
  kind: play
  title:
    en: Witchers with wards
    ru: Барьеры у ведьмаков
    pl: Osłony u wiedźminów
  statement:
    en: >-
      A witcher can have wards too, but only in exceptional cases. Othar's trophy card is one way to get them.
    ru: >-
      Барьеры бывают и у ведьмака, но лишь в исключительных случаях. Один из способов их получить — карта
      трофея Отара.
    pl: >-
      Wiedźmin też może mieć osłony, ale tylko wyjątkowo. Daje je na przykład trofeum za Othara.
  citation:
    edition: mages-rulebook-pl
    section: wards
    lines: [340, 341]
  concepts: [ward, mixed-game]

- id: mages.ward.whole-turn
  kind: play
  title:
    en: Wards against several hits in one turn
    ru: Барьеры против нескольких ударов за ход
    pl: Osłony a kilka ciosów w jednej turze
  statement:
    en: >-
      Wards are used up as they block, and those left after one hit still count against later hits in the same
      enemy turn, such as a potion and then a combo. The opponent may also deal no damage at all, and let them
      expire unused.
    ru: >-
      Барьеры тратятся, когда гасят урон, а уцелевшие после одного удара работают против следующих в тот же
      ход противника: например, после эликсира против комбинации. Противник вправе и вовсе не наносить урона,
      чтобы они сгорели впустую.
    pl: >-
      Osłony zużywają się, gdy blokują, a te, które przetrwają jeden cios, chronią przed kolejnymi w tej samej
      turze wroga, na przykład po eliksirze przed kombinacją. Przeciwnik może też w ogóle nie ranić maga i
      poczekać, aż się zmarnują.
  citation:
    edition: mages-rulebook-pl
    section: wards
    lines: [359, 374]
    printed_example: true
    spans: [{role: rule, lines: [330, 336]}]
  concepts: [ward, damage, potion]
