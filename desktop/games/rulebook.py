"""A game's rules in our own words, cut into sections that prompts, refusals and events point to."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from desktop.table.paint import art

ABOUT = re.compile(r"<!-- about:(.*?)-->", re.DOTALL)
HEADING = re.compile(r"^## +(.+)$", re.MULTILINE)


class Section(NamedTuple):
    title: str
    text: str
    """Markdown."""
    topics: frozenset[str]
    """The kinds of prompt, refusal and event that it explains."""


@cache
def rulebook(game_id: str) -> tuple[Section, ...]:
    """The rules from the game's assets, then the rulings from its page in the manual."""
    rules = _sections(art.resource(f"assets/{game_id}/rules.md").decode())
    manual = _sections(art.resource(f"docs/players/{game_id}.md").decode())
    return (*rules, *(section for section in manual if "ruling" in section.title.lower()))


def section_about(game_id: str, topic: str) -> int:
    """The first section if none is about it."""
    return next((n for n, section in enumerate(rulebook(game_id)) if topic in section.topics), 0)


def _sections(markdown: str) -> Iterator[Section]:
    _, *parts = HEADING.split(markdown)
    for title, body in zip(parts[::2], parts[1::2], strict=True):
        topics = frozenset(" ".join(ABOUT.findall(body)).split())
        yield Section(title.strip(), ABOUT.sub("", body).strip(), topics)
