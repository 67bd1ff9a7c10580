- id: mice.attack.one-weapon
  kind: play
  title:
    en: "One weapon per attack"
    ru: "Одно оружие на атаку"
    pl: "Jedna broń na atak"
  statement:
    en: "Weapons do not combine. Pick one of your equipped weapons for each attack; the others contribute nothing to it."
    ru: "Оружие не складывается. На каждую атаку выберите что-то одно из экипированного: остальное оружие в ней не учитывается."
    pl: "Bronie się nie sumują. Do każdego ataku wybierz jedną z założonych; pozostałe nic do niego nie wnoszą."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [14, 14]
  concepts: [battle, equipment]
  requires: [mice.base.attack-dice, mice.equipment.must-equip]
  see_also: [mice.equipment.slots]
  phrasings:
    en:
      - "Do bonuses stack if I hold two weapons?"
      - "Filch has a dagger in each paw. Does he swing with both at once?"
      - "dual wield"
      - "which weapon counts when I've got a sword and a bow equipped"
      - "battle 2 with two +1 weapons, how many attack dice"
      - "I have a +1 sword and a +2 hammer on battle 3, how many dice do I roll"
      - "does my off-hand blade's special effect trigger too"
      - "can I add up all my gear's weapon bonuses for one strike"
    ru:
      - "Бонусы складываются, если у меня два оружия?"
      - "У Стыра по кинжалу в каждой лапе. Он бьёт обоими разом?"
      - "парное оружие"
      - "какое оружие считается, если надеты меч и лук"
      - "бой 2 и два оружия по +1, сколько кубиков в атаке"
      - "меч +1 и молот +2 при силе 3, сколько костей кидаю"
      - "свойство второго клинка тоже срабатывает?"
      - "дуалы стакаются, можно суммировать плюсы за один удар"
    pl:
      - "Czy premie się kumulują, gdy trzymam dwie bronie?"
      - "Filch ma po sztylecie w każdej łapie. Uderza oboma naraz?"
      - "walka dwiema broniami"
      - "która broń się liczy, gdy mam założony miecz i łuk"
      - "walka 2 i dwie bronie po +1, ile kości ataku"
      - "miecz +1 i młot +2 przy walce 3, iloma kostkami rzucam"
      - "efekt ostrza w drugiej ręce też działa?"
      - "dual wield się stackuje, dodaję bonusy do jednego ciosu?"
  propositions:
    - answer: yes
      en: "Do I have to pick one weapon for each attack?"
      ru: "Нужно ли выбирать одно оружие для каждой атаки?"
      pl: "Czy muszę wybrać jedną broń do każdego ataku?"
    - answer: yes
      en: "Does only the chosen weapon count in an attack?"
      ru: "В атаке учитывается только выбранное оружие?"
      pl: "Czy w ataku liczy się tylko wybrana broń?"
    - answer: yes
      en: "Can I choose which of my equipped weapons to attack with?"
      ru: "Можно ли выбрать, каким из экипированных оружий атаковать?"
      pl: "Czy mogę wybrać, którą z założonych broni atakuję?"
    - answer: no
      en: "Do the bonuses of two weapons stack?"
      ru: "Складываются ли бонусы двух оружий?"
      pl: "Czy premie z dwóch broni się sumują?"
    - answer: no
      en: "Can I use two weapons in one attack?"
      ru: "Можно ли атаковать двумя оружиями сразу?"
      pl: "Czy mogę użyć dwóch broni w jednym ataku?"
    - answer: no
      en: "Does my other weapon's effect apply to the attack too?"
      ru: "Действует ли в атаке и эффект второго оружия?"
      pl: "Czy efekt mojej drugiej broni też działa w ataku?"

- id: mice.attack.defense-needs-hit
  kind: play
  title:
    en: "No hits, no defense roll"
    ru: "Нет ударов — нет защиты"
    pl: "Bez trafień nie ma obrony"
  statement:
    en: "After a complete miss the target rolls no defense dice. It takes one hit or more to call for that roll."
    ru: "При полном промахе цель защитные кубики не бросает. Чтобы до них дошло, нужен минимум один удар."
    pl: "Po całkowitym pudle cel nie rzuca kośćmi obrony. Potrzeba do tego co najmniej jednego trafienia."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [14, 15]
  concepts: [defense, battle, dice]
  overrides: [mice.base.wounds]
  see_also: [mice.cheese.mouse-roll, mice.cheese.minion-roll]
  phrasings:
    en:
      - "Do I roll defense if the attack missed?"
      - "The rat whiffed completely. Can Tilda still throw her defense dice to fish for cheese?"
      - "defense zero hits"
      - "no swords rolled, does the mob still block"
      - "when does the target get to roll for defense"
      - "defense 3 and the roach scored 0 hits, how many dice do I roll"
      - "1 hit against defense 2, how many defense dice get thrown"
      - "I thought the defender always rolls, even on a miss"
    ru:
      - "Кидать защиту, если по мне промазали?"
      - "Крыса ни разу не попала. Тильда может всё равно бросить защиту ради сыра?"
      - "защита без попаданий"
      - "мечей не выпало, моб всё равно блокирует?"
      - "когда цель бросает кубики обороны"
      - "защита 3, таракан выбросил 0 ударов, сколько кубиков кидаю"
      - "1 попадание против защиты 2, сколько костей на блок"
      - "я думал, защищаются всегда, даже при промахе"
    pl:
      - "Rzucam na obronę, jeśli atak chybił?"
      - "Szczur całkiem spudłował. Tilda może i tak rzucić obronę, żeby złapać ser?"
      - "obrona zero trafień"
      - "nie wypadły miecze, mob mimo to blokuje?"
      - "kiedy cel rzuca kostkami obrony"
      - "obrona 3, karaluch ma 0 trafień, iloma kośćmi rzucam"
      - "1 trafienie przeciw obronie 2, ile kości na blok"
      - "myślałem, że broni się zawsze, nawet przy pudle"
  propositions:
    - answer: yes
      en: "Is the defense roll skipped when an attack misses?"
      ru: "Пропускается ли бросок на защиту при промахе?"
      pl: "Czy rzut na obronę pomija się, gdy atak chybi?"
    - answer: yes
      en: "Does a defense roll require at least one hit?"
      ru: "Нужен ли хотя бы один удар, чтобы бросать на защиту?"
      pl: "Czy rzut na obronę wymaga co najmniej jednego trafienia?"
    - answer: yes
      en: "Is one hit enough to trigger a defense roll?"
      ru: "Хватает ли одного удара для броска на защиту?"
      pl: "Czy jedno trafienie wystarczy do rzutu na obronę?"
    - answer: no
      en: "Do I roll defense when the attack scores zero hits?"
      ru: "Бросаю ли я на защиту, если в атаке ноль ударов?"
      pl: "Czy rzucam na obronę, gdy atak ma zero trafień?"
    - answer: no
      en: "Can I roll defense after a miss just to get cheese?"
      ru: "Можно ли бросить защиту после промаха ради сыра?"
      pl: "Czy mogę rzucić na obronę po pudle, żeby zdobyć ser?"
    - answer: no
      en: "Does a minion roll defense when my attack misses?"
      ru: "Бросает ли прихвостень на защиту, если я промахнулся?"
      pl: "Czy sługus rzuca na obronę, gdy spudłuję?"
    - answer: no
      en: "Does the target always roll defense?"
      ru: "Всегда ли цель бросает на защиту?"
      pl: "Czy cel zawsze rzuca na obronę?"

- id: mice.attack.one-card
  kind: play
  title:
    en: "One boss card per attack"
    ru: "Одна карта главаря за атаку"
    pl: "Jedna karta bossa na atak"
  statement:
    en: "Wounds do not spill over between the initiative cards of a minion that has several. The mouse aims each attack at a single card of its choice, and any wounds beyond what removes that card are lost."
    ru: "Лишние ранения сгорают. Против прихвостня с двумя и более картами инициативы каждая атака идёт в одну карту на выбор мыши, а остальным его картам ничего не достаётся."
    pl: "Nadmiarowe rany przepadają. Gdy sługus ma kilka kart inicjatywy, każdy atak trafia w jedną, wybraną przez mysz, a na pozostałe nic nie przechodzi."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [15, 17]
  concepts: [boss, battle, wounds, initiative]
  overrides: [mice.base.defeat]
  requires: [mice.base.wounds]
  see_also: [mice.initiative.boss-cards, mice.initiative.group-card]
  phrasings:
    en:
      - "Does extra damage carry over to the boss's other card?"
      - "Nez smashed Brodie for way more than one card can take. Does the rest hit his second card?"
      - "boss overkill spillover"
      - "which of Vanestra's initiative cards do I hit"
      - "can I split wounds between the cat's two cards, or one-shot both"
      - "3 wounds on a boss with 2 cards of 1 life each, how many cards come off"
      - "I dealt 5 damage to a card with 2 life, how many wounds go on the next card"
      - "how do I attack an enemy with multiple initiative cards"
    ru:
      - "Лишний урон переходит на другую карту босса?"
      - "Нез влепил Мышегубу куда больше, чем держит одна карта. Остаток идёт во вторую?"
      - "перенос ранений главарь"
      - "по какой из карт инициативы Ванестры я бью"
      - "можно поделить раны между двумя картами кота или снести обе разом"
      - "3 ранения боссу с 2 картами по 1 здоровью, сколько карт снимаем"
      - "нанёс 5 урона карте с 2 жизнями, сколько уйдёт на следующую"
      - "как атаковать врага с несколькими картами, избыток сгорает?"
    pl:
      - "Czy nadmiar obrażeń przechodzi na drugą kartę bossa?"
      - "Nez przyłożył Puszkowi dużo mocniej, niż wytrzyma jedna karta. Reszta idzie w następną?"
      - "boss nadwyżka ran"
      - "w którą kartę inicjatywy Vanestry biję"
      - "mogę rozdzielić rany między dwie karty kota albo zdjąć obie naraz"
      - "3 rany w bossa z 2 kartami po 1 życia, ile kart schodzi"
      - "zadałem 5 obrażeń karcie z 2 życia, ile przenosi się na kolejną"
      - "jak atakować wroga z kilkoma kartami inicjatywy"
  propositions:
    - answer: yes
      en: "Are excess wounds lost after a boss's card is removed?"
      ru: "Сгорают ли лишние ранения после снятия карты главаря?"
      pl: "Czy nadmiarowe rany przepadają po zdjęciu karty bossa?"
    - answer: yes
      en: "Can I choose which of a boss's initiative cards to attack?"
      ru: "Можно ли выбрать, какую из карт инициативы главаря атаковать?"
      pl: "Czy mogę wybrać, którą kartę inicjatywy bossa atakuję?"
    - answer: yes
      en: "Does each of a boss's cards need a separate attack?"
      ru: "Нужна ли отдельная атака на каждую карту главаря?"
      pl: "Czy każda karta bossa wymaga osobnego ataku?"
    - answer: no
      en: "Do excess wounds carry over to a boss's other card?"
      ru: "Переносятся ли лишние ранения на другую карту главаря?"
      pl: "Czy nadmiarowe rany przechodzą na inną kartę bossa?"
    - answer: no
      en: "Can one attack remove two initiative cards of a boss?"
      ru: "Можно ли одной атакой снять две карты инициативы главаря?"
      pl: "Czy jeden atak może zdjąć dwie karty inicjatywy bossa?"
    - answer: no
      en: "Can I split one attack's wounds between a minion's cards?"
      ru: "Можно ли разделить ранения одной атаки между картами прихвостня?"
      pl: "Czy mogę rozdzielić rany z jednego ataku między karty sługusa?"
    - answer: no
      en: "Do I have to attack a boss's top card first?"
      ru: "Обязательно ли сначала атаковать верхнюю карту главаря?"
      pl: "Czy muszę najpierw atakować górną kartę bossa?"

- id: mice.search.with-minions
  kind: play
  title:
    en: "Searching among minions"
    ru: "Обыск рядом с прихвостнями"
    pl: "Przeszukanie przy sługusach"
  statement:
    en: "Sharing a space with minions does not stop a mouse from searching."
    ru: "Прихвостни на одной клетке с мышью обыску не мешают."
    pl: "Sługusy stojące na tym samym polu nie przeszkadzają myszy w przeszukaniu."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [18, 18]
  concepts: [search, minion]
  requires: [mice.base.search]
  see_also: [mice.base.explore, mice.search.special-optional]
  phrasings:
    en:
      - "Can I search with a rat on my space?"
      - "Lily has two roaches on her square and wants to look for items. Is she allowed?"
      - "search during combat"
      - "loot with mobs on me?"
      - "do we have to clear the room before searching"
      - "I thought enemies block rummaging for treasure"
      - "when can I dig for gear if I'm engaged with a monster"
      - "what stops a search, does an adjacent enemy"
    ru:
      - "Можно обыскивать, когда на моей клетке крыса?"
      - "На Лили насели два таракана, а она хочет поискать вещи. Ей разрешено?"
      - "обыск во время боя"
      - "лутать при мобах можно?"
      - "надо зачистить комнату перед поиском?"
      - "я думал, враги не дают искать предметы"
      - "когда можно рыться в поисках шмота, если я в ближнем бою"
      - "мешает ли обыску противник рядом"
    pl:
      - "Mogę przeszukiwać, gdy na moim polu stoi szczur?"
      - "Lily ma na polu dwa karaluchy i chce poszukać przedmiotów. Wolno jej?"
      - "przeszukanie podczas walki"
      - "loot przy mobach?"
      - "trzeba wyczyścić pokój przed szukaniem?"
      - "myślałem, że wrogowie blokują szukanie skarbów"
      - "kiedy mogę szperać za sprzętem, jeśli jestem w zwarciu"
      - "czy przeciwnik obok przeszkadza w przeszukiwaniu"
  propositions:
    - answer: yes
      en: "Can a mouse search with minions on its space?"
      ru: "Может ли мышь обыскивать, стоя на одной клетке с прихвостнями?"
      pl: "Czy mysz może przeszukiwać, gdy na jej polu są sługusy?"
    - answer: yes
      en: "Can I search while enemies are in the room?"
      ru: "Можно ли делать обыск, пока в комнате враги?"
      pl: "Czy mogę przeszukiwać, gdy w pokoju są wrogowie?"
    - answer: yes
      en: "Is searching allowed in the middle of a fight?"
      ru: "Разрешён ли обыск посреди боя?"
      pl: "Czy wolno przeszukiwać w środku walki?"
    - answer: no
      en: "Do minions on my space prevent searching?"
      ru: "Мешают ли обыску прихвостни на моей клетке?"
      pl: "Czy sługusy na moim polu uniemożliwiają przeszukanie?"
    - answer: no
      en: "Do I have to defeat the minions before I search?"
      ru: "Нужно ли победить прихвостней перед обыском?"
      pl: "Czy muszę pokonać sługusów przed przeszukaniem?"
    - answer: no
      en: "Is searching next to an enemy forbidden?"
      ru: "Запрещён ли обыск рядом с врагом?"
      pl: "Czy przeszukiwanie obok wroga jest zabronione?"

- id: mice.search.special-optional
  kind: play
  title:
    en: "A special search is optional"
    ru: "Особый обыск — по желанию"
    pl: "Specjalne przeszukanie jest dobrowolne"
  statement:
    en: "Whether to make a special search is up to you; you may pass it up."
    ru: "Проводить ли особый обыск, решаете вы: от него можно отказаться."
    pl: "To ty decydujesz, czy wykonać specjalne przeszukanie; można z niego zrezygnować."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [18, 18]
  concepts: [search]
  requires: [mice.base.search]
  phrasings:
    en:
      - "Do we have to do the room's special search?"
      - "The chapter lists a special search for this tile. Can we just move on and ignore it?"
      - "special search mandatory"
      - "skip the story loot?"
      - "what if we don't want the special search item"
      - "I thought the scenario's search was compulsory"
      - "can I turn down the unique find that the storybook offers here"
      - "who decides whether a special search is made"
    ru:
      - "Обязательно делать особый обыск в комнате?"
      - "В главе для этого тайла указан особый обыск. Можно забить и идти дальше?"
      - "особый обыск обязателен"
      - "сюжетный лут скипнуть можно?"
      - "что если нам не нужен предмет из специального поиска"
      - "я думал, обыск из сценария надо проводить в любом случае"
      - "могу отказаться от уникальной находки из книги историй"
      - "кто решает, будет ли спецобыск"
    pl:
      - "Musimy robić specjalne przeszukanie w tym pokoju?"
      - "Rozdział podaje dla tego kafla specjalne przeszukanie. Możemy je olać i iść dalej?"
      - "specjalne przeszukanie obowiązkowe"
      - "fabularny loot da się pominąć?"
      - "co jeśli nie chcemy przedmiotu ze specjalnego szukania"
      - "myślałem, że przeszukanie ze scenariusza jest przymusowe"
      - "mogę zrezygnować z unikalnego znaleziska z księgi opowieści"
      - "kto decyduje, czy robimy przeszukiwanie specjalne"
  propositions:
    - answer: yes
      en: "Is a special search optional?"
      ru: "Особый обыск проводится по желанию?"
      pl: "Czy specjalne przeszukanie jest dobrowolne?"
    - answer: yes
      en: "Can I skip a special search?"
      ru: "Можно ли пропустить особый обыск?"
      pl: "Czy mogę pominąć specjalne przeszukanie?"
    - answer: yes
      en: "Can we decline the special search that the chapter offers?"
      ru: "Можно ли отказаться от особого обыска, который предлагает глава?"
      pl: "Czy możemy zrezygnować ze specjalnego przeszukania z rozdziału?"
    - answer: no
      en: "Is a special search mandatory?"
      ru: "Обязателен ли особый обыск?"
      pl: "Czy specjalne przeszukanie jest obowiązkowe?"
    - answer: no
      en: "Do I have to make a special search?"
      ru: "Должен ли я делать особый обыск?"
      pl: "Czy muszę wykonać specjalne przeszukanie?"
    - answer: no
      en: "Does a tile with a special search force us to use it?"
      ru: "Вынуждает ли фрагмент с особым обыском его проводить?"
      pl: "Czy kafel ze specjalnym przeszukaniem zmusza do jego wykonania?"

- id: mice.share.any-card
  kind: play
  title:
    en: "Which cards can be given away"
    ru: "Какие карты можно передать"
    pl: "Które karty można oddać"
  statement:
    en: "Sharing covers every search card that a mouse has. It makes no difference whether the card is equipped or in the pack."
    ru: "Для обмена годится каждая карта обыска, что есть у мыши. Надета она или лежит в сумке — неважно."
    pl: "Do wymiany nadaje się każda karta przeszukania, którą ma mysz. Nie ma znaczenia, czy jest założona, czy leży w plecaku."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [19, 19]
  concepts: [share, equipment, pack]
  requires: [mice.base.share]
  see_also: [mice.share.into-pack]
  phrasings:
    en:
      - "Can I give a teammate something I'm wearing?"
      - "Collin has a found sword in his paw and Nez wants it. Must he unequip it before handing it over?"
      - "trade equipped items"
      - "which cards can I pass to another mouse"
      - "only backpack stuff is tradeable, right?"
      - "hand my armor to a buddy straight off my body?"
      - "what loot can be swapped between heroes"
      - "can I donate a scroll out of my bag"
    ru:
      - "Можно отдать напарнику то, что на мне надето?"
      - "У Коллина в лапе найденный меч, а он нужен Незу. Сначала надо снять?"
      - "передать экипированное"
      - "какие карты разрешено отдавать другой мыши"
      - "меняться можно только тем, что в рюкзаке, да?"
      - "скинуть броню союзнику прямо с себя?"
      - "каким лутом герои могут делиться"
      - "могу подарить свиток из сумки"
    pl:
      - "Mogę oddać koledze coś, co mam na sobie?"
      - "Collin trzyma w łapie znaleziony miecz, a chce go Nez. Musi go najpierw zdjąć?"
      - "wymiana założonych przedmiotów"
      - "które karty mogę przekazać innej myszy"
      - "handlować można tylko tym z plecaka, tak?"
      - "dać zbroję sojusznikowi prosto z siebie?"
      - "jakim łupem bohaterowie mogą się dzielić"
      - "mogę podarować zwój z torby"
  propositions:
    - answer: yes
      en: "Can I give an equipped search card to another mouse?"
      ru: "Можно ли отдать другой мыши экипированную карту обыска?"
      pl: "Czy mogę oddać innej myszy założoną kartę przeszukania?"
    - answer: yes
      en: "Can I give away a search card from my pack?"
      ru: "Можно ли отдать карту обыска из сумки?"
      pl: "Czy mogę oddać kartę przeszukania z plecaka?"
    - answer: yes
      en: "Can any search card be shared?"
      ru: "Любую ли карту обыска можно передать?"
      pl: "Czy każdą kartę przeszukania można przekazać?"
    - answer: no
      en: "Do I have to unequip an item before giving it away?"
      ru: "Нужно ли снять предмет, прежде чем отдать его?"
      pl: "Czy muszę zdjąć przedmiot, zanim go oddam?"
    - answer: no
      en: "Is sharing limited to cards in the pack?"
      ru: "Передавать можно только карты из сумки?"
      pl: "Czy przekazywać można tylko karty z plecaka?"
    - answer: no
      en: "Is it forbidden to hand over gear that I am wearing?"
      ru: "Запрещено ли отдавать надетое снаряжение?"
      pl: "Czy oddawanie noszonego wyposażenia jest zabronione?"

- id: mice.share.into-pack
  kind: play
  title:
    en: "Received cards go to the pack"
    ru: "Полученные карты идут в сумку"
    pl: "Otrzymane karty trafiają do plecaka"
  statement:
    en: "A card handed over by another mouse always arrives in the pack. Wearing or wielding it takes a separate equip action."
    ru: "Карта, переданная другой мышью, всегда сначала оказывается в сумке. Надеть её или взять в лапу позволяет лишь отдельная смена снаряжения."
    pl: "Karta przekazana przez inną mysz zawsze ląduje w plecaku. Założenie jej wymaga osobnej akcji wyposażenia."
  citation:
    edition: mice-faq-ru
    section: mice
    lines: [19, 20]
  concepts: [share, pack, equipment]
  requires: [mice.base.share, mice.base.pack]
  see_also: [mice.equipment.must-equip, mice.base.free-actions]
  phrasings:
    en:
      - "Where does an item go when another mouse gives it to me?"
      - "Tilda just handed Collin a sword. Can he swing it right away?"
      - "received card backpack"
      - "traded gear auto-equips?"
      - "how do I put on armor that a teammate passed me"
      - "it was equipped on the giver, so it stays equipped on me, right?"
      - "what action do I need to wield a gift"
      - "when can I start using a weapon I got in a swap"
    ru:
      - "Куда кладётся вещь, которую мне передала другая мышь?"
      - "Тильда только что дала Коллину меч. Он может сразу им рубить?"
      - "полученная карта сумка"
      - "шмот после обмена надевается сам?"
      - "как надеть броню, которую отдал напарник"
      - "на нём вещь была надета, значит и на мне сразу надета, а не в рюкзаке?"
      - "какое действие нужно, чтобы взять в лапу подарок"
      - "когда можно пользоваться оружием, полученным при обмене"
    pl:
      - "Gdzie trafia przedmiot, który dała mi inna mysz?"
      - "Tilda właśnie podała Collinowi miecz. Może nim od razu machać?"
      - "otrzymana karta plecak"
      - "sprzęt z wymiany zakłada się sam?"
      - "jak ubrać zbroję, którą dostałem od kolegi"
      - "u niego była założona, więc u mnie też jest od razu, tak?"
      - "jakiej akcji potrzeba, żeby wziąć prezent do łapy"
      - "kiedy mogę używać broni otrzymanej w wymianie"
  propositions:
    - answer: yes
      en: "Does a card that I receive go into my pack?"
      ru: "Попадает ли полученная карта в сумку?"
      pl: "Czy otrzymana karta trafia do plecaka?"
    - answer: yes
      en: "Do I need an equip action to wear an item that I was given?"
      ru: "Нужна ли смена снаряжения, чтобы надеть полученный предмет?"
      pl: "Czy potrzebuję akcji wyposażenia, by założyć otrzymany przedmiot?"
    - answer: yes
      en: "Does a card go to the receiver's pack even if the giver had it equipped?"
      ru: "Идёт ли карта в сумку получателя, даже если у отдающего она была надета?"
      pl: "Czy karta trafia do plecaka odbiorcy, nawet jeśli dający miał ją założoną?"
    - answer: no
      en: "Is a received item equipped automatically?"
      ru: "Экипируется ли полученный предмет автоматически?"
      pl: "Czy otrzymany przedmiot zakłada się automatycznie?"
    - answer: no
      en: "Can I equip a received card right away as part of the share?"
      ru: "Можно ли сразу надеть полученную карту в рамках самого обмена?"
      pl: "Czy mogę od razu założyć otrzymaną kartę w ramach samej wymiany?"
    - answer: no
      en: "Does an equipped card stay equipped when it changes hands?"
      ru: "Остаётся ли карта экипированной после передачи?"
      pl: "Czy założona karta pozostaje założona po przekazaniu?"
