import stat
import struct
import warnings
from io import BytesIO
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from msgspec.structs import replace

import engines
from desktop.bridge.storage import boxes, own_sets, pictures
from engines import ComponentError
from engines.core import internals
from engines.registry import find_game
from engines.sets import box_files, files
from engines.sets.pictures import name_for
from tests.bridge.saved import full_disk
from tests.sets.shared import BOX, GAME, PHOTO, PICTURES, SCAN, SET, picture

with ZipFile(BytesIO(BOX)) as archive:
    ENTRIES = {name: archive.read(name) for name in archive.namelist()}
TOML, SCAN_ENTRY = ENTRIES["set.toml"], f"pictures/{name_for(SCAN)}"
RECORD = b"PK\x01\x02"


def zipped(entries, *more, method=ZIP_DEFLATED):
    file = BytesIO()
    with ZipFile(file, "w", method) as archive, warnings.catch_warnings(action="ignore"):
        for name, data in (*entries.items(), *more):
            archive.writestr(name, data)
    return file.getvalue()


def with_entry(name, mode=0):
    entry = ZipInfo()
    entry.filename, entry.external_attr = name, mode << 16
    return zipped(ENTRIES, (entry, b"x"))


def with_picture(data):
    return zipped(ENTRIES, (f"pictures/{name_for(data)}", data))


def with_line(old, new):
    return zipped(ENTRIES | {"set.toml": TOML.replace(old, new, 1)})


def declaring(offset, number, entry=0):
    """The box, with four bytes of a record in its directory changed."""
    head, *records = zipped(ENTRIES).split(RECORD)
    record = bytearray(RECORD + records[entry])
    struct.pack_into("<I", record, offset, number)
    records[entry] = bytes(record[4:])
    return RECORD.join((head, *records))


FLAGS, SIZE = 8, 24
FROM_FINDER = {
    "My box/": b"",
    "My box/.DS_Store": b"\0",
    "__MACOSX/My box/._set.toml": b"\0",
    "My box/pictures/Thumbs.db": b"\0",
    **{f"My box/{name}": data for name, data in ENTRIES.items()},
}
AS_PASSED_ON = {
    "mine.zip": BOX,
    "MINE.BOARDROOM-BOX": BOX,
    "mine.boardroom-box (1)": BOX,
    "download": BOX,
    "mine.boardroom-box.zip": zipped({"mine.boardroom-box": BOX, "__MACOSX/._a.boardroom-box": ""}),
    "from finder.zip": zipped(FROM_FINDER),
    "capitals.zip": zipped({name.upper(): data for name, data in ENTRIES.items()}),
    "notepad.zip": zipped(ENTRIES | {"set.toml": b"\xef\xbb\xbf" + TOML.replace(b"\n", b"\r\n")}),
}
REFUSED = [
    (lambda: b"", "it is empty"),
    (lambda: b"<html>Sign in</html>", "not a ZIP archive"),
    (lambda: BOX[:-30], "damaged or cut short"),
    (lambda: zipped({"notes.txt": ""}), "no set.toml"),
    (lambda: zipped({"a.boardroom-box": zipped({"b.boardroom-box": BOX})}), "no set.toml"),
    (lambda: with_entry("old/set.toml"), "several sets"),
    (lambda: with_entry("pictures/../../x"), "leaves the archive: 'pictures/../../x'"),
    (lambda: with_entry("/etc/x"), "leaves the archive"),
    (lambda: with_entry("C:x"), "leaves the archive"),
    (lambda: with_entry("..\\x"), "leaves the archive"),
    (lambda: with_entry("pictures\\x"), "with a backslash: 'pictures\\x'"),
    (lambda: with_entry("x", stat.S_IFLNK), "holds a link"),
    (lambda: with_entry("set.toml"), "two files called 'set.toml'"),
    (lambda: with_entry("./SET.toml"), "two files called"),
    (lambda: declaring(FLAGS, ZIP_DEFLATED << 16 | 1), "locked with a password"),
    (lambda: zipped({"set.toml": ""}, method=ZIP_BZIP2), "Deflate"),
    (lambda: declaring(SIZE, 2**31), "once unpacked, is too large: the limit is 256 MB"),
    (lambda: declaring(SIZE, 2**22), "set.toml in x.boardroom-box is too large: the limit is 2 MB"),
    (lambda: declaring(SIZE, 2**25, entry=1), "is too large: the limit is 20 MB"),
    (lambda: declaring(SIZE, 10), "damaged"),
    (lambda: zipped(dict.fromkeys(map(str, range(4001)), ""), method=0), "the limit is 4,000"),
    (lambda: with_picture(picture(0, "PNG", (8000, 5001), "1")), "the limit is 40 million"),
    (lambda: with_picture(b"MZ"), "not a JPEG or PNG"),
    (lambda: zipped(ENTRIES | {SCAN_ENTRY: picture("red")}), "has been changed or damaged"),
    (lambda: zipped({"set.toml": TOML}), "lacks the picture of buildings.toy_shop"),
    (lambda: with_line(b"format = 2", b"format = 99"), "is in format 99"),
    (lambda: with_line(b'"compania"', b'"colony"'), "a set for Colony, not for Compania"),
    (lambda: with_line(b'"compania"', b'"chess"'), "no game 'chess'"),
]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "x.boardroom-box"


@pytest.mark.parametrize("name", AS_PASSED_ON)
def test_a_box_opens_as_people_pass_it_on(tmp_path, name):
    (tmp_path / name).write_bytes(AS_PASSED_ON[name])
    assert files.read(tmp_path / name, find_game)[1:3] == (SET, PICTURES)


@pytest.mark.parametrize(("make", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_a_bad_box_is_refused_with_its_cause_and_nothing_is_written(path, home, make, cause):
    path.write_bytes(make())
    with pytest.raises(ComponentError) as refusal:
        own_sets.read(GAME, path)
    assert cause in str(refusal.value) and path.name in str(refusal.value)
    assert list(home.iterdir()) == [] and list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("method", [0, ZIP_DEFLATED])
def test_any_cut_or_splice_gives_the_same_contents_or_a_refusal(method):
    """The set is short, so that most of the damage falls on the archive's own records."""
    whole, random = zipped(ENTRIES | {"set.toml": "a = 1"}, method=method), Random(method)
    outcomes = set()
    for _ in range(1000):
        start = random.choice([random.randrange(len(whole)), len(whole) - random.randrange(300)])
        new = random.choice([random.randbytes(8), b"\xff" * 8, b"\0" * 8])[: random.randrange(9)]
        end = start + random.choice([len(new), len(new), random.randrange(200), len(whole)])
        try:
            text, found = box_files.unpack(whole[:start] + new + whole[end:], "x")
        except ComponentError as error:
            assert str(error).endswith(".") and "\n" not in str(error)
            outcomes.add("refused")
        else:
            # A picture that is lost from the directory is missed when the set is read.
            assert text == "a = 1" and found.items() <= PICTURES.items()
            outcomes.add("read")
    assert outcomes == {"read", "refused"}


def test_the_same_set_gives_the_same_file_at_any_time(path):
    for data in (SCAN, PHOTO):
        pictures.keep(data)
    assert boxes.write_box(path, replace(SET, pictures=dict(reversed(SET.pictures.items())))) == ""
    assert path.read_bytes() == BOX
    with ZipFile(path) as archive:
        assert {entry.date_time[0] for entry in archive.infolist()} == {1980}


def test_a_missing_or_damaged_picture_is_left_out_and_named(path):
    pictures.path_of(pictures.keep(SCAN)).write_bytes(b"rot")
    assert "2 pictures" in boxes.write_box(path, SET)
    pictures.keep(PHOTO)
    assert boxes.write_box(path, SET).endswith("does not have: buildings.toy_shop.")
    assert list(own_sets.read(GAME, path).pictures.values()) == [name_for(PHOTO)]


def test_what_could_not_be_read_or_finished_is_not_written(path, monkeypatch):
    path.write_bytes(b"earlier")
    pictures.keep(SCAN)
    with pytest.raises(ComponentError, match="box: buildings"):
        boxes.write_box(path, replace(SET, buildings={}))
    with full_disk(), pytest.raises(ComponentError, match="Cannot write"):
        boxes.write_box(path, SET)
    monkeypatch.setattr(box_files, "LARGEST_BOX", 10_000)
    with pytest.raises(ComponentError, match="too large"):
        boxes.write_box(path, SET)
    assert path.read_bytes() == b"earlier" and list(path.parent.iterdir()) == [path]


def test_new_match_plays_a_set_that_its_save_then_carries(path, tmp_path):
    path.write_bytes(BOX)
    engines.save(engines.new_match(GAME, 2, components=str(path)), tmp_path / "game")
    with pytest.raises(ComponentError, match="for Compania, not for Colony"):
        engines.new_match("colony", 2, components=path)
    with pytest.raises(ComponentError, match="the path of a file, not dict"):
        engines.new_match(GAME, 2, components={})
    path.unlink()
    assert internals.setup_of(engines.load(tmp_path / "game")).components == SET
