"""What the table tells a player who is unsure, or who tries the wrong thing."""

import pytest

import engines
from desktop.games.pampero.faces.grid import Cell
from desktop.games.pampero.refusals import ASKED
from engines import Move
from engines.core.events import Event
from engines.pampero.game import GAME
from engines.pampero.vocabulary import Happened, Prompt, Verb
from engines.pampero.wording import PamperoWording, phrases
from tests import support
from tests.pampero.scenes import (
    before_scoring,
    fulfilled,
    hold,
    lay,
    opening,
    raise_to,
    start,
    take,
)
from tests.scene import foresee, play, recaps_for
from tests.table.positions import layout_at_rest

pytestmark = pytest.mark.usefixtures("qapp")

SO_FAR = "The forecast so far leaves out your next choice and all that comes after it."


def test_a_rival_who_ends_one_year_and_begins_the_next_is_summed_up_by_the_later_turn():
    match = start(opening())
    for _ in range(6):
        play(match, "take_battery")
    assert (match.view(0).state.year, match.decision.seat) == (2, 1)
    play(match, "play", "bulldozers_card", "top:A")
    play(match, "decline")
    play(match, "decline")
    assert recaps_for(match, 0)[1].text == "Cobalt played Bulldozers and moved up in turn order."


def test_a_scoring_is_no_part_of_the_turn_that_follows_it():
    scored = Event(Happened.SPECIALIST_SCORED, 0, {"company": 0, "card": "astronomer", "money": 4})
    retrieved = Event(Happened.RETRIEVED_ALL, 0, {"company": 0})
    wording = PamperoWording(GAME.components, ["Ada", "Bo"])
    assert list(wording.recap([scored, retrieved])) == ["retrieved all cards"]


def test_a_pass_is_summed_up_as_one_even_if_the_company_has_already_moved_up():
    state = opening()
    hold(state, batteries=state.batteries + state.companies[0].batteries)
    match, said = start(state), []
    for _ in range(2):
        play(match, "take_battery")
        play(match, "take_battery")
        said.append(recaps_for(match, 0)[1].text)
    assert said == ["Cobalt passed and moved up in turn order.", "Cobalt passed."]


def test_a_preview_that_stops_before_a_contracts_arrows_says_that_its_forecast_does_too():
    state = opening()
    raise_to(state, 4)
    fulfilled(state, cell_3b="b1_space_1")
    hold(state, energy=5)
    match = start(state)
    drags = [it for it in layout_at_rest(match).gestures if it.moves and it.leads_to]
    cards = {it.target: foresee(match, *it.leads_to) for it in drags if it.piece == "a2_3"}
    halted, whole = cards["cell_4a"], cards["cell_3a"]
    assert halted.then == "Next: Take a specialist card."
    assert halted.remarks[-2:] == (
        "After your next choice, the contract's arrows add $2 a year of income.",
        SO_FAR,
    )
    assert SO_FAR not in whole.remarks


def test_declining_is_always_labelled_by_what_is_declined():
    match, pick, seen = engines.new_match("pampero", 2, 4), support.at_random(4), set()
    while (decision := match.decision) is not None:
        if Move(Verb.DECLINE) in decision.moves:
            seen.add(prompt := support.prompt_of(match))
            assert match.label(Move(Verb.DECLINE)) == phrases.DECLINE_LABELS[prompt]
        match.play(pick(match))
    assert Prompt.CONNECTION in seen


def test_a_card_dropped_on_any_other_space_of_a_row_is_told_the_rule(sit_down):
    state = opening()
    lay(state, "top", "export_card")
    lay(state, "bottom", "capital_card", "remote_card", "contract_card", "wild_card")
    mouse = sit_down(start(state))
    names = {piece.id: piece.name for piece in mouse.layout.pieces}
    mouse.drag("bulldozers_card", names["space top 2"])
    assert "A card goes to the first empty space of the top row." in mouse.sentence
    for place in "tab top 3 A", "card 0 export_card":
        assert mouse.layout.refusal("bulldozers_card", names[place]).kind == "wrong_space"
    assert mouse.layout.refusal("bulldozers_card", "wild_card") == "The bottom row is full."


def test_a_click_on_the_wrong_thing_is_told_what_is_asked():
    assert set(ASKED) == set(Prompt)
    state = opening()
    before_scoring(state, 0)
    take(state, "astronomer")
    refusal = layout_at_rest(start(state)).refusal("tower_card", "")
    assert refusal == "Click a lit scoring card to play it for money, or press Play no more."


def test_the_price_of_a_network_line_hides_no_bonus_of_a_transformer():
    pieces = layout_at_rest(start(opening())).pieces
    cells = [it for it in pieces if isinstance(it.face, Cell) and it.face.bonus]
    labels = [Cell.label.inset(2).moved(it.box.x, it.box.y) for it in cells]
    tolls = [it for it in pieces if it.id.startswith("toll")]
    assert len(tolls) == len(GAME.components.grid.networks)
    assert [it.id for it in tolls if any(map(it.box.overlap, labels))] == []
