import io
import random
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageCms

import engines
from desktop.games.registry import presenter_for
from desktop.shell.settings import SettingsFile
from desktop.table import bitmaps
from desktop.table.art_folder import Names, load_folder
from desktop.table.layout import Detail, Layout, Piece
from desktop.table.parts.faces import Dimmed, Outline, Picture
from desktop.table.presenter import GalleryItem
from desktop.table.scans import Scan, scans_of
from engines.core.seats import seats_for
from engines.registry import find_game
from tests.shell.gestures import reply, sheets

RED, BLUE = (200, 0, 0), (0, 0, 200)
HEIC = Path(__file__).parents[2] / "assets" / "self_check" / "photo.heic"
"""96 by 64, blue on the left and red on the right, with orientation 6."""


def load(folder):
    presenter = presenter_for("compania")(find_game("compania").components, seats_for(["human"]))
    return load_folder(folder, "compania", Names(presenter.gallery()))


def pictures(folder):
    art = load(folder)
    titles = {place: detail.title for place, detail in art.names.items}
    return {titles[place]: opened(it.image).convert("RGB") for place, it in art.scans.cards.items()}


def opened(data):
    return Image.open(io.BytesIO(data))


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


@pytest.mark.parametrize("suffix", ["jfif", "JPE", "avif"])
def test_the_rarer_suffixes_are_read(qapp, tmp_path, suffix):
    Image.new("RGB", (16, 16), RED).save(tmp_path / f"bakery.{suffix}")
    assert pictures(tmp_path)["Bakery"].getpixel((9, 9)) == pytest.approx(RED, abs=4)


def test_a_phones_heic_is_turned_upright_once():
    photo = bitmaps.read(HEIC, 640)
    assert photo.size == (64, 96)
    assert photo.getpixel((60, 4)) == pytest.approx(BLUE, abs=8)


def test_a_damaged_picture_is_read_or_refused_by_name(tmp_path):
    chance, refused = random.Random(1), 0
    for sound in (HEIC.read_bytes(), bitmaps.encoded(bitmaps.read(HEIC, 64), 64)):
        for _ in range(25):
            damaged = bytearray(sound[: chance.choice([len(sound), chance.randrange(9, 600)])])
            damaged[chance.randrange(len(damaged))] ^= 1 << chance.randrange(8)
            (tmp_path / "card.heic").write_bytes(damaged)
            try:
                assert bitmaps.read(tmp_path / "card.heic", 64).mode in ("RGB", "RGBA")
            except bitmaps.BadScan as error:
                refused += 1
                assert str(error).startswith("card.heic ")
    assert refused


@pytest.mark.parametrize(("alpha", "kind"), [(255, "JPEG"), (128, "PNG")])
def test_a_kept_picture_is_small_and_tells_nothing_of_its_owner(tmp_path, alpha, kind):
    exif = Image.Exif()
    exif.get_ifd(0x8825)[1] = "N"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    photo = Image.new("RGBA", (200, 100), (*RED, alpha))
    photo.save(tmp_path / "card.png", exif=exif, icc_profile=profile)
    kept = opened(bitmaps.encoded(bitmaps.read(tmp_path / "card.png", 50), 50))
    assert (kept.format, kept.size) == (kind, (50, 25))
    assert [key for key in kept.info if not key.startswith("jfif")] == []


def test_a_colour_profile_is_applied(tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    Image.new("RGB", (9, 9), RED).save(tmp_path / "card.png", icc_profile=swapped)
    assert bitmaps.read(tmp_path / "card.png", 9).getpixel((0, 0)) == pytest.approx(BLUE, abs=2)


def test_a_file_that_is_no_picture_yields_to_one_and_is_otherwise_named(qapp, tmp_path):
    Image.new("RGB", (9, 9), RED).save(tmp_path / "The Laborer.png")
    for name in ("laborer.xmp", "Castle.pdf"):
        (tmp_path / name).write_text("no picture")
    assert list(pictures(tmp_path)) == ["The Laborer"]
    assert load(tmp_path).skipped == (
        "Castle.pdf is not a kind of picture that Boardroom reads: save it as JPEG or PNG.",
    )


def halves(mode, dark, light):
    image = Image.new(mode, (156, 222), light)
    image.paste(Image.new(mode, (156, 111), dark))
    return image


def shades(folder):
    picture = pictures(folder)["Bakery"].convert("L")
    return pytest.approx((picture.getpixel((9, 9)), picture.getpixel((9, 630))), abs=1)


@pytest.mark.parametrize(
    ("suffix", "mode", "dark", "light", "expected"),
    [
        ("png", "I;16", 51 * 257, 204 * 257, (51, 204)),
        ("png", "I;16", 2 * 257, 9 * 257, (2, 9)),
        ("tif", "I;16", 51 * 257, 204 * 257, (51, 204)),
        ("tif", "I;16B", 51 * 257, 204 * 257, (51, 204)),
        ("tif", "I", 51, 204, (51, 204)),
        ("tif", "I", 51 * 257, 204 * 257, (51, 204)),
        ("tif", "I", 51 << 23, 204 << 23, (51, 204)),
        ("tif", "I", -900, 900, (0, 255)),
        ("tif", "F", 0.2, 0.8, (51, 204)),
        ("tif", "F", 51.0, 204.0, (51, 204)),
        ("tif", "F", 0.3, 1.5, (51, 255)),
        ("tif", "F", 0.0, 0.0, (0, 0)),
        ("png", "LA", (51, 255), (204, 255), (51, 204)),
        ("tif", "LA", (51, 255), (204, 255), (51, 204)),
        ("tif", "CMYK", (0, 0, 0, 204), (0, 0, 0, 51), (51, 204)),
        ("jpg", "CMYK", (0, 0, 0, 204), (0, 0, 0, 51), (51, 204)),
        ("png", "1", 0, 1, (0, 255)),
        ("tif", "1", 0, 1, (0, 255)),
    ],
)
def test_a_scan_of_any_depth_shows_its_picture(qapp, tmp_path, suffix, mode, dark, light, expected):
    halves(mode, dark, light).save(tmp_path / f"bakery.{suffix}")
    assert shades(tmp_path) == expected


@pytest.mark.parametrize(
    ("order", "sample", "dark", "light"),
    [
        ("<", "I", 51 * 0x01010101, 204 * 0x01010101),
        (">", "f", 0.2, 0.8),
        (">", "i", 51 * 257, 204 * 257),
        (">", "h", 51, 204),
    ],
)
def test_a_compressed_tiff_of_any_sign_and_byte_order(qapp, tmp_path, order, sample, dark, light):
    pixels = zlib.compress(struct.pack(f"{order}400{sample}", *[dark] * 200, *[light] * 200))
    tags = {256: 20, 257: 20, 258: 8 * struct.calcsize(sample), 259: 8, 262: 1, 273: 110}
    tags |= {279: len(pixels), 339: {"I": 1, "f": 3}.get(sample, 2)}
    head = (b"II" if order == "<" else b"MM") + struct.pack(f"{order}HIH", 42, 8, len(tags))
    fields = b"".join(struct.pack(f"{order}HHIHH", tag, 3, 1, n, 0) for tag, n in tags.items())
    (tmp_path / "bakery.tif").write_bytes(head + fields + bytes(4) + pixels)
    assert shades(tmp_path) == (51, 204)


@pytest.mark.parametrize("suffix", ["png", "tif"])
def test_a_deep_grey_scan_is_turned_upright_once(qapp, tmp_path, suffix):
    exif = Image.Exif()
    exif[0x0112] = 3
    halves("I;16", 51 * 257, 204 * 257).save(tmp_path / f"bakery.{suffix}", exif=exif)
    assert shades(tmp_path) == (204, 51)


def test_a_palette_keeps_its_colours_and_its_transparency(qapp, tmp_path):
    image = halves("P", 0, 1)
    image.putpalette([*RED, *BLUE])
    image.save(tmp_path / "bakery.png", transparency=1)
    shown = opened(load(tmp_path).scans.of_place("buildings.bakery").image)
    assert (shown.getpixel((9, 9)), shown.getpixel((9, 630))[3]) == ((*RED, 255), 0)


def test_a_changed_file_is_read_again(qapp, tmp_path):
    for colour, side in ((RED, 20), (BLUE, 300)):
        Image.new("RGB", (side, side), colour).save(tmp_path / "bakery.png")
        assert pictures(tmp_path)["Bakery"].getpixel((9, 9)) == colour


def test_bad_images_are_named_and_skipped(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(bitmaps, "MOST_PIXELS", 10**6)
    Image.new("RGB", (9, 9)).save(tmp_path / "castle.png")
    Image.new("1", (2000, 2000)).save(tmp_path / "temple.png")
    (tmp_path / "bakery.jpg").write_text("no picture")
    with (tmp_path / "palace.png").open("wb") as huge:
        huge.truncate(bitmaps.LARGEST_FILE + 1)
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


MILL = Detail("Mill", face=Picture(200, 240, "card"))


def dressed(faces, detail=MILL):
    pieces = [Piece(str(n), face, (0, 0), detail=detail) for n, face in enumerate(faces)]
    scans = scans_of({"mill": b"picture"}, [GalleryItem("mill", MILL)], crops=True)
    return scans.dress(Layout(None, None, pieces)).pieces


def test_a_card_is_replaced_in_its_other_sizes_too_but_not_as_a_thumbnail():
    pieces = dressed([Outline(156, 226), Dimmed(MILL.face), Outline(60, 50), Outline(200, 120)])
    assert [type(piece.face) for piece in pieces] == [Scan, Dimmed, Outline, Outline]
    assert isinstance(pieces[1].face.face, Scan)


def test_a_panel_about_a_card_is_not_replaced():
    (piece,) = dressed([MILL.face], Detail("Mill", face=Outline(500, 600)))
    assert (type(piece.face), type(piece.detail.face)) == (Scan, Outline)


def test_a_back_stays_a_back_even_if_a_card_is_named_like_it():
    assert [type(piece.face) for piece in dressed([Outline(200, 240)], Detail("Mill"))] == [Outline]
