"""Success checks."""

from collections.abc import Sequence

from msgspec import Struct

from engines.core.events import Fact
from engines.john_company.common.telling import tell
from engines.john_company.foresight.vocabulary import Stake
from engines.john_company.mechanics.pauses import pause
from engines.john_company.names import Moment, Result, Venture
from engines.john_company.state import Check, Table
from engines.john_company.vocabulary import Happened

HIGHEST_SUCCESS = 2
HIGHEST_FAILURE = 4
SIX = 6
OPEN_TO_BLACKMAIL = {
    Venture.TRADE: Moment.TRADE_CHECK,
    Venture.FIRM: Moment.TRADE_CHECK,
    Venture.DEPLOY: Moment.DEPLOY_CHECK,
}


class Odds(Struct, frozen=True):
    dice: int
    success: float
    failure: float
    catastrophe: float
    """The chance of losing the officeholder, or the Commander and half the family's trophies."""


def odds(dice: int) -> Odds:
    if dice < 1:
        return Odds(0, 0.0, 1.0, 0.0)
    no_success = (1 - HIGHEST_SUCCESS / SIX) ** dice
    catastrophe = (1 - HIGHEST_FAILURE / SIX) ** dice
    return Odds(dice, 1 - no_success, no_success - catastrophe, catastrophe)


def result_of(faces: Sequence[int]) -> Result:
    """The result that the lowest die gives. With no dice, as after a halving, it is a failure."""
    lowest = min(faces, default=HIGHEST_FAILURE)
    if lowest <= HIGHEST_SUCCESS:
        return Result.SUCCESS
    return Result.FAILURE if lowest <= HIGHEST_FAILURE else Result.CATASTROPHE


def faces_for(result: Result) -> list[int]:
    """The faces that give this result when they are the lowest."""
    return [face for face in range(1, SIX + 1) if result_of([face]) is result]


def outcome(check: Check) -> Result:
    """The result of a check. A firm has no office to lose, so it suffers no catastrophe."""
    result = result_of(check.faces)
    spared = check.venture is Venture.FIRM and result is Result.CATASTROPHE
    return Result.FAILURE if spared else result


def foretell_office_check(
    table: Table, family: int, dice: int, stake: Stake, **facts: Fact
) -> None:
    table.foretell(Stake.ODDS, dice=dice)
    table.foretell(stake, family=family, **facts)
    table.foretell(Stake.OFFICE_AT_RISK, family=family)


def roll(table: Table, check: Check, dice: int, **facts: Fact) -> None:
    check.faces = [table.chance.roll() for _ in range(dice)]
    if table.state.crown is not None:
        table.state.crown.briefed = []
    tell(
        table,
        Happened.CHECKED,
        check.family,
        venture=check.venture,
        place=check.place,
        dice=dice,
        faces=tuple(check.faces),
        result=outcome(check),
        **facts,
    )


async def make_check(table: Table, family: int, venture: Venture, place: str, dice: int) -> Result:
    check = table.state.check = Check(venture=venture, family=family, place=place)
    is_bought = table.version >= 3 and venture in (Venture.ENVOY, Venture.GOVERN)
    roll(table, check, dice, **({"cost": dice} if is_bought else {}))
    if (moment := OPEN_TO_BLACKMAIL.get(venture)) is not None:
        await pause(table, family, moment, venture=venture, result=outcome(check))
    return outcome(check)
