- {id: cheese, kind: unit, en: cheese* chese chees chz, ru: сыр* чиз* сырк* сырок, pl: ser sera sery serów serem serami serk* serek serze serach}
- {id: wound, kind: unit, terms: [wound], ru: ран рана раны рану ранени* урон*, pl: ran rana rany ranę obraże*}
- {id: hit, kind: unit, en: hit hits successes, ru: удар удара ударов попадани* успех*, pl: trafie* cios* sukces*}
- {id: sword, kind: unit, terms: [sword], ru: меч*, pl: miecz*}
- {id: hammer, kind: unit, en: hammer axe, ru: молот* топор*, pl: młot* topór topor*}
- {id: bow, kind: unit, terms: [bow], ru: лук*, pl: łuk*}
- {id: dagger, kind: unit, terms: [dagger]}
- {id: shield, kind: unit, terms: [shield], en: blocks, ru: щит* блока блоков, pl: tarcz* bloki bloków}
- {id: star, kind: unit, terms: [star], ru: звезд*, pl: gwiazd*}
- {id: surge, kind: unit, terms: [surge], en: surge*, ru: испытан* волн*, pl: fal fala fale fali falę natar* nawał*}
- id: capture
  kind: unit
  en: captur* caught knocked_out downed ko kod nabbed jailed goes_down went_down !caught_*_*_mousetrap* !caught_*_mousetrap* !caught_*_*_trap
  ru: пойма* поимк* поимок плен* схвач* схват* повяза* выруб* сцапа* словили попал*_одна попалась_мышь мышь_попалась попались ловили !пойма*_в_мышелов*
  pl: pojma* schwyta* złapa* niewol* złapie* uwięzi* znokaut* dorwa* wpadł*_do_niewoli !złapa*_w_pułap* !złapa*_się_w_pułap*
- {id: page, kind: unit, terms: [page], en: page pages pg hourglass_at hourglass_on, ru: страниц* делени* стр, pl: stron* str klepsydra_na}
- {id: life, kind: unit, terms: [life], ru: здоров* жизн* хп hp, pl: życi* żyć zdrowi* hp, en: hp health}
- {id: lore, kind: unit, terms: [lore], ru: познани*, pl: wiedz*}
- {id: battle, kind: unit, en: battle strength base, ru: бой боя боем сила силой база базой базов*, pl: walka walkę walki siła siłę bazow* baza}
- {id: defense, kind: unit, en: defense defence def, ru: защита защиты защитой защиту, pl: obrona obrony obronę}
- {id: bonus, kind: unit, terms: [bonus], en: "!with_the_bonus !including_the_bonus", ru: "бонус* !с_бонус*", pl: "premi* !z_premi*"}
- id: movement
  kind: unit
  en: movement move moves mp speed
  ru: движени* передвижени* скорост* од мув* очк*_хода
  pl: ruch ruchu ruchem ruchów szybkoś* ruchy
- {id: space, kind: unit, en: spaces squares steps cells step square, ru: клеток клетки клетку шага шагов шаг, pl: pól pola kratek kroki kroków krok kratki}
- {id: room, kind: unit, en: room space, ru: места мест, pl: miejsca miejsc}
- {id: places, kind: unit, en: places slots spots positions, ru: позици* мест места делени*, pl: pozycj* miejsc* pól}
- {id: mouse, kind: unit, en: mice mouse heroes party_of of_us, ru: мышь мыши мышей мышам* мышк* мышек героев нас_двое нас_трое нас_четверо нас_пятеро, pl: mysz myszy myszk* myszek bohaterów nas_dwoje nas_troje nas_czworo nas_pięcioro nas_czterech nas_trzech myszami myszom myszach}
- {id: minion, kind: unit, terms: [minion, rat, elite-rat, roach, spider, centipede], ru: прихвост* крыс* таракан* врагов моб* !круг*_прихвост* !круг*_сыра_прихвост* !колес*_прихвост*, pl: sługus* szczur* karaluch* wrog* mob* !koł*_sług* !kole_sług* !koł*_sera_sług* !kole_sera_sług*, en: "!minion_cheese_wheel !minion_wheel"}
- {id: figure, kind: unit, terms: [figure], en: minis, ru: фигур* минек миньки миниатюр*, pl: figur*}
- {id: attacks, kind: unit, en: attacks shots, ru: атак атаки атаках выстрел*, pl: ataków ataki atakach strzał*}
- {id: an-attack, kind: unit, en: attack swing blow, ru: атака атаке атаку атакой, pl: atak ataku atakiem}
- {id: ability, kind: unit, terms: [ability], ru: способност*, pl: zdolnoś*}
- {id: action, kind: unit, terms: [action], ru: действи*, pl: akcj*}
- {id: item, kind: unit, terms: [item, weapon, helmet, armor, scroll, trick], en: things, ru: предмет* вещ*, pl: przedmiot* broni bronie}
- {id: accessory, kind: unit, terms: [accessory], en: rings amulets, ru: колец амулет*, pl: pierście* amulet*}
- {id: paw, kind: unit, terms: [paw], ru: лап* рук*, pl: łap* !łapie}
- {id: test, kind: unit, terms: [test], en: attempts tries, ru: попыт*, pl: prób*}
- {id: tiles, kind: unit, en: tiles rooms tile, ru: фрагмента фрагментов фрагментах тайлов тайлах комнат комнатах фрагменте тайле комнате, pl: kafle kafli kaflach kafelkach pokoje kaflu pokoju pomieszczeniu kafelku}
- id: search
  kind: unit
  terms: [search]
  en: search* found find finds
  ru: обыск* находк* найденн* нашел нашла нашли
  pl: przeszuk* znalez* znalaz* łup*
- {id: chapter, kind: unit, terms: [chapter]}

- {id: wheel, kind: place, terms: [wheel], en: wheel wheel_hit wheel_hits, ru: круг* колес* круг*_прихвост* колес*_прихвост*, pl: koł* kole koł*_sług* kole_sług*}
- {id: stash, kind: place, en: stash supply, ru: запас*, pl: zapas*}
- {id: pack, kind: place, terms: [pack], ru: сумк* рюкзак*, pl: plecak*}

- id: deal
  kind: aspect
  en: deal* inflict* cause* through land*
  ru: нанес* нанос* нанош* пройд* проход* прош*
  pl: zada* wchodz* wejd*
- id: put
  kind: aspect
  en: put* place placed placing spawn* appear* go_on goes_on go_onto goes_onto goes_to go_to come_out comes_out arrive* set_up deploy* show_up bring* come_in to_the_wheel onto enter* come
  ru: докин* набеж* клад* клас* полож* выстав* став* постав* размес* размещ* появ* выход* выйд* придет придут приход* идет пойдет попад* !попадани* на_круг на_колесо заспавн* спавн*
  pl: kład* kłaś* położ* wystaw* stawia* postaw* dostaw* rozstaw* pojaw* trafia* trafi idzie przychodz* przyjd* umieś* umieszcz* na_koło wejść wejdzie wchodzi wchodzą ląduje dokład*
- id: advance
  kind: aspect
  en: move moves moved advance* forward far go walk* travel* climb* jump* shift* tick* run
  ru: сдви* двиг* продви* передвиг* передвин* смест* смещ* перемест* перемещ* ушли уйдут пройд* пройт* прой* подним* далеко вперед пробе* снес* снос* унес* унос* двинуть двинет* шагн* перестав*
  pl: przesu* rusz* porusz* przej* przechodz* awans* daleko przeskak* przeskocz* znosi zniesie przebieg* skacz* skoczy przestaw*
- {id: kill, kind: aspect, terms: [defeat], en: kill* wipe* die dies dead down slain slay* finish_off drop_one gone kills, ru: уби* убь* переби* поги* зареза* завал* уложи* снесли сдох* пало пали добить, pl: zabi* wybi* pokon* ubi* zgin* padł* padn* zatłu* dobi* poleg*}
- {id: transfer, kind: aspect, terms: [carry-over], en: carry carries spill* transfer* go_to goes_to, ru: перейд* переход* перенос* перенес*, pl: przechodz* przejd* przeno* przenie*}
- id: hold
  kind: aspect
  en: hold* fit* carry wear* equip* wield* share stand
  ru: вмещ* вмест* помещ* помест* влез* держ* нес* носить надет* надев* экипир* стоять находить* !вместе наден* нацеп*
  pl: mieści* zmieści* pomieści* trzyma* nosi* nieś* założ* zakład* stać założy
- {id: occupy, kind: aspect, en: take_up takes_up occup* count_as counts_as, ru: заним* займ*, pl: zajm*}
- {id: ignore, kind: aspect, en: ignor* skip* missing short wasted lost dropped unplaced left_out, ru: игнор* проигнор* пропус* не_хват* пропад* сгор* лишн*, pl: pomij* pomin* ignor* zignor* brak* zabrak* przepad*}
- {id: steal, kind: aspect, en: steal* stole*, ru: крад* украд* укра* вору* стащ*, pl: krad* ukrad*}

- {id: attack, terms: [attack, melee, ranged], en: attack*, ru: атак*, pl: atak* zaatak*}
- {id: defend, en: defen* def armor armour, ru: защи*, pl: obron* broni bronię}
- {id: hero, kind: owner, terms: [mouse, collin, nez, tilda, lily, maginos, filch], en: i my she her, ru: я меня мой моя моей моем, pl: mam miałem miałam mój moja moim mojej}
- {id: foe, kind: owner, terms: [minion, rat, elite-rat, roach, spider, centipede, boss, brodie, vurst, skitter-clak], en: "!minion_cheese_wheel !minion_wheel", ru: "!круг*_прихвост* !круг*_сыра_прихвост* !колес*_прихвост*", pl: "!koł*_sług* !kole_sług* !koł*_sera_sług* !kole_sera_sług*"}
- {id: hourglass, terms: [hourglass], ru: часы часов часах, pl: klepsydr*}
- {id: end, en: end ends_on ends_at last final, ru: конец конца оконч* последн* финал*, pl: koniec końc* ostatni*}
- {id: until, en: until till before trigger* fill* full start* cause* away, ru: до заполн* полн* начал* начн* вызв* чтобы хвата* чтоб, pl: do zapełn* pełn* wywoł* żeby aby brakuje by}
- id: spare
  en: box available free only spare supply reserve own unused out_of off_the_board
  ru: коробк* запас* свободн* только лишь всего налич* есть доступн* резерв* тока
  pl: pudeł* zapas* woln* tylko dostępn* rezerw* mamy mam
- {id: orders, en: says say tells lists calls wants asks encounter card should supposed told asked, ru: велит карт* встреч* указан* написан* сказан* просят просит требует, pl: każe kazał* kart* spotkani* mówi wskaz* mamy_dodać}
- {id: board, terms: [board, tile], en: in_play, ru: на_поле в_игре, pl: planszy w_grze}
- {id: cross, terms: [cross, yellow-line, grandfather-clock], en: line clock, ru: лини* залез* слез* лезу королев*, pl: lini* zegar* królow*}
- {id: there-and-back, en: and_back back_again back_down both_ways both_crossings round_trip then_back, ru: и_обратно и_назад оба_перех* потом_обратно, pl: z_powrotem w_obie oba_przej*}
- {id: weapon, terms: [weapon, sword, staff, bow, armor, helmet, accessory, rune], en: hammer axe mace spear club blade, ru: молот* топор* копь* булав*, pl: młot* topór topor* włóczni*}
- {id: row, en: row straight consecutive, ru: подряд, pl: rzędu kolei}
- {id: bank, en: help* bank shore adjacent, ru: помо* берег* рядом, pl: pomag* brzeg* obok}
- {id: away, en: away distance, ru: расстояни*, pl: odległ*}
- {id: up-to, en: up_to, ru: до, pl: do}
- {id: with-arrow, en: with_the_arrow along_the_arrow down, ru: по_стрелке вниз, pl: zgodnie_ze w_dół}
- {id: against-arrow, en: against up, ru: против вверх наверх, pl: przeciw* wbrew pod w_górę}
- {id: worn, en: equipped wearing worn, ru: надет* экипирован*, pl: założon*}
- {id: healer, terms: [healer]}
- {id: tinkerer, terms: [tinkerer, nez]}
- {id: trap, kind: unit, terms: [mousetrap]}
- {id: ambush, terms: [ambush]}
- {id: slot, terms: [slot, paw, helmet], en: head body hand hands, ru: голов*, pl: głow* ręk* ręce}
- {id: miss, terms: [miss], en: no_hit* not_hit not_roll not_score whiff*, ru: не_попал* ни_одного промаз*, pl: nie_trafi* żadnego ani_jednego spudł*}
- {id: boss, terms: [boss, spider, centipede, brodie, vurst, skitter-clak]}
- {id: other-foe, terms: [rat, elite-rat, roach, spider, centipede]}
- {id: just-one, en: kill_one drop_one defeat_one for_one just_one one_of one_rat one_roach one_minion one_figure single each apiece per, ru: одного одну одной каждого, pl: jednego jedną jednej każdego}
- {id: two-handed, terms: [two-handed]}
- {id: likewise, en: other_too other_did_too so_did so_does, ru: втор*_тоже друг*_тоже, pl: drug*_też drug*_także}
- {id: name, terms: [collin, nez, tilda, lily, maginos, filch]}
- {id: per-name, en: captured caught, ru: поймали пойманы схватили повязали, pl: pojmano pojmali schwytano złapano złapali}
- {id: subject, ru: мышь мышка мышке крыса паук таракан, pl: mysz myszka szczur pająk karaluch, en: mouse rat roach spider}  # not what is counted
- id: short-of
  en: until till before_a_surge before_the_next more_before more_cheese_before away_from short_of short
  ru: до_испытания до_волны до_следующ* не_хватает не_хватит недостает
  pl: do_fali do_następn* do_kolejn* brakuje zabraknie
- id: keeps
  en: keep_the keeps_the kept_the keep_it keeps_it kept_it
  ru: оставил* оставля* оставлю
  pl: zatrzym* zostawi*
- id: other-roll  # neither an attack nor a defense
  en: movement_roll* move_roll* search_roll* while_searching when_searching for_movement to_move on_a_search on_my_search movement_die move_die for_*_movement search_die on_a_move on_*_movement
  ru: броск*_передвижени* броск*_на_передвижение броск*_движени* броск*_обыска броск*_на_обыск куб*_передвижени* куб*_движени* на_передвижение на_движение при_передвижении при_движении
  pl: rzu*_na_ruch rzu*_ruchu rzu*_na_przeszuk* kości_ruchu kostce_ruchu na_ruch
- id: clear-board
  en: no_minions no_enemies no_mobs empty_board board_is_clear board_is_empty board_was_clear board_was_empty
  ru: без_прихвостней без_врагов прихвостней_нет врагов_нет пустом_поле поле_пуст*
  pl: bez_sługusów bez_wrogów nie_ma_sługusów nie_ma_wrogów pustej_planszy plansza_pusta
- {id: onto-wheel, en: goes_to_the_wheel go_to_the_wheel}
- {id: beyond, en: after_the_second after_his_second, ru: после_второй, pl: po_drugim}
- {id: ordinary, en: ordinary normal regular plain, ru: обычн* прост*, pl: zwykł* normaln*}
- {id: avoided, en: avoid* dodg* pass passed passes safely, ru: избеж* увернул* проскочил*, pl: unikn* omin*}
- {id: vurst, terms: [vurst]}
- {id: brodie, terms: [brodie]}
- id: again
  en: second third fourth 2nd 3rd 4th again already another repeat* subsequent next
  ru: втор* трет* четверт* 2-* 3-* 4-* снова повтор* уже еще опять очередн* следующ*
  pl: drug* trzec* czwart* znowu znów ponown* kolejn* już następn* powtór*
- {id: team, kind: unit, terms: [team], en: groups, ru: группы группах группой, pl: grupy grupach}
- {id: first-surge, en: first_surge 1st_surge first_wave, ru: перв*_испытани* перв*_волн*, pl: pierwsz*_fal* pierwsz*_natar*}
- {id: skitter-clak, terms: [skitter-clak]}
- id: unblockable  # Skitter-Clak is the one who attacks
  en: clak_scor* clak_hit* clak_attack* clak_land* clak_deal* clak_got_#_hit* clak_roll*_#_hit* clak_roll*_#_sword* from_skitter* by_skitter*
  ru: топотун_попа* топотун_нан* топотун_атак* топотун_бьет топотун_удар* топотун_*_#_попадани* топотун_*_#_меч* топотун_*_#_удар* от_топотуна
  pl: clak_trafi* clak_zada* clak_atak* clak_bije clak_*_#_trafie* clak_*_#_miecz* od_skitter*
- {id: gets-on, en: onto climb*_up climb*_on go*_up get*_on, ru: залез* поднима* поднят* подня* взбира* забира*_на забра*_на, pl: wchodz* wejś* wejd* wspin*}
- {id: gets-off, en: down off, ru: слез* спуск* спуст*, pl: schodz* zejś* zejd*}
- {id: crossings, kind: repeat, en: crossings, ru: перехода переходов, pl: przejścia przejść}
- {id: from-pack, en: from_*_pack from_*_backpack, ru: из_сумки из_рюкзака, pl: z_plecaka}
- {id: other-hero, terms: [collin, tilda, lily, maginos, filch]}
- {id: bystander, ru: главы мыши, pl: rozdziału myszy}  # not what a later number counts
- id: mouse-gets  # the question is about a mouse's cheese, not the wheel's
  en: does_*_mouse_get does_*_mouse_gain do_i_get do_i_gain
  ru: сыра_получ*_мыш* сыра_получу сыра_я_получ*
  pl: sera_dosta*_mysz* sera_dostanę sera_dostaję
- {id: of-them, en: many_of_them many_of_those many_of_his, ru: скольких_атаках, pl: ilu_atakach}
- {id: survive, en: afford survive without_losing, ru: пережи* позволить выдерж*, pl: przeży* przetrwa* pozwolić}
- {id: actor, terms: [mouse, minion, rat, elite-rat, roach, spider, centipede], en: mice, ru: мыши крысы крыс таракан*, pl: myszy szczur* karaluch*}  # a fixed figure is for one of them
- {id: better, en: better stronger bigger, ru: лучш* сильн*, pl: lepsz* mocniejsz* silniejsz*}
- id: anew  # a starting ability on top of the first
  en: new_abilit* new_start* new_free another_start* more_start* additional_start*
  ru: нов*_начальн* нов*_стартов* нов*_способност* еще_начальн* еще_стартов*
  pl: now*_zdolnoś* now*_startow* now*_początkow* kolejn*_zdolnoś*
- id: veteran  # the mouse has played an earlier chapter
  en: same_mice same_mouse same_party since_chapter
  ru: теми_же той_же те_же с_первой_главы
  pl: tymi_samymi tą_samą te_same z_pierwszego od_pierwszego
- {id: joins, en: join* newcomer, ru: впервые присоедин* вступа*, pl: dołącz* pierwszy_raz}
- {id: still-free, en: are_free is_free paws_free, ru: лап*_свободн*, pl: łap*_woln* jest_woln*}
- {id: both-paws, en: two_paws 2_paws both_paws, ru: две_лап* 2_лап* обе_лап*, pl: dwie_łap* 2_łap* obie_łap*}
- id: later-chapter
  en: chapter_# !chapter_1 !chapter_one second_chapter third_chapter 2nd_chapter 3rd_chapter next_chapter
  ru: втор*_глав* трет*_глав* 2-*_глав* 3-*_глав* следующ*_глав* глав*_# !глав*_1
  pl: drug*_rozdzia* trzec*_rozdzia* następn*_rozdzia* 2*_rozdzia* 3*_rozdzia* rozdzia*_# !rozdzia*_1

- id: single  # a singular that stands for 1 where it has no number
  en: a_cheese roll*_cheese another_cheese surge surged capture captured caught a_sword a_shield a_star a_bow a_hit symbol a_wave knocked_out goes_down went_down ko
  ru: сыр сыру меч щит лук звезда звездочка символ испытание поймали поймана пойман поимка схватили волна волну повязали пойманы схвачен схвачена вырубили плен пойманная
  pl: ser miecz tarcza tarczę łuk gwiazdka gwiazdkę symbol fala falę natarcie pojmano pojmana pojmanie schwytana schwytano złapano złapana złapali pojmali schwytali pojmani serze pojmany schwytany złapany niewoli
- id: face  # in a list of what was rolled, each of these is one die
  terms: [sword, bow, shield, star]
  en: cheese* blank
  ru: сыр*
  pl: ser sera sery serów
- id: amount  # a noun that asks for a number by itself: "Wounds?", "what is on the wheel now?"
  terms: [wound, page, life, wheel, hourglass]
  en: total dice cheese movement stash bonus cost count amount lore
  ru: итог итого сыра часы бонус кубов кубиков номер защита
  pl: sera koszt premia
- id: caption  # opening a bare last clause, it asks for a number even with no figures: "hp of a roach?"
  en: hp health cost price bonus per cheese_gained cheese_i minimum maximum lowest fewest number most
  ru: сыра бонус цена стоимость хп здоровье
  pl: sera koszt cena premia
