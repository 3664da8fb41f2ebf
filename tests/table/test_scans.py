import io

import pytest
from PIL import Image

import engines
from desktop.games.registry import presenter_for
from desktop.shell.settings import SettingsFile
from desktop.table import scans
from desktop.table.faces import Dimmed, Outline, Picture
from desktop.table.layout import Detail, Layout, Piece
from desktop.table.scans import Scan, Scans, load_scans
from engines.core.seats import seats_for
from engines.registry import find_game
from tests.shell.gestures import reply, sheets

RED, BLUE = (200, 0, 0), (0, 0, 200)


def load(folder):
    presenter = presenter_for("compania")(find_game("compania").components, seats_for(["human"]))
    return load_scans(folder, "compania", presenter.gallery())


def pictures(folder):
    found = load(folder).by_title
    return {title: Image.open(io.BytesIO(png)).convert("RGB") for title, (_, png) in found.items()}


@pytest.mark.parametrize("name", ["Toy Shop.JPG", "toy_shop.png", "Compania/TOY-SHOP.webp"])
def test_an_image_is_found_by_name_and_fitted_to_the_card(qapp, tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    Image.new("RGB", (3000, 2000), RED).save(tmp_path / name)
    assert {title: image.size for title, image in pictures(tmp_path).items()} == {
        "Toy Shop": (450, 640)
    }


def test_a_photo_is_turned_upright(qapp, tmp_path):
    photo, exif = Image.new("RGB", (222, 156), RED), Image.Exif()
    photo.paste(BLUE, (0, 0, 111, 156))
    exif[0x0112] = 6
    photo.save(tmp_path / "bakery.jpg", exif=exif)
    red, _, blue = pictures(tmp_path)["Bakery"].getpixel((440, 10))
    assert blue > 150 > red


def test_a_changed_file_is_read_again(qapp, tmp_path):
    for colour, side in ((RED, 20), (BLUE, 300)):
        Image.new("RGB", (side, side), colour).save(tmp_path / "bakery.png")
        assert pictures(tmp_path)["Bakery"].getpixel((9, 9)) == colour


def test_bad_images_are_named_and_skipped(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(scans, "MOST_PIXELS", 10**6)
    Image.new("RGB", (9, 9)).save(tmp_path / "castle.png")
    Image.new("1", (2000, 2000)).save(tmp_path / "temple.png")
    (tmp_path / "bakery.jpg").write_text("no picture")
    with (tmp_path / "palace.png").open("wb") as huge:
        huge.truncate(scans.LARGEST_FILE + 1)
    assert sorted(load(tmp_path).skipped) == [
        "bakery.jpg is damaged, or is not a picture.",
        "palace.png is larger than 40 MB.",
        "temple.png has more than 1 million pixels.",
    ]
    assert list(pictures(tmp_path)) == ["Castle"]


def test_a_missing_folder_is_named(qapp, tmp_path):
    assert "gone cannot be read: No such file" in load(tmp_path / "gone").skipped[0]


def test_the_table_shows_the_scan_and_names_the_bad_image(open_window, qtbot, tmp_path):
    Image.new("RGB", (50, 50), RED).save(tmp_path / "Shipyard.png")
    (tmp_path / "bakery.png").write_bytes(b"")
    SettingsFile().change(art_folder=str(tmp_path), animation_speed="instant")
    window = open_window()
    window.play(engines.new_match("compania", 1, seed=1))
    qtbot.waitUntil(lambda: bool(sheets(window)), timeout=60_000)
    assert reply(window, "OK") == "bakery.png is damaged, or is not a picture."
    pieces = window.game.screen.view.layout_shown.pieces
    assert [piece.id for piece in pieces if isinstance(piece.face, Scan)] == ["tile:shipyard"]


def test_a_card_is_replaced_in_its_other_sizes_too_but_not_as_a_thumbnail():
    whole = Picture(200, 240, "card")
    faces = [Outline(156, 226), Dimmed(whole), Outline(60, 50), Outline(200, 120)]
    pieces = [Piece(str(n), face, (0, 0), detail=Detail("Mill")) for n, face in enumerate(faces)]
    dressed = Scans({"Mill": (whole, b"")}).dress(Layout(None, pieces)).pieces
    assert [type(piece.face) for piece in dressed] == [Scan, Dimmed, Outline, Outline]
    assert isinstance(dressed[1].face.face, Scan)
