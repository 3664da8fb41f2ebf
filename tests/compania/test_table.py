from collections import Counter

import pytest
from PySide6.QtCore import QPoint, Qt

import engines
from desktop.games.compania import catalogue, formulas
from desktop.table.view.sprites import render
from engines.compania.components import Level
from engines.compania.game import GAME
from engines.compania.state import Step
from engines.compania.vocabulary import Prompt, Verb
from engines.compania.wording.position import position
from tests import support
from tests.compania import scenes
from tests.compania.scenes import BOX, at
from tests.scene import offered

Key = Qt.Key


@pytest.fixture
def planning(sit_down):
    return sit_down(support.play_to_prompt(engines.new_match("compania", 1, 2), Prompt.PLAN))


def plan_of(mouse):
    return dict(mouse.match.view(0).players[0].plan.dice)


def shown(mouse):
    """All that the scene, its tooltips and the log give away."""
    items = mouse.view.table.items()
    pieces = [item.piece for item in items if hasattr(item, "piece")]
    log = mouse.screen.session.log
    return repr(pieces) + repr([log.index(row).data() for row in range(log.rowCount())])


def secrets_of(match, seat):
    player = support.state_of(match).players[seat]
    offer = player.offer
    cards = [f"card:{card}" for card in (*player.hand, *(offer.cards if offer else ()))]
    sponsors = [key for key in (player.sponsor, *(offer.sponsors if offer else ())) if key]
    return cards + [GAME.components.sponsors[key].name for key in sponsors]


def test_a_die_is_turned_by_wheel_digit_or_click_and_then_dragged(planning):
    planning.scroll(planning.spot("die"), 1)
    planning.drag("die", "square A")
    planning.type("1")
    planning.drag("die", "tile B")
    planning.click("die")
    planning.click("die")
    planning.click("square C")
    assert plan_of(planning) == {"A": 2, "B": 1, "C": 2}


def test_dice_stay_movable_until_confirm(planning):
    planning.click("square A")
    planning.drag("die on A", "square D")
    planning.scroll(planning.spot("die on D"), 1)
    assert plan_of(planning) == {"D": 2}
    planning.drag("die on D", "tray")
    assert plan_of(planning) == {}


@pytest.mark.parametrize("place", ["tile", "square"])
def test_a_click_places_a_subsidiary_die_after_the_own_and_then_says_why_not(sit_down, place):
    mouse = sit_down(scenes.run(at(Step.PLAN, 2), "place die A, place die B, place die C"))
    mouse.lift_curtain()
    mouse.click(f"{place} D")
    assert dict(mouse.match.view(0).players[0].plan.subsidiary) == {"D": 1}
    mouse.click(f"{place} E")
    assert mouse.sentence == "You have only 3 of those dice, and none is left."


def test_a_placed_die_moves_to_a_tile_which_says_when_it_can_take_no_more(sit_down):
    mouse = sit_down(at(Step.PLAN, has="2worker"))
    mouse.lift_curtain()
    mouse.type("6")
    mouse.click("tile A")
    mouse.drag("die on A", "tile B")
    mouse.click("tile B")
    assert (plan_of(mouse), mouse.sentence) == ({"B": 6}, "A die shows 1 to 6.")


def test_a_button_puts_down_the_card_that_is_held(sit_down):
    mouse = sit_down(at(Step.COMPANY, has="2M", hand=["toy_shop-1"]))
    mouse.lift_curtain()
    mouse.click("toy_shop-1")
    assert mouse.view.controller.held is not None
    mouse.press("Finish")
    mouse.press("Cancel")
    assert mouse.view.controller.held is None


def test_the_log_names_an_ability_by_its_letter(sit_down):
    match = at(Step.COMPANY, has="9kG", investments=["financial_manager"])
    mouse = sit_down(scenes.run(match, "invest cube financial_manager:alpha"))
    assert "invests 3 Kilogold in Financial Manager α." in shown(mouse)


def test_a_lifted_die_lights_the_open_spaces_only(planning):
    planning.lift("die")
    assert planning.lit == {f"square {space}" for space in "ABCDEF1"}


def test_a_refused_drop_says_why_and_changes_nothing(planning):
    planning.drag("die", "square 5")
    assert planning.sentence == "Space 5 has no tile yet."
    planning.type("6")
    assert planning.sentence == "Your dice would add up to 6; your limit is 5."
    assert plan_of(planning) == {}


def test_a_die_is_placed_by_keyboard_alone(planning):
    planning.type("3", Key.Key_Right, Key.Key_Space, Key.Key_Right, Key.Key_Down, Key.Key_Return)
    assert plan_of(planning) == {"B": 3}


def test_undo_takes_the_die_back(planning):
    planning.click("tile A")
    planning.screen.prompt.undo_button.click()
    assert plan_of(planning) == {}


def test_hovering_enlarges_a_tile_with_its_effect_in_words(planning, qtbot):
    planning.hover("tile A")
    qtbot.waitUntil(planning.view.loupe.isVisible)
    assert planning.view.loupe.detail.text.splitlines()[0] == "Gain 2 Machines."


def test_the_wheel_zooms_about_the_pointer_and_dice_can_still_be_placed(planning):
    pixel = planning.spot("square B")
    planning.scroll(pixel, 3)
    assert planning.view.zoom > 1.5
    assert (planning.spot("square B") - pixel).manhattanLength() <= 3
    planning.click("square B")
    assert plan_of(planning) == {"B": 1}
    planning.scroll(QPoint(5, 5), -9)
    assert planning.view.zoom == 1


def test_finishing_with_revenue_left_warns_first(sit_down):
    match, bot = engines.new_match("compania", 1, 4), engines.bot("normal", seed=1)
    support.play_until(match, lambda match: match.view(0).revenue_left, bot.choose)
    mouse = sit_down(match)
    mouse.press("Finish")
    assert mouse.sentence.endswith("could still earn.")
    mouse.press("Cancel")
    assert offered(match, Verb.REVENUE)


def test_a_solo_game_is_played_by_mouse(sit_down):
    mouse = sit_down(engines.new_match("compania", 1, 8, {"advanced": True}))
    mouse.play_to_end()
    assert mouse.match.view(0).round == 9


@pytest.mark.parametrize(("open_hands", "most"), [(False, 2), (True, 1)])
def test_two_people_share_the_screen_and_see_none_of_each_others_secrets(
    sit_down, open_hands, most
):
    match = engines.new_match("compania", 2, 6, {"advanced": True, "open_hands": open_hands})
    mouse, sittings = sit_down(match), Counter()

    def is_over():
        view, audience = match.view(None), mouse.screen.session.audience
        if mouse.screen.curtain.isVisible():
            sittings[view.round, audience.awaited] += 1
        for seat in {0, 1} - {audience.reader} if view.round < 4 else ():
            seen = mouse.screen.session.view
            plan = seen.players[seat].plan
            # The screen may wait in the round before, whose plans everybody has seen.
            assert view.revealed or seen.round < view.round or plan is None or not plan.dice
            if not open_hands:
                on_screen = shown(mouse)
                assert [s for s in secrets_of(match, seat) if s in on_screen] == []
        return view.round == 4

    mouse.play_until(is_over)
    assert max(sittings.values()) == most


def test_a_choice_before_planning_needs_no_curtain_and_shows_no_card(sit_down):
    state = scenes.position(Step.OPEN_ROUND, round=0, has="2card", sponsor="laborer")
    state.sponsor = next(key for key in BOX.sponsors if key != "laborer")
    scenes.equip(state, 0, holds=["speculation_brain:alpha"])
    match = scenes.begin(state, rolls=[6])
    mouse = sit_down(match)
    assert not mouse.screen.curtain.isVisible()
    assert [secret for secret in secrets_of(match, 0) if secret in shown(mouse)] == []
    mouse.click("back 0")
    mouse.lift_curtain()
    assert all(secret in shown(mouse) for secret in secrets_of(match, 0))
    mouse.press("Done looking")
    mouse.click("choice 0")
    assert mouse.wait().screen.curtain.isVisible()
    assert scenes.holdings(match) == "1M 2card"


def test_every_component_has_a_picture_and_words(qapp):
    box = GAME.components
    details = [catalogue.tile(box, key)[1] for key in box.tiles]
    details += [catalogue.card(box, f"{kind}-1")[1] for kind in box.buildings]
    assert catalogue.NO_PICTURE not in {detail.face.art for detail in details}
    details += [catalogue.sponsor(box, key)[1] for key in box.sponsors]
    details += [catalogue.company(box, key)[1] for key in box.companies]
    details += [catalogue.character(box, key)[1] for key in box.characters]
    details += [catalogue.ability(box, key, level) for key in box.investments for level in Level]
    for detail in details:
        assert detail.text.endswith(".")
        assert not render(detail.face, 0.3).isNull()


def test_a_stand_in_is_named_to_the_player():
    box = GAME.components
    key = next(key for key, card in box.buildings.items() if "cost" in card.stand_ins())
    assert "cost" in catalogue.card(box, f"{key}-1")[1].footnote


def test_construction_consolidation_says_that_it_is_the_second_build():
    occasion = "On your second build in a round"
    assert catalogue.investment(BOX, "construction_consolidation").occasion == occasion
    gamma = catalogue.ability(BOX, "construction_consolidation", Level.GAMMA)
    assert gamma.text.startswith(f"{occasion}, gain 20 Kilogold.")


def test_a_discard_is_drawn_beside_the_cards():
    action = BOX.tiles["general_headquarters"].action
    assert formulas.effect(action)[-3:] == (formulas.CARD, formulas.CARD, "−1")


def test_a_company_shows_its_starting_resources():
    machine, electricity = (formulas.GOODS[good] for good in ("machines", "electricity"))
    assert formulas.whole(catalogue.company(BOX, "maxer")[0].start) == (machine, electricity)


def test_a_cards_type_is_told_by_more_than_its_colour():
    assert catalogue.card(BOX, "toy_shop-1")[1].text.endswith("makes it a transaction card.")
    assert "Its blue frame makes it an area card." in catalogue.card(BOX, "military_fort-1")[1].text


@pytest.mark.parametrize(("cards", "shown"), [(3, 2), (4, 14)])
def test_a_stack_too_tall_for_its_strips_shows_its_total(sit_down, cards, shown):
    stack = tuple(f"sawmill-{n + 1}" for n in range(cards))
    mouse = sit_down(at(Step.COMPANY, built=[stack]))
    [top] = [piece for piece in mouse.layout.pieces if piece.name == stack[0]]
    assert formulas.whole(top.face.action)[-1] == formulas.coin(shown)


def test_the_position_in_words_gives_a_stacks_total():
    view = at(Step.COMPANY, built=[("sawmill-1", "sawmill-2")]).view(0)
    [line] = [line for line in position(view, BOX, "ABC") if line.startswith("Built")]
    assert line.endswith("It would earn 8 Kilogold now.")


def test_a_tile_names_the_owners_of_its_cubes(sit_down):
    mouse = sit_down(at(Step.COMPANY, shared="A", strays={"B": 2}))
    texts = {piece.name: piece.detail.text for piece in mouse.layout.pieces if piece.detail}
    assert texts["tile A"].splitlines()[1:] == ["Amber: 1 in control.", "Vermilion: 1 in control."]
    assert texts["tile B"].endswith("Amber: 2 waiting.")
