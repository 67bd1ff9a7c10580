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
