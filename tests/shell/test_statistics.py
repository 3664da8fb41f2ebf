import pytest
from PySide6.QtCore import Qt

import engines
from desktop.bridge.storage import results
from engines.core.seats import seats_for
from tests import support
from tests.shell.gestures import click


def finish(name, players, options=None, rewind=False):
    match = engines.new_match(
        "compania", len(players), len(name), options, seats=seats_for(players)
    )
    support.play_to_end(match)
    if rewind:
        match.rewind(30)
        support.play_to_end(match)
    results.keep(match, f"compania-{name}")
    return match


def test_results_are_grouped_by_mode_and_rivals_and_help_is_marked(window):
    duel = finish("a", ["human", "easy"], {"advanced": True})
    solos = [finish(name, ["human"], {"character": "banker"}, name == "b") for name in ("b", "cc")]
    click(window.library.statistics)
    best = max(match.result.scores[0] for match in solos)
    first, second = window.page.results.rows
    won = str(int(0 in duel.result.winners))
    assert first[:5] == ("Amber", "2 players, Advanced rules", "Easy", "1", won)
    assert second[1:6] == ("Solo, Character: The Banker", "The game", "2", "0", str(best))
    assert (first[-1], second[-1]) == ("", "1 rewound")
    assert [it[0] for it in window.page.solo][:1] == [f"{best}, Amber"]
    assert len(window.page.solo) == 2


def test_each_seats_own_dice_are_counted(window):
    matches = [
        finish("x" * length, ["human", "human"], {"advanced": True}) for length in range(1, 6)
    ]
    rolls = [e for m in matches for e in support.events(m) if e.kind in ("rolled", "rerolled")]
    faces = [event.facts["face"] for event in rolls if event.seat == 1]
    window.show_statistics()
    window.grab()
    assert faces
    assert window.page.dice["Cobalt"] == [faces.count(face) for face in range(1, 7)]


def test_finishing_a_game_at_the_table_records_it(window, sit_down):
    match = engines.new_match("compania", 1, 3)
    support.play_until(match, lambda match: match.view(0).round == 9)
    sit_down(match).play_to_end()
    assert [record.scores for record in results.records_of("compania").values()] == [
        match.result.scores
    ]


@pytest.mark.parametrize(("game", "rival"), [("pampero", "Rival"), ("john_company", "The Crown")])
def test_the_score_sheet_has_a_column_for_a_rival_that_the_rules_play(sit_down, game, rival):
    scores = sit_down(engines.new_match(game, 1, seed=1)).screen.session.scores
    names = [scores.headerData(n, Qt.Orientation.Horizontal) for n in range(scores.columnCount())]
    assert names == ["Amber", rival]
