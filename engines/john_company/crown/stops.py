"""Play stops before the Crown acts, to show its plan and take the favors that would change it."""

from collections import Counter

from msgspec.structs import replace

from engines.core.events import Facts, Note, note
from engines.core.moves import PASS, Move
from engines.john_company.common.holdings import members_in_supply
from engines.john_company.common.recall import take_off_a_prize
from engines.john_company.common.telling import as_fact, as_facts
from engines.john_company.common.windows import ask_seat
from engines.john_company.crown import consents, cubes, exchanges, rolls
from engines.john_company.crown.grounds import grounds_of
from engines.john_company.crown.state import Deed, Offer, Stop
from engines.john_company.crown.survey import crown_of
from engines.john_company.crown.trials import Favors, Plan, Trial, bought
from engines.john_company.crown.vocabulary import (
    DEED,
    Business,
    CrownEvent,
    CrownPrompt,
    CrownVerb,
    Favor,
    Tie,
)
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Verb

RUN = Move(CrownVerb.RUN)


def _is_open(state: State, family: int, move: Move) -> bool:
    """Whether the family may ask this favor. The Button overrules the other player, finally."""
    rival = cubes.rival_of(state, move)
    if rival is None:
        return True
    disputed = rival.family != family and rival.move != move
    return disputed and family == crown_of(state).button and not rival.prevailed


def _offers(table: Table, favors: Favors, family: int) -> list[Offer]:
    moves = (it for it in dict.fromkeys(favors(family)) if _is_open(table.state, family, it))
    return cubes.offers(table.state, table.components, family, moves)


def _is_tempted(table: Table, favors: Favors, family: int) -> bool:
    means = exchanges.means(table.state, table.components, family)
    return any(means + offer.cubes >= 0 for offer in _offers(table, favors, family))


def _affordable(table: Table, favors: Favors, family: int) -> set[Move]:
    return {it.move for it in _offers(table, favors, family) if cubes.can_pay(table.state, it)}


async def stop(
    table: Table,
    business: Business,
    plan: Plan,
    favors: Favors,
    *,
    subject: str = "",
    always: bool = False,
    scarce: bool = False,
) -> None:
    """Ask each player who has the means for a favor, and then show the plan to any other.

    The holder of the Button has the last word, or the first pick of what is `scarce`. With
    `always`, somebody is shown the favors even if nobody can pay.
    """
    state, crown = table.state, crown_of(table.state)
    order = sorted(range(state.seats), key=lambda it: (it == crown.button) != scarce)
    content: list[int] = []
    while waiting := [it for it in order if it not in (*content, *crown.running)]:
        family = next((it for it in waiting if _is_tempted(table, favors, it)), None)
        if family is None:
            family = waiting[-1]
            is_shown = always and (_offers(table, favors, family) or plan())
            if not (is_shown or (table.version >= 3 and plan())):
                return
        held, always = crown.cubes.copy(), False
        rival = next((it for it in waiting if it != family), None) if scarce else None
        within_reach = set() if rival is None else _affordable(table, favors, rival)
        move = await _ask(table, family, Stop(business, subject, [], []), plan, favors)
        if rival is not None and family == crown.button:
            lost = within_reach - _affordable(table, favors, rival)
            if any(it.verb == move.verb for it in lost):
                await _dispute(table, family, rival)
        if move == RUN:
            crown.running.append(family)
            table.foretell(Foretold.NO_STOPS)
            consents.foretell_compulsion(table)
        if move in (PASS, RUN):
            # Whoever has come by cubes meanwhile may think again.
            content = [family, *(it for it in content if crown.cubes[it] <= held[it])]
        else:
            content, order = [], [family, *(it for it in order if it != family)]


async def _ask(table: Table, family: int, halt: Stop, plan: Plan, favors: Favors) -> Move:
    state, crown = table.state, crown_of(table.state)

    def asked() -> Note:
        halt.plan = plan()
        halt.offers = [it for seat in range(state.seats) for it in _offers(table, favors, seat)]
        crown.stop = halt
        return note(CrownPrompt.CROWN_STOP, business=halt.business, subject=halt.subject)

    def moves() -> list[Move]:
        # Listed afresh, since a deal that binds the answer may hand over what a favor needs.
        own = [it for it in _offers(table, favors, family) if cubes.can_pay(state, it)]
        if table.version < 3:
            return [PASS, *(it.move for it in own), RUN]
        return [PASS, *(it.move for it in Trial(state, halt.plan, plan, favors).worth_asking(own))]

    def why_not(move: Move) -> Note | None:
        offer = next((it for it in halt.offers if (it.family, it.move) == (family, move)), None)
        idle = offer and Trial(state, halt.plan, plan, favors).why_not(offer)
        return idle or exchanges.why_not(state, halt.offers, family, move)

    move = await ask_seat(table, family, asked, moves, why_not, pause=True)
    crown.stop = None
    if move.verb == Favor.HIRING_TAKE_SHARE and not members_in_supply(state, family):
        await take_off_a_prize(table, family, table.choose)
    if move not in (PASS, RUN):
        [offer] = cubes.offers(state, table.components, family, [move])
        _buy(table, offer, _particulars(table, offer, halt.plan, plan))
        if table.is_previewed and move.verb not in exchanges.AT_ONCE:
            _foretell_change(table, move, halt.plan, plan())
    return move


def _particulars(table: Table, offer: Offer, before: list[Deed], plan: Plan) -> Facts:
    """For the log: the favor that is asked, and the checks that it takes from the plan and adds."""
    if table.version < 3 or offer.move.verb in exchanges.AT_ONCE:
        return {}
    with bought(table.state, offer):
        old, new = (rolls.checks(it).values() for it in (before, plan()))
    return {
        "request": as_fact("", offer.move),
        "dropped": as_facts(DEED, (it for it in old if it not in new)),
        "gained": as_facts(DEED, (it for it in new if it not in old)),
    }


def _foretell_change(table: Table, favor: Move, before: list[Deed], after: list[Deed]) -> None:
    old, new = (Counter(deed.move for deed in plan) for plan in (before, after))
    for kind, moves in ((Foretold.CROWN_WILL_NOT, old - new), (Foretold.CROWN_WILL, new - old)):
        # A Deploy's dice stand for the troops that are committed to it.
        deploys = any(move.verb == Verb.DEPLOY for move in moves)
        steps = [it for it in moves.elements() if not (deploys and it.verb == Verb.COMMIT)]
        if steps:
            table.foretell(kind, moves=tuple(part for it in steps for part in as_fact(DEED, it)))
    rolls.foretell_odds(table, favor, before, after)
    if old == new and favor.verb not in rolls.DICE_FAVORS:
        moved = [it.move for it in before] != [it.move for it in after]
        table.foretell(Foretold.NEW_ORDER if moved else Foretold.SAME_PLAN)


async def _dispute(table: Table, holder: int, rival: int) -> None:
    """Let the rival claim the Button, whose holder took the last of a favor both could afford."""
    prompt = note(CrownPrompt.DISPUTE, holder=holder)
    answer = await table.choose(rival, prompt, lambda: (Move(Verb.YES), Move(Verb.NO)))
    if answer.verb == Verb.YES:
        crown_of(table.state).button = rival
        table.tell(CrownEvent.BUTTON_PASSED, rival)


def _buy(table: Table, offer: Offer, particulars: Facts) -> None:
    crown, rival = crown_of(table.state), cubes.rival_of(table.state, offer.move)
    exchanges.grant(table, replace(offer, prevailed=rival is not None), **particulars)
    if rival is not None:
        crown.bought.remove(rival)
        cubes.exchange(table, rival.family, rival.move.verb, -rival.cubes)
        crown.button = rival.family
        table.tell(CrownEvent.BUTTON_PASSED, crown.button)


def adopt(table: Table, deed: Deed) -> Move:
    """Make the deed's reason the Crown's, to be logged with all it brings about; give its move."""
    crown = crown_of(table.state)
    crown.rule, crown.tie = deed.rule, deed.tie
    crown.grounds = grounds_of(table.state, table.components, deed) if table.version >= 3 else {}
    if deed.tie is Tie.BUTTON:
        table.tell(CrownEvent.BUTTON_PASSED, crown.button)
    return deed.move
