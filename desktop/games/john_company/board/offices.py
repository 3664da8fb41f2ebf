"""The ribbon of offices."""

from desktop.games.john_company.faces.common import Coin, Figure
from desktop.games.john_company.faces.london import OfficeCard, Sash
from desktop.games.john_company.sketch import CompanySketch
from desktop.table.geometry import Point
from desktop.table.layout import Detail
from engines.core.wording import percent
from engines.john_company import ids, names, previews
from engines.john_company.wording import describe

TITLES = {
    names.CHAIRMAN: ("The", "Chairman"),
    names.MILITARY: ("Military", "Affairs"),
    names.SUPERINTENDENT: ("Trade in", "China"),
}


def lay_offices(sketch: CompanySketch) -> None:
    board, company = sketch.board, sketch.view.company
    room, count = sketch.regions.offices, len(company.ribbon)
    sketch.mark_board("offices", room)
    sash = room.inset(-8, 28)
    sketch.lay("sash", Sash(*sash.size), sash)
    for office, place in zip(company.ribbon, room.grid(count, count, 12), strict=True):
        id = ids.office(office)
        rank, _, name = sketch.words.office(office).rpartition(" ")
        rank, name = TITLES.get(office, (rank, name))
        if office not in board.offices:
            closed = OfficeCard(*place.size, rank, name, closed=True)
            sketch.lay(id, closed, place, 1, name=id, detail=office_detail(sketch, office))
            continue
        held = board.offices[office]
        face = OfficeCard(
            *place.size,
            rank,
            name,
            held.fatigue,
            office == office_at_hand(sketch),
            office in company.finished,
            held.holder is None,
        )
        sketch.lay(id, face, place, 1, name=id, detail=office_detail(sketch, office))
        lay_holder(sketch, office, place.at(39, 49), 62)
        if office in company.treasuries:
            coin = Coin(38, 38, f"£{held.treasury}")
            sketch.put(f"{id} treasury", coin, place.at(93, 74), 2, pops=True)


def office_at_hand(sketch: CompanySketch) -> str:
    board, event = sketch.board, sketch.sight.event
    business = board.hiring or board.operation
    if business is not None:
        return business.office
    return str(event.facts.get("office", "")) if event else ""


def lay_holder(sketch: CompanySketch, office: str, at: Point, side: float) -> None:
    family = sketch.board.offices[office].holder
    if family is None:
        return
    id, portrait = ids.holder(office, family), side > 40
    face = Figure(side, side, sketch.cameo(family) if portrait else sketch.emblem(family))
    detail, home = office_detail(sketch, office), sketch.home_of(family)
    sketch.put(id, face, at, 20, name=id, kind=f"member {family}", home=home, detail=detail)
    if portrait:
        sketch.put(
            f"{id} emblem", Figure(24, 24, sketch.emblem(family)), (at[0] + 20, at[1] + 24), 21
        )


def office_detail(sketch: CompanySketch, office: str) -> Detail:
    held = sketch.board.offices.get(office)
    if held is None:
        standing = "Closed until an envoy or a law opens it."
    elif held.holder is None:
        standing = "Vacant."
    else:
        chance = percent(previews.retirement_odds(sketch.board, office))
        standing = (
            f"Held by {sketch.name(held.holder)}, with {held.fatigue} fatigue: a {chance} chance "
            "of leaving office at the next attrition."
        )
    duties = describe.office(sketch.components, office)
    return Detail(sketch.words.office(office), f"{duties}\n{standing}")
