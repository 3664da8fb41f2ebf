"""What the table says of a move before it is made, and of the rivals' turns."""

from dataclasses import replace

import pytest

import engines
from desktop.games.pampero import places
from desktop.table.sight import Sight
from engines import Move
from engines.core import internals
from engines.core.standings import standings
from engines.pampero.vocabulary import Happened, Prompt, Verb
from tests import cases, support
from tests.pampero.scenes import (
    before_scoring,
    hold,
    lay,
    only_bonuses,
    opening,
    own_bonus,
    send_bulldozer,
    start,
    take,
)
from tests.scene import foresee, play, recaps_for
from tests.table.positions import layout_at_rest, presenter_of, stops

pytestmark = pytest.mark.usefixtures("qapp")


def faces(layout):
    return {piece.id: piece.face for piece in layout.pieces}


def card_of(match, gesture):
    return foresee(match, *(gesture.leads_to or gesture.moves))


def test_a_late_table_has_true_figures_and_every_forecast_and_recap():
    laid = faces(layout_at_rest(cases.load("pampero_late4"), {"drawer": places.SCORING}))
    assert (laid["tab top 1 B"].value, laid["tab top 1 A"].value) == (6, 4)
    assert laid["hand heading"].remark == "8 cards, and 2 on the mat"
    assert laid["coming scoring"].outlook == "+$11 so far; within 2 years"
    rows = [face.figures for id, face in laid.items() if id.startswith("scoring ") and is_row(face)]
    assert sum(figures[0][1] for figures in rows) == 11
    totals = [laid[f"forecast of {who}"].figures for who in range(4)]
    assert totals == ["$202", "$211", "$150", "$178"]
    assert laid["recap of 3"].text == "Built a tower in A3; paid Ada $2; gained $2 and 2 batteries."


def is_row(face):
    return bool(getattr(face, "figures", ()))


def test_the_scoring_drawer_gives_no_money_of_a_rival_whose_forecast_is_hidden():
    match = cases.load("pampero_late4")
    shown = standings(internals.setup_of(match).wording, internals.forecast_of(match, 0), (1, 2, 3))
    sight = Sight(match.view(0), 0, draft={"drawer": places.SCORING}, standings=shown)
    laid = faces(presenter_of(match).layout(sight))
    rows = [face.figures for id, face in laid.items() if id.startswith("scoring ") and is_row(face)]
    assert rows[0] == (("2", 6), ("5", None), ("2", None), ("1", None))
    visit = replace(sight, draft={"visited": 1})
    assert faces(presenter_of(match).layout(visit))["coming scoring"].outlook == "Within 2 years"


def test_a_contracts_price_on_the_map_is_less_the_lasting_discount():
    state = opening()
    printed = faces(layout_at_rest(start(state)))["price b1_space_1"].content
    own_bonus(state, "efficiency")
    eased = faces(layout_at_rest(start(state)))["price b1_space_1"].content
    assert int(eased[-1]) == int(printed[-1]) - 1


def test_a_contract_dragged_to_the_grid_is_quoted_with_its_energy():
    match = cases.load("pampero_solo_seed3")
    drag = next(it for it in layout_at_rest(match).gestures if "Cabo Polonio" in it.label)
    assert card_of(match, drag).sentences == [
        "Costs $8, 2 energy and the Remote card.",
        "Gives the contract Cabo Polonio, 1 battery and $2 a year of remote income.",
        "You may choose to pay 1 battery in place of 2 energy.",
        "The grid space lets you gain 1 battery.",
        "As things stand: $77 → $88 (+$11).",
    ]


def test_a_playable_contract_tells_its_cheapest_whole_price():
    details = [it.detail for it in layout_at_rest(cases.load("pampero_solo_seed3")).pieces]
    text = next(it.text for it in details if it and it.title == "Cabo Polonio")
    assert text.endswith("Cheapest whole price now: $8 and 2 energy, or $8 and 1 battery.")


def test_a_contract_dropped_on_a_filled_grid_space_is_told_why_not(sit_down):
    match = cases.load("pampero_late4")
    state, mouse = match.view(0).state, sit_down(match)
    lit = next(it.piece for it in mouse.gestures if it.piece in state.contracts.values())
    mouse.drag(lit, next(iter(state.companies[0].grid)))
    assert "That space already holds a contract." in mouse.sentence


def test_the_first_bonus_pick_tells_what_an_end_game_tile_is_worth():
    state = opening()
    only_bonuses(state, special_dividend="bonus:0:0")
    hold(state, residential=4)
    site = send_bulldozer(state, "A1")
    match = start(state)
    play(match, "play", "tower_card", "top:A")
    while support.prompt_of(match) != Prompt.FIRST_BONUS:
        moves = match.decision.moves
        match.play(next((it for it in moves if it.target == site), moves[0]))
    remarks = foresee(match, Move(Verb.SELECT, "bonus:0:0")).remarks
    assert remarks[-2] == "By what you have now, it is worth $4 at the end."


def test_taking_a_battery_is_called_passing_when_there_is_none():
    state = opening()
    hold(state, batteries=state.batteries + state.companies[0].batteries)
    layout = layout_at_rest(start(state))
    assert layout.prompt == "Drag a card to a tab of your mat or pass."
    assert {it.label for it in layout.gestures if it.piece == Verb.TAKE_BATTERY} == {"Pass"}
    assert next(it for it in layout.pieces if it.id == Verb.TAKE_BATTERY).detail.title == "Pass"


def test_each_step_of_a_tower_tells_all_that_is_settled():
    state = opening()
    lay(state, "bottom", "bulldozers_card")
    own_bonus(state, "overlay")
    hold(state, batteries=2)
    site, _ = send_bulldozer(state, "B1", who=1), send_bulldozer(state, "B2")
    match, card = start(state), Move("play", "tower_card", "bottom:B")
    assert foresee(match, card).remarks[:2] == (
        "Your discount takes the zone cost from $10 to $7.",
        "You will pay $7 or 2 batteries to the bank or Cobalt.",
    )
    match.play(card)
    build = card_of(match, next(it for it in layout_at_rest(match).gestures if it.target == site))
    assert (build.costs, build.gives) == ("$7 and the Tower card", "1 tower and 1 energy")
    assert build.others == ("Cobalt gets $7.",)
    assert "You may choose to pay 2 batteries in place of $7." in build.remarks
    play(match, "build", "tower", site)
    paid = foresee(match, match.decision.moves[1])
    assert (paid.costs, paid.gives) == ("2 batteries", "1 tower and 1 energy")
    assert paid.remarks == build.remarks[-2:]


def test_every_choice_has_a_card_of_its_own_and_declining_is_never_the_main_button():
    for match in stops("pampero", 1):
        layout, said = layout_at_rest(match), {}
        gestures = [it for it in layout.gestures if it.moves]
        for gesture in gestures[:: 1 + len(gestures) // 8]:
            card = card_of(match, gesture)
            assert card.costs or card.gives or card.remarks, gesture.label
            assert said.setdefault((gesture.label, card), gesture.moves) == gesture.moves
        assert not any(it.primary for it in gestures if it.moves[0].verb == Verb.DECLINE)
        assert layout.ribbon.phase is not None


def test_a_prompt_names_no_action_or_deed_that_is_not_on_offer():
    words = {
        Verb.PLAY: "rag a card",
        Verb.RETRIEVE_ALL: "etrieve all",
        Verb.BUILD: "uild a",
        Verb.FULFIL: "ulfil a",
    }
    match, pick, seen = engines.new_match("pampero", 2, 4), support.at_random(4), set()
    while (decision := match.decision) is not None:
        verbs = frozenset(move.verb for move in decision.moves)
        card = support.question_of(match).prompt.facts.get("card")
        if support.prompt_of(match) in (Prompt.TURN, Prompt.DEED) and (verbs, card) not in seen:
            seen.add((verbs, card))
            prompt = layout_at_rest(match).prompt
            assert {verb for verb in words if words[verb] in prompt} == verbs & set(words)
        match.play(pick(match))
    assert (frozenset({Verb.PLAY, Verb.TAKE_BATTERY}), None) in seen
    assert any(card == "wild_card" and len(verbs) == 1 for verbs, card in seen)


@pytest.mark.parametrize(("scoring", "warns"), [(0, False), (2, True)])
def test_keeping_a_scoring_card_warns_only_when_it_is_then_lost(scoring, warns):
    state = opening()
    before_scoring(state, scoring)
    take(state, "astronomer")
    (keep,) = [it for it in layout_at_rest(start(state)).gestures if it.label == "Play no more"]
    assert (bool(keep.warning), keep.primary) == (warns, False)


def test_the_solo_rivals_turn_is_summed_up_and_marked_on_the_map():
    match = cases.load("pampero_solo_seed3")
    assert recaps_for(match, 0)[1].text.startswith(
        "Rival fulfilled Fray Bentos, raised income by $2"
    )
    play(match, "take_battery")
    assert (
        recaps_for(match, 0)[1].text
        == "Rival built a wind farm in B1, gained 4 energy and moved a bulldozer to B1."
    )
    assert {id for id in faces(layout_at_rest(match)) if id.startswith("changed")} == {
        "changed wind_farm 1 1",
        "changed bulldozer 1 0",
    }


def test_a_line_of_the_log_lights_its_place():
    match = cases.load("pampero_late4")
    layout = layout_at_rest(match)
    lasting = (Happened.BUILT, Happened.FULFILLED, Happened.BONUS_TAKEN, Happened.EARNED)
    for entry in (it for it in match.log(0) if it.kind in lasting):
        assert any(map(layout.place_of, layout.places_named(entry))), entry.text


def test_taking_a_battery_begins_an_action_in_the_log_but_a_bonus_battery_does_not():
    state = opening()
    match = start(state)
    play(match, "play", "bulldozers_card", "top:A")
    spot = next(
        key
        for key, it in internals.setup_of(match).components.small_side.parking.items()
        if it.batteries
    )
    play(match, "move", target=spot)
    play(match, "decline")
    play(match, "take_battery")
    events, wording = support.events(match), internals.setup_of(match).wording
    begun = [it.kind for at, it in enumerate(events[1:]) if wording.begins_action(events[at], it)]
    assert [it.kind for it in events].count(Happened.GAINED) == 2
    assert begun.count(Happened.GAINED) == 1
