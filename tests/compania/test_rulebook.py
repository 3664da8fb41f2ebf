"""The rulebook's worked examples, in its order. The solo manual's are in test_solo.py."""

from engines import Move
from engines.compania.state import Step
from tests.compania.scenes import at, begin, cubes, equip, holdings, position, run, send
from tests.scene import offered, refusal
from tests.support import state_of


def yellows_second_round():
    tiles = ["mega_factory", "experimental_workshop"]
    match = at(Step.PLAN, round=2, tiles=tiles, has="1die 1worker")
    send(match, A=2, F=1, _2=3)
    send(match, A=2, _2=1)
    send(match, B=1)
    return match


def test_the_second_rounds_tile_goes_on_space_2():
    match = at(Step.OPEN_ROUND, round=1)
    assert match.view(0).round == 2
    assert [area.space for area in match.view(0).board if area.tile] == list("ABCDEF12")


def test_three_of_four_dice_send_six_workers():
    match = yellows_second_round()
    assert [cubes(match, space)[0] for space in "AF2"] == [(2, 0), (1, 0), (3, 0)]


def test_a_tie_shares_control_and_the_loser_stays_off_the_gear():
    match = yellows_second_round()
    yellow, red, _ = match.view(0).players
    assert (yellow.controlled, yellow.solely, red.controlled, red.solely) == (3, 2, 1, 0)
    assert cubes(match, "A") == [(2, 0), (2, 0), (0, 0)]
    assert cubes(match, "2") == [(3, 0), (0, 1), (0, 0)]


def test_yellow_takes_machines_a_card_and_a_crystal_for_each_sole_area():
    match = run(yellows_second_round(), "use A, use F, discard, use 2")
    assert holdings(match) == "2M 2C 1card 1die 1worker"
    run(match, "finish, use A")
    assert holdings(match, 1) == "2M"


def test_casino_city_turns_a_five_into_a_die_and_three_resources():
    match = at(Step.AREA, tiles=["casino_city"], sole="1", rolls=[5])
    run(match, "use 1, gain shipyard, gain machines, gain machines, gain electricity")
    assert holdings(match) == "2M 1E 1die"
    assert not offered(match, "gain")


def test_the_amusement_park_is_built_and_earns_15():
    match = at(Step.COMPANY, has="3M 2C", hand=["amusement_park-1"])
    assert holdings(run(match, "build amusement_park-1")) == "1M 1C"
    assert holdings(run(match, "revenue amusement_park-1")) == "15kG"


def test_an_extension_costs_its_full_price_and_goes_underneath():
    match = at(Step.COMPANY, has="2M 2E", hand=["ironworks-1"], built=["power_supply_company-1"])
    run(match, "extend ironworks-1 power_supply_company-1")
    assert holdings(match) == ""
    [stack] = match.view(0).players[0].stacks
    assert stack.cards == ("power_supply_company-1", "ironworks-1")


def test_the_survey_office_pays_1_for_each_controlled_area():
    match = at(Step.COMPANY, built=["survey_office-1"], sole="AB", shared="CD")
    assert holdings(run(match, "revenue survey_office-1")) == "4kG"


def test_red_earns_invests_builds_and_earns_again():
    match = at(
        Step.COMPANY,
        investments=["management_strategy"],
        has="4E",
        hand=["power_supply_company-1", "sawmill-1"],
        built=["research_base-1"],
        sole="ABC",
    )
    assert holdings(run(match, "revenue research_base-1")) == "4E 6kG 2card"
    assert holdings(run(match, "invest cube management_strategy:alpha")) == "4E 1kG 2card"
    assert holdings(run(match, "build power_supply_company-1")) == "1E 1kG 2card"
    assert holdings(run(match, "discard, revenue power_supply_company-1")) == "4kG 1card"


def test_the_laborer_pays_its_owner_and_whoever_is_further_along():
    state = position(Step.SCORE, 4, round=9, has="5worker", sponsor="laborer")
    state.sponsor = "builder"
    for seat, workers in enumerate(["5worker", "2worker", "6worker"], 1):
        equip(state, seat, workers)
    assert begin(state).result.scores == (24, 0, 0, 28)


def subsidiary_faces(match):
    return {move.amount for move in offered(match, "place", "subsidiary")}


def test_in_round_1_one_subsidiary_die_shows_1():
    match = at(Step.PLAN, 2)
    assert subsidiary_faces(match) == {1}
    assert subsidiary_faces(run(match, "place subsidiary A")) == set()


def test_in_round_2_two_subsidiary_dice_each_show_1():
    match = run(at(Step.PLAN, 2, round=2), "place subsidiary A")
    reason = refusal(match, Move("place", "subsidiary", "B", 2))
    assert reason == "Your subsidiary dice would add up to 3; this round's limit is 2."
    run(match, "place subsidiary B")
    assert state_of(match).players[0].ledger.subsidiary_plan == {"A": 1, "B": 1}


def test_in_round_5_the_subsidiary_has_three_dice_or_a_single_5():
    match = at(Step.PLAN, 2, round=5)
    assert subsidiary_faces(match) == {1, 2, 3, 4, 5}
    run(match, "place subsidiary A, place subsidiary B, place subsidiary C")
    assert subsidiary_faces(match) == set()


def test_zohzohs_second_extension_draws_a_card_and_pays_6():
    stack = ("toy_shop-1", "toy_shop-2")
    match = at(Step.COMPANY, has="2M", hand=["toy_shop-3"], built=[stack], company="zohzoh")
    assert holdings(run(match, "extend toy_shop-3")) == "6kG 1card"
