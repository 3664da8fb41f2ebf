"""What a deal is weighed against: the announced plan, and the other families' bids."""

from collections.abc import Iterator, Sequence

from desktop.games.john_company.faces.deals import Line, Remark
from desktop.games.john_company.lines import lay_beside_map
from desktop.games.john_company.sketch import CompanySketch
from engines.core.moves import Move
from engines.core.wording import capitalised, listed
from engines.john_company.common import sales
from engines.john_company.rules.deals import interests
from engines.john_company.state import Deal


def lay_background(sketch: CompanySketch) -> None:
    plan, lines = sketch.board.plan, [_bid(sketch, it) for it in sales.bids(sketch.board)]
    title = "Rival bids" if plan is None else "The plan, and rival bids" if lines else "The plan"
    if plan is not None and not plan.is_binding:
        steps = map(Remark, _steps(sketch, plan.family, plan.at_hand, plan.moves))
        name = sketch.name(plan.family)
        lines.insert(0, Line(0, 0, f"{name} means to", sketch.emblem(plan.family), (*steps,)))
    if lines:
        lay_beside_map(sketch, "background", title, lines)


def _steps(sketch: CompanySketch, family: int, at_hand: str, moves: Sequence[Move]) -> list[str]:
    items = interests.account(sketch.board, sketch.components, family, at_hand, moves)
    return [sketch.words.interest(item.title) for item in items if item.moves]


def _lots(sketch: CompanySketch, given: dict[str, int], to: int) -> Iterator[str]:
    return (sketch.words.lot(item, number, to) for item, number in given.items())


def _bid(sketch: CompanySketch, bid: Deal) -> Line:
    price, name = bid.gives[bid.opener], sketch.name(bid.opener)
    title = f"{name} bids {listed(_lots(sketch, price, bid.other))}" if price else f"{name} asks"
    asked = [
        *_steps(sketch, bid.decider, bid.at_hand, bid.moves),
        *map(capitalised, _lots(sketch, bid.gives[bid.other], bid.opener)),
    ]
    return Line(0, 0, title, sketch.emblem(bid.opener), (Remark(f"For: {'; '.join(asked)}."),))
