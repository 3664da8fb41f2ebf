"""Which sectors border which. The two maps share that only until one of them is redrawn."""

from collections.abc import Mapping, Sequence
from typing import Any

from desktop.games.pampero.editor.map.survey import SECTORS, Survey
from desktop.table.editing.tools import Click, Edit, Refused
from engines.core.components import Place, Source


def place_of(survey: Survey, sector: str) -> Place:
    is_own = survey.side.borders is not None
    return survey.place("borders", sector) if is_own else (*SECTORS, sector, "borders")


def changed(survey: Survey, borders: Mapping[tuple[str, str], bool]) -> Edit:
    """A border always runs both ways. The other map keeps those that it had."""
    both = {**borders, **{(other, one): it for (one, other), it in borders.items()}}
    changes: dict[Place, Any] = {
        place_of(survey, key): [
            other
            for other in survey.sectors
            if both.get((key, other), other in survey.borders[key])
        ]
        for key in {one for one, _ in both}
    }
    other, atlas = survey.other, survey.components.atlas
    if survey.side.borders is not None or other.side.borders is not None:
        return Edit(changes)
    ours = (
        it for it in survey.sectors if atlas.source_of("sectors", it, "borders") is Source.STAND_IN
    )
    guesses = tuple(other.place("borders", sector) for sector in ours)
    return Edit(changes | {other.place("borders"): other.borders}, guesses=guesses)


def toggle(survey: Survey, clicks: Sequence[Click]) -> Edit | None:
    if len(clicks) < 2:
        return None
    one, other = (str(click.place[2]) for click in clicks)
    if one == other:
        raise Refused("Click two different sectors.")
    is_new = other not in survey.borders[one]
    remark = f"{one} and {other} {'now' if is_new else 'no longer'} border each other."
    return changed(survey, {(one, other): is_new})._replace(remark=remark)
