import hashlib
import json
from contextlib import suppress

import msgspec
import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

import engines
from engines import IllegalMove, SaveError
from engines.core import internals, saves
from engines.core.components import decode_components, parse_toml
from tests import support
from tests.convoy import BOX, BUY, CONVOY, SAIL, Box, Convoy
from tests.core.tables import in_port, midway, texts
from tests.scene import play
from tests.support import snapshot, state_of

SAVE = saves.encode(midway())
fuzzed = settings(
    max_examples=300,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.boardroom"


def load(path, data, game=CONVOY):
    path.write_bytes(data)
    try:
        return saves.load(path, lambda _: game)
    finally:
        assert path.read_bytes() == data


def edited(change, save=SAVE):
    """The save with its body changed, under a checksum that fits."""
    body = json.loads(save)["body"]
    change(body)
    checksum = hashlib.sha256(msgspec.json.encode(body)).hexdigest()
    return json.dumps({"boardroom": 1, "checksum": checksum, "body": body}).encode()


def test_a_save_in_the_middle_of_a_deal_resumes_there(path):
    match = in_port()
    play(match, "deal", target="2", aside_of=1)
    play(match, "offer", amount=1)
    engines.save(match, str(path))
    loaded = saves.load(path, lambda _: CONVOY)
    assert snapshot(loaded) == snapshot(match)
    loaded.undo(1)
    assert support.prompt_of(loaded) == "offer"


def test_a_save_carries_its_components(path):
    box = decode_components(parse_toml(BOX.replace("pips = 2", "pips = 5"), "box"), Box, "box")
    loaded = load(path, saves.encode(support.new_match(CONVOY, 2, components=box)))
    assert internals.setup_of(loaded).components == box != CONVOY.components


def test_a_summary_needs_no_rules(path):
    path.write_bytes(SAVE)
    summary = saves.summarize(path)
    assert (summary.game, summary.progress.text, summary.finished) == ("convoy", "Round 2", False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_opens_after_an_editor_has_saved_it_again(path, encoding):
    text = json.dumps(json.loads(SAVE), indent=2).replace("\n", "\r\n")
    assert snapshot(load(path, text.encode(encoding))) == snapshot(midway())


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (b"\0" * 100, "is not a Boardroom save"),
        (b'{"name": "x"}', "is not a Boardroom save"),
        (b"\x89PNG\r\n", "is damaged or not UTF-8 text"),
        (b'["boardroom"]', "is damaged"),
        (b'{"boardroom":' + b"[" * 100_000, "is damaged"),
        (SAVE[: len(SAVE) // 2], "is cut short"),
        (SAVE.replace(b"Amber", "Åmber".encode()).partition(b"\x85")[0], "is cut short"),
        (SAVE.replace(b'"round":2', b'"round":3'), "checksum does not match"),
        (b'{"boardroom": 4, "anything": []}', "saved by a newer Boardroom"),
        (edited(lambda body: body.update(version=2)), "saved by a newer Boardroom"),
        (edited(lambda body: body.update(version=0)), "checkpoints do not fit its version"),
        (edited(lambda body: body["checkpoint"].update(version=2)), "do not fit its version"),
        (edited(lambda body: body.update(extra=1)), "unknown field `extra`"),
        (edited(lambda body: body["checkpoint"]["state"].update(x=1)), "unknown field `x`"),
        (edited(lambda body: body.update(chapters=[])), "checkpoints do not fit"),
        (edited(lambda body: body.update(answers=[])), "checkpoints do not fit"),
        (edited(lambda body: body["seats"][0].update(player="wizard")), "no player 'wizard'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(path, data, message):
    with pytest.raises(SaveError, match=f"^game.boardroom .*{message}"):
        load(path, data)


def test_a_save_of_an_unknown_game_says_so(path):
    path.write_bytes(SAVE)
    with pytest.raises(SaveError, match="There is no game 'convoy'"):
        engines.load(path)


@pytest.mark.parametrize("name", ["missing", ".", "a\0b"])
def test_an_unreadable_path_is_refused(tmp_path, name):
    with pytest.raises(SaveError, match="Cannot read"):
        engines.load(tmp_path / name)


def test_an_oversized_file_is_refused_with_the_limit(path):
    with path.open("wb") as file:
        file.truncate(saves.LARGEST_SAVE + 1)
    with pytest.raises(SaveError, match="the limit is 32 MB"):
        engines.load(path)


def test_a_save_that_could_not_be_read_back_is_not_written(path, monkeypatch):
    monkeypatch.setattr(saves, "LARGEST_SAVE", 100)
    with pytest.raises(SaveError, match="too long to save"):
        engines.save(midway(), path)
    assert not path.exists()


@fuzzed
@given(st.integers(0, len(SAVE) - 1))
def test_a_save_cut_anywhere_is_refused(path, length):
    with pytest.raises(SaveError):
        load(path, SAVE[:length])


@fuzzed
@given(st.integers(0, len(SAVE) - 1), st.integers(0, 8), st.binary(max_size=4))
def test_garbled_bytes_are_refused_or_change_nothing(path, start, length, noise):
    with suppress(SaveError):
        loaded = load(path, SAVE[:start] + noise + SAVE[start + length :])
        assert saves.encode(loaded) == SAVE


@fuzzed
@given(
    st.lists(st.integers(0, 999), min_size=6, max_size=6),
    st.sampled_from([None, -1, 0, 7, 2**70, 0.5, True, "", "x", [], [0], {}]),
)
@example(route=[12, 249, 1, 0, 0, 0], value=None)
def test_any_value_edited_under_a_true_checksum_is_refused_or_opens(path, route, value):
    def change(node):
        for turn in route:
            keys = list(node) if isinstance(node, dict) else range(len(node))
            parent, key = node, keys[turn % len(keys)]
            node = parent[key]
            if not (node and isinstance(node, dict | list)):
                break
        parent[key] = value

    try:
        loaded = load(path, edited(change))
    except SaveError:
        return
    assert loaded.decision or loaded.result
    assert all(loaded.view(seat) and loaded.log(seat) is not None for seat in range(3))
    assert load(path, saves.encode(loaded)).notice is None
    with suppress(IllegalMove):
        loaded.rewind(0)


class OtherDice(Convoy):
    async def voyage(self, table):
        table.chance.roll()
        await super().voyage(table)


class OtherQuestions(Convoy):
    async def voyage(self, table):
        await self.take_bid(table, 0)
        await super().voyage(table)


@pytest.mark.parametrize("changed", [OtherDice, OtherQuestions])
def test_a_step_that_no_longer_replays_starts_again_and_says_so(path, changed):
    match = in_port()
    match.play(BUY)
    match.play(SAIL)
    play(match, "play", aside_of=1)
    loaded = load(path, saves.encode(match), changed())
    assert loaded.notice.endswith("it starts again: 2 moves taken back.")
    assert texts(loaded, None) == ["Amber buys goods."]
    assert (state_of(loaded).hands[1], state_of(loaded).roll) == (["storm"], None)
    assert load(path, saves.encode(loaded), changed()).notice is None


def test_an_old_save_is_migrated_and_can_still_be_rewound(path):
    def rename(body, old, new):
        for checkpoint in (body["checkpoint"], *body["chapters"]):
            checkpoint["state"][new] = checkpoint["state"].pop(old)

    class SecondEdition(Convoy):
        version = 2

        def migrate(self, version, body):
            assert version == 1
            rename(body, "money", "coins")
            del body["digest"]

    loaded = load(path, edited(lambda body: rename(body, "coins", "money")), SecondEdition())
    assert (loaded.notice, state_of(loaded)) == (None, state_of(midway()))
    assert texts(loaded, 0) == texts(midway(), 0)
    assert json.loads(saves.encode(loaded))["body"]["version"] == 2
    loaded.rewind(0)
    assert state_of(loaded) == support.opening_state(CONVOY, 3)


@pytest.mark.parametrize("changed", [OtherDice, OtherQuestions])
def test_an_old_save_whose_rule_was_not_kept_falls_back_too(path, changed):
    class SecondEdition(changed):
        version = 2

    match = in_port()
    match.play(SAIL)
    assert load(path, saves.encode(match), SecondEdition()).notice.endswith("1 move taken back.")
