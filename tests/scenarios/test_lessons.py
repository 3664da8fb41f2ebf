"""What holds for every lesson, and for each game's first game."""

import json
from pathlib import Path

import pytest

import engines
from desktop.shell.settings import GuidedGame, Settings
from desktop.table.paint import art
from desktop.table.stops import Stops
from engines.core.chance import Chance
from engines.registry import GAME_IDS, find_game
from engines.scenarios.catalogue import first_game_of, lessons_of
from engines.scenarios.conditions import Moment
from engines.scenarios.dealing import deal
from engines.scenarios.notation import parse
from engines.scenarios.opponents import Opponents, scripted_move
from engines.scenarios.scenario import Kind
from engines.scenarios.teaching import Reading, verdict_of
from tests import support
from tests.scenarios.learner import Learner, is_whole

LONGEST_LESSON = 200
"""Moves of the player's, made at random."""
RELEASED_NOTES = Path(__file__).parents[1] / "released" / "notes_read.json"

every_game = pytest.mark.parametrize("game", GAME_IDS)
every_lesson = pytest.mark.parametrize(
    ("game", "lesson"),
    [pytest.param(game, it, id=f"{game}-{it.id}") for game in GAME_IDS for it in lessons_of(game)],
)


@every_game
def test_a_game_has_its_lessons_and_the_last_is_how_to_win(game):
    lessons = lessons_of(game)
    assert len(lessons) >= 5
    assert {it.kind for it in lessons} == {Kind.LESSON}
    assert lessons[-1].id == "how_to_win"


@every_lesson
@pytest.mark.usefixtures("blank_pieces", "unwritten_saves")
def test_a_lesson_is_passed_by_mouse_and_shows_every_tip(window, in_process, game, lesson):
    window.settings.change(stops=Stops.NEVER, automatic_production=False)
    window.begin(game, lesson)
    learner = Learner(window.game.screen).wait()
    assert art.svg(lesson.art).isValid()
    assert support.audit(learner.match) == []
    assert learner.screen.session.verdict is None
    learner.follow([*map(parse, lesson.solution)])
    card = learner.tutor.verdict_card
    assert card.isVisible() and is_whole(card), learner.sentence
    assert (card.title.text(), card.text.text()) == ("Lesson passed", lesson.goal.praise)
    assert sorted(set(learner.shown)) == sorted(tip.id for tip in lesson.tips)
    assert window.settings.settings.stops is Stops.NEVER


@every_lesson
def test_any_moves_soon_lead_to_a_verdict_and_some_to_a_miss(game, lesson):
    """The notes are skipped, and the computer seats too play at random."""
    verdicts = []
    for seed in range(8):
        match, pick = deal(find_game(game), lesson), support.at_random(seed)
        own_moves = 0
        while (verdict := verdict_of(lesson, match)) is None:
            own_moves += match.decision.seat == 0
            assert own_moves < LONGEST_LESSON, f"seed {seed} goes on for ever"
            move = scripted_move(lesson, match) or pick(match)
            if match.decision.seat == 0 and Chance(seed, own_moves).below(4) == 0:
                move = Chance(own_moves, seed).pick(Moment(match).offered)
            match.play(move)
        verdicts.append(verdict)
    assert not all(it.is_passed for it in verdicts), "the goal checks nothing"


@every_game
def test_the_first_game_comes_to_every_tip(game):
    """`normal` stands in for the learner."""
    scenario = first_game_of(game)
    match, reading = deal(find_game(game), scenario), Reading(scenario.tips)
    opponents, bot = Opponents(match, scenario), engines.bot("normal", seed=1)
    ids = {tip.id for tip in scenario.tips}
    while match.result is None and ids - reading.read:
        if (move := opponents.move()) is None:
            reading.catch_up(match)
            while reading.tip is not None:
                assert reading.leading is None, "a first game only explains"
                reading.put_away()
            move = bot.choose(match)
        match.play(move)
    assert (ids - reading.read, len(ids)) == (set(), len(scenario.tips))


@every_game
def test_the_first_games_first_tips_fit_the_smallest_window(window, in_process, game):
    window.resize(window.minimumSize())
    window.begin(game, first_game_of(game))
    learner = Learner(window.game.screen).wait()
    learner.read_notes()
    assert learner.shown


@every_game
def test_notes_that_released_settings_name_by_title_stay_read(game):
    titles = json.loads(RELEASED_NOTES.read_text("utf-8"))[game]
    settings = Settings(guided_games={"save": GuidedGame("save", tuple(titles))})
    ids = {tip.id for tip in first_game_of(game).tips}
    dropped = {"one_more_card"} if game == "compania" else set()
    assert set(settings.notes_read("save")) - ids == dropped
