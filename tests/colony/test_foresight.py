"""Forecasts, previews, recaps and the log's actions."""

from collections import Counter
from itertools import pairwise, product

import pytest

from engines.colony import odds, previews
from engines.colony.dice import FACES
from engines.colony.forecast import forecast
from engines.colony.state import Phase
from engines.colony.view import as_state
from engines.colony.vocabulary import END_TURN
from engines.core import internals
from engines.core.standings import standings
from tests import cases, support
from tests.colony.scenes import BOX, cost_of, scene, seat, solo
from tests.scene import foresee, offered, recaps_for

SHELTERS = "fallout_shelter " * 5


def shown(match):
    return standings(internals.setup_of(match).wording, internals.forecast_of(match, 0))


def said(match, verb, piece=None, target=None):
    return foresee(match, offered(match, verb, piece, target)[0])


def test_the_forecast_is_what_cleanup_scores_with_a_new_stockpile():
    game = scene(seat(dice=f"{cost_of('stockpile')} s1 s1 s2 s2 s4 s4 s5 u1"), stacks="stockpile")
    assert game.build("stockpile").match.forecast(0) == (3, 0)
    assert game[0].score == 0
    assert game.end_turn().play("settle")[0].score == 3


def test_the_forecast_before_the_winning_cleanup_is_the_result():
    game = scene(seat(SHELTERS, "s6 s1 s1 s1 s1 u2"), seat("gmo_farm")).build("fallout_shelter")
    before, ending = game.match.forecast(1), foresee(game.match, END_TURN)
    assert ending.costs == "1 unstable GMO"
    assert ending.remarks == ("Your marker moves from 15 to 21.",)
    assert ending.then == "This ends the game. Amber reached 21 VP."
    assert game.end_turn().match.result.scores == before == (21, 1)


def test_ending_the_turn_is_previewed_with_the_dice_stored_as_proposed():
    game = scene(seat(dice="s1 s1 s1 s2 s3 s5 s6 u4"))
    ending = foresee(game.match, *previews.ending_turn(game.view, BOX))
    assert (ending.costs, ending.gives) == (
        "1 Scrap Metal and 1 unstable Polymer Fabric",
        "1 CHIPI",
    )
    assert ending.then == ""


@pytest.mark.parametrize(
    ("farms", "alerts"),
    [
        ((11, 3, 0), ()),
        ((12, 3, 0), ("Amber is 4 VP from winning.",)),
        ((13, 15, 0), ("Cobalt is 1 VP from winning.", "Also within 3 VP: Amber.")),
        ((18, 15, 13), ("Amber has 18 VP, enough to win on ending the turn.",)),
    ],
)
def test_a_forecast_near_the_target_raises_an_alert(farms, alerts):
    game = scene(seat("gmo_farm"), seat(), seat())
    state = as_state(game.view)
    farm = next(card for card in state.player.cards if card.kind == "gmo_farm")
    for player, number in zip(state.players, farms, strict=True):
        player.cards = [farm] * number
    wording = internals.setup_of(game.match).wording
    assert standings(wording, forecast(state, BOX)).alerts == alerts


def test_the_solo_game_has_an_income_and_warns_of_its_last_turn_alone():
    game = solo(seat("gmo_farm power_supplement+"), phase=Phase.PREPARE)
    assert shown(game.match).income == "Income: 4 dice a turn"
    assert shown(game.match).headline.startswith("Score: ")
    warned, ending = set(), None
    while game.match.result is None:
        moves = game.match.decision.moves
        if END_TURN in moves:
            ending = foresee(game.match, *previews.ending_turn(game.view, BOX))
            warned |= {game.view.round for _ in shown(game.match).alerts}
        game.match.play(END_TURN if END_TURN in moves else moves[0])
    assert warned == {game.view.round} == {14}
    assert ending.remarks[-1] == "This ends the game: the supply cannot give another roll."


def test_the_defender_is_told_the_roll_the_loot_and_what_each_defense_does():
    match = cases.load("colony-defend")
    threat = "Cobalt's Robber rolled 4 and would take 1 Polymer Fabric from Amber."
    assert match.decision.prompt == f"{threat} Choose your defense."
    barricade, fence = (foresee(match, move).remarks for move in match.decision.moves)
    assert barricade[:2] == (threat, "Amber's Barricade stops an attack for certain.")
    assert fence[1] == (
        "Amber's Chain Link Fence holds 4 in 6, and then Amber gains the rolled die. "
        "It gives way 2 in 6."
    )


def test_an_attack_gives_its_odds_and_the_defenses_before_the_roll():
    rivals = seat("barricade", warehouse="s1 s1 s4"), seat()
    game = scene(seat("pirate robber+"), *rivals)
    defenses = (
        "Cobalt's Barricade stops an attack for certain.",
        "Vermilion has no die in a Warehouse to take.",
    )
    assert said(game.match, "use", game.card("pirate").id).remarks == (
        "3 in 6: a rival whom you name hands you a die of their choice.",
        "1 in 6: you pick a die from a rival's Warehouse.",
        "1 in 6: you gain 2 Uranium.",
        "1 in 6: you lose the Pirate, and its points.",
        *defenses,
    )
    assert said(game.match, "use", game.card("robber").id).remarks == (
        "20 in 36 (56%): the roll matches a die to take from Cobalt.",
        *defenses,
    )


@pytest.mark.parametrize(("keep", "pick"), [("lowest", min), ("highest", max)])
def test_the_odds_agree_with_counting_every_roll(keep, pick):
    rolls = list(product(FACES, repeat=3))
    kept = Counter(map(pick, rolls))
    assert odds.of_kept(3, keep) == {face: (kept[face], 216) for face in FACES}
    assert odds.of_any(2, 3) == (sum(bool({2, 5} & set(roll)) for roll in rolls), 216)


def test_a_prompt_never_asks_for_more_dice_than_fit():
    game = scene(seat("recycling_bin+", "s1 u2 u3")).play("use", "recycling_bin")
    assert game.match.decision.prompt == (
        "Lay up to 2 dice on the Recycling Bin for a CHIPI apiece."
    )


def test_a_recap_is_whole_though_the_viewer_defended_in_the_middle_of_the_turn():
    robber = seat("robber", cost_of("gmo_farm"))
    game = scene(robber, seat("barricade production_shield", warehouse="s4"), rolls=(4, 1))
    game.build("gmo_farm").use("robber").play("defend", "production_shield").end_turn()
    assert recaps_for(game.match, 1)[0].text == (
        "Amber gained 1 VP, built GMO Farm and took 1 Polymer Fabric from Cobalt."
    )


@pytest.mark.parametrize(
    ("roll", "recap"), [(4, "Amber attacked Cobalt in vain."), (2, "Amber missed with the Robber.")]
)
def test_a_recap_tells_of_an_attack_that_took_nothing(roll, recap):
    game = scene(seat("robber"), seat("barricade", warehouse="s4"), rolls=(roll,))
    assert recaps_for(game.use("robber").end_turn().match, 1)[0].text == recap


def test_the_log_falls_into_production_an_attack_a_build_and_cleanup():
    player = seat("gmo_farm fiber_mill robber", "s2 s2 s3 s3 s1 s1")
    game = scene(player, seat("chain_link_fence", warehouse="s4"), rolls=(4, 1))
    game.play("produce").use("robber").build("scrap_shack").end_turn()
    events, wording = support.events(game.match), internals.setup_of(game.match).wording
    opening = [it.kind for before, it in pairwise(events) if wording.begins_action(before, it)]
    assert opening[:4] == ["rolled", "built", "stored", "turn_began"]
