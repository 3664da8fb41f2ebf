"""Prompts, refusals and events as data. They become words only when somebody reads them."""

from typing import TypeAlias

from msgspec import Struct

Fact: TypeAlias = int | bool | str | tuple[int | str, ...] | None
Facts: TypeAlias = dict[str, Fact]

REWOUND = "rewound"
"""The one kind of event that the core tells itself."""


class Note(Struct, frozen=True, gc=False):
    """A prompt, a refusal or the reason a game ended."""

    kind: str
    facts: Facts = {}


def note(kind: str, **facts: Fact) -> Note:
    return Note(kind, facts)


class Event(
    Struct, frozen=True, array_like=True, omit_defaults=True, forbid_unknown_fields=True, gc=False
):
    kind: str
    seat: int | None = None
    facts: Facts = {}
    secrets: Facts | None = None
    """Further facts, which only the witnesses know."""
    witnesses: tuple[int, ...] = ()
    whispered: bool = False
    """Whether only the witnesses know that the event happened at all."""

    def known_to(self, seat: int | None) -> "Event | None":
        if seat in self.witnesses or (self.secrets is None and not self.whispered):
            return self
        return None if self.whispered else Event(self.kind, self.seat, self.facts)


class LogEntry(Struct, frozen=True):
    """An event as one seat knows it."""

    kind: str
    seat: int | None
    facts: Facts
    text: str

    def __str__(self) -> str:
        return self.text
