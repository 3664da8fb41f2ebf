"""Set-ups and the rematch."""

import pytest

from engines import SetupError
from engines.colony.game import GAME
from engines.colony.layout import READY_MADE_SETS, CardType
from engines.colony.state import Phase
from engines.colony.vocabulary import Prompt
from engines.core.components import decode_components, parse_toml
from engines.core.errors import ComponentError
from tests import support
from tests.colony.scenes import BOX, Scene, scene, seat


def opening(players, rolls=(), **options):
    return Scene(support.opening_state(GAME, players, options=options), rolls)


@pytest.mark.parametrize("name", READY_MADE_SETS)
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_ready_made_set(name, players):
    view = opening(players, cards=name).view
    assert view.variable == BOX.sets[name].cards
    assert list(view.stacks.values()) == [6] * 5 + [8] + [players] * 7
    upgraded = {card.kind for card in view.players[-1].cards if card.upgraded}
    first = name == "first_game"
    assert upgraded == ({"upgrade", "construction"} if first else set())
    assert view.players[-1].score == first


def test_one_of_each_type_can_deal_every_card():
    states = (support.opening_state(GAME, 2, s, {"cards": "one_of_each"}) for s in range(60))
    dealt = [list(state.stacks)[6:] for state in states]
    assert all([BOX.cards[kind].type for kind in kinds] == list(CardType) for kinds in dealt)
    assert len({kind for kinds in dealt for kind in kinds}) == 28


def test_a_free_pick_can_be_finished_at_random():
    table = opening(3, cards="free_pick").play("pick", "tweaker").play("pick", "stockpile")
    assert len(table.pieces("pick")) == 26
    variable = table.play("pick_at_random").view.variable
    assert (variable[:2], len(variable)) == (("tweaker", "stockpile"), 7)


def test_the_lowest_sum_starts_and_a_tie_makes_everybody_roll_again():
    tied = [1, 1, 1, 6, 6, 6, 1, 1, 1, 5, 5, 5]
    table = opening(4, [*tied, 6, 6, 6, 5, 5, 5, 1, 2, 3, 4, 4, 4, 1, 2, 3])
    assert (table.view.first, table.dice(2), table.warehouse(0)) == (2, "s1 s2 s3", "s6 s6 s6")
    assert [player.chipis for player in table.view.players] == [0, 1, 0, 0]


def test_in_a_rematch_the_losers_swap_a_stack_each_from_the_lowest_up():
    table = scene(seat("uranium_mine"), seat("fallout_shelter " * 6), seat())
    assert GAME.rematch(table.view) is None
    finished = table.pass_to(1).end_turn().view
    again = opening(3, **GAME.rematch(finished))
    assert (again.view.variable, again.prompt, again.decider) == (finished.variable, "remove", 2)
    assert "pirate" not in again.play("remove", "pirate").pieces("pick")
    again.play("pick", "robber")
    assert (again.prompt, again.decider) == (Prompt.REMOVE, 0)
    assert "robber" not in again.pieces("remove")
    view = again.play("remove", "pawn_shop").play("pick", "tweaker").view
    assert set(view.variable) ^ set(finished.variable) == {
        "pirate",
        "robber",
        "pawn_shop",
        "tweaker",
    }
    assert (view.phase, view.players[0].score) == (Phase.SCAVENGE, 0)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"stacks": "pirate,robber"}, "7 different"),
        ({"stacks": "pirate," * 7}, "7 different"),
        ({"stacks": "gmo_farm"}, "names 'gmo_farm'"),
        ({"swaps": "2"}, "any of 0, 1"),
        ({"swaps": "1,1"}, "name once"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(SetupError, match=cause):
        opening(2, **options)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("faces = [6], matching = 4", "faces = [7]", "fallout_shelter.cost.faces"),
        ("faces = [6], matching = 4", "", "at least one die"),
        ('["pirate", "scrap_shack"', '["pirat", "scrap_shack"', "sets.first_game.cards: 'pirat'"),
        ("[sets.mass_production]", "[sets.other]", "sets.mass_production: it is missing"),
        ('"store", dice = 9', '"vault", dice = 9', "same kind of ability"),
        ("starting_dice = 3", "starting_dice = 7", "must fit"),
        ("price = { matching = 2 }", "price = {}", "asks for no dice"),
    ],
)
def test_a_bad_component_set_is_named(old, new, cause):
    data = parse_toml(GAME.components_text.replace(old, new), "set.toml")
    with pytest.raises(ComponentError, match=cause):
        decode_components(data, GAME.components_type, "set.toml")
