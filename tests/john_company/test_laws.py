"""Each of the 25 laws."""

import pytest

from engines.john_company import previews
from engines.john_company.common import holdings
from engines.john_company.game import GAME
from engines.john_company.names import Action, Law, Phase
from engines.john_company.rules import revenue
from engines.john_company.state import Fill, Office, Step, Task
from tests import support
from tests.john_company.scenes import (
    BOX,
    CALM,
    EAST,
    at_rest,
    board,
    cash,
    control,
    event,
    family_turn,
    give,
    governor_general,
    hiring,
    madras_deploy,
    madras_trade,
    operate,
    proposing,
    resolving,
    shares,
    stage,
    voting,
)
from tests.scene import asked, named, now, offered, play, told, verbs


def extra_action(law, main="enlist_officer"):
    state = board(
        cash=20,
        laws=[law],
        chairman=1,
        manager_of_shipping=1,
        military_affairs=1,
        president_bombay=1,
    )
    match = family_turn(state)
    play(match, main)
    return match


def expenses_under(*laws):
    state = board(laws=laws)
    state.debt = 2
    return revenue.expenses(state, BOX)


def trade_under(*laws):
    state = board(laws=laws)
    match = madras_trade(state, writers=[1, 1])
    return now(match).balance - state.balance, cash(match)


def test_calico_acts():
    state = board()
    give(state, 1, "workshop_1", "foundry", "atlas")
    assert cash(resolving(state, Law.CALICO_ACTS)) == [0, 4, 0]
    state = board(laws=[Law.CALICO_ACTS])
    state.balance = 20
    assert now(stage(state, Phase.REVENUE, Step.OPEN_REVENUE)).balance == 18
    assert verbs(extra_action(Law.CALICO_ACTS)) == {"purchase_workshop", "pass"}


def test_envoy_to_china():
    state = board(chairman=0)
    state.filled = {"madras_north": Fill("madras", 2)}
    control(state, "bengal")
    state = now(resolving(state, Law.ENVOY_TO_CHINA))
    assert (state.offices["superintendent_china"].holder, state.seas["china"]) == (2, [])
    assert state.filled == {"madras_north": Fill("madras", None)}
    state.seas["china"] = ["company"]
    match = operate(state, "superintendent_china", dice=[1])
    play(match, "trade_in_china")
    assert now(match).balance == 5 + 2 * 5


def test_army_spending():
    armies = now(resolving(board(), Law.ARMY_SPENDING)).presidencies.values()
    assert [army.regiments for army in armies] == [3, 3, 3]
    match = extra_action(Law.ARMY_SPENDING)
    play(match, "enlist_officer")
    assert now(match).trainees == [0, 0]


def test_board_of_control():
    state = board(laws=[Law.BOARD_OF_CONTROL], chairman=1, military_affairs=1, president_bombay=2)
    state.balance, state.debt = 0, 8
    match = stage(state, Phase.COMPANY_OPERATION)
    play(match, "finish")
    assert asked(match) == ("board_of_control", 0)
    play(match, "yes")
    assert at_rest(match)
    assert [holdings.offices_of(now(match), it) for it in (1, 2)] == [
        ["chairman"],
        ["president_bombay"],
    ]
    assert now(match).families[1].pensioners == 0


def test_debt_restructure():
    state = board()
    state.debt = 7
    assert now(resolving(state, Law.DEBT_RESTRUCTURE)).debt == 0
    assert verbs(extra_action(Law.DEBT_RESTRUCTURE)) == {"seek_share", "pass"}


def test_inclosure_acts():
    state = board(laws=[Law.INCLOSURE_ACTS])
    state.families[1].prizes = [0, 3]
    assert cash(stage(state, Phase.BONUSES)) == [0, 2, 0]


def test_tenure_limits():
    state = board(laws=[Law.TENURE_LIMITS], chairman=1)
    assert previews.retirement_odds(state, "chairman") == 1
    assert asked(stage(state, Phase.LONDON_SEASON, dice=[1])) == ("retire", 1)
    match = extra_action(Law.TENURE_LIMITS)
    play(match, "enlist_writer")
    assert at_rest(match)
    assert at_rest(extra_action(Law.TENURE_LIMITS, main="enlist_writer"))


def test_sepoy_recruitment():
    assert (expenses_under().regiments, expenses_under(Law.SEPOY_RECRUITMENT).regiments) == (3, 0)
    state = board(laws=[Law.SEPOY_RECRUITMENT])
    control(state, "bengal", unrest=2)
    match = event(state, "leader_bombay", then="bengal")
    assert told(match, "company_attacked")[0]["strength"] == 2 + 2 * 2


def test_ship_subsidy():
    state = board(laws=[Law.SHIP_SUBSIDY], manager_of_shipping=0)
    give(state, 1, "atlas")
    match = operate(state, "manager_of_shipping")
    play(match, "launch", "ship:unfitted:atlas")
    assert now(match).offices["manager_of_shipping"].treasury == 1
    assert verbs(extra_action(Law.SHIP_SUBSIDY)) == {"purchase_shipyard", "pass"}


def test_trade_regulations():
    assert trade_under() == (9, [2, 2, 0])
    assert trade_under(Law.TRADE_REGULATIONS) == (11, [0, 2, 0])


def test_zamindar_taxes():
    state = board(laws=[Law.ZAMINDAR_TAXES])
    control(state, "bombay", governor=1)
    match = operate(state, "president_bombay", dice=[3] * 4)
    play(match, "administer", amount=4)
    assert now(match).regions["bombay"].unrest == 2

    state = board(laws=[Law.ZAMINDAR_TAXES])
    governor_general(state, 1)
    control(state, "bombay")
    match = operate(state, "governor_general", dice=[3, 6, 1])
    play(match, "govern", amount=2)
    assert now(match).regions["bombay"].unrest == 2 + 1
    play(match, "govern", amount=1)
    assert cash(match) == [0, 1 + 3, 0]


def test_treasure_reform():
    match = madras_deploy(board(laws=[Law.TREASURE_REFORM]))
    assert (now(match).balance, cash(match)) == (5 + 9, [0, 0, 0])


def test_governor_general():
    state = board(director_of_trade=1)
    state.offices["director_of_trade"].fatigue = 2
    control(state, "bengal", governor=2)
    control(state, "madras")
    state.regions["bengal"].hull = True
    state = now(resolving(state, Law.GOVERNOR_GENERAL))
    assert state.offices["governor_general"] == Office(holder=1, fatigue=2, treasury=3)
    assert not {"director_of_trade", "governor_bengal", "governor_madras"} & set(state.offices)
    assert (state.families[2].pensioners, state.regions["bengal"].hull) == (1, False)
    state.presidencies["bombay"].writers = [0, 2]
    assert asked(hiring(state, "president_bombay")) == ("hire", 1)


def test_industry_subsidy():
    state = board(cash=20, laws=[Law.INDUSTRY_SUBSIDY, Law.CALICO_ACTS])
    match = family_turn(state)
    assert [play(match, "purchase_workshop").amount for _ in range(2)] == [3, 5]
    assert named(family_turn(now(match)), "purchase_workshop", "amount") == {5}


def test_writer_privileges():
    assert trade_under(Law.WRITER_PRIVILEGES) == (9, [2, 4, 0])
    state = board(laws=[Law.WRITER_GRAFT_REFORM])
    assert now(resolving(state, Law.WRITER_PRIVILEGES)).laws == [Law.WRITER_PRIVILEGES]


def test_window_tax_repeal():
    for added, left in ((False, 8), (True, 5)):
        state = board(cash=9, laws=[Law.WINDOW_TAX_REPEAL])
        give(state, 0, "luxury_1")
        state.families[0].prizes = [2]
        assert (
            cash(resolving(state, Law.TREASURE_REFORM, policy=3, added_window_tax=added))[0] == left
        )
    assert verbs(extra_action(Law.WINDOW_TAX_REPEAL)) == {"purchase_luxury", "pass"}


def test_military_oversight():
    state = board(laws=[Law.MILITARY_OVERSIGHT])
    army = state.presidencies["bengal"]
    army.commander, army.officers = 1, [0, 1, 2]
    match = operate(state, "military_affairs")
    play(match, "appoint", "officer:bengal:0")
    assert asked(match) == ("allow_command", 1)
    play(match, "no")
    assert named(match, "appoint", "piece") == {"officer:bengal:2"}
    play(match, "appoint")
    army = now(match).presidencies["bengal"]
    assert (army.commander, army.officers, at_rest(match)) == (2, [0, 1, 1], True)


def test_writer_graft_reform():
    assert trade_under(Law.WRITER_GRAFT_REFORM) == (11, [2, 0, 0])
    state = board(laws=[Law.WRITER_PRIVILEGES])
    state = now(resolving(state, Law.WRITER_GRAFT_REFORM))
    assert state.laws == [Law.WRITER_GRAFT_REFORM]
    state.filled = {"punjab": Fill("bombay", 1)}
    assert cash(event(state, "windfall_madras", then="punjab")) == [0, 1, 0]


@pytest.mark.parametrize(("before", "after"), [(1, 2), (3, 3)])
def test_company_aids_government(before, after):
    state = board()
    state.share_value = before
    assert now(resolving(state, Law.COMPANY_AIDS_GOVERNMENT)).share_value == after
    assert (expenses_under().debt, expenses_under(Law.COMPANY_AIDS_GOVERNMENT).debt) == (2, 4)


@pytest.mark.parametrize(("answer", "debt", "standing"), [("yes", 0, 3), ("no", 1, 2)])
def test_royal_protection(answer, debt, standing):
    state = board(laws=[Law.ROYAL_PROTECTION], chairman=1)
    state.balance = 1
    match = stage(state, Phase.REVENUE)
    assert asked(match) == ("royal_protection", 1)
    play(match, answer)
    state = now(match)
    assert (state.debt, state.standing, state.balance) == (debt, standing, 0)
    assert (Law.ROYAL_PROTECTION in state.laws) == (answer == "no")


def test_public_demands_impeachment():
    match = voting(board(chairman=1, president_bengal=2), Law.PUBLIC_DEMANDS_IMPEACHMENT, policy=2)
    play(match, "accuse", "holder:president_bengal:2")
    state = now(match)
    assert (state.offices["president_bengal"].holder, state.families[2].pensioners) == (None, 0)
    assert now(resolving(board(), Law.PUBLIC_DEMANDS_IMPEACHMENT, support=-1)).standing == 3


def test_old_ideas_made_new():
    match = proposing(board(), Law.OLD_IDEAS_MADE_NEW)
    assert len(offered(match, "select")) == 24
    play(match, "select", "law:military_oversight")
    assert now(match).bill.support == 5
    play(match, "turn_dial", target="policy:1")
    state = now(match)
    assert (state.laws, state.law_discards, len(state.law_deck)) == (
        [Law.MILITARY_OVERSIGHT],
        [],
        24,
    )


def test_old_ideas_is_void_with_nothing_to_revive():
    draws = set()
    state = board()
    state.law_deck = [Law.OLD_IDEAS_MADE_NEW, Law.CALICO_ACTS]
    state.phase, state.agenda = Phase.PARLIAMENT, [Task(Step.PROPOSE)]
    for seed in range(6):
        match = support.match_at(GAME, 3, state, seed=seed)
        after = support.state_of(match)
        assert (after.bill.drawn, after.law_deck) == ([Law.CALICO_ACTS], [Law.OLD_IDEAS_MADE_NEW])
        draws.add(len(told(match, "no_old_ideas")))
    assert draws == {0, 1}


def test_relief_demanded_for_indian_famine():
    law = Law.RELIEF_DEMANDED_FOR_INDIAN_FAMINE
    state = board(cash=5)
    shares(state, 2, 1, 0)
    assert cash(resolving(state, law, policy=1)) == [1, 3, 5]
    state = board()
    control(state, "mysore", "madras")
    state = now(resolving(state, law, support=-1))
    assert state.closed == ["bombay_north", "madras_north", "bengal_north"]
    assert state.regions["mysore"].unrest == 1


def test_masses_demand_franchise():
    state = board(cash=5, laws=[Law.MASSES_DEMAND_FRANCHISE])
    give(state, 0, "rotten_borough_1")
    match = voting(state, Law.CALICO_ACTS)
    assert play(match, "vote_for", "card:rotten_borough_1").amount == 1
    assert named(match, "vote_for", "amount") == {1, 2}
    play(match, "vote_for", amount=2)
    assert cash(match)[0] == 1


def test_war_against_france():
    state = board()
    give(state, 1, "atlas")
    state.seas["west"], state.fatigued = ["atlas", "extra", "company"], ["atlas"]
    state.presidencies["bengal"].exhausted_officers = [2]
    match = resolving(state, Law.WAR_AGAINST_FRANCE)
    assert named(match, "requisition", "piece") == {"ship:west:atlas", "ship:west:company"}
    for piece in ("ship:west:atlas", "officer:bengal:2", "regiment:bombay", "regiment:madras"):
        play(match, "requisition", piece)
    state = now(match)
    assert (state.seas["west"], match.view(0).unfitted) == (["extra"], ("atlas",))
    assert (revenue.expenses(state, BOX).regiments, revenue.expenses(state, BOX).officers) == (1, 0)


@pytest.mark.parametrize(
    ("storm", "closed"), [(CALM, []), (EAST, ["bengal_north", "bengal_south"])]
)
def test_war_against_france_failing(storm, closed):
    match = resolving(board(), Law.WAR_AGAINST_FRANCE, support=-1, dice=[storm, 6])
    assert now(match).closed == closed


def test_only_the_newest_extra_action_applies():
    match = family_turn(
        board(cash=20, laws=[Law.CALICO_ACTS, Law.SHIP_SUBSIDY, Law.TREASURE_REFORM])
    )
    play(match, "enlist_officer")
    play(match, "purchase_shipyard")
    assert at_rest(match)
    assert now(match).families[0].opportunity is Action.ENLIST_OFFICER
