"""Which of a component's values are ours and not the printed ones. Each is empty if none is."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import fields

from engines.compania.components import Building, Investment, Solo
from engines.compania.goods import NOTHING, Goods
from engines.compania.wording.describe import LETTERS, plural
from engines.core.components import Source, Sourced
from engines.core.fields import legend_of
from engines.core.wording import listed, stand_in_footnote


def of(component: Sourced) -> str:
    return stand_in_footnote(_stand_ins(component))


def of_stack(top: Building, *under: Building) -> str:
    """The cards under the top one are only named, since each has a footnote of its own."""
    names = dict.fromkeys(card.name for card in under if card.stand_ins())
    others = [f"values of the {listed(names)} under it"] if names else []
    return stand_in_footnote([*_stand_ins(top), *others])


def of_investment(tile: Investment) -> str:
    levels: dict[str, list[str]] = {}
    for level, ability in tile.abilities.items():
        for value in _stand_ins(ability):
            levels.setdefault(value, []).append(LETTERS[level])
    own = (value for value in _stand_ins(tile) if value != "abilities")
    return stand_in_footnote(
        [*own, *(f"{value} of {listed(them)}" for value, them in levels.items())]
    )


def of_saboteurs(solo: Solo) -> str:
    rows = range(len(solo.saboteurs))
    faces = [str(row + 1) for row in rows if solo.source_of("saboteurs", row) is Source.STAND_IN]
    return stand_in_footnote([f"the cubes for a roll of {listed(faces, 'or')}"] if faces else [])


def _stand_ins(component: Sourced) -> Iterator[str]:
    for field in component.stand_ins():
        title, value = _titles(type(component))[field], getattr(component, field)
        if not any(path.startswith(f"{field}.") for path in component.sources):
            # A bundle that has been emptied holds no value of ours.
            if value != NOTHING:
                yield title
        elif isinstance(value, Goods):
            ours = (it for it, _ in value.lots if component.source_of(field, it) is Source.STAND_IN)
            yield from (f"{title} in {plural(good)}" for good in ours)
        else:
            yield f"part of the {title}"


@cache
def _titles(kind: type[Sourced]) -> dict[str, str]:
    return {
        it.name: legend_of(it.type).title.lower() or it.name.replace("_", " ")
        for it in fields(kind)
    }
