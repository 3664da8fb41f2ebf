"""What a component's type says of a field, for the editor, the spreadsheets and the checklist."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from msgspec import Meta


class Legend(NamedTuple):
    text: str = ""
    """What the value means, in a sentence for the owner of the box."""
    title: str = ""
    """Its label, where the field's name will not do, or it has none, as in a pair."""
    among: str = ""
    """The dotted place of the table whose ids it may be. `*` is a step of its own place."""
    suggestions: Callable[[Any], Iterable[str]] | None = None
    """Given a set as plain data, which may be half made: the words to offer in place of ids."""
    is_printed: bool = True
    """False for what no box prints, such as the name of our picture. It is never a stand-in."""
    is_itemised: bool = False
    """Whether each entry of a list of words or numbers is a value with a source of its own."""
    is_drawn: bool = False
    """Whether it is set on the drawing, by dragging or tracing, and not typed."""
    only: tuple[str, ...] = ()
    """Of a bundle's fields, the only ones that may be set here. Empty for all."""
    includes: str = ""
    """The field beside it that this total includes. The form asks for the rest, as printed."""


def about(
    text: str = "",
    *,
    title: str = "",
    among: str = "",
    suggestions: Callable[[Any], Iterable[str]] | None = None,
    is_printed: bool = True,
    is_itemised: bool = False,
    is_drawn: bool = False,
    only: tuple[str, ...] = (),
    includes: str = "",
) -> Meta:
    """A field's legend, as in `basic: Annotated[bool, about("Every player starts with it.")]`."""
    legend = Legend(
        text, title, among, suggestions, is_printed, is_itemised, is_drawn, only, includes
    )
    return Meta(extra={"legend": legend})


def legend_of(annotation: Any) -> Legend:
    metas = [it for it in getattr(annotation, "__metadata__", ()) if isinstance(it, Meta)]
    return next((it.extra["legend"] for it in reversed(metas) if it.extra), Legend())
