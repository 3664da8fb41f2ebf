"""Games in which all that chance seldom reaches is there from the start."""

import pytest

import engines
from engines.ai.trials import random_move
from engines.core.chance import Chance
from engines.nomad_city.state import Declaration, Step
from tests import support
from tests.conformance.test_play import assert_worded
from tests.conformance.test_secrets import knowledge
from tests.nomad_city.scenes import BOX, Scene


def rich_game(seed):
    """Three rounds to go, with every style declared, high levels and an Operator each."""
    chance, players = Chance(seed), 2 + seed % 3
    scene, boards = Scene(players, module=True, round=6, first=0), list(BOX.corporations)
    boards.remove("rhodes_island")
    levels = dict.fromkeys(["rhodes_island", *(chance.draw(boards) for _ in range(3))], 0)
    scene.styles(*BOX.styles).corporations(chance.pick(list(BOX.departments)), **levels)
    for seat, player in enumerate(scene.state.players):
        scene.give(seat, orirock=15, shard=15, oriron=15, pure=2, gold=60)
        player.styles = {style: Declaration() for style in BOX.styles}
        player.markers -= len(BOX.styles)
        player.levels = {key: 2 + chance.below(4) for key in levels}
        player.cards.hand = sorted([*player.cards.hand, chance.draw(scene.state.operators)])
    return scene.at(Step.SELECT).start().match


@pytest.mark.parametrize("seed", range(6))
def test_a_rich_game_keeps_its_pieces_its_secrets_and_its_words(seed):
    match, chance = rich_game(seed), Chance(seed)
    bot = engines.bot("normal", seed, budget=1)
    while (decision := match.decision) is not None:
        move = bot.choose(match) if chance.below(5) == 0 else random_move(match, chance)
        assert_worded([decision.prompt, match.label(move)])
        assert support.audit(match) == []
        if chance.below(10) == 0:
            seat = chance.below(len(match.seats))
            fork = match.fork(seat)
            assert knowledge(fork, seat) == knowledge(match, seat) and support.audit(fork) == []
        match.play(move)
    assert_worded(entry.text for entry in match.log(0))
