id: mice
title: {en: Mice and Mystics, ru: О мышах и тайнах, pl: Magia i Myszy}
samples:
  en: ["The wheel has 4 cheese and a rat rolls 2 more. What happens?", "Does Brodie attack other minions?"]
  ru: ["На круге 4 сыра, крыса выбросила ещё 2. Что будет?", "Нападает ли Мышегуб на прихвостней?"]
  pl: ["Na kole są 4 sery, a szczur wyrzuca 2 kolejne. Co się dzieje?", "Czy Puszek atakuje sługusów?"]
editions:
  mice-faq-ru:
    title: "О мышах и тайнах: Уточнения"
    edition: {en: "Russian FAQ, v.2.4", ru: "русский FAQ, v.2.4", pl: "rosyjskie FAQ, v.2.4"}
    lang: ru
    kind: faq
    # In the text file most headings come after their sections, and the split party is in two pieces.
    sections:
      mice: {printed: Мыши, lines: [[2, 23]], name: {en: Mice, ru: Мыши, pl: Myszy}}
      minions: {printed: Прихвостни, lines: [[25, 37]], name: {en: Minions, ru: Прихвостни, pl: Sługusy}}
      encounters: {printed: Встречи, lines: [[41, 47]], name: {en: Encounters, ru: Встречи, pl: Spotkania}}
      cheese:
        printed: Получение сыра
        lines: [[49, 56]]
        name: {en: Gaining cheese, ru: Получение сыра, pl: Zdobywanie sera}
      hourglass:
        printed: Жетон песочных часов
        lines: [[58, 61]]
        name: {en: The hourglass marker, ru: Жетон песочных часов, pl: Znacznik klepsydry}
      tiles: {printed: Фрагменты поля, lines: [[65, 72]], name: {en: Tiles, ru: Фрагменты поля, pl: Kafle}}
      card-text: {printed: Текст карт, lines: [[74, 80]], name: {en: Card text, ru: Текст карт, pl: Tekst kart}}
      split-party:
        printed: Разделение группы
        lines: [[84, 93], [119, 122]]
        name: {en: Splitting the party, ru: Разделение группы, pl: Podział drużyny}
      cards:
        printed: Карты способностей и карты обыска
        lines: [[95, 117]]
        name: {en: Ability cards and search cards, ru: Карты способностей и карты обыска, pl: Karty zdolności i przeszukania}
  mice-rulebook:
    title: Mice and Mystics
    edition: {en: base rulebook in English, ru: базовые правила на английском, pl: instrukcja podstawowa po angielsku}
    lang: en
    kind: rulebook
    # Topics, not printed headings: the base rules are known from a transcript.
    sections:
      initiative: {name: {en: Initiative, ru: Инициатива, pl: Inicjatywa}}
      turn: {name: {en: A mouse's turn, ru: Ход мыши, pl: Tura myszy}}
      movement: {name: {en: Movement, ru: Передвижение, pl: Ruch}}
      battle: {name: {en: Battle, ru: Бой, pl: Walka}}
      minions: {name: {en: Minions, ru: Прихвостни, pl: Sługusy}}
      capture: {name: {en: Capture and statuses, ru: Поимка и состояния, pl: Pojmanie i stany}}
      encounters: {name: {en: Encounters and surges, ru: Встречи и испытания, pl: Spotkania i fale}}
      cards: {name: {en: Cards, ru: Карты, pl: Karty}}
