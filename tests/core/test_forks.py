import pytest

from engines import IllegalMove, SaveError, SetupError
from engines.core import fork_codec, internals, saves
from engines.core.events import Event
from tests import support
from tests.convoy import BUY, CONVOY, SAIL, Convoy
from tests.core.tables import in_port, midway, texts
from tests.scene import play
from tests.support import state_of


def after_a_bid(amount):
    match = support.new_match(CONVOY, 3)
    play(match, "bid", amount=amount)
    return match


def test_a_bid_stays_hidden_until_all_have_bid():
    match = after_a_bid(2)
    assert (texts(match, 0), texts(match, 1)) == (["Amber bids 2."], ["Amber bids in secret."])
    assert match.log(1)[0].facts == {}
    play(match, "bid", amount=1)
    play(match, "bid", amount=0)
    assert "The bids are 2, 1 and 0." in texts(match, None)


def test_a_secret_without_witnesses_is_known_to_nobody():
    buried = Event("buried", secrets={"card": "wind"})
    assert buried.known_to(0) == buried.known_to(None) == Event("buried")


def test_a_fork_guesses_a_rivals_bid_and_keeps_its_own():
    match = after_a_bid(2)
    assert {state_of(match.fork(1, seed)).bids[0] for seed in range(30)} == {0, 1, 2}
    assert {state_of(match.fork(0, seed)).bids[0] for seed in range(30)} == {2}


def test_forks_of_two_secrets_are_one():
    assert state_of(after_a_bid(0).fork(1, 7)) == state_of(after_a_bid(2).fork(1, 7))


def test_a_fork_of_a_fork_does_not_restore_the_truth():
    match = after_a_bid(2)
    for seed in range(10):
        fork = match.fork(1, seed)
        assert fork.fork(0, 1).view(0) == fork.view(0)
        assert internals.position_of(fork).branch().state == state_of(fork)


def test_a_fork_keeps_only_its_seats_log():
    fork = after_a_bid(2).fork(1, 0)
    play(fork, "bid", amount=1)
    assert texts(fork, 0) == ["Amber bids in secret.", "Cobalt bids in secret."]
    assert texts(fork, 1) == ["Amber bids in secret.", "Cobalt bids 1."]
    assert texts(fork.fork(0, 0), 1) == ["Amber bids in secret.", "Cobalt bids in secret."]


def test_a_fork_in_the_middle_of_a_deal_finishes_it():
    match = in_port()
    play(match, "deal", target="2", aside_of=1)
    play(match, "offer", amount=1)
    fork = match.fork(2, 0).fork(2, 1)
    play(fork, "accept")
    assert (state_of(fork).coins, state_of(match).coins) == ([4, 3, 5], [4, 4, 4])
    assert support.prompt_of(fork) == "voyage"


def test_a_fork_has_other_dice_even_if_a_rule_holds_them_in_a_local():
    class Holding(Convoy):
        async def voyage(self, table):
            dice = table.chance
            await super().voyage(table)
            table.state.roll = dice.roll()

    match, rolls = in_port(Holding(), dice=[6]), set()
    for seed in range(30):
        fork = match.fork(0, seed)
        fork.play(BUY)
        rolls.add(state_of(fork).roll)
    assert rolls == {1, 2, 3, 4, 5, 6}


def test_a_fork_has_no_past():
    fork = in_port().fork(0, 0)
    fork.play(BUY)
    assert not fork.can_undo(0)
    for go_back in (fork.undo, fork.rewind):
        with pytest.raises(IllegalMove, match="A fork cannot"):
            go_back(0)
    with pytest.raises(SaveError, match="A fork cannot be saved"):
        saves.encode(fork)


def test_a_forks_seed_is_any_whole_number():
    match = in_port()
    for seed in (-1, 10**30):
        match.fork(0, seed).play(SAIL)
    with pytest.raises(SetupError, match="A seed is a whole number"):
        match.fork(0, "7")


def test_a_parcel_carries_a_fork():
    match = midway()
    sent = fork_codec.unpack(fork_codec.pack(match, 1, 9), lambda _: CONVOY)
    assert state_of(sent) == state_of(match.fork(1, 9))
    assert (sent.decision, sent.log(1)) == (match.decision, [])
