"""A seat learns nothing that it may not know: from its view, a fork, an undo or a bot."""

from itertools import cycle

import msgspec

import engines
from engines.core import fork_codec, internals
from engines.core.seats import LEVELS
from engines.registry import GAME_IDS
from tests import support

PLAYED_ON = 30
LONGEST_SITTING = 60
BOT_BUDGET = 8


def knowledge(match, seat):
    """All that the seat can learn by asking."""
    known = [event.known_to(seat) for event in support.events(match)]
    decision = match.decision
    moves = decision.moves if decision and decision.seat == seat else ()
    moves += match.asides(seat)
    return {
        "view": match.view(seat),
        "log": [event for event in known if event is not None],
        "decider": decision and decision.seat,
        "decision": decision if decision and decision.seat == seat else None,
        "labels": {move: match.label(move) for move in moves},
        "scores": internals.score_sheet(match),
        "forecast": internals.forecast_of(match, seat),
        "progress": internals.progress(match),
    }


def assert_play_out_alike(one, other):
    pick = support.at_random(asides=4)
    for _ in range(PLAYED_ON):
        assert (one.decision, support.all_moves(one)) == (other.decision, support.all_moves(other))
        if one.decision is None:
            break
        move = pick(one)
        one.play(move)
        other.play(move)
    for seat in range(len(one.seats)):
        assert one.view(seat) == other.view(seat)


def onlookers(match, number):
    """The decider, one other seat or the same again, and a spectator."""
    return {match.decision.seat, number % len(match.seats), None}


def test_a_view_is_plain_data_apart_from_the_state(played):
    for number, match in played.stops(one_in=2):
        view = match.view(match.decision.seat)
        plain = msgspec.to_builtins(view, str_keys=True)
        for move in played.moves[number : number + PLAYED_ON]:
            match.play(move)
        assert msgspec.to_builtins(view, str_keys=True) == plain


def test_a_seat_cannot_tell_a_fork_from_the_match(played):
    for number, match in played.stops():
        for seat in onlookers(match, number):
            fork = match.fork(seat, seed=number)
            assert knowledge(fork, seat) == knowledge(match, seat)
            assert support.audit(fork) == []


def test_a_fork_is_independent(played):
    for number, match in played.stops(one_in=2):
        before, fork = support.snapshot(match), match.fork(match.decision.seat, seed=number)
        pick = support.at_random(number, asides=4)
        for _ in range(PLAYED_ON):
            if fork.decision is not None:
                fork.play(pick(fork))
        assert support.audit(fork) == []
        assert support.snapshot(match) == before


def test_a_fork_depends_only_on_knowledge_and_seed(played):
    for number, match in played.stops():
        seat = number % len(match.seats)
        otherwise = match.fork(seat, seed=1)
        assert_play_out_alike(match.fork(seat, seed=2), otherwise.fork(seat, seed=2))


def test_a_secret_move_leaves_no_trace_in_a_rivals_fork(played):
    """Comparing views would miss a secret that a rule holds in a local variable."""
    for number, match in played.stops():
        mover, worlds = match.decision.seat, (match, support.twin(match))
        for world, place in zip(worlds, (0, -1), strict=True):
            world.play(world.decision.moves[place])
            _play_while_deciding(world, mover, support.at_random(number))
        if any(world.decision is None or world.decision.seat == mover for world in worlds):
            continue
        rival = match.decision.seat
        if knowledge(worlds[0], rival) == knowledge(worlds[1], rival):
            assert_play_out_alike(*(world.fork(rival, seed=3) for world in worlds))


def _play_while_deciding(match, seat, pick):
    for _ in range(LONGEST_SITTING):
        if match.decision is not None and match.decision.seat == seat:
            match.play(pick(match))


def test_an_undoable_move_shows_nothing_new(played):
    for number, match in played.stops():
        move = played.moves[number]
        seat = match.decision.seat if move.aside_of is None else move.aside_of
        forks = [match.fork(seat, seed) for seed in (1, 2)]
        match.play(move)
        if match.can_undo(seat):
            for fork in forks:
                fork.play(move)
                assert knowledge(fork, seat) == knowledge(match, seat)


def test_a_bot_chooses_alike_whatever_the_secrets(played):
    levels = LEVELS if played.game.id in GAME_IDS else ("random", "greedy")
    for level, (number, match) in zip(cycle(levels), played.stops()):
        seat = match.decision.seat
        sent = fork_codec.unpack(fork_codec.pack(match, seat, number), lambda _: played.game)
        bots = [engines.bot(level, number, BOT_BUDGET) for _ in range(2)]
        move = bots[0].choose(match)
        assert move in match.decision.moves
        assert bots[1].choose(sent) == move
        aside = bots[0].interject(match, seat)
        assert aside in (None, *match.asides(seat))
        assert bots[1].interject(sent, seat) == aside
