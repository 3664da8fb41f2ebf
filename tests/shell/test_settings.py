import json

import pytest

import engines
from desktop.bridge.lobby import Choice
from desktop.bridge.storage.kept_file import KeptFileError
from desktop.games.registry import SHELF
from desktop.shell.settings import Settings, SettingsFile
from desktop.table.paint.theme import Motion
from desktop.table.stops import Stops
from engines import Seat
from engines.core.seats import seats_for
from tests.bridge.saved import full_disk
from tests.shell.gestures import click, press, reply, sheets

FIRST_FORMAT = """{
  "format": 1, "animation_speed": "fast", "reduced_motion": true,
  "last_choices": {"compania": {"seats": [{"name": "Zoë", "colour": "jade", "player": "easy"}],
                                "options": {"advanced": true}, "seed": 7}}
}"""


def loaded():
    file = SettingsFile()
    return file, file.load()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_format_opens_however_an_editor_saved_it(home, encoding):
    (home / "settings.json").write_text(FIRST_FORMAT, encoding, newline="\r\n")
    file, problem = loaded()
    assert (problem, file.settings.motion) == (None, Motion(2.0, True))
    assert file.settings.last_choices["compania"].seats[0].name == "Zoë"
    assert (file.settings.thinking_time, file.settings.stops) == (2, Stops.IF_AFFECTED)


def test_the_second_format_opens_whole_and_is_written_as_todays(home):
    second = {
        "format": 2,
        "animation_speed": "slow",
        "reduced_motion": True,
        "text_size": "large",
        "art_folder": "scans",
        "last_choices": {},
        "forewords_read": ["colony"],
        "guided_games": {"colony": {"save": "first", "read": ["dice"]}},
        "thinking_time": 5.0,
        "rival_forecasts": False,
        "automatic_production": False,
    }
    (home / "settings.json").write_text(json.dumps(second))
    file, problem = loaded()
    assert (problem, file.settings.stops) == (None, Stops.IF_AFFECTED)
    file.change(stops=Stops.NEVER)
    stored = json.loads((home / "settings.json").read_text())
    assert stored == second | {"format": 5, "stops": "never", "volume": 80, "muted": False}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        FIRST_FORMAT[:40],
        '{"animation_speed": "warp"}',
        '{"sped": 1}',
        '{"thinking_time": 0}',
        "[" * 9999,
    ],
)
def test_a_damaged_file_gives_the_defaults_and_is_kept_aside(home, text):
    (home / "settings.json").write_text(text)
    file, problem = loaded()
    (aside,) = home.iterdir()
    assert (file.settings, aside.read_text()) == (Settings(), text)
    assert "damaged" in problem
    assert aside.name in problem


def test_values_may_be_typed_as_a_person_would(home):
    typed = '{"format": 1.0, "animation_speed": " Fast", "reduced_motion": "true"}'
    (home / "settings.json").write_text(typed)
    file, problem = loaded()
    assert (problem, file.settings) == (None, Settings(5, "fast", True))


def test_the_fourth_format_opens_with_the_sound_on(home):
    (home / "settings.json").write_text('{"format": 4, "text_size": "large"}')
    file, problem = loaded()
    assert (problem, file.settings) == (None, Settings(text_size="large", volume=80, muted=False))


def test_the_third_format_opens_with_any_style_for_its_seats(home):
    seats = [{"name": "Jade", "colour": "jade", "player": "hard"}]
    third = {"format": 3, "last_choices": {"colony": {"seats": seats}}, "stops": "never"}
    (home / "settings.json").write_text(json.dumps(third))
    file, problem = loaded()
    assert (problem, file.settings.stops) == (None, Stops.NEVER)
    assert file.settings.last_choices["colony"].seats == (Seat("Jade", "jade", "hard", ""),)


def test_a_newer_file_is_never_written(home):
    (home / "settings.json").write_text('{"format": 6}')
    file, problem = loaded()
    file.change(reduced_motion=True)
    assert "newer Boardroom" in problem
    assert file.settings.reduced_motion
    assert (home / "settings.json").read_text() == '{"format": 6}'


def test_two_windows_keep_each_others_changes():
    first, second, choice = loaded()[0], loaded()[0], Choice(seats_for(["human"]))
    first.change(animation_speed="slow")
    second.remember("compania", choice)
    assert loaded()[0].settings == Settings(5, "slow", last_choices={"compania": choice})


def test_a_change_that_cannot_be_written_still_takes_effect():
    file = SettingsFile()
    file.change(animation_speed="slow")
    with full_disk(), pytest.raises(KeptFileError, match="No space left"):
        file.change(animation_speed="fast")
    file.change(reduced_motion=True)
    assert file.settings.motion == Motion(2.0, True)


def test_the_sheet_changes_the_file_at_once(window, home):
    press(window, "Ctrl+,")
    (sheet,) = sheets(window)
    click(sheet.speed.chips["slow"])
    sheet.reduced.click()
    stored = json.loads((home / "settings.json").read_text())
    assert stored == {
        "format": 5,
        "volume": 80,
        "muted": False,
        "animation_speed": "slow",
        "reduced_motion": True,
        "text_size": "normal",
        "thinking_time": 2.0,
        "art_folder": "",
        "rival_forecasts": True,
        "automatic_production": True,
        "stops": "if_affected",
        "last_choices": {},
        "forewords_read": SHELF,
        "guided_games": {},
    }
    assert window.library.motion == Motion(0.6, True)


def test_the_window_says_that_the_file_was_damaged(open_window, home):
    (home / "settings.json").write_text("{")
    window = open_window()
    window.greet()
    assert "The defaults are in use" in reply(window, "OK")


def test_a_thinking_time_that_was_typed_outlives_the_sheet(open_window):
    SettingsFile().change(thinking_time=3.5)
    window = open_window()
    window.show_settings()
    (sheet,) = sheets(window)
    click(sheet.speed.chips["slow"])
    assert loaded()[0].settings.thinking_time == 3.5
    click(sheet.thinking_time.chips[10])
    assert loaded()[0].settings.thinking_time == 10


def test_the_choice_of_stops_is_on_the_table_that_has_stops_and_outlives_the_window(open_window):
    window = open_window()
    window.play(engines.new_match("compania", 1, 1))
    assert window.game.screen.ribbon.stops.isHidden()
    window.play(engines.new_match("john_company", 1, 1))
    click(window.game.screen.ribbon.stops.choice.chips[Stops.NEVER])
    again = open_window()
    again.play(engines.new_match("john_company", 1, 2))
    assert again.game.screen.stops is Stops.NEVER
