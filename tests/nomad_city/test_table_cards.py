"""Characters, corporations and every other card on the table."""

from itertools import pairwise

import pytest

import engines
from desktop.games.nomad_city.catalogue import Catalogue
from desktop.games.nomad_city.presenter import PRESENTER
from desktop.table.sight import Sight
from desktop.table.view.sprites import render
from engines.core import internals
from engines.core.seats import seats_for
from tests.nomad_city.scenes import BOX, Scene, card
from tests.nomad_city.test_table import play

__all__ = ["play"]


def holding(key, **named):
    return Scene(module=True, **named).styles().character(key)


def use(mouse, side):
    """Click a side under its back, where the warning is of Characters that the card is not."""
    mouse.click(f"use {side}")
    if mouse.screen.prompt.sentence.is_refusal:
        mouse.press(f"Use your Character's {side.title()} anyway")


@pytest.mark.parametrize("viewer", [0, None])
def test_a_face_down_character_looks_the_same_whichever_it_is(qapp, viewer):
    def seen(key):
        match = Scene().character(key, seat=1).start().match
        return PRESENTER(BOX, match.seats).layout(Sight(match.view(viewer), viewer)).pieces

    assert seen("texas") == seen("liskarm")


def test_a_spectator_sees_only_the_backs_of_the_acting_players_cards(qapp):
    match = Scene().character("texas").start().match
    shown = repr(PRESENTER(BOX, match.seats).layout(Sight(match.view(None), None)).pieces)
    assert shown.count("CharacterBack") == 5
    assert [c.name for c in BOX.characters.values() if f"'{c.name}'" in shown] == []


def test_a_shared_screen_shows_backs_that_their_owner_may_look_at_alone(sit_down):
    def seen(key):
        mouse = sit_down(holding(key).start().match)
        assert not mouse.lift_curtain()
        shown = mouse.layout.pieces, mouse.layout.gestures
        mouse.click("back 10")
        assert mouse.lift_curtain()
        return [it.name for it in mouse.layout.pieces if it.name in BOX.characters], shown

    (cards, shown), (_, otherwise) = seen("texas"), seen("liskarm")
    assert (cards[0], len(cards)) == ("texas", 7)
    assert shown == otherwise


def test_the_seven_characters_of_the_module_lie_side_by_side(qapp):
    seats = seats_for(["human", "easy"])
    match = engines.new_match("nomad_city", 2, options={"corporations": True}, seats=seats)
    pieces = PRESENTER(BOX, seats).layout(Sight(match.view(0), 0)).pieces
    boxes = [piece.box for piece in pieces if piece.name in BOX.characters]
    assert len(boxes) == 7 and all(a.right <= b.x for a, b in pairwise(boxes))


def test_the_first_player_clicks_one_side_and_then_the_other(play):
    scene = holding("liskarm", first=0).give(gold=3).put(1, "route_F1")
    mouse = play(scene)
    use(mouse, "strategy")
    for route in ("route_A1", "route_B1"):
        mouse.wait().click(route)
    mouse.wait().click("use tactic")
    mouse.wait().press("Pay 3 Gold")
    mouse.wait().click("route_F1:1")
    assert (scene.held(), scene.held(1)) == (["route_A1", "route_B1", "route_F1"], [])


def test_any_amount_can_be_sold(play):
    scene = holding("cannot").give(orirock=30)
    mouse = play(scene)
    use(mouse, "strategy")
    (sale,) = (g for g in mouse.wait().gestures if g.moves and g.moves[0].amount == 17)
    mouse.perform(sale)
    assert scene.stock() == {"orirock": 13, "gold": 51}


def test_a_corporation_is_advanced_and_then_triggered_on_its_board(play):
    scene = holding("mountain").corporations(hydebro=1, fusen_bank=0).give(gold=2, orirock=2)
    mouse = play(scene)
    use(mouse, "tactic")
    mouse.wait().press("Pay 2 Gold")
    mouse.wait().click("hydebro")
    assert mouse.wait().lit == {"hydebro:1", "hydebro:2"}
    mouse.click("hydebro:4")
    assert "not one of the unlocked effects" in mouse.sentence
    mouse.click("hydebro:2")
    assert scene.stock() == {"gold": 15}


def test_a_highway_is_laid_by_a_click(play):
    scene = holding("mountain")
    mouse = play(scene)
    use(mouse, "strategy")
    mouse.wait().click("route_D1")
    assert sum(piece.id.startswith("highway route_D1") for piece in mouse.wait().layout.pieces) == 4


def test_a_facility_is_dragged_from_under_closure(play):
    kept = card("industrial_district")
    scene = holding("closure").offer(kept).give(gold=24)
    mouse = play(scene)
    use(mouse, "tactic")
    mouse.wait().click(kept)
    mouse.wait().press("Keep no more")
    mouse.wait().drag(kept, "cell:0")
    assert scene.player().cells[0] == kept


def test_passengers_markers_are_asked_about_between_paying_and_laying(play):
    district = card("trade_district")
    scene = holding("passenger").offer(district).give(orirock=1)
    mouse = play(scene)
    use(mouse, "tactic")
    mouse.wait().click("chip 0 3")
    mouse.wait().drag(district, "cell:0")
    mouse.wait().click("choice 1")
    mouse.wait().press("Pay with resources")
    mouse.wait().click("cell:0")
    assert (scene.player().cells[0], scene.cards.loaded) == (district, {"passenger": 2})


def test_any_facility_of_the_deck_can_be_pointed_at_and_built(play):
    scene = Scene(module=True).styles().declared("urban_expansion_zone").give(gold=30)
    mouse = play(scene)
    mouse.click("urban_expansion_zone")
    cards = sorted(scene.named("build", "piece"))
    assert len(cards) > 15 and all(mouse.wait().spot(key) for key in cards)
    mouse.drag(cards[0], "cell:0")
    assert scene.player().cells[0] == cards[0]


def test_every_component_has_a_face_with_its_own_art_and_words(qapp):
    catalogue = Catalogue(BOX)
    piles = (
        catalogue.cards,
        catalogue.characters,
        catalogue.styles,
        catalogue.events,
        catalogue.departments,
    )
    details = [entry.detail for pile in piles for entry in pile.values()]
    details += [catalogue.corporation(key, "defense").detail for key in BOX.corporations]
    for detail in set(details):
        assert detail.title and detail.text
        assert "mobile_city" not in getattr(detail.face, "art", "")
        assert not render(detail.face, 0.2).isNull()


def test_the_market_keeps_its_places_while_a_card_is_replaced(qapp):
    scene = Scene().give(gold=30).start()
    presenter, others, frames = PRESENTER(BOX, scene.match.seats), scene.state.market[1:], []

    def look(event=None):
        entry = event and internals.entry_for(scene.match, event, 0)
        pieces = presenter.layout(Sight(scene.view, 0, entry)).pieces
        frames.append([piece.at for piece in pieces if piece.name in others])

    look()
    internals.play_watched(scene.match, scene.offered("build")[0], look)
    assert len(frames) > 3 and all(frame == frames[0] for frame in frames)


def test_two_people_play_the_module_by_mouse_into_the_third_round(sit_down):
    match = engines.new_match("nomad_city", 2, seed=4, options={"corporations": True})
    mouse = sit_down(match)
    mouse.play_until(lambda: match.view(None).round == 3)
    assert {"partner", "box", "settle", "scrap", "select"} <= {m.verb for m in mouse.moves_made}
