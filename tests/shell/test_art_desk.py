import math
import random
from functools import cache

import pytest
from PIL import Image, ImageDraw
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from desktop.bridge.storage.pictures import path_of
from desktop.games.registry import presenter_for
from desktop.shell.editor.art.desk import ArtDesk
from desktop.shell.editor.art.perspective import WHOLE, Block, Photo
from desktop.shell.editor.art.photo_sheets import BoardSheet, CutSheet
from desktop.shell.widgets.files import FileAsker
from desktop.shell.widgets.style import scale_of
from engines.core.seats import seats_for
from engines.registry import find_game
from tests.shell.gestures import click, sheets

PHOTO = 400, 300
COLOURS = [(25 * n, 250 - 25 * n, 200 * (n % 2)) for n in range(10)]


@cache
def gallery(game="compania"):
    return list(presenter_for(game)(find_game(game).components, seats_for(["human"])).gallery())


def buildings():
    return [card.place for card in gallery() if card.place.startswith("buildings.")]


def seen(u, v, ratio=1.75, pitch=-0.5, yaw=0.2, lens=0.9):
    """Where a camera sees a point of a flat rectangle, both from 0 to 1."""
    x, y = (u - 0.5) * ratio, v - 0.5
    y, z = y * math.cos(pitch), y * math.sin(pitch)
    x, z = x * math.cos(yaw) - z * math.sin(yaw), x * math.sin(yaw) + z * math.cos(yaw)
    scale = lens / (z + 2.6 * lens)
    return 0.5 + x * scale, 0.5 + y * scale * PHOTO[0] / PHOTO[1]


@pytest.fixture
def photo(tmp_path):
    """Ten plain cards, in two rows, at a slant."""
    image = Image.new("RGB", PHOTO, "white")
    for n, colour in enumerate(COLOURS):
        corners = (seen((n % 5 + u) / 5, (n // 5 + v) / 2) for u, v in WHOLE)
        ImageDraw.Draw(image).polygon([(x * PHOTO[0], y * PHOTO[1]) for x, y in corners], colour)
    image.save(tmp_path / "photo.png")
    return tmp_path / "photo.png"


class Owner:
    def __init__(self, qtbot):
        self.qtbot, self.window, self.pictures, self.game = qtbot, QWidget(), {}, "compania"
        qtbot.addWidget(self.window)
        self.window.resize(1366, 768)
        self.window.show()
        files = FileAsker(self.window)
        self.desk = ArtDesk(self.window, files, lambda: gallery(self.game), lambda: self.pictures)
        self.desk.made.connect(lambda made, _: self.pictures.update(made))

    def sheet(self, kind=object, having="buttons"):
        def found():
            return [
                it for it in sheets(self.window) if isinstance(it, kind) and hasattr(it, having)
            ]

        self.qtbot.waitUntil(lambda: bool(found()), timeout=60_000)
        return found()[0]

    def making(self):
        return self.qtbot.waitSignal(self.desk.made, timeout=60_000)

    def keep(self, sheet, reply="Keep"):
        with self.making():
            click(sheet.buttons[reply])

    def picture(self, place):
        return Image.open(path_of(self.pictures[place]))

    def shows(self, place):
        """The number of the card whose colour fills the picture."""
        image = self.picture(place)
        spots = [(image.width * x // 8, image.height * y // 8) for x in (1, 7) for y in (1, 7)]
        near = [pytest.approx(colour, abs=12) for colour in COLOURS]
        (number,) = {near.index(image.getpixel(spot)) for spot in spots}
        return number


@pytest.fixture
def owner(qtbot):
    return Owner(qtbot)


def click_at(pane, spot):
    at = QPoint(*(round(it * scale_of(pane)) for it in spot))
    QTest.mouseClick(pane, Qt.MouseButton.LeftButton, pos=at)


def click_corners(sheet):
    for corner in ((1, 1), (0, 0), (0, 1), (1, 0)):
        click_at(sheet.corners, sheet.corners.spot_of(seen(*corner)))


def click_piece(sheet, index):
    click_at(sheet.pieces, sheet.pieces.boxes[index].centre)


def cutting(owner, photo):
    owner.desk.cut("buildings", photo)
    sheet = owner.sheet(CutSheet)
    click_corners(sheet)
    click(sheet.columns.chips[5])
    return sheet


def test_ten_cards_are_cut_from_a_slanted_photo_and_given_by_clicks(owner, photo):
    sheet, order = cutting(owner, photo), [3, 9, 0, 5, 1, 8, 2, 7, 4, 6]
    for index in order:
        click_piece(sheet, index)
    owner.keep(sheet)
    assert [owner.shows(place) for place in buildings()[:10]] == order
    width, height = owner.picture(buildings()[0]).size
    assert width / height == pytest.approx(0.7, abs=0.03)


def test_a_piece_is_taken_back_and_the_rest_go_in_order_to_cards_without_a_picture(owner, photo):
    with owner.making():
        owner.desk.put_on(buildings()[1], photo)
    had, sheet = dict(owner.pictures), cutting(owner, photo)
    for index in (4, 4, 9):
        click_piece(sheet, index)
    click(sheet.in_order)
    owner.keep(sheet)
    assert had.items() <= owner.pictures.items()
    assert [owner.shows(it) for it in buildings()[:11] if it not in had] == [9, *range(9)]


def test_a_picked_card_keeps_its_piece_when_the_photo_is_turned(owner, photo):
    sheet = cutting(owner, photo)
    sheet.cards.go_to(sheet.cards.items[20])
    click_piece(sheet, 1)
    click(sheet.turn)
    owner.keep(sheet)
    (place,) = owner.pictures
    assert (place, owner.shows(place)) == (buildings()[20], 1)
    assert owner.picture(place).width > owner.picture(place).height


def test_a_flat_scan_of_a_board_needs_one_click_and_a_photo_five(owner, photo):
    owner.desk.board("flat", photo)
    owner.keep(owner.sheet(BoardSheet))
    assert owner.picture("flat").size == PHOTO
    owner.desk.board("slanted", photo)
    click_corners(sheet := owner.sheet(BoardSheet))
    owner.keep(sheet)
    width, height = owner.picture("slanted").size
    assert width / height == pytest.approx(1.75, abs=0.05)


def test_corners_that_no_rectangle_has_cannot_be_kept(owner, photo):
    owner.desk.board("map", photo)
    sheet = owner.sheet(BoardSheet)
    click_at(sheet.corners, sheet.corners.spot_of((0.49, 0.49)))
    click_at(sheet.corners, sheet.corners.spot_of((0.6, 0.05)))
    click_at(sheet.corners, sheet.corners.spot_of((0.55, 0.6)))
    assert not sheet.buttons["Keep"].isEnabled()


def test_true_proportions_are_found_at_any_slant_and_any_corners_can_be_drawn():
    chance, photo = random.Random(1), Photo(*[Image.new("RGB", PHOTO)] * 2)
    for _ in range(100):
        ratio, lens = chance.uniform(0.6, 1.8), chance.uniform(0.7, 0.9)
        view = ratio, chance.uniform(-0.6, 0.6), chance.uniform(-0.3, 0.3), lens
        corners = chance.sample([seen(*corner, *view) for corner in WHOLE], 4)
        width, height = Block(photo, tuple(corners)).size
        assert width / height == pytest.approx(ratio, rel=0.05)
        wild = Block(photo, tuple((chance.randrange(9) / 8, chance.random()) for _ in range(4)))
        assert not wild.is_sound or max(wild.sketched(20).size) == 20


def test_files_go_by_name_and_the_others_are_listed_and_given_by_hand(owner, tmp_path):
    for name, colour in zip(("BAKERY.jfif", "IMG_7.jpg", "Toy Shp.png"), COLOURS, strict=False):
        Image.new("RGB", (16, 16), colour).save(tmp_path / name)
    for name in ("Castle.jpg", "Palce.pdf", "Thumbs.db"):
        (tmp_path / name).write_text("no picture")
    owner.desk.match([tmp_path])
    sheet = owner.sheet(having="leftovers")
    assert [(it.name, it.remark) for it in sheet.leftovers] == [
        ("IMG_7.jpg", "Its name is like no card's."),
        ("Toy Shp.png", "The nearest name is “Toy Shop”."),
        ("Castle.jpg", "It is damaged, or is not a picture."),
        ("Palce.pdf", "It is not a kind of picture that Boardroom reads: save it as JPEG or PNG."),
    ]
    first = sheet.cards.visualRect(sheet.cards.model().index(0, 0)).center()
    QTest.mouseClick(sheet.cards.viewport(), Qt.MouseButton.LeftButton, pos=first)
    click(sheet.nearest)
    owner.keep(sheet, "Done")
    shown = {place: owner.shows(place) for place in owner.pictures}
    assert shown == {"buildings.bakery": 0, gallery()[0].place: 1, "buildings.toy_shop": 2}


def test_a_file_that_is_on_a_card_is_no_leftover_and_every_new_picture_is_told(owner, tmp_path):
    for name, colour in zip(("Bakery.jpg", "scan7.jpg", "Toy Shp.png"), COLOURS, strict=False):
        Image.new("RGB", (16, 16), colour).save(tmp_path / name)
    with owner.making():
        owner.desk.put_on("buildings.sawmill", tmp_path / "scan7.jpg")
    owner.desk.match([tmp_path])
    sheet = owner.sheet(having="leftovers")
    assert [it.name for it in sheet.leftovers] == ["Toy Shp.png"]
    assert sheet.remark.text() == "1 card has a new picture. 1 file was on a card already."
    click(sheet.nearest)
    with owner.making() as made:
        click(sheet.buttons["Done"])
    assert made.args[1].startswith("2 cards have new pictures.")


def test_a_name_that_fits_different_cards_goes_on_none(owner, photo):
    owner.game = "colony"
    owner.desk.match([photo.rename(photo.with_stem("basic"))])
    assert "different cards" in owner.sheet(having="leftovers").leftovers[0].remark
    assert owner.pictures == {}


@pytest.mark.parametrize("way", [ArtDesk.put_on, ArtDesk.cut, ArtDesk.board])
def test_a_file_that_cannot_be_read_is_refused_by_name(owner, qtbot, tmp_path, way):
    (tmp_path / "torn.heic").write_text("no picture")
    with qtbot.waitSignal(owner.desk.refused, timeout=60_000) as refusal:
        way(owner.desk, "buildings", tmp_path / "torn.heic")
    assert refusal.args == ["torn.heic is damaged, or is not a picture."]
