import json
from datetime import date, timedelta
from random import Random

import pytest

from desktop.bridge.progress.career import Career
from desktop.bridge.progress.onward import next_after
from desktop.bridge.progress.people import Person, ProgressFile
from desktop.bridge.progress.rating import NEWCOMER
from engines.registry import GAME_IDS
from engines.scenarios.campaign import campaign_of
from engines.scenarios.catalogue import challenges_of, game_against, lessons_of, pars_of
from engines.scenarios.daily import daily_deal
from engines.scenarios.ladder import RATING_SCALE, rivals_of
from engines.scenarios.par import Medal, Targets
from tests.shell.careers import result, write

WIN, LOSS = (20, 10), (10, 20)
RELEASED = {
    "format": 1,
    "game": "compania",
    "day": "2026-03-01",
    "seats": [{"name": "Amber", "colour": "amber", "player": "human"}],
    "options": {"advanced": False, "open_hands": False, "target": "auto", "character": "random"},
    "own_components": False,
    "stage": "banker",
    "scores": [512],
    "winners": [0],
    "dice": [[1, 2, 3, 4, 5, 6]],
    "marks": [],
}


def career(game="colony", name="Amber"):
    return Career(game, Person(name))


def loaded():
    progress = ProgressFile()
    return progress, progress.load()


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_ladder_has_four_styles_that_rise_in_level_and_rating(game):
    rivals = rivals_of(game)
    assert [it.level for it in rivals] == ["easy", "normal", "hard", "master"]
    assert len({it.style.id for it in rivals}) == 4
    assert [it.rating.mean for it in rivals] == sorted(it.rating.mean for it in rivals)


def test_a_win_over_a_stronger_rival_gains_more_and_a_loss_costs():
    result("colony", "easy", scores=WIN, name="Ann")
    result("colony", "master", scores=WIN, name="Bo")
    result("colony", "easy", scores=LOSS, name="Cy")
    ann, bo, cy = (career(name=it).ratings[-1] for it in ("Ann", "Bo", "Cy"))
    assert cy.mean < NEWCOMER.mean < ann.mean < bo.mean
    assert ann.deviation < NEWCOMER.deviation


def test_a_rating_finds_the_strength_that_the_results_imply():
    rival, strength, luck = rivals_of("colony")[1], 1650, Random(1)
    odds = 10 ** ((strength - rival.rating.mean) / RATING_SCALE)
    for _ in range(150):
        result("colony", rival.seat, scores=WIN if luck.random() < odds / (1 + odds) else LOSS)
    rating = career().ratings[-1]
    assert abs(rating.mean - strength) < 2 * rating.deviation < NEWCOMER.deviation


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"marks": ("rewound",)}, "the game was rewound"),
        ({"marks": ("hinted",)}, "a hint was taken"),
        ({"marks": ("guided",)}, "the game had notes"),
        ({"own_components": True}, "the components were edited"),
        ({"seed": 7}, "you have played this deal before"),
    ],
)
def test_a_game_with_help_leaves_the_rating_alone(fields, reason):
    result("colony", "easy", scores=LOSS, seed=7)
    before = career().ratings
    name = result("colony", "master", scores=WIN, **fields)
    assert (career().ratings, career().rated[name].why_not) == (before, reason)


def test_lessons_challenges_and_games_among_people_are_not_rated():
    result("colony", "easy", scores=WIN, scenario=lessons_of("colony")[0])
    result("colony", "easy", scores=WIN, scenario=challenges_of("colony")[0])
    result("colony", "human", scores=WIN)
    assert career().ratings == [NEWCOMER]


def test_released_results_count_for_the_campaign_the_ladder_and_the_rating():
    write("compania-solo", json.dumps(RELEASED).encode())
    rival = rivals_of("compania")[0]
    for version, style in ((1, {}), (2, {"style": rival.style.id})):
        seats = [*RELEASED["seats"], {"name": "Jade", "colour": "jade", "player": "easy", **style}]
        duel = {"seats": seats, "scores": [300, 200], "dice": RELEASED["dice"] * 2, "stage": None}
        write(f"compania-{version}", json.dumps(RELEASED | duel | {"format": version}).encode())
    own = career("compania")
    won = [it.id for it in campaign_of("compania").stages if own.at_stage(it).wins]
    assert won == ["campaign-banker-target_500"]
    assert (own.against(rival).wins, len(own.ratings)) == (1, 3)


def test_a_released_result_against_the_crown_counts_for_its_scenario_and_level():
    options = {"draft": False, "scenario": "1758", "difficulty": "hard"}
    old = RELEASED | {"game": "john_company", "options": options, "stage": "hard"}
    write("john_company-solo", json.dumps(old).encode())
    own, stages = career("john_company"), campaign_of("john_company").stages
    won = [it.start.options for it in stages if own.at_stage(it).wins]
    assert won == [{"scenario": "1758", "difficulty": "hard"}]


def test_a_game_on_an_edited_set_is_no_part_of_the_campaign():
    stage = campaign_of("compania").stages[0]
    result("compania", scores=(700,), scenario=stage, own_components=True)
    result("compania", scores=(310,), scenario=stage)
    assert career("compania").at_stage(stage) == (1, 1, 310)


@pytest.mark.parametrize(
    ("pars", "targets"),
    [
        ((5, 9, 14), (5, 9, 14)),
        ((9, 5, 14), (5, 9, 14)),
        ((7, 7, 7), (5, 6, 7)),
        ((2, 8, 6), (2, 7, 8)),
    ],
)
def test_medals_rise_and_gold_is_a_figure_that_a_level_reached(pars, targets):
    found = Targets.of(dict(zip(("easy", "normal", "hard"), pars, strict=True)))
    assert found == targets
    assert [found.medal_for(it) for it in (targets[0] - 1, *targets)] == list(Medal)


def test_a_challenge_keeps_its_best_medal_and_next_passes_over_gold():
    first, second, third, *_ = challenges_of("colony")
    gold = Targets.of(pars_of("colony", second)).gold
    for score in (gold, -99):
        result("colony", "easy", scores=(score, 0), scenario=second)
    assert career().medal(second) is Medal.GOLD
    assert career(name="Bo").medal(second) is Medal.NONE
    assert next_after(career(), first) == third


def test_next_climbs_the_ladder_and_the_campaign_only_after_a_win():
    low, high = (game_against("compania", it) for it in rivals_of("compania")[:2])
    stage, following = campaign_of("compania").stages[:2]
    result("compania", *low.start.rivals, scores=LOSS, scenario=low)
    result("compania", scores=(100,), scenario=stage, winners=())
    assert [next_after(career("compania"), it) for it in (low, stage)] == [low, stage]
    result("compania", *low.start.rivals, scores=WIN, scenario=low)
    result("compania", scores=(310,), scenario=stage)
    assert [next_after(career("compania"), it) for it in (low, stage)] == [high, following]


def test_a_streak_is_of_deals_finished_on_their_own_day():
    today = date(2027, 3, 2)
    for ago, finished in ((1, 1), (2, 2), (3, 0), (4, 4)):
        deal = daily_deal("colony", today - timedelta(ago))
        result("colony", scores=(9,), scenario=deal, day=today - timedelta(finished))
    assert (career().streak(today), career().streak(today + timedelta(1))) == (2, 0)


def test_a_new_name_keeps_the_results_of_both_names():
    for name in ("Amber", "Amber", "zoe\u0308", "Bo"):
        result("colony", scores=(9,), name=name)
    progress, _ = loaded()
    assert progress.person.name == "Amber"
    progress.rename("Zoë")
    later, _ = loaded()
    assert [it.name for it in later.people()] == ["Zoë", "Bo"]
    assert len(Career("colony", later.person).played) == 3


def test_picking_another_colour_makes_no_other_person():
    result("colony", scores=(9,))
    progress, _ = loaded()
    progress.sit_down("Jade")
    assert len(Career("colony", progress.person).played) == 1
    progress.sit_down("Sam")
    assert [it.name for it in progress.people()] == ["Sam", "Jade"]


def test_any_damage_to_the_progress_file_is_set_aside_or_harmless(home):
    result("colony", scores=(9,), name="Ann")
    progress, _ = loaded()
    progress.turn_to("Ann")
    progress.keep_daily_pars("colony", "daily-2027-01-01", {"easy": 1, "normal": 2, "hard": 3})
    whole, luck, kept = progress.path.read_bytes(), Random(0), 0
    for _ in range(150):
        at = luck.randrange(len(whole))
        damaged = whole[:at] + luck.randbytes(luck.randrange(3)) + whole[at + luck.randrange(9) :]
        progress.path.write_bytes(damaged)
        again, problem = loaded()
        if problem and "newer" not in problem:
            kept += 1
            assert max(home.glob("progress-damaged-*")).read_bytes() == damaged
            assert again.person.name == "Ann"
        pars = again.daily_pars("colony", "daily-2027-01-01")
        assert again.person.name and (pars is None or Targets.of(pars))
    assert kept > 50


def test_a_newer_progress_file_is_left_alone(home):
    (home / "progress.json").write_text('{"format": 99}')
    progress, problem = loaded()
    progress.turn_to("Ann")
    assert "newer Boardroom" in problem
    assert (home / "progress.json").read_text() == '{"format": 99}'


def test_one_game_at_a_full_table_is_not_five_games():
    result("compania", *["easy"] * 5, scores=(0, 1, 2, 3, 4, 5), name="Ann")
    for _ in range(3):
        result("compania", "easy", scores=LOSS, name="Bo")
    ann, bo = (career("compania", it).ratings[-1] for it in ("Ann", "Bo"))
    assert bo.mean - 100 < ann.mean < NEWCOMER.mean
    assert ann.deviation > bo.deviation
