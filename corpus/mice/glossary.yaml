# The game and its heroes
- id: game
  en: [Mice and Mystics, Mice & Mystics, Mice n Mystics, M&M, MnM]
  ru: [О мышах и тайнах, Мыши и тайны, Мыши и мистики, Майс энд мистикс, ОМиТ]
  pl: [Magia i Myszy, Magii i Myszy, Myszy i Magia]
- id: mouse
  en: [mouse, mice, hero, mousie]
  ru: [мышь, мышка, мышек, мышонок, мышонка, мышата, герой, героев]
  pl: [mysz, myszka, myszek, myszce, bohater, bohaterka, bohaterze]
- id: collin
  en: [Collin, Colin, Prince Collin, prince]
  ru: [Коллин, Колин, Коллина, принц]
  pl: [Collin, Colin, książę, księcia]
- id: nez
  en: [Nez, Nez Bellows]
  ru: [Нез, Нэз]
  pl: [Nez, Neza, Nezem, Nezowi]
- id: tilda
  en: [Tilda]
  ru: [Тильда, Тилда]
  pl: [Tilda, Tildzie]
- id: lily
  en: [Lily, Lilly]
  ru: [Лили, Лилли]
  pl: [Lily, Lili]
- id: maginos
  en: [Maginos, Magnos]
  ru: [Магикус, Магинос, Маджинос]
  pl: [Maginos]
- id: filch
  en: [Filch]
  ru: [Стыр, Филч]
  pl: [Filch]
- id: tinkerer
  en: [tinkerer, tinker, inventor, engineer]
  ru: [изобретатель, механик, инженер, тинкерер]
  pl: [majsterkowicz, majster, wynalazca, inżynier]
- id: scamp
  en: [scamp, thief, rogue]
  ru: [плут, вор, воришка]
  pl: [szelma, złodziej, łotrzyk, łotr]
- id: mystic
  en: [mystic, wizard]
  ru: [мистик, волшебник]
  pl: [mistyk, czarodziej]
- id: healer
  en: [healer, medic]
  ru: [целитель, целительница, лекарь, хилер]
  pl: [uzdrowiciel, uzdrowicielka, medyk]
- id: archer
  en: [archer, shooter]
  ru: [лучник, лучница, стрелок]
  pl: [łucznik, łuczniczka, strzelec]
- id: ally
  en: [ally, teammate, friend, buddy, another mouse, other mouse]
  ru: [союзник, товарищ, напарник, другая мышь]
  pl: [sojusznik, towarzysz, kolega, koledze, inna mysz]
- id: party
  en: [party, whole group]
  ru: [отряд, пати, группа мышей]
  pl: [drużyna, ekipa]
- id: figure
  en: [figure, mini, miniature, model, figurine, pawn]
  ru: [фигурка, фигурок, фигура, миниатюра, минька, минек, моделька]
  pl: [figurka, figurek, figurce, miniatura, model, pionek, pionka]

# Minions
- id: minion
  concept: minion
  en: [minion, enemy, mob, monster, baddie, bad guy, foe, creep]
  ru: [прихвостень, прихвостня, враг, вражина, моб, монстр, противник, миньон]
  pl: [sługus, sługa, wróg, wrogowie, przeciwnik, potwór, mob, minion, stwór, pachołek]
- id: boss
  concept: boss
  en: [boss, villain]
  ru: [главарь, босс, вожак]
  pl: [boss, herszt]
- id: rat
  en: [rat, rat warrior]
  ru: [крыса, крыс, крысюк, крыса-воин, крысиный]
  pl: [szczur, szczurze, szczurek, szczurzy wojownik]
- id: elite-rat
  en: [elite rat, elite]
  ru: [элитная крыса, элитка]
  pl: [elitarny szczur, elita]
- id: roach
  en: [roach, cockroach]
  ru: [таракан, тараканов, тараканий]
  pl: [karaluch, karakan]
- id: spider
  en: [spider]
  ru: [паук, паучиха, паучок]
  pl: [pająk]
- id: centipede
  en: [centipede, millipede]
  ru: [многоножка, многоножек, сороконожка, сколопендра]
  pl: [stonoga, stonodze, wij, skolopendra, parecznik]
- id: brodie
  concept: brodie
  en: [Brodie, Brody, cat, kitty, kitten]
  ru: [Мышегуб, кот, кошка, котик, котяра, котэ, Броди]
  pl: [Puszek, Puszka, kot, kocie, kotek, kotka, kocur, Brodie, Brodiego]
- id: vurst
  concept: vurst
  en: [Captain Vurst, Vurst, Wurst, captain]
  ru: [Капитан Шкверн, Шкверн, капитан, Вурст, Вёрст]
  pl: [Kapitan Vurst, Vurst, Vurście, Wurst, kapitan]
- id: skitter-clak
  concept: skitter-clak
  en: [Skitter-Clak, Skitter, Skitterclak, Skitter-Clack, Clak]
  ru: [Топотун, Скиттер, Скиттер-Клак]
  pl: [Skitter-Clak, Skitter, Skitterclak]
- id: vanestra
  en: [Vanestra]
  ru: [Ванестра]
  pl: [Vanestra, Vanestrze, Wanestra]
- id: crow
  en: [crow, raven, bird]
  ru: [ворона, ворон, птица]
  pl: [wrona, kruk, ptak]
- id: pounce
  en: [pounce]
  ru: [наскок, наброситься, набрасываться]
  pl: [doskok, rzucić się na]
- id: chase
  en: [chase, pursue]
  ru: [погоня, гнаться, гонится, преследовать]
  pl: [pościg, gonić, ścigać]
- id: appear
  en: [spawn, appear, arrive, show up]
  ru: [появляться, появиться, появление, спавн, спавниться, заспавниться, респ]
  pl: [pojawiać się, pojawić, pojawienie, spawn, spawnować, respić]
- id: entry-space
  en: [entry space, spawn point, entry point, entrance]
  ru: [клетка появления, точка появления, точка спавна, вход]
  pl: [pole wejścia, pole pojawienia, punkt wejścia]

# Turns
- id: turn
  concept: turn
  en: [turn, activation]
  ru: [ход, активация]
  pl: [tura, turze, aktywacja]
- id: round
  en: [round]
  ru: [раунд]
  pl: [runda, rundzie]
- id: initiative
  concept: initiative
  en: [initiative, initiative track, turn order, track, init, queue]
  ru: [инициатива, индикатор инициативы, индикатор, трек, очередь, очерёдность, порядок ходов, инита]
  pl: [inicjatywa, tor inicjatywy, tor, torze, kolejka, kolejce, kolejność]
- id: ambush
  en: [ambush]
  ru: [засада]
  pl: [zasadzka, zasadzce]
- id: action
  en: [action]
  ru: [действие, экшен]
  pl: [akcja]
- id: main-action
  en: [main action, standard action, full action, regular action]
  ru: [основное действие, главное действие, полное действие]
  pl: [główna akcja, akcja główna, podstawowa akcja, pełna akcja]
- id: free-action
  en: [free action, bonus action, minor action]
  ru: [вспомогательное действие, свободное действие, бесплатное действие, вспомогательное]
  pl: [darmowa akcja, akcja darmowa, wolna akcja, akcja pomocnicza]
- id: explore
  en: [explore, exploration]
  ru: [исследование, исследовать, разведка]
  pl: [eksploracja, eksplorować, odkrywanie, zwiedzać]
- id: recover
  en: [recover, recovery, shake off]
  ru: [восстановление, восстановиться, оправиться, прийти в себя]
  pl: [otrząśnięcie, otrząsnąć, dojść do siebie]

# Moving
- id: move
  concept: movement
  en: [move, movement, walk, step]
  ru: [передвижение, передвигаться, передвинуться, движение, двигаться, перемещение, перемещаться, переместиться,
       идти, пойти, шаг, шагать, мув]
  pl: [ruch, ruszać, ruszyć, poruszać, poruszanie, przemieszczać, iść, idzie, pójść, chodzić, krok]
- id: movement-point
  en: [movement point, move point, MP]
  ru: [очко движения, очков движения, очко передвижения, очков передвижения]
  pl: [punkt ruchu]
- id: scurry
  en: [scurry, run, dash, sprint]
  ru: [бег, бежать, побежать, пробежка, рывок, спринт]
  pl: [bieg, biec, biegać, pobiec, biegnie, sprint]
- id: cross
  en: [cross, get across, go across, traverse]
  ru: [пересечь, пересекать, пересечение, перейти, переходить, переход, перебраться]
  pl: [przekroczyć, przekraczać, przekroczenie, przejść, przechodzić, przejście]
- id: jump
  en: [jump, leap, hop]
  ru: [прыгнуть, прыгать, прыжок, перепрыгнуть, перескочить]
  pl: [skoczyć, skakać, skok, przeskoczyć, przeskakiwać]
- id: diagonal
  en: [diagonal, diagonally, cut corners, cutting corners, kitty-corner, corner to corner]
  ru: [диагональ, диагональный, наискосок, наискось, срезать угол, по косой]
  pl: [po skosie, skos, na ukos, ukośnie, przekątna, diagonalnie, ścinać rogi]
- id: space
  concept: space
  en: [space, square, cell, spot]
  ru: [клетка, клеток, клеточка, ячейка]
  pl: [pole, pól, pólko, kratka]
- id: adjacent
  en: [adjacent, next to, neighbouring, neighboring, beside]
  ru: [соседний, смежный, рядом, вплотную]
  pl: [sąsiedni, sąsiadujący, obok, przyległy]
- id: occupied
  en: [occupied, crowded, full space, full square]
  ru: [занятая клетка, заполненная клетка, забитая клетка, полная клетка]
  pl: [zajęte pole, pełne pole, zapełnione pole, zatłoczony]
- id: outnumbered
  en: [outnumbered, outnumber]
  ru: [в меньшинстве, численный перевес, численное превосходство]
  pl: [w mniejszości, przewaga liczebna]
- id: yellow-line
  en: [yellow line, yellow]
  ru: [жёлтая линия, жёлтый]
  pl: [żółta linia, żółty]
- id: red-line
  en: [red line, red]
  ru: [красная линия, красный]
  pl: [czerwona linia, czerwony]
- id: water
  concept: water
  en: [water, swim]
  ru: [вода, водный, плыть, плавать]
  pl: [woda, wodzie, wodny, pływać, płynąć]
- id: current
  concept: water
  en: [current, stream, river, flow]
  ru: [течение, поток, река, речка, ручей, ручья]
  pl: [nurt, nurcie, prąd, strumień, rzeka, rzece, potok]
- id: sweep
  en: [sweep, swept, drift, wash away, carry away]
  ru: [сносить, снести, уносить, унести, смыть, смывать]
  pl: [znosić, znieść, zniesie, porwać, porywać, spływać]
- id: fork
  en: [fork, branch]
  ru: [развилка, раздваиваться, разветвление, разветвляться]
  pl: [rozwidlenie, rozwidlać, rozgałęzienie, rozgałęziać]
- id: climb
  en: [climb, clamber]
  ru: [вылезти, вылезать, выбраться, выбираться, залезть, карабкаться, взобраться]
  pl: [wspinać, wspiąć, wspinaczka, wydostać, wdrapać, wygramolić]
- id: mousetrap
  concept: mousetrap
  en: [mousetrap, mouse trap, trap]
  ru: [мышеловка, мышеловок, ловушка, ловушек]
  pl: [pułapka, pułapek, pułapce, łapka na myszy]

# The board
- id: tile
  concept: tile
  en: [tile, room, chamber]
  ru: [фрагмент поля, фрагмент, тайл, комната, плитка, локация]
  pl: [kafel, kafla, kafelek, kafelka, pokój, komnata, komnacie, pomieszczenie, płytka]
- id: board
  en: [board, map]
  ru: [игровое поле, карта поля, доска]
  pl: [plansza, mapa]
- id: queens-room
  en: [queen's room, queen's chamber, queen's bedroom, queens room, queens chamber]
  ru: [комната королевы, покои королевы, спальня королевы]
  pl: [komnata królowej, komnacie królowej, pokój królowej, sypialnia królowej]
- id: grandfather-clock
  en: [grandfather clock, floor clock, standing clock]
  ru: [напольные часы, напольный]
  pl: [zegar stojący, stojący zegar, zegarze stojącym]
- id: kings-tunnels
  en: [king's tunnels, royal tunnels, tunnel]
  ru: [королевские туннели, туннель, тоннель]
  pl: [królewskie tunele, tunel]
- id: triangle
  en: [triangle, triangular]
  ru: [треугольник, треугольный]
  pl: [trójkąt, trójkącie, trójkątny]
- id: rocks
  en: [rocks, rocky, stones, boulder, rubble]
  ru: [камни, камень, каменистый, валун]
  pl: [kamienie, kamień, kamienisty, skała, głaz]
- id: pipes
  en: [pipes, pipeline, plumbing]
  ru: [трубопровод, труба, водопровод]
  pl: [rury, rurze, rurociąg]
- id: gap
  en: [gap, chasm, abyss]
  ru: [зазор, разрыв, пропасть, щель, промежуток, промежутка, дыра]
  pl: [przerwa, luce, szczelina, przepaść, szpara, dziura]
- id: courtyard
  en: [courtyard, yard]
  ru: [двор, дворик]
  pl: [dziedziniec, dziedzińca, podwórze]
- id: wall
  en: [wall]
  ru: [стена, стенка]
  pl: [ściana, mur]

# Battle
- id: attack
  concept: battle
  en: [attack, strike, swing, whack]
  ru: [атака, атаковать, атакует, нападать, напасть, нападение, бить, бьёт]
  pl: [atak, atakować, zaatakować, bić, bije, uderzać, uderzyć]
- id: battle
  concept: battle
  en: [battle, fight, combat]
  ru: [бой, боя, бою, битва, сражение, сражаться, драка, драться]
  pl: [walka, walce, walczyć, bitwa, starcie]
- id: melee
  en: [melee, close combat, hand to hand, close range, up close]
  ru: [ближний бой, ближняя атака, ближний, рукопашная, врукопашную, вблизи, ближка, милишный]
  pl: [wręcz, walka wręcz, zwarcie, z bliska]
- id: ranged
  en: [ranged, shoot, shot, long range, fire at]
  ru: [дальняя атака, дальний бой, дальнобойный, стрелять, стрельба, выстрел, выстрелить, дистанционный, издалека]
  pl: [dystansowy, dystans, strzelać, strzelić, strzał, strzelanie, z daleka]
- id: sight
  en: [line of sight, LOS, sight, visible]
  ru: [линия видимости, видимость, линия обзора]
  pl: [linia wzroku, pole widzenia, widoczność]
- id: target
  en: [target, aim]
  ru: [цель, мишень, таргет, целиться]
  pl: [cel, celować]
- id: hit
  en: [hit]
  ru: [удар, попадание, хит]
  pl: [trafienie, trafić, cios]
- id: miss
  en: [miss, whiff]
  ru: [промах, промахнуться, промазать, мимо]
  pl: [pudło, spudłować, chybić]
- id: defense
  concept: defense
  en: [defense, defence, defend, block]
  ru: [защита, защищаться, защититься, блок, блокировать, заблокировать, деф]
  pl: [obrona, bronić się, obronić, blok, blokować, zablokować]
- id: wound
  concept: wounds
  en: [wound, damage, dmg, injury]
  ru: [ранение, рана, урон, дамаг, повреждение, ранить]
  pl: [rana, obrażenia, obrażeń, zranić, ranić]
- id: life
  en: [life, health, HP, hit points, lives]
  ru: [здоровье, жизнь, хп, хитпоинты]
  pl: [życie, zdrowie, HP, żywotność]
- id: defeat
  en: [defeat, kill, slay, finish off]
  ru: [убить, убивать, убит, добить, одолеть, прикончить]
  pl: [pokonać, zabić, zabijać, zabity, ubić, dobić]
- id: excess
  en: [excess, overkill, surplus, leftover, overflow]
  ru: [лишний, излишек, излишки, избыток, избыточный, оверкилл]
  pl: [nadmiar, nadmiarowy, nadwyżka, nadprogramowy]
- id: carry-over
  en: [carry over, spill over, roll over]
  ru: [переноситься, перенести, перенос]
  pl: [przenosić, przenieść, przeniesienie]
- id: bonus
  en: [bonus, modifier, buff]
  ru: [бонус, прибавка, модификатор, бафф]
  pl: [premia, bonus, modyfikator]
- id: heal
  en: [heal, healing]
  ru: [лечить, вылечить, лечение, исцелить, исцеление, подлечить, хилить, хил, отхил]
  pl: [leczyć, wyleczyć, uleczyć, leczenie, uzdrowić, podleczyć]
- id: lore
  en: [lore]
  ru: [познание, знание, лор]
  pl: [wiedza]

# Dice
- id: dice
  concept: dice
  en: [dice, die]
  ru: [кубик, кость, куб, дайс]
  pl: [kość, kostka, kostek, kostce]
- id: roll
  en: [roll, throw, threw]
  ru: [бросок, броска, бросать, бросить, кидать, кинуть, выкинуть, выпасть, выпало, выпадать, ролл]
  pl: [rzut, rzucie, rzucać, rzucić, wyrzucić, wypaść, wypadł, turlać]
- id: test
  en: [test, check]
  ru: [проверка, проверок, тест, чек]
  pl: [test, teście, sprawdzian]
- id: symbol
  en: [symbol, icon]
  ru: [символ, значок, значка, иконка]
  pl: [symbol, ikona, ikonka, znaczek]
- id: star
  en: [star, asterisk]
  ru: [звезда, звёздочка, звёздочек]
  pl: [gwiazdka, gwiazdek, gwiazda]
- id: sword
  en: [sword]
  ru: [меч]
  pl: [miecz]
- id: bow
  en: [bow]
  ru: [лук]
  pl: [łuk]
- id: shield
  en: [shield]
  ru: [щит]
  pl: [tarcza]

# Statuses and capture
- id: status
  concept: status
  en: [status, condition, debuff]
  ru: [состояние, статус, дебафф]
  pl: [status]
- id: stunned
  en: [stunned, stun, dazed]
  ru: [оглушена, оглушение, оглушить, оглушённый, стан, застанен]
  pl: [ogłuszona, ogłuszenie, ogłuszyć, stun]
- id: webbed
  en: [webbed, web, entangled, cobweb]
  ru: [опутана, опутать, опутанный, паутина, запутаться]
  pl: [oplątana, oplątanie, pajęczyna, sieć, zaplątana]
- id: charmed
  en: [charmed, charm, mind control, bewitched]
  ru: [зачарована, зачаровать, очарован, чары, околдован]
  pl: [opętana, opętanie, zauroczona, urok, zaczarowana]
- id: knocked-down
  en: [knocked down, knockdown, knocked over, prone, fallen, fell]
  ru: [упала, упасть, упавший, падение, сбит с ног, опрокинут, лежачий]
  pl: [przewrócona, przewrócić, przewrócenie, powalona, upaść, upadła, upadek]
- id: stand-up
  en: [stand up, get up, stood up, get back up]
  ru: [подняться, подниматься, встать, вставать]
  pl: [wstać, wstawać, wstanie, podnieść się]
- id: poison
  en: [poison, venom]
  ru: [яд, отравление, отравлен, ядовитый]
  pl: [trucizna, zatrucie, zatruty, jad]
- id: captured
  concept: capture
  en: [captured, capture, knocked out, KO, dead, death, prisoner]
  ru: [поймана, поимка, пойманный, плен, пленён, схвачен, умереть, умер, погибнуть, погиб, смерть, вырубили,
       нокаут]
  pl: [pojmana, pojmanie, pojmać, schwytana, niewola, zginąć, umrzeć, śmierć, martwa]
- id: rescue
  en: [rescue, revive, respawn, resurrect, bring back]
  ru: [спасение, спасти, спасать, вызволить, воскресить, воскрешение, выручить, реснуть]
  pl: [uratować, ratować, ratunek, ratunku, ratowanie, uwolnić, wskrzesić]

# Cheese and time
- id: cheese
  concept: cheese
  en: [cheese, cheese token, wedge]
  ru: [сыр, жетон сыра, сырок, сырный, чиз]
  pl: [ser, serze, serek, serka, żeton sera, serowy]
- id: wheel
  concept: wheel
  en: [cheese wheel, wheel, cheese clock, minion clock, dial]
  ru: [круг сыра, сырный круг, круг, колесо, циферблат, сырные часы]
  pl: [koło sera, koło, kole, zegar sera, serowy zegar, kółko]
- id: surge
  concept: surge
  en: [surge, wave]
  ru: [испытание, волна, наплыв, сёрдж, сурдж]
  pl: [fala, surge, nawała]
- id: encounter
  concept: encounter
  en: [encounter]
  ru: [встреча, столкновение, энкаунтер]
  pl: [spotkanie, potyczka]
- id: hourglass
  concept: hourglass
  en: [hourglass, hour glass, timer, sand timer, sandglass, time marker]
  ru: [песочные часы, песочный, таймер, жетон времени, часики]
  pl: [klepsydra, klepsydrze, timer, znacznik czasu, licznik czasu]
- id: page
  en: [page, page track, chapter track]
  ru: [страница, счётчик страниц]
  pl: [strona, tor stron, tor rozdziału]
- id: idle
  en: [idle, dawdle, stall, linger, no time to waste]
  ru: [время не ждёт, промедление, медлить, тянуть время]
  pl: [zwłoka, zwlekać, ociągać, czas nagli, bezczynność]
- id: token
  en: [token, marker, counter]
  ru: [жетон, маркер, токен, фишка]
  pl: [żeton, znacznik, token]
- id: chapter
  en: [chapter, scenario, mission]
  ru: [глава, сценарий, миссия]
  pl: [rozdział, rozdziale, scenariusz, misja]
- id: campaign
  concept: campaign
  en: [campaign, story mode]
  ru: [кампания, компания]
  pl: [kampania]
- id: split-party
  concept: split-party
  en: [split party, split up, party split, splitting the party, split the party, two teams, two groups, separated]
  ru: [разделение группы, разделиться, разделение, разделённый, две команды, двух команд, две группы, сплит]
  pl: [podział drużyny, rozdzielić, rozdzielona, rozdzielenie, podzielona drużyna, dwa zespoły, dwie grupy,
       dwie drużyny]
- id: team
  en: [team, squad, subgroup]
  ru: [команда, подгруппа]
  pl: [zespół, zespole, podgrupa]

# Cards
- id: card
  en: [card]
  ru: [карта, карточка, карточек]
  pl: [karta, karcie]
- id: card-text
  concept: card-text
  en: [card text, wording, card says]
  ru: [текст карты, формулировка, на карте написано]
  pl: [tekst karty, sformułowanie, karta mówi]
- id: zero
  en: [zero, "0"]
  ru: [ноль, нуль, "0"]
  pl: [zero, "0"]
- id: deck
  en: [deck, draw pile]
  ru: [колода]
  pl: [talia]
- id: discard
  en: [discard, throw away, toss, ditch]
  ru: [сброс, сбросить, сбрасывать, сброшенный, скинуть, отбой]
  pl: [odrzucić, odrzucać, odrzucenie, odrzucony, zrzucić]
- id: shuffle
  en: [shuffle, reshuffle, mix in]
  ru: [перемешать, перемешивать, замешать, замешивать, тасовать, перетасовать, втасовать]
  pl: [tasować, potasować, przetasować, wtasować, wtasowywać, tasowanie]
- id: search
  concept: search
  en: [search, loot, rummage, scavenge]
  ru: [обыск, обыскать, обыскивать, поиск, искать, ищет, лут, лутать, шмон]
  pl: [przeszukanie, przeszukać, przeszukiwać, przeszukiwanie, szukać, łup, loot]
- id: item
  en: [item, object]
  ru: [предмет, вещь, шмотка, айтем]
  pl: [przedmiot, przedmiocie, rzecz, item]
- id: share
  concept: share
  en: [share, trade, swap, exchange, hand over, give away]
  ru: [обмен, обменяться, обмениваться, передать, передавать, отдать, отдавать, поделиться]
  pl: [wymiana, wymienić, wymieniać, przekazać, przekazywać, oddać, oddawać]
- id: pack
  concept: pack
  en: [pack, backpack, bag, inventory, knapsack]
  ru: [сумка, сумок, рюкзак, инвентарь, мешок, мешка]
  pl: [plecak, torba, sakwa, inwentarz]
- id: equip
  en: [equip, wear, wore, worn, wield, put on]
  ru: [экипировать, экипированный, надеть, надевать, надетый, одеть, носить, смена снаряжения, эквип]
  pl: [założyć, zakładać, założony, zakładanie, wyposażyć, nosić, ubrać, wyekwipować]
- id: unequip
  en: [unequip, take off, took off, taken off]
  ru: [снять, снимать, снятый, сниму]
  pl: [zdjąć, zdejmować, zdjęty, zdejmę, ściągnąć]
- id: equipment
  concept: equipment
  en: [equipment, gear, kit]
  ru: [снаряжение, снаряга, экипировка, шмот]
  pl: [wyposażenie, ekwipunek, ekwipunku, sprzęt]
- id: starting
  en: [starting, starter]
  ru: [начальный, стартовый, исходный]
  pl: [początkowy, startowy]
- id: weapon
  en: [weapon]
  ru: [оружие]
  pl: [broń]
- id: armor
  en: [armor, armour]
  ru: [броня, доспех, латы]
  pl: [pancerz, zbroja]
- id: helmet
  en: [helmet, helm]
  ru: [шлем]
  pl: [hełm]
- id: dagger
  en: [dagger, knife]
  ru: [кинжал, нож]
  pl: [sztylet, nóż]
- id: paw
  en: [paw, hand]
  ru: [лапа, лапка, рука]
  pl: [łapa, ręka, ręce, rąk, dłoń]
- id: two-handed
  en: [two-handed, two-hander, both paws, both hands, two paws, 2H]
  ru: [двуручный, двуручник, двуручка, обе лапы, две лапы]
  pl: [dwuręczny, oburęczny, obie łapy, dwie łapy]
- id: slot
  en: [slot, body part]
  ru: [слот, часть тела]
  pl: [slot, część ciała]
- id: accessory
  concept: accessory
  en: [accessory, trinket, jewelry, jewellery]
  ru: [украшение, аксессуар, бижутерия, побрякушка, цацка]
  pl: [akcesorium, akcesoria, akcesoriów, ozdoba, biżuteria, błyskotka]
- id: rune
  concept: rune
  en: [rune]
  ru: [руна, рунный]
  pl: [runa, runiczny]
- id: scroll
  concept: scroll
  en: [scroll]
  ru: [свиток, свитка, скролл]
  pl: [zwój, zwoju, pergamin]
- id: trick
  en: [trick]
  ru: [уловка, уловок, трюк, хитрость]
  pl: [sztuczka, sztuczek, sztuczce, trik, fortel]
- id: single-use
  en: [single-use, one-use, one-shot, one-time, consumable]
  ru: [одноразовый, расходник]
  pl: [jednorazowy, jednorazówka]
- id: staff
  en: [Maginos's Staff, staff, wand]
  ru: [Посох Магикуса, посох, жезл]
  pl: [Laska Maginosa, laska, lasce, kostur, różdżka]
- id: cloak
  en: [Shifting Cloak, cloak, cape]
  ru: [Плащ дёра, плащ, накидка]
  pl: [Płaszcz ucieczki, płaszcz, peleryna]
- id: normal-space
  en: [normal space, regular space, ordinary space, normal square]
  ru: [обычная клетка, нормальная клетка]
  pl: [zwykłe pole, normalne pole]
- id: golem
  en: [cheddar golem, Invoke Cheddar Golem, golem, cheddar]
  ru: [чеддерный голем, Превращение в чеддерного голема, голем, голема, големом, чеддер]
  pl: [golem z cheddara, golem, golema, cheddar]

# Abilities
- id: ability
  concept: ability
  en: [ability, skill, power, perk, talent]
  ru: [способность, умение, навык, абилка, абилок, скилл, перк]
  pl: [zdolność, umiejętność, skill, moc, talent]
- id: level-up
  en: [level up, levelling, leveling, lvl up]
  ru: [повышение уровня, новый уровень, прокачка, прокачаться, левел-ап]
  pl: [awans, awansować, nowy poziom, levelować]
- id: self
  en: [self, yourself, myself, itself, himself, herself, oneself]
  ru: [на себя, себя, себе, самолечение]
  pl: [na sobie, siebie, na siebie]
- id: first-aid
  en: [First Aid]
  ru: [Первая помощь]
  pl: [Pierwsza pomoc]
- id: inspire
  en: [Inspire, inspiration]
  ru: [Воодушевление, воодушевить, вдохновение]
  pl: [Inspiracja, zainspirować, natchnienie]
- id: fortify
  en: [Fortify]
  ru: [Концентрация]
  pl: [Wzmocnienie, wzmocnić]
- id: cure
  en: [Cure]
  ru: [Излечение]
  pl: [Uleczenie]
- id: major-heal
  en: [Major Heal, great heal]
  ru: [Великое исцеление]
  pl: [Wielkie leczenie, wielkie uzdrowienie]
- id: full-heal
  en: [Full Heal, heal all, complete heal]
  ru: [Полное исцеление]
  pl: [Pełne leczenie, pełne uzdrowienie]
- id: give-order
  en: [Give Order, give an order]
  ru: [Командный голос, приказ, приказать]
  pl: [Rozkaz, rozkazać, wydanie rozkazu]
- id: protect
  en: [Protect]
  ru: [Оборона]
  pl: [Ochrona, chronić, ochronić]
- id: set-trap
  en: [Set Trap, set a trap, setting traps, snare]
  ru: [Установка капканов, капкан, капканов, установка ловушек]
  pl: [Zastawienie pułapki, zastawić pułapkę, zastawianie pułapek, sidła, wnyki]
