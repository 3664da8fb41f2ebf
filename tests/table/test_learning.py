"""What every game gives a newcomer, an owner, and somebody who cannot use a mouse."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import engines
from desktop.games.registry import presenter_for
from desktop.games.rulebook import rulebook
from desktop.table.view.sprites import render
from engines.core import internals
from engines.core.chance import Chance
from engines.core.components import components_in
from engines.core.seats import HUMAN, seats_for
from engines.registry import GAME_IDS, find_game
from tests import support
from tests.table.positions import stops

pytestmark = pytest.mark.parametrize("game", GAME_IDS)


def test_the_rules_explain_every_prompt_refusal_and_event(game):
    wording, sections = find_game(game).wording, rulebook(game)
    kinds = {*wording.prompts, *wording.refusals, *wording.events}
    topics = {topic for section in sections for topic in section.topics} - {"rewound"}
    assert sorted(map(str, kinds - topics)) == []
    assert sorted(topics - kinds) == []
    assert "ruling" in sections[-1].title.lower()


def test_the_gallery_draws_components_of_the_set_and_says_what_they_do(qapp, game):
    box = find_game(game).components
    places = [place for place, _ in components_in(box)]
    items = list(presenter_for(game)(box, seats_for([HUMAN])).gallery())
    assert items
    for place, detail in items:
        assert any(f"{place}.".startswith(f"{known}.") for known in places), place
        assert detail.title and detail.text, place
        assert not render(detail.face, 0.2).isNull()


def test_the_position_is_told_in_words_from_a_view_alone(game):
    for match in stops(game, per_prompt=1):
        for seat in (None, match.decision.seat):
            text = "\n".join(internals.position_in_words(match, seat))
            assert all(each.name in text for each in match.seats)
            assert not set("_{}[]") & set(text), text


@pytest.mark.usefixtures("unwritten_saves")
def test_a_game_is_finished_by_keyboard_from_the_named_list_of_moves(sit_down, window, game):
    players = min(find_game(game).info.player_counts)
    match, pick = engines.new_match(game, players, seed=2), support.at_random(2)
    moves = []
    while match.decision is not None:
        moves.append(pick(match))
        match.play(moves[-1])
    match, chance = engines.new_match(game, players, seed=2), Chance(0)
    for move in moves[: -min(60, len(moves))]:
        match.play(move)
    mouse = sit_down(match)
    window.setUpdatesEnabled(False)

    def press(key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(window.focusWidget(), key, modifier)
        mouse.wait()

    while match.result is None:
        if mouse.screen.curtain.isVisible():
            press(Qt.Key.Key_Return)
            continue
        before = len(mouse.moves_made)
        press(Qt.Key.Key_E, Qt.KeyboardModifier.ControlModifier)
        listed = window.focusWidget()
        assert listed.accessibleName() == "Moves"
        for _ in range(chance.below(len(match.decision.moves))):
            QTest.keyClick(listed, Qt.Key.Key_Down)
        assert listed.currentIndex().data()
        press(Qt.Key.Key_Return)
        if len(mouse.moves_made) == before:
            anyway = next(it for it in mouse.screen.prompt.buttons if it.text().endswith("anyway"))
            anyway.setFocus()
            press(Qt.Key.Key_Space)
        assert len(mouse.moves_made) > before
