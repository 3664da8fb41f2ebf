"""Storms and events, beyond the worked examples."""

import pytest

from engines.john_company.common import holdings, india
from engines.john_company.names import Law, Phase
from engines.john_company.state import Elephant, Fill, Step
from tests.john_company.scenes import (
    ALL_STORMS,
    BOX,
    CALM,
    EAST,
    board,
    cash,
    control,
    empire,
    event,
    give,
    independent,
    resolving,
    stage,
)
from tests.scene import asked, now, play, told


def test_storms_spare_the_companys_ships_and_reach_china():
    state = board()
    give(state, 0, "atlas", "eliza", "james", "union", "york")
    state.seas |= {
        "east": ["atlas", "company", "eliza", "james"],
        "china": ["union"],
        "west": ["york"],
    }
    state.fatigued = ["james"]
    match = stage(state, Phase.EVENTS_IN_INDIA, dice=(EAST, 2, 3, 4, 5))
    state = now(match)
    assert (state.seas["east"], state.seas["china"]) == (["atlas", "company", "eliza"], [])
    assert (state.seas["west"], state.fatigued, len(told(match, "event"))) == (
        ["york"],
        ["eliza"],
        2,
    )


def test_turmoil_sends_a_writer_home():
    state = board()
    state.filled = {"bengal_north": Fill("bengal", 1)}
    state = now(event(state, "turmoil_delhi", then="bengal"))
    assert (state.filled, holdings.members_in_supply(state, 1)) == ({}, 18)


def test_a_cascade_floods_often_but_overflows_once():
    state = board()
    state.closed = ["madras_north", "madras_south", "hyderabad", "mysore_south"]
    match = event(state, "turmoil_delhi", then="madras")
    assert [it["region"] for it in told(match, "cascade")] == ["madras", "hyderabad", "mysore"]
    assert now(match).closed[4:] == ["maratha_east", "mysore_north", "bombay_south"]


def test_a_windfall_reaches_the_neighbours():
    state = board()
    state.filled = {
        "madras_north": Fill("madras", 0),
        "hyderabad": Fill("madras", 1),
        "mysore_north": Fill("bombay", 1),
        "bombay_south": Fill("bombay", 2),
    }
    assert cash(event(state, "windfall_hyderabad", then="madras")) == [1, 2, 0]


def test_a_shuffle_puts_the_discards_on_top():
    state = board()
    top, discard = "shuffle_madras", "leader_bengal"
    rest = [tile for tile in BOX.events if tile not in (top, discard, "crisis_mysore")]
    state.events.layers, state.events.discards = [rest, ["crisis_mysore"], [top]], [discard]
    state.events.top = "madras"
    state = now(stage(state, Phase.EVENTS_IN_INDIA, Step.EVENT))
    assert (state.elephant, state.events.top) == (Elephant("mysore", "bombay"), "bengal")
    assert [len(layer) for layer in state.events.layers] == [19, 1]


def test_a_leader_builds_a_tower_or_rebels():
    assert now(event(board(), "leader_bengal", then="delhi")).regions["delhi"].tower == 2
    state = now(event(board(), "leader_bengal", then="punjab"))
    assert (state.regions["punjab"].empire, state.closed) == (None, ["punjab"])
    assert state.elephant == Elephant("maratha", "delhi")


def test_a_failed_rebellion_weakens_the_capital_and_a_failed_invasion_the_attacker():
    assert now(event(board(), "crisis_punjab", then="mysore")).regions["delhi"].tower == 0
    state = board()
    state.elephant = Elephant("bombay", "punjab")
    match = event(state, "crisis_mysore", then="bengal")
    assert [(it["strength"], it["defence"]) for it in told(match, "invasion")] == [(3, 3)]
    assert (now(match).regions["bombay"].tower, now(match).elephant.tail) == (0, "bengal")


def test_an_empire_ends_with_its_last_province():
    state = board()
    independent(state)
    empire(state, "delhi", "maratha")
    assert now(event(state, "crisis_bombay", then="mysore")).flags == [None] * 3


def test_there_are_flags_for_three_empires():
    state = board()
    empire(state, "mysore", "madras")
    empire(state, "bombay", "hyderabad")
    state.elephant = Elephant("bengal", "maratha")
    state = now(event(state, "crisis_maratha", then="delhi"))
    assert (state.regions["bengal"].empire, state.regions["maratha"].empire) == (None, None)


def test_the_elephant_passes_over_an_empires_own_provinces():
    state = board()
    state.elephant = Elephant("bengal", "delhi")
    assert now(event(state, "crisis_punjab", then="delhi")).elephant == Elephant("delhi", "bombay")
    independent(state)
    empire(state, "madras", "mysore", "hyderabad")
    assert now(event(state, "crisis_punjab", then="madras")).elephant == Elephant(
        "hyderabad", "madras"
    )


def test_peace_within_a_company_region():
    state = board()
    control(state, "bengal", unrest=2)
    state.elephant, state.closed = Elephant("bengal", None), ["bengal_south"]
    state = now(event(state, "peace_mysore", then="bengal"))
    assert (state.closed, state.regions["bengal"].unrest, state.regions["bengal"].tower) == (
        [],
        0,
        0,
    )


def test_matching_an_attack_holds_the_region():
    state = board()
    control(state, "bengal", unrest=1)
    army = state.presidencies["bengal"]
    army.commander, army.regiments, army.alliances = 2, 3, ["awadh"]
    match = event(state, "leader_bombay", then="bengal")
    assert asked(match) == ("defend", 2)
    assert {(it.piece, it.amount) for it in match.decision.moves} == {
        ("alliance:awadh", 1),
        ("", 3),
    }
    play(match, "defend", "alliance:awadh")
    state = now(match)
    assert (state.presidencies["bengal"].regiments, state.regions["bengal"].unrest) == (2, 0)
    assert state.families[2].trophies == 1


def test_unrest_spreads_and_each_loss_costs_more():
    state = board(military_affairs=1)
    control(state, "bengal")
    control(state, "madras", unrest=2)
    control(state, "mysore", "madras", unrest=1)
    state.elephant, state.standing = Elephant("bengal", None), 7
    match = event(state, "leader_punjab", then="bengal")
    assert asked(match) == ("order_rebellions", 1)
    play(match, "face", target="region:mysore")
    state = now(match)
    assert (india.controlled(state), state.standing) == (["mysore"], 7 - 1 - 2)
    assert (state.families[1].trophies, state.elephant.facing) == (0, "maratha")


def test_a_foreign_invasion_shatters_an_empire_and_sets_the_tower():
    match = event(board(), "foreign_invasion_maratha", then="delhi", dice=(CALM, 5))
    state = now(match)
    assert (state.flags, state.regions["delhi"].tower, len(state.closed)) == ([None] * 3, 2, 3)
    assert state.elephant == Elephant("maratha", "delhi")


def test_foreign_invaders_ignore_unrest():
    state = board()
    control(state, "bombay", unrest=4)
    control(state, "madras")
    state.elephant = Elephant("madras", None)
    match = event(state, "foreign_invasion_maratha", then="mysore", dice=(ALL_STORMS, 1, 6, 1))
    state = now(match)
    assert (india.controlled(state), state.regions["madras"].tower) == (["bombay"], 3)
    assert (state.closed, state.elephant) == (
        ["madras_north", "madras_south"],
        Elephant("mysore", "bombay"),
    )


def restless_coast():
    state = board()
    control(state, "bombay")
    control(state, "madras", unrest=1)
    control(state, "hyderabad", "madras", unrest=2)
    for army in state.presidencies.values():
        army.regiments = 4
    return state


@pytest.mark.parametrize(
    "invade",
    [
        lambda state, dice: event(state, "foreign_invasion_maratha", then="mysore", dice=dice),
        lambda state, dice: resolving(state, Law.WAR_AGAINST_FRANCE, support=-1, dice=dice),
    ],
    ids=["event", "lost war"],
)
def test_the_rebellions_come_once_after_all_the_foreign_invasions(invade):
    match = invade(restless_coast(), (ALL_STORMS, 1, 3, 1))
    attacks = [(it["region"], it["strength"]) for it in told(match, "company_attacked")]
    assert attacks == [("bombay", 1), ("madras", 3), ("hyderabad", 2)]
    assert india.controlled(now(match)) == ["bombay", "madras"]
    kinds = [it.kind for it in match.log(0)]
    assert kinds.index("foreign_invasion") < kinds.index("region_lost")


def test_a_foreign_invasion_that_misses_the_company_stirs_no_rebellion():
    match = event(restless_coast(), "foreign_invasion_maratha", then="mysore", dice=(EAST, 1))
    assert told(match, "foreign_invasion") and not told(match, "company_attacked")
