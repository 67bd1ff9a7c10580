- id: mice.ability.starting
  kind: setup
  title:
    en: "Starting ability: once a campaign"
    ru: "Начальная способность: одна на кампанию"
    pl: "Zdolność początkowa: raz na kampanię"
  statement:
    en: A mouse keeps its starting ability for the whole campaign. The card comes with its first appearance in play, and later chapters bring no new one.
    ru: Начальная способность сохраняется у мыши до конца кампании. Её выдают при первом появлении героя, а в следующих главах новую не дают.
    pl: Mysz zachowuje zdolność początkową do końca kampanii. Dostaje ją przy swoim pierwszym występie, a w kolejnych rozdziałach nowej już nie bierze.
  citation:
    edition: mice-faq-ru
    section: cards
    lines: [95, 96]
  concepts: [ability, campaign]

- id: mice.ability.one-per-turn
  kind: play
  title:
    en: One ability per turn
    ru: Одна способность за ход
    pl: Jedna zdolność na turę
  statement:
    en: The mice share a limit of 1 ability card per turn. It makes no difference whether that turn belongs to a mouse or to a minion.
    ru: "На всех мышей действует общий предел: одна способность за ход. Неважно, кто сейчас ходит — мышь или прихвостень."
    pl: "Wszystkie myszy mają wspólny limit: 1 karta zdolności na turę. Nie ma znaczenia, czy to tura myszy, czy sługusa."
  citation:
    edition: mice-faq-ru
    section: cards
    lines: [97, 98]
  concepts: [ability, turn]

- id: mice.ability.several-per-round
  kind: play
  title:
    en: Several abilities in a round
    ru: Несколько способностей за раунд
    pl: Kilka zdolności w rundzie
  statement:
    en: A round has room for more than one ability from the same mouse, provided that each falls on a different character's turn. One might come on its own turn, say, and another on a minion's.
    ru: За раунд мышь вправе применить больше одной способности при условии, что каждая придётся на ход отдельного персонажа. Скажем, одну — в свой ход, другую — в ход прихвостня.
    pl: W jednej rundzie ta sama mysz może użyć więcej niż jednej zdolności, pod warunkiem że każda przypada na turę innej postaci. Na przykład jedna w jej własnej turze, a druga w turze sługusa.
  citation:
    edition: mice-faq-ru
    section: cards
    lines: [98, 99]
  concepts: [ability, turn, initiative]

- id: mice.scroll.from-pack
  kind: play
  title:
    en: Playing a scroll
    ru: Как разыграть свиток
    pl: Zagrywanie zwoju
  statement:
    en: "Using a scroll takes only a free action. There is no need to equip it: it works from the pack."
    ru: "На свиток уходит лишь вспомогательное действие. Экипировать его не надо: он срабатывает из сумки."
    pl: "Użycie zwoju to tylko darmowa akcja. Nie trzeba go zakładać: działa z plecaka."
  citation:
    edition: mice-faq-ru
    section: cards
    lines: [100, 100]
  concepts: [scroll, pack, turn]

- id: mice.scroll.discarded
  kind: play
  title:
    en: Scrolls are single-use
    ru: Свитки одноразовые
    pl: Zwoje są jednorazowe
  statement:
    en: A scroll works once and then goes to the discard pile. The same is true of a trick.
    ru: Свиток срабатывает один раз и уходит в сброс. С уловкой происходит то же самое.
    pl: Zwój działa raz, po czym trafia na stos kart odrzuconych. To samo dotyczy sztuczki.
  citation:
    edition: mice-faq-ru
    section: cards
    lines: [101, 101]
  concepts: [scroll]

- id: mice.scroll.golem
  kind: play
  title:
    en: What a cheddar golem cannot do
    ru: Чего не может чеддерный голем
    pl: Czego nie może golem z cheddara
  statement:
    en: Free actions, abilities and search cards are all off limits to a mouse in cheddar golem form. The ban lasts as long as the Invoke Cheddar Golem scroll affects it.
    ru: В облике чеддерного голема мыши недоступны ни вспомогательные действия, ни способности, ни карты обыска. Запрет держится, пока не кончится эффект свитка превращения.
    pl: Darmowe akcje, zdolności i karty przeszukania są niedostępne dla myszy w postaci golema z cheddara. Zakaz trwa, dopóki działa na nią zwój przemiany.
  citation:
    edition: mice-faq-ru
    section: cards
    lines: [101, 102]
  concepts: [scroll, ability, status]

- id: mice.ability.self-target
  kind: play
  title:
    en: Using an ability on yourself
    ru: Способность на самого себя
    pl: Zdolność użyta na sobie
  statement:
    en: Give Order and Protect work only on someone else. A mouse may be its own target for Cure, First Aid, Fortify, Inspire and Major Heal, and for the Full Heal scroll.
    ru: «Оборона» и «Командный голос» действуют только на других. Себя можно выбрать целью для «Великого исцеления», «Воодушевления», «Излечения», «Концентрации» и «Первой помощи», а также для свитка «Полное исцеление».
    pl: Rozkaz (Give Order) i Ochrona (Protect) działają tylko na innych. Siebie mysz może wskazać jako cel Pierwszej pomocy, Inspiracji, Wzmocnienia (Fortify), Uleczenia (Cure) i Wielkiego leczenia, a także zwoju Pełnego leczenia.
  citation:
    edition: mice-faq-ru
    section: cards
    lines: [102, 105]
  concepts: [ability, scroll]

- id: mice.ability.set-trap
  kind: play
  title:
    en: What triggers Set Trap
    ru: Когда срабатывает «Установка капканов»
    pl: Co uruchamia Zastawienie pułapki
  statement:
    en: "One particular die result triggers Set Trap, but which one is unknown: its symbol is missing from our text of the FAQ. Look it up in a printed or PDF copy."
    ru: "Для «Установки капканов» нужен определённый результат на кубике, но какой — неизвестно: в нашем тексте FAQ символ пропал. Посмотрите его в печатной версии или в PDF."
    pl: "Zastawienie pułapki (Set Trap) uruchamia jeden konkretny wynik na kości, ale nie wiadomo który: w naszym tekście FAQ brakuje tego symbolu. Sprawdź go w wersji drukowanej lub w PDF."
  citation:
    edition: mice-faq-ru
    section: cards
    lines: [105, 105]
  concepts: [ability, dice]
