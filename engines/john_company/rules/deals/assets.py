"""What a family can put into a deal, and how each thing changes hands."""

from engines.core.events import Note, note
from engines.john_company import ids
from engines.john_company.common.company import is_deregulated
from engines.john_company.common.holdings import (
    barring_spouse,
    facedown,
    members_in_supply,
    promise_cards,
    transfer,
)
from engines.john_company.common.recall import placeable
from engines.john_company.components import Components
from engines.john_company.crown.survey import crown_of
from engines.john_company.firms.vocabulary import FirmPrompt
from engines.john_company.names import Spouse, Undertaking
from engines.john_company.rules.parliament.voting import SIDES, pledged_side, votes_of, why_not_side
from engines.john_company.state import Deal, Pledge, State, Step
from engines.john_company.vocabulary import Prompt, Refusal

SEEKING_CONSENT = (
    Prompt.HIRE,
    Prompt.ALLOCATE,
    Prompt.BORROW,
    Prompt.COMMAND,
    Prompt.OVERSIGHT,
    Prompt.ADD_WINDOW_TAX,
    FirmPrompt.INVEST,
)
VOTES = tuple(map(ids.pledge, SIDES.values()))


def undertakings(state: State, deal: Deal, family: int) -> list[Undertaking]:
    """The binding pledges of version 2 that the family can give on the matter at hand."""
    taker, found = deal.partner_of(family), []
    pledged = [it for it in state.pledges if it.family == family]
    asks_consent = deal.decider == taker and deal.at_hand in SEEKING_CONSENT
    if asks_consent and Pledge(family, Undertaking.CONSENT, taker) not in pledged:
        found.append(Undertaking.CONSENT)
    both_sit = state.families[family].shares and state.families[taker].shares
    if state.task.step is Step.ELECT and both_sit and not pledged:
        found.append(Undertaking.SUPPORT)
    on_the_floor = state.bill is not None and state.bill.law is not None
    if on_the_floor and pledged_side(state, family) is None:
        found += [it for side, it in SIDES.items() if why_not_side(state, family, side) is None]
    return found


def holdings(state: State, deal: Deal, family: int) -> dict[str, int]:
    """The number that the family has of each thing that might be traded."""
    own, secrets = state.families[family], facedown(state, family)
    unseen = (it for it in secrets if deal.partner_of(family) not in state.secrets[it].seen_by)
    single = [
        *map(ids.card, own.enterprises),
        *map(ids.secret, secrets),
        *map(ids.peek, unseen),
        *promise_cards(state, family),
    ]
    counted = {ids.CASH: own.cash, ids.SHARE: own.shares}
    if is_deregulated(state) and 0 < (new := state.fresh_shares.count(family)) < own.shares:
        counted[ids.NEW_SHARE] = new
    for manager, firm in sorted(state.firms.items()):
        counted[ids.firm_share(manager)] = firm.shares.count(family)
    if (crown := state.crown) is not None:
        counted |= {ids.CUBES: crown.cubes[family], ids.BUTTON: int(crown.button == family)}
    return counted | dict.fromkeys(single, 1)


def why_not_give(state: State, box: Components, deal: Deal, giver: int, item: str) -> Note | None:
    """Why one more of an item that the giver has cannot go to the other family."""
    taker, given = deal.partner_of(giver), deal.gives[giver]
    spouses, spouse = state.families[taker].spouses, None
    match ids.kind_of(item):
        case "card" if _votes_promised(state, box, giver, ids.name_of(item)):
            return note(Refusal.VOTES_PROMISED)
        case "card":
            spouse = barring_spouse(state, taker, box.kind_of[ids.name_of(item)])
        case "secret" if Spouse.ESTHER_SUMMERSON in spouses:
            spouse = Spouse.ESTHER_SUMMERSON
        case ids.SHARE | ids.NEW_SHARE if _gives_every_share(state, giver, given):
            return note(Refusal.NOT_THEIRS_TO_GIVE, family=giver)
        case ids.SHARE | ids.NEW_SHARE if Spouse.JOSEPH_SEDLEY in spouses:
            spouse = Spouse.JOSEPH_SEDLEY
        case _ if is_share(item) and shares_in(given) >= placeable(state, taker):
            return note(Refusal.NO_MEMBERS, family=taker)
        case "pledge" if item in VOTES and any(vote in given for vote in VOTES):
            return note(Refusal.PLEDGED, family=giver)
    return None if spouse is None else note(Refusal.SPOUSE_FORBIDS, spouse=spouse)


def is_share(item: str) -> bool:
    return ids.kind_of(item) in (ids.SHARE, ids.NEW_SHARE, "firm_share")


def _gives_every_share(state: State, giver: int, given: dict[str, int]) -> bool:
    listed = given.get(ids.SHARE, 0) + given.get(ids.NEW_SHARE, 0)
    return listed >= state.families[giver].shares


def shares_in(given: dict[str, int]) -> int:
    return sum(number for item, number in given.items() if is_share(item))


def members_lacking(state: State, deal: Deal, family: int) -> int:
    """How many pieces it must take off prizes. A share that it gives frees one."""
    gained = shares_in(deal.gives[deal.partner_of(family)]) - shares_in(deal.gives[family])
    return max(0, gained - members_in_supply(state, family))


def _votes_promised(state: State, box: Components, family: int, card: str) -> bool:
    bill = state.bill
    called_in = bill is not None and bill.law is not None and family in bill.proxies
    return called_in and votes_of(state, box, card) > 0


def exchange(state: State, deal: Deal) -> None:
    for giver, given in deal.gives.items():
        for item, number in given.items():
            hand_over(state, item, number, giver, deal.partner_of(giver))
    state.refusals = [refusal for refusal in state.refusals if refusal.by not in deal.gives]


def hand_over(state: State, item: str, number: int, giver: int, taker: int) -> None:
    """Give an item to another family. Handing it back restores the state, so deals can be tried."""
    match ids.kind_of(item):
        case ids.CUBES:
            crown_of(state).cubes[giver] -= number
            crown_of(state).cubes[taker] += number
        case ids.BUTTON:
            crown_of(state).button = taker
        case "promise" if ids.number_of(item) == taker:
            del state.promises[item]
        case "promise":
            state.promises[item] = taker
        case "pledge":
            state.pledges.append(Pledge(giver, Undertaking(ids.name_of(item)), taker))
        case _:
            transfer(state, item, number, giver, taker)
