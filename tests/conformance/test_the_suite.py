"""The checks catch the faults that they are there for, planted in the toy game."""

import pytest
from msgspec.structs import replace

from engines.core.events import note
from engines.core.moves import Move
from tests.conformance import test_play, test_secrets, test_time
from tests.conformance.playthrough import playthrough
from tests.convoy import Convoy, Words, bids_of


class BidInALocal(Convoy):
    async def auction(self, table):
        bids = []
        for seat in range(len(table.state.coins)):
            moves = [Move("bid", amount=bid) for bid in bids_of(table.state, seat)]
            bids.append((await table.choose(seat, note("bid"), moves.copy, secret=True)).amount)
        table.state.bids = bids
        await super().auction(table)

    async def take_bid(self, table, seat):
        pass


class OpenDeck(Convoy):
    def view(self, state, components, seat):
        return super().view(state, components, seat) | {"deck": tuple(state.deck)}


class UnsortedRedeal(Convoy):
    def redeal(self, state, components, seat, chance):
        chance.shuffle(state.deck)


class FreePeek(Convoy):
    def buy(self, table, seat):
        table.tell("drew", seat, secrets={"card": " and a ".join(table.state.deck[-4:])})
        super().buy(table, seat)


class LiveView(Convoy):
    def view(self, state, components, seat):
        return super().view(state, components, seat) | {"coins": state.coins}


class MemoryOutsideTheState(Convoy):
    def sell(self, table, seat):
        table.voyages = getattr(table, "voyages", 0) + 1
        table.state.coins[seat] += table.voyages
        table.state.goods[seat] = table.voyages
        super().sell(table, seat)


class RawLabels(Convoy):
    class wording(Words):
        def label(self, state, seat, prompt, move):
            return super().label(state, seat, prompt, replace(move, piece="card_3"))


@pytest.mark.parametrize(
    ("faulty", "check"),
    [
        (BidInALocal, test_secrets.test_a_secret_move_leaves_no_trace_in_a_rivals_fork),
        (OpenDeck, test_secrets.test_a_seat_cannot_tell_a_fork_from_the_match),
        (UnsortedRedeal, test_secrets.test_a_fork_depends_only_on_knowledge_and_seed),
        (FreePeek, test_secrets.test_an_undoable_move_shows_nothing_new),
        (LiveView, test_secrets.test_a_view_is_plain_data_apart_from_the_state),
        (MemoryOutsideTheState, test_time.test_a_copy_plays_on_as_the_game_did),
        (RawLabels, test_play.test_everything_reads_as_words),
    ],
)
def test_a_planted_fault_is_caught(faulty, check):
    games = [playthrough(faulty(), variation) for variation in range(3)]
    with pytest.raises(AssertionError):
        for played in games:
            check(played)
