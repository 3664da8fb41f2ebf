"""`progress.json`: who shares this computer, and the pars of recent daily deals."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from desktop.bridge.storage import results
from desktop.bridge.storage.folders import progress_file
from desktop.bridge.storage.kept_file import KeptFile
from engines import Seat, SetupError
from engines.core.seats import COLOURS, check_seats, tidy_name
from engines.registry import GAME_IDS
from engines.scenarios.dealing import USUAL_NAME
from engines.scenarios.par import MEDAL_LEVELS, Pars

FORMAT = 1
MOST_PARS = 500


def key_of(name: str) -> str:
    """What two spellings of one name have in common."""
    return tidy_name(name).casefold()


class Person(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    former_names: tuple[str, ...] = ()
    """Under which some of their results are kept."""

    def __post_init__(self) -> None:
        try:
            check_seats([Seat(self.name, COLOURS[0])])
        except SetupError:
            raise ValueError(f"{self.name!r} cannot be a seat's name") from None

    def is_called(self, name: str) -> bool:
        return key_of(name) in map(key_of, (self.name, *self.former_names))

    def seat_among(self, seats: Iterable[Seat]) -> int | None:
        own = (n for n, seat in enumerate(seats) if seat.is_human and self.is_called(seat.name))
        return next(own, None)


class Progress(Struct, frozen=True, forbid_unknown_fields=True):
    format: int = FORMAT
    people: tuple[Person, ...] = ()
    """The one whose record is shown comes first."""
    daily_pars: dict[str, dict[str, int]] = {}
    """By game and scenario, the oldest first."""

    def __post_init__(self) -> None:
        if any(set(pars) != set(MEDAL_LEVELS) for pars in self.daily_pars.values()):
            raise ValueError("a daily deal's pars are not those of its levels")


class ProgressFile(KeptFile[Progress]):
    format = FORMAT
    fallback = "Everybody's progress has been worked out again from the results."

    def __init__(self) -> None:
        super().__init__(progress_file(), Progress())

    @property
    def person(self) -> Person:
        """Until somebody is chosen, whoever has the most results."""
        return (self._content.people or self.people())[0]

    def people(self) -> list[Person]:
        """Those who were named here, and then anybody else who has a result."""
        records = (it for game in GAME_IDS for it in results.records_of(game).values())
        names = Counter(seat.name for it in records for seat in it.seats if seat.is_human)
        found = list(self._content.people)
        for name, _ in names.most_common():
            if not any(person.is_called(name) for person in found):
                found.append(Person(name))
        return found or [Person(USUAL_NAME)]

    def named(self, name: str) -> Person:
        return next((it for it in self._content.people if it.is_called(name)), Person(name))

    def turn_to(self, name: str) -> None:
        """Show the record of the person of that name, who may be new."""
        self._update(lambda it: _with_first(it, self.named(name), *it.people))

    def sit_down(self, name: str) -> None:
        """A game's only person has this name, so the pages turn to their record."""
        person, usual = self.person, {colour.title() for colour in COLOURS}
        is_new = not any(it.is_called(name) for it in self.people())
        # Somebody who has never typed a name has only picked another colour.
        if is_new and {name, person.name} <= usual:
            self.rename(name)
        elif not (self._content.people and person.is_called(name)):
            self.turn_to(name)

    def rename(self, name: str) -> None:
        """The person keeps their results, and gains any that were made under the new name."""
        old, namesake = self.person, self.named(name)
        known = (old.name, *old.former_names, namesake.name, *namesake.former_names)
        former = tuple(dict.fromkeys(it for it in known if key_of(it) != key_of(name)))
        self._update(lambda it: _with_first(it, Person(name, former), *it.people))

    def daily_pars(self, game: str, scenario: str) -> Pars | None:
        return self._content.daily_pars.get(f"{game} {scenario}")

    def keep_daily_pars(self, game: str, scenario: str, pars: Pars) -> None:
        def with_pars(progress: Progress) -> Progress:
            every = progress.daily_pars | {f"{game} {scenario}": dict(pars)}
            return replace(progress, daily_pars=dict(list(every.items())[-MOST_PARS:]))

        self._update(with_pars)


def _with_first(progress: Progress, first: Person, *others: Person) -> Progress:
    return replace(progress, people=(first, *(it for it in others if not first.is_called(it.name))))
