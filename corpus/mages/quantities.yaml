- id: academies
  label: {en: Academies, ru: Академии, pl: Akademie}
  cues: {en: [academy, school], ru: [академия, школа], pl: [akademia, uczelnia]}
- id: elements
  label: {en: Elements, ru: Стихии, pl: Żywioły}
  cues: {en: [element], ru: [стихия], pl: [żywioł]}
- id: player_sets
  label: {en: Player sets, ru: Наборы игроков, pl: Zestawy graczy}
  cues: {en: [set, player, kit], ru: [набор, комплект, игрок], pl: [zestaw, komplet, gracz]}
- id: card_colours
  label: {en: Card colours, ru: Цвета карт, pl: Kolory kart}
  cues: {en: [colour, color], ru: [цвет], pl: [kolor]}
- id: wards
  label: {en: Wards, ru: Барьеры, pl: Osłony}
  adds_up: true
  cues: {en: [ward, barrier, protection, shield], ru: [барьер, щит, заслон], pl: [osłona, bariera, tarcza]}
- id: damage
  label: {en: Damage, ru: Урон, pl: Obrażenia}
  cues:
    en: [damage, dmg, hit, deal, attack, strike, bite, wound, potion, first]
    ru: [урон, дамаг, бить, ударить, удар, наносить, нанести, атака, укус, эликсир, сначала, бьёт, бьют, наносит, нанёс, атакует, кусает, прилетело, прилетает]
    pl: [obrażenie, dmg, zadawać, zadać, bić, uderzyć, cios, atak, eliksir, najpierw, zadaje, bije, uderza, atakuje, obrażeń, gryzie]
- id: second_damage
  label: {en: Damage of the next hit, ru: Урон следующего удара, pl: Obrażenia z następnego ciosu}
  follows: damage
  cues:
    en: [then, second, next, another, later, combo]
    ru: [потом, затем, второй, следующий, ещё, комбо, комбинация]
    pl: [potem, następnie, drugi, następny, kolejny, kombinacja, kombo]
- id: damage_taken
  label: {en: Damage taken, ru: Полученный урон, pl: Otrzymane obrażenia}
  cues:
    en: [take, damage, suffer, receive, through, get, total, lose]
    ru: [получить, получать, урон, пройти, проходить, всего, потерять, получу, пройдёт, проходит]
    pl: [otrzymać, otrzymywać, dostać, obrażenie, przejść, łącznie, stracić, otrzymam, dostanę, dostaję, przejdzie, obrażeń]
- id: second_damage_taken
  label: {en: Damage taken from the next hit, ru: Урон от следующего удара, pl: Obrażenia otrzymane z następnego ciosu}
  cues:
    en: [second, next, combo, damage]
    ru: [второй, следующий, комбо, комбинация, урон]
    pl: [drugi, następny, kombinacja, kombo, obrażenie, obrażeń]
- id: damage_blocked
  label: {en: Damage blocked, ru: Заблокированный урон, pl: Zablokowane obrażenia}
  cues:
    en: [block, stop, absorb, prevent, cancel, damage]
    ru: [блокировать, заблокировать, поглотить, отменить, остановить, урон]
    pl: [blokować, zablokować, zatrzymać, pochłonąć, anulować, obrażenie, obrażeń]
- id: blocked_per_ward
  label: {en: Damage that one ward blocks, ru: "Урон, который снимает один барьер", pl: Obrażenia blokowane przez jedną osłonę}
  cues:
    en: [each, per, single, worth, block, stop, damage]
    ru: [каждый, один, блокировать, снимать, урон]
    pl: [każdy, jeden, pojedynczy, blokować, obrażenie, obrażeń]
- id: damage_dealt
  label: {en: Damage dealt, ru: Нанесённый урон, pl: Zadane obrażenia}
  cues:
    en: [deal, damage, dmg, hit, inflict]
    ru: [нанести, наносить, урон, дамаг, бить, нанесу, наношу, нанесёт, наносит]
    pl: [zadać, zadawać, obrażenie, dmg, zadam, zadaję, zadaje, obrażeń]
- id: wards_left
  label: {en: Wards left, ru: Осталось барьеров, pl: Pozostałe osłony}
  cues:
    en: [ward, left, remain, keep, carry]
    ru: [барьер, остаться, оставаться, сохраниться, останется, осталось]
    pl: [osłona, zostać, zostawać, pozostać, zostanie, zostaje]
- id: wards_lapsed
  label: {en: Wards that lapse, ru: Пропавшие барьеры, pl: "Osłony, które przepadają"}
  cues:
    en: [lapse, expire, waste, unused, vanish, ward]
    ru: [пропасть, сгореть, сгорать, неиспользованный, барьер]
    pl: [przepaść, przepadać, niewykorzystany, zmarnować, osłona]
- id: wards_gained
  label: {en: Wards gained, ru: Полученные барьеры, pl: Zyskane osłony}
  cues: {en: [ward, barrier, protection], ru: [барьер, щит], pl: [osłona, bariera]}
- id: discards
  label: {en: Cards to discard, ru: Карт к сбросу, pl: Karty do odrzucenia}
  cues:
    en: [discard, drop, card]
    ru: [сбросить, сбрасывать, сброс, скинуть, карта]
    pl: [odrzucić, odrzucać, odrzucenie, karta]
- id: hand
  label: {en: Cards in hand, ru: Карт в руке, pl: Karty na ręce}
  cues: {en: [hand, hold, card], ru: [рука, держать, карта], pl: [ręka, trzymać, karta, ręce]}
- id: deck
  label: {en: Cards in the deck, ru: Карт в колоде, pl: Karty w talii}
  cues: {en: [deck, card], ru: [колода, карта], pl: [talia, karta]}
- id: discard_pile
  label: {en: Cards in the discard pile, ru: Карт в сбросе, pl: Karty odrzucone}
  cues: {en: [discard, pile, card], ru: [сброс, отбой, карта], pl: [odrzucony, stos, karta]}
- id: cards_lost
  label: {en: Cards discarded, ru: Сброшено карт, pl: Odrzucone karty}
  cues:
    en: [discard, lose, card]
    ru: [сбросить, сбрасывать, потерять, карта]
    pl: [odrzucić, odrzucać, stracić, karta]
- id: from_hand
  label: {en: Cards lost from hand, ru: Потеряно из руки, pl: Karty stracone z ręki}
  cues: {en: [hand, card], ru: [рука, карта], pl: [ręka, karta, ręce]}
- id: from_deck
  label: {en: Cards lost from the deck, ru: Потеряно с колоды, pl: Karty stracone z talii}
  cues: {en: [deck, card], ru: [колода, карта], pl: [talia, karta]}
- id: hand_after
  label: {en: Cards in hand afterwards, ru: Осталось в руке, pl: Karty na ręce potem}
  cues:
    en: [hand, left, remain, keep, card]
    ru: [рука, остаться, оставаться, карта, останется, осталось]
    pl: [ręka, zostać, zostawać, pozostać, karta, ręce, zostanie, zostaje]
- id: deck_after
  label: {en: Cards in the deck afterwards, ru: Осталось в колоде, pl: Karty w talii potem}
  cues:
    en: [deck, left, remain, card]
    ru: [колода, остаться, оставаться, карта, останется, осталось]
    pl: [talia, zostać, zostawać, pozostać, karta, zostanie, zostaje]
- id: life_left
  label: {en: Life left, ru: Остаток запаса жизни, pl: Pozostała wytrzymałość}
  cues:
    en: [life, hp, health, left, card]
    ru: [жизнь, хп, здоровье, остаться, карта, останется, осталось]
    pl: [życie, hp, wytrzymałość, zostać, karta, zostanie, zostaje]
- id: life_pool
  label: {en: Life pool, ru: Запас жизни, pl: Wytrzymałość}
  cues: {en: [life, hp, health], ru: [жизнь, хп, здоровье], pl: [życie, hp, wytrzymałość]}
- id: shield
  label: {en: Shield, ru: Щит, pl: Tarcza}
  cues: {en: [shield, armor, armour], ru: [щит, броня], pl: [tarcza, pancerz]}
- id: shield_gain
  label: {en: Shield gained, ru: Прибавка щита, pl: Przyrost tarczy}
  cues:
    en: [shield, gain, raise, give, add]
    ru: [щит, повысить, поднять, дать, добавить]
    pl: [tarcza, podnieść, zyskać, dać, dodać]
- id: shield_loss
  label: {en: Shield lost, ru: Потеря щита, pl: Utrata tarczy}
  cues:
    en: [shield, lose, lower, reduce]
    ru: [щит, потерять, понизить, снизить]
    pl: [tarcza, stracić, obniżyć]
- id: shield_after
  label: {en: Shield afterwards, ru: Щит после, pl: Tarcza potem}
  cues:
    en: [shield, left]
    ru: [щит, остаться, останется, осталось]
    pl: [tarcza, zostać, zostanie, zostaje]
- id: shield_raised
  label: {en: Shield before the hit, ru: Щит до удара, pl: Tarcza przed ciosem}
  cues: {en: [shield, raise, cap], ru: [щит, повысить, предел], pl: [tarcza, podnieść, limit]}
- id: defense
  label: {en: Defense, ru: Защита, pl: Obrona}
  cues: {en: [defense, defence], ru: [защита], pl: [obrona]}
- id: wisdom
  label: {en: Wisdom, ru: Мудрость, pl: Wiedza}
  cues: {en: [wisdom, knowledge], ru: [мудрость, знание], pl: [wiedza]}
- id: new_wisdom
  label: {en: New Wisdom, ru: Новая мудрость, pl: Nowa wiedza}
  follows: wisdom
  cues: {en: [to, new, become, reach], ru: [до, новый, стать], pl: [do, nowy, osiągnąć]}
- id: wisdom_after
  label: {en: Wisdom afterwards, ru: Мудрость после, pl: Wiedza potem}
  cues: {en: [wisdom, knowledge], ru: [мудрость, знание], pl: [wiedza]}
- id: combat
  label: {en: Combat, ru: Сражение, pl: Atak}
  cues: {en: [combat, attack], ru: [сражение, атака, бой], pl: [atak, walka]}
- id: alchemy
  label: {en: Alchemy, ru: Алхимия, pl: Alchemia}
  cues: {en: [alchemy], ru: [алхимия], pl: [alchemia]}
- id: effect
  label: {en: The effect, ru: Эффект, pl: Efekt}
- id: energy
  label: {en: Energy, ru: Энергия, pl: Energia}
  cues: {en: [energy, mana], ru: [энергия, мана], pl: [energia, mana]}
- id: energy_gain
  label: {en: Energy gained, ru: Прибавка энергии, pl: Przyrost energii}
  cues:
    en: [symbol, icon, gain, give, raise, add, plus, more]
    ru: [символ, значок, получить, дать, давать, повысить, добавить, плюс, ещё]
    pl: [symbol, ikona, zyskać, dać, dawać, podnieść, dodać, plus]
- id: energy_added
  label: {en: Energy gained, ru: Прибавка энергии, pl: Przyrost energii}
  cues:
    en: [symbol, icon, gain, give, raise, add, plus, more, energy]
    ru: [символ, значок, получить, дать, давать, повысить, добавить, плюс, ещё, энергия]
    pl: [symbol, ikona, zyskać, dać, dawać, podnieść, dodać, plus, energia]
- id: energy_after
  label: {en: Energy afterwards, ru: Энергия после, pl: Energia potem}
  cues:
    en: [energy, mana, left, remain, end, after, now]
    ru: [энергия, мана, остаться, стать, будет, после, останется, осталось]
    pl: [energia, mana, zostać, będzie, potem, mieć, zostanie, zostaje]
- id: energy_gained
  label: {en: Energy gained, ru: Получено энергии, pl: Zyskana energia}
  cues:
    en: [gain, give, get, raise, add, energy]
    ru: [получить, дать, давать, повысить, прибавить, энергия]
    pl: [zyskać, dać, dawać, dostać, podnieść, energia]
- id: energy_lost
  label: {en: Energy lost, ru: Потеряно энергии, pl: Stracona energia}
  cues:
    en: [lose, waste, excess, energy]
    ru: [потерять, терять, пропасть, сгореть, излишек, энергия]
    pl: [stracić, tracić, przepaść, nadmiar, energia]
- id: energy_paid
  label: {en: Energy paid, ru: Потрачено энергии, pl: Zapłacona energia}
  cues:
    en: [cost, pay, spend, energy]
    ru: [стоить, платить, тратить, потратить, энергия]
    pl: [kosztować, płacić, wydać, energia]
- id: energy_maximum
  label: {en: Maximum energy, ru: Максимум энергии, pl: Maksimum energii}
  cues:
    en: [maximum, max, cap, limit, most, highest, energy]
    ru: [максимум, максимальный, предел, лимит, потолок, энергия]
    pl: [maksimum, maksymalny, maksymalnie, limit, najwyżej, energia]
- id: starting_energy
  label: {en: Starting energy, ru: Начальная энергия, pl: Energia początkowa}
  cues:
    en: [energy, start, begin]
    ru: [энергия, начальный, старт, начало]
    pl: [energia, początkowy, start, początek]
- id: in_fight
  label: {en: During a fight, ru: Во время битвы, pl: Podczas walki}
- id: energy_first
  label: {en: The energy card comes first, ru: Карта с энергией идёт первой, pl: Karta z energią leży pierwsza}
- id: boost_cost
  label: {en: Cost of the boost, ru: Цена дополнительного эффекта, pl: Koszt wzmocnienia}
  cues:
    en: [cost, boost, pay, spend, need, require]
    ru: [стоить, цена, усиление, платить, потратить, тратить, требовать]
    pl: [kosztować, koszt, wzmocnienie, płacić, wydać, wymagać]
- id: boost_damage
  label: {en: Damage of the boost, ru: Урон дополнительного эффекта, pl: Obrażenia ze wzmocnienia}
  cues:
    en: [extra, additional, bonus, damage]
    ru: [дополнительный, бонус, урон]
    pl: [dodatkowy, bonus, obrażenie]
- id: boosts
  label: {en: Times boosted, ru: Сколько раз оплачен эффект, pl: Liczba wzmocnień}
  cues: {en: [times], ru: [раз], pl: [raz]}
- id: by_boost
  label: {en: The effect is a boost, ru: Эффект оплачивается энергией, pl: Efekt jest wzmocnieniem}
- id: extra_draw
  label: {en: Extra draw, ru: Добор больше на, pl: Dobierz więcej o}
  cues:
    en: [extra, more, plus, bonus, modifier, card]
    ru: [больше, плюс, бонус, модификатор, дополнительный, карта]
    pl: [więcej, plus, bonus, modyfikator, dodatkowy, karta]
- id: fewer_draw
  label: {en: Draw fewer by, ru: Добор меньше на, pl: Dobierz mniej o}
  cues:
    en: [fewer, less, minus, penalty, card]
    ru: [меньше, минус, штраф, карта]
    pl: [mniej, minus, kara, karta]
- id: draws
  label: {en: Cards to draw, ru: Карт к добору, pl: Karty do dobrania}
  cues: {en: [draw, card], ru: [брать, взять, добрать, добор, карта], pl: [dobrać, dobierać, karta]}
- id: cards_drawn
  label: {en: Cards drawn, ru: Взято карт, pl: Dobrane karty}
  cues:
    en: [draw, card, total]
    ru: [брать, взять, добрать, добирать, карта, всего]
    pl: [dobrać, dobierać, karta, łącznie]
- id: extra_cards
  label: {en: Extra cards, ru: Дополнительные карты, pl: Dodatkowe karty}
  cues:
    en: [extra, more, additional, bonus, card, draw]
    ru: [дополнительный, больше, лишний, карта, брать, добрать]
    pl: [dodatkowy, więcej, karta, dobrać, dobierać]
- id: draw_step
  label: {en: Step of the draw, ru: Шаг добора, pl: Krok dobierania}
  cues: {en: [step], ru: [шаг], pl: [krok]}
- id: colour
  label: {en: Colour, ru: Цвет, pl: Kolor}
  cues: {en: [colour, color], ru: [цвет], pl: [kolor]}
- id: mage_cards_discarded
  label: {en: Mage cards discarded, ru: Сброшено карт чародея, pl: Odrzucone karty maga}
- id: witcher_cards_discarded
  label: {en: Witcher cards discarded, ru: Сброшено карт ведьмака, pl: Odrzucone karty wiedźmina}
- id: position
  label: {en: Position from the top, ru: Место сверху, pl: Pozycja od góry}
  is_position: true
  cues: {en: [top, position], ru: [сверху, позиция], pl: [góra, pozycja]}
- id: cards_taken
  label: {en: Cards taken, ru: Взято карт, pl: Wzięte karty}
  cues: {en: [take, card, retrieve], ru: [взять, брать, вернуть, карта], pl: [wziąć, brać, odzyskać, karta]}
- id: hand_cards
  label: {en: The hand, ru: Рука, pl: Ręka}
- id: discard_order
  label: {en: "The discards, bottom first", ru: Сброс снизу вверх, pl: Karty odrzucone od spodu}
- id: cards_played
  label: {en: Cards played, ru: Сыграно карт, pl: Zagrane karty}
- id: level
  label: {en: Level, ru: Уровень, pl: Poziom}
  is_position: true
  cues: {en: [level, lvl, rank], ru: [уровень, лвл], pl: [poziom, lvl]}
- id: new_level
  label: {en: New level, ru: Новый уровень, pl: Nowy poziom}
  follows: level
  is_position: true
  cues: {en: [to, new, reach], ru: [до, новый], pl: [do, nowy]}
- id: level_after
  label: {en: Level afterwards, ru: Уровень после, pl: Poziom potem}
  cues: {en: [level], ru: [уровень], pl: [poziom]}
- id: level_value
  label: {en: The level's value, ru: Значение уровня, pl: Wartość poziomu}
  cues: {en: [value, worth, draw], ru: [значение, давать, брать], pl: [wartość, dawać, dobierać]}
- id: die
  label: {en: Die, ru: Кубик, pl: Kość}
  cues:
    en: [die, dice, roll, d6]
    ru: [кубик, кость, выбросить, выкинуть, выпасть, бросок, выпало, выбросил]
    pl: [kość, kostka, wyrzucić, wypaść, rzut, wypadło, wyrzucił]
- id: total
  label: {en: Total with the modifier, ru: Результат с модификатором, pl: Wynik z modyfikatorem}
  cues:
    en: [total, result, modified, sum]
    ru: [результат, итог, итоговый, сумма]
    pl: [wynik, suma, łącznie]
- id: die_modifier
  label: {en: Die modifier, ru: Модификатор броска, pl: Modyfikator rzutu}
  cues: {en: [modifier], ru: [модификатор], pl: [modyfikator]}
- id: row
  label: {en: Row taken, ru: Выбранный эффект, pl: Wybrany efekt}
- id: form
  label: {en: Form, ru: Форма, pl: Postać}
  cues: {en: [form, shape], ru: [форма, облик], pl: [forma, postać]}
- id: forms
  label: {en: Forms open, ru: Доступные формы, pl: Dostępne postacie}
- id: forms_open
  label: {en: Number of forms open, ru: Число доступных форм, pl: Liczba dostępnych postaci}
  cues:
    en: [form, shape, option, animal]
    ru: [форма, облик, вариант, животное]
    pl: [forma, postać, opcja, zwierzę]
- id: uses
  label: {en: Times used, ru: Сколько раз применена, pl: Liczba użyć}
  cues: {en: [times], ru: [раз], pl: [raz]}
- id: after_combo
  label: {en: After the combo, ru: После комбинации, pl: Po kombinacji}
- id: fight_turn
  label: {en: Own fight turn, ru: Свой ход битвы, pl: Własna tura walki}
  is_position: true
  cues: {en: [turn, round], ru: [ход, раунд], pl: [tura, runda]}
- id: monster_opens
  label: {en: The monster opens, ru: Монстр ходит первым, pl: Potwór zaczyna}
- id: mages
  label: {en: Mages, ru: Чародеи, pl: Magowie}
  cues: {en: [mage, sorcerer, wizard], ru: [чародей, маг], pl: [mag, czarodziej]}
- id: witchers
  label: {en: Witchers, ru: Ведьмаки, pl: Wiedźmini}
  cues: {en: [witcher], ru: [ведьмак], pl: [wiedźmin]}
- id: characters
  label: {en: Mage characters, ru: Персонажи-чародеи, pl: Postacie magów}
  cues: {en: [character, mage, hero], ru: [персонаж, чародей, маг, герой], pl: [postać, mag, bohater]}
- id: players_seated
  label: {en: Players, ru: Игроки, pl: Gracze}
- id: too_late
  label: {en: Step 2 is done, ru: Шаг 2 выполнен, pl: Krok 2 wykonany}
- id: mode
  label: {en: Kind of game, ru: Вид партии, pl: Rodzaj gry}
- id: game_mode
  label: {en: Kind of game played, ru: Итоговый вид партии, pl: Ustalony rodzaj gry}
- id: setup_step
  label: {en: Step of set-up, ru: Шаг подготовки, pl: Krok przygotowania}
  cues: {en: [step], ru: [шаг], pl: [krok]}
- id: face_up
  label: {en: Face-up cards, ru: Открытые карты, pl: Odkryte karty}
  cues:
    en: [card, face-up, market, row, pool, total, altogether]
    ru: [карта, открытый, рынок, ряд, всего]
    pl: [karta, odkryty, rynek, pula, łącznie, razem]
- id: mage_face_up
  label: {en: Face-up mage cards, ru: Открытые карты чародеев, pl: Odkryte karty magów}
  cues:
    en: [card, face-up, market, row, pool, mage, each, per]
    ru: [карта, открытый, рынок, ряд, чародей, маг, каждый]
    pl: [karta, odkryty, rynek, pula, mag, każdy]
- id: witcher_face_up
  label: {en: Face-up witcher cards, ru: Открытые карты ведьмаков, pl: Odkryte karty wiedźminów}
  cues:
    en: [card, face-up, market, row, pool, witcher]
    ru: [карта, открытый, рынок, ряд, ведьмак]
    pl: [karta, odkryty, rynek, pula, wiedźmin]
- id: decks
  label: {en: Action decks, ru: Колоды действий, pl: Talie akcji}
  cues: {en: [deck], ru: [колода], pl: [talia]}
- id: board_extension
  label: {en: Board extension, ru: Расширение поля, pl: Rozszerzenie planszy}
- id: same_school
  label: {en: Tries a school that is taken, ru: Выбирает занятую школу, pl: Wybiera zajętą szkołę}
- id: out_of_order
  label: {en: The first player tries first, ru: Первый игрок пробует первым, pl: Pierwszy gracz próbuje pierwszy}
- id: first_chooser
  label: {en: Chooses first, ru: Выбирает первым, pl: Wybiera pierwszy}
- id: last_chooser
  label: {en: Chooses last, ru: Выбирает последним, pl: Wybiera ostatni}
- id: school
  label: {en: School, ru: Школа, pl: Szkoła}
- id: own_school
  label: {en: At one's own school, ru: В своей школе, pl: We własnej szkole}
- id: figure_at
  label: {en: The figure stands at, ru: Где стоит фигурка, pl: Miejsce figurki}
- id: side
  label: {en: Who, ru: Кто, pl: Kto}
- id: attribute_tracks
  label: {en: Attribute tracks, ru: Шкалы навыков, pl: Tory atrybutów}
  cues: {en: [attribute, track, stat], ru: [навык, шкала, стат, трек], pl: [atrybut, tor, statystyka]}
- id: attributes
  label: {en: Attributes, ru: Навыки, pl: Atrybuty}
- id: starting_cards
  label: {en: Starting cards, ru: Стартовые карты, pl: Karty startowe}
  cues:
    en: [start, card, deck]
    ru: [стартовый, начальный, карта, колода]
    pl: [startowy, początkowy, karta, talia]
- id: expansion
  label: {en: Expansion, ru: Дополнение, pl: Dodatek}
- id: first_game
  label: {en: First game with Mages, ru: Первая партия с «Чародеями», pl: Pierwsza partia z „Magami”}
- id: expansions_listed
  label: {en: Expansions listed, ru: Совместимые дополнения, pl: Zgodne dodatki}
  cues:
    en: [expansion, compatible, combine]
    ru: [дополнение, доп, совместимый]
    pl: [dodatek, zgodny, łączyć]
- id: expansions_in_play
  label: {en: Expansions in play, ru: Дополнения в партии, pl: Dodatki w grze}
- id: gold
  label: {en: Gold, ru: Монеты, pl: Złoto}
  cues: {en: [gold, coin], ru: [золото, монета], pl: [złoto, moneta]}
- id: mage_gold
  label: {en: The mage's gold, ru: Монеты чародея, pl: Złoto maga}
  cues: {en: [gold, coin], ru: [золото, монета], pl: [złoto, moneta]}
- id: witcher_gold
  label: {en: The witcher's gold, ru: Монеты ведьмака, pl: Złoto wiedźmina}
- id: gold_paid
  label: {en: Gold paid, ru: Заплачено монет, pl: Zapłacone złoto}
  cues:
    en: [gold, coin, cost, pay, price]
    ru: [золото, монета, стоить, платить, цена]
    pl: [złoto, moneta, kosztować, płacić, cena]
- id: gold_gained
  label: {en: Gold gained, ru: Получено монет, pl: Zdobyte złoto}
  cues: {en: [gold, coin], ru: [золото, монета], pl: [złoto, moneta]}
- id: place
  label: {en: Place, ru: Место, pl: Miejsce}
- id: after_poker
  label: {en: After poker, ru: После покера, pl: Po pokerze}
- id: other_pool
  label: {en: Tries the other side's pool, ru: Пробует чужой ряд, pl: Próbuje z cudzej puli}
- id: mage_cards_gained
  label: {en: Mage cards gained, ru: Получено карт чародеев, pl: Zdobyte karty magów}
- id: witcher_cards_gained
  label: {en: Witcher cards gained, ru: Получено карт ведьмаков, pl: Zdobyte karty wiedźminów}
- id: from_mage_pool
  label: {en: From the mage pool, ru: Из ряда чародеев, pl: Z puli magów}
  cues: {en: [mage], ru: [чародей, маг], pl: [mag]}
- id: from_witcher_pool
  label: {en: From the witcher pool, ru: Из ряда ведьмаков, pl: Z puli wiedźminów}
  cues: {en: [witcher], ru: [ведьмак], pl: [wiedźmin]}
- id: cards_removed
  label: {en: Cards removed, ru: Убрано карт, pl: Usunięte karty}
  cues:
    en: [discard, remove, card]
    ru: [убрать, убирать, сбросить, сбрасывать, карта]
    pl: [odrzucić, odrzucać, usunąć, karta]
- id: slot
  label: {en: Slot from the right, ru: Ячейка справа, pl: Pole od prawej}
  is_position: true
  cues: {en: [right], ru: [справа], pl: [prawy]}
- id: purchase
  label: {en: A phase III purchase, ru: Покупка в фазе III, pl: Zakup w fazie III}
- id: purchases
  label: {en: Cards to buy, ru: Карт к покупке, pl: Karty do kupienia}
  cues: {en: [buy, purchase], ru: [купить, покупать], pl: [kupić, kupować]}
- id: mirrored_slot
  label: {en: "Slot discarded, from the right", ru: Убранная ячейка справа, pl: Opróżnione pole od prawej}
  cues: {en: [slot, position], ru: [ячейка, позиция, место], pl: [pole, pozycja, miejsce]}
- id: cards_revealed
  label: {en: New cards turned up, ru: Открыто новых карт, pl: Nowo odkryte karty}
  cues:
    en: [new, reveal, refill, card]
    ru: [новый, открыть, выложить, карта]
    pl: [nowy, odkryć, dołożyć, karta]
- id: witcher_row
  label: {en: "Witcher pool, from the right", ru: Ряд ведьмаков справа налево, pl: Pula wiedźminów od prawej}
- id: mage_row
  label: {en: "Mage pool, from the right", ru: Ряд чародеев справа налево, pl: Pula magów od prawej}
- id: card_cost
  label: {en: Printed cost, ru: Напечатанная стоимость, pl: Wydrukowany koszt}
  cues: {en: [cost, printed], ru: [стоимость, стоить, напечатанный], pl: [koszt, kosztować, wydrukowany]}
- id: price
  label: {en: Price in cards, ru: Цена в картах, pl: Cena w kartach}
  cues:
    en: [pay, price, cost, discard, card]
    ru: [платить, цена, стоить, сбросить, карта]
    pl: [płacić, cena, kosztować, odrzucić, karta]
- id: hand_size
  label: {en: Hand after the refill, ru: Рука после добора, pl: Ręka po dobraniu}
  cues: {en: [hand, size, refill, card], ru: [рука, размер, карта], pl: [ręka, rozmiar, karta]}
- id: hand_limit
  label: {en: Hand limit, ru: Предел руки, pl: Limit ręki}
  cues:
    en: [limit, maximum, max, most, hold, card]
    ru: [предел, лимит, максимум, держать, карта]
    pl: [limit, maksimum, maksymalnie, trzymać, karta]
- id: cards_bought
  label: {en: Cards bought, ru: Куплено карт, pl: Kupione karty}
  cues: {en: [buy, purchase, card], ru: [купить, покупать, карта], pl: [kupić, kupować, karta]}
- id: cards_gained
  label: {en: Cards gained, ru: Получено карт, pl: Zdobyte karty}
- id: trophies
  label: {en: Trophies held, ru: Трофеи, pl: Posiadane trofea}
  cues: {en: [trophy], ru: [трофей], pl: [trofeum]}
- id: trophies_to_win
  label: {en: Trophies that win, ru: Трофеев для победы, pl: Trofea potrzebne do wygranej}
  cues: {en: [trophy, win], ru: [трофей, победа, победить], pl: [trofeum, wygrać, zwycięstwo]}
- id: trophies_gained
  label: {en: Trophies gained, ru: Получено трофеев, pl: Zdobyte trofea}
- id: winner
  label: {en: Winner, ru: Победитель, pl: Zwycięzca}
- id: won
  label: {en: The attacker wins, ru: Нападающий побеждает, pl: Atakujący wygrywa}
- id: beaten_before
  label: {en: Holds that opponent's trophy, ru: Трофей этого соперника уже есть, pl: Ma już trofeum tego rywala}
- id: draws_fewer
  label: {en: Draws 1 fewer in phase III, ru: На 1 карту меньше в фазе III, pl: O 1 kartę mniej w fazie III}
- id: potions_drunk
  label: {en: Potions drunk, ru: Выпито эликсиров, pl: Wypite eliksiry}
  cues:
    en: [drink, use, fight, potion]
    ru: [выпить, пить, использовать, битва, бой, эликсир]
    pl: [wypić, pić, użyć, walka, eliksir]
- id: potions_held
  label: {en: Most potions held, ru: Предел эликсиров в запасе, pl: Limit posiadanych eliksirów}
  cues:
    en: [hold, carry, keep, own, potion]
    ru: [хранить, держать, носить, иметь, эликсир]
    pl: [trzymać, nosić, mieć, posiadać, eliksir]
- id: opponent
  label: {en: Opponent, ru: Противник, pl: Przeciwnik}
- id: opener
  label: {en: Opens the fight, ru: Ходит первым, pl: Zaczyna walkę}
- id: fighting
  label: {en: The fight begins, ru: Битва начинается, pl: Walka się zaczyna}
- id: trail
  label: {en: Holds its trail token, ru: Есть его жетон следа, pl: Ma jego żeton tropu}
- id: trail_tokens
  label: {en: Trail tokens, ru: Жетоны следа, pl: Żetony tropu}
- id: skips_combo
  label: {en: First tries to play no card, ru: Сначала пробует не играть карт, pl: Najpierw próbuje nie zagrać karty}
- id: hits
  label: {en: Separate hits, ru: Отдельные удары, pl: Osobne ciosy}
- id: attack
  label: {en: The attack, ru: Атака, pl: Atak}
- id: monster_life
  label: {en: The monster's cards, ru: Карты монстра, pl: Karty potwora}
  cues:
    en: [monster, life, hp, health, card]
    ru: [монстр, чудовище, жизнь, хп, карта]
    pl: [potwór, życie, hp, wytrzymałość, karta]
- id: monster_level
  label: {en: The monster's level, ru: Уровень монстра, pl: Poziom potwora}
  cues: {en: [level, tier], ru: [уровень], pl: [poziom]}
- id: monster_life_left
  label: {en: The monster's cards left, ru: Осталось карт у монстра, pl: Pozostałe karty potwora}
  cues:
    en: [monster, life, hp, left, remain, card]
    ru: [монстр, жизнь, хп, остаться, карта, останется, осталось]
    pl: [potwór, życie, hp, zostać, karta, zostanie, zostaje]
- id: order
  label: {en: Order of the cards, ru: Порядок карт, pl: Kolejność kart}
