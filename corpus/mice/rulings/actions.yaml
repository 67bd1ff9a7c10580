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
