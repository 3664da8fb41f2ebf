"""How the families bargain: what they open, strike, say, counter, pledge and quote."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from benchmarks.games.john_company.talks import Minutes, Negotiation, Offer
from benchmarks.report import Figure, print_figures
from benchmarks.schedule import Played, Schedule, play
from desktop.commands.arguments import print_table
from engines.john_company import ids
from engines.john_company.common import ledger
from engines.john_company.game import GAME
from engines.john_company.vocabulary import Happened

VERDICTS = {kind: verdict for verdict, kind in ledger.ANNOUNCEMENTS.items()}
WITH_A_REASON = (
    Happened.OFFERED,
    Happened.BID_MADE,
    Happened.COUNTERED,
    Happened.DEAL_STRUCK,
    Happened.DECLINED,
)


def study(schedule: Schedule) -> None:
    figures, reasons = list[Figure](), Counter[str]()
    for number in schedule.numbers:
        series = schedule.series(number)
        played = play(series, number, *series.set_up(number))
        minutes = Minutes(played.events)
        figures += (*of_the_game(played, minutes), *of_pledges(played), *of_prices(minutes))
        for talks in minutes.negotiations:
            figures += (*of_a_deal(talks, played.levels[talks.opener]), *of_counters(talks))
        reasons.update(reasons_given(played))
        for offer in minutes.repeats:
            print(f"Game {number} repeats a refused offer: {offer}")
    print(f"{len(schedule.numbers)} games.")
    print_figures(sorted(figures, key=lambda figure: figure[0]))
    print()
    shares = [(f"  {it}", f"{n / reasons.total():.1%}", f"{n}") for it, n in reasons.most_common()]
    print_table([("Reasons given", "share", "total"), *shares])


def of_the_game(played: Played, minutes: Minutes) -> Iterator[Figure]:
    yield "A game", "deals opened", len(minutes.negotiations)
    yield "A game", "deals struck", sum(it.is_struck for it in minutes.negotiations)
    yield "A game", "refused offers repeated unchanged", len(minutes.repeats)
    yield "A game", "sales with a bid", len(minutes.sales)
    yield "A game", "sales contested", sum(len(bidders) > 1 for bidders in minutes.sales)
    for kind in (Happened.PLAN_ANNOUNCED, Happened.BIDS_ASKED):
        yield "A game", kind.replace("_", " "), sum(it.kind == kind for it in played.events)


def of_a_deal(talks: Negotiation, level: str) -> Iterator[Figure]:
    for row in ("all", f"opened by {level}", "bids" if talks.is_bid else "other offers"):
        yield "Deals opened that are struck", row, talks.is_struck
    for ending in (Happened.DECLINED, Happened.WITHDREW, Happened.BID_LAPSED):
        yield "Deals opened that end otherwise", ending.replace("_", " "), talks.ending == ending
    if talks.is_struck:
        terms = talks.offers[-1]
        yield "Deals struck", "bind a move", bool(terms.moves)
        yield "Deals struck", "bind several moves", len(terms.moves) > 1
        yield "Deals struck", "span decisions, by a pledge", bool(terms.pledges)
        yield "Deals struck", "trade goods", bool(terms.goods)


def of_counters(talks: Negotiation) -> Iterator[Figure]:
    for offer, counter in pairwise(talks.offers):
        if counter.author != offer.author:
            before, after = offer.paid_by(offer.author), counter.paid_by(offer.author)
            terms = (offer.moves, offer.pledges) != (counter.moves, counter.pledges)
            yield "Counters", "change the cash", before != after
            yield "Counters", "change the goods", offer.goods != counter.goods
            yield "Counters", "change the terms", terms
            yield "Counters", "turn the seller into the payer", before * after < 0


def of_pledges(played: Played) -> Iterator[Figure]:
    for event in played.events:
        if event.kind in VERDICTS:
            facts: Any = event.facts
            for kind, verdict in VERDICTS.items():
                for row in ("all", ledger.duty_of(facts["pledge"][0])):
                    yield f"Pledges settled that are {verdict}", row, event.kind == kind


def of_prices(minutes: Minutes) -> Iterator[Figure]:
    """The spread of the prices that two or more families put on one kind of good in one turn."""
    quotes = defaultdict[tuple[int, str], list[tuple[int, float]]](list)
    for talks in minutes.negotiations:
        for offer in talks.offers:
            if (quote := _quote(offer)) is not None:
                quotes[talks.turn, quote[0]].append((offer.author, quote[1]))
    for (_, good), quoted in quotes.items():
        families, prices = zip(*quoted, strict=True)
        if len({*families}) > 1:
            for row in ("all", good):
                yield "Spread of a turn's prices, in pounds", row, max(prices) - min(prices)


def _quote(offer: Offer) -> tuple[str, float] | None:
    """The kind of good and the price of one, if the offer is of one kind for cash alone."""
    if len(offer.goods) != 1 or offer.moves or offer.pledges:
        return None
    ((seller, item, number),) = offer.goods
    match ids.kind_of(item):
        case "card":
            good = str(GAME.components.kind_of[ids.name_of(item)])
        case "promise":
            good = f"{ids.place_of(item)} promise"
        case "firm_share":
            good = item
        case kind:
            good = kind
    return good, -offer.paid_by(seller) / number


def reasons_given(played: Played) -> Iterator[str]:
    said = (it.facts["reason"] for it in played.events if it.kind in WITH_A_REASON)
    return (ids.kind_of(str(reason)) for reason in said if reason)
