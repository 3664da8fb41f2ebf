"""The Crown and the four London offices, in each climate and with each favor."""

import pytest

from engines import Move
from tests import support
from tests.john_company.crown_scenes import (
    CLIMATES,
    CROWN,
    ME,
    by_climate,
    chairing,
    china,
    court,
    earns,
    fleets,
    go,
    held,
    moved,
    pays,
    staff,
)
from tests.john_company.scenes import control, give, governor_general, operate, shares
from tests.scene import now, offered, play, refusal, told


def treasurer(climate, balance=30):
    """Bombay's port is closed. The Crown presides in Madras and leads the Army of Bengal."""
    state = court(climate, chairman=CROWN, president_madras=CROWN)
    state.balance, state.closed = balance, ["bombay_south"]
    fleets(state, west=2, south=2)
    staff(state, bombay=[CROWN])
    state.presidencies["bengal"].commander = CROWN
    control(state, "madras", governor=CROWN)
    return state


def budget(match):
    go(match)
    grants = told(match, "allocated", "office", "amount")
    return now(match).debt, ", ".join(f"{office.split('_')[-1]} {sum}" for office, sum in grants)


@pytest.mark.parametrize(
    ("climate", "expected"),
    by_climate(
        (2, "bengal 4, madras 4, trade 5, shipping 27"),
        (2, "madras 4, bombay 1, trade 3, shipping 32"),
        (1, "shipping 5, madras 4, trade 3, bombay 1, shipping 22"),
        (1, "bengal 4, madras 2, bombay 2, shipping 27"),
        (0, "bengal 5, madras 2, shipping 23"),
    ),
)
def test_its_debt_and_allocation(climate, expected):
    assert budget(chairing(treasurer(climate))) == expected


@pytest.mark.parametrize(("climate", "grant"), [("bear", "general 4"), ("peacock", "general 5")])
def test_it_funds_its_governor_general(climate, grant):
    state = court(climate, chairman=CROWN)
    governor_general(state, CROWN)
    assert budget(chairing(state))[1].startswith(grant)


@pytest.mark.parametrize(
    ("favor", "cost", "expected"),
    [
        (["chairman_more_debt"], 1, (3, "bengal 4, madras 4, trade 5, shipping 2")),
        (["chairman_less_debt"], 2, (1, "bengal 4, madras 1")),
        (
            ["chairman_direct_funds", None, "office:president_bombay", 3],
            1,
            (2, "bombay 3, bengal 4, madras 3"),
        ),
    ],
)
def test_the_favors_of_its_chairman(favor, cost, expected):
    match = chairing(treasurer("bull", balance=0))
    pays(match, cost, *favor)
    assert budget(match) == expected


@pytest.mark.parametrize(
    ("climate", "expected"),
    [("bear", (2, "madras 4, shipping 11")), ("peacock", (0, "bengal 5"))],
)
def test_a_command_and_a_majority_count_differently(climate, expected):
    state = court(climate, chairman=CROWN)
    bengal, madras = state.presidencies["bengal"], state.presidencies["madras"]
    bengal.commander, bengal.officers, madras.officers = CROWN, [ME, ME], [CROWN]
    assert budget(chairing(state)) == expected


@pytest.mark.parametrize(("answer", "debt"), [("yes", 4), ("no", 3)])
def test_its_fourth_debt_needs_the_court(answer, debt):
    state = court(players=2, chairman=2)
    shares(state, 0, 2, 0)
    match = chairing(state)
    play(match, "pass")
    pays(match, 1, "chairman_more_debt")
    go(match)
    play(match, answer)
    assert now(match).debt == debt


def test_the_ai_card_comes_before_its_chairman_and_after_a_players_who_pays_the_levy():
    assert told(operate(court(chairman=CROWN), "chairman"), "ai_card", "card") != []
    state = court(chairman=ME)
    state.balance = 0
    match = operate(state, "chairman")
    assert (told(match, "cubes_paid", "favor"), told(match, "ai_card", "card")) == (
        ["chairman_levy"],
        [],
    )
    play(match, "finish")
    assert len(told(match, "ai_card", "card")) == 1


@pytest.mark.parametrize(("climate", "lot"), by_climate(3, 4, 4, 4, 5))
def test_funding_its_office_earns_by_the_lot(climate, lot):
    state = court(climate, chairman=ME, director_of_trade=CROWN)
    state.balance = 30
    match = chairing(state)
    earns(match, 0, "allocate", None, "office:director_of_trade", lot - 1)
    earns(match, 2, "allocate", None, "office:director_of_trade", lot + 1)
    earns(match, 0, "allocate", None, "office:manager_of_shipping", lot)
    assert told(match, "cubes_earned", "favor") == ["chairman_fund_crown_office"]


def test_its_consent_to_more_debt_can_be_asked_again_with_new_cubes():
    state = court("stag", chairman=ME, director_of_trade=CROWN, cubes=1)
    shares(state, 0, 3)
    match = chairing(state)
    for _ in range(4):
        play(match, "borrow")
    play(match, "pass")
    assert "gain cubes" in refusal(match, Move("borrow", amount=5))
    earns(match, 2, "allocate", None, "office:director_of_trade", 8)
    earns(match, 1, "allocate", None, "office:director_of_trade", 4)
    play(match, "borrow")
    pays(match, 2, "chairman_fourth_debt")
    play(match, "borrow")
    pays(match, 2, "chairman_further_debt")
    assert now(match).debt == 5


def director(climate="bull", treasury=0, holder=CROWN):
    """Bombay has the shortest route and Bengal the longest. The Crown presides in Bengal."""
    state = court(climate, director_of_trade=holder, president_bengal=CROWN, president_bombay=ME)
    state.offices["director_of_trade"].treasury = treasury
    state.closed = ["bombay_south", "hyderabad", "mysore_south", "mysore_north"]
    fleets(state, west=2, south=4, east=1)
    staff(state, bombay=[ME, CROWN], madras=[CROWN] * 3, bengal=[ME, ME, CROWN, CROWN])
    return state


@pytest.mark.parametrize(
    ("climate", "expected"),
    by_climate(
        ["writer:bombay:1 > bengal", "ship:west:company > east"],
        ["ship:west:company > east", "writer:bombay:1 > madras"],
        ["ship:west:company > south", "writer:bengal:1 > madras"],
        ["ship:west:company > east", "writer:bombay:1 > madras"],
        ["writer:bombay:1 > bengal", "ship:west:company > east"],
    ),
)
def test_its_directors_transfers(climate, expected):
    assert moved(operate(director(climate), "director_of_trade")) == expected


@pytest.mark.parametrize(
    ("climate", "expected"),
    [
        ("bull", "writer:bengal:0 > bombay"),
        ("stag", "writer:bengal:0 > bombay"),
        ("peacock", "writer:bombay:0 > bengal"),
    ],
)
def test_it_moves_a_players_writer_last(climate, expected):
    state = director(climate)
    fleets(state)
    staff(state, bombay=[ME], madras=[], bengal=[ME])
    assert moved(operate(state, "director_of_trade")) == [expected]


def test_the_ends_of_the_lions_and_the_bears_lists():
    state = director("lion")
    china(state)
    staff(state, bombay=[ME], madras=[], bengal=[])
    assert moved(operate(state, "director_of_trade")) == [
        "ship:east:company > china",
        "ship:west:company > east",
    ]
    state = director("bear")
    fleets(state)
    assert moved(operate(state, "director_of_trade")) == ["writer:bombay:1 > bengal"]


def test_a_players_fresh_ship_moves_before_its_own_fatigued_one():
    state = director("stag")
    give(state, ME, "atlas")
    give(state, CROWN, "york")
    state.seas["west"], state.fatigued = ["york", "atlas"], ["york"]
    assert moved(operate(state, "director_of_trade"))[0] == "ship:west:atlas > east"


def test_its_transfers_are_cancelled_and_dictated():
    match = operate(director(), "director_of_trade")
    pays(match, 2, "director_pick_transfer", "writer:bengal:0", "writers:madras", 1)
    assert not offered(match, "director_pick_transfer", "writer:madras:0", "writers:bengal")
    pays(match, 1, "director_block_transfer", None, None, 2)
    assert moved(match) == ["writer:bengal:0 > madras"]


def test_its_envoys_go_on_while_it_has_three_pounds():
    match = operate(director(treasury=8), "director_of_trade", dice=(3, 3, 3, 1, 1, 1))
    assert go(match).offices["director_of_trade"].treasury == 2
    assert told(match, "order_opened", "order", "tie_break") == [("mysore_north", "strip")]


def test_a_catastrophe_ends_its_directors_turn():
    match = operate(director(treasury=8), "director_of_trade", dice=(6, 6, 6))
    assert (moved(match), now(match).offices["director_of_trade"].holder) == ([], None)


@pytest.mark.parametrize(("amount", "left"), [(0, 8), (5, 3)])
def test_its_envoys_spend_is_set(amount, left):
    match = operate(director(treasury=8), "director_of_trade", dice=[3] * 5)
    pays(match, 2, "director_set_spend", "", "last", amount)
    assert go(match).offices["director_of_trade"].treasury == left


@pytest.mark.parametrize(
    ("favor", "cost"),
    [(["director_pick_order", "", "order:hyderabad"], 1), (["director_open_china"], 3)],
)
def test_its_envoys_result_is_chosen_after_the_roll(favor, cost):
    match = operate(director(treasury=3), "director_of_trade", dice=(1, 1, 1))
    assert not offered(match, *favor)
    play(match, "pass")
    pays(match, cost, *favor)
    state = go(match)
    assert ("china" in state.seas, "hyderabad" in state.closed) == (cost == 3, cost == 3)


def test_a_players_director_earns_by_opening_its_home_and_by_balance():
    state = director(treasury=1, holder=ME)
    state.closed = ["bengal_north"]
    fleets(state, west=2, south=1)
    staff(state, bombay=[], madras=[], bengal=[CROWN])
    match = operate(state, "director_of_trade", dice=[1])
    play(match, "envoy")
    earns(match, 1, "open_order")
    play(match, "transfer", "ship:west:company", "sea:east")
    earns(match, 1, "finish")
    assert told(match, "cubes_earned", "favor") == [
        "director_open_crown_home",
        "director_balanced",
    ]


def general(climate, holder=CROWN, dice=(1,) * 5):
    state = court(climate, president_madras=CROWN, president_bombay=CROWN)
    governor_general(state, holder)
    state.offices["governor_general"].treasury = 5
    for region in state.presidencies:
        control(state, region)
    return operate(state, "governor_general", dice)


@pytest.mark.parametrize(
    ("climate", "expected"),
    by_climate(
        (5, "taxed"),
        (3, "taxed"),
        (3, "ship_built"),
        (3, "regiments_raised"),
        (2, "regiments_raised"),
    ),
)
def test_its_governor_general(climate, expected):
    match = general(climate)
    go(match)
    assert (told(match, "checked", "dice"), len(support.events(match, expected[1]))) == (
        [expected[0]],
        3,
    )


def test_the_favors_of_its_governor_general():
    match = general("bull")
    purses = ["office:president_madras", "office:president_bombay", "balance"]
    plain = support.twin(match)
    go(plain)
    assert told(plain, "taxed", "target") == purses
    pays(match, 1, "gg_dice", None, None, -1)
    play(match, "pass")
    pays(match, 2, "gg_result", None, "army:bombay")
    assert go(match).presidencies["bombay"].regiments == 2
    assert (told(match, "checked", "dice"), told(match, "taxed", "target")) == ([4], purses[:2])
    assert told(match, "unrest_grew", "region") == ["madras", "bombay"]
    match = general("bear")
    play(match, "pass")
    assert not offered(match, "gg_result", None, "army:bengal")


def test_its_governor_general_taxes_once_the_ships_run_out():
    state = court("lion")
    governor_general(state, CROWN)
    fleets(state, west=13)
    control(state, "madras")
    control(state, "bengal")
    match = operate(state, "governor_general", (1, 1, 1))
    go(match)
    assert told(match, "ship_built", "sea") == ["east"]
    assert told(match, "taxed", "target") == ["balance"]


def test_a_players_governor_general_earns_for_each_result():
    match = general("bull", ME)
    play(match, "govern")
    earns(match, 1, "recruit", None, "army:madras")
    earns(match, 1, "build_ship", None, "sea:west")
    earns(match, 1, "tax", None, "office:president_madras")
    assert told(match, "cubes_earned", "favor") == [
        "gg_regiment",
        "gg_ship",
        "gg_fund_crown_office",
    ]


def shipper(climate, treasury=12, holder=CROWN, **arrangement):
    """Madras and Bengal tie for the longest route. The Crown presides in Madras."""
    state = court(climate, manager_of_shipping=holder, president_madras=CROWN, **arrangement)
    state.offices["manager_of_shipping"].treasury = treasury
    state.closed = ["bombay_south", "hyderabad", "mysore_south", "maratha_north", "maratha_east"]
    staff(state, bombay=[CROWN, CROWN], bengal=[CROWN])
    return state


def launched(match):
    go(match)
    return " ".join(told(match, "launched", "ship")), *dict.fromkeys(told(match, "launched", "sea"))


@pytest.mark.parametrize(
    ("climate", "expected"),
    by_climate(
        ("extra extra extra extra extra extra", "south"),
        ("company extra extra extra", "east"),
        ("company company extra", "south"),
        ("company extra extra extra", "west"),
        ("extra extra extra extra extra extra", "west"),
    ),
)
def test_its_ships(climate, expected):
    assert launched(operate(shipper(climate), "manager_of_shipping")) == expected


def test_the_peacock_prefers_china_and_a_lion_without_a_presidency_the_most_writers():
    state = shipper("peacock", 2)
    china(state)
    assert launched(operate(state, "manager_of_shipping")) == ("extra", "china")
    state = shipper("lion", 2)
    state.offices["president_madras"].holder = None
    assert launched(operate(state, "manager_of_shipping")) == ("extra", "west")


@pytest.mark.parametrize(
    ("climate", "favor", "cost", "expected"),
    [
        ("bull", ["shipping_buy_one"], 1, ("company extra extra", "south")),
        ("stag", ["shipping_buy_none"], 2, ("extra extra extra extra extra", "east")),
        ("stag", ["shipping_buy_another"], 1, ("company company", "east")),
        ("lion", ["shipping_buy_any_number", "", "", 1], 3, ("company extra extra", "south")),
        ("bull", ["shipping_keep_two"], 1, ("extra extra extra extra", "south")),
        ("lion", ["shipping_pick_zone", None, "sea:west"], 1, ("company company", "west", "south")),
    ],
)
def test_the_favors_of_its_shipping(climate, favor, cost, expected):
    match = operate(shipper(climate, 10), "manager_of_shipping")
    pays(match, cost, *favor)
    assert launched(match) == expected


def test_a_players_ship_costs_one_cube_whether_named_or_not():
    state = shipper("bull", 6)
    give(state, ME, "atlas")
    give(state, CROWN, "york")
    match = operate(state, "manager_of_shipping")
    assert launched(match)[0] == "york atlas"
    assert told(match, "cubes_paid", "favor") == ["shipping_own_ship_fitted"]
    state.offices["manager_of_shipping"].treasury = 3
    match = operate(state, "manager_of_shipping")
    pays(match, 1, "shipping_pick_ship", "ship:unfitted:atlas")
    assert (launched(match)[0], held(match)) == ("atlas", 5)


def test_the_button_settles_whose_ship_is_fitted():
    state = shipper("bull", 9, holder=2, players=2)
    give(state, 0, "atlas", "eliza")
    give(state, 1, "york", "zenobia")
    match = operate(state, "manager_of_shipping")
    assert (launched(match)[0], now(match).crown.button) == ("atlas york eliza", 1)


def test_a_players_shipping_earns():
    state = shipper("bull", holder=ME)
    give(state, CROWN, "york")
    china(state, CROWN)
    match = operate(state, "manager_of_shipping")
    earns(match, 2, "launch", "ship:unfitted:york", "sea:south")
    earns(match, 1, "launch", "ship:unfitted:extra", "sea:china")
    earns(match, 0, "launch", "ship:unfitted:extra", "sea:west")
    assert told(match, "cubes_earned", "favor")[:2] == [
        "shipping_fit_crown_ship",
        "shipping_place_with_crown",
    ]


def marshal(climate, holder=CROWN):
    state = court(climate, military_affairs=holder, president_bombay=ME, president_madras=CROWN)
    fleets(state, west=2, south=0, east=1)
    state.presidencies["bengal"].commander, state.presidencies["bombay"].commander = ME, CROWN
    for army in state.presidencies.values():
        army.officers = [ME, CROWN]
    return state


@pytest.mark.parametrize(
    ("climate", "ends"),
    by_climate(*[("bombay", "madras")] * 2, ("madras", "bombay"), *[("bengal", "bombay")] * 2),
)
def test_its_army_transfers(climate, ends):
    expected = ["regiment:{} > {}".format(*ends), "officer:{}:1 > {}".format(*ends)]
    assert moved(operate(marshal(climate), "military_affairs")) == expected


@pytest.mark.parametrize(
    ("climate", "army"), by_climate("madras", "madras", "madras", "bengal", "bengal")
)
def test_where_it_assigns_an_officer(climate, army):
    state = court(climate, military_affairs=CROWN, president_madras=CROWN)
    state.trainees, state.presidencies["madras"].commander = [CROWN], CROWN
    for each in state.presidencies.values():
        each.regiments = 0
    assert moved(operate(state, "military_affairs")) == [f"trainee:training:1 > {army}"]


def posting(climate, trainee, **armies):
    state = court(climate, military_affairs=CROWN)
    state.trainees = [trainee]
    for home, army in state.presidencies.items():
        army.regiments, army.officers = 0, armies.get(home, [])
    return state


def posted(state):
    return moved(operate(state, "military_affairs"))[-1].split()[-1]


@pytest.mark.parametrize("climate", CLIMATES)
def test_most_ships_are_counted_among_the_armies_that_are_left(climate):
    state = posting(climate, ME)
    state.offices["president_bombay"].holder = state.offices["president_madras"].holder = CROWN
    fleets(state, west=2, south=1, east=3)
    assert posted(state) == "bombay"


@pytest.mark.parametrize(
    ("trainee", "armies"),
    [
        (CROWN, {"bombay": [ME, CROWN], "madras": [ME], "bengal": [CROWN]}),
        (CROWN, {"bombay": [ME], "madras": [ME, ME], "bengal": [CROWN]}),
        (ME, {"bombay": [CROWN, CROWN], "madras": [ME], "bengal": [CROWN]}),
    ],
)
def test_an_officer_wins_it_a_majority_or_else_draws_level_or_else_keeps_one(trainee, armies):
    assert posted(posting("bear", trainee, **armies)) == "bombay"


@pytest.mark.parametrize(("climate", "army"), [("bull", "bombay"), ("bear", "madras")])
def test_its_governor_counts_before_or_after_a_majority(climate, army):
    state = posting(climate, CROWN, bombay=[ME, ME], bengal=[ME, ME])
    control(state, "bombay", governor=CROWN)
    assert posted(state) == army


def test_its_second_transfer_may_be_made_possible_by_a_dictated_first():
    state = court(military_affairs=CROWN, president_bombay=ME, president_madras=CROWN)
    state.presidencies["bombay"].regiments = 0
    match = operate(state, "military_affairs")
    pays(match, 1, "military_pick_transfer", "regiment:bengal", "army:bombay", 1)
    assert moved(match) == ["regiment:bengal > bombay", "regiment:bombay > madras"]


def test_the_favors_of_its_military_affairs():
    state = marshal("bull")
    state.trainees = [ME, CROWN]
    match = operate(state, "military_affairs")
    pays(match, 1, "military_block_transfer", None, None, 1)
    pays(match, 1, "military_pick_transfer", "regiment:madras", "army:bengal", 2)
    pays(match, 1, "military_place_officer", "trainee:training:0", "army:bombay")
    assert moved(match) == [
        "regiment:madras > bengal",
        "trainee:training:0 > bombay",
        "trainee:training:1 > madras",
    ]


@pytest.mark.parametrize(("holder", "favors"), [(CROWN, []), (ME, ["military_crown_commander"])])
def test_the_crown_wins_a_tie_for_a_command(holder, favors):
    state = court(military_affairs=holder)
    state.presidencies["madras"].officers = [ME, CROWN]
    match = operate(state, "military_affairs")
    play(match, "finish" if holder == ME else "pass")
    assert now(match).presidencies["madras"].commander == CROWN
    assert told(match, "cubes_earned", "favor") == favors
