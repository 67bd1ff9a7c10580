"""The doubtful points that change play. corpus/mages/doubts.yaml explains each."""

from ruleproof.engine.play import Reading

WISDOM_CAP = Reading("mages.doubt.wisdom-cap", ("capped", "uncapped"))
WISDOM_LOWERED = Reading("mages.doubt.wisdom-lowered", ("keeps", "trims"))
DAMAGE_BY_LEVEL = Reading("mages.doubt.damage-by-level", ("level", "value"))
EXTENSION_TIMING = Reading("mages.doubt.extension-timing", ("after-boost", "before-boost"))
BOOST_REPEAT = Reading("mages.doubt.boost-repeat", ("once", "repeatable"))
ENERGY_EFFECTS = Reading("mages.doubt.energy-effects", ("keeps", "spends"))
DRAW_TIMING = Reading("mages.doubt.draw-timing", ("step-four", "when-played"))
WARDS_AND_SHIELD = Reading("mages.doubt.wards-and-shield", ("wards-first", "shield-first"))
ABILITY_TIMING = Reading("mages.doubt.ability-timing", ("step-one", "any-step"))
ABILITY_DRAWS = Reading("mages.doubt.ability-draws", ("at-once", "step-four"))
LAST_CARDS = Reading("mages.doubt.last-cards", ("resolve-first", "out-at-once"))
EXPANSION_LIST = Reading("mages.doubt.expansion-list", ("five", "seven"))

READINGS = (
    WISDOM_CAP,
    WISDOM_LOWERED,
    DAMAGE_BY_LEVEL,
    EXTENSION_TIMING,
    BOOST_REPEAT,
    ENERGY_EFFECTS,
    DRAW_TIMING,
    WARDS_AND_SHIELD,
    ABILITY_TIMING,
    ABILITY_DRAWS,
    LAST_CARDS,
    EXPANSION_LIST,
)
