"""What a game's types allow at each place of a set, for editors and readers that name no game."""

import unicodedata
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeAlias

import msgspec
from msgspec import inspect

from engines.core.components import ComponentSet, Key, Place, Sourced
from engines.core.fields import Legend
from engines.core.mistakes import alternatives as alternatives

Shape: TypeAlias = inspect.Type

PROVENANCE = Sourced.__struct_fields__
HEADING = ComponentSet.__struct_fields__
"""What every set has beside its tables."""
NO_LEGEND = Legend()
_LISTS = (inspect.ListType, inspect.VarTupleType, inspect.SetType, inspect.FrozenSetType)


class Part(NamedTuple):
    key: Key
    shape: Shape
    value: Any
    """Its default, if the data leaves it out."""


shape_of: Callable[[Any], Shape] = cache(inspect.type_info)


def plain(value: object) -> Any:
    """As TOML would read it: no tuples, no enums, and no key whose value is None."""
    data = msgspec.json.decode(msgspec.json.encode(value))
    return _without_none(data)


def legend(shape: Shape) -> Legend:
    found = (shape.extra or {}).get("legend") if isinstance(shape, inspect.Metadata) else None
    return found or NO_LEGEND


def title_of(key: Key, shape: Shape | None = None) -> str:
    """What a person calls a field, an entry or a table."""
    if shape is not None and legend(shape).title:
        return legend(shape).title
    words = str(key + 1) if isinstance(key, int) else key.replace("_", " ")
    return words[:1].upper() + words[1:]


def is_scalar(shape: Shape) -> bool:
    """Whether only a word, a number, a text or a switch may stand here."""
    composite = (inspect.StructType, inspect.DictType, inspect.TupleType, *_LISTS)
    return not any(isinstance(each, composite) for each in alternatives(shape))


def is_one_value(shape: Shape, value: object = None) -> bool:
    """Whether this is a scalar or a flat list of them, as opposed to a group of values."""
    meant = narrow(shape, value)
    if isinstance(meant, inspect.TupleType):
        return not legend(shape).is_itemised and all(map(is_scalar, meant.item_types))
    if isinstance(meant, _LISTS):
        is_flat = is_scalar(meant.item_type) and not legend(shape).is_itemised
        return is_flat or legend(shape).is_drawn
    return is_scalar(meant)


def is_optional(shape: Shape) -> bool:
    return any(isinstance(each, inspect.NoneType) for each in alternatives(shape))


def is_component(shape: Shape) -> bool:
    return isinstance(shape, inspect.StructType) and issubclass(shape.cls, Sourced)


def kinds(shape: Shape) -> dict[str, inspect.StructType]:
    """The kinds of effect that may stand here, by their tags."""
    structs = (each for each in alternatives(shape) if isinstance(each, inspect.StructType))
    return {str(struct.tag): struct for struct in structs if struct.tag is not None}


def summary(kind: Shape) -> str:
    """What a kind of effect does: the first line of its docstring."""
    if isinstance(kind, inspect.StructType) and kind.tag is not None:
        return (kind.cls.__doc__ or "").partition("\n")[0]
    return ""


def has_kinds(shape: Shape) -> bool:
    """Whether there is a choice of effect here."""
    return len(kinds(shape)) > 1


def words(shape: Shape) -> list[Any]:
    """The values that may stand here, if they can be listed."""
    found: list[Any] = []
    for each in alternatives(shape):
        if isinstance(each, inspect.EnumType):
            found += [member.value for member in each.cls if isinstance(member, Enum)]
        elif isinstance(each, inspect.LiteralType):
            found += each.values
        elif isinstance(each, inspect.BoolType):
            found += (False, True)
        elif not isinstance(each, inspect.NoneType):
            return []
    return found


def narrow(shape: Shape, value: object) -> Shape:
    """The alternative that the value is meant as."""
    if not isinstance(shape, inspect.UnionType | inspect.Metadata):
        return shape
    options = [each for each in alternatives(shape) if not isinstance(each, inspect.NoneType)]
    for each in options:
        if isinstance(each, inspect.StructType) and isinstance(value, dict):
            tags = (v for key, v in value.items() if fold(key) == each.tag_field)
            if each.tag is None or fold(next(tags, "")) == fold(each.tag):
                return each
        elif _holds(each, value):
            return each
    return options[0] if options else shape


def element(shape: Shape) -> Shape | None:
    """The shape of each entry of a table or list that may grow and shrink."""
    if isinstance(shape, inspect.DictType):
        return shape.value_type
    return shape.item_type if isinstance(shape, _LISTS) else None


def parts(shape: Shape, value: Any) -> list[Part]:
    shape = narrow(shape, value)
    if isinstance(shape, inspect.StructType) and isinstance(value, dict):
        return [
            Part(name, field.type, value[name] if name in value else default_of(field))
            for field in shape.fields
            for name in [field.encode_name]
        ]
    if isinstance(shape, inspect.TupleType) and isinstance(value, list):
        return [Part(n, *pair) for n, pair in enumerate(zip(shape.item_types, value, strict=False))]
    if (each := element(shape)) is not None and isinstance(value, dict | list):
        entries = value.items() if isinstance(value, dict) else enumerate(value)
        return [Part(key, each, entry) for key, entry in entries]
    return []


def part_at(shape: Shape, data: Any, place: Place) -> Part:
    """Raises `KeyError` if the data has no such place."""
    part = Part("", shape, data)
    for key in place:
        part = {each.key: each for each in parts(part.shape, part.value)}[key]
    return part


def value_at(data: Any, place: Place) -> Any:
    """What plain data holds at a place, without defaults. None if it has no such place."""
    for key in place:
        if isinstance(data, list):
            data = data[key] if isinstance(key, int) and key < len(data) else None
        else:
            data = data.get(key) if isinstance(data, dict) else None
    return data


def ids_among(shape: Shape, data: Any, place: Place) -> list[str]:
    suggest = legend(shape).suggestions
    return list(dict.fromkeys(suggest(data)) if suggest else entries_among(shape, data, place))


def entries_among(shape: Shape, data: Any, place: Place) -> dict[str, Any]:
    """The entries whose ids may stand at a place of a set, if its legend names a table of them."""
    table = data if legend(shape).among else {}
    for depth, step in enumerate(legend(shape).among.split(".")):
        table = table.get(place[depth] if step == "*" else step) if isinstance(table, dict) else {}
    return table if isinstance(table, dict) else {}


def blank(shape: Shape) -> Any:
    """The least that the shape allows."""
    shape = narrow(shape, None)
    if listed := words(shape):
        return listed[0]
    if isinstance(shape, inspect.StructType):
        tag = {} if shape.tag is None else {shape.tag_field: shape.tag}
        return tag | {f.encode_name: blank(f.type) for f in shape.fields if f.required}
    if isinstance(shape, inspect.IntType | inspect.FloatType):
        return shape.ge or 0
    if isinstance(shape, inspect.TupleType):
        return [blank(each) for each in shape.item_types]
    if isinstance(shape, _LISTS):
        return [blank(shape.item_type) for _ in range(shape.min_length or 0)]
    return {} if isinstance(shape, inspect.DictType) else ""


def tidy(shape: Shape, value: Any) -> Any:
    """Spell field names and listed words as the game does, whatever their case or spacing."""
    if isinstance(value, str):
        return _respell(_clean(value), words(shape))
    shape = narrow(shape, value)
    if isinstance(shape, inspect.StructType) and isinstance(value, dict):
        fields = {field.encode_name: field.type for field in shape.fields}
        if shape.tag_field is not None:
            fields[shape.tag_field] = inspect.LiteralType((str(shape.tag),))
        named = _rekey(value, list(fields))
        tidied = {key: tidy(fields[key], v) if key in fields else v for key, v in named.items()}
        if is_component(shape) and isinstance(tidied.get("sources"), dict):
            tidied["sources"] = _rekey(tidied["sources"], list(fields))
        return tidied
    if isinstance(shape, inspect.DictType) and isinstance(value, dict):
        named = _rekey(value, words(shape.key_type))
        return {key: tidy(shape.value_type, entry) for key, entry in named.items()}
    if isinstance(value, list) and len(found := parts(shape, value)) == len(value):
        return [tidy(part.shape, part.value) for part in found]
    return value


def _rekey(table: Mapping[str, Any], names: list[Any]) -> dict[str, Any]:
    """Two spellings of one name are left apart, so that one of them is reported."""
    respelled = {_respell(key, names): value for key, value in table.items()}
    return respelled if len(respelled) == len(table) else dict(table)


def _clean(text: str) -> str:
    """Composed accents, and one plain space for any run of spaces or control characters."""
    letters = (" " if unicodedata.category(c) == "Cc" else c for c in text)
    return " ".join(unicodedata.normalize("NFC", "".join(letters)).split())


def _respell(word: str, known: list[Any]) -> Any:
    if word in known:
        return word
    return next((k for k in known if isinstance(k, str) and fold(k) == fold(word)), word)


def fold(word: object) -> str:
    return _folded(str(word))


@lru_cache(maxsize=4096)
def _folded(word: str) -> str:
    return _clean(word.casefold().replace("-", " ")).replace(" ", "_")


def _holds(shape: Shape, value: object) -> bool:
    if isinstance(value, list):
        return isinstance(shape, (*_LISTS, inspect.TupleType))
    if isinstance(value, dict):
        return isinstance(shape, inspect.DictType)
    if isinstance(value, str):
        return isinstance(shape, inspect.StrType) or value in words(shape)
    return isinstance(value, int) and isinstance(shape, inspect.IntType | inspect.BoolType)


def default_of(field: inspect.Field) -> Any:
    if field.default is None or type(field.default) in (bool, int, str):
        return field.default
    if field.default_factory is not msgspec.NODEFAULT:
        return plain(field.default_factory())
    return None if field.default is msgspec.NODEFAULT else plain(field.default)


def _without_none(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _without_none(value) for key, value in data.items() if value is not None}
    return [_without_none(item) for item in data] if isinstance(data, list) else data
