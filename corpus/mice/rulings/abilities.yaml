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
  see_also: [mice.base.campaign, mice.base.level-up, mice.equipment.starting]
  phrasings:
    en:
      - We're starting chapter 2 of the campaign. Does Collin pick another starting ability?
      - starting ability campaign
      - do I keep my first skill between chapters
      - everyone drafts a fresh free power each scenario, right
      - Lily joins the story late, when does she get her starter ability
      - can I swap my initial skill before the next chapter
      - How many starting abilities has a mouse received after 3 chapters?
      - Tilda has played 5 chapters, how many free starter skills is that?
    ru:
      - Начинаем вторую главу кампании. Коллин берёт ещё одну начальную способность?
      - начальная способность кампания
      - первый навык сохраняется между главами?
      - в каждом сценарии ведь все заново выбирают бесплатную абилку
      - Лили присоединяется позже, когда ей дают стартовое умение
      - можно поменять стартовый скилл перед следующей главой
      - Сколько начальных способностей получит мышь за 3 главы?
      - Тильда прошла 5 глав, сколько раз ей выдали стартовую способность?
    pl:
      - Zaczynamy drugi rozdział kampanii. Collin bierze kolejną zdolność początkową?
      - zdolność startowa kampania
      - pierwsza umiejętność zostaje między rozdziałami?
      - w każdym scenariuszu chyba wybieramy od nowa darmową moc
      - Lily dołącza później, kiedy dostaje startową zdolność
      - da się zmienić początkowy skill przed następnym rozdziałem
      - Ile zdolności początkowych dostanie mysz przez 3 rozdziały?
      - Tilda przeszła 5 rozdziałów, ile razy brała startową umiejętność?
  propositions:
    - answer: yes
      en: Does a mouse keep its starting ability for the whole campaign?
      ru: Начальная способность остаётся у мыши на всю кампанию?
      pl: Czy mysz zachowuje zdolność początkową przez całą kampanię?
    - answer: yes
      en: Does a mouse get a starting ability only once?
      ru: Начальную способность выдают мыши лишь один раз?
      pl: Czy mysz dostaje zdolność początkową tylko raz?
    - answer: yes
      en: Does a mouse that first joins in a later chapter get a starting ability?
      ru: Получает ли начальную способность мышь, впервые вступившая в игру в поздней главе?
      pl: Czy mysz, która debiutuje w późniejszym rozdziale, dostaje zdolność początkową?
    - answer: no
      en: Do I get a new starting ability in each chapter of a campaign?
      ru: Дают ли новую начальную способность в каждой главе кампании?
      pl: Czy w każdym rozdziale kampanii dostaję nową zdolność początkową?
    - answer: no
      en: Do I lose my starting ability when a campaign chapter ends?
      ru: Теряется ли начальная способность в конце главы кампании?
      pl: Czy tracę zdolność początkową po zakończeniu rozdziału kampanii?
    - answer: no
      en: Can I swap my starting ability between chapters of a campaign?
      ru: Можно ли сменить начальную способность между главами кампании?
      pl: Czy mogę wymienić zdolność początkową między rozdziałami kampanii?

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
  requires: [mice.base.round]
  see_also: [mice.ability.several-per-round, mice.base.ability-cost]
  cases:
    - ruling: mice.ability.one-per-turn
      when:
        en: Within one turn
        ru: В пределах одного хода
        pl: W jednej turze
    - ruling: mice.ability.several-per-round
      when:
        en: Across the turns of one round
        ru: В разные ходы одного раунда
        pl: W różnych turach jednej rundy
  phrasings:
    en:
      - Collin already used an ability on the rats' turn. Can Tilda play hers on that same turn?
      - ability limit per turn
      - two skills in one go if I've got the cheese?
      - each mouse gets its own one power per turn, right
      - how many ability cards can the party use during a minion's activation
      - I have 3 abilities and 6 cheese, how many can I fire off this turn?
      - With 4 mice, how many abilities can be played in a single turn?
      - chain or combo two abilities at once
    ru:
      - Коллин уже применил способность в ход крыс. Тильда может сыграть свою в тот же ход?
      - лимит способностей за ход
      - две абилки разом, если сыра хватает?
      - у каждой мыши ведь своя одна способность на ход
      - сколько карт способностей отряд может использовать в ход прихвостня
      - У меня 3 способности и 6 сыра, сколько можно прожать за этот ход?
      - Нас 4 мыши, сколько умений разыграем за один ход?
      - скомбинировать два навыка одновременно
    pl:
      - Collin użył już zdolności w turze szczurów. Tilda może zagrać swoją w tej samej turze?
      - limit zdolności na turę
      - dwa skille naraz, jeśli starczy sera?
      - każda mysz ma chyba własną jedną zdolność na turę
      - ile kart zdolności drużyna może użyć w turze sługusa
      - Mam 3 zdolności i 6 serów, ile odpalę w tej turze?
      - Gramy 4 myszami, ile umiejętności zagramy w jednej turze?
      - połączyć dwie moce jednocześnie
  propositions:
    - answer: yes
      en: Is there a limit of one ability card per turn?
      ru: Есть ли ограничение в одну способность за ход?
      pl: Czy obowiązuje limit jednej karty zdolności na turę?
    - answer: yes
      en: Does the one-ability limit apply on a minion's turn too?
      ru: Предел в одну способность действует и в ход прихвостня?
      pl: Czy limit jednej zdolności obowiązuje też w turze sługusa?
    - answer: yes
      en: Is the limit of one ability per turn shared by all the mice?
      ru: Предел в одну способность за ход общий для всех мышей?
      pl: Czy limit jednej zdolności na turę jest wspólny dla wszystkich myszy?
    - answer: no
      en: Can I use two abilities in the same turn?
      ru: Можно ли использовать две способности за один ход?
      pl: Czy mogę użyć dwóch zdolności w tej samej turze?
    - answer: no
      en: Can two different mice each use an ability in the same turn?
      ru: Могут ли две разные мыши применить по способности в один и тот же ход?
      pl: Czy dwie różne myszy mogą użyć po jednej zdolności w tej samej turze?
    - answer: no
      en: Can we use several abilities during one minion turn?
      ru: Можно ли применить несколько способностей за один ход прихвостня?
      pl: Czy możemy użyć kilku zdolności w jednej turze sługusa?
    - answer: no
      en: Can I use a second ability in a turn if I have enough cheese?
      ru: Можно ли сыграть вторую способность за ход, если хватает сыра?
      pl: Czy mogę użyć drugiej zdolności w turze, jeśli mam dość sera?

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
  requires: [mice.ability.one-per-turn, mice.base.round]
  cases:
    - ruling: mice.ability.several-per-round
      when:
        en: Across the turns of one round
        ru: В разные ходы одного раунда
        pl: W różnych turach jednej rundy
    - ruling: mice.ability.one-per-turn
      when:
        en: Within one turn
        ru: В пределах одного хода
        pl: W jednej turze
  phrasings:
    en:
      - Tilda healed on her own turn and now the roaches are attacking. Can she use another ability this round?
      - abilities per round
      - one skill on my go and another on the enemy's go
      - a mouse only gets one power each round, right
      - when can the same hero play a second ability before the round ends
      - How many abilities can one mouse use in a round across 3 different characters' turns?
      - I have 2 abilities, one for my turn and one for a minion's. How many can I use this round?
      - does the ability limit reset on each figure's turn or each round
    ru:
      - Тильда полечила в свой ход, а теперь нападают тараканы. Ей можно ещё одну способность в этом раунде?
      - способности за раунд
      - одну абилку в свой ход, другую в ход врага
      - мышь ведь применяет только одно умение за раунд
      - когда тот же герой может сыграть вторую способность до конца раунда
      - Сколько способностей одна мышь применит за раунд в ходы 3 разных персонажей?
      - "У меня 2 способности: для своего хода и для хода прихвостня. Сколько сыграю за раунд?"
      - лимит навыков обновляется с каждым ходом или с раундом
    pl:
      - Tilda leczyła w swojej turze, a teraz atakują karaluchy. Może użyć jeszcze jednej zdolności w tej rundzie?
      - zdolności na rundę
      - jeden skill w mojej turze, drugi w turze wroga
      - mysz ma chyba tylko jedną umiejętność na rundę
      - kiedy ten sam bohater może zagrać drugą zdolność przed końcem rundy
      - Ile zdolności jedna mysz użyje w rundzie w turach 3 różnych postaci?
      - "Mam 2 zdolności: na swoją turę i na turę sługusa. Ile zagram w rundzie?"
      - limit mocy odnawia się co turę czy co rundę
  propositions:
    - answer: yes
      en: Can one mouse use several abilities in a round?
      ru: Может ли одна мышь использовать несколько способностей за раунд?
      pl: Czy jedna mysz może użyć kilku zdolności w rundzie?
    - answer: yes
      en: Can I use one ability on my turn and another on a minion's turn in the same round?
      ru: Можно ли в одном раунде применить одну способность в свой ход, а другую в ход прихвостня?
      pl: Czy w jednej rundzie mogę użyć jednej zdolności w swojej turze, a drugiej w turze sługusa?
    - answer: yes
      en: Must a mouse's abilities in one round fall on different characters' turns?
      ru: Способности мыши в одном раунде должны приходиться на ходы разных персонажей?
      pl: Czy zdolności myszy w jednej rundzie muszą przypadać na tury różnych postaci?
    - answer: no
      en: Is a mouse limited to one ability per round?
      ru: Мышь ограничена одной способностью за раунд?
      pl: Czy mysz jest ograniczona do jednej zdolności na rundę?
    - answer: no
      en: Do I have to wait for the next round to use another ability?
      ru: Надо ли ждать следующего раунда, чтобы применить другую способность?
      pl: Czy muszę czekać do następnej rundy, by użyć innej zdolności?
    - answer: no
      en: Can two of my abilities in a round fall on the same character's turn?
      ru: Могут ли две мои способности за раунд прийтись на ход одного персонажа?
      pl: Czy dwie moje zdolności w rundzie mogą przypaść na turę tej samej postaci?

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
  requires: [mice.base.pack]
  see_also: [mice.scroll.discarded, mice.rune.from-pack, mice.equipment.must-equip, mice.base.free-actions]
  phrasings:
    en:
      - Maginos has a scroll in his backpack. Does he need to equip it before casting?
      - scroll free action
      - read a scroll and still attack?
      - using a scroll eats my main action, right
      - how do I play a scroll
      - what kind of action is casting from a scroll
      - scroll straight out of the bag or hold it in a paw first
      - what does it cost in actions to activate a scroll from my inventory
    ru:
      - У Магикуса свиток в рюкзаке. Его надо экипировать, прежде чем читать?
      - свиток вспомогательное действие
      - прочитать свиток и ещё атаковать?
      - свиток ведь тратит основное действие
      - как разыграть свиток
      - каким действием кастуется свиток
      - свиток юзается прямо из сумки или сначала взять в лапу
      - уходит ли действие на активацию свитка из инвентаря
    pl:
      - Maginos ma zwój w plecaku. Musi go założyć przed użyciem?
      - zwój darmowa akcja
      - przeczytać zwój i jeszcze zaatakować?
      - zwój zabiera chyba główną akcję
      - jak zagrać zwój
      - jaką akcją rzuca się czar ze zwoju
      - zwój prosto z torby czy najpierw wziąć do łapy
      - ile akcji kosztuje odpalenie zwoju z ekwipunku
  propositions:
    - answer: yes
      en: Can I play a scroll straight from my pack?
      ru: Можно ли сыграть свиток прямо из сумки?
      pl: Czy mogę zagrać zwój prosto z plecaka?
    - answer: yes
      en: Is playing a scroll a free action?
      ru: Использование свитка — вспомогательное действие?
      pl: Czy zagranie zwoju to darmowa akcja?
    - answer: yes
      en: Can I use a scroll and attack in the same turn?
      ru: Можно ли использовать свиток и атаковать в один ход?
      pl: Czy mogę użyć zwoju i zaatakować w tej samej turze?
    - answer: no
      en: Do I have to equip a scroll to use it?
      ru: Нужно ли экипировать свиток, чтобы его использовать?
      pl: Czy muszę założyć zwój, żeby go użyć?
    - answer: no
      en: Does playing a scroll use up my main action?
      ru: Свиток тратит основное действие?
      pl: Czy zagranie zwoju zużywa główną akcję?
    - answer: no
      en: Do I need a free paw to use a scroll?
      ru: Нужна ли свободная лапа, чтобы использовать свиток?
      pl: Czy do użycia zwoju potrzebuję wolnej łapy?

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
  see_also: [mice.discard.until-chapter-end]
  phrasings:
    en:
      - I just cast a scroll with Maginos. Does it go back in his pack?
      - scroll single use
      - are tricks one-shot too
      - scrolls are reusable every turn, right
      - what happens to a scroll after it's played
      - where does a used trick card go
      - How many times can I use 1 scroll?
      - I had 3 scrolls and read 1, how many are left?
    ru:
      - Магикус только что прочитал свиток. Карта возвращается в сумку?
      - свиток одноразовый
      - уловки тоже на один раз?
      - свитком ведь можно пользоваться каждый ход
      - что происходит со свитком после применения
      - куда девать сыгранную уловку
      - Сколько раз можно использовать 1 свиток?
      - Было 3 свитка, 1 потратил. Сколько осталось?
      - свиток сгорает или многоразовый
    pl:
      - Maginos właśnie przeczytał zwój. Karta wraca do plecaka?
      - zwój jednorazowy
      - sztuczki też są na raz?
      - ze zwoju można chyba korzystać co turę
      - co się dzieje ze zwojem po zagraniu
      - gdzie odłożyć zużytą sztuczkę
      - Ile razy mogę użyć 1 zwoju?
      - Miałem 3 zwoje, 1 zużyłem. Ile zostało?
      - zwój przepada czy jest wielokrotnego użytku
  propositions:
    - answer: yes
      en: Is a scroll discarded after use?
      ru: Свиток сбрасывается после использования?
      pl: Czy zwój odrzuca się po użyciu?
    - answer: yes
      en: Are scrolls single-use?
      ru: Свитки одноразовые?
      pl: Czy zwoje są jednorazowe?
    - answer: yes
      en: Is a trick discarded after use?
      ru: Уловка сбрасывается после использования?
      pl: Czy sztuczkę odrzuca się po użyciu?
    - answer: no
      en: Can I use the same scroll again?
      ru: Можно ли использовать тот же свиток повторно?
      pl: Czy mogę użyć tego samego zwoju ponownie?
    - answer: no
      en: Do I keep a scroll after playing it?
      ru: Свиток остаётся у меня после применения?
      pl: Czy zachowuję zwój po zagraniu?
    - answer: no
      en: Can I reuse a trick card?
      ru: Можно ли сыграть одну уловку несколько раз?
      pl: Czy mogę użyć jednej sztuczki kilka razy?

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
  overrides: [mice.base.free-actions, mice.scroll.from-pack, mice.rune.from-pack, mice.ability.several-per-round]
  see_also: [mice.base.charmed]
  phrasings:
    en:
      - Nez turned into the cheddar golem. Can he still use his abilities?
      - cheddar golem restrictions
      - golem form, do my items work
      - as a cheese golem I can still trade and swap gear, right
      - what is a mouse barred from while transformed by the golem scroll
      - can the golem play a trick, rune or another scroll
      - free actions while I'm the big cheese monster
      - when do I get my skills back after Invoke Cheddar Golem
    ru:
      - Нез превратился в чеддерного голема. Способности у него остаются?
      - чеддерный голем ограничения
      - в форме голема предметы работают?
      - сырным големом ведь можно меняться и переодеваться
      - что запрещено мыши под свитком превращения
      - может ли голем сыграть уловку, руну или другой свиток
      - вспомогательные действия, пока я голем
      - когда вернутся навыки после «Превращения в чеддерного голема»
    pl:
      - Nez zamienił się w golema z cheddara. Nadal może używać zdolności?
      - golem ograniczenia
      - w formie golema przedmioty działają?
      - jako serowy golem mogę chyba się wymieniać i zmieniać sprzęt
      - czego nie wolno myszy pod wpływem zwoju przemiany
      - golem zagra sztuczkę, runę albo inny zwój?
      - darmowe akcje, gdy jestem golemem
      - kiedy odzyskam umiejętności po przemianie w cheddarowego golema
  propositions:
    - answer: yes
      en: Are a mouse's abilities blocked while it is a cheddar golem?
      ru: Способности мыши заблокированы, пока она чеддерный голем?
      pl: Czy zdolności myszy są zablokowane, póki jest golemem z cheddara?
    - answer: yes
      en: Are search cards and free actions forbidden to a cheddar golem?
      ru: Чеддерному голему запрещены вспомогательные действия и карты обыска?
      pl: Czy golem z cheddara ma zakaz kart przeszukania i darmowych akcji?
    - answer: yes
      en: Can the mouse use its abilities again once the golem effect ends?
      ru: Может ли мышь снова применять способности, когда эффект голема закончится?
      pl: Czy mysz może znów używać zdolności, gdy efekt golema minie?
    - answer: no
      en: Can a cheddar golem use abilities?
      ru: Может ли чеддерный голем использовать способности?
      pl: Czy golem z cheddara może używać zdolności?
    - answer: no
      en: Can a cheddar golem use items and other search cards?
      ru: Может ли чеддерный голем пользоваться предметами и другими картами обыска?
      pl: Czy golem z cheddara może używać przedmiotów i innych kart przeszukania?
    - answer: no
      en: Can a cheddar golem take free actions?
      ru: Может ли чеддерный голем выполнять вспомогательные действия?
      pl: Czy golem z cheddara może wykonywać darmowe akcje?
    - answer: no
      en: Can a cheddar golem play a scroll?
      ru: Может ли чеддерный голем сыграть свиток?
      pl: Czy golem z cheddara może zagrać zwój?
    - answer: no
      en: Can a cheddar golem share or equip cards?
      ru: Может ли чеддерный голем обмениваться или менять снаряжение?
      pl: Czy golem z cheddara może się wymieniać lub zmieniać wyposażenie?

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
  see_also: [mice.base.ability-cost, mice.ability.one-per-turn]
  phrasings:
    en:
      - Tilda is badly hurt and nobody's near. Can she use First Aid on herself?
      - self heal
      - which abilities can target the user
      - Collin gives himself an order for an extra attack, that's fine, right
      - Protect on myself or allies only
      - does Inspire include the mouse who plays it
      - cast Fortify or Cure on my own mouse
      - Major Heal and the Full Heal scroll on yourself
      - who can Give Order be used on
    ru:
      - Тильда сильно ранена, рядом никого. Она может оказать «Первую помощь» себе?
      - самолечение
      - какие способности можно применять на себя
      - Коллин командует сам себе «Командным голосом», так ведь можно
      - «Оборона» на себя или только на союзников
      - действует ли «Воодушевление» на того, кто его сыграл
      - кинуть «Концентрацию» или «Излечение» на свою же мышь
      - свиток «Полное исцеление» или «Великое исцеление» самому себе
      - на кого работает «Командный голос»
    pl:
      - Tilda jest ciężko ranna, nikogo obok. Może użyć Pierwszej pomocy na sobie?
      - samoleczenie
      - które zdolności można rzucić na siebie
      - Collin wydaje Rozkaz sam sobie, to chyba wolno
      - Ochrona na siebie czy tylko na sojuszników
      - czy Inspiracja obejmuje tego, kto ją zagrał
      - Wzmocnienie albo Uleczenie na własną mysz
      - Wielkie leczenie i zwój Pełnego leczenia dla samego siebie
      - na kogo działa Rozkaz
  propositions:
    - answer: yes
      en: Can a mouse use First Aid on itself?
      ru: Может ли мышь применить «Первую помощь» на себя?
      pl: Czy mysz może użyć Pierwszej pomocy na sobie?
    - answer: yes
      en: Can a mouse use Inspire on itself?
      ru: Может ли мышь применить «Воодушевление» на себя?
      pl: Czy mysz może użyć Inspiracji na sobie?
    - answer: yes
      en: Can a mouse use Fortify on itself?
      ru: Может ли мышь применить «Концентрацию» на себя?
      pl: Czy mysz może użyć Wzmocnienia na sobie?
    - answer: yes
      en: Can a mouse use Cure on itself?
      ru: Может ли мышь применить «Излечение» на себя?
      pl: Czy mysz może użyć Uleczenia na sobie?
    - answer: yes
      en: Can a mouse use Major Heal on itself?
      ru: Может ли мышь применить «Великое исцеление» на себя?
      pl: Czy mysz może użyć Wielkiego leczenia na sobie?
    - answer: yes
      en: Can a mouse use the Full Heal scroll on itself?
      ru: Может ли мышь применить свиток «Полное исцеление» на себя?
      pl: Czy mysz może użyć zwoju Pełnego leczenia na sobie?
    - answer: yes
      en: Can a healer heal herself?
      ru: Может ли целительница лечить саму себя?
      pl: Czy uzdrowicielka może leczyć samą siebie?
    - answer: yes
      en: Do Give Order and Protect work only on others?
      ru: «Командный голос» и «Оборона» действуют только на других?
      pl: Czy Rozkaz i Ochrona działają tylko na innych?
    - answer: no
      en: Can a mouse use Give Order on itself?
      ru: Может ли мышь применить «Командный голос» на себя?
      pl: Czy mysz może użyć Rozkazu na sobie?
    - answer: no
      en: Can a mouse use Protect on itself?
      ru: Может ли мышь применить «Оборону» на себя?
      pl: Czy mysz może użyć Ochrony na sobie?
    - answer: no
      en: Does First Aid work only on other mice?
      ru: «Первая помощь» действует только на других мышей?
      pl: Czy Pierwsza pomoc działa tylko na inne myszy?
    - answer: no
      en: Can every ability be used on yourself?
      ru: Любую ли способность можно применить на себя?
      pl: Czy każdej zdolności można użyć na sobie?
    - answer: depends
      en: Can a mouse use an ability on itself?
      ru: Может ли мышь применить способность на себя?
      pl: Czy mysz może użyć zdolności na sobie?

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
  see_also: [mice.base.mousetrap, mice.base.ability-cost]
  phrasings:
    en:
      - I used Set Trap and now I'm rolling for it. What do I need to get?
      - Set Trap symbol
      - which die face makes the Set Trap ability go off
      - Set Trap works automatically, right
      - when does my snare skill trigger
      - does the trap-setting ability fire on a star or on cheese
      - what result activates the trap that my mouse laid
      - icon missing for Set Trap in the FAQ
    ru:
      - Я применил «Установку капканов» и бросаю кубик. Что должно выпасть?
      - установка капканов символ
      - на какой грани срабатывает капкан
      - «Установка капканов» ведь действует автоматически
      - когда захлопывается мой капкан из способности
      - капканы работают на звезде или на сыре
      - какой результат активирует ловушку, которую поставила мышь
      - в FAQ пропал значок у капканов
    pl:
      - Użyłem Zastawienia pułapki i rzucam kością. Co musi wypaść?
      - zastawienie pułapki symbol
      - na której ściance odpala zdolność Set Trap
      - Zastawienie pułapki działa chyba automatycznie
      - kiedy zatrzaskują się moje sidła ze zdolności
      - zastawianie pułapek wchodzi na gwiazdce czy na serze
      - jaki wynik aktywuje pułapkę postawioną przez mysz
      - w FAQ brakuje ikonki przy zastawianiu pułapek
  propositions:
    - answer: yes
      en: Does Set Trap need a particular die result?
      ru: Для «Установки капканов» нужен определённый результат на кубике?
      pl: Czy Zastawienie pułapki wymaga konkretnego wyniku na kości?
    - answer: yes
      en: Can Set Trap fail because of the roll?
      ru: Может ли «Установка капканов» провалиться из-за броска?
      pl: Czy Zastawienie pułapki może zawieść przez rzut?
    - answer: yes
      en: Is the symbol for Set Trap missing from this text of the FAQ?
      ru: Символ «Установки капканов» пропал из этого текста FAQ?
      pl: Czy w tym tekście FAQ brakuje symbolu Zastawienia pułapki?
    - answer: no
      en: Does Set Trap trigger automatically?
      ru: «Установка капканов» срабатывает автоматически?
      pl: Czy Zastawienie pułapki uruchamia się automatycznie?
    - answer: no
      en: Does Set Trap work on any die result?
      ru: «Установка капканов» срабатывает при любом результате?
      pl: Czy Zastawienie pułapki działa przy każdym wyniku?
