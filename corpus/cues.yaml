# Cues that every game has. docs/numbers.md explains the kinds and the patterns.
- id: card
  kind: unit
  en: card cards
  ru: карт карта карты карту карте картой картами карточ*
  pl: kart karta karty kartę karcie kartami
- id: dice
  kind: unit
  en: dice die d6
  ru: кубик* куб куба кубов кубами кост* дайс* кубе
  pl: kość kości* kośćmi kostk* kostce kostek k6
- id: times
  kind: repeat
  en: times twice thrice often
  ru: раз раза дважды трижды четырежды часто
  pl: raz razy dwukrotnie trzykrotnie często
- id: turn
  kind: unit
  en: turn turns !turn*_into
  ru: ход хода ходов ходу ходе ходах
  pl: tura tury tur turę turze turach
- id: round
  kind: unit
  en: round rounds
  ru: раунд*
  pl: rund*
- id: player
  kind: unit
  en: player players people persons of_us
  ru: игрок* человек* нас_двое нас_трое нас_четверо нас_пятеро вдвоем втроем вчетвером впятером
  pl: gracz* osób osoby nas_dwoje nas_troje nas_czworo nas_pięcioro w_dwójkę w_trójkę w_czwórkę w_piątkę we_dwoje we_troje we_czworo
- id: duration
  kind: unit
  en: minute* hours years
  ru: минут* лет
  pl: minut* godzin* lat
- id: level
  kind: measure
  en: level levels lvl lv rank tier
  ru: уров* ур лвл* левел*
  pl: poziom* lvl level* lewel* !poziomu_piorun* !poziomu_polimorf*
- id: point
  kind: measure
  en: point points pts
  ru: очк* очек единиц* пункт*
  pl: punkt* punkcie pkt
- id: token
  kind: measure
  en: token tokens piece pieces wedge wedges
  ru: жетон* фишк* фишек кус* штук* токен* !кусает
  pl: żeton* znacznik* kawał* sztuk* token*
- id: symbol
  kind: measure
  en: symbol* icon* faces face
  ru: символ* знач* иконк* иконок гран* !значит !значени*
  pl: symbol* ikon* znacz* ścian* !znaczy !znacznik*

- id: left
  kind: aspect
  en: left remain* stay* keep* kept leftover* still_have survive* leaves_me leave_me leaves_us leaves !from_the_left !from_left !left_paw !left_hand spare
  ru: оста* сохран* уцеле* !останов* !остальн* !останавл*
  pl: zosta* pozosta* zachow* reszt*
- id: gain
  kind: aspect
  en: gain* give gives gave given giving add* raise* raising earn* grant* increas* rise rises rose go_up goes_up went_up grow* generat* restor* provide* worth upgrad* bump* collect* yield* !addition* pick_up picks_up
  ru: дает дают дал дала дали дало даст дадут дать дающ* прибав* добав* подн* повыш* повыс* выраст* вырос* раст* увелич* принос* принес* пополн* набира* набрал* заработ* прокач* качаю качнул* апнул* апаю начисл* доклад* долож* восстан* !набралось
  pl: zysk* uzysk* da daje dają dał dała dały dadzą dając* doda* dokład* dołoż* dorzuc* podn* rośnie wzros* wzrast* urośn* zwiększ* zdoby* zdobęd* przyby* przybęd* dochodzi dojdzie doszł* zgarn* rozwi* awans* !dodatk* !dodatek dochodzą dojdą dać tren* wytren* dobijam
- id: get
  kind: aspect
  en: get gets got getting receiv* !to_get_to
  ru: получ* положен* полага* !получится !получается !получилось выдать выдают
  pl: dosta* otrzym* oberw* obryw* !dostaw*
- id: take
  kind: aspect
  en: take takes took taken taking suffer* eat eats
  ru: беру берет берем брать взять возьм* взял* забира* забер* приму принима* принял* огреб* слов* ловлю мне_прилет* прилет*_мне
  pl: biorę bierze* brać wziąć wezm* weźm* wziął* przyj* zabier* !przyjdzie
- id: lose
  kind: aspect
  en: lose loses lost losing lower* reduc* drop* fall* fell go_down goes_down decreas* drain* leave_my leave_the drained_by knock*_off
  ru: теря* потер* пониз* пониж* сниз* сниж* уменьш* отним* отня* уйдет уйдут уходит уходят ушло упад* падает слет* лиш* !лишн* !лишь опуск* опуст* сбав* убав* спис* спиш*
  pl: trac* strac* obniż* zmniejsz* spad* ubyw* ubęd* schodzi zejdzie odejm*
- id: waste
  kind: aspect
  en: wast* lapse* expire* vanish* unused excess overkill surplus overflow* fizzle* disappear*
  ru: пропа* сгор* лишн* излиш* избыт* неиспольз* впустую исчез* !лишн*_карт*
  pl: przepad* zmarn* marnuj* nadmiar* nadwyżk* niewykorzyst* znik*
- id: pay
  kind: aspect
  en: cost* pay* paid spend* spent price* burn* use_up uses_up consume* expensive
  ru: стоит стоят стоить стоим* стоящ* цен* плат* плач* заплат* заплач* опла* трат* трач* потрат* потрач* обойд* обход* расход* отда* почем
  pl: koszt* płac* zapłac* opłac* wyda* cen* zuży* pochłon* pochłan*
- id: need
  kind: aspect
  en: need* requir* calls_for necessary
  ru: нужн* нужен надо треб* потреб* необходим* понадоб*
  pl: potrzeb* trzeba wymag*
- id: discard
  kind: aspect
  en: discard* toss* ditch* dump* throw_away mill* come_out comes_out come_off comes_off remov* bin binned binning threw_away thrown_away throw_out threw_out chuck* trash* scrap* pitch* shed* junk_it drop_from get_rid take_off taken_off
  ru: сброс* сбрас* сброш* скин* скид* убира* убер* убра* снима* сним* снять долой улет* вылет*
  pl: odrzuc* zrzuc* usuw* usun* zdejm* zdją* wywal* pozby* wylat* wyleci leci_z lecą_z poleci_z każe_wyrzuc*
- id: most
  kind: aspect
  en: max* most cap capped limit* highest ceiling upper best how_high largest biggest full_damage top_damage
  ru: макс* предел* лимит* потол* кап капа наибольш* самое_больш* до_скольк*_мож* ограничен* полн*_урон до_как*_значени*
  pl: maks* max* limit* najwię* najwyż* górn* sufit* do_ilu_mo* pułap pełn*_obraż* do_jak*_wartości
- id: least
  kind: aspect
  en: min minim* least fewest lowest smallest
  ru: миним* наименьш* хотя_бы
  pl: minim* najmniej* najniż* przynajmniej
- id: roll
  kind: aspect
  en: roll* threw throw throws thrown shows showed showing came_up comes_up come_up turn_up turned_up
  ru: выпа* выброс* выбрас* выкин* выкид* брос* кин* кида* накид* выролл* ролл*
  pl: wyrzuc* wypad* rzuc* rzut* turl* wyturl* wykul* !wyrzuc*_#_kart* !wyrzuc*_kart*

- {id: to, kind: preposition, en: to, ru: до, pl: do na}
- {id: by, kind: preposition, en: by, ru: на, pl: o}
- {id: for, kind: preposition, en: for, ru: за на, pl: za}
- {id: from, en: from off out_of, ru: из с со, pl: z ze}
- {id: must, en: must should have_to has_to, ru: должн* должен придется, pl: muszę musi* należy powin*}
- {id: plus, en: plus, ru: плюс, pl: plus}
- {id: minus, en: minus, ru: минус, pl: minus}
- {id: levels, en: levels one_level, ru: уровня уровней один_уровень, pl: poziomy poziomów jeden_poziom}
- id: have
  en: have has had ve_got s_got i_got having ve am m im at was were already hold* currently before sit* up start* began there !have_to !has_to
  ru: есть был была было были уже име* у леж* стоял* стоит стоят сейчас до_этого копил* накоп* при_# набралось
  pl: mam ma mamy mają miał* mieli* mając był było była były jest są już leż* stoi* stał* posiada* wcześniej przy_#
- id: now
  en: now have has afterwards end_up ends_up end_with finish_with will_be be_at i_at it_at we_at become* set go_to goes_to do_i_land wind_up winds_up sit_at comes_to has_he_got has_she_got have_i_got have_we_got new should_it_be carry_on_with will_it_be is_it_at move_to moves_to marker_go marker_goes !have_to !has_to i_on we_on it_on marker_on marker_at current marker_stop* it_show track_show* refill* return*_to reset*_to size resulting end_on end_at i_finish it_up_to go*_back_to
  ru: теперь стал стало стала станет будет будут сейчас щас итоге окаж* оказ* получится получается получилось выйдет постав* выстав* ставить ставлю должно_лежать должно_быть новая накопится закончу станови* показыва* восстановится выходит
  pl: teraz będzie będą będę mam ma mamy mieć potem ustaw* leży stan wychodzi wyjdzie powinno_być powinno_leżeć jesteśmy tera nowa kończę skończę uzbieram pokazuje staje stanie ląduje odnawia odnowi wynosi skończy wyląduj* idę_dalej gram_dalej
- id: more
  en: more another extra additional further bonus
  ru: еще дополнительн* доп больше очередн* сверху лишн*_карт*
  pl: jeszcze kolejn* dodatkow* więcej następn*
- id: fewer
  en: fewer less penalty
  ru: меньше штраф*
  pl: mniej kar kara karę
- id: total
  en: total* altogether overall in_all combined sum both all together between_them between_us for_the_party !both_*_and
  ru: всего итог* сумм* общ* вместе всех все обе* оба обо* на_всех на_двоих на_троих
  pl: łączn* razem sum* w_sumie ogółem wszystk* końcow* ostateczn* obu oba na_wszystkich
- id: each
  en: each every apiece per
  ru: кажд*
  pl: każd*
- id: first
  en: first initially
  ru: сначала сперва перв*
  pl: najpierw pierwsz*
- id: then
  en: then second next later afterwards follow* again after_that after_it right_one right_card on_the_right
  ru: потом затем втор* следующ* следом после_этого снова после_него после_нее за_ней справа правая
  pl: potem następn* drug* później znowu zaraz po_niej po_nim po_tym za_nią prawa po_prawej
- id: other
  en: other another second
  ru: друг* втор*
  pl: inn* drug*
- id: start
  en: start* begin* initial
  ru: старт* начал* начин* изначальн*
  pl: start* począt* zaczyn*
- id: use
  en: use uses used using activat* cast* play* allowed trigger* !player*
  ru: использ* примен* активир* игра* сыгра* разыгр* каст* юза* !игрок*
  pl: uży* aktyw* zagr* skorzyst* korzyst* wykorzyst*
- id: against
  kind: preposition
  en: against vs versus v
  ru: против vs
  pl: przeciw przeciwko kontra vs
- id: threshold  # asks for the first value of an input that gives something
  en: from start* first unlock* need* minim* lowest least begin* at_what at_which required smallest must_*_roll have_to_roll has_to_roll should_*_roll
  ru: с со начин* нуж* надо миним* на_каком откры* наименьш* долж*_выбро* долж*_выкин* долж*_выпа*
  pl: od potrzeb* trzeba minim* na_którym na_jakim odblok* muszę najmniejsz* najniższ* musi_wyrzuc* musi_wypa*
- id: so-that  # the number after it is a goal
  en: to_reach to_get_to to_have to_end_up to_deal to_do to_make short_of
  ru: чтоб*_стал* чтоб*_был* чтоб*_набра* чтоб*_накоп* чтоб*_получ* чтоб*_иметь чтоб*_до* чтоб*_нанес* хватает_до осталось_до
  pl: żeby_mie* aby_mie* by_mie* żeby_był* aby_był* żeby_uzbiera* żeby_do* aby_do* żeby_zada* aby_zada* dobi*_do brakuje_do żeby*_mia* aby*_mia*
- {id: by-how-much, en: by_how how_much_by how_many_by, pl: o_ile}
- {id: already, en: already earlier, ru: уже, pl: już}
- id: beforehand
  en: originally did_*_have did_*_start was_it_on were_we_on before_that to_begin_with
  ru: раньше изначально был*_до_этого был*_*_до_этого
  pl: wcześniej przedtem początkowo
- id: backwards  # it asks for the cause of an outcome that it gives
  en: big_was hard_was strong_was much_was_the did_*_hit_for did_*_*_hit_for did_*_hit_me_for was_i_hit_for
  ru: каким_был какой_был_удар на_сколько_*_ударил* на_сколько_*_бил на_сколько_ударил* на_сколько_бил
  pl: jak_*_był jaki_był za_ile_uderzył* za_ile_*_uderzył* za_ile_bił
- {id: so, en: so making makes total*, ru: итого получилось вышло, pl: czyli razem}  # before a sum of what was told
- {id: reach, en: reach reaches hits until, ru: до будет станет, pl: do będzie}  # a number that ends the asking words after it is a goal
- {id: over, en: over above beyond past, ru: сверх свыше выше, pl: ponad powyżej}
- {id: after, en: after}
- id: unreal  # what did not happen after all
  en: would_have could_have almost nearly
  ru: чуть_не едва_не почти
  pl: prawie omal o_mało niemal
