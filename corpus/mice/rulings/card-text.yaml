- id: mice.card-text.your
  kind: play
  title:
    en: “You” and “your” on a card
    ru: «Вы» и «ваш» на карте
    pl: „Ty” i „twój” na karcie
  statement:
    en: “You” on a card is the one mouse that you are playing at that moment. So “your cheese” is that mouse's own supply, and “your space”, “your turn” and the like are also that mouse's alone.
    ru: «Вы» на карте — это та одна мышь, за которую вы сейчас действуете. Значит, «ваш сыр» — только её запас; к ней же относятся «ваша клетка», «ваш ход» и подобные слова.
    pl: „Ty” na karcie to ta jedna mysz, którą właśnie grasz. „Twój ser” to więc tylko jej zapas; do niej odnoszą się też „twoje pole”, „twoja tura” i podobne zwroty.
  citation:
    edition: mice-faq-ru
    section: card-text
    lines: [74, 76]
  concepts: [card-text]
  see_also: [mice.card-text.up-to, mice.card-text.action, mice.ability.self-target]
  phrasings:
    en:
      - I'm running both Tilda and Nez and the card says "your cheese". Whose stash is that?
      - "\"your space\" meaning"
      - who is "you" on a card
      - playing solo with four mice, does "your turn" cover all of them
      - I control two heroes so I can pool their cheese for a card, right
      - card says you, is that the player or the character
      - Active mouse has 2 cheese and my other one has 3. How much is "your cheese"?
      - One of my mice holds 1 cheese, the second 4; how many can the first spend when the text says your cheese?
      - which mouse does "your" refer to
      - "who is the card talking to when I run several characters"
      - "whose stash is meant when I play solo"
    ru:
      - Я играю сразу за Тильду и Неза, а на карте написано «ваш сыр». Чей это запас?
      - «ваша клетка» значение
      - кто такой «вы» в тексте карты
      - в соло веду четырёх мышей, «ваш ход» относится ко всем?
      - у меня два героя, значит, их сыр для карты общий?
      - карта обращается к игроку или к персонажу
      - У активной мыши 2 сыра, у второй моей 3. Сколько это — «ваш сыр»?
      - У одной моей мыши 1 сыр, у другой 4. Сколько потратит первая, если сказано «из вашего сыра»?
      - к какой мыши относится слово «ваш»
      - "к кому обращается карточка, если я веду нескольких персонажей"
      - "чья заначка имеется в виду в соло"
    pl:
      - Gram naraz Tildą i Nezem, a karta mówi „twój ser”. O czyj zapas chodzi?
      - „twoje pole” znaczenie
      - kim jest „ty” w tekście karty
      - solo prowadzę cztery myszy, „twoja tura” dotyczy wszystkich?
      - mam dwóch bohaterów, więc ich ser na kartę się sumuje?
      - karta zwraca się do gracza czy do postaci
      - Aktywna mysz ma 2 sery, moja druga 3. Ile to „twój ser”?
      - Jedna moja mysz ma 1 ser, druga 4. Ile wyda pierwsza, gdy napisano „swojego sera”?
      - której myszy dotyczy słowo „twój”
      - "do kogo mówi karta, gdy prowadzę kilka postaci"
      - "o czyje zapasy chodzi, gdy gram solo"
  propositions:
    - answer: yes
      en: Does “your” on a card mean the mouse that I am playing right now?
      ru: «Ваш» на карте относится к мыши, которой я сейчас играю?
      pl: Czy „twój” na karcie odnosi się do myszy, którą właśnie gram?
      also:
        en: ["I control two mice. Does “you” on a card mean only the active one?", "Does “your” refer to the current hero?", "Is “your turn” just the turn of the mouse being played?", "I run two mice. Does “you” mean only the active one?", "Playing solo, does “your turn” refer just to that one mouse's turn?", "Does “you” on a card refer to the mouse rather than the player?"]
        ru: ["Играю двумя мышами. «Вы» на карте — только активная?", "«Ваш» указывает на текущего героя?", "«Ваш ход» — лишь ход той мыши, которой играю?", "У меня две мыши. «Вы» — это только активная?", "В соло «ваш ход» относится только к ходу этой мыши?", "«Вы» на карте относится к мыши, а не к игроку?"]
        pl: ["Gram dwiema myszami. „Ty” na karcie to tylko aktywna?", "„Twój” wskazuje bieżącego bohatera?", "„Twoja tura” to jedynie tura myszy, którą gram?", "Mam dwie myszy. „Ty” to tylko ta aktywna?", "Czy w grze solo „twoja tura” dotyczy tylko tury tej jednej myszy?", "Czy „ty” na karcie dotyczy myszy, a nie gracza?"]
    - answer: yes
      en: Is “your cheese” only the current mouse's own supply?
      ru: «Ваш сыр» — это только личный запас текущей мыши?
      pl: Czy „twój ser” to tylko własny zapas aktualnej myszy?
      also:
        en: ["Must “your cheese” be paid from this one mouse's stash?", "Do my two mice keep their cheese separate for card text?", "Does “your cheese” mean the active hero's personal tokens?", "Does “your cheese” have to come from the mouse I'm playing now?"]
        ru: ["«Ваш сыр» надо платить из запаса именно этой мыши?", "Для текста карт сыр двух моих мышей раздельный?", "«Ваш сыр» — личные жетоны активного героя?", "«Ваш сыр» надо брать у той мыши, которой я сейчас хожу?"]
        pl: ["„Twój ser” trzeba płacić z zapasu tej jednej myszy?", "Dla tekstu kart ser moich dwóch myszy jest osobny?", "„Twój ser” to osobiste żetony aktywnego bohatera?", "Czy „twój ser” muszę brać od myszy, którą teraz gram?"]
    - answer: yes
      en: Is “your space” the space of the mouse being played?
      ru: «Ваша клетка» — это клетка мыши, за которую я действую?
      pl: Czy „twoje pole” to pole myszy, którą teraz gram?
      also:
        en: ["Does “your space” mean where my active hero stands?", "Is “your space” only the current mouse's square?", "Does “your space” follow the mouse I am controlling now?", "When a card says “your space”, is that where my current mouse stands?"]
        ru: ["«Ваша клетка» — там, где стоит мой активный герой?", "«Ваша клетка» — только клетка текущей мыши?", "«Ваша клетка» определяется по мыши, которой я сейчас управляю?", "«Ваша клетка» — это та, где стоит моя текущая мышь?"]
        pl: ["„Twoje pole” to miejsce, gdzie stoi mój aktywny bohater?", "„Twoje pole” to tylko pole bieżącej myszy?", "„Twoje pole” zależy od myszy, którą teraz steruję?", "Czy „twoje pole” to pole mojej obecnej myszy?"]
    - answer: yes
      en: Does “you” on a card switch mouse when I play my other hero?
      ru: Меняется ли «вы» на карте, когда я играю другим своим героем?
      pl: Czy „ty” na karcie zmienia się, gdy gram drugim swoim bohaterem?
      also:
        en: ["Does “your” mean my second mouse once I am playing it?", "Is each of my mice a separate “you” for card text?", "Do cards treat my two heroes as different players?"]
        ru: ["«Ваш» означает мою вторую мышь, когда я действую за неё?", "Для текста карт каждая моя мышь — отдельное «вы»?", "Карты считают двух моих героев разными игроками?"]
        pl: ["„Twój” oznacza moją drugą mysz, gdy właśnie nią gram?", "Dla tekstu kart każda moja mysz to osobne „ty”?", "Karty traktują moich dwóch bohaterów jak różnych graczy?"]
    - answer: no
      en: Does “your” on a card cover all the mice that I control?
      ru: «Ваш» на карте относится ко всем моим мышам?
      pl: Czy „twój” na karcie obejmuje wszystkie moje myszy?
      also:
        en: ["I play two heroes. Does “you” on a card mean both of them?", "Can “your space” be my other mouse's space?", "Does a card that says “you” affect every mouse I run?", "I control several heroes. Does a card that says “you” affect all of them?", "Does “your” on a card mean me as a player, with all my mice?"]
        ru: ["Веду двух героев. «Вы» на карте — это оба?", "«Ваша клетка» может быть клеткой другой моей мыши?", "Карта со словом «вы» действует на каждую мою мышь?", "Я веду нескольких героев. Карта со словом «вы» действует на всех?", "«Ваш» на карте — это про меня как игрока со всеми мышами?"]
        pl: ["Prowadzę dwóch bohaterów. „Ty” na karcie to obaj?", "„Twoje pole” może być polem mojej drugiej myszy?", "Karta ze słowem „ty” działa na każdą moją mysz?", "Prowadzę kilku bohaterów. Karta ze słowem „ty” działa na wszystkich?", "Czy „twój” na karcie oznacza mnie jako gracza ze wszystkimi myszami?"]
    - answer: no
      en: Can I pay with my other mouse's cheese when a card says “your cheese”?
      ru: Можно ли заплатить сыром другой моей мыши, если на карте сказано «ваш сыр»?
      pl: Czy mogę zapłacić serem mojej drugiej myszy, gdy karta mówi „twój ser”?
      also:
        en: ["May I pool the cheese of my two mice for “your cheese”?", "Does “your cheese” include my second hero's tokens?", "Can I spend cheese from all the mice I control on one card?", "I'm playing two mice and the card says to spend your cheese. Can I take it from the other one?", "Nez is short of cheese for his card. Can my other hero chip in?"]
        ru: ["Для «вашего сыра» можно сложить сыр двух моих мышей?", "«Ваш сыр» включает жетоны моего второго героя?", "На одну карту получится потратить сыр всех моих мышей?", "Играю за двух мышей, на карте «ваш сыр». Можно взять сыр у второй?", "Незу не хватает сыра на карту. Мой второй герой может доплатить?"]
        pl: ["Dla „twojego sera” wolno połączyć ser moich dwóch myszy?", "„Twój ser” obejmuje żetony mojego drugiego bohatera?", "Na jedną kartę da się wydać ser wszystkich moich myszy?", "Gram dwiema myszami, a karta mówi „twój ser”. Mogę wziąć ser od drugiej?", "Nezowi brakuje sera na kartę. Mój drugi bohater może dopłacić?"]
    - answer: no
      en: Does “your turn” include the turns of my other mice?
      ru: «Ваш ход» включает ходы других моих мышей?
      pl: Czy „twoja tura” obejmuje tury moich pozostałych myszy?
      also:
        en: ["Can I play one mouse's “on your turn” card during my second mouse's turn?", "Is every turn of a hero I control “your turn” for this mouse?", "Does “your turn” cover both of my heroes' turns?", "The card says “on your turn”. Can Collin use it while I'm playing Tilda?"]
        ru: ["Карту «в ваш ход» одной мыши можно сыграть в ход второй моей мыши?", "Ход другого моего героя считается «вашим ходом» для этой мыши?", "«Ваш ход» охватывает ходы обоих моих героев?", "На карте «в ваш ход». Коллин может сыграть её, пока я хожу Тильдой?"]
        pl: ["Kartę „w twojej turze” jednej myszy mogę zagrać w turze mojej drugiej?", "Tura innego mojego bohatera to „twoja tura” dla tej myszy?", "„Twoja tura” obejmuje tury obu moich bohaterów?", "Na karcie jest „w twojej turze”. Collin może jej użyć, gdy gram Tildą?"]
    - answer: no
      en: Does “your cheese” mean the whole party's cheese?
      ru: «Ваш сыр» означает сыр всего отряда?
      pl: Czy „twój ser” oznacza ser całej drużyny?
      also:
        en: ["Is “your cheese” a shared team pool?", "Does “your cheese” include the other players' tokens?", "Does “you” on a card mean the entire party?", "Can I pool both my mice's cheese to pay “your cheese”?"]
        ru: ["«Ваш сыр» — общий запас команды?", "«Ваш сыр» включает жетоны других игроков?", "«Вы» на карте — это вся группа?", "Можно сложить сыр обеих моих мышей как «ваш сыр»?"]
        pl: ["„Twój ser” to wspólna pula zespołu?", "„Twój ser” obejmuje żetony innych graczy?", "„Ty” na karcie to cała drużyna?", "Mogę zsumować ser obu moich myszy jako „twój ser”?"]
    - answer: no
      en: "Does “your space” on a card include the space of my second mouse?"
      ru: "«Ваша клетка» на карте включает клетку моей второй мыши?"
      pl: "Czy „twoje pole” na karcie obejmuje pole mojej drugiej myszy?"
      also:
        en: ["I run both Collin and Nez, and Collin plays the card. Does Nez's space count as mine?", "I have two heroes, so “you” means both, right?", "The card says “your space”. Can I pick the square of my other mouse?"]
        ru: ["Я веду Коллина и Неза, карту играет Коллин. Клетка Неза считается моей?", "У меня два героя, значит, «вы» это оба, да?", "Написано «ваша клетка». Могу выбрать клетку другой своей мыши?"]
        pl: ["Prowadzę Collina i Neza, kartę gra Collin. Pole Neza liczy się jako moje?", "Mam dwóch bohaterów, więc „ty” to obaj, tak?", "Napisano „twoje pole”. Mogę wybrać pole mojej drugiej myszy?"]
    - answer: yes
      en: "Is my other mouse's cheese off limits when a card says “your cheese”?"
      ru: "Сыр моей второй мыши недоступен, когда на карте сказано «ваш сыр»?"
      pl: "Czy ser mojej drugiej myszy jest niedostępny, gdy karta mówi „twój ser”?"
      also:
        en: ["I run two heroes. “You” means just the active one, right?", "The other hero's stash stays untouched when the card says “your cheese”?"]
        ru: ["Я веду двух героев. «Вы» это только активный, да?", "Запас второго героя остаётся цел, если написано «ваш сыр»?"]
        pl: ["Prowadzę dwóch bohaterów. „Ty” to tylko aktywny, tak?", "Zapas drugiego bohatera zostaje nietknięty przy „twój ser”?"]
    - answer: no
      en: "Does “your cheese” on a card mean the cheese on the wheel?"
      ru: "«Ваш сыр» на карте означает сыр на круге?"
      pl: "Czy „twój ser” na karcie oznacza ser na kole?"
      also:
        en: ["“Your turn” means the whole round, right?", "“Your space” is the entire room?"]
        ru: ["«Ваш ход» это весь раунд, да?", "«Ваша клетка» это вся комната?"]
        pl: ["„Twoja tura” to cała runda, tak?", "„Twoje pole” to cały pokój?"]

- id: mice.card-text.up-to
  kind: play
  title:
    en: “Up to N” allows zero
    ru: «До N» допускает ноль
    pl: „Do N” dopuszcza zero
  statement:
    en: Zero is a legal choice whenever a card says “up to” some number. With “up to 2”, you pick 0, 1 or 2.
    ru: Ноль — допустимый выбор, если на карте написано «до» какого-то числа. При «до 2» можно выбрать 0, 1 или 2.
    pl: Zero jest dozwolonym wyborem, gdy karta mówi „do” jakiejś liczby. Przy „do 2” wybierasz 0, 1 albo 2.
  citation:
    edition: mice-faq-ru
    section: card-text
    lines: [76, 77]
  concepts: [card-text]
  see_also: [mice.card-text.action]
  phrasings:
    en:
      - The card tells Tilda to discard up to 2 cheese and she'd rather keep it all. Can she pick none?
      - "\"up to\" zero"
      - does up to N include 0
      - up to means at least one, right
      - what's the minimum when a card says up to 3
      - "Card says discard up to 2 tokens: how few can I get away with?"
      - how to read the wording "up to X"
      - may I do nothing or take fewer than the number on an up-to effect
      - "what is the least I can get away with when a card gives a ceiling"
      - "how do I read a no-more-than amount on a card"
    ru:
      - Карта велит Тильде сбросить до 2 сыра, а отдавать жалко. Можно ничего не сбрасывать?
      - «до N» ноль
      - входит ли 0 в «до трёх»
      - «до двух» это ведь хотя бы один?
      - какой минимум, если написано «до 3»
      - "Сказано сбросить до 2 жетонов: сколько нужно самое меньшее?"
      - как понимать формулировку «до X»
      - разрешено выбрать нисколько или меньше указанного числа
      - "каким минимумом отделаться, если на карточке указан потолок"
      - "как понимать количество «не свыше» на карточке"
    pl:
      - Karta każe Tildzie odrzucić do 2 serów, a szkoda jej. Może nie odrzucić żadnego?
      - „do N” zero
      - czy „do trzech” obejmuje 0
      - „do dwóch” to przecież co najmniej jeden?
      - jakie jest minimum, gdy napisano „do 3”
      - "Mam odrzucić do 2 żetonów: ile najmniej muszę oddać?"
      - jak rozumieć zwrot „maksymalnie X” na karcie
      - wolno wybrać nic albo mniej niż podana liczba
      - "jakim minimum się wykpię, gdy karta podaje górną granicę"
      - "jak rozumieć ilość „co najwyżej” na karcie"
  propositions:
    - answer: yes
      en: Does “up to N” on a card include zero?
      ru: «До N» на карте включает ноль?
      pl: Czy „do N” na karcie obejmuje zero?
      also:
        en: ["Can “up to” mean none at all?", "Is zero a valid choice for “up to 3”?", "May I do nothing when a card says “up to”?", "It says “up to 3”. Can I pick zero?", "Does nothing at all count as “up to two”?", "Is it true that “up to” lets me choose 0?"]
        ru: ["«До» может означать вообще ноль?", "Ноль допустим при «до 3»?", "При слове «до» на карте разрешено выбрать нисколько?", "Написано «до 3». Могу выбрать ноль?", "Ноль подходит под «до двух»?", "Правда, что «до N» позволяет выбрать 0?"]
        pl: ["„Do” może oznaczać zero?", "Zero to poprawny wybór przy „do 3”?", "Przy słowie „do” na karcie wolno wybrać 0?", "Jest napisane „do 3”. Mogę wybrać zero?", "Czy zero mieści się w „do dwóch”?", "Czy to prawda, że „do N” pozwala wybrać 0?"]
    - answer: yes
      en: Can I discard 0 cheese when a card says “up to 2”?
      ru: Можно ли сбросить 0 сыра, если на карте сказано «до 2»?
      pl: Czy mogę odrzucić 0 serów, gdy karta mówi „do 2”?
      also:
        en: ["May I keep all my cheese on “discard up to 2”?", "Does paying zero satisfy “up to 2 cheese”?", "Can I resolve “discard up to 2” with no cheese?", "I'm told to discard up to two cheese. Can I keep all of mine?", "Is discarding zero tokens legal for “discard up to two”?"]
        ru: ["При «сбросьте до 2» могу оставить весь сыр себе?", "Ноль жетонов выполняет условие «до 2 сыра»?", "«Сбросьте до 2» получится выполнить без сыра?", "На карте «сбросьте до 2 сыров». Можно ничего не сбрасывать?", "Велят сбросить до двух жетонов сыра. Могу оставить весь себе?", "Сбросить ноль жетонов при «сбросьте до двух» разрешено?"]
        pl: ["Przy „odrzuć do 2” wolno zatrzymać cały ser?", "Zero żetonów spełnia warunek „do 2 serów”?", "„Odrzuć do 2” da się wykonać bez sera?", "Karta mówi „odrzuć do 2 serów”. Mogę nic nie odrzucać?", "Mam odrzucić do dwóch żetonów sera. Mogę zatrzymać wszystkie?", "Czy odrzucenie zera żetonów przy „odrzuć do dwóch” jest dozwolone?"]
    - answer: yes
      en: Can I choose fewer than the number when a card says “up to”?
      ru: Можно ли выбрать меньше указанного числа, если написано «до»?
      pl: Czy mogę wybrać mniej niż podana liczba, gdy karta mówi „do”?
      also:
        en: ["May I discard just 1 on “up to 2”?", "Is the number after “up to” only a maximum?", "Do I choose how many when a card says “up to 3”?", "With “up to”, am I allowed to take less than the maximum?"]
        ru: ["При «до 2» могу сбросить всего 1?", "Число после «до» — лишь максимум?", "При «до 3» количество выбираю сам?", "При «до» можно взять меньше максимума?"]
        pl: ["Przy „do 2” wolno odrzucić tylko 1?", "Liczba po „do” to jedynie maksimum?", "Przy „do 3” sam wybieram ile?", "Czy przy „do” wolno wziąć mniej niż maksimum?"]
    - answer: yes
      en: Does “up to N” include N itself?
      ru: «До N» включает само N?
      pl: Czy „do N” obejmuje samo N?
      also:
        en: ["Can I discard the full 2 on “up to 2”?", "Is “up to” inclusive?", "May I pick the maximum when a card says “up to 3”?"]
        ru: ["При «до 2» можно сбросить целых 2?", "«До» понимается включительно?", "При «до 3» разрешено выбрать максимум?"]
        pl: ["Przy „do 2” mogę odrzucić pełne 2?", "„Do” rozumie się włącznie?", "Przy „do 3” wolno wybrać maksimum?"]
    - answer: no
      en: Do I have to choose at least 1 when a card says “up to”?
      ru: Обязательно ли выбрать хотя бы 1, если на карте написано «до»?
      pl: Czy muszę wybrać co najmniej 1, gdy karta mówi „do”?
      also:
        en: ["Must I discard at least one cheese on “up to 2”?", "Is the minimum for “up to” one?", "Is zero forbidden with “up to”?", "The card says discard up to 2 cheese. Do I have to discard at least one?", "Is one the minimum when it says “up to”?", "Do I need to pay anything at all for “up to 2 cheese”?", "Does “up to” force me to give up something?"]
        ru: ["При «до 2» надо сбросить минимум один сыр?", "Минимум для «до» — единица?", "Ноль при «до» запрещён?", "На карте «сбросьте до 2 сыров». Обязан сбросить хотя бы один?", "«До N» значит минимум один?", "За «до 2 сыров» нужно хоть что-то заплатить?", "«Сбросьте до» заставляет отдать хоть один жетон?"]
        pl: ["Przy „do 2” trzeba odrzucić przynajmniej jeden ser?", "Minimum przy „do” to jeden?", "Zero przy „do” jest zabronione?", "Karta mówi „odrzuć do 2 serów”. Muszę odrzucić przynajmniej jeden?", "Czy „do N” oznacza co najmniej jeden?", "Czy przy „do 2 serów” trzeba cokolwiek zapłacić?", "Czy „odrzuć do” zmusza mnie do oddania choć jednego żetonu?"]
    - answer: no
      en: Does “up to 2” mean exactly 2?
      ru: «До 2» означает ровно 2?
      pl: Czy „do 2” oznacza dokładnie 2?
      also:
        en: ["Must I discard the full amount on “up to”?", "Do I have to take the maximum when a card says “up to 3”?", "Does “up to 2” force me to pay both?", "It says “up to 3”. Must I do the full three?"]
        ru: ["При «до» надо сбросить всё указанное количество?", "При «до 3» я обязан взять максимум?", "«До 2» заставляет заплатить оба жетона?", "Написано «до 3». Надо обязательно все три?"]
        pl: ["Przy „do” muszę odrzucić pełną liczbę?", "Przy „do 3” trzeba wziąć maksimum?", "„Do 2” zmusza do zapłacenia obu żetonów?", "Jest napisane „do 3”. Muszę wziąć całe trzy?"]
    - answer: no
      en: Can I choose more than 2 when a card says “up to 2”?
      ru: Можно ли выбрать больше 2, если написано «до 2»?
      pl: Czy mogę wybrać więcej niż 2, gdy karta mówi „do 2”?
      also:
        en: ["May I discard 3 on “up to 2”?", "Can I go over the number after “up to”?", "Does “up to 2” mean at least 2?"]
        ru: ["При «до 2» могу сбросить 3?", "Число после «до» разрешено превысить?", "«До 2» значит минимум 2?"]
        pl: ["Przy „do 2” wolno odrzucić 3?", "Liczbę po „do” da się przekroczyć?", "„Do 2” znaczy co najmniej 2?"]
    - answer: no
      en: "Can I discard 3 cheese when a card says “up to 2”?"
      ru: "Можно ли сбросить 3 сыра, если на карте «до 2»?"
      pl: "Czy mogę odrzucić 3 sery, gdy karta mówi „do 2”?"
      also:
        en: ["The card says up to two and I have five. I dump them all, right?", "It reads up to 3. Four is fine?"]
        ru: ["На карте «до двух», у меня пять. Скину все, да?", "Написано «до 3». Четыре сойдёт?"]
        pl: ["Na karcie jest „do dwóch”, mam pięć. Wyrzucę wszystkie, tak?", "Napisano „do 3”. Cztery przejdą?"]
    - answer: yes
      en: "Can I discard just 1 cheese when a card says “up to 2”?"
      ru: "Можно ли сбросить всего 1 сыр, если на карте «до 2»?"
      pl: "Czy mogę odrzucić tylko 1 ser, gdy karta mówi „do 2”?"
      also:
        en: ["The card says up to two. I keep all my cheese if I like, right?", "It reads up to 3. None at all is fine?"]
        ru: ["На карте «до двух». Захочу и оставлю весь сыр себе, да?", "Написано «до 3». Нисколько тоже сойдёт?"]
        pl: ["Na karcie jest „do dwóch”. Zechcę, to zostawię sobie cały ser, tak?", "Napisano „do 3”. Nic też przejdzie?"]
    - answer: no
      en: "Does having no cheese stop me from meeting “discard up to 2 cheese”?"
      ru: "Отсутствие сыра мешает выполнить «сбросьте до 2 сыра»?"
      pl: "Czy brak sera przeszkadza wykonać „odrzuć do 2 serów”?"
      also:
        en: ["“Up to two” has a minimum of one, right?", "Is zero ruled out by “up to”?"]
        ru: ["У «до двух» минимум один, да?", "Ноль при «до» исключён?"]
        pl: ["Przy „do dwóch” minimum to jeden, tak?", "Zero przy „do” jest wykluczone?"]

- id: mice.card-text.action
  kind: play
  title:
    en: “Action” on a card
    ru: «Действие» на карте
    pl: „Akcja” na karcie
  statement:
    en: The bare word “action” on a card is the mouse's main action rather than a free one, unless stated otherwise.
    ru: Слово «действие» без уточнений означает на карте основное, а не вспомогательное, пока не сказано иное.
    pl: Samo słowo „akcja” na karcie oznacza główną akcję myszy, a nie darmową, o ile nie napisano inaczej.
  citation:
    edition: mice-faq-ru
    section: card-text
    lines: [77, 78]
  concepts: [card-text, turn]
  requires: [mice.base.turn]
  see_also: [mice.base.free-actions, mice.scroll.from-pack]
  phrasings:
    en:
      - Nez's card just says "as an action". Does that eat his main action or is it a freebie?
      - "\"action\" card wording"
      - what kind of action do cards mean by default
      - it only says action so I can still attack afterwards, right
      - main or free when the text doesn't specify
      - which action type does an item use if it reads spend an action
      - plain word action on an ability
      - already fought this turn, can I still use a card that needs an action
      - "what do I give up when a card just asks for an action"
      - "which sort is meant when the card does not specify the action"
    ru:
      - На карте Неза написано просто «действием». Это съест основное или пройдёт бесплатно?
      - «действие» на карте
      - какое действие имеют в виду карты по умолчанию
      - там сказано только «действие», значит, потом ещё атакую?
      - основное или вспомогательное, если не уточняется
      - какой тип действия тратит предмет с текстом «потратьте действие»
      - что значит слово действие в описании способности
      - уже дрался в этот ход, а карта требует действие
      - "чем я жертвую, когда карточка просит просто действие"
      - "какой вид подразумевается, если действие не уточнено"
    pl:
      - Na karcie Neza jest tylko „jako akcja”. Zużywa główną czy jest za darmo?
      - „akcja” na karcie
      - o jaką akcję domyślnie chodzi na kartach
      - pisze samo „akcja”, więc potem jeszcze zaatakuję?
      - główna czy darmowa, gdy tekst nie precyzuje
      - jaki rodzaj akcji zabiera przedmiot z napisem „poświęć akcję”
      - co znaczy słowo akcja w opisie zdolności
      - już walczyłem w tej turze, a karta wymaga akcji
      - "z czego rezygnuję, gdy karta żąda po prostu akcji"
      - "o jaki rodzaj chodzi, gdy akcji nie doprecyzowano"
  propositions:
    - answer: yes
      en: Does “action” on a card mean the main action by default?
      ru: «Действие» на карте по умолчанию означает основное действие?
      pl: Czy „akcja” na karcie domyślnie oznacza główną akcję?
      also:
        en: ["The card just says “action”. Does “action” mean my main one?", "Is an unqualified “action” on a card a regular action?", "Does “as an action” refer to the main action?", "My card just says “as an action”. Is that my main action?", "When a card mentions an action, is the main action meant?"]
        ru: ["На карте просто «действие» — это основное?", "«Действие» без уточнения на карте — обычное действие хода?", "«В качестве действия» означает основное действие?", "На карте просто «действием». Это основное действие?", "Под действием на карте имеется в виду основное?"]
        pl: ["Na karcie jest samo „akcja”, to akcja główna?", "„Akcja” bez dopisku na karcie to zwykła akcja tury?", "„Jako akcja” oznacza akcję główną?", "Na karcie jest tylko „jako akcja”. To moja główna akcja?", "Czy przez akcję na karcie rozumie się główną?"]
    - answer: yes
      en: Does a card that takes “an action” use up my main action?
      ru: Карта, требующая «действие», тратит моё основное действие?
      pl: Czy karta wymagająca „akcji” zużywa moją główną akcję?
      also:
        en: ["Does “as an action” cost me my attack this turn?", "Must I spend my one action on a card that says “action”?", "Is a card's “action” taken instead of battling or searching?", "The item says it takes an action. Do I have to give up my attack for it?", "Does “use an action” on a card cost me my action for the turn?"]
        ru: ["«Действие» на карте лишает меня атаки в этот ход?", "На карту со словом «действие» надо потратить своё единственное действие?", "«Действие» карты выполняется вместо боя или обыска?", "Предмет требует действия. Придётся отказаться от атаки?", "«Потратьте действие» на карте съедает моё действие хода?"]
        pl: ["„Akcja” z karty kosztuje mnie atak w tej turze?", "Na kartę ze słowem „akcja” muszę wydać swoją jedyną akcję?", "„Akcję” z karty robi się zamiast walki lub przeszukania?", "Przedmiot wymaga akcji. Muszę zrezygnować z ataku?", "Czy „użyj akcji” na karcie zabiera mi akcję w tej turze?"]
    - answer: yes
      en: Is it the main action when a card leaves the type of action unstated?
      ru: Если тип действия на карте опущен, оно считается основным?
      pl: Czy chodzi o główną akcję, gdy karta pomija jej rodzaj?
      also:
        en: ["Must a card say “free” for its action to be free?", "Do we assume a main action unless the card says otherwise?", "Is an action on a card free only when it says so?", "The card doesn't say what kind of action. Do I spend the main one?"]
        ru: ["Чтобы действие было вспомогательным, карта должна это указать?", "Без оговорки на карте считаем действие основным?", "Действие на карте свободное, только если так написано?", "На карте не уточнено, какое действие. Тратится основное?"]
        pl: ["Żeby akcja była darmowa, karta musi to zaznaczyć?", "Bez zastrzeżenia na karcie przyjmujemy akcję główną?", "Akcja z karty jest darmowa tylko, gdy tak napisano?", "Karta nie precyzuje rodzaju akcji. Zużywam główną?"]
    - answer: yes
      en: Can a card say that its action is a free one?
      ru: Может ли карта указать, что её действие вспомогательное?
      pl: Czy karta może zaznaczyć, że jej akcja jest darmowa?
      also:
        en: ["Is it a free action when the card says “free action”?", "Does a card's explicit “free action” override the default?", "Do I keep my main action if the card says “as a free action”?"]
        ru: ["Если на карте «вспомогательное действие», оно и правда вспомогательное?", "Явное «вспомогательное действие» на карте важнее умолчания?", "Основное действие остаётся, если на карте сказано «вспомогательным действием»?"]
        pl: ["Gdy karta mówi „darmowa akcja”, akcja faktycznie jest darmowa?", "Wyraźne „darmowa akcja” na karcie uchyla zasadę domyślną?", "Zachowuję akcję główną, gdy karta mówi „jako darmowa akcja”?"]
    - answer: no
      en: Is a plain “action” on a card a free action?
      ru: Просто «действие» на карте — это вспомогательное действие?
      pl: Czy sama „akcja” na karcie to darmowa akcja?
      also:
        en: ["Is “as an action” on a card free?", "Are actions on cards free by default?", "Does “action” in card text mean a free action?", "The card only says “action”. Can I do it as a free action?", "Is an “action” on an item card something extra that costs nothing?", "Does “action” in card text mean a free one?"]
        ru: ["«В качестве действия» на карте — это бесплатно?", "Действия на картах по умолчанию свободные?", "«Действие» в тексте карты означает вспомогательное?", "На карте только слово «действие». Можно выполнить его как вспомогательное?", "«Действие» на карте предмета бесплатное?"]
        pl: ["„Jako akcja” na karcie jest za darmo?", "Akcje na kartach są domyślnie darmowe?", "„Akcja” w tekście karty oznacza wolną akcję?", "Na karcie stoi samo „akcja”. Mogę to zrobić jako darmową?", "Czy „akcja” na karcie przedmiotu jest za darmo?", "Czy „akcja” w tekście karty oznacza darmową?"]
    - answer: no
      en: Do I keep my main action after using a card that takes “an action”?
      ru: Остаётся ли у меня основное действие после карты, требующей «действие»?
      pl: Czy po użyciu karty wymagającej „akcji” zachowuję główną akcję?
      also:
        en: ["Can I still attack after a card that costs “an action”?", "May I use a card's “action” when I have already acted?", "Is a card's “action” an extra one on top of my own?", "I used a card that needs an action. Can I still attack this turn?", "Can I use a card's action and search in the same turn?"]
        ru: ["После карты, стоящей «действие», всё равно могу атаковать?", "«Действие» карты доступно, если я уже выполнил основное?", "«Действие» карты идёт вдобавок к моему?", "Сыграл карту, требующую действия. Могу ещё атаковать в этот ход?", "Можно за один ход выполнить действие с карты и обыск?"]
        pl: ["Po karcie kosztującej „akcję” i tak mogę atakować?", "„Akcja” z karty jest dostępna, gdy już wykonałem główną?", "„Akcja” z karty jest dodatkiem do mojej?", "Użyłem karty wymagającej akcji. Mogę jeszcze zaatakować w tej turze?", "Mogę w jednej turze wykonać akcję z karty i przeszukanie?"]
    - answer: no
      en: Can I choose whether “action” on a card is main or free?
      ru: Могу ли я сам решать, каким считать «действие» на карте?
      pl: Czy mogę sam wybrać, jakiego rodzaju jest „akcja” z karty?
      also:
        en: ["Can a free action pay for a card that says “action”?", "Does “action” on a card cover both main and free ones?", "Does sharing count as an “action” for card text?", "Will a free action do when the card asks for an action?"]
        ru: ["Можно оплатить «действие» на карте вспомогательным?", "«Действие» на карте охватывает и основные, и вспомогательные?", "Обмен считается «действием» для текста карт?", "Вспомогательное подойдёт, если карта просит действие?"]
        pl: ["Darmową akcją da się opłacić „akcję” z karty?", "„Akcja” na karcie obejmuje i główne, i darmowe?", "Wymiana liczy się jako „akcja” dla tekstu kart?", "Czy wolna akcja wystarczy, gdy karta każe wykonać akcję?"]
    - answer: no
      en: "Can a mouse that has already attacked use a card that takes “an action”?"
      ru: "Может ли уже атаковавшая мышь применить карту, требующую «действия»?"
      pl: "Czy mysz, która już atakowała, może użyć karty wymagającej „akcji”?"
      also:
        en: ["I already attacked this turn and the card says “as an action”. Can I use it?", "The card just says “action”. I play it and still swing, right?", "I've already fought this turn. Can I also play a card that says “action”?"]
        ru: ["Я уже атаковал, а на карте написано «действием». Можно её применить?", "На карте просто «действие». Сыграю и ещё ударю, да?", "Я уже бил в этот ход. Можно ещё сыграть карту со словом «действие»?"]
        pl: ["Już atakowałem, a karta mówi „jako akcja”. Mogę jej użyć?", "Na karcie jest samo „akcja”. Zagram ją i jeszcze uderzę, tak?", "Już walczyłem w tej turze. Mogę też zagrać kartę z napisem „akcja”?"]
    - answer: yes
      en: "Can a mouse that has only moved use a card that takes “an action”?"
      ru: "Может ли мышь, которая только передвигалась, применить карту, требующую «действия»?"
      pl: "Czy mysz, która tylko się ruszyła, może użyć karty wymagającej „akcji”?"
      also:
        en: ["I only walked this turn and the card says “as an action”. Can I use it?", "The card just says “action”. I play it and still get my steps, right?"]
        ru: ["Я только прошёл, а на карте написано «действием». Можно её применить?", "На карте просто «действие». Сыграю и ещё пройду, да?"]
        pl: ["Tylko się przemieściłem, a karta mówi „jako akcja”. Mogę jej użyć?", "Na karcie jest samo „akcja”. Zagram ją i jeszcze się przejdę, tak?"]
    - answer: no
      en: "Does a card marked “free action” use up my main action?"
      ru: "Карта с пометкой «вспомогательное действие» тратит основное?"
      pl: "Czy karta z dopiskiem „darmowa akcja” zużywa główną akcję?"
      also:
        en: ["The card says “free action”. Do I lose my attack?", "It is printed as free. It still counts as the main action, right?"]
        ru: ["На карте «вспомогательное действие». Я теряю атаку?", "Написано, что действие свободное. Оно всё равно основное, да?"]
        pl: ["Karta mówi „darmowa akcja”. Tracę atak?", "Napisano, że jest darmowa. I tak liczy się jako główna, tak?"]
