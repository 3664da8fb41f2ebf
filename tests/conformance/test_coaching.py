"""`hard`, hints and reviews, in every game."""

from functools import cache

import pytest

import engines
from engines.ai import review
from engines.ai.advice import advise, in_points
from engines.ai.bots import coach_for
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


def test_a_hint_is_legal_and_worded_and_rests_on_the_seats_knowledge_alone(real):
    for number, match in real.stops(one_in=6):
        seat = match.decision.seat
        sent = fork_codec.unpack(fork_codec.pack(match, seat, number), lambda _: real.game)
        before, hint = support.snapshot(match), advise(match, number, BUDGET)
        assert support.snapshot(match) == before
        assert advise(sent, number, BUDGET) == hint
        assert 1 <= len({it.labels for it in hint}) == len(hint) <= 3
        for moves, labels, reason in hint:
            assert reason.endswith(".") and not set("_{}") & set(reason)
            trial = support.twin(match)
            for move, label in zip(moves, labels, strict=True):
                assert (trial.decision.seat, trial.label(move)) == (seat, label)
                trial.play(move)


def test_hard_chooses_alike_whatever_the_secrets(real):
    for number, match in real.stops(one_in=8):
        otherwise = match.fork(match.decision.seat, seed=number)
        one, other = (engines.bot("hard", number, 5 * BUDGET) for _ in range(2))
        assert one.choose(match) == other.choose(otherwise)


def test_the_shipped_weights_cover_every_feature(real):
    evaluation = coach_for(real.game.id).evaluation
    for _, match in real.stops(one_in=4):
        position = internals.position_of(match)
        state = real.game.state_decoder.decode(position.checkpoint.state)
        assert set(evaluation.weights[evaluation.mode(state)].features) == set(evaluation.names)
        assert set(evaluation.features(state, position.components, 0)) <= set(evaluation.names)


@pytest.mark.parametrize(
    ("game", "amount", "words"),
    [
        ("colony", 1.02, "1 point"),
        ("colony", 0.26, "0.3 points"),
        ("compania", 12.4, "12 Kilogold"),
        ("pampero", 14, "$14"),
    ],
)
def test_a_loss_is_told_in_what_the_game_is_scored_in(game, amount, words):
    assert in_points(coach_for(game).evaluation, amount) == words


@cache
def finished(game):
    """`easy` plays the human's seat."""
    match = engines.new_match(game, 2, seed=5, seats=seats_for([HUMAN, "easy"]))
    play_out(match, [engines.bot("easy", seat) for seat in range(2)])
    return match


@each_game
def test_a_review_follows_the_game_to_its_result(game):
    match = finished(game)
    *moments, last = review.course(match)
    assert len(moments) > 3
    assert [it.move for it in moments] == sorted({it.move for it in moments})
    assert all(sum(it.standing) == pytest.approx(1) for it in moments)
    assert last.move == len(internals.history_of(match).decisions())
    assert last.scores[:2] == match.result.scores
    assert all(last.standing[seat] for seat in match.result.winners)


@each_game
def test_a_review_names_a_humans_costliest_choices_and_better_ones(game):
    match = finished(game)
    *under_way, (done, mistakes) = review.worst_mistakes(match, thrift=25)
    shares = [share for share, _ in under_way]
    assert shares == sorted(shares) and done == 1
    assert 1 <= len(mistakes) <= 3
    assert [it.loss for it in mistakes] == sorted((it.loss for it in mistakes), reverse=True)
    for mistake in mistakes:
        then = support.twin(match)
        then.rewind(mistake.move)
        assert then.decision.seat == mistake.seat == 0
        assert then.label(mistake.better_moves[0]) == mistake.better[0]
        assert mistake.played != mistake.better
