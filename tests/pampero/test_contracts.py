"""The checklist, links, pairs and networks."""

import pytest

import engines
from engines import Move
from engines.pampero import previews
from engines.pampero.effects import Deed, Zone
from engines.pampero.rules.actions import Turn
from engines.pampero.rules.frames import Terms
from engines.pampero.vocabulary import Prompt
from engines.pampero.wording import explain
from tests.pampero.scenes import (
    BOX,
    GAME,
    HOME,
    build,
    finish_turn,
    fulfil,
    fulfilled,
    goods,
    hold,
    mine,
    open_zone_b,
    opening,
    put,
    raise_to,
    start,
    take,
)
from tests.scene import offered, play, refusal, told
from tests.support import at_random, new_match, prompt_of, state_of


def too_poor(state):
    hold(state, money=4)
    return "a2_1", ""


def zone_c_at_level_two(state):
    open_zone_b(state)
    build(state, "C")
    hold(state, energy=5)
    return "c_5", ""


def no_energy(state):
    hold(state, energy=0)
    return "a2_1", ""


def no_tower(state):
    return "a1_3", ""


def industry_at_level_one(state):
    return "a2_4", ""


def nothing_left_for_the_network(state):
    fulfilled(state, cell_1c="a2_space_3")
    return "a2_1", "cell_1b"


def second_column_at_level_one(state):
    fulfilled(state, cell_1a="a2_space_3")
    return "a2_1", "cell_2a"


def skipping_a_transformer(state):
    fulfilled(state, cell_1a="a2_space_3")
    return "a2_1", "cell_1c"


FAILURES = [
    (too_poor, "You cannot pay the zone cost of $5."),
    (zone_c_at_level_two, "Contracts in zone C are locked until you build tower 4."),
    (no_energy, "You cannot pay the 1 energy that the contract needs."),
    (no_tower, "There is no electrical tower in A1."),
    (industry_at_level_one, "The industrial market is locked until you build tower 2."),
    (nothing_left_for_the_network, "You cannot also pay 1 energy for the magenta network line."),
    (second_column_at_level_one, "The transformer is locked until you build tower 2."),
    (skipping_a_transformer, "That transformer is not connected to one of your contracts."),
]


@pytest.mark.parametrize("number", range(8))
def test_each_condition_fails_alone_and_says_so(number):
    arrange, words = FAILURES[number]
    state = opening()
    tile, cell = arrange(state)
    check = previews.contract_check(start(state).view(0), BOX, 0, tile, cell)
    assert [fault is not None for fault in check.conditions] == [n == number for n in range(8)]
    assert explain(BOX, check.conditions[number]) == words


def test_a_card_with_no_contract_to_take_names_the_nearest():
    state = opening()
    hold(state, energy=0)
    assert refusal(start(state), Move("play", "contract_card", "top:A")) == (
        "No contract is open to you. The nearest is Paysandú. "
        "You cannot pay the 1 energy that the contract needs."
    )


def test_a_contract_is_offered_exactly_when_no_condition_fails():
    checked = 0
    for seed in range(4):
        match = new_match(GAME, 2 + seed % 3, seed, {"contract_restrictions": seed % 2 == 0})
        pick = at_random(seed)
        while match.decision is not None:
            state = state_of(match)
            if prompt_of(match) == Prompt.DEED and offered(match, "fulfil"):
                view, kinds = match.view(None), BOX.action_cards[state.action.card].deeds
                zone = state.companies[state.active].rows[state.action.row][-1].zone
                for space, tile in state.contracts.items():
                    on_map = BOX.side(len(state.companies)).spaces.get(space)
                    if BOX.contracts[tile].kind in kinds and (
                        not on_map or on_map.sector[0] == zone
                    ):
                        check = previews.contract_check(view, BOX, state.active, tile)
                        assert bool(offered(match, "fulfil", tile)) == (not check.faults)
                        checked += 1
            match.play(pick(match))
    assert checked > 100


def test_no_basic_card_takes_a_solar_contract():
    state = opening()
    turn, solar = Turn(state, BOX, 0), state.contracts["solar_space_1"]
    plays = [move for move in turn.moves() if move.verb == "play"]
    assert solar not in [
        deed.piece for move in plays for deed in turn.deeds(move.piece, turn.terms(move))
    ]
    match = start(state)
    play(match, "play", "contract_card", "top:A")
    assert (
        refusal(match, Move("fulfil", solar, "cell_1a")) == "A solar contract needs another card."
    )


def test_a_linked_tile_costs_its_energy_but_no_second_price():
    state = opening()
    hold(state, energy=2)
    match = start(state)
    play(match, "play", "contract_card", "top:A")
    fulfil(match, "a2_1", "cell_1a")
    assert prompt_of(match) == Prompt.LINK
    play(match, "fulfil", "a2_2", "cell_1b")
    assert (goods(mine(match)), mine(match).income[HOME]) == ((20, 0, 1), 2)


def across_sectors(*owners_in_a3):
    state = opening(3)
    hold(state, energy=3)
    build(state, "A1")
    for who in owners_in_a3:
        build(state, "A3", who=who)
    match = start(state)
    play(match, "play", "contract_card", "top:A")
    play(match, "fulfil", "a2_5", "cell_1a")
    return match


def test_a_link_across_sectors_needs_towers_of_one_colour():
    for owners, payee, prompt in (
        ((), "bank", Prompt.TURN),
        ((0,), "bank", Prompt.LINK),
        ((0,), "company:1", Prompt.TURN),
        ((2,), "bank", Prompt.TURN),
        ((2,), "company:2", Prompt.LINK),
    ):
        match = across_sectors(*owners)
        play(match, "pay", target=payee)
        assert prompt_of(match) == prompt


def test_a_rivals_tower_may_be_used_beside_ones_own():
    match = start(opening(3))
    play(match, "play", "contract_card", "top:A")
    play(match, "fulfil", "a2_3", "cell_1a")
    assert [move.target for move in match.decision.moves] == ["bank", "company:1", "company:2"]
    assert engines.bot("normal", 0).choose(match).target == "bank"
    play(match, "pay", target="company:2")
    assert [company.money for company in state_of(match).companies] == [20, 25, 30]


def test_a_card_for_ones_own_piece_offers_no_rivals_tower():
    state = opening(3)
    checklist = Turn(state, BOX, 0).checklist
    assert checklist.providers("a2_space_3", Terms(Zone.A, own_only=True)) == [0]


def beside_two_lines(energy):
    state = opening()
    fulfilled(state, cell_1a="b1_space_1", cell_1c="b1_space_2")
    hold(state, energy=energy)
    return state


@pytest.mark.parametrize(("verb", "energy", "networks"), [("free_way", 1, 0), ("connect", 0, 1)])
def test_a_network_line_may_be_paid_for_beside_a_free_way(verb, energy, networks):
    match = start(beside_two_lines(energy=2))
    play(match, "play", "contract_card", "top:A")
    play(match, "fulfil", "a2_3", "cell_1b")
    play(match, verb)
    play(match, "pay", target="bank")
    assert (mine(match).energy, len(mine(match).networks)) == (energy, networks)


def test_a_spare_network_line_that_cannot_be_paid_for_is_not_asked_about():
    match = start(beside_two_lines(energy=1))
    play(match, "play", "contract_card", "top:A")
    play(match, "fulfil", "a2_3", "cell_1b")
    assert prompt_of(match) == Prompt.PRICE


def test_one_of_a_pair_removes_the_other_and_a_rivals_tower_is_paid_for():
    state = opening(3)
    build(state, "A1", who=1)
    build(state, "A1", who=2)
    match = start(state)
    play(match, "play", "contract_card", "top:A")
    play(match, "fulfil", "a1_3", "cell_1a")
    play(match, "pay", target="company:2")
    assert [company.money for company in state_of(match).companies] == [20, 25, 30]
    assert "a1_space_4" not in state_of(match).contracts


def test_a_network_is_chosen_where_two_lead_and_is_then_free_for_good():
    state = opening()
    raise_to(state, 2)
    fulfilled(state, cell_1b="b1_space_1", cell_2c="b1_space_2")
    hold(state, energy=5)
    match = start(state)
    assert match.view(0).figures[0].open_cells["cell_2d"] == ("network_2",)
    play(match, "play", "contract_card", "top:A")
    fulfil(match, "a2_3", "cell_1c")
    assert [move.target for move in match.decision.moves] == ["network_1", "network_2"]
    play(match, "connect", target="network_2")
    assert goods(mine(match)) == (25 - 5 - 2 + 2, 4, 1)
    assert match.view(0).figures[0].open_cells["cell_2d"] == ()


def test_a_price_is_not_offered_in_a_form_that_leaves_the_network_unpayable():
    state = opening()
    raise_to(state, 2)
    fulfilled(state, cell_1b="b1_space_1", cell_2c="b1_space_2")
    take(state, "account_manager")
    hold(state, money=5)
    match = start(state)
    play(match, "play", "account_manager", "top:A")
    fulfil(match, "a2_3", "cell_2d")
    assert told(match, "paid", "goods") == ["0:0:1", "0:1:0", "2:0:0"]


@pytest.mark.parametrize("restricted", [False, True])
def test_contract_restrictions_keep_industry_out_of_the_first_column(restricted):
    state = opening(contract_restrictions=restricted)
    raise_to(state, 2)
    fulfilled(state, cell_1a="b1_space_1")
    match = start(state)
    play(match, "play", "contract_card", "top:A")
    assert offered(match, "fulfil", "a2_4", "cell_2a")
    assert offered(match, "fulfil", "a2_3", "cell_1b")
    reason = match.why_not(Move("fulfil", "a2_4", "cell_1b"))
    assert reason == (
        "The contract must go in column 2 or to the right of it." if restricted else None
    )


@pytest.mark.parametrize("key", BOX.contracts)
def test_every_contract_advances_its_markets(key):
    tile, state = BOX.contracts[key], opening(4)
    build(state, "A1", "A3", "B1", "B2", "C")
    hold(state, energy=6, batteries=3)
    card, tab = "panel_installer" if tile.kind is Deed.SOLAR else "wild_card", "top:A"
    if tile.kind is Deed.SOLAR:
        take(state, card)
        put(state, key, "solar_space_1")
    elif tile.kind is Deed.REMOTE:
        put(state, key, "a2_remote_1")
    elif tile.zone is not Zone.A:
        open_zone_b(state)
        tab = f"bottom:{tile.zone}"
    match = start(state)
    play(match, "play", card, tab)
    play(match, "fulfil", key, "cell_1a")
    company = mine(finish_turn(match))
    assert company.grid == {"cell_1a": key}
    assert {m: at for m, at in company.income.items() if at} == {m: n for m, n in tile.icons if n}
    assert (company.energy + company.batteries < 9) == (tile.kind is not Deed.SOLAR)
