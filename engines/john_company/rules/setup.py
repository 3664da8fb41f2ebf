"""Laying out a scenario, and dealing or drafting the setup cards."""

from bisect import insort

from engines.core.chance import Chance
from engines.core.events import note
from engines.core.moves import Move
from engines.core.options import Options
from engines.john_company import ids, names
from engines.john_company.common.agenda import again, clockwise, schedule
from engines.john_company.common.company import treasuries
from engines.john_company.common.holdings import for_sale, gain_enterprise, is_crown
from engines.john_company.components import Components, SetupCard
from engines.john_company.crown import seating as crown_seating
from engines.john_company.crown.vocabulary import Level
from engines.john_company.firms.state import Firm
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import ask_alone
from engines.john_company.names import Enterprise, Law
from engines.john_company.rules.india import events
from engines.john_company.rules.london import season
from engines.john_company.state import (
    Elephant,
    EventStack,
    Family,
    Office,
    Packet,
    Presidency,
    Region,
    Secret,
    State,
    Step,
    Table,
    Task,
)
from engines.john_company.vocabulary import Happened, Prompt, Verb

EXTRA_CARDS = {5: 3, 6: 6}


def lay_out(box: Components, players: int, options: Options, chance: Chance) -> State:
    name = str(options.get("scenario", names.SCENARIOS[0]))
    scenario = box.scenarios[name]
    no_deck = (*scenario.laws, *scenario.removed_laws, Law.DEREGULATION)
    first = Task(Step.DEAL, Step.DRAFT if options.get("draft") else "")
    capitals: list[str | None] = [*scenario.empires]
    state = State(
        scenario=name,
        seats=players,
        families=[Family(members=box.supply.family_members) for _ in range(players)],
        seating=list(range(players)),
        turn=scenario.first_turn,
        task=first,
        agenda=[first],
        standing=scenario.standing,
        debt=scenario.debt,
        balance=scenario.balance,
        share_value=scenario.share_value,
        exchange=[None] * len(box.tracks.stock_exchange),
        offices={office: Office() for office in scenario.offices},
        presidencies={it: Presidency(regiments=scenario.regiments) for it in box.presidencies},
        seas={presidency.sea: [] for presidency in box.presidencies.values()},
        regions={region: Region(tower=scenario.towers[region]) for region in box.regions},
        flags=capitals + [None] * (box.supply.empires - len(capitals)),
        closed=list(scenario.closed),
        elephant=Elephant(*scenario.elephant),
        events=EventStack(layers=[list(box.events)]),
        policy=scenario.policy,
        power=[space.starts for space in box.power.spaces],
        laws=list(scenario.laws),
        law_deck=[law for law in box.laws if law not in no_deck],
        london_deck=list(box.london_cards),
    )
    for office in treasuries(state, box):
        state.offices[office].treasury = scenario.treasuries
    for capital, dominated in scenario.empires.items():
        for region in (capital, *dominated):
            state.regions[region].empire = capital
    for region, presidency in scenario.controlled.items():
        state.regions[region] = Region(presidency=presidency, looted=True)
    if names.SUPERINTENDENT in state.offices:
        state.seas[names.CHINA] = []
    for sea in scenario.company_ships:
        state.seas[sea].append(names.COMPANY_SHIP)
    events.show_top(state.events, box, chance)
    if players < names.FEWEST_WITHOUT_CROWN:
        crown_seating.join(state, box, Level(str(options.get("difficulty", Level.NORMAL))), chance)
    return state


def shuffled_cards(state: State, box: Components, chance: Chance, seen: list[int]) -> list[int]:
    """The setup cards in play, other than those already seen."""
    deck, name = box.setup_cards, box.scenarios[state.scenario].setup_deck
    unseen = [at for at, card in enumerate(deck) if card.deck == name and at not in seen]
    extras = [at for at in unseen if deck[at].extra]
    wanted = EXTRA_CARDS.get(len(state.families), 0) - sum(deck[at].extra for at in seen)
    cards = [at for at in unseen if not deck[at].extra]
    cards += [chance.draw(extras) for _ in range(wanted)]
    chance.shuffle(cards)
    return cards


async def deal(table: Table) -> None:
    state = table.state
    cards = shuffled_cards(state, table.components, table.chance, [])
    count = len(state.families)
    hands = [sorted(cards[family::count]) for family in range(count)]
    schedule(state, Task(Step.TAKE_POSITIONS))
    if state.task.subject == Step.DRAFT:
        state.draft = [Packet(cards=hand, seen_by=[at]) for at, hand in enumerate(hands)]
        schedule(state, Task(Step.DRAFT))
    else:
        for family, hand in zip(state.families, hands, strict=True):
            family.setup_cards = hand


async def draft(table: Table) -> None:
    """Have everybody pick in secret, then turn the picks up and pass the rest to the left."""
    state = table.state
    for family in state.seating:
        await _pick(table, family)
    table.reveal()
    picks = [packet.pick for packet in state.draft]
    for family, pick in enumerate(picks):
        assert pick is not None
        state.draft[family].cards.remove(pick)
        state.draft[family].pick = None
        state.families[family].setup_cards.append(pick)
    state.draft = [state.draft[clockwise(state, family)[-1]] for family in range(len(picks))]
    for family, packet in enumerate(state.draft):
        if family not in packet.seen_by:
            insort(packet.seen_by, family)
    if state.draft[0].cards:
        again(state)
    else:
        state.draft = []
    for family, pick in enumerate(picks):
        table.tell(Happened.DRAFTED, family, card=pick)


async def _pick(table: Table, family: int) -> None:
    packet = table.state.draft[family]
    move = await ask_alone(
        table,
        family,
        note(Prompt.DRAFT),
        lambda: [Move(Verb.KEEP, ids.setup_card(card)) for card in packet.cards],
    )
    packet.pick = ids.number_of(move.piece)
    table.foretell(Foretold.SETUP_CARD, card=packet.pick)


async def take_positions(table: Table) -> None:
    state, deck = table.state, table.components.setup_cards
    for family in state.seating:
        for card in state.families[family].setup_cards:
            _take(table, family, deck[card])
            table.tell(Happened.TOOK_POSITION, family, card=card)
            for _ in range(deck[card].blackmail):
                _draw_blackmail(table, family)
    season.refill_display(table)


def _take(table: Table, family: int, card: SetupCard) -> None:
    state, box = table.state, table.components
    state.families[family].cash += card.cash
    state.families[family].shares += card.shares
    state.trainees = sorted(state.trainees + [family] * card.trainees)
    state.families[family].trophies += card.trophies
    if card.prize is not None:
        insort(state.families[family].prizes, card.prize)
    if card.officer is not None:
        insort(state.presidencies[card.officer].officers, family)
    if card.office is not None:
        state.offices[card.office].holder = family
    if card.office == names.CHAIRMAN:
        state.chair_marker = family
    if card.prime_minister:
        state.prime_minister = family
    if card.commander is not None:
        state.presidencies[card.commander].commander = family
    for presidency in card.writers:
        insort(state.presidencies[presidency].writers, family)
    for sea in card.shipyards:
        if (shipyard := for_sale(state, box, Enterprise.SHIPYARD)) is not None:
            gain_enterprise(state, family, shipyard)
            if sea != names.UNFITTED:
                state.seas[sea].append(shipyard)
    for kind in [Enterprise.LUXURY] * card.luxuries + [Enterprise.WORKSHOP] * card.workshops:
        if (enterprise := for_sale(state, box, kind)) is not None:
            gain_enterprise(state, family, enterprise)
    for _ in range(card.china_ships):
        state.seas[names.CHINA].append(names.COMPANY_SHIP)
    if card.firm is not None and is_crown(state, family):
        state.families[family].cash += card.crown_cash
    elif card.firm is not None:
        state.firms[family] = Firm(shares=[family], london=card.firm)


def _draw_blackmail(table: Table, family: int) -> None:
    state = table.state
    card = table.chance.pick([it for it in state.london_deck if it in table.components.blackmail])
    state.london_deck.remove(card)
    seen_by = [] if is_crown(state, family) else [family]
    state.secrets.append(Secret(card=card, holder=family, seen_by=seen_by))
    table.tell(Happened.TOOK_BLACKMAIL, family, secrets={"card": card} if seen_by else None)
