import ctypes
import errno
import io
import json
import os
import re
import subprocess
import sys
from contextlib import nullcontext, suppress
from datetime import date
from pathlib import Path
from unittest.mock import Mock

import openpyxl
import pytest
import tomli_w
from msgspec.structs import replace
from PIL import Image

import engines
from desktop.bridge.storage import pictures
from desktop.cli import COMMANDS, main
from desktop.commands import streams
from engines.core import internals, saves
from engines.registry import GAME_IDS, find_game
from engines.sets import files, shapes
from tests import cases, support
from tests.sets import shared

ROOT = Path(__file__).parents[1]
GAME = GAME_IDS[0]


@pytest.fixture
def boardroom(capsys, tmp_path, monkeypatch):
    """Runs a command line in a folder that holds a game in progress, and gives its output."""
    monkeypatch.chdir(tmp_path)
    match, pick = engines.new_match(GAME, 3, seed=424242), support.at_random()
    for _ in range(60):
        match.play(pick(match))
    engines.save(match, "game.boardroom")
    Path("cut.boardroom").write_bytes(saves.encode(match)[:500])
    Path("notes.toml").write_text('title = "Shopping"')

    def run(line, status=0):
        assert main(line.split()) == status
        out, err = capsys.readouterr()
        assert (out if status else err) == ""
        return err if status else out

    return run


@pytest.fixture
def opened(monkeypatch):
    """What the window was asked to open."""
    requests = []
    monkeypatch.setattr("desktop.shell.app.run", lambda **request: requests.append(request) or 0)
    return requests


def in_a_process(*words, environment=os.environ):
    command = [sys.executable, "-X", "importtime", "-m", "desktop", *map(str, words)]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def test_every_listed_lesson_and_challenge_can_be_started(boardroom, opened):
    for game, listed in json.loads(boardroom("games --json")).items():
        assert len(listed["lessons"]) >= 5 and len(listed["challenges"]) >= 8
        assert all(it["medals"]["bronze"] < it["medals"]["gold"] for it in listed["challenges"])
        for it in (*listed["lessons"], *listed["challenges"]):
            boardroom(f"play {game} --scenario {it['id']}")
            started_game, started = opened.pop()["scenario"]
            assert (started_game, started.title) == (game, it["title"])
    boardroom("play colony --scenario Daily")
    assert opened.pop()["scenario"][1].id == f"daily-{date.today()}"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--scenario how_to_wn", "did you mean `how_to_win`?"),
        ("--scenario daily-2027-02-30", "There is no scenario"),
        ("--scenario how_to_win --seed 0", "its own seats, options and seed"),
    ],
)
def test_a_scenario_that_cannot_be_started_says_why(boardroom, opened, words, cause):
    assert cause in boardroom(f"play colony {words}", status=2)
    assert opened == []


def test_games_lists_titles_players_and_options(boardroom):
    listed, text = json.loads(boardroom("games --json")), boardroom("games")
    assert list(listed) == GAME_IDS
    for game, info in engines.games().items():
        assert listed[game]["player_counts"] == list(info.player_counts)
        assert list(listed[game]["options"]) == list(info.options)
        assert all(word in text for word in (info.title, *info.options))


def test_simulate_tallies_by_entrant_whatever_the_jobs(boardroom):
    line = f"simulate {GAME} --seats normal,random --games 2 --seed 3 --budget 5"
    alone, shared = (json.loads(boardroom(f"{line} --json --jobs {jobs}")) for jobs in (1, 2))
    assert alone.pop("cpu_seconds") > 0 and shared.pop("cpu_seconds") > 0
    assert alone == shared
    assert (alone["games"], alone["finished"], alone["wins"]) == (2, 2, [2, 0])
    assert alone["mean_scores"][0] > alone["mean_scores"][1]


def test_simulate_prints_a_row_for_each_entrant(boardroom):
    lines = boardroom(f"simulate {GAME} --seats Random,random --games 1").splitlines()
    assert lines[0].startswith("1 of 1 game finished")
    assert [line.split()[0] for line in lines[1:]] == ["player", "random", "random"]


def test_inspect_shows_only_what_a_spectator_knows(boardroom):
    match = engines.load("game.boardroom")
    log = [entry.text for entry in match.log(None)]
    text, data = boardroom("inspect game.boardroom"), boardroom("inspect game.boardroom --json")
    report = json.loads(data)
    assert text.splitlines()[-len(log) :] == report["log"] == log
    assert [seat["name"] for seat in report["seats"]] == ["Amber", "Cobalt", "Vermilion"]
    assert (report["game"], report["position"]["to_move"]) == (GAME, match.decision.seat)
    assert report["position"]["forecast"] == list(match.forecast(None))
    assert "424242" not in text + data


def test_inspect_gives_a_finished_games_result(boardroom):
    match = support.play_to_end(engines.load("game.boardroom"))
    engines.save(match, "game.boardroom")
    assert match.result.reason in boardroom("inspect game.boardroom")
    report = json.loads(boardroom("inspect game.boardroom --json"))
    assert report["result"]["scores"] == report["position"]["scores"] == list(match.result.scores)


def test_hint_advises_the_seat_to_move_and_leaves_the_save_alone(boardroom):
    engines.save(cases.load("colony-win-in-one"), "win.boardroom")
    saved = Path("win.boardroom").read_bytes()
    report = json.loads(boardroom("hint win.boardroom --seed 3 --json"))
    first, *rest = report["suggestions"]
    assert (report["seat"], report["too_close"], first["chance"]) == (0, False, 1)
    assert first["reason"].startswith("This wins the game.") and len(first["action"]) == 3
    assert rest and all(it["range"][0] < it["chance"] < 1 for it in rest)
    assert first["action"][0] in boardroom("hint win.boardroom")
    assert Path("win.boardroom").read_bytes() == saved


def test_hint_refuses_a_finished_game(boardroom):
    engines.save(support.play_to_end(engines.load("game.boardroom")), "game.boardroom")
    assert boardroom("hint game.boardroom", status=2) == "boardroom: The game is over.\n"


def test_an_exported_set_passes_the_check(boardroom, game="pampero"):
    exported = boardroom(f"components export {game}")
    assert exported == find_game(game).components_text
    Path("set.toml").write_text(exported, "utf-8")
    report = boardroom("components check set.toml")
    assert re.search(r"\nrulebook +[1-9]\d*\npublic +\d+\nstand-in +\d+\n", report)


def test_the_check_lists_every_fault_and_flaw(boardroom):
    data = shapes.plain(find_game("pampero").components)
    sectors = data["atlas"]["sectors"]
    first, second = list(sectors)[:2]
    one_way = sectors[first]["borders"].pop()
    sectors[first]["borders"].append("nowhere")
    sectors[second]["borders"].append("elsewhere")
    Path("set.toml").write_text(tomli_w.dumps(data), "utf-8")
    # In a process of its own, where nothing has started Qt.
    checked = in_a_process("components", "check", Path("set.toml").resolve())
    heading, *lines = (it for it in checked.stderr.splitlines() if not it.startswith("import time"))
    assert (checked.returncode, heading) == (2, "boardroom: set.toml does not pass the check:")
    for words in ("nowhere", "elsewhere", f"{first} does not border {one_way}"):
        assert sum(words in line for line in lines) == 1
    data["atlas"]["sectors"][first]["borders"] = data["atlas"]["sectors"][second]["borders"] = 7
    Path("set.toml").write_text(tomli_w.dumps(data), "utf-8")
    _, *lines = boardroom("components check set.toml", status=2).splitlines()
    assert [line.split(".")[2] for line in lines] == [first, second]


def test_a_set_keeps_its_values_and_pictures_through_every_kind_of_file(boardroom):
    Path("a.boardroom-box").write_bytes(shared.BOX)
    export = f"components export {GAME} --components"
    assert "only names its 2 pictures" in boardroom(f"{export} a.boardroom-box --out b.TOML")
    boardroom(f"{export} b.TOML --out d.boardroom-box")
    assert Path("d.boardroom-box").read_bytes() == shared.BOX
    assert boardroom(f"{export} a.boardroom-box") == Path("b.TOML").read_text("utf-8")
    assert "leaves out its 2 pictures" in boardroom(f"{export} b.TOML --out c.xlsx")
    book = openpyxl.load_workbook("c.xlsx")
    book.create_sheet("Shopping").append(["sleeves", "glue"])
    book.save("c.xlsx")
    found = files.read(Path("c.xlsx"), find_game)
    assert found.components == replace(shared.SET, pictures={})
    assert found.remark.endswith("not read: the sheet Shopping.")


def test_export_replaces_another_file_only_when_forced(boardroom):
    export = f"components export {GAME} --out notes.toml"
    assert "add --force" in boardroom(export, status=2)
    assert "Shopping" in Path("notes.toml").read_text()
    boardroom(f"{export} --force")
    boardroom(export)
    assert Path("notes.toml").read_bytes() == find_game(GAME).components_text.encode()


def test_a_set_that_powershell_redirected_is_read(boardroom):
    Path("set.toml").write_text(boardroom(f"components export {GAME}"), "utf-16", newline="\r\n")
    assert files.read(Path("set.toml"), find_game).components == find_game(GAME).components


def test_play_takes_a_box_and_keeps_its_pictures(boardroom, opened):
    Path("a.zip").write_bytes(shared.BOX)
    boardroom(f"play {GAME} --seats human --components a.zip")
    assert internals.setup_of(opened[0]["match"]).components == shared.SET
    assert {it: pictures.path_of(it).read_bytes() for it in shared.PICTURES} == shared.PICTURES


def test_simulate_plays_the_set_in_every_process(boardroom, home):
    Path("a.zip").write_bytes(shared.BOX)
    line = f"simulate {GAME} --seats random,random --games 2"
    standard, alone, in_workers = (
        json.loads(boardroom(f"{line} --json {words}")) | {"cpu_seconds": 0}
        for words in ("--jobs 1", "--jobs 1 --components a.zip", "--jobs 2 --components a.zip")
    )
    assert (standard["components"], alone["components"]) == (None, "a.zip")
    assert alone == in_workers and alone["decisions"] != standard["decisions"]
    assert "on the set in a.zip:" in boardroom(f"{line} --jobs 1 --components a.zip")
    assert list(home.iterdir()) == []


def test_screenshot_draws_the_size_asked_for_without_a_screen(boardroom, tmp_path):
    out, save = tmp_path / "shot.png", tmp_path / "game.boardroom"
    blind = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "QT_QPA_PLATFORM")}
    done = in_a_process("screenshot", save, "--out", out, "--size", "1366x768", environment=blind)
    assert done.returncode == 0, done.stderr[-2000:]
    with Image.open(out) as picture:
        assert picture.size == (1366, 768)
        assert picture.getcolors(1000) is None


def test_the_window_opens_on_what_was_asked_for(boardroom, opened):
    boardroom("")
    boardroom("game.boardroom")
    boardroom(f"play {GAME} --seats human,hard --seed 7")
    library, save, play = opened
    assert library == {"file": None, "match": None, "scenario": None}
    assert save == {"file": Path("game.boardroom"), "match": None, "scenario": None}
    assert [seat.player for seat in play["match"].seats] == ["human", "hard"]
    assert play["match"].view(0) == engines.new_match(GAME, 2, seed=7).view(0)


@pytest.mark.parametrize(
    "name", ["cut.boardroom", "missing.boardroom", "missing.boardroom-box", "."]
)
def test_a_save_that_does_not_open_is_left_to_the_window_to_explain(boardroom, opened, name):
    boardroom(name)
    assert opened == [{"file": Path(name), "match": None, "scenario": None}]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_without_a_screen_it_says_so(boardroom, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert "no screen" in boardroom("", status=2)
    assert "is cut short" in boardroom("cut.boardroom", status=2)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulat", "did you mean `simulate`"),
        ("missing.txt", "no command or file 'missing.txt'"),
        ("inspect cut.boardroom", "is cut short"),
        ("game.boardroom extra", "opened alone"),
        ("--nope", "see `boardroom --help`"),
        ("games --nope", "unrecognized arguments: --nope"),
        (f"play {GAME}", "Say who plays with --seats"),
        ("play chess --seats human", "no game 'chess'"),
        (f"play {GAME} --seats human,norml", "no player 'norml'"),
        (f"play {GAME} --seats human,,easy", "empty seat"),
        (f"play {GAME} --seats {','.join(['human'] * 7)}", "at most 6"),
        (f"play {GAME} --seats human --seed x", "--seed"),
        (f"play {GAME} --seats human --option nope", "not KEY=VALUE"),
        (f"play {GAME} --seats human --option nope=1", "no option 'nope'"),
        (f"simulate {GAME} --seats human,easy", "no bot 'human'"),
        (f"simulate {GAME} --seats easy,oops --jobs 2", "no bot 'oops'"),
        (f"simulate {GAME} --seats easy --games 0", "from 1 up"),
        (f"simulate {GAME} --seats easy --jobs -1", "from 1 up"),
        (f"simulate {GAME} --seats easy --budget many", "from 1 up"),
        ("inspect missing", "Cannot read missing"),
        ("inspect notes.toml", "not a Boardroom save"),
        ("screenshot game.boardroom --out a.png --seat 3", "no seat 3"),
        ("screenshot game.boardroom --out a.png --size big", "not a size"),
        ("screenshot game.boardroom --out a.png --size 99999x2", "not a size"),
        ("screenshot game.boardroom --out game.boardroom", "must end in .png"),
        ("components", "required"),
        ("components export chess", "no game 'chess'"),
        (f"components export {GAME} --out set.csv", "must end in .toml, .xlsx or .boardroom-box"),
        (f"components export {GAME} --out missing/set.toml", "Cannot write missing"),
        (f"play {GAME} --scenario daily --components notes.toml", "leave out --components"),
        (f"play {GAME} --seats human --components missing.zip", "Cannot read missing.zip"),
        (f"simulate {GAME} --seats easy --components notes.toml", "not a component set"),
        ("components check notes.toml", "not a component set"),
        ("components check game.boardroom", "not valid TOML"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(boardroom, line, message):
    (complaint,) = boardroom(line, status=2).splitlines()
    assert complaint.startswith("boardroom: ") and message in complaint


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_each_command_has_help_and_a_place_in_the_docs(capsys, command):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    flags = set(re.findall(r"--\w+", capsys.readouterr().out))
    page = (ROOT / "docs" / "developers" / "commands.md").read_text("utf-8")
    assert [word for word in (f"boardroom {command}", *flags) if word not in page] == []


def test_a_command_that_does_not_draw_does_not_import_qt():
    done = in_a_process("simulate", GAME, "--seats", "random,random", "--games", 1)
    assert done.returncode == 0
    assert "engines.core" in done.stderr and "PySide6" not in done.stderr


@pytest.fixture
def windowed(monkeypatch, tmp_path):
    """Runs a command line as boardroom.exe would. Gives the terminal's text and any box's."""
    monkeypatch.chdir(tmp_path)

    def run(line, status=0, in_terminal=True):
        windll, terminal = Mock(), io.StringIO()
        windll.kernel32.AttachConsole.return_value = in_terminal
        with monkeypatch.context() as windows:
            windows.setattr(ctypes, "windll", windll, raising=False)
            windows.setattr(streams, "open", lambda *_, **__: nullcontext(terminal), raising=False)
            windows.setattr(sys, "platform", "win32")
            windows.setattr(sys, "stdout", None)
            windows.setattr(sys, "stderr", None)
            with suppress(SystemExit):
                assert main(line.split()) == status
        return terminal.getvalue(), [it.args[1] for it in windll.user32.MessageBoxW.call_args_list]

    return run


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--help", "usage: boardroom"),
        (f"components export {GAME}", f'game = "{GAME}"'),
        (f"simulate {GAME} --seats random,random --games 1", "1 of 1 game finished"),
    ],
)
def test_without_streams_a_command_prints_in_the_terminal_that_started_it(windowed, line, words):
    printed, boxes = windowed(line)
    assert words in printed and boxes == []


def test_without_streams_or_a_terminal_only_a_mistake_opens_a_box(windowed):
    mistake = "boardroom: A file is opened alone, without 'b.boardroom'.\n"
    assert windowed("a.boardroom b.boardroom", 2) == (f"\n{mistake}", [])
    assert windowed("a.boardroom b.boardroom", 2, in_terminal=False) == ("", [mistake])
    assert windowed("--help", in_terminal=False) == ("", [])


def test_without_streams_a_frozen_worker_can_still_write(windowed, monkeypatch):
    def worker():
        sys.stderr.write("Process SpawnProcess-1:")
        sys.exit(1)

    monkeypatch.setattr("multiprocessing.freeze_support", worker)
    assert windowed("--multiprocessing-fork", in_terminal=False) == ("", [])


def test_on_windows_a_reader_that_leaves_is_no_fault_but_a_bad_path_is(monkeypatch, tmp_path):
    with monkeypatch.context() as windows, (tmp_path / "pipe").open("w") as pipe:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(sys, "stdout", pipe)
        refusals = OSError(errno.EINVAL, "Invalid argument"), OSError(errno.EINVAL, "", "a?.toml")
        windows.setattr(engines, "games", Mock(side_effect=refusals))
        assert main(["games"]) == 141
        with pytest.raises(OSError, match="toml"):
            main(["games"])
