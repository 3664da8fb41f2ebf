"""Proposals about firms: what they would change, and how the computer families answer them."""

import pytest

from engines.john_company.ai import choices
from engines.john_company.ai.params import EXPERT
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.firms import proposals
from engines.john_company.firms.state import Firm
from engines.john_company.mechanics.asking import NO, YES
from engines.john_company.names import Phase
from engines.john_company.state import Step, Task, copy_of
from tests import cases, support
from tests.john_company import scenes
from tests.john_company.scenes import BOX, give
from tests.john_company.test_bots import choice
from tests.john_company.test_bots_firms import deregulated
from tests.john_company.test_table_crowded import played
from tests.john_company.test_table_firms import SCENES, firms_step, short_of_expenses
from tests.scene import now, offered, play

every_level = pytest.mark.parametrize("level", ["easy", "normal", "hard"])
COBALT, VERMILION, JADE, IVORY = 1, 2, 3, 5


def appraisal(match):
    question = support.question_of(match)
    return choices.appraise(Outlook(now(match), BOX, question.seat, EXPERT), question)


def investing(state, family):
    return scenes.stage(state, Phase.FIRMS, Task(Step.INVEST, family=family))


def with_firm(*shares, **figures):
    state = deregulated()
    give(state, 0, "atlas")
    state.firms[0] = Firm(list(shares), **{"london": 12, "value": 5, "ships": ["atlas"]} | figures)
    return state


def asked_for_a_ship(verb):
    match = firms_step(Step.INVEST)
    own = now(match).families[0].enterprises
    match.play(next(it for it in offered(match, verb) if it.piece.split(":")[-1] not in own))
    return match


PROPOSED = {
    **{name: scene for name, scene in SCENES.items() if name.startswith(("allow", "rescue"))},
    "fit": lambda: asked_for_a_ship("fit"),
    "buy_back": lambda: asked_for_a_ship("buy_back"),
    "emergency merger": lambda: played(short_of_expenses(), ("merge", "firm:3", "firm:0")),
}


@pytest.mark.parametrize("name", PROPOSED)
def test_what_is_foreseen_of_a_proposal_is_what_then_happens(name):
    match = PROPOSED[name]()
    question, foreseen = support.question_of(match), copy_of(now(match))
    proposal = proposals.at_hand(foreseen, BOX, question.seat, question.prompt)
    proposals.carry_out(foreseen, BOX, proposal)
    assert foreseen.firms != now(match).firms
    while support.prompt_of(match) == question.prompt.kind:
        match.play(proposal.move if name == "rescue" else YES)
    for part in ("firms", "families", "prison", "seas", "offices", "invested", "fatigued"):
        assert getattr(now(match), part) == getattr(foreseen, part), part


@every_level
def test_nobody_hands_a_rich_firm_to_the_holder_of_one_share(level):
    for backer in (COBALT, VERMILION, JADE, IVORY):
        match = played(cases.load("1813-firms"), ("take_over", "", "firm:1"))
        while match.decision.seat != backer:
            match.play(NO if (backer, match.decision.seat) == (COBALT, VERMILION) else YES)
        assert support.prompt_of(match) == "allow_takeover"
        assert choice(match, level) == NO


@every_level
def test_a_firm_is_handed_from_a_manager_without_shares_to_its_largest_shareholder(level):
    match = investing(with_firm(1, 1, 1, 2, 2, 2), 1)
    assert choice(match, level).verb == "take_over"
    assert choice(played(match, ("take_over",)), level) == YES


def test_no_takeover_is_proposed_that_would_be_refused():
    match = investing(with_firm(0, 0, 1, 2, 2), 1)
    assert offered(match, "take_over")
    assert choice(match).verb == "finish"


@every_level
def test_a_family_does_not_give_up_its_only_share_unpaid(level):
    state = copy_of(now(cases.load("1813-merge-consent")))
    state.merger = None
    match = played(investing(state, COBALT), ("merge", "firm:0"), ("return_share", "family:2"))
    assert (match.decision.seat, choice(match, level)) == (VERMILION, NO)


@every_level
def test_a_merger_that_helps_all_is_proposed_and_agreed(level):
    state = with_firm(*[0] * 5, *[1] * 5, london=30, ships=[])
    state.families[0].enterprises = []
    give(state, 1, "atlas", "eliza")
    state.firms[1] = Firm([1], london=0, ships=["atlas", "eliza"])
    match = investing(state, 0)
    for _ in ("merge", "return a share", "consent"):
        match.play(choice(match, level))
    (firm,) = now(match).firms.values()
    assert (len(firm.shares), len(firm.ships)) == (10, 2)


@every_level
def test_nobody_dissolves_a_sound_firm_to_spite_its_larger_shareholder(level):
    match = played(investing(with_firm(0, 0, 0, 0, 0, 0, 0, 1, london=30), 0), ("dissolve",))
    assert choice(match, level) == NO


def test_a_ship_is_given_to_a_firm_that_its_owner_shares_in_and_not_to_a_rivals():
    answers = []
    for shares in ((0, 1, 1), (0, 0, 0)):
        state = with_firm(*shares, ships=[])
        give(state, 1, "eliza")
        match = played(investing(state, 0), ("fit", "ship:unfitted:eliza"))
        assert appraisal(match)[YES].of(0) > 0.5
        answers.append(choice(match))
    assert answers == [YES, NO]


def with_a_fourth_family(state):
    larger = scenes.board(4)
    state.families.append(larger.families[3])
    state.seats, state.seating = larger.seats, [0, 1, 2, 3]
    return state


def test_a_consent_is_worth_nothing_to_an_asker_who_would_win_without_it():
    needed, needless = (
        appraisal(played(investing(state, 2), ("take_over",)))[YES].of(2)
        for state in (
            with_firm(0, 0, 2, 2),
            with_a_fourth_family(with_firm(3, 1, 1, 1, 2, 2, 2, 2)),
        )
    )
    assert needed > 0.1
    assert needless == pytest.approx(0)


@every_level
@pytest.mark.parametrize(("owed", "answer"), [(4, "invest"), (14, "pass")])
def test_a_shareholder_rescues_a_firm_only_if_it_can_be_saved(level, owed, answer):
    state = with_firm(0, 1, 1, 1, london=0, value=7, strategy="hobnob", owed=owed)
    state.turn = 5
    scenes.shares(state, 0, 0, 0)
    give(state, 1, "workshop_1")
    match = scenes.stage(state, Phase.REVENUE, Task(Step.FIRM_EXPENSES, family=0))
    assert choice(played(match, ("appeal",)), level).verb == answer


@every_level
@pytest.mark.parametrize(("shares", "india", "forgone"), [((1, 1, 1, 1), 8, 2), ((0, 1), 5, 0)])
def test_a_shareholder_forgoes_only_what_gets_it_more(level, shares, india, forgone):
    state = with_firm(*shares, india=india, owed=0, strategy="east", announced=True, revealed=True)
    match = scenes.stage(state, Phase.REVENUE, Task(Step.FIRM_DIVIDENDS, family=0))
    play(match, "declare", amount=2)
    if match.decision.seat == 0:
        play(match, "waive", amount=0)
    assert (match.decision.seat, choice(match, level).amount) == (1, forgone)


@pytest.mark.parametrize("stake", ["share", "card:workshop_1"])
def test_the_label_and_the_log_say_that_a_full_firm_gives_no_share(stake):
    state = with_firm(*[0] * 5, *[1] * 5)
    give(state, 0, "workshop_1")
    match = investing(state, 0)
    (move,) = offered(match, "invest", stake)
    assert match.label(move).endswith("for no new share")
    match.play(move)
    assert any(it.text.endswith("gets no share in it.") for it in match.log(0))
