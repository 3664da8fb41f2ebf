"""What the benchmarks read from a log of negotiations, and the family that tries to pump."""

from benchmarks.games.john_company import deals, person
from benchmarks.games.john_company.pump import Pump
from benchmarks.games.john_company.talks import Minutes
from benchmarks.games.john_company.tricks import Trick
from engines.ai.bots import Bot
from engines.john_company.common import ledger
from engines.john_company.names import Phase
from engines.john_company.state import Step
from tests import support
from tests.john_company.scenes import (
    BOX,
    board,
    cash,
    family_turn,
    give,
    hiring,
    offer,
    pass_the_stops,
    stage,
    take_up,
    write_terms,
)
from tests.scene import play


def a_hire():
    state = board(cash=5, chairman=0)
    state.presidencies["bombay"].writers = [1, 2]
    return hiring(state, "manager_of_shipping")


def bid(match, family, pounds):
    offer(match, family, 0, gives={"cash": pounds}, term=("hire", f"writer:bombay:{family}"))


def test_a_raise_is_no_new_deal_and_a_losing_bid_is_not_struck():
    match = a_hire()
    bid(match, 1, 1)
    assert [person.stop_for(match, seat) for seat in (1, 2)] == [None, "rivals' bids"]
    bid(match, 2, 2)
    play(match, "bid")
    write_terms(match, 1, {"cash": 2})
    play(match, "offer", "")
    take_up(match, 1)
    play(match, "accept", "")
    minutes = Minutes(support.events(match))
    found = [(it.opener, len(it.offers), it.is_struck) for it in minutes.negotiations]
    assert (found, minutes.sales, minutes.repeats) == ([(1, 2, True), (2, 1, False)], [{1, 2}], [])


def test_only_an_unchanged_offer_is_a_repeat():
    match = a_hire()
    for pounds in (1, 2, 1):
        bid(match, 1, pounds)
        take_up(match, 1)
        play(match, "decline", "")
        pass_the_stops(match)
    assert [it.paid_by(1) for it in Minutes(support.events(match)).repeats] == [1]


def test_a_counter_that_makes_the_seller_pay_and_the_spread_of_its_prices():
    state = board(cash=5)
    give(state, 0, "atlas")
    match = family_turn(state)
    offer(match, 0, 1, gives={"card:atlas": 1}, gets={"cash": 2})
    play(match, "counter")
    play(match, "remove", "cash", "family:1", 2)
    write_terms(match, 0, {"cash": 1})
    play(match, "offer", "")
    minutes = Minutes(support.events(match))
    changes = [row for _, row, is_so in deals.of_counters(minutes.negotiations[0]) if is_so]
    assert changes == ["change the cash", "turn the seller into the payer"]
    assert [figure[1:] for figure in deals.of_prices(minutes)] == [("all", 3), ("shipyard", 3)]


def test_the_pump_defaults_on_a_loan_that_normal_repays():
    def after(*tricks):
        state = board(cash=5)
        ledger.enter(state, BOX, 0, 1, "owe:repay", 2)
        match, bot = stage(state, Phase.UPKEEP, Step.REFRESH), Bot("normal", 0)
        bot._policies[match.game] = Pump(tricks)
        match.play(bot.choose(match))
        return cash(match)

    assert (after(), after(Trick.DEFAULT)) == ([3, 7, 5], [5, 5, 5])
