"""Contract tiles on offer, on the map or the solar display, and why one cannot be taken."""

from dataclasses import replace

from desktop.games.pampero.faces.checklist import Checklist
from desktop.games.pampero.faces.pieces import Transformer
from desktop.games.pampero.sketch import PamperoSketch
from desktop.table.geometry import Point
from desktop.table.layout import Detail
from desktop.table.parts.faces import dimmed
from desktop.table.parts.sheets import SHEET_Z
from engines.pampero import previews
from engines.pampero.previews import ContractCheck
from engines.pampero.vocabulary import Prompt
from engines.pampero.wording import describe, explain


def lay_contract(
    sketch: PamperoSketch, tile: str, at: Point, z: float, scale: float = 1, remark: str = ""
) -> None:
    sight, (face, detail) = sketch.sight, sketch.catalogue.contracts[tile]
    detail = replace(detail, text=f"{detail.text} {remark}".strip())
    # The checklist goes by the cards in hand, which have no part in a linked or a free contract.
    if sight.event is None and not sight.asks(Prompt.LINK, Prompt.SOLAR):
        check = sketch.checks[tile]
        holds = (fault is None for fault in check.conditions)
        checklist = Checklist(face, tuple(zip(describe.CONDITIONS, holds, strict=True)))
        verdict = " ".join(reasons(sketch, check)) or _price(sketch, tile)
        lines = (detail.text, _outlook(sketch, tile), verdict)
        detail = replace(detail, text="\n".join(filter(None, lines)), face=checklist)
    passed_over = sight.asks(Prompt.DEED, Prompt.LINK, Prompt.SOLAR) and tile not in sketch.named
    shown, home = dimmed(face, passed_over), _home(sketch, sketch.acting or 0, z)
    sketch.put(f"contract {tile}", shown, at, z, scale=scale, name=tile, detail=detail, home=home)


def lay_transformer(
    sketch: PamperoSketch, space: str, at: Point, z: float, scale: float = 1
) -> None:
    found = sketch.state.transformers[space]
    who, text = found.company, f"From column {found.column}. The contract here is fulfilled."
    sketch.put(
        f"transformer {space}",
        Transformer(54, 36, sketch.colour(who), found.column),
        at,
        z,
        scale=scale,
        kind=f"transformer {who}",
        home=_home(sketch, who, z),
        detail=Detail(sketch.owned(who, "transformer"), text),
    )


def _home(sketch: PamperoSketch, who: int, z: float) -> Point | None:
    """What lies in a drawer comes and goes with the drawer."""
    return None if z > SHEET_Z else sketch.home_of(who)


def _outlook(sketch: PamperoSketch, tile: str) -> str:
    gain = sketch.rise(tile).money
    return f"Income would rise by ${gain} a year." if gain else "Income would not rise now."


def _price(sketch: PamperoSketch, tile: str) -> str:
    prices = previews.cheapest(sketch.view, sketch.components, sketch.owner, tile)
    if not prices:
        return ""
    return f"Cheapest whole price now: {describe.any_goods(prices) or 'nothing'}."


def reasons(sketch: PamperoSketch, check: ContractCheck) -> list[str]:
    """Empty if the contract can be taken."""
    return [explain(sketch.components, refusal) for refusal in check.refusals]
