"""Small edits to a set, such as an owner makes, or makes by mistake."""

from random import Random

from msgspec import inspect

from desktop.shell.app_object import application
from desktop.shell.check.rehearsal import Rehearsal
from desktop.shell.check.report import check_set, flaws_of
from engines.ai.trials import variations
from engines.core.components import dotted
from engines.registry import find_game
from engines.sets import shapes
from engines.sets.draft import Draft

NUMBERS = (0, 0, 0, 1, 1, 2, 3, 5, 9, 12, 20, 40, 99, -1, -3, 1000)
TEXTS = ("", "x", "New name", "A very long name that goes on and on & on", "<b>遊園地", "=1+1")


def small_edit(draft, random):
    """A place, and the changes that alter, add, remove or rename one thing there."""
    place, part = (), draft.at(())
    while (children := draft.children(place)) and (not place or random.random() < 0.88):
        is_set = [child for child in children if child.value]
        part = random.choice(is_set if is_set and random.random() < 0.7 else children)
        place = (*place, part.key)
    if len(place) > 1 and draft.can_grow(place[:-1]) and random.random() < 0.6:
        table = draft.at(place[:-1]).value
        other = len(table) if isinstance(table, list) else f"{part.key}_2"
        removal, copy = {place: None}, {(*place[:-1], other): part.value}
        return place, random.choice([removal, copy, copy | removal])
    return place, {place: _another(draft, place, part, random)}


def _another(draft, place, part, random):
    shape = shapes.narrow(part.shape, part.value)
    if shapes.is_optional(part.shape) and part.value is not None and random.random() < 0.3:
        return None
    if kinds := shapes.kinds(part.shape):
        return shapes.blank(random.choice(list(kinds.values())))
    if words := shapes.words(part.shape):
        return random.choice(words)
    if isinstance(shape, inspect.IntType | inspect.FloatType):
        near = (part.value or 0) + random.choice((-1, 1))
        return random.choice((near, random.choice(NUMBERS)))
    if isinstance(shape, inspect.StrType):
        ids = shapes.ids_among(part.shape, draft.data, place)
        alike = [it.content for it in draft.values if it.place[-1] == place[-1]]
        return random.choice(random.choice([ids or alike or TEXTS, TEXTS]))
    if isinstance(part.value, list) and part.value and random.random() < 0.5:
        return random.sample(part.value, len(part.value))
    if (each := shapes.element(shape)) is not None and isinstance(part.value, list):
        return random.choice([[], [*part.value, shapes.blank(each)]])
    return shapes.blank(shape)


def names(refusal, place, draft):
    """Whether it speaks of the edited entry, of its table, or of the value that is there now."""
    value = draft.at(place).value if draft.has(place) else ""
    words = [*place[:2], *place[3:4], *([value] if isinstance(value, str) and value else [])]
    is_named = any(str(word) in refusal for word in words if isinstance(word, str))
    return is_named and "its check met" not in refusal


def edited_set(game, seed, count):
    """A set after so many edits, what was kept of them, and each refusal that names nothing."""
    application()
    draft, random, kept, unnamed = Draft(find_game(game).components), Random(seed), [], []
    for _ in range(count):
        place, changes = small_edit(draft, random)
        before = draft.data
        draft.edit(changes)
        if refusals := draft.faults or flaws_of(draft.components):
            if not any(names(refusal, place, draft) for refusal in refusals):
                unnamed.append(f"{dotted(place)} = {list(changes.values())}: {refusals[0]}")
            draft.undo()
        elif draft.data != before:
            kept.append(changes)
    return draft.components, kept, unnamed


def findings(components, seed, normal_every=1):
    """Of one game, whose player count and options the seed picks."""
    variation = Random(seed).choice(variations(find_game(components.game).info))
    game = Rehearsal(*variation, seed, normal_every, 101, 211, 47)
    return check_set(components, [game]).findings
