"""What holds for the table of every game."""

from collections import deque

import pytest

import engines
from desktop.table.sight import Sight
from desktop.table.view.sprites import render
from engines.core import internals
from engines.core.seats import seats_for
from engines.registry import GAME_IDS, find_game
from tests import support
from tests.table.positions import layout_at_rest, presenter_of, stops

MOST_DRAFTS = 150


def check(layout):
    ids = [piece.id for piece in layout.pieces]
    assert len(set(ids)) == len(ids), {id for id in ids if ids.count(id) > 1}
    assert [piece.id for piece in layout.pieces if not layout.bounds.holds(piece.at)] == []


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_offered_move_can_be_made_on_the_table(qapp, game):
    for match in stops(game, per_prompt=2):
        missing, drafts, tried = set(match.decision.moves), deque([{}]), []
        while missing and drafts and len(tried) < MOST_DRAFTS:
            if (draft := drafts.popleft()) in tried:
                continue
            tried.append(draft)
            layout = layout_at_rest(match, draft)
            check(layout)
            names = {"", *(piece.name for piece in layout.pieces)}
            for gesture in layout.gestures:
                if gesture.moves or gesture.draft:
                    assert {gesture.piece, gesture.target} <= names, gesture
                    missing -= set(gesture.moves[:1])
                    if not gesture.moves:
                        drafts.append({**draft, **gesture.draft})
        assert not missing, f"at {support.prompt_of(match)}"


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_face_and_its_enlargement_can_be_drawn(qapp, game):
    pieces = [p for match in stops(game, per_prompt=1) for p in layout_at_rest(match).pieces]
    faces = {p.face for p in pieces} | {p.detail.face for p in pieces if p.detail}
    for face in faces - {None}:
        assert not render(face, 0.2).isNull()


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_spectator_can_follow_the_fullest_table_event_by_event(qapp, game):
    match = engines.new_match(game, max(find_game(game).info.player_counts), seed=3)
    presenter, pick, shown = presenter_of(match), support.at_random(3), set()

    def watch(event):
        entry = internals.entry_for(match, event, None)
        if entry is not None and (entry.kind, entry.seat) not in shown:
            shown.add((entry.kind, entry.seat))
            check(presenter.layout(Sight(match.view(None), None, entry)))

    while match.decision is not None:
        internals.play_watched(match, pick(match), watch)
    check(presenter.layout(Sight(match.view(None), None)))


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.usefixtures("unwritten_saves")
def test_a_whole_game_is_played_by_mouse_against_the_computer(sit_down, game):
    counts = find_game(game).info.player_counts
    players = min(count for count in counts if count >= 3)
    seats = seats_for(["human", *["random"] * (players - 1)])
    mouse = sit_down(engines.new_match(game, players, seed=5, seats=seats))
    mouse.play_to_end()
    assert mouse.screen.scores.isVisible()
    assert mouse.sentence == mouse.match.result.reason
