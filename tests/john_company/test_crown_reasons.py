"""The figures behind the Crown's deeds, and the favors that would change none of them."""

import re

import pytest

from engines import Move
from engines.core import internals
from engines.john_company.crown.vocabulary import Climate, Rule
from engines.john_company.crown_steps.deeds import with_grounds
from engines.john_company.wording import JohnCompanyWording, climates, reasons
from engines.john_company.wording.formatter import ALL_LABELS, ALL_LABELS_AT
from tests import cases
from tests.john_company.crown_scenes import (
    CROWN,
    ME,
    chairing,
    court,
    fleets,
    go,
    pays,
    plan,
    staff,
)
from tests.john_company.scenes import BOX, control, give, operate
from tests.john_company.test_crown_india import commanded, run, trader
from tests.scene import now, offered, play

CASE = "solo-favor-one-die-more-does-nothing"
PRESIDENT = "office:president_bengal"


def planned_reasons(match):
    state, words = now(match), internals.setup_of(match).wording
    deeds = with_grounds(state, BOX, state.crown.stop.plan)
    return [words.reason(state.crown.climate, it.rule, it.tie, why) for it, why in deeds]


def logged_reasons(match, kind):
    words = internals.setup_of(match).wording
    return [words.why(it.facts) for it in match.log(ME) if it.kind == kind]


def shipping(climate):
    state = court(climate, manager_of_shipping=CROWN)
    state.offices["manager_of_shipping"].treasury = 5
    give(state, CROWN, "atlas")
    staff(state, bombay=[CROWN, CROWN], madras=[CROWN], bengal=[ME])
    return operate(state, "manager_of_shipping")


def test_a_ships_sea_is_explained_alike_in_the_plan_and_in_the_log():
    match = shipping("bear")
    meant = planned_reasons(match)
    assert meant[0] == (
        "It fits its own ships first. As the Bear it sends ships to where it has most writers. "
        "Its writers: Bombay 2, Madras 1, Bengal 0."
    )
    assert "The treasury holds £2." in meant[1]
    go(match)
    assert logged_reasons(match, "launched") == meant


def test_a_sea_that_a_player_paid_for_is_not_put_down_to_the_climate():
    match = shipping("bear")
    pays(match, 1, "shipping_pick_zone", "ship:unfitted:atlas", "sea:east")
    assert planned_reasons(match)[0] == "It fits its own ships first. A player made the choice."


def test_a_trade_gives_its_rivals_its_dice_and_its_odds():
    why = planned_reasons(cases.load(CASE))[1]
    assert "can buy 2 dice" in why and "The treasury holds £4." in why
    assert "This route would earn £17, against Bengal £11." in why
    assert why.endswith("With 3 dice: 70% success, 26% failure, 4% catastrophe.")


def test_every_rule_has_words_in_every_climate():
    assert set(reasons.RULES) | set(reasons.HABITS) == set(Rule)
    assert all(climates.habit(BOX, it, topic) for it in Climate for topic in climates.Topic)


def test_only_a_purchase_is_made_for_so_many_pounds():
    phrases = (*ALL_LABELS.values(), *ALL_LABELS_AT.values(), *JohnCompanyWording.events.values())
    priced = [it for it in phrases if "for £" in it]
    assert priced and [it for it in priced if not re.search("(?i)buy|seek|retire|fit", it)] == []


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (
            Move("trade_dice", PRESIDENT, amount=1),
            "it would trade with 3 dice either way. It takes 2 dice more, which costs 2 cubes.",
        ),
        (Move("trade_dice", PRESIDENT, amount=-1), "it would trade with 3 dice either way."),
        (Move("commander_dice", "commander:bengal:1", amount=1), "it would not deploy either way."),
        (
            Move("presidency_reorder", PRESIDENT, "first"),
            "no Commander or Governor here means to do anything.",
        ),
    ],
)
def test_a_favor_that_changes_nothing_is_refused_with_the_reason(move, reason):
    assert cases.load(CASE).why_not(move) == f"That would change nothing: {reason}"


def test_dice_are_sold_as_many_at_once_as_it_takes():
    match = run(trader("lion", 2))
    assert plan(match, "trade") == []
    pays(match, 2, "trade_dice", None, None, -2)
    assert plan(match, "trade") == [Move("trade", "madras", amount=2)]


def test_funds_are_not_directed_where_they_would_go_anyway():
    match = chairing(court(chairman=CROWN))
    first = plan(match, "allocate")[0]
    favor = Move("chairman_direct_funds", "balance", first.target, 1)
    state = court("peacock", chairman=CROWN)
    state.balance = 3
    assert favor in match.decision.moves
    assert chairing(state).why_not(
        Move(favor.verb, "balance", "office:manager_of_shipping", 2)
    ) == ("That would change nothing: the Manager of Shipping gets £3 either way.")


def test_the_order_of_acting_is_sold_when_a_players_turn_comes_into_it():
    state = trader("bull", 4)
    control(state, "madras", governor=ME)
    assert offered(run(state), "presidency_reorder", "office:president_madras", "first")


def test_a_die_fewer_is_sold_if_it_opens_the_way_to_another_deploy():
    state = commanded("lion", 9)
    fleets(state)
    match = run(state, (3,) * 20)
    play(match, "pass")
    assert plan(match, "deploy") == [] and not offered(match, "commander_deploy_again")
    match.play(offered(match, "commander_dice")[0])
    assert offered(match, "commander_deploy_again")
