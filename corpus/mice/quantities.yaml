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
- id: swords
  label: {en: Swords rolled, ru: Выпало мечей, pl: Wyrzucone miecze}
  cues:
    en: [sword]
    ru: [меч]
    pl: [miecz]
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
- id: mice
  label: {en: Mice, ru: Мыши, pl: Myszy}
  cues:
    en: [mouse, hero, us]
    ru: [мышь, герой]
    pl: [mysz, bohater]
- id: placed
  label: {en: Figures placed, ru: Выставлено фигурок, pl: Wystawione figurki}
  cues:
    en: [place, put, spawn, come, appear, minion]
    ru: [выставлять, ставить, появляться, прихвостень]
    pl: [wystawić, postawić, pojawić, sługus]
- id: life
  label: {en: Life, ru: Здоровье, pl: Życie}
  cues:
    en: [life, health, hp, left]
    ru: [здоровье, жизнь, хп, остаться]
    pl: [życie, zdrowie, hp, zostać]
- id: attacks
  label: {en: Attacks, ru: Атаки, pl: Ataki}
  cues:
    en: [attack, time, shoot]
    ru: [атака, раз, атаковать]
    pl: [atak, raz, atakować]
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
- id: tinkerer
  label: {en: The mouse is a tinkerer, ru: Мышь — изобретатель, pl: Mysz jest majsterkowiczem}
  cues:
    en: [tinkerer]
    ru: [изобретатель]
    pl: [majsterkowicz]
- id: caught
  label: {en: Caught in the trap, ru: Попадает в мышеловку, pl: Wpada w pułapkę}
  cues:
    en: [catch, trap, spring, fail]
    ru: [попасть, мышеловка, сработать, провал]
    pl: [wpaść, pułapka, złapać]
- id: keep
  label: {en: Keep the card, ru: Оставить карту, pl: Zatrzymaj kartę}
  cues:
    en: [keep]
    ru: [оставить]
    pl: [zatrzymać]
- id: other_minions
  label: {en: "Minions on the other team's tile", ru: Прихвостни у другой команды, pl: Sługusy u drugiego zespołu}
  cues:
    en: [other, their, minion, rat]
    ru: [другой, второй, прихвостень, крыса]
    pl: [drugi, inny, sługus, szczur]
- id: surge_now
  label: {en: A surge starts, ru: Начинается испытание, pl: Zaczyna się fala}
  cues:
    en: [surge, wave]
    ru: [испытание, волна]
    pl: [fala]
