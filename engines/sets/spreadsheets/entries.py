"""Makes an entry of a row's cells. What has no cell keeps its value, and a blank cell has none."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec import inspect

from engines.core.components import Key, Place, Source
from engines.core.errors import ComponentError
from engines.core.mistakes import mistakes_in, quoted, wanted
from engines.sets import shapes
from engines.sets.documents import as_text, as_words, from_text, from_words
from engines.sets.shapes import Shape
from engines.sets.spreadsheets.columns import EMPTY, Columns, options_of
from engines.sets.spreadsheets.sheets import Cell, mistakes_of, refusal
from engines.sets.tables import name_of


@dataclass
class _Node:
    """The cells at and under one path."""

    path: Place
    cell: Cell | None = None
    children: dict[Key, "_Node"] = field(default_factory=dict)
    filled: Cell | None = None
    """The first of them that is not blank."""

    def child(self, key: Key) -> "_Node":
        return self.children.get(key) or _Node((*self.path, key))

    def without_blanks(self) -> "_Node":
        kept = {key: it.without_blanks() for key, it in self.children.items() if it.filled}
        return _Node(
            self.path, self.cell if self.cell and self.cell.text else None, kept, self.filled
        )


def entry_from(columns: Columns, old: Any, cells: Mapping[Place, Cell], where: str) -> Any:
    root = _Node(())
    for path, cell in cells.items():
        nodes = [root]
        for key in path:
            nodes.append(nodes[-1].children.setdefault(key, nodes[-1].child(key)))
        nodes[-1].cell = cell
        for node in nodes if cell.content else ():
            node.filled = node.filled or cell
    reader = _Reader(columns, where)
    entry = reader.value(columns.shape, old, root, is_needed=True)
    if reader.mistakes:
        raise refusal(reader.mistakes)
    return entry


@dataclass(frozen=True)
class _Reader:
    columns: Columns
    where: str
    mistakes: list[str] = field(default_factory=list)

    def value(self, shape: Shape, old: Any, node: _Node, is_needed: bool = False) -> Any:
        """A wrong cell is noted and passed over, so that those beside it are still read."""
        try:
            return self._value(shape, old, node, is_needed)
        except ComponentError as error:
            self.mistakes.extend(mistakes_of(error))
            return old

    def _value(self, shape: Shape, old: Any, node: _Node, is_needed: bool) -> Any:
        if not node.filled and not is_needed and old is None:
            return None
        if node.cell is None and not node.children and old is not None:
            return old
        options = options_of(shape)
        groups = [it for it in options if not shapes.is_scalar(it)]
        inner = next((it.filled for it in node.children.values() if it.filled), None)
        if node.cell and node.cell.text and not (groups and node.cell.text == EMPTY):
            value = self._single(shape, old, node.path, node.cell)
            if inner and not (
                isinstance(value, dict | list)
                and self._group(shape, value, node.without_blanks(), is_needed=True) == value
            ):
                raise inner.error(f"{self._named(node)} says otherwise; empty one of the two")
            return value
        if inner and not groups:
            raise inner.error(f"this is one value; write it in {self._named(node)}")
        if len(groups) < len(options) and not inner:
            value = old if node.cell is None and not isinstance(old, dict | list) else None
            if isinstance(old, dict | list) and node.children and groups:
                value = self._group(shape, old, node, is_needed=False)
            if value is None and is_needed:
                raise self._missing(node, shape)
            return value
        if not isinstance(old, dict | list) or (node.cell and not node.children):
            old = None
        return self._group(shape, old, node, is_needed or bool(node.cell and node.cell.text))

    def _single(self, shape: Shape, old: Any, path: Place, cell: Cell) -> Any:
        if old is not None and cell.text == as_text(old).strip():
            return old
        if cell.text == EMPTY and not any(mistakes_in(shape, "")):
            return ""
        try:
            value = from_text(shape, cell.text)
        except ComponentError:
            value = cell.text
        if isinstance(value, str) and not any(map(shapes.is_scalar, options_of(shape))):
            value = from_words(shape, cell.text)
        if value is None:
            raise cell.error(self._how_to_write(shape, old, path, cell.text))
        for mistake in mistakes_in(shape, value):
            fields = name_of(tuple(key for key in mistake.place if isinstance(key, str)))
            raise cell.error(f"{fields}: {mistake.text}".removeprefix(": "))
        # A spreadsheet keeps only 15 digits.
        is_same = type(old) is float and type(value) is float and math.isclose(old, value)
        return old if is_same else value

    def _group(self, shape: Shape, old: Any, node: _Node, is_needed: bool) -> Any:
        meant = next(it for it in options_of(shape) if not shapes.is_scalar(it))
        if isinstance(meant, inspect.StructType):
            return self._struct(shape, meant, old if isinstance(old, dict) else {}, node, is_needed)
        is_keyed = isinstance(meant, inspect.DictType)
        olds = {part.key: part.value for part in shapes.parts(meant, old)}
        keys = [key for key in olds | node.children if isinstance(key, str) == is_keyed]
        if isinstance(meant, inspect.TupleType):
            keys = list(range(len(meant.item_types)))
        self._refuse_others(node, keys, "nothing of this kind belongs here")
        if isinstance(meant, inspect.TupleType):
            is_there = is_needed or node.filled or olds.keys() - node.children.keys()
            items = enumerate(meant.item_types if is_there else ())
            return [self.value(it, olds.get(n), node.child(n), True) for n, it in items] or None
        each = shapes.element(meant)
        assert each is not None
        read = {key: self.value(each, olds.get(key), node.child(key)) for key in keys}
        kept = {key: value for key, value in read.items() if value is not None}
        last = max((key for key in node.children if isinstance(key, int)), default=None)
        if last is not None and last not in kept:
            # The file's list ends here, however long the set's is: it had no need of more columns.
            kept = {key: value for key, value in kept.items() if key in range(last)}
        if not kept and not is_needed:
            return None
        return kept if is_keyed else [kept[key] for key in sorted(kept)]

    def _struct(
        self,
        shape: Shape,
        meant: inspect.StructType,
        old: dict[str, Any],
        node: _Node,
        is_needed: bool,
    ) -> Any:
        entry: dict[str, Any] = {}
        if tag := meant.tag_field:
            kinds = shapes.kinds(shape)
            is_there = is_needed or bool(node.filled)
            kind = self._value(
                inspect.LiteralType(tuple(kinds)), old.get(tag), node.child(tag), is_there
            )
            if kind is None:
                return None
            meant, entry = kinds[kind], {tag: kind}
            if kind != old.get(tag):
                old = {key: value for key, value in old.items() if key in shapes.PROVENANCE}
        is_component = shapes.is_component(meant)
        fields = {it.encode_name: it for it in meant.fields}
        self._refuse_others(
            node, [*entry, *fields], f"{entry.get(tag or '', 'it')} has no such value"
        )
        olds = {name: old.get(name, shapes.default_of(it)) for name, it in fields.items()}
        if not (is_needed or entry or node.filled) and not any(
            self.value(it.type, olds[name], node.child(name)) not in (None, shapes.default_of(it))
            for name, it in fields.items()
            if not (is_component and name in shapes.PROVENANCE)
        ):
            return None
        for name, it in fields.items():
            is_source = is_component and name == "source"
            value = self.value(it.type, olds[name], node.child(name), it.required and not is_source)
            if is_source:
                entry[name] = value or olds[name] or Source.OWNER.value
            elif value is not None and (it.required or value != shapes.default_of(it)):
                entry[name] = value
        if is_component and (cell := node.child("sources").filled):
            entry |= shapes.tidy(meant, {"sources": entry.get("sources", {})})
            for path in entry["sources"]:
                if path.partition(".")[0] not in fields:
                    raise cell.error(f"there is no field {quoted(path)} here; take it out")
        return entry

    def _refuse_others(self, node: _Node, keys: list[Any], problem: str) -> None:
        for key, child in node.children.items():
            if child.filled and key not in keys:
                raise child.filled.error(f"{problem}; empty this cell")

    def _missing(self, node: _Node, shape: Shape) -> ComponentError:
        if node.cell:
            return node.cell.error(f"it is empty; write {wanted(shape)}")
        line = "column" if self.columns.table.entry else "row"
        return Cell("", self.where).error(
            f"{self._named(node)} is missing; add a {line} of that name, and write {wanted(shape)}"
        )

    def _named(self, node: _Node) -> str:
        return f'"{self.columns.heading(node.path)}"'

    def _how_to_write(self, shape: Shape, old: Any, path: Place, text: str) -> str:
        inner = [it for it in self.columns.paths if it[: len(path)] == path and it != path]
        headings = " and ".join(f'"{self.columns.heading(it)}"' for it in inner[:2])
        others = (it for it in self.columns.slot.at(path).values if it)
        example = old or next(others, shapes.blank(shape))
        advice = []
        if text[0] in "{[" or not inner:
            advice.append(f"write it like {as_text(example)}")
        elif from_words(shape, words := as_words(example)) == example:
            advice.append(f"write it like {quoted(words)}")
        if inner:
            advice.append(f"empty it and give each value its own column, such as {headings}")
        return f"{quoted(text)} cannot be read as several values; {', or '.join(advice)}"
