"""What deploying and defending share: strength, exhaustion, losses and disgrace."""

from bisect import insort
from collections.abc import Iterable

from engines.john_company import ids
from engines.john_company.components import Components
from engines.john_company.foresight.vocabulary import Stake
from engines.john_company.mechanics.success import SIX
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Happened


def ready_troops(state: State, home: str) -> list[str]:
    army = state.presidencies[home]
    return [
        *map(ids.alliance, army.alliances),
        *[ids.regiment(home)] * army.regiments,
        *(ids.officer(home, family) for family in army.officers),
    ]


def strength_of(box: Components, troops: Iterable[str]) -> int:
    return sum(
        box.alliances[ids.name_of(piece)].strength if ids.kind_of(piece) == "alliance" else 1
        for piece in troops
    )


def ready_strength(state: State, box: Components, home: str) -> int:
    army = state.presidencies[home]
    allies = sum(box.alliances[name].strength for name in army.alliances)
    return len(army.officers) + army.regiments + allies


def officers_among(troops: Iterable[str]) -> list[int]:
    return [ids.number_of(piece) for piece in troops if ids.kind_of(piece) == "officer"]


def exhaust(state: State, home: str, piece: str) -> None:
    army = state.presidencies[home]
    match ids.kind_of(piece):
        case "alliance":
            army.alliances.remove(ids.name_of(piece))
        case "regiment":
            army.regiments -= 1
            army.exhausted_regiments += 1
        case _:
            army.officers.remove(ids.number_of(piece))
            insort(army.exhausted_officers, ids.number_of(piece))


def remove_officer(state: State, home: str, family: int) -> None:
    army = state.presidencies[home]
    (army.exhausted_officers if family in army.exhausted_officers else army.officers).remove(family)


def foretell_losses(table: Table, officers: list[int]) -> None:
    if officers:
        table.foretell(Stake.OFFICERS_AT_RISK, officers=len(officers))


def roll_for_losses(table: Table, home: str, officers: list[int]) -> list[int]:
    """Roll for each of these officers, and give the survivors."""
    foretell_losses(table, officers)
    survivors = []
    for family in sorted(set(officers)):
        faces = tuple(table.chance.roll() for _ in range(officers.count(family)))
        lost = faces.count(SIX)
        for _ in range(lost):
            remove_officer(table.state, home, family)
        survivors += [family] * (len(faces) - lost)
        table.tell(Happened.LOSSES, family, army=home, faces=faces, lost=lost)
    return survivors


def at_stake(state: State, family: int) -> int:
    """The trophies that the family loses if its Commander is disgraced."""
    return (state.families[family].trophies + 1) // 2


def disgrace_commander(table: Table, home: str) -> None:
    army = table.state.presidencies[home]
    if (family := army.commander) is not None:
        lost = at_stake(table.state, family)
        table.state.families[family].trophies -= lost
        army.commander = None
        table.tell(Happened.DISGRACED, family, army=home, trophies=lost)


def award_trophies(table: Table, family: int, trophies: int) -> None:
    if trophies:
        table.state.families[family].trophies += trophies
        table.tell(Happened.TROPHIES_WON, family, trophies=trophies)
