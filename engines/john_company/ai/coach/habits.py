"""What a family did turn after turn, counted from the log."""

from collections.abc import Iterator

from engines.ai.coach.explainer import Habit
from engines.core import internals
from engines.core.match import Match
from engines.core.wording import counted
from engines.john_company import ids
from engines.john_company.common.company import has_failed
from engines.john_company.common.holdings import offices_of
from engines.john_company.rules import scoring
from engines.john_company.state import State
from engines.john_company.vocabulary import Happened

A_POUND, A_PENSIONER = 0.3, 1.0
"""Their rough cost in points."""
USUAL_UPKEEP, USUAL_UNRETIRED, USUAL_POWER_GAP = 5, 1, 3
"""The pounds, the pensioners and the power behind the leader, in a whole game."""
PENSIONS = (Happened.PENSIONED, Happened.TERM_ENDED)


def _toward_a_prize(state: State, seat: int, had_pensioners: bool) -> str:
    if had_pensioners:
        return "Have cash saved for when your officeholders retire."
    if not offices_of(state, seat):
        return "Seek offices, and save for when their holders retire."
    if has_failed(state):
        return (
            "The Company failed before your officeholders retired. While you hold offices and "
            "savings, keep it alive."
        )
    return "None of your officeholders retired. The more offices you hold, the surer one is to."


def habits(match: Match, seat: int) -> Iterator[Habit]:
    log, end = match.log(seat), internals.position_of(match)
    box = end.components

    def figures(kind: Happened, fact: str, family: int | None = seat) -> list[int]:
        told = (it for it in log if it.kind == kind and family in (None, it.seat))
        return [int(str(it.facts[fact])) for it in told]

    upkeep, prizes = sum(figures(Happened.UPKEEP_PAID, "amount")), figures(Happened.RETIRED, "vp")
    if upkeep > USUAL_UPKEEP:
        advice = "Early on, a cheap prize earns the same Season pick. Buy the dear ones late."
        yield Habit(f"You paid £{upkeep} in upkeep. {advice}", A_POUND * upkeep)
    elif any(prizes):
        paid = f"only £{upkeep} in" if upkeep else "no"
        yield Habit(f"You bought {sum(prizes)} VP of prizes, and paid {paid} upkeep.", 0)
    else:
        had_pensioners = any(it.kind in PENSIONS and it.seat == seat for it in log)
        advice = _toward_a_prize(end.state, seat, had_pensioners)
        yield Habit(f"You bought no prize that scores. {advice}", A_PENSIONER)

    forfeits = (
        str(it.facts["item"]) for it in log if (it.kind, it.seat) == (Happened.FORFEITED, seat)
    )
    if lost := [box.prizes[ids.number_of(it)].vp for it in forfeits if ids.kind_of(it) == "prize"]:
        said = f"You gave up {counted(len(lost), 'prize')}, worth {sum(lost)} VP, for want of cash."
        yield Habit(f"{said} Keep the upkeep in hand before you buy or vote.", sum(lost))

    if (unretired := sum(figures(Happened.PENSIONERS_LEFT, "number"))) > USUAL_UNRETIRED:
        cheapest = min(it.cost for it in box.prizes)
        advice = f"Keep £{cheapest} for a London Season, since any prize earns a pick of its cards."
        yield Habit(
            f"{unretired} pensioners went home with no prize. {advice}", A_PENSIONER * unretired
        )

    own, most = (
        max(figures(Happened.POWER_COUNTED, "power", it), default=0) for it in (seat, None)
    )
    if most - own > USUAL_POWER_GAP and not any(figures(Happened.POWER_COUNTED, "points")):
        award = scoring.award_for(box, end.state.turn).first
        said = f"You ended with {own} power against {most}, which was worth up to {award} VP."
        yield Habit(f"{said} Trophies, passed laws and Season cards all add to it.", award / 2)
