"""A stored game keeps the rules that it was played by, and goes on by today's."""

import pytest

from engines.ai.coach.course import replay
from engines.core import internals, saves
from tests import support
from tests.convoy import BUY, CONVOY, SAIL, Convoy
from tests.core.tables import in_port, let_the_roll_stand, texts
from tests.support import snapshot, state_of


class SecondEdition(Convoy):
    """Each seat with goods earns a coin more, and the first seat's voyage is announced."""

    version = 2

    def sell(self, table, seat):
        if table.version >= 2 and table.state.goods[seat]:
            table.state.coins[seat] += 1
        super().sell(table, seat)

    async def voyage(self, table):
        if table.version >= 2 and table.state.captain == 0:
            table.tell("sold", 0, coins=0)
        await super().voyage(table)


@pytest.fixture
def reopen(tmp_path):
    def reopen(match):
        saves.save(match, tmp_path / "game.boardroom")
        loaded = saves.load(tmp_path / "game.boardroom", lambda _: SecondEdition())
        assert (loaded.notice, texts(loaded, 0)) == (None, texts(match, 0))
        return loaded

    return reopen


def version(match):
    return internals.position_of(match).table.version


def sail(match):
    match.play(SAIL)
    let_the_roll_stand(match)


def test_a_step_that_todays_rules_would_have_played_alike_goes_on_by_them(reopen):
    match = in_port(dice=(1, 1))
    sail(match)
    match.play(BUY)
    match.play(SAIL)
    match = reopen(match)
    let_the_roll_stand(match)
    assert state_of(match).coins[1] == 4 - 1 + 1


def test_a_step_that_began_differently_ends_as_it_began(reopen):
    match = in_port(dice=(1,))
    match.play(BUY)
    match.play(SAIL)
    match = reopen(reopen(match))
    assert (version(match), internals.position_of(match.fork(0)).table.version) == (1, 1)
    let_the_roll_stand(match)
    assert (state_of(match).coins[0], version(match)) == (4 - 1, 2)


def test_an_undo_may_cross_the_change(reopen):
    match = reopen(in_port())
    before = snapshot(match)
    match.play(BUY)
    assert version(match) == 2
    match.undo(0)
    assert snapshot(match) == before


@pytest.mark.parametrize("stop", [0, 3, 7, 12, 20, 10_000])
def test_a_game_of_two_versions_is_reviewed_and_rewound_as_it_was_played(reopen, stop):
    match, pick, seen = support.new_match(CONVOY, 3, stop), support.at_random(stop, asides=4), []
    while match.decision is not None:
        if len(seen) == stop:
            match = reopen(match)
        seen.append((match.view(0), texts(match, 0)))
        match.play(pick(match))
    match = reopen(match)
    reviewed = [CONVOY.view(it.state, CONVOY.components, 0) for it, _ in replay(match)]
    assert reviewed == [*(view for view, _ in seen), match.view(0)]
    for move, (view, log) in enumerate(seen):
        rewound = support.twin(match)
        rewound.rewind(move)
        assert (rewound.view(0), texts(rewound, 0)[:-1]) == (view, log)
        assert version(reopen(support.play_to_end(rewound))) == 2
