"""A family's own affairs: its setup cards, actions, retirements and London Season picks."""

from functools import partial

from engines.core.moves import PASS, Move
from engines.core.table import Question
from engines.john_company import ids, names
from engines.john_company.ai.phases import firms
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, company, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.ai.valuation.prizes import TIE_BREAK, last_prizes
from engines.john_company.common import holdings
from engines.john_company.common.company import holder_of, is_deregulated, vacancies, vacate
from engines.john_company.components import Components
from engines.john_company.crown.vocabulary import CrownVerb
from engines.john_company.mechanics.asking import FINISH, NO, YES
from engines.john_company.names import Action, Enterprise, Spouse
from engines.john_company.rules import family as actions
from engines.john_company.rules.london import retirement
from engines.john_company.state import State, copy_of
from engines.john_company.vocabulary import Prompt, Verb

UNSEEN_CARD = 1.8


def draft(outlook: Outlook, question: Question) -> Appraisal:
    def worth(move: Move) -> float:
        card = outlook.box.setup_cards[ids.number_of(move.piece)]
        office = 0 if card.office is None else 9 if names.presided_by(card.office) else 7
        others = 2.5 * len(card.writers) + 3 * len(card.shipyards) + card.trainees
        others += 2 * (card.commander is not None) + 2 * card.prime_minister
        others += 4 * card.workshops + card.trophies + (card.officer is not None) + (card.firm or 0)
        others += 0 if card.prize is None else outlook.box.prizes[card.prize].vp
        return card.cash + office + others + 3 * (card.shares + card.blackmail) + 5 * card.luxuries

    signs: dict[str, int] = {Verb.KEEP: 1, CrownVerb.GIVE: -1}
    picks = (move for move in question.moves if move.verb in signs)
    return {move: points(question.seat, signs[move.verb] * worth(move)) for move in picks}


def act(outlook: Outlook, question: Question) -> Appraisal:
    state, family = outlook.state, question.seat
    main, own = question.prompt.kind == Prompt.FAMILY_ACTION, state.families[family]
    appraisal: Appraisal = {PASS: NOTHING} if PASS in question.moves else {}
    for move in question.moves:
        if move.verb not in actions.ACTIONS:
            continue
        extra_writer = vacancies(state) >= actions.VACANCIES_FOR_A_WRITER
        times = 1 + main * (move.verb == own.opportunity and own.cash >= 2 * move.amount)
        times += main * (move.verb == Action.ENLIST_WRITER and extra_writer)
        choices = [
            outlook.after(partial(_take_action, box=outlook.box, family=family, move=move, times=n))
            for n in {1, times}
        ]
        if move.verb == Action.PURCHASE_WORKSHOP and is_deregulated(state):
            choices.append(firms.workshop_invested(outlook, family, move.amount))
        gains = outlook.outcome(family, choices)
        if move.verb == Action.SEEK_SHARE and state.debt:
            gains += company(outlook.forecast.later + 1)
        if move.piece == ids.MEMBER and not holdings.members_in_supply(state, family):
            gains += points(family, -min(outlook.box.prizes[it].vp for it in own.prizes))
        appraisal[move] = gains
    return appraisal


def _take_action(state: State, box: Components, family: int, move: Move, times: int) -> None:
    for _ in range(times):
        state.families[family].cash -= move.amount
        if move.verb == Action.ENLIST_WRITER:
            state.presidencies[ids.name_of(move.target)].writers.append(family)
        elif move.verb == Action.ENLIST_OFFICER:
            state.trainees.append(family)
        elif move.verb == Action.SEEK_SHARE:
            space = ids.number_of(move.target)
            if state.exchange[space] is None:
                state.exchange[space] = family
            else:
                state.exchange.insert(0, family)
                state.families[family].cash -= 1
        elif card := holdings.for_sale(state, box, actions.PURCHASES[Action(move.verb)]):
            holdings.gain_enterprise(state, family, card)


def allow_broker(outlook: Outlook, question: Question) -> Appraisal:
    asker = question.prompt.facts["asker"]
    assert isinstance(asker, int)
    spaces = zip(outlook.box.tracks.stock_exchange, outlook.state.exchange, strict=True)
    cheapest = min((cost for cost, seeker in spaces if seeker is None), default=0)
    saving = max(0, cheapest - outlook.box.cards[Enterprise.STOCK_BROKER].amount)
    return {NO: NOTHING, YES: outlook.cash({asker: saving})}


def retire(outlook: Outlook, question: Question) -> Appraisal:
    box, family = outlook.box, question.seat
    if question.prompt.kind == Prompt.RETIRE and holdings.is_over(outlook.state):
        return _last_retirement(outlook.state, box, question)

    def settle(state: State, move: Move) -> None:
        own = state.families[family]
        if move.verb != Verb.RETIRE:
            own.pensioners, own.retired_specially = 0, True
            return
        at = ids.number_of(move.target)
        discounts = retirement.discounts(state, box, family)
        own.discounts_used += discounts.get(box.prizes[at].cost - move.amount, [])
        own.cash -= move.amount
        if move.piece == ids.MEMBER:
            own.retired_specially = True
        else:
            own.pensioners -= 1
        own.retirements.append(move.amount)
        own.prizes.append(at)

    # Of two orders for the same retirements, the dearer first is the safer.
    return {
        move: outlook.after(partial(settle, move=move)) + points(family, 0.001 * move.amount)
        for move in question.moves
        if move.verb in (Verb.RETIRE, Verb.FINISH)
    }


def _last_retirement(state: State, box: Components, question: Question) -> Appraisal:
    """Appraise each prize with the best that can follow it. Windows count, as they break a tie."""
    family = question.seat

    def worth(move: Move) -> float:
        after, prize = copy_of(state), box.prizes[ids.number_of(move.target)]
        retirement.take_prize(after, box, family, move)
        rest = last_prizes(after, box, family, after.families[family].pensioners)
        return prize.vp + TIE_BREAK * prize.windows + rest

    retirements = (move for move in question.moves if move.verb == Verb.RETIRE)
    return {FINISH: NOTHING} | {move: points(family, worth(move)) for move in retirements}


def pick_card(outlook: Outlook, question: Question) -> Appraisal:
    return {
        move: card_gains(outlook, question.seat, move.piece) if move.verb == Verb.TAKE else NOTHING
        for move in question.moves
        if move.verb in (Verb.TAKE, Verb.DISCARD)
    }


def card_gains(outlook: Outlook, family: int, piece: str) -> Gains:
    name = ids.name_of(piece)

    def take(state: State) -> None:
        own = state.families[family]
        if ids.kind_of(piece) == "secret":
            state.secrets[int(name)].holder = family
        elif name in outlook.box.cards:
            own.enterprises.append(name)
        else:
            own.spouses.append(Spouse(name))
            if name == Spouse.JOSEPH_SEDLEY and name in holdings.heeded(state, family):
                own.shares = 0
                if holder_of(state, names.CHAIRMAN) == family:
                    vacate(state, names.CHAIRMAN)

    return points(family, UNSEEN_CARD) if piece == ids.DECK else outlook.after(take)


def forfeit(outlook: Outlook, question: Question) -> Appraisal:
    def give_up(state: State, item: str) -> None:
        own = state.families[question.seat]
        if item == ids.SHARE:
            own.shares -= 1
        elif item == ids.CHAIR_SHARE:
            vacate(state, names.CHAIRMAN)
        elif ids.kind_of(item) == "prize":
            own.prizes.remove(ids.number_of(item))
        elif ids.kind_of(item) == "card":
            own.enterprises.remove(ids.name_of(item))

    return {
        move: outlook.after(partial(give_up, item=move.piece))
        for move in question.moves
        if move.verb == Verb.FORFEIT
    }


def repay(outlook: Outlook, question: Question) -> Appraisal:
    def gains(move: Move) -> Gains:
        debtor, creditor = question.seat, ids.number_of(move.target)
        return outlook.after(
            lambda it: holdings.transfer(it, ids.CASH, move.amount, debtor, creditor)
        )

    return {move: gains(move) if move.verb == Verb.REPAY else NOTHING for move in question.moves}
