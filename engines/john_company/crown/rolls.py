"""The dice that the Crown's plan would roll, and how a favor changes them."""

from collections.abc import Sequence

from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.crown.state import Deed
from engines.john_company.crown.vocabulary import Favor
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.state import Table
from engines.john_company.vocabulary import Verb

DICE_FAVORS: dict[str, Verb] = {
    Favor.GG_DICE: Verb.GOVERN,
    Favor.GOVERNOR_DICE: Verb.ADMINISTER,
    Favor.COMMANDER_DICE: Verb.DEPLOY,
    Favor.TRADE_DICE: Verb.TRADE,
    Favor.CHINA_DICE: Verb.TRADE_IN_CHINA,
}
CHECKS = (Verb.ENVOY, *DICE_FAVORS.values())


def dice_of(move: Move) -> int:
    """The dice that a step of the plan rolls. A Trade loses one for each further region."""
    if move.verb == Verb.TRADE:
        return move.amount - (len(ids.each_of(move.piece)) - 1)
    return move.amount if move.verb in CHECKS else 0


def _check(verb: str, piece: str) -> tuple[str, str]:
    """A plan has one check of each kind, but may have one for each of several Governors."""
    return verb, piece if verb == Verb.ADMINISTER else ""


def checks(plan: Sequence[Deed]) -> dict[tuple[str, str], Move]:
    moves = (deed.move for deed in reversed(plan) if deed.move.verb in CHECKS)
    return {_check(move.verb, move.piece): move for move in moves}


def _dice(plan: Sequence[Deed]) -> dict[tuple[str, str], int]:
    return {check: dice_of(move) for check, move in checks(plan).items()}


def dice_for(favor: Move, plan: Sequence[Deed]) -> int:
    """The dice of the check that a favor of dice is meant for, or 0 if the plan lacks it."""
    return _dice(plan).get(_check(DICE_FAVORS[favor.verb], favor.piece), 0)


def foretell_odds(table: Table, favor: Move, before: Sequence[Deed], after: Sequence[Deed]) -> None:
    """Give the odds of each check that the favor changes, or that it is meant to change."""
    old, new = _dice(before), _dice(after)
    meant = [_check(DICE_FAVORS[favor.verb], favor.piece)] if favor.verb in DICE_FAVORS else []
    for check in dict.fromkeys((*meant, *old, *new)):
        verb, was, becomes = check[0], old.get(check, 0), new.get(check, 0)
        if was != becomes:
            table.foretell(Foretold.ODDS_WITHOUT, verb=verb, dice=was)
            table.foretell(Foretold.ODDS_WITH, verb=verb, dice=becomes)
        elif check in meant:
            table.foretell(Foretold.SAME_ODDS, verb=verb, dice=was)
