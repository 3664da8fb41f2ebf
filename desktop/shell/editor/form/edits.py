"""What each thing that is done on a form's line does to the draft."""

from typing import Any

from desktop.shell.editor.form.lines import Line, Role, is_optional_field
from engines.core.components import Place
from engines.core.errors import ComponentError
from engines.core.mistakes import mistakes_in
from engines.sets import shapes
from engines.sets.draft import Draft


def change(draft: Draft, line: Line, value: Any) -> None:
    """What was typed or picked is the owner's, even if it stood there already."""
    place = line.place
    if line.role is Role.KIND:
        _change_kind(draft, line, value)
        return
    if value is None and not may_be_absent(draft, place):
        value = ""
    if value is not None and any(mistakes_in(line.shape, value)):
        draft.edit({place: value}, guesses=draft.stand_ins(place))
        return
    changes, guesses = {place: value}, []
    if line.included and isinstance(value, int | None):
        changes[place] = (value or 0) + line.included
    for total in _totals_with(draft, place):
        was, rest = draft.at(place).value, draft.at(total).value
        if all(isinstance(it, int) for it in (was, rest, value or 0)):
            changes[total] = max(0, rest - was) + (value or 0)
            guesses += draft.stand_ins(total)
    draft.edit(changes, guesses, confirms=[place])


def open_field(draft: Draft, place: Place) -> None:
    """Give an empty field the least that shows it."""
    part = draft.at(place)
    if part.value is False:
        draft.set(place, True)
    elif shapes.is_one_value(part.shape):
        return
    elif part.value is None:
        draft.edit({place: shapes.blank(part.shape)}, guesses=[place])
    elif part.value == [] and draft.can_grow(place):
        draft.add(place)


def grow(draft: Draft, place: Place, key: str) -> Place:
    """Add an entry like the last, and say where it is."""
    if not draft.can_grow(place):
        open_field(draft, place)
        return place
    last = next((part.key for part in reversed(draft.children(place))), None)
    return *place, draft.add(place, last, key)


def may_be_absent(draft: Draft, place: Place) -> bool:
    holder = draft.at(place[:-1])
    return is_optional_field(shapes.narrow(holder.shape, holder.value), place[-1])


def _totals_with(draft: Draft, place: Place) -> list[Place]:
    beside = draft.children(place[:-1])
    return [(*place[:-1], it.key) for it in beside if shapes.legend(it.shape).includes == place[-1]]


def _change_kind(draft: Draft, line: Line, tag: str | None) -> None:
    """The values that fit the new kind stay. Those that it brings are guesses."""
    if tag is None:
        draft.remove(line.place)
        return
    if tag not in shapes.kinds(line.shape):
        raise ComponentError(f"{line.title}: there is no kind “{tag}”. Pick one from the list.")
    kind, old = shapes.kinds(line.shape)[tag], shapes.narrow(line.shape, line.value)
    had = {it.key: it for it in shapes.parts(old, line.value) if it.key in line.value}
    kept = {
        name: had[name].value
        for name, field in ((it.encode_name, it) for it in kind.fields)
        if name in had and shapes.narrow(field.type, None) is shapes.narrow(had[name].shape, None)
    }
    brought = [(*line.place, it.encode_name) for it in kind.fields if it.encode_name not in kept]
    changes = {line.place: shapes.blank(kind) | kept}
    draft.edit(changes, guesses=brought, confirms=[(*line.place, str(kind.tag_field))])
