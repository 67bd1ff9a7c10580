- id: mice.move.diagonal
  kind: play
  title:
    en: "Mice move diagonally"
    ru: "Мыши ходят по диагонали"
    pl: "Myszy chodzą po skosie"
  statement:
    en: "Diagonal steps are allowed for a mouse."
    ru: "Шаги по диагонали мышам разрешены."
    pl: "Kroki po skosie są dla myszy dozwolone."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [2, 2]
  concepts: [movement, space]
  requires: [mice.base.move-points]
  see_also: [mice.minion.diagonal, mice.base.red-line]
  phrasings:
    en:
      - "Can a mouse cut corners?"
      - "mouse diagonal movement"
      - "Collin wants to reach a square that only touches his at the corner. Is that a legal step?"
      - "do heroes only go orthogonally, up down left right"
      - "which directions can I walk in"
      - "is my character allowed to go kitty-corner"
      - "moving my mini on a slant, ok?"
      - "I thought diagonals were banned for players"
    ru:
      - "Можно мышке ходить наискосок?"
      - "мышь диагональ"
      - "Коллину нужна клетка, которая касается его клетки только углом. Он туда шагнёт?"
      - "герои ходят только по прямой, вверх-вниз и вбок?"
      - "в какие стороны может идти мой персонаж"
      - "срезать угол своей фигуркой можно?"
      - "игрокам вроде запрещено двигаться вкось"
      - "как ходит мышонок, только ортогонально или через угол тоже"
    pl:
      - "Czy mysz może ścinać rogi?"
      - "mysz ruch po przekątnej"
      - "Collin chce wejść na pole, które styka się z jego polem tylko narożnikiem. Wolno mu?"
      - "bohaterowie chodzą tylko w pionie i poziomie?"
      - "w jakich kierunkach mogę iść swoją postacią"
      - "myszką na ukos da się?"
      - "podobno gracze mają zakaz chodzenia na skos"
      - "jak porusza się mysz, tylko prosto czy też ukośnie"
  propositions:
    - answer: yes
      en: "Can a mouse move diagonally?"
      ru: "Может ли мышь ходить по диагонали?"
      pl: "Czy mysz może poruszać się po skosie?"
    - answer: yes
      en: "Can I step corner to corner with my mouse?"
      ru: "Можно ли моей мыши пойти наискосок?"
      pl: "Czy mogę przejść swoją myszą na ukos?"
    - answer: yes
      en: "Is a diagonal step a legal move for a hero?"
      ru: "Разрешён ли герою шаг по диагонали?"
      pl: "Czy bohaterowi wolno zrobić krok po przekątnej?"
    - answer: no
      en: "Are diagonal moves forbidden for mice?"
      ru: "Запрещено ли мышам ходить по диагонали?"
      pl: "Czy ruch po skosie jest dla myszy zabroniony?"
    - answer: no
      en: "Do mice move only orthogonally?"
      ru: "Мыши ходят только по вертикали и горизонтали?"
      pl: "Czy myszy poruszają się tylko w pionie i poziomie?"
    - answer: no
      en: "Does a mouse have to move in straight lines only?"
      ru: "Обязана ли мышь ходить только по прямой?"
      pl: "Czy mysz musi chodzić wyłącznie prosto?"

- id: mice.move.roll-always
  kind: play
  title:
    en: "A mouse always rolls to move"
    ru: "Мышь всегда бросает на передвижение"
    pl: "Mysz zawsze rzuca na ruch"
  statement:
    en: "Every mouse turn opens with the movement die. Staying put, acting first and moving later, or being stunned, webbed, charmed or knocked down is no excuse. You may skip the roll when nothing depends on it, but never on a tile where the result triggers something, such as the crow's attack."
    ru: "Любой ход мыши открывается кубиком передвижения. Желание остаться на месте или пойти после действия, оглушение, паутина, чары и падение от броска не освобождают. Пропустить его можно, когда от него ничего не зависит, но только не там, где выпавшее число что-то запускает (скажем, нападение вороны)."
    pl: "Każdą turę myszy otwiera kość ruchu. Nie zwalnia z tego stanie w miejscu, ruch dopiero po akcji, ogłuszenie, oplątanie, opętanie ani przewrócenie. Rzut wolno pominąć, gdy nic od niego nie zależy, ale nigdy na kaflu, na którym wynik coś wywołuje, np. atak wrony."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [2, 6]
  concepts: [movement, turn, dice, status]
  requires: [mice.base.turn, mice.base.move-points]
  see_also: [mice.minion.roll-always, mice.base.stunned, mice.base.webbed, mice.base.charmed, mice.base.knocked-down]
  phrasings:
    en:
      - "Do I still roll for movement if my mouse is standing still?"
      - "Tilda is stuck in a web and can't go anywhere. Does she throw the move die anyway?"
      - "movement roll mandatory"
      - "when do I roll to move if I want to attack first and walk afterwards"
      - "stunned, charmed or prone hero, skip the move roll?"
      - "We're in the courtyard with the crow. Can I dodge it by staying put and never rolling?"
      - "when is it fine to leave out a mouse's movement die"
      - "what's the first thing I roll at the start of my turn"
    ru:
      - "Надо кидать на движение, если моя мышь стоит на месте?"
      - "Тильда застряла в паутине и никуда не пойдёт. Кубик на ход всё равно бросать?"
      - "бросок передвижения обязателен"
      - "когда кидать на перемещение, если хочу сперва ударить, а потом идти"
      - "герой в стане, зачарован или лежит — бросок на ходьбу пропускаем?"
      - "Мы во дворе с вороной. Можно не кидать кубик и не двигаться, чтобы она не клюнула?"
      - "в каких случаях мышке разрешено не бросать на шаги"
      - "что оглушённая или опутанная мышь бросает первым делом"
    pl:
      - "Muszę rzucać na ruch, jeśli moja mysz stoi w miejscu?"
      - "Tilda utknęła w pajęczynie i nigdzie nie pójdzie. Mimo to turla kostką ruchu?"
      - "rzut na ruch obowiązkowy"
      - "kiedy rzucam na ruch, jeśli chcę najpierw zaatakować, a potem iść"
      - "bohater ogłuszony, zauroczony albo leży, pomijamy rzut ruchu?"
      - "Jesteśmy na dziedzińcu z wroną. Mogę się nie ruszać i nie rzucać, żeby mnie nie dziobnęła?"
      - "kiedy można sobie darować kostkę ruchu myszy"
      - "czym rzucam na samym początku swojej tury"
  propositions:
    - answer: yes
      en: "Does a mouse roll for movement even when it stays put?"
      ru: "Бросает ли мышь на передвижение, даже если стоит на месте?"
      pl: "Czy mysz rzuca na ruch, nawet gdy stoi w miejscu?"
    - answer: yes
      en: "Does a stunned, webbed, charmed or knocked-down mouse still roll for movement?"
      ru: "Бросает ли на передвижение оглушённая, опутанная, зачарованная или упавшая мышь?"
      pl: "Czy ogłuszona, oplątana, opętana lub przewrócona mysz nadal rzuca na ruch?"
    - answer: yes
      en: "Do I have to roll for movement at the start of my turn if I plan to act first?"
      ru: "Нужно ли бросать на передвижение в начале хода, если я сначала хочу выполнить действие?"
      pl: "Czy muszę rzucić na ruch na początku tury, jeśli najpierw chcę wykonać akcję?"
    - answer: yes
      en: "Can I skip the movement roll when its result is irrelevant?"
      ru: "Можно ли пропустить бросок на передвижение, когда его результат безразличен?"
      pl: "Czy mogę pominąć rzut na ruch, gdy jego wynik jest obojętny?"
    - answer: yes
      en: "Is the movement roll mandatory on a tile with the crow?"
      ru: "Обязателен ли бросок на передвижение на фрагменте с вороной?"
      pl: "Czy rzut na ruch jest obowiązkowy na kaflu z wroną?"
    - answer: no
      en: "Can I skip the movement roll on a tile with the crow by standing still?"
      ru: "Можно ли пропустить бросок на передвижение на фрагменте с вороной, если стоять на месте?"
      pl: "Czy mogę pominąć rzut na ruch na kaflu z wroną, stojąc w miejscu?"
    - answer: no
      en: "Does being stunned or webbed excuse a mouse from the movement roll?"
      ru: "Освобождает ли оглушение или паутина мышь от броска на передвижение?"
      pl: "Czy ogłuszenie lub oplątanie zwalnia mysz z rzutu na ruch?"
    - answer: no
      en: "Can I put off a movement roll that matters until after my action?"
      ru: "Можно ли отложить значимый бросок на передвижение и сделать его после действия?"
      pl: "Czy istotny rzut na ruch mogę wykonać dopiero po akcji?"
    - answer: no
      en: "Does a mouse roll for movement only when it is going to move?"
      ru: "Мышь бросает на передвижение, только когда собирается идти?"
      pl: "Czy mysz rzuca na ruch tylko wtedy, gdy zamierza iść?"

- id: mice.trap.start-on-trap
  kind: play
  title:
    en: "Starting a turn on a mousetrap"
    ru: "Начало хода на мышеловке"
    pl: "Początek tury na pułapce"
  statement:
    en: "No trap test is needed to move off a mousetrap that the mouse was already standing on when its turn began."
    ru: "Сойти с мышеловки, на которой мышь стояла ещё к началу своего хода, можно без проверки."
    pl: "Z pułapki, na której mysz stała już na początku swojej tury, schodzi się bez testu."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [7, 8]
  concepts: [mousetrap, movement]
  overrides: [mice.base.mousetrap]
  see_also: [mice.trap.tinkerer, mice.cheese.mousetrap]
  phrasings:
    en:
      - "Do I test again when I walk off the mousetrap I'm standing on?"
      - "Filch ended last turn on the trap. Does it get another chance to snap when he leaves?"
      - "leaving mousetrap space"
      - "began my turn on a trap, roll?"
      - "what happens when a mouse starts on a mousetrap square"
      - "I assumed you check the trap every round you sit on it"
      - "how do I step off a trap safely"
      - "already on the trap, how many dice to get off it"
    ru:
      - "Надо снова кидать, когда схожу с мышеловки, на которой стою?"
      - "Стыр закончил прошлый ход на ловушке. Она может захлопнуться, когда он уйдёт?"
      - "уйти с мышеловки"
      - "начал ход на капкане, проверка нужна?"
      - "что будет, если мышь стартует с клетки с мышеловкой"
      - "я думал, ловушку проверяют каждый раунд, пока на ней сидишь"
      - "как безопасно слезть с мышеловки"
      - "уже стою на ловушке, сколько кубиков бросать на выход"
    pl:
      - "Rzucam znowu, gdy schodzę z pułapki, na której stoję?"
      - "Filch skończył poprzednią turę na łapce. Może się zatrzasnąć, kiedy odejdzie?"
      - "zejście z pułapki"
      - "zaczynam turę na pułapce na myszy, test?"
      - "co się dzieje, gdy mysz startuje z pola z pułapką"
      - "myślałem, że pułapkę sprawdza się co rundę, dopóki się na niej siedzi"
      - "jak bezpiecznie opuścić pole z łapką"
      - "już stoję na pułapce, iloma kośćmi rzucam przy wyjściu"
  propositions:
    - answer: yes
      en: "Can a mouse that starts its turn on a mousetrap leave it safely?"
      ru: "Может ли мышь, начавшая ход на мышеловке, спокойно с неё уйти?"
      pl: "Czy mysz, która zaczyna turę na pułapce, może z niej bezpiecznie zejść?"
    - answer: yes
      en: "Do I skip the trap test if I began my turn on the trap?"
      ru: "Пропускаю ли я проверку мышеловки, если начал на ней ход?"
      pl: "Czy pomijam test pułapki, jeśli zacząłem na niej turę?"
    - answer: yes
      en: "Can I just walk off the trap that I ended my last turn on?"
      ru: "Можно ли просто сойти с мышеловки, на которой я закончил прошлый ход?"
      pl: "Czy mogę po prostu zejść z pułapki, na której skończyłem poprzednią turę?"
    - answer: no
      en: "Do I have to roll a trap test if I start my turn on the mousetrap?"
      ru: "Нужно ли делать проверку, если я начинаю ход на мышеловке?"
      pl: "Czy muszę wykonać test, jeśli zaczynam turę na pułapce?"
    - answer: no
      en: "Can a mousetrap spring when a mouse that started on it moves off?"
      ru: "Может ли мышеловка сработать, когда с неё уходит начавшая там ход мышь?"
      pl: "Czy pułapka może się zatrzasnąć, gdy schodzi z niej mysz, która zaczęła tam turę?"
    - answer: no
      en: "Do I test again each turn that I stand on a mousetrap?"
      ru: "Нужно ли повторять проверку каждый ход, пока стою на мышеловке?"
      pl: "Czy powtarzam test w każdej turze, gdy stoję na pułapce?"

- id: mice.trap.tinkerer
  kind: play
  title:
    en: "A tinkerer crosses traps with lore"
    ru: "Изобретатель и мышеловка: познание"
    pl: "Majsterkowicz i pułapka: wiedza"
  statement:
    en: "A tinkerer has the option of using lore for the test to cross a mousetrap: one die per point of lore."
    ru: "Изобретатель вправе проходить проверку мышеловки по познанию: один кубик за каждое его очко."
    pl: "Majsterkowicz może oprzeć test przejścia przez pułapkę na wiedzy: jedna kość za każdy jej punkt."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [8, 9]
  concepts: [mousetrap, dice, movement]
  overrides: [mice.base.mousetrap]
  requires: [mice.base.test]
  see_also: [mice.cheese.mousetrap, mice.ability.set-trap]
  phrasings:
    en:
      - "Which stat does a tinkerer use to get past a mousetrap?"
      - "Nez is about to run over a trap. Does his class help him?"
      - "tinkerer trap lore"
      - "my tinkerer has lore 3 and move 2, how many dice for the mousetrap"
      - "How many dice does Nez throw to cross a trap with 4 lore?"
      - "tinker has to use move on traps like everyone else, right?"
      - "who gets to roll lore instead of movement on a mousetrap"
      - "any bonus for the inventor when sneaking through traps"
    ru:
      - "По какой характеристике изобретатель проходит мышеловку?"
      - "Нез собирается пробежать через ловушку. Его класс чем-то поможет?"
      - "изобретатель мышеловка познание"
      - "у изобретателя познание 3 и движение 2, сколько кубиков на мышеловку"
      - "Сколько костей кидает Нез на капкане при знании 4?"
      - "механик ведь кидает на ловушку по скорости, как все?"
      - "кто может бросать познание вместо передвижения на мышеловке"
      - "есть бонус у жестянщика при переходе через ловушки"
    pl:
      - "Jakiej cechy używa majsterkowicz, żeby minąć pułapkę?"
      - "Nez ma przebiec przez łapkę na myszy. Jego klasa coś mu daje?"
      - "majsterkowicz pułapka wiedza"
      - "majsterkowicz ma wiedzę 3 i ruch 2, ile kości na pułapkę"
      - "Iloma kostkami rzuca Nez na pułapce przy wiedzy 4?"
      - "majster testuje pułapki ruchem jak wszyscy, tak?"
      - "kto może rzucać na wiedzę zamiast na ruch przy pułapce"
      - "czy wynalazca ma premię przy przechodzeniu przez pułapki"
  propositions:
    - answer: yes
      en: "Can a tinkerer roll lore to cross a mousetrap?"
      ru: "Может ли изобретатель бросать по познанию, проходя мышеловку?"
      pl: "Czy majsterkowicz może rzucać na wiedzę, przechodząc przez pułapkę?"
    - answer: yes
      en: "Is using lore on a mousetrap optional for a tinkerer?"
      ru: "Изобретатель использует познание на мышеловке по желанию?"
      pl: "Czy użycie wiedzy na pułapce jest dla majsterkowicza dobrowolne?"
    - answer: yes
      en: "Does a tinkerer who uses lore on a trap roll one die per point of it?"
      ru: "Проходя мышеловку по познанию, изобретатель бросает по кубику за каждое его очко?"
      pl: "Czy majsterkowicz używający wiedzy na pułapce rzuca jedną kością za każdy jej punkt?"
    - answer: no
      en: "Does a tinkerer have to use the move value for a trap test?"
      ru: "Обязан ли изобретатель проходить мышеловку по значению передвижения?"
      pl: "Czy majsterkowicz musi testować pułapkę wartością ruchu?"
    - answer: no
      en: "Is a tinkerer forced to roll lore on a mousetrap?"
      ru: "Обязан ли изобретатель бросать на мышеловке именно по познанию?"
      pl: "Czy majsterkowicz musi rzucać na pułapce akurat na wiedzę?"
    - answer: no
      en: "Does a tinkerer cross mousetraps automatically?"
      ru: "Проходит ли изобретатель мышеловки автоматически?"
      pl: "Czy majsterkowicz przechodzi przez pułapki automatycznie?"
    - answer: no
      en: "Can every mouse use lore on a mousetrap?"
      ru: "Любая ли мышь может проходить мышеловку по познанию?"
      pl: "Czy każda mysz może użyć wiedzy na pułapce?"

- id: mice.current.full-space
  kind: play
  title:
    en: "The current and a full space"
    ru: "Течение и заполненная клетка"
    pl: "Nurt a pełne pole"
  statement:
    en: "When the space downstream has no room left, the current does not carry a mouse into it."
    ru: "Если ниже по течению на клетке не осталось места, мышь туда не сносит."
    pl: "Gdy na następnym polu z nurtem nie ma już miejsca, woda nie znosi tam myszy."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [10, 10]
  concepts: [water, space, movement]
  overrides: [mice.base.current]
  requires: [mice.base.capacity]
  see_also: [mice.current.outnumbered, mice.current.fork]
  phrasings:
    en:
      - "What if the river would push me into a space that's already full?"
      - "Lily is in the water and the next square has four figures on it. Does she drift?"
      - "current full space"
      - "downstream is packed, do I stay"
      - "can the stream squeeze a fifth mini onto a square"
      - "4 roaches fill the space below me, how many spaces does the current move me"
      - "there are 3 figures downstream, how many will be there after I drift"
      - "where does a swimming mouse go when there's no room where the flow leads"
    ru:
      - "Что если река несёт меня на клетку, где уже нет места?"
      - "Лили в воде, а на следующей клетке четыре фигурки. Её сносит?"
      - "течение занятая клетка"
      - "ниже по потоку всё забито, я остаюсь?"
      - "может поток впихнуть пятую миньку на клетку"
      - "на клетке впереди 4 таракана, на сколько клеток меня снесёт"
      - "ниже по течению 3 фигурки, сколько их станет после сноса"
      - "куда плывёт мышь, если клетка по стрелке заполнена"
    pl:
      - "Co jeśli rzeka spycha mnie na pole, na którym nie ma już miejsca?"
      - "Lily jest w wodzie, a na następnym polu stoją cztery figurki. Znosi ją?"
      - "nurt pełne pole"
      - "w dole strumienia tłok, zostaję?"
      - "czy prąd wciśnie piątą figurkę na pole"
      - "pole przede mną zajmują 4 karaluchy, o ile pól mnie zniesie"
      - "z prądem stoją 3 figurki, ile ich będzie po zniesieniu"
      - "dokąd płynie mysz, gdy pole za strzałką jest zapchane"
  propositions:
    - answer: yes
      en: "Does a mouse stay put when the space downstream is full?"
      ru: "Остаётся ли мышь на месте, если клетка ниже по течению заполнена?"
      pl: "Czy mysz zostaje w miejscu, gdy następne pole z nurtem jest pełne?"
    - answer: yes
      en: "Does a full space block the current from moving a mouse there?"
      ru: "Мешает ли заполненная клетка течению снести туда мышь?"
      pl: "Czy pełne pole blokuje zniesienie tam myszy przez nurt?"
    - answer: yes
      en: "Does the space limit apply to a mouse carried by the current?"
      ru: "Действует ли лимит фигурок на клетке, когда мышь несёт течение?"
      pl: "Czy limit figurek na polu obowiązuje mysz niesioną przez nurt?"
    - answer: no
      en: "Can the current push a mouse into a full space?"
      ru: "Может ли течение снести мышь на заполненную клетку?"
      pl: "Czy nurt może znieść mysz na pełne pole?"
    - answer: no
      en: "Do I drift into a space that already holds four small figures?"
      ru: "Сносит ли меня на клетку, где уже четыре маленькие фигурки?"
      pl: "Czy znosi mnie na pole, na którym są już cztery małe figurki?"
    - answer: no
      en: "Does the current ignore a space's capacity?"
      ru: "Игнорирует ли течение вместимость клетки?"
      pl: "Czy nurt ignoruje pojemność pola?"

- id: mice.current.outnumbered
  kind: play
  title:
    en: "Minions hold a mouse against the current"
    ru: "Прихвостни удерживают мышь на течении"
    pl: "Sługusy zatrzymują mysz w nurcie"
  statement:
    en: "A mouse stays where it is despite the current while minions outnumber the mice on its space."
    ru: "Пока у прихвостней численный перевес над мышами на клетке, мышь остаётся на ней, несмотря на течение."
    pl: "Dopóki sługusy mają na polu przewagę liczebną nad myszami, mysz zostaje na nim mimo nurtu."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [10, 11]
  concepts: [water, minion, movement]
  overrides: [mice.base.current]
  see_also: [mice.base.minions-block, mice.current.fork]
  phrasings:
    en:
      - "Does the river carry me off while enemies are on my space?"
      - "Collin is in the water with two rats on his square. Does he get swept away?"
      - "current outnumbered minions"
      - "pinned by mobs in the stream, do I still drift"
      - "can I escape a crowd of roaches by floating downstream"
      - "2 rats and 1 mouse on a water space, how many spaces does the current move me"
      - "we're 2 mice against 2 roaches in the river, how far do I drift"
      - "how many enemies does it take to hold a mouse in the flow"
    ru:
      - "Унесёт ли меня река, пока на моей клетке враги?"
      - "Коллин в воде, и с ним две крысы. Его смывает?"
      - "течение прихвостней больше"
      - "мобы зажали в потоке, всё равно сносит?"
      - "можно уплыть по течению от толпы тараканов"
      - "на водной клетке 2 крысы и 1 мышь, на сколько клеток меня унесёт"
      - "нас в реке 2 мыши против 2 тараканов, как далеко сносит при равенстве"
      - "сколько врагов нужно, чтобы удержать мышь в потоке"
    pl:
      - "Czy rzeka mnie zniesie, kiedy na moim polu są wrogowie?"
      - "Collin jest w wodzie razem z dwoma szczurami. Porywa go prąd?"
      - "nurt przewaga sługusów"
      - "moby trzymają mnie w strumieniu, dalej dryfuję?"
      - "da się odpłynąć z prądem od gromady karaluchów"
      - "na polu wody 2 szczury i 1 mysz, o ile pól mnie zniesie"
      - "w rzece są 2 myszy na 2 karaluchy, jak daleko znosi przy remisie"
      - "ilu przeciwników trzeba, żeby przytrzymać mysz w nurcie"
  propositions:
    - answer: yes
      en: "Does a mouse stay put in the current when minions outnumber the mice on its space?"
      ru: "Остаётся ли мышь на месте на течении, если врагов на её клетке больше, чем мышей?"
      pl: "Czy mysz zostaje w miejscu mimo nurtu, gdy na jej polu jest więcej sługusów niż myszy?"
    - answer: yes
      en: "Can minions hold a mouse against the current?"
      ru: "Могут ли прихвостни удержать мышь на течении?"
      pl: "Czy sługusy mogą zatrzymać mysz w nurcie?"
    - answer: yes
      en: "Can the current move a mouse when mice and minions on its space are equal in number?"
      ru: "Может ли течение снести мышь, если мышей и прихвостней на её клетке поровну?"
      pl: "Czy nurt może znieść mysz, gdy myszy i sługusów na jej polu jest po równo?"
    - answer: no
      en: "Does the current carry a mouse away when minions outnumber the mice on its space?"
      ru: "Сносит ли мышь течением, если врагов на её клетке больше, чем мышей?"
      pl: "Czy nurt znosi mysz, gdy na jej polu jest więcej sługusów niż myszy?"
    - answer: no
      en: "Does a lone mouse drift away from two minions on its space?"
      ru: "Уносит ли течение одинокую мышь от двух прихвостней на её клетке?"
      pl: "Czy nurt znosi samotną mysz z pola z dwoma sługusami?"
    - answer: no
      en: "Is one minion enough to hold a mouse against the current?"
      ru: "Хватит ли одного прихвостня, чтобы удержать мышь на течении?"
      pl: "Czy jeden sługus wystarczy, by zatrzymać mysz w nurcie?"

- id: mice.current.fork
  kind: play
  title:
    en: "A fork in the current"
    ru: "Развилка течения"
    pl: "Rozwidlenie nurtu"
  statement:
    en: "The mouse's player picks the branch at a fork in the current."
    ru: "На развилке течения направление выбирает игрок, управляющий этой мышью."
    pl: "Na rozwidleniu nurtu odnogę wybiera gracz kierujący tą myszą."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [11, 11]
  concepts: [water, movement]
  requires: [mice.base.current]
  see_also: [mice.tile.kings-tunnels]
  phrasings:
    en:
      - "Which way do I drift when the river splits?"
      - "Maginos is floating where the stream divides in two. Who decides where he ends up?"
      - "current fork"
      - "two arrows on my water space, which one"
      - "do we roll a die for the branch of the flow"
      - "can I pick left or right when the water branches"
      - "is the direction random where the current goes two ways"
      - "how do you handle a junction in the stream"
    ru:
      - "Куда меня несёт, когда река раздваивается?"
      - "Магикус плывёт там, где поток делится надвое. Кто решает, где он окажется?"
      - "развилка течения"
      - "на водной клетке две стрелки, по какой плыть"
      - "кидаем кубик, в какой рукав снесёт?"
      - "могу сам выбрать, налево или направо, когда вода расходится"
      - "на разветвлении ручья направление случайное?"
      - "как разыграть течение в две стороны"
    pl:
      - "W którą stronę mnie znosi, gdy rzeka się rozdziela?"
      - "Maginos płynie tam, gdzie strumień dzieli się na dwa. Kto decyduje, gdzie wyląduje?"
      - "rozwidlenie nurtu"
      - "dwie strzałki na polu wody, którą płynę"
      - "rzucamy kostką, w którą odnogę zniesie?"
      - "mogę sam wybrać lewo albo prawo, gdy prąd się rozgałęzia"
      - "czy na rozgałęzieniu potoku kierunek jest losowy"
      - "jak rozegrać nurt idący w dwie strony"
  propositions:
    - answer: yes
      en: "Do I choose which way my mouse drifts when the current forks?"
      ru: "Я сам выбираю, куда снесёт мою мышь на развилке течения?"
      pl: "Czy sam wybieram, dokąd zniesie moją mysz na rozwidleniu nurtu?"
    - answer: yes
      en: "Can a mouse pick the branch where the stream splits?"
      ru: "Может ли мышь выбрать рукав там, где поток раздваивается?"
      pl: "Czy mysz może wybrać odnogę tam, gdzie strumień się rozdziela?"
    - answer: yes
      en: "Is the direction at a fork in the current up to the player?"
      ru: "Направление на развилке течения решает игрок?"
      pl: "Czy o kierunku na rozwidleniu nurtu decyduje gracz?"
    - answer: no
      en: "Is the direction random when the current forks?"
      ru: "Направление на развилке течения определяется случайно?"
      pl: "Czy kierunek na rozwidleniu nurtu jest losowy?"
    - answer: no
      en: "Do I roll a die to see which branch of the current takes me?"
      ru: "Нужно ли бросать кубик, чтобы узнать, в какой рукав меня снесёт?"
      pl: "Czy rzucam kością, by ustalić, w którą odnogę mnie zniesie?"
    - answer: no
      en: "Does a mouse have to take one fixed branch where the current splits?"
      ru: "Обязана ли мышь плыть в строго определённый рукав на развилке?"
      pl: "Czy na rozwidleniu mysz musi popłynąć z góry ustaloną odnogą?"

- id: mice.scurry.leave-water
  kind: play
  title:
    en: "A second try at leaving water"
    ru: "Вторая попытка вылезти из воды"
    pl: "Druga próba wyjścia z wody"
  statement:
    en: "Scurrying gives a mouse another try after a failed climb out of the water. Its main action must still be unspent."
    ru: "Бег даёт ещё один шанс вылезти на сушу после проваленной попытки. Для этого основное действие мыши должно быть не потрачено."
    pl: "Bieg daje myszy kolejną szansę po nieudanym wyjściu z wody. Jej akcja główna musi być jeszcze niewykorzystana."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [12, 13]
  concepts: [water, movement, turn]
  requires: [mice.base.climb-out, mice.base.scurry]
  see_also: [mice.base.water]
  phrasings:
    en:
      - "I failed to climb out of the water, can I try again?"
      - "Nez rolled no star getting out of the river. He still has his action, so is there anything he can do?"
      - "scurry water retry"
      - "flubbed the swim check, dash for a reroll?"
      - "already attacked and then failed to get ashore, do I get a second go"
      - "how many attempts to get onto the bank in one turn"
      - "failed 1 climb with my action unused, how many more tries do I get"
      - "am I stuck in the stream until next turn after a bad roll"
    ru:
      - "Не получилось вылезти из воды, можно попробовать ещё раз?"
      - "Нез не выкинул звезду, выбираясь из реки. Действие у него осталось, что можно сделать?"
      - "бег из воды повтор"
      - "завалил проверку на выход из ручья, переброс за бег?"
      - "уже атаковал и потом не смог выйти на берег, второй шанс есть?"
      - "сколько попыток выбраться на сушу за один ход"
      - "провалил 1 попытку выплыть, действие не тратил, сколько ещё осталось"
      - "после неудачного броска торчу в воде до следующего хода?"
    pl:
      - "Nie udało mi się wyjść z wody, mogę spróbować jeszcze raz?"
      - "Nez nie wyrzucił gwiazdki, wychodząc z rzeki. Ma jeszcze akcję, co może zrobić?"
      - "bieg woda ponowna próba"
      - "oblany test wyjścia ze strumienia, przerzut za bieg?"
      - "już atakowałem i potem nie wylazłem na brzeg, mam drugą szansę?"
      - "ile prób wydostania się na ląd w jednej turze"
      - "1 nieudana wspinaczka z wody, akcja wolna, ile podejść mi zostało"
      - "po złym rzucie tkwię w wodzie do następnej tury?"
  propositions:
    - answer: yes
      en: "Can I scurry to try again after failing to leave the water?"
      ru: "Можно ли бегом повторить проваленную попытку вылезти из воды?"
      pl: "Czy mogę użyć biegu, by ponowić nieudane wyjście z wody?"
    - answer: yes
      en: "Can a mouse try to climb out of the water twice in one turn?"
      ru: "Может ли мышь дважды за ход попытаться вылезти из воды?"
      pl: "Czy mysz może dwa razy w turze próbować wyjść z wody?"
    - answer: yes
      en: "Does a second try at leaving the water cost my main action?"
      ru: "Тратится ли основное действие на вторую попытку вылезти из воды?"
      pl: "Czy druga próba wyjścia z wody kosztuje akcję główną?"
    - answer: no
      en: "Can I retry leaving the water if I have already used my action?"
      ru: "Можно ли снова попытаться вылезти из воды, если действие уже потрачено?"
      pl: "Czy mogę ponowić wyjście z wody, jeśli wykorzystałem już akcję?"
    - answer: no
      en: "Do I always have to wait until next turn after failing to leave the water?"
      ru: "Всегда ли после провала выхода из воды нужно ждать следующего хода?"
      pl: "Czy po nieudanym wyjściu z wody zawsze muszę czekać do następnej tury?"
    - answer: no
      en: "Is the second try at leaving the water free?"
      ru: "Вторая попытка вылезти из воды бесплатна?"
      pl: "Czy druga próba wyjścia z wody jest darmowa?"

- id: mice.fall.stand-up
  kind: play
  title:
    en: "Standing up on the turn of the fall"
    ru: "Подъём в ход падения"
    pl: "Wstawanie w turze upadku"
  statement:
    en: "A knocked-down mouse need not wait for its next turn: with its move still unused, it may get up straight away."
    ru: "Ждать следующего хода после падения не обязательно: пока передвижение не потрачено, мышь вправе встать сразу."
    pl: "Przewrócona mysz nie musi czekać do następnej tury: jeśli jej ruch jest niewykorzystany, może wstać od razu."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [21, 21]
  concepts: [status, movement, turn]
  requires: [mice.base.knocked-down]
  see_also: [mice.base.mousetrap, mice.move.roll-always]
  phrasings:
    en:
      - "Can I get up on the same turn I was knocked down?"
      - "Collin fell over during his own turn before taking a step. Does he have to lie there until next round?"
      - "stand up same turn"
      - "went prone, haven't moved yet, pop back up?"
      - "when can a fallen mouse get back on its feet"
      - "I walked and then got knocked over, can I stand right away"
      - "does falling always cost me the rest of the round on the floor"
      - "how soon can I set my tipped-over mini upright"
    ru:
      - "Можно встать в тот же ход, когда меня уронили?"
      - "Коллин свалился в свой ход, ещё не сделав ни шага. Ему лежать до следующего раунда?"
      - "подняться после падения"
      - "сбили с ног, я ещё не ходил, вскакиваю?"
      - "когда упавшая мышка встаёт на лапы"
      - "я прошёл пару клеток и упал, могу сразу подняться"
      - "после падения всегда валяешься до следующего хода?"
      - "как скоро можно поставить опрокинутую фигурку"
    pl:
      - "Mogę wstać w tej samej turze, w której mnie przewróciło?"
      - "Collin upadł w swojej turze, zanim zrobił krok. Musi leżeć do następnej rundy?"
      - "wstawanie po upadku"
      - "powalony, jeszcze się nie ruszałem, podnoszę się?"
      - "kiedy leżąca mysz staje na nogi"
      - "przeszedłem kilka pól i się wywróciłem, mogę od razu wstać"
      - "po upadku zawsze leży się do kolejnej tury?"
      - "jak szybko można postawić przewróconą figurkę"
  propositions:
    - answer: yes
      en: "Can a mouse stand up on the turn it fell if its move is still unused?"
      ru: "Может ли мышь встать в ход падения, если её передвижение ещё в запасе?"
      pl: "Czy mysz może wstać w turze upadku, jeśli wciąż ma swój ruch?"
    - answer: yes
      en: "Can I get up right away if I was knocked down before moving?"
      ru: "Можно ли сразу подняться, если я упал до передвижения?"
      pl: "Czy mogę od razu się podnieść, jeśli przewróciłem się przed ruchem?"
    - answer: yes
      en: "Does a mouse that fell after moving have to wait to stand up?"
      ru: "Должна ли мышь, упавшая после передвижения, ждать, чтобы встать?"
      pl: "Czy mysz, która upadła po ruchu, musi poczekać ze wstaniem?"
    - answer: no
      en: "Can a mouse stand up on the turn it fell if it has already moved?"
      ru: "Может ли мышь встать в ход падения, если она уже передвигалась?"
      pl: "Czy mysz może wstać w turze upadku, jeśli już się poruszyła?"
    - answer: no
      en: "Does a knocked-down mouse always have to wait until its next turn to stand?"
      ru: "Всегда ли упавшая мышь должна ждать следующего хода, чтобы встать?"
      pl: "Czy przewrócona mysz zawsze musi czekać ze wstaniem do następnej tury?"
    - answer: no
      en: "Is standing up on the turn of the fall forbidden?"
      ru: "Запрещено ли вставать в тот же ход, в который упал?"
      pl: "Czy wstawanie w turze upadku jest zabronione?"
    - answer: depends
      en: "Can a mouse stand up on the same turn it was knocked down?"
      ru: "Может ли мышь встать в тот же ход, в который упала?"
      pl: "Czy mysz może wstać w tej samej turze, w której upadła?"
