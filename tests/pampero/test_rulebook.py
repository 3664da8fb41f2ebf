"""The rulebook's worked examples, in its order."""

from msgspec.structs import replace

from engines import Move
from engines.pampero import previews
from engines.pampero.effects import Count, Deed, Tally
from engines.pampero.rules import tallies, year
from engines.pampero.state import Step, Transformer
from engines.pampero.vocabulary import Prompt
from tests.pampero.scenes import (
    BOX,
    FAR,
    GAME,
    HOME,
    MILL,
    SHOP,
    SPA,
    build,
    free_site,
    fulfil,
    fulfilled,
    goods,
    hold,
    lay,
    mine,
    only_bonuses,
    open_zone_b,
    opening,
    put,
    raise_to,
    send_bulldozer,
    show,
    start,
    take,
)
from tests.scene import offered, play, refusal, told
from tests.support import opening_state, prompt_of, state_of


def test_each_player_starts_with_the_printed_pieces():
    state = opening_state(GAME, 4)
    sites = BOX.large_side.sites
    for company in state.companies:
        assert goods(company) == (25, 1, 1)
        assert (len(company.hand), company.connections) == (8, ["starting_connection"])
        pieces = company.towers + company.wind_farms + company.bulldozers
        assert [(sites[site].sector, len(sites[site].takes)) for site in pieces] == [
            ("A2", 1),
            ("A2", 1),
            ("A2", 2),
        ]
    assert state.batteries == 20
    assert state.order == state.stack[::-1]
    assert [len(cards) for cards in state.displays.values()] == [3, 3, 3, 3]
    assert len(state.bonus_board) == 30


def test_a_space_marked_for_four_is_left_empty_with_three():
    assert "a2_space_6" in opening(4).contracts
    assert "a2_space_6" not in opening(3).contracts


def test_a_card_off_the_map_fills_a_space_but_has_no_zone():
    match = start(opening())
    play(match, "play", "bulldozers_card", "top:A")
    sites = BOX.small_side.sites
    reached = {sites[it.target].sector for it in match.decision.moves if it.target in sites}
    assert {BOX.zones[sector] for sector in reached} > {"A"}
    assert list(match.view(0).figures[0].tabs) == ["top:A", "top:B", "bottom:A"]


def test_a_benefit_card_on_a_ten_peso_tab_gains_ten():
    state = opening()
    open_zone_b(state)
    take(state, "treasurer")
    match = start(state)
    play(match, "play", "treasurer", "bottom:B")
    assert mine(match).money == 35


def test_one_battery_replaces_the_price_in_zone_a_and_a_tower_gains_no_tab_energy():
    state = opening()
    raise_to(state, 2)
    match = start(state)
    play(match, "play", "tower_card", "top:A")
    play(match, "build", "tower", state.companies[0].bulldozers[0])
    assert [match.label(move) for move in match.decision.moves] == [
        "Pay $5 to the bank",
        "Pay 1 battery to the bank",
    ]
    play(match, "pay", "0:0:1")
    assert goods(mine(match)) == (25, 1, 0)
    assert state_of(match).batteries == state.batteries + 1


def test_a_residential_tile_with_two_arrows_counts_in_every_way():
    tile = BOX.contracts["a2_3"]
    counts = [
        Tally(count=Count.CONTRACTS, **how)
        for how in ({}, {"kinds": (Deed.STANDARD,)}, {"market": HOME}, {"lucrative": True})
    ]
    assert all(tallies.qualifies(tile, what) for what in counts)
    assert not tallies.qualifies(tile, Tally(count=Count.CONTRACTS, two_icons=True))
    assert not tallies.qualifies(tile, Tally(count=Count.CONTRACTS, market=MILL))


def test_blue_builds_a_tower_in_zone_b():
    state = opening(3)
    open_zone_b(state)
    site = send_bulldozer(state, "B1")
    hold(state, batteries=2)
    only_bonuses(state, commerce="bonus:3:1", outpost="bonus:4:1")
    match = start(state)
    play(match, "play", "tower_card", "bottom:B")
    assert [move.piece for move in match.decision.moves] == ["10:0:0", "0:0:2"]
    play(match, "pay", "10:0:0")
    assert "opens only zone A or B" in refusal(match, Move("select", "bonus:8:0"))
    play(match, "select", "bonus:3:1")
    assert "next to" in refusal(match, Move("select", "bonus:4:2"))
    play(match, "select", "bonus:4:1")
    blue = mine(match)
    assert goods(blue) == (15, 2, 2)
    assert (blue.towers[-1], blue.income[SHOP], blue.income[FAR]) == (site, 1, 1)
    assert prompt_of(match) == Prompt.CLEAR_SITE
    assert not offered(match, "decline")


def test_blue_builds_a_wind_farm_with_yellows_bulldozer():
    state = opening()
    send_bulldozer(state, "B1")
    match = start(state)
    play(match, "play", "wind_farm_card", "top:A")
    assert goods(mine(match)) == (20, 2, 1)
    assert mine(match, 1).money == 30
    assert mine(match).wind_farms[-1] == state.companies[1].bulldozers[0]
    assert (match.decision.seat, prompt_of(match)) == (1, Prompt.CLEAR_SITE)


def test_batteries_too_go_to_the_owner_of_the_bulldozer():
    state = opening()
    send_bulldozer(state, "B1")
    match = start(state)
    play(match, "play", "tower_card", "top:A")
    play(match, "pay", "0:0:1", "company:1")
    assert (mine(match).batteries, mine(match, 1).batteries) == (0, 2)


def test_a_connection_tile_stays_on_its_card_until_that_is_retrieved():
    state = opening()
    state.companies[0].connections = ["spa_line"]
    lay(state, "bottom", "export_card")
    match = start(state)
    play(match, "play", "bulldozers_card", "top:A")
    play(match, "decline")
    play(match, "activate", "spa_line")
    assert (mine(match).income[SPA], mine(match).connections) == (1, [])
    play(match, "take_battery")
    play(match, "retrieve_all")
    assert mine(match).connections == ["spa_line"]


def test_yellow_moves_a_bulldozer():
    state = opening()
    own, blues = (company.bulldozers[0] for company in state.companies)
    match = start(state)
    play(match, "play", "bulldozers_card", "top:A")
    piece = f"bulldozer:{own}"
    assert refusal(match, Move("move", piece, blues)) == "That site is occupied."
    assert "too far" in refusal(match, Move("move", piece, "c_site_1"))
    for place in ("utility", "parking_1", free_site(state, "A1", Deed.TOWER)):
        assert offered(match, "move", piece, place)
    play(match, "move", piece, "utility")
    play(match, "move", "bulldozer:utility", "c_site_1")
    assert mine(match).bulldozers == ["c_site_1"]


def test_a_parked_bulldozer_claims_its_bonus_and_stays():
    match = start(opening())
    play(match, "play", "bulldozers_card", "top:A")
    play(match, "move", target="parking_1")
    assert (mine(match).money, prompt_of(match)) == (29, Prompt.CONNECTION)
    play(match, "decline")
    play(match, "play", "bulldozers_card", "top:A")
    assert not offered(match, "move", target="parking_1")


def test_a_player_with_no_bulldozer_to_move_may_bring_one_in():
    state = opening()
    state.companies[0].bulldozers = ["parking_1"]
    match = start(state)
    play(match, "play", "bulldozers_card", "top:A")
    play(match, "move", "bulldozer:supply", "utility")
    play(match, "move", "bulldozer:utility", "c_site_1")
    assert mine(match).bulldozers == ["parking_1", "c_site_1"]


def test_a_contract_marked_four_costs_four_energy():
    state = opening()
    open_zone_b(state)
    build(state, "B1", "B1")
    hold(state, energy=5)
    match = start(state)
    play(match, "play", "contract_card", "bottom:B")
    play(match, "fulfil", "b1_3", "cell_1a")
    assert (mine(match).energy, mine(match).energy_spent) == (1, 4)
    assert state_of(match).transformers == {"b1_space_3": Transformer(0, 1)}


def test_blue_reaches_a_second_transformer_by_a_network_line():
    state = opening()
    fulfilled(state, cell_1c="a2_space_4")
    hold(state, energy=2)
    match = start(state)
    play(match, "play", "contract_card", "top:A")
    assert {move.target for move in match.decision.moves} == {"cell_1b"}
    assert "until you build tower 2" in refusal(match, Move("fulfil", "a2_1", "cell_2d"))
    fulfil(match, "a2_1", "cell_1b")
    assert (mine(match).energy, mine(match).networks) == (0, ["network_1"])
    assert mine(match).energy_spent == 1


def test_an_income_marker_stops_at_a_locked_threshold():
    state = opening()
    hold(state, residential=1)
    match = start(state)
    play(match, "play", "contract_card", "top:A")
    fulfil(match, "a2_3", "cell_1a")
    assert mine(match).income[HOME] == BOX.grid.limits[1] == 2
    assert told(match, "held_back", "market") == [HOME]


def advancing(line, **incomes):
    state = opening()
    raise_to(state, 2)
    hold(state, **incomes)
    state.companies[0].connections = [line]
    match = start(state)
    play(match, "play", "bulldozers_card", "top:A")
    play(match, "decline")
    play(match, "activate", line)
    return match


def test_only_the_first_marker_on_a_green_column_gains_a_specialist():
    match = advancing("ranch_line", remote=3)
    assert len(offered(match, "hire")) == 6
    card = play(match, "hire").piece
    assert card in mine(match).hand
    assert [len(cards) for cards in state_of(match).displays.values()] == [3, 3, 3, 3]
    assert prompt_of(advancing("spa_line", remote=4, resort=3)) == Prompt.TURN


def test_commercial_lands_on_a_resort_icon():
    income = mine(advancing("harbour_line", commercial=2)).income
    assert (income[SHOP], income[SPA]) == (3, 1)


def test_yellow_opens_the_second_line_with_any_of_four_remote_tiles():
    for number in range(1, 5):
        state = opening()
        open_zone_b(state)
        build(state, "B2")
        fulfilled(state, 1, cell_1a="b2_space_1")
        put(state, "remote_7", f"b2_remote_{number}")
        match = start(state)
        play(match, "play", "remote_card", "bottom:B")
        play(match, "fulfil", "remote_7", "cell_1a")
        assert mine(match).connections[-1] == state.junctions["b2_junction_1"]


def test_two_tiles_on_one_split_line_open_only_one_connection():
    state = opening()
    open_zone_b(state)
    build(state, "B2")
    put(state, "remote_7", "b2_remote_1")
    fulfilled(state, 1, cell_1a="b2_remote_2")
    match = start(state)
    play(match, "play", "remote_card", "bottom:B")
    play(match, "fulfil", "remote_7", "cell_1a")
    assert "b2_junction_1" in state_of(match).junctions


def test_a_remote_tile_costs_two_energy_or_one_battery():
    for code, left in (("0:2:0", (20, 0, 1)), ("0:0:1", (20, 2, 0))):
        state = opening()
        put(state, "remote_1", "a2_remote_1")
        hold(state, energy=2)
        match = start(state)
        play(match, "play", "remote_card", "top:A")
        fulfil(match, "remote_1", "cell_1a")
        play(match, "pay", code)
        assert goods(mine(match)) == left


def test_blue_sells_five_batteries_for_twenty():
    state = opening()
    open_zone_b(state)
    raise_to(state, 3)
    hold(state, batteries=5, residential=5, resort=5)
    show(state, "buenos_aires")
    match = start(state)
    assert "only from a zone B tab" in refusal(match, Move("play", "export_card", "top:A"))
    play(match, "play", "export_card", "bottom:B")
    play(match, "export", "buenos_aires")
    assert (goods(mine(match)), mine(match).exports) == ((45, 1, 0), ["buenos_aires"])
    assert len(state_of(match).displays["argentina"]) == 3


def test_blue_needs_two_more_towers_for_a_third_loan():
    for level, allowed in ((3, False), (4, False), (5, True)):
        state = opening()
        raise_to(state, level)
        state.companies[0].loans = ["loan_1", "loan_2"]
        reason = start(state).why_not(Move("play", "capital_card", "top:A"))
        assert (reason is None) == allowed


def test_a_loan_adds_the_highest_income_in_its_band():
    for slot, money in (("loan_1", 32), ("loan_2", 37)):
        state = opening()
        raise_to(state, 4)
        hold(state, residential=9, resort=7, remote=5, industrial=2)
        match = start(state)
        play(match, "play", "capital_card", "top:A")
        play(match, "borrow", "loan", slot)
        assert mine(match).money == money


def test_three_solar_tiles_are_next_in_line_after_a_fork():
    state = opening()
    assert previews.next_in_line(start(state).view(0), BOX) == ["solar_space_1", "solar_space_6"]
    fulfilled(state, 1, cell_1a="solar_space_6", cell_1b="solar_space_7")
    take(state, "solar_engineer")
    match = start(state)
    play(match, "play", "solar_engineer", "top:A")
    tiles = [state.contracts[f"solar_space_{number}"] for number in (1, 8, 10, 2)]
    assert {move.piece for move in match.decision.moves} == set(tiles[:3])
    assert "not next in line" in refusal(match, Move("fulfil", tiles[3], "cell_1a"))


def test_retrieving_needs_two_cards_and_moves_both_discs():
    state = opening()
    lay(state, "top", "tower_card")
    assert "at least two cards" in refusal(start(state), Move("retrieve_all"))
    lay(state, "bottom", "wild_card")
    match = start(state)
    play(match, "retrieve_all")
    assert (len(mine(match).hand), mine(match).time, mine(match).moved_up) == (8, 1, True)


def test_a_battery_is_taken_only_if_the_supply_has_one():
    for rivals, own in ((1, 2), (11, 1)):
        state = opening()
        hold(state, 1, batteries=rivals)
        match = start(state)
        play(match, "take_battery")
        assert (mine(match).batteries, mine(match).moved_up) == (own, True)


def test_blue_produces_two_batteries_and_yellow_collects_twenty_three():
    state = opening()
    raise_to(state, 3)
    hold(state, energy=9, residential=5, industrial=5, commercial=4, resort=5, remote=4)
    lay(state, "top", "tower_card", "wild_card")
    lay(state, "bottom", "export_card")
    state.step = Step.CONSOLIDATE
    match = start(state)
    assert [move.piece for move in match.decision.moves] == ["wild_card", "export_card"]
    play(match, "take_back", "wild_card")
    assert (goods(mine(match)), mine(match).time) == ((48, 9, 3), 1)


def test_the_turn_order_becomes_yellow_purple_blue_white():
    white, blue, purple, yellow = range(4)
    state = opening(4)
    for who, time, up in (
        (white, 3, False),
        (blue, 3, False),
        (purple, 1, True),
        (yellow, 2, True),
    ):
        state.companies[who] = replace(state.companies[who], time=time, moved_up=up)
    state.stack = [white, blue, purple, yellow]
    assert year.next_order(state) == [yellow, purple, blue, white]
