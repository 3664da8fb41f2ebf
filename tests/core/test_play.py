import pytest

from engines import IllegalMove, Move, SetupError
from engines.core import internals
from engines.core.chance import Chance
from engines.core.events import note
from engines.core.moves import PASS
from tests import support
from tests.convoy import BUY, CONVOY, SAIL, Convoy
from tests.core.tables import in_port, let_the_roll_stand, texts
from tests.scene import play, refusal
from tests.support import snapshot, state_of


def test_a_deal_passes_the_decision_back_and_forth_and_then_returns_it():
    match = in_port()
    play(match, "deal", target="2", aside_of=1)
    assert match.decision.seat == 1
    play(match, "offer", amount=1)
    assert (match.decision.seat, match.decision.prompt) == (2, "Cobalt names 1 coin.")
    play(match, "offer", amount=2)
    assert (match.decision.seat, match.decision.prompt) == (1, "Vermilion names 2 coins.")
    play(match, "accept")
    assert state_of(match).coins == [4, 2, 6]
    assert state_of(match).hands == [["wind"], ["storm", "wind"], []]
    assert (match.decision.seat, support.prompt_of(match)) == (0, "voyage")


def test_only_the_parties_hear_the_haggling():
    match = in_port()
    play(match, "deal", target="2", aside_of=1)
    play(match, "offer", amount=1)
    play(match, "refuse")
    assert texts(match, 1) == texts(match, 2) == ["Cobalt names 1 coin."]
    assert texts(match, 0) == texts(match, None) == []


def test_an_aside_changes_what_the_decider_may_do():
    match = in_port()
    for seller in "12":
        assert BUY in match.decision.moves
        play(match, "deal", target=seller, aside_of=0)
        play(match, "offer", amount=2)
        play(match, "accept")
    assert match.decision.moves == (SAIL,)


def test_asides_are_closed_outside_windows():
    match = in_port()
    deal = play(match, "deal", target="2", aside_of=1)
    assert [match.asides(seat) for seat in (0, 1, 2, None)] == [()] * 4
    assert refusal(match, deal) == "That cannot be done now. Name your price."


@pytest.mark.parametrize(("cards", "coins"), [([], 3), ([0], 6), ([0, 1], 3), ([1, 2, 0], 6)])
def test_cards_played_out_of_turn_change_the_roll(cards, coins):
    match = in_port(dice=[3])
    match.play(BUY)
    match.play(SAIL)
    for seat in cards:
        play(match, "play", aside_of=seat)
    let_the_roll_stand(match)
    assert state_of(match).coins[0] == coins


def test_the_rules_get_an_aside_as_they_offered_it():
    class Exact(Convoy):
        async def aside(self, table, seat, move):
            heard.append((seat, move))

    heard = []
    play(in_port(Exact()), "deal", target="2", aside_of=1)
    assert heard == [(1, Move("deal", target="2"))]


def test_a_lone_move_is_played_unasked_unless_it_is_secret():
    state = support.opening_state(CONVOY, 2)
    state.coins = [0, 4]
    match = support.match_at(CONVOY, 2, state)
    assert match.decision.moves == (Move("bid"),)
    play(match, "bid")
    play(match, "bid")
    play(match, "deal", aside_of=0)
    assert (match.decision.seat, texts(match, 0)[-1]) == (1, "Amber names 0 coins.")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Move("bid", amount=9), "You have only 4 coins."),
        (PASS, "That cannot be done now. Bid for a card."),
        (Move("bid", aside_of=-1), "There is no seat -1."),
        (Move("bid", aside_of="0"), "There is no seat '0'."),
        ("bid", "'bid' is not a move; pick one of decision.moves."),
    ],
)
def test_a_refusal_gives_its_reason(move, reason):
    match = support.new_match(CONVOY, 2)
    assert refusal(match, move) == match.why_not(move) == reason
    with pytest.raises(IllegalMove):
        match.label(move)


def test_a_refused_aside_gives_its_reason():
    match = in_port()
    match.play(SAIL)
    assert refusal(match, Move("play", "storm", aside_of=0)) == "You hold no such card."


@pytest.mark.parametrize("seat", [-1, 3, "0", 1.0, True])
def test_there_is_no_such_seat(seat):
    match = in_port()
    for ask in (match.view, match.log, match.asides, match.fork, match.can_undo, match.undo):
        with pytest.raises(SetupError, match="There is no seat"):
            ask(seat)


@pytest.mark.parametrize("fault", [ZeroDivisionError, KeyboardInterrupt])
@pytest.mark.parametrize("forked", [False, True])
def test_a_rule_that_raises_changes_nothing(fault, forked):
    class Faulty(Convoy):
        broken = True

        def sell(self, table, seat):
            super().sell(table, seat)
            table.chance.roll()
            if self.broken:
                raise fault

    game = Faulty()
    matches = [in_port(game), in_port()]
    for match in matches:
        match.play(BUY)
    matches = [match.fork(0, 5) if forked else match for match in matches]
    for match in matches:
        match.play(SAIL)
        match.play(PASS)
    match, sound = matches
    for _ in range(2):
        with pytest.raises(fault):
            match.play(PASS)
        assert snapshot(match) == snapshot(sound)
    game.broken = False
    match.play(PASS)
    assert texts(match, None)[-1].startswith("Amber earns")


class FaultInTheNextStep(Convoy):
    async def voyage(self, table):
        assert table.state.goods[0] == 0
        await super().voyage(table)


class DeadEnd(Convoy):
    async def voyage(self, table):
        if table.state.goods[0]:
            await table.choose(0, note("voyage"), list, window=True)
        await super().voyage(table)


class Endless(Convoy):
    async def voyage(self, table):
        if not table.state.goods[0]:
            await super().voyage(table)


@pytest.mark.parametrize(
    ("faulty", "message"),
    [(FaultInTheNextStep, "1 == 0|^$"), (DeadEnd, "dead end"), (Endless, "without a decision")],
)
def test_a_move_that_leads_the_rules_astray_is_taken_back(faulty, message):
    match = in_port(faulty())
    before = snapshot(match)
    with pytest.raises((AssertionError, RuntimeError), match=message):
        match.play(BUY)
    assert snapshot(match) == before
    match.play(SAIL)
    assert support.prompt_of(match) == "roll"


def test_a_watcher_sees_the_table_at_each_event():
    match, seen = support.new_match(CONVOY, 2), []
    play(match, "bid", amount=2)
    internals.play_watched(
        match, Move("bid"), lambda event: seen.append((event.kind, match.view(None)["coins"]))
    )
    assert seen == [("bid", (4, 4)), ("bids", (4, 4)), ("drew", (2, 4))]


def test_chance_is_splitmix64():
    chance = Chance(0)
    assert [chance.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]
