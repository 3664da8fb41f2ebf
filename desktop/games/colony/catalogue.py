"""What each card in the box shows, and what hovering over it tells."""

from collections.abc import Iterator

from desktop.games.colony import formulas
from desktop.games.colony.faces.cards import FULL_SIZE, STACK_SIZE, ColonyCard, Print, StackCard
from desktop.table.layout import Detail
from desktop.table.paint import art
from desktop.table.presenter import GalleryItem
from engines.colony.abilities import Scoring
from engines.colony.components import Components, Design
from engines.colony.layout import CardType, Group
from engines.colony.wording import describe

NO_PICTURE = "colony/cards/construction"
STARTING_COLOUR = "#74503A"
COLOURS = {
    CardType.ATTACK: "#B43226",
    CardType.PRODUCTION: "#3F7D33",
    CardType.TRADE: "#2B5CB0",
    CardType.EXCHANGE: "#1F777A",
    CardType.DEFENSE: "#586480",
    CardType.PARAGON: "#A8660F",
    CardType.OTHER: "#6E3C9A",
}


class Catalogue:
    def __init__(self, components: Components) -> None:
        sides = [(kind, upgraded) for kind in components.cards for upgraded in (False, True)]
        self.prints = {(kind, up): _print(kind, components.cards[kind], up) for kind, up in sides}
        self.details = {
            (kind, up): _detail(components.cards[kind], self.prints[kind, up]) for kind, up in sides
        }

    def gallery(self) -> Iterator[GalleryItem]:
        for (kind, upgraded), detail in self.details.items():
            yield GalleryItem(f"cards.{kind}.{'upgraded' if upgraded else 'basic'}", detail)


def _print(kind: str, design: Design, upgraded: bool) -> Print:
    side, cost = design.side(upgraded), design.cost
    varies = bool(side.chart) or isinstance(side.ability, Scoring)
    return Print(
        design.name,
        art.or_else(f"colony/cards/{kind}", NO_PICTURE),
        f"colony/icons/type_{design.type}",
        STARTING_COLOUR if design.group is Group.STARTING else COLOURS[design.type],
        upgraded,
        formulas.price(design.cost),
        formulas.side(side),
        str(side.points) if side.points else "?" * varies,
        formulas.chief_field(side),
        ("faces",) * len(cost.faces) + ("matching",) * cost.matching + ("any",) * cost.any,
    )


def _detail(design: Design, printed: Print) -> Detail:
    upgraded = printed.upgraded
    for_sale = design.group is not Group.STARTING and not upgraded
    lines = [describe.card(design, upgraded)]
    notes = [describe.stand_ins(design, upgraded)]
    if for_sale:
        lines.append(f"Costs {describe.price(design.cost)}.")
    if not upgraded:
        worth = f" Worth {design.upgraded.points} VP." if design.upgraded.points else ""
        notes.insert(0, f"As 2.0: {describe.card(design, True)}{worth}")
    whole = ColonyCard(*FULL_SIZE, printed, design.type.title())
    face = StackCard(*STACK_SIZE, printed) if for_sale else whole
    title = describe.name(design, upgraded)
    return Detail(title, "\n".join(lines), face, "\n".join(filter(None, notes)))
