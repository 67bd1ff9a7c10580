- id: mice.split.independent
  kind: play
  title:
    en: "Split party: separate encounters, one track"
    ru: "Две команды: встречи свои, индикатор общий"
    pl: "Podział drużyny: osobne spotkania, jeden tor"
  statement:
    en: Each team of a split party has its own encounters and its own surges, unaffected by the other's. Both teams still take their turns from a single initiative track.
    ru: У каждой команды разделившейся группы свои встречи и свои испытания, не связанные с чужими. Индикатор инициативы при этом остаётся один на всех.
    pl: Po podziale drużyny każdy zespół ma własne spotkania i własne fale, niezwiązane z drugim. Tor inicjatywy pozostaje jednak jeden dla wszystkich.
  citation:
    edition: mice-faq-ru
    section: split-party
    lines: [84, 85]
  concepts: [split-party, encounter, surge, initiative]
  requires: [mice.base.encounter, mice.base.surge]
  see_also: [mice.split.initiative-append, mice.split.initiative-reset, mice.split.idle-cheese, mice.split.surge-tile, mice.split.rescue, mice.surge.repeat]
  phrasings:
    en:
      - "We split up: Collin and Nez went one way, Tilda and Filch the other. Does each pair draw its own encounter?"
      - split party rules
      - two teams one initiative track?
      - a surge hit their room, do we get mobs in ours too
      - we need a second turn order track when separated, right
      - how do encounters and surges work with two groups
      - what is shared when the mice divide into teams
      - mice on different tiles, separate waves for each squad
    ru:
      - "Мы разошлись: Коллин с Незом в одну сторону, Тильда со Стыром в другую. Встречи у каждой пары свои?"
      - разделение группы правила
      - две команды, а трек инициативы один?
      - у них в комнате испытание, к нам тоже придут враги?
      - при разделении ведь нужна вторая очередь ходов
      - как идут встречи и испытания, когда отряд поделился
      - что остаётся общим у двух групп мышей
      - мыши на разных тайлах, волны у каждой команды отдельно
    pl:
      - "Rozdzieliliśmy się: Collin z Nezem w jedną stronę, Tilda z Filchem w drugą. Każda para ma swoje spotkanie?"
      - podział drużyny zasady
      - dwa zespoły, a tor inicjatywy jeden?
      - u nich w pokoju jest fala, do nas też przyjdą wrogowie?
      - po rozdzieleniu potrzeba chyba drugiej kolejki
      - jak działają spotkania i fale przy dwóch grupach
      - co jest wspólne, gdy myszy idą osobno
      - myszy na różnych kaflach, niezależne fale dla każdej ekipy
  propositions:
    - answer: yes
      en: Does each team of a split party have its own encounters?
      ru: У каждой команды при разделении свои встречи?
      pl: Czy po podziale drużyny każdy zespół ma własne spotkania?
    - answer: yes
      en: Are surges handled separately for each team?
      ru: Испытания проходят для каждой команды отдельно?
      pl: Czy fale rozpatruje się osobno dla każdego zespołu?
    - answer: yes
      en: Do both teams share one initiative track?
      ru: У обеих команд общий индикатор инициативы?
      pl: Czy oba zespoły mają wspólny tor inicjatywy?
    - answer: no
      en: Does each team get its own initiative track?
      ru: У каждой команды свой отдельный индикатор инициативы?
      pl: Czy każdy zespół dostaje osobny tor inicjatywy?
    - answer: no
      en: Does one team's surge bring minions to the other team too?
      ru: Испытание одной команды приводит прихвостней и к другой?
      pl: Czy fala jednego zespołu sprowadza sługusy także do drugiego?
    - answer: no
      en: Do the two teams share the same encounter?
      ru: Встреча у двух команд одна на всех?
      pl: Czy oba zespoły mają jedno wspólne spotkanie?

- id: mice.split.initiative-append
  kind: play
  title:
    en: "Split party: more minions join the track"
    ru: "Две команды: новые прихвостни встают в конец"
    pl: "Podział drużyny: kolejne sługusy na koniec toru"
  statement:
    en: With the party split, newly arrived minions take the last places on the shared initiative track whenever some minion card is on it already.
    ru: При разделении группы вновь прибывшие прихвостни занимают последние места в общей очереди инициативы, когда в ней уже стоит хоть один прихвостень.
    pl: Przy podzielonej drużynie nowo przybyłe sługusy zajmują ostatnie miejsca na wspólnym torze inicjatywy, o ile leży już na nim karta jakiegoś sługusa.
  citation:
    edition: mice-faq-ru
    section: split-party
    lines: [86, 87]
    spans: [{role: lead-in, lines: [84, 85]}]
  concepts: [split-party, initiative, minion]
  requires: [mice.split.independent, mice.base.initiative-join]
  see_also: [mice.split.initiative-reset, mice.initiative.boss-cards, mice.base.ambush]
  cases:
    - ruling: mice.split.initiative-append
      when:
        en: A minion card is already on the track
        ru: На индикаторе уже есть карта прихвостней
        pl: Na torze jest już karta sługusów
    - ruling: mice.split.initiative-reset
      when:
        en: The track holds only mice
        ru: На индикаторе только мыши
        pl: Na torze są same myszy
  phrasings:
    en:
      - One team is still fighting rats when the other walks into roaches. Where does the roach card go in the turn order?
      - split party new minion card
      - enemies already on the track and more show up for the second group
      - we reshuffle initiative every time the other team meets mobs, right
      - top or bottom of the queue for extra minions while separated
      - Split party, 5 cards on the track including rats. Which position does the spider take?
      - Two teams, 4 mice and 2 minion cards in the order; what number slot does the new card get?
      - when do the second team's newly spawned monsters act if a fight is going on elsewhere
    ru:
      - Одна команда ещё дерётся с крысами, а вторая наткнулась на тараканов. Куда класть их карту в очереди?
      - разделение новая карта прихвостней
      - на треке уже есть враги, и у второй группы появились ещё
      - инициативу ведь мешаем каждый раз, когда другая команда встречает мобов
      - в начало или в конец ставить добавочных прихвостней, если мы разошлись
      - Группа разделена, на индикаторе 5 карт, среди них крысы. Каким по счёту встанет паук?
      - Две команды, в очереди 4 мыши и 2 карты врагов. Какое место получит новая?
      - когда ходят свежие монстры второй команды, если у первой идёт бой
    pl:
      - Jeden zespół wciąż bije szczury, a drugi wpadł na karaluchy. Gdzie w kolejce położyć ich kartę?
      - podział nowa karta sługusów
      - na torze są już wrogowie, a u drugiej grupy doszli następni
      - inicjatywę tasujemy chyba za każdym razem, gdy drugi zespół spotka moby
      - na początek czy na koniec dołożyć kolejne sługusy po rozdzieleniu
      - Drużyna podzielona, na torze 5 kart, w tym szczury. Które miejsce zajmie pająk?
      - Dwa zespoły, w kolejce 4 myszy i 2 karty wrogów. Którą pozycję dostanie nowa?
      - kiedy ruszają się świeże potwory drugiej grupy, skoro pierwsza walczy
  propositions:
    - answer: yes
      en: In a split party, do new minion cards go to the end of a track that already has minions?
      ru: При разделении новые карты прихвостней идут в конец индикатора, где уже есть прихвостни?
      pl: Czy po podziale nowe karty sługusów trafiają na koniec toru, na którym są już sługusy?
    - answer: yes
      en: Does the existing turn order stay when the other team's minions join a fight in progress?
      ru: Прежний порядок ходов сохраняется, когда к идущему бою добавляются прихвостни другой команды?
      pl: Czy dotychczasowa kolejność zostaje, gdy do trwającej walki dochodzą sługusy drugiego zespołu?
    - answer: yes
      en: In a split party, are new minion cards placed after the minions already on the track?
      ru: При разделении новые карты прихвостней кладутся после тех, что уже на индикаторе?
      pl: Czy po podziale nowe karty sługusów kładzie się za tymi, które już są na torze?
    - answer: no
      en: In a split party, do we reshuffle a track that already has minion cards when more arrive?
      ru: При разделении надо перемешивать индикатор, где уже есть прихвостни, когда приходят новые?
      pl: Czy po podziale tasujemy tor, na którym są już sługusy, gdy przychodzą nowe?
    - answer: no
      en: In a split party, do new minion cards go to the top of a track that already has minions?
      ru: При разделении новые карты прихвостней идут в начало индикатора, где уже есть прихвостни?
      pl: Czy po podziale nowe karty sługusów trafiają na początek toru, na którym są już sługusy?
    - answer: no
      en: Do we choose where the second team's minion cards go on the track?
      ru: Мы сами выбираем место на индикаторе для прихвостней второй команды?
      pl: Czy sami wybieramy miejsce na torze dla sługusów drugiego zespołu?

- id: mice.split.idle-cheese
  kind: play
  title:
    en: "Split party: end-of-round cheese"
    ru: "Две команды: сыр в конце раунда"
    pl: "Podział drużyny: ser na koniec rundy"
  statement:
    en: With the party split, one minion anywhere on the board is enough to stop the end-of-round cheese. The wheel gains that 1 cheese for idling only when the whole board is clear, both teams' tiles included.
    ru: При разделении группы даже один прихвостень в любой части поля отменяет сыр за простой («Время не ждёт!»). Круг получает этот 1 жетон по итогам раунда, лишь когда чисто везде, у обеих команд.
    pl: Przy podzielonej drużynie wystarczy jeden sługus gdziekolwiek na planszy, by ser za zwłokę nie przybył. Koło dostaje ten 1 ser na koniec rundy tylko wtedy, gdy czysto jest wszędzie, u obu zespołów.
  citation:
    edition: mice-faq-ru
    section: split-party
    lines: [88, 89]
    spans: [{role: lead-in, lines: [84, 85]}]
  concepts: [split-party, wheel, cheese]
  requires: [mice.cheese.no-minions, mice.split.independent]
  see_also: [mice.split.surge-tile]
  phrasings:
    en:
      - Our room is clear but the other team is still fighting a spider. Does the wheel get its end-of-round cheese?
      - split party idle cheese
      - no time to waste rule with two teams
      - each group with an empty tile adds a wedge, right
      - when does the dawdling cheese go on the clock while we're separated
      - Party is split, 0 minions on our tile and 2 on theirs. How much cheese goes on the wheel at round end?
      - "Wheel at 3, both teams have no enemies: how many on it after the round?"
      - does the whole board have to be free of mobs for the stalling penalty when split up
    ru:
      - У нас в комнате чисто, а вторая команда ещё бьётся с пауком. Сыр в конце раунда на круг кладём?
      - разделение «Время не ждёт»
      - сыр за простой при двух командах
      - каждая группа без врагов добавляет по сыру, так?
      - когда капает сыр за промедление, если мы разошлись
      - Отряд разделён, у нас 0 прихвостней, у них 2. Сколько сыра пойдёт на круг в конце раунда?
      - На круге 3, врагов нет у обеих команд. Сколько станет после раунда?
      - для штрафного сыра при разделении пустым должно быть всё поле или один тайл
    pl:
      - U nas czysto, ale drugi zespół wciąż walczy z pająkiem. Dokładamy ser na koło na koniec rundy?
      - podział ser za zwłokę
      - zasada czas nagli przy dwóch zespołach
      - każda grupa bez wrogów dorzuca po serze, tak?
      - kiedy wpada ser za bezczynność, jeśli się rozdzieliliśmy
      - Drużyna podzielona, u nas 0 sługusów, u nich 2. Ile sera idzie na koło po rundzie?
      - Na kole 3, żaden zespół nie ma wrogów. Ile będzie po rundzie?
      - do karnego sera po podziale pusta ma być cała plansza czy jeden kafel
  propositions:
    - answer: yes
      en: In a split party, must the whole board be clear of minions for the end-of-round cheese?
      ru: При разделении для сыра в конце раунда всё поле должно быть свободно от прихвостней?
      pl: Czy po podziale cała plansza musi być wolna od sługusów, by doszedł ser na koniec rundy?
    - answer: yes
      en: Does the wheel gain end-of-round cheese when both teams' tiles are clear?
      ru: Круг получает сыр в конце раунда, если чисто у обеих команд?
      pl: Czy koło dostaje ser na koniec rundy, gdy u obu zespołów jest czysto?
    - answer: yes
      en: Does a minion on the other team's tile stop the end-of-round cheese?
      ru: Прихвостень у другой команды отменяет сыр в конце раунда?
      pl: Czy sługus na kaflu drugiego zespołu wstrzymuje ser na koniec rundy?
    - answer: no
      en: Do we add end-of-round cheese if our tile is clear but the other team is still fighting?
      ru: Добавляем ли мы сыр в конце раунда, если у нас чисто, а другая команда ещё сражается?
      pl: Czy dokładamy ser na koniec rundy, gdy u nas jest czysto, a drugi zespół jeszcze walczy?
    - answer: no
      en: Does each team add its own end-of-round cheese to the wheel?
      ru: Каждая команда добавляет на круг свой сыр в конце раунда?
      pl: Czy każdy zespół dokłada na koło własny ser na koniec rundy?
    - answer: no
      en: Is one team's clear tile enough for the end-of-round cheese?
      ru: Достаточно ли чистого фрагмента у одной команды для сыра в конце раунда?
      pl: Czy czysty kafel jednego zespołu wystarczy, by doszedł ser na koniec rundy?

- id: mice.split.surge-tile
  kind: play
  title:
    en: "Split party: where an idle surge strikes"
    ru: "Две команды: где начнётся испытание за простой"
    pl: "Podział drużyny: gdzie uderza fala za zwłokę"
  statement:
    en: "Find the mouse that is last on the initiative track: the surge strikes its tile. This holds for a split party whose wheel was filled by the end-of-round cheese for having no minions."
    ru: "Найдите мышь, которая ходит последней: испытание достанется её фрагменту поля. Так бывает, когда группа разделена, а круг заполнил сыр за раунд без прихвостней («Время не ждёт!»)."
    pl: "Znajdź mysz ostatnią na torze inicjatywy: fala uderza w jej kafel. Tak jest, gdy drużyna się rozdzieliła, a koło zapełnił ser za rundę bez sługusów."
  citation:
    edition: mice-faq-ru
    section: split-party
    lines: [90, 91]
    spans: [{role: lead-in, lines: [84, 85]}]
  concepts: [split-party, surge, wheel, initiative]
  requires: [mice.split.idle-cheese, mice.base.surge]
  see_also: [mice.hourglass.surge, mice.surge.repeat]
  phrasings:
    en:
      - We're in two rooms with no enemies and the end-of-round cheese just filled the wheel. Which room gets the surge?
      - split party surge location
      - where do the mobs spawn when the idle cheese maxes the clock and we're separated
      - the wave hits both teams when time runs out, right
      - whose tile surges, first or last mouse in the turn order
      - can we pick which group takes the surge from no time to waste
      - Wheel at 5, party split, board empty and Tilda is lowest in initiative. Where does it trigger?
      - who gets the surge with two teams
    ru:
      - Мы в двух комнатах, врагов нет, и сыр в конце раунда заполнил круг. В какой комнате испытание?
      - разделение где испытание
      - куда выйдут мобы, если круг добил сыр за простой, а мы разошлись
      - волна из-за «Время не ждёт» накрывает ведь обе команды
      - "на чьём тайле испытание: у первой или последней мыши в очереди"
      - можно самим выбрать, какой группе достанется испытание
      - На круге 5, отряд разделён, поле пустое, ниже всех по инициативе Тильда. Где сработает?
      - какая из двух команд получает испытание
    pl:
      - Stoimy w dwóch pokojach, wrogów brak, a ser z końca rundy zapełnił koło. W którym pokoju będzie fala?
      - podział gdzie fala
      - gdzie wyjdą moby, gdy koło dopełnił ser za zwłokę, a my jesteśmy osobno
      - fala za bezczynność uderza chyba w oba zespoły
      - "na czyim kaflu fala: pierwszej czy ostatniej myszy w kolejce"
      - możemy sami wskazać, która grupa dostanie falę
      - Na kole 5, drużyna podzielona, plansza pusta, najniższą inicjatywę ma Tilda. Gdzie odpali?
      - który z dwóch zespołów obrywa falą
  propositions:
    - answer: yes
      en: In a split party, does a surge from end-of-round cheese start on the tile of the last mouse in initiative?
      ru: При разделении испытание от сыра в конце раунда начинается у последней по инициативе мыши?
      pl: Czy po podziale fala od sera z końca rundy zaczyna się na kaflu myszy ostatniej w inicjatywie?
    - answer: yes
      en: Does only one team get the surge caused by end-of-round cheese?
      ru: Испытание от сыра в конце раунда достаётся только одной команде?
      pl: Czy falę wywołaną serem z końca rundy dostaje tylko jeden zespół?
    - answer: yes
      en: Does initiative decide which team gets a surge caused by end-of-round cheese?
      ru: Инициатива определяет, какой команде достанется испытание от сыра в конце раунда?
      pl: Czy inicjatywa decyduje, który zespół dostanie falę od sera z końca rundy?
    - answer: no
      en: Does a surge from end-of-round cheese hit both teams' tiles?
      ru: Испытание от сыра в конце раунда начинается у обеих команд сразу?
      pl: Czy fala od sera z końca rundy uderza w kafle obu zespołów?
    - answer: no
      en: Can we choose which team gets the surge from end-of-round cheese?
      ru: Можно ли выбрать, какой команде достанется испытание от сыра в конце раунда?
      pl: Czy możemy wybrać, który zespół dostanie falę od sera z końca rundy?
    - answer: no
      en: Is it the mouse highest in initiative that decides where a split party's idle surge starts?
      ru: Место испытания за простой при разделении определяет мышь с самой высокой инициативой?
      pl: Czy o miejscu fali za zwłokę po podziale decyduje mysz z najwyższą inicjatywą?

- id: mice.split.initiative-reset
  kind: play
  title:
    en: "Split party: first minions renew the track"
    ru: "Две команды: первые прихвостни обновляют очередь"
    pl: "Podział drużyny: pierwsze sługusy odnawiają tor"
  statement:
    en: Splitting the party does not change what happens to a mice-only initiative track. As soon as any minion card has to join it, the whole order is set afresh (reshuffled, by the base rules).
    ru: Очередь инициативы, где стоят только мыши, составляется заново, как только в неё вступает любой прихвостень (по базовым правилам карты перемешивают). Разделение группы этого не меняет.
    pl: Tor inicjatywy z samymi myszami układa się od nowa, gdy tylko ma do niego dołączyć jakikolwiek sługus (według zasad podstawowych karty się tasuje). Podział drużyny tego nie zmienia.
  citation:
    edition: mice-faq-ru
    section: split-party
    lines: [119, 120]
    spans: [{role: lead-in, lines: [84, 85]}]
  concepts: [split-party, initiative]
  requires: [mice.split.independent, mice.base.initiative-join]
  cases:
    - ruling: mice.split.initiative-reset
      when:
        en: The track holds only mice
        ru: На индикаторе только мыши
        pl: Na torze są same myszy
    - ruling: mice.split.initiative-append
      when:
        en: A minion card is already on the track
        ru: На индикаторе уже есть карта прихвостней
        pl: Na torze jest już karta sługusów
  phrasings:
    en:
      - We're split and the track has nothing but mice. Filch's team just ran into rats, do we redo the turn order?
      - split party reshuffle initiative
      - first enemies appear while separated, only hero cards in the queue
      - with two teams the minion card always goes at the bottom, right
      - when is the initiative track refreshed for a divided party
      - do the other group's mice get shuffled too when we start a fight
      - what happens to a mice-only track when one team has an encounter
      - new initiative order after a quiet spell, two groups
    ru:
      - Мы разделились, на индикаторе одни мыши. Команда Стыра встретила крыс, очередь собираем заново?
      - разделение обновление инициативы
      - первые враги после того как разошлись, в треке только герои
      - при двух командах карта прихвостней всегда идёт вниз, да?
      - когда обновляется индикатор у разделённого отряда
      - мышей другой группы тоже перетасовывать, если бой начали мы
      - что делать с очередью из одних мышей, когда у одной команды встреча
      - новый порядок ходов после затишья, две группы
    pl:
      - Jesteśmy rozdzieleni, na torze same myszy. Zespół Filcha trafił na szczury, układamy kolejkę od nowa?
      - podział tasowanie inicjatywy
      - pierwsi wrogowie po rozdzieleniu, w kolejce tylko bohaterowie
      - przy dwóch zespołach karta sługusów zawsze idzie na dół, tak?
      - kiedy odświeża się tor podzielonej drużyny
      - myszy z drugiej grupy też przetasować, gdy to my zaczynamy walkę
      - co zrobić z torem z samych myszy, gdy jeden zespół ma spotkanie
      - nowa kolejność tur po chwili spokoju, dwie grupy
  propositions:
    - answer: yes
      en: In a split party, do we reshuffle a mice-only track when minions appear?
      ru: При разделении индикатор с одними мышами обновляется, когда появляются прихвостни?
      pl: Czy po podziale tasujemy tor z samymi myszami, gdy pojawiają się sługusy?
    - answer: yes
      en: Are both teams' mice reshuffled when the first minion card joins the track?
      ru: Мыши обеих команд перемешиваются, когда на индикатор приходит первая карта прихвостней?
      pl: Czy myszy obu zespołów są tasowane, gdy na tor wchodzi pierwsza karta sługusów?
    - answer: yes
      en: Is one minion card enough to renew a split party's mice-only track?
      ru: Достаточно ли одной карты прихвостней, чтобы обновить индикатор с одними мышами при разделении?
      pl: Czy jedna karta sługusów wystarczy, by po podziale odnowić tor z samymi myszami?
    - answer: no
      en: In a split party, do minion cards simply go to the end of a mice-only track?
      ru: При разделении карты прихвостней просто кладутся в конец индикатора с одними мышами?
      pl: Czy po podziale karty sługusów po prostu idą na koniec toru z samymi myszami?
    - answer: no
      en: In a split party, do the mice keep their order when the first minions join the track?
      ru: При разделении мыши сохраняют свой порядок, когда на индикатор приходят первые прихвостни?
      pl: Czy po podziale myszy zachowują kolejność, gdy na tor wchodzą pierwsze sługusy?
    - answer: no
      en: Is only the fighting team reshuffled when minions join a mice-only track?
      ru: Перемешивается только вступившая в бой команда, когда к одним мышам добавляются прихвостни?
      pl: Czy tasuje się tylko walczący zespół, gdy do samych myszy na torze dochodzą sługusy?

- id: mice.split.rescue
  kind: play
  title:
    en: "Split party: rescuing a mouse"
    ru: "Две команды: спасение мыши"
    pl: "Podział drużyny: ratowanie myszy"
  statement:
    en: With the party split, a rescue depends only on the captured mouse's own team. Once no minion is left on the tile where that team now is, the mouse can be rescued.
    ru: При разделении группы спасение зависит только от команды самой пойманной мыши. Вернуть её можно, когда на фрагменте, где эта команда сейчас стоит, не останется прихвостней.
    pl: Przy podzielonej drużynie ratunek zależy tylko od zespołu pojmanej myszy. Można ją uratować, gdy na kaflu, na którym ten zespół teraz stoi, nie zostanie żaden sługus.
  citation:
    edition: mice-faq-ru
    section: split-party
    lines: [121, 122]
  concepts: [split-party, capture]
  overrides: [mice.base.rescue]
  requires: [mice.base.capture, mice.split.independent]
  cases:
    - ruling: mice.split.rescue
      when:
        en: The party is split
        ru: Группа разделена
        pl: Drużyna jest podzielona
    - ruling: mice.base.rescue
      when:
        en: The party is together
        ru: Группа вместе
        pl: Drużyna jest razem
  phrasings:
    en:
      - Nez got captured while we were split up. His team has killed everything in their room but the others are still fighting, can he come back?
      - split party rescue
      - when does a KO'd mouse return with two teams
      - both tiles have to be cleared before the revive, right
      - which room must be free of enemies to get our prisoner back when separated
      - can the other group save my captured hero by clearing their tile
      - His team's tile has 0 minions and the other has 3. How many more do we need to kill for the rescue?
      - "Split up with 2 rats on our tile and 4 on theirs: how many must die before our captured mouse is freed?"
    ru:
      - Неза поймали, когда мы разделились. Его команда всех перебила, а вторая ещё дерётся, он может вернуться?
      - разделение спасение мыши
      - когда возвращается выбитая мышь при двух командах
      - для воскрешения ведь надо зачистить оба тайла
      - какую комнату очистить от врагов, чтобы вызволить пленника, если мы разошлись
      - другая группа спасёт моего героя, зачистив свой фрагмент?
      - У его команды 0 прихвостней, у другой 3. Сколько ещё убить для спасения?
      - "Разделились: у нас 2 крысы, у них 4. Скольких надо одолеть, чтобы освободить нашу пойманную мышь?"
    pl:
      - Nez został pojmany po rozdzieleniu. Jego zespół wybił wszystko, drugi jeszcze walczy, może już wrócić?
      - podział ratowanie myszy
      - kiedy wraca złapana mysz przy dwóch zespołach
      - do wskrzeszenia trzeba chyba wyczyścić oba kafle
      - który pokój oczyścić z wrogów, żeby odbić jeńca, gdy idziemy osobno
      - druga grupa uwolni mojego bohatera, czyszcząc swój kafel?
      - U jego zespołu 0 sługusów, u drugiego 3. Ile jeszcze zabić, by go uratować?
      - Po podziale mamy 2 szczury, oni 4. Ilu trzeba pokonać, by nasza mysz wyszła z niewoli?
  propositions:
    - answer: yes
      en: In a split party, can a captured mouse be rescued once its own team's tile is clear?
      ru: При разделении пойманную мышь можно спасти, когда зачищен фрагмент её команды?
      pl: Czy po podziale pojmaną mysz można uratować, gdy kafel jej zespołu jest czysty?
    - answer: yes
      en: Can we rescue our captured mouse while the other team is still fighting?
      ru: Можно ли спасти нашу пойманную мышь, пока другая команда ещё сражается?
      pl: Czy możemy uratować naszą pojmaną mysz, gdy drugi zespół jeszcze walczy?
    - answer: yes
      en: Must a captured mouse's own team clear its tile before the rescue?
      ru: Должна ли команда пойманной мыши зачистить свой фрагмент перед спасением?
      pl: Czy zespół pojmanej myszy musi oczyścić swój kafel przed ratunkiem?
    - answer: no
      en: In a split party, must the whole board be clear of minions for a rescue?
      ru: При разделении для спасения надо зачистить всё поле?
      pl: Czy po podziale do ratunku trzeba oczyścić całą planszę?
    - answer: no
      en: Do both teams have to clear their tiles before a mouse is rescued?
      ru: Обе команды должны зачистить свои фрагменты, чтобы спасти мышь?
      pl: Czy oba zespoły muszą oczyścić swoje kafle, by uratować mysz?
    - answer: no
      en: Is clearing the other team's tile enough to rescue our captured mouse?
      ru: Достаточно ли зачистить фрагмент другой команды, чтобы спасти нашу мышь?
      pl: Czy oczyszczenie kafla drugiego zespołu wystarczy, by uratować naszą mysz?
    - answer: no
      en: Can a mouse be rescued while minions remain on its own team's tile?
      ru: Можно ли спасти мышь, пока на фрагменте её команды остаются прихвостни?
      pl: Czy można uratować mysz, póki na kaflu jej zespołu są sługusy?
