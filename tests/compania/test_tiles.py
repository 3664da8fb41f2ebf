"""Every area tile, and the limits on what tiles give."""

import pytest

from engines import Move
from engines.compania.state import Step
from tests.compania.scenes import BOX, at, begin, equip, holdings, position, run
from tests.scene import offered, pieces, refusal
from tests.support import prompt_of, state_of

# The seat has 2M 3E 1C in round 4, and controls the tile, two more alone and two with others.
TILES = {
    "town_factory": ("", "4M 3E 1C"),
    "regional_power_plant": ("", "2M 5E 1C"),
    "craftsmans_workshop": ("", "2M 3E 2C"),
    "shipyard": ("", "2M 3E 1C 1die"),
    "labor_bureau": ("", "2M 3E 1C 1worker"),
    "office_tower": ("discard", "2M 3E 1C 1card"),
    "mechanized_workshop": ("", "5M 3E 1C"),
    "power_distribution_station": ("", "2M 6E 1C"),
    "mega_factory": ("", "4M 5E 1C"),
    "industrial_zone": ("", "3M 4E 2C"),
    "civilian_base": ("", "2M 3E 1C 1die 1worker"),
    "main_conference_hall": ("discard", "2M 3E 1C 2card"),
    "general_headquarters": ("discard", "2M 3E 1C 1card 1die"),
    "reconfiguration_facility": ("convert crystal electricity", "2M 6E"),
    "fusion_reactor": ("convert machines, convert electricity, decline", "1M 2E 3C"),
    "doubling_compartment": ("gain electricity", "2M 6E 1C"),
    "financial_district": ("gain machines", "7M 3E 1C"),
    "administrative_district": ("", "2M 3E 1C 3card"),
    "experimental_workshop": ("", "2M 3E 4C"),
    "trade_port": ("gain electricity", "2M 5E 1C 1die"),
    "economics_university": ("", "2M 3E 1C 8kG"),
    "new_town": ("gain labor, gain machines", "3M 3E 1C 1worker"),
    "casino_city": ("gain crystal, gain cards, gain shipyard", "2M 3E 2C 1card 1die"),
}
TESTED_BELOW = {"building_guild", "outlet_mall", "neo_frontier"}


def using(tile, **own):
    return run(at(Step.AREA, tiles=[tile], **{"sole": "1", **own}), "use 1")


def test_every_tile_has_a_test():
    assert TILES.keys() | TESTED_BELOW == BOX.tiles.keys()


@pytest.mark.parametrize("tile", TILES)
def test_tile(tile):
    basic, (script, expected) = BOX.tiles[tile].space, TILES[tile]
    space, tiles = basic or "1", [] if basic else [tile]
    own = {"has": "2M 3E 1C", "sole": f"{space}23", "shared": "4" + ("B" if space == "A" else "A")}
    match = at(Step.AREA, round=4, tiles=tiles, rolls=[6], **own)
    run(run(match, f"use {space}"), script)
    assert holdings(match) == expected
    assert prompt_of(match) == "area"
    assert "already used" in refusal(match, Move("use", space))


@pytest.mark.parametrize(
    ("tile", "script", "expected"),
    [
        ("financial_district", "gain electricity", "6E"),
        ("administrative_district", "", "4card"),
        ("experimental_workshop", "", "4C"),
    ],
)
def test_districts_are_capped(tile, script, expected):
    assert holdings(run(using(tile, sole="ABCDEF1"), script)) == expected


def test_the_trade_port_offers_two_two_or_one():
    moves = offered(using("trade_port"), "gain")
    assert {m.piece: m.amount for m in moves} == {"machines": 2, "electricity": 2, "crystal": 1}


def test_conversions_stop_after_three():
    match = using("reconfiguration_facility", has="5C")
    run(match, "convert crystal machines, convert crystal machines, convert crystal electricity")
    assert (holdings(match), prompt_of(match)) == ("6M 3E 2C", "company")


def test_doubling_stops_at_ten():
    assert holdings(using("doubling_compartment", has="7M")) == "10M"


def test_a_tile_with_nothing_to_work_on_says_so():
    match = at(Step.AREA, round=2, tiles=["fusion_reactor", "doubling_compartment"], sole="A12")
    assert "nothing that the Fusion Reactor converts" in refusal(match, Move("use", "1"))
    assert "nothing that the Doubling Compartment doubles" in refusal(match, Move("use", "2"))
    assert pieces(run(match, "use A"), "use") == ["1", "2"]


def test_an_eleventh_resource_is_lost_without_pay():
    assert holdings(using("mega_factory", has="9M 10E")) == "10M 10E"


def test_a_tenth_die_and_a_thirteenth_worker_pay_3_each():
    assert holdings(using("civilian_base", has="6die 7worker")) == "6kG 6die 7worker"


def test_any_card_in_the_hand_may_be_discarded():
    match = using("main_conference_hall", hand=["temple-1"])
    assert len(pieces(match, "discard")) == 4
    assert "temple-1" not in run(match, "discard temple-1").view(0).players[0].hand


def short_of_cards(in_deck, discarded):
    state = position(Step.AREA, sole="F")
    cards = state.deck
    state.deck, state.players[1].discards = cards[:in_deck], cards[in_deck : in_deck + discarded]
    state.players[2].hand = cards[in_deck + discarded :]
    return run(begin(state), "use F")


def test_an_empty_deck_is_made_anew_from_the_discards():
    match = short_of_cards(1, 3)
    assert (holdings(match), match.view(0).deck, match.view(0).discards) == ("2card", 2, 0)


def test_too_few_cards_pay_3_in_place_of_the_draw():
    match = short_of_cards(1, 0)
    assert (holdings(match), prompt_of(match)) == ("3kG", "company")


def tied_on_the_office_tower(in_deck, **how):
    state = position(Step.AREA, **how)
    state.board["F"].leaders, state.board["F"].gear = (0, 1), 1
    for player in state.players[:2]:
        player.ledger.unused.append("F")
    state.deck, state.players[2].hand = state.deck[:in_deck], state.deck[in_deck:]
    return begin(state)


def test_tied_players_who_cannot_all_draw_each_get_3():
    match = run(tied_on_the_office_tower(3), "use F, finish, use F")
    assert [holdings(match, seat) for seat in (0, 1)] == ["3kG", "3kG"]
    assert "for all who draw at once, so Amber gains 3" in match.log(0)[1].text


def test_cards_are_kept_back_for_the_second_of_two_tied_players():
    match = tied_on_the_office_tower(4, tiles=["main_conference_hall"], sole="1")
    run(match, "use F, discard, use 1, finish, use F, discard")
    assert [holdings(match, seat) for seat in (0, 1)] == ["3kG 1card", "1card"]


def test_a_shared_draw_is_judged_only_once():
    state = position(Step.AREA, 4, tiles=["administrative_district"])
    state.board["1"].leaders, state.board["1"].gear = (0, 1, 2, 3), 1
    for seat, sole in enumerate(("", "", "A", "B")):
        equip(state, seat, sole=sole)
        state.players[seat].ledger.unused.append("1")
    state.deck, state.players[0].hand = state.deck[:2], state.deck[2:]
    state.round, state.queue = 9, [1, 0, 2, 3]
    match = run(begin(state), "use 1, finish, use 1, finish, use 1")
    assert holdings(match, 2) == "1card"


def test_a_tied_player_who_forfeits_leaves_the_cards_to_the_other():
    match = run(tied_on_the_office_tower(2), "finish, finish, use F, discard")
    assert holdings(match, 1) == "1card"


@pytest.mark.parametrize(("in_deck", "script", "each"), [(3, "", "3kG"), (4, "discard", "1card")])
def test_the_draws_at_the_end_of_the_area_phase_are_made_at_once(in_deck, script, each):
    state = position(Step.AREA, holds=["crisis_room:beta"])
    equip(state, 1, holds=["crisis_room:beta"])
    state.deck, state.players[2].hand = state.deck[:in_deck], state.deck[in_deck:]
    match = run(run(run(begin(state), script), "finish"), script)
    assert [holdings(match, seat) for seat in (0, 1)] == [each, each]


def test_unspent_points_are_lost():
    match = run(using("casino_city", rolls=[3]), "gain crystal")
    assert refusal(match, Move("gain", "crystal", amount=1)) == "That costs 2 points; you have 1."
    assert run(match, "decline").view(0).players[0].points == 0


def test_collect_takes_the_plain_tiles_and_leaves_the_choices():
    match = run(at(Step.AREA, tiles=["trade_port"], sole="ADF1", shared="C"), "collect")
    assert (holdings(match), pieces(match, "use")) == ("2M 1C 1die", ["F", "1"])


def test_an_action_may_be_forfeited():
    match = run(at(Step.AREA, sole="A"), "finish")
    assert (holdings(match), prompt_of(match)) == ("", "company")


def test_the_building_guild_takes_a_resource_off_every_build():
    match = using("building_guild", has="3M 1C", hand=["amusement_park-1", "amusement_park-2"])
    assert pieces(run(match, "build amusement_park-1"), "waive") == ["machines", "crystal"]
    assert holdings(run(match, "waive machines")) == "2M 1card"
    assert holdings(run(match, "extend amusement_park-2")) == ""


def test_the_outlet_mall_takes_a_resource_off_every_transaction():
    match = using("outlet_mall", has="1M", built=["amusement_park-1", "power_supply_company-1"])
    assert holdings(run(match, "take_free_revenue")) == "1M 3kG"
    assert holdings(run(match, "revenue amusement_park-1")) == "18kG"


@pytest.mark.parametrize(
    ("claim", "areas", "expected"), [("controlled", (4, 2), "2C"), ("solely", (3, 3), "3C")]
)
def test_neo_frontier_is_settled_first_and_counts_for_other_tiles(claim, areas, expected):
    tiles = ["experimental_workshop", "neo_frontier"]
    match = run(at(Step.OPEN_AREA, round=2, tiles=tiles, sole="12"), f"claim {claim}, use 1")
    player = match.view(0).players[0]
    assert ((player.controlled, player.solely), holdings(match)) == (areas, expected)


def test_neo_frontier_may_be_put_off_until_the_cards_are_seen():
    match = at(Step.OPEN_AREA, round=1, tiles=["neo_frontier"], sole="1F")
    run(match, "later, use F, discard, use 1")
    assert not offered(match, "later")
    assert run(match, "claim solely").view(0).players[0].solely == 3


def test_discounts_and_claims_end_with_the_round():
    tiles = ["building_guild", "outlet_mall", "neo_frontier"]
    match = at(Step.OPEN_AREA, round=3, tiles=tiles, sole="123")
    run(match, "claim solely, collect, finish, finish, finish")
    ledger = state_of(match).players[0].ledger
    assert (ledger.build_discount, ledger.revenue_discount, ledger.solely) == (0, 0, 0)
