"""Long random games, the words for every card, and faulty component sets."""

import pytest

from engines.core.components import decode_components, parse_toml
from engines.core.errors import ComponentError
from engines.john_company import names, previews, vocabulary
from engines.john_company.components import Components
from engines.john_company.crown import vocabulary as crown
from engines.john_company.firms import vocabulary as firms
from engines.john_company.game import GAME
from engines.john_company.rules.deals.grounds.kinds import Ground
from engines.john_company.wording import cards, describe, favors
from engines.john_company.wording.prompts import LABELS
from engines.john_company.wording.reasons import HABITS, RULES, TIES
from engines.john_company.wording.speech import GROUNDS, REASONS
from tests.conformance.test_play import assert_worded
from tests.john_company import whole_games
from tests.john_company.scenes import BOX


@pytest.mark.parametrize("seed", range(3))
def test_previews_and_words_hold_through_a_long_game(seed):
    box = whole_games.lenient_set()

    def preview(match, move):
        view = match.view(match.decision.seat)
        board = view.board
        assert_worded([match.decision.prompt, match.label(move)])
        after = previews.after_deal(view, box).board
        assert sum(it.cash for it in after.families) == sum(it.cash for it in board.families)
        if move.verb == "trade":
            plans = previews.trade_plans(board, box, board.task.subject)
            assert tuple(move.piece.split("+")) in [plan.regions for plan in plans]
        if move.verb == "roll":
            assert previews.muster_plan(board, box).odds.dice == move.amount

    match = whole_games.lenient_game(box, seed, preview)
    assert_worded(entry.text for entry in match.log(0))


def test_every_word_has_its_phrase():
    words = GAME.wording
    assert set(words.prompts) == {*vocabulary.Prompt, *crown.CrownPrompt, *firms.FirmPrompt}
    assert set(words.events) == {*vocabulary.Happened, *crown.CrownEvent, *firms.FirmEvent}
    assert set(words.refusals) == {*vocabulary.Refusal, *crown.CrownRefusal, *firms.FirmRefusal}
    assert ({*RULES, *HABITS}, set(TIES)) == (set(crown.Rule), set(crown.Tie))
    assert set(favors.NAMES) == set(crown.Favor)
    assert set(LABELS) == {*vocabulary.Verb, *names.Action, "pass"}
    assert (set(REASONS), set(GROUNDS)) == (set(vocabulary.Reason), set(Ground))


def test_everything_is_described():
    texts = [
        *(cards.card(BOX, card) for card in (*BOX.london_cards, "atlas", "workshop_1", "luxury_1")),
        *(cards.law(BOX, law) for law in names.Law),
        *map(cards.failure, names.Failure),
        *(cards.promise(BOX, kind) for kind in names.Promise),
        *(describe.office(BOX, office) for office in BOX.offices),
        *(describe.alliance(BOX, name) for name in BOX.alliances),
        *(describe.prize(BOX, at) for at in range(len(BOX.prizes))),
        *(describe.setup_card(BOX, card) for card in BOX.setup_cards),
        *map(describe.event, BOX.events.values()),
    ]
    assert_worded(texts)
    assert cards.card(BOX, "scottish_castle") == "3 power and 2 windows."


def test_the_box_holds_what_the_rulebook_lists():
    prestige = len(BOX.london_cards) - len(BOX.blackmail)
    assert (len(BOX.laws), prestige, len(BOX.blackmail), len(BOX.failures)) == (26, 20, 10, 6)
    assert (len(BOX.events), len(BOX.orders), len(BOX.offices), len(BOX.cards)) == (20, 17, 17, 68)


@pytest.mark.parametrize(
    ("printed", "typed", "problem"),
    [
        ('home_port = "bombay_south"', 'home_port = "punjab"', "presidencies.bombay.home_port"),
        ('["bengal_north"]', '["punjab"]', "connections: it lacks"),
        ('policy = "manufacturing"', 'policy = "tea"', "laws.calico_acts.policy"),
        ('"Atlas", ', "", "each shipyard a name of its own"),
        ("last_turn = 5", "last_turn = 9", "no award for turn 9"),
        ('office = "chairman"', 'office = "king"', "setup_cards.0.office: 'king' is not"),
    ],
)
def test_a_faulty_set_is_refused_with_its_cause(printed, typed, problem):
    text = GAME.components_text.replace(printed, typed, 1)
    with pytest.raises(ComponentError, match=problem):
        decode_components(parse_toml(text, "mine.toml"), Components, "mine.toml")
