"""End of Game: stray cubes, sponsors and the winner."""

from collections.abc import Iterator

from engines.compania.components import Components, Sponsor
from engines.compania.effects import Count
from engines.compania.rules.counts import cards_built, count
from engines.compania.state import State, Step, Table
from engines.compania.vocabulary import Account, Ending, Happened
from engines.core.events import note
from engines.core.game import Outcome


async def score(table: Table) -> None:
    state, box = table.state, table.components
    seats = range(len(state.players))
    table.tell(Happened.GAME_ENDED)
    for seat in seats:
        cubes = cube_income(state, box, seat)
        state.players[seat].book(Account.CUBES, cubes)
        table.tell(Happened.CUBES_SCORED, seat, kilogold=cubes)
    for seat in seats:
        _pay(table, seat, state.sponsor, Account.SPONSOR)
    for owner, player in enumerate(state.players):
        if player.sponsor is not None:
            table.tell(Happened.SPONSOR_SHOWN, owner, sponsor=player.sponsor)
            for seat in sponsored(state, box, owner, player.sponsor):
                _pay(table, seat, player.sponsor, Account.PRIVATE_SPONSORS)
    state.step = Step.OVER


def cube_income(state: State, box: Components, seat: int) -> int:
    return count(state, box, seat, Count.STRAY_CUBES)


def sponsored(state: State, box: Components, owner: int, key: str) -> Iterator[int]:
    """The seats that a private sponsor pays: its owner, and all who outdo its owner."""
    what = box.sponsors[key].count
    numbers = [count(state, box, seat, what) for seat in range(len(state.players))]
    return (seat for seat, it in enumerate(numbers) if seat == owner or it > numbers[owner])


def income_from(state: State, box: Components, seat: int, key: str) -> int:
    sponsor = box.sponsors[key]
    return sponsor_income(box, sponsor, count(state, box, seat, sponsor.count))


def sponsor_income(box: Components, sponsor: Sponsor, number: int) -> int:
    return min(box.limits.sponsor_income, max(0, number - sponsor.above) * sponsor.rate)


def score_sheet(state: State, seat: int) -> dict[str, int]:
    player = state.players[seat]
    sheet: dict[str, int] = {account: player.accounts.get(account, 0) for account in Account}
    sheet[Account.OTHER] = player.kilogold - sum(player.accounts.values())
    if not state.advanced:
        del sheet[Account.PRIVATE_SPONSORS]
    return sheet


def outcome(state: State) -> Outcome:
    scores = tuple(player.kilogold for player in state.players)
    best = max(scores)
    if state.solo is not None:
        won = best > state.solo.target
        ending = Ending.TARGET_BEATEN if won else Ending.TARGET_MISSED
        reason = note(ending, kilogold=best, target=state.solo.target)
        return Outcome(scores, (0,) if won else (), reason)
    richest = {seat: cards_built(p) for seat, p in enumerate(state.players) if p.kilogold == best}
    winners = tuple(seat for seat, built in richest.items() if built == max(richest.values()))
    if len(winners) > 1:
        ending = Ending.SHARED
    else:
        ending = Ending.MORE_BUILDINGS if len(richest) > 1 else Ending.RICHEST
    return Outcome(scores, winners, note(ending, winners=winners, kilogold=best))


def _pay(table: Table, seat: int, key: str, account: Account) -> None:
    kilogold = income_from(table.state, table.components, seat, key)
    table.state.players[seat].book(account, kilogold)
    table.tell(Happened.SPONSOR_PAID, seat, sponsor=key, kilogold=kilogold)
