from collections import Counter

import pytest

from engines import Move
from engines.nomad_city.game import GAME
from engines.nomad_city.state import Step
from tests import support
from tests.nomad_city.scenes import BOX, Scene
from tests.scene import offered, play, refusal

MODULE = {"corporations": True}


def first_moves(match):
    return match.decision.moves[0]


def to_round_one(match, pick=first_moves):
    return support.state_of(support.play_until(match, lambda m: support.state_of(m).round, pick))


@pytest.mark.parametrize(
    ("players", "terrains", "routes", "spaces", "regions"),
    [(4, (6, 10, 6), 22, 33, "ABCDEFGR"), (3, (5, 8, 5), 20, 29, "ABCDEFR")],
)
def test_the_maps_and_their_event_decks(players, terrains, routes, spaces, regions):
    board = BOX.boards[players]
    counts = Counter(site.terrain for site in board.sites.values())
    assert (counts["green"], counts["yellow"], counts["red"]) == terrains
    assert len(board.routes) == routes
    assert sum(route.spaces for route in board.routes.values()) == spaces
    assert board.regions == {region: 4 if region in "EF" else 3 for region in regions}
    for options in ({}, MODULE):
        decks = support.opening_state(GAME, players, options=options).events
        assert {terrain: len(deck) for terrain, deck in decks.items()} == counts


def test_the_base_game_is_laid_out():
    state = support.opening_state(GAME, 4)
    colours = Counter(BOX.cards[card].colour for card in state.deck + state.market)
    assert colours == {"multi": 11, "blue": 10, "yellow": 10, "red": 10}
    assert (len(state.market), len(state.set_aside), len(state.styles)) == (6, 3, 6)
    for player in state.players:
        assert (player.markers, len(player.cards.hand)) == (29, 5)
        assert [cell for cell, card in enumerate(player.cells) if card] == [7]


def test_the_module_adds_its_cards_and_draws_styles():
    states = [support.opening_state(GAME, 4, seed, MODULE) for seed in range(20)]
    for state in states:
        assert len(state.deck + state.market) == 44
        assert [BOX.styles[key].level for key in state.styles] == [1, 1, 1, 1, 2, 2]
        assert len(state.players[0].cards.hand) == 7
    assert {key for state in states for key in state.styles} == set(BOX.styles)
    yellow = states[0].events["yellow"]
    assert "caves_and_ruins_module" in yellow and "caves_and_ruins" not in yellow


@pytest.mark.parametrize(
    ("players", "funds"),
    [
        (4, [("gold", 10), ("gold", 12), ("gold", 14), ("gold", 18)]),
        (3, [("gold", 10), ("gold", 12), ("gold", 18)]),
        (2, [("gold", 10), ("gold", 18, "points", 3)]),
    ],
)
def test_starting_funds_follow_the_turn_order(players, funds):
    match = support.new_match(GAME, players, seed=3)
    state = to_round_one(match)
    gains = support.events(match, "gained")[-players:]
    assert [event.facts["goods"] for event in gains] == funds
    assert [event.seat for event in gains] == state.clockwise(state.first)


def test_a_city_starts_alone_at_a_green_site_and_b01_pays_a_bonus():
    match = support.new_match(GAME, 3)
    seat = match.decision.seat
    assert "green" in refusal(match, Move("settle", "city", "D-01"))
    play(match, "settle", target="B-01")
    stock = support.state_of(match).players[seat].stock
    assert (stock["orirock"], stock["shard"], stock["oriron"]) == (2, 2, 2)
    play(match, "option")
    assert "docked at B-01" in refusal(match, Move("settle", "city", "B-01"))
    assert not any(to_round_one(match).influence.values())


def test_two_players_avoid_b01_and_the_second_places_an_influence():
    match = support.new_match(GAME, 2)
    first = match.decision.seat
    assert "nobody starts at B-01" in refusal(match, Move("settle", "city", "B-01"))
    support.play_to_prompt(match, "place")
    assert match.decision.seat != first and offered(match, "decline")
    play(match, "place", target="route_F1")
    assert support.state_of(match).influence["route_F1"] == (1 - first,)


def test_two_players_each_box_a_facility_before_selecting():
    match = support.play_to_prompt(support.new_match(GAME, 2), "scrap")
    state = support.state_of(match)
    for seat in state.clockwise(state.first):
        assert match.decision.seat == seat
        play(match, "scrap")
    assert (len(state.scrapped), len(state.market), support.prompt_of(match)) == (2, 6, "select")


@pytest.mark.parametrize(("players", "drawn", "kept"), [(2, 4, 2), (3, 2, 1), (4, 2, 1)])
def test_each_player_starts_at_level_one_with_their_own_corporations(players, drawn, kept):
    match = support.new_match(GAME, players, options=MODULE)
    assert len(match.decision.moves) == drawn
    state = to_round_one(match)
    assert len(state.corporations) == 4
    for player in state.players:
        assert sorted(player.levels.values()) == [0] * (4 - kept) + [1] * kept
        assert (len(player.cards.hand), len(player.cards.boxed)) == (5, 2)
    assert all(sum(p.levels[key] for p in state.players) <= 1 for key in state.corporations)
    assert state.players[state.first].markers == 25


def lined_up(partners, undrawn):
    state = support.opening_state(GAME, 3, options=MODULE)
    state.step, state.queue, state.first = Step.LINE_UP, [0], 0
    state.corporations, state.boards = list(partners), [undrawn]
    for player, partner in zip(state.players, partners, strict=True):
        player.partners, player.levels = [partner], dict.fromkeys(partners, 0)
    return support.match_at(GAME, 3, state, options=MODULE)


def test_starting_with_fusen_bank_pays_nothing_and_rhodes_island_brings_operators():
    state = support.state_of(lined_up(["fusen_bank", "hydebro", "raythean"], "rhodes_island"))
    assert (state.players[0].levels["fusen_bank"], state.players[0].stock["gold"]) == (1, 0)
    assert len(state.operators) == 8


def test_rhine_labs_first_department_is_chosen_by_its_player_or_else_drawn():
    match = lined_up(["hydebro", "rhine_lab", "raythean"], "blacksteel")
    assert (match.decision.seat, len(offered(match, "activate"))) == (1, 3)
    match = lined_up(["hydebro", "blacksteel", "raythean"], "rhine_lab")
    assert support.state_of(match).department in BOX.departments
    assert support.prompt_of(match) == "settle"


@pytest.mark.parametrize(("players", "opens"), [(2, 6), (3, 5), (4, 4)])
def test_the_red_zone_opens_with_an_extra_cooperation_level(players, opens):
    scene = Scene(players, module=True, round=opens - 1).corporations(hydebro=0, mama_johns=0)
    scene.dock(0, "E-01").give(gold=20, shard=3)
    assert f"until round {opens}" in scene.refusal("explore", "", "F-02")
    assert f"until round {opens}" in scene.refusal("drive", "city", "F-02")
    assert "route_F2" in scene.named("place")
    scene.to_next_round().idle(lambda: scene.prompt == "select")
    assert scene.actors("advanced") == scene.state.clockwise(scene.state.first)
    scene.to_own_turn()
    assert "F-02" in scene.named("explore") & scene.named("drive")
