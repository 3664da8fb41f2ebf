"""The Scoring Phase, and Victory."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct

from engines.core.events import note
from engines.core.game import Outcome
from engines.core.moves import Move
from engines.pampero.components import Components
from engines.pampero.effects import Award, Market
from engines.pampero.rules import tallies, year
from engines.pampero.rules.finance import debt
from engines.pampero.rules.payment import book
from engines.pampero.rules.table import DECLINE, Table
from engines.pampero.state import RIVAL, Company, State, Step
from engines.pampero.vocabulary import Account, Ending, Happened, Prompt, Remark, Verb

FIRST, SECOND, FINAL = SCORINGS = range(3)


class Criterion(Struct, frozen=True):
    """One line of a scoring tile."""

    tile: str
    majority: bool
    """Whether the line is on the tile's bottom half."""
    number: int
    """The line's place within its half of the tile."""
    award: Award


def criteria(state: State, box: Components, scoring: int) -> Sequence[Criterion]:
    tiles = state.scoring_tiles[FINAL:] if scoring == FINAL else [state.scoring_tiles[scoring]]
    key = (criteria, scoring, *tiles)
    found: Sequence[Criterion] | None = box.memo.get(key)
    if found is None:
        found = box.memo[key] = tuple(_lines(box, tiles, scoring))
    return found


def _lines(box: Components, tiles: Sequence[str], scoring: int) -> Iterator[Criterion]:
    for key in tiles:
        tile = box.scoring_tiles[key]
        if scoring != SECOND:
            yield from (Criterion(key, False, n, award) for n, award in enumerate(tile.top))
        if scoring != FIRST:
            yield from (Criterion(key, True, n, award) for n, award in enumerate(tile.bottom))


def evaluate(state: State, box: Components, criterion: Criterion) -> tuple[list[int], list[int]]:
    """Each company's count, and the money that it brings."""
    counts = line_counts(state, box, criterion)
    return counts, line_payouts(criterion, counts, line_rewards(state, box, criterion))


def line_counts(state: State, box: Components, criterion: Criterion) -> list[int]:
    what = criterion.award.per
    assert what is not None
    count = tallies.standing if criterion.majority else tallies.tally
    return [count(state, box, who, what) for who in range(len(state.companies))]


def line_rewards(state: State, box: Components, criterion: Criterion) -> list[int]:
    return [tallies.reward(company, box, criterion.award) for company in state.companies]


def line_payouts(criterion: Criterion, counts: Sequence[int], rewards: Sequence[int]) -> list[int]:
    times = counts
    if criterion.majority:
        most = max(counts)
        times = [int(found == most and counts.count(most) == 1) for found in counts]
    return [n * money for n, money in zip(times, rewards, strict=True)]


def crown_moves(state: State, box: Components, who: int) -> list[Move]:
    """The crowns that would count toward one of this scoring's majorities."""
    majorities = [c.award.per for c in criteria(state, box, state.scorings) if c.majority]
    return [
        Move(Verb.SCORE, card, amount=number)
        for card in state.companies[who].scoring_cards
        for number, award in enumerate(box.scoring_cards[card].awards)
        if any(what and tallies.crown_value(award, what) for what in majorities)
    ]


def card_payouts(state: State, box: Components, who: int) -> dict[Move, int]:
    """Each way to play a scoring card for money, with how much that is."""
    company, found = state.companies[who], {}
    for card in company.scoring_cards:
        for number, award in enumerate(box.scoring_cards[card].awards):
            markets: Sequence[Market | None] = [None]
            if award.income:
                allowed = tallies.incomes_for(company, box, award)
                markets = [market for market in allowed if market not in company.flipped]
            for market in markets:
                if money := tallies.payout(state, box, who, award, market):
                    found[Move(Verb.SCORE, card, market or "", number)] = money
    return found


async def score(table: Table) -> None:
    state, box = table.state, table.box
    table.announce(Happened.SCORING_BEGAN, scoring=state.scorings)
    for who in state.order:
        await _play_crowns(table, who)
        state.scoring_turn += 1
    for criterion in criteria(state, box, state.scorings):
        _score_criterion(table, criterion)
    for who in state.order:
        await _play_scoring_cards(table, who)
        state.scoring_turn += 1
    if state.scorings == FINAL:
        for who in state.order:
            _close_books(table, who)
    close_scoring(state)
    if state.step is Step.OVER:
        table.announce(Happened.GAME_ENDED)


def close_scoring(state: State) -> None:
    for company in state.companies:
        company.crowns, company.flipped = [], []
    state.scorings, state.scoring_turn = state.scorings + 1, 0
    if state.scorings < len(SCORINGS):
        year.close_year(state)
    else:
        state.step = Step.OVER


async def _play_crowns(table: Table, who: int) -> None:
    state = table.state
    while moves := crown_moves(state, table.box, who):
        move = await table.ask(who, note(Prompt.CROWN), partial(list, [*moves, DECLINE]))
        if move == DECLINE:
            table.foretell(Remark.CROWNS_KEPT, who)
            return
        _discard(state, who, move.piece)
        state.companies[who].crowns.append((move.piece, move.amount))
        table.tell(Happened.CROWNED, who, card=move.piece, award=move.amount)


def _score_criterion(table: Table, criterion: Criterion) -> None:
    state = table.state
    counts, payouts = evaluate(state, table.box, criterion)
    line = (criterion.tile, int(criterion.majority), criterion.number)
    paid = [who for who in state.order if counts[who]]
    if criterion.majority:
        paid = [who for who in state.order if counts[who] == max(counts)]
        if len(paid) > 1:
            table.announce(Happened.MAJORITY_TIED, line=line)
            return
    for who in paid:
        book(state.companies[who], Account.SCORING_TILES, payouts[who])
        kind = Happened.MAJORITY_WON if criterion.majority else Happened.SCORED
        table.tell(kind, who, line=line, count=counts[who], money=payouts[who])


async def _play_scoring_cards(table: Table, who: int) -> None:
    state = table.state
    company = state.companies[who]
    while payouts := card_payouts(state, table.box, who):
        move = await table.ask(who, note(Prompt.SCORE), partial(list, [*payouts, DECLINE]))
        if move == DECLINE:
            table.foretell(Remark.CARDS_LOST if state.scorings == FINAL else Remark.CARDS_KEPT, who)
            return
        _discard(state, who, move.piece)
        if move.target:
            company.flipped.append(Market(move.target))
        book(company, Account.SPECIALISTS, payouts[move])
        table.tell(Happened.SPECIALIST_SCORED, who, card=move.piece, money=payouts[move])


def _discard(state: State, who: int, card: str) -> None:
    state.companies[who].scoring_cards.remove(card)
    state.discarded.append(card)


def bonus_payouts(state: State, box: Components, who: int) -> dict[str, int]:
    """What each end-game bonus tile pays, bar those that ease a repayment."""
    awards = {
        tile: box.bonus_tiles[tile].face.award for tile in state.companies[who].bonuses.values()
    }
    return {
        tile: tallies.payout(state, box, who, award)
        for tile, award in awards.items()
        if award and award.repayment is None
    }


def _close_books(table: Table, who: int) -> None:
    company = table.state.companies[who]
    for tile, money in bonus_payouts(table.state, table.box, who).items():
        book(company, Account.BONUSES, money)
        table.tell(Happened.BONUS_SCORED, who, tile=tile, money=money)
    if company.loans:
        owed, company.repaid = debt(company, table.box), True
        book(company, Account.VENTURE_CAPITAL, -owed)
        table.tell(Happened.REPAID, who, money=owed)


def banked(company: Company) -> dict[str, int]:
    """The company's money by where it came from."""
    return {account: company.ledger.get(account, 0) for account in Account}


def score_sheet(company: Company, box: Components) -> dict[str, int]:
    """What the company has banked, less what it still owes."""
    sheet = banked(company)
    if company.loans and not company.repaid:
        sheet[Account.VENTURE_CAPITAL] -= debt(company, box)
    return sheet


def rank(company: Company) -> tuple[int, int]:
    """What decides the game: money, and then wind farms."""
    return company.money, len(company.wind_farms)


def outcome(state: State) -> Outcome:
    ranks = [rank(company) for company in state.companies]
    scores = tuple(money for money, _ in ranks)
    winners = tuple(who for who, it in enumerate(ranks) if it == max(ranks))
    if len(winners) > 1:
        ending = Ending.SHARED
    elif state.variant.solo:
        ending = Ending.RIVAL_WON if RIVAL in winners else Ending.RIVAL_BEATEN
    else:
        ending = Ending.RICHEST if scores.count(max(scores)) == 1 else Ending.MORE_WIND_FARMS
    reason = note(ending, winners=winners, money=max(scores), least=min(scores))
    if state.variant.solo:
        return Outcome(scores[:RIVAL], tuple(who for who in winners if who != RIVAL), reason)
    return Outcome(scores, winners, reason)
