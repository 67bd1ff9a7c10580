- id: mages.deck.use
  kind: play
  title:
    en: How a mage's deck works
    ru: Как работает колода чародея
    pl: Jak działa talia maga
  statement:
    en: >-
      A mage's action cards work like a witcher's: they pay for travel and are played in fights. You begin
      with a mage starting deck and add to it as the game goes on. What is new is that many of the cards can
      be boosted by spending energy.
    ru: >-
      Карты действий служат чародею так же, как ведьмаку: для перемещения и для битв. Вы начинаете со
      стартовой колодой чародея и по ходу партии пополняете её. Новое здесь то, что многие карты можно усилить
      за энергию.
    pl: >-
      Karty akcji służą magowi tak jak wiedźminowi: do podróży i do walki. Zaczynasz z talią startową maga i z
      czasem dokładasz do niej nowe karty. Nowością jest to, że wiele z nich da się wzmocnić za energię.
  citation:
    edition: mages-rulebook-pl
    section: lowering-energy
    lines: [259, 266]
  concepts: [deck, boost, setup]

- id: mages.combo.order
  kind: play
  title:
    en: A mage's combo resolves card by card
    ru: Комбинация чародея идёт карта за картой
    pl: Kombinacja maga działa karta po karcie
  statement:
    en: >-
      A mage must finish each card of a combo before the next, starting with the leftmost and moving right.
      The combo itself is built by the same basic rules as a witcher's.
    ru: >-
      Чародей обязан применять карты комбинации по одной: сначала крайнюю левую, затем следующую справа.
      Составляется комбинация по тем же основным правилам, что и у ведьмака.
    pl: >-
      Mag musi skończyć jedną kartę kombinacji, zanim przejdzie do następnej, a zaczyna od skrajnej lewej.
      Samą kombinację układa według tych samych ogólnych reguł co wiedźmin.
  citation:
    edition: mages-rulebook-pl
    section: lowering-energy
    lines: [268, 271]
  concepts: [combo, fight]

- id: mages.combo.boost
  kind: play
  title:
    en: Paying energy for a boost
    ru: Дополнительный эффект за энергию
    pl: Wzmocnienie za energię
  statement:
    en: >-
      A boost is optional, and costs the energy printed next to its symbol. The moment to pay and get it is
      after that card's own fight section has resolved and before you move on to any next card of the combo.
    ru: >-
      Дополнительный эффект (усиление) необязателен и стоит столько энергии, сколько указано у его символа.
      Оплатить и применить его можно после основного боевого эффекта этой карты, пока вы не перешли к
      следующей карте комбинации.
    pl: >-
      Wzmocnienie jest dobrowolne, a jego koszt w energii podaje liczba przy symbolu. Płacisz i korzystasz z
      niego, gdy sekcja walki tej karty już zadziałała, a zanim przejdziesz do kolejnej karty kombinacji.
  citation:
    edition: mages-rulebook-pl
    section: lowering-energy
    lines: [273, 291]
  concepts: [boost, energy, combo]

- id: mages.combo.draw-step
  kind: play
  title:
    en: Draw modifiers wait for step 4
    ru: Модификаторы добора ждут шага 4
    pl: Modyfikatory dobierania czekają na krok 4
  statement:
    en: >-
      A mage's cards that add to or cut the draw do nothing as the combo resolves. They count in step 4 of
      that fight turn, when you draw, just as in the base game.
    ru: >-
      Карты чародея, которые увеличивают или уменьшают добор, не срабатывают посреди комбинации. Их учитывают
      на шаге 4 этого хода битвы, при доборе, как и в базовой игре.
    pl: >-
      Karty maga, które zwiększają lub zmniejszają dobór, nie działają w środku kombinacji. Liczą się dopiero
      przy dobieraniu, w kroku 4 tej tury walki, tak jak w podstawce.
  citation:
    edition: mages-rulebook-pl
    section: lowering-energy
    lines: [293, 296]
  concepts: [draw, combo, fight]

- id: mages.card.colour-effects
  kind: play
  title:
    en: Colour effects reach mage cards too
    ru: Эффекты цвета действуют и на карты чародеев
    pl: Efekty koloru obejmują karty magów
  statement:
    en: >-
      An effect that names a kind and colour of card applies to a mage's cards of that colour just as it does
      to a witcher's. Both sides' action cards share one set of colours.
    ru: >-
      Эффект, в котором названы вид и цвет карты, действует на карты чародея этого цвета так же, как на карты
      ведьмака. Набор цветов у тех и других общий.
    pl: >-
      Efekt, który wskazuje rodzaj i kolor karty, obejmuje karty maga w tym kolorze tak samo jak wiedźmińskie.
      Obie strony mają wspólny zestaw kolorów.
  citation:
    edition: mages-rulebook-pl
    section: card-kinds
    lines: [299, 302]
  concepts: [colour, deck, mixed-game]

- id: mages.card.elements
  kind: text
  title:
    en: What the card colours stand for
    ru: Что означают цвета карт
    pl: Co oznaczają kolory kart
  statement:
    en: >-
      Mage cards are spells in five colours. Four are elements: fire is red, water blue, earth green and air
      yellow. The fifth, purple, is the magic of the mind.
    ru: >-
      Карты чародеев — это заклинания пяти цветов. Четыре отведены стихиям: огню красный, воде синий, земле
      зелёный, воздуху жёлтый. Пятый, фиолетовый, — магия разума.
    pl: >-
      Karty magów to czary w pięciu kolorach. Cztery oznaczają żywioły: ogień jest czerwony, woda niebieska,
      ziemia zielona, a powietrze żółte. Piąty, fiolet, to magia umysłu.
  citation:
    edition: mages-rulebook-pl
    section: card-kinds
    lines: [304, 314]
  concepts: [colour, lore]
