"""Plays a line of the player's through a scenario, with the computer seats answering."""

from engines.registry import find_game
from engines.scenarios.catalogue import find_scenario
from engines.scenarios.conditions import Moment
from engines.scenarios.dealing import deal
from engines.scenarios.notation import matching
from engines.scenarios.opponents import Opponents
from engines.scenarios.teaching import verdict_of


def played(game, name, line=""):
    """The scenario and its match, after moves or patterns of moves that stand between spaces."""
    scenario, own = find_scenario(game, name), line.split()
    match = deal(find_game(game), scenario)
    opponents = Opponents(match, scenario)
    while verdict_of(scenario, match) is None and ((theirs := opponents.move()) or own):
        match.play(theirs or matching(Moment(match).offered, [own.pop(0)])[0])
    assert own == [], "the verdict came early"
    return scenario, match


def verdict_after(game, name, line):
    return verdict_of(*played(game, name, line))
