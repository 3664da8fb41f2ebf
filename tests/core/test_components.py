from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines.core.components import (
    LARGEST_SET,
    decode_components,
    parse_toml,
)
from engines.core.errors import ComponentError
from engines.sets.code_pages import read_owners_text
from engines.sets.provenance import count_sources
from tests.convoy import BOX, CONVOY, Box


def decode(text):
    return decode_components(parse_toml(text, "box.toml"), Box, "box.toml")


def test_each_value_has_a_source():
    assert count_sources(CONVOY.components) == {"rulebook": 1, "public": 1, "stand-in": 3}
    assert CONVOY.components.cards["wind"].stand_ins() == ["pips"]


def read_toml(path):
    return parse_toml(read_owners_text(path), path.name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_an_editor_saved_it(tmp_path, encoding, newline):
    path = tmp_path / "box.toml"
    path.write_text("# Café\n" + BOX, encoding, newline=newline)
    assert decode_components(read_toml(path), Box, path.name) == CONVOY.components


@pytest.mark.parametrize(
    ("data", "message"),
    [("\n# Café\n".encode("cp1252"), "not UTF-8 text, at line 2"), (None, "the limit is 2 MB")],
)
def test_an_unreadable_file_is_refused(tmp_path, data, message):
    path = tmp_path / "box.toml"
    path.write_bytes(data or b" " * (LARGEST_SET + 1))
    with pytest.raises(ComponentError, match=message):
        read_toml(path)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("coins = 4", "coins = ", "not valid TOML: .*line 5"),
        ("coins = 4", 'coins = "4"', 'purse.coins: "4" is not read as a number; .*, unquoted'),
        (
            "pips = -2",
            "pips = 1.5",
            "cards.storm.pips: 1.5 is written with decimals; write a whole",
        ),
        ("pips = -2", "pip = -2", 'cards.storm: there is no field "pip" here; write pips'),
        ('pips = "stand-in"', 'pips = "guess"', 'sources.pips: "guess" is not allowed here'),
        ('pips = "stand-in"', 'pip = "public"', "cards.wind.sources names 'pip'"),
        ('source = "rulebook"', "", "purse.source: it is missing; write rulebook, public"),
        ("coins = 4", "coins = 4000000000", "purse.coins is out of range"),
        ("pips = 2", "pips = 0", "a wind must add to the roll"),
        ("cards.wind", "cards.gale", "its check met KeyError"),
        ("format = 1", "format = 3", "format 3; this Boardroom reads up to 2"),
        ("format = 1", "format = 0", "needs the line `format = 2`"),
        ("format = 1", "", "needs the line `format = 2`"),
    ],
)
def test_a_mistake_is_named_with_its_place(old, new, message):
    with pytest.raises(ComponentError, match=f"^box.toml.*{message}"):
        decode(BOX.replace(old, new))


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.integers(0, len(BOX)), st.integers(0, 12), st.text('[]{}".=,-09ae \n', max_size=3))
def test_a_garbled_set_is_refused_or_is_sound(start, length, noise):
    with suppress(ComponentError):
        assert decode(BOX[:start] + noise + BOX[start + length :]).cards["wind"].pips >= 1
