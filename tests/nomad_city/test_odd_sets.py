"""Values that the standard set lacks are played and told truly, or else reported by name."""

import pytest

from desktop.games.nomad_city import formulas
from engines.ai.bots import Bot
from engines.api import new_match_with
from engines.nomad_city.state import Step
from engines.nomad_city.wording import describe
from tests import support
from tests.nomad_city.scenes import BOX, Scene, card, edited
from tests.scene import now
from tests.table.positions import layout_at_rest


def do(*kinds):
    return [{"do": kind} for kind in kinds]


def playable(changes):
    draft = edited(changes)
    assert (draft.faults, list(draft.components.flaws())) == ([], [])
    return draft.components


def entry(box):
    """The state when `normal` seats have played the Initial Entry."""
    match, bot = new_match_with(box, box.game, 2, 1, {"corporations": True}, None), Bot("normal", 1)
    support.play_until(match, lambda it: support.state_of(it).round, bot.choose)
    return now(match)


def test_a_reward_before_the_cities_dock_is_taken_as_far_as_it_can_be():
    reward = [*do("place", "explore", "collect", "act_now"), {"do": "place", "on": "city"}]
    state = entry(
        playable({f"corporations.{it}.levels.0.reward": reward for it in BOX.corporations})
    )
    assert sum(len(state.influence[route]) for route in BOX.boards[2].routes) >= 4
    assert len(state.deposits) == 2


def test_a_department_is_chosen_when_its_first_reward_is_due():
    scene = Scene(module=True).corporations(rhine_lab=1).at(Step.COOPERATE).start()
    assert scene.play("activate", "defense").stock() == {"gold": 7}


def test_a_city_that_starts_at_an_explored_site_draws_no_second_event():
    scene = Scene().at(Step.SETTLE).deposit("C-01", "rich_strata")
    scene.player().city = None
    scene.play("settle", target="C-01")
    assert now(scene.match).deposits["C-01"] == "rich_strata" and not scene.told("explored")


def test_an_action_that_is_granted_outside_a_turn_goes_to_nobody():
    more = [{"do": "extra_actions", "actions": 2}, *do("both_sides")]
    scene = Scene(box=playable({"characters.liskarm.strategy.end_phase": more}))
    scene.cards.pending = ["liskarm:strategy"]
    turn = scene.at(Step.END_PHASE).start().to_next_round().state.turn
    assert (turn.plain_actions, turn.both_sides) == (0, False)


def test_a_marker_stands_for_no_resource_that_is_not_due():
    scene = Scene(module=True, box=playable({"rules.movement_cost": {"shard": 1, "oriron": 0}}))
    scene.give(shard=1).cards.loaded = {"passenger": 2}
    assert scene.play("drive", target="B-03").pieces("substitute") == ["shard"]


def test_a_card_that_lasts_until_it_is_empty_goes_with_its_last_marker():
    scene = Scene(module=True, box=playable({"characters.dorothy.tactic.until_empty": True}))
    cards = scene.cards
    cards.in_play, cards.loaded, cards.pending = ["dorothy"], {"dorothy": 2}, ["dorothy:tactic"]
    assert scene.at(Step.END_PHASE).play("accept").cards.discards == ["dorothy"]


def test_a_choice_of_which_no_option_is_open_is_passed_over():
    either = {"do": "either", "options": [[{"do": "retrieve", "then": []}]] * 2}
    scene = Scene(box=playable({"characters.texas.strategy.effects": [either]}))
    assert scene.character("texas").reveal("strategy").cards.discards == ["texas"]


def test_a_copy_within_a_choice_is_not_copied():
    either = {"do": "either", "options": [do("copy_neighbour")] * 2}
    scene = Scene(box=playable({"facilities.trade_district.entry": [either]})).give(gold=9)
    scene.built({1: "trade_district-2"}).offer("trade_district-1").build("trade_district-1")
    assert scene.option(0).prompt != "either" and not scene.told("copied")


def test_a_unique_extension_is_not_added_twice():
    scene = Scene(box=playable({"facilities.extension_hub.unique": True})).give(gold=30)
    scene.built({1: card("extension_hub")}).offer(hub := card("logistics_hub")).build(hub)
    assert scene.prompt != "extend" and now(scene.match).players[0].cells[0] == hub


def test_bots_play_where_nothing_sells_and_a_module_card_is_set_aside():
    free = [{"do": "sell", "prices": {"orirock": 0, "shard": 0, "oriron": 0}}]
    changes = {"facilities.trade_district.entry": free, "characters.cannot.strategy.effects": free}
    match = Scene(box=playable(changes | {"facilities.extension_hub.module": True})).start().match
    assert Bot("normal", 1).choose(match) in match.decision.moves and now(match)


@pytest.mark.parametrize(
    ("marker", "words"),
    [({}, "nothing"), ({"shard": 1, "gold": 2}, "1 Originium Shard and 2 Gold")],
)
def test_a_site_shows_all_that_it_yields(qapp, marker, words):
    scene = Scene(box=playable({"events.rich_strata.marker": marker})).deposit(
        "B-02", "rich_strata"
    )
    (plate,) = (it for it in layout_at_rest(scene.start().match).pieces if it.id == "B-02")
    assert (dict(plate.face.deposit), plate.detail.text) == (marker, f"Yields {words}.")


def test_odd_cards_are_told_in_full():
    box = playable(
        {
            "styles.composite_power_system.costs": [{"gold": 3}, {"pure": 1}],
            "styles.supply_relay_station.on_declare": {},
            "corporations.rhine_lab.levels.1.reward": do("place"),
            "characters.mlynar": None,
        }
    )
    assert formulas.ANY not in (shown := formulas.style(box.styles["composite_power_system"]))
    assert formulas.GOODS["pure"] in shown
    assert formulas.style(box.styles["supply_relay_station"]) == ()
    level = describe.level(box, box.corporations["rhine_lab"].levels[1], 2, "defense")
    assert level == "On arrival: Place 1 influence. Gain 7 Gold."
    assert "as Mountain does," in describe.advancing(box)


@pytest.mark.parametrize(
    ("changes", "flaw"),
    [
        ({"corporations.hydebro.levels.0.effect": do("trigger")}, "can set itself off without end"),
        ({"departments.structural.rewards.4": do("advance")}, "departments.structural.rewards."),
        ({"rules.bonus_site": "Z-09"}, "rules.bonus_site: none of the maps"),
        ({"facilities.core_command_tower.points": 2}, "facilities.core_command_tower: city.tower"),
        ({"facilities.extension_hub.set_aside": False}, "facilities.logistics_hub.entry: no spare"),
        ({"styles.pioneer_outpost.pattern": [[["red"]] * 5]}, "styles.pioneer_outpost.pattern: it"),
        ({"characters.texas.tactic.shelters": True}, "characters.texas.tactic: only a Persistent"),
        ({"maps.four_player.routes.route_A2.sites.1": "A-02"}, "route_A2: it names a site twice"),
    ],
)
def test_a_slip_is_named_and_the_set_still_loads(changes, flaw):
    draft = edited(changes)
    (found,) = draft.components.flaws()
    assert draft.faults == [] and flaw in found


def test_every_fault_is_listed_under_its_place():
    draft = edited(
        {"maps": {}, "departments": {}, "characters.texas.tactic.effects": do("drop_back")}
    )
    assert [fault.partition(":")[0] for fault in draft.faults] == [
        *(f"seatings.{players}.map" for players in (2, 3, 4)),
        "corporations.rhine_lab",
        "characters.texas.tactic.effects",
    ]
