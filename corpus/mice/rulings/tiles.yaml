- id: mice.tile.queens-room
  kind: play
  title:
    en: "Queen's room: the clock's yellow line"
    ru: "Комната королевы: жёлтая линия часов"
    pl: "Komnata królowej: żółta linia zegara"
  statement:
    en: The grandfather clock in the queen's room has no cheap way across its yellow line. Up or down, a crossing costs 3 movement points.
    ru: У напольных часов в комнате королевы нет дешёвого направления. Что вверх, что вниз их жёлтая линия обойдётся в 3 очка движения.
    pl: Zegar stojący w komnacie królowej nie ma tańszego kierunku. W górę czy w dół, jego żółta linia kosztuje 3 punkty ruchu.
  citation:
    edition: mice-faq-ru
    section: tiles
    lines: [65, 66]
  concepts: [tile, movement]
  overrides: [mice.base.yellow-line]
  requires: [mice.base.move-points]
  cases:
    - ruling: mice.tile.queens-room
      when:
        en: The clock's line in the queen's room
        ru: Линия часов в комнате королевы
        pl: Linia zegara w komnacie królowej
    - ruling: mice.base.yellow-line
      when:
        en: An ordinary yellow line
        ru: Обычная жёлтая линия
        pl: Zwykła żółta linia
  phrasings:
    en:
      - We're in the queen's room and Filch wants to climb the grandfather clock. What does the yellow line cost him?
      - queen's room clock
      - is it cheaper going down the clock than up
      - yellow line on the big clock has no arrow, which way is the expensive one
      - I have 5 movement points and cross the clock's yellow line, how many are left?
      - How much movement to go up the clock and back down, crossing the line 2 times?
      - hopping off the clock in the queens chamber only costs 1, right
      - how many move points to get onto the clock in the queen's bedroom
      - grandfather clock movement cost either direction
    ru:
      - Мы в комнате королевы, Стыр лезет на напольные часы. Во сколько ему обойдётся жёлтая линия?
      - напольные часы линия
      - спускаться с часов дешевле, чем забираться?
      - в покоях королевы у жёлтой полосы нет стрелки, в какую сторону дорого
      - У меня 5 очков движения, перехожу линию на часах. Сколько останется?
      - Сколько шагов уйдёт, если пересечь линию часов 2 раза, туда и обратно?
      - слезть с часов в спальне королевы стоит же 1
      - какая цена подъёма на часы у королевы
      - часы королевы движение в обе стороны
    pl:
      - Jesteśmy w komnacie królowej i Filch wspina się na zegar stojący. Ile zapłaci za żółtą linię?
      - zegar pokój królowej
      - zejście z zegara jest tańsze niż wejście?
      - żółta kreska przy zegarze nie ma strzałki, w którą stronę jest drożej
      - Mam 5 punktów ruchu i przechodzę przez linię zegara. Ile mi zostanie?
      - Ile ruchu zużyję, przekraczając linię zegara 2 razy, tam i z powrotem?
      - zeskok z zegara w sypialni królowej to chyba tylko 1
      - jaki jest koszt wdrapania się na zegar u królowej
      - zegar królowej ruch w obie strony
  propositions:
    - answer: yes
      en: Does the clock's yellow line in the queen's room cost 3 movement points in both directions?
      ru: Жёлтая линия часов в комнате королевы стоит 3 очка движения в обе стороны?
      pl: Czy żółta linia zegara w komnacie królowej kosztuje 3 punkty ruchu w obie strony?
    - answer: yes
      en: Is the cost the same going up and down the clock in the queen's room?
      ru: Подъём и спуск по часам в комнате королевы стоят одинаково?
      pl: Czy wejście na zegar w komnacie królowej kosztuje tyle samo co zejście?
    - answer: yes
      en: Can a mouse cross the yellow line of the grandfather clock?
      ru: Может ли мышь пересечь жёлтую линию напольных часов?
      pl: Czy mysz może przekroczyć żółtą linię zegara stojącego?
    - answer: no
      en: Is it cheaper to go down the clock in the queen's room than up?
      ru: Спускаться с часов в комнате королевы дешевле, чем подниматься?
      pl: Czy zejście z zegara w komnacie królowej jest tańsze niż wejście?
    - answer: no
      en: Can I cross the clock's yellow line for 1 movement point?
      ru: Можно ли перейти жёлтую линию часов за 1 очко движения?
      pl: Czy mogę przejść żółtą linię zegara za 1 punkt ruchu?
    - answer: no
      en: Are 2 movement points enough to cross the clock's yellow line?
      ru: Хватит ли 2 очков движения, чтобы перейти жёлтую линию часов?
      pl: Czy 2 punkty ruchu wystarczą, by przejść żółtą linię zegara?
    - answer: no
      en: Does direction matter when crossing the clock's yellow line?
      ru: Важно ли направление при переходе жёлтой линии часов?
      pl: Czy kierunek ma znaczenie przy przekraczaniu żółtej linii zegara?

- id: mice.tile.kings-tunnels
  kind: play
  title:
    en: "King's tunnels: two spaces that count"
    ru: "Королевские туннели: две спорные клетки"
    pl: "Królewskie tunele: dwa sporne pola"
  statement:
    en: Two doubtful spots in the king's tunnels count as spaces like any other. One is the rocky triangle where the stream forks; the other is the dark water at the far left.
    ru: Оба спорных места в королевских туннелях считаются клетками наравне с остальными. Это каменистый треугольник у развилки потока и тёмная вода у самого левого края.
    pl: Oba sporne miejsca w królewskich tunelach liczą się jako pola na równi z innymi. Chodzi o kamienisty trójkąt w rozwidleniu strumienia i ciemną wodę przy lewej krawędzi.
  citation:
    edition: mice-faq-ru
    section: tiles
    lines: [67, 68]
  concepts: [tile, space, water]
  requires: [mice.base.move-points]
  see_also: [mice.current.fork, mice.base.water, mice.base.capacity]
  phrasings:
    en:
      - In the king's tunnels there's a little pile of rocks splitting the stream. Can Nez stand there?
      - king's tunnels triangle
      - is the dark bit of water on the far left a real square
      - the stony island in the sewer river is just artwork, right
      - which spots count as spaces in the royal tunnels
      - do I count the rock wedge in the middle of the water when moving
      - black water at the left edge of the tunnel tile, on the board or off it
      - can a mini be placed on the triangular rubble between the two currents
    ru:
      - В королевских туннелях поток огибает кучку камней. Нез может туда встать?
      - туннели треугольная клетка
      - тёмная вода слева с краю это вообще клетка?
      - островок из камней посреди реки просто рисунок, да?
      - что считается клетками в королевских тоннелях
      - надо ли считать каменный треугольник при движении
      - чёрный кусок воды у левой границы туннелей ещё поле или уже нет
      - ставится ли фигурка на камушки между двумя рукавами ручья
    pl:
      - W królewskich tunelach strumień opływa kupkę kamieni. Nez może tam stanąć?
      - tunele trójkątne pole
      - ta ciemna woda całkiem z lewej to w ogóle pole?
      - kamienna wysepka na środku rzeki to tylko grafika, tak?
      - co liczy się jako pole w tunelach króla
      - czy liczyć trójkąt ze skałami podczas ruchu
      - czarny kawałek wody na lewym skraju tuneli to jeszcze plansza
      - da się postawić figurkę na głazach między odnogami nurtu
  propositions:
    - answer: yes
      en: Is the rocky triangle in the king's tunnels a real space?
      ru: Треугольник с камнями в королевских туннелях считается клеткой?
      pl: Czy kamienisty trójkąt w królewskich tunelach jest normalnym polem?
    - answer: yes
      en: Does the dark water at the far left of the king's tunnels count as a space?
      ru: Тёмная вода у левого края королевских туннелей считается клеткой?
      pl: Czy ciemna woda przy lewej krawędzi królewskich tuneli liczy się jako pole?
    - answer: yes
      en: Can a mouse stand on the rocks that split the stream in the king's tunnels?
      ru: Может ли мышь встать на камни у развилки потока в королевских туннелях?
      pl: Czy mysz może stanąć na kamieniach dzielących strumień w królewskich tunelach?
    - answer: no
      en: Is the rocky triangle in the king's tunnels just decoration?
      ru: Треугольник с камнями в королевских туннелях — просто рисунок?
      pl: Czy kamienisty trójkąt w królewskich tunelach to tylko ozdoba?
    - answer: no
      en: Is the dark far-left water of the king's tunnels off the board?
      ru: Тёмная вода слева в королевских туннелях находится за пределами поля?
      pl: Czy ciemna woda po lewej w królewskich tunelach leży poza planszą?
    - answer: no
      en: Are the rocks in the stream of the king's tunnels impassable?
      ru: Камни посреди потока в королевских туннелях непроходимы?
      pl: Czy wejście na kamienie w strumieniu królewskich tuneli jest zabronione?

- id: mice.tile.pipes-gap
  kind: play
  title:
    en: "Pipes: gaps stop movement and melee"
    ru: "Трубы: зазор мешает идти и бить вблизи"
    pl: "Rury: przerwa blokuje ruch i walkę wręcz"
  statement:
    en: Neither ordinary movement nor a melee attack gets across a gap from one pipe to another. On the pipes tile, treat each gap as a chasm.
    ru: Ни обычным передвижением, ни ближней атакой до трубы по ту сторону зазора не добраться. В трубопроводе каждый такой разрыв считается пропастью.
    pl: Ani zwykły ruch, ani atak wręcz nie sięga rury po drugiej stronie przerwy. Na kaflu z rurami każdą taką lukę traktuj jak przepaść.
  citation:
    edition: mice-faq-ru
    section: tiles
    lines: [69, 70]
  concepts: [tile, movement, battle]
  overrides: [mice.base.move-points, mice.base.melee]
  see_also: [mice.tile.pipes-ranged, mice.base.red-line]
  cases:
    - ruling: mice.tile.pipes-gap
      when:
        en: Moving or attacking in melee
        ru: Передвижение или ближняя атака
        pl: Ruch lub atak wręcz
    - ruling: mice.tile.pipes-ranged
      when:
        en: A ranged attack
        ru: Дальняя атака
        pl: Atak dystansowy
  phrasings:
    en:
      - Collin is on one pipe and a rat is on the next one over. Can he swing his sword across the gap?
      - pipe gap melee
      - can I just hop between the pipes
      - the pipes almost touch, so I can walk over, right
      - what do the gaps on the pipes tile block
      - how do the breaks in the plumbing affect movement
      - stab a roach on the other side of the chasm
      - step across the hole from pipe to pipe with a normal move
      - are gaps in the pipeline impassable
    ru:
      - Коллин стоит на одной трубе, крыса на соседней. Достанет он её мечом через зазор?
      - трубопровод пропасть
      - можно просто перепрыгнуть с трубы на трубу
      - трубы почти касаются, значит, перешагну?
      - чему мешают разрывы между трубами
      - как ходить по трубопроводу, если там щели
      - рубануть таракана врукопашную через дырку в трубах
      - перейти промежуток между трубами обычным ходом
      - ближний бой через зазор
    pl:
      - Collin stoi na jednej rurze, szczur na sąsiedniej. Sięgnie go mieczem przez przerwę?
      - rury przepaść
      - da się po prostu przeskoczyć z rury na rurę
      - rury prawie się stykają, więc chyba przejdę?
      - co blokują szczeliny między rurami
      - jak chodzić po rurociągu, skoro są w nim dziury
      - walnąć karalucha wręcz po drugiej stronie luki
      - przekroczyć odstęp między rurami zwykłym ruchem
      - walka w zwarciu przez szparę w rurach
  propositions:
    - answer: yes
      en: Do gaps between the pipes block normal movement?
      ru: Зазоры между трубами мешают обычному передвижению?
      pl: Czy przerwy między rurami blokują zwykły ruch?
    - answer: yes
      en: Do gaps between the pipes block melee attacks?
      ru: Зазоры между трубами блокируют ближнюю атаку?
      pl: Czy przerwy między rurami blokują ataki wręcz?
    - answer: yes
      en: Is a gap between pipes an impassable chasm?
      ru: Зазор между трубами считается непроходимой пропастью?
      pl: Czy przerwę między rurami traktuje się jak przepaść?
    - answer: no
      en: Can I walk across a gap between the pipes?
      ru: Можно ли перейти через зазор между трубами?
      pl: Czy mogę przejść przez przerwę między rurami?
    - answer: no
      en: Can I jump from pipe to pipe with a normal move?
      ru: Можно ли обычным передвижением перепрыгнуть с трубы на трубу?
      pl: Czy zwykłym ruchem mogę przeskoczyć z rury na rurę?
    - answer: no
      en: Can I make a melee attack across a gap in the pipes?
      ru: Можно ли атаковать в ближнем бою через зазор между трубами?
      pl: Czy mogę atakować wręcz przez przerwę między rurami?
    - answer: no
      en: Can I hit an enemy with a sword over a pipe gap?
      ru: Можно ли ударить врага мечом через разрыв в трубах?
      pl: Czy mogę uderzyć wroga mieczem przez lukę w rurach?

- id: mice.tile.pipes-ranged
  kind: play
  title:
    en: "Pipes: shooting over gaps"
    ru: "Трубы: стрельба через зазор"
    pl: "Rury: strzelanie nad przerwą"
  statement:
    en: You may shoot from one pipe to another. The gaps on the pipes tile do nothing to hinder a ranged attack.
    ru: С одной трубы на другую стрелять можно. Разрывы в трубопроводе дальней атаке никак не мешают.
    pl: Z jednej rury na drugą wolno strzelać. Przerwy na kaflu z rurami w niczym nie przeszkadzają atakowi dystansowemu.
  citation:
    edition: mice-faq-ru
    section: tiles
    lines: [70, 70]
  concepts: [tile, battle]
  requires: [mice.base.ranged]
  cases:
    - ruling: mice.tile.pipes-ranged
      when:
        en: A ranged attack
        ru: Дальняя атака
        pl: Atak dystansowy
    - ruling: mice.tile.pipes-gap
      when:
        en: Moving or attacking in melee
        ru: Передвижение или ближняя атака
        pl: Ruch lub atak wręcz
  phrasings:
    en:
      - Lily has her bow out and the spider sits on another pipe. Can she shoot over the gap?
      - pipes ranged attack
      - do the breaks in the pipes cut line of sight
      - any penalty for firing across the chasm
      - elite rat sniping us from the other pipe, is that legal
      - gaps stop swords so they stop arrows too, right
      - how does shooting work on the plumbing tile
      - Maginos blasting from a distance over a pipe gap
    ru:
      - Лили с луком, а паук сидит на другой трубе. Она может выстрелить через зазор?
      - трубопровод дальняя атака
      - разрывы труб перекрывают линию видимости?
      - есть штраф за стрельбу над пропастью
      - элитная крыса палит по нам с соседней трубы, так можно?
      - раз мечом через щель нельзя, то и стрелой тоже?
      - как работает дальний бой на трубах
      - Магикус бьёт издалека через промежуток между трубами
    pl:
      - Lily ma łuk, a pająk siedzi na innej rurze. Może strzelić nad przerwą?
      - rury atak dystansowy
      - czy dziury w rurach zasłaniają linię wzroku
      - jest jakaś kara za strzał nad przepaścią
      - elitarny szczur strzela do nas z drugiej rury, wolno mu?
      - skoro miecz nie sięga przez szczelinę, to strzała też nie?
      - jak działa strzelanie na rurociągu
      - Maginos razi z daleka przez odstęp między rurami
  propositions:
    - answer: yes
      en: Can I shoot across a gap between the pipes?
      ru: Можно ли стрелять через зазор между трубами?
      pl: Czy mogę strzelać przez przerwę między rurami?
    - answer: yes
      en: Do ranged attacks work normally over pipe gaps?
      ru: Дальняя атака через разрывы труб проходит как обычно?
      pl: Czy atak dystansowy nad luką w rurach działa normalnie?
    - answer: yes
      en: Can a ranged minion shoot at a mouse over a pipe gap?
      ru: Может ли прихвостень-стрелок атаковать мышь через зазор в трубах?
      pl: Czy strzelający sługus może atakować mysz nad przerwą w rurach?
    - answer: no
      en: Do gaps between the pipes block ranged attacks?
      ru: Зазоры между трубами блокируют дальнюю атаку?
      pl: Czy przerwy między rurami blokują ataki dystansowe?
    - answer: no
      en: Is there a penalty for shooting over a pipe gap?
      ru: Есть ли штраф за выстрел через зазор между трубами?
      pl: Czy za strzał nad przerwą między rurami jest kara?
    - answer: no
      en: Does a pipe gap break line of sight?
      ru: Зазор между трубами перекрывает видимость?
      pl: Czy przerwa między rurami zasłania widok?
