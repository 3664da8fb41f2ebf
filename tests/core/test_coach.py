"""The coach's arithmetic, on trials that are written out."""

import math
from types import SimpleNamespace

import pytest

from engines.ai.coach.chances import Contest
from engines.ai.coach.estimates import Showing
from engines.ai.coach.explainer import Measure, News, Step, Tone, merged
from engines.ai.coach.findings import endings, findings
from engines.ai.coach.trials import Trial
from engines.core.chance import Chance
from engines.core.events import Note
from engines.core.game import Outcome
from training.calibrate import Sample, fit

WON, LOST = (Outcome((0, 0), (seat,), Note("")) for seat in range(2))
LINEAR = SimpleNamespace(
    contest=Contest.RIVALS,
    of=lambda chance, seat: [chance],
    result=lambda outcome, seat: seat in outcome.winners,
    shifted=lambda chance, state, points: chance + points / 10,
    slope=lambda chance, state: 0.1,
)
"""A state is its chance, and a point is worth a tenth."""
TELLER = SimpleNamespace(
    negligible=0.25,
    wording=SimpleNamespace(name=lambda seat: "{Bo}"),
    news=lambda trial: [it for it in trial.events if isinstance(it, News)],
    measures=lambda trial: [it for it in trial.events if isinstance(it, Measure)],
)


def trial(lead=0.0, chance=0.5, outcome=None, told=(), is_immediate=False):
    return Trial(0, None, (), 0, chance, outcome, list(told), [], is_immediate, lead)


def beside(own, chosen, is_sure=False, blur=0):
    return Showing(LINEAR, own, chosen, is_sure, blur), Showing(LINEAR, chosen, chosen, False, blur)


def test_a_steady_gap_is_clear_however_much_the_trials_share_their_luck():
    chosen = [trial(lead, 0.5 + lead / 20) for lead in (-4, 4, -2, 2)]
    worse = [trial(it.lead - 1) for it in chosen]
    own, best = beside(worse, chosen, blur=0.5)
    assert (own.value, best.value) == pytest.approx((0.4, 0.5))
    assert own.estimate.high > best.estimate.low
    assert not own.is_close_to(best) and Showing.is_close_to(*beside(worse, chosen, blur=1.5))


def test_more_trials_narrow_the_range_and_tell_a_noisy_gap():
    def tried(count):
        return beside([trial(lead) for lead in (-3, 1) * count], [trial()] * 2 * count)

    (few, best), (many, same) = tried(3), tried(30)
    assert few.is_close_to(best) and not many.is_close_to(same)
    assert few.estimate.low < many.estimate.low < many.value < many.estimate.high


def test_only_the_rules_make_a_certainty():
    at_once, later = [trial(outcome=WON, is_immediate=True)] * 12, [trial(9, outcome=WON)] * 12
    sure, lucky = beside(at_once, later, is_sure=True)
    assert sure.estimate == (1, 1, 1) and lucky.estimate.low < lucky.value < 1
    assert sure.rank > lucky.rank and not lucky.is_close_to(sure)


def test_a_win_at_once_comes_before_a_larger_one_later():
    at_once, later = [trial(outcome=WON, is_immediate=True)] * 12, [trial(9, outcome=WON)] * 12
    own, other = beside(at_once, later)
    assert own.rank > other.rank and not own.is_close_to(other)


def test_a_trial_that_ends_counts_by_its_result_and_not_by_its_points():
    own, best = beside([trial(5, outcome=LOST)] * 8, [trial(0, 0.3)] * 8)
    assert own.value < 0.05 and own.rank < best.rank


@pytest.mark.parametrize(
    ("outcomes", "said"),
    [
        ([LOST] * 4, [("{Bo} wins all 4 trials.", Tone.DECISIVE)]),
        (
            [WON, LOST, LOST, None],
            [("Of 4 trials you win 1, {Bo} wins 2 and 1 is still open.", Tone.PLAIN)],
        ),
        ([WON] + [None] * 7, []),
    ],
)
def test_the_endings_are_counted(outcomes, said):
    assert list(endings(TELLER, [trial(outcome=it) for it in outcomes])) == said


def test_news_is_compared_only_where_the_trials_clearly_differ():
    mill, raid = News("you build the Mill", 2), News("you are raided", -1)
    own = [trial(told=[mill] * (n < 9) + [raid] * (n < 7)) for n in range(12)]
    other = [trial(told=[mill] * (n < 2) + [raid] * (n > 5)) for n in range(12)]
    assert [it.text for it in findings(TELLER, own, other, "choice 2")] == [
        "You build the Mill in 9 of 12 trials, against 2 with choice 2.",
        "You are raided in 7 of 12 trials.",
    ]


def test_a_measure_is_told_if_it_differs_steadily_and_by_enough():
    def told(cash, cards, noise):
        return [
            Measure("you have {}", cash, 1, unit="$"),
            Measure("you hold {}", cards, 0.1, noun="card"),
            Measure("the tide is {}", noise, 1),
        ]

    own = [trial(told=told(n - 9, 1, 9 * (n % 2))) for n in range(4)]
    other = [trial(told=told(n + 1, 2, 9 * (n % 3))) for n in range(4)]
    (found,) = findings(TELLER, own, other, "choice 1")
    assert found.fact == ("On average you have −$7.5, against $2.5 with choice 1.", Tone.BAD)


def test_like_steps_are_one_line():
    steps = merged([Step("Draw"), Step("Draw", 2), Step("Pass")])
    assert steps == [Step("Draw, twice", 3), Step("Pass")]


def test_the_fit_finds_the_sharpness_and_the_edge_by_which_games_were_decided():
    chance, samples = Chance(1), []
    for _ in range(1200):
        lead = chance.below(21) - 10
        won = chance.below(1000) < 1000 / (1 + math.exp(-(0.3 * lead - 1)))
        samples.append(Sample(0.5, (lead, 0), (True, False), (won, not won), 1))
    fitted = fit(Contest.TARGET, samples)
    assert fitted.sharpness[1] == pytest.approx(0.3, abs=0.05)
    assert fitted.edge[1] == pytest.approx(-1, abs=0.2)
