- id: mice.equipment.starting
  kind: setup
  title:
    en: Starting gear stays out of the deck
    ru: Начальное снаряжение не идёт в колоду
    pl: Wyposażenie początkowe poza talią
  statement:
    en: Keep the search deck free of the mice's starting equipment. That goes both for setting a chapter up and for clearing it away.
    ru: В колоде обыска не должно быть стартовых вещей героев. Их не кладут туда ни при подготовке главы, ни по её окончании.
    pl: W talii przeszukania nie ma miejsca na początkowe wyposażenie myszy. Nie wtasowuje się go ani podczas przygotowania rozdziału, ani po jego zakończeniu.
  citation:
    edition: mice-faq-ru
    section: cards
    lines: [106, 106]
  concepts: [equipment, search, campaign]
  overrides: [mice.discard.until-chapter-end]
  see_also: [mice.base.search, mice.base.capture]
  phrasings:
    en:
      - We're setting up and Lily isn't in this chapter. Does her starter bow get shuffled into the search deck?
      - starting equipment search deck
      - can I loot another hero's starter weapon
      - after the chapter all gear goes back in the deck, starting items too, right
      - where do unused starting cards go during setup
      - what to leave out when building the search deck
      - Collin's initial sword, mix it in with the loot when the scenario ends?
      - default gear in the draw pile before the game
    ru:
      - Готовим главу, Лили в ней не участвует. Её стартовый лук замешивать в колоду обыска?
      - начальное снаряжение колода обыска
      - можно найти обыском стартовое оружие другого героя
      - после главы ведь все вещи идут в колоду, и начальные тоже
      - куда деть лишние стартовые карты при подготовке
      - что убрать, собирая колоду обыска
      - исходный меч Коллина втасовать в лут по окончании сценария?
      - базовый шмот в колоде перед партией
    pl:
      - Przygotowujemy rozdział bez Lily. Jej startowy łuk wtasować do talii przeszukania?
      - wyposażenie początkowe talia
      - da się wyszukać startową broń innego bohatera
      - po rozdziale cały sprzęt wraca chyba do talii, początkowy też
      - gdzie odłożyć nieużywane karty startowe przy przygotowaniu
      - co pominąć, składając talię przeszukania
      - początkowy miecz Collina wmieszać w łupy po scenariuszu?
      - podstawowy ekwipunek w talii przed grą
  propositions:
    - answer: yes
      en: Does starting equipment stay out of the search deck?
      ru: Начальное снаряжение хранится отдельно от колоды обыска?
      pl: Czy wyposażenie początkowe zostaje poza talią przeszukania?
    - answer: yes
      en: Should I remove starting equipment from the search deck at setup?
      ru: Надо ли убрать начальное снаряжение из колоды обыска при подготовке?
      pl: Czy przy przygotowaniu trzeba wyjąć wyposażenie początkowe z talii przeszukania?
    - answer: yes
      en: Is starting equipment kept apart from the deck after the chapter too?
      ru: Начальное снаряжение держат отдельно от колоды и после главы?
      pl: Czy wyposażenie początkowe trzyma się osobno także po rozdziale?
    - answer: no
      en: Is starting equipment shuffled into the search deck?
      ru: Начальное снаряжение замешивается в колоду обыска?
      pl: Czy wyposażenie początkowe wtasowuje się do talii przeszukania?
    - answer: no
      en: Does starting equipment go into the search deck after the chapter?
      ru: Начальное снаряжение идёт в колоду обыска после главы?
      pl: Czy wyposażenie początkowe trafia do talii przeszukania po rozdziale?
    - answer: no
      en: Can I draw an unused mouse's starting gear from the search deck?
      ru: Можно ли вытянуть из колоды обыска стартовые вещи свободного героя?
      pl: Czy mogę dobrać z talii przeszukania startowy sprzęt wolnego bohatera?

- id: mice.equipment.staff
  kind: play
  title:
    en: Maginos's Staff in melee
    ru: «Посох Магикуса» в ближнем бою
    pl: Laska Maginosa w walce wręcz
  statement:
    en: "Fighting in melee with Maginos's Staff does not cost you its bonus: the +1 still applies."
    ru: "В ближнем бою «Посох Магикуса» своей прибавки не теряет: +1 по-прежнему действует."
    pl: "W walce wręcz Laska Maginosa nie traci premii: +1 nadal się liczy."
  citation:
    edition: mice-faq-ru
    section: cards
    lines: [107, 107]
  concepts: [equipment, battle]
  requires: [mice.base.attack-dice, mice.equipment.must-equip]
  see_also: [mice.attack.one-weapon, mice.base.melee, mice.base.ranged]
  phrasings:
    en:
      - A rat is on Maginos's own space, so his staff counts as melee. Does he still get the +1?
      - Maginos staff bonus
      - wizard's stick up close, extra die or no
      - the staff only adds its bonus at range, right
      - what happens to the staff's plus one in close combat
      - Battle 1 with Maginos's Staff in melee, how many dice?
      - How many attack dice with battle 2 and the staff against a minion on my space?
      - whacking a roach point blank with the staff
    ru:
      - Крыса стоит на клетке Магикуса, и посох становится оружием ближнего боя. +1 он получает?
      - посох Магикуса бонус
      - палка волшебника вплотную даёт лишний кубик?
      - посох ведь добавляет бонус только издалека
      - что с прибавкой посоха в рукопашной
      - "Бой 1 и «Посох Магикуса» в ближнем бою: сколько кубиков?"
      - Сколько кубов атаки при бое 2 с посохом по врагу на моей клетке?
      - огреть таракана посохом в упор
    pl:
      - Szczur stoi na polu Maginosa, więc laska działa wręcz. Nadal ma +1?
      - laska Maginosa premia
      - kij czarodzieja z bliska daje dodatkową kość?
      - kostur dodaje bonus chyba tylko na dystans
      - co z plus jeden z laski w zwarciu
      - "Walka 1 i Laska Maginosa wręcz: ile kości?"
      - Ile kostek ataku przy walce 2 z laską przeciw wrogowi na moim polu?
      - zdzielić karalucha kosturem z bliska
  propositions:
    - answer: yes
      en: Does Maginos's Staff keep its +1 in melee?
      ru: «Посох Магикуса» сохраняет +1 в ближнем бою?
      pl: Czy Laska Maginosa zachowuje +1 w walce wręcz?
    - answer: yes
      en: Do I get the staff's bonus against a minion on my own space?
      ru: Действует ли бонус посоха против прихвостня на моей клетке?
      pl: Czy dostaję premię z laski przeciw sługusowi na moim polu?
    - answer: yes
      en: Can Maginos's Staff be a melee weapon?
      ru: Может ли «Посох Магикуса» быть оружием ближнего боя?
      pl: Czy Laska Maginosa może być bronią do walki wręcz?
    - answer: no
      en: Does Maginos's Staff lose its bonus in melee?
      ru: «Посох Магикуса» теряет бонус в ближнем бою?
      pl: Czy Laska Maginosa traci premię w walce wręcz?
    - answer: no
      en: Is the staff's +1 only for ranged attacks?
      ru: Бонус +1 у посоха только для дальних атак?
      pl: Czy +1 z laski dotyczy tylko ataków dystansowych?
    - answer: no
      en: Do I roll fewer dice with the staff up close?
      ru: Вблизи с посохом бросают меньше кубиков?
      pl: Czy z bliska rzucam z laską mniejszą liczbą kości?

- id: mice.equipment.cloak
  kind: play
  title:
    en: "Shifting Cloak: a normal space"
    ru: "«Плащ дёра»: обычная клетка"
    pl: "Płaszcz ucieczki: zwykłe pole"
  statement:
    en: Any special rule on a space rules it out for the Shifting Cloak, so water, for one, will not do. Only spaces free of such rules are the “normal” ones that the card asks for.
    ru: Для «Плаща дёра» не годится клетка с любым особым правилом — скажем, вода. «Обычными» эта карта считает лишь клетки без таких правил.
    pl: Do Płaszcza ucieczki (Shifting Cloak) nie nadaje się pole z jakąkolwiek specjalną zasadą, choćby woda. „Zwykłe” są dla tej karty tylko pola wolne od takich zasad.
  citation:
    edition: mice-faq-ru
    section: cards
    lines: [108, 109]
  concepts: [equipment, space, water]
  requires: [mice.equipment.must-equip]
  see_also: [mice.base.water]
  phrasings:
    en:
      - Filch blocked everything and his Shifting Cloak lets him jump away. Can he land in the water?
      - cloak normal space
      - what counts as a normal space
      - the escape cloak teleports me to any square at all, right
      - where can I move with the Shifting Cloak
      - cape blink onto a spot with special rules
      - which squares are off limits for the cloak
      - is the river a regular space for the cloak
    ru:
      - Стыр отбил атаку, и «Плащ дёра» позволяет удрать. Можно приземлиться в воду?
      - плащ дёра обычная клетка
      - что считается обычной клеткой
      - плащ ведь переносит вообще на любую клетку
      - куда можно переместиться плащом
      - телепорт накидкой на клетку с особыми правилами
      - какие клетки запрещены для плаща дера
      - река для плаща нормальная клетка?
    pl:
      - Filch zablokował atak i Płaszcz ucieczki pozwala mu odskoczyć. Może wylądować w wodzie?
      - płaszcz zwykłe pole
      - co liczy się jako zwykłe pole
      - płaszcz przenosi chyba na całkiem dowolne pole
      - dokąd mogę się przenieść dzięki Shifting Cloak
      - teleport peleryną na pole ze specjalnymi zasadami
      - które pola są zakazane dla płaszcza
      - rzeka to dla płaszcza normalne pole?
  propositions:
    - answer: yes
      en: Is a normal space for the Shifting Cloak one that is free of special rules?
      ru: Обычная клетка для «Плаща дёра» — это клетка без особых правил?
      pl: Czy zwykłe pole dla Płaszcza ucieczki to pole bez specjalnych zasad?
    - answer: yes
      en: Is water off limits for the Shifting Cloak?
      ru: Водные клетки запрещены для «Плаща дёра»?
      pl: Czy woda jest zakazana dla Płaszcza ucieczki?
    - answer: yes
      en: Can the Shifting Cloak take me to a plain floor space?
      ru: Может ли «Плащ дёра» перенести меня на простую клетку пола?
      pl: Czy Płaszcz ucieczki może przenieść mnie na zwyczajne pole podłogi?
    - answer: no
      en: Can I move into water with the Shifting Cloak?
      ru: Можно ли с «Плащом дёра» переместиться в воду?
      pl: Czy Płaszczem ucieczki mogę przenieść się do wody?
    - answer: no
      en: Does water count as a normal space for the cloak?
      ru: Вода считается обычной клеткой для плаща?
      pl: Czy woda liczy się dla płaszcza jako zwykłe pole?
    - answer: no
      en: Can the cloak take me to a space with a special rule?
      ru: Может ли плащ перенести на клетку с особым правилом?
      pl: Czy płaszcz może przenieść mnie na pole ze specjalną zasadą?
    - answer: no
      en: Can the Shifting Cloak take me to any space I like?
      ru: Может ли «Плащ дёра» перенести на какую угодно клетку?
      pl: Czy Płaszcz ucieczki może przenieść mnie na dowolne pole?

- id: mice.equipment.must-equip
  kind: play
  title:
    en: Weapons and armor must be equipped
    ru: Оружие и броню надо экипировать
    pl: Broń i pancerz trzeba założyć
  statement:
    en: A weapon or a piece of armor does nothing while it sits in the pack. It works only once equipped.
    ru: Пока оружие или броня лежат в сумке, толку от них нет. Работают они только экипированными.
    pl: Broń ani pancerz nic nie dają, póki leżą w plecaku. Działają dopiero po założeniu.
  citation:
    edition: mice-faq-ru
    section: cards
    lines: [109, 110]
  concepts: [equipment, pack]
  see_also: [mice.equipment.slots, mice.accessory.equip, mice.rune.from-pack, mice.share.into-pack, mice.attack.one-weapon, mice.base.attack-dice, mice.base.free-actions]
  phrasings:
    en:
      - I found a breastplate and it's sitting in my backpack. Does it add to my defense?
      - armor in pack
      - swing a sword straight out of the bag
      - just carrying a weapon gives its bonus, right
      - when does a weapon or armor card start working
      - do I have to put on gear before using it
      - Defense 2 and a +1 armor in my pack, how many dice do I roll?
      - "Battle 2, with an unequipped +1 sword in my inventory: how many attack dice?"
    ru:
      - Нашёл нагрудник, он лежит в рюкзаке. Защиту он прибавляет?
      - броня в сумке
      - ударить мечом прямо из сумки
      - достаточно ведь просто нести оружие, чтобы был бонус
      - когда начинает работать карта оружия или брони
      - обязательно надевать доспех, чтобы им пользоваться
      - Защита 2 и броня +1 в сумке, сколько кубиков бросаю?
      - Бой 2, в инвентаре неэкипированный меч +1. Сколько кубов атаки?
    pl:
      - Znalazłem napierśnik i leży w plecaku. Dodaje mi obronę?
      - pancerz w plecaku
      - uderzyć mieczem prosto z torby
      - wystarczy chyba nieść broń, żeby mieć premię
      - kiedy karta broni lub zbroi zaczyna działać
      - trzeba ubrać zbroję, żeby z niej korzystać
      - Obrona 2 i pancerz +1 w plecaku, iloma kośćmi rzucam?
      - Walka 2, w ekwipunku niezałożony miecz +1. Ile kości ataku?
  propositions:
    - answer: yes
      en: Do I have to equip a weapon to use it?
      ru: Нужно ли экипировать оружие, чтобы им пользоваться?
      pl: Czy muszę założyć broń, żeby jej używać?
    - answer: yes
      en: Must armor be equipped to work?
      ru: Должна ли броня быть экипирована, чтобы действовать?
      pl: Czy pancerz musi być założony, żeby działał?
    - answer: yes
      en: Is a weapon useless while it is in the pack?
      ru: Оружие бесполезно, пока лежит в сумке?
      pl: Czy broń jest bezużyteczna, póki leży w plecaku?
    - answer: no
      en: Can I attack with a weapon from my pack?
      ru: Можно ли атаковать оружием из сумки?
      pl: Czy mogę atakować bronią z plecaka?
    - answer: no
      en: Does armor in my pack protect me?
      ru: Защищает ли броня, лежащая в сумке?
      pl: Czy pancerz w plecaku mnie chroni?
    - answer: no
      en: Is carrying a weapon or armor in the pack enough to get its bonus?
      ru: Достаточно ли держать оружие или броню в сумке ради бонуса?
      pl: Czy wystarczy mieć broń lub pancerz w plecaku, by dostać premię?

- id: mice.equipment.slots
  kind: play
  title:
    en: One card per paw or body part
    ru: Одна карта на лапу или часть тела
    pl: Jedna karta na łapę lub część ciała
  statement:
    en: "Weapons and armor do not stack in one place: a paw or a body part has room for just 1 card of the matching kind. Some weapons fill both paws, so both must be empty first."
    ru: "Оружие и броню нельзя надевать слоями: лапа или часть тела вмещает одну подходящую карту. Бывает и двуручное оружие — под него придётся освободить обе лапы."
    pl: "Broni i pancerzy nie nakłada się warstwami: łapa albo część ciała mieści 1 pasującą kartę. Niektóre bronie zajmują obie łapy, więc obie muszą być wolne."
  citation:
    edition: mice-faq-ru
    section: cards
    lines: [110, 111]
  concepts: [equipment]
  see_also: [mice.attack.one-weapon, mice.base.pack]
  phrasings:
    en:
      - Collin already wears a helmet and finds another. Can he stack them?
      - equipment slots
      - two-hander plus a shield?
      - dual wield, a weapon in each paw
      - I can pile on as much armor as I like, right
      - how many cards fit on one paw or body part
      - I've got 2 chest armors, how many can I wear?
      - Holding 3 one-handed weapons, how many can be equipped?
      - what do I need free to hold a two-paw weapon
    ru:
      - На Коллине уже есть шлем, и он нашёл второй. Можно надеть оба?
      - слоты снаряжения
      - двуручник вместе со щитом?
      - по оружию в каждую лапу
      - брони ведь можно навесить сколько хочешь
      - сколько карт влезает в одну лапу или часть тела
      - У меня 2 нагрудника, сколько можно надеть?
      - Есть 3 одноручных оружия, сколько экипирую?
      - что освободить под оружие на две руки
    pl:
      - Collin ma już hełm i znalazł drugi. Może nosić oba?
      - sloty wyposażenia
      - dwuręczna broń razem z tarczą?
      - po jednej broni w każdej łapie
      - zbroi mogę chyba nałożyć, ile chcę
      - ile kart mieści jedna łapa albo część ciała
      - Mam 2 napierśniki, ile mogę założyć?
      - Mam 3 bronie jednoręczne, ile wyposażę?
      - co zwolnić pod broń na dwie ręce
  propositions:
    - answer: yes
      en: Is each paw or body part limited to one card?
      ru: Лапа или часть тела вмещает только одну карту?
      pl: Czy każda łapa lub część ciała mieści tylko jedną kartę?
    - answer: yes
      en: Do some weapons need both paws free?
      ru: Некоторому оружию нужны обе свободные лапы?
      pl: Czy niektóre bronie wymagają obu wolnych łap?
    - answer: yes
      en: Can I hold a one-paw weapon in each paw?
      ru: Можно ли держать по одноручному оружию в каждой лапе?
      pl: Czy mogę trzymać po jednej broni jednoręcznej w każdej łapie?
    - answer: no
      en: Can I wear two pieces of armor on the same body part?
      ru: Можно ли надеть две брони на одну часть тела?
      pl: Czy mogę założyć dwa pancerze na tę samą część ciała?
    - answer: no
      en: Can I wear two helmets at once?
      ru: Можно ли носить два шлема сразу?
      pl: Czy mogę nosić dwa hełmy naraz?
    - answer: no
      en: Can I hold two weapons in one paw?
      ru: Можно ли взять два оружия в одну лапу?
      pl: Czy mogę trzymać dwie bronie w jednej łapie?
    - answer: no
      en: Can I hold a shield or a second weapon along with a two-handed weapon?
      ru: Можно ли держать щит или второе оружие вместе с двуручным?
      pl: Czy mogę trzymać tarczę lub drugą broń razem z bronią dwuręczną?

- id: mice.accessory.equip
  kind: play
  title:
    en: Wearing accessories
    ru: Как носить украшения
    pl: Noszenie akcesoriów
  statement:
    en: There is no limit to how many accessories a mouse wears at once. Each works only if it is equipped.
    ru: Число надетых украшений у мыши не ограничено. Но работает каждое из них, только если оно экипировано.
    pl: Mysz może nosić naraz dowolnie wiele akcesoriów. Każde działa jednak tylko wtedy, gdy jest założone.
  citation:
    edition: mice-faq-ru
    section: cards
    lines: [112, 113]
  concepts: [accessory, equipment]
  overrides: [mice.equipment.slots]
  see_also: [mice.accessory.removed, mice.rune.from-pack]
  phrasings:
    en:
      - Tilda has a ring on and just found an amulet. Can she wear both?
      - accessory limit
      - do trinkets work from the backpack
      - only one accessory per mouse, right
      - how many pieces of jewelry can I have on
      - I own 4 accessories, how many can I equip?
      - Already wearing 2 trinkets and I get 3 more, how many can be worn at once?
      - do I need to put a necklace on for its effect
    ru:
      - На Тильде кольцо, и она нашла амулет. Можно носить оба?
      - лимит украшений
      - побрякушки работают из рюкзака?
      - на мышь ведь только один аксессуар
      - сколько бижутерии можно нацепить
      - У меня 4 украшения, сколько можно экипировать?
      - Надето 2 украшения, получил ещё 3. Сколько можно носить одновременно?
      - надо ли надевать ожерелье ради его эффекта
    pl:
      - Tilda nosi pierścień i znalazła amulet. Może mieć oba?
      - limit akcesoriów
      - błyskotki działają z plecaka?
      - na mysz przypada chyba tylko jedna ozdoba
      - ile biżuterii mogę mieć na sobie
      - Mam 4 akcesoria, ile mogę założyć?
      - Noszę 2 ozdoby, dostałem jeszcze 3. Ile mogę nosić jednocześnie?
      - trzeba zakładać naszyjnik, żeby działał
  propositions:
    - answer: yes
      en: Do I have to equip an accessory to use it?
      ru: Нужно ли экипировать украшение, чтобы им пользоваться?
      pl: Czy muszę założyć akcesorium, żeby go używać?
    - answer: yes
      en: Can I wear several accessories at once?
      ru: Можно ли носить несколько украшений сразу?
      pl: Czy mogę nosić kilka akcesoriów naraz?
    - answer: yes
      en: Can I equip as many accessories as I like?
      ru: Можно ли надеть сколько угодно украшений?
      pl: Czy mogę założyć dowolnie wiele akcesoriów?
    - answer: no
      en: Is there a limit on equipped accessories?
      ru: Есть ли ограничение на число надетых украшений?
      pl: Czy jest limit założonych akcesoriów?
    - answer: no
      en: Does an accessory work from the pack?
      ru: Работает ли украшение из сумки?
      pl: Czy akcesorium działa z plecaka?
    - answer: no
      en: Do I have to take off one accessory to put on another?
      ru: Надо ли снять одно украшение, чтобы надеть другое?
      pl: Czy muszę zdjąć jedno akcesorium, by założyć drugie?

- id: mice.accessory.removed
  kind: play
  title:
    en: Taking off or losing an accessory
    ru: Снятое или потерянное украшение
    pl: Zdjęte lub utracone akcesorium
  statement:
    en: An accessory's benefit lasts only while the mouse wears it. Unequipped or lost, it gives nothing more.
    ru: Польза от украшения длится, лишь пока оно надето. Снятое или потерянное, оно больше ничего не даёт.
    pl: Korzyść z akcesorium trwa tylko, póki mysz je nosi. Zdjęte lub utracone nic już nie daje.
  citation:
    edition: mice-faq-ru
    section: cards
    lines: [113, 113]
  concepts: [accessory, equipment]
  requires: [mice.accessory.equip]
  see_also: [mice.base.capture, mice.share.any-card]
  phrasings:
    en:
      - I took off my ring and handed it to Nez. Do I still get its bonus?
      - accessory removed effect
      - lost my trinket, buff gone?
      - once worn, an amulet's effect is permanent, right
      - when does an accessory stop working
      - what happens to the bonus if I unequip jewelry and put it back in my bag
      - Life 3 plus 1 from an accessory; how much after I lose it?
      - Wearing 2 accessories at +1 each and I take 1 off, what bonus is left?
    ru:
      - Я снял кольцо и отдал Незу. Бонус у меня остаётся?
      - снятое украшение эффект
      - потерял побрякушку, бафф пропал?
      - раз надел амулет, эффект ведь навсегда
      - когда украшение перестаёт действовать
      - что будет с прибавкой, если убрать аксессуар обратно в сумку
      - Здоровье 3 и ещё 1 от украшения. Сколько будет после его потери?
      - Надето 2 украшения по +1, снимаю 1. Какой бонус останется?
    pl:
      - Zdjąłem pierścień i oddałem Nezowi. Nadal mam premię?
      - zdjęte akcesorium efekt
      - zgubiłem błyskotkę, bonus znika?
      - raz założony amulet działa chyba na stałe
      - kiedy akcesorium przestaje działać
      - co z premią, gdy schowam ozdobę z powrotem do plecaka
      - Życie 3 i jeszcze 1 z akcesorium. Ile będzie po jego utracie?
      - Noszę 2 akcesoria po +1, zdejmuję 1. Jaka premia zostaje?
  propositions:
    - answer: yes
      en: Does an accessory's effect end when I take it off?
      ru: Эффект украшения прекращается, когда я его снимаю?
      pl: Czy efekt akcesorium kończy się, gdy je zdejmę?
    - answer: yes
      en: Do I lose the bonus if I lose the accessory?
      ru: Пропадает ли бонус, если украшение потеряно?
      pl: Czy tracę premię, gdy stracę akcesorium?
    - answer: yes
      en: Do I have to keep wearing an accessory to keep its effect?
      ru: Нужно ли продолжать носить украшение, чтобы эффект сохранялся?
      pl: Czy muszę dalej nosić akcesorium, by zachować jego efekt?
    - answer: no
      en: Do I keep an accessory's bonus after taking it off?
      ru: Сохраняется ли бонус украшения после того, как его сняли?
      pl: Czy zachowuję premię z akcesorium po jego zdjęciu?
    - answer: no
      en: Does a lost accessory keep working?
      ru: Продолжает ли действовать потерянное украшение?
      pl: Czy utracone akcesorium nadal działa?
    - answer: no
      en: Do I still get an accessory's effect after giving it to another mouse?
      ru: Остаётся ли у меня эффект украшения, отданного другой мыши?
      pl: Czy nadal mam efekt akcesorium oddanego innej myszy?

- id: mice.rune.from-pack
  kind: play
  title:
    en: Runes work from the pack
    ru: Руны работают из сумки
    pl: Runy działają z plecaka
  statement:
    en: Having a rune in the pack is enough to use it. No equipping is needed.
    ru: Чтобы применить руну, достаточно держать её в сумке. Экипировка не требуется.
    pl: Aby użyć runy, wystarczy mieć ją w plecaku. Zakładanie nie jest potrzebne.
  citation:
    edition: mice-faq-ru
    section: cards
    lines: [114, 114]
  concepts: [rune, pack]
  requires: [mice.base.pack]
  phrasings:
    en:
      - Maginos picked up a rune and both his paws are full. Can he use it anyway?
      - rune equip
      - do runes work from the backpack
      - a rune has to be worn like an accessory, right
      - how do I use a rune card
      - where do I keep a rune for it to be active
      - which slot does a rune take
      - activate a rune straight from my inventory
    ru:
      - Магикус подобрал руну, а обе лапы заняты. Он всё равно может её применить?
      - руна экипировка
      - руны работают из рюкзака?
      - руну ведь надо надеть, как украшение
      - как пользоваться картой руны
      - где должна лежать руна, чтобы действовать
      - какой слот занимает руна
      - активировать руну прямо из инвентаря
    pl:
      - Maginos podniósł runę, a obie łapy ma zajęte. Może jej mimo to użyć?
      - runa zakładanie
      - runy działają z plecaka?
      - runę trzeba chyba nosić jak akcesorium
      - jak używać karty runy
      - gdzie ma leżeć runa, żeby była aktywna
      - jaki slot zajmuje runa
      - aktywować runę prosto z torby
  propositions:
    - answer: yes
      en: Can I use a rune straight from my pack?
      ru: Можно ли использовать руну прямо из сумки?
      pl: Czy mogę użyć runy prosto z plecaka?
    - answer: yes
      en: Does a rune work while it lies in the pack?
      ru: Работает ли руна, пока лежит в сумке?
      pl: Czy runa działa, leżąc w plecaku?
    - answer: yes
      en: Can I use a rune with both paws full?
      ru: Можно ли применить руну, когда обе лапы заняты?
      pl: Czy mogę użyć runy, mając obie łapy zajęte?
    - answer: no
      en: Do I have to equip a rune?
      ru: Нужно ли экипировать руну?
      pl: Czy muszę założyć runę?
    - answer: no
      en: Does a rune take up a paw or body slot?
      ru: Занимает ли руна лапу или часть тела?
      pl: Czy runa zajmuje łapę lub część ciała?
    - answer: no
      en: Do I need an equip action before using a rune?
      ru: Нужна ли смена снаряжения перед применением руны?
      pl: Czy przed użyciem runy potrzebna jest akcja zmiany wyposażenia?

- id: mice.discard.until-chapter-end
  kind: play
  title:
    en: Discarded search cards
    ru: Сброшенные карты обыска
    pl: Odrzucone karty przeszukania
  statement:
    en: A discarded search card is out for the rest of the chapter. It waits in the discard pile, which rejoins the deck only when the chapter is over.
    ru: Сброшенная карта обыска выбывает на всю оставшуюся главу. Она ждёт в сбросе, а в колоду тот вернётся, лишь когда глава закончится.
    pl: Odrzucona karta przeszukania wypada z gry na resztę rozdziału. Czeka na stosie odrzuconych, który wraca do talii dopiero po jego zakończeniu.
  citation:
    edition: mice-faq-ru
    section: cards
    lines: [115, 115]
  concepts: [search, campaign]
  requires: [mice.base.search]
  see_also: [mice.cheese.search-discard]
  phrasings:
    en:
      - We tossed a good sword for cheese earlier. Could someone draw it again this chapter?
      - search discard pile
      - search deck ran out, reshuffle?
      - used items go to the bottom of the deck, right
      - where do discarded search cards go
      - when does the discard get shuffled back in
      - Search deck has 10 cards and we draw and discard 3, how many are left in it?
      - 4 loot cards in the discard pile, how many return to the deck before the chapter ends?
    ru:
      - Мы сбросили хороший меч ради сыра. Он может снова попасться в этой главе?
      - стопка сброса обыска
      - колода обыска кончилась, перемешиваем?
      - использованные предметы ведь идут под низ колоды
      - куда класть сброшенные карты обыска
      - когда сброс замешивается обратно
      - В колоде обыска 10 карт, 3 вытянули и сбросили. Сколько в ней осталось?
      - В отбое 4 карты лута, сколько из них вернётся в колоду, пока идёт глава?
    pl:
      - Odrzuciliśmy dobry miecz za ser. Może się jeszcze trafić w tym rozdziale?
      - stos odrzuconych przeszukania
      - talia przeszukania się skończyła, tasujemy?
      - zużyte przedmioty idą chyba na spód talii
      - gdzie kłaść odrzucone karty przeszukania
      - kiedy odrzucone wtasowuje się z powrotem
      - W talii przeszukania 10 kart, 3 dobrane i odrzucone. Ile w niej zostało?
      - Na stosie odrzuconych 4 łupy, ile wróci do talii przed końcem rozdziału?
  propositions:
    - answer: yes
      en: Do discarded search cards stay out of the deck until the chapter ends?
      ru: Сброшенные карты обыска остаются вне колоды до конца главы?
      pl: Czy odrzucone karty przeszukania zostają poza talią do końca rozdziału?
    - answer: yes
      en: Do discarded search cards go to a discard pile?
      ru: Сброшенные карты обыска идут в стопку сброса?
      pl: Czy odrzucone karty przeszukania trafiają na osobny stos?
    - answer: yes
      en: Do discarded search cards return to the deck after the chapter?
      ru: Сброшенные карты обыска возвращаются в колоду после главы?
      pl: Czy odrzucone karty przeszukania wracają do talii po rozdziale?
    - answer: no
      en: Are discarded search cards shuffled back into the deck during the chapter?
      ru: Сброшенные карты обыска замешиваются обратно в колоду по ходу главы?
      pl: Czy odrzucone karty przeszukania wtasowuje się do talii w trakcie rozdziału?
    - answer: no
      en: Do we reshuffle the discards when the search deck runs out?
      ru: Перемешиваем ли мы сброс, когда колода обыска закончилась?
      pl: Czy tasujemy odrzucone karty, gdy talia przeszukania się skończy?
    - answer: no
      en: Can I draw a discarded search card again in the same chapter?
      ru: Можно ли снова вытянуть сброшенную карту обыска в той же главе?
      pl: Czy mogę ponownie dobrać odrzuconą kartę przeszukania w tym samym rozdziale?
    - answer: no
      en: Does a discarded search card go to the bottom of the deck?
      ru: Сброшенная карта обыска кладётся под низ колоды?
      pl: Czy odrzucona karta przeszukania idzie na spód talii?
