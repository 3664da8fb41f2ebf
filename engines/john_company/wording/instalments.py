"""Events that make one line of the log: sums given click by click, and a deed with its cubes."""

from typing import Any

from msgspec.structs import replace

from engines.core.events import Event
from engines.john_company import ids
from engines.john_company.crown.vocabulary import CrownEvent, Favor
from engines.john_company.firms.vocabulary import FirmEvent
from engines.john_company.vocabulary import Happened

REWARDED: dict[str, tuple[Favor, ...]] = {
    Happened.ALLOCATED: (Favor.CHAIRMAN_FUND_CROWN_OFFICE,),
    Happened.HIRED: (Favor.HIRING_HIRE_CROWN,),
    Happened.ORDER_OPENED: (Favor.DIRECTOR_OPEN_CROWN_HOME,),
    Happened.LAUNCHED: (Favor.SHIPPING_FIT_CROWN_SHIP, Favor.SHIPPING_PLACE_WITH_CROWN),
    Happened.APPOINTED: (Favor.MILITARY_CROWN_COMMANDER,),
    Happened.CONSENTED: (Favor.COMMANDER_APPROVE_ALLIANCE,),
    Happened.TAXED: (Favor.GOVERNOR_TAX_TO_CROWN, Favor.GG_FUND_CROWN_OFFICE),
    Happened.SHIP_BUILT: (Favor.GOVERNOR_SHIP_TO_CROWN, Favor.GG_SHIP),
    Happened.REGIMENTS_RAISED: (Favor.GOVERNOR_REGIMENT_TO_CROWN, Favor.GG_REGIMENT),
    FirmEvent.FIRM_FORMED: (Favor.FIRMS_FORM,),
}
"""The deeds whose cubes are settled just before them, each with the favors that it may meet."""
KINDS = frozenset(
    (*REWARDED, CrownEvent.CUBES_EARNED, CrownEvent.CUBES_PAID, CrownEvent.HANDED_OVER)
)
CASH_TAKEN = (Favor.LONDON_CASH_BEFORE, Favor.LONDON_CASH_AFTER)
REWARD = "{seat} receives {reward:#cube} from the Crown for {rewarded:favor}."
"""Follows the line of a deed that has taken in its reward."""


def joined(earlier: Event, event: Event) -> Event | None:
    """Each of the Crown's own deeds has a reason of its own, and so keeps its line."""
    if earlier.seat != event.seat or "rule" in event.facts:
        return None
    before: dict[str, Any] = earlier.facts
    facts: dict[str, Any] = dict(event.facts)
    if earlier.kind == CrownEvent.CUBES_EARNED and _earns(event, before["favor"]):
        return _rewarded(event, before["cubes"], (before["favor"],))
    if earlier.kind == event.kind == Happened.ALLOCATED and before["office"] == facts["office"]:
        facts["amount"] += before["amount"]
    elif _is_cash(earlier) and _is_cash(event) and before["favor"] == facts["favor"]:
        facts["lot"] = ids.CASH, before["lot"][1] + facts["lot"][1]
    elif earlier.kind == event.kind == CrownEvent.CUBES_PAID and facts["favor"] in CASH_TAKEN:
        if before["favor"] != facts["favor"]:
            return None
        facts["cubes"] += before["cubes"]
    else:
        return None
    whole = replace(event, facts=facts)
    return _rewarded(whole, before["reward"], before["rewarded"]) if "reward" in before else whole


def _earns(deed: Event, favor: str) -> bool:
    if deed.kind == CrownEvent.HANDED_OVER:
        return deed.facts["favor"] == favor
    return favor in REWARDED.get(deed.kind, ())


def _is_cash(event: Event) -> bool:
    lot = event.facts.get("lot")
    return event.kind == CrownEvent.HANDED_OVER and isinstance(lot, tuple) and lot[0] == ids.CASH


def _rewarded(deed: Event, cubes: int, favors: tuple[str, ...]) -> Event:
    facts: dict[str, Any] = dict(deed.facts)
    facts["reward"] = cubes + facts.get("reward", 0)
    facts["rewarded"] = tuple(dict.fromkeys((*favors, *facts.get("rewarded", ()))))
    return replace(deed, facts=facts)
