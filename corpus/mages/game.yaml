id: mages
title: {en: "The Witcher: Old World – Mages", ru: "Ведьмак: Старый мир — Чародеи", pl: "Wiedźmin: Stary Świat – Magowie"}
samples:
  en: ["I have 2 wards and the monster hits for 5, how much do I take?", "Do wards stop a discard effect?"]
  ru: ["У меня 2 барьера, монстр бьёт на 5. Сколько урона я получу?", "Защищают ли барьеры от сброса карт?"]
  pl: ["Mam 2 osłony, a potwór zadaje 5 obrażeń. Ile otrzymam?", "Czy osłony chronią przed odrzuceniem kart?"]
editions:
  mages-rulebook-pl:
    title: "Wiedźmin: Stary Świat – Magowie"
    edition: {en: Polish rulebook, ru: польские правила, pl: polska instrukcja}
    lang: pl
    kind: rulebook
    # A section with no `printed` lost its heading in the scan.
    sections:
      chronicle: {lines: [[1, 45]], name: {en: Opening chronicle, ru: Вступительная хроника, pl: Kronika na wstępie}}
      components: {lines: [[46, 50]], name: {en: Components, ru: Компоненты, pl: Elementy gry}}
      introduction: {lines: [[51, 64]], name: {en: Introduction, ru: Введение, pl: Wprowadzenie}}
      setup-all:
        printed: "Wszyscy gracze grają jako magowie: Zmiany w przygotowaniu gry"
        lines: [[66, 100]]
        name: {en: "All mages: set-up", ru: "Только чародеи: подготовка", pl: "Sami magowie: przygotowanie"}
      setup-mixed:
        printed: "Tylko niektórzy gracze grają jako magowie: Zmiany w przygotowaniu gry"
        lines: [[101, 135]]
        name: {en: "Mixed game: set-up", ru: "Смешанная партия: подготовка", pl: "Gra mieszana: przygotowanie"}
      play-all:
        printed: "Wszyscy gracze grają jako magowie: Zmiany w rozgrywce"
        lines: [[140, 156]]
        name: {en: "All mages: play", ru: "Только чародеи: ход игры", pl: "Sami magowie: rozgrywka"}
      play-mixed:
        printed: "Tylko niektórzy gracze grają jako magowie: Zmiany w rozgrywce"
        lines: [[158, 201]]
        name: {en: "Mixed game: play", ru: "Смешанная партия: ход игры", pl: "Gra mieszana: rozgrywka"}
      wisdom-and-energy:
        printed: Wiedza i energia
        lines: [[206, 214]]
        name: {en: Wisdom and energy, ru: Мудрость и энергия, pl: Wiedza i energia}
      wisdom:
        printed: "Wiedza i energia: Rozwijanie wiedzy"
        lines: [[216, 224]]
        name: {en: Developing wisdom, ru: Развитие мудрости, pl: Rozwijanie wiedzy}
      raising-energy:
        printed: "Wiedza i energia: Podnoszenie poziomu energii"
        lines: [[226, 255]]
        name: {en: Raising energy, ru: Повышение энергии, pl: Podnoszenie poziomu energii}
      lowering-energy:
        printed: "Wiedza i energia: Obniżanie poziomu energii"
        lines: [[257, 296]]
        name: {en: Lowering energy, ru: Понижение энергии, pl: Obniżanie poziomu energii}
      card-kinds:
        printed: Nowe rodzaje kart
        lines: [[298, 314]]
        name: {en: New kinds of card, ru: Новые виды карт, pl: Nowe rodzaje kart}
      wards:
        printed: "Nowe efekty kart: Osłona"
        lines: [[319, 374]]
        name: {en: "New card effects: ward", ru: "Новые эффекты карт: барьер", pl: "Nowe efekty kart: osłona"}
      card-effects:
        printed: Nowe efekty kart
        lines: [[375, 400]]
        name: {en: New card effects, ru: Новые эффекты карт, pl: Nowe efekty kart}
      abilities:
        lines: [[401, 436], [463, 481]]
        name: {en: Special abilities, ru: Специализации, pl: Zdolności specjalne}
      expansions:
        printed: „Magowie” i inne dodatki
        lines: [[438, 461]]
        name: {en: Mages and other expansions, ru: «Чародеи» и другие дополнения, pl: „Magowie” i inne dodatki}
  mages-base-rulebook:
    title: "Ведьмак: Старый мир"
    edition: {en: base rulebook in Russian, ru: базовые правила на русском, pl: instrukcja podstawowa po rosyjsku}
    lang: ru
    kind: rulebook
    # Topics, not printed headings: the base rules are known from a transcript.
    sections:
      turn: {name: {en: The game turn, ru: Ход игры, pl: Tura gry}}
      attributes: {name: {en: Attributes, ru: Навыки, pl: Atrybuty}}
      market: {name: {en: The card pool, ru: Ряд карт действий, pl: Pula kart akcji}}
      fights: {name: {en: Fights, ru: Битвы, pl: Walki}}
      monsters: {name: {en: Monsters, ru: Монстры, pl: Potwory}}
      potions: {name: {en: Potions, ru: Эликсиры, pl: Eliksiry}}
