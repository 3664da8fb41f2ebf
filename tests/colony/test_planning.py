"""What is within reach, what runs by itself, and what the table warns of."""

from itertools import combinations

import pytest

from engines.colony import planning, previews
from engines.colony.dice import FACE, tally, without
from engines.colony.state import Phase
from engines.colony.vocabulary import END_TURN, PRODUCE, SETTLE, Prompt, Verb
from engines.core.chance import Chance
from engines.core.moves import Move
from tests import cases, support
from tests.colony.scenes import BOX, scene, seat, solo
from tests.colony.test_table import click, piece
from tests.scene import foresee
from tests.table.positions import layout_at_rest, stops

pytestmark = pytest.mark.usefixtures("qapp")


def button(layout, move):
    return next(it for it in layout.gestures if it.moves == (move,))


def pieces_of(match):
    return {it.id: it for it in layout_at_rest(match).pieces}


def test_an_exchange_takes_the_dice_that_keep_a_build_open(sit_down):
    mouse = sit_down(cases.load("colony-activate"))
    assert piece(mouse, "lack:fabric_replicator").face.content[0] == "Exchange "
    assert piece(mouse, "stack:fabric_replicator").detail.text.endswith(
        "It is within reach if the Supply Exchange turns 2 Uranium into 1 GMO."
    )
    assert "Costs 2 Uranium." in mouse.preview("supply_exchange.0")
    click(mouse, "supply_exchange.0", "lot s2", "fabric_replicator")
    assert mouse.match.view(0).built == ("fabric_replicator",)


def test_one_click_exchanges_and_builds(sit_down):
    game = scene(seat("pawn_shop tweaker", "s1 s1 s3 s4"))
    mouse = sit_down(game.match)
    assert "Gives the Pirate." in mouse.preview("pirate")
    click(mouse, "pirate")
    assert (game.view.built, game.dice()) == (("pirate",), "")


@pytest.mark.parametrize(
    ("cards", "dice", "kind", "left"),
    [
        ("black_market+", "s1 s1 s1 s4 s4 u1 u2", "uranium_mine", "s1 s1 s4"),
        ("tweaker", "s1 s1 s4 s4 s5", "pirate", "s4"),
        ("tweaker", "s1 s1 s4 s5 u3 u3", "pirate", "s4"),
        ("supply_exchange+ pawn_shop tweaker", "s1 s1 s3 s3 s4", "pirate", "s3"),
    ],
    ids=["a split", "one for one", "stable dice first", "two exchanges"],
)
def test_one_click_exchanges_in_the_way_that_leaves_the_most(sit_down, cards, dice, kind, left):
    game = scene(seat(cards, dice))
    click(sit_down(game.match), kind)
    assert (game.view.built, game.dice()) == ((kind,), left)


def test_one_click_builds_with_the_unstable_die_of_an_empty_solo_supply(sit_down):
    game = solo(seat(dice="s1 s1 s5 u3 u3"), boxed=27)
    click(sit_down(game.match), "pirate")
    assert (game.view.built, game.dice()) == (("pirate",), "")


def test_one_click_takes_the_way_that_an_empty_solo_supply_allows(sit_down):
    game = solo(seat("black_market reactivator", "s5 s5 u2 u4"), boxed=28)
    click(sit_down(game.match), "pirate")
    assert game.view.built == ("pirate",)


def test_the_main_button_of_a_payment_keeps_the_build_open_too():
    match = cases.load("colony-activate")
    match.play(next(move for move in match.decision.moves if move.verb == Verb.USE))
    buttons = {it.label: it for it in layout_at_rest(match).gestures if not it.piece}
    assert [move.piece for move in buttons["Pay as proposed"].moves] == ["s6", "s6"]
    assert [label for label, it in buttons.items() if it.primary] == ["Pay as proposed"]
    assert "Pay 2 Fiber" in buttons


def test_reach_through_one_exchange_agrees_with_trying_every_pair():
    view, chance, found = scene(seat("supply_exchange+")).view, Chance(1), 0
    for _ in range(40):
        dice = [chance.pick(sorted(FACE)) for _ in range(6)]
        pairs = combinations(dice, 2)
        hands = [dice, *([*without(dice, it), f"s{face}"] for it in pairs for face in range(1, 7))]
        expected = {
            move
            for move, price in planning.purchases(view, BOX, 0).items()
            if any(price.is_met_by(tally(hand), len(hand)) for hand in hands)
        }
        assert set(planning.reach(view, BOX, 0, dice)) == expected
        found += len(expected)
    assert found > 40


def test_each_scavenged_die_says_what_it_completes():
    player = seat("fabric_replicator", "s1 s2 s5 s6")
    game = scene(player, seat(), seat(), phase=Phase.SCAVENGE, rolls=(5, 3, 6))
    pieces = pieces_of(game.match)
    assert [pieces[f"completes:{row}"].face.text for row in range(3)] == [
        "Fabric Replicator or Chain Link Fence",
        "An upgrade",
        "Fabric Replicator by exchange",
    ]
    assert pieces["lack:chain_link_fence"].face.content[0] == "Take "


def test_a_scavenged_die_names_the_card_that_scores_most_even_by_exchange():
    player = seat("supply_exchange+ uranium_mine+" + " fallout_shelter" * 4, "s3 s3 s5 s5")
    pieces = pieces_of(scene(player, seat(), seat(), phase=Phase.SCAVENGE, rolls=(3, 4, 4)).match)
    assert pieces["completes:0"].face.text == "Fallout Shelter by exchange"
    assert "Enough for the Hospitality Suite." in pieces["completes:0"].detail.text
    assert pieces["lack:fallout_shelter"].face.content[1] == " + exchange"
    assert pieces["stack:fallout_shelter"].detail.text.endswith("if you take the Protein.")


@pytest.mark.parametrize(
    ("dice", "prompt"),
    [
        ("s2 s2 s3 s3 s3 s4 s6", "Exchange dice to afford the Fallout Shelter or "),
        ("s3 s3 s3 s5 s5 s6", "Click a lit stack to build, or exchange for the Fallout Shelter."),
        ("s2 s3 s4", "Click a card's green arrow"),
    ],
)
def test_the_prompt_names_a_better_build_that_takes_an_exchange(dice, prompt):
    game = scene(seat("upgrade+ fallout_shelter fallout_shelter", dice))
    assert layout_at_rest(game.match).prompt.startswith(prompt)


@pytest.mark.parametrize(("boxed", "gained"), [(26, "s1 s2 s3"), (28, "s1 s2 u3")])
def test_an_exchange_says_when_the_solo_supply_will_give_unstable_dice(boxed, gained):
    game = solo(seat("black_market+", "s6"), boxed=boxed).use("black_market", "s6")
    assert ("Unstable dice replace" in layout_at_rest(game.match).prompt) == ("u" in gained)
    assert game.play("gain", "s1+s2+s3").dice() == gained


@pytest.mark.parametrize(
    ("player", "rival", "runs"),
    [
        (seat("gmo_farm fiber_mill+", "s6"), seat(), ["gmo_farm", "fiber_mill"]),
        (seat("gmo_farm fiber_mill+", "s1 s2 s3 s4"), seat(), ["fiber_mill"]),
        (
            seat("gmo_farm protein_lab", "s1 s2 s4", lacks="supply_exchange"),
            seat(),
            ["protein_lab"],
        ),
        (seat("gmo_farm", "s1 s2 s3 s6 s6"), seat(), []),
        (seat("gmo_farm pirate", "s1 s2"), seat(warehouse="s3"), ["gmo_farm"]),
        (seat("gmo_farm", "s1"), seat("fallout_shelter " * 3), ["gmo_farm"]),
        (seat("gmo_farm", "s1 s2 s3 s4", lacks="upgrade"), seat(), ["gmo_farm"]),
    ],
    ids=["poor", "upgrade", "by production", "by exchange", "by luck", "by discard", "no Upgrade"],
)
def test_production_waits_only_while_its_card_can_be_upgraded_first(player, rival, runs):
    game = scene(player, rival)
    for move in layout_at_rest(game.match).automatic:
        game.match.play(move)
    assert [card.kind for card in game[0].cards if card.used] == runs


@pytest.mark.parametrize(("boxed", "moves"), [(10, (PRODUCE,)), (27, ())])
def test_solo_production_waits_while_the_supply_is_low(boxed, moves):
    game = solo(seat("gmo_farm+ fiber_mill+", "s1 s1"), boxed=boxed)
    layout = layout_at_rest(game.match)
    assert (layout.automatic, button(layout, PRODUCE).primary) == (moves, bool(moves))


def test_production_runs_by_itself_after_the_draft(sit_down):
    game = scene(seat("gmo_farm+"), phase=Phase.SCAVENGE, rolls=(1, 6, 6))
    mouse = sit_down(game.match)
    click(mouse, "draft s1")
    mouse.wait()
    assert game.dice() == "s1 s2 s6"


@pytest.mark.parametrize(
    ("player", "warning"),
    [
        (seat(dice="s1 s1 s5 s5"), "You can still afford the Pirate."),
        (seat("fiber_mill", "s1 s1 s5"), "Production would pay for the Pirate."),
        (seat(dice="s1 s1 s5 s3 s3"), "Exchanges would pay for the Pirate."),
        (seat("fiber_mill+"), "You could still gain by your Fiber Mill."),
        (seat("stabilizer", "u1"), "You could still gain by your Stabilizer."),
        (seat("supply_exchange+", "u1 u4"), "You could still gain by your Supply Exchange."),
        (seat("fiber_mill tweaker"), "You could still gain by your Tweaker."),
        (seat("supply_exchange+", "s1 u4"), ""),
        (seat("fiber_mill", "s1 s2"), ""),
        (seat("fallout_shelter " * 6, "s1 s1 s5 s5"), ""),
    ],
)
def test_ending_the_turn_warns_of_what_would_be_lost(player, warning):
    assert button(layout_at_rest(scene(player).match), END_TURN).warning == warning


def test_a_scavenged_die_counts_the_die_that_is_sure_to_come_back():
    game = scene(seat(dice="s1 s4 s5 s6"), phase=Phase.SCAVENGE, rolls=(6, 5, 5))
    assert planning.draft_hands(game.view, 0, "s6") == [("s6", "s5")]
    assert planning.draft_hands(game.view, 0, "s5") == [("s5", "s5"), ("s5", "s6")]
    assert "Chain Link Fence" in pieces_of(game.match)["completes:0"].face.text


@pytest.mark.parametrize(
    ("player", "begins"),
    [
        (seat("gmo_farm", "s1 s2 s3 s4"), "Run production, or first upgrade the GMO Farm"),
        (seat("gmo_farm", "s1 s2 s3 s6 s6"), "Run production, or first exchange dice to"),
        (seat("gmo_farm protein_lab+", "s1 s2 s4"), "Run production, or hold back one GMO Farm"),
        (
            seat("upgrade+ gmo_farm protein_lab fabric_replicator uranium_mine", "s1 s1"),
            "Run production, or hold back one Uranium Mine",
        ),
    ],
)
def test_the_prompt_names_the_next_step_towards_upgrading_a_producer(player, begins):
    assert layout_at_rest(scene(player).match).prompt.startswith(begins)


def test_a_low_solo_supply_holds_back_only_the_producers_that_it_would_fail():
    game = solo(seat("gmo_farm+ fiber_mill", "s1 s1"), boxed=28)
    assert layout_at_rest(game.match).automatic == (Move(Verb.USE, game.card("fiber_mill").id),)


def test_an_upgrade_by_exchange_is_marked_and_takes_one_click():
    game = scene(seat(dice="s1 s2 s3 s6 s6", lacks="construction"))
    layout, pieces = layout_at_rest(game.match), pieces_of(game.match)
    assert pieces["upgrade warehouse.0"].face.by_exchange
    assert "A gold arrow upgrades by exchange" in pieces["upgrade warehouse.0"].detail.text
    assert pieces["supply"].face.remark == "Only an upgrade"
    for move in next(it for it in layout.gestures if it.piece == "upgrade warehouse.0").moves:
        game.match.play(move)
    assert (game[0].capacity, game.dice()) == (9, "")


def test_an_exchange_spares_the_dice_of_an_upgrade():
    view = scene(seat("upgrade+ supply_exchange+", "s1 s2 s2 s3 s4 s5 s5")).view
    assert "s4" not in previews.proposed(view, BOX, Move(Verb.USE, "supply_exchange.0"))


def test_tags_leave_out_the_dice_that_an_exchange_has_taken():
    game = scene(seat("supply_exchange+", "s1 s1 s5 s3 s3"))
    assert pieces_of(game.use("supply_exchange", "s3 s3").match)["lack:pirate"].face.content[0] == (
        "Take "
    )
    game.play("cancel").use("supply_exchange", "s1 s3")
    assert pieces_of(game.match)["lack:pirate"].face.content[0] == "Needs "


@pytest.mark.parametrize(
    ("dice", "first"),
    [
        ("s1 s1 s3 s3", "Produce, exchange"),
        ("s1 s1 s5", "Produce"),
    ],
)
def test_one_click_produces_exchanges_and_builds(dice, first):
    def begin():
        return scene(seat("fiber_mill", dice))

    gestures = layout_at_rest(begin().match).gestures
    builds = [it for it in gestures if it.label.startswith(f"{first}, and build")]
    assert builds
    for gesture in builds:
        game = begin()
        assert BOX.cards[gesture.piece].name in foresee(game.match, *gesture.moves).gives
        for move in gesture.moves:
            if move != SETTLE or game.prompt == Prompt.PAY:
                game.match.play(move)
        assert game.view.built == (gesture.piece,)


def test_further_purchases_are_not_counted_like_copies_of_the_first():
    layout = layout_at_rest(scene(seat(dice="s1 s2 s3 s4 s5 s6 " * 3)).match)
    assert button(layout, END_TURN).warning.endswith(" other things.")


def test_a_stack_within_reach_is_bright_and_its_refusal_names_the_way():
    layout = layout_at_rest(scene(seat("fiber_mill", "s1 s1 s3 s3")).match)
    assert layout.refusal("pirate", "") == (
        "First run production, then exchange dice at the Supply Exchange."
    )
    assert not pieces_of(scene(seat("fiber_mill", "s1 s1 s5")).match)["stack:pirate"].face.dim


@pytest.mark.parametrize(
    ("begin", "dice", "moves"),
    [(solo, "s1 s2", (SETTLE,)), (solo, "s1 s2 s3 " * 3, ()), (scene, "s1 s2", ())],
)
def test_dice_are_stored_unasked_only_where_the_choice_cannot_matter(begin, dice, moves):
    game = begin(seat("time_lock_vault", dice)).end_turn()
    assert (game.prompt, layout_at_rest(game.match).automatic) == (Prompt.STORE, moves)


def test_a_blocked_attack_stays_in_sight_through_production():
    game = scene(seat("pirate gmo_farm"), seat("chain_link_fence", warehouse="s2"), rolls=(3, 4))
    assert pieces_of(game.use("pirate").play("produce").match)["strike:1"].face.content == "Blocked"


def test_the_table_shows_a_robbers_roll_and_crosses_its_loot():
    pieces = pieces_of(cases.load("colony-defend"))
    assert (pieces["roll:0"].face.value, pieces["supply"].face.remark) == (4, "Robber")
    assert [id for id in pieces if id.startswith("mark:")] == ["mark:warehouse:s4:1"]


def test_all_of_a_rivals_panel_speaks_of_the_attack_while_a_click_would_make_it():
    victim = seat("chain_link_fence", warehouse="s2 s6")
    game = scene(seat("pirate"), victim, seat(), rolls=(3,)).use("pirate")
    pieces = pieces_of(game.match)
    detail = pieces["seat.1"].detail
    assert (detail.title, detail.footnote) == ("Attack Cobalt", "Click to attack with your Pirate.")
    assert detail.text.startswith(
        "In their Warehouse: 1 GMO and 1 Uranium.\nCobalt's Chain Link Fence holds 4 in 6"
    )
    assert pieces["rival:warehouse.1"].detail == detail


def test_no_prompt_names_what_cannot_be_done():
    needs = {
        "production": [Verb.PRODUCE],
        "to build": [Verb.BUILD, Verb.SETTLE],
        "green arrow": [Verb.UPGRADE],
        "lit card": [Verb.USE, Verb.REACTIVATE],
        "Exchange dice": [Verb.USE, Verb.REACTIVATE],
        "to a Vault": [Verb.STOW],
    }
    matches = stops("colony", 6)
    assert sum(support.prompt_of(match) == Prompt.ACTIVATE for match in matches) == 6
    for match in matches:
        layout, verbs = layout_at_rest(match), {move.verb for move in match.decision.moves}
        prompt = layout.prompt or match.decision.prompt
        assert layout.ribbon.phase is not None
        assert all(verbs.intersection(any_of) for it, any_of in needs.items() if it in prompt)
