"""Every timed card has a window before its moment passes, whoever else is at the table."""

from dataclasses import dataclass

import pytest

import engines
from desktop.table.stops import Stops
from engines.arena import next_move
from engines.core.moves import PASS
from engines.john_company import ids
from engines.john_company.names import Blackmail, Phase
from engines.john_company.state import Office, Step, Task
from tests import support
from tests.john_company.crown_scenes import court
from tests.john_company.scenes import (
    at_rest,
    blackmail,
    board,
    cash,
    give,
    hiring,
    lend,
    operate,
    shares,
    stage,
)
from tests.john_company.test_table import seated
from tests.scene import asked, now, play, told
from tests.support import prompt_of

HOLDER = 0


def opening_the_family_phase(state, rival):
    return stage(state, Phase.FAMILY)


def opening_revenue(state, rival):
    state.offices["military_affairs"].holder = HOLDER
    return stage(state, Phase.REVENUE, Step.OPEN_REVENUE)


def last_retirement(state, rival):
    state.families[HOLDER].pensioners = 1
    return stage(state, Phase.FINAL_SCORING, Task(Step.RETIRE, family=HOLDER))


def last_upkeep(state, rival):
    state.turn, state.offices["president_bengal"].holder = 5, rival
    return stage(state, Phase.UPKEEP)


def hiring_a_manager(state, rival):
    state.presidencies["bombay"].writers = [HOLDER, rival]
    return hiring(state, "manager_of_shipping")


def electing(state, rival):
    state.offices["chairman"].holder = None
    state.families[HOLDER].shares, state.families[rival].shares = 1, 3
    return stage(state, Phase.HIRING, Step.ELECT)


def opening_events(state, rival):
    return stage(state, Phase.EVENTS_IN_INDIA)


def as_far_as_the_roll(match):
    while not told(match, "checked"):
        match.play(match.decision.moves[0])
    return match


def trading(state, rival):
    state.offices["president_madras"] = Office(holder=rival, treasury=4)
    state.seas["south"] = ["company"]
    return as_far_as_the_roll(operate(state, "president_madras", [1] * 9))


def deploying(state, rival):
    army = state.presidencies["madras"]
    army.commander, army.regiments = rival, 9
    return as_far_as_the_roll(operate(state, "president_madras", [1] * 19))


def meeting_blackmail(state, rival):
    give(state, rival, "envoy_to_the_mughals")
    match = stage(state, Phase.FAMILY, Task(Step.FAMILY_ACTION, family=2))
    blackmail(match, rival, "envoy_to_the_mughals")
    return match


@dataclass
class Timing:
    card: str
    scene: object
    prompt: str


TIMINGS = [
    Timing("the_prime_ministers_ear", opening_the_family_phase, "before_family"),
    Timing("company_fraud", opening_revenue, "before_revenue"),
    Timing("letters_of_introduction", last_retirement, "retire"),
    Timing("scandal_on_leadenhall_street", last_upkeep, "before_refresh"),
    Timing("scandal_in_india", last_upkeep, "before_refresh"),
    Timing("hiring_preference", hiring_a_manager, "before_hiring"),
    Timing("hiring_preference", electing, "before_hiring"),
    Timing("envoy_to_the_mughals", opening_events, "before_events"),
    Timing("mercantile_connection", trading, "after_check"),
    Timing("diplomatic_connection", deploying, "after_check"),
    Timing("man_on_the_inside", meeting_blackmail, "after_blackmail"),
]
AGAINST_THE_CROWN = TIMINGS[:-1]
"""The Crown plays no blackmail, and so gives the Man on the Inside nothing to meet."""


def each(timings):
    labels = [f"{it.card}, {it.scene.__name__}" for it in timings]
    return pytest.mark.parametrize("timing", timings, ids=labels)


def among_families(timing, card=None, holder=HOLDER):
    state = board(chairman=1)
    give(state, holder, card or timing.card)
    return timing.scene(state, 1)


def with_the_crown(timing, players, card=None):
    """The Crown is Chairman, and the players, who have no cash, run past its stops."""
    state = court(players=players, cubes=0, chairman=players)
    state.crown.running = list(range(players))
    give(state, HOLDER, card or timing.card)
    return timing.scene(state, players)


def plays_it(match, timing):
    assert prompt_of(match) == timing.prompt
    blackmail(match, HOLDER, timing.card)
    assert told(match, "blackmailed")[-1]["card"] == timing.card
    assert support.audit(match) == []


def test_all_ten_cards_are_here():
    assert {it.card for it in TIMINGS} == set(Blackmail)


@each(TIMINGS)
def test_among_people(timing):
    plays_it(among_families(timing), timing)


@each(AGAINST_THE_CROWN)
@pytest.mark.parametrize("players", [1, 2])
def test_against_the_crown(timing, players):
    plays_it(with_the_crown(timing, players), timing)


@each(TIMINGS)
@pytest.mark.parametrize("third", ["normal", "human"])
def test_computer_families_wait_for_a_person(sit_down, in_process, timing, third):
    mouse = sit_down(seated(among_families(timing), "human", "normal", third))
    assert prompt_of(mouse.match) == timing.prompt
    mouse.click(f"call {HOLDER}")
    if third == "human" and timing.scene is not last_retirement:
        mouse.click("play secret:0")
        assert mouse.lift_curtain()
    mouse.perform(next(it for it in mouse.gestures if it.piece == "play secret:0"))
    assert told(mouse.match, "blackmailed")[-1]["card"] == timing.card


def test_a_person_is_waited_for_when_the_call_is_put_to_a_computer(sit_down):
    def sitting_with(card):
        state = board(chairman=1)
        give(state, HOLDER, card)
        give(state, 2, "man_on_the_inside")
        return sit_down(seated(stage(state, Phase.FAMILY), "human", "random", "random"))

    mouse = sitting_with("the_prime_ministers_ear")
    assert asked(mouse.match) == ("before_family", 2)
    assert mouse.sentence.startswith("Last call for The Prime Minister's Ear")
    mouse.press("Continue")
    assert asked(mouse.wait().match) == ("family_action", HOLDER)
    assert asked(sitting_with("envoy_to_the_mughals").match) == ("family_action", HOLDER)


@pytest.mark.parametrize("second", ["normal", "human"])
def test_the_card_that_is_called_for_is_played_from_the_tray(sit_down, second):
    state = board(chairman=1)
    give(state, HOLDER, "the_prime_ministers_ear")
    mouse = sit_down(seated(stage(state, Phase.FAMILY), "human", second, "normal"))
    mouse.click("called the_prime_ministers_ear")
    assert mouse.lift_curtain() == (second == "human")
    if second == "human":
        mouse.click("play secret:0")
    assert told(mouse.wait().match, "blackmailed")


def test_a_scandal_against_ones_own_is_warned_of_and_then_no_longer_called_for(sit_down):
    state = board(chairman=1)
    give(state, HOLDER, "scandal_in_india", "company_fraud")
    for name in ("president_bombay", "president_madras", "president_bengal"):
        state.offices[name].holder = HOLDER if name == "president_bombay" else None
    state.turn = 5
    mouse = sit_down(seated(stage(state, Phase.UPKEEP), "human", "normal", "normal"))
    (gesture,) = [it for it in mouse.gestures if it.piece == "called scandal_in_india"]
    assert "your own" in gesture.warning
    mouse.screen.ribbon.stops.choice.chips[Stops.ALWAYS].click()
    mouse.perform(gesture)
    assert (
        mouse.sentence == "A rival may hold Scandal on Leadenhall Street. You do not, so continue."
    )


def test_a_lone_person_is_not_stopped_for_a_card_that_is_not_in_hand(sit_down):
    state = board(chairman=1)
    give(state, HOLDER, "scandal_in_india", "company_fraud")
    state.offices["president_bombay"].holder, state.turn = HOLDER, 5
    mouse = sit_down(seated(stage(state, Phase.UPKEEP), "human", "normal", "normal"))
    mouse.perform(next(it for it in mouse.gestures if it.piece == "called scandal_in_india"))
    assert at_rest(mouse.wait().match)


@each(TIMINGS)
def test_the_pause_is_alike_whatever_the_card(timing):
    def seen(match):
        return match.decision, match.view(1), match.log(1), match.asides(1)

    if timing.scene is last_retirement:
        # Final Scoring has turned every card up, and only the question is left to compare.
        def seen(match):
            return match.decision

    others = [card for card in Blackmail if card != "envoy_to_the_mughals"]
    expected = seen(among_families(timing))
    assert all(seen(among_families(timing, card)) == expected for card in others)
    if timing in AGAINST_THE_CROWN:
        expected = seen(with_the_crown(timing, 2))
        assert all(seen(with_the_crown(timing, 2, card)) == expected for card in others)


LAST_CALLS = [it for it in TIMINGS if it.prompt.startswith("before") and it.card != "company_fraud"]


@each(LAST_CALLS)
def test_there_is_no_call_that_nobody_could_answer(timing):
    assert prompt_of(timing.scene(board(chairman=1), 1)) != timing.prompt
    assert prompt_of(with_the_crown(timing, 1, "company_fraud")) != timing.prompt
    state = board(chairman=1)
    give(
        state, 2, timing.card, *{"scandal_in_india", "scandal_on_leadenhall_street"} - {timing.card}
    )
    for secret in state.secrets:
        secret.played = True
    give(state, HOLDER, "company_fraud")
    assert prompt_of(timing.scene(state, 1)) != timing.prompt


def test_a_family_that_is_about_to_be_asked_anyway_gets_no_call():
    for timing, prompt in ((TIMINGS[0], "family_action"), (TIMINGS[5], "hire")):
        match = among_families(timing, holder=1)
        assert asked(match) == (prompt, 1)
        blackmail(match, 1, timing.card)


def test_a_chairman_with_no_choice_of_action_gets_the_call():
    state = board(chairman=1)
    state.families[1].members = 1
    give(state, 1, "the_prime_ministers_ear")
    assert asked(stage(state, Phase.FAMILY)) == ("before_family", 1)


def test_a_family_without_a_candidate_gets_no_call_for_hiring_preference():
    assert asked(among_families(TIMINGS[5], holder=2)) == ("hire", 1)


@pytest.mark.parametrize("scene", [electing, hiring_a_manager])
def test_hiring_preference_overrules_the_crown(scene):
    match = with_the_crown(Timing("hiring_preference", scene, ""), 1)
    blackmail(match, HOLDER, "hiring_preference")
    office = "chairman" if scene is electing else "manager_of_shipping"
    assert (now(match).offices[office].holder, at_rest(match)) == (HOLDER, True)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@each([TIMINGS[4], TIMINGS[6], TIMINGS[7]])
def test_a_computer_family_answers_the_call(level, timing):
    state = board(chairman=1, cash=9)
    give(state, HOLDER, timing.card)
    match, bots = timing.scene(state, 1), [engines.bot(level, seat, 20) for seat in range(3)]
    # A beginner does not mind its rivals, and so starts no scandal.
    plays = level != "easy" or "scandal" not in timing.card
    assert next_move(match, bots).target == ids.card(timing.card) * plays


def owed_cash(turn, guarantors_cash=3):
    state = board()
    state.turn, state.families[1].cash = turn, guarantors_cash
    lend(state, "cash", 1, HOLDER)
    shares(state, 1, 1, 1)
    return stage(state, Phase.UPKEEP)


def test_the_cash_promise_is_called_for_before_the_game_ends():
    assert at_rest(owed_cash(4)) and at_rest(owed_cash(5, guarantors_cash=0))
    match = owed_cash(5)
    assert asked(match) == ("call_last_cash", HOLDER)
    assert match.label(PASS) == "Let it lapse"
    assert engines.bot("easy", 0).choose(match).verb == "call_in"
    play(match, "call_in")
    assert cash(match) == [2, 1, 0]
