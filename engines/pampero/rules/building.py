"""Build an Electrical Tower, and Build a Wind Farm."""

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.pampero.components import Components
from engines.pampero.effects import BUILDINGS, Deed, Zone
from engines.pampero.rules import gains
from engines.pampero.rules.bonuses import take_bonuses
from engines.pampero.rules.bulldozers import occupied
from engines.pampero.rules.frames import Terms
from engines.pampero.rules.payment import receive, settle
from engines.pampero.rules.table import Table
from engines.pampero.state import Company, State
from engines.pampero.vocabulary import Happened, Refusal, Remark, Verb


def in_supply(company: Company, box: Components, kind: Deed) -> int:
    if kind is Deed.TOWER:
        return len(box.grid.towers) - len(company.towers)
    return box.limits.wind_farms - len(company.wind_farms)


def owner_at(state: State, site: str) -> int | None:
    """The company whose bulldozer stands at the site, or None."""
    return next(
        (n for n, company in enumerate(state.companies) if site in company.bulldozers), None
    )


def sites_ready(
    state: State, box: Components, who: int
) -> dict[tuple[Deed, Zone, bool], list[Move]]:
    """Where the company can build: by building, zone, and whether the bulldozer must be its own."""
    builds, builder = _builds(box, len(state.companies)), state.companies[who]
    gone = [kind for kind in BUILDINGS if not in_supply(builder, box, kind)]
    found: dict[tuple[Deed, Zone, bool], list[Move]] = {}
    for company in state.companies:
        for place in company.bulldozers:
            for kind, zone, move in builds.get(place, ()):
                if kind not in gone:
                    found.setdefault((kind, zone, False), []).append(move)
                    if company is builder:
                        found.setdefault((kind, zone, True), []).append(move)
    return found


def _builds(box: Components, companies: int) -> dict[str, list[tuple[Deed, Zone, Move]]]:
    """What can be built at each site of the empty map."""
    builds: dict[str, list[tuple[Deed, Zone, Move]]] | None = box.memo.get((_builds, companies))
    if builds is None:
        builds = box.memo[_builds, companies] = {
            place: [(it, box.zones[site.sector], Move(Verb.BUILD, it, place)) for it in site.takes]
            for place, site in box.side(companies).sites.items()
        }
    return builds


def why_not(
    state: State, box: Components, who: int, kind: Deed, terms: Terms, place: str = ""
) -> Note:
    """Why the company cannot build at that site or, if none is named, anywhere."""
    if not in_supply(state.companies[who], box, kind):
        return note(Refusal.NONE_LEFT, building=kind)
    if not place:
        refusal = Refusal.NOT_YOUR_BULLDOZER if terms.own_only else Refusal.NO_SITE
        return note(refusal, building=kind, zone=terms.zone)
    site = box.side(len(state.companies)).sites[place]
    if box.zones[site.sector] is not terms.zone:
        return note(Refusal.WRONG_ZONE, zone=terms.zone)
    if kind not in site.takes:
        return note(Refusal.WRONG_SITE, building=kind)
    if owner_at(state, place) is not None:
        return note(Refusal.NOT_YOUR_BULLDOZER, building=kind, zone=terms.zone)
    return note(Refusal.SITE_TAKEN if place in occupied(state) else Refusal.NO_BULLDOZER)


async def build(table: Table, who: int, terms: Terms, kind: Deed, site: str) -> None:
    state, box = table.state, table.box
    company, owner = state.companies[who], owner_at(state, site)
    assert owner is not None
    await settle(table, who, terms.bill(who, [owner]))
    company.buildings(kind).append(site)
    table.tell(Happened.BUILT, who, building=kind, site=site)
    if kind is Deed.WIND_FARM:
        receive(table, who, energy=terms.wind_energy)
    else:
        table.foretell(Remark.TOWER_BUILT, who, level=company.level)
        await gains.gain(table, who, box.grid.towers[company.level - 1].bonus)
        await take_bonuses(table, who, terms.zone)
