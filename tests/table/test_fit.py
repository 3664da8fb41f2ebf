"""Every table fits every window: no text is cut or overprinted, and no control is hidden."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton

from desktop.shell.settings import TEXT_SIZES
from desktop.table.layout import Piece
from desktop.table.parts.faces import Die
from desktop.table.parts.labels import Caption
from desktop.table.regions import LARGEST_ROOM, SMALLEST_ROOM
from engines.registry import GAME_IDS
from tests import support
from tests.table.inspection import bare_share, faults_of, lines_on
from tests.table.positions import layout_at_rest, long_named, on_screen, stops

WINDOWS = (1024, 540), (1366, 768), (1600, 1200), (1920, 1080), (1920, 1200), (2560, 1080)
ROOMS = SMALLEST_ROOM, (SMALLEST_ROOM[0], LARGEST_ROOM[1]), (LARGEST_ROOM[0], SMALLEST_ROOM[1])
LARGEST_TEXT = max(TEXT_SIZES.values())
MOST_SHEETS = 14

pytestmark = pytest.mark.usefixtures("blank_pieces")
every_game = pytest.mark.parametrize("game", GAME_IDS)
fewest_and_most = pytest.mark.parametrize("seats", ["fewest", "most"])


def listed(faults):
    return "\n".join(f"{fault}, at {where}" for fault, where in faults.items())


def faults_around(screen):
    """Of the buttons around the table."""
    buttons = [it for it in screen.findChildren(QAbstractButton) if it.isVisible()]
    places = {it: QRect(it.mapTo(screen, QPoint()), it.size()) for it in buttons}
    for button, place in places.items():
        if not screen.rect().contains(place):
            yield f"the button {button.text()!r} is off the screen"
        if button.width() < button.minimumSizeHint().width():
            yield f"the button {button.text()!r} is cut"
    for one, other in combinations(buttons, 2):
        if places[one].intersects(places[other]):
            yield f"the button {one.text()!r} covers {other.text()!r}"


@every_game
@fewest_and_most
@pytest.mark.parametrize("moment", ["early", "late"])
def test_all_can_be_read_and_reached_in_any_window(qapp, game, seats, moment):
    faults = {}
    with on_screen(long_named(game, seats, moment)) as resized:
        for size, text in [*((size, 1) for size in WINDOWS), (WINDOWS[1], LARGEST_TEXT)]:
            screen = resized(size, text)
            layout = screen.view.layout_shown
            assert layout.bounds.size == screen.view.room
            for fault in (*faults_of(layout, text), *faults_around(screen)):
                faults.setdefault(fault, (size, text))
    assert not faults, listed(faults)


@every_game
def test_all_can_be_read_and_reached_at_every_kind_of_question(qapp, game):
    faults = {}
    for number, match in enumerate(stops(game, per_prompt=1)):
        for room in {SMALLEST_ROOM, ROOMS[1 + number % 2]}:
            for fault in faults_of(layout_at_rest(match, room=room)):
                faults.setdefault(fault, (support.prompt_of(match), len(match.seats), room))
    assert not faults, listed(faults)


@every_game
def test_all_can_be_read_and_reached_on_every_sheet(qapp, game):
    match, faults = long_named(game, "most", "late"), {}
    for room in ROOMS:
        gestures = layout_at_rest(match, room=room).gestures
        for gesture in [it for it in gestures if it.draft and not it.moves][:MOST_SHEETS]:
            for fault in faults_of(layout_at_rest(match, gesture.draft, room=room)):
                faults.setdefault(fault, (gesture.label, room))
    assert not faults, listed(faults)


@every_game
@fewest_and_most
def test_at_most_a_quarter_of_a_tall_or_wide_window_is_bare(qapp, game, seats):
    with on_screen(long_named(game, seats, "middle")) as resized:
        for size in (1600, 1200), (2560, 1080):
            view = resized(size).view
            table = view.on_screen(view.layout_shown.bounds)
            covered = table.width() * table.height() * (1 - bare_share(view.layout_shown))
            assert (view.width() * view.height() - covered) / (size[0] * size[1]) <= 0.25, size


@every_game
def test_the_boards_and_every_rivals_panel_can_be_enlarged(qapp, game):
    match = long_named(game, "most", "late")
    layout = layout_at_rest(match)
    boards = [piece.box.inset(-4) for piece in layout.pieces if piece.enlarges]
    written = [piece for piece in layout.pieces if lines_on(piece, 1)]
    assert len(boards) > len(match.seats)
    # What lies on no board must be small enough for hovering to show it.
    apart = [it for it in written if not any(box.overlap(it.box) for box in boards)]
    assert [it.id for it in apart if it.detail is None and it not in layout.controls] == []


def test_planted_faults_are_found(qapp):
    layout = layout_at_rest(long_named("compania", "most", "late"))
    tile = next(piece for piece in layout.pieces if piece.id.startswith("tile:"))
    (*_, name, letter), control = lines_on(tile, 1), layout.controls[0]
    die = Die(1, "#FFFFFF")
    planted = {
        "cuts": Piece("planted", Caption(30, 20, "Far too long for its box"), (8, 8), 500),
        "covers": Piece("planted", die, name.ink.at(0, 0), 500),
        "overprints": Piece("planted", Caption(*name.ink.size, ". . . ."), name.ink.centre, 500),
        "too small": Piece("planted", Caption(90, 20, "Tiny"), (8, 8), 500, scale=0.4),
        f"covers {letter.text!r}": Piece("planted", die, letter.ink.centre, 500),
        "off the table": Piece("planted", die, (layout.bounds.right, 100)),
        "cannot be pointed at": replace(control, id="planted", name="other", z=500),
        "floats over": Piece("planted", die, control.at, 500, is_fleeting=True),
    }
    assert faults_of(layout) == []
    for words, piece in planted.items():
        faults = faults_of(replace(layout, pieces=[*layout.pieces, piece]))
        assert any(words in fault for fault in faults), words
    assert bare_share(replace(layout, pieces=[tile])) > 0.9


def test_planted_faults_around_the_table_are_found(qapp):
    with on_screen(long_named("compania", "most", "late")) as resized:
        screen = resized(WINDOWS[0])
        assert list(faults_around(screen)) == []
        screen.log_strip.setGeometry(screen.prompt.geometry())
        screen.ribbon.rules_button.setGeometry(WINDOWS[0][0], 0, 9, 9)
        faults = "\n".join(faults_around(screen))
    assert all(words in faults for words in ("covers", "is off the screen", "is cut"))
