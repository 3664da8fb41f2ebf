import pytest
from msgspec import structs
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

import engines
from desktop.bridge.lobby import Choice
from desktop.bridge.models import Role
from desktop.table.parts.panels import Head, SeatPanel
from engines import Seat
from engines.core import internals
from engines.core.components import Source
from engines.core.seats import seats_for
from engines.registry import find_game
from engines.sets.provenance import count_sources
from tests.shell.gestures import click, press
from tests.table.inspection import lines_of

OPTIONS = engines.games()["compania"].options


@pytest.fixture
def page(window):
    click(window.library.boxes[0])
    click(window.page.set_up)
    return window.page


def test_the_game_starts_as_chosen_and_the_choice_is_remembered(window, page, open_window):
    click(page.seating.count.chips[1])
    click(page.seating.vacancies[1])
    first, second = page.seating.rows[:2]
    first.name.setText("  <b>李</b>\t& سارة ")
    first.colours.actions()[1].trigger()
    second.player.entries["human"].trigger()
    page.options.fields["advanced"].choose(not OPTIONS["advanced"].default)
    page.seed.setText("42")
    choice = page.choice()
    click(page.start)

    match = window.game.autosave.match
    assert match.seats == (Seat("<b>李</b> & سارة", "cobalt"), Seat("Amber", "amber"))
    assert match.options["advanced"] is not OPTIONS["advanced"].default
    assert internals.setup_of(match).seed == 42
    later = open_window()
    press(later, "Ctrl+N")
    assert later.page.choice() == structs.replace(choice, seed=None)


def test_only_the_options_that_matter_are_shown_and_used(window, page):
    for key, option in OPTIONS.items():
        page.options.fields[key].choose(option.choices[-1])
    for count, chip in reversed(page.seating.count.chips.items()):
        click(chip)
        shown = {key for key, field in page.options.fields.items() if field.isVisible()}
        assert shown == {key for key, option in OPTIONS.items() if option.applies_to(count)}
    click(page.start)
    assert window.game.autosave.match.options == {
        key: option.choices[-1] if key in shown else option.default
        for key, option in OPTIONS.items()
    }


@pytest.mark.parametrize(
    ("name", "seed", "reason"),
    [
        ("cobalt", "", "Two seats are called"),
        ("", "1.5", "whole number"),
        ("", "²", "whole number"),
        ("", "9" * 30, "up to 18 digits"),
    ],
)
def test_a_mistake_is_named_and_nothing_starts(window, page, name, seed, reason):
    page.seating.rows[0].name.setText(name)
    page.seed.setText(seed)
    press(window, "Return")
    assert (window.page, window.game) == (page, None)
    assert reason in page.refusal.text()
    assert page.refusal.textFormat() == Qt.TextFormat.PlainText


def test_a_name_cut_in_the_middle_of_an_emoji_still_starts(window, page):
    page.seating.rows[0].name.setText("a" + "🎲" * 20)
    click(page.start)
    assert window.game.autosave.flush() is None
    assert window.game.autosave.match.seats[0].name == "a" + "🎲" * 11


def test_a_remembered_choice_that_no_longer_fits_is_mended(window):
    seats = (Seat("A", "pink", "genius"), Seat("B", "amber", "easy", "gone"))
    window.settings.remember("compania", Choice(seats, {"gone": 1, "advanced": "maybe"}))
    window.set_up("compania")
    click(window.page.start)
    first, second = window.game.autosave.match.seats
    assert (first, second) == (Seat("A", "cobalt"), Seat("B", "amber", "easy", second.style))
    assert second.style in engines.styles("compania")


def test_a_remembered_option_may_be_spelt_as_text(page):
    page.options.choose({key: str(option.choices[-1]) for key, option in OPTIONS.items()})
    assert page.options.values == {key: option.choices[-1] for key, option in OPTIONS.items()}


def test_it_says_how_many_values_are_stand_ins(page):
    sources = count_sources(find_game("compania").components)
    assert page.stand_ins.startswith(f"{sources[Source.STAND_IN]:,} of this game’s")


def test_six_seats_fit_the_smallest_window(open_window):
    window = open_window((1180, 640))
    window.set_up("compania")
    click(window.page.seating.count.chips[6])
    QApplication.processEvents()
    for chip in window.page.seating.findChildren(QAbstractButton):
        if chip.isVisible() and chip.text():
            assert chip.size().expandedTo(chip.sizeHint()) == chip.size()


def test_a_rival_has_the_style_chosen_or_else_one_is_dealt(window, page, open_window):
    _, wanted, *others = engines.styles("compania")
    click(page.seating.count.chips[4])
    person, chooser, _, dicer = page.seating.rows[:4]
    chooser.play_style.entries[wanted].trigger()
    dicer.play_style.entries[wanted].trigger()
    dicer.player.entries["random"].trigger()
    assert [row.play_style.isVisible() for row in (person, chooser, dicer)] == [False, True, False]
    click(page.start)
    none, chosen, dealt, neither = (seat.style for seat in window.game.autosave.match.seats)
    assert (none, chosen, dealt in others, neither) == ("", wanted, True, "")
    later = open_window()
    press(later, "Ctrl+N")
    assert [seat.style for seat in later.page.choice().seats] == ["", wanted, "", ""]


def test_a_set_up_outlasts_a_look_at_the_games_page(window, page):
    page.seating.rows[1].player.choose("hard")
    entered = page.entered
    click(page.back)
    click(window.page.set_up)
    assert window.page.entered == entered


def test_the_score_sheet_says_how_each_computer_seat_plays(sit_down):
    seats = seats_for(["human", "master:raider", "easy"])
    scores = sit_down(engines.new_match("colony", 3, seed=1, seats=seats)).screen.session.scores
    players = [scores.headerData(it, Qt.Orientation.Horizontal, Role.PLAYER) for it in range(3)]
    assert players == ["", "Master Raider", "Easy AI"]


def test_a_long_name_leaves_room_for_the_style(qapp):
    seat = Seat("Wilhelmina Marjoribanks", "jade", "hard", "expansionist")
    said = [line.text for line in lines_of(SeatPanel(340, 120, Head.of(seat)))]
    assert said == ["Wilhelmina Marjoribanks", "Hard Expansionist"]
