- id: mages.base.life-pool
  kind: play
  confirmed: rulebook
  title:
    en: The life pool
    ru: Запас жизни
    pl: Talia wytrzymałości
  statement:
    en: >-
      Your life in a fight is your deck plus your hand. As the fight begins, keep your hand and shuffle your
      discards into the deck. There is no further reshuffle until the fight is over.
    ru: >-
      Ваш запас жизни в битве — это колода плюс рука. В начале битвы рука остаётся как есть, а сброс
      замешивается в колоду. До конца битвы колода больше не перемешивается.
    pl: >-
      Twoje życie w walce to talia i karty na ręce. Na początku walki ręka zostaje bez zmian, a stos kart
      odrzuconych wtasowujesz do talii. Do końca walki już się nie przetasowuje.
  citation: {edition: mages-base-rulebook, section: fights}
  concepts: [deck, fight]

- id: mages.base.hand-limit
  kind: play
  confirmed: rulebook
  title:
    en: Hand limit of 7
    ru: Не больше 7 карт в руке
    pl: Limit 7 kart na ręce
  statement:
    en: >-
      You can never hold more than 7 cards. Once your hand is full, any further draws are skipped.
    ru: >-
      В руке никогда не бывает больше 7 карт. Когда рука полна, остальной добор пропускается.
    pl: >-
      Na ręce nigdy nie możesz mieć więcej niż 7 kart. Gdy ręka jest pełna, dalsze dobieranie się pomija.
  citation: {edition: mages-base-rulebook, section: fights}
  concepts: [draw, deck]

- id: mages.base.fight-opener
  kind: play
  confirmed: rulebook
  title:
    en: Who opens a fight
    ru: Кто начинает битву
    pl: Kto zaczyna walkę
  statement:
    en: >-
      A monster takes the first fight turn, unless you hold its trail token: then you do. Between two players,
      the attacker goes first.
    ru: >-
      Первым в битве ходит монстр, но если у вас есть жетон его следа, начинаете вы. В битве двух игроков
      первым ходит нападающий.
    pl: >-
      Pierwszą turę walki rozgrywa potwór, chyba że masz żeton jego tropu: wtedy zaczynasz ty. W walce dwóch
      graczy zaczyna atakujący.
  citation: {edition: mages-base-rulebook, section: fights}
  concepts: [fight, monster]

- id: mages.base.fight-places
  kind: play
  confirmed: rulebook
  title:
    en: Where duels are barred
    ru: Где поединки запрещены
    pl: Gdzie nie wolno się pojedynkować
  statement:
    en: >-
      You cannot attack another player at a school or where the closed tavern is. Nor can you attack someone
      with whom you have played poker this turn.
    ru: >-
      Нападать на другого игрока нельзя в школе и там, где закрыта таверна. Нельзя напасть и на того, с кем вы
      в этот ход играли в покер.
    pl: >-
      Nie możesz zaatakować innego gracza w szkole ani tam, gdzie jest zamknięta karczma. Nie zaatakujesz też
      kogoś, z kim masz za sobą partię pokera w tej turze.
  citation: {edition: mages-base-rulebook, section: fights}
  concepts: [fight, school]

- id: mages.base.fight-turn
  kind: play
  confirmed: rulebook
  title:
    en: The four steps of a fight turn
    ru: Четыре шага хода битвы
    pl: Cztery kroki tury walki
  statement:
    en: >-
      A fight turn has four steps: (1) use any potions, special ability, trophies and gear you wish, in any
      order; (2) lay out your whole combo; (3) resolve it; (4) draw. Effects that name no timing belong to
      step 1. Pay a cost in full, and apply a result as far as you can.
    ru: >-
      В ходе битвы четыре шага: 1) по желанию и в любом порядке примените эликсиры, специализацию, трофеи и
      снаряжение; 2) выложите всю комбинацию; 3) разыграйте её; 4) доберите карты. Эффекты без указания
      времени относятся к шагу 1. Цена платится целиком, а результат применяется насколько возможно.
    pl: >-
      Tura walki ma cztery kroki: 1) jeśli chcesz, użyj w dowolnej kolejności eliksirów, zdolności specjalnej,
      trofeów i ekwipunku; 2) wyłóż całą kombinację; 3) rozpatrz ją; 4) dobierz karty. Efekty bez podanego
      momentu należą do kroku 1. Koszt płacisz w całości, a skutek stosujesz na tyle, na ile się da.
  citation: {edition: mages-base-rulebook, section: fights}
  concepts: [fight, combo, potion, special-ability]

- id: mages.base.combo-extension
  kind: play
  confirmed: rulebook
  title:
    en: Building a combo
    ru: Сборка комбинации
    pl: Budowanie kombinacji
  statement:
    en: >-
      Each card added to a combo must have the colour of an extension on the card right before it, and only
      the extension you use pays its bonus. If you have any cards in hand, you must play at least 1.
    ru: >-
      Каждая следующая карта комбинации должна совпадать по цвету с одной из связей предыдущей карты, а бонус
      даёт только использованная связь. Если в руке есть карты, нужно сыграть хотя бы 1.
    pl: >-
      Każda kolejna karta kombinacji musi mieć kolor jednego z przedłużeń karty tuż przed nią, a premię daje
      tylko wykorzystane przedłużenie. Jeśli masz karty na ręce, musisz zagrać co najmniej 1.
  citation: {edition: mages-base-rulebook, section: fights}
  concepts: [extension, combo, colour]

- id: mages.base.witcher-combo
  kind: play
  confirmed: rulebook
  title:
    en: Resolving a witcher's combo
    ru: Розыгрыш комбинации ведьмака
    pl: Rozpatrywanie kombinacji wiedźmina
  statement:
    en: >-
      A witcher resolves a combo as a whole: all its damage added together, then all its shields up to the
      cap, then the other effects, such as taking the top discard or returning a card to hand. The combo's own
      cards are not in the discard pile yet.
    ru: >-
      Ведьмак разыгрывает комбинацию целиком: сначала весь урон в сумме, затем все щиты до предела, потом
      прочие эффекты — например, взять верхнюю карту сброса или вернуть карту в руку. Карты самой комбинации в
      это время ещё не в сбросе.
    pl: >-
      Wiedźmin rozpatruje kombinację w całości: najpierw sumę obrażeń, potem wszystkie tarcze do limitu, a na
      końcu resztę efektów, np. wzięcie wierzchniej karty odrzuconej albo powrót karty na rękę. Karty samej
      kombinacji nie są jeszcze wtedy odrzucone.
  citation: {edition: mages-base-rulebook, section: fights}
  concepts: [combo, shield, damage]

- id: mages.base.fight-draw
  kind: play
  confirmed: rulebook
  title:
    en: Cards drawn per fight turn
    ru: Добор за ход битвы
    pl: Dobieranie w turze walki
  statement:
    en: >-
      End your fight turn by drawing as many cards as your Combat value, adjusted up or down by draw
      modifiers, and never fewer than 0. Only then discard the combo, in the order played, so that its last
      card lies on top.
    ru: >-
      В конце хода битвы доберите столько карт, каково значение сражения, с поправкой на модификаторы добора,
      но не меньше 0. Только потом сбросьте комбинацию по порядку, чтобы её последняя карта легла сверху.
    pl: >-
      Na koniec tury walki dobierz tyle kart, ile wynosi wartość ataku, z uwzględnieniem modyfikatorów
      dobierania, ale nie mniej niż 0. Dopiero potem odrzuć kombinację po kolei, tak by jej ostatnia karta
      leżała na wierzchu.
  citation: {edition: mages-base-rulebook, section: fights}
  concepts: [draw, attribute, discard]

- id: mages.base.damage
  kind: play
  confirmed: rulebook
  title:
    en: Damage to witchers and monsters
    ru: Урон ведьмакам и монстрам
    pl: Obrażenia wiedźminów i potworów
  statement:
    en: >-
      Damage that gets past a player's shield, if there is one, costs 1 card a point: off the top of the deck
      first, then from the hand, where the victim picks the cards. A monster loses its top card for each
      point.
    ru: >-
      Урон, прошедший через щит игрока (если щит есть), стоит 1 карту за единицу: сначала с верха колоды,
      затем с руки, где карты выбирает пострадавший. Монстр за каждую единицу урона теряет верхнюю карту.
    pl: >-
      Każde obrażenie, które przejdzie przez tarczę gracza (o ile ją ma), kosztuje 1 kartę: najpierw z
      wierzchu talii, potem z ręki, gdzie karty wybiera poszkodowany. Potwór za każde obrażenie traci
      wierzchnią kartę.
  citation: {edition: mages-base-rulebook, section: fights}
  concepts: [damage, deck, monster]

- id: mages.base.monster-turn
  kind: play
  confirmed: rulebook
  title:
    en: A monster's turn
    ru: Ход монстра
    pl: Tura potwora
  statement:
    en: >-
      Another player calls charge or bite (solo: 1–3 or 4–6 on a die); the monster's top card is turned, that
      half applies and the card is discarded, so each attack costs it 1 life. A random discard takes 1, 2 or 3
      cards from your hand by the monster's level, and any shortfall from your deck. Trashing removes a hand
      card of your choice from the game, or your deck's top card if your hand is empty.
    ru: >-
      Другой игрок объявляет удар или укус (в соло — 1–3 или 4–6 на кубике); верхняя карта монстра
      открывается, названная половина срабатывает, и карта сбрасывается, так что каждая атака стоит ему 1
      жизни. Случайный сброс забирает с руки 1, 2 или 3 карты по уровню монстра, недостающие — из колоды.
      Уничтожение убирает из игры карту с руки по вашему выбору, а при пустой руке — верхнюю карту колоды.
    pl: >-
      Inny gracz wybiera szarżę albo ugryzienie (solo: 1–3 albo 4–6 na kości); wierzchnią kartę potwora
      odkrywa się, stosuje tę połowę i odrzuca, więc każdy atak kosztuje go 1 życie. Losowe odrzucenie zabiera
      z ręki 1, 2 albo 3 karty według poziomu potwora, a brakujące z talii. Zniszczenie usuwa z gry wybraną
      kartę z ręki, a przy pustej ręce wierzchnią kartę talii.
  citation: {edition: mages-base-rulebook, section: monsters}
  concepts: [monster, discard, fight]

- id: mages.base.knock-out
  kind: play
  confirmed: rulebook
  title:
    en: Running out of cards
    ru: Когда карты кончились
    pl: Gdy skończą się karty
  statement:
    en: >-
      A side that has no cards left in deck or hand loses the fight, even if it got there by playing its last
      card. When both sides run out in the same turn, the win goes to the player whose card brought that
      about.
    ru: >-
      Сторона, у которой не осталось карт ни в колоде, ни в руке, проигрывает битву, даже если сама сыграла
      последнюю карту. Если карты кончились у обеих сторон в один ход, побеждает игрок, чья карта к этому
      привела.
    pl: >-
      Strona, której nie została żadna karta w talii ani na ręce, przegrywa walkę, nawet jeśli sama zagrała
      ostatnią. Gdy karty skończą się obu stronom w tej samej turze, wygrywa gracz, którego karta do tego
      doprowadziła.
  citation: {edition: mages-base-rulebook, section: fights}
  concepts: [fight, deck]

- id: mages.base.monster-rewards
  kind: play
  confirmed: rulebook
  title:
    en: Outcomes of a monster fight
    ru: Итоги битвы с монстром
    pl: Wynik walki z potworem
  statement:
    en: >-
      Beating a monster earns a trophy and 2 gold. If you are knocked out while it has 0–1 cards, it is driven
      off, and you get 2 gold and a cost-0 card. If it has 2 or more, it heals completely; you get a trail
      token and a cost-0 card, and draw 1 card fewer in phase III.
    ru: >-
      Победа над монстром приносит трофей и 2 золота. Если вы проиграли, а у него осталось 0–1 карт, он
      изгнан: вы получаете 2 золота и карту с ценой 0. Если осталось 2 и больше, он полностью исцеляется, а вы
      получаете жетон следа и карту с ценой 0 и в фазе III добираете на 1 карту меньше.
    pl: >-
      Pokonanie potwora daje trofeum i 2 złota. Jeśli padniesz, gdy ma on 0–1 kart, zostaje odpędzony, a ty
      dostajesz 2 złota i kartę o koszcie 0. Jeśli ma 2 lub więcej, w pełni się leczy; dostajesz żeton tropu i
      kartę o koszcie 0, a w fazie III dobierasz o 1 kartę mniej.
  citation: {edition: mages-base-rulebook, section: monsters}
  concepts: [monster, fight]

- id: mages.base.duel-rewards
  kind: play
  confirmed: rulebook
  title:
    en: Outcomes of a duel
    ru: Итоги поединка игроков
    pl: Wynik pojedynku graczy
  statement:
    en: >-
      The winner of a fight between players gets 1–3 gold, plus a trophy only if they were the attacker (one
      per opponent); the loser gets a cost-0 card. The defender then draws 4 cards after winning or 3 after
      losing. An attacker who lost draws 1 card fewer in phase III.
    ru: >-
      Победитель битвы игроков получает 1–3 золота, а трофей — только если нападал сам (по одному за каждого
      соперника); проигравший получает карту с ценой 0. Защищавшийся затем берёт 4 карты после победы или 3
      после поражения. Проигравший нападавший в фазе III добирает на 1 карту меньше.
    pl: >-
      Zwycięzca walki graczy dostaje 1–3 złota, a trofeum tylko wtedy, gdy sam atakował (po jednym za
      przeciwnika); przegrany dostaje kartę o koszcie 0. Obrońca dobiera potem 4 karty po wygranej albo 3 po
      przegranej. Pokonany atakujący dobiera w fazie III o 1 kartę mniej.
  citation: {edition: mages-base-rulebook, section: fights}
  concepts: [fight, draw]

- id: mages.base.fight-cleanup
  kind: play
  confirmed: rulebook
  title:
    en: Tidying up after a fight
    ru: После битвы
    pl: Porządki po walce
  statement:
    en: >-
      After every fight, won or lost, shuffle your deck, hand and discards together before you draw anything.
      The potions you drank are gone, and a witcher's shield goes back up to its cap.
    ru: >-
      После любой битвы, выигранной или проигранной, перемешайте вместе колоду, руку и сброс и только потом
      берите карты. Выпитые эликсиры уходят, а щит ведьмака восстанавливается до предела.
    pl: >-
      Po każdej walce, wygranej czy przegranej, potasuj razem talię, rękę i karty odrzucone, zanim cokolwiek
      dobierzesz. Wypite eliksiry przepadają, a tarcza wiedźmina wraca do swojego limitu.
  citation: {edition: mages-base-rulebook, section: fights}
  concepts: [fight, deck, shield, potion]
