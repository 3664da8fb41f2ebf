"""What a family owns, and what that is worth."""

from bisect import insort
from itertools import filterfalse
from typing import TypeVar

from msgspec.structs import replace

from engines.john_company import ids
from engines.john_company.components import Components
from engines.john_company.names import (
    CHAIRMAN,
    Blackmail,
    Enterprise,
    Phase,
    Promise,
    Spouse,
    Target,
)
from engines.john_company.state import Secret, State, Table
from engines.john_company.vocabulary import Happened

T = TypeVar("T")

BARRED_BY = {Enterprise.WORKSHOP: Spouse.JOHN_THORPE, Enterprise.SHIPYARD: Spouse.VIOLET_EFFINGHAM}


def is_crown(state: State, family: int | None) -> bool:
    return family == state.seats


def heeded(state: State, family: int) -> list[Spouse]:
    """The spouses whose text binds the family. None binds the Crown."""
    return [] if family == state.seats else state.families[family].spouses


def members_in_supply(state: State, family: int) -> int:
    own = state.families[family]
    placed = own.shares + own.pensioners + len(own.prizes)
    placed += state.exchange.count(family) + state.trainees.count(family)
    for presidency in state.presidencies.values():
        placed += presidency.writers.count(family) + (presidency.commander == family)
        placed += presidency.officers.count(family) + presidency.exhausted_officers.count(family)
    for office in state.offices.values():
        placed += office.holder == family
    for fill in state.filled.values():
        placed += fill.writer == family
    placed += state.prison.count(family)
    for firm in state.firms.values():
        placed += firm.shares.count(family)
    return own.members - placed


def shares_of(state: State, family: int) -> int:
    """The family's Company shares, the Chairman's piece included."""
    return state.families[family].shares + (state.offices[CHAIRMAN].holder == family)


def total_shares(state: State) -> int:
    chair = state.offices[CHAIRMAN].holder is not None
    return sum([family.shares for family in state.families], chair)


def majority(state: State) -> int:
    return total_shares(state) // 2 + 1


def offices_of(state: State, family: int) -> list[str]:
    return [name for name, office in state.offices.items() if office.holder == family]


def owned(state: State, box: Components, family: int, kind: Enterprise) -> list[str]:
    return [card for card in state.families[family].enterprises if box.kind_of[card] is kind]


def owner_of(state: State, card: str) -> int | None:
    for number, family in enumerate(state.families):
        if card in family.enterprises:
            return number
    return None


def targets_owned(state: State, box: Components, family: int, target: Target) -> int:
    if target is Target.SHARE:
        return shares_of(state, family)
    return sum(box.cards[card].type is target for card in state.families[family].enterprises)


def afloat(state: State) -> set[str]:
    return set().union(*state.seas.values(), *[firm.ships for firm in state.firms.values()])


def for_sale(state: State, box: Components, kind: Enterprise) -> str | None:
    """The next card of the supply. A shipyard is not in it while its ship is at sea."""
    gone = afloat(state).union(*[family.enterprises for family in state.families])
    return next(filterfalse(gone.__contains__, box.copies[kind]), None)


def gain_enterprise(state: State, family: int, card: str) -> None:
    insort(state.families[family].enterprises, card)


def lose_enterprise(state: State, family: int, card: str) -> None:
    """Return the family's enterprise to its supply."""
    state.families[family].enterprises.remove(card)
    if card in state.invested:
        state.invested.remove(card)


def transfer(state: State, item: str, number: int, giver: int, taker: int) -> None:
    """Move cash, shares of either kind, an enterprise or facedown blackmail to another family."""
    giving, taking = state.families[giver], state.families[taker]
    match ids.kind_of(item):
        case ids.CASH:
            giving.cash -= number
            taking.cash += number
        case ids.SHARE | ids.NEW_SHARE:
            giving.shares -= number
            taking.shares += number
            if item == ids.NEW_SHARE:
                _pass_on(
                    state.fresh_shares,
                    giver,
                    taker,
                    max(0, state.fresh_shares.count(giver) - number),
                )
            _pass_on(state.fresh_shares, giver, taker, giving.shares)
        case "card":
            giving.enterprises.remove(ids.name_of(item))
            gain_enterprise(state, taker, ids.name_of(item))
            if Spouse.LADY_NEWCOME in heeded(state, giver):
                state.silent.append(ids.name_of(item))
        case "firm_share":
            manager = ids.number_of(item)
            shares = state.firms[manager].shares
            for _ in range(number):
                shares.remove(giver)
                insort(shares, taker)
            _pass_on(state.spent_shares, (manager, giver), (manager, taker), shares.count(giver))
        case "secret":
            state.secrets[ids.number_of(item)].holder = taker


def _pass_on(marked: list[T], giver: T, taker: T, kept: int) -> None:
    """Pass on the giver's marks beyond those `kept`: a marked share goes last, and stays marked."""
    while marked.count(giver) > kept:
        marked[marked.index(giver)] = taker


def promise_cards(state: State, family: int) -> list[str]:
    """The family's promise cards: its own that it has not given away, then the others' it holds."""
    if is_crown(state, family):
        return []
    cashed = [] if state.crown is None else state.crown.cashed
    newcome = Spouse.LADY_NEWCOME in state.families[family].spouses
    kinds = (kind for kind in Promise if not (newcome and kind is Promise.ENTERPRISE_VOTES))
    own = (ids.promise(kind, family) for kind in kinds)
    held = [card for card, holder in state.promises.items() if holder == family]
    return [card for card in own if card not in state.promises and card not in cashed] + held


def barring_spouse(state: State, family: int, kind: Enterprise) -> Spouse | None:
    spouse = BARRED_BY.get(kind)
    return spouse if spouse in heeded(state, family) else None


def pay_royalty(table: Table, kind: Enterprise, times: int = 1) -> None:
    """Pay the owner of the Shipbuilders or the Foundry for what others buy."""
    if (owner := owner_of(table.state, kind)) is not None:
        amount = table.components.enterprises[kind].amount * times
        table.state.families[owner].cash += amount
        table.tell(Happened.ROYALTY, owner, card=kind, amount=amount)


def windows_of(state: State, box: Components, family: int) -> int:
    own = state.families[family]
    on_prizes = sum(box.prizes[prize].windows for prize in own.prizes)
    return on_prizes + sum(box.cards[card].windows for card in own.enterprises)


def facedown(state: State, family: int) -> list[int]:
    """The family's unplayed blackmail, by index into `State.secrets`."""
    return [at for at, it in enumerate(state.secrets) if it.holder == family and not it.played]


def knows(state: State, secret: Secret, seat: int | None) -> bool:
    counted = secret.holder is not None and is_over(state)
    return secret.played or counted or seat in secret.seen_by


def with_known_blackmail(state: State, seat: int | None) -> State:
    """A shallow copy for counting power as the seat can, without the cards that it has not seen."""
    return replace(state, secrets=[it for it in state.secrets if knows(state, it, seat)])


def show(secret: Secret, family: int) -> None:
    if family not in secret.seen_by:
        insort(secret.seen_by, family)


def is_over(state: State) -> bool:
    return state.phase is Phase.FINAL_SCORING or state.phase is Phase.GAME_OVER


def power_of(state: State, box: Components, family: int) -> int:
    """The family's power. On a view's board it leaves out blackmail unknown to the viewer."""
    own = state.families[family]
    worth = {it: space.power for it, space in zip(state.power, box.power.spaces, strict=True)}
    power = own.trophies + own.passed_laws + worth[Target.SHARE] * shares_of(state, family)
    power += box.power.prime_minister * (state.prime_minister == family)
    power += sum(worth[box.cards[card].type] + box.cards[card].power for card in own.enterprises)
    power += sum(box.spouses[spouse].power for spouse in own.spouses)
    held = (it.card for it in state.secrets if it.holder == family and it.card)
    return power + sum(box.blackmail[Blackmail(card)].power for card in held)
