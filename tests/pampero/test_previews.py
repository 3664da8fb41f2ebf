"""What the table shows before a move is what then happens."""

from itertools import product

import pytest
from msgspec.structs import replace

import engines
from engines import Move
from engines.core import internals
from engines.pampero import previews
from engines.pampero.effects import BUILDINGS, Cost, Effect
from engines.pampero.projection import Projection
from engines.pampero.rules.actions import Turn
from engines.pampero.rules.frames import open_tabs
from engines.pampero.rules.payment import can_pay
from engines.pampero.state import Played, Step
from engines.pampero.vocabulary import Prompt, Refusal, Verb
from engines.pampero.wording import explain
from tests.pampero.scenes import (
    BOX,
    GAME,
    HOME,
    MILL,
    fulfil,
    fulfilled,
    goods,
    hold,
    mine,
    open_zone_b,
    opening,
    own_bonus,
    raise_to,
    send_bulldozer,
    start,
    take,
)
from tests.scene import foresee, offered, play
from tests.support import at_random, new_match, prompt_of, state_of


def test_a_card_on_a_tab_shows_its_price_zone_and_payees():
    state = opening()
    open_zone_b(state)
    own_bonus(state, "overlay")
    site = send_bulldozer(state, "B1", who=1)
    match = start(state)
    view = match.view(0)
    tower = previews.play(view, BOX, 0, "tower_card", "bottom:B")
    assert (list(tower.deeds), tower.energy) == ([Move("build", "tower", site)], 0)
    shown = foresee(match, Move("play", "tower_card", "bottom:B"))
    assert (shown.costs, shown.others) == ("$7 and the Tower card", ("Cobalt gets $7.",))
    assert foresee(match, Move("play", "capital_card", "bottom:C")).gives == "$12"
    refused = previews.play(view, BOX, 0, "tower_card", "bottom:C")
    assert explain(BOX, refused.refusal) == "No bulldozer in zone C stands at a site for a tower."


def test_the_plays_without_a_refusal_are_those_on_offer():
    match, pick = new_match(GAME, 3, 5), at_random(5)
    while (decision := match.decision) is not None:
        if prompt_of(match) == Prompt.TURN:
            plays = previews.plays(match.view(decision.seat), BOX, decision.seat)
            legal = [Move("play", each.card, each.tab) for each in plays if each.refusal is None]
            assert legal == offered(match, "play")
            assert all(explain(BOX, each.refusal) for each in plays if each.refusal)
        match.play(pick(match))


def test_a_contract_shows_the_income_that_it_would_add():
    state = opening()
    raise_to(state, 3)
    hold(state, energy=2, residential=4)
    match = start(state)
    check = previews.contract_check(match.view(0), BOX, 0, "a2_3")
    assert (check.faults, check.costs) == ([], (Cost(energy=1),))
    assert previews.rise(match.view(0), BOX, 0, "a2_3") == previews.Rise({HOME: 6, MILL: 1}, 4)
    play(match, "play", check.card, check.tab)
    fulfil(match, "a2_3", "cell_1a")
    assert match.view(0).figures[0].income == 4 + 4


def test_the_income_shown_counts_the_arrows_printed_in_the_cell():
    cell = replace(BOX.grid.cells["cell_1a"], bonus=Effect(advance=(MILL,)))
    box = replace(BOX, grid=replace(BOX.grid, cells=BOX.grid.cells | {"cell_1a": cell}))
    view = start(opening()).view(0)
    assert previews.rise(view, box, 0, "a2_3", "cell_1a") == previews.Rise({HOME: 2, MILL: 1}, 3)
    assert previews.rise(view, box, 0, "a2_3", "cell_1b") == previews.Rise({HOME: 2}, 2)


@pytest.mark.parametrize("restricted", [False, True])
def test_a_card_is_offered_just_when_it_can_be_paid_for_and_carried_out(restricted):
    match, pick = new_match(GAME, 3, 7, {"contract_restrictions": restricted}), at_random(7)
    while (decision := match.decision) is not None:
        if prompt_of(match) == Prompt.TURN:
            turn = Turn(state_of(match), BOX, decision.seat)
            for card, tab in product(turn.company.hand, open_tabs(turn.company, BOX)):
                terms = turn.terms(move := Move("play", card, tab))
                useful = turn.deeds(card, terms) or not BOX.action_cards[card].deeds
                possible = bool(useful) and can_pay(turn.company, terms.prices)
                assert (move in decision.moves) == possible
        match.play(pick(match))


def test_the_position_in_words_names_all_that_is_on_the_table():
    state = opening()
    fulfilled(state, cell_1a="a2_space_1")
    own_bonus(state, "overlay")
    take(state, "mayor")
    text = "\n".join(internals.position_in_words(start(state), 0))
    names = [BOX.contracts[tile].name for tile in (*state.contracts.values(), "a2_1")]
    names += [BOX.scoring_tiles[tile].name for tile in state.scoring_tiles]
    names += [BOX.connection_tiles[tile].name for tile in state.junctions.values()]
    names += [BOX.bonus_tiles[tile].face.name for tile in state.bonus_board.values()]
    assert [name for name in (*names, "Mayor", "Zone B Discount") if name not in text] == []
    assert "has $25, 1 energy and 1 battery" in text


def test_the_figures_foretell_consolidation():
    state = opening()
    raise_to(state, 4)
    hold(state, energy=5, residential=8, remote=3)
    figures = start(state).view(0).figures[0]
    assert (figures.income, figures.production) == (11, 2)
    state.step = Step.CONSOLIDATE
    assert goods(mine(start(state))) == (25 + 11, 5, 1 + 2)


def test_the_coming_scoring_counts_down_with_the_slowest_disc():
    state = opening()
    state.scoring_tiles[0] = "reserves"
    state.companies[0].time, state.companies[1].time = 2, 1
    hold(state, batteries=3)
    coming = Projection(GAME, state, BOX).scorings[0]
    assert (coming.year, coming.lines[0].money) == (2, [9, 3])


def test_an_export_shows_its_batteries_and_money():
    state = opening()
    own_bonus(state, "free_trade")
    hold(state, residential=2, resort=1)
    assert previews.export(start(state).view(0), BOX, 0, "buenos_aires") == (4, 6)


def test_a_split_connection_line_unlocks_as_a_whole():
    state = opening()
    fulfilled(state, cell_1a="b2_remote_1")
    lines = previews.connection_lines(start(state).view(0), BOX)
    assert sum(unlocked for _, _, unlocked in lines) == 5


@pytest.mark.parametrize("players", [1, 2, 4])
def test_the_proposed_answers_are_exactly_those_that_are_asked_for(players):
    match, bot, given = engines.new_match("pampero", players, 1), engines.bot("easy", 1), set()
    while (decision := match.decision) is not None:
        position, view = internals.position_of(match), match.view(decision.seat)
        for move in [move for move in decision.moves if move.verb == "fulfil"][:6]:
            after = position.after(move)
            for answer in previews.proposals(
                view, BOX, decision.seat, position.question.prompt, move
            ):
                assert after.question.moves[0] == answer
                after.play(answer)
                given.add(answer.verb)
            if after.state.action is not None and move.piece in after.state.contracts.values():
                assert after.question.prompt.kind != "spare_network"
        match.play(bot.choose(match))
    assert given == {"free_way", "pay"}


def test_a_building_is_refused_just_where_no_play_leads_to_it():
    state = opening()
    send_bulldozer(state, "B1", who=1)
    view = start(state).view(0)
    deeds = {move for each in previews.plays(view, BOX, 0) for move in each.deeds}
    kinds = set()
    for kind, site in product(BUILDINGS, previews.side(view, BOX).sites):
        refusal = previews.why_not_build(view, BOX, 0, kind, site)
        assert (refusal is None) == (Move(Verb.BUILD, kind, site) in deeds)
        kinds.add(refusal and explain(BOX, refusal).kind)
    assert kinds >= {None, Refusal.NO_BULLDOZER, Refusal.WRONG_SITE, Refusal.NO_CARD_FOR_ZONE}


def test_a_card_that_fits_no_tab_says_why():
    state = opening()
    assert previews.why_not_play(start(state).view(0), BOX, 0, "tower_card") is None
    for row, spaces in BOX.mat.rows.items():
        state.companies[0].rows[row] = [Played("export_card", tabs[0].zone) for tabs in spaces]
    refusal = previews.why_not_play(start(state).view(0), BOX, 0, "tower_card")
    assert explain(BOX, refusal) == "Both rows of your mat are full."


def test_a_scoring_card_is_refused_in_a_turn():
    move = Move(Verb.SCORE, next(iter(BOX.scoring_cards)))
    assert start(opening()).why_not(move) == "Specialist scoring cards are played during a scoring."
