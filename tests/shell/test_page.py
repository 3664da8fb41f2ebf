"""A game's page, and the ways from it to the table and back."""

import gzip
from datetime import date
from pathlib import Path
from unittest.mock import patch

import pytest
from PySide6.QtTest import QTest

import engines
from desktop.bridge.storage import results
from desktop.bridge.storage.folders import games_folder
from desktop.bridge.workers.analysis import Analysis
from desktop.bridge.workers.pars import ParFinder
from desktop.bridge.workers.worker_process import ParRequest
from desktop.shell.library.save_cards import status_of
from desktop.shell.page.screen import GamePage
from desktop.shell.review.screen import ReviewScreen
from engines.core import internals
from engines.registry import find_game
from engines.scenarios import par
from engines.scenarios.campaign import campaign_of
from engines.scenarios.catalogue import challenges_of, first_game_of, lessons_of, pars_of
from engines.scenarios.dealing import deal
from engines.scenarios.ladder import rivals_of
from engines.scenarios.notation import parse
from engines.scenarios.par import Medal, Targets
from engines.scenarios.scenario import Kind, Scenario, Tip
from tests import support
from tests.scenarios.learner import Learner
from tests.shell.careers import result
from tests.shell.gestures import click, press, reply, sheets
from tests.shell.workers import answer_in_process
from tests.table.mouse import LEFT, Mouse, entry_of
from training.medals import gold_line

RELEASED = Path(__file__).parents[1] / "released"
START_FINDING = ParFinder.start


@pytest.fixture(autouse=True)
def requests(monkeypatch):
    return answer_in_process(monkeypatch)


@pytest.fixture
def pars(monkeypatch):
    """Really worked out, from one game at each level."""
    monkeypatch.setattr(ParFinder, "start", START_FINDING)
    monkeypatch.setattr(par, "RUNS", 1)


def page_of(window, game="colony"):
    window.show_page(game)
    return window.page


def saves():
    return list(games_folder().glob("*.boardroom"))


def finish(window):
    """Play the game on the table out, at random."""
    session, pick = window.game.session, support.at_random(1)
    while internals.position_of(session.match).after(move := pick(session.match)).outcome is None:
        session.match.play(move)
    session.play([move])
    return Mouse(window.game.screen).wait().screen.scores


def test_play_repeats_the_last_set_up_in_one_click(window):
    click(page_of(window).set_up)
    window.page.seating.count.choose(3)
    window.page.seating.rows[2].player.choose("random")
    click(window.page.start)
    first = window.game.session.match
    click(page_of(window).play)
    again = window.game.session.match
    assert [it.player for it in again.seats] == ["human", "easy", "random"]
    assert internals.setup_of(again).seed != internals.setup_of(first).seed


def test_people_have_their_own_record_and_their_own_game_to_resume(window):
    result("colony", "easy", scores=(1, 1), scenario=lessons_of("colony")[0])
    click(page_of(window).play)
    path, page = window.game.autosave.slot.path, page_of(window)
    assert page.person.text().startswith("Record of Amber") and page.lessons.badges[0].is_passed
    entry_of(page.person.menu(), "Add a person…").trigger()
    (sheet,) = sheets(window)
    assert not sheet.buttons["OK"].isEnabled()
    sheet.name.setText(" <b>R&D ")
    click(sheet.buttons["OK"])
    page = window.page
    assert page.person.text().startswith("Record of <b>R&&D")
    assert not (page.lessons.badges[0].is_passed or page.resume.isEnabled())
    click(page.play)
    assert window.game.session.seats[0].name == "<b>R&D"
    entry_of(page_of(window).person.menu(), "Amber").trigger()
    click(window.page.resume)
    assert window.game.autosave.is_kept_in(path)


def test_a_missed_lesson_is_tried_again_and_a_passed_one_leads_on(window):
    first, second = lessons_of("colony")[:2]
    click(page_of(window).lessons.next)
    mouse = Mouse(window.game.screen).wait()
    click(mouse.screen.tutor.card.skip_button)
    mouse.play_until(lambda: mouse.screen.session.verdict, seed=1)
    card = mouse.screen.tutor.verdict_card
    assert card.title.text() == "Not this time" and not any(it.moves for it in mouse.gestures)
    assert results.records_of("colony") == {}
    click(card.again_button)
    learner = Learner(window.game.screen).wait()
    learner.follow([*map(parse, first.solution)])
    assert learner.shown[0] == first.tips[0].id
    click(learner.tutor.verdict_card.next_button)
    assert window.game.scenario == second
    page = page_of(window)
    assert [it.is_passed for it in page.lessons.badges[:2]] == [True, False]
    assert saves() == [] and page.lessons.next.text() == "Start lesson 2"


def test_a_lesson_resumes_at_its_note(window):
    click(page_of(window).lessons.badges[0])
    click(Mouse(window.game.screen).wait().screen.tutor.card.next_button)
    click(window.game.screen.goal.leave_button)
    assert status_of(window.saved.unfinished(1)[0]) == lessons_of("colony")[0].title
    click(window.page.lessons.badges[0])
    card = Mouse(window.game.screen).wait().screen.tutor.card
    assert card.title.text() == lessons_of("colony")[0].tips[1].title


def test_a_note_refuses_another_move_and_comes_back_when_its_own_is_undone(window):
    window.play(engines.new_match("compania", 1, 13))
    mouse = Mouse(window.game.screen).wait()
    tutor = mouse.screen.tutor
    wanted, other = (it.piece for it in mouse.match.decision.moves[:2])
    look = Tip(id="look", title="Look", text="Read.")
    keep = Tip(id="keep", title="Keep", text="Keep it.", expects=(f"*|{wanted}",))
    tutor.teach(Scenario(kind=Kind.LESSON, title="Cards", tips=(look, keep)), ())
    mouse.screen.refresh()
    mouse.click(wanted)
    assert mouse.sentence == "First read the note “Look”, and press Got it."
    click(tutor.card.next_button)
    assert mouse.preview(other)
    mouse.click(other)
    assert mouse.sentence == "First do what the note “Keep” asks, or skip the notes."
    mouse.click(wanted)
    assert not mouse.wait().screen.tutor.card.isVisible()
    click(mouse.screen.prompt.undo_button)
    assert tutor.card.isVisible() and tutor.card.title.text() == "Keep"
    click(tutor.card.skip_button)
    mouse.click(other)
    assert [it.piece for it in mouse.moves_made] == [other]


def test_a_guided_game_of_an_earlier_release_goes_on_with_its_notes(home, open_window):
    games_folder().mkdir()
    path, (first, second, *_) = (
        games_folder() / "compania-old.boardroom",
        first_game_of("compania").tips,
    )
    path.write_bytes(gzip.decompress((RELEASED / "guided-compania.boardroom.gz").read_bytes()))
    guided = f'{{"compania": {{"save": "{path.stem}", "read": ["Welcome to Compania"]}}}}'
    (home / "settings.json").write_text(f'{{"format": 1, "guided_games": {guided}}}')
    window = open_window()
    window.open(path)
    mouse = Mouse(window.game.screen).wait()
    assert (mouse.match.notice, sheets(window), len(mouse.moves_made)) == (None, [], 1)
    assert mouse.screen.tutor.reading.read == {first.id}
    assert mouse.screen.tutor.card.title.text() == second.title


def test_a_challenge_is_briefed_and_its_ending_gives_the_medal_and_par(window):
    number, puzzle = next(
        it for it in enumerate(challenges_of("colony")) if it[1].kind is Kind.PUZZLE
    )
    pars = pars_of("colony", puzzle)
    click(page_of(window).challenges.cards[number])
    assert reply(window, "Begin").startswith(puzzle.text)
    screen = window.game.screen
    assert f"{Targets.of(pars).gold} for gold" in screen.goal.goal
    screen.session.play(map(parse, gold_line("colony", puzzle.id).read_text().splitlines()))
    ending = Mouse(screen).wait().screen.scores.ending
    assert screen.scores.isVisible() and ending.medal is Medal.GOLD
    assert [int(it.replace("−", "-")) for _, it in ending.figures[1:]] == [
        pars["normal"],
        pars["hard"],
    ]
    click(screen.scores.again_button)
    assert sheets(window) == []
    assert window.game.session.view == deal(find_game("colony"), puzzle).view(0)
    assert page_of(window).challenges.cards[number].medal is Medal.GOLD


def test_a_long_challenge_asks_before_it_starts_again(window):
    challenge = next(it for it in challenges_of("colony") if it.kind is not Kind.PUZZLE)
    window.begin("colony", challenge)
    reply(window, "Begin")
    mouse = Mouse(window.game.screen).wait()
    mouse.perform(next(it for it in mouse.gestures if it.moves))
    click(mouse.screen.goal.again_button)
    reply(window, "Play on")
    assert window.game.screen is mouse.screen
    click(mouse.screen.goal.again_button)
    reply(window, "Start again")
    window.game.autosave.flush()
    assert saves() == [window.game.autosave.slot.path]


def test_next_goes_on_with_an_attempt_that_is_under_way(window):
    first, second = challenges_of("colony")[:2]
    window.begin("colony", second)
    reply(window, "Begin")
    mouse, path = Mouse(window.game.screen).wait(), window.game.autosave.slot.path
    mouse.perform(next(it for it in mouse.gestures if it.moves))
    window.begin("colony", first)
    reply(window, "Begin")
    click(finish(window).next_button)
    assert window.game.autosave.is_kept_in(path)


def test_a_solo_ending_has_par_from_the_same_deal_and_a_record(window, pars, qtbot):
    result("colony", scores=(-1,))
    window.play(engines.new_match("colony", 1, 5))
    scores = finish(window)
    qtbot.waitUntil(lambda: not window.game.stakes.finder.busy)
    expected = [
        par.played_by(engines.new_match("colony", 1, 5), None, level, 0).result.scores[0]
        for level in ("normal", "hard")
    ]
    assert [int(it) for _, it in scores.ending.figures[1:]] == expected
    assert scores.accessibleName().startswith("Game over")
    assert scores.ending.news == ["A new record! Your best was −1."]
    click(scores.again_button)
    assert window.game.session.view == engines.new_match("colony", 1, 5).view(0)
    click(finish(window).next_button)
    assert internals.setup_of(window.game.session.match).seed != 5


def test_a_rival_sits_under_its_name_and_the_game_is_rated_and_reviewed(window):
    rival = rivals_of("colony")[0]
    click(page_of(window).rivals.cards[-1])
    seat = window.game.session.seats[1]
    assert (seat.name, rival.is_in(seat)) == (rival.style.name, True)
    assert finish(window).ending.news[-1].startswith("Your first rating is ")
    click(window.game.screen.scores.page_button)
    page = window.page
    assert len(page.rivals.ratings) == 2 and page.rivals.cards[-1].standing.endswith("of 1")
    click(page.tabs.chips["Past games"])
    view = page.past_games.list
    with patch.object(Analysis, "start"):
        QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(view.model().index(0)).center())
    assert isinstance(window.page, ReviewScreen)


def test_the_daily_medals_are_worked_out_once_and_given_at_the_end(window, pars, requests, qtbot):
    daily = page_of(window).daily
    qtbot.waitUntil(lambda: daily.targets(date.today()) is not None, timeout=60_000)
    targets = daily.targets(date.today())
    click(daily.play)
    assert reply(window, "Begin").startswith(daily.deal.summary)
    assert window.game.screen.goal.goal.endswith("for gold.")
    ending = finish(window).ending
    assert ending.medal is targets.medal_for(
        par.figure_of(window.game.session.match, daily.deal.measure)
    )
    assert page_of(window).career.streak(date.today()) == 1
    assert sum(isinstance(it, ParRequest) for it in requests) == 1


def test_a_stage_of_the_campaign_says_what_it_is_before_it_is_chosen(window):
    page = page_of(window, "compania")
    click(page.tabs.chips["Solo campaign"])
    stage = page.campaign.rows[3][0]
    stage.setFocus()
    assert campaign_of("compania").tracks[3].text in page.campaign.about.text()
    press(window, "Return")
    assert (
        window.game.session.match.options.items() >= {"character": "banker", "target": 300}.items()
    )


def test_damaged_progress_is_set_aside_and_rebuilt_from_the_results(home, open_window):
    result("colony", "easy", scores=(1, 1), name="Ann", scenario=lessons_of("colony")[0])
    (home / "progress.json").write_text('{"format": 1, "people": [{"na')
    window = open_window()
    window.greet()
    assert "worked out again from the results" in reply(window, "OK")
    click(window.library.boxes[1])
    assert isinstance(page := window.page, GamePage)
    assert page.career.person.name == "Ann" and page.lessons.badges[0].is_passed
    assert len(list(home.glob("progress-damaged-*.json"))) == 1
