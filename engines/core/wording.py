"""Turns notes and events into English, from one game's tables of phrases."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from string import Formatter
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from msgspec import Struct

from engines.core.events import REWOUND, Event, Facts, LogEntry, Note
from engines.core.moves import Move

S = TypeVar("S")
C = TypeVar("C")

Phrases: TypeAlias = Mapping[Any, str]


class Progress(Struct, frozen=True, forbid_unknown_fields=True):
    """How far a game has come, as anybody may know it."""

    text: str
    done: int
    total: int


class Reason(str):
    """A refusal in words. It keeps the kind of its note, by which its rule can be looked up."""

    kind: str

    def __new__(cls, text: str, kind: str = "") -> "Reason":
        reason = super().__new__(cls, text)
        reason.kind = kind
        return reason


def counted(number: int, noun: str) -> str:
    """A number with its noun, such as "2 cards". An odd plural follows a bar: "die|dice"."""
    one, _, many = noun.partition("|")
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(words: Iterable[str], last: str = "and") -> str:
    *rest, final = list(words) or ["nothing"]
    return f"{', '.join(rest)} {last} {final}" if rest else final


class Wording(Formatter, ABC, Generic[S, C]):
    """One game's phrases: format strings over a note's facts, with `{seat}` for an event's seat.

    `{n:#card}` counts, and `{id:building}` calls the method `building(id)`, on each item if the
    fact is a tuple. `{n:name}` is the name of seat `n`.
    """

    prompts: ClassVar[Phrases]
    refusals: ClassVar[Phrases]
    events: ClassVar[Phrases]
    secret_events: ClassVar[Phrases] = {}
    """What a witness reads in place of the public phrase."""
    endings: ClassVar[Phrases]
    score_lines: ClassVar[Phrases]

    def __init__(self, components: C, names: Sequence[str]) -> None:
        self.components = components
        self.names = names

    @abstractmethod
    def label(self, state: S, seat: int, prompt: Note, move: Move) -> str:
        """The move as a short command, from nothing that `seat` may not know."""

    @abstractmethod
    def progress(self, state: S) -> Progress: ...

    def position(self, view: Any) -> Iterable[str]:
        """All that a view shows, a sentence or two to the line, for those who cannot see it."""
        return ()

    def name(self, seat: int) -> str:
        return self.names[seat]

    def say(self, phrases: Phrases, note: Note) -> str:
        return self.vformat(phrases[note.kind], (), note.facts)

    def explain(self, refusal: Note) -> Reason:
        return Reason(self.say(self.refusals, refusal), refusal.kind)

    def entry(self, event: Event) -> LogEntry:
        facts: Facts = {**event.facts, **(event.secrets or {})}
        if event.kind == REWOUND:
            phrase = "The game was rewound to this point."
        elif event.secrets is not None and event.kind in self.secret_events:
            phrase = self.secret_events[event.kind]
        else:
            phrase = self.events[event.kind]
        actor = {} if event.seat is None else {"seat": self.name(event.seat)}
        return LogEntry(event.kind, event.seat, facts, self.vformat(phrase, (), facts | actor))

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec.startswith("#"):
            return counted(value, format_spec[1:])
        noun: Callable[[Any], str] = getattr(self, format_spec, lambda v: format(v, format_spec))
        return listed(map(noun, value)) if isinstance(value, tuple) else noun(value)
