"""The rows from which pledges and sums are picked."""

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.deals import Entry
from desktop.games.john_company.sheets.deals.steppers import Stepper, lay_stepper
from desktop.games.john_company.sketch import CompanySketch
from desktop.table.geometry import Box

ROW, STEPPER = 43, 176


def lay_sum(sketch: CompanySketch, id: str, stepper: Stepper, place: Box, remark: str = "") -> None:
    face = Entry(*place.size, stepper.name, remark, corner=STEPPER)
    sketch.lay(f"{id} row", face, place, 2, name=f"{id} row", is_still=True)
    lay_stepper(sketch, id, stepper, place.inset(5).columns(..., STEPPER - 5)[1])


def lay_choice(
    sketch: CompanySketch, id: str, place: Box, name: str, remark: str = "", *, is_chosen: bool
) -> None:
    face = Entry(*place.size, name, remark, style.GOLD if is_chosen else style.IVORY)
    sketch.lay(id, face, place, 2, name=id, is_still=True)


def lay_refused(sketch: CompanySketch, id: str, place: Box, name: str, reason: str) -> None:
    sketch.lay(id, Entry(*place.size, name, reason, style.FADED), place, 2, name=id, is_still=True)
    sketch.refuse(id, reason)
