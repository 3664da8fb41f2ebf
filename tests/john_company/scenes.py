"""Positions for tests: a bare 1710 board, on which chosen steps are played and then play rests."""

from engines.core.events import note
from engines.john_company import ids
from engines.john_company.common.holdings import members_in_supply
from engines.john_company.common.windows import ONLY_PASS
from engines.john_company.game import GAME, JohnCompany
from engines.john_company.mechanics import pauses
from engines.john_company.mechanics.asking import ask
from engines.john_company.names import Phase
from engines.john_company.rules import scoring, steps
from engines.john_company.rules.deals import bidding
from engines.john_company.state import Bill, Office, Secret, Step, Task
from engines.john_company.wording import JohnCompanyWording
from tests import support
from tests.scene import now, offered, play

BOX = GAME.components
REST = "rest"
CALM, SOUTH, WEST, EAST, ALL_STORMS = 1, 3, 4, 5, 6


class Staged(JohnCompany):
    """Holds a window open when its agenda is done, instead of going on to the next phase."""

    class wording(JohnCompanyWording):
        prompts = {**JohnCompanyWording.prompts, REST: "Rest."}

    async def step(self, table):
        if table.state.agenda:
            await super().step(table)
        else:
            await ask(table, 0, note(REST), lambda: ONLY_PASS, pause=True)


STAGED = Staged()


def board(players=3, *, cash=0, laws=(), **holders):
    """No pieces, no closed order and no law; `holders` seats families in offices."""
    state = support.opening_state(GAME, players)
    state.closed = []
    state.law_deck += state.laws
    state.laws = list(laws)
    state.law_deck = [law for law in state.law_deck if law not in laws]
    for family in state.families:
        family.cash = cash
    for office, family in holders.items():
        state.offices.setdefault(office, Office()).holder = family
    state.chair_marker = holders.get("chairman") or 0
    return state


def stage(state, phase, *tasks, dice=()):
    """Play these tasks, or with none the whole phase."""
    state.phase = phase
    tasks = [Task(task) if isinstance(task, Step) else task for task in tasks]
    state.agenda = tasks or steps.agenda_for(state, BOX, phase)
    return support.match_at(STAGED, state.seats, state, dice=dice)


def operate(state, office, dice=()):
    return stage(state, Phase.COMPANY_OPERATION, Task(Step.OPEN_OFFICE, office), dice=dice)


def family_turn(state, family=0):
    return stage(state, Phase.FAMILY, Task(Step.FAMILY_ACTION, family=family))


def hiring(state, office):
    return stage(state, Phase.HIRING, Task(Step.HIRE, office))


def retiring(state, family=0, pensioners=1):
    state.families[family].pensioners = pensioners
    return stage(state, Phase.LONDON_SEASON, Task(Step.RETIRE, family=family))


def on_display(state, *cards):
    for card in cards:
        state.london_deck.remove(card)
        if card in BOX.blackmail:
            state.secrets.append(Secret(card=card))
            state.display.append(ids.secret(len(state.secrets) - 1))
        else:
            state.display.append(ids.card(card))


def picking(state, *cards, family=0):
    on_display(state, *cards)
    return stage(state, Phase.LONDON_SEASON, Task(Step.PICK_CARD, family=family))


def event(state, tile, then, dice=()):
    """Resolve the tile, with a tile that shows the region `then` beneath it."""
    below = next(name for name, it in BOX.events.items() if it.back == then and name != tile)
    rest = [name for name in BOX.events if name not in (tile, below)]
    state.events.layers, state.events.top = [rest, [below], [tile]], BOX.events[tile].back
    return stage(state, Phase.EVENTS_IN_INDIA, Step.EVENT, dice=dice)


def proposing(state, law, dice=()):
    """Parliament, as far as the choice of policy for this law."""
    state.law_discards = [other for other in state.law_deck if other != law]
    state.law_deck = [law]
    match = stage(state, Phase.PARLIAMENT, dice=dice)
    if support.prompt_of(match) == "select_law":
        play(match, "select")
    return match


def voting(state, law, policy=None):
    match = proposing(state, law)
    play(match, "turn_dial", target=None if policy is None else ids.policy(policy))
    return match


def resolving(state, law, *, support=0, policy=2, dice=(), **bill):
    """The vote is over. The default policy, power for shipping, costs and asks nothing."""
    state.law_deck.remove(law)
    state.policy, state.bill = policy, Bill(law=law, policy=policy, support=support, **bill)
    return stage(state, Phase.PARLIAMENT, Step.RESOLVE, dice=dice)


def give(state, family, *cards):
    """Enterprises, spouses or facedown blackmail."""
    for card in cards:
        if card in state.london_deck:
            state.london_deck.remove(card)
        if card in BOX.blackmail:
            state.secrets.append(Secret(card=card, holder=family, seen_by=[family]))
        elif card in BOX.spouses:
            state.families[family].spouses.append(card)
        else:
            state.families[family].enterprises = sorted([*state.families[family].enterprises, card])


def shares(state, *numbers):
    for family, number in zip(state.families, numbers, strict=True):
        family.shares = number


def independent(state, **towers):
    """End every empire, and set these towers."""
    state.flags = [None] * len(state.flags)
    for name, region in state.regions.items():
        region.empire, region.tower = None, towers.get(name, region.tower)


def empire(state, capital, *provinces):
    state.flags[state.flags.index(None)] = capital
    for name in (capital, *provinces):
        state.regions[name].empire = capital


def control(state, name, presidency=None, *, governor=None, unrest=0):
    region = state.regions[name]
    region.presidency, region.tower, region.empire = presidency or name, 0, None
    region.looted, region.unrest = True, unrest
    if "governor_general" not in state.offices:
        state.offices[f"governor_{name}"] = Office(holder=governor)


def governor_general(state, family):
    del state.offices["director_of_trade"]
    state.offices["governor_general"] = Office(holder=family, treasury=3)


def use_up_members(state, family, *prizes):
    """The family has pieces on these prizes, and none in its supply."""
    state.families[family].prizes = list(prizes)
    state.families[family].members -= members_in_supply(state, family)


def lend(state, kind, guarantor, holder):
    state.promises[ids.promise(kind, guarantor)] = holder


def cash(match):
    return [family.cash for family in now(match).families]


def points(match):
    state = now(match)
    return [scoring.victory_points(state, BOX, family) for family in range(len(state.families))]


def at_rest(match):
    return support.prompt_of(match) == REST


def write_terms(match, family, items):
    for item, number in items.items():
        for _ in range(number):
            play(match, "add", item, ids.family(family), 1)


def offer(match, opener, other, gives=(), gets=(), term=None):
    """Write and offer terms. The binding `term` is one move's parts, or a list of several."""
    if support.prompt_of(match) not in bidding.STOPS:
        play(match, "deal", target=ids.family(other), aside_of=opener)
    elif offered(match, "deal", target=ids.family(other)):
        play(match, "deal", target=ids.family(other))
    else:
        play(match, "bid")
    write_terms(match, opener, dict(gives))
    write_terms(match, other, dict(gets))
    for move in term if isinstance(term, list) else [term] if term else []:
        play(match, "bind")
        if support.prompt_of(match) == "term":
            play(match, *move)
    play(match, "offer", "")


def pass_the_stops(match):
    """Those who are given their say let it go. Returns who they were."""
    families = []
    while support.prompt_of(match) in bidding.STOPS:
        families.append(match.decision.seat)
        play(match, "pass")
    return families


def take_up(match, bidder):
    """Nobody else bids, and the seller turns to this bid."""
    pass_the_stops(match)
    play(match, "answer", target=ids.family(bidder), aside_of=match.decision.seat)


def strike(match, opener, other, gives=(), gets=(), term=None):
    offer(match, opener, other, gives, gets, term)
    if support.prompt_of(match) != "reply":
        take_up(match, opener)
    play(match, "accept", "")


def blackmail(match, family, card):
    play(match, "play", target=ids.card(card), aside_of=family)


def past_the_call(match):
    """Let a last call for blackmail go by."""
    assert now(match).moment in pauses.LAST_CALLS
    play(match, "pass")
    return match


def may_blackmail(match, family):
    return bool(offered(match, "play", aside_of=family))


def madras_trade(state, *, ships=2, writers=(), treasury=3, dice=(1, 1, 1)):
    """Family 0, as President, has named Madras and spent the whole treasury."""
    state.offices["president_madras"] = Office(holder=0, treasury=treasury)
    state.seas["south"] = ["company"] * ships
    state.presidencies["madras"].writers = list(writers)
    match = operate(state, "president_madras", dice)
    play(match, "trade", "madras")
    play(match, "spend", amount=treasury)
    return match


def madras_deploy(state, *, officers=(), regiments=3, dice=(1, 1)):
    """Family 0, as Commander, has rolled with its whole Army against Madras, of strength 1."""
    army = state.presidencies["madras"]
    army.commander, army.officers, army.regiments = 0, list(officers), regiments
    match = operate(state, "president_madras", dice)
    play(match, "deploy", target="region:madras")
    play(match, "commit", "all")
    play(match, "roll")
    return match
