"""A column for each single value of an entry, and the headings that name them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from msgspec import inspect

from engines.core.components import Key, Place
from engines.sets import shapes
from engines.sets.shapes import Shape, fold
from engines.sets.spreadsheets.sheets import VALUE
from engines.sets.tables import Table

EMPTY = "(empty)"
"""For an entry or a text that is there but holds nothing, which a blank cell cannot say."""
LONGEST_LIST, LONGEST_HEADING, MOST_KEYS = 500, 40, 12


class Slot:
    """What may stand at one path within a table's entries, and what does stand there."""

    def __init__(self, allowed: Iterable[Shape], values: Iterable[Any]) -> None:
        self.shapes = list({id(shape): shape for shape in allowed}.values())
        self.values = [value for value in values if value is not None]
        options = (it for shape in self.shapes for it in options_of(shape))
        self.options = list({id(it): it for it in options}.values())
        self.structs = [it for it in self.options if isinstance(it, inspect.StructType)]
        self.tuples = [it for it in self.options if isinstance(it, inspect.TupleType)]
        self._tables = [it for it in self.options if isinstance(it, inspect.DictType)]
        self._lists: list[Any] = [it for it in self.options if hasattr(it, "item_type")]
        self._children: dict[Key, Slot] = {}

    def at(self, path: Place) -> "Slot":
        return self._child(path[0]).at(path[1:]) if path else self

    def path_named(self, words: Sequence[str]) -> Place | None:
        if not words:
            return ()
        splits = [(" ".join(words[:n]), words[n:]) for n in range(len(words), 0, -1)]
        known = [(self._key_named(name), rest) for name, rest in splits]
        is_open = any(not shapes.words(table.key_type) for table in self._tables)
        for key, rest in (*known, *reversed(splits if is_open else [])):
            if key is not None and (path := self._child(key).path_named(rest)) is not None:
                return (key, *path)
        return None

    def words_for(self, path: Place) -> list[str]:
        if not path:
            return []
        key = path[0]
        if isinstance(key, int):
            title = shapes.legend(self._child(key).shapes[0]).title.lower() if self.tuples else ""
            word = title if self._names.get(fold(title)) == key else str(key + 1)
        else:
            word = key.replace("_", " ") if key in self._fields else key
        return [word, *self._child(key).words_for(path[1:])]

    def titles_for(self, path: Place) -> list[str]:
        """As the editor's form has them. Where kinds of effect disagree, the field's name."""
        if not path:
            return []
        key, child = path[0], self._child(path[0])
        is_field = key in self._fields or bool(self.tuples)
        titles = {shapes.title_of(key, shape) for shape in child.shapes if is_field}
        title = titles.pop() if len(titles) == 1 else shapes.title_of(key)
        return [title, *child.titles_for(path[1:])]

    def paths(
        self, used: Collection[Place], path: Place = (), like: Sequence[Any] = ()
    ) -> Iterator[Place]:
        """The paths that deserve a column. A spare entry of a list takes after those `like` it."""
        if path in used or any(map(shapes.is_scalar, self.options)):
            yield path
        for key in self._keys_to_offer(self.values or like):
            siblings = [it for value in self.values if isinstance(value, list) for it in value]
            yield from self._child(key).paths(used, (*path, key), siblings)

    def _keys_to_offer(self, values: Sequence[Any]) -> list[Key]:
        keys: list[Key] = []
        tables = [value for value in values if isinstance(value, dict)]
        # Effects that hold effects would need columns without end, so theirs follow their use.
        is_endless = any(_holds_itself(struct) for struct in self.structs)
        for struct in self.structs:
            keys += [struct.tag_field] if struct.tag_field else []
            if not is_endless or any(it.get(struct.tag_field) == struct.tag for it in tables):
                hidden = shapes.PROVENANCE if shapes.is_component(struct) else ()
                keys += [it.encode_name for it in struct.fields if it.encode_name not in hidden]
        for table in self._tables:
            listed = list(map(str, shapes.words(table.key_type)))
            keys += listed if len(listed) <= MOST_KEYS else []
            keys += [key for value in tables for key in value if key not in self._fields]
        if all(limits := [shapes.legend(shape).only for shape in self.shapes]):
            allowed = {key for each in (*limits, *tables) for key in each}
            keys = [key for key in keys if key in allowed]
        longest = max((len(value) for value in self.values if isinstance(value, list)), default=0)
        for each in self._lists:
            spare = 2 if shapes.is_scalar(each.item_type) else 1
            keys += range(max(longest, min(longest + spare, each.max_length or LONGEST_LIST)))
        for fixed in self.tuples:
            keys += range(len(fixed.item_types))
        return list(dict.fromkeys(keys))

    def _child(self, key: Key) -> "Slot":
        if key not in self._children:
            if isinstance(key, int):
                allowed = [it.item_type for it in self._lists]
                allowed += [it.item_types[key] for it in self.tuples if key < len(it.item_types)]
                values = [it[key] for it in self.values if isinstance(it, list) and key < len(it)]
            else:
                allowed = self._fields.get(key) or [it.value_type for it in self._tables]
                values = [it.get(key) for it in self.values if isinstance(it, dict)]
            self._children[key] = Slot(allowed, values)
        return self._children[key]

    def _key_named(self, name: str) -> Key | None:
        lengths = [len(it.item_types) for it in self.tuples] + [LONGEST_LIST] * len(self._lists)
        if lengths and name.isdecimal() and len(name) < 4:
            return int(name) - 1 if 0 < int(name) <= max(lengths) else None
        return self._names.get(name, self._names.get(fold(name)))

    @cached_property
    def _fields(self) -> dict[str, list[Shape]]:
        fields = defaultdict(list)
        for struct in self.structs:
            for field in struct.fields:
                fields[field.encode_name].append(field.type)
        if tagged := [struct for struct in self.structs if struct.tag_field]:
            tags = tuple(dict.fromkeys(str(struct.tag) for struct in tagged))
            fields[str(tagged[0].tag_field)] = [inspect.LiteralType(tags)]
        return dict(fields)

    @cached_property
    def _names(self) -> dict[str, Key]:
        """A name wins over a title, which may change."""
        titled: list[tuple[Key, Shape]] = [
            (k, it) for k, each in self._fields.items() for it in each
        ]
        titled += [pair for fixed in self.tuples for pair in enumerate(fixed.item_types)]
        titles = {fold(shapes.legend(shape).title): key for key, shape in titled}
        keys = list(self._fields)
        for table in self._tables:
            keys += map(str, shapes.words(table.key_type))
            keys += [key for value in self.values if isinstance(value, dict) for key in value]
        titles.pop("", None)
        return titles | {fold(key): key for key in keys} | {key: key for key in keys}


class Columns:
    """Those of one table. A table of single values has them as its rows."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.shape = table.entry or table.shape
        self.slot = Slot([self.shape], table.entries.values() if table.entry else [table.value])

    @cached_property
    def paths(self) -> list[Place]:
        """With spare ones, so that a list can grow and a field that is not in use can be set."""
        whole = Slot([self.shape], map(self._own, self.slot.values))
        used = {path for value in whole.values for path in self.cells_of(value)}
        return [it for it in whole.paths(used) if not (it and it[0] in self._elsewhere)]

    def cells_of(self, entry: Any) -> dict[Place, Any]:
        return dict(_cells(self.shape, self._own(entry), (), is_implied=True))

    def heading(self, path: Place) -> str:
        return " ".join([*[VALUE] * (not self.slot.structs), *self.slot.words_for(path)])

    def paths_named(self, headings: Sequence[str]) -> list[Place | None]:
        """None for each heading that is not this table's."""
        paths = [self._path_named(heading) for heading in headings]
        retitled = defaultdict(list)
        for n, heading in enumerate(headings):
            if paths[n] is None and (pair := self._tuple_in(heading)) is not None:
                retitled[pair].append(n)
        # The parts of a pair have only titles. Under other titles, they are known by their order.
        for pair, positions in retitled.items():
            parts = [(*pair, n) for n in range(len(self.slot.at(pair).tuples[0].item_types))]
            if len(free := [it for it in parts if it not in paths]) == len(positions):
                for n, path in zip(positions, free, strict=True):
                    paths[n] = path
        return paths

    def _path_named(self, heading: str) -> Place | None:
        for spelling in dict.fromkeys([heading, heading.replace("_", " ").replace(".", " ")]):
            words = spelling.split()
            if not words or len(words) > LONGEST_HEADING:
                return None
            if not self.slot.structs:
                if fold(words[0]) != VALUE:
                    continue
                words = words[1:]
            path = self.slot.path_named(words)
            if path is not None and (self.table.place or path[0] not in self._elsewhere):
                return path
        return None

    def _tuple_in(self, heading: str) -> Place | None:
        words = heading.split()[:LONGEST_HEADING]
        beginnings = (self._path_named(" ".join(words[:n])) for n in range(len(words) - 1, 0, -1))
        path = next((it for it in beginnings if it is not None), None)
        return path if path is not None and self.slot.at(path).tuples else None

    @property
    def _elsewhere(self) -> frozenset[str]:
        return self.table.apart | frozenset(() if self.table.place else shapes.HEADING)

    def _own(self, entry: Any) -> Any:
        if not isinstance(entry, dict):
            return entry
        return {key: value for key, value in entry.items() if key not in self._elsewhere}


def options_of(shape: Shape) -> list[Shape]:
    return [it for it in shapes.alternatives(shape) if not isinstance(it, inspect.NoneType)]


def _cells(shape: Shape, value: Any, path: Place, is_implied: bool) -> Iterator[tuple[Place, Any]]:
    """`is_implied` if blank cells are enough to say that a group of values is empty."""
    if not isinstance(value, dict | list):
        if value is not None:
            yield path, EMPTY if value == "" else value
        return
    meant, cells = shapes.narrow(shape, value), []
    if isinstance(meant, inspect.StructType) and isinstance(value, dict):
        if meant.tag_field:
            cells.append(((*path, meant.tag_field), meant.tag))
        for field in meant.fields:
            name, default = field.encode_name, shapes.default_of(field)
            inner = value.get(name, default)
            is_default = not field.required and inner == default
            is_source = name in shapes.PROVENANCE and shapes.is_component(meant)
            if not is_source and (inner or not is_default):
                cells += _cells(field.type, inner, (*path, name), field.required or is_default)
    else:
        for part in shapes.parts(meant, value):
            cells += _cells(part.shape, part.value, (*path, part.key), is_implied=False)
    yield from cells if cells or is_implied else [(path, EMPTY)]


_HOLDS_ITSELF: dict[type[Any], bool] = {}


def _holds_itself(struct: inspect.StructType) -> bool:
    if struct.cls not in _HOLDS_ITSELF:
        seen, open_ = set(), [field.type for field in struct.fields]
        while open_:
            for option in options_of(open_.pop()):
                if isinstance(option, inspect.StructType) and option.cls not in seen:
                    seen.add(option.cls)
                    open_ += [field.type for field in option.fields]
                elif (each := shapes.element(option)) is not None:
                    open_.append(each)
        _HOLDS_ITSELF[struct.cls] = struct.cls in seen
    return _HOLDS_ITSELF[struct.cls]
