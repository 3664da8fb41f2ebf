"""Says where a component set does not fit its game's types, and what to write there."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

from msgspec import inspect

from engines.core.wording import counted, listed

MOST_WORDS = 16
"""Of a longer list of allowed words, a message gives only a few."""
LONGEST_QUOTE = 40
_NUMBERS = (inspect.IntType, inspect.FloatType)
_LISTS = (inspect.ListType, inspect.VarTupleType, inspect.SetType, inspect.FrozenSetType)


class Mistake(NamedTuple):
    place: tuple[str | int, ...]
    text: str

    def __str__(self) -> str:
        return f"{'.'.join(map(str, self.place))}: {self.text}" if self.place else self.text


def alternatives(shape: inspect.Type) -> list[inspect.Type]:
    while isinstance(shape, inspect.Metadata):
        shape = shape.type
    if isinstance(shape, inspect.UnionType):
        return [each for member in shape.types for each in alternatives(member)]
    return [shape]


def explain(message: str, data: dict[str, Any], kind: type[Any]) -> str:
    """The first mistake in a set that msgspec has refused with this message."""
    return str(next(mistakes_in(inspect.type_info(kind), data), message.rstrip(".")))


def wanted(shape: inspect.Type) -> str:
    """What may stand in a place, such as "a whole number from 1 to 9"."""
    options = _options(shape)
    if tags := _tags(options):
        return f"one of the kinds {_choice(list(tags))}"
    return ", or ".join(dict.fromkeys(map(_wanted, options)))


def quoted(value: object) -> str:
    """A value as a message shows it."""
    if isinstance(value, dict | list):
        return "a group of values" if isinstance(value, dict) else "a list"
    text = str(value).lower() if isinstance(value, bool) else " ".join(str(value).split())
    text = text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}…"
    return f'"{text}"' if isinstance(value, str) else text


def mistakes_in(shape: inspect.Type, value: Any, *place: str | int) -> Iterator[Mistake]:
    """Whatever in some plain data does not fit the shape."""
    options = _options(shape)
    meant = [each for each in options if _is_kind(each, value)]
    if value is None:
        if not any(isinstance(each, inspect.NoneType) for each in alternatives(shape)):
            yield Mistake(place, f"it is missing; write {wanted(shape)}")
    elif not meant:
        yield Mistake(place, _of_another_kind(shape, value))
    elif isinstance(meant[0], inspect.StructType):
        yield from _in_struct(meant, value, place)
    elif isinstance(value, dict | list):
        yield from _in_collection(meant[0], value, place)
    elif all(problems := [_problem(each, value) for each in meant]):
        known = [word for each in meant for word in _words(each)]
        advice = _choice(known, value) if known and len(options) == 1 else wanted(shape)
        yield Mistake(place, f"{quoted(value)} {problems[0]}; write {advice}")


def mistakes_in_key(shape: inspect.Type, key: str, *place: str | int) -> Iterator[Mistake]:
    """The keys of a table are texts, even where they stand for numbers."""
    is_number = re.fullmatch(r"0|-?[1-9][0-9]{0,11}", key) and any(
        _is_kind(each, 0) for each in _options(shape)
    )
    return mistakes_in(shape, int(key) if is_number else key, *place)


def _in_struct(
    options: Sequence[Any], value: dict[str, Any], place: tuple[str | int, ...]
) -> Iterator[Mistake]:
    shape, tags = options[0], _tags(options)
    if tags and (len(tags) > 1 or shape.tag_field in value):
        tag = value.get(shape.tag_field)
        if not isinstance(tag, str) or tag not in tags:
            problem = "it is missing" if tag is None else f"{quoted(tag)} is not a known kind"
            advice = _choice(list(tags), tag)
            yield Mistake((*place, shape.tag_field), f"{problem}; write {advice}")
            return
        shape = tags[tag]
    fields = {field.encode_name: field for field in shape.fields}
    for name, entry in value.items():
        if name in fields:
            yield from mistakes_in(fields[name].type, entry, *place, name)
        elif name != shape.tag_field and shape.forbid_unknown_fields:
            unused = [each for each in fields if each not in value]
            advice = f"write {_choice(unused, name)}, or take it out" if unused else "take it out"
            yield Mistake(place, f"there is no field {quoted(name)} here; {advice}")
    for name, field in fields.items():
        if field.required and name not in value:
            yield Mistake((*place, name), f"it is missing; write {wanted(field.type)}")


def _in_collection(shape: Any, value: Any, place: tuple[str | int, ...]) -> Iterator[Mistake]:
    least, most = _lengths(shape)
    if len(value) < least or (most is not None and len(value) > most):
        held = counted(len(value), "entry|entries")
        yield Mistake(place, f"it has {held}; write {_wanted(shape)}")
    elif isinstance(shape, inspect.DictType):
        for key, entry in value.items():
            yield from mistakes_in_key(shape.key_type, str(key), *place)
            yield from mistakes_in(shape.value_type, entry, *place, key)
    else:
        is_fixed = isinstance(shape, inspect.TupleType)
        for n, entry in enumerate(value):
            each = shape.item_types[n] if is_fixed else shape.item_type
            yield from mistakes_in(each, entry, *place, n)


def _of_another_kind(shape: inspect.Type, value: object) -> str:
    first, problem = _options(shape)[0], "cannot stand here"
    if isinstance(first, _NUMBERS):
        problem = "is not a number"
        if isinstance(value, float):
            problem = "is written with decimals"
        elif isinstance(value, str) and re.fullmatch(r"-?[0-9]+", value):
            problem = "is not read as a number"
        elif isinstance(value, str) and re.fullmatch(r"-?[0-9][0-9.,' ]*", value):
            problem = (
                f"is not a {'whole ' * isinstance(first, inspect.IntType)}number in plain digits"
            )
    elif isinstance(first, inspect.BoolType):
        problem = "is neither true nor false"
        if isinstance(value, str) and value.lower() in ("true", "false"):
            problem = "is in quotation marks"
    elif isinstance(first, inspect.StrType):
        problem = "is not a text"
    elif isinstance(first, (*_LISTS, inspect.TupleType)):
        problem = "is not a list"
    is_quoted = problem in ("is not read as a number", "is in quotation marks")
    return f"{quoted(value)} {problem}; write {wanted(shape)}{', unquoted' * is_quoted}"


def _problem(shape: inspect.Type, value: Any) -> str:
    """What is wrong with a single value of the right kind, if anything."""
    if known := _words(shape):
        return "" if value in known else "is not allowed here"
    if isinstance(shape, _NUMBERS):
        if isinstance(value, int) and value.bit_length() > 63:
            return "is out of range"
        if not ((shape.ge is None or value >= shape.ge) and (shape.gt is None or value > shape.gt)):
            return "is too small"
        if not ((shape.le is None or value <= shape.le) and (shape.lt is None or value < shape.lt)):
            return "is too large"
        return "does not divide evenly" if shape.multiple_of and value % shape.multiple_of else ""
    if isinstance(shape, inspect.StrType):
        if len(value) < (shape.min_length or 0):
            return "is too short"
        if shape.max_length is not None and len(value) > shape.max_length:
            return "is too long"
        if shape.pattern and not re.search(shape.pattern, value):
            return "is not in the right form"
    return ""


def _wanted(shape: Any) -> str:
    if known := _words(shape):
        return _choice(known)
    if isinstance(shape, inspect.BoolType):
        return "true or false"
    if isinstance(shape, _NUMBERS):
        noun = "a whole number" if isinstance(shape, inspect.IntType) else "a number"
        bounds = [
            _range(shape.ge, shape.le),
            "" if shape.gt is None else f"above {shape.gt:g}",
            "" if shape.lt is None else f"below {shape.lt:g}",
            f"in steps of {shape.multiple_of:g}" if shape.multiple_of else "",
        ]
        return " ".join(filter(None, [noun, *bounds]))
    if isinstance(shape, inspect.StrType):
        if shape.pattern:
            return "a text in the form that the app gave it"
        size = _size(shape, "letter")
        return f"a text of {size}" if size else "a text"
    if isinstance(shape, inspect.StructType):
        names = [field.encode_name for field in shape.fields if field.required]
        optional = [field.encode_name for field in shape.fields]
        return f"its {listed(names)}" if names else f"values for any of {_choice(optional)}"
    if isinstance(shape, inspect.TupleType):
        each = list(map(wanted, shape.item_types))
        if len(set(each)) == 1:
            return f"a list of {counted(len(each), 'entry|entries')}, each {each[0]}"
        return f"a list of {', then '.join(f'({it})' if ',' in it else it for it in each)}"
    if isinstance(shape, inspect.DictType):
        return f"a table of {_size(shape, 'named entry|named entries') or 'named entries'}"
    if isinstance(shape, _LISTS):
        size = _size(shape, "entry|entries") or "entries"
        return f"a list of {size}, each {_entry(shape.item_type)}"
    return "a value"


def _entry(shape: inspect.Type) -> str:
    text = wanted(shape)
    return f"with {text}" if text.startswith(("its ", "values ")) else text


def _range(least: float | None, most: float | None) -> str:
    if least is None:
        return "" if most is None else f"up to {most:g}"
    return f"from {least:g} up" if most is None else f"from {least:g} to {most:g}"


def _size(shape: inspect.Type, noun: str) -> str:
    least, most = _lengths(shape)
    if most is None:
        return f"at least {counted(least, noun)}" if least else ""
    lead = "" if least == most else f"{least} to " if least else "at most "
    return lead + counted(most, noun)


def _lengths(shape: Any) -> tuple[int, int | None]:
    if isinstance(shape, inspect.TupleType):
        return len(shape.item_types), len(shape.item_types)
    return shape.min_length or 0, shape.max_length


def _choice(words: Sequence[Any], given: object = None) -> str:
    names = list(map(str, words))
    near = get_close_matches(given.lower()[:100], names, 1) if isinstance(given, str) else []
    if len(names) > MOST_WORDS:
        names = [*names[: MOST_WORDS // 2], f"one of {len(names) - MOST_WORDS // 2} others"]
    return listed(names, "or") + (f" (the nearest is {near[0]})" if near and names[1:] else "")


def _is_kind(shape: inspect.Type, value: object) -> bool:
    if known := _words(shape):
        return any(type(word) is type(value) for word in known)
    kinds: dict[type[Any], Any] = {
        bool: inspect.BoolType,
        int: _NUMBERS,
        float: inspect.FloatType,
        str: inspect.StrType,
        list: (*_LISTS, inspect.TupleType),
        dict: (inspect.StructType, inspect.DictType),
    }
    return isinstance(shape, (kinds.get(type(value), ()), inspect.AnyType))


def _words(shape: inspect.Type) -> list[Any]:
    if isinstance(shape, inspect.EnumType):
        return [member.value for member in shape.cls]
    return list(shape.values) if isinstance(shape, inspect.LiteralType) else []


def _tags(options: Iterable[inspect.Type]) -> dict[str, inspect.StructType]:
    return {str(it.tag): it for it in options if isinstance(it, inspect.StructType) and it.tag}


def _options(shape: inspect.Type) -> list[inspect.Type]:
    return [each for each in alternatives(shape) if not isinstance(each, inspect.NoneType)]
