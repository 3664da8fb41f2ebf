"""What one person's results in one game add up to."""

from collections.abc import Iterable
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from desktop.bridge.progress.people import Person
from desktop.bridge.progress.rating import NEWCOMER, has_rivals, rating_after, why_unrated
from desktop.bridge.storage import results
from desktop.bridge.storage.results import Record
from engines.core.options import Options
from engines.registry import find_game
from engines.scenarios.catalogue import targets_of
from engines.scenarios.daily import day_of
from engines.scenarios.ladder import Rating, Rival, rivals_of
from engines.scenarios.par import Medal
from engines.scenarios.scenario import Measure, Scenario


class Played(NamedTuple):
    name: str
    """Of its save and its result."""
    record: Record
    seat: int

    @property
    def is_won(self) -> bool:
        return self.seat in self.record.winners

    @property
    def options(self) -> Options:
        """Every option, with what was left to chance as it turned out."""
        game = find_game(self.record.game)
        defaults = {key: option.default for key, option in game.info.options.items()}
        return game.settled(defaults | self.record.options, self.record.stage)

    def figure(self, measure: Measure = Measure.SCORE) -> int:
        return measure.of(self.record.scores, self.seat)


class Tally(NamedTuple):
    games: int
    wins: int
    best: int | None

    @classmethod
    def of(cls, games: Iterable[Played], measure: Measure = Measure.SCORE) -> "Tally":
        games = list(games)
        best = max((it.figure(measure) for it in games), default=None)
        return cls(len(games), sum(it.is_won for it in games), best)


class Rated(NamedTuple):
    before: Rating
    after: Rating
    why_not: str
    """Why the game did not count, if it did not."""


class Career:
    def __init__(self, game: str, person: Person) -> None:
        self.game, self.person = game, person
        self.played = [
            Played(name, record, seat)
            for name, record in results.records_of(game).items()
            if (seat := person.seat_among(record.seats)) is not None
        ]
        """The oldest first."""

    def games_of(self, scenario: Scenario) -> list[Played]:
        return [it for it in self.played if it.record.scenario == scenario.id]

    def tally(self, scenario: Scenario) -> Tally:
        return Tally.of(self.games_of(scenario), scenario.measure)

    def medal(self, challenge: Scenario) -> Medal:
        best = self.tally(challenge).best
        return targets_of(self.game, challenge).medal_for(best)

    def against(self, rival: Rival) -> Tally:
        return Tally.of(it for it in self._standard if any(map(rival.is_in, it.record.seats)))

    @property
    def next_rival(self) -> Rival | None:
        """The weakest that has not been beaten."""
        return next((it for it in rivals_of(self.game) if not self.against(it).wins), None)

    def at_stage(self, stage: Scenario) -> Tally:
        """Any solo game with the stage's options counts, however it was begun."""
        wanted = stage.start.options.items()
        solo = (it for it in self._standard if it.record.is_solo)
        return Tally.of(it for it in solo if wanted <= it.options.items())

    def like(self, game: Played) -> list[Played]:
        """The earlier games whose results can be set beside this one's."""
        earlier, record = self.played[: self.played.index(game)], game.record
        if not record.is_whole_game:
            return [it for it in earlier if it.record.scenario == record.scenario]
        if game not in self._standard:
            return []
        table = len(record.seats), game.options
        standard = (it for it in self._standard if it in earlier)
        return [it for it in standard if (len(it.record.seats), it.options) == table]

    def streak(self, today: date) -> int:
        """The days in a row whose deal was finished on the day. Today's may be still to come."""
        days = {it.record.day for it in self.played if day_of(it.record.scenario) == it.record.day}
        last, count = today if today in days else today - timedelta(1), 0
        while last - timedelta(count) in days:
            count += 1
        return count

    @cached_property
    def rated(self) -> dict[str, Rated]:
        """Each game against computer seats, by name."""
        found, rating, deals = dict[str, Rated](), NEWCOMER, set[int | None]()
        for game in self.played:
            record = game.record
            if has_rivals(record):
                why_not = why_unrated(record, record.seed in deals - {None})
                after = rating if why_not else rating_after(rating, record, game.seat)
                found[game.name], rating = Rated(rating, after, why_not), after
            deals.add(record.seed)
        return found

    @property
    def ratings(self) -> list[Rating]:
        """A newcomer's, and then the rating after each game that counts."""
        return [NEWCOMER, *(it.after for it in self.rated.values() if not it.why_not)]

    @cached_property
    def _standard(self) -> list[Played]:
        """Whole games with the components that come with the game."""
        return [
            it for it in self.played if it.record.is_whole_game and not it.record.own_components
        ]
