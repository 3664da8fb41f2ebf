"""The places on the table that a line of the log speaks of."""

from collections.abc import Callable, Iterator
from typing import Any

from engines.core.events import LogEntry
from engines.john_company import ids, names
from engines.john_company.crown.vocabulary import CrownEvent
from engines.john_company.firms.vocabulary import FirmEvent
from engines.john_company.names import Venture
from engines.john_company.vocabulary import Happened

DEBT, STANDING, COURT, CLIMATE = "debt", "standing", "court", "climate"
PARLIAMENT, SEASON, FIRMS = "parliament drawer", "season drawer", "firms drawer"
DRAWERS = PARLIAMENT, SEASON, FIRMS

BY_FACT: dict[str, Callable[[Any], str]] = {
    **dict.fromkeys(("region", "regions", "attacker", "defender", "capital", "facing"), ids.region),
    **dict.fromkeys(("order", "orders"), ids.order),
    **dict.fromkeys(("sea", "storms"), ids.sea),
    "office": ids.office,
    "army": ids.army,
    "prize": ids.prize,
    "space": ids.exchange,
    "policy": ids.policy,
    "firm": ids.firm,
    "position": str,
}
BY_KIND: dict[tuple[str, ...], tuple[str, ...]] = {
    (DEBT, ids.BALANCE): (Happened.BORROWED, Happened.EXPENSES),
    (DEBT,): (Happened.EMERGENCY_LOANS, Happened.DEBT_CLEARED),
    (DEBT, COURT): (Happened.SHARE_CREATED,),
    (DEBT, STANDING, FIRMS): (FirmEvent.DEREGULATED,),
    (STANDING,): (Happened.STANDING_ROSE, Happened.STANDING_FELL, Happened.COMPANY_FAILED),
    (STANDING, ids.BALANCE): (Happened.DISAPPOINTED,),
    (ids.BALANCE,): (
        Happened.DIVIDENDS,
        Happened.DIVERTED,
        Happened.TRIBUTE,
        Happened.CALICO_CUT,
        Happened.DEFRAUDED,
        CrownEvent.ROYAL_PRIVILEGE,
    ),
    (COURT,): (Happened.ELECTION_CALLED, Happened.SHARE_VALUE_ROSE, Happened.STEPPED_DOWN),
    (ids.office(names.CHAIRMAN),): (Happened.ELECTED,),
    (ids.office(names.GOVERNOR_GENERAL),): (Happened.GOVERNOR_GENERAL_CREATED,),
    (ids.sea(names.CHINA),): (Happened.CHINA_OPENED, Happened.CHINA_PAID),
    (ids.TRAINING,): (Happened.OFFICER_ENLISTED,),
    (ids.ELEPHANT,): (Happened.ELEPHANT_MARCHED, Happened.ELEPHANT_WITHIN),
    (CLIMATE,): (CrownEvent.AI_CARD, CrownEvent.CLIMATE_SHIFTED),
    (SEASON,): (Happened.DISPLAY_DEALT, Happened.TOOK_CARD, Happened.MARRIED),
    (PARLIAMENT,): (
        Happened.LAW_DRAWN,
        Happened.LAW_SELECTED,
        Happened.POLICY_CHOSEN,
        Happened.VOTED_FOR,
        Happened.VOTED_AGAINST,
        Happened.LAW_PASSED,
        Happened.LAW_FAILED,
        Happened.POLICY_ENACTED,
        Happened.MARKERS_SWAPPED,
    ),
    (FIRMS,): tuple(it for it in FirmEvent if it is not FirmEvent.DEREGULATED),
}
PLACES_OF = {kind: places for places, kinds in BY_KIND.items() for kind in kinds}
ON_THE_CHART = (
    "region",
    "order",
    "sea",
    "army",
    "writers",
    "commander",
    ids.TRAINING,
    ids.ELEPHANT,
)


def named(entry: LogEntry) -> Iterator[str]:
    facts = entry.facts
    yield from PLACES_OF.get(entry.kind, ())
    for key in (key for key in BY_FACT if facts.get(key) is not None):
        fact = facts[key]
        # The Governor General's tribute counts regions, and names none.
        if (key, type(fact)) != ("regions", int):
            yield from map(BY_FACT[key], fact if isinstance(fact, tuple) else (fact,))
    match entry.kind:
        case Happened.WRITER_ENLISTED:
            yield ids.writers(str(facts["presidency"]))
        case Happened.TRANSFERRED | Happened.TAXED:
            yield str(facts["target"])
        case Happened.ACCUSED:
            yield ids.office(ids.place_of(str(facts["piece"])))
        case Happened.CHECKED if facts["venture"] != Venture.FIRM:
            place = ids.army if facts["venture"] == Venture.DEPLOY else ids.office
            yield place(str(facts["place"]))


def changed(entry: LogEntry) -> Iterator[str]:
    """A roll changes nothing by itself, and a shut drawer shows no change."""
    if entry.kind not in (Happened.CHECKED, Happened.ACCUSED):
        yield from (place for place in named(entry) if place not in DRAWERS)
