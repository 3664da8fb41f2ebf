"""Set-up, planning, control, the end of a round and the end of the game."""

from collections import Counter
from itertools import groupby

import pytest

from engines import Move
from engines.compania.layout import ROUND_PHASES
from engines.compania.state import Step
from engines.compania.vocabulary import Account
from engines.core import internals
from tests import support
from tests.compania.scenes import BOX, at, begin, cubes, equip, holdings, position, run, send
from tests.scene import offered, pieces, play, refusal
from tests.support import prompt_of, state_of


def test_the_box_holds_what_the_rulebook_lists():
    assert [len(BOX.deck(advanced)) for advanced in (False, True)] == [73, 84]
    assert [len(BOX.development_tiles(advanced)) for advanced in (False, True)] == [15, 20]
    sections = (BOX.tiles, BOX.investments, BOX.sponsors, BOX.companies, BOX.characters)
    assert [len(section) for section in sections] == [26, 12, 14, 18, 6]
    by_number = sorted(BOX.investments.values(), key=lambda tile: tile.number)
    assert [tile.phase for tile in by_number] == [phase for phase in ROUND_PHASES for _ in range(3)]


def test_each_seat_keeps_two_of_four_cards_and_starts_with_nothing_else():
    match = support.new_match("compania", 3)
    dealt = pieces(match, "keep")
    assert len(dealt) == 4
    state = state_of(run(match, ", ".join(["keep"] * 6)))
    assert (state.players[0].hand, state.players[0].discards) == (dealt[:2], dealt[2:])
    assert [holdings(match, seat) for seat in range(3)] == ["2card"] * 3
    assert (state.players[0].company, state.players[0].sponsor) == (None, None)
    assert tuple(BOX.investments[tile].phase for tile in state.investments) == ROUND_PHASES
    assert not any(BOX.cards[card].advanced for card in state.deck)
    assert not any(BOX.tiles[tile].advanced for tile in state.tiles)


def test_the_advanced_rules_add_a_public_company_and_a_secret_sponsor():
    match = support.new_match("compania", 2, options={"advanced": True})
    offer = match.view(0).players[0].offer
    assert [len(pile) for pile in (offer.cards, offer.sponsors, offer.companies)] == [4, 2, 2]
    run(match, f"keep {offer.companies[1]}, keep {offer.sponsors[1]}")
    assert "already kept" in refusal(match, Move("keep", offer.companies[0]))
    support.play_until(match, lambda match: match.view(0).round == 1)
    own, seen = (match.view(seat).players[0] for seat in range(2))
    assert (own.company, own.sponsor) == (offer.companies[1], offer.sponsors[1])
    assert (seen.company, seen.sponsor, seen.hand) == (offer.companies[1], None, None)


def test_open_hands_show_cards_and_sponsors_but_not_plans():
    match = at(Step.PLAN, options={"open_hands": True}, hand=["temple-1"], sponsor="builder")
    send(match, A=1)
    seen = match.view(1).players[0]
    assert (seen.hand, seen.sponsor, seen.plan) == (("temple-1",), "builder", None)


@pytest.mark.parametrize(
    ("placed", "move", "reason"),
    [
        ("", ("die", "2", 1), "Space 2 has no tile yet."),
        ("", ("die", "A", 6), "Your dice would add up to 6; your limit is 5."),
        ("", ("die", "A", 0), "A die shows 1 to 6."),
        ("", ("subsidiary", "A", 1), "Only a two-player game has subsidiary dice."),
        ("A", ("die", "A", 1), "Space A already holds one of your dice."),
        ("ABC", ("die", "D", 1), "You have only 3 of those dice, and none is left."),
    ],
)
def test_a_die_that_cannot_be_placed(placed, move, reason):
    match = run(at(Step.PLAN), ", ".join(f"place die {space}" for space in placed))
    assert refusal(match, Move("place", *move)) == reason


def test_dice_stay_movable_until_confirm():
    match = run(at(Step.PLAN), "place die A, place die B, place die C")
    for aside in (("turn", "A", None, 3), ("shift", "A", "B"), ("shift", "A", "D"), ("lift", "C")):
        play(match, *aside, aside_of=0)
    assert dict(match.view(0).players[0].plan.dice) == {"B": 3, "D": 1}
    assert "add up to 6" in refusal(match, Move("turn", "D", amount=3, aside_of=0))
    assert run(match, "confirm").asides(0) == ()


def test_cubes_that_lose_stay_and_count_in_the_next_round():
    match = at(Step.PLAN)
    for plan in ({"A": 2}, {"A": 3}, {}):
        send(match, **plan)
    support.play_to_prompt(match, "plan", lambda match: match.decision.moves[-1])
    assert cubes(match, "A") == [(0, 2), (0, 0), (0, 0)]
    for plan in ({"A": 1}, {"A": 2}, {}):
        send(match, **plan)
    assert cubes(match, "A") == [(3, 0), (0, 2), (0, 0)]


def test_the_richest_seat_works_first():
    state = position(Step.REVEAL)
    equip(state, 2, "1kG")
    assert state_of(begin(state)).queue == [2, 0, 1]


def test_the_hand_limit_is_six():
    match = run(at(Step.COMPANY, has="8card"), "finish, discard")
    assert prompt_of(match) == "hand_limit"
    assert (holdings(run(match, "discard")), match.decision.seat) == ("6card", 1)


def test_the_last_round_has_no_end_of_round_and_stray_cubes_pay_1_each():
    own = {"has": "8card", "sole": "C", "strays": {"A": 2, "B": 3}, "holds": ["pro_operator:alpha"]}
    match = run(at(Step.COMPANY, round=9, **own), "finish, finish, finish")
    assert holdings(match) == "9kG 8card"
    sheet = internals.score_sheet(match)[0]
    assert (sheet[Account.CUBES], sheet[Account.SPONSOR], sum(sheet.values())) == (5, 4, 9)


@pytest.mark.parametrize(
    ("money", "built", "winners"),
    [
        ("1kG", [], (0,)),
        ("", [("temple-1", "temple-2", "temple-3")], (0,)),
        ("", [("temple-1", "temple-2")], (0, 1)),
        ("", ["temple-1"], (1,)),
    ],
)
def test_a_tie_goes_to_more_building_cards_and_is_otherwise_shared(money, built, winners):
    state = position(Step.SCORE, round=9, has=money, built=built)
    equip(state, 1, built=["sawmill-1", "bakery-1"])
    assert begin(state).result.winners == winners


def test_a_subsidiary_die_needs_a_space_of_its_own():
    match = run(at(Step.PLAN, 2), "place die A")
    assert "already holds" in refusal(match, Move("place", "subsidiary", "A", 1))


def test_subsidiaries_block_as_colours_of_their_own_and_earn_nothing():
    match = at(Step.PLAN, 2, round=4, strays={"B": 1})
    send(match, {"A": 2, "B": 2}, C=2)
    send(match, {"C": 1, "D": 1}, A=2)
    assert cubes(match, "A") == [(0, 0), (2, 0), (2, 0), (0, 0)]
    assert cubes(match, "B") == [(0, 1), (0, 0), (2, 0), (0, 0)]
    assert [(p.controlled, p.solely) for p in match.view(0).players] == [(1, 1), (1, 0)]
    assert pieces(match, "use") == ["C"]
    run(match, "collect, finish, collect, finish")
    assert (holdings(match, 0), holdings(match, 1)) == ("1C", "2M")
    assert [cubes(match, space)[2:] for space in "BC"] == [[(0, 0), (0, 0)], [(0, 0), (0, 1)]]


def test_stray_subsidiary_cubes_score_nothing():
    state = position(Step.SCORE, 2, round=9)
    state.board["A"].cubes = [1, 0, 3, 2]
    assert begin(state).result.scores == (5, 4)


@pytest.mark.parametrize("players", [1, 3, 4, 5, 6])
def test_only_two_players_have_subsidiaries(players):
    assert not offered(at(Step.PLAN, players, round=3), "place", "subsidiary")


def sittings(players, seed, options):
    """Each unbroken spell of one seat's decisions, with its round and its name."""
    match, pick = support.new_match("compania", players, seed, options), support.at_random(seed)
    turns = []
    while match.decision is not None:
        turns.append((state_of(match).round, match.decision.seat, internals.sitting(match)))
        match.play(pick(match))
    return [turn for turn, _ in groupby(turns)]


@pytest.mark.parametrize("players", range(1, 7))
@pytest.mark.parametrize("advanced", [False, True])
def test_a_seat_takes_the_screen_at_most_twice_a_round(players, advanced):
    for seed in range(4):
        spells = sittings(players, seed, {"advanced": advanced})
        expected = {
            (round, seat): 2 if round else 1 for round in range(10) for seat in range(players)
        }
        assert Counter((round, seat) for round, seat, name in spells if name) == expected


def test_open_hands_leave_only_the_planning_curtain():
    names = {name for _, _, name in sittings(3, 0, {"open_hands": True})}
    assert names == {None, *(f"plan {round}" for round in range(1, 10))}


def rolling(*abilities, rolls, company=None, in_deck=None):
    """The start of a round, with an ability of one tile for each of three seats."""
    state = position(Step.OPEN_ROUND, round=0)
    for seat, ability in enumerate(abilities):
        equip(state, seat, holds=[ability], company=company)
    if in_deck is not None:
        state.deck, state.players[2].hand = state.deck[:in_deck], state.deck[in_deck:]
    return begin(state, rolls)


def test_every_seat_has_rolled_before_the_first_plans():
    match = rolling(*["financial_manager:alpha"] * 3, rolls=[3, 2, 6])
    assert (support.prompt_of(match), match.decision.seat) == ("plan", 0)
    assert [holdings(match, seat) for seat in range(3)] == ["3kG", "", "3kG"]
    run(match, "confirm, confirm, confirm")
    assert [event.seat for event in support.events(match, "rolled")] == [0, 1, 2]


def test_choices_that_follow_a_roll_are_made_in_front_of_all_before_anybody_plans():
    abilities = ["speculation_brain:alpha"] * 2
    match, asked = rolling(*abilities, rolls=[4, 1, 5], company="sailove"), []
    for move in ("decline", "gain machines", "reroll", "gain electricity"):
        view = match.view(None)
        assert not any(player.ready for player in view.players)
        asked.append((view.acting, internals.sitting(match)))
        run(match, move)
    assert asked == [(0, None), (0, None), (1, None), (1, None)]
    assert (support.prompt_of(match), match.decision.seat) == ("plan", 0)


def test_the_discard_after_a_roll_waits_for_the_seats_own_sitting():
    match = rolling(*["financial_manager:beta"] * 2, rolls=[1, 4])
    assert (holdings(match, 1), support.prompt_of(match)) == ("2card", "plan")
    assert internals.sitting(run(match, "confirm")) == "plan 1"
    assert (holdings(run(match, "discard"), 1), support.prompt_of(match)) == ("1card", "plan")


@pytest.mark.parametrize(("in_deck", "each"), [(3, "3kG"), (4, "2card")])
def test_the_draws_that_the_rolls_bring_are_made_at_once(in_deck, each):
    match = rolling(*["speculation_brain:gamma"] * 2, rolls=[5, 6], in_deck=in_deck)
    assert [holdings(match, seat) for seat in (0, 1)] == [each, each]
