"""Setting up against the Crown: the deal or draft, the seating and the Button."""

from engines.core.events import note
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common.agenda import again, clockwise, schedule
from engines.john_company.common.company import holder_of
from engines.john_company.common.holdings import is_crown
from engines.john_company.common.telling import tell
from engines.john_company.components import Components
from engines.john_company.crown import ai_cards
from engines.john_company.crown.survey import crown_of, is_solo
from engines.john_company.crown.vocabulary import CrownEvent, CrownPrompt, CrownVerb, Rule
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import ask_alone
from engines.john_company.state import Packet, State, Step, Table, Task
from engines.john_company.vocabulary import Happened, Verb

CARDS_EACH = 4
PACKET = 3


def _undealt(state: State, box: Components, *, extra: bool = False) -> list[int]:
    deck = box.scenarios[state.scenario].setup_deck
    taken = [card for family in state.families for card in family.setup_cards]
    cards = enumerate(box.setup_cards)
    return [at for at, it in cards if (it.deck, it.extra) == (deck, extra) and at not in taken]


async def deal(table: Table) -> None:
    state = table.state
    schedule(state, Task(Step.TAKE_POSITIONS))
    if state.task.subject == Step.DRAFT:
        schedule(state, Task(Step.DRAFT))
        return
    cards = _undealt(state, table.components)
    for family in state.families[: state.seats]:
        family.setup_cards = sorted(table.chance.draw(cards) for _ in range(CARDS_EACH))
    state.families[state.seats].setup_cards = cards


async def draft(table: Table) -> None:
    """Draft in threes, of which a soloist keeps one and each of two players gives one away."""
    state, solo = table.state, is_solo(table.state)
    cards = _undealt(state, table.components)
    state.draft = [
        Packet(cards=sorted(table.chance.draw(cards) for _ in range(PACKET)), seen_by=[family])
        for family in range(state.seats)
    ]
    if cards:
        again(state)
    for family in range(state.seats):
        await _pick(table, family)
    table.reveal()
    packets, state.draft = state.draft, []
    crown_of(state).rule = Rule.DRAFT
    for family, packet in enumerate(packets):
        for card in packet.cards:
            taker = family if (card == packet.pick) == solo else state.seats
            state.families[taker].setup_cards.append(card)
            tell(table, Happened.DRAFTED, taker, card=card)


async def _pick(table: Table, family: int) -> None:
    packet, solo = table.state.draft[family], is_solo(table.state)
    verb = Verb.KEEP if solo else CrownVerb.GIVE
    move = await ask_alone(
        table,
        family,
        note(CrownPrompt.KEEP_FROM_CROWN if solo else CrownPrompt.GIVE_TO_CROWN),
        lambda: [Move(verb, ids.setup_card(card)) for card in packet.cards],
    )
    packet.pick = ids.number_of(move.piece)
    for card in packet.cards:
        if (card == packet.pick) == solo:
            table.foretell(Foretold.SETUP_CARD, card=card)


def deal_extras(table: Table) -> None:
    state, box = table.state, table.components
    extras = _undealt(state, box, extra=True)
    for _ in range(box.crown.levels[crown_of(state).level].extra_cards):
        state.families[state.seats].setup_cards.append(table.chance.draw(extras))


def take_seat(table: Table) -> None:
    """Seat the Crown last from the Chairman, or as Chairman before the first player in office."""
    state, box, crown = table.state, table.components, crown_of(table.state)
    holders = (holder_of(state, office) for office in box.offices)
    first = next((it for it in holders if it is not None and not is_crown(state, it)), 0)
    state.seating.remove(crown.family)
    state.seating.insert(first or state.seats, crown.family)
    table.tell(CrownEvent.CROWN_SEATED, before=first)
    ai_cards.turn_up(table)
    if not is_solo(state):
        crown.button = clockwise(state, crown.family)[
            1 if ai_cards.is_clockwise(state, box) else -1
        ]
        table.tell(CrownEvent.BUTTON_PASSED, crown.button)
