from itertools import combinations

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

import engines
from desktop.games.colony import formulas
from desktop.games.colony.catalogue import Catalogue
from desktop.games.colony.presenter import ColonyPresenter
from desktop.table.sight import Sight
from desktop.table.view.sprites import render
from engines.colony import planning
from engines.colony.layout import Group
from engines.colony.prices import Price
from engines.colony.state import Phase
from engines.colony.vocabulary import Happened, Prompt
from engines.core import internals
from tests import support
from tests.colony.scenes import BOX, cost_of, scene, seat, solo
from tests.table.inspection import faults_of, lines_on
from tests.table.positions import layout_at_rest, long_named
from tests.table.test_fit import ROOMS

BIG_COLONY = (
    "gmo_farm gmo_farm+ protein_lab protein_lab fabric_replicator fabric_replicator+ fiber_mill "
    "uranium_mine experimental_generator transmogrifier hospitality_suite chain_link_fence "
    "time_lock_vault+ pirate fallout_shelter fallout_shelter"
)

every_room = pytest.mark.parametrize("room", ROOMS)


@pytest.fixture
def table(sit_down):
    def table(*seats, **how):
        game = scene(*seats, **how)
        return game, sit_down(game.match)

    return table


def piece(mouse, id):
    return next((piece for piece in mouse.layout.pieces if piece.id == id), None)


def words_on(piece):
    return " ".join(line.text for line in lines_on(piece, 1))


def click(mouse, *names):
    for name in names:
        mouse.click(name)
        mouse.wait()


def drag(mouse, name, target):
    mouse.drag(name, target)
    mouse.wait()


def press(mouse, *labels):
    for label in labels:
        mouse.press(label)
        mouse.wait()


def test_affordable_stacks_light_up_and_the_others_show_what_is_missing(table):
    game, mouse = table(seat(dice="s6 s4 s4 s4 u4"), seat())
    assert "fallout_shelter" in mouse.lit
    assert mouse.lit & set(game.view.stacks) == set(game.pieces("build"))
    assert piece(mouse, "lack:fallout_shelter") is None

    game, mouse = table(seat(dice="s4 s4 s4 u4 s4"), seat())
    assert "fallout_shelter" not in mouse.lit
    assert piece(mouse, "lack:fallout_shelter").face.content[1].art == "colony/dice/pay_6"
    click(mouse, "fallout_shelter")
    assert mouse.sentence == "You still need 1 Uranium."


def test_the_tag_and_the_refusal_name_the_same_dice(table):
    _, mouse = table(seat("fabric_replicator", dice="s4 s4 s4"))
    assert piece(mouse, "lack:fallout_shelter").face.content[1:] == formulas.price(Price((6,)))
    click(mouse, "fallout_shelter")
    assert mouse.sentence == "Even after production, you will still need 1 Uranium."


def test_one_click_runs_all_production(table):
    game, mouse = table(seat("uranium_mine fabric_replicator+", dice="s4 s4 s4"))
    assert piece(mouse, "lack:fallout_shelter").face.content == "After production"
    press(mouse, "End turn")
    assert mouse.sentence == "Production would pay for the Fallout Shelter."
    press(mouse, "Cancel", "Run all production")
    assert game.dice() == "s4 s4 s4 s4 u6"
    assert "fallout_shelter" in mouse.lit


def test_one_click_builds_with_the_payment_that_hovering_shows(table):
    game, mouse = table(seat(dice="s6 u6 s4 s4 s4 s4 u4"))
    said = mouse.preview("fallout_shelter")
    assert "Costs 1 unstable Uranium, 3 Polymer Fabric and 1 unstable Polymer Fabric." in said
    assert "If it ended now: 0 → 1 (+1)." in said
    click(mouse, "fallout_shelter")
    assert (game.view.built, game.dice()) == (("fallout_shelter",), "s4 s6")


def test_dragging_a_die_to_a_stack_changes_the_payment(table):
    game, mouse = table(seat(dice="s6 u6 s4 s4 s4 s4 s1"))
    drag(mouse, "s1", "fallout_shelter")
    assert mouse.sentence == "The Fallout Shelter has no place for that Scrap Metal."
    drag(mouse, "s6", "fallout_shelter")
    assert piece(mouse, "stack:fallout_shelter").box.holds(piece(mouse, "laid:s6:1").at)
    click(mouse, "s1")
    assert mouse.sentence == "The Fallout Shelter has no place for that Scrap Metal."
    press(mouse, "Pay as proposed")
    assert game.dice() == "s1 u6"


def test_a_build_by_keyboard(table):
    game, mouse = table(seat(dice=cost_of("gmo_farm")))
    mouse.hover("s6")
    mouse.type(Qt.Key.Key_Up)
    chosen = mouse.view.controller.pointed.name
    mouse.type(Qt.Key.Key_Return)
    assert game.view.built == (chosen,)


@pytest.mark.parametrize("by_tab", [True, False])
def test_a_card_is_upgraded_by_its_tab_or_by_the_upgrade_card(table, by_tab):
    game, mouse = table(seat(dice="s1 s2 s3 s4"))
    if by_tab:
        click(mouse, "upgrade warehouse.0")
    else:
        drag(mouse, "upgrade.0", "warehouse.0")
    assert piece(mouse, "warehouse").face.capacity == game[0].capacity == 9


def test_an_exchange_says_which_yield_pays_for_something(table):
    game, mouse = table(seat(dice="s1 s1 s4 s4 s4 u4 u4 u4"))
    drag(mouse, "s1", "supply_exchange.0")
    click(mouse, "s1")
    assert "Fallout Shelter" in piece(mouse, "lot s6").detail.text
    assert "Fallout Shelter" not in piece(mouse, "lot s1").detail.text
    click(mouse, "lot s6")
    assert game.dice() == "s4 s4 s4 s6 u4 u4 u4"


def test_a_scavenged_die_is_dragged_to_the_play_area_or_out_of_turn_to_the_warehouse(table):
    game, mouse = table(seat(chipis=2), seat(), seat(), phase=Phase.SCAVENGE, rolls=(1, 2, 3, 6))
    click(mouse, "roll 1")
    drag(mouse, "draft s2", "tray")
    drag(mouse, "draft s3", "warehouse.1")
    assert (game.dice(), game.warehouse(1), game.warehouse(2)) == ("s2 u6", "s3", "s1")


def test_a_trade_is_offered_countered_and_accepted(table):
    game, mouse = table(seat("trading_gate", dice="s1 s2 u3"), seat(warehouse="s5 s6"))
    drag(mouse, "s1", "seat.1")
    click(mouse, "u3")
    assert mouse.sentence == "Unstable dice can be neither traded nor stored."
    click(mouse, "seat.1 s6")
    press(mouse, "Make the offer")
    assert piece(mouse, "deal:deal:s6:1") and piece(mouse, "deal:tray:s1:1")
    press(mouse, "Counter")
    drag(mouse, "s5", "deal")
    drag(mouse, "seat.0 s2", "tray")
    press(mouse, "Make the offer", "Accept")
    assert (game.dice(), game.warehouse(1)) == ("s1 s5 u3", "s2 s6")
    assert piece(mouse, "guard:0") is not None


def test_dice_are_dragged_or_clicked_back_out_of_an_offer(table):
    game, mouse = table(seat("trading_gate", dice="s1 s2"), seat(warehouse="s5 s6"))
    drag(mouse, "s1", "seat.1")
    click(mouse, "s2", "seat.1 s5", "seat.1 s6")
    drag(mouse, "deal s1", "tray")
    drag(mouse, "deal s6", "seat.1")
    assert (game.view.offer.gives, game.view.offer.takes) == (("s2",), ("s5",))
    click(mouse, "deal s5")
    assert game.view.offer.takes == ()
    click(mouse, "seat.1 s6")
    press(mouse, "Make the offer", "Counter")
    click(mouse, "s5")
    drag(mouse, "deal s5", "warehouse.1")
    assert game.view.offer.gives == ()


def test_the_main_button_does_not_waive_a_free_upgrade(table):
    game, mouse = table(seat("infrastructure", dice="s1 s2 s3 s4"))
    click(mouse, f"upgrade {game.card('infrastructure').id}")
    assert not any(gesture.primary for gesture in mouse.gestures)
    click(mouse, "construction.0")
    assert game.card("construction").upgraded


def test_offers_are_muted_and_heard_again_on_the_rivals_panel(table):
    game, mouse = table(seat(), seat("trading_gate"))
    click(mouse, "mute seat.1")
    assert game[0].muted == (1,)
    assert piece(mouse, "mute seat.1").face.art.endswith("muted")
    click(mouse, "mute seat.1")
    assert game[0].muted == ()


def test_an_empty_force_field_is_clicked_to_let_an_attack_through(table):
    game, mouse = table(seat("pirate"), seat("barricade force_field", warehouse="s2"), rolls=(3,))
    click(mouse, game.card("pirate").id)
    click(mouse, game.card("force_field", 1).id)
    assert (game.dice(), game.card("barricade", 1).used) == ("s2", False)


def test_an_attack_is_aimed_defended_and_paid_out_of_turn(table):
    victim = seat("barricade chain_link_fence", warehouse="s2 s4")
    game, mouse = table(seat("pirate"), victim, seat(warehouse="s1"), seat(), rolls=(3, 1))
    click(mouse, game.card("pirate").id)
    assert piece(mouse, "roll:0").face.value == 3
    assert "seat.3" in mouse.lit
    click(mouse, "seat.1")
    assert piece(mouse, "strike:1").face.content == "Under attack"
    click(mouse, game.card("chain_link_fence", 1).id)
    assert piece(mouse, "strike:1").face.content == "Breached"
    drag(mouse, "s4", "seat.0")
    assert (game.dice(), game.warehouse(1)) == ("s4", "s2")


def test_a_swindle(table):
    game, mouse = table(seat("swindler", dice="s1 s2"), seat(warehouse="s5 s6"))
    click(mouse, game.card("swindler").id, "seat.1 s6", "s1")
    assert (game.dice(), game.warehouse(1)) == ("s2 s6", "s1 s5")


def test_dice_are_put_away_by_hand(table):
    game, mouse = table(seat("time_lock_vault", dice="s1 s1 s2 s2 s3 s4 s5 s6 s6"))
    press(mouse, "End turn", "End turn anyway")
    drag(mouse, "s1", "warehouse.0")
    assert mouse.sentence == "Your Warehouse holds only 6 dice."
    drag(mouse, "s3", "supply")
    for die in ("s1", "s2"):
        drag(mouse, die, game.card("time_lock_vault").id)
    assert game.card("time_lock_vault").dice == ("s1", "s2")
    assert game.warehouse(0) == "s1 s2 s4 s5 s6 s6"


def test_a_discard_takes_two_deliberate_steps(table):
    game, mouse = table(seat(), seat("upgrade+ supply_exchange+"), rolls=(5, 6))
    press(mouse, "Discard a card…")
    click(mouse, "construction.0")
    assert "starting card" in mouse.sentence
    press(mouse, "Cancel")
    assert len(game[0].cards) == 4
    click(mouse, "supply_exchange.0")
    press(mouse, "Discard the Supply Exchange for 2 dice anyway")
    assert (game.dice(), len(game[0].cards)) == ("s5 s6", 3)


def test_a_discard_asks_even_while_another_is_in_question(table):
    game, mouse = table(seat("fallout_shelter"), seat("upgrade+ supply_exchange+"))
    press(mouse, "Discard a card…")
    click(mouse, "construction.0", game.card("fallout_shelter").id)
    assert (mouse.sentence, len(game[0].cards)) == ("The Fallout Shelter will be gone for good.", 5)


def test_escape_leaves_a_half_made_choice(table):
    own = seat("trading_gate", dice="s1 s1 s4 s4 s4 s4 s6")
    game, mouse = table(own, seat("upgrade+ supply_exchange+", warehouse="s5"))
    before = game.view
    for begin in (
        lambda: drag(mouse, "s6", "fallout_shelter"),
        lambda: drag(mouse, "s1", "supply_exchange.0"),
        lambda: click(mouse, "supply_exchange.0"),
        lambda: drag(mouse, "s1", "seat.1"),
        lambda: press(mouse, "Discard a card…"),
    ):
        begin()
        assert "End turn" not in [it.label for it in mouse.gestures]
        mouse.type(Qt.Key.Key_Escape)
        assert "End turn" in [it.label for it in mouse.wait().gestures]
        assert game.view == before


def test_a_players_own_mat_bears_only_their_name(qapp):
    mat = next(it for it in layout_at_rest(scene(seat()).match).pieces if it.id == "mat")
    assert words_on(mat) == "Amber"


def test_a_rivals_cards_can_be_laid_out_but_not_used(table):
    game, mouse = table(seat("gmo_farm"), seat("fiber_mill"))
    mill, farm = game.card("fiber_mill", 1).id, game.card("gmo_farm").id
    click(mouse, "seat.1", mill)
    assert piece(mouse, f"card:{farm}") is None and game.dice() == ""
    press(mouse, "Back to your cards")
    click(mouse, farm)
    assert game.dice() == "u2"


def test_a_turn_leaves_its_summary_on_the_panel(table):
    game, mouse = table(seat(dice="s6 s4 s4 s4 s4"), seat(), seat(), seat(), rolls=(1, 2, 3))
    click(mouse, "fallout_shelter")
    press(mouse, "End turn")
    assert piece(mouse, "recap of 0").face.text == "Gained 1 VP and built Fallout Shelter."
    assert piece(mouse, "changed rival:fallout_shelter.8") is not None
    assert game.logged(Happened.SUMMARY) == ["Amber built Fallout Shelter: 1 VP (+1)."]


def test_three_rivals_each_have_a_forecast_and_two_lines_for_their_turn(qapp):
    pieces = {it.id: it for it in layout_at_rest(long_named("colony", "most", "late")).pieces}
    assert [pieces[f"forecast of {n}"].face.figures for n in range(4)] == ["10", "11", "10", "13"]
    assert pieces["recap of 2"].face.text == (
        "Gained 2 VP, built Fallout Shelter ×2 and discarded the Supply Exchange."
    )


def test_the_free_pick(sit_down):
    mouse = sit_down(engines.new_match("colony", 2, 1, {"cards": "free_pick"}))
    assert mouse.lit == set(BOX.of_group(Group.VARIABLE))
    click(mouse, "stockpile", "robber")
    press(mouse, "Pick the rest at random")
    assert mouse.match.view(0).variable[:2] == ("stockpile", "robber")


def test_a_loser_swaps_a_stack_before_a_rematch(sit_down):
    options = {"stacks": ",".join(BOX.sets["first_game"].cards), "swaps": "1"}
    mouse = sit_down(engines.new_match("colony", 2, 1, options))
    click(mouse, "pirate")
    assert "pirate" not in mouse.lit
    click(mouse, "tweaker")
    assert piece(mouse, "stack:tweaker") and not piece(mouse, "stack:pirate")


def test_the_solo_supply_shows_every_die(sit_down):
    mouse = sit_down(solo(seat(dice="s1 s2 u3"), boxed=8).match)
    trays = (piece(mouse, f"solo:{kind}").face for kind in ("stable", "unstable"))
    assert [(it.left, it.in_use, it.boxed) for it in trays] == [(20, 2, 8), (11, 1, 0)]
    assert piece(mouse, "solo:stable tray").face.remark == "8 gone for good"


@every_room
def test_a_colony_of_twenty_cards_stays_readable(qapp, room):
    layout = layout_at_rest(scene(seat(BIG_COLONY)).match, room=room)
    cards = [piece for piece in layout.pieces if piece.id.startswith("card:")]
    assert len(cards) == 19
    for one, other in combinations(cards, 2):
        assert not one.box.overlap(other.box)
    for card in cards:
        assert layout.place_of("colony").rect.contains(card.box.rect)
        assert card.face.side.name in words_on(card)
    assert faults_of(layout) == []


@pytest.mark.parametrize("room", ROOMS[1:])
def test_a_tall_or_wide_table_names_the_rivals_cards_and_docks_the_log(qapp, room):
    rivals = [seat("gmo_farm fiber_mill+ pirate protein_lab")] * 3
    layout = layout_at_rest(scene(seat(), *rivals).match, room=room)
    cards = [piece for piece in layout.pieces if piece.id.startswith("rival:")]
    assert sum(card.face.side.name in words_on(card) for card in cards) == 24
    assert any(piece.id == "log" for piece in layout.pieces)


@every_room
@pytest.mark.parametrize("more", [1, 4, 9])
def test_a_set_with_more_stacks_than_the_printed_one_fits(qapp, room, more):
    match = scene(seat(dice="s1 s2")).match
    copies = {f"farm_{letter}": BOX.cards["gmo_farm"] for letter in "abcdefghi"[:more]}
    view = replace(match.view(0), stacks=dict.fromkeys(copies, 5) | match.view(0).stacks)
    presenter = ColonyPresenter(replace(BOX, cards=BOX.cards | copies), match.seats)
    layout = presenter.layout(Sight(view, 0, room=room))
    places = [it.box for it in layout.pieces if it.id.startswith(("stack:", "supply"))]
    assert len(places) == 14 + more
    assert all(layout.place_of("board").rect.contains(place.rect) for place in places)
    assert not any(one.overlap(other) for one, other in combinations(places, 2))
    # So crowded a set is read by enlarging it.
    assert faults_of(layout, smallest=5) == []


def test_both_sides_of_every_card_have_art_icons_and_words(qapp):
    catalogue = Catalogue(BOX)
    for (kind, upgraded), printed in catalogue.prints.items():
        detail = catalogue.details[kind, upgraded]
        assert printed.art.endswith(kind) and printed.effect and detail.text
        assert not render(detail.face, 0.2).isNull()
        assert printed.cost == formulas.price(BOX.cards[kind].cost)
    assert "Stand-in" in catalogue.details["pirate", False].footnote


@every_room
def test_scavenged_dice_tumble_and_produced_dice_come_from_their_card(qapp, room):
    game = scene(seat("gmo_farm", chipis=1), phase=Phase.SCAVENGE, rolls=(1, 2, 3, 4))
    presenter, frames = ColonyPresenter(BOX, game.match.seats), {}

    def watch(event):
        entry = internals.entry_for(game.match, event, 0)
        layout = presenter.layout(Sight(game.match.view(0), 0, entry, room=room))
        frames[event.kind] = {piece.id: piece for piece in layout.pieces}

    while Happened.GAINED not in frames:
        assert support.prompt_of(game.match) in (Prompt.CHIPIS, Prompt.DRAFT, Prompt.ACTIVATE)
        internals.play_watched(game.match, game.match.decision.moves[0], watch)
    rolled = {piece.kind for piece in frames[Happened.SCAVENGED].values() if piece.roll}
    assert rolled == {"s1", "s2", "s3", "u4"}
    scavenged = frames[Happened.SCAVENGED]
    assert {it.home for it in scavenged.values() if it.roll} == {scavenged["supply"].at}
    gained = frames[Happened.GAINED]
    assert gained[f"card:{game.card('gmo_farm').id}"].box.holds(gained["tray:u2:1"].home)


@pytest.mark.parametrize(("spent", "verb"), [("upgrade", "upgrade"), ("construction", "build")])
def test_no_die_is_called_enough_for_a_purchase_whose_card_is_used(spent, verb):
    view = scene(seat()).view
    assert verb in {move.verb for move in planning.purchases(view, BOX, 0)}
    own, rival = view.players
    cards = tuple(replace(card, used=card.kind == spent) for card in own.cards)
    view = replace(view, players=(replace(own, cards=cards), rival))
    assert {move.verb for move in planning.purchases(view, BOX, 0)} == {"build", "upgrade"} - {verb}


def test_a_die_is_said_to_fit_nowhere_only_if_no_action_takes_it(table):
    _, mouse = table(seat(dice="s1 s1 s6"), seat())
    assert mouse.layout.refusal("s6", "") == "No card can take that die now."
    assert mouse.layout.refusal("s1", "s6") == ""
    mouse.drag("s6", "supply")
    assert mouse.sentence == "Dice go back to the supply when you pay with them."
