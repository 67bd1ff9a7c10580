# Yes/no questions that the asker's figures settle. docs/questions.md gives the format.
- id: surge
  question: {en: "With these numbers, does a surge start?", ru: "При этих числах начинается испытание?", pl: "Czy przy tych liczbach zaczyna się fala?"}
  terms: [surge]
  en: surge* fill fills filled full pop pops
  ru: заполн* полный полон полное грянет
  pl: zapełn* pełne odpala_się
  beside: [until, wheel, start, put, use, end, round]
  swayed_by: [wheel, added, foe_symbols, symbols, rounds, brodie_symbols]
  holds: "count('surge') > 0"
  examples:
    - {id: mice.cheese.minion-roll, needs: [wheel, symbols], unless: [brodie, vurst]}
    - {id: mice.brodie.no-cheese, needs: [wheel, symbols], when: [brodie], unless: [other-foe]}
    - {id: mice.brodie-and-others, needs: [wheel, symbols, brodie_symbols]}
    - {id: mice.roll-then-idle, needs: [wheel, symbols, rounds]}
    - {id: mice.cheese.no-minions, needs: [wheel], when: [round, turn, clear-board], unless: [roll, other]}
    - {id: mice.split.idle-cheese, needs: [wheel, other_minions]}
    - {id: mice.base.surge, needs: [wheel, added], unless: [roll, foe, hero]}

- id: chapter-lost
  question: {en: "With these numbers, does the hourglass reach the end marker?", ru: "При этих числах песочные часы доходят до конца главы?", pl: "Czy przy tych liczbach klepsydra dochodzi do końca rozdziału?"}
  en: reach*_the_end hit*_the_end to_the_end lose lost game_over chapter_over out_of_time
  ru: до*_до_конца проигр* конец поражение
  pl: do*_do_końca przegr* koniec porażka
  beside: [hourglass, chapter, end, surge, single, advance, token]
  swayed_by: [surges, captures]
  holds: state.lost
  examples:
    - {id: mice.hourglass.surge, needs: [page, end_page]}
    - {id: mice.hourglass.capture, needs: [page, end_page]}
    - {id: mice.clock, needs: [start_page, end_page, surges, captures]}

- id: crosses
  question: {en: "Are these movement points enough for the crossing?", ru: "Этих очков движения хватает на переход?", pl: "Czy tyle punktów ruchu wystarczy na przejście?"}
  en: enough cross climb queen* chamber get_over get_up get_down get_across get_on get_off make_it afford
  ru: хват* достаточно успе* пересе* перейд* перейт* перелез* залез* слез* спущ* спуст* забер* пройд*
  pl: wystarcz* starcz* dam_radę zdąż* przejd* przejś* zejd* zejś* wejd* wejś* przekrocz* wespn*
  beside: [cross, hourglass, movement, point, space, advance, there-and-back, with-arrow, against-arrow, times, more, tiles, use]
  swayed_by: [number, move, distance]
  holds: "count('out-of-points') == 0"
  examples:
    - {id: mice.tile.queens-room, needs: [points], unless: [dice, roll]}
    - {id: mice.base.yellow-line, needs: [points, with_arrow], unless: [dice, roll]}

- id: group-card-leaves
  question: {en: "With this many defeated, does their card leave the track?", ru: "При стольких побеждённых их карта уходит с индикатора?", pl: "Czy przy tylu pokonanych ich karta schodzi z toru?"}
  en: remov* pull* leave* go*_away discard* come_off comes_off take_their_card_off take_the_card_off
  ru: убира* убра* снима* снять уходит скид* сбрас*
  pl: zdejm* zdją* schodzi usuw* usun* spada znika
  beside: [card, initiative, minion, board]
  swayed_by: [minions, defeated]
  holds: len(state.minions) == 0
  examples:
    - {id: mice.initiative.group-card, needs: [minions, defeated]}

- id: drifts
  question: {en: "With these figures, does the current carry the mouse away?", ru: "При таком числе фигурок поток сносит мышь?", pl: "Czy przy tylu figurkach nurt znosi mysz?"}
  en: drift* swept swept_along sweep* carry carried carries wash* drag* push* float* move_me take_me pull*
  ru: снес* снос* унес* унос* смо* смыв* утащ* утян* плыв* уплыв*
  pl: znies* znosi porw* poryw* zabier* popłyn* płynę spływ* poniesie przesun*
  beside: [current, water, away, mouse, end, turn]
  swayed_by: [minions, mice, figures]
  holds: "count('drifts') > 0"
  examples:
    - {id: mice.current.outnumbered, needs: [minions, mice], unless: [then]}
    - {id: mice.current.outnumbered, needs: [minions], when: [hero], unless: [mouse, name, then]}

- id: defends
  question: {en: "After this many hits, is defense rolled?", ru: "После стольких попаданий бросают защиту?", pl: "Czy po tylu trafieniach rzuca się na obronę?"}
  en: roll*_defen* roll*_for_defen* defend defends
  ru: кида*_защит* броса*_защит* бросал_защит* защит*_кида* защит*_броса* защища*
  pl: rzuca*_na_obron* rzuca*_obron* broni_się
  beside: [minion, mouse, dice, foe]
  swayed_by: [hits]
  holds: "count('no-hits') == 0"
  examples:
    - {id: mice.attack.defense-needs-hit, needs: [hits]}

- id: captured
  question: {en: "With these wounds, is the mouse captured?", ru: "С такими ранами мышь поймана?", pl: "Czy z tyloma ranami mysz zostaje pojmana?"}
  en: captured dead die knocked_out defeated
  ru: пойма* плен схвач* убит* повержен*
  pl: pojman* schwytan* złapan* ginie pokonan*
  beside: [mouse]
  swayed_by: [shields, wounds_before]
  holds: state.mice.collin.captured
  examples:
    - {id: mice.base.capture, needs: [life, damage]}

- id: affords-level
  question: {en: "Is this much cheese enough for a new ability?", ru: "Столько сыра хватает на новую способность?", pl: "Czy tyle sera wystarczy na nową zdolność?"}
  en: enough afford level_up
  ru: хват* достаточно прокача*
  pl: wystarcz* starcz* stać_mnie awans*
  beside: [cheese, ability]
  swayed_by: [symbols, cost]
  holds: not refused
  examples:
    - {id: mice.base.level-up, needs: [cheese]}

- id: affords-ability
  question: {en: "Is this much cheese enough to use the ability?", ru: "Столько сыра хватает, чтобы применить способность?", pl: "Czy tyle sera wystarczy, by użyć zdolności?"}
  en: enough afford can_i_use can_i_pay
  ru: хват* достаточно мо*_примен* мо*_использ*
  pl: wystarcz* starcz* stać_mnie mo*_użyć
  beside: [cheese, ability, pay, use]
  swayed_by: [symbols]
  holds: not refused
  examples:
    - {id: mice.base.ability-cost, needs: [cheese, cost]}
