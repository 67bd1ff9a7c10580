- id: mages.base.travel
  kind: play
  confirmed: rulebook
  title:
    en: Travelling costs cards
    ru: Перемещение за карты
    pl: Podróż kosztuje karty
  statement:
    en: >-
      You pay for travel across the map by discarding cards. Travel and location actions make up phase I of
      your turn; in phase II you fight, meditate or explore.
    ru: >-
      За перемещение по карте мира платят сбросом карт. Перемещение и действия локаций составляют фазу I хода,
      а в фазе II вы сражаетесь, медитируете или исследуете.
    pl: >-
      Za podróż po mapie płacisz, odrzucając karty. Podróż i akcje obszarów to faza I twojej tury, a w fazie
      II walczysz, medytujesz albo eksplorujesz.
  citation: {edition: mages-base-rulebook, section: turn}
  concepts: [deck, discard]

- id: mages.base.phase-three
  kind: play
  confirmed: rulebook
  title:
    en: "Phase III: refill and buy"
    ru: "Фаза III: добор и покупка"
    pl: "Faza III: dobranie i zakup"
  statement:
    en: >-
      In phase III, first discard until you hold 3 cards or fewer, then draw back up to 3. After that you must
      buy exactly 1 action card, if you are able to.
    ru: >-
      В фазе III сначала сбросьте карты так, чтобы в руке осталось не больше 3, затем доберите до 3. После
      этого вы обязаны купить ровно 1 карту действия, если можете.
    pl: >-
      W fazie III najpierw odrzuć tyle kart, by mieć na ręce najwyżej 3, a potem dobierz do 3. Następnie
      musisz kupić dokładnie 1 kartę akcji, o ile możesz.
  citation: {edition: mages-base-rulebook, section: turn}
  concepts: [draw, market, deck]

- id: mages.base.trophies
  kind: play
  confirmed: rulebook
  title:
    en: Four trophies win
    ru: Четыре трофея — победа
    pl: Cztery trofea dają wygraną
  statement:
    en: >-
      A player who has earned 4 trophies wins the game.
    ru: >-
      Игрок, добывший 4 трофея, побеждает в партии.
    pl: >-
      Gracz, który zdobył 4 trofea, wygrywa grę.
  citation: {edition: mages-base-rulebook, section: turn}
  concepts: [fight, monster]

- id: mages.base.attributes
  kind: play
  confirmed: rulebook
  title:
    en: Attribute levels I–V
    ru: Уровни навыков I–V
    pl: Poziomy atrybutów I–V
  statement:
    en: >-
      Every attribute has levels I to V and begins at I; in a game of 4–5 players, everyone raises one
      attribute at the start. Nothing can push an attribute below I, and one that has reached V is never
      lowered again.
    ru: >-
      У каждого навыка есть уровни от I до V, начальный — I; в партии на 4–5 игроков каждый на старте повышает
      один навык. Ниже I навык не опускается, а достигший V больше не понижается.
    pl: >-
      Każdy atrybut ma poziomy od I do V i zaczyna na I; w grze na 4–5 osób każdy na starcie podnosi jeden
      atrybut. Atrybut nie spada poniżej I, a po osiągnięciu V nie da się go już obniżyć.
  citation: {edition: mages-base-rulebook, section: attributes}
  concepts: [attribute]

- id: mages.base.level-values
  kind: play
  confirmed: fan-source
  title:
    en: What each level is worth
    ru: Значения уровней
    pl: Wartości poziomów
  statement:
    en: >-
      Attribute levels I, II, III, IV and V are worth 1, 2, 3, 4 and 4. That value is the cards drawn per
      fight turn for Combat, the shield cap for Defense, the energy cap outside fights for Wisdom, and the
      potions per fight for Alchemy.
    ru: >-
      Уровням навыка I, II, III, IV и V соответствуют значения 1, 2, 3, 4 и 4. У сражения это добор карт за
      ход битвы, у защиты — предел щита, у мудрости — предел энергии вне битвы, у алхимии — число эликсиров за
      битву.
    pl: >-
      Poziomy atrybutu I, II, III, IV i V mają wartości 1, 2, 3, 4 i 4. Dla ataku to liczba kart dobieranych w
      turze walki, dla obrony limit tarczy, dla wiedzy limit energii poza walką, a dla alchemii liczba
      eliksirów na walkę.
  citation: {edition: mages-base-rulebook, section: attributes}
  concepts: [attribute, wisdom]

- id: mages.base.shield
  kind: play
  confirmed: rulebook
  title:
    en: A witcher's shield
    ru: Щит ведьмака
    pl: Tarcza wiedźmina
  statement:
    en: >-
      A witcher's shield is used up by damage before any cards are lost. It begins at 1, and Defense sets its
      cap. Raising Defense adds 1 shield; lowering Defense cuts the shield down to the new cap.
    ru: >-
      Щит ведьмака тратится на урон раньше, чем теряются карты. В начале игры он равен 1, а его предел задаёт
      защита. Повышение защиты добавляет 1 щит, понижение срезает щит до нового предела.
    pl: >-
      Tarcza wiedźmina pochłania obrażenia, zanim straci on karty. Na początku wynosi 1, a jej limit wyznacza
      obrona. Podniesienie obrony dodaje 1 tarczę, a obniżenie przycina tarczę do nowego limitu.
  citation: {edition: mages-base-rulebook, section: attributes}
  concepts: [shield, attribute, damage]

- id: mages.base.training
  kind: play
  confirmed: rulebook
  title:
    en: The price of training
    ru: Цена тренировки
    pl: Koszt treningu
  statement:
    en: >-
      Training costs as much gold as the level you are going up to, and one visit to a school raises one
      attribute by 1. Another player's school cannot teach your special ability.
    ru: >-
      Тренировка стоит столько золота, каков новый уровень, а за одно посещение школы один навык повышается на
      1. В школе другого игрока свою специализацию развить нельзя.
    pl: >-
      Trening kosztuje tyle złota, ile wynosi nowy poziom, a jedna wizyta w szkole podnosi jeden atrybut o 1.
      W szkole innego gracza nie rozwiniesz swojej zdolności specjalnej.
  citation: {edition: mages-base-rulebook, section: attributes}
  concepts: [school, attribute, special-ability]

- id: mages.base.market-price
  kind: play
  confirmed: rulebook
  title:
    en: The price of an action card
    ru: Цена карты действия
    pl: Cena karty akcji
  statement:
    en: >-
      To buy an action card, discard as many cards from your hand as its printed cost: 1 more in the two
      leftmost slots, 1 fewer in the rightmost, and never below 0. The new card goes into your hand.
    ru: >-
      Чтобы купить карту действия, сбросьте с руки столько карт, какова её цена: в двух левых ячейках на 1
      больше, в крайней правой на 1 меньше, но не меньше 0. Купленная карта идёт в руку.
    pl: >-
      Aby kupić kartę akcji, odrzuć z ręki tyle kart, ile wynosi jej koszt: o 1 więcej na dwóch polach z
      lewej, o 1 mniej na skrajnym prawym, ale nie mniej niż 0. Kupiona karta trafia na rękę.
  citation: {edition: mages-base-rulebook, section: market}
  concepts: [market, discard]

- id: mages.base.market-refill
  kind: play
  confirmed: rulebook
  title:
    en: Refilling the card pool
    ru: Пополнение ряда карт
    pl: Uzupełnianie puli kart
  statement:
    en: >-
      When a card leaves the row of 6 face-up action cards, the others slide right and a new one is dealt at
      the left end. At the start of the game the three slots on the right hold cost-0 cards.
    ru: >-
      Когда из ряда 6 открытых карт действий уходит карта, остальные сдвигаются вправо, а новая выкладывается
      слева. В начале партии в трёх правых ячейках лежат карты с ценой 0.
    pl: >-
      Gdy z rzędu 6 odkrytych kart akcji ubywa karta, pozostałe przesuwają się w prawo, a nową wykłada się z
      lewej. Na początku gry na trzech polach z prawej leżą karty o koszcie 0.
  citation: {edition: mages-base-rulebook, section: market}
  concepts: [market, setup]

- id: mages.base.potions
  kind: play
  confirmed: rulebook
  title:
    en: Potion limits
    ru: Лимиты эликсиров
    pl: Limity eliksirów
  statement:
    en: >-
      Alchemy sets how many potions you may drink in one fight, and several of them may go in the same turn.
      You can carry 4 at most, whatever your Alchemy. Raising Alchemy gives you a potion.
    ru: >-
      Сколько эликсиров можно выпить за битву, задаёт алхимия; несколько из них можно выпить в один ход.
      Носить с собой можно не больше 4 при любой алхимии. За повышение алхимии вы получаете эликсир.
    pl: >-
      Alchemia określa, ile eliksirów wolno wypić w jednej walce; kilka z nich można wypić w tej samej turze.
      Przy sobie możesz mieć najwyżej 4, niezależnie od alchemii. Za podniesienie alchemii dostajesz eliksir.
  citation: {edition: mages-base-rulebook, section: potions}
  concepts: [potion, attribute]
