"""The Crown in the Presidencies and in China, in each climate and with each favor."""

import pytest

from tests import support
from tests.john_company.crown_scenes import (
    CROWN,
    ME,
    affected,
    at_stop,
    by_climate,
    china,
    court,
    earns,
    fleets,
    go,
    pays,
    plan,
    staff,
)
from tests.john_company.scenes import control, independent, operate
from tests.scene import offered, play, told

SUCCESSES, FAILURES = (1,) * 40, (3,) * 40


def madras(climate, president=CROWN, treasury=0, **arrangement):
    state = court(climate, president_madras=president, **arrangement)
    state.offices["president_madras"].treasury = treasury
    independent(state)
    return state


def run(state, dice=SUCCESSES):
    return operate(state, "president_madras", dice)


def dice_rolled(match):
    go(match)
    return told(match, "checked", "dice")


def governed(climate, president=CROWN, governor=CROWN):
    state = madras(climate, president)
    control(state, "madras", governor=governor)
    return state


@pytest.mark.parametrize(
    ("climate", "expected"),
    by_climate(
        ([4, 3], "taxed"),
        ([4, 3, 2], "taxed"),
        ([4, 3, 2], "keel_laid"),
        ([4, 3, 2], "regiments_raised"),
        ([4, 3, 2, 1], "regiments_raised"),
    ),
)
def test_its_governor(climate, expected):
    match = run(governed(climate))
    assert dice_rolled(match) == expected[0]
    assert len(support.events(match, expected[1])) == (2 if climate == "lion" else len(expected[0]))


@pytest.mark.parametrize(
    ("president", "purse"), [(CROWN, "office:president_madras"), (ME, "balance")]
)
def test_where_its_governors_tax_goes(president, purse):
    match = run(governed("bull", president))
    go(match)
    assert told(match, "taxed", "target") == [purse] * 2


def test_its_governor_is_kept_idle():
    match = run(governed("bull"))
    pays(match, 3, "governor_idle")
    assert dice_rolled(match) == []


def test_a_die_that_matters_only_after_its_governors_roll_is_sold_then():
    match = run(governed("bull"))
    assert not offered(match, "governor_dice", None, None, 1)
    play(match, "pass")
    pays(match, 1, "governor_dice", None, None, 1)
    assert dice_rolled(match) == [4]


def test_its_governor_taxes_when_no_ship_is_left():
    state = governed("lion")
    fleets(state, west=14)
    match = run(state)
    go(match)
    assert len(told(match, "taxed", "target")) == 3


def test_its_governors_act_oldest_first():
    state = madras("bull")
    control(state, "mysore", "madras", governor=CROWN)
    control(state, "madras", governor=CROWN)
    called = [move.piece for move in plan(run(state), "call_on")]
    assert called == ["holder:governor_mysore:1", "holder:governor_madras:1"]


def test_one_of_its_governors_results_is_changed():
    match = run(governed("bull"))
    play(match, "pass")
    pays(match, 2, "governor_result", None, "army:madras")
    assert (go(match).presidencies["madras"].regiments, len(told(match, "taxed", "target"))) == (
        2,
        1,
    )


def test_a_players_governor_earns_once_for_each_kind():
    state = governed("bull", governor=ME)
    state.regions["madras"].hull = True
    match = run(state)
    go(match)
    for gain, *move in [
        (1, "tax", None, "office:president_madras"),
        (1, "recruit"),
        (0, "recruit"),
        (1, "build_ship"),
    ]:
        play(match, "administer")
        earns(match, gain, *move)
    earned = ["governor_tax_to_crown", "governor_regiment_to_crown", "governor_ship_to_crown"]
    assert told(match, "cubes_earned", "favor") == earned


def commanded(climate, regiments=8, commander=CROWN, **arrangement):
    state = madras(climate, **arrangement)
    state.presidencies["madras"].commander, state.presidencies["madras"].regiments = (
        commander,
        regiments,
    )
    return state


def deployed(match):
    go(match)
    return told(match, "deployed", "region", "dice")


@pytest.mark.parametrize(
    ("climate", "expected"),
    by_climate(
        [("madras", 6)], [("madras", 5)], [("madras", 4)], [("madras", 3)] * 2, [("madras", 2)] * 2
    ),
)
def test_its_conquests(climate, expected):
    assert deployed(run(commanded(climate), FAILURES)) == expected


@pytest.mark.parametrize(("climate", "dice"), by_climate(2, 3, 4, 5, 6))
def test_it_restores_first_or_last_by_climate(climate, dice):
    state = commanded(climate, 7)
    control(state, "madras")
    state.closed = ["madras_south"]
    first = deployed(run(state, FAILURES))[0][0]
    assert first == ("madras" if climate in ("bull", "stag") else "mysore")
    state.regions["mysore"].tower = state.regions["hyderabad"].tower = 6
    assert deployed(run(state, FAILURES))[0] == ("madras", dice)


@pytest.mark.parametrize(
    ("climate", "expected"), by_climate([], [], ["the_nizam"], ["arcot"], ["arcot"])
)
def test_its_alliances(climate, expected):
    match = run(commanded(climate, 3, treasury=7))
    go(match)
    assert told(match, "allied", "alliance") == expected
    weak = run(commanded(climate, 2 if climate == "lion" else 1, treasury=7))
    assert go(weak).offices["president_madras"].treasury == 7


@pytest.mark.parametrize(
    ("climate", "favor", "cost", "expected"),
    [
        ("lion", "commander_extra_alliance", 2, ["the_nizam", "arcot"]),
        ("lion", "commander_dearer_alliance", 1, ["arcot"]),
        ("bear", "commander_cheaper_alliance", 1, ["the_nizam"]),
        ("bear", "commander_no_alliance", 2, []),
    ],
)
def test_the_favors_on_its_alliances(climate, favor, cost, expected):
    match = run(commanded(climate, 3, treasury=7))
    pays(match, cost, favor)
    go(match)
    assert told(match, "allied", "alliance") == expected


def test_a_president_earns_by_approving_what_they_did_not_pay_for():
    match = run(commanded("lion", 3, treasury=7, president=ME))
    pays(match, 2, "commander_extra_alliance")
    go(match)
    earns(match, 1, "yes")
    assert told(match, "cubes_earned", "favor") == ["commander_approve_alliance"]
    go(match)
    assert told(match, "allied", "alliance") == ["the_nizam", "arcot"]


def test_swapping_an_alliance_out_is_no_approval_of_it():
    match = run(commanded("lion", 5, treasury=3, president=ME))
    pays(match, 2, "commander_swap_pieces", "alliance:the_nizam")
    go(match)
    earns(match, 1, "yes")


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_its_deploy_can_be_swayed_once_the_alliance_is_settled(answer):
    match = run(commanded("lion", 4, treasury=7, president=ME, cubes=int(answer == "no")))
    go(match)
    play(match, answer)
    assert plan(match, "ally") == []
    pays(match, 1, "commander_dice", None, None, -1)
    assert deployed(match) == [("madras", 3)]


def test_it_commits_alliances_then_its_officers_then_the_players_and_can_be_swayed():
    state = commanded("lion", 3, treasury=3)
    state.presidencies["madras"].officers = [ME, CROWN]
    match = run(state)
    troops = ["alliance:the_nizam", "officer:madras:1", "officer:madras:0", "regiment:madras"]
    assert [move.piece for move in plan(match, "commit")] == troops
    pays(match, 2, "commander_swap_pieces", "alliance:the_nizam")
    go(match)
    assert told(match, "deployed", "troops") == [(*troops[1:], troops[-1], troops[-1])]


def test_its_target_and_dice_are_chosen():
    state = commanded("lion")
    control(state, "madras")
    match = run(state)
    pays(match, 2, "commander_pick_target", None, "region:hyderabad")
    pays(match, 1, "commander_dice", None, None, -1)
    assert deployed(match) == [("hyderabad", 3)]


@pytest.mark.parametrize(
    ("climate", "favor", "times"),
    [("lion", "commander_deploy_again", 2), ("bear", "commander_stop", 1)],
)
def test_whether_it_deploys_again(climate, favor, times):
    match = run(commanded(climate, 15), FAILURES)
    play(match, "pass")
    pays(match, 1, favor)
    assert len(deployed(match)) == times


def test_a_player_pays_for_an_alliance_and_the_crown_then_stops_again():
    state = commanded("lion", 0, commander=ME, treasury=6)
    fleets(state, south=1)
    match = run(state)
    play(match, "pass")
    play(match, "ally", "alliance:the_nizam")
    pays(match, 1, "commander_alliance_consent")
    play(match, "finish")
    assert plan(match) == [] and offered(match, "trade_dice")


@pytest.mark.parametrize("favor", ["commander_conquest", "commander_restore"])
def test_a_players_deploy_earns(favor):
    state = commanded("lion", 1, commander=ME)
    state.presidencies["madras"].officers = [CROWN]
    staff(state, madras=[CROWN])
    if favor == "commander_restore":
        control(state, "madras", unrest=1)
    match = run(state)
    go(match)
    play(match, "deploy", target="region:madras")
    play(match, "commit", "all")
    earns(match, 1, "roll")
    assert told(match, "cubes_earned", "favor") == [favor]


def trader(climate, treasury, president=CROWN, writers=()):
    state = madras(climate, president, treasury)
    fleets(state, south=3)
    staff(state, madras=writers)
    return state


@pytest.mark.parametrize(
    ("climate", "expected"),
    by_climate(
        *[[(("madras", "hyderabad", "mysore"), 6)]] * 3,
        [(("madras", "hyderabad"), 6)],
        [(("madras",), 6)],
    ),
)
def test_it_drops_regions_to_afford_its_dice(climate, expected):
    match = run(trader(climate, 6))
    go(match)
    assert told(match, "declared", "regions", "cost") == expected


def test_it_adds_three_pounds_at_most_and_tries_again_after_a_failure():
    assert dice_rolled(run(trader("bull", 10), FAILURES)) == [5, 2]
    match = run(trader("bull", 1))
    assert plan(match) == []
    pays(match, 1, "trade_dice", None, None, -1)
    assert dice_rolled(match) == [1]


def test_between_routes_of_one_value_it_takes_the_southerly():
    state = court(president_bombay=CROWN)
    fleets(state, west=2)
    match = operate(state, "president_bombay", SUCCESSES)
    assert list(go(match).filled) == ["bombay_south", "bombay_east"]


@pytest.mark.parametrize(("paid", "placed"), [(False, [CROWN, ME, ME]), (True, [ME, ME, ME])])
def test_its_own_writers_go_first_unless_displaced(paid, placed):
    match = run(trader("bull", 6, writers=[ME, ME, ME, CROWN]))
    play(match, "pass")
    if paid:
        pays(match, 1, "trade_my_writer", None, "order:madras_north")
    assert [fill.writer for fill in go(match).filled.values()] == placed


def test_a_president_earns_for_its_writers():
    match = run(trader("bull", 6, ME, [CROWN, CROWN]))
    play(match, "trade", "madras")
    play(match, "spend")
    assert told(match, "cubes_earned", "cubes") == [2]
    assert told(match, "cubes_earned", "favor") == ["trade_crown_writers"]


@pytest.mark.parametrize(
    ("paid", "order"), [(False, "administer deploy trade"), (True, "trade administer deploy")]
)
def test_its_order_of_acting_takes_one_stop(paid, order):
    state = commanded("bull", 7, treasury=2, cubes=int(paid))
    control(state, "madras", governor=CROWN)
    fleets(state, south=1)
    match = run(state, FAILURES)
    if paid:
        pays(match, 1, "presidency_reorder", "office:president_madras", "first")
    play(match, "pass")
    while at_stop(match):
        assert not affected(match)
        play(match, "pass")
    assert " ".join(dict.fromkeys(told(match, "checked", "venture"))) == order


def test_the_last_two_in_its_order_of_acting_can_change_places():
    state = commanded("bull", 7, treasury=2)
    control(state, "madras", governor=ME)
    fleets(state, south=1)
    match = run(state, FAILURES)
    pays(match, 1, "presidency_reorder", "commander:madras:1", "last")
    go(match)
    play(match, "finish")
    go(match)
    assert told(match, "checked", "venture") == ["trade", "deploy"]


@pytest.mark.parametrize(("climate", "needed"), by_climate(2, 3, 4, 5, 6))
def test_the_dice_that_it_needs_to_trade(climate, needed):
    assert [dice_rolled(run(trader(climate, it))) for it in (needed - 1, needed)] == [[], [needed]]


@pytest.mark.parametrize(("climate", "needed"), by_climate(1, 2, 2, 3, 3))
def test_its_trade_in_china(climate, needed):
    def sailing(ships):
        state = court(climate)
        control(state, "bengal")
        china(state, CROWN, ships)
        return operate(state, "superintendent_china", SUCCESSES)

    assert [dice_rolled(sailing(it)) for it in (needed - 1, needed, 5)] == [[], [needed], [5]]
    match = sailing(needed)
    pays(match, 1, "china_dice", None, None, 1)
    assert dice_rolled(match) == []
