"""The solo rival at each strength. Stored games replay its moves, so these values never change."""

from engines.pampero.rival.choices import Manager
from engines.pampero.rival.params import Params
from engines.pampero.state import Strength

NOVICE = Params(
    foresight=0.7,
    extra_incomes=0.0,
    access=0.0,
    specialist=6.0,
    connection=0.0,
    scoring=0.3,
    majority=0.0,
    debt=0.7,
    spite=0.0,
)
"""Likes cash now, forgets the scorings and the investors, and pays rivals freely."""

VETERAN = Params(
    foresight=1.64,
    extra_incomes=1.07,
    liquidity=0.351,
    energy=1.55,
    energy_use=2.48,
    battery=3.99,
    tower=1.87,
    tower_decay=0.0538,
    threshold=1.73,
    access=0.0751,
    specialist=37.0,
    action_card=5.28,
    growth=0.166,
    solar=2.77,
    connection=0.244,
    perk=0.96,
    bulldozer=0.329,
    stranded=5.6,
    later=1.0,
    flexibility=2.28,
    retrieval=2.21,
    haste=6.49,
    scoring=0.995,
    majority=0.431,
    debt=1.18,
    spite=1.97,
    next_tower=215.0,
    standard=2.46,
    tower_card=2.51,
    contract_card=0.385,
    burial=159.0,
    far_tab=3.5,
    site_tab=5.36,
    rich_access=0.269,
    onward=0.146,
    front_marker=9.37,
    pace=0.529,
    driving=20.5,
    shortage=17.6,
)
"""Races for towers and zone C, and keeps its tower cards where it can take them back."""

RIVALS = {
    Strength.NOVICE: Manager(NOVICE),
    Strength.REGULAR: Manager(Params()),
    Strength.VETERAN: Manager(VETERAN),
}
