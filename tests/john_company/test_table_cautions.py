"""What the table tells a person before terms are signed, and the pauses that it spares them."""

import pytest

from desktop.table.sight import Sight
from engines.john_company.names import Law
from engines.john_company.state import Office
from tests import support
from tests.john_company import scenes
from tests.john_company.test_table import seated
from tests.john_company.test_table_candour import last_call
from tests.john_company.test_table_deals import chairman, face, lines, owing, remarks
from tests.scene import now, play
from tests.table.positions import layout_at_rest, presenter_of


def writing(state, gives=(), gets=()):
    match = seated(scenes.family_turn(state), "human", "normal", "normal")
    play(match, "deal", target="family:1", aside_of=0)
    scenes.write_terms(match, 0, dict(gives))
    scenes.write_terms(match, 1, dict(gets))
    return match


def warnings(match):
    offers = (it for it in layout_at_rest(match).gestures if it.moves)
    return {it.warning for it in offers if it.moves[0].verb == "offer"}


def test_giving_something_for_nothing_asks_first(qapp):
    assert warnings(writing(chairman(), {"cash": 1})) == {"Cobalt gives you nothing in return."}
    assert warnings(writing(chairman(), {"owe:repay": 1}, {"cash": 1})) == {""}


def test_a_ballot_that_is_pledged_twice_is_warned_of(qapp):
    state = owing(chairman(), 0, 2, "owe:support")
    state.offices["chairman"].holder = None
    match = writing(state, {"owe:support": 1}, {"cash": 1})
    clash = "Amber has already pledged this ballot to Vermilion. One pledge must be broken."
    assert warnings(match) == {clash}
    assert remarks(lines(layout_at_rest(match), 0)["Back Cobalt for Chairman"]).startswith(clash)


def test_a_loan_shows_what_is_owed_and_keeps_its_figures_when_declined(qapp):
    match = writing(owing(chairman(), 0, 2, "owe:repay", 3), {"owe:repay": 5}, {"cash": 5})
    said = "Amber already owes Vermilion £3. Amber has £11 on signing."
    play(match, "offer", "")
    view = match.view(0)
    play(match, "decline", "")
    declined = next(it for it in match.log(0) if it.kind == "declined")
    layout = presenter_of(match).layout(Sight(view, 0, declined, log=match.log(0)))
    written = remarks(*lines(layout, 0).values())
    assert written.startswith(said)
    assert written.count("on signing") == 1


def test_the_buttons_for_cash_stay_put_when_a_family_has_spoken(qapp):
    def buttons():
        layout = layout_at_rest(match)
        return [round(layout.place_of(f"purse {it} +1").y) for it in (0, 1)]

    match = writing(chairman(), {"cash": 1})
    before = buttons()
    play(match, "offer", "")
    play(match, "decline", "")
    play(match, "deal", target="family:1", aside_of=0)
    assert face(layout_at_rest(match), "talk").heading == "Cobalt declines"
    assert buttons() == before


@pytest.mark.parametrize(
    ("laws", "said"),
    [
        ((), "Cobalt could earn £2 as President of Bengal."),
        ((Law.TRADE_REGULATIONS,), "no office of Cobalt's would earn a bonus."),
    ],
)
def test_an_office_bonus_promise_says_what_the_offices_would_pay(qapp, laws, said):
    state = scenes.board(cash=1, laws=laws)
    for name in ("president_bombay", "president_madras"):
        state.offices[name] = Office()
    state.offices["president_bengal"].holder, state.seas["east"] = 1, ["company"] * 2
    match = writing(state, {"cash": 1}, {"promise:office_bonus:1": 1})
    assert said in remarks(*lines(layout_at_rest(match), 1).values())


@pytest.mark.parametrize(
    ("card", "second", "is_affected"),
    [
        ("company_fraud", "normal", False),
        ("the_prime_ministers_ear", "normal", None),
        ("company_fraud", "human", None),
    ],
)
def test_a_lone_person_is_spared_a_last_call_for_a_card_not_in_hand(card, second, is_affected):
    match = last_call(card, "human", second, "normal")
    assert now(match).moment is not None
    sight = Sight(match.view(0), 0, prompt=support.question_of(match).prompt)
    assert presenter_of(match).is_affected(sight) is is_affected
