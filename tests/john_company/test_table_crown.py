import pytest

import engines
from desktop.bridge.session import Session
from desktop.bridge.timeline import Timeline
from desktop.shell.game.log import REWIND
from desktop.table.sight import Sight
from desktop.table.stops import Stops
from engines import Move
from engines.core import internals
from engines.john_company.crown.vocabulary import Climate
from engines.john_company.firms.state import Firm
from engines.john_company.names import Law, Phase
from engines.john_company.state import Elephant, Step, Task
from tests import support
from tests.john_company import scenes
from tests.john_company.test_table import piece
from tests.john_company.test_table_crowded import check_reach
from tests.scene import now, told
from tests.table.positions import presenter_of
from tests.table.test_every_table import check


def against_the_crown(players=1, climate=Climate.BULL, **holders):
    state = scenes.board(players, cash=6, **holders)
    state.crown.card, state.crown.climate = 0, climate
    return state


def operate(state, *offices):
    state.phase = Phase.COMPANY_OPERATION
    state.agenda = [Task(Step.OPEN_OFFICE, office) for office in offices]
    return support.match_at(scenes.STAGED, state.seats, state)


def cubes(mouse):
    return now(mouse.wait().match).crown.cubes


def plan(mouse):
    return [it.face.text for it in mouse.layout.pieces if it.name.startswith("step ")]


def crown_as_chairman(players=1):
    return operate(against_the_crown(players, chairman=players), "chairman")


def crown_as_shipper():
    state = against_the_crown(manager_of_shipping=1)
    state.offices["manager_of_shipping"].treasury = 3
    scenes.give(state, 1, "atlas")
    return operate(state, "manager_of_shipping")


def test_a_favor_is_paid_for_with_one_click_and_changes_the_plan(sit_down):
    mouse = sit_down(crown_as_chairman())
    before, price = plan(mouse), piece(mouse, "favor chairman_more_debt").face.price
    mouse.click("favor chairman_more_debt")
    paid = int(price.removeprefix("−"))
    assert cubes(mouse) == [6 - paid, 6 + paid]
    assert plan(mouse) != before
    assert sum(it.id.startswith("cube 0 ") for it in mouse.layout.pieces) == 6 - paid


def test_a_long_plan_leaves_room_for_the_favors(sit_down):
    state = against_the_crown(2, Climate.BEAR, president_madras=2)
    state.offices["president_madras"].treasury, state.seas["south"] = 14, ["company"] * 3
    scenes.control(state, "madras", governor=2)
    scenes.control(state, "mysore", "madras", governor=2)
    army = state.presidencies["madras"]
    army.commander, army.officers, army.regiments = 2, [0, 1, 2], 4
    mouse = sit_down(operate(state, "president_madras"))
    assert plan(mouse)[:2] == [
        "Governor of Madras: Administer with 4 dice (80%)",
        "Governor of Mysore: Administer with 3 dice (70%)",
    ]
    assert "It commits Arcot" in piece(mouse, "step 3").detail.text
    assert sum(it.id.startswith("favor ") for it in mouse.layout.pieces) >= 4
    check_reach(mouse.match)


def test_a_favor_that_is_too_dear_says_so(sit_down):
    state = against_the_crown(chairman=1)
    state.crown.cubes = [0, 12]
    mouse = sit_down(operate(state, "chairman"))
    mouse.click("favor chairman_direct_funds")
    assert mouse.sentence == "That favor costs 1 cube, and you have 0."


def test_a_favor_can_be_asked_by_moving_the_piece(sit_down):
    mouse = sit_down(crown_as_shipper())
    mouse.drag("ship:unfitted:atlas", "sea:east")
    assert cubes(mouse) == [5, 7]
    mouse.press("Continue")
    assert now(mouse.wait().match).seas["east"] == ["atlas"]


def test_a_reason_is_one_click_away_before_and_after_the_move(sit_down):
    mouse = sit_down(crown_as_shipper())
    mouse.click("step 0")
    reason = piece(mouse, "step why").face.text
    mouse.press("Continue")
    line = next(it for it in mouse.wait().layout.pieces if it.name.startswith("log "))
    if not any(it.id == "log reason" for it in mouse.layout.pieces):
        mouse.click(line.name)
    assert piece(mouse, "log reason").face.text == reason
    assert "Open orders on each route: " in reason


@pytest.mark.parametrize("named", ["climate", "tray climate"])
def test_a_click_on_the_climate_says_what_it_and_the_others_mean(sit_down, named):
    mouse = sit_down(crown_as_shipper())
    mouse.click(named)
    assert piece(mouse, "habit Trade").face.text.startswith("Trades only if it can buy 2 dice")
    mouse.click("climate peacock")
    assert piece(mouse, "habit Debt").face.text == "Takes no Debt."


def test_funding_by_clicks_is_one_line_that_is_looked_back_on_and_rewound_whole(sit_down):
    state = against_the_crown(chairman=0, president_madras=1, president_bengal=0)
    state.balance = 9
    mouse = sit_down(operate(state, "chairman"))
    first = len(mouse.moves_made)
    for office in ("madras", "bengal", "madras", "madras", "madras"):
        mouse.click(f"office:president_{office}")
    log = mouse.wait().screen.session.log
    bengal, madras = (it for it in log.lines if it.event.kind == "allocated")
    assert bengal.entry.text.endswith("gives £1 to the President of Bengal.")
    assert "gives £4 to the President of Madras. Amber receives 1 cube" in madras.entry.text
    assert (madras.first_move, madras.move) == (first, first + 4)
    assert Session(mouse.match).log.lines == log.lines
    timeline = Timeline(mouse.match)
    timeline.go_to(first + 3)
    assert timeline.snapshot(0).log[-1].text.endswith("gives £2 to the President of Madras.")
    rewinds = []
    mouse.screen.rewind_requested.connect(rewinds.append)
    mouse.screen.log.chosen.emit(REWIND, log.index(log.lines.index(madras)))
    assert rewinds == [first]


def test_a_lone_route_goes_straight_to_the_stake_and_is_filled_unasked(sit_down):
    state = against_the_crown(president_madras=0)
    state.offices["president_madras"].treasury, state.seas["south"] = 5, ["company"]
    mouse = sit_down(scenes.operate(state, "president_madras", dice=(1, 1)))
    mouse.click("stake 2")
    mouse.press("Spend £2 to trade")
    assert told(mouse.wait().match, "checked", "dice") == [2]
    assert told(mouse.match, "filled", "order") == ["madras_north"]


def test_a_lone_region_goes_straight_to_the_troops(sit_down):
    state = against_the_crown(president_madras=1)
    army = state.presidencies["madras"]
    army.commander, army.regiments = 0, 6
    mouse = sit_down(operate(state, "president_madras"))
    switch(mouse, Stops.NEVER).press("Commit everything")
    operation = now(mouse.wait().match).operation
    assert (operation.target, len(operation.troops)) == ("madras", 6)


def test_the_family_board_is_at_hand_during_a_decision(sit_down):
    state = against_the_crown(chairman=0)
    scenes.give(state, 0, "workshop_1")
    mouse = sit_down(operate(state, "chairman"))
    mouse.click("call 1")
    assert piece(mouse, "board board_give_workshop price").face.content[0] == "+4"
    mouse.click("board board_give_workshop")
    assert cubes(mouse) == [9, 3]
    assert support.prompt_of(mouse.match) == "allocate"


def test_a_gift_that_the_crown_cannot_pay_for_in_full_is_questioned(sit_down):
    state = against_the_crown(manager_of_shipping=0)
    state.crown.cubes = [11, 1]
    scenes.give(state, 0, "luxury_1")
    mouse = sit_down(operate(state, "manager_of_shipping"))
    mouse.click("call 1")
    mouse.click("board board_give_luxury")
    assert mouse.sentence == "That is worth 5 cubes, but the Crown has 1."
    assert cubes(mouse) == [11, 1]


def test_a_move_that_earns_cubes_says_so_beforehand(sit_down):
    state = against_the_crown(manager_of_shipping=0, president_madras=1)
    state.offices["manager_of_shipping"].treasury = 3
    scenes.give(state, 1, "atlas")
    mouse = sit_down(operate(state, "manager_of_shipping"))
    tags = {it.id: it.face.content[0] for it in mouse.layout.pieces if it.id.startswith("earns")}
    assert tags == {"earns ship:unfitted:atlas": "+1", "earns sea:south": "+1"}
    mouse.drag("ship:unfitted:atlas", "sea:south")
    assert cubes(mouse) == [8, 4]


def before_two_plans():
    """The player ships; then come a plan that does not concern them, and one that does."""
    holders = dict.fromkeys(("military_affairs", "president_madras"), 1)
    state = against_the_crown(manager_of_shipping=0, president_bengal=0, **holders)
    state.crown.cubes, state.families[0].cash, state.balance = [0, 12], 0, 40
    state.offices["manager_of_shipping"].treasury, state.trainees = 2, [1]
    state.presidencies["madras"].writers, state.seas["south"] = [0], ["company"]
    state.presidencies["bengal"].regiments, state.seas["east"] = 0, ["company"]
    offices = "manager_of_shipping", "military_affairs", "president_madras", "president_bengal"
    return operate(state, *offices)


def switch(mouse, stops):
    mouse.push(mouse.screen.ribbon.stops.choice.chips[stops])
    return mouse.wait()


def standing_at(mouse):
    stop = now(mouse.wait().match).crown.stop
    return support.prompt_of(mouse.match) if stop is None else stop.business


def finish(mouse):
    mouse.perform(next(it for it in mouse.gestures if it.moves == (Move("finish"),)))


@pytest.mark.parametrize(
    ("stops", "halt"),
    [(Stops.ALWAYS, "military"), (Stops.IF_AFFECTED, "presidency"), (Stops.NEVER, "preside")],
)
def test_the_switch_chooses_the_plans_at_which_play_stops(sit_down, stops, halt):
    mouse = switch(sit_down(before_two_plans()), stops)
    finish(mouse)
    assert standing_at(mouse) == halt


def test_the_switch_passes_the_stop_at_hand_if_that_is_no_longer_wanted(sit_down):
    mouse = switch(sit_down(before_two_plans()), Stops.ALWAYS)
    finish(mouse)
    assert standing_at(switch(mouse, Stops.IF_AFFECTED)) == "presidency"
    assert standing_at(switch(mouse, Stops.NEVER)) == "preside"


def test_undo_takes_back_a_move_together_with_the_stops_passed_after_it(sit_down):
    mouse = sit_down(before_two_plans())
    finish(mouse)
    mouse.push(mouse.screen.prompt.undo_button)
    assert standing_at(mouse) == "shipping"


def test_two_players_deal_in_cubes_and_the_button(sit_down):
    mouse = sit_down(operate(against_the_crown(2, chairman=0), "chairman"))
    mouse.click("call 0")
    mouse.click("partner 1")
    mouse.wait().click("tab 0 goods")
    mouse.drag("kept 0 button", "offer 0")
    mouse.wait().click("tab 1 goods")
    mouse.wait().click("kept 1 cubes")
    mouse.wait().press("Offer these terms")
    mouse.wait().press("Accept")
    assert cubes(mouse) == [4, 3, 5]
    assert piece(mouse, "family:1").box.holds(piece(mouse, "player button").at)


def with_a_firm(step, phase, **firm):
    state = against_the_crown(chairman=1)
    state.scenario, state.laws, state.phase = "long_1710", [Law.DEREGULATION], phase
    state.firms, state.agenda = {0: Firm(london=0, **firm)} if firm else {}, [Task(step)]
    scenes.give(state, 0, "workshop_1")
    return support.match_at(scenes.STAGED, 1, state)


def test_forming_a_firm_shows_its_price_in_cubes(sit_down):
    mouse = sit_down(with_a_firm(Step.INVEST, Phase.FIRMS))
    assert piece(mouse, "stake of card price").face.content[0] == "−3"
    mouse.drag("stake of card", "firm:0")
    assert cubes(mouse) == [3, 9]


def test_a_dividend_is_forgone_for_the_crowns_cubes(sit_down):
    mouse = sit_down(with_a_firm(Step.FIRM_DIVIDENDS, Phase.REVENUE, shares=[0, 0, 1], india=4))
    mouse.press("Pay 1 dividend")
    mouse.wait().click("stake 1")
    assert not any(it.primary for it in mouse.gestures)
    mouse.perform(next(it for it in mouse.gestures if it.moves and it.moves[0].verb == "waive"))
    assert cubes(mouse) == [7, 5]


def test_a_free_choice_is_made_for_the_crown(sit_down):
    state = against_the_crown()
    scenes.control(state, "madras", unrest=2)
    scenes.control(state, "mysore", "madras", unrest=1)
    army = state.presidencies["madras"]
    army.commander, army.officers, army.regiments = 1, [0], 3
    army.alliances = [name for name, it in scenes.BOX.alliances.items() if it.army == "madras"]
    state.elephant = Elephant("madras", None)
    state.phase, state.agenda = Phase.EVENTS_IN_INDIA, [Task(Step.EVENT)]
    rest = [name for name in scenes.BOX.events if name != "crisis_delhi"]
    state.events.layers, state.events.top = [rest, ["crisis_delhi"]], "delhi"
    mouse = sit_down(support.match_at(scenes.STAGED, 1, state))
    assert mouse.sentence.startswith("For the Crown: ")
    check_reach(mouse.match)


@pytest.mark.parametrize(("players", "scenario"), [(1, "1758"), (2, "1813")])
def test_a_spectator_can_follow_the_crown_event_by_event(qapp, players, scenario):
    match = engines.new_match("john_company", players, 3, {"draft": True, "scenario": scenario})
    presenter, pick, shown = presenter_of(match), support.at_random(3), set()

    def watch(event):
        entry = internals.entry_for(match, event, None)
        if entry is not None and (entry.kind, event.seat) not in shown:
            shown.add((entry.kind, event.seat))
            for draft in ({"open": (sheet, "map")} for sheet in ("map", "favors", "firms")):
                sight = Sight(match.view(None), None, entry, draft=draft, log=[entry])
                check(presenter.layout(sight))

    while match.decision is not None:
        internals.play_watched(match, pick(match), watch)
    assert ("ai_card", None) in shown
