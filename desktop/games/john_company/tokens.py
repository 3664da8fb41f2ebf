"""Rows of small pieces, which gather into counted piles when the room runs short."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from desktop.games.john_company.faces.common import Figure
from desktop.games.john_company.sketch import CompanySketch
from desktop.table.geometry import Box, Point
from desktop.table.layout import Detail


class Token(NamedTuple):
    name: str
    art: str
    kind: str
    detail: Detail
    home: Point | None = None
    behind: str = ""
    spent: bool = False


def member_token(sketch: CompanySketch, family: int, name: str, detail: Detail) -> Token:
    """A family member, which travels visibly from post to post."""
    return Token(name, sketch.emblem(family), f"member {family}", detail, sketch.home_of(family))


def lay_row(
    sketch: CompanySketch,
    id: str,
    row: Box,
    tokens: Sequence[Token],
    side: float = 32,
    z: float = 20,
) -> None:
    piles = [(token, 1) for token in tokens]
    if len(piles) * side > row.w + 4:
        piles = list(Counter(tokens).items())
    pitch = min(side + 6, (row.w - side - 4) / max(1, len(piles) - 1))
    seen: Counter[str] = Counter()
    for index, (token, count) in enumerate(piles):
        key = f"{id} {token.name} {token.art}"
        seen[key] += 1
        sketch.put(
            f"{key} {seen[key]}",
            Figure(side, side, token.art, count, token.behind, token.spent),
            (row.x + 2 + side / 2 + pitch * index, row.centre[1]),
            z - index / 100,
            angle=-25 if token.spent and count == 1 else 0,
            name=token.name,
            kind=token.kind,
            home=token.home,
            detail=token.detail,
        )
