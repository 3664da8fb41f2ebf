"""`hard`, hints and reviews, in every game."""

from functools import cache

import pytest

import engines
from benchmarks.hints import is_true
from engines.ai.bots import evaluation_of
from engines.ai.coach.course import choices, course
from engines.ai.coach.hints import advise, compare
from engines.ai.coach.review import review
from engines.ai.coach.study import Study
from engines.arena import play_out
from engines.core import fork_codec, internals
from engines.core.seats import HUMAN, seats_for
from engines.registry import GAME_IDS
from tests import support

BUDGET = 8
each_game = pytest.mark.parametrize("game", GAME_IDS)


@pytest.fixture
def real(played):
    if played.game.id not in GAME_IDS:
        pytest.skip("the toy game has no coach")
    return played


def is_prose(text):
    return text.endswith(".") and not set("_{}") & set(text) and "None" not in text.split()


def test_a_hint_is_legal_and_true_and_rests_on_the_seats_knowledge_alone(real):
    for number, match in real.stops(one_in=12):
        seat = match.decision.seat
        sent = fork_codec.unpack(fork_codec.pack(match, seat, number), lambda _: real.game)
        before, hint = support.snapshot(match), advise(match, number, BUDGET)
        assert support.snapshot(match) == before
        assert advise(sent, number, BUDGET) == hint
        assert 1 <= len({it.title for it in hint.suggestions}) == len(hint.suggestions) <= 3
        values = [round(it.estimate.value, 9) for it in hint.suggestions]
        assert values == sorted(values, reverse=True)
        for it in hint.suggestions:
            assert is_prose(it.reason) and is_true(match, it)
            assert sum(step.moves for step in it.steps) == len(it.moves)
            assert not {"Yes", "No", "Done"} & {it.title, *(step.text for step in it.steps)}
            trial = support.twin(match)
            for move in it.moves:
                assert trial.decision.seat == seat
                trial.play(move)


def test_what_the_rules_say_of_an_action_is_no_guess(real):
    for number, match in real.stops(one_in=6):
        position, wording = internals.position_of(match), internals.setup_of(match).wording
        one, other = (Study(position, wording, number + seed, 1) for seed in range(2))
        moves = one.action([match.decision.moves[number % len(match.decision.moves)]]).moves

        def said(study, moves=moves):
            action, explainer = study.action(moves), study.explainer
            told = (explainer.steps, explainer.effects, explainer.leads_to)
            return explainer.title(action), [list(it(action)) for it in told]

        assert said(one) == said(other)


def test_hard_chooses_alike_whatever_the_secrets(real):
    for number, match in real.stops(one_in=8):
        otherwise = match.fork(match.decision.seat, seed=number)
        one, other = (engines.bot("hard", number, 5 * BUDGET) for _ in range(2))
        assert one.choose(match) == other.choose(otherwise)


def test_the_shipped_weights_cover_every_feature(real):
    evaluation = evaluation_of(real.game.id)
    for _, match in real.stops(one_in=4):
        position = internals.position_of(match)
        state = real.game.state_decoder.decode(position.checkpoint.state)
        assert set(evaluation.weights[evaluation.mode(state)].features) == set(evaluation.names)
        assert set(evaluation.features(state, position.components, 0)) <= set(evaluation.names)


@cache
def finished(game):
    """`easy` plays the human's seat."""
    match = engines.new_match(game, 2, seed=5, seats=seats_for([HUMAN, "easy"]))
    play_out(match, [engines.bot("easy", seat) for seat in range(2)])
    return match


def midway(game):
    match, made = support.twin(finished(game)), choices(finished(game), [0])
    match.rewind(made[len(made) // 2].move)
    return match


@each_game
def test_any_move_is_set_beside_the_hint_in_the_same_trials(game):
    match = midway(game)
    hint = advise(match, 1, BUDGET)
    for suggestion in hint.suggestions[1:]:
        compared = compare(match, hint, suggestion.moves)
        assert (compared.own.title, compared.own.estimate) == (
            suggestion.title,
            suggestion.estimate,
        )
        assert compared.advised.estimate == hint.suggestions[0].estimate
        assert compared.loss >= -1e-9 and is_prose(compared.verdict)
    assert len(hint.suggestions) > 1


@each_game
def test_a_review_follows_the_game_to_its_result(game):
    match = finished(game)
    *moments, last = course(match).moments
    assert len(moments) > 3
    assert [it.move for it in moments] == sorted({it.move for it in moments})
    assert all(sum(it.standing) == pytest.approx(1) for it in moments)
    assert last.move == len(internals.history_of(match).decisions())
    assert last.scores[:2] == match.result.scores
    assert all(last.standing[seat] for seat in match.result.winners)


@each_game
def test_a_review_compares_a_humans_costly_choices_and_sums_the_game_up(game):
    match = finished(game)
    *under_way, (done, found) = review(match, thrift=25)
    shares = [share for share, _ in under_way]
    assert shares == sorted(shares) and done == 1
    assert len(found.mistakes) <= 3
    for move, seat, compared in found.mistakes:
        then = support.twin(match)
        then.rewind(move)
        assert then.decision.seat == seat == 0
        assert compared.own.title != compared.advised.title and compared.loss >= 0
        assert is_true(then, compared.own) and is_true(then, compared.advised)
    (summary,) = found.summaries
    assert 1 <= len(summary.habits) <= 2
    assert all(map(is_prose, (summary.luck, summary.choice, *summary.habits)))
