"""Every action card, connection tile, foreign market card and tower bonus tile."""

import pytest

from engines import Move
from engines.pampero.effects import Effect
from engines.pampero.vocabulary import Prompt
from tests.pampero.scenes import (
    BOX,
    HOME,
    build,
    finish_turn,
    fulfil,
    fulfilled,
    goods,
    hold,
    lay,
    lift,
    mine,
    only_bonuses,
    open_zone_b,
    opening,
    own_bonus,
    put,
    raise_to,
    send_bulldozer,
    settle,
    show,
    start,
    take,
)
from tests.scene import offered, play, refusal, told
from tests.support import prompt_of, state_of

TOWER, WIND = ("build", "tower"), ("build", "wind_farm")
STANDARD, REMOTE, SOLAR = (("fulfil", tile) for tile in ("b1_5", "remote_3", "solar_1"))
EXPORT, LOAN = ("export", "parana"), ("borrow", "loan")

# On the zone B tab for $10 and 4 energy. The change in money, energy, batteries and income steps,
# with $2 and $3 from the bare bonus board and 1 energy from the fourth tower's space.
CARDS = [
    ("tower_card", TOWER, (-5, 1, 0, 0)),
    ("wind_farm_card", WIND, (-10, 4, 0, 0)),
    ("contract_card", STANDARD, (-10, -3, 0, 5)),
    ("remote_card", REMOTE, (-10, -2, 0, 2)),
    ("export_card", EXPORT, (3, 0, -3, 0)),
    ("capital_card", LOAN, (14, 0, 0, 0)),
    ("bulldozers_card", None, (3, 0, 0, 0)),
    ("wild_card", WIND, (-10, 4, 0, 0)),
    ("wild_card", STANDARD, (-10, -3, 0, 5)),
    ("wild_card", REMOTE, (-10, -2, 0, 2)),
    ("line_engineer", TOWER, (-1, 1, 0, 0)),
    ("foreman", TOWER, (-5, 5, 0, 0)),
    ("grid_architect", TOWER, (-5, 1, 0, 1)),
    ("turbine_engineer", WIND, (-10, 6, 0, 0)),
    ("wind_surveyor", WIND, (-6, 4, 0, 0)),
    ("chemist", WIND, (-10, 4, 2, 0)),
    ("sales_director", STANDARD, (-10, -2, 0, 5)),
    ("city_planner", STANDARD, (-4, -3, 0, 5)),
    ("account_manager", STANDARD, (-7, -3, 0, 5)),
    ("rural_electrician", REMOTE, (0, -1, 0, 2)),
    ("field_agent", STANDARD, (-10, -2, 0, 5)),
    ("field_agent", REMOTE, (-10, -1, 0, 2)),
    ("solar_engineer", SOLAR, (-8, 0, 0, 1)),
    ("solar_scientist", SOLAR, (-10, 1, 0, 1)),
    ("panel_installer", SOLAR, (-10, 0, 0, 1)),
    ("panel_installer", WIND, (-10, 4, 0, 0)),
    ("trade_envoy", EXPORT, (3, 0, -2, 0)),
    ("ambassador", EXPORT, (3, 0, -3, 1)),
    ("banker", LOAN, (26, 0, 0, 0)),
    ("treasurer", None, (13, 0, 0, 0)),
]


def workshop(card):
    """Level 3, with a tower and a bulldozer in B1 and every income at $1."""
    state = opening(3)
    lay(state, "bottom", "export_card" if card == "bulldozers_card" else "bulldozers_card")
    build(state, "B1", "A1")
    send_bulldozer(state, "B1")
    hold(state, energy=5, batteries=4, **dict.fromkeys(state.companies[0].income, 1))
    put(state, "remote_3", "b1_remote_1")
    put(state, "solar_1", "solar_space_1")
    show(state, "parana")
    if not BOX.action_cards[card].basic:
        take(state, card)
    return state


def change(state, match):
    before, after = state.companies[0], mine(match)
    steps = sum(after.income.values()) - sum(before.income.values())
    return (*(a - b for a, b in zip(goods(after), goods(before), strict=True)), steps)


def carry_out(state, card, deed):
    only_bonuses(state)
    match = start(state)
    play(match, "play", card, "bottom:B")
    if deed:
        settle(match, *deed)
    settle(match, "pay")
    if deed == TOWER:
        play(match, "select", "bonus:6:0")
        play(match, "select", "bonus:7:0")
    if prompt_of(match) == Prompt.BULLDOZER:
        play(match, "decline")
    settle(match, "hire")
    settle(match, "activate")
    return finish_turn(match)


@pytest.mark.parametrize(("card", "deed", "expected"), CARDS)
def test_an_action_card_does_what_it_says(card, deed, expected):
    state = workshop(card)
    match = carry_out(state, card, deed)
    assert change(state, match) == expected
    assert mine(match).moved_up == (card in ("bulldozers_card", "field_agent", "treasurer"))


def test_every_action_card_is_in_that_list():
    assert {card for card, _, _ in CARDS} == set(BOX.action_cards)


@pytest.mark.parametrize("card", ["foreman", "wind_surveyor", "city_planner"])
def test_a_dark_requirement_refuses_a_rivals_piece(card):
    state = opening()
    open_zone_b(state)
    raise_to(state, 2)
    hold(state, energy=5)
    build(state, "B1", who=1)
    send_bulldozer(state, "B1", who=1)
    take(state, card)
    match = start(state)
    assert offered(match, "play", "wild_card", "bottom:B")
    assert "of your own" in refusal(match, Move("play", card, "bottom:B"))


def test_two_bulldozer_icons_move_two_different_bulldozers():
    match = start(workshop("wind_surveyor"))
    play(match, "play", "wind_surveyor", "bottom:B")
    play(match, "move", "bulldozer:utility", "c_site_1")
    assert not offered(match, "move", "bulldozer:c_site_1")
    play(match, "move", target="c_site_2")
    assert (mine(match).bulldozers, prompt_of(match)) == (["c_site_2", "c_site_1"], Prompt.TURN)


def test_a_full_row_takes_no_card():
    state = opening()
    lay(state, "top", "tower_card", "wild_card", "export_card", "remote_card")
    assert refusal(start(state), Move("play", "bulldozers_card", "top:A")) == "The top row is full."


def test_energy_stops_at_fourteen():
    state = workshop("wind_farm_card")
    hold(state, energy=12)
    assert mine(carry_out(state, "wind_farm_card", WIND)).energy == 14


CONNECTIONS = {
    "starting_connection": [(3, 0, 0, 0), (0, 1, 0, 0)],
    "village_line": [(0, 0, 0, 1)],
    "mill_line": [(0, 0, 0, 1)],
    "spa_line": [(0, 0, 0, 1)],
    "ranch_line": [(0, 0, 0, 1)],
    "dam_line": [(0, 2, 0, 0)],
    "depot_line": [(0, 0, 1, 0), (4, 0, 0, 0)],
    "harbour_line": [(2, 0, 0, 1)],
    "coast_line": [(0, 1, 0, 1)],
    "trunk_line": [(0, 0, 0, 1)],
    "border_line": [(0, 0, 2, 0)],
    "sunshine_line": [(0, 0, 0, 1), (3, 0, 0, 0)],
    "ring_line": [(0, 2, 0, 0), (6, 0, 0, 0)],
}


@pytest.mark.parametrize("tile", BOX.connection_tiles)
def test_a_connection_tile_does_what_it_says(tile):
    found = []
    for number in range(len(BOX.connection_tiles[tile].effects)):
        state = workshop("bulldozers_card")
        state.companies[0].connections = [tile]
        match = start(state)
        play(match, "play", "bulldozers_card", "top:A")
        play(match, "decline")
        play(match, "activate", tile, amount=number)
        settle(match, "fulfil", "solar_1")
        found.append(change(state, finish_turn(match)))
    assert found == CONNECTIONS[tile]


@pytest.mark.parametrize("key", BOX.market_cards)
def test_a_foreign_market_pays_its_incomes(key):
    card, state = BOX.market_cards[key], workshop("export_card")
    incomes = {"residential": 1, "industrial": 2, "commercial": 4, "resort": 7, "remote": 5}
    hold(state, batteries=5, **incomes)
    show(state, key)
    match = carry_out(state, "export_card", ("export", key))
    assert change(state, match) == (sum(map(incomes.get, card.incomes)), 0, -card.batteries, 0)


def test_an_empty_deck_leaves_a_gap():
    state = workshop("export_card")
    state.decks["argentina"].clear()
    assert len(state_of(carry_out(state, "export_card", EXPORT)).displays["argentina"]) == 2


def selecting(state, first="bonus:6:0", second="bonus:7:0"):
    match = start(state)
    play(match, "play", "tower_card", "bottom:B")
    play(match, "pay")
    play(match, "select", first)
    play(match, "select", second)
    return match


AT_ONCE = {
    **dict.fromkeys(("housing", "industry", "commerce", "tourism", "outpost"), (0, 0, 0, 1)),
    "surge": (1, 1, 0, 0),
    "sunshine": (0, 0, 0, 1),
    "expansion": (0, 0, 0, 2),
    "battery_bank": (0, 0, 2, 0),
}


@pytest.mark.parametrize("kind", BOX.bonus_kinds)
def test_a_bonus_tile_goes_to_its_slot_and_acts_at_once(kind):
    state = workshop("tower_card")
    only_bonuses(state, **{kind: "bonus:6:0"})
    match = selecting(state)
    settle(match, "fulfil", "solar_1")
    company = mine(finish_turn(match))
    money, energy, *rest = change(state, match)
    assert (money + 10 - 3, energy - 1, *rest) == AT_ONCE.get(kind, (0, 0, 0, 0))
    assert company.bonuses == {kind: state.bonus_board["bonus:6:0"]}
    assert len(company.bulldozers) == 1 + (kind == "depot")
    assert len(company.action_cards) == 8 + (kind == "headhunter")


@pytest.mark.parametrize(
    ("kind", "card", "deed", "expected"),
    [
        ("tall_masts", "wind_farm_card", WIND, (-10, 5, 0, 0)),
        ("overlay", "wind_farm_card", WIND, (-7, 4, 0, 0)),
        ("overlay", "treasurer", None, (13, 0, 0, 0)),
        ("rural_permit", "wind_farm_card", WIND, (-10, 4, 0, 0)),
        ("free_trade", "export_card", EXPORT, (3, 0, -2, 0)),
        ("efficiency", "contract_card", STANDARD, (-10, -2, 0, 5)),
        ("efficiency", "remote_card", REMOTE, (-10, -1, 0, 2)),
    ],
)
def test_a_lasting_bonus_changes_later_actions(kind, card, deed, expected):
    state = workshop(card)
    own_bonus(state, kind)
    assert change(state, carry_out(state, card, deed)) == expected


def test_the_rural_permit_lowers_zone_a():
    state = opening()
    own_bonus(state, "rural_permit")
    match = start(state)
    play(match, "play", "contract_card", "top:A")
    assert mine(finish_turn(match)).money == 22


def test_a_second_identical_tile_covers_a_nearest_slot():
    state = workshop("tower_card")
    own_bonus(state, "surge")
    only_bonuses(state, surge="bonus:6:0")
    match = selecting(state)
    assert [move.target for move in match.decision.moves] == ["housing", "depot", "tall_masts"]
    play(match, "stow", target="housing")
    assert list(mine(match).bonuses) == ["surge", "housing"]


def test_a_tile_whose_slot_holds_another_kind_is_lost():
    state = workshop("tower_card")
    state.companies[0].bonuses["housing"] = lift(state, "surge")
    only_bonuses(state, housing="bonus:6:0")
    match = selecting(state)
    assert told(match, "bonus_lost", "tile") == [state.bonus_board["bonus:6:0"]]
    assert mine(match).income[HOME] == 1


def discards(first, second, players=2, **options):
    state = opening(players, preset_bonuses=True, **options)
    open_zone_b(state)
    send_bulldozer(state, "B1")
    hold(state, batteries=2)
    match = selecting(state, first, second)
    if prompt_of(match) == Prompt.DISCARD:
        return [move.piece for move in match.decision.moves]
    return [BOX.bonus_tiles[tile].preset for tile in told(match, "bonus_discarded", "tile")]


def test_two_players_discard_any_tile_within_reach():
    assert len(discards("bonus:1:1", "bonus:2:1")) == 18
    assert discards("bonus:1:1", "bonus:2:1", players=3) == []


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("bonus:1:1", "bonus:2:1", ["bonus:0:1", "bonus:3:1"]),
        ("bonus:0:0", "bonus:0:1", ["bonus:0:2"]),
        ("bonus:1:0", "bonus:1:1", []),
        ("bonus:6:1", "bonus:7:1", ["bonus:5:1"]),
    ],
)
def test_the_gentler_discard_stays_in_line(first, second, expected):
    assert discards(first, second, gentle_discard=True) == expected


def test_a_cell_can_collect_the_highest_income():
    state = opening()
    raise_to(state, 5)
    fulfilled(state, cell_4a="b1_space_1")
    hold(state, resort=9)
    assert BOX.grid.cells["cell_5a"].bonus == Effect(best_income=1)
    match = start(state)
    play(match, "play", "contract_card", "top:A")
    fulfil(match, "a2_3", "cell_5a")
    assert mine(match).money == 25 - 5 + 9
