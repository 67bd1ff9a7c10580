- id: mice.surge.repeat
  kind: play
  title:
    en: "A second surge on one tile"
    ru: "Повторное испытание на фрагменте"
    pl: "Kolejna fala na tym samym kaflu"
  statement:
    en: "Normally only the first surge on a tile brings minions. Each later one there, regular or special, brings none but still advances the hourglass."
    ru: "Как правило, прихвостней приводит только первое испытание на фрагменте. Каждое следующее там же, будь оно обычным или особым, обходится без них, однако песочные часы продвигает."
    pl: "Zwykle tylko pierwsza fala na kaflu sprowadza sługusów. Każda następna, zwykła czy specjalna, nie sprowadza nikogo, ale i tak przesuwa klepsydrę."
  citation:
    edition: mice-faq-ru
    section: encounters
    lines: [43, 44]
  concepts: [surge, hourglass, encounter, tile]
  overrides: [mice.base.surge]
  requires: [mice.hourglass.surge]
  see_also: [mice.surge.clears-wheel, mice.base.encounter]
  phrasings:
    en:
      - "What happens on a second surge in the same room?"
      - "We dawdled and the wheel filled up again on this tile. Do more enemies come?"
      - "repeat surge same tile"
      - "third wave here, new mobs or just the timer?"
      - "does the special surge fire again if we stay"
      - "2nd surge on this tile and the card shows 3 rats, how many do we place"
      - "we're on page 2 and surge 3 times in one room, what page are we on"
      - "the encounter card is already used up, so another surge does nothing, right?"
    ru:
      - "Что происходит при втором испытании в той же комнате?"
      - "Мы застряли, и круг на этом тайле заполнился снова. Враги опять выходят?"
      - "повторное испытание"
      - "третья волна подряд, новые мобы или только таймер?"
      - "особое испытание срабатывает ещё раз, если остаться?"
      - "2-е испытание на фрагменте, на карте 3 крысы, сколько ставить"
      - "мы на странице 2 и словили 3 испытания в одной комнате, какая теперь страница"
      - "карта встречи уже сброшена, значит ещё одна волна ничего не делает?"
    pl:
      - "Co się dzieje przy drugiej fali w tym samym pokoju?"
      - "Guzdraliśmy się i koło znowu się zapełniło na tym kaflu. Wrogowie wchodzą ponownie?"
      - "powtórna fala ten sam kafel"
      - "trzecia fala tutaj, nowe moby czy tylko licznik?"
      - "specjalna fala odpala jeszcze raz, jeśli zostaniemy?"
      - "2. fala na kaflu, na karcie 3 szczury, ile wystawiamy"
      - "jesteśmy na stronie 2 i mamy 3 fale w jednym pomieszczeniu, która teraz strona"
      - "karta spotkania już zużyta, więc następna fala nic nie robi, tak?"
  propositions:
    - answer: yes
      en: "Does a second surge on the same tile normally still move the hourglass?"
      ru: "Двигает ли обычно второе испытание на том же фрагменте песочные часы?"
      pl: "Czy druga fala na tym samym kaflu zwykle nadal przesuwa klepsydrę?"
    - answer: yes
      en: "Does only the first surge on a tile normally bring minions?"
      ru: "Прихвостней обычно приводит только первое испытание на фрагменте?"
      pl: "Czy zwykle tylko pierwsza fala na kaflu sprowadza sługusów?"
    - answer: yes
      en: "Can there be more than one surge on the same tile?"
      ru: "Может ли на одном фрагменте быть несколько испытаний?"
      pl: "Czy na jednym kaflu może być więcej niż jedna fala?"
    - answer: no
      en: "Does a second surge on the same tile normally add new minions?"
      ru: "Добавляет ли обычно второе испытание на том же фрагменте новых прихвостней?"
      pl: "Czy druga fala na tym samym kaflu zwykle dodaje nowych sługusów?"
    - answer: no
      en: "Does a special surge normally bring its minions again when it repeats?"
      ru: "Приводит ли обычно особое испытание прихвостней снова при повторе?"
      pl: "Czy specjalna fala zwykle sprowadza sługusów ponownie, gdy się powtarza?"
    - answer: no
      en: "Does the hourglass normally stay put on a repeat surge?"
      ru: "Остаются ли обычно песочные часы на месте при повторном испытании?"
      pl: "Czy przy powtórnej fali klepsydra zwykle stoi w miejscu?"
    - answer: no
      en: "Do enemies normally spawn on every surge in a room?"
      ru: "Враги обычно появляются при каждом испытании в комнате?"
      pl: "Czy wrogowie zwykle pojawiają się przy każdej fali w pokoju?"

- id: mice.surge.clears-wheel
  kind: play
  title:
    en: "A surge empties the wheel"
    ru: "Испытание опустошает круг сыра"
    pl: "Fala opróżnia koło sera"
  statement:
    en: "The wheel goes back to 0 once a surge has been resolved. Cheese beyond the sixth piece is discarded with the rest, so nothing carries over."
    ru: "Когда испытание разыграно, круг сыра обнуляется. Жетоны сверх шести уходят вместе с остальными и никуда не переносятся."
    pl: "Po rozpatrzeniu fali koło sera się zeruje. Żetony ponad sześć odrzuca się razem z resztą, więc nic nie przechodzi dalej."
  citation:
    edition: mice-faq-ru
    section: encounters
    lines: [44, 45]
  concepts: [surge, wheel, cheese]
  requires: [mice.base.surge]
  see_also: [mice.cheese.minion-roll, mice.hourglass.surge]
  phrasings:
    en:
      - "Does extra cheese stay on the wheel after a surge?"
      - "The rats rolled more cheese than the wheel had room for. What happens to the overflow?"
      - "wheel reset after surge"
      - "leftover wedges roll over to the next clock?"
      - "when do we clear the cheese wheel"
      - "the wheel is at 8 cheese, how many remain after the surge"
      - "5 on the wheel and a minion rolls 3 more, how much is left afterwards"
      - "we only take six off and keep the surplus, right?"
    ru:
      - "Лишний сыр остаётся на круге после испытания?"
      - "Крысы накидали больше сыра, чем влезает в круг. Куда девать излишек?"
      - "сброс круга после испытания"
      - "остаток кусочков переходит на следующие часы?"
      - "когда очищать сырное колесо"
      - "на круге 8 сыров, сколько останется после волны"
      - "на круге 5, прихвостень выбросил ещё 3, сколько будет потом"
      - "снимаем только шесть, а перебор оставляем, да?"
    pl:
      - "Czy nadmiar sera zostaje na kole po fali?"
      - "Szczury wyrzuciły więcej sera, niż mieści koło. Co z nadwyżką?"
      - "zerowanie koła po fali"
      - "reszta kawałków przechodzi na następny zegar?"
      - "kiedy czyścimy koło sera"
      - "na kole jest 8 serów, ile zostanie po fali"
      - "na kole 5, sługus wyrzuca jeszcze 3, ile będzie potem"
      - "zdejmujemy tylko sześć, a resztę zostawiamy, tak?"
  propositions:
    - answer: yes
      en: "Is all the cheese removed from the wheel after a surge?"
      ru: "Убирается ли с круга весь сыр после испытания?"
      pl: "Czy po fali zdejmuje się z koła cały ser?"
    - answer: yes
      en: "Is cheese beyond six lost after a surge?"
      ru: "Сгорает ли сыр сверх шести после испытания?"
      pl: "Czy ser ponad sześć przepada po fali?"
    - answer: yes
      en: "Does the wheel reset to zero after a surge?"
      ru: "Обнуляется ли круг сыра после испытания?"
      pl: "Czy koło sera zeruje się po fali?"
    - answer: no
      en: "Does excess cheese carry over on the wheel after a surge?"
      ru: "Переносится ли лишний сыр на новый круг после испытания?"
      pl: "Czy nadmiar sera przechodzi na nowe koło po fali?"
    - answer: no
      en: "Do we remove only six cheese from an overfull wheel?"
      ru: "С переполненного круга снимают только шесть сыров?"
      pl: "Czy z przepełnionego koła zdejmuje się tylko sześć serów?"
    - answer: no
      en: "Does any cheese stay on the wheel after a surge?"
      ru: "Остаётся ли на круге сыр после испытания?"
      pl: "Czy po fali na kole zostaje jakiś ser?"
    - answer: no
      en: "Is the wheel emptied before the surge's effects are resolved?"
      ru: "Круг очищают до розыгрыша эффектов испытания?"
      pl: "Czy koło opróżnia się przed rozpatrzeniem efektów fali?"

- id: mice.cheese.mouse-roll
  kind: play
  title:
    en: "Cheese from a mouse's dice"
    ru: "Сыр с кубиков мыши"
    pl: "Ser z kości myszy"
  statement:
    en: "Attacking and defending both earn a mouse cheese: normally one piece per die that shows cheese, taken immediately."
    ru: "И атака, и защита приносят мыши сыр: как правило, сколько сыров на её кубиках, столько жетонов она тут же и берёт."
    pl: "I atak, i obrona przynoszą myszy ser: zwykle od razu bierze tyle żetonów, ile serów widać na jej kościach."
  citation:
    edition: mice-faq-ru
    section: cheese
    lines: [50, 51]
  concepts: [cheese, dice, battle, defense]
  see_also: [mice.cheese.minion-roll, mice.cheese.search-discard, mice.cheese.mousetrap]
  phrasings:
    en:
      - "How do mice earn cheese from dice?"
      - "Lily blocked a rat and one of her dice showed cheese. Does she keep it?"
      - "mouse rolls cheese"
      - "whiffed my swing but got cheese faces, still mine?"
      - "I rolled 2 cheese on my attack, how many tokens do I take"
      - "Collin has 3 cheese and rolls 1 more defending, how many does he have now"
      - "does cheese on my movement or search roll count, or only in combat"
      - "when does a hero collect rolled cheese, and does it go to my stash or the wheel"
    ru:
      - "Как мыши получают сыр с кубиков?"
      - "Лили отбивалась от крысы, и на кубике выпал сыр. Она его берёт?"
      - "у мыши выпал сыр"
      - "промазал, но выкинул сырные грани, они мои?"
      - "в моей атаке выпало 2 сыра, сколько жетонов брать"
      - "у Коллина 3 сыра и ещё 1 выпал на защите, сколько теперь"
      - "сыр на броске движения или обыска считается или только в бою"
      - "когда герой забирает выпавший сыр, он идёт мне в запас или на круг"
    pl:
      - "Jak myszy zdobywają ser z kości?"
      - "Lily broniła się przed szczurem i na kostce wypadł ser. Bierze go?"
      - "mysz wyrzuca ser"
      - "spudłowałem, ale mam ścianki z serem, są moje?"
      - "w moim ataku wypadły 2 sery, ile żetonów biorę"
      - "Collin ma 3 sery i wyrzuca 1 w obronie, ile ma teraz"
      - "ser z rzutu na ruch albo przeszukanie się liczy czy tylko w walce"
      - "kiedy bohater dostaje wyrzucony ser, idzie do mojego zapasu czy na koło"
  propositions:
    - answer: yes
      en: "Does a mouse normally gain cheese rolled on its attack?"
      ru: "Получает ли мышь обычно сыр, выпавший в её атаке?"
      pl: "Czy mysz zwykle dostaje ser wyrzucony w swoim ataku?"
    - answer: yes
      en: "Does a mouse normally gain cheese rolled on its defense?"
      ru: "Получает ли мышь обычно сыр, выпавший в её защите?"
      pl: "Czy mysz zwykle dostaje ser wyrzucony w swojej obronie?"
    - answer: yes
      en: "Do I normally take rolled cheese immediately?"
      ru: "Выпавший у меня сыр обычно берётся сразу?"
      pl: "Czy wyrzucony ser zwykle biorę od razu?"
    - answer: yes
      en: "Do I normally get the cheese I rolled even if my attack misses?"
      ru: "Получаю ли я обычно выпавший сыр даже при промахе?"
      pl: "Czy zwykle dostaję wyrzucony ser, nawet gdy spudłuję?"
    - answer: no
      en: "Does cheese that a mouse rolls normally go on the wheel?"
      ru: "Идёт ли обычно выпавший у мыши сыр на круг?"
      pl: "Czy ser wyrzucony przez mysz zwykle trafia na koło?"
    - answer: no
      en: "Is a mouse limited to one cheese per roll?"
      ru: "Ограничена ли мышь одним сыром за бросок?"
      pl: "Czy mysz jest ograniczona do jednego sera na rzut?"
    - answer: no
      en: "Does a mouse gain rolled cheese only when attacking?"
      ru: "Мышь получает сыр с кубиков только в атаке?"
      pl: "Czy mysz dostaje ser z kości tylko w ataku?"
    - answer: no
      en: "Does a mouse normally gain cheese from a movement roll?"
      ru: "Получает ли мышь обычно сыр за бросок на передвижение?"
      pl: "Czy mysz zwykle dostaje ser za rzut na ruch?"

- id: mice.cheese.search-discard
  kind: play
  title:
    en: "Cheese for a card just found"
    ru: "Сыр за найденную карту"
    pl: "Ser za znalezioną kartę"
  statement:
    en: "A card that a search has just turned up can be traded in: discard it, and the mouse normally takes 1 cheese immediately."
    ru: "Свежую находку с обыска можно обменять: карта уходит в сброс, а мышь, как правило, тут же берёт 1 сыр."
    pl: "Świeże znalezisko z przeszukania można wymienić: kartę się odrzuca, a mysz zwykle od razu bierze 1 ser."
  citation:
    edition: mice-faq-ru
    section: cheese
    lines: [52, 52]
    spans: [{role: lead-in, lines: [50, 50]}]
  concepts: [cheese, search]
  requires: [mice.base.search]
  see_also: [mice.discard.until-chapter-end, mice.cheese.mousetrap]
  phrasings:
    en:
      - "Can I swap a search card I don't want for cheese?"
      - "Nez searched and drew junk. What does he get for tossing it?"
      - "discard find for cheese"
      - "sell loot for cheese?"
      - "can I cash in an old item from my backpack"
      - "I have 2 cheese and throw away the card I just drew, how many now"
      - "how much cheese for ditching 1 freshly found item"
      - "when do I have to decide between keeping a find and taking cheese"
    ru:
      - "Можно обменять ненужную карту обыска на сыр?"
      - "Нез обыскал комнату и вытянул хлам. Что он получит, если выкинет?"
      - "сброс находки за сыр"
      - "продать лут за сыр?"
      - "дадут сыр за старую вещь из рюкзака"
      - "у меня 2 сыра, сбрасываю только что найденную карту, сколько станет"
      - "сколько сыра за отказ от 1 вытянутого предмета"
      - "когда решать, оставить находку или взять сыр"
    pl:
      - "Mogę wymienić niechcianą kartę przeszukania na ser?"
      - "Nez przeszukał pokój i dobrał złom. Co dostanie, jak go wyrzuci?"
      - "odrzucenie znaleziska za ser"
      - "sprzedać loot za ser?"
      - "dostanę ser za stary przedmiot z plecaka"
      - "mam 2 sery i odrzucam właśnie znalezioną kartę, ile mam teraz"
      - "ile sera za rezygnację z 1 dobranego przedmiotu"
      - "kiedy decyduję, czy zatrzymać znalezisko, czy wziąć ser"
  propositions:
    - answer: yes
      en: "Can I normally discard a card I just found for 1 cheese?"
      ru: "Можно ли обычно сбросить только что найденную карту за 1 сыр?"
      pl: "Czy zwykle mogę odrzucić właśnie znalezioną kartę za 1 ser?"
    - answer: yes
      en: "Do I normally get the cheese for a discarded find right away?"
      ru: "Сыр за сброшенную находку обычно дают сразу?"
      pl: "Czy ser za odrzucone znalezisko zwykle dostaję od razu?"
    - answer: yes
      en: "Does a search card have to be freshly found to be traded for cheese?"
      ru: "Должна ли карта обыска быть только что найденной, чтобы обменять её на сыр?"
      pl: "Czy karta przeszukania musi być świeżo znaleziona, by wymienić ją na ser?"
    - answer: no
      en: "Can I normally discard an old card from my pack for cheese?"
      ru: "Можно ли обычно сбросить за сыр старую карту из сумки?"
      pl: "Czy zwykle mogę odrzucić za ser starą kartę z plecaka?"
    - answer: no
      en: "Can I keep the card I found and take the cheese for it too?"
      ru: "Можно ли оставить найденную карту и ещё взять за неё сыр?"
      pl: "Czy mogę zatrzymać znalezioną kartę i wziąć za nią także ser?"
    - answer: no
      en: "Does the cheese for a discarded find go on the wheel?"
      ru: "Идёт ли сыр за сброшенную находку на круг?"
      pl: "Czy ser za odrzucone znalezisko trafia na koło?"

- id: mice.cheese.mousetrap
  kind: play
  title:
    en: "Cheese from a mousetrap"
    ru: "Сыр из мышеловки"
    pl: "Ser z pułapki"
  statement:
    en: "Getting caught in a mousetrap normally earns the mouse 1 cheese on the spot."
    ru: "Сработавшая мышеловка, как правило, тут же приносит угодившей в неё мыши 1 сыр."
    pl: "Pułapka, która się zatrzaśnie, zwykle od razu daje złapanej myszy 1 ser."
  citation:
    edition: mice-faq-ru
    section: cheese
    lines: [53, 53]
    spans: [{role: lead-in, lines: [50, 50]}]
  concepts: [cheese, mousetrap]
  requires: [mice.base.mousetrap]
  phrasings:
    en:
      - "Do I get the cheese when a mousetrap snaps on me?"
      - "Filch failed his test and the trap caught him. Is there a consolation prize?"
      - "mousetrap cheese"
      - "sprung the trap, grab the bait?"
      - "who gets the cheese from a trap, me or the wheel"
      - "I have 2 cheese and get caught in a mousetrap, how many now"
      - "how much cheese does 1 triggered trap give"
      - "I thought you only win the cheese by dodging the trap"
    ru:
      - "Дают сыр, если меня прихлопнула мышеловка?"
      - "Стыр провалил проверку и угодил в ловушку. Утешительный приз есть?"
      - "сыр в мышеловке"
      - "попался в капкан, приманку забираю?"
      - "кому идёт сыр из ловушки, мне или на круг"
      - "у меня 2 сыра и я попал в мышеловку, сколько стало"
      - "сколько сыра даёт 1 сработавшая ловушка"
      - "я думал, сыр получаешь, только если увернулся от мышеловки"
    pl:
      - "Dostaję ser, gdy pułapka się na mnie zatrzaśnie?"
      - "Filch oblał test i wpadł w łapkę. Jest nagroda pocieszenia?"
      - "ser z pułapki"
      - "wlazłem w pułapkę na myszy, biorę przynętę?"
      - "kto dostaje ser z pułapki, ja czy koło"
      - "mam 2 sery i wpadam w pułapkę, ile mam teraz"
      - "ile sera daje 1 uruchomiona pułapka"
      - "myślałem, że ser jest tylko za uniknięcie pułapki"
  propositions:
    - answer: yes
      en: "Does a mouse caught in a mousetrap normally gain cheese?"
      ru: "Получает ли обычно сыр мышь, попавшая в мышеловку?"
      pl: "Czy mysz złapana w pułapkę zwykle dostaje ser?"
    - answer: yes
      en: "Do I normally take the trap's cheese right away?"
      ru: "Сыр из мышеловки обычно берётся сразу?"
      pl: "Czy ser z pułapki zwykle biorę od razu?"
    - answer: yes
      en: "Do I have to get caught to earn a mousetrap's cheese?"
      ru: "Нужно ли попасться, чтобы получить сыр из мышеловки?"
      pl: "Czy muszę dać się złapać, by dostać ser z pułapki?"
    - answer: no
      en: "Do I gain cheese for crossing a mousetrap safely?"
      ru: "Дают ли сыр за удачный проход через мышеловку?"
      pl: "Czy dostaję ser za bezpieczne przejście przez pułapkę?"
    - answer: no
      en: "Does a mousetrap's cheese go on the wheel?"
      ru: "Идёт ли сыр из мышеловки на круг?"
      pl: "Czy ser z pułapki trafia na koło?"
    - answer: no
      en: "Does a mouse normally lose cheese when a mousetrap catches it?"
      ru: "Теряет ли обычно мышь сыр, попав в мышеловку?"
      pl: "Czy mysz zwykle traci ser, gdy wpadnie w pułapkę?"

- id: mice.cheese.minion-roll
  kind: play
  title:
    en: "Cheese from a minion's dice"
    ru: "Сыр с кубиков прихвостня"
    pl: "Ser z kości sługusa"
  statement:
    en: "Cheese on a minion's attack or defense dice normally goes straight onto the minion wheel, one piece per symbol. Brodie's dice are the exception."
    ru: "Сыр с кубиков атакующего или защищающегося прихвостня, как правило, тут же идёт на круг: сколько символов, столько жетонов. Кубиков Мышегуба это не касается."
    pl: "Ser z kości atakującego lub broniącego się sługusa zwykle od razu trafia na koło: ile symboli, tyle żetonów. Nie dotyczy to kości Puszka."
  citation:
    edition: mice-faq-ru
    section: cheese
    lines: [54, 55]
  concepts: [wheel, cheese, minion, dice]
  see_also: [mice.base.surge, mice.cheese.no-minions]
  phrasings:
    en:
      - "What happens when an enemy rolls cheese?"
      - "I hit a roach and its defense die came up cheese. Where does that go?"
      - "minion rolls cheese"
      - "mob's cheese faces fill the clock?"
      - "the wheel has 2 and a rat's attack shows 2 cheese, how many are on it now"
      - "a spider rolls 3 cheese defending, how many wedges do we add"
      - "does a monster's movement die feed the wheel, or only combat rolls"
      - "when do we add the cheese that the bad guys rolled"
    ru:
      - "Что происходит, когда враг выкидывает сыр?"
      - "Я ударил таракана, а у него на защите выпал сыр. Куда его?"
      - "у прихвостня выпал сыр"
      - "сырные грани мобов заполняют часы?"
      - "на круге 2, в атаке крысы выпало 2 сыра, сколько теперь"
      - "паук выбросил 3 сыра в защите, сколько кусков добавить"
      - "кубик движения монстра пополняет колесо или только боевые броски"
      - "когда класть сыр, выпавший у противников"
    pl:
      - "Co się dzieje, gdy wróg wyrzuci ser?"
      - "Trafiłem karalucha, a jemu w obronie wypadł ser. Gdzie go dać?"
      - "sługus wyrzuca ser"
      - "ścianki z serem u mobów zapełniają zegar?"
      - "na kole są 2, w ataku szczura wypadły 2 sery, ile jest teraz"
      - "pająk wyrzucił 3 sery w obronie, ile kawałków dokładamy"
      - "kość ruchu potwora zasila koło czy tylko rzuty w walce"
      - "kiedy dokładamy ser wyrzucony przez przeciwników"
  propositions:
    - answer: yes
      en: "Does cheese on a minion's attack roll normally go on the wheel?"
      ru: "Идёт ли обычно на круг сыр из атаки прихвостня?"
      pl: "Czy ser z ataku sługusa zwykle trafia na koło?"
    - answer: yes
      en: "Does cheese on a minion's defense roll normally go on the wheel?"
      ru: "Идёт ли обычно на круг сыр из защиты прихвостня?"
      pl: "Czy ser z obrony sługusa zwykle trafia na koło?"
    - answer: yes
      en: "Is a minion's cheese normally added to the wheel immediately?"
      ru: "Сыр прихвостня обычно кладут на круг сразу?"
      pl: "Czy ser sługusa zwykle dokłada się na koło od razu?"
    - answer: yes
      en: "Does each cheese symbol in a rat's attack normally add a piece to the wheel?"
      ru: "Каждый символ сыра в атаке крысы обычно добавляет жетон на круг?"
      pl: "Czy każdy symbol sera w ataku szczura zwykle dokłada żeton na koło?"
    - answer: no
      en: "Does cheese on a minion's movement roll normally go on the wheel?"
      ru: "Идёт ли обычно на круг сыр с броска прихвостня на передвижение?"
      pl: "Czy ser z rzutu sługusa na ruch zwykle trafia na koło?"
    - answer: no
      en: "Is the wheel limited to one cheese per minion roll?"
      ru: "Круг получает максимум один сыр за бросок прихвостня?"
      pl: "Czy koło dostaje najwyżej jeden ser na rzut sługusa?"
    - answer: no
      en: "Do minions add cheese to the wheel only when attacking?"
      ru: "Прихвостни пополняют круг только в атаке?"
      pl: "Czy sługusy dokładają ser na koło tylko w ataku?"
    - answer: no
      en: "Do the mice get the cheese that a minion rolls?"
      ru: "Достаётся ли мышам сыр, выпавший у прихвостня?"
      pl: "Czy myszy dostają ser wyrzucony przez sługusa?"

- id: mice.cheese.no-minions
  kind: play
  title:
    en: "Cheese for a round with no minions"
    ru: "Сыр за раунд без прихвостней"
    pl: "Ser za rundę bez sługusów"
  statement:
    en: "A board with no minions normally costs you 1 cheese on the wheel each round. Add it as soon as the last mouse on the initiative track finishes its turn."
    ru: "Поле без прихвостней, как правило, обходится в 1 сыр на круг за раунд. Жетон кладут, как только отходит последняя мышь на индикаторе инициативы."
    pl: "Plansza bez sługusów zwykle kosztuje 1 ser na kole co rundę. Żeton dokłada się, gdy tylko ostatnia mysz na torze inicjatywy skończy turę."
  citation:
    edition: mice-faq-ru
    section: cheese
    lines: [56, 56]
    spans: [{role: lead-in, lines: [54, 54]}]
  concepts: [wheel, cheese, initiative, turn]
  requires: [mice.base.round]
  see_also: [mice.base.surge, mice.split.surge-tile]
  cases:
    - ruling: mice.cheese.no-minions
      when:
        en: "The party is together"
        ru: "Группа не разделена"
        pl: "Drużyna jest razem"
    - ruling: mice.split.idle-cheese
      when:
        en: "The party is split"
        ru: "Группа разделена"
        pl: "Drużyna jest podzielona"
  phrasings:
    en:
      - "Does the wheel fill up when there are no enemies around?"
      - "We cleared the room and want to hang about searching. What does each round cost us?"
      - "empty board cheese"
      - "dawdling penalty, no time to waste rule"
      - "when exactly do we add the idle cheese, after whose turn"
      - "4 mice and no minions, how much cheese goes on the wheel per round"
      - "wheel at 2, we spend 3 rounds with no mobs, how many cheese then"
      - "I thought every mouse's turn adds a wedge once the monsters are dead"
    ru:
      - "Круг заполняется, когда врагов нет?"
      - "Мы зачистили комнату и хотим спокойно пообыскивать. Чего стоит каждый раунд?"
      - "сыр за пустое поле"
      - "штраф за простой, правило «Время не ждёт»"
      - "когда именно кладут сыр без мобов, после чьего хода"
      - "4 мыши, прихвостней нет, сколько сыра на круг за раунд"
      - "на круге 2, стоим 3 раунда без врагов, сколько станет"
      - "я думал, когда все монстры убиты, сыр кладут после каждой мыши"
    pl:
      - "Czy koło się zapełnia, gdy nie ma wrogów?"
      - "Wyczyściliśmy pokój i chcemy spokojnie poszukać. Ile kosztuje każda runda?"
      - "ser za pustą planszę"
      - "kara za zwlekanie, zasada nie ma czasu do stracenia"
      - "kiedy dokładnie dokłada się ser bez mobów, po czyjej turze"
      - "4 myszy i zero sługusów, ile sera na koło co rundę"
      - "na kole 2, stoimy 3 rundy bez przeciwników, ile będzie"
      - "myślałem, że po wybiciu potworów ser dochodzi po każdej myszy"
  propositions:
    - answer: yes
      en: "Does the wheel normally gain cheese when the board is clear of minions?"
      ru: "Пополняется ли обычно круг сыра, когда поле зачищено от прихвостней?"
      pl: "Czy koło zwykle zyskuje ser, gdy plansza jest wolna od sługusów?"
    - answer: yes
      en: "Is the cheese for an empty board added after the last mouse in initiative?"
      ru: "Сыр за пустое поле кладут после последней по инициативе мыши?"
      pl: "Czy ser za pustą planszę dokłada się po ostatniej myszy w inicjatywie?"
    - answer: yes
      en: "Can lingering on a cleared board lead to a surge?"
      ru: "Может ли задержка на зачищенном поле привести к испытанию?"
      pl: "Czy zwlekanie na wyczyszczonej planszy może doprowadzić do fali?"
    - answer: no
      en: "Is cheese added after every mouse's turn when the board is clear?"
      ru: "На зачищенном поле сыр кладут после хода каждой мыши?"
      pl: "Czy na pustej planszy ser dokłada się po turze każdej myszy?"
    - answer: no
      en: "Is end-of-round cheese added while a minion is still on the board?"
      ru: "Кладут ли сыр в конце раунда, пока на поле есть прихвостень?"
      pl: "Czy ser na koniec rundy dokłada się, gdy na planszy jest jeszcze sługus?"
    - answer: no
      en: "Can we wait around for free once all the minions are dead?"
      ru: "Можно ли безнаказанно тянуть время, когда все прихвостни убиты?"
      pl: "Czy po wybiciu wszystkich sługusów możemy bezkarnie zwlekać?"

- id: mice.hourglass.surge
  kind: play
  title:
    en: "A surge moves the hourglass"
    ru: "Испытание двигает песочные часы"
    pl: "Fala przesuwa klepsydrę"
  statement:
    en: "Each surge normally costs one page: advance the hourglass as the surge begins."
    ru: "Каждое испытание, как правило, стоит одной страницы: песочные часы продвигают в самом его начале."
    pl: "Każda fala zwykle kosztuje jedną stronę: klepsydrę przesuwa się na samym jej początku."
  citation:
    edition: mice-faq-ru
    section: hourglass
    lines: [58, 60]
  concepts: [hourglass, surge]
  requires: [mice.base.surge]
  see_also: [mice.hourglass.capture, mice.base.chapter-end]
  phrasings:
    en:
      - "Does a surge advance the hourglass?"
      - "The cheese wheel just filled up. What happens to the timer on the chapter track?"
      - "surge hourglass page"
      - "wave hits, lose a page?"
      - "we're on page 3 and a surge starts, what page now"
      - "how many pages do 2 surges cost"
      - "when does the hourglass marker move forward"
      - "do we bump the sand timer before or after placing the surge's enemies"
    ru:
      - "Испытание двигает песочные часы?"
      - "Круг сыра только что заполнился. Что с таймером главы?"
      - "испытание счётчик страниц"
      - "пошла волна, теряем страницу?"
      - "мы на странице 3 и началось испытание, какая теперь"
      - "на сколько делений сдвинут часы 2 испытания"
      - "когда жетон часов идёт вперёд"
      - "маркер времени двигать до выхода врагов по испытанию или после"
    pl:
      - "Czy fala przesuwa klepsydrę?"
      - "Koło sera właśnie się zapełniło. Co z licznikiem czasu rozdziału?"
      - "fala klepsydra strona"
      - "idzie fala, tracimy stronę?"
      - "jesteśmy na stronie 3 i zaczyna się fala, która teraz"
      - "ile stron kosztują 2 fale"
      - "kiedy znacznik klepsydry idzie do przodu"
      - "znacznik czasu ruszamy przed wystawieniem wrogów z fali czy po"
  propositions:
    - answer: yes
      en: "Does a surge normally move the hourglass?"
      ru: "Двигает ли обычно испытание песочные часы?"
      pl: "Czy fala zwykle przesuwa klepsydrę?"
    - answer: yes
      en: "Do we normally lose a page when the cheese wheel fills?"
      ru: "Теряем ли мы обычно страницу, когда круг сыра заполняется?"
      pl: "Czy zwykle tracimy stronę, gdy koło sera się zapełni?"
    - answer: yes
      en: "Does the hourglass normally move as soon as a surge starts?"
      ru: "Песочные часы обычно двигают сразу в начале испытания?"
      pl: "Czy klepsydrę zwykle przesuwa się od razu na początku fali?"
    - answer: no
      en: "Does the hourglass normally stay put during a surge?"
      ru: "Остаются ли обычно песочные часы на месте при испытании?"
      pl: "Czy podczas fali klepsydra zwykle stoi w miejscu?"
    - answer: no
      en: "Does one surge normally cost more than one page?"
      ru: "Стоит ли обычно одно испытание больше одной страницы?"
      pl: "Czy jedna fala zwykle kosztuje więcej niż jedną stronę?"
    - answer: no
      en: "Does the hourglass wait until the surge's minions are defeated?"
      ru: "Часы двигают только после победы над прихвостнями испытания?"
      pl: "Czy klepsydrę przesuwa się dopiero po pokonaniu sługusów z fali?"
    - answer: no
      en: "Does the hourglass normally move every round?"
      ru: "Песочные часы обычно двигаются каждый раунд?"
      pl: "Czy klepsydra zwykle przesuwa się co rundę?"

- id: mice.hourglass.capture
  kind: play
  title:
    en: "A capture moves the hourglass"
    ru: "Поимка двигает песочные часы"
    pl: "Pojmanie przesuwa klepsydrę"
  statement:
    en: "Each capture of a mouse normally costs one page: the hourglass advances by one."
    ru: "Каждая поимка мыши, как правило, стоит одной страницы: песочные часы уходят на шаг вперёд."
    pl: "Każde pojmanie myszy zwykle kosztuje jedną stronę: klepsydra idzie o krok do przodu."
  citation:
    edition: mice-faq-ru
    section: hourglass
    lines: [61, 61]
    spans: [{role: lead-in, lines: [59, 59]}]
  concepts: [hourglass, capture]
  requires: [mice.base.capture]
  see_also: [mice.base.chapter-end]
  phrasings:
    en:
      - "Does the hourglass move when a mouse is captured?"
      - "Maginos took his last wound and went down. Do we lose time for that?"
      - "capture hourglass page"
      - "hero died, timer ticks?"
      - "we're on page 2 and a mouse gets captured, what page now"
      - "2 mice are knocked out by one attack, how many pages do we lose"
      - "what does a KO do to the chapter track"
      - "I thought only surges advance the sand timer, not losing a character"
    ru:
      - "Часы двигаются, когда мышь поймали?"
      - "Магикус получил последнюю рану и выбыл. Мы теряем из-за этого время?"
      - "поимка счётчик страниц"
      - "герой умер, таймер тикает?"
      - "мы на странице 2 и мышь попала в плен, какая теперь"
      - "одной атакой схватили 2 мышей, сколько страниц теряем"
      - "как гибель персонажа влияет на трек главы"
      - "я думал, песочные часы идут только от испытаний, а не от плена"
    pl:
      - "Czy klepsydra się przesuwa, gdy mysz zostanie pojmana?"
      - "Maginos dostał ostatnią ranę i padł. Tracimy przez to czas?"
      - "pojmanie klepsydra strona"
      - "bohater zginął, licznik tyka?"
      - "jesteśmy na stronie 2 i mysz trafia do niewoli, która teraz"
      - "jeden atak i 2 myszy schwytane, ile stron tracimy"
      - "jak śmierć postaci wpływa na tor rozdziału"
      - "myślałem, że klepsydrę ruszają tylko fale, a nie złapanie myszy"
  propositions:
    - answer: yes
      en: "Does the hourglass normally move when a mouse is captured?"
      ru: "Двигаются ли обычно песочные часы, когда мышь поймана?"
      pl: "Czy klepsydra zwykle przesuwa się, gdy mysz zostaje pojmana?"
    - answer: yes
      en: "Does each captured mouse normally cost a page?"
      ru: "Каждая пойманная мышь обычно стоит страницы?"
      pl: "Czy każda pojmana mysz zwykle kosztuje stronę?"
    - answer: yes
      en: "Do two captures normally move the hourglass twice?"
      ru: "Две поимки обычно двигают часы дважды?"
      pl: "Czy dwa pojmania zwykle przesuwają klepsydrę dwa razy?"
    - answer: no
      en: "Does the hourglass normally stay put when a mouse is captured?"
      ru: "Остаются ли обычно песочные часы на месте при поимке мыши?"
      pl: "Czy przy pojmaniu myszy klepsydra zwykle stoi w miejscu?"
    - answer: no
      en: "Are surges the only thing that moves the hourglass?"
      ru: "Песочные часы двигаются только из-за испытаний?"
      pl: "Czy klepsydrę przesuwają tylko fale?"
    - answer: no
      en: "Does one capture normally cost more than one page?"
      ru: "Стоит ли обычно одна поимка больше одной страницы?"
      pl: "Czy jedno pojmanie zwykle kosztuje więcej niż jedną stronę?"
