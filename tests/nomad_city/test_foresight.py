"""Forecasts, previews, recaps and great events, in words and figures."""

import pytest

from engines import Move
from engines.core import internals
from engines.core.events import Event
from engines.core.standings import standings
from engines.nomad_city.game import GAME
from engines.nomad_city.state import Step
from engines.nomad_city.stocks import Stock
from engines.nomad_city.takeovers import SHIFTS, takeovers
from engines.nomad_city.vocabulary import Remark
from tests import cases, support
from tests.nomad_city.scenes import Scene, card
from tests.scene import foresee, offered, recaps_for

CONFIRM = Move("confirm")


@pytest.fixture(scope="module")
def late():
    return cases.load("nomad_city_late4")


def preview(scene, *move, then=(), **parts):
    match = (scene if scene.match else scene.start()).match
    return foresee(match, offered(match, *move, **parts)[0], *then)


def wording_of(match):
    return internals.setup_of(match).wording


def alerts(match):
    return standings(wording_of(match), internals.forecast_of(match, 0)).alerts


def test_the_forecast_counts_regions_and_leftovers(late):
    assert [player.stock["points"] for player in late.view(0).players] == [11, 16, 19, 20]
    assert late.forecast(0) == late.forecast(None) == (24, 26, 22, 38)


def test_the_forecast_before_and_during_the_final_scoring_is_the_result():
    scene = Scene(round=8).give(orirock=20, pure=2).put(1, "route_F1").at(Step.END_PHASE)
    scene.state.queue = [0]
    scene.cards.pending = ["liskarm:strategy"]
    scene.put(0, "route_A1", "route_B1").start()
    (removal,), seen = scene.offered("remove", "route_A1:0"), set()
    internals.play_watched(scene.match, removal, lambda _: seen.add(scene.match.forecast(0)))
    assert seen == {scene.match.result.scores} == {(7, 7, 0)}


def test_the_last_round_is_warned_of_and_it_and_the_red_zone_pause_play(late):
    assert alerts(Scene(round=7).start().match) == ()
    assert alerts(late)[0].startswith("This is the last round.")
    headlines = filter(None, map(wording_of(late).headline, support.events(late)))
    assert [it.title for it in headlines] == ["The Red Zone opens", "The last round"]


def test_placing_tells_which_region_changes_hands():
    said = preview(Scene().put(1, "route_F1"), "place", target="route_F2")
    assert said.others == ("Cobalt loses control of region F (4 points).",)
    assert said.scores == ("If it ended now: still 0, Cobalt −4.",)
    said = preview(Scene(), "place", target="route_F2")
    assert "control of region F (4 points)" in said.gives
    assert (said.costs, said.scores) == ("1 marker", ("If it ended now: 0 → 4 (+4).",))


def test_a_region_that_a_city_leaves_and_its_marker_keeps_is_not_lost():
    scene = Scene().dock(2, "D-01").give(shard=3).deposit("C-02")
    said = preview(scene, "drive", target="C-02")
    assert said.costs.startswith("3 Originium Shard, 1 marker")
    assert "region B" not in said.costs + said.gives
    assert "control of region C (3 points)" in said.gives


def test_exploring_tells_the_whole_toll_the_odds_of_each_yield_and_the_region():
    scene = Scene().give(gold=4).put(1, "route_C2")
    said = preview(scene, "explore", target="C-03", then=[CONFIRM])
    assert (said.costs, said.others) == ("4 Gold", ("Cobalt gets 2 Gold.",))
    assert said.remarks == (
        "C-03 brings an event, and will yield 1 Orirock (3 in 8), 1 Originium Shard (3 in 8) "
        "or 1 Oriron (2 in 8) at each collection.",
        "After the event you place influence on C-03, "
        "which as things stand costs Cobalt region C (3 points).",
        "That is for the whole way to C-03, over 2 routes.",
    )
    assert (
        scene.match.label(scene.offered("explore", target="C-03")[0]) == "Explore C-03 for 4 Gold"
    )


def test_a_collection_tells_the_tolls_that_a_rival_is_yet_to_receive():
    scene = Scene().dock(0, "D-03", "oriron_rich_area").give(gold=2).put(1, "route_D1")
    said = preview(scene.put(0, "D-01").at(Step.COLLECT), "confirm")
    assert (said.costs, said.others) == ("2 Gold", ("Cobalt gets 2 Gold.",))
    assert "Oriron" in said.gives


def test_paying_for_a_facility_tells_its_discount_and_points_before_it_is_laid():
    district = card("industrial_district")
    scene = Scene().offer(district).built({0: "red"}).give(orirock=3, shard=3, gold=2)
    said = preview(scene, "build", district, "resources")
    assert (said.costs, said.gives) == (
        "3 Orirock, 3 Originium Shard and 2 Gold",
        "2 points and the City Industrial District",
    )
    assert said.remarks == ("The colours in your city take 1 Orirock off the price.",)
    assert said.scores == ("If it ended now: 0 → 2 (+2).",)


def test_a_side_is_told_before_it_is_used_with_what_cannot_be_paid():
    said = preview(Scene().character("texas").give(gold=1), "reveal", target="tactic")
    assert said.remarks == (
        "Siracusan: Pay 3 Gold to remove 1 influence, then make 2 moves with your influence.",
        "That costs 3 Gold; you are short of 2 Gold. So this would do nothing.",
    )


def test_a_face_down_character_is_previewed_only_for_its_owner():
    scene = Scene().character("texas")
    assert preview(scene, "reveal", target="strategy").gives == "12 Gold"
    assert internals.preview_of(scene.match, scene.offered("reveal")[:1], None) is None


def test_a_special_action_is_told_before_it_is_begun():
    scene = Scene().declared("efficient_mobility_management_system").give(shard=3)
    said = preview(scene, "special")
    assert said.costs == "3 Originium Shard"
    assert "move your city twice for free. No Character in that turn." in said.remarks[0]


def test_a_prompt_asks_for_no_more_influence_than_the_supply_holds():
    scene = Scene().character("liskarm")
    scene.player().markers = 1
    prompt = scene.reveal("strategy").match.decision.prompt
    assert prompt == "Liskarm's Strategy: place 1 influence."


def test_the_answers_to_an_offer_say_what_they_do():
    scene = Scene(first=0).character("tin_man").give(gold=12).reveal("strategy")

    def labels():
        return list(map(scene.match.label, scene.match.decision.moves))

    assert labels() == ["Pay 12 Gold", "Do not pay"]
    scene.play("accept")
    assert labels() == ["Use the Tactic too", "Skip the Tactic"]


def test_every_kind_of_choice_that_does_something_says_so():
    refusals, seen = ("decline", "finish"), set()
    drafts = ("travel", "skip", "reset")
    for seed in range(3):
        match = support.new_match(GAME, 2 + seed, seed, {"corporations": True})
        pick = support.at_random(seed)
        while match.decision is not None:
            for move in match.decision.moves:
                kind = support.prompt_of(match), move.verb
                if kind not in seen and move.verb not in refusals:
                    seen.add(kind)
                    whole = (move, CONFIRM) if move.verb in drafts else (move,)
                    assert foresee(match, *whole).sentences, match.label(move)
            match.play(pick(match))
    assert len(seen) > 35


def test_every_remark_and_stock_has_a_phrase():
    assert (set(GAME.wording.remarks), set(GAME.wording.stocks)) == (set(Remark), set(Stock))


def test_a_facility_that_is_kept_is_told_apart_from_one_that_is_boxed():
    scene = Scene(module=True).styles().character("closure").reveal("tactic")
    kept = "It waits under Closure, for you alone to pay for and build."
    assert preview(scene, "reserve").remarks[-1] == kept


def test_a_rivals_turn_is_one_sentence(late):
    assert {seat: it.text for seat, it in recaps_for(late, 0).items() if seat} == {
        1: "Beatrix used Military-Industrial Zone; placed 2 influence in regions A and R; "
        "collected 8 resources.",
        2: "Conrad collected 7 resources.",
        3: "Dara played Texas; moved influence to regions A and E; used Core Commercial District; "
        "built the Mercenary HQ; "
        "removed 1 of Ada's and 1 of Beatrix's influence in regions A and E; "
        "placed 1 influence in region A; declared Military-Industrial Zone; "
        "collected 8 resources.",
    }


def test_a_recap_counts_the_influence_that_was_removed():
    scene = Scene()
    events = [Event("removed", 0, {"place": "route_B2", "owner": owner}) for owner in (1, 2, 1)]
    (said,) = wording_of(scene.start().match).recap(events)
    assert said == "removed 2 of Cobalt's and 1 of Vermilion's influence in region B"


@pytest.mark.parametrize(
    ("second", "regions"), [("route_F1", "region B"), ("route_C2", "regions B and F")]
)
def test_a_recap_tells_only_where_a_marker_ends(second, regions):
    scene = Scene().put(0, "route_A1", "route_C2")
    scene.move("route_A1", "route_F1").move(second, "route_B1")
    assert recaps_for(scene.match, 1)[0].deeds == (f"moved influence to {regions}",)


def test_a_recap_tells_a_card_before_what_it_does():
    scene = Scene().character("liskarm").place("route_A1")
    scene.reveal("strategy").place("route_B1", "route_B2")
    deeds = recaps_for(scene.match, 1)[0].deeds
    assert deeds == ("played Liskarm", "placed 3 influence in regions A and B")


def test_only_a_part_of_a_side_is_said_to_be_skipped():
    said = preview(Scene().character("tin_man"), "reveal", target="strategy")
    assert said.remarks[-1].endswith("short of 15 Gold. So that part is skipped.")


def test_an_action_in_the_log_begins_with_its_payment(late):
    events, words = support.events(late), wording_of(late)
    pairs = zip(events[-48:], events[-47:], strict=False)
    opening = [words.entry(it).text for before, it in pairs if words.begins_action(before, it)]
    assert opening[:4] == [
        "Dara pays 3 Originium Shard.",
        "Ada takes the special action of Military-Industrial Zone.",
        "Beatrix takes the special action of Military-Industrial Zone.",
        "Conrad pays Ada 2 Gold for route B-03/D-03/E-01.",
    ]
    assert opening[-3:] == [
        "Dara reveals Texas.",
        "Dara takes the special action of Core Commercial District.",
        "Dara declares Military-Industrial Zone for 2 points.",
    ]


def test_a_recap_counts_what_was_collected(late):
    hauls = [Event("collected", 0, {"goods": it}) for it in (("orirock", 7, "pure", 2), ())]
    assert list(wording_of(late).recap(hauls[:1])) == ["collected 9 resources"]
    assert list(wording_of(late).recap(hauls[1:])) == ["collected nothing"]


@pytest.mark.parametrize(("round", "returns"), [(7, True), (8, False)])
def test_an_unused_character_is_said_to_return_only_if_a_round_follows(round, returns):
    scene = Scene(round=round).character("texas")
    scene.state.queue = [0]
    (remark,) = (it for it in preview(scene, "finish").remarks if "goes unused" in it)
    assert ("returns to your hand" in remark) == returns


def test_the_final_scoring_is_a_phase_of_its_own_with_no_alert():
    state = Scene(round=8).at(Step.SCORE).state
    assert GAME.view(state, GAME.components, 0).phase == "final_scoring"
    assert GAME.forecast(state, GAME.components, 0).alerts == ()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_log_tells_who_took_which_region_from_whom(players):
    match = support.new_match(GAME, players, 2, {"corporations": True})
    pick, log, found = support.at_random(2), [], []
    while match.decision is not None:
        before, told = match.view(0).regions, len(support.events(match))
        match.play(pick(match))
        deeds = list(map(wording_of(match).entry, support.events(match)[told:]))
        log += deeds
        if len(actors := {deed.seat for deed in deeds if deed.kind in SHIFTS}) == 1:
            (seat,), view = actors, match.view(0)
            taken = [
                (key, before[key].controller)
                for key, region in sorted(view.regions.items())
                if region.controller == seat != before[key].controller
            ]
            assert takeovers(view, GAME.components, log, seat, deeds) == taken
            found += taken
    assert found
