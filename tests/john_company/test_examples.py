"""The rulebook's worked examples, in its order, but for the three with firms."""

import pytest

from engines.core.moves import PASS
from engines.john_company import ids, previews
from engines.john_company.common import holdings
from engines.john_company.game import GAME
from engines.john_company.names import Action, Law, Phase
from engines.john_company.state import Elephant, Office, Step
from tests import support
from tests.john_company.scenes import (
    BOX,
    at_rest,
    board,
    cash,
    control,
    empire,
    event,
    family_turn,
    give,
    hiring,
    independent,
    on_display,
    operate,
    points,
    shares,
    stage,
    strike,
)
from tests.scene import asked, named, now, play, refusal, told

PINK, YELLOW, BLUE = range(3)


def test_reading_india():
    state = board()
    independent(state, hyderabad=2, mysore=1)
    empire(state, "hyderabad", "mysore")
    regions = GAME.view(state, BOX, None).regions
    assert regions["hyderabad"].strength == regions["mysore"].strength == 3


def test_a_workshop_sold_after_paying_does_not_pay_again():
    state = board()
    give(state, PINK, "workshop_1")
    match = stage(state, Phase.BONUSES)
    strike(match, PINK, BLUE, gives={"card:workshop_1": 1})
    assert now(match).families[BLUE].enterprises == ["workshop_1"]
    assert cash(match) == [1, 0, 0]


def london_season():
    state = board(
        cash=8, director_of_trade=YELLOW, president_madras=YELLOW, manager_of_shipping=BLUE
    )
    state.offices["director_of_trade"].fatigue = state.offices["president_madras"].fatigue = 1
    on_display(state, "lord_highgate", "company_fraud", "foundry")
    return stage(state, Phase.LONDON_SEASON, dice=(4, 5, 2))


def test_attrition():
    state = now(london_season())
    assert state.offices["director_of_trade"] == Office(treasury=3)
    assert state.offices["manager_of_shipping"].holder is None
    assert state.offices["president_madras"] == Office(holder=YELLOW, fatigue=2, treasury=3)
    assert [family.pensioners for family in state.families] == [0, 1, 1]


def retire_both():
    match = london_season()
    assert asked(match) == ("retire", YELLOW)
    play(match, "retire", amount=4)
    play(match, "retire", amount=8)
    return match


def test_retirements():
    match = retire_both()
    assert (points(match), cash(match)) == ([0, 2, 4], [8, 4, 0])


def test_the_london_display():
    match = retire_both()
    assert asked(match) == ("pick_card", BLUE)
    assert [match.view(seat).board.secrets[0].card for seat in (BLUE, YELLOW)] == [
        "company_fraud",
        "",
    ]
    play(match, "take", "card:lord_highgate")
    play(match, "take", "secret:0")
    match.play(PASS)
    state = now(match)
    assert points(match) == [0, 2, 7]
    assert (state.secrets[0].holder, state.london_discards) == (YELLOW, ["foundry"])
    assert len(state.display) == 3


@pytest.mark.parametrize(("action", "times"), [("purchase_shipyard", 2), ("purchase_luxury", 1)])
def test_the_opportunity_marker(action, times):
    state = board(cash=20)
    state.families[0].opportunity = Action.PURCHASE_SHIPYARD
    match = family_turn(state)
    for _ in range(times):
        play(match, action)
    assert at_rest(match)
    assert len(now(match).families[0].enterprises) == times
    assert now(match).families[0].opportunity == action


def test_the_chairman_election():
    state = board(cash=1)
    shares(state, 1, 2, 2)
    state.chair_marker = BLUE
    match = stage(state, Phase.HIRING, Step.ELECT)
    assert told(match, "election_called") == [{"needed": 3}]
    play(match, "support", target="family:2")
    bribe = {"cash": 1, "promise:office_bonus:1": 1}
    strike(match, YELLOW, PINK, gives=bribe, term=("support", None, "family:1"))
    play(match, "support", target="family:1")
    state = now(match)
    assert state.offices["chairman"].holder == state.chair_marker == YELLOW
    assert [holdings.shares_of(state, family) for family in range(3)] == [1, 2, 2]
    assert cash(match) == [2, 0, 1]


def test_hiring():
    state = board(
        cash=1,
        chairman=PINK,
        military_affairs=PINK,
        president_madras=YELLOW,
        manager_of_shipping=BLUE,
    )
    state.offices["manager_of_shipping"].fatigue = 1
    match = hiring(state, "director_of_trade")
    own = play(match, "hire", "holder:military_affairs:0")
    assert asked(match) == ("allow_nepotism", YELLOW)
    play(match, "no")
    assert refusal(match, own) == "Cobalt refused; strike a deal before you ask again."
    bribe = {"cash": 1, "promise:nepotism_consent:2": 1}
    strike(match, BLUE, PINK, gives=bribe, term=("hire", "holder:manager_of_shipping:2"))
    offices = now(match).offices
    assert offices["director_of_trade"] == Office(holder=BLUE, fatigue=1, treasury=3)
    assert offices["manager_of_shipping"] == Office(treasury=3)


def test_seeking_debt():
    state = board(chairman=PINK)
    state.debt, state.balance = 2, 3
    match = operate(state, "chairman")
    for _ in range(3):
        borrow = play(match, "borrow")
    assert (now(match).debt, now(match).balance) == (5, 18)
    for _ in range(3):
        match.play(borrow)
    assert refusal(match, borrow) == "Debt is at the end of its track."


def test_a_special_envoy():
    state = board(director_of_trade=PINK)
    control(state, "bengal")
    state.closed = ["bengal_north", "maratha_west"]
    match = operate(state, "director_of_trade", dice=(6, 2, 5))
    play(match, "envoy", amount=3)
    assert now(match).check.faces == [6, 2, 5]
    assert named(match, "open_order") == {"order:maratha_west"}
    play(match, "open_order")
    assert now(match).closed == ["bengal_north"]


def test_assigning_commanders():
    state = board(military_affairs=BLUE)
    bombay, madras, bengal = state.presidencies.values()
    bombay.commander, bombay.officers = YELLOW, [PINK]
    madras.officers = [YELLOW, BLUE]
    bengal.commander, bengal.officers = PINK, [YELLOW, YELLOW, BLUE, BLUE]
    match = operate(state, "military_affairs")
    play(match, "finish")
    assert named(match, "appoint", "piece") == {"officer:madras:1", "officer:madras:2"}
    play(match, "appoint", "officer:madras:2")
    play(match, "appoint", "officer:bengal:2")
    armies = now(match).presidencies
    assert at_rest(match)
    assert [army.commander for army in armies.values()] == [YELLOW, BLUE, BLUE]
    assert armies["bengal"].officers == [PINK, YELLOW, YELLOW, BLUE]


def test_trading():
    state = board(president_madras=PINK)
    state.offices["president_madras"].treasury = 6
    state.seas["south"], state.closed, state.balance = ["company"] * 5, ["mysore_north"], 0
    state.presidencies["madras"].writers = [PINK, YELLOW, YELLOW]
    regions = ("madras", "hyderabad", "mysore")
    [plan] = [it for it in previews.trade_plans(state, BOX, "madras") if it.regions == regions]
    assert (plan.penalty, plan.balance, plan.cash) == (2, 22, {PINK: 5, YELLOW: 2})
    match = operate(state, "president_madras", dice=(6, 6, 6, 1))
    play(match, "trade", ids.several(regions))
    play(match, "spend", amount=6)
    assert len(now(match).check.faces) == 4
    play(match, "fill_all")
    filled = now(match).filled
    assert set(filled) == {"madras_north", "madras_south", "hyderabad", "mysore_south"}
    assert [fill.writer for fill in filled.values()] == [PINK, YELLOW, YELLOW, None]
    assert (now(match).balance, cash(match)) == (22, [5, 2, 0])


def army_of_madras():
    state = board()
    independent(state, bombay=2, mysore=1, hyderabad=2)
    empire(state, "bombay", "mysore")
    control(state, "madras")
    state.closed = ["madras_south"]
    army = state.presidencies["madras"]
    army.commander, army.officers, army.regiments = PINK, [PINK, YELLOW, BLUE], 2
    return operate(state, "president_madras", dice=(5, 1, 4, 1, 2, 5))


def test_deploy_targets():
    match = army_of_madras()
    assert named(match, "deploy") == {"region:madras", "region:hyderabad", "region:mysore"}
    plans = (previews.deploy_plan(now(match), BOX, "madras", it) for it in ("mysore", "hyderabad"))
    assert [(plan.defence, plan.loot) for plan in plans] == [(3, 9), (2, 15)]


def take_hyderabad():
    match = army_of_madras()
    play(match, "deploy", target="region:hyderabad")
    play(match, "commit", "all")
    play(match, "roll", amount=3)
    return match


def test_deploying():
    match = take_hyderabad()
    state = now(match)
    assert [loss["faces"] for loss in told(match, "losses")] == [(1,), (2,), (5,)]
    assert state.presidencies["madras"].exhausted_officers == [PINK, YELLOW, BLUE]
    assert state.families[PINK].trophies == 2
    assert state.regions["hyderabad"].presidency == "madras"
    assert state.offices["governor_hyderabad"] == Office()


def test_dividing_loot():
    assert cash(take_hyderabad()) == [6, 3, 2]


def test_administering():
    state = board(president_madras=YELLOW)
    control(state, "madras", governor=PINK)
    match = operate(state, "president_madras", dice=(1, 6, 6, 6, 2, 6, 6, 3, 4, 1))
    for dice in (4, 3):
        play(match, "administer", amount=dice)
        play(match, "tax", target="office:president_madras")
    play(match, "administer", amount=2)
    play(match, "administer", amount=1)
    play(match, "lay_keel")
    state = now(match)
    assert state.offices["president_madras"].treasury == 3 + 4
    assert (state.regions["madras"].unrest, state.regions["madras"].hull) == (2, True)
    assert (state.seas["south"], cash(match)) == ([], [4, 0, 0])


def test_trading_in_china():
    state = board(superintendent_china=BLUE)
    for region in ("bengal", "madras", "hyderabad"):
        control(state, region, "bengal" if region == "bengal" else "madras")
    state.seas["china"], state.balance = ["company"] * 3, 0
    match = operate(state, "superintendent_china", dice=(4, 4, 2))
    play(match, "trade_in_china", amount=3)
    assert (now(match).balance, cash(match)) == (16, [0, 0, 4])


def test_flipping_an_event():
    assert now(event(board(), "turmoil_delhi", then="maratha")).closed == ["maratha_north"]


def test_region_loss():
    state = board()
    independent(state, maratha=2)
    control(state, "bengal", governor=BLUE, unrest=3)
    army = state.presidencies["bengal"]
    army.commander, army.officers, army.regiments = PINK, [PINK, YELLOW], 2
    army.alliances, state.families[PINK].trophies = ["jagat_seths"], 3
    state.elephant = Elephant("maratha", "bengal")
    looming = previews.looming_crisis(state, BOX)
    assert (looming.strength + 3, looming.defence) == (8, 6)
    match = event(state, "crisis_maratha", then="delhi", dice=(2, 6))
    [attack] = told(match, "company_attacked")
    assert (attack["force"], attack["unrest"], attack["strength"], attack["defence"]) == (
        5,
        3,
        8,
        6,
    )
    state = now(match)
    army, bengal = state.presidencies["bengal"], state.regions["bengal"]
    assert (state.families[PINK].trophies, army.commander) == (1, None)
    assert (army.officers, army.exhausted_officers, army.exhausted_regiments) == ([], [PINK], 2)
    assert (bengal.tower, bengal.unrest, bengal.empire, bengal.looted) == (1, 0, "maratha", True)
    assert "governor_bengal" not in state.offices
    assert (state.closed, state.standing) == (["bengal_north", "bengal_south"], 3)


def test_the_elephants_march():
    state = board()
    assert now(event(state, "crisis_punjab", then="mysore")).elephant == Elephant(
        "mysore", "bombay"
    )


def test_peace():
    state = board()
    control(state, "madras", unrest=1)
    state.regions["mysore"].tower, state.elephant = 2, Elephant("mysore", "madras")
    state.closed = ["madras_north", "madras_south"]
    state = now(event(state, "peace_madras", then="mysore"))
    assert state.closed == ["madras_north"]
    assert (state.regions["mysore"].tower, state.regions["madras"].unrest) == (3, 1)
    assert state.elephant == Elephant("mysore", "hyderabad")


def test_mysore_invades():
    state = board()
    independent(state, mysore=2)
    empire(state, "hyderabad", "madras")
    state.elephant = Elephant("mysore", "hyderabad")
    match = event(state, "crisis_bombay", then="hyderabad")
    assert "Mysore invades Hyderabad: 2 + 1 = 3 against 2, so it succeeds." in map(
        str, match.log(0)
    )
    state = now(match)
    empires = [state.regions[name].empire for name in ("mysore", "hyderabad", "madras")]
    assert empires == ["mysore", "mysore", None]
    assert state.elephant == Elephant("mysore", "madras")


def test_selecting_a_law_and_policy():
    state = board(cash=2)
    give(state, YELLOW, "luxury_1")
    drawn = [Law.CALICO_ACTS, Law.MASSES_DEMAND_FRANCHISE]
    state.laws = [law for law in state.law_deck if law not in (*drawn, Law.WINDOW_TAX_REPEAL)]
    state.law_deck, state.law_discards, state.policy = drawn[:1], drawn[1:], 5
    match = stage(state, Phase.PARLIAMENT)
    play(match, "draw")
    assert support.state_of(match).bill.law is Law.MASSES_DEMAND_FRANCHISE
    assert named(match, "turn_dial") == {"policy:7", "policy:3"}
    play(match, "turn_dial", target="policy:3")
    for _ in range(3):
        play(match, "finish")
    assert [family.cash for family in support.state_of(match).families] == [2, 0, 2]
