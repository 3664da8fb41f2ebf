from dataclasses import replace

import pytest

from desktop.games.john_company.cover import COVER
from desktop.games.john_company.presenter import PRESENTER
from desktop.table.sight import Sight
from desktop.table.view.sprites import render
from engines.core import internals
from engines.core.components import components_in
from engines.core.match import Match
from engines.core.moves import Move
from engines.core.seats import seats_for
from engines.john_company.game import GAME
from engines.john_company.names import Law, Phase
from engines.john_company.state import Step
from engines.john_company.wording import JohnCompanyWording
from tests import support
from tests.john_company import scenes
from tests.john_company.crown_scenes import court
from tests.john_company.scenes import BOX
from tests.john_company.test_table_crowded import SCENES, crowded
from tests.scene import asked, now, told


def seated(match, *players):
    setup = replace(internals.setup_of(match), seats=seats_for(players))
    return Match(setup, internals.position_of(match), internals.history_of(match))


def piece(mouse, id):
    return next(piece for piece in mouse.layout.pieces if piece.id == id)


def test_a_deal_is_written_by_hand_and_moves_nothing_until_it_is_accepted(sit_down):
    state = scenes.board(cash=6, chairman=0)
    scenes.give(state, 1, "workshop_1")
    mouse = sit_down(scenes.family_turn(state))
    mouse.click("call 2")
    mouse.click("partner 1")
    mouse.wait().click("purse 2 +5")
    mouse.wait().click("purse 2 −1")
    mouse.wait().drag("kept 1 card:workshop_1", "offer 1")
    assert piece(mouse.wait(), "offer 2").face.remark == "Purse £6 → £2"
    mouse.press("Offer these terms")
    assert scenes.cash(mouse.wait().match) == [6, 6, 6]
    mouse.press("Accept")
    assert scenes.cash(mouse.wait().match) == [6, 10, 2]
    assert now(mouse.match).families[2].enterprises == ["workshop_1"]
    assert [it.face.heading for it in mouse.layout.pieces if it.is_fleeting] == ["Cobalt agrees"]


def test_a_binding_term_is_picked_on_the_sheet_and_then_made(sit_down):
    state = scenes.board(cash=3, chairman=0)
    state.presidencies["madras"].writers = [1, 2]
    mouse = sit_down(scenes.hiring(state, "manager_of_shipping"))
    mouse.click("call 2")
    mouse.click("partner 0")
    mouse.wait().click("option 1")
    assert piece(mouse.wait(), "binds 0 0").face.title.startswith("Hire Vermilion's writer")
    mouse.press("Offer these terms")
    scenes.pass_the_stops(mouse.wait().match)
    scenes.take_up(mouse.match, 2)
    mouse = sit_down(mouse.match)
    mouse.press("Accept")
    assert mouse.sentence == "Vermilion gives you nothing in return."
    mouse.press("Accept anyway")
    assert now(mouse.wait().match).offices["manager_of_shipping"].holder == 2


def test_the_sheet_shows_the_prize_that_a_share_would_cost(sit_down):
    state = scenes.board(chairman=0)
    scenes.shares(state, 0, 0, 1)
    scenes.use_up_members(state, 0, 1, 2)
    match = scenes.family_turn(state)
    scenes.offer(match, 2, 0, gives={"share": 1})
    mouse = sit_down(match)
    assert piece(mouse, "offer 0").face.remark == "Purse £0, 6 → 4 VP"
    assert piece(mouse, "binds 0 0").face.title == "1 prize"
    mouse.press("Accept")
    mouse.wait().click("prize:2")
    assert now(mouse.wait().match).families[0].prizes == [1]


def test_a_share_of_the_crowns_warns_of_the_prize_that_it_costs(sit_down):
    state = court()
    scenes.shares(state, 0, 1)
    scenes.use_up_members(state, 0, 2)
    mouse = sit_down(scenes.stage(state, Phase.FAMILY, Step.NEW_SHARES))
    mouse.click("favor hiring_take_share")
    assert "will cost you a prize" in mouse.sentence
    assert now(mouse.match).families[0].prizes == [2]


def test_a_consent_takes_one_click(sit_down):
    state = scenes.board(chairman=0)
    state.presidencies["madras"].writers = [0, 1]
    mouse = sit_down(scenes.hiring(state, "manager_of_shipping"))
    mouse.drag("writer:madras:0", "office:manager_of_shipping")
    mouse.wait().press("Consent")
    assert now(mouse.wait().match).offices["manager_of_shipping"].holder == 0


def at_a_check(card, *players):
    state = scenes.board()
    scenes.give(state, 1, card)
    return seated(scenes.madras_trade(state), *players)


def test_a_computer_waits_at_the_shared_pause_for_a_person_who_could_blackmail(sit_down):
    mouse = sit_down(at_a_check("mercantile_connection", "random", "human", "random"))
    assert support.prompt_of(mouse.match) == "after_check"
    assert "call 1" in mouse.lit
    mouse.click("call 1")
    mouse.click("play secret:0")
    assert told(mouse.wait().match, "blackmailed")


def test_the_shared_pause_is_let_go_with_one_click(sit_down):
    mouse = sit_down(at_a_check("mercantile_connection", "random", "human", "human"))
    mouse.press("Continue")
    assert mouse.wait().moves_made[-1].verb != "spend"


def test_nothing_on_the_screen_tells_one_facedown_card_from_another(sit_down):
    def looks(card):
        mouse = sit_down(at_a_check(card, "random", "human", "human"))
        before = mouse.lit, mouse.sentence
        mouse.click("call 1")
        mouse.view.controller.point_at(piece(mouse, "play secret:0"))
        return before, mouse.layout.pieces, mouse.lit, mouse.sentence, mouse.layout.gestures

    assert looks("mercantile_connection") == looks("company_fraud")


def test_a_card_is_looked_at_alone_and_an_untimely_one_stays_hidden(sit_down):
    mouse = sit_down(at_a_check("company_fraud", "human", "human", "human"))
    mouse.click("call 1")
    mouse.click("secret:0")
    assert mouse.screen.curtain.seat.name == "Cobalt"
    assert "Company Fraud" not in repr(mouse.layout.pieces)
    mouse.lift_curtain()
    assert piece(mouse, "secret:0").detail.title == "Company Fraud"
    mouse.click("play secret:0")
    assert mouse.sentence == "This is not the moment for Company Fraud."
    mouse.press("Done looking")
    assert "Company Fraud" not in repr(mouse.layout.pieces) + mouse.sentence
    assert piece(mouse, "play secret:0").face.text == "Look or play"
    assert not told(mouse.match, "blackmailed")


def test_computers_wait_for_a_look_and_everybody_sees_the_card_played(sit_down):
    mouse = sit_down(at_a_check("mercantile_connection", "random", "human", "human"))
    mouse.click("call 1")
    mouse.click("play secret:0")
    mouse.lift_curtain()
    assert support.prompt_of(mouse.wait().match) == "after_check"
    mouse.click("play secret:0")
    shown = mouse.wait().screen.session.log.entries
    assert mouse.screen.curtain.isVisible() and "blackmailed" not in [it.kind for it in shown()]
    mouse.lift_curtain()
    assert "blackmailed" in [it.kind for it in shown()]


def test_an_interruption_stops_a_computer_and_a_deal_can_be_opened_meanwhile(sit_down):
    mouse = sit_down(
        seated(scenes.stage(scenes.board(chairman=0), Phase.FAMILY), "human", "random", "random")
    )
    mouse.drag("action enlist_officer", "training")
    mouse.click("call 0")
    assert mouse.wait().sentence == "Play waits for you before the next decision (Family)."
    assert mouse.match.decision.seat == 1
    mouse.click("partner 1")
    assert asked(mouse.wait().match) == ("terms", 0)


def test_the_odds_and_takings_of_a_trade_follow_the_route_and_the_stake(sit_down):
    mouse = sit_down(SCENES["preside"]())
    mouse.click("region:maratha")
    mouse.press("Trade to earn £25")
    mouse.wait().click("stake 4")
    assert piece(mouse, "odds").face.success == pytest.approx(5 / 9)
    assert piece(mouse, "balance line").face.text == "£73 if this succeeds"
    assert piece(mouse, "order:madras_north").face.step == 1


def test_coins_ships_and_votes_are_dragged(sit_down):
    mouse = sit_down(SCENES["allocate"]())
    mouse.drag("coin 5", "office:president_madras")
    assert now(mouse.wait().match).offices["president_madras"].treasury == 21
    mouse = sit_down(SCENES["shipping"]())
    mouse.drag("ship:unfitted:extra", "sea:west")
    assert "extra" in now(mouse.wait().match).seas["west"]
    mouse = sit_down(scenes.voting(crowded(), Law.GOVERNOR_GENERAL))
    mouse.drag("votes bought 5", "ayes")
    assert scenes.cash(mouse.wait().match)[0] == 12


def test_a_refused_drop_says_why(sit_down):
    mouse = sit_down(scenes.retiring(scenes.board(cash=5)))
    mouse.drag("pensioner", "prize:4")
    assert mouse.sentence == "That costs £20, and there is only £5 to pay with."


def test_an_invasion_is_played_out_on_the_map_with_its_arithmetic(qapp):
    state = scenes.board()
    scenes.independent(state, maratha=3, delhi=1)
    match = scenes.event(state, "crisis_delhi", "punjab")
    entry = next(entry for entry in match.log(None) if entry.kind == "invasion")
    layout = PRESENTER(BOX, match.seats).layout(Sight(match.view(None), None, entry))
    faces, facts = {piece.id: piece.face for piece in layout.pieces}, entry.facts
    assert "thrust" in faces
    assert faces["arithmetic"].content.startswith("3 ")
    assert faces["arithmetic"].content.endswith(f"= {facts['strength']} against 1: succeeds")


def test_the_gallery_draws_every_card(qapp):
    places = {place for place, _ in components_in(BOX)}
    items = list(PRESENTER(BOX, seats_for(["human"])).gallery())
    assert {f"laws.{law}" for law in BOX.laws} <= {it.place for it in items} <= places
    assert all(it.detail.text and not render(it.detail.face, 0.2).isNull() for it in items)


def test_the_box_warns_of_its_subject():
    assert "exploited" in COVER.foreword


def test_one_label_for_several_moves_leaves_a_gap_where_they_differ():
    words = JohnCompanyWording(GAME.components, ["Amber", "Cobalt"])
    gifts = [Move("allocate", target="family:1", amount=amount) for amount in (1, 2)]
    assert words.any_of("", gifts[:1]) == "Give £1 to Cobalt"
    assert words.any_of("", gifts) == "Give £… to Cobalt"
    assert words.any_of("", [Move("pay_dividends", amount=n) for n in (1, 2)]) == "Pay … dividends"
