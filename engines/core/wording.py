"""Turns notes and events into English, from one game's tables of phrases."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from string import Formatter
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from msgspec import Struct

from engines.core.events import REWOUND, Event, Facts, LogEntry, Note
from engines.core.forecast import ENDED_NOW
from engines.core.moves import Move

S = TypeVar("S")
C = TypeVar("C")

Phrases: TypeAlias = Mapping[Any, str]


class Progress(Struct, frozen=True, forbid_unknown_fields=True):
    """How far a game has come, as anybody may know it."""

    text: str
    done: int
    total: int


class Headline(Struct, frozen=True):
    """A great event, for which play pauses."""

    title: str
    text: str


class Reason(str):
    """A refusal in words. It keeps the kind of its note, by which its rule can be looked up."""

    kind: str

    def __new__(cls, text: str, kind: str = "") -> "Reason":
        reason = super().__new__(cls, text)
        reason.kind = kind
        return reason


class Gathered(list[Any]):
    """The values that one fact has in several events."""


def counted(number: int, noun: str) -> str:
    """A number with its noun, such as "2 cards". An odd plural follows a bar: "die|dice"."""
    one, _, many = noun.partition("|")
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(words: Iterable[str], last: str = "and") -> str:
    *rest, final = list(words) or ["nothing"]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def stand_in_footnote(values: Iterable[str]) -> str:
    """Says which of a component's values are ours, and is empty if none is."""
    ours = list(values)
    return f"Stand-in for printed values that we do not know: {listed(ours)}." if ours else ""


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def lowered(words: str) -> str:
    return words[:1].lower() + words[1:]


def figure(number: int, unit: str = "") -> str:
    return f"{'−' * (number < 0)}{unit}{abs(number)}"


def signed(number: int, unit: str = "") -> str:
    return "+" * (number > 0) + figure(number, unit)


def percent(chance: float) -> str:
    """A chance as a percentage, never rounded to a certainty."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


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
    unit: ClassVar[str] = ""
    """Written before a score, as a currency is."""
    cases: ClassVar[Phrases] = {ENDED_NOW: "If it ended now"}
    remarks: ClassVar[Phrases] = {}
    """For the notes of a forecast, and for what the rules foretell."""
    stocks: ClassVar[Phrases] = {}
    """An amount `n` of each stock."""
    deeds: ClassVar[Phrases] = {}
    """A clause for each kind of event that belongs in a recap, the most telling first."""
    outcomes: ClassVar[Collection[str]] = ()
    """The kinds of event that `recap` is also given from within a turn, but that make no turn."""
    openers: ClassVar[Collection[str]] = ()
    """The kinds of event with which an action begins in the log."""
    phase_starts: ClassVar[Collection[str]] = ()
    """The kinds of event that begin a phase. A recap gives the deeds of the latest phase first."""
    instalments: ClassVar[Collection[str]] = ()
    """The kinds of event in an unbroken run of which `joined` may make one line of several."""
    responses: ClassVar[Collection[str]] = ()
    """The verbs that only answer what others do, and so leave their deeds standing as news."""
    great_events: ClassVar[Mapping[Any, tuple[str, str]]] = {}
    """The title and the text of each headline."""
    personal_news: ClassVar[Mapping[Any, str]] = {}
    """The great events that matter to one seat alone, each with the fact that names that seat."""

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

    def remark(self, note: Note) -> str:
        return self.say(self.remarks, note)

    def stock(self, key: str, amount: int) -> str:
        return self.format(self.stocks[key], n=amount)

    def actor(self, event: Event) -> int | None:
        """The seat that did it, or the number after the last seat's for an automaton."""
        return event.seat

    def begins_action(self, before: Event, event: Event) -> bool:
        return event.kind in self.openers

    def joined(self, earlier: Event, event: Event) -> Event | None:
        """One event that tells of both, if they are instalments of one deed."""
        return None

    def leads_up_to(self, before: Event, event: Event, after: Event) -> bool:
        """Whether an action begins with this event, though only the one after it shows that."""
        return False

    def recap(self, events: Sequence[Event]) -> Iterable[str]:
        """One actor's deeds, with a clause for all the events of each kind.

        In a clause each fact is a tuple of its values, and `times` is their number.
        `{n:total}` adds them up, and `{n:total#card}` counts the sum.
        """
        for kind, phrase in self.deeds.items():
            told = [event.facts | (event.secrets or {}) for event in events if event.kind == kind]
            if told:
                facts = {key: Gathered(it[key] for it in told if key in it) for key in told[0]}
                yield self.vformat(phrase, (), {**facts, "times": len(told)})

    def is_news_to(self, event: Event, seats: Collection[int]) -> bool:
        fact = self.personal_news.get(event.kind)
        return fact is None or event.facts[fact] in seats

    def headline(self, event: Event) -> Headline | None:
        if event.kind not in self.great_events:
            return None
        actor = self.actor(event)
        facts = event.facts | ({} if actor is None else {"seat": self.name(actor)})
        return Headline(*(self.vformat(it, (), facts) for it in self.great_events[event.kind]))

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
        if isinstance(value, Gathered):
            if format_spec.startswith("total"):
                return self.format_field(sum(value), format_spec.removeprefix("total"))
            return listed(dict.fromkeys(self.format_field(it, format_spec) for it in value))
        if format_spec.startswith("#"):
            return counted(value, format_spec[1:])
        noun: Callable[[Any], str] = getattr(self, format_spec, lambda v: format(v, format_spec))
        return listed(map(noun, value)) if isinstance(value, tuple) else noun(value)
