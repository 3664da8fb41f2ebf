"""Firms among six families, in a late, rich position."""

import pytest

from engines.john_company.firms.state import Firm
from engines.john_company.names import Law, Phase
from engines.john_company.state import Step, Task
from tests import cases, support
from tests.john_company import scenes
from tests.john_company.test_table import piece
from tests.john_company.test_table_crowded import check_reach, crowded, played
from tests.scene import now, play
from tests.table.positions import layout_at_rest


def deregulated():
    state = crowded()
    state.scenario, state.laws = "long_1710", [*state.laws, Law.DEREGULATION]
    ships = [state.seas["south"].pop(0) for _ in range(4)]
    state.firms = {
        0: Firm(shares=[0, 0, 1, 2, 3, 4], london=14, india=17, value=5, ships=ships[:2]),
        2: Firm(shares=[0, 2, 2, 3, 4, 5], london=9, value=5, ships=ships[2:3], dividend=12),
        3: Firm(shares=[3, 4], london=1, ships=ships[3:]),
        4: Firm(shares=[1, 1, 4], london=5, value=8),
        5: Firm(shares=[5], london=5),
    }
    state.prison, state.prime_minister = [1, 4], 0
    return state


def firms_step(step, family=0, phase=Phase.FIRMS):
    return scenes.stage(deregulated(), phase, Task(step, family=family))


def trading(*bids):
    state = deregulated()
    for manager in bids:
        firm = state.firms[manager]
        firm.strategy, firm.bid, firm.announced = "south", 2, True
    state.offices["president_madras"].holder = None
    state.presidencies["madras"].commander = state.offices["governor_madras"].holder = None
    match = scenes.operate(state, "president_madras", dice=[1, 1, 1, 6])
    while support.prompt_of(match) == "after_check":
        play(match, "pass")
    return match


def in_session():
    state = crowded()
    state.scenario, state.debt, state.prime_minister = "long_1710", 6, 0
    return scenes.stage(state, Phase.SPECIAL_SESSION, Step.OPEN_SESSION)


def short_of_expenses():
    return firms_step(Step.FIRM_EXPENSES, 3, Phase.REVENUE)


def paying():
    return firms_step(Step.FIRM_DIVIDENDS, 0, Phase.REVENUE)


SCENES = {
    "invest": lambda: firms_step(Step.INVEST),
    "allow_investment": lambda: played(firms_step(Step.INVEST, 1), ("invest", "share", "firm:2")),
    "allow_takeover": lambda: played(firms_step(Step.INVEST, 1), ("take_over", "", "firm:3")),
    "allow_dissolution": lambda: played(firms_step(Step.INVEST), ("dissolve", "", "firm:2")),
    "allow_merger": lambda: played(
        SCENES["return_share"](), ("return_share", "family:1"), ("return_share", "family:5")
    ),
    "return_share": lambda: played(firms_step(Step.INVEST), ("merge", "firm:2", "firm:0")),
    "strategy": lambda: firms_step(Step.STRATEGIES),
    "initiative": lambda: trading(0, 2),
    "firm_fill": lambda: trading(0),
    "emergency": short_of_expenses,
    "rescue": lambda: played(short_of_expenses(), ("appeal", None, "family:0")),
    "firm_dividends": paying,
    "waive": lambda: played(paying(), ("declare", None, None, 3)),
    "special_retirement": lambda: scenes.retiring(deregulated(), pensioners=0),
    "call_session": in_session,
    "vote": lambda: played(in_session(), ("yes",)),
}


@pytest.mark.parametrize("prompt", SCENES)
def test_all_that_can_be_used_can_be_pointed_at(qapp, prompt):
    match = SCENES[prompt]()
    assert support.prompt_of(match) == prompt
    check_reach(match)


def test_a_firm_is_formed_and_fitted_out_by_dragging(sit_down):
    mouse = sit_down(firms_step(Step.INVEST, 1))
    mouse.drag("stake of card", "firm:1")
    ship = next(
        it
        for it in now(mouse.wait().match).families[1].enterprises[::-1]
        if it in mouse.match.view(1).unfitted
    )
    mouse.drag(f"for hire ship:unfitted:{ship}", "firm:1")
    assert now(mouse.wait().match).firms[1] == Firm(shares=[1], london=2, ships=[ship])
    assert piece(mouse, "firm:1 chest 0").face.text == "£2"


def test_a_weak_share_says_why_it_cannot_be_invested(sit_down):
    state = deregulated()
    state.debt = 6
    mouse = sit_down(scenes.stage(state, Phase.FIRMS, Task(Step.INVEST, family=1)))
    mouse.click("stake of share")
    assert "lined space" in mouse.sentence


def test_a_strategy_is_weighed_in_the_tray_and_then_lies_face_down(sit_down):
    mouse = sit_down(SCENES["strategy"]())
    mouse.lift_curtain()
    mouse.click("strategy east")
    mouse.click("stake 6")
    assert piece(mouse, "order:bengal_south").face.step == 1
    mouse.press("Bid £6 in the East Indian Ocean")
    firm = support.state_of(mouse.wait().match).firms[0]
    assert (firm.strategy, firm.bid) == ("east", 6)
    mouse.lift_curtain()
    mouse.click("firms drawer")
    assert piece(mouse, "firm:0").face.remark == ""
    assert piece(mouse, "strategy 0").detail is None


def test_a_firm_fills_orders_on_the_map_under_its_managers_emblem(sit_down):
    mouse = sit_down(SCENES["firm_fill"]())
    mouse.click("order:madras_north")
    assert now(mouse.wait().match).firms[0].route == ["madras_north"]
    assert piece(mouse, "order:madras_north firm 0").detail.text.startswith("A firm has filled")


def test_a_dissolved_firm_goes_to_prison_after_a_warning(sit_down):
    mouse = sit_down(short_of_expenses())
    mouse.click("dissolve firm:3")
    assert "Debtor's Prison" in mouse.sentence
    mouse.press("Dissolve Jade's firm anyway")
    assert now(mouse.wait().match).prison == [1, 3, 4, 4]


def test_a_special_retirement_is_dragged_to_its_prize(sit_down):
    mouse = sit_down(SCENES["special_retirement"]())
    mouse.drag("member", "prize:4")
    assert mouse.sentence == "Your firms' dividends allow a special retirement of £12."
    mouse.drag("member", "prize:3")
    assert now(mouse.wait().match).families[0].prizes == [2, 3]


def test_a_merger_shows_its_before_and_after(qapp):
    pieces = {it.id: it.face for it in layout_at_rest(cases.load("1813-merge-consent")).pieces}
    table = pieces["comparison"]
    assert [it.figures for it in (*table.before, table.after)] == [
        ("1 of 1", "1", "£0", "£0", "2", "−1"),
        ("1 of 10", "5", "£30", "£0", "1", "1"),
        ("2 of 10", "5", "£30", "£0", "3", "2"),
    ]
    assert table.after.emblem == table.before[1].emblem != table.before[0].emblem
    assert "Vermilion would give up 1 share" in pieces["proposal"].text
    assert "would hold 2 of 10 shares, worth 2 VP." in pieces["proposal"].text
    assert "3 ships (now 1), a value of 5, £30 in London" in pieces["proposal"].text


@pytest.mark.parametrize(("stake", "loss"), [("share", "Company share"), ("card", "workshop")])
def test_a_stake_dropped_on_a_full_firm_is_kept_until_a_warning_is_answered(sit_down, stake, loss):
    state = deregulated()
    state.firms[2].shares = [2] * 6 + [3] * 4
    mouse = sit_down(scenes.stage(state, Phase.FIRMS, Task(Step.INVEST, family=1)))
    assert "unless it is full" in piece(mouse, "sheet").face.remark
    assert piece(mouse, "firm:2").face.remark == "Full: no new shares"
    mouse.drag(f"stake of {stake}", "firm:2")
    assert f"lose your {loss}" in mouse.sentence
    assert "get no firm share" in mouse.sentence
    assert support.prompt_of(mouse.wait().match) == "invest"


def test_a_workshop_that_would_cost_a_prize_is_warned_of(qapp):
    state = deregulated()
    scenes.use_up_members(state, 1, 2)
    layout = layout_at_rest(scenes.stage(state, Phase.FIRMS, Task(Step.INVEST, family=1)))
    warned = {it.piece for it in layout.gestures if "off a prize" in it.warning}
    assert warned == {"stake of card"}


def test_a_waiver_shows_what_is_left_to_the_family_and_the_firm(sit_down):
    mouse = sit_down(SCENES["waive"]())
    assert piece(mouse, "outcome").face.text.endswith(
        "£9 of your £9. The firm would still lack £4."
    )
    mouse.click("stake 4")
    assert "£5 of your £9. The firm would pay out £17" in piece(mouse, "outcome").face.text
