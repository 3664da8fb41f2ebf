"""The harm that a plan does beyond its own office, and the stops that would offer nothing."""

import re

import pytest

from engines.core.moves import Move
from engines.john_company.common.holdings import total_shares
from engines.john_company.firms.state import Firm
from engines.john_company.mechanics.asking import FINISH
from engines.john_company.names import Phase
from engines.john_company.rules.deals import interests
from engines.john_company.state import Office, Plan, Step, Task
from engines.john_company.wording.interests import FIGURES, GISTS
from tests.john_company import scenes
from tests.john_company.scenes import BOX
from tests.john_company.test_interests import BORROW, WORDS, asked, concerned
from tests.scene import now, offered

THROUGH_HYDERABAD = [Move("trade", "bombay+hyderabad+mysore"), Move("spend", amount=8)]
SHORT_OF_IT = [Move("trade", "bombay+mysore"), Move("spend", amount=8)]


def told(match, moves, family):
    items = interests.account(*asked(match, moves))
    effects = (it for item in items for it in item.effects_on(family))
    return [(WORDS.interest(it.gist), WORDS.interest(it.figures), it.change) for it in effects]


def rival_presidents(ships=4):
    """Family 0 has Bombay, and family 1 has Madras, whose only way out is through Hyderabad."""
    state = scenes.board(4, manager_of_shipping=3)
    state.offices["president_bombay"] = Office(holder=0, treasury=8)
    state.offices["president_madras"] = Office(holder=1, treasury=5)
    state.offices["president_bengal"] = Office()
    state.seas["west"], state.seas["south"] = ["company"] * ships, ["company"] * 4
    for army in state.presidencies.values():
        army.writers, army.commander = [], None
    state.closed = [
        name
        for name, order in BOX.orders.items()
        if order.region not in ("mysore", "hyderabad")
        and all(name != it.home_port for it in BOX.presidencies.values())
    ]
    return state


def test_a_route_that_cuts_off_a_later_president_says_so_first():
    state = rival_presidents()
    state.presidencies["madras"].writers = [1, 2]
    match = scenes.operate(state, "president_bombay")
    cut = ("Your Trade falls from £21 to £5", "Your earnings £5 → £2", -1)
    assert told(match, THROUGH_HYDERABAD, 1)[0] == cut
    assert told(match, THROUGH_HYDERABAD, 2)[0][0] == "Your writers in Madras lose £1"
    assert concerned(*asked(match, THROUGH_HYDERABAD)) == {1, 2}


@pytest.mark.parametrize(("term", "left"), [(SHORT_OF_IT, 12), ([FINISH], 21)])
def test_a_term_shows_what_it_spares_of_the_plans_harm(term, left):
    match = scenes.operate(rival_presidents(), "president_bombay")
    now(match).plan = Plan(family=0, at_hand="preside", moves=THROUGH_HYDERABAD)
    gains = [gist for gist, _, change in told(match, term, 1) if change > 0]
    assert gains[0] == f"Your Trade is £{left}, not the plan's £5"


def test_a_president_whose_turn_is_over_loses_nothing():
    match = scenes.operate(rival_presidents(), "president_madras")
    moves = [Move("trade", "madras+hyderabad+mysore"), Move("spend", amount=5)]
    assert not concerned(*asked(match, moves))


def test_a_firms_stake_in_a_route_betrays_no_strategy():
    match = scenes.operate(rival_presidents(), "president_bombay")

    def of_a_firm(**how):
        now(match).firms = {3: Firm(shares=[3], london=0, ships=["atlas"], **how)}
        return [it for it in told(match, THROUGH_HYDERABAD, 3) if "firm" in it[0]]

    south, east = (of_a_firm(strategy=it, ruled_out=["west"]) for it in ("south", "east"))
    assert south == east
    assert [(figures[:24], change) for _, figures, change in south] == [
        ("If it trades from Madras", -1)
    ]
    assert not of_a_firm(strategy="west", revealed=True, traded=True)


def test_a_ship_that_lets_an_earlier_president_reach_further_harms_the_later():
    state = rival_presidents(ships=3)
    state.offices["director_of_trade"] = Office(holder=3)
    state.seas["east"] = ["company"]
    match = scenes.operate(state, "director_of_trade")
    (move,) = (it for it in offered(match, "transfer", target="sea:west") if "east" in it.piece)
    assert told(match, [move], 1)[0][0] == "You may earn £1 less"


def test_a_deploy_concerns_the_president_of_the_army():
    state = rival_presidents()
    state.presidencies["madras"].commander, state.presidencies["madras"].regiments = 2, 3
    state.presidencies["madras"].officers = []
    tasks = Task(Step.OPEN_OFFICE, "president_madras")
    match = scenes.stage(state, Phase.COMPANY_OPERATION, tasks)
    match.play(*offered(match, "call_on"))
    moves = offered(match, "deploy", target="region:madras")
    assert concerned(*asked(match, moves)) == {1}
    assert ("Your Army may be exhausted", "Madras's strength 3 → 0", -1) in told(match, moves, 1)


@pytest.mark.parametrize(
    ("shares", "title"), [(1, "Take 5 Debt (2 by the Court's consent)"), (4, "Take 5 Debt")]
)
def test_a_plan_says_how_much_debt_needs_the_court(shares, title):
    state = scenes.board(chairman=0)
    scenes.shares(state, shares, 1, 1)
    match = scenes.operate(state, "chairman")
    assert WORDS.interest(interests.account(*asked(match, [BORROW] * 5))[0].title) == title


def test_the_highest_dividend_gives_nobody_a_say():
    state = scenes.board(chairman=0)
    scenes.shares(state, 1, 2, 0)
    state.balance = 2 * total_shares(state) + 1

    def have_a_say(amount):
        return concerned(state, BOX, 0, "dividends", [Move("pay_dividends", "", "", amount)])

    assert (have_a_say(2), have_a_say(1)) == (set(), {1})


def test_a_trade_that_places_every_writer_at_the_best_odds_gives_them_no_say():
    state = rival_presidents()
    state.presidencies["madras"].writers = [2]
    match = scenes.operate(state, "president_madras")
    plans = ([Move("trade", "madras"), Move("spend", amount=it)] for it in (5, 2))
    assert [concerned(*asked(match, it)) for it in plans] == [set(), {2}]


def test_another_familys_effects_have_its_name_for_their_subject():
    text = "You may earn £4. You gain the post. You are refused. Passing pays you. Your odds."
    assert WORDS.of_another(2, text) == (
        "Jade may earn £4. Jade gains the post. Jade is refused. Passing pays Jade. Jade's odds."
    )
    for phrase in (*GISTS.values(), *FIGURES.values()):
        assert not re.search(r"\b(you|your|they|their)\b", WORDS.of_another(2, phrase), re.I)
