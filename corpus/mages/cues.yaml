- {id: ward, kind: unit, terms: [ward], en: ward*, ru: барьер* вард* оберег*, pl: osłon* ward* barier*}
- {id: damage, kind: unit, terms: [damage], en: damage dmg wounds, ru: урон* дамаг* дмг ран раны ранени*, pl: obraże* obr dmg ran rany}
- {id: energy, kind: unit, terms: [energy], en: energ* nrg, ru: энерги* маны ману, pl: energ* many manę}
- {id: shield, kind: unit, terms: [shield], en: shield*, ru: щит*, pl: tarcz*}
- {id: defense, kind: unit, terms: [defense], ru: защит*, pl: obron*}
- {id: wisdom, kind: unit, terms: [wisdom], ru: мудрост*, pl: wiedza wiedzy wiedzę wiedzie}
- {id: combat, kind: unit, en: combat attack, ru: сражени* атака атаки атаке атакой комбат*, pl: atak ataku atakiem combat}
- {id: alchemy, kind: unit, terms: [alchemy]}
- {id: gold, kind: unit, terms: [gold], ru: золот* монет*, pl: złot* złoc* monet*}
- {id: life, kind: unit, en: life lives health hp, ru: жизн* здоров* хп, pl: życi* żyć zdrowi* hp wytrzymałości}
- {id: trophy, kind: unit, terms: [trophy], ru: трофе*, pl: trofe*}
- {id: modifier, kind: unit, en: modifier* mod, ru: модиф* мод, pl: modyf* mod}
- {id: blows, kind: repeat, en: hits attacks strikes blows, ru: удара ударов ударами атак, pl: ciosy ciosów ataki ataków uderzenia}
- {id: potions, kind: unit, en: potions elixirs, ru: эликсира эликсиров зелий зелья, pl: eliksiry eliksirów mikstur mikstury}
- {id: boosts, kind: repeat, en: boosts, ru: усиления усилений, pl: wzmocnienia wzmocnień}
- {id: decks, kind: unit, en: decks pools rows, ru: колод колоды рядов, pl: talii talie pul}
- {id: mages, kind: unit, en: mages wizards sorcerers characters heroes, ru: магов мага магами чародеев персонаж* героев, pl: magów magami czarodziejów postaci* bohaterów}
- {id: witchers, kind: unit, en: witchers, ru: ведьмаков ведьмака, pl: wiedźminów wiedźmini}
- {id: monsters, kind: unit, en: monsters, ru: монстров чудовищ, pl: potworów}
- {id: fight, kind: unit, terms: [fight, duel]}
- {id: step, kind: unit, terms: [step], ru: шаг*, pl: krok*}
- {id: phase, kind: unit, terms: [phase], ru: фаз*, pl: faz*}
- {id: slot, kind: unit, en: slot* position* spot, ru: ячей* позици* слот*, pl: pole polu pola pozycj* slot*}
- {id: forms, kind: unit, en: forms shapes options animals, ru: форм формы облик* вариант* звер* животн*, pl: form formy opcj* zwierz* postaci}
- {id: tracks, kind: unit, terms: [attribute], en: tracks, ru: шкал* трек*, pl: torów tory}
- {id: colours, kind: unit, terms: [colour], en: types kinds, ru: цвет* видов типов, pl: kolor* rodzaj* typów}
- {id: elements, kind: unit, terms: [element], ru: стихи*, pl: żywioł*}
- {id: academies, kind: unit, en: academ* schools, ru: академи* школ, pl: akademi* uczeln* szkół}
- {id: sets, kind: unit, en: sets kits, ru: набор* комплект*, pl: zestaw* komplet*}
- {id: expansions, kind: unit, en: expansions addons, ru: дополнений дополнениями допов допами, pl: dodatków dodatkami}

- {id: hand, kind: place, terms: [hand], en: hand hold*, ru: рук* держу держит, pl: ręk* ręc* rąk trzyma*}
- {id: deck, kind: place, terms: [deck], ru: колод*, pl: tali*, en: draw_pile}
- {id: pile, kind: place, terms: [discard-pile], en: pile, ru: сбросе, pl: stos* odrzuconych}
- id: market
  kind: place
  terms: [market]
  en: face_up faceup display* row revealed on_the_board lay_out laid_out open
  ru: открыт* ряд* витрин* на_поле выклад* вылож*
  pl: odkryt* puli rzęd* na_planszy wykład* wyłoż*

- id: deal
  kind: aspect
  en: deal* inflict* hit hits hitting strike* struck attacks attacked attacking swing* bite* smash* slam* claw* whack* charges punch* incoming zap* blast* combos_for combos_me smack* clobber* maul* slash* stab* pummel* nuke* thump* card_does potion_does combo_does ability_does attack_does lightning_does monster_does he_does bomb_for potion_for combo_for scratch* sting* stings gore* kick* ram rams lash* shoot* answers_for answers_with responds_with retaliat* counters swipe*
  ru: нанес* нанос* нанош* бьет бьют бью бил* бить удар* атаку* атаков* куса* укус* прилет* влеп* вреза* вмаз* лупит лупан* вдар* дамажит жахн* шарах* бахн* шмальн* всад* вкат* впая* зарядил* стукн* треснул* цапн* грыз* лупи* влупи* жарит отвеча* ответил* выдал* огреб* вломил*
  pl: zada* bij* bił* uderz* cios* atakuj* zaatak* atakow* gryz* ugryz* wali walną* walnie trafi* leci szarż* wbij* wbił* przywal* łupn* tłucze rąb* dowal* grzmo* wali* przyłoż* ładuje atak*_za oberw* obryw* odpowiada wjeżdża
- id: block
  kind: aspect
  terms: [absorb]
  en: block* stop* absorb* prevent* cancel* soak* negat* shave* mitigat* protect protects reduce* remove* cut cuts take_off takes_off negate* nullif* cover* save saves saved
  ru: блок* заблок* погло* отмен* останов* останавл* гас* погас* снима* сним* съед* съест сдерж* впит* среза* среж* сниж* уменьш* предотвр* отраж* отраз* закры* обнул* перекры* спас* сбереж*
  pl: blok* zablok* zatrzym* pochł* anul* reduk* zreduk* obniż* zmniejsz* niwel* zniwel* chroni* zdejm* odejm* wyzer* zneutraliz* urat* ratuj* ocal*
- id: through
  kind: aspect
  en: through land lands hurt* goes_in go_in gets_past get_past connects sticks reach reaches
  ru: пропущ* пропуска* пройд* прох* прош* проб* дойд* доход* долет* зайд* войд* влет* до_меня
  pl: przejd* przechodz* przeszł* wchodz* wejd* weszł* przebij* dotrze wlazi wlez* przelec* przedrze zabol*
- {id: draw, kind: aspect, terms: [draw], en: draw* drew, ru: добор* добир* добер* добра* тян* вытян*, pl: dobier* dobior* dobra* dociąg* ciągn*}
- {id: buy, kind: aspect, terms: [buy], ru: куп* покуп*, pl: kup* zakup*}
- {id: carry, kind: aspect, en: carry hold own store, ru: носить нести хранить держать, pl: nosić trzymać posiadać}
- {id: drink, kind: aspect, terms: [drink], ru: выпи* выпь* пьет, pl: wypi* pij*}
- {id: win, kind: aspect, en: win wins won winning victory beat* kill* defeat* slay*, ru: побе* выигр* уби*, pl: wygr* zwycię* pokon* zabi*}

- {id: boost, kind: aspect, terms: [boost], en: boost*, ru: усил* буст*, pl: wzm* boost*}
- {id: potion, terms: [potion], ru: эликсир* зель* бомб*, pl: eliksir* mikstur* bomb* petard*, en: bomb*}
- {id: combo, terms: [combo], ru: комб*, pl: komb*}
- {id: enemy, kind: owner, terms: [monster, opponent, witcher], en: he his it, ru: он его, pl: on jego}
- {id: monster, terms: [monster]}
- {id: mage, terms: [mage]}
- {id: witcher, terms: [witcher]}
- {id: train, terms: [train], en: leveled levelled leveling level_up levels_up jump* bump*, ru: трен* прокач* кач* апн* вкач*, pl: tren* wytren* rozwi* wbij*_poziom wbił*_poziom awans* podbi*}
- {id: orders, en: says tells makes forces orders effect, ru: велит заставля* приказ* эффект*, pl: każe kazał* zmusza efekt*}
- {id: ability, terms: [special-ability, alzur, ardea, gekhira, othar, philippa, lightning, levitation, necromancy, teleportation, polymorphy]}
- id: result
  en: result came_to comes_to including modified final after_the_modifier including_*_modifier* with_the_modifier after_modifier* with_modifier* plus_modifier* plus_*_modifier* after_*_modifier* after_*_*_modifier* with_*_modifier* ends_up ended_up net counting after_adding all_in philippa_got alzur_got got_*_on_lightning got_*_*_on_lightning got_*_on_polymorph* got_*_*_on_polymorph*
  ru: результат* с_модификатором с_учетом с_учетом_модиф* после_модиф* плюс_модиф* после_*_модиф* вышло получилось в_сумме молни*_выбил* полиморф*_дал*
  pl: wynik* wyszł* z_modyfikatorem po_modyfikator* plus_modyf* po_*_modyfikator* uwzględn* po_doliczeniu uzyskał* po_dodaniu po_odjęciu polimorf*_dał*
- id: by-energy
  en: equal* by_energy per_energy based_on as_much as_many scal* depend* according energy_damage damage_for_energy for_each_energy for_every_energy per_mana per_point
  ru: равн* равен по_энергии по_уровню за_энергию от_энергии от_уровня столько зависим* по_мане за_уровень_энергии за_кажд*_энерги*
  pl: równ* tyle według zależn* od_energii za_energię !również za_poziom_energii od_poziomu_energii za_manę za_każd*_energi*
- id: same-turn
  en: same_turn this_turn rest_of that_turn one_turn same_fight_turn not_over still_his still_its
  ru: том_же тот_же этот_же этом_же этом_ходу остаток одном_ходу один_ход до_конца не_конч* не_законч*
  pl: tej_samej tej_turze tej_tury resztę jednej_turze do_końca nie_skończ* wciąż_trwa jeszcze_trwa
- id: next-turn
  en: next_turn next_round following_turn is_over s_over turn_end* turn_*_end* turn_*_over turn_*_*_over turn_after after_its after_his after_their after_the_monster* after_the_opponent* after_the_enemy* carry_over carries_over later_turn second_turn end_of_its end_of_his next_attack end_of_the_turn end_of_turn end_of_the_*_turn end_of_the_*_*_turn carry_into carries_into carry_to
  ru: следующ*_ход* следующ*_раунд* после_его после_хода после_ее ход_законч* ход_конч* ход_*_законч* ход_прошел законч*_ход через_ход перенес* перейд* конце_его конц*_ход* конч*_ход* ход_*_конч* ход_заверш* ход_*_заверш* конца_его конца_*_хода перенос*
  pl: następn*_tur* kolejn*_tur* następn*_rund* kolejn*_rund* po_jego po_turze po_jej tura_się skończył_turę tura_*_się tura_minęła końcu_jego skończy_się_tur* kończy_się_tur* skończyła_się_tur* koniec_tury końcu_tury
- id: fight-over
  en: after_the_fight after_a_fight after_fight after_the_battle after_combat after_battle fight_end* fight_is_over fight_s_over fight_over monster_died monster_is_dead kill*_the_monster fight_finish* combat_is_over battle_is_over end*_the_battle end*_combat end_of_combat end_of_a_fight out_of_the_fight after_winning after_losing post_fight between_fights battle_end* combat_end* end*_the_fight end*_a_fight finish*_the_fight finish*_a_fight won_the_fight lost_the_fight end_of_the_fight reset* next_fight fight_ovr fight_done fight_is_done fight_won fight_lost combat_over battle_over after_the_duel duel_end* duel_is_over won_a_fight lost_a_fight won_the_duel lost_the_duel fight_wrap* monster_s_dead monster_dead finish*_the_battle finish*_fighting lost_to won_against i_ended_with beat_the beat_a killed_the defeated_the fite_done fite_over refill*_to return*_to end*_the_duel fite_ovr
  ru: после_боя после_битвы после_драки бой_заверш* заверш*_бо* окончани* выигр*_бо* проигр*_бо* из_боя бой_законч* бой_оконч* бой_конч* законч*_бой законч*_битв* битва_законч* конц*_боя конц*_битвы следующ*_бо* посл*_боя после_побед* после_пораж* после_дуэли после_сражени* бой_позади бой_выигр* бой_проигр* битва_оконч* битва_конч* битва_заверш* драка_конч* драка_законч* добил*_монстр* убил*_монстр* файт*_конч* файт*_законч* после_файта восстановится
  pl: po_walce walka_się walk*_kończ* walk*_skończ* walk*_zakończ* walk*_wygr* wygr*_walk* przegr*_walk* kończ*_walk* skończ*_walk* zakończ*_walk* koniec_walki końcu_walki następn*_walk* kolejn*_walk* po_*_walce po_pojedynku po_bitwie po_starciu po_wygranej po_przegranej walk*_przegr* walka_dobieg* zabi*_potwor* pokona*_potwor* reset* skończ*_walc* po_fajcie po_fight* walka_za_mną walka_za_nami ubi*_potwor* z_walki odnawia odnowi skończ*_starci* potwór_ubit* potwór_pokonan* potwór_zabit*
- id: stale
  en: last_round previous_round ago last_enemy_turn previous_enemy_turn last_monster_turn earlier_round old_ward* no_new unused_last last_time previous_turn left_over_from last_turn_s turns_ago
  ru: прошл*_раунд* предыдущ*_раунд* назад прошл*_ход*_враг* прошл*_ход*_противник* прошл*_ход*_монстр* позапрошл* стар*_барьер* новых_нет том_раунде прошлый_раз прошл*_ход_было
  pl: poprzedni*_rund* zeszł*_rund* sprzed temu poprzedni*_tur*_wrog* poprzedni*_tur*_przeciwnik* poprzedni*_tur*_potwor* star*_osłon* nowych_brak poprzednio ostatnio
- id: idle  # the opponent's turn has passed
  en: deal*_nothing did_nothing deal*_no did_no not_attack not_hit never_hit never_attacked not_deal missed only_healed my_turn my_go my_next never_touched whole_turn_raising
  ru: без_урона не_нанес* не_удар* не_бил* не_атаков* походил* сходил* сделал_ход урона_не промах* моему_ходу мой_ход моем_ходу дожив*
  pl: nie_zadał* nie_zaatak* nie_uderzył* bez_obrażeń nic_nie spudł* mojej_tur* moja_tura
- id: priced  # the words before a boost's cost
  kind: aspect
  en: boost*_for boost*_*_card_for another_for other_for boost*_at boost_cost* another_cost* one_for_#
  ru: усил*_за буст*_за друг*_за втор*_за и_за потом_за одно_за
  pl: wzm*_za boost*_za drugie_za drugą_za kolejne_za jedno_za boost*_za_*_i_*_za boost*_za_*_i_za wzm*_za_*_i_za
- id: adds
  en: add adds adding gives_another gives_*_more boost*_gives
  ru: добав* прибав* дает_еще даст_еще еще_на усил*_дает буст*_дает
  pl: doda* dokłada dorzuca daje_jeszcze wzm*_daje boost*_daje
- {id: lasts, en: last lasts lasting good_for active, ru: держ* действ* работа* живут хвата*, pl: działa* trwa* utrzym* starcz*}
- {id: at-level, ru: на_*_уровне на_уровне, pl: na_*_poziomie na_poziomie}
- {id: lightning, terms: [lightning]}
- {id: has-got, en: ve_got s_got have_got has_got}
- id: reads
  en: check* count counts refer* looks_at asks_for asks_about reads treat*
  ru: смотр* провер* ссыла* счита* спрашива* учитыва*
  pl: pyta sprawdz* liczę liczy liczyć odnos* odwoł* patrzy trakt*
- {id: skip, en: skip* not_boost not_pay without_boost* without_pay* declin* pass_on no_boost not_want_to not_use_the not_activat* refus* decide*_against opt*_out forgo* leave_the_boost ignor*, ru: не_усил* не_плачу без_усил* не_буст* не_оплач* не_плат* отказ* не_включ* не_актив* не_хочу не_стал* не_буду пропуска*_усил* игнор* передумал*, pl: nie_płac* nie_wzm* bez_wzm* rezygn* nie_opłac* pomij* odpuszcz* nie_chc* nie_odpal* nie_aktyw* nie_włącz* olew* olał* odmaw* ignor*}
- {id: raise, en: raise* gain* increas* up improv* plus, ru: подн* повы* увелич* прибав* плюс, pl: podn* zwiększ* rośnie plus}
- {id: lower, en: lower* lose* reduc* decreas* down drop* minus, ru: пониж* пониз* сниж* сниз* уменьш* теря* минус, pl: obniż* zmniejsz* trac* spad* minus}
- {id: mixed, terms: [mixed-game], en: both_mages and_witchers and_mages with_witchers, ru: и_ведьмак* с_ведьмак* и_маги, pl: i_wiedźmin* z_wiedźmin* i_magowie}
- {id: right, en: right rightmost, ru: справа прав*, pl: praw*}
- {id: top, en: top, ru: сверху, pl: góry wierzchu}
- {id: new, en: new refill* reveal* replac* flip*, ru: нов* откры*, pl: now* odkry* uzupełn*}
- {id: subject, ru: карта картой, pl: karta}  # not what is counted
- {id: bystander, ru: мага ведьмака картами, pl: kartami}  # not what a later number counts
- id: rate  # "1 ward per energy" states the rule
  en: per_energy per_mana per_point per_level for_each_energy for_every_energy for_each_point for_every_point
  ru: за_кажд*_энерги* за_кажд*_единиц* за_кажд*_ман* за_кажд*_уровень за_единицу
  pl: za_każd*_energi* za_każd*_punkt za_każd*_poziom za_każd*_man* za_punkt
- {id: from-left, en: from_the_left from_left leftmost, ru: слева лев*, pl: lewej lewa lewą lewym}
- id: off-deck  # a discard that an effect takes from the deck
  en: discard*_#_from_*_deck discard*_#_card*_from_*_deck discard*_#_from_deck discard*_#_card*_from_deck discard*_#_off discard*_#_card*_off discard*_*_top discard*_#_*_from_the_top mill*
  ru: сбр*_#_*_колоды сбр*_#_карт*_*_колоды скин*_#_*_колоды скин*_#_карт*_*_колоды сбр*_*_колоды_# сбр*_#_верхн*
  pl: odrzu*_#_z_talii odrzu*_#_kart*_z_talii odrzu*_z_talii_# odrzu*_#_kart*_z_góry odrzu*_#_wierzchni*
- {id: caption, en: minimum maximum lowest highest most number}
- {id: teleport, terms: [teleportation]}
- {id: bear, terms: [bear]}
- {id: short-of, en: short lack* missing room_for topping_out, ru: не_хват* недоста* влез* помест*, pl: brakuje zabrak* brakło zmieści*}
- {id: no-fight, en: outside_*_fight outside_of_*_fight outside_combat out_of_combat not_in_a_fight, ru: вне_боя вне_битвы не_в_бою, pl: poza_walką nie_w_walce}
- {id: not-bought, en: for_free outside_phase outside_of_phase without_buying, ru: бесплатно даром вне_*_фазы, pl: za_darmo poza_fazą}
- {id: rolled-ability, terms: [lightning, polymorphy]}  # its number is a roll, not what it gives
- {id: levitation, terms: [levitation]}
- {id: marker, en: marker, ru: маркер*, pl: znacznik*}

- id: single  # a singular that stands for 1 where it has no number
  en: ward barrier symbol icon a_shield a_level discard*_a_card
  ru: барьер барьером значок значку значком символ символу символом сброс*_карту скин*_карту
  pl: osłona osłonę symbol symbolem symbolu ikona ikonę tarczę o_poziom odrzuc*_kartę
- id: amount  # a noun that asks for a number by itself: "Damage?", "what is my energy now?"
  terms: [damage, energy, wisdom, shield]
  en: total result wards cards amount size resulting
  ru: итог итого результат барьеров
  pl: osłon wynik
