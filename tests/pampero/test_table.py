import re

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import engines
from desktop.games.pampero import places, sheets
from desktop.games.pampero.presenter import PRESENTER
from desktop.games.registry import covers
from desktop.table.parts.sheets import CLOSE
from desktop.table.sight import Sight
from desktop.table.view.sprites import render
from engines.core import internals
from engines.core.moves import Move
from engines.pampero import previews
from engines.pampero.boards import Row, Tab
from engines.pampero.effects import Deed, Zone
from engines.pampero.game import GAME, OPTIONS
from engines.pampero.state import Played, Step
from engines.pampero.vocabulary import Happened, Prompt, Verb
from engines.pampero.wording import describe
from tests import cases, support
from tests.pampero.scenes import fulfilled
from tests.scene import foresee
from tests.table.inspection import faults_of, lines_on
from tests.table.positions import layout_at_rest

BOX = GAME.components
TOP_A = "top:A"
FIRST_TAB = BOX.mat.rows[Row.TOP][0][0]
WIDE, TALL = (2560, 950), (1920, 1265)
"""The room of a 21:9 window, and the least that a 4:3 one has under a warning."""


def opening(players=2, **options):
    """The first turn, which is seat 0's."""
    state = support.opening_state("pampero", players, options=options)
    state.order = list(range(len(state.companies)))
    state.step = Step.ACT
    return state


def with_one_way_to_play(card):
    """The card alone in hand and the bottom row full, so that no menu has to ask which is meant."""
    state = opening()
    mine = state.companies[0]
    others = (other for other in mine.hand if other != card)
    mine.rows[Row.BOTTOM] = [Played(next(others), t[0].zone) for t in BOX.mat.rows[Row.BOTTOM]]
    mine.hand = [card]
    return state


@pytest.fixture
def sit(sit_down):
    def sit(state, **options):
        players = 1 if state.variant.solo else len(state.companies)
        return sit_down(support.match_at("pampero", players, state, options=options))

    return sit


def company(mouse, who=0):
    return support.state_of(mouse.match).companies[who]


def pieces(mouse):
    return {piece.id: piece for piece in mouse.layout.pieces}


def open_drawer(layout):
    return next((piece.face.title for piece in layout.pieces if piece.id == "sheet"), None)


def carry(mouse, piece, target):
    """Without letting go. Gives what is previewed meanwhile."""
    mouse.lift(piece)
    QTest.mouseMove(mouse.view.viewport(), mouse.spot(target))
    items = [item.piece for item in mouse.view.table.items() if hasattr(item, "piece")]
    return {piece.id: piece for piece in items if piece not in mouse.layout.pieces}


def open_contract(mouse):
    contracts = support.state_of(mouse.match).contracts.values()
    return next(g for g in mouse.gestures if g.piece in contracts and g.target)


def test_the_box_says_one_to_four_players():
    counts = GAME.info.player_counts
    assert covers()["pampero"].players == (min(counts), max(counts)) == (1, 4)


def test_a_card_over_a_tab_shows_its_price_zone_and_payee_before_it_is_dropped(sit):
    state = opening()
    state.companies[0].bulldozers = ["utility"]
    site, money = state.companies[1].bulldozers[0], state.companies[1].money
    mouse = sit(state)
    assert mouse.preview(TOP_A, carrying="wind_farm_card").startswith(
        "Play Wind Farm to the top row, on tab A. Costs $5 and the Wind Farm card. "
        "Gives 1 wind farm and 1 energy. Cobalt gets $5."
    )
    shown = carry(mouse, "wind_farm_card", TOP_A)
    assert shown["ghost energy"].face.face.amount == company(mouse).energy + FIRST_TAB.energy
    assert site in mouse.lit and mouse.moves_made == []
    QTest.mouseRelease(mouse.view.viewport(), Qt.MouseButton.LeftButton, pos=mouse.spot(TOP_A))
    assert company(mouse.wait()).wind_farms[-1] == site
    assert company(mouse, 1).money == money + FIRST_TAB.value


def test_a_card_on_a_tab_that_does_not_suit_it_says_why(sit):
    mouse = sit(opening())
    mouse.drag("export_card", TOP_A)
    assert mouse.sentence == "Foreign markets are reached only from a zone B tab."
    assert mouse.moves_made == []


def test_a_tower_dragged_to_a_bulldozer_plays_its_card_and_opens_the_bonus_board(sit):
    state = with_one_way_to_play("tower_card")
    state.companies[0].batteries = 0
    state.batteries += BOX.limits.starting_batteries
    site = state.companies[0].bulldozers[0]
    mouse = sit(state)
    mouse.drag(Deed.TOWER, site)
    assert company(mouse.wait()).towers[-1] == site
    assert support.prompt_of(mouse.match) == Prompt.FIRST_BONUS
    assert open_drawer(mouse.layout) == "Tower bonuses"
    mouse.click("bonus:8:0")
    assert mouse.sentence == "A tower in zone A opens only zone A of the bonus board."
    mouse.play_until(lambda: support.prompt_of(mouse.match) == Prompt.CLEAR_SITE)
    assert open_drawer(mouse.layout) is None
    far = next(key for key, each in BOX.small_side.sites.items() if each.sector == "C")
    mouse.drag(f"bulldozer:{site}", far)
    assert mouse.sentence.startswith("C is too far")
    mouse.drag(f"bulldozer:{site}", "utility")
    assert "utility" in company(mouse.wait()).bulldozers


def test_a_contract_over_the_grid_previews_the_income_that_it_then_brings(sit):
    state = with_one_way_to_play("contract_card")
    state.companies[0].energy = BOX.limits.energy
    mouse = sit(state)
    gesture = open_contract(mouse)
    ghosts = carry(mouse, gesture.piece, gesture.target)
    promise = foresee(mouse.match, *gesture.leads_to).gives
    mouse.type(Qt.Key.Key_Escape)
    QTest.mouseRelease(mouse.view.viewport(), Qt.MouseButton.LeftButton)
    before = mouse.match.view(0).figures[0].income
    mouse.perform(gesture)
    assert company(mouse).grid == {gesture.target: gesture.piece}
    gain = mouse.match.view(0).figures[0].income - before
    assert gain and gain == sum(map(int, re.findall(r"\$(\d+) a year", promise)))
    view, market = mouse.match.view(0), BOX.contracts[gesture.piece].steps[0]
    sight = Sight(view, 0, room=mouse.view.room)
    after = {p.id: p for p in PRESENTER(BOX, mouse.match.seats).layout(sight).pieces}
    assert ghosts[f"ghost {market}"].at == after[f"income {market}"].at
    assert ghosts["ghost"].at == after[f"contract {gesture.piece}"].at


def with_a_choice_of_tower_and_line():
    state = with_one_way_to_play("contract_card")
    fulfilled(state, cell_1a="b1_space_1", cell_1c="b1_space_2")
    state.companies[0].energy = 2
    return state


@pytest.mark.parametrize("card_first", [False, True])
def test_one_drag_takes_a_contract_by_ones_own_tower_and_the_free_way(sit, card_first):
    mouse = sit(with_a_choice_of_tower_and_line())
    if card_first:
        mouse.drag("contract_card", TOP_A)
    mouse.wait().drag("a2_3", "cell_1b")
    mouse.wait()
    assert (company(mouse).grid["cell_1b"], company(mouse).networks) == ("a2_3", [])
    assert company(mouse, 1).money == 25


@pytest.mark.parametrize("card_first", [False, True])
def test_a_rivals_tower_and_a_network_line_can_be_chosen_instead(sit, card_first):
    mouse = sit(with_a_choice_of_tower_and_line())
    if card_first:
        mouse.drag("contract_card", TOP_A)
    mouse.wait().press("Other tower or line…")
    mouse.wait().drag("a2_3", "cell_1b")
    mouse.wait().click("network_1")
    assert [g.label for g in mouse.wait().gestures if g.primary] == ["Pay $5 to the bank"]
    mouse.press("Pay $5 to Cobalt")
    mouse.wait()
    assert (company(mouse).networks, company(mouse, 1).money) == (["network_1"], 30)


def test_a_contract_that_cannot_be_taken_names_the_conditions_that_fail(sit):
    state = opening()
    state.companies[0].energy = BOX.limits.energy
    mouse = sit(state)
    tile = next(
        tile
        for space, tile in state.contracts.items()
        if space.startswith("a1_space") and BOX.market_levels[tile] == 1
    )
    checklist = pieces(mouse)[f"contract {tile}"].detail.face
    assert [words for words, _ in checklist.conditions] == list(describe.CONDITIONS)
    assert [words for words, holds in checklist.conditions if not holds] == [
        "The sector has a tower"
    ]
    mouse.click(tile)
    assert mouse.sentence == "There is no electrical tower in A1."


def test_a_contract_dropped_on_a_transformer_out_of_reach_says_why(sit):
    mouse = sit(opening())
    locked = next(key for key, cell in BOX.grid.cells.items() if cell.column == 2)
    mouse.drag(open_contract(mouse).piece, locked)
    assert mouse.sentence.startswith("The transformer is locked")
    assert mouse.moves_made == []


def test_the_coming_scoring_is_previewed_for_every_company(sit):
    state = opening(3)
    state.scoring_tiles[0] = "reserves"
    state.companies[0].batteries, state.batteries = 4, state.batteries - 3
    each = BOX.scoring_tiles["reserves"].top[0].money
    mouse = sit(state)
    assert pieces(mouse)["coming scoring"].face.outlook.startswith(f"+${4 * each} so far")
    mouse.click(places.SCORING)
    assert pieces(mouse)["scoring 1"].face.figures == (("4", 4 * each), ("1", each), ("1", each))


def test_a_drawer_closes_by_its_handle_by_close_or_with_the_next_move(sit):
    mouse = sit(opening(1))
    for closer in places.SPECIALISTS, CLOSE, Verb.TAKE_BATTERY:
        mouse.click(places.SPECIALISTS)
        assert open_drawer(mouse.layout) == "Specialists"
        mouse.click(closer)
        assert open_drawer(mouse.wait().layout) is None
    assert mouse.moves_made == [Move(Verb.TAKE_BATTERY)]


@pytest.mark.parametrize("room", [WIDE, TALL])
def test_a_docked_drawer_stays_open_beside_the_log_and_hides_no_move(qapp, room):
    match = cases.load("pampero_late4")
    moves = {it.moves for it in layout_at_rest(match).gestures if it.moves}
    layout = layout_at_rest(match, room=room)
    assert open_drawer(layout) == "Foreign markets"
    assert f"log {len(match.log(0)) - 1}" in {piece.id for piece in layout.pieces}
    for name, drawer in sheets.DRAWERS.items():
        layout = layout_at_rest(match, {"drawer": name}, room=room)
        assert open_drawer(layout) == drawer.title
        assert not layout.place_of("sheet").overlap(layout.place_of("map"))
        assert moves <= {it.moves for it in layout.gestures}


@pytest.mark.parametrize("room", [WIDE, TALL])
def test_a_rivals_panel_gives_each_income_where_there_is_room(qapp, room):
    match = cases.load("pampero_late4")
    laid = layout_at_rest(match, room=room).pieces
    shown = [piece.face.amount for piece in laid if piece.id.startswith("rival 1 incomes")]
    assert shown == [f"${amount}" for amount in match.view(0).figures[1].incomes.values()]


def test_a_ghost_lies_on_its_site_when_the_map_is_enlarged(qapp):
    match = support.match_at("pampero", 2, opening())
    layout = layout_at_rest(match, room=WIDE)
    builds = [it for it in layout.gestures if it.piece == Deed.TOWER and it.moves]
    assert builds and layout.place_of("map").w > 900
    for build in builds:
        assert build.preview[0].at == pytest.approx(layout.place_of(build.target).centre, abs=7)


def with_last_spaces_repeated(count):
    return {
        row: (*spaces, *[spaces[-1]] * (count - 4))[:count] for row, spaces in BOX.mat.rows.items()
    }


DEAR = tuple(Tab(zone=zone, value=1200, energy=14) for zone in Zone)


@pytest.mark.parametrize(
    "rows",
    [
        *map(with_last_spaces_repeated, (1, 5, 12)),
        {Row.TOP: (DEAR,) * 7, Row.BOTTOM: (DEAR,) * 2},
    ],
)
def test_every_tab_is_written_whole_on_a_mat_with_any_number_of_spaces(qapp, rows):
    box = replace(BOX, mat=replace(BOX.mat, rows=rows))
    layout = layout_at_rest(support.new_match("pampero", 2, components=box))
    laid = {piece.id: piece for piece in layout.pieces}
    for row, spaces in rows.items():
        for column, tabs in enumerate(spaces):
            for tab in tabs:
                plate = laid[f"tab {row} {column} {tab.zone}"]
                zone, value, energy = lines_on(plate, 1)
                assert (zone.text, value.text) == (tab.zone, f"${tab.value}")
                bolt = plate.scale * 15
                assert energy.text == str(tab.energy) and value.ink.right + bolt < energy.ink.x
                assert layout.regions["mat"].holds(plate.box.at(*plate.box.size))
    # So crowded a set is read by enlarging it.
    assert faults_of(layout, smallest=5) == []


def test_a_rivals_boards_can_be_looked_at_but_not_played_from(sit):
    state = opening()
    state.companies[1].hand.remove("wild_card")
    state.companies[1].rows[Row.TOP].append(Played("wild_card", FIRST_TAB.zone))
    mouse = sit(state)
    mouse.click("rival 1")
    assert pieces(mouse)["hand heading"].face.title == "Cobalt's hand"
    assert "card 1 wild_card" in pieces(mouse)
    assert not any(gesture.moves for gesture in mouse.gestures)
    mouse.press("Back to your boards")
    assert pieces(mouse)["hand heading"].face.title == "Your hand"


def test_the_solo_table_says_that_the_rival_is_ours_and_shows_what_it_plays(qapp):
    match = support.match_at("pampero", 1, opening(1))
    presenter, layouts = PRESENTER(BOX, match.seats), []

    def watch(event):
        entry = internals.entry_for(match, event, 0)
        if entry.kind == Happened.PLAYED:
            layouts.append((entry, presenter.layout(Sight(match.view(0), 0, entry))))

    while not layouts:
        internals.play_watched(match, Move(Verb.TAKE_BATTERY), watch)
    entry, layout = layouts[0]
    faces = {piece.id: piece.face for piece in layout.pieces}
    assert faces["solo notice"].text == describe.SOLO_NOTICE
    assert faces["rival 1"].head.remark == "Regular automaton, a stand-in"
    assert faces[f"spotlight 1 {entry.facts['card']}"].name in entry.text


@pytest.mark.parametrize("players", GAME.info.player_counts)
def test_the_map_has_the_sites_and_contracts_of_its_player_count(qapp, players):
    match = engines.new_match("pampero", players, seed=1)
    view = match.view(0)
    names = {p.name for p in PRESENTER(BOX, match.seats).layout(Sight(view, 0)).pieces}
    side, count = previews.side(view, BOX), len(view.state.companies)
    built = {site for each in view.state.companies for site in each.towers + each.wind_farms}
    in_use = {key for key, site in side.sites.items() if site.players <= count}
    assert names & set(side.sites) == in_use - built
    on_map = {tile for space, tile in view.state.contracts.items() if space in side.spaces}
    assert names & set(BOX.contracts) == on_map


@pytest.mark.parametrize("room", [(1920, 950), WIDE, TALL])
def test_every_drawer_fits_its_sheet_with_every_option_on(qapp, room):
    switches = {key: True for key, option in OPTIONS.items() if option.is_switch}
    match = engines.new_match("pampero", 2, seed=1, options=switches)
    for drawer in sheets.DRAWERS:
        layout = layout_at_rest(match, {"drawer": drawer}, room=room)
        sheet = next(piece for piece in layout.pieces if piece.covers)
        inside = [piece for piece in layout.pieces if piece.z > sheet.z]
        assert len(inside) > 5 and faults_of(layout) == []
        assert [piece.id for piece in inside if not sheet.box.holds(piece.at)] == []


@pytest.mark.parametrize("room", [(1920, 950), WIDE, TALL])
def test_every_scoring_tile_is_written_whole_in_its_drawer(qapp, room):
    for tile in BOX.scoring_tiles:
        state = opening(4)
        state.scoring_tiles[2] = tile
        match = support.match_at("pampero", 4, state)
        laid = layout_at_rest(match, {"drawer": places.SCORING}, room=room).pieces
        lines = [line for it in laid if it.id.startswith("scoring") for line in lines_on(it, 1)]
        assert lines and [line.text for line in lines if line.is_cut] == []


def test_every_card_and_tile_is_drawn_and_says_which_of_its_values_are_ours(qapp):
    details = dict(PRESENTER(BOX, ()).gallery())
    assert {f"contracts.{key}" for key in BOX.contracts} <= set(details)
    for detail in details.values():
        assert detail.title and detail.text and not render(detail.face, 0.2).isNull()
    assert details["action_cards.foreman"].footnote.startswith("Stand-in")
    assert details["connection_tiles.starting_connection"].footnote == ""


def test_a_contract_over_a_cell_tells_of_the_bonus_printed_there(sit):
    mouse = sit(with_one_way_to_play("contract_card"))
    drags = {g.target: g.leads_to for g in mouse.gestures if g.piece == "a2_3"}
    gives = {cell: foresee(mouse.match, *moves).gives for cell, moves in drags.items()}
    assert gives["cell_1b"] == "the contract Tacuarembó and $2 a year of residential income"
    assert gives["cell_1c"] == "the contract Tacuarembó, $2 and $2 a year of residential income"
