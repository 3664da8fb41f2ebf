"""Plans and bids, by mouse."""

import pytest

from desktop.table.sight import Sight
from desktop.table.stops import Stops
from engines.core import internals
from engines.core.moves import Move
from engines.john_company.common import sales
from engines.john_company.names import Law, Phase
from engines.john_company.state import Step, Task
from tests import support
from tests.john_company import scenes
from tests.john_company.test_bots_bids import HIRE, pledge
from tests.john_company.test_table import piece, seated
from tests.john_company.test_table_crowded import crowded
from tests.scene import foresee, now, play, told
from tests.table.inspection import faults_of
from tests.table.positions import layout_at_rest, presenter_of
from tests.table.test_every_table import check

SHIPPING = "manager_of_shipping"
DEBT, FINISH = ("borrow",), ("finish",)


def fund(office, amount):
    return "allocate", "balance", f"office:{office}", amount


def announce(match, *moves):
    play(match, "announce", aside_of=match.decision.seat)
    for move in moves:
        if support.prompt_of(match) == "announce":
            play(match, *move)
    return match


def budget():
    state = scenes.board(cash=6, chairman=1, president_bengal=0, president_bombay=2)
    state.balance, state.debt = 5, 0
    match = scenes.operate(state, "chairman")
    return announce(match, DEBT, fund("president_bombay", 10), FINISH)


def vacancy(*writers, players=3):
    state = scenes.board(players, cash=6, chairman=0)
    state.presidencies["madras"].writers = list(writers)
    return scenes.hiring(state, SHIPPING)


def bid_for_the_post(match, family, cash):
    scenes.offer(match, family, 0, {"cash": cash}, term=("hire", f"writer:madras:{family}"))


def two_bids():
    match = vacancy(1, 2)
    bid_for_the_post(match, 1, 2)
    bid_for_the_post(match, 2, 3)
    scenes.pass_the_stops(match)
    return match


def written(mouse, id):
    parts = (it for line in piece(mouse, id).face.lines for it in (line.text, line.stamp, line.end))
    return [it for it in parts if it]


def clicked(match, name):
    [gesture] = [it for it in layout_at_rest(match).gestures if it.piece == name]
    for move in gesture.moves:
        match.play(move)
    return match


def ids_on(mouse):
    return {it.id for it in mouse.layout.pieces}


def test_a_plan_is_numbered_says_what_it_means_and_is_let_go_by_the_main_button(sit_down):
    match = budget()
    mouse = sit_down(seated(match, "human", "easy", "easy"))
    assert written(mouse, "item 0") == ["Take 1 Debt", "Balance £5 → £10", "No change"]
    assert written(mouse, "item 2") == [
        "Nothing to Bengal",
        "Treasury stays £3",
        "Your office gets nothing",
        "At best 3 dice: 70%",
    ]
    assert piece(mouse, "office:president_bengal").box.overlap(piece(mouse, "step 3 mark").box)
    assert "sheet" not in ids_on(mouse) and not faults_of(mouse.layout)
    assert [it.label for it in mouse.gestures if it.primary] == ["Continue"]
    assert "Item 3: Nothing to Bengal." in " ".join(internals.position_in_words(mouse.match, 0))
    mouse.press("Continue")
    assert told(mouse.wait().match, "allocated", "amount")


def test_an_item_begins_the_natural_offer_and_the_redrawn_plan_shows_the_change(
    sit_down,
):
    match = budget()
    deal = now(clicked(match, "item 2")).deal
    assert (deal.gives[0], deal.moves) == ({"cash": 1}, [Move(*fund("president_bengal", 3))])
    play(match, "offer", "")
    scenes.take_up(match, 0)
    play(match, "accept", "")
    announce(match, DEBT, fund("president_bombay", 7), FINISH)
    layout = layout_at_rest(match)
    stamps = [it.face.lines[0].stamp for it in layout.pieces if it.name.startswith("item")]
    assert stamps == ["", "Was £10"]


def test_a_third_family_is_approached_from_its_panel_at_a_stop(qapp):
    assert set(now(clicked(budget(), "call 2")).deal.gives) == {2, 0}


@pytest.mark.parametrize(
    ("stops", "writers", "is_stopped"),
    [
        (Stops.NEVER, [0, 2], False),
        (Stops.IF_AFFECTED, [1, 2], False),
        (Stops.ALWAYS, [1, 2], True),
    ],
)
def test_play_stops_at_the_plans_that_the_player_wants(sit_down, stops, writers, is_stopped):
    state = scenes.board(chairman=1)
    state.presidencies["madras"].writers = writers
    match = scenes.stage(state, Phase.HIRING, *vacancy_after_a_family_turn())
    mouse = sit_down(seated(match, "human", "normal", "normal"))
    mouse.screen.ribbon.stops.choice.chips[stops].click()
    mouse.drag("action enlist_officer", "training")
    assert (now(mouse.wait().match).offices[SHIPPING].holder is None) == is_stopped
    assert ("item 0" in ids_on(mouse)) == is_stopped
    if is_stopped:
        assert {"Make an offer", "Continue"} <= {it.text() for it in mouse.screen.prompt.buttons}
        mouse.press("Continue")
        assert "Refuse Cobalt's own candidate as Manager of Shipping" in written(
            mouse.wait(), "item 0"
        )
        while "item 0" in ids_on(mouse) and not told(mouse.match, "hired", "office"):
            mouse.press("Continue")
            mouse.wait()
        assert told(mouse.match, "hired", "office")


def vacancy_after_a_family_turn():
    return Task(Step.FAMILY_ACTION), Task(Step.HIRE, SHIPPING)


def test_the_seller_sees_the_bids_beside_its_choices_and_accepts_one(sit_down):
    mouse = sit_down(two_bids())
    assert written(mouse, "bid 2")[:2] == [
        "Vermilion offers £3",
        "Asks “Hire Vermilion's writer in Madras”",
    ]
    assert {"bid 1", "option 0", "option 1"} <= ids_on(mouse)
    lapse = "The bidding ends, with no deal for Cobalt and Vermilion."
    assert lapse in foresee(mouse.match, mouse.match.decision.moves[0]).remarks
    mouse.click("bid 2 accept")
    assert scenes.cash(mouse.wait().match) == [9, 6, 3]
    assert now(mouse.match).offices[SHIPPING].holder == 2


def test_a_bid_is_countered_or_declined_and_all_can_be_declined_at_once(qapp):
    match = clicked(two_bids(), "bid 1 counter")
    assert (support.prompt_of(match), now(match).deal.author) == ("terms", 0)
    assert [it.opener for it in sales.bids(now(clicked(two_bids(), "bid 1 decline")))] == [2]
    match = clicked(two_bids(), "decline all")
    assert not sales.bids(now(match)) and len(now(match).rebuffs) == 2
    assert scenes.pass_the_stops(match) == [1, 2]


def test_the_bids_hold_still_while_a_computer_family_writes_a_higher_one(qapp):
    match = two_bids()
    play(match, "bid", aside_of=1)
    play(match, "add", "cash", "family:1", 2)
    presenter = presenter_of(seated(match, "human", "easy", "easy"))
    pieces = presenter.layout(Sight(match.view(0), 0, log=match.log(0))).pieces
    heads = [it.face.lines[0].text for it in pieces if it.id in ("bid 1", "bid 2")]
    assert heads == ["Cobalt offers £2", "Vermilion offers £3"]


def test_friends_ask_for_bids_outbid_and_raise_at_one_screen(sit_down):
    mouse = sit_down(vacancy(1, 2, players=4))
    mouse.press("Ask for bids")
    bid_for_the_post(mouse.wait().match, 1, 2)
    mouse = sit_down(mouse.match)
    mouse.click("bid 1 outbid")
    deal = now(mouse.wait().match).deal
    assert (deal.gives[2], deal.term.piece) == ({"cash": 3}, "writer:madras:2")
    mouse.press("Offer these terms")
    mouse.wait().press("Continue")
    mouse.wait().press("Raise your bid")
    assert now(mouse.wait().match).deal.gives[1] == {"cash": 4}
    mouse.press("Offer these terms")
    mouse.wait().press("Continue")
    assert piece(mouse.wait(), "bids note").face.text.startswith("No bid from Jade.")


def test_a_friends_call_for_bids_is_never_passed_and_names_who_is_asked(sit_down):
    mouse = sit_down(vacancy(1, 2))
    mouse.screen.ribbon.stops.choice.chips[Stops.NEVER].click()
    mouse.press("Ask for bids")
    assert mouse.wait().layout.prompt.startswith("Cobalt's say: Amber asks for bids.")


def test_always_waits_for_a_friend_whom_the_rules_did_not_ask(sit_down):
    state = scenes.board(cash=6, chairman=2)
    state.presidencies["madras"].writers = [1, 2]
    match = announce(scenes.hiring(state, SHIPPING), ("hire", "writer:madras:1"))
    mouse = sit_down(seated(match, "human", "human", "normal"))
    mouse.screen.ribbon.stops.choice.chips[Stops.ALWAYS].click()
    mouse.press("Continue")
    assert mouse.wait().layout.prompt.startswith("Amber's say:")
    assert not [it for it in mouse.gestures if it.label.startswith("Cobalt:") and not it.piece]
    mouse.press("Amber: Make an offer")
    assert set(now(mouse.wait().match).deal.gives) == {0, 2}


@pytest.mark.parametrize(("shares", "is_affected"), [(0, False), (1, True)])
def test_a_call_for_bids_on_a_ballot_stops_only_for_a_shareholder(qapp, shares, is_affected):
    state = scenes.board()
    scenes.shares(state, shares, 1, 1)
    state.chair_marker = 1
    match = scenes.stage(state, Phase.HIRING, Step.ELECT)
    play(match, "ask_for_bids", aside_of=1)
    play(match, "pass", "")
    match = seated(match, "human", "normal", "normal")
    sight = Sight(match.view(0), 0, prompt=support.question_of(match).prompt)
    assert presenter_of(match).is_affected(sight) is is_affected


def test_a_person_who_is_outbid_is_told_even_on_never(sit_down):
    state = scenes.board(cash=6, chairman=2)
    state.presidencies["madras"].writers = [0, 1]
    match = scenes.hiring(state, SHIPPING)
    for family in (0, 1):
        scenes.offer(
            match, family, 2, {"cash": 2 + family}, term=("hire", f"writer:madras:{family}")
        )
    mouse = sit_down(seated(match, "human", "normal", "normal"))
    mouse.screen.ribbon.stops.choice.chips[Stops.NEVER].click()
    mouse.wait().press("Raise your bid")
    assert now(mouse.wait().match).deal.gives[0] == {"cash": 4}


def test_a_rival_bid_names_the_planned_funds_that_it_leaves_out(sit_down):
    state = scenes.board(cash=6, chairman=1, president_bengal=0, president_bombay=2)
    state.balance = 5
    match = announce(scenes.operate(state, "chairman"), fund("president_bengal", 5), FINISH)
    scenes.offer(match, 2, 1, {"cash": 2}, term=fund("president_bombay", 5))
    mouse = sit_down(seated(match, "human", "easy", "easy"))
    assert "Leaves out “£5 to Bengal”" in written(mouse, "bid 2")


def test_a_bid_names_the_pledge_that_it_breaks_and_a_cash_promise_its_cover(sit_down):
    match = vacancy(1, 2)
    now(match).ledger = [pledge(0, 1, HIRE)]
    now(match).families[2].cash = 2
    scenes.offer(match, 2, 0, {"cash": 2, "promise:cash:2": 1}, term=("hire", "writer:madras:2"))
    mouse = sit_down(match)
    assert "Vermilion would have only £0 to honor it with." in written(mouse, "bid 2")
    assert "Breaks Amber's pledge to hire Cobalt's candidate" in written(mouse, "bid 2")


def test_a_cash_promise_is_covered_by_the_dividends_that_its_bid_asks_for(qapp):
    state = scenes.board(chairman=0)
    scenes.shares(state, 1, 2, 0)
    state.balance = 8
    match = scenes.stage(state, Phase.REVENUE, Step.DIVIDENDS)
    scenes.offer(match, 1, 0, {"promise:cash:1": 1}, term=("pay_dividends", "", "", 2))
    scenes.pass_the_stops(match)
    (bid,) = (it for it in layout_at_rest(match).pieces if it.id == "bid 1")
    assert bid.face.lines[1].text == "It can be called in at once."


def test_the_pledges_that_a_sale_puts_to_the_test_are_counted_when_they_are_many(qapp):
    state = scenes.board(cash=6, chairman=0, president_bengal=1, president_bombay=2)
    state.ledger = [
        pledge(0, to, f"owe:fund:president_{home}", 3)
        for to in (1, 2)
        for home in ("bengal", "bombay")
    ]
    match = scenes.operate(state, "chairman")
    play(match, "ask_for_bids", aside_of=0)
    layout = layout_at_rest(match)
    (advice,) = (it.face.text for it in layout.pieces if it.id == "advice")
    assert advice.endswith("Due now: 4 of Amber's pledges.") and not faults_of(layout)


def test_a_person_announces_a_plan_from_the_familys_own_sheet(sit_down):
    mouse = sit_down(vacancy(1, 2))
    mouse.click("family:0")
    mouse.press("Announce a plan")
    mouse.wait().click("option 1")
    assert written(mouse.wait(), "item 0")[0] == "Hire Vermilion's writer in Madras"


def _five_bids(match, term):
    seller = match.decision.seat
    play(match, "ask_for_bids", aside_of=seller)
    for _ in range(5):
        bidder = match.decision.seat
        scenes.offer(match, bidder, seller, {"cash": 3, "share": 1}, term=term)
    return match


@pytest.mark.parametrize("business", ["budget", "vote"])
def test_five_bids_fit_beside_the_sellers_choices(qapp, business):
    if business == "budget":
        terms = [DEBT, fund("president_madras", 10), fund(SHIPPING, 4)]
        match = _five_bids(scenes.operate(crowded(), "chairman"), terms)
    else:
        match = _five_bids(scenes.voting(crowded(), Law.SHIP_SUBSIDY), ("vote_for", "cash", "", 2))
    layouts = [layout_at_rest(match)]
    scenes.pass_the_stops(match)
    layouts.append(layout_at_rest(match))
    for layout in layouts:
        check(layout)
        assert not faults_of(layout)
    assert sum(it.label.startswith("Accept") for it in layouts[-1].gestures) == 5


def test_a_long_plan_at_a_full_screen_still_tells_the_person_who_is_asked(qapp):
    offices = ("director_of_trade", SHIPPING, "president_bombay", "president_madras")
    grants = [*(fund(it, 10) for it in offices), fund(SHIPPING, 10), fund(SHIPPING, 3)]
    layout = layout_at_rest(announce(scenes.operate(crowded(), "chairman"), DEBT, *grants, FINISH))
    slips = [it.face.lines for it in layout.pieces if it.name.startswith("item")]
    assert len(slips) == 6 and not faults_of(layout)
    assert slips[0][-1].text == "Your shares are less safe"


def test_a_bid_of_a_cash_promise_says_its_worth_and_leaves_the_drawers_clear(sit_down):
    match = vacancy(1, 2)
    scenes.offer(match, 1, 0, {"promise:cash:1": 1}, term=("hire", "writer:madras:1"))
    bid_for_the_post(match, 2, 3)
    scenes.pass_the_stops(match)
    mouse = sit_down(match)
    assert written(mouse, "bid 1")[:2] == [
        f"Cobalt offers Cobalt's cash promise of up to £{scenes.BOX.prices.cash_promise}",
        "It can be called in at once.",
    ]
    layout = layout_at_rest(match)
    assert not faults_of(layout)
    boxes = {it.id: it.box for it in layout.pieces}
    assert boxes["bids"].bottom <= boxes["parliament drawer"].y
