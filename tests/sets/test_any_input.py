"""Whatever a file holds, reading it gives a usable result or an error that is fit to show."""

import copy
import hashlib
import json
from functools import cache

import msgspec
import pytest
import tomli_w
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import engines
from engines.core import saves
from engines.registry import GAME_IDS, find_game
from engines.sets import files, shapes
from engines.sets.documents import as_toml
from engines.sets.spreadsheets import as_csv, read_csv, tables_of
from tests import support

pytestmark = pytest.mark.parametrize("game", GAME_IDS)
seeded = settings(
    derandomize=True, max_examples=25, deadline=None, suppress_health_check=list(HealthCheck)
)
scalars = st.booleans() | st.integers(-(2**40), 2**40) | st.integers(-2, 9) | st.text(max_size=6)
values = scalars | st.lists(scalars, max_size=3) | st.dictionaries(st.text(max_size=4), scalars)


@st.composite
def spliced(draw, data):
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=8)) + data[start + draw(st.integers(0, 200)) :]


@st.composite
def mutated(draw, tree):
    node = tree = copy.deepcopy(tree)
    while True:
        key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (isinstance(node[key], dict | list) and node[key] and draw(st.integers(0, 7))):
            break
        node = node[key]
    if draw(st.integers(0, 3)):
        node[key] = draw(values)
    else:
        del node[key]
    return tree


@cache
def a_save(game):
    match = engines.new_match(game, min(find_game(game).info.player_counts), seed=1)
    pick = support.at_random(1)
    for _ in range(30):
        match.play(pick(match))
    return saves.encode(match)


def sealed(body):
    checksum = hashlib.sha256(msgspec.json.encode(body)).hexdigest()
    return msgspec.json.encode({"boardroom": 1, "checksum": checksum, "body": body})


def check(read):
    try:
        read()
    except engines.BoardroomError as error:
        assert str(error).endswith((".", "?")), error


@seeded
@given(data=st.data())
def test_any_set(tmp_path, game, data):
    box, path = find_game(game).components, tmp_path / "set.toml"
    changed = mutated(shapes.plain(box)).map(lambda tree: tomli_w.dumps(tree).encode())
    path.write_bytes(data.draw(changed | spliced(as_toml(box))))
    check(lambda: files.read(path, find_game))


@seeded
@given(data=st.data())
def test_any_spreadsheet(tmp_path, game, data):
    box, path = find_game(game).components, tmp_path / "cards.csv"
    table = data.draw(st.sampled_from(list(tables_of(type(box)))))
    path.write_bytes(data.draw(spliced(as_csv(box, table))))
    check(lambda: read_csv(box, path).changes())


@seeded
@given(data=st.data())
def test_any_save_even_with_a_true_checksum(tmp_path, game, data):
    path = tmp_path / "game.boardroom"
    resealed = mutated(json.loads(a_save(game))["body"]).map(sealed)
    path.write_bytes(data.draw(resealed | spliced(a_save(game))))

    def resume():
        match = engines.load(path)
        _ = match.view(None), match.log(None), match.decision and match.decision.prompt

    check(resume)
