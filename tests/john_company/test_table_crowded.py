"""Six families in a late, rich position, which random play never reaches."""

import pytest

from desktop.table.paint.theme import Motion
from desktop.table.view.interaction import DragController
from desktop.table.view.scene import TableScene
from engines.john_company.common.holdings import members_in_supply
from engines.john_company.names import Law, Phase
from engines.john_company.state import Office, Step
from tests import support
from tests.john_company import scenes
from tests.john_company.scenes import BOX
from tests.scene import play
from tests.table.inspection import faults_of
from tests.table.mouse import SPOTS
from tests.table.positions import layout_at_rest
from tests.table.test_every_table import check

OFFICES = {
    "chairman": 0,
    "director_of_trade": 1,
    "manager_of_shipping": 2,
    "military_affairs": 3,
    "president_bombay": 4,
    "president_madras": 0,
    "president_bengal": 5,
    "superintendent_china": 2,
}
LAWS = (Law.CALICO_ACTS, Law.ARMY_SPENDING, Law.ZAMINDAR_TAXES, Law.WRITER_PRIVILEGES)


def crowded():
    state = scenes.board(6, cash=17, laws=LAWS, **OFFICES)
    state.turn, state.balance, state.debt = 5, 48, 4
    scenes.shares(state, 2, 1, 3, 1, 2, 2)
    ships = list(BOX.ship_names)[:14]
    for number, ship in enumerate(ships):
        scenes.give(state, number % 6, ship)
    state.seas = {
        "west": ships[:3],
        "south": [*ships[3:8], "company", "extra"],
        "east": ships[8:11],
        "china": [ships[11], "company"],
    }
    state.fatigued, state.trainees = ships[2:4], [0, 1, 4]
    scenes.give(state, 0, "workshop_1", "workshop_2", "luxury_1", "foundry", "mr_rochester")
    scenes.give(state, 0, "envoy_to_the_mughals", "company_fraud")
    scenes.give(state, 1, "workshop_3", "luxury_2", "scottish_castle", "man_on_the_inside")
    scenes.lend(state, "cash", 2, 0)
    scenes.independent(state, delhi=4, maratha=3, hyderabad=2)
    scenes.empire(state, "delhi", "punjab")
    scenes.control(state, "bengal", governor=3, unrest=2)
    scenes.control(state, "madras", governor=0, unrest=1)
    for number, army in enumerate(state.presidencies.values()):
        army.writers = [0, 1, 2, 3, 4, 5, 5][: 3 + 2 * (2 - abs(1 - number))]
        army.commander, army.officers, army.regiments = number - 1 if number else 4, [1, 2, 3], 4
    for number, family in enumerate(state.families):
        family.prizes = [2, 3][: 1 + number % 2]
    for name in ("director_of_trade", "manager_of_shipping", "president_madras"):
        state.offices[name] = Office(OFFICES[name], fatigue=2, treasury=16)
    return state


def played(match, *moves):
    for move in moves:
        play(match, *move)
    return match


def presiding(*moves):
    return played(scenes.operate(crowded(), "president_madras", dice=[1] * 9), *moves)


def hiring():
    state = crowded()
    state.offices["manager_of_shipping"].holder = None
    return scenes.hiring(state, "manager_of_shipping")


def electing():
    state = crowded()
    state.offices["chairman"].holder = None
    return scenes.stage(state, Phase.HIRING, Step.ELECT)


def dealing():
    match = scenes.operate(crowded(), "chairman")
    play(match, "deal", target="family:1", aside_of=0)
    scenes.write_terms(match, 0, {"cash": 3, "card:workshop_1": 1, "secret:0": 1})
    scenes.write_terms(match, 1, {"share": 1, "promise:enterprise_votes:1": 1})
    return match


def leading_the_elephant():
    match = scenes.family_turn(crowded())
    scenes.blackmail(match, 0, "envoy_to_the_mughals")
    return played(match, ("pass",))


def short_of_upkeep(family=1, cash=0):
    state = crowded()
    state.families[family].cash = cash
    return scenes.stage(state, Phase.UPKEEP)


def recalling():
    state = crowded()
    state.families[1].members -= members_in_supply(state, 1)
    return played(scenes.family_turn(state, 1), ("enlist_officer",))


def deadlocked():
    match = scenes.past_the_call(electing())
    while support.prompt_of(match) == "elect":
        play(match, "support", target=f"family:{match.decision.seat}")
    return match


def taxing_india():
    state = crowded()
    del state.offices["governor_bengal"], state.offices["governor_madras"]
    scenes.governor_general(state, 1)
    match = scenes.operate(state, "governor_general", dice=[1] * 9)
    return played(match, ("govern", "", "", 3), ("tax", "", "balance"))


def requisitioning_troops():
    match = scenes.resolving(crowded(), Law.WAR_AGAINST_FRANCE)
    while support.prompt_of(match) == "requisition_ships":
        match.play(match.decision.moves[0])
    return match


def overseeing():
    state = crowded()
    state.law_deck.remove(Law.MILITARY_OVERSIGHT)
    state.laws, state.trainees, state.prime_minister = [*LAWS, Law.MILITARY_OVERSIGHT], [], 2
    match = scenes.stage(state, Phase.COMPANY_OPERATION, Step.OVERSIGHT)
    return played(match, ("appoint", "officer:bengal:2"))


def holding(card):
    state = crowded()
    scenes.give(state, 1, card)
    return state


def promised(kind):
    state = crowded()
    scenes.lend(state, kind, 0, 1)
    return state


COMMANDER, GOVERNOR = ("call_on", "commander:madras:0"), ("call_on", "holder:governor_madras:0")
SCENES = {
    "preside": presiding,
    "spend": lambda: presiding(("trade", "madras+hyderabad+mysore")),
    "after_check": lambda: presiding(("trade", "madras+mysore"), ("spend", "", "", 5)),
    "fill": lambda: presiding(("trade", "madras+mysore"), ("spend", "", "", 5), ("pass",)),
    "command": lambda: presiding(COMMANDER),
    "muster": lambda: presiding(COMMANDER, ("deploy", None, "region:mysore"), ("commit", "all")),
    "administer": lambda: presiding(GOVERNOR),
    "administer_result": lambda: presiding(GOVERNOR, ("administer",)),
    "allocate": lambda: scenes.operate(crowded(), "chairman"),
    "direct": lambda: scenes.operate(crowded(), "director_of_trade"),
    "shipping": lambda: scenes.operate(crowded(), "manager_of_shipping"),
    "military": lambda: scenes.operate(crowded(), "military_affairs"),
    "china": lambda: scenes.operate(crowded(), "superintendent_china"),
    "dividends": lambda: scenes.stage(crowded(), Phase.REVENUE, Step.DIVIDENDS),
    "retire": lambda: scenes.retiring(crowded()),
    "pick_card": lambda: scenes.picking(
        crowded(), "becky_sharp", "stock_broker", "hiring_preference"
    ),
    "before_family": lambda: scenes.family_turn(crowded()),
    "before_hiring": hiring,
    "before_events": lambda: scenes.stage(crowded(), Phase.EVENTS_IN_INDIA),
    "before_refresh": lambda: scenes.stage(crowded(), Phase.UPKEEP, Step.REFRESH),
    "call_last_cash": lambda: scenes.past_the_call(
        scenes.stage(crowded(), Phase.UPKEEP, Step.REFRESH)
    ),
    "hire": lambda: scenes.past_the_call(hiring()),
    "elect": lambda: scenes.past_the_call(electing()),
    "policy": lambda: scenes.proposing(crowded(), Law.TENURE_LIMITS),
    "vote": lambda: scenes.voting(crowded(), Law.GOVERNOR_GENERAL),
    "terms": dealing,
    "term": lambda: played(dealing(), ("bind",)),
    "reply": lambda: played(dealing(), ("offer", "")),
    "short_of_upkeep": short_of_upkeep,
    "requisition_ships": lambda: scenes.resolving(crowded(), Law.WAR_AGAINST_FRANCE),
    "lead_elephant": leading_the_elephant,
    "recall": recalling,
    "break_deadlock": deadlocked,
    "place_unrest": taxing_india,
    "requisition_troops": requisitioning_troops,
    "allow_command": overseeing,
    "allow_broker": lambda: played(
        scenes.past_the_call(scenes.family_turn(holding("stock_broker"))),
        ("seek_share", "card:stock_broker", "exchange:4"),
    ),
    "allow_window_tax": lambda: played(
        scenes.voting(holding("tax_collectors"), Law.COMPANY_AIDS_GOVERNMENT, 2), ("yes",)
    ),
    "call_cash": lambda: short_of_upkeep(2, cash=3),
    "call_votes": lambda: scenes.voting(promised("enterprise_votes"), Law.GOVERNOR_GENERAL),
    "call_pick": lambda: scenes.picking(promised("london_season_pick"), "becky_sharp"),
}


@pytest.mark.parametrize("prompt", SCENES)
def test_all_that_can_be_used_can_be_pointed_at(qapp, prompt):
    match = SCENES[prompt]()
    assert support.prompt_of(match) == prompt
    check_reach(match)


def check_reach(match):
    layout, hand = layout_at_rest(match), DragController(TableScene(Motion(0)))
    check(layout)
    assert faults_of(layout) == []
    hand.set_layout(layout)
    usable = [it for it in layout.gestures if it.moves or it.draft]
    wanted = {name for it in usable for name in (it.piece, it.target)} - {""}
    for box, name in ((piece.box, piece.name) for piece in layout.pieces):
        spots = (hand.find(box.at(box.w * x, box.h * y)) for x, y in SPOTS)
        if name in wanted and any(found and found.name == name for found in spots):
            wanted.remove(name)
    assert wanted == set()
    assert len([it for it in usable if not it.piece]) <= 3
