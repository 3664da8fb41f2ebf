"""What the table tells: forecasts, recaps, headlines, true prompts and a safe main button."""

import pytest

from desktop.bridge.foresight import Foresight
from desktop.table.sight import Sight
from engines.core import internals
from engines.john_company.names import Law, Phase
from engines.john_company.state import Step
from tests import cases, support
from tests.john_company import scenes
from tests.john_company.test_table_crowded import SCENES
from tests.scene import foresee, play, recaps_for
from tests.table.inspection import lines_of
from tests.table.positions import layout_at_rest, presenter_of

MEANT_BY = {
    "take on debt": "borrow",
    "envoy": "envoy",
    "transfer": "transfer",
    "richest route": "fill_all",
    "choose a prize": "retire",
    "draw again": "draw",
    "buy an alliance": "ally",
    "commit troops": "commit",
    "click troops": "commit",
    "counter": "counter",
    "form a firm": "form",
    "finish": "finish",
}
"""Words of a prompt or of the tray's advice, and the verb that they promise."""


def piece_of(layout, id):
    return next(piece for piece in layout.pieces if piece.id == id)


def written(layout, id):
    return " ".join(line.text for line in lines_of(piece_of(layout, id).face))


def buttons(match):
    """Whether each that answers the question is the main one, and its warning."""
    pressed = (it for it in layout_at_rest(match).gestures if it.moves and not it.piece)
    return {it.label: (it.primary, it.warning) for it in pressed if it.moves[0].aside_of is None}


def test_each_of_six_panels_has_both_forecasts_and_a_recap(qapp):
    layout = layout_at_rest(cases.load("1813-fails"))
    assert [written(layout, f"forecast of {family}") for family in range(6)] == [
        "Survival 6 Failure 6",
        "Survival 7 Failure 0",
        "Survival 6 Failure 7",
        "Survival 6 Failure −2",
        "Survival 11 Failure 9",
        "Survival 6 Failure 2",
    ]
    deeds = [
        "Invested in their own firm",
        "Sent 2 ships to sea",
        "Built 1 Company ship",
        "Took 3 Debt; gave the offices £24",
        "Took command in Madras",
        "Backed themselves for Chairman",
    ]
    shown = [written(layout, f"recap of {at}")[: len(deed)] for at, deed in enumerate(deeds)]
    assert shown == deeds


def test_each_ending_has_its_own_leader(qapp):
    layout = layout_at_rest(cases.load("four7-t2"))
    lines = [piece_of(layout, f"forecast of {family}").face.lines for family in range(4)]
    assert [[it.ending for it in own if it.leads] for own in lines] == [
        ["Failure"],
        [],
        ["Survival"],
        [],
    ]


def test_a_hidden_forecast_shows_no_figure_and_no_leader(qapp):
    match = cases.load("four7-t2")
    standings = Foresight(0, 0, shows_rivals=False).standings(match)
    layout = presenter_of(match).layout(Sight(match.view(0), 0, standings=standings))
    assert written(layout, "forecast of 0") == "Survival 5 Failure 3"
    assert written(layout, "forecast of 2") == "Survival ? Failure ?"
    assert not any(it.leads for it in piece_of(layout, "forecast of 0").face.lines)


def test_the_crown_has_a_forecast_and_a_recap(qapp):
    layout = layout_at_rest(cases.load("solo42-no-fill-button"))
    assert written(layout, "forecast of 1") == "Survival 7 Failure 4"
    assert written(layout, "recap of 1") == "Sent 3 ships to sea."
    assert set(piece_of(layout, "recap of 1").points_to) == {"sea:east"}


def test_what_rivals_changed_is_ringed_until_the_player_acts(qapp):
    def rings(**draft):
        ids = (it.id for it in layout_at_rest(match, draft).pieces)
        return {id.removeprefix("changed ") for id in ids if id.startswith("changed ")}

    match = cases.load("1813-fails")
    london = {"debt", "balance", "office:chairman", "office:governor_general"}
    london |= {f"office:president_{home}" for home in ("bombay", "madras", "bengal")}
    assert rings() == london | {"sea:west", "army:madras"}
    assert rings(open=("parliament", "map")) == london
    play(match, "appoint")
    assert not any(
        recap.is_news and recap.name == "Jade" for recap in recaps_for(match, 0).values()
    )


def test_a_recap_tells_a_trade_by_what_it_came_to():
    def recap(dice):
        match = scenes.madras_trade(scenes.board(), dice=dice)
        while support.prompt_of(match) in ("preside", "spend", "after_check", "fill"):
            match.play(match.decision.moves[0])
        return recaps_for(match, None)[0].text

    assert recap((1, 1, 1)) == "Amber filled orders worth £9."
    assert recap((3, 3, 3)) == "Amber failed a check as President of Madras."


def test_a_line_of_the_log_names_its_places_and_an_action_is_one_block(qapp):
    match = cases.load("solo42-no-fill-button")
    wording, events = internals.setup_of(match).wording, support.events(match)[-10:]
    opens = map(wording.begins_action, events, events[1:])
    assert [event.kind for event, it in zip(events[1:], opens, strict=True) if it] == ["acts"]
    named = layout_at_rest(match).places_named
    assert [list(named(entry)) for entry in match.log(0)[-2:]] == [
        ["region:madras"],
        ["office:president_madras"],
    ]


def test_play_pauses_to_say_why_the_company_failed(sit_down):
    state = scenes.board(chairman=0, laws=[Law.ROYAL_PROTECTION])
    state.standing, state.debt = 1, 4
    mouse = sit_down(scenes.stage(state, Phase.REVENUE, Step.EXPENSES))
    mouse.press("Take emergency loans")
    (failure,) = mouse.wait().headlines
    assert failure.title == "The Company has failed"
    assert failure.text.startswith("It could not pay its way, and emergency loans took the last")


def test_a_special_retirement_gives_its_true_limit_in_a_named_phase(qapp):
    layout = layout_at_rest(cases.load("1813-last"))
    assert layout.prompt == "You have up to £3 for a special retirement. Choose a prize or go on."
    assert layout.ribbon.phases[layout.ribbon.phase] == "Final Scoring"


def test_a_trade_of_one_order_speaks_of_no_route(qapp):
    layout = layout_at_rest(cases.load("solo42-no-fill-button"))
    assert written(layout, "advice") == "Drag a writer to a lit order. Each ship fills one."


def test_a_prompt_leaves_out_a_choice_that_is_closed(qapp):
    state = scenes.board(chairman=0)
    state.balance, state.debt = 4, scenes.BOX.tracks.debt
    prompt = layout_at_rest(scenes.operate(state, "chairman")).prompt
    assert prompt == "The Balance is £4. Allocate it to the offices."
    assert layout_at_rest(scenes.retiring(scenes.board(cash=1))).prompt == (
        "The family has 1 pensioner. No prize is within your reach. Raise cash by a deal or go on."
    )


@pytest.mark.parametrize("name", ["four7-t2", "solo42-no-fill-button"])
def test_no_prompt_in_a_played_game_names_what_cannot_be_done(qapp, name):
    match, seen, promised = cases.load(name), set(), set()
    for number in reversed(range(len(internals.history_of(match).decisions()))):
        match.rewind(number)
        verbs = frozenset(move.verb for move in match.decision.moves)
        if (sort := (support.prompt_of(match), verbs)) in seen:
            continue
        seen.add(sort)
        layout = layout_at_rest(match)
        advice = (it.face.text for it in layout.pieces if it.id in ("advice", "outcome"))
        said = " ".join((match.decision.prompt, layout.prompt, *advice)).lower()
        named = {verb for words, verb in MEANT_BY.items() if words in said}
        assert named <= verbs or sort[0] == "envoy_result", said
        assert layout.ribbon.phase is not None
        promised |= named
    assert len(promised) >= 5


def test_retiring_nobody_warns_of_the_prize_and_is_not_the_main_button(qapp):
    warning = "You could still retire to a prize worth 4 VP, for £8."
    assert buttons(cases.load("four7-t2")) == {"Retire nobody else": (False, warning)}


def test_stopping_is_the_main_button_when_nothing_is_lost(qapp):
    assert buttons(cases.load("1813-last")) == {"Retire nobody": (True, "")}
    assert buttons(scenes.retiring(scenes.board(cash=1))) == {"Retire nobody else": (True, "")}


@pytest.mark.parametrize("scene", ["command", "call_votes"])
def test_a_choice_that_gives_something_up_has_no_main_button(qapp, scene):
    offered = buttons(SCENES[scene]())
    assert offered
    assert not any(is_main for is_main, _ in offered.values())


def test_the_last_turns_dividends_leave_nothing_that_could_be_paid(qapp):
    state = scenes.board(chairman=0)
    scenes.shares(state, 1, 1, 1)
    state.turn, state.balance = scenes.BOX.scenarios[state.scenario].last_turn, 9
    match = scenes.stage(state, Phase.REVENUE, Step.DIVIDENDS)
    assert buttons(match) == {"Pay 2 dividends": (True, "")}


def test_a_stake_and_a_route_are_previewed_before_they_are_chosen(sit_down):
    mouse = sit_down(SCENES["preside"]())
    route = mouse.preview("route 0")
    assert "with all £16" in route
    assert "13 dice: 99% success" in route
    mouse.press("Trade to earn £30")
    stake = mouse.wait().preview("stake 5")
    assert "loses £5 in the President of Madras's treasury. 2 dice: 56% success" in stake


def test_a_deployment_and_a_change_of_terms_are_previewed_whole(qapp):
    def said(match, piece):
        gesture = next(it for it in layout_at_rest(match).gestures if it.piece == piece)
        return " ".join(foresee(match, *gesture.leads_to).sentences)

    assert "Strength 7 against 1. 6 dice: 91% success" in said(SCENES["command"](), "target mysore")
    match = scenes.family_turn(scenes.board(cash=6))
    play(match, "deal", target="family:1", aside_of=0)
    assert said(match, "purse 0 +5").startswith("If Cobalt agrees: Costs £5. Cobalt gets £5.")
