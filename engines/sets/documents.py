"""A set as a TOML file, and a single value as a line of text."""

import json
import re
import tomllib
from typing import Any

import tomli_w
from msgspec import inspect

from engines.core.errors import ComponentError
from engines.sets import shapes
from engines.sets.shapes import Shape

_TRUE = (
    "true yes y x 1 ✓ wahr vrai verdadero vero verdadeiro waar sant sand sann tosi prawda pravda "
    "igaz doğru dogru adevărat tõene cert истина істина αληθες ja oui sí si sì sim tak да"
)
_FALSE = (
    "false no n 0 falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda hamis yanlış "
    "yanliş fals väär ложь хибність ψευδες nein non não nee nej nie нет"
)
SWITCHES = {
    word.casefold(): meaning
    for words, meaning in ((_TRUE, True), (_FALSE, False))
    for word in words.split()
}
"""A spreadsheet writes TRUE and FALSE in its own language."""
NUMBER = re.compile(r"[+-]?\d{1,12}([.,]\d{1,20})?(e[+-]?\d{1,2})?", re.IGNORECASE)
THOUSANDS = re.compile(r"[+-]?\d{1,3}[.,]000")
"""One, or a thousand, depending on the country: it is refused."""


def as_toml(components: object) -> bytes:
    return tomli_w.dumps(shapes.plain(components)).encode()


def as_text(value: Any) -> str:
    """Text as it is, and anything else as TOML writes it on one line."""
    return "" if value is None else value if isinstance(value, str) else _inline(value)


def in_words(value: Any, is_inner: bool = False) -> str:
    """Any value as a person would write it, such as "machines 2, crystal 1"."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        shown = {k: it for k, it in value.items() if it and k not in shapes.PROVENANCE}
        items = [f"{key.replace('_', ' ')} {in_words(it, True)}" for key, it in shown.items()]
    elif isinstance(value, float):
        return str(value).removesuffix(".0")
    elif isinstance(value, list):
        items = [in_words(item, True) for item in value]
    else:
        return "nothing" if value in (None, "") else str(value)
    text = ", ".join(items) or "nothing"
    return f"({text})" if is_inner and items[1:] else text


def from_text(shape: Shape, text: str) -> Any:
    """The reverse of `as_text`, forgiving what people and spreadsheets do. None for nothing."""
    text = text.strip()
    if not text:
        return None
    options = shapes.alternatives(shape)

    def allows(*kinds: type[Shape]) -> bool:
        return any(isinstance(option, kinds) for option in options)

    if allows(inspect.BoolType) and text.casefold() in SWITCHES:
        return SWITCHES[text.casefold()]
    figure = text.replace("−", "-")
    if NUMBER.fullmatch(figure) and not THOUSANDS.fullmatch(figure):
        number = float(figure.replace(",", "."))
        if allows(inspect.FloatType):
            return number
        listed = any(type(word) is int for word in shapes.words(shape))
        if number.is_integer() and (listed or allows(inspect.IntType)):
            return int(number)
    if text[0] in "{[" and not allows(inspect.StrType):
        return shapes.tidy(shape, _parse(text))
    return shapes.tidy(shape, text)


def as_words(value: Any) -> str:
    """A list in the form that `from_words` reads."""
    items = value if isinstance(value, list) else [value]
    return ", ".join(" ".join(map(in_words, it if isinstance(it, list) else [it])) for it in items)


def from_words(shape: Shape, text: str) -> list[Any] | None:
    """A list of words or of flat tuples, such as "residential 2, industrial 1". None if unsure."""
    meant = shapes.narrow(shape, [])
    each = None if isinstance(meant, inspect.DictType) else shapes.element(meant)
    # A comma between digits may be a decimal one.
    if each is None or re.search(r"\d,\d|[\[\]{}\"“”]", text):
        return None
    item = shapes.narrow(each, None)
    is_tuple = isinstance(item, inspect.TupleType)
    slots = item.item_types if isinstance(item, inspect.TupleType) else (each,)
    if not all(map(shapes.is_scalar, slots)):
        return None
    is_listed = not is_tuple and shapes.words(each)
    items = [[it] if is_listed else it.split() for it in re.split("[,;]", text) if it.strip()]
    if not items or any(len(words) != len(slots) for words in items):
        return None
    rows = [list(map(from_text, slots, words)) for words in items]
    return rows if is_tuple else [value for (value,) in rows]


def _parse(text: str) -> Any:
    straightened = text.replace("“", '"').replace("”", '"').replace("\n", " ")
    try:
        value = tomllib.loads(f"value = {straightened}")["value"]
        # TOML also has dates and infinities, which no set holds and no draft could store.
        return json.loads(json.dumps(value, allow_nan=False))
    except (ValueError, TypeError, RecursionError):
        raise ComponentError('write it like { machines = 2 } or ["a", "b"]') from None


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_inline(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return json.dumps(value, ensure_ascii=False)


def _key(key: str) -> str:
    return key if re.fullmatch(r"[\w-]+", key, re.ASCII) else _inline(key)
