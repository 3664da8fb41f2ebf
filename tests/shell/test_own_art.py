import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from desktop.bridge.storage import pictures
from desktop.games.colony.faces.cards import FULL_SIZE, ColonyCard
from desktop.games.registry import SHELF, presenter_for
from desktop.shell.own_art import ArtFolder, scans_in_set
from desktop.shell.rules.gallery import DETAIL
from desktop.table import bitmaps
from desktop.table.layout import Piece
from desktop.table.parts.backdrop import Backdrop
from desktop.table.scans import Scan
from desktop.table.view.sprites import render
from engines.core.seats import seats_for
from engines.registry import find_game
from engines.sets.pictures import GUIDE
from tests import support
from tests.shell.gestures import sheets


def kept(colour="red", size=(16, 16)):
    return pictures.keep(bitmaps.encoded(Image.new("RGB", size, colour), 640))


def presenter_with(game, named):
    return presenter_for(game)(
        replace(find_game(game).components, pictures=named), seats_for(["human"])
    )


def on_table(scans, detail, face=None):
    return scans.on_piece(Piece("card", face or detail.face, (0, 0), detail=detail)).face


def colour_at(face, across, down):
    image = render(face, 1).toImage()
    x, y = (
        face.bleed + side * share for side, share in zip(face.size, (across, down), strict=True)
    )
    return image.pixelColor(round(x), round(y)).getRgb()[:3]


def test_a_sets_pictures_win_over_the_folder_and_missing_ones_leave_our_art(
    window, qtbot, tmp_path
):
    for name in ("Shipyard", "Labor Bureau"):
        Image.new("RGB", (9, 9), "blue").save(tmp_path / f"{name}.png")
    window.settings.change(art_folder=str(tmp_path))
    named = {"tiles.shipyard": kept(), "tiles.town_factory": "0" * 32 + ".jpg"}
    box = replace(find_game("compania").components, pictures=named)
    window.play(support.new_match("compania", 1, 1, components=box))

    def laid():
        pieces = getattr(window.game.screen.view.layout_shown, "pieces", ())
        return {piece.id: piece.face for piece in pieces if isinstance(piece.face, Scan)}

    qtbot.waitUntil(lambda: len(laid()) > 1, timeout=60_000)
    own = pictures.path_of(named["tiles.shipyard"]).read_bytes()
    assert {id: face.image == own for id, face in laid().items()} == {
        "tile:shipyard": True,
        "tile:labor_bureau": False,
    }
    assert sheets(window) == []
    window.show_rules()
    cards = sheets(window)[0].gallery.found
    shown = [cards.index(row, 0).data(DETAIL) for row in range(cards.rowCount())]
    assert [it.title for it in shown if getattr(it.face, "image", b"") == own] == ["Shipyard"]


@pytest.mark.parametrize("game", SHELF)
def test_every_card_gets_its_own_picture_though_it_shares_its_title(qapp, game):
    cards = list(presenter_with(game, {}).gallery())
    titles = [card.detail.title for card in cards]
    twins = [card for card in cards if titles.count(card.detail.title) > 1] or cards[:2]
    named = {card.place: kept(size=(9, 9 + n)) for n, card in enumerate(twins[1:])}
    scans = scans_in_set(presenter_with(game, named))
    assert on_table(scans, twins[0].detail) == twins[0].detail.face
    for place, detail in twins[1:]:
        assert on_table(scans, detail).image == pictures.path_of(named[place]).read_bytes()


def test_a_picture_of_another_shape_is_shown_whole_and_enlarged_in_its_own_shape(qapp):
    presenter = presenter_with("compania", {"buildings.bakery": kept(size=(40, 20))})
    detail = dict(presenter.gallery())["buildings.bakery"]
    piece = scans_in_set(presenter).on_piece(Piece("card", detail.face, (0, 0), detail=detail))
    assert colour_at(piece.face, 0.5, 0.5)[1] < 9 and colour_at(piece.face, 0.5, 0.1)[1] > 200
    assert piece.detail.face.width == pytest.approx(2 * piece.detail.face.height)


def test_a_used_card_still_looks_used(qapp):
    presenter = presenter_with("colony", {"cards.upgrade.basic": kept("white", FULL_SIZE)})
    detail = dict(presenter.gallery())["cards.upgrade.basic"]
    faces = (ColonyCard(*FULL_SIZE, detail.face.side, spent=spent) for spent in (False, True))
    ready, used = (
        colour_at(on_table(scans_in_set(presenter), detail, it), 0.5, 0.5) for it in faces
    )
    assert min(ready) > 250 and max(used) < 160


def test_a_boards_photo_is_laid_unless_it_is_only_a_guide_or_is_damaged(qapp):
    named = {"map": kept(), GUIDE + "mat": kept(), "grid": pictures.keep(b"torn")}
    scans = scans_in_set(presenter_with("compania", named))
    boards = (Piece(it, Backdrop(90, 90, board=it), (0, 0)) for it in ("map", "mat", "grid"))
    first, *others = (scans.on_piece(board).face for board in boards)
    assert colour_at(first, 0.5, 0.5) == pytest.approx((255, 0, 0), abs=3)
    assert [board.photo for board in others] == [b"", b""]


def told_on_opening(game, folder):
    owner, told = QObject(), []
    art = ArtFolder(owner, game, presenter_with(game, {}))
    art.skipped.connect(told.extend)
    art.choose(str(folder))
    art._reader.shutdown()
    QApplication.processEvents()
    return told


def test_files_that_match_no_card_of_any_game_are_listed_once(qapp, tmp_path):
    (tmp_path / "Compania").mkdir()
    for name in ("Toy Shp.jpg", "GMO Farm.jpg", "Compania/Pirate.jpg"):
        Image.new("RGB", (9, 9)).save(tmp_path / name)
    for name in ("Thumbs.db", "desktop.ini", "._Bakery.jpg", "rulebook.pdf"):
        (tmp_path / name).write_text("no picture")
    first, second = told_on_opening("compania", tmp_path)
    assert first == "Toy Shp.jpg matches no card. The nearest is “Toy Shop”."
    assert second.startswith("Pirate.jpg matches no card.")
    assert told_on_opening("compania", tmp_path) == told_on_opening("colony", tmp_path) == []
    (tmp_path / "bakery.heic").write_text("no picture")
    assert "bakery.heic is damaged, or is not a picture." in told_on_opening("compania", tmp_path)
