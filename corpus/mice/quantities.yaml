# What the inputs and results of the examples stand for. Model-written.
- id: attack
  label: {en: Attack dice, ru: Кубики атаки, pl: Kości ataku}
  cues:
    en: [attack, dice, melee, ranged, battle, roll]
    ru: [атака, кубик, атаковать, бросать, бой]
    pl: [atak, kość, kostka, atakować, rzucać, walka]
- id: defense
  label: {en: Defense dice, ru: Кубики защиты, pl: Kości obrony}
  cues:
    en: [defense, defence, defend, armor]
    ru: [защита, защищаться, броня]
    pl: [obrona, bronić, pancerz]
- id: weapon
  label: {en: Kind of attack, ru: Вид атаки, pl: Rodzaj ataku}
  cues:
    en: [melee, ranged, weapon]
    ru: [ближний, дальний, оружие]
    pl: [wręcz, dystansowy, broń]
- id: wounds
  label: {en: Wounds dealt, ru: Нанесено ранений, pl: Zadane rany}
  cues:
    en: [wound, damage, deal, take]
    ru: [ранение, рана, урон, наносить, получать]
    pl: [rana, obrażenie, zadawać, otrzymać]
- id: damage
  label: {en: Wounds from the attack, ru: Ранения от атаки, pl: Rany z ataku}
  cues:
    en: [wound, damage, deal, hit, take]
    ru: [ранение, рана, урон, наносить, удар]
    pl: [rana, obrażenie, zadawać, trafienie]
- id: wounds_before
  label: {en: Wounds already taken, ru: Уже получено ранений, pl: Rany już otrzymane}
  cues:
    en: [wound, already, have]
    ru: [ранение, рана, уже]
    pl: [rana, już, mieć]
- id: wounds_after
  label: {en: Wounds afterwards, ru: Ранений в итоге, pl: Rany na koniec}
  cues:
    en: [wound, damage, left]
    ru: [ранение, рана, урон, остаться]
    pl: [rana, obrażenie, zostać]
- id: hits
  label: {en: Hits, ru: Удары, pl: Trafienia}
  cues:
    en: [hit, sword, bow, success]
    ru: [удар, попадание, меч, лук]
    pl: [trafienie, miecz, łuk, cios]
- id: shields
  label: {en: Shields rolled, ru: Выпало щитов, pl: Wyrzucone tarcze}
  cues:
    en: [shield, block]
    ru: [щит, блок, блокировать]
    pl: [tarcza, blok, blokować]
- id: swords
  label: {en: Swords rolled, ru: Выпало мечей, pl: Wyrzucone miecze}
  cues:
    en: [sword]
    ru: [меч]
    pl: [miecz]
- id: bows
  label: {en: Bows rolled, ru: Выпало луков, pl: Wyrzucone łuki}
  cues:
    en: [bow, arrow]
    ru: [лук, стрела]
    pl: [łuk, strzała]
- id: stars
  label: {en: Stars rolled, ru: Выпало звёзд, pl: Wyrzucone gwiazdki}
  cues:
    en: [star, asterisk]
    ru: [звезда, звёздочка]
    pl: [gwiazdka, gwiazda]
- id: symbols
  label: {en: Cheese symbols rolled, ru: Выпало символов сыра, pl: Wyrzucone symbole sera}
  cues:
    en: [cheese, symbol, roll, more, face, show]
    ru: [сыр, символ, выпасть, выбросить, выкинуть, ещё]
    pl: [ser, symbol, wyrzucić, wypaść, kolejny, jeszcze]
- id: roll
  label: {en: Which roll, ru: Какой бросок, pl: Który rzut}
  cues:
    en: [attack, defense]
    ru: [атака, защита]
    pl: [atak, obrona]
- id: cheese
  label: {en: Cheese that the mouse has, ru: Сыр у мыши, pl: Ser myszy}
  cues:
    en: [have, stash, already, hold, cheese]
    ru: [запас, уже, иметь, есть, сыр]
    pl: [mieć, zapas, już, ser]
- id: cheese_gained
  label: {en: Cheese gained, ru: Получено сыра, pl: Zdobyty ser}
  cues:
    en: [cheese, gain, get, earn, receive]
    ru: [сыр, получать, давать, брать]
    pl: [ser, dostać, zyskać, otrzymać]
- id: cheese_after
  label: {en: "The mouse's cheese afterwards", ru: Сыр у мыши в итоге, pl: Ser myszy na koniec}
  cues:
    en: [cheese, total, left, now, keep, end]
    ru: [сыр, всего, стать, остаться, итог]
    pl: [ser, razem, łącznie, zostać, teraz]
- id: cheese_lost
  label: {en: Cheese lost, ru: Потеряно сыра, pl: Stracony ser}
  cues:
    en: [cheese, lose, steal]
    ru: [сыр, терять, красть]
    pl: [ser, tracić, kraść]
- id: other_cheese
  label: {en: "The other mouse's cheese", ru: Сыр у другой мыши, pl: Ser drugiej myszy}
  cues:
    en: [other, second]
    ru: [другой, второй]
    pl: [drugi, inny]
- id: wheel
  label: {en: Cheese on the wheel, ru: Сыр на круге, pl: Ser na kole}
  cues:
    en: [wheel, clock, already]
    ru: [круг, колесо, уже]
    pl: [koło, zegar, już]
- id: wheel_after
  label: {en: Cheese on the wheel afterwards, ru: Сыр на круге в итоге, pl: Ser na kole na koniec}
  cues:
    en: [wheel, left, remain, stay, after, now, total]
    ru: [круг, остаться, оставаться, стать, после, итог]
    pl: [koło, zostać, pozostać, potem, teraz, razem]
- id: wheel_gain
  label: {en: Cheese added to the wheel, ru: Добавлено на круг, pl: Ser dołożony na koło}
  cues:
    en: [add, gain, put, go, cheese]
    ru: [добавлять, класть, пополнять, сыр]
    pl: [dodać, dokładać, trafiać, ser]
- id: added
  label: {en: Cheese added, ru: Добавляется сыра, pl: Dokładany ser}
  cues:
    en: [add, more, roll, gain]
    ru: [добавлять, ещё, выпасть, выбросить]
    pl: [dodać, dokładać, kolejny, wyrzucić]
- id: discarded_cheese
  label: {en: Cheese discarded from the wheel, ru: Сброшено с круга, pl: Ser zdjęty z koła}
  cues:
    en: [discard, remove, clear]
    ru: [сбрасывать, убирать, снимать]
    pl: [odrzucić, zdjąć, usunąć]
- id: to_surge
  label: {en: Cheese still needed for a surge, ru: Сыра до испытания, pl: Ser brakujący do fali}
  cues:
    en: [need, until, trigger, fill, full, take]
    ru: [нужно, до, заполнить, полный, хватать]
    pl: [potrzeba, brakować, zapełnić, pełny]
- id: surges
  label: {en: Surges, ru: Испытания, pl: Fale}
  cues:
    en: [surge, wave]
    ru: [испытание, волна]
    pl: [fala]
- id: surge_count
  label: {en: Surges started, ru: Начато испытаний, pl: Rozpoczęte fale}
  cues:
    en: [surge, wave]
    ru: [испытание, волна]
    pl: [fala]
- id: surged
  label: {en: The tile has already surged, ru: На фрагменте уже было испытание, pl: Na kaflu była już fala}
  cues:
    en: [again, second, already]
    ru: [снова, второй, повторный]
    pl: [znowu, drugi, ponowny]
- id: surge_tile
  label: {en: Tile of the surge, ru: Фрагмент испытания, pl: Kafel fali}
  cues:
    en: [tile, room, where]
    ru: [фрагмент, комната, где]
    pl: [kafel, pokój, gdzie]
- id: captures
  label: {en: Mice captured, ru: Поймано мышей, pl: Pojmane myszy}
  cues:
    en: [capture, mouse, catch]
    ru: [поймать, мышь, плен, поимка]
    pl: [pojmać, mysz, złapać, pojmanie]
- id: captured
  label: {en: Captured, ru: Поймана, pl: Pojmana}
  cues:
    en: [capture]
    ru: [поймать, плен]
    pl: [pojmać, niewola]
- id: page
  label: {en: Hourglass page, ru: Страница песочных часов, pl: Strona klepsydry}
  cues:
    en: [page, hourglass]
    ru: [страница, часы, деление]
    pl: [strona, klepsydra]
- id: page_after
  label: {en: Hourglass page afterwards, ru: Страница в итоге, pl: Strona na koniec}
  cues:
    en: [page, hourglass, end, land, which]
    ru: [страница, часы, оказаться, какой]
    pl: [strona, klepsydra, który, stanąć]
- id: pages_moved
  label: {en: Pages that the hourglass moves, ru: На сколько сдвигаются часы, pl: O ile przesuwa się klepsydra}
  cues:
    en: [move, advance, far, page, step]
    ru: [сдвигаться, двигать, деление, страница]
    pl: [przesuwać, przesunąć, strona, pole]
- id: pages_left
  label: {en: Pages to the end marker, ru: Страниц до конца главы, pl: Strony do końca rozdziału}
  cues:
    en: [left, remain, until, lose]
    ru: [остаться, до, проиграть]
    pl: [zostać, do, przegrać]
- id: end_page
  label: {en: Page of the end marker, ru: Страница конца главы, pl: Strona końca rozdziału}
  cues:
    en: [end, marker, last]
    ru: [конец, жетон, последний]
    pl: [koniec, znacznik, ostatni]
- id: lost
  label: {en: Chapter lost, ru: Глава проиграна, pl: Rozdział przegrany}
  cues:
    en: [lose]
    ru: [проиграть, поражение]
    pl: [przegrać, porażka]
- id: rounds
  label: {en: Rounds, ru: Раунды, pl: Rundy}
  cues:
    en: [round]
    ru: [раунд]
    pl: [runda]
- id: minions
  label: {en: Minions, ru: Прихвостни, pl: Sługusy}
  cues:
    en: [minion, rat, roach, enemy]
    ru: [прихвостень, крыса, таракан, враг]
    pl: [sługus, szczur, karaluch, wróg]
- id: minion
  label: {en: Minion, ru: Прихвостень, pl: Sługus}
  cues:
    en: [minion]
    ru: [прихвостень]
    pl: [sługus]
- id: minions_left
  label: {en: Minions left, ru: Осталось прихвостней, pl: Pozostałe sługusy}
  cues:
    en: [left, remain, figure, minion, survive]
    ru: [остаться, фигурка, прихвостень]
    pl: [zostać, figurka, sługus]
- id: mice
  label: {en: Mice, ru: Мыши, pl: Myszy}
  cues:
    en: [mouse, hero, us]
    ru: [мышь, герой]
    pl: [mysz, bohater]
- id: helpers
  label: {en: Mice on the bank, ru: Мыши на берегу, pl: Myszy na brzegu}
  cues:
    en: [mouse, help, friend, bank, shore]
    ru: [мышь, помогать, берег]
    pl: [mysz, pomagać, brzeg]
- id: figures
  label: {en: Figures on the space, ru: Фигурки на клетке, pl: Figurki na polu}
  cues:
    en: [figure, mouse, minion, already]
    ru: [фигурка, мышь, прихвостень, уже]
    pl: [figurka, mysz, sługus, już]
- id: figures_after
  label: {en: Figures on the space afterwards, ru: Фигурок на клетке в итоге, pl: Figurki na polu na koniec}
  cues:
    en: [figure, mouse, fit, hold, space]
    ru: [фигурка, мышь, помещаться, вмещать, клетка]
    pl: [figurka, mysz, mieścić, pole]
- id: wanted
  label: {en: Figures called for, ru: Нужно фигурок, pl: Potrzebne figurki}
  cues:
    en: [need, call, require, say, place, spawn]
    ru: [нужно, требоваться, надо, выставить]
    pl: [potrzebować, trzeba, wymagać, kazać, wystawić]
- id: in_box
  label: {en: Figures left in the box, ru: Фигурок в запасе, pl: Figurki w zapasie}
  cues:
    en: [left, box, only, available, supply, remain]
    ru: [остаться, запас, коробка, только, свободный]
    pl: [zostać, zapas, pudełko, tylko, wolny]
- id: placed
  label: {en: Figures placed, ru: Выставлено фигурок, pl: Wystawione figurki}
  cues:
    en: [place, put, spawn, come, appear, minion]
    ru: [выставлять, ставить, появляться, прихвостень]
    pl: [wystawić, postawić, pojawić, sługus]
- id: ignored
  label: {en: Figures ignored, ru: Пропущено фигурок, pl: Pominięte figurki}
  cues:
    en: [ignore, skip, miss, short]
    ru: [игнорировать, пропускать, хватать]
    pl: [pominąć, ignorować, brakować]
- id: defeated
  label: {en: Figures defeated, ru: Побеждено фигурок, pl: Pokonane figurki}
  cues:
    en: [kill, defeat, die, remove]
    ru: [убить, победить, убрать]
    pl: [zabić, pokonać, usunąć]
- id: life
  label: {en: Life, ru: Здоровье, pl: Życie}
  cues:
    en: [life, health, hp, left]
    ru: [здоровье, жизнь, хп, остаться]
    pl: [życie, zdrowie, hp, zostać]
- id: life_left
  label: {en: Life left, ru: Осталось здоровья, pl: Pozostałe życie}
  cues:
    en: [life, health, hp, left]
    ru: [здоровье, жизнь, остаться]
    pl: [życie, zdrowie, zostać]
- id: carried
  label: {en: Wounds carried to another card, ru: "Ранения, перенесённые на другую карту", pl: Rany przeniesione na inną kartę}
  cues:
    en: [carry, spill, transfer, next, other, second]
    ru: [переноситься, переходить, другой, второй]
    pl: [przechodzić, przenosić, drugi, następny]
- id: excess
  label: {en: Wounds lost, ru: Пропало ранений, pl: "Rany, które przepadają"}
  cues:
    en: [lose, waste, excess, extra]
    ru: [пропадать, сгорать, лишний]
    pl: [przepadać, nadmiar, tracić]
- id: cards_left
  label: {en: Initiative cards left, ru: Осталось карт инициативы, pl: Pozostałe karty inicjatywy}
  cues:
    en: [card, left, remain]
    ru: [карта, остаться]
    pl: [karta, zostać]
- id: track
  label: {en: Initiative track, ru: Индикатор инициативы, pl: Tor inicjatywy}
  cues:
    en: [initiative, track, order]
    ru: [инициатива, индикатор, очередь]
    pl: [inicjatywa, tor, kolejność]
- id: current
  label: {en: Whose turn, ru: Чей ход, pl: Czyja tura}
  cues:
    en: [turn, who]
    ru: [ход, кто]
    pl: [tura, kto]
- id: turns
  label: {en: Turns, ru: Ходы, pl: Tury}
  cues:
    en: [turn]
    ru: [ход]
    pl: [tura]
- id: attacks
  label: {en: Attacks, ru: Атаки, pl: Ataki}
  cues:
    en: [attack, time, shoot]
    ru: [атака, раз, атаковать]
    pl: [atak, raz, atakować]
- id: cheese_rolls
  label: {en: Attacks in a row that roll cheese, ru: Атак подряд с сыром, pl: Ataki z rzędu z serem}
  cues:
    en: [cheese, row, time, attack]
    ru: [сыр, подряд, раз, атака]
    pl: [ser, rząd, raz, atak]
- id: targets
  label: {en: Figures attacked, ru: Атаковано фигурок, pl: Zaatakowane figurki}
  cues:
    en: [target, figure, attack, hit]
    ru: [цель, фигурка, атаковать]
    pl: [cel, figurka, atakować]
- id: target
  label: {en: Target, ru: Цель, pl: Cel}
  cues:
    en: [target]
    ru: [цель]
    pl: [cel]
- id: battle
  label: {en: Battle value, ru: Значение боя, pl: Wartość walki}
  cues:
    en: [battle, strength, base]
    ru: [бой, сила, базовый]
    pl: [walka, siła, bazowy]
- id: bonus
  label: {en: Bonus, ru: Бонус, pl: Premia}
  cues:
    en: [bonus, plus, give, weapon]
    ru: [бонус, плюс, давать, оружие]
    pl: [premia, bonus, plus, dawać, broń]
- id: other_bonus
  label: {en: "The other weapon's bonus", ru: Бонус второго оружия, pl: Premia drugiej broni}
  cues:
    en: [other, second, dagger]
    ru: [другой, второй, кинжал]
    pl: [drugi, inny, sztylet]
- id: bonus_applied
  label: {en: Bonus that counts, ru: Действующий бонус, pl: "Premia, która się liczy"}
  cues:
    en: [bonus, plus]
    ru: [бонус, плюс]
    pl: [premia, bonus]
- id: dice
  label: {en: Dice rolled, ru: Число кубиков, pl: Liczba kości}
  cues:
    en: [dice, die, roll]
    ru: [кубик, кость, бросать]
    pl: [kość, kostka, rzucać]
- id: defense_dice
  label: {en: Defense dice rolled, ru: Брошено кубиков защиты, pl: Rzucone kości obrony}
  cues:
    en: [dice, die, defense, roll]
    ru: [кубик, защита, бросать]
    pl: [kość, obrona, rzucać]
- id: lore
  label: {en: Lore, ru: Познание, pl: Wiedza}
  cues:
    en: [lore]
    ru: [познание, знание]
    pl: [wiedza]
- id: move
  label: {en: Move value, ru: Скорость, pl: Wartość ruchu}
  cues:
    en: [move, speed, movement]
    ru: [скорость, передвижение, движение]
    pl: [ruch, szybkość]
- id: number
  label: {en: Number rolled, ru: Число на кубике, pl: Wyrzucona liczba}
  cues:
    en: [roll, die, number]
    ru: [выпасть, выбросить, кубик, бросок]
    pl: [wyrzucić, wypaść, kość, rzut]
- id: face
  label: {en: Die face, ru: Грань кубика, pl: Ścianka kości}
  cues:
    en: [face, symbol]
    ru: [грань, символ]
    pl: [ścianka, symbol]
- id: points
  label: {en: Movement points, ru: Очки движения, pl: Punkty ruchu}
  cues:
    en: [movement, point, move, have]
    ru: [очко, движение, передвижение]
    pl: [punkt, ruch, mieć]
- id: points_left
  label: {en: Movement points left, ru: Осталось очков движения, pl: Pozostałe punkty ruchu}
  cues:
    en: [left, remain, after, still]
    ru: [остаться, оставаться, после]
    pl: [zostać, pozostać, potem]
- id: move_cost
  label: {en: Movement points spent, ru: Потрачено очков движения, pl: Wydane punkty ruchu}
  cues:
    en: [cost, spend, take, need, pay, point]
    ru: [стоить, тратить, нужно, очко]
    pl: [kosztować, wydać, potrzeba, punkt]
- id: steps
  label: {en: Spaces moved, ru: Пройдено клеток, pl: Przebyte pola}
  cues:
    en: [space, far, move, step]
    ru: [клетка, пройти, шаг, далеко]
    pl: [pole, przejść, krok, daleko]
- id: distance
  label: {en: Distance in spaces, ru: Расстояние в клетках, pl: Odległość w polach}
  cues:
    en: [away, space, distance, far]
    ru: [расстояние, клетка]
    pl: [odległość, pole]
- id: space
  label: {en: Space at the end, ru: Клетка в итоге, pl: Pole na koniec}
  cues:
    en: [space, where]
    ru: [клетка, где]
    pl: [pole, gdzie]
- id: destination
  label: {en: Space chosen, ru: Выбранная клетка, pl: Wybrane pole}
  cues:
    en: [space, choose]
    ru: [клетка, выбрать]
    pl: [pole, wybrać]
- id: tile
  label: {en: Tile at the end, ru: Фрагмент в итоге, pl: Kafel na koniec}
  cues:
    en: [tile, room]
    ru: [фрагмент, комната]
    pl: [kafel, pokój]
- id: with_arrow
  label: {en: "In the arrow's direction", ru: По стрелке, pl: Zgodnie ze strzałką}
  cues:
    en: [arrow, down]
    ru: [стрелка, вниз]
    pl: [strzałka, dół]
- id: action
  label: {en: What the mouse tries, ru: Что делает мышь, pl: Co robi mysz}
  cues:
    en: [action]
    ru: [действие]
    pl: [akcja]
- id: status
  label: {en: Status, ru: Состояние, pl: Stan}
  cues:
    en: [status]
    ru: [состояние]
    pl: [stan]
- id: statuses
  label: {en: Statuses afterwards, ru: Состояния в итоге, pl: Stany na koniec}
  cues:
    en: [status]
    ru: [состояние]
    pl: [stan]
- id: crow
  label: {en: The tile has the crow, ru: На фрагменте есть ворона, pl: Na kaflu jest wrona}
  cues:
    en: [crow, courtyard]
    ru: [ворона, двор]
    pl: [wrona, dziedziniec]
- id: tinkerer
  label: {en: The mouse is a tinkerer, ru: Мышь — изобретатель, pl: Mysz jest majsterkowiczem}
  cues:
    en: [tinkerer]
    ru: [изобретатель]
    pl: [majsterkowicz]
- id: healer
  label: {en: The mouse is a healer, ru: Мышь — целитель, pl: Mysz jest uzdrowicielem}
  cues:
    en: [healer]
    ru: [целитель]
    pl: [uzdrowiciel]
- id: caught
  label: {en: Caught in the trap, ru: Попадает в мышеловку, pl: Wpada w pułapkę}
  cues:
    en: [catch, trap, spring, fail]
    ru: [попасть, мышеловка, сработать, провал]
    pl: [wpaść, pułapka, złapać]
- id: tests
  label: {en: Tests taken, ru: Сделано проверок, pl: Wykonane testy}
  cues:
    en: [test, attempt, try, time]
    ru: [проверка, попытка, раз]
    pl: [test, próba, raz]
- id: moved
  label: {en: The mouse has already moved, ru: Мышь уже передвигалась, pl: Mysz już się ruszyła}
  cues:
    en: [move]
    ru: [передвигаться]
    pl: [ruszać]
- id: acted
  label: {en: The action is already spent, ru: Основное действие уже потрачено, pl: Akcja jest już zużyta}
  cues:
    en: [action]
    ru: [действие]
    pl: [akcja]
- id: action_spent
  label: {en: Main action spent, ru: Основное действие потрачено, pl: Główna akcja zużyta}
  cues:
    en: [action]
    ru: [действие]
    pl: [akcja]
- id: equipped
  label: {en: The card is equipped, ru: Карта экипирована, pl: Karta jest założona}
  cues:
    en: [equip, wear]
    ru: [экипировать, надеть]
    pl: [założyć, nosić]
- id: worn
  label: {en: Equipped cards, ru: Экипированные карты, pl: Założone karty}
  cues:
    en: [equip, wear, hold]
    ru: [экипировать, надеть, носить]
    pl: [założyć, nosić, trzymać]
- id: pack
  label: {en: Cards in the pack, ru: Карты в сумке, pl: Karty w plecaku}
  cues:
    en: [pack, backpack, card, item, already]
    ru: [сумка, рюкзак, карта, предмет, уже]
    pl: [plecak, karta, przedmiot, już]
- id: pack_after
  label: {en: Cards in the pack afterwards, ru: Карт в сумке в итоге, pl: Karty w plecaku na koniec}
  cues:
    en: [pack, backpack, hold, carry, card, fit]
    ru: [сумка, рюкзак, вмещать, нести, карта]
    pl: [plecak, mieścić, nieść, karta]
- id: card
  label: {en: Card, ru: Карта, pl: Karta}
  cues:
    en: [card]
    ru: [карта]
    pl: [karta]
- id: held
  label: {en: Card already equipped, ru: Уже экипированная карта, pl: Karta już założona}
  cues:
    en: [hold, wear]
    ru: [держать, надеть]
    pl: [trzymać, nosić]
- id: cards
  label: {en: Cards, ru: Карты, pl: Karty}
  cues:
    en: [card, item, scroll]
    ru: [карта, предмет, свиток]
    pl: [karta, przedmiot, zwój]
- id: cards_kept
  label: {en: Search cards kept, ru: Сохранено карт обыска, pl: Zachowane karty przeszukania}
  cues:
    en: [card, item, keep, carry]
    ru: [карта, предмет, сохранять, оставить]
    pl: [karta, przedmiot, zachować, zatrzymać]
- id: accessories
  label: {en: Accessories, ru: Украшения, pl: Akcesoria}
  cues:
    en: [accessory, ring, amulet]
    ru: [украшение, кольцо, амулет]
    pl: [akcesorium, pierścień, amulet]
- id: deck
  label: {en: Cards in the search deck, ru: Карт в колоде обыска, pl: Karty w talii przeszukania}
  cues:
    en: [deck]
    ru: [колода]
    pl: [talia]
- id: discards
  label: {en: Cards in the discard pile, ru: Карт в сбросе, pl: Karty odrzucone}
  cues:
    en: [discard, pile]
    ru: [сброс, стопка]
    pl: [odrzucić, stos]
- id: found
  label: {en: Card found, ru: Найденная карта, pl: Znaleziona karta}
  cues:
    en: [find]
    ru: [найти]
    pl: [znaleźć]
- id: keep
  label: {en: Keep the card, ru: Оставить карту, pl: Zatrzymaj kartę}
  cues:
    en: [keep]
    ru: [оставить]
    pl: [zatrzymać]
- id: special
  label: {en: Special search, ru: Особый обыск, pl: Specjalne przeszukanie}
  cues:
    en: [special]
    ru: [особый]
    pl: [specjalny]
- id: in_water
  label: {en: The mouse is in water, ru: Мышь в воде, pl: Mysz jest w wodzie}
  cues:
    en: [water]
    ru: [вода]
    pl: [woda]
- id: ability
  label: {en: Ability, ru: Способность, pl: Zdolność}
  cues:
    en: [ability]
    ru: [способность]
    pl: [zdolność]
- id: other_ability
  label: {en: Second ability, ru: Вторая способность, pl: Druga zdolność}
  cues:
    en: [second]
    ru: [второй]
    pl: [drugi]
- id: abilities
  label: {en: Abilities held, ru: Способностей у мыши, pl: Posiadane zdolności}
  cues:
    en: [ability, skill]
    ru: [способность, умение]
    pl: [zdolność, umiejętność]
- id: abilities_used
  label: {en: Abilities used, ru: Использовано способностей, pl: Użyte zdolności}
  cues:
    en: [ability, use, card, play]
    ru: [способность, использовать, карта]
    pl: [zdolność, użyć, karta]
- id: user
  label: {en: Who uses the second ability, ru: Кто использует вторую способность, pl: Kto używa drugiej zdolności}
  cues:
    en: [mouse]
    ru: [мышь]
    pl: [mysz]
- id: cost
  label: {en: Printed cost, ru: Стоимость на карте, pl: Koszt z karty}
  cues:
    en: [cost, price, print]
    ru: [стоить, стоимость, цена]
    pl: [koszt, kosztować, cena]
- id: paid
  label: {en: Cheese paid, ru: Потрачено сыра, pl: Zapłacony ser}
  cues:
    en: [cost, pay, spend, need, price]
    ru: [стоить, платить, тратить, нужно, цена]
    pl: [kosztować, płacić, wydać, potrzeba, koszt]
- id: amount
  label: {en: Number on the card, ru: Число на карте, pl: Liczba na karcie}
  cues:
    en: [up, card, say]
    ru: [до, карта]
    pl: [do, karta]
- id: chosen
  label: {en: Number chosen, ru: Выбранное число, pl: Wybrana liczba}
  cues:
    en: [choose, pick]
    ru: [выбрать]
    pl: [wybrać]
- id: least
  label: {en: Smallest number allowed, ru: Наименьшее допустимое число, pl: Najmniejsza dozwolona liczba}
  cues:
    en: [minimum, least, fewest, must]
    ru: [минимум, наименьший, обязан]
    pl: [minimum, najmniej, musieć]
- id: most
  label: {en: Largest number allowed, ru: Наибольшее допустимое число, pl: Największa dozwolona liczba}
  cues:
    en: [maximum, most]
    ru: [максимум, наибольший]
    pl: [maksimum, najwięcej]
- id: wording
  label: {en: What the card calls for, ru: Чего требует карта, pl: Czego wymaga karta}
  cues:
    en: [action]
    ru: [действие]
    pl: [akcja]
- id: next_chapter
  label: {en: The next chapter starts, ru: Начинается следующая глава, pl: Zaczyna się następny rozdział}
  cues:
    en: [chapter]
    ru: [глава]
    pl: [rozdział]
- id: from_surge
  label: {en: The minions come from a surge, ru: Прихвостни из испытания, pl: Sługusy z fali}
  cues:
    en: [surge]
    ru: [испытание]
    pl: [fala]
- id: visited
  label: {en: The tile was visited before, ru: На фрагменте уже были, pl: Kafel był już odwiedzony}
  cues:
    en: [again, return]
    ru: [снова, вернуться]
    pl: [znowu, wrócić]
- id: golem
  label: {en: The mouse is a golem, ru: Мышь — голем, pl: Mysz jest golemem}
  cues:
    en: [golem]
    ru: [голем]
    pl: [golem]
- id: wall
  label: {en: A wall is in the way, ru: На пути стена, pl: Na drodze stoi ściana}
  cues:
    en: [wall]
    ru: [стена]
    pl: [ściana]
- id: line
  label: {en: Border crossed, ru: Пересекаемая граница, pl: Przekraczana granica}
  cues:
    en: [line]
    ru: [линия]
    pl: [linia]
- id: figure
  label: {en: Figure used, ru: Используемая фигурка, pl: Użyta figurka}
  cues:
    en: [figure, miniature]
    ru: [фигурка, миниатюра]
    pl: [figurka]
- id: own_minions
  label: {en: "Minions on the team's own tile", ru: Прихвостни на фрагменте команды, pl: Sługusy na kaflu zespołu}
  cues:
    en: [our, own, my]
    ru: [наш, свой, мой]
    pl: [nasz, swój, mój]
- id: other_minions
  label: {en: "Minions on the other team's tile", ru: Прихвостни у другой команды, pl: Sługusy u drugiego zespołu}
  cues:
    en: [other, their, minion, rat]
    ru: [другой, второй, прихвостень, крыса]
    pl: [drugi, inny, sługus, szczur]
- id: last_mouse
  label: {en: Last mouse on the track, ru: Последняя мышь по инициативе, pl: Ostatnia mysz na torze}
  cues:
    en: [last]
    ru: [последний]
    pl: [ostatni]
- id: poison
  label: {en: Poison wounds, ru: Ранения от яда, pl: Rany od trucizny}
  cues:
    en: [poison]
    ru: [яд]
    pl: [trucizna]
- id: twice
  label: {en: Try it a second time, ru: Повторить ещё раз, pl: Spróbuj drugi raz}
  cues:
    en: [twice, again]
    ru: [дважды, снова]
    pl: [dwukrotnie, znowu]
- id: surge_now
  label: {en: A surge starts, ru: Начинается испытание, pl: Zaczyna się fala}
  cues:
    en: [surge, wave]
    ru: [испытание, волна]
    pl: [fala]
- id: hits_needed
  label: {en: Hits needed for a defense roll, ru: Ударов нужно для броска на защиту, pl: Trafienia potrzebne do rzutu na obronę}
  cues:
    en: [need, least, minimum, hit]
    ru: [нужно, минимум, удар]
    pl: [potrzeba, minimum, trafienie]
- id: wounds_needed
  label: {en: Wounds needed to defeat them all, ru: Ранений нужно на всю группу, pl: Rany potrzebne na całą grupę}
  cues:
    en: [wound, need, total, all]
    ru: [ранение, нужно, всего, весь]
    pl: [rana, potrzeba, łącznie, cały]
- id: actions
  label: {en: Main actions in a turn, ru: Основных действий за ход, pl: Główne akcje w turze}
  cues:
    en: [action, attack]
    ru: [действие, атака]
    pl: [akcja, atak]
- id: climbed
  label: {en: Places climbed, ru: На сколько мест поднимается, pl: O ile miejsc w górę}
  cues:
    en: [climb, up, place, slot]
    ru: [подняться, вверх, место]
    pl: [awansować, góra, miejsce]
- id: ambushers
  label: {en: Cards that ambush, ru: Карт в засаде, pl: Karty w zasadzce}
  cues:
    en: [card, ambush]
    ru: [карта, засада]
    pl: [karta, zasadzka]
- id: pack_limit
  label: {en: Cards that a pack holds, ru: Вместимость сумки, pl: Pojemność plecaka}
  cues:
    en: [hold, fit, limit, carry, maximum, card]
    ru: [вмещать, помещаться, лимит, максимум, карта]
    pl: [mieścić, limit, maksimum, karta]
- id: uses
  label: {en: Times that the card works, ru: Сколько раз действует карта, pl: Ile razy działa karta}
  cues:
    en: [use, time, cast]
    ru: [использовать, раз]
    pl: [użyć, raz]
- id: per_slot
  label: {en: Cards for each paw or body part, ru: Карт на лапу или часть тела, pl: Karty na łapę lub część ciała}
  cues:
    en: [paw, slot, head, helmet, each]
    ru: [лапа, слот, голова, шлем, каждый]
    pl: [łapa, slot, głowa, hełm, każdy]
