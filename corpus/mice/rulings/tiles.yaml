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
      - "how do I scale the tall timepiece in the royal bedroom"
      - "what is the price of the stripe by the pendulum"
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
      - "как вскарабкаться на куранты в королевской спальне"
      - "почём полоска у маятника"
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
      - "jak wdrapać się na wysoki czasomierz w królewskiej sypialni"
      - "ile płacę za pasek przy wahadle"
  propositions:
    - answer: yes
      en: Does the clock's yellow line in the queen's room cost 3 movement points in both directions?
      ru: Жёлтая линия часов в комнате королевы стоит 3 очка движения в обе стороны?
      pl: Czy żółta linia zegara w komnacie królowej kosztuje 3 punkty ruchu w obie strony?
      also:
        en: ["Do I pay 3 to climb down the grandfather clock too?", "Is the queen's clock 3 movement either way?", "Does crossing the clock's line take three points even with the arrow?", "Does it take 3 movement to get up the grandfather clock?", "Is it true that the queen's clock costs three whichever way I go?", "Does the yellow line at the queen's clock always cost three?", "In the queen's room, does crossing the yellow line on the clock cost 3 movement?"]
        ru: ["За спуск с напольных часов тоже плачу 3?", "Часы у королевы стоят 3 движения в любую сторону?", "Линия часов отнимает три очка даже по стрелке?", "Чтобы залезть на напольные часы, нужно 3 очка движения?", "Правда, что часы у королевы стоят три в любом направлении?", "Жёлтая линия у часов королевы всегда стоит три очка?", "В комнате королевы переход через жёлтую линию часов стоит 3 очка?"]
        pl: ["Za zejście z zegara stojącego też płacę 3?", "Zegar królowej to 3 ruchu w każdą stronę?", "Linia zegara zabiera trzy punkty nawet zgodnie ze strzałką?", "Czy wejście na zegar stojący wymaga 3 punktów ruchu?", "Czy to prawda, że zegar królowej kosztuje trzy w dowolnym kierunku?", "Czy żółta linia przy zegarze królowej zawsze kosztuje trzy?", "Czy w komnacie królowej przejście przez żółtą linię zegara kosztuje 3 ruchu?"]
    - answer: yes
      en: Is the cost the same going up and down the clock in the queen's room?
      ru: Подъём и спуск по часам в комнате королевы стоят одинаково?
      pl: Czy wejście na zegar w komnacie królowej kosztuje tyle samo co zejście?
      also:
        en: ["Is the grandfather clock's line equally costly both ways?", "Does getting off the clock cost as much as getting on?", "Is direction irrelevant on the queen's clock?", "Is coming back over the clock's yellow line just as expensive?", "Does the clock's yellow line cost the same in either direction?"]
        ru: ["Линия напольных часов одинаково дорогая в обе стороны?", "Слезть с часов стоит столько же, сколько залезть?", "На часах королевы направление безразлично?", "Обратно через жёлтую линию часов так же дорого?", "Жёлтая линия напольных часов стоит одинаково в обе стороны?"]
        pl: ["Linia zegara stojącego jest tak samo droga w obie strony?", "Zejście z zegara kosztuje tyle co wspinaczka?", "Na zegarze królowej kierunek jest obojętny?", "Czy powrót przez żółtą linię zegara kosztuje tyle samo?", "Czy żółta linia zegara kosztuje tyle samo w obu kierunkach?"]
    - answer: yes
      en: Can a mouse cross the yellow line of the grandfather clock?
      ru: Может ли мышь пересечь жёлтую линию напольных часов?
      pl: Czy mysz może przekroczyć żółtą linię zegara stojącego?
      also:
        en: ["May I climb the clock in the queen's room?", "Are 3 movement points enough to get over the clock's line?", "Can I get down from the grandfather clock by normal movement?"]
        ru: ["Могу залезть на часы в комнате королевы?", "Хватит 3 очков, чтобы перейти линию часов?", "С напольных часов получится слезть обычным движением?"]
        pl: ["Wolno wspiąć się na zegar w komnacie królowej?", "3 punkty wystarczą, by pokonać linię zegara?", "Z zegara stojącego da się zejść zwykłym ruchem?"]
    - answer: yes
      en: Is there a special rule for the clock's yellow line in the queen's room?
      ru: Есть ли особое правило для жёлтой линии часов в комнате королевы?
      pl: Czy żółta linia zegara w komnacie królowej ma specjalną zasadę?
      also:
        en: ["Is the grandfather clock an exception to normal yellow lines?", "Does going down the queen's clock cost extra?", "Does the clock's line differ from other yellow lines?"]
        ru: ["Напольные часы — исключение среди жёлтых линий?", "Спуск с часов королевы стоит дороже обычного шага?", "Линия часов отличается от других жёлтых линий?"]
        pl: ["Zegar stojący to wyjątek wśród żółtych linii?", "Zejście z zegara królowej kosztuje dodatkowo?", "Linia zegara różni się od innych żółtych linii?"]
    - answer: no
      en: Is it cheaper to go down the clock in the queen's room than up?
      ru: Спускаться с часов в комнате королевы дешевле, чем подниматься?
      pl: Czy zejście z zegara w komnacie królowej jest tańsze niż wejście?
      also:
        en: ["Do I get a discount jumping off the grandfather clock?", "Is climbing the queen's clock dearer than descending?", "Does the clock's line have a cheap direction?", "Can I climb down the queen's clock for free?", "Does going down the clock take less movement than climbing it?", "We're in the queen's room. Is going down across the clock's yellow line any cheaper?"]
        ru: ["За прыжок с напольных часов есть скидка?", "Подъём на часы королевы дороже спуска?", "У линии часов есть дешёвое направление?", "С часов в покоях королевы можно слезть бесплатно?", "Вниз с часов уходит меньше шагов, чем наверх?", "Мы в комнате королевы. Спуск через жёлтую линию часов дешевле?"]
        pl: ["Za zeskok z zegara stojącego jest zniżka?", "Wspinaczka na zegar królowej jest droższa od zejścia?", "Linia zegara ma tani kierunek?", "Czy z zegara u królowej można zejść za darmo?", "Czy w dół z zegara idzie mniej ruchu niż w górę?", "Jesteśmy w komnacie królowej. Zejście przez żółtą linię zegara jest tańsze?"]
    - answer: no
      en: Can I cross the clock's yellow line for 1 movement point?
      ru: Можно ли перейти жёлтую линию часов за 1 очко движения?
      pl: Czy mogę przejść żółtą linię zegara za 1 punkt ruchu?
      also:
        en: ["Is getting down from the grandfather clock just one point?", "Is the queen's clock line a normal step?", "Is it free to hop off the clock?", "Lily is on top of the clock. Can she hop down for one point?", "Is getting off the grandfather clock just a normal step?", "Does it cost just 1 movement to go down over the yellow line of the clock?"]
        ru: ["Спуск с напольных часов стоит всего одно очко?", "Линия часов у королевы — обычный шаг?", "Спрыгнуть с часов можно бесплатно?", "Лили стоит на часах. Может спрыгнуть за одно очко?", "Спуск с напольных часов стоит как обычный шаг?", "Спуститься через жёлтую линию часов стоит всего 1 очко движения?"]
        pl: ["Zejście z zegara stojącego to tylko jeden punkt?", "Linia zegara królowej to zwykły krok?", "Zeskok z zegara jest darmowy?", "Lily stoi na zegarze. Może zeskoczyć za jeden punkt?", "Czy zejście z zegara stojącego to zwykły krok?", "Czy zejście przez żółtą linię zegara kosztuje tylko 1 punkt ruchu?"]
    - answer: no
      en: Are 2 movement points enough to cross the clock's yellow line?
      ru: Хватит ли 2 очков движения, чтобы перейти жёлтую линию часов?
      pl: Czy 2 punkty ruchu wystarczą, by przejść żółtą linię zegara?
      also:
        en: ["Can I climb the queen's clock with two points left?", "Does the grandfather clock's line cost 2?", "May I cross the clock's line with fewer than 3 points?"]
        ru: ["Залезу на часы королевы с двумя очками?", "Линия напольных часов стоит 2?", "Можно перейти линию часов, имея меньше 3 очков?"]
        pl: ["Wejdę na zegar królowej z dwoma punktami?", "Linia zegara stojącego kosztuje 2?", "Wolno przejść linię zegara, mając mniej niż 3 punkty?"]
    - answer: no
      en: Does direction matter when crossing the clock's yellow line?
      ru: Важно ли направление при переходе жёлтой линии часов?
      pl: Czy kierunek ma znaczenie przy przekraczaniu żółtej linii zegara?
      also:
        en: ["Does the clock's line work like any other yellow line?", "Does the cost on the grandfather clock depend on the way I go?", "Is the queen's clock line one-way?", "Do I only pay 3 on the way up the clock?", "Is the yellow line on the clock one-way?", "Does the clock's line cost 3 in only one direction?"]
        ru: ["Линия часов работает как обычная жёлтая линия?", "Цена на напольных часах зависит от направления?", "Линия часов у королевы односторонняя?", "3 очка платятся только при подъёме на часы?", "Жёлтая линия на часах работает только в одну сторону?", "Линия часов стоит 3 очка только в одном направлении?"]
        pl: ["Linia zegara działa jak każda inna żółta linia?", "Koszt na zegarze stojącym zależy od kierunku?", "Linia zegara królowej jest jednokierunkowa?", "Czy 3 punkty płacę tylko przy wchodzeniu na zegar?", "Czy żółta linia na zegarze działa tylko w jedną stronę?", "Czy linia zegara kosztuje 3 tylko w jednym kierunku?"]
    - answer: no
      en: Is the clock's yellow line in the queen's room impassable?
      ru: Жёлтая линия часов в комнате королевы непроходима?
      pl: Czy żółta linia zegara w komnacie królowej jest zamknięta?
      also:
        en: ["Is climbing the grandfather clock forbidden?", "Do I need a test to cross the clock's line?", "Does the queen's clock cost more than 3 points?"]
        ru: ["Лезть на напольные часы запрещено?", "Для перехода линии часов нужна проверка?", "Часы королевы стоят больше 3 очков?"]
        pl: ["Wspinaczka na zegar stojący jest zabroniona?", "Do przejścia linii zegara potrzebny jest test?", "Zegar królowej kosztuje więcej niż 3 punkty?"]
    - answer: no
      en: "Can a mouse with 2 movement points left get down the clock in the queen's room?"
      ru: "Спустится ли с часов в комнате королевы мышь, у которой осталось 2 очка движения?"
      pl: "Czy mysz z 2 punktami ruchu zejdzie z zegara w komnacie królowej?"
      also:
        en: ["I have only two points left at the grandfather clock. Can I cross the yellow line?", "One step left and I am on top of the queen's clock. I get down, right?"]
        ru: ["У напольных часов у меня всего два очка. Перейду жёлтую линию?", "Остался один шаг, я на часах королевы. Слезу, да?"]
        pl: ["Przy zegarze stojącym mam tylko dwa punkty. Przejdę żółtą linię?", "Został mi jeden krok, stoję na zegarze królowej. Zejdę, tak?"]
    - answer: yes
      en: "Are exactly 3 movement points enough for the clock's yellow line?"
      ru: "Хватит ли ровно 3 очков движения на жёлтую линию часов?"
      pl: "Czy dokładnie 3 punkty ruchu wystarczą na żółtą linię zegara?"
      also:
        en: ["I have three points left at the grandfather clock. Can I cross the yellow line?", "Four steps left and I am on top of the queen's clock. I get down, right?"]
        ru: ["У напольных часов у меня три очка. Перейду жёлтую линию?", "Осталось четыре шага, я на часах королевы. Слезу, да?"]
        pl: ["Przy zegarze stojącym mam trzy punkty. Przejdę żółtą linię?", "Zostały mi cztery kroki, stoję na zegarze królowej. Zejdę, tak?"]
    - answer: no
      en: "Does the clock's yellow line in the queen's room cost 4 movement points?"
      ru: "Жёлтая линия часов в комнате королевы стоит 4 очка движения?"
      pl: "Czy żółta linia zegara w komnacie królowej kosztuje 4 punkty ruchu?"
      also:
        en: ["Climbing the grandfather clock costs two, right?", "Down the queen's clock is one step?"]
        ru: ["Подъём на напольные часы стоит два, да?", "Вниз с часов королевы один шаг?"]
        pl: ["Wejście na zegar stojący kosztuje dwa, tak?", "W dół z zegara królowej to jeden krok?"]
    - answer: yes
      en: "Does going down the clock in the queen's room cost 3 movement points?"
      ru: "Спуск с часов в комнате королевы стоит 3 очка движения?"
      pl: "Czy zejście z zegara w komnacie królowej kosztuje 3 punkty ruchu?"
      also:
        en: ["Off the grandfather clock is three as well, right?", "Does the queen's clock slow me down on the way down too?", "I'm climbing down the clock in the queen's room. Do I still pay 3?", "Do I have to spend extra movement to get down from the grandfather clock?", "I already paid to go up the clock. Does coming down cost 3 as well?"]
        ru: ["Слезть с напольных часов тоже три, да?", "Часы королевы замедляют и на спуске?", "Слезаю с часов в комнате королевы. Всё равно платить 3 очка?", "На спуск с напольных часов тоже надо тратить лишнее движение?", "За подъём на часы я уже заплатил. Спуск тоже стоит 3?"]
        pl: ["Z zegara stojącego w dół też trzy, tak?", "Zegar królowej spowalnia także przy schodzeniu?", "Schodzę z zegara w komnacie królowej. I tak płacę 3 punkty?", "Czy na zejście z zegara stojącego też muszę wydać dodatkowy ruch?", "Za wejście na zegar już zapłaciłem. Zejście też kosztuje 3?"]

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
      - "what is the tiny island in the underground creek"
      - "how do we treat the black puddle at the edge of the royal passage"
    ru:
      - В королевских туннелях поток огибает кучку камней. Нез может туда встать?
      - туннели треугольная клетка
      - тёмная вода слева с краю это вообще клетка?
      - островок из камней посреди реки просто рисунок, да?
      - что считается клетками в королевских тоннелях
      - надо ли считать каменный треугольник при движении
      - чёрный кусок воды у левой границы туннелей ещё поле или уже нет
      - ставится ли фигурка на камушки между двумя рукавами ручья
      - "что за островок в подземном ручье"
      - "как считать чёрную лужу с краю королевского подземелья"
    pl:
      - W królewskich tunelach strumień opływa kupkę kamieni. Nez może tam stanąć?
      - tunele trójkątne pole
      - ta ciemna woda całkiem z lewej to w ogóle pole?
      - kamienna wysepka na środku rzeki to tylko grafika, tak?
      - co liczy się jako pole w tunelach króla
      - czy liczyć trójkąt ze skałami podczas ruchu
      - czarny kawałek wody na lewym skraju tuneli to jeszcze plansza
      - da się postawić figurkę na głazach między odnogami nurtu
      - "czym jest wysepka w podziemnym potoku"
      - "jak traktować czarną kałużę na skraju królewskich podziemi"
  propositions:
    - answer: yes
      en: Is the rocky triangle in the king's tunnels a real space?
      ru: Треугольник с камнями в королевских туннелях считается клеткой?
      pl: Czy kamienisty trójkąt w królewskich tunelach jest pełnoprawnym polem?
      also:
        en: ["Does the little triangle with stones count as a space?", "Is the rock island in the tunnels' stream a proper square?", "Do I count the stony triangle when moving?", "There's a pile of stones in the middle of the stream. Does it count as a space?", "Do I spend a movement point on the stone triangle like on any space?", "In the king's tunnels, is the triangular space with stones a normal space?"]
        ru: ["Маленький треугольник с камнями — это клетка?", "Каменный островок в потоке туннелей полноценная клетка?", "Треугольник с камнями учитываю при движении?", "Посреди потока кучка камней. Это считается клеткой?", "На треугольник с камнями тратится шаг, как на любую клетку?", "В королевских туннелях треугольная клетка с камнями — полноценная?"]
        pl: ["Mały trójkąt z kamieniami liczy się jako pole?", "Skalna wysepka w strumieniu tuneli to pełnoprawne pole?", "Kamienisty trójkąt wliczam przy ruchu?", "Na środku strumienia leżą kamienie. To się liczy jako pole?", "Czy na kamienny trójkąt wydaję ruch jak na każde pole?", "Czy w królewskich tunelach trójkątne pole z kamieniami to normalne pole?"]
    - answer: yes
      en: Does the dark water at the far left of the king's tunnels count as a space?
      ru: Тёмная вода у левого края королевских туннелей считается клеткой?
      pl: Czy ciemna woda przy lewej krawędzi królewskich tuneli liczy się jako pole?
      also:
        en: ["Is the dark leftmost water in the tunnels a proper square?", "Can a mouse be on the dark water space at the left edge?", "Is the shadowy water on the left part of the board?", "Can my mouse go into the dark water on the left edge of the tunnels?", "Is that dark bit on the far left of the tunnel tile a proper square?", "Can a figure stand in the leftmost dark water of the king's tunnels?", "Can I move onto the dark water space at the far left in the king's tunnels?"]
        ru: ["Тёмная крайняя левая вода в туннелях — полноценная клетка?", "Мышь может находиться на тёмной водной клетке слева?", "Затемнённая вода с левого края входит в поле?", "Мышь может зайти в тёмную воду у левого края туннелей?", "Тёмный участок слева в туннелях — полноценная клетка?", "На крайней левой тёмной воде в королевских туннелях можно стоять?", "В королевских туннелях можно пойти на тёмную водную клетку слева?"]
        pl: ["Ciemna woda skrajnie po lewej w tunelach to pełnoprawne pole?", "Mysz może być na ciemnym polu wody przy lewym brzegu?", "Zacieniona woda po lewej należy do planszy?", "Czy mysz może wejść w ciemną wodę przy lewej krawędzi tuneli?", "Ten ciemny kawałek po lewej w tunelach to pełnoprawne pole?", "Czy na skrajnym lewym ciemnym polu wody w tunelach można stać?", "Czy w królewskich tunelach mogę wejść na ciemne pole wody po lewej?"]
    - answer: yes
      en: Can a mouse stand on the rocks that split the stream in the king's tunnels?
      ru: Может ли мышь встать на камни у развилки потока в королевских туннелях?
      pl: Czy mysz może stanąć na kamieniach dzielących strumień w królewskich tunelach?
      also:
        en: ["May I enter the triangle with the stones?", "Can I end my move on the rocks in the tunnels' stream?", "Can a figure be placed on the rocky triangle?", "We're in the king's tunnels. Can I stop on the little triangle with the rocks?", "Can Collin move onto the rocks between the two streams?"]
        ru: ["Могу зайти на треугольник с камнями?", "Получится закончить движение на камнях в потоке туннелей?", "На каменистый треугольник можно поставить фигурку?", "Мы в королевских туннелях. Можно встать на треугольник с камнями?", "Коллин может зайти на камни между двумя потоками?"]
        pl: ["Wolno wejść na trójkąt z kamieniami?", "Da się skończyć ruch na kamieniach w strumieniu tuneli?", "Na kamienistym trójkącie można postawić figurkę?", "Jesteśmy w królewskich tunelach. Mogę stanąć na trójkącie z kamieniami?", "Czy Collin może wejść na kamienie między dwoma strumieniami?"]
    - answer: yes
      en: Do both the rocky triangle and the dark far-left water count as spaces?
      ru: Считаются ли клетками и треугольник с камнями, и тёмная вода слева?
      pl: Czy i kamienisty trójkąt, i ciemna woda po lewej liczą się jako pola?
      also:
        en: ["Are the two odd spots in the king's tunnels real squares?", "Are the stones and the dark water both playable?", "Do the tunnels' doubtful areas work like other spaces?"]
        ru: ["Оба спорных места в королевских туннелях — настоящие клетки?", "И камни, и тёмная вода входят в игру?", "Сомнительные участки туннелей работают как прочие клетки?"]
        pl: ["Oba sporne miejsca w królewskich tunelach to prawdziwe pola?", "I kamienie, i ciemna woda są w grze?", "Wątpliwe fragmenty tuneli działają jak inne pola?"]
    - answer: no
      en: Is the rocky triangle in the king's tunnels just decoration?
      ru: Треугольник с камнями в королевских туннелях — просто рисунок?
      pl: Czy kamienisty trójkąt w królewskich tunelach to tylko ozdoba?
      also:
        en: ["Are the stones in the tunnels' stream only artwork?", "Do we skip the rocky triangle when counting spaces?", "Is the stony triangle too small to be a space?", "Are the stones that divide the stream only artwork?"]
        ru: ["Камни в потоке туннелей — лишь декорация?", "Треугольник с камнями при подсчёте клеток пропускаем?", "Каменистый треугольник слишком мал для клетки?", "Камни, делящие поток, — просто рисунок?"]
        pl: ["Kamienie w strumieniu tuneli to jedynie grafika?", "Kamienisty trójkąt pomijamy przy liczeniu pól?", "Trójkąt z kamieniami jest za mały na pole?", "Czy kamienie dzielące strumień to tylko grafika?"]
    - answer: no
      en: Is the dark far-left water of the king's tunnels off the board?
      ru: Тёмная вода слева в королевских туннелях находится за пределами поля?
      pl: Czy ciemna woda po lewej w królewskich tunelach leży poza planszą?
      also:
        en: ["Is the dark water at the left edge just artwork?", "Is the tunnels' leftmost water out of play?", "Do we ignore the dark water space on the left?", "Is the dark patch of water on the left just background?"]
        ru: ["Тёмная вода у левого края — просто рисунок?", "Крайняя левая вода в туннелях вне игры?", "Тёмную водную клетку слева игнорируем?", "Тёмная вода слева в туннелях — только фон?"]
        pl: ["Ciemna woda przy lewej krawędzi to tylko grafika?", "Skrajna lewa woda w tunelach jest poza grą?", "Ciemne pole wody po lewej ignorujemy?", "Czy ciemna woda po lewej w tunelach to tylko tło?"]
    - answer: no
      en: Are the rocks in the stream of the king's tunnels impassable?
      ru: Камни посреди потока в королевских туннелях непроходимы?
      pl: Czy wejście na kamienie w strumieniu królewskich tuneli jest zabronione?
      also:
        en: ["Is stepping on the rocky triangle forbidden?", "Are the stones that split the stream an obstacle?", "Must I go around the rocks in the tunnels?", "Do I have to go around the rocky triangle in the tunnels?", "Is the stony triangle in the tunnels an obstacle?"]
        ru: ["Вставать на треугольник с камнями запрещено?", "Камни, делящие поток, — препятствие?", "Камни в туннелях надо обходить?", "Треугольник с камнями в туннелях надо обходить?", "Каменный треугольник в туннелях — это препятствие?"]
        pl: ["Stawanie na kamienistym trójkącie jest zakazane?", "Kamienie dzielące strumień to przeszkoda?", "Kamienie w tunelach muszę omijać?", "Czy trójkąt z kamieniami w tunelach trzeba omijać?", "Czy kamienny trójkąt w tunelach to przeszkoda?"]
    - answer: no
      en: Is the rocky triangle in the king's tunnels part of a neighbouring space?
      ru: Треугольник с камнями в королевских туннелях — часть соседней клетки?
      pl: Czy kamienisty trójkąt w królewskich tunelach jest częścią sąsiedniego pola?
      also:
        en: ["Does the stony triangle merge with the square next to it?", "Do the rocks and the water beside them make one space?", "Is the triangle with stones only half a space?"]
        ru: ["Каменистый треугольник сливается с клеткой рядом?", "Камни и вода возле них составляют одну клетку?", "Треугольник с камнями — лишь половина клетки?"]
        pl: ["Trójkąt z kamieniami łączy się z polem obok?", "Kamienie i woda przy nich tworzą jedno pole?", "Kamienisty trójkąt to tylko pół pola?"]
    - answer: no
      en: "Is the rocky triangle in the king's tunnels skipped when counting movement?"
      ru: "Треугольник с камнями в королевских туннелях пропускают при подсчёте движения?"
      pl: "Czy skalny trójkąt w królewskich tunelach pomija się przy liczeniu ruchu?"
      also:
        en: ["The stones in the king's tunnels are ignored when I count steps, right?", "Is the dark patch at the left of the king's tunnels left out of the count?"]
        ru: ["Камни в туннелях короля при счёте шагов игнорируем, да?", "Тёмное пятно слева в королевских туннелях выпадает из счёта?"]
        pl: ["Kamienie w tunelach króla ignorujemy przy liczeniu kroków, tak?", "Ciemna plama po lewej w królewskich tunelach wypada z rachunku?"]
    - answer: no
      en: "Of the two odd spots in the king's tunnels, is only the rocky triangle a space?"
      ru: "Из двух спорных мест королевских туннелей клетка только треугольник с камнями?"
      pl: "Czy z dwóch spornych miejsc w królewskich tunelach polem jest tylko skalny trójkąt?"
      also:
        en: ["Only the dark water counts in the king's tunnels, right?", "Is the dark left end of the king's tunnels blocked?"]
        ru: ["В туннелях короля считается только тёмная вода, да?", "Тёмный левый край королевских туннелей закрыт?"]
        pl: ["W tunelach króla liczy się tylko ciemna woda, tak?", "Ciemny lewy koniec królewskich tuneli jest zablokowany?"]
    - answer: yes
      en: "Does a figure fit on the little stone wedge in the king's tunnels?"
      ru: "Фигурка встанет на каменный клинышек в королевских туннелях?"
      pl: "Czy figurka stanie na kamiennym klinie w królewskich tunelach?"
      also:
        en: ["The pebbles mid-stream in the king's tunnels are a proper square, right?", "I swim into the murky bit on the left of the king's tunnels?", "Can rats stand on the rocky island in the tunnels?"]
        ru: ["Камушки посреди ручья в туннелях короля полноценная клетка, да?", "Заплыву в мутный закуток слева в королевских туннелях?", "Крысы могут стоять на каменном островке в туннелях?"]
        pl: ["Kamyki pośrodku strumienia w tunelach króla to normalne pole, tak?", "Wpłynę w mętny zakątek po lewej w królewskich tunelach?", "Czy szczury mogą stać na kamiennej wysepce w tunelach?"]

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
      - "what do the holes in the plumbing mean for walking"
      - "why is the rat on the other drain out of reach"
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
      - "что значат провалы в водопроводе для ходьбы"
      - "почему до крысы на другом стоке не дотянуться"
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
      - "co oznaczają wyrwy w kanalizacji dla chodzenia"
      - "dlaczego szczur na drugiej rynnie jest nieosiągalny"
  propositions:
    - answer: yes
      en: Do gaps between the pipes block normal movement?
      ru: Зазоры между трубами мешают обычному передвижению?
      pl: Czy przerwy między rurami blokują zwykły ruch?
      also:
        en: ["Is it forbidden to walk over a pipe gap?", "Do I have to go around the breaks between pipes?", "Does a gap in the pipes stop my mouse?", "Do I have to go around the gap between the pipes?"]
        ru: ["Переходить через разрыв труб запрещено?", "Промежутки между трубами надо обходить?", "Щель в трубах останавливает мою мышь?", "Зазор между трубами придётся обходить?"]
        pl: ["Przechodzenie nad luką w rurach jest zabronione?", "Szczeliny między rurami muszę obchodzić?", "Dziura w rurach zatrzymuje moją mysz?", "Czy przerwę między rurami muszę obejść?"]
    - answer: yes
      en: Do gaps between the pipes block melee attacks?
      ru: Зазоры между трубами блокируют ближнюю атаку?
      pl: Czy przerwy między rurami blokują ataki wręcz?
      also:
        en: ["Is melee across a pipe gap forbidden?", "Do I need a ranged weapon to attack over a gap in the pipes?", "Is a rat on the far side of a pipe gap out of my sword's reach?", "Does the gap stop my sword from reaching the other pipe?", "Do I need a ranged weapon to hit something across a pipe gap?"]
        ru: ["Ближний бой через разрыв труб запрещён?", "Для атаки через зазор нужно дальнее оружие?", "Крыса за щелью в трубах недосягаема для меча?", "Зазор мешает ударить мечом на другую трубу?", "Чтобы бить через зазор труб, нужно дальнобойное оружие?"]
        pl: ["Walka wręcz przez lukę w rurach jest zakazana?", "Do ataku nad przerwą w rurach potrzebuję broni dystansowej?", "Szczur za szczeliną w rurach jest poza zasięgiem miecza?", "Czy przerwa przeszkadza w ciosie mieczem na drugą rurę?", "Czy do ataku przez przerwę w rurach potrzebna jest broń dystansowa?"]
    - answer: yes
      en: Is a gap between pipes an impassable chasm?
      ru: Зазор между трубами считается непроходимой пропастью?
      pl: Czy przerwę między rurami traktuje się jak przepaść?
      also:
        en: ["Are the breaks between pipes uncrossable on foot?", "Do the holes in the pipes count as pits?", "Is the empty space between pipes an abyss?", "Is it true that the spaces between pipes are impassable?"]
        ru: ["Разрывы между трубами пешком непреодолимы?", "Дыры в трубопроводе считаются провалами?", "Пустота между трубами — это бездна?", "Правда, что щели между трубами непроходимы?"]
        pl: ["Luki między rurami są pieszo nieprzekraczalne?", "Dziury w rurociągu liczą się jako przepaście?", "Pustka między rurami to otchłań?", "Czy to prawda, że szczeliny między rurami są nie do przejścia?"]
    - answer: no
      en: Can I walk across a gap between the pipes?
      ru: Можно ли перейти через зазор между трубами?
      pl: Czy mogę przejść przez przerwę między rurami?
      also:
        en: ["May my mouse step over a break in the pipes?", "Can I cross a narrow pipe gap if my base touches both sides?", "Can I pay 3 movement to cross a pipe gap?", "We're on the pipes. Can I step over the gap to the next one?", "Can minions walk over the gaps between the pipes?", "Can I move straight from one pipe to another over the empty bit?"]
        ru: ["Мышь может перешагнуть разрыв в трубах?", "Перейду узкий зазор, если подставка касается обеих труб?", "Можно заплатить 3 движения и пересечь щель между трубами?", "Мы на трубопроводе. Могу перешагнуть через зазор на соседнюю трубу?", "Враги переходят через промежутки между трубами?", "Можно пройти с трубы на трубу напрямую через пустоту?"]
        pl: ["Mysz może przekroczyć lukę w rurach?", "Przejdę wąską przerwę, gdy podstawka dotyka obu rur?", "Wolno zapłacić 3 ruchu i pokonać szczelinę między rurami?", "Jesteśmy na rurach. Mogę przejść nad przerwą na sąsiednią?", "Czy wrogowie przechodzą przez szpary między rurami?", "Można przejść z rury na rurę prosto przez pustkę?"]
    - answer: no
      en: Can I jump from pipe to pipe with a normal move?
      ru: Можно ли обычным передвижением перепрыгнуть с трубы на трубу?
      pl: Czy zwykłym ruchem mogę przeskoczyć z rury na rurę?
      also:
        en: ["May I leap over a gap in the pipes?", "Can I scurry across the hole between two pipes?", "Can I hop to the next pipe over the chasm?", "The other pipe is really close. Can Filch just hop over?"]
        ru: ["Могу перескочить зазор в трубах?", "Получится бегом преодолеть дыру между трубами?", "Можно прыгнуть через пропасть на соседнюю трубу?", "Другая труба совсем рядом. Стыр может просто перепрыгнуть?"]
        pl: ["Wolno przeskoczyć przerwę w rurach?", "Da się biegiem pokonać dziurę między rurami?", "Mogę skoczyć nad przepaścią na sąsiednią rurę?", "Druga rura jest tuż obok. Filch może po prostu przeskoczyć?"]
    - answer: no
      en: Can I make a melee attack across a gap in the pipes?
      ru: Можно ли атаковать в ближнем бою через зазор между трубами?
      pl: Czy mogę atakować wręcz przez przerwę między rurami?
      also:
        en: ["Does close combat reach over a break between pipes?", "May I fight hand to hand across the pipe chasm?", "Are spaces across a pipe gap adjacent for melee?", "There's a rat on the next pipe, across the gap. Can I attack it in melee?", "Does close combat work between two pipes with a gap?"]
        ru: ["Ближний бой достаёт через разрыв между трубами?", "Могу драться врукопашную через пропасть в трубопроводе?", "Клетки через зазор труб соседние для ближней атаки?", "Крыса на соседней трубе, за щелью. Могу атаковать её в ближнем бою?", "Ближний бой через разрыв между трубами возможен?"]
        pl: ["Zwarcie sięga przez lukę między rurami?", "Wolno walczyć wręcz nad przepaścią w rurach?", "Pola przez przerwę w rurach sąsiadują dla ataku wręcz?", "Szczur stoi na sąsiedniej rurze, za szczeliną. Mogę go zaatakować wręcz?", "Czy walka wręcz przez lukę między rurami jest możliwa?"]
    - answer: no
      en: Can I hit an enemy with a sword over a pipe gap?
      ru: Можно ли ударить врага мечом через разрыв в трубах?
      pl: Czy mogę uderzyć wroga mieczem przez lukę w rurach?
      also:
        en: ["Can Nez hammer a rat across the pipe gap?", "May I stab a roach on the other side of a break in the pipes?", "Can a melee minion hit me over a pipe gap?", "Can Nez whack a roach on another pipe with his hammer?"]
        ru: ["Нез достанет молотом крысу через зазор в трубах?", "Могу ткнуть кинжалом таракана за разрывом труб?", "Враг ближнего боя ударит меня через щель между трубами?", "Нез достанет молотом таракана на другой трубе?"]
        pl: ["Nez dosięgnie młotem szczura przez przerwę w rurach?", "Wolno dźgnąć karalucha po drugiej stronie luki w rurach?", "Wróg walczący wręcz uderzy mnie przez szczelinę między rurami?", "Czy Nez dosięgnie młotem karalucha na innej rurze?"]
    - answer: no
      en: Can a mouse cross a pipe gap by passing a test?
      ru: Может ли мышь пересечь зазор между трубами, пройдя проверку?
      pl: Czy mysz może pokonać przerwę między rurami, zdając test?
      also:
        en: ["May I roll for a star to jump the gap in the pipes?", "Does a high movement roll get me over a pipe gap?", "Is there a dice check to leap between pipes?"]
        ru: ["Можно кинуть на звезду и перепрыгнуть разрыв труб?", "Большой бросок движения перенесёт через зазор в трубах?", "Для прыжка между трубами есть проверка кубиком?"]
        pl: ["Wolno rzucić na gwiazdkę i przeskoczyć lukę w rurach?", "Wysoki rzut na ruch przeniesie mnie nad przerwą w rurach?", "Na skok między rurami jest test kością?"]
    - answer: no
      en: "Can a mouse with plenty of movement points walk over a pipe gap?"
      ru: "Перейдёт ли зазор между трубами мышь с большим запасом очков движения?"
      pl: "Czy mysz z dużym zapasem punktów ruchu przejdzie przerwę między rurami?"
      also:
        en: ["I have six points left and a gap between the pipes ahead. Do I get across?", "I rolled high, so I hop to the next pipe, right?"]
        ru: ["У меня шесть очков, впереди щель между трубами. Перейду?", "Выкинул много, так что перескочу на соседнюю трубу, да?"]
        pl: ["Mam sześć punktów, przede mną szpara między rurami. Przejdę?", "Wyrzuciłem dużo, więc przeskoczę na sąsiednią rurę, tak?"]
    - answer: no
      en: "Does a melee weapon reach a minion just across a pipe gap?"
      ru: "Достанет ли оружие ближнего боя прихвостня сразу за зазором между трубами?"
      pl: "Czy broń do walki wręcz sięgnie sługusa tuż za przerwą między rurami?"
      also:
        en: ["A rat is across the pipe gap and I only have a sword. Can I attack it?", "The roach is on the next pipe, over the hole. My hammer reaches, right?", "Can a roach bite me from the other side of a pipe gap?"]
        ru: ["Крыса за щелью в трубах, у меня только меч. Могу атаковать?", "Таракан на соседней трубе, за дырой. Молотом дотянусь, да?", "Таракан может укусить меня через зазор между трубами?"]
        pl: ["Szczur jest za szparą w rurach, mam tylko miecz. Mogę atakować?", "Karaluch na sąsiedniej rurze, za dziurą. Młotem dosięgnę, tak?", "Czy karaluch może mnie ugryźć przez przerwę między rurami?"]
    - answer: yes
      en: "Is a mouse safe from melee attacks made across a pipe gap?"
      ru: "Мышь защищена от ближних атак через зазор между трубами?"
      pl: "Czy mysz jest bezpieczna od ataków wręcz przez przerwę między rurami?"
      also:
        en: ["The hole between the pipes gets in the way of my sword, right?", "A rat is over the pipe gap. Is it out of my dagger's reach?"]
        ru: ["Дыра между трубами мешает моему мечу, да?", "Крыса за щелью в трубах. Кинжалу она недоступна?"]
        pl: ["Dziura między rurami przeszkadza mojemu mieczowi, tak?", "Szczur jest za szparą w rurach. Jest poza zasięgiem sztyletu?"]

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
      - "how do I snipe something on the far side of the plumbing"
      - "what happens to projectiles over the holes in the drains"
    ru:
      - Лили с луком, а паук сидит на другой трубе. Она может выстрелить через зазор?
      - трубопровод дальняя атака
      - разрывы труб перекрывают линию видимости?
      - есть штраф за стрельбу над пропастью
      - элитная крыса палит по нам с соседней трубы, так можно?
      - раз мечом через щель нельзя, то и стрелой тоже?
      - как работает дальний бой на трубах
      - Магикус бьёт издалека через промежуток между трубами
      - "как подстрелить врага на другом конце водопровода"
      - "что со снарядами над провалами в стоках"
    pl:
      - Lily ma łuk, a pająk siedzi na innej rurze. Może strzelić nad przerwą?
      - rury atak dystansowy
      - czy dziury w rurach zasłaniają linię wzroku
      - jest jakaś kara za strzał nad przepaścią
      - elitarny szczur strzela do nas z drugiej rury, wolno mu?
      - skoro miecz nie sięga przez szczelinę, to strzała też nie?
      - jak działa strzelanie na rurociągu
      - Maginos razi z daleka przez odstęp między rurami
      - "jak ustrzelić wroga po drugiej stronie kanalizacji"
      - "co z pociskami nad wyrwami w rynnach"
  propositions:
    - answer: yes
      en: Can I shoot across a gap between the pipes?
      ru: Можно ли стрелять через зазор между трубами?
      pl: Czy mogę strzelać przez przerwę między rurami?
      also:
        en: ["May Lily fire her bow over a break in the pipes?", "Can I hit a rat on another pipe with a ranged attack?", "Can I attack at range across the pipe chasm?", "Can Maginos make a ranged attack over the chasm between pipes?", "I can't walk over the pipe gap. Can I at least fire across it?", "Is shooting allowed over the holes in the pipeline?"]
        ru: ["Лили может выстрелить из лука через разрыв труб?", "Получится достать дальней атакой крысу на другой трубе?", "Дальняя атака через пропасть в трубопроводе разрешена?", "Магикус может провести дальнюю атаку через пропасть между трубами?", "Перейти зазор между трубами нельзя. А стрелять через него можно?", "Через разрывы трубопровода разрешено стрелять?"]
        pl: ["Lily może strzelić z łuku nad luką w rurach?", "Da się trafić z dystansu szczura na innej rurze?", "Atak dystansowy nad przepaścią w rurach jest dozwolony?", "Czy Maginos może atakować z dystansu nad przepaścią między rurami?", "Przez przerwę w rurach nie przejdę. A strzelać przez nią mogę?", "Czy wolno strzelać nad dziurami w rurociągu?"]
    - answer: yes
      en: Do ranged attacks work normally over pipe gaps?
      ru: Дальняя атака через разрывы труб проходит как обычно?
      pl: Czy atak dystansowy nad luką w rurach działa normalnie?
      also:
        en: ["Do arrows ignore the gaps in the pipes?", "Is shooting over a pipe gap the same as any other shot?", "Do I roll my full dice when firing across the pipes?", "Do arrows fly from pipe to pipe as usual?"]
        ru: ["Стрелы игнорируют зазоры в трубах?", "Выстрел через разрыв труб такой же, как любой другой?", "При стрельбе между трубами кидаю все свои кубики?", "Стрелы летят с трубы на трубу как обычно?"]
        pl: ["Strzały ignorują przerwy w rurach?", "Strzał nad luką w rurach jest taki sam jak każdy inny?", "Strzelając między rurami, rzucam wszystkimi kośćmi?", "Czy strzały lecą z rury na rurę normalnie?"]
    - answer: yes
      en: Can a ranged minion shoot at a mouse over a pipe gap?
      ru: Может ли прихвостень-стрелок атаковать мышь через зазор в трубах?
      pl: Czy strzelający sługus może atakować mysz nad przerwą w rurach?
      also:
        en: ["Can elite rats fire across the pipe gaps?", "Do enemy archers reach us over a break in the pipes?", "Can a rat with a bow hit me from another pipe?", "Can elite rats shoot us from the next pipe?"]
        ru: ["Элитные крысы стреляют через зазоры труб?", "Вражеские лучники достают нас через разрыв в трубах?", "Крыса с луком попадёт в меня с другой трубы?", "Элитные крысы могут обстрелять нас с соседней трубы?"]
        pl: ["Elitarne szczury strzelają przez przerwy w rurach?", "Wrodzy łucznicy sięgają nas nad luką w rurach?", "Szczur z łukiem trafi mnie z innej rury?", "Czy elitarne szczury mogą nas ostrzelać z sąsiedniej rury?"]
    - answer: no
      en: Do gaps between the pipes block ranged attacks?
      ru: Зазоры между трубами блокируют дальнюю атаку?
      pl: Czy przerwy między rurami blokują ataki dystansowe?
      also:
        en: ["Is shooting across a pipe gap forbidden?", "Do breaks in the pipes stop arrows?", "Must I be on the same pipe to shoot?", "Does the gap between the pipes stop my arrow?", "Do I have to be on the same pipe as the target to shoot?", "Do the pipe gaps limit shooting like they do melee?"]
        ru: ["Стрелять через зазор труб запрещено?", "Разрывы в трубах останавливают стрелы?", "Для выстрела надо стоять на той же трубе?", "Щель между трубами мешает выстрелу?", "Для выстрела надо стоять на одной трубе с целью?", "Зазоры труб ограничивают стрельбу, как и ближний бой?"]
        pl: ["Strzelanie przez przerwę w rurach jest zabronione?", "Luki w rurach zatrzymują strzały?", "Do strzału muszę stać na tej samej rurze?", "Czy szczelina między rurami przeszkadza w strzale?", "Czy do strzału muszę stać na tej samej rurze co cel?", "Czy przerwy w rurach ograniczają strzelanie tak jak walkę wręcz?"]
    - answer: no
      en: Is there a penalty for shooting over a pipe gap?
      ru: Есть ли штраф за выстрел через зазор между трубами?
      pl: Czy za strzał nad przerwą między rurami jest kara?
      also:
        en: ["Do I lose a die firing across the pipes?", "Does a pipe gap limit my range?", "Does the target get cover behind a pipe gap?", "I'm shooting across the pipes. Do I roll fewer dice?"]
        ru: ["При стрельбе между трубами теряю кубик?", "Зазор в трубах ограничивает дальность?", "Цель за разрывом труб получает укрытие?", "Стреляю через зазор труб. Кубиков будет меньше?"]
        pl: ["Strzelając między rurami, tracę kość?", "Przerwa w rurach ogranicza zasięg?", "Cel za luką w rurach ma osłonę?", "Strzelam przez przerwę w rurach. Rzucam mniej kości?"]
    - answer: no
      en: Does a pipe gap break line of sight?
      ru: Зазор между трубами перекрывает видимость?
      pl: Czy przerwa między rurami zasłania widok?
      also:
        en: ["Does a hole in the pipes hide the target?", "Does a pipe gap act like a wall for shooting?", "Is my view blocked by the chasm between pipes?"]
        ru: ["Дыра в трубах скрывает цель?", "Для стрельбы разрыв труб — как стена?", "Пропасть между трубами загораживает обзор?"]
        pl: ["Dziura w rurach ukrywa cel?", "Dla strzelania luka w rurach jest jak ściana?", "Przepaść między rurami blokuje linię wzroku?"]
    - answer: no
      en: Do gaps between the pipes stop every kind of attack?
      ru: Зазоры между трубами останавливают атаки всех видов?
      pl: Czy przerwy między rurami zatrzymują każdy rodzaj ataku?
      also:
        en: ["Does a pipe gap block both melee and ranged attacks?", "Am I safe from all attacks behind a pipe gap?", "Is shooting over a pipe gap banned just like melee?"]
        ru: ["Разрыв труб блокирует и ближнюю, и дальнюю атаку?", "За зазором я в безопасности от всех атак?", "Стрельба через зазор запрещена так же, как ближний бой?"]
        pl: ["Luka w rurach blokuje i atak wręcz, i dystansowy?", "Za przerwą w rurach jestem bezpieczny przed wszystkimi atakami?", "Strzał przez lukę jest zakazany tak samo jak walka wręcz?"]
    - answer: yes
      en: "Does a bow reach a minion across a pipe gap?"
      ru: "Достанет ли лук прихвостня за зазором между трубами?"
      pl: "Czy łuk sięgnie sługusa za przerwą między rurami?"
      also:
        en: ["A rat is across the pipe gap and I have a bow. Can I attack it?", "My arrow flies over the hole between the pipes, right?", "There's a rat on another pipe. Can Lily shoot it with her bow?", "My target is on the far side of a pipe gap. Can I hit it from range?"]
        ru: ["Крыса за щелью в трубах, у меня лук. Могу атаковать?", "Стрела перелетит дыру между трубами, да?", "Крыса на другой трубе. Лили может выстрелить в неё из лука?", "Цель по ту сторону зазора между трубами. Достану её издалека?"]
        pl: ["Szczur jest za szparą w rurach, mam łuk. Mogę atakować?", "Strzała przeleci nad dziurą między rurami, tak?", "Szczur jest na innej rurze. Lily może go ustrzelić z łuku?", "Cel jest po drugiej stronie przerwy w rurach. Trafię go z daleka?"]
    - answer: no
      en: "Does a pipe gap keep a mouse safe from ranged minions?"
      ru: "Зазор между трубами защищает мышь от стреляющих прихвостней?"
      pl: "Czy przerwa między rurami chroni mysz przed strzelającymi sługusami?"
      also:
        en: ["The elite rat is over the pipe gap. Am I out of its reach?", "The hole between the pipes gets in the way of arrows, right?"]
        ru: ["Элитная крыса за щелью в трубах. Я для неё недосягаем?", "Дыра между трубами мешает стрелам, да?"]
        pl: ["Elitarny szczur jest za szparą w rurach. Jestem poza jego zasięgiem?", "Dziura między rurami przeszkadza strzałom, tak?"]
    - answer: yes
      en: "Is a pipe gap ignored for a ranged attack?"
      ru: "Зазор между трубами игнорируется при дальней атаке?"
      pl: "Czy przerwę między rurami ignoruje się przy ataku dystansowym?"
      also:
        en: ["I fire over the hole in the pipes with all my dice, right?", "Only shots get over a pipe gap, unlike sword blows?", "Is it true that the gaps make no difference to archers?"]
        ru: ["Через дыру в трубах стреляю всеми кубиками, да?", "Через щель в трубах проходят только выстрелы, в отличие от ударов мечом?", "Правда, что лучникам зазоры между трубами безразличны?"]
        pl: ["Przez dziurę w rurach strzelam wszystkimi kośćmi, tak?", "Przez szparę w rurach przechodzą tylko strzały, w odróżnieniu od ciosów mieczem?", "Czy to prawda, że łucznikom przerwy między rurami są obojętne?"]
