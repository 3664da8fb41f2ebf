"""Deals, binding terms, pledges, promise cards and the chance to raise cash."""

import pytest

from engines import Move
from engines.john_company import ids, previews
from engines.john_company.firms.state import Firm
from engines.john_company.names import Law, Phase
from tests import support
from tests.john_company.scenes import (
    BOX,
    board,
    cash,
    control,
    family_turn,
    give,
    hiring,
    lend,
    madras_trade,
    offer,
    operate,
    past_the_call,
    picking,
    points,
    resolving,
    shares,
    stage,
    strike,
    take_up,
    use_up_members,
    voting,
    write_terms,
)
from tests.scene import asked, named, now, offered, play, refusal, told, verbs


def a_hire(**more):
    state = board(cash=3, chairman=0, **more)
    state.presidencies["bombay"].writers = [0, 1, 2]
    return state


def test_everything_changes_hands_at_once_and_only_on_acceptance():
    state = board(cash=5)
    give(state, 1, "luxury_1", "company_fraud")
    shares(state, 0, 0, 2)
    match = past_the_call(family_turn(state))
    gives = {"card:luxury_1": 1, "secret:0": 1, "promise:cash:1": 1}
    offer(match, 1, 2, gives, gets={"cash": 3, "share": 1})
    assert (asked(match), cash(match), match.asides(0)) == (("reply", 2), [5, 5, 5], ())
    preview = previews.after_deal(match.view(2), BOX)
    assert (preview.families[2].vp, preview.board.secrets[0].card) == (2, "")
    play(match, "accept", "")
    state = now(match)
    assert (cash(match), points(match)) == ([5, 8, 2], [0, 0, 2])
    assert [family.shares for family in state.families] == [0, 1, 1]
    assert state.promises == {"promise:cash:1": 2}
    assert [match.view(seat).board.secrets[0].card for seat in (0, 2)] == ["", "company_fraud"]
    assert (asked(match), match.can_undo(2)) == (("family_action", 0), False)


def test_a_counter_offer_with_a_reason():
    match = family_turn(board(cash=5))
    offer(match, 0, 1, gives={"cash": 1}, gets={"promise:cash:1": 1})
    play(match, "counter")
    assert refusal(match, Move("offer")) == "A counter-offer must change something."
    write_terms(match, 0, {"cash": 2})
    play(match, "offer", "adds_little:price=1:cash=5")
    assert match.log(2)[-1].text == (
        "Cobalt counters: Amber would pay Cobalt £3 instead of £1. The rest stands. "
        "“£1 adds little to my £5.”"
    )
    play(match, "decline", "")
    assert (cash(match), now(match).deal, now(match).talks[0].struck) == ([5, 5, 5], None, False)


def test_haggling_has_an_end():
    match = family_turn(board(cash=9))
    offer(match, 0, 1, gives={"cash": 1})
    for _ in range(5):
        play(match, "counter")
        write_terms(match, 0, {"cash": 1})
        play(match, "offer")
    assert verbs(match) == {"accept", "decline"}


def test_what_cannot_be_traded():
    state = board(cash=1, chairman=0)
    give(state, 0, "lord_highgate", "company_fraud")
    state.secrets[0].played = True
    match = family_turn(state)
    play(match, "deal", target="family:1", aside_of=0)
    items = {move.piece for move in offered(match, "add", target="family:0")}
    assert {ids.kind_of(item) for item in items} == {"cash", "promise", "owe"}
    assert refusal(match, Move("add", "cash", "family:0", 2)) == "Amber does not have that to give."
    assert refusal(match, Move("offer")) == "Put something into the deal first."


def test_a_share_needs_a_piece_of_the_buyers():
    state = board()
    state.families[0].shares, state.trainees = 1, [1] * 18
    match = family_turn(state)
    play(match, "deal", target="family:1", aside_of=0)
    assert "no family member" in refusal(match, Move("add", "share", "family:0", 1))


def test_blackmail_can_be_shown_without_being_given():
    state = board()
    give(state, 0, "company_fraud")
    match = family_turn(state)
    strike(match, 0, 1, gives={"peek:0": 1})
    assert [match.view(seat).board.secrets[0].card for seat in (1, 2)] == ["company_fraud", ""]
    assert now(match).secrets[0].holder == 0


def test_a_binding_term_is_carried_out_at_once():
    match = hiring(a_hire(), "manager_of_shipping")
    strike(match, 2, 0, gives={"cash": 2}, term=("hire", "writer:bombay:2"))
    assert (now(match).offices["manager_of_shipping"].holder, cash(match)) == (2, [5, 3, 1])
    assert told(match, "deal_struck")[0]["term"][:3] == (0, "hire", "hire")


def test_only_the_decider_can_be_bound():
    match = hiring(a_hire(), "manager_of_shipping")
    play(match, "deal", target="family:2", aside_of=1)
    assert "can be bound" in refusal(match, Move("bind"))


def test_a_term_is_judged_after_the_exchange():
    state = board(cash=3)
    match = family_turn(state)
    play(match, "deal", target="family:0", aside_of=1)
    write_terms(match, 1, {"cash": 1})
    play(match, "bind")
    play(match, "purchase_luxury")
    play(match, "remove", "cash")
    assert "could not be met" in refusal(match, Move("offer"))
    write_terms(match, 1, {"cash": 1})
    assert cash(match) == [3, 3, 3]
    play(match, "offer")
    take_up(match, 1)
    play(match, "accept")
    assert (cash(match), points(match)) == ([0, 2, 3], [2, 0, 0])


def test_a_refused_consent_is_asked_again_after_a_deal():
    match = hiring(a_hire(), "manager_of_shipping")
    own = play(match, "hire", "writer:bombay:0")
    play(match, "yes")
    play(match, "no")
    assert own not in match.decision.moves
    strike(match, 0, 2, gives={"cash": 1}, gets={"owe:consent": 1})
    match.play(own)
    assert asked(match) == ("allow_nepotism", 2)
    play(match, "yes")
    assert now(match).offices["manager_of_shipping"].holder == 0


@pytest.mark.parametrize(("purse", "after"), [(5, [3, 7, 5]), (1, [0, 2, 1])])
def test_the_cash_promise(purse, after):
    state = board(cash=purse)
    lend(state, "cash", 0, 1)
    match = family_turn(state)
    play(match, "call_in", aside_of=1)
    assert (cash(match), now(match).promises) == (after, {})
    assert "purchase_luxury" not in verbs(match)


def test_the_cash_promise_can_stop_upkeep():
    state = board(cash=2)
    state.families[0].prizes = [2]
    lend(state, "cash", 0, 1)
    match = stage(state, Phase.UPKEEP)
    play(match, "call_in")
    assert asked(match) == ("short_of_upkeep", 0)


def test_the_office_bonus_promise():
    state = board()
    lend(state, "office_bonus", 0, 2)
    match = madras_trade(state, writers=[0])
    assert asked(match) == ("call_bonus", 2)
    play(match, "call_in")
    assert cash(match) == [1, 0, 2]


@pytest.mark.parametrize(("last_roll", "claimed"), [(3, True), (6, False)])
def test_a_ruined_governors_bonus_cannot_be_claimed(last_roll, claimed):
    state = board()
    control(state, "bombay", governor=0)
    lend(state, "office_bonus", 0, 2)
    match = operate(state, "president_bombay", dice=(1, 1, 1, 3, 3, last_roll))
    play(match, "administer")
    play(match, "recruit")
    play(match, "administer")
    play(match, "administer")
    assert bool(offered(match, "call_in")) == claimed


def test_the_votes_promise_turns_the_prime_ministers_enterprises():
    state = board()
    give(state, 0, "workshop_1")
    lend(state, "enterprise_votes", 0, 1)
    match = voting(state, Law.CALICO_ACTS)
    play(match, "call_in")
    assert asked(match) == ("vote", 1)
    play(match, "deal", target="family:2", aside_of=0)
    assert "promised" in refusal(match, Move("add", "card:workshop_1", "family:0", 1))
    play(match, "withdraw")
    play(match, "vote_against", "card:workshop_1")
    assert (now(match).bill.support, now(match).opposition_leader) == (-1, 1)


def test_the_nepotism_promise():
    state = a_hire()
    lend(state, "nepotism_consent", 1, 0)
    match = hiring(state, "manager_of_shipping")
    play(match, "hire", "writer:bombay:0")
    play(match, "no")
    play(match, "call_in")
    play(match, "yes")
    assert (now(match).offices["manager_of_shipping"].holder, now(match).promises) == (0, {})


def test_the_london_season_promise():
    state = board()
    give(state, 0, "becky_sharp")
    lend(state, "london_season_pick", 0, 2)
    match = picking(state, "foundry", "company_fraud")
    play(match, "call_in")
    assert named(match, "take", "piece") == {"card:foundry", "secret:0"}
    assert now(match).secrets[0].seen_by == [2]
    play(match, "take", "card:foundry")
    assert now(match).families[2].enterprises == ["foundry"]


def test_a_promise_can_be_passed_on_or_home():
    state = board()
    lend(state, "office_bonus", 0, 1)
    match = family_turn(state)
    strike(match, 1, 2, gives={"promise:office_bonus:0": 1})
    assert "will be asked" in refusal(match, Move("call_in", "promise:office_bonus:0", aside_of=2))
    strike(match, 2, 0, gives={"promise:office_bonus:0": 1})
    assert now(match).promises == {}


def test_a_family_short_of_upkeep_may_borrow_or_give_up_a_prize():
    state = board(cash=2)
    state.families[1].prizes = [1, 2]
    match = stage(state, Phase.UPKEEP)
    assert match.decision.prompt.startswith("You are £1 short of your £3 upkeep")
    other = support.twin(match)
    strike(match, 1, 0, gets={"cash": 1})
    assert (cash(match), points(match)) == ([1, 0, 2], [0, 6, 0])
    play(other, "forfeit", "prize:1")
    assert (cash(other), points(other)) == ([2, 0, 2], [0, 4, 0])


def test_a_taxed_card_does_not_escape_by_changing_hands():
    state = board()
    state.families[0].cash = 3
    give(state, 1, "workshop_1")
    match = resolving(state, Law.TREASURE_REFORM, policy=10)
    strike(match, 1, 0, gives={"card:workshop_1": 1})
    assert cash(match) == [2, 0, 0]


def test_a_promise_sold_at_its_moment_is_put_to_its_new_holder():
    state = board()
    lend(state, "london_season_pick", 0, 2)
    match = picking(state, "foundry")
    strike(match, 2, 1, gives={"promise:london_season_pick:0": 1})
    assert asked(match) == ("call_pick", 1)


def test_a_term_that_was_tried_and_dropped_leaves_no_trace():
    state = board()
    lend(state, "london_season_pick", 0, 2)
    match = picking(state, "foundry")
    offer(match, 2, 1, term=("call_in",))
    play(match, "decline")
    strike(match, 2, 0, gives={"promise:london_season_pick:0": 1})
    assert asked(match) == ("pick_card", 0)


def with_no_member_to_spare(*prizes, family=1):
    state = board(cash=5)
    shares(state, 0, 0, 3)
    use_up_members(state, family, *prizes)
    return state


def test_a_share_takes_a_piece_off_the_prize_of_its_buyers_choice():
    match = family_turn(with_no_member_to_spare(1, 2))
    offer(match, 2, 1, gives={"share": 1})
    assert previews.after_deal(match.view(1), BOX).families[1].vp == 4
    play(match, "accept", "")
    assert asked(match) == ("recall", 1)
    play(match, "forfeit", "prize:2")
    own = now(match).families[1]
    assert (own.shares, own.prizes, asked(match)) == (1, [1], ("family_action", 0))


def test_a_family_takes_no_more_shares_than_it_has_pieces():
    match = family_turn(with_no_member_to_spare(1, 1))
    play(match, "deal", target="family:1", aside_of=2)
    write_terms(match, 2, {"share": 2})
    assert "no family member" in refusal(match, Move("add", "share", "family:2", 1))
    play(match, "offer", "")
    play(match, "accept", "")
    assert (now(match).families[1].shares, points(match)[1]) == (2, 0)


@pytest.mark.parametrize(("given", "prizes"), [({}, []), ({"share": 1}, [2])])
def test_a_share_that_is_given_frees_a_piece_for_a_firm_share(given, prizes):
    state = board(cash=5)
    shares(state, 0, 1, 0)
    state.firms[2] = Firm([2, 2], london=0)
    use_up_members(state, 1, 2)
    match = family_turn(state)
    strike(match, 1, 2, gives=given, gets={"firm_share:2": 1})
    assert (now(match).firms[2].shares, now(match).families[1].prizes) == ([1, 2], prizes)


def test_no_term_counts_on_the_piece_that_a_share_takes():
    match = family_turn(with_no_member_to_spare(1, family=0))
    play(match, "deal", target="family:0", aside_of=2)
    write_terms(match, 2, {"share": 1})
    play(match, "bind")
    assert verbs(match) == {"purchase_luxury", "purchase_shipyard", "purchase_workshop"}
    assert now(match).families[0].prizes == [1]
