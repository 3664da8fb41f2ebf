"""The panels, the speech bubble and the drawers, in rooms of every shape."""

import pytest

from desktop.games.john_company.faces.style import icon_art
from desktop.table.parts.sheets import CLOSE
from tests import cases
from tests.john_company import scenes
from tests.john_company.test_table import piece
from tests.john_company.test_table_crowded import SCENES, crowded
from tests.table.inspection import faults_of, lines_of
from tests.table.positions import layout_at_rest

FLAT, TALL, WIDE = (1920, 950), (1920, 1307), (2560, 950)
every_room = pytest.mark.parametrize("room", [FLAT, TALL, WIDE])


def pieces_of(match, room, draft=None):
    return {it.id: it for it in layout_at_rest(match, draft, room=room).pieces}


def power_and_votes(panel):
    """As they are written, beside their icons or in words."""
    stocks, written = dict(panel.stocks), [line.text for line in lines_of(panel)]
    if icon_art("power") in stocks:
        return tuple(int(figure) for figure in written[-2:])
    power, votes, *_ = written[-1].split(" · ")
    return int(power.removesuffix(" power")), int(votes.partition(" vote")[0])


@every_room
def test_every_panel_shows_power_and_votes_with_or_without_a_promise(qapp, room):

    for match in (cases.load("1813-last"), SCENES["call_votes"]()):
        view, pieces = match.view(None), pieces_of(match, room)
        shown = [power_and_votes(pieces[f"family:{family}"].face) for family in range(6)]
        assert shown == [(family.power, family.votes) for family in view.families]
    assert view.board.promises


@every_room
@pytest.mark.parametrize("sheet", ["map", "family:0", "parliament", "season"])
def test_a_bubble_lies_over_no_control_and_no_figure(qapp, room, sheet):
    match = cases.load("four7-bubble-over-close")
    layout = layout_at_rest(match, {"open": (sheet, "map")}, room=room)
    (bubble,) = (it for it in layout.pieces if it.is_fleeting)
    assert bubble.face.heading == "Jade agrees"
    assert [it.id for it in layout.controls if it.box.overlap(bubble.box)] == []
    assert faults_of(layout) == []


def test_an_interruption_leaves_close_clear_of_the_bubble(sit_down):
    mouse = sit_down(cases.load("four7-bubble-over-close"))
    mouse.click("call 0")
    (bubble,) = (it for it in mouse.layout.pieces if it.is_fleeting)
    assert not bubble.box.overlap(piece(mouse, CLOSE).box)
    mouse.click(CLOSE)
    assert CLOSE not in [it.id for it in mouse.layout.pieces]


@pytest.mark.parametrize("room", [TALL, WIDE])
def test_a_larger_room_gives_six_families_a_log_and_a_larger_tray(qapp, room):
    usual, larger = (pieces_of(SCENES["spend"](), it) for it in (FLAT, room))
    assert "log" not in usual
    assert larger["log"].box.h > 130
    assert larger["tray"].box.h > 1.15 * usual["tray"].box.h


def test_an_open_drawer_shows_the_display_but_not_the_blackmail_that_a_family_knows(qapp):
    match = scenes.picking(crowded(), "becky_sharp", "hiring_preference")
    pieces = pieces_of(match, TALL, {"open": ("map", "season")})
    assert [pieces[f"season drawer {n}"].face.name for n in (0, 1)] == ["Becky Sharp", "Blackmail"]
    assert "Hiring Preference" not in repr(pieces)
