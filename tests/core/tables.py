"""Positions of the toy game that several tests start from."""

from engines.core.moves import PASS
from tests import support
from tests.convoy import CONVOY
from tests.scene import play


def in_port(game=CONVOY, dice=()):
    """Three seats, the first about to sail. They hold a wind, a storm and a wind."""
    state = support.opening_state(game, 3)
    state.hands = [["wind"], ["storm"], ["wind"]]
    state.deck = ["wind"] * 5 + ["storm"] * 6
    state.captain = 0
    return support.match_at(game, 3, state, dice=dice)


def let_the_roll_stand(match):
    while support.prompt_of(match) == "roll":
        match.play(PASS)


def midway(game=CONVOY, seed=0):
    """In the second round, with one bid made: a step under way, after a chapter."""
    match = support.new_match(game, 3, seed)
    pick = support.at_random(seed, asides=3)
    support.play_until(match, lambda match: support.state_of(match).round == 2, pick)
    play(match, "bid", amount=0)
    return match


def texts(match, seat):
    return [entry.text for entry in match.log(seat)]
