"""The daily deal, which follows from the game and the date alone."""

import hashlib
from datetime import date
from functools import cache

from msgspec.structs import replace

from engines.registry import find_game
from engines.scenarios.campaign import campaign_of
from engines.scenarios.files import folder_of, read
from engines.scenarios.scenario import Data, Kind, Measure, Scenario, Start

PREFIX = "daily-"
SEED_BYTES = 4
SAME_FOR_ALL = "Everybody has the same deal on this date."


class DailyTable(Data, frozen=True, kw_only=True):
    summary: str
    measure: Measure = Measure.SCORE
    start: Start


class _Tables(Data, frozen=True, kw_only=True):
    tables: tuple[DailyTable, ...]


@cache
def tables_of(game: str) -> tuple[DailyTable, ...]:
    """The set-ups that the days go round."""
    return read(folder_of(game) / "daily.toml", _Tables).tables


def daily_deal(game: str, day: date) -> Scenario:
    tables = tables_of(game)
    table = tables[day.toordinal() % len(tables)]
    seed = int.from_bytes(hashlib.sha256(f"{game} {day}".encode()).digest()[:SEED_BYTES])
    return Scenario(
        id=f"{PREFIX}{day}",
        kind=Kind.DAILY,
        title=f"The deal of {day.day} {day:%B %Y}",
        summary=table.summary,
        text=_briefing(game, table),
        measure=table.measure,
        start=replace(table.start, seed=seed),
    )


def _briefing(game: str, table: DailyTable) -> str:
    """With what a newcomer may not have met: the solo game, and any option that is switched on."""
    campaign, known = campaign_of(game), find_game(game).info.options
    alone = [campaign.text] if campaign and not table.start.rivals else []
    switched = (known[key] for key, value in table.start.options.items() if value is True)
    options = (f"{it.label}: {it.help}" for it in switched)
    return "\n\n".join((f"{table.summary}. {SAME_FOR_ALL}", *alone, *options))


def day_of(scenario_id: str) -> date | None:
    if not scenario_id.startswith(PREFIX):
        return None
    try:
        return date.fromisoformat(scenario_id.removeprefix(PREFIX))
    except ValueError:
        return None
