"""What a plan's moves do, what they mean for each family, and whom they concern."""

import pytest

from engines.core.chance import Chance
from engines.core.moves import Move
from engines.john_company.common import sales
from engines.john_company.common.rehearsal import Rehearsal
from engines.john_company.game import GAME
from engines.john_company.mechanics.asking import FINISH
from engines.john_company.names import Law, Phase
from engines.john_company.rules.deals import interests, plans
from engines.john_company.rules.deals.interests import laws
from engines.john_company.rules.deals.interests.vocabulary import Figure, Gist, Holding, Title
from engines.john_company.state import Office, Step
from engines.john_company.wording import interests as phrases
from tests import cases, support
from tests.john_company import scenes
from tests.john_company.scenes import BOX
from tests.scene import now, offered

WORDS = GAME.wording(BOX, ["Amber", "Cobalt", "Jade", "Vermilion"])
BORROW = Move("borrow", amount=5)
AT_BEST = "At best 3 dice: 70%"
PORT = BOX.presidencies["madras"].home_port


def asked(match, moves):
    question = support.question_of(match)
    return now(match), BOX, question.seat, question.prompt.kind, moves


def concerned(state, box, family, *plan):
    others = set(range(state.seats)) - {family}
    return interests.concerned(interests.account(state, box, family, *plan), others)


def read(items, family):
    lines = []
    for item in interests.shown_to(items, [family]):
        effect = item.effects_on(family)[0]
        notes = (item.title, item.figures, effect.gist, effect.figures)
        lines.append((*map(WORDS.interest, notes), effect.change))
    return lines


def fund(office, amount):
    return Move("allocate", "balance", f"office:{office}", amount)


def test_a_budget_is_grouped_and_names_the_office_that_gets_nothing():
    state = scenes.board(4, chairman=0, president_bombay=1, president_bengal=2)
    state.balance, state.debt = 2, 0
    state.offices["president_bombay"].treasury = 0
    match = scenes.operate(state, "chairman")
    moves = [BORROW, fund("president_bombay", 7), BORROW, fund("president_bombay", 5), FINISH]
    items = interests.account(*asked(match, moves))
    assert read(items, 2) == [
        ("Take 2 Debt", "Balance £2 → £12", "No change", "", 0),
        ("£12 to Bombay", "Treasury £0 → £12", "No change", "", 0),
        ("Nothing to Bengal", "Treasury stays £3", "Your office gets nothing", AT_BEST, -1),
    ]
    assert read(items, 1)[1][2:] == ("Your odds: 0% → 99%", "With at most 12 dice", 1)
    assert len(read(items, 1)) == 2
    assert concerned(*asked(match, moves)) == {1, 2}


def test_paying_no_dividends_says_what_is_given_up():
    state = now(cases.load("1813-offer"))
    deal = state.deal
    items = interests.account(state, BOX, deal.decider, deal.at_hand, deal.moves)
    [(title, _, gist, figures, change)] = read(items, 0)
    assert (title, gist, figures) == ("Pay 0 dividends", "You receive £0", "You could have £9")
    assert change < 0


def test_a_hire_concerns_only_those_with_a_candidate():
    state = scenes.board(4, director_of_trade=0)
    state.presidencies["madras"].writers = [1, 2]
    match = scenes.hiring(state, "president_madras")
    if support.prompt_of(match) != "hire":
        scenes.past_the_call(match)
    moves = offered(match, "hire", "writer:madras:1")
    assert concerned(*asked(match, moves)) == {1, 2}
    passed_over = ("You are passed over", "Your writer in Madras could have it", -1)
    assert read(interests.account(*asked(match, moves)), 2)[0][2:] == passed_over


def test_a_trade_pays_what_the_account_says():
    state = scenes.board(4)
    state.offices["president_madras"] = Office(holder=0, treasury=3)
    state.seas["south"], state.presidencies["madras"].writers = ["company"], [1, 2]
    match = scenes.operate(state, "president_madras", (1, 1, 1))
    moves = [Move("trade", "madras"), Move("spend", amount=3)]
    items, balance = interests.account(*asked(match, moves)), now(match).balance
    assert read(items, 1)[0][2:] == ("You may earn £1", "Chance of success: 70%", 1)
    crowded = "2 writers for 1 order. First in line: 1 of Cobalt's"
    assert read(items, 2)[0][2:] == ("Your writer may get no order", crowded, -1)
    assert concerned(*asked(match, moves)) == {1, 2}
    for move in (*moves, Move("fill", "writer:madras:1", f"order:{PORT}")):
        match.play(move)
    assert scenes.cash(match) == [1, 1, 0, 0]
    assert now(match).balance - balance == items[0].figures.facts["income"]


def test_a_hire_of_ones_own_names_whose_consent_it_needs_and_a_refused_one_is_no_loss():
    state = scenes.board(director_of_trade=0)
    state.presidencies["madras"].writers = [0, 1, 2]
    match = scenes.hiring(state, "president_madras")
    own, rivals = (offered(match, "hire", f"writer:madras:{it}") for it in (0, 1))
    assert read(interests.account(*asked(match, own)), 1)[0][1].endswith(
        "with the consent of Cobalt and Jade"
    )
    match.play(own[0])
    match.play(Move("no"))
    assert read(interests.account(*asked(match, rivals)), 0)[0][2] == "No change"


def test_a_ballot_counts_the_shares_that_its_candidate_has_yet_to_cast():
    state = scenes.board()
    scenes.shares(state, 1, 3, 3)
    match = scenes.stage(state, Phase.HIRING, Step.ELECT)
    items = interests.account(*asked(match, offered(match, "support", target="family:1")))
    assert read(items, 1)[0][1] == "Makes 4 shares with the candidate's own, of 4 needed"


def test_a_vote_concerns_a_family_only_if_it_turns_a_result_that_touches_it():
    state = scenes.board(4, cash=9)
    state.presidencies["madras"].writers = [2]
    match = scenes.voting(state, Law.WRITER_PRIVILEGES)
    now(match).bill.support = -2
    assert not concerned(*asked(match, [Move("vote_for", "cash", amount=1), FINISH]))
    assert concerned(*asked(match, [Move("vote_for", "cash", amount=2), FINISH])) == {2}


def test_every_note_has_its_phrase():
    tables = (phrases.TITLES, phrases.FIGURES, phrases.GISTS, phrases.HOLDINGS)
    assert [set(it) for it in tables] == [set(it) for it in (Title, Figure, Gist, Holding)]
    assert set(sales.PLANNED) <= set(interests.ACCOUNTS)


@pytest.mark.parametrize("scenario", ["1710", "1758"])
def test_any_plan_has_an_account_in_words_that_leaves_the_table_alone(scenario):
    chance, kinds = Chance(1), set()

    def pick(match):
        question = support.question_of(match)
        if question.prompt.kind in interests.ACCOUNTS:
            table, moves, step = Rehearsal(now(match), BOX), [], question
            untouched = Rehearsal(now(match), BOX).state
            while step is not None and len(moves) < plans.LONGEST:
                moves.append(step.moves[chance.below(len(step.moves))])
                step = plans.perform(table, question.seat, moves[-1])
            items = interests.account(*asked(match, moves), question.prompt.facts)
            assert all(line[0] and line[2] for it in range(4) for line in read(items, it))
            assert {it for item in items for it in item.moves} | {FINISH} == {*moves, FINISH}
            assert now(match) == untouched
            kinds.add(question.prompt.kind)
        return question.moves[chance.below(len(question.moves))]

    support.play_to_end(support.new_match(GAME, 4, 2, {"scenario": scenario}), pick)
    assert len(kinds) > 10


def test_a_promotion_names_the_post_that_is_left():
    state = scenes.board(4, chairman=0, manager_of_shipping=1, military_affairs=2)
    match = scenes.hiring(state, "director_of_trade")
    moves = [it for it in offered(match, "hire") if it.piece.endswith(":1")]
    assert read(interests.account(*asked(match, moves)), 1)[0][2:4] == (
        "You swap one post for another",
        "Your Manager of Shipping leaves that post to be Director of Trade",
    )


def test_a_plan_not_to_trade_concerns_every_writer_there_and_the_shareholders():
    state = scenes.board(5)
    scenes.shares(state, 0, 0, 0, 2, 0)
    state.offices["president_madras"] = Office(holder=0, treasury=3)
    state.seas["south"], state.presidencies["madras"].writers = ["company"], [1, 2]
    plan = asked(scenes.operate(state, "president_madras"), [FINISH])
    assert concerned(*plan) == {1, 2, 3}
    items, income = interests.account(*plan), BOX.orders[PORT].value
    assert read(items, 1)[0][1:4] == (
        f"Forgoes up to £{income} for the Company and £2 of bonuses",
        "You earn nothing",
        "You could have £1",
    )
    assert read(items, 2)[0][2] == "No order for your 1 writer"
    assert read(items, 3)[0][2] == f"The Company forgoes up to £{income}"


def test_war_risks_officers_as_well_as_ships():
    state = scenes.board(4)
    scenes.give(state, 1, ship := next(iter(BOX.ship_names)))
    state.seas["south"], state.presidencies["madras"].officers = [ship], [1, 1]
    [effect] = laws.of_law(state, BOX, Law.WAR_AGAINST_FRANCE)
    assert WORDS.interest(effect.figures) == "Passing risks your 1 ship at sea and your 2 officers"
