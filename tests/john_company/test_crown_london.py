"""The Crown in the London Season, the Family phase, Hiring, Revenue and Parliament."""

import pytest

from engines.john_company.crown_steps import votes
from engines.john_company.names import Law, Phase
from engines.john_company.state import Fill, Step, Task
from tests import support
from tests.john_company.crown_scenes import (
    CLIMATES,
    CROWN,
    ME,
    by_climate,
    court,
    earns,
    go,
    pays,
    staff,
)
from tests.john_company.scenes import (
    BOX,
    at_rest,
    cash,
    control,
    family_turn,
    give,
    hiring,
    on_display,
    operate,
    picking,
    proposing,
    resolving,
    retiring,
    shares,
    stage,
    use_up_members,
    voting,
)
from tests.scene import asked, now, play, told

FULL = dict.fromkeys(BOX.scenarios["1710"].offices, ME)
STEADY = (1, 1, 6, 6, 6, 6)
"""At a Standing of 4 these dice move the climate one step toward Bull."""


@pytest.mark.parametrize(
    ("money", "pensioners", "costs"),
    [(27, 3, [14, 4, 4]), (7, 2, [4]), (6, 2, [2]), (2, 1, [])],
)
def test_it_retires_with_half_its_cash(money, pensioners, costs):
    assert told(retiring(court(cash=money), CROWN, pensioners), "retired", "cost") == costs


@pytest.mark.parametrize(("level", "costs"), [("normal", [8, 4]), ("hard", [20])])
def test_its_final_retirement(level, costs):
    state = court(cash=22, level=level)
    state.families[CROWN].pensioners = 2
    match = stage(state, Phase.FINAL_SCORING, Task(Step.RETIRE, family=CROWN))
    assert told(match, "retired", "cost") == costs


def test_a_spouse_gives_it_the_discount_without_the_text():
    state = court(cash=12)
    give(state, CROWN, "atlas", "lord_highgate")
    assert told(retiring(state, CROWN), "retired", "cost", "vp") == [(6, 4)]
    assert now(picking(state, "violet_effingham", family=CROWN)).families[CROWN].enterprises == [
        "atlas"
    ]


def test_it_picks_by_splay_moving_right():
    state = court()
    state.crown.card = 1
    on_display(state, "foundry", "shipbuilders", "company_fraud")
    state.crown.splay = state.display.copy()
    match = stage(
        state, Phase.LONDON_SEASON, *(Task(Step.PICK_CARD, family=it) for it in (ME, CROWN))
    )
    play(match, "take", "card:shipbuilders")
    assert (now(match).display, now(match).secrets[0].holder) == (["card:foundry"], CROWN)


def test_the_seasons_favors():
    state = court(cash=2, cubes=12)
    give(state, CROWN, "foundry", "company_fraud")
    match = stage(state, Phase.LONDON_SEASON)
    pays(match, 2, "london_cash_before")
    play(match, "pass")
    pays(match, 1, "london_cash_after")
    pays(match, 5, "london_take_enterprise")
    assert match.view(ME).board.secrets[0].card == ""
    pays(match, 4, "london_take_blackmail")
    assert (cash(match), now(match).families[ME].enterprises) == ([4, 0], ["foundry"])
    assert match.view(ME).board.secrets[0].card == "company_fraud"


def deeds(match):
    kinds = {"writer_enlisted": "writer", "officer_enlisted": "officer", "share_sought": "share"}
    kinds["purchased"] = None
    events = (it for it in support.events(match) if it.kind in kinds)
    return " ".join(kinds[it.kind] or BOX.kind_of[it.facts["card"]] for it in events)


@pytest.mark.parametrize(
    ("climate", "taken"),
    by_climate(
        ("share shipyard", "writer writer"),
        ("share writer", "writer writer"),
        ("shipyard officer", "officer writer"),
        ("officer luxury", "officer officer"),
        ("workshop luxury", "officer officer"),
    ),
)
def test_its_family_actions_when_rich_and_poor(climate, taken):
    assert (
        tuple(deeds(family_turn(court(climate, cash=it, **FULL), CROWN)) for it in (20, 0)) == taken
    )
    assert deeds(family_turn(court(climate, players=2, cash=20, **FULL), 2)) == taken[0].split()[0]


@pytest.mark.parametrize(
    ("law", "taken"),
    [(Law.SHIP_SUBSIDY, "share shipyard writer"), (Law.ARMY_SPENDING, "share shipyard officer")],
)
def test_its_extra_action(law, taken):
    assert deeds(family_turn(court(cash=20, laws=[law], **FULL), CROWN)) == taken


def test_its_free_writers_share_space_and_subsidy():
    state = court(cash=20, president_bengal=CROWN)
    state.exchange[0] = ME
    match = family_turn(state, CROWN)
    assert told(match, "writer_enlisted", "presidency") == ["madras", "bombay"]
    assert told(match, "share_sought", "space") == [2]
    subsidised = court("peacock", cash=3, laws=[Law.INDUSTRY_SUBSIDY], **FULL)
    assert told(family_turn(subsidised, CROWN), "purchased", "cost") == [3]
    own = family_turn(court(**FULL | {"president_bombay": CROWN}), CROWN)
    assert told(own, "writer_enlisted", "presidency") == ["bombay", "bombay"]


def test_the_favors_after_new_shares():
    state = court(cash=1)
    shares(state, 1, 3)
    match = stage(state, Phase.FAMILY, Step.NEW_SHARES)
    earns(match, 1, "hiring_give_cash")
    earns(match, 2, "hiring_give_share")
    pays(match, 6, "hiring_take_share")
    assert (cash(match), [it.shares for it in now(match).families]) == ([0, 2], [1, 3])


@pytest.mark.parametrize(("favor", "item"), [("give_share", "share"), ("give_cash", "cash")])
def test_a_deal_cannot_bind_a_favor_that_needs_what_it_hands_over(favor, item):
    state = court(players=2, cash=1)
    shares(state, 1, 1, 4)
    match = stage(state, Phase.FAMILY, Step.NEW_SHARES)
    family = match.decision.seat
    play(match, "deal", target=f"family:{1 - family}", aside_of=family)
    play(match, "add", item, f"family:{family}", 1)
    play(match, "bind")
    bindable = {move.verb for move in match.decision.moves}
    assert bindable & {"hiring_give_share", "hiring_give_cash"} != set()
    assert f"hiring_{favor}" not in bindable


def test_a_share_of_the_crowns_may_take_a_piece_off_a_prize():
    state = court()
    shares(state, 0, 3)
    use_up_members(state, ME, 1, 2)
    match = stage(state, Phase.FAMILY, Step.NEW_SHARES)
    play(match, "hiring_take_share")
    play(match, "forfeit", "prize:2")
    own = now(match).families[ME]
    assert (own.shares, own.prizes, now(match).crown.cubes[ME]) == (1, [1], 0)


def electing(*numbers, former=ME, **arrangement):
    state = court(players=len(numbers) - 1, **arrangement)
    shares(state, *numbers)
    state.chair_marker = former
    return stage(state, Phase.HIRING, Step.ELECT)


@pytest.mark.parametrize(("laws", "cost", "gain"), [((), 3, 3), ([Law.DEREGULATION], 12, 6)])
def test_the_chair_is_bought_and_sold(laws, cost, gain):
    assert go(electing(2, 2, former=CROWN, laws=laws)).chair_marker == CROWN
    match = electing(1, 2, laws=laws, cubes=12)
    pays(match, cost, "hiring_buy_chair")
    assert go(match).offices["chairman"].holder == ME
    for mine in (2, 3):
        match = electing(mine, 2, laws=laws)
        earns(match, gain, "support", None, "family:1")
        assert now(match).chair_marker == CROWN
        assert told(match, "cubes_earned", "favor") == ["hiring_elect_crown"]


def test_its_shares_back_whoever_pays():
    match = electing(2, 2, 2, former=1)
    pays(match, 2, "hiring_buy_support", None, None, 2)
    play(match, "no")
    go(match)
    play(match, "support", target="family:1")
    play(match, "support", target="family:0")
    assert now(match).chair_marker == 0


def shipping_vacancy(hirer, writers=(ME, CROWN), **arrangement):
    state = court(chairman=hirer, **arrangement)
    staff(state, bombay=writers, madras=writers)
    return hiring(state, "manager_of_shipping")


def test_a_players_nepotism_is_paid_for():
    match = shipping_vacancy(ME)
    play(match, "hire", "writer:madras:0")
    pays(match, 2, "hiring_nepotism_by_human")
    assert now(match).offices["manager_of_shipping"].holder == ME


def test_hiring_the_crown_earns_a_cube_even_after_doing_without_its_consent():
    match = shipping_vacancy(ME)
    play(match, "hire", "writer:madras:0")
    play(match, "pass")
    earns(match, 1, "hire", "writer:madras:1")
    assert told(match, "cubes_earned", "favor") == ["hiring_hire_crown"]
    earns(shipping_vacancy(ME, [CROWN]), 0, "hire")


def test_the_soloist_must_allow_its_nepotism_while_it_can_pay():
    match = shipping_vacancy(CROWN)
    go(match)
    assert told(match, "hired", "piece") == ["writer:madras:1"]
    assert told(match, "cubes_earned", "favor", "cubes") == [("hiring_nepotism_by_crown_solo", 2)]
    match = shipping_vacancy(CROWN, cubes=11)
    go(match)
    play(match, "no")
    assert go(match).offices["manager_of_shipping"].holder == ME


@pytest.mark.parametrize(("writers", "gain"), [((0, 1, 2), 1), ((0, 2), 0)])
def test_two_players_earn_by_its_nepotism_only_together(writers, gain):
    match = shipping_vacancy(2, writers, players=2)
    go(match)
    while not at_rest(match):
        play(match, "yes")
    assert told(match, "cubes_earned", "favor") == ["hiring_nepotism_by_crown_2p"] * 2 * gain


def test_a_player_decides_its_hire():
    match = shipping_vacancy(CROWN)
    pays(match, 3, "hiring_decide", "writer:bombay:0")
    assert go(match).presidencies["bombay"].writers == [CROWN]


@pytest.mark.parametrize(("back", "promoted"), [(7, "military_affairs"), (8, "president_bengal")])
def test_it_promotes_along_the_ribbon_in_the_cards_direction(back, promoted):
    state = court(chairman=CROWN, military_affairs=CROWN, president_bengal=CROWN)
    state.crown.back = back
    assert go(hiring(state, "director_of_trade")).offices[promoted].holder is None


def test_it_hires_writers_before_officers():
    state = court(president_madras=CROWN)
    control(state, "madras")
    staff(state, madras=[CROWN])
    state.presidencies["madras"].officers = [CROWN]
    assert go(hiring(state, "governor_madras")).presidencies["madras"].writers == []


def test_it_promotes_the_governor_whose_region_comes_first():
    state = court(director_of_trade=CROWN)
    control(state, "hyderabad", "madras", governor=CROWN)
    control(state, "mysore", "madras", governor=CROWN)
    assert go(hiring(state, "president_madras")).offices["governor_mysore"].holder is None


def paying(climate, balance):
    state = court(climate, chairman=CROWN)
    state.balance, state.families[ME].shares = balance, 1
    return stage(state, Phase.REVENUE, Step.DIVIDENDS)


@pytest.mark.parametrize(("climate", "kept"), by_climate(0, 2, 4, 6, 8))
def test_its_dividends(climate, kept):
    assert (go(paying(climate, 12)).balance, go(paying(climate, 3)).balance) == (kept, 1)


@pytest.mark.parametrize(
    ("favor", "cost", "kept"), [("revenue_fewer_dividends", 1, 6), ("revenue_more_dividends", 2, 2)]
)
def test_the_favors_on_dividends(favor, cost, kept):
    match = paying("lion", 12)
    pays(match, cost, favor)
    assert go(match).balance == kept


@pytest.mark.parametrize(
    ("climate", "standing", "successes", "after"),
    [
        ("lion", 4, 2, "stag"),
        ("lion", 4, 3, "bull"),
        ("lion", 2, 2, "bear"),
        ("lion", 2, 3, "peacock"),
        ("lion", 4, 1, "lion"),
        ("peacock", 4, 5, "lion"),
    ],
)
def test_the_climate_shifts_before_the_vote(climate, standing, successes, after):
    state = court(climate)
    state.standing = standing
    match = proposing(state, Law.TENURE_LIMITS, dice=[1] * successes + [6] * (6 - successes))
    assert now(match).crown.climate == climate
    play(match, "turn_dial")
    assert now(match).crown.climate == after


def governing(card, **arrangement):
    state = court(**arrangement)
    state.crown.card, state.prime_minister = card, CROWN
    state.law_discards = [law for law in state.law_deck if BOX.laws[law].dilemma]
    state.law_deck = [law for law in state.law_deck if law not in state.law_discards]
    return stage(state, Phase.PARLIAMENT, dice=STEADY)


@pytest.mark.parametrize(
    ("card", "favor", "draws"),
    [
        (0, None, 1),
        (1, None, 2),
        (2, None, 3),
        (2, "parliament_stop_drawing", 1),
        (0, "parliament_draw_again", 2),
    ],
)
def test_it_proposes_the_last_law_that_it_draws(card, favor, draws):
    match = governing(card)
    if favor:
        pays(match, 2, favor)
    go(match)
    drawn = told(match, "law_drawn", "law")
    assert (len(drawn), told(match, "law_selected", "law")) == (draws, drawn[-1:])


@pytest.mark.parametrize(("mine", "its", "space"), [(0, 0, 1), (0, 1, 13), (1, 0, 1)])
def test_it_takes_office_with_the_policy_that_suits_it(mine, its, space):
    """Beside space 0 lie a tax on shares, clockwise, and one on shipping."""
    state = court(cash=5)
    shares(state, mine, its)
    state.opposition_leader = CROWN
    match = resolving(state, Law.TENURE_LIMITS, support=-1, policy=0)
    other = support.twin(match)
    pays(other, 4, "parliament_other_policy")
    assert (go(match).policy, go(other).policy) == (space, 14 - space)


@pytest.mark.parametrize(("money", "free"), [(3, 0), (4, 1), (7, 2), (14, 3), (15, 4)])
def test_it_votes_first_with_all_it_has_and_spends_nothing(money, free):
    state = court(cash=money)
    give(state, CROWN, "workshop_1", "lady_newcome")
    match = voting(state, Law.BOARD_OF_CONTROL)
    assert (asked(match), now(match).bill.support) == (("vote", ME), -2 - free)
    assert (cash(match)[CROWN], now(match).opposition_leader) == (money, CROWN)


@pytest.mark.parametrize(
    ("laws", "climates"),
    [
        ("army_spending company_aids_government trade_regulations", "bear peacock"),
        ("debt_restructure treasure_reform", "bull stag"),
        ("envoy_to_china industry_subsidy sepoy_recruitment", "lion bear peacock"),
        ("ship_subsidy", "bull stag lion"),
        ("window_tax_repeal", "peacock"),
        ("writer_graft_reform", "bull"),
    ],
)
def test_its_votes_by_climate(laws, climates):
    for law in laws.split():
        assert [it for it in CLIMATES if votes.supports(court(it), BOX, law)] == climates.split()


def test_its_votes_by_its_holdings():
    bare, rich = court(), court(chairman=CROWN, director_of_trade=CROWN)
    rich.prime_minister, rich.families[CROWN].prizes = CROWN, [0]
    give(rich, CROWN, "workshop_1", "luxury_1", "rotten_borough_1")
    give(rich, ME, "workshop_2")
    control(rich, "madras", governor=CROWN)
    rich.filled = {"madras_north": Fill("madras", CROWN)}
    by_holdings = [law for law, it in BOX.crown.votes.items() if not it.climates]
    poor = {law for law in by_holdings if votes.supports(bare, BOX, law)}
    assert poor == {"masses_demand_franchise", "relief_demanded_for_indian_famine", "tenure_limits"}
    assert {law for law in by_holdings if votes.supports(rich, BOX, law)} == {*by_holdings} - poor
    assert len(by_holdings) == 13


def ministry(*laws, **holders):
    state = court(laws=laws, cubes=0, **holders)
    state.prime_minister = CROWN
    return state


def test_as_prime_minister_it_impeaches_the_first_player_and_swaps_the_lowest_markers():
    state = ministry(chairman=CROWN, president_bengal=ME, military_affairs=ME)
    match = proposing(state, Law.PUBLIC_DEMANDS_IMPEACHMENT)
    go(match)
    assert told(match, "accused", "piece") == ["holder:military_affairs:0"]
    after = now(resolving(ministry(), Law.TENURE_LIMITS, policy=7))
    assert after.power == ["social", "share", "manufacturing", "shipping"]


def test_it_impeaches_its_own_and_revives_a_law_by_chance():
    match = proposing(ministry(chairman=CROWN), Law.PUBLIC_DEMANDS_IMPEACHMENT)
    go(match)
    assert told(match, "accused", "piece", "tie_break") == [("holder:chairman:1", "chance")]
    match = proposing(ministry(), Law.OLD_IDEAS_MADE_NEW)
    go(match)
    assert told(match, "law_selected", "tie_break") == ["chance"]


def test_it_keeps_office_by_leading_the_opposition_to_its_own_law():
    state = ministry()
    give(state, CROWN, "workshop_1", "rotten_borough_1")
    match = proposing(state, Law.MASSES_DEMAND_FRANCHISE)
    go(match)
    assert told(match, "law_failed", "law") == ["masses_demand_franchise"]
    assert [it.seat for it in support.events(match, "took_power")] == [CROWN]


@pytest.mark.parametrize(("holder", "after"), [(ME, None), (CROWN, CROWN)])
def test_its_board_of_control(holder, after):
    match = operate(ministry(Law.BOARD_OF_CONTROL, military_affairs=holder), "military_affairs")
    if holder == ME:
        play(match, "finish")
    assert go(match).offices["military_affairs"].holder == after


def test_its_military_oversight():
    state = ministry(Law.MILITARY_OVERSIGHT)
    state.presidencies["madras"].commander, state.presidencies["madras"].officers = ME, [CROWN]
    assert now(operate(state, "military_affairs")).presidencies["madras"].commander == CROWN
    state.presidencies["madras"].officers = [ME]
    assert now(operate(state, "military_affairs")).presidencies["madras"].commander == ME


def test_its_war_takes_the_players_pieces_first_and_its_own_last():
    state = ministry()
    give(state, ME, "atlas")
    give(state, CROWN, "york", "union")
    state.seas |= {"west": ["york", "company", "atlas"], "east": ["union"]}
    state.presidencies["bombay"].officers = [ME, CROWN]
    taken = told(resolving(state, Law.WAR_AGAINST_FRANCE), "requisitioned", "piece")
    assert taken == [
        *("ship:west:atlas", "ship:west:company", "ship:east:union"),
        *("officer:bombay:0", "regiment:bengal", "regiment:madras"),
    ]
