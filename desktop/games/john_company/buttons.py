"""The buttons under the table. The main one never gives anything up."""

from desktop.games.john_company.sketch import CompanySketch
from desktop.games.john_company.tray.parts import is_worth_rolling
from desktop.table.layout import Gesture
from engines.core.moves import PASS, Move
from engines.core.wording import counted, percent
from engines.john_company import ids, previews
from engines.john_company.common.company import acting
from engines.john_company.crown.vocabulary import CrownPrompt, CrownVerb
from engines.john_company.firms.vocabulary import FirmPrompt, FirmVerb
from engines.john_company.foresight.votes import turning
from engines.john_company.game import GAME
from engines.john_company.names import Action, Phase
from engines.john_company.rules.deals import bidding
from engines.john_company.rules.london.retirement import pick_promised_to
from engines.john_company.vocabulary import Prompt, Verb

PLAIN = (
    CrownVerb.RUN,
    Verb.BORROW,
    Verb.NO,
    Verb.ABSTAIN,
    Verb.VOTE_AGAIN,
    Verb.WITHDRAW,
    Verb.COUNTER,
)
SAID_PLAINLY = (Verb.OFFER, Verb.ACCEPT, Verb.DECLINE)
LEADING = (Verb.FILL_ALL, Verb.RESOLVE, Verb.YES, Verb.CALL_IN, Verb.CALL_ON)
STOPS = (Verb.FINISH, PASS.verb)
OPTIONAL = (
    *bidding.STOPS,
    CrownPrompt.CROWN_STOP,
    FirmPrompt.INVEST,
    Prompt.BORROW,
    Prompt.DIRECT,
    Prompt.MILITARY,
    Prompt.OVERSIGHT,
    Prompt.SHIPPING,
)
"""To stop at these forgoes only what has to be paid for, or what merely moves pieces about."""
LAST_CHANCES = (Prompt.CALL_LAST_CASH, Prompt.CALL_CONSENT)
BIDDING = (Verb.ASK_FOR_BIDS, Verb.ANNOUNCE, Verb.BID)
CHECKS: dict[str, str] = {
    Verb.ENVOY: "send a Special Envoy for £{dice}",
    Verb.GOVERN: "govern for £{dice}",
    Verb.ADMINISTER: "administer for free",
}


def offer_buttons(sketch: CompanySketch) -> None:
    for move in sketch.answers(*PLAIN):
        sketch.offer(move, warning=_loss(sketch, move))
    for move in sketch.answers(*SAID_PLAINLY):
        if not move.piece:
            sketch.offer(move, primary=move.verb == Verb.OFFER)
    for move in sketch.answers(*LEADING)[:1] + [
        it for it in sketch.answers(*STOPS) if not it.piece
    ]:
        loss = _loss(sketch, move)
        is_taken = sketch.staked is not None or any(it.primary for it in sketch.gestures)
        is_main = not (loss or is_taken) and _is_safe(sketch, move)
        sketch.offer(move, label=_briefly(sketch, move), primary=is_main, warning=loss)


def keep_places(sketch: CompanySketch) -> None:
    """The main button is shown last. Order the rest so that none moves when one stops being it."""

    def rank(gesture: Gesture) -> int:
        if gesture.piece or not gesture.moves:
            return 0
        return -1 if gesture.moves[0].verb in BIDDING else int(gesture.moves[0] == sketch.staked)

    sketch.gestures.sort(key=rank)


def _briefly(sketch: CompanySketch, move: Move) -> str:
    if move.verb == Verb.CALL_ON:
        commander = ids.kind_of(move.piece) == "commander"
        return f"Call on the {'Commander' if commander else 'Governor'}"
    return "Call it in" if move.verb == Verb.CALL_IN else sketch.sight.label(move)


def _is_safe(sketch: CompanySketch, move: Move) -> bool:
    """Whether a player loses nothing by making the move without a thought."""
    match move.verb:
        case Verb.YES:
            return False
        case Verb.CALL_IN:
            return sketch.sight.asks(*LAST_CHANCES)
        case Verb.RESOLVE:
            return bool(sketch.sight.fact("support") >= 0)
        case Verb.FINISH | PASS.verb:
            forgone = (it for it in sketch.moves if it != move and _has_worth(sketch, it))
            return sketch.sight.asks(*OPTIONAL) or not any(forgone)
    return True


def _has_worth(sketch: CompanySketch, move: Move) -> bool:
    if move.verb == Verb.RETIRE:
        picks_a_card = sketch.board.phase is Phase.LONDON_SEASON
        return picks_a_card or _points(sketch, move) > 0
    buys_votes = move.verb in (Verb.VOTE_FOR, Verb.VOTE_AGAINST) and move.piece == ids.CASH
    return not buys_votes and move.verb != Verb.BACK


def _points(sketch: CompanySketch, retirement: Move) -> int:
    return sketch.components.prizes[ids.number_of(retirement.target)].vp


def _loss(sketch: CompanySketch, move: Move) -> str:
    """What a move gives up for good, for a player who may have overlooked it."""
    if move.verb == Verb.ABSTAIN:
        return "Your shares will count for nobody in this ballot."
    if move.verb not in STOPS:
        return ""
    if sketch.sight.asks(Prompt.VOTE):
        return _vote_forgone(sketch)
    if sketch.answers(Verb.TRADE, Verb.TRADE_IN_CHINA):
        return "You could still trade this turn."
    if sketch.answers(Verb.DEPLOY):
        return _deploy_forgone(sketch)
    if checks := sketch.answers(*CHECKS):
        return _check_forgone(sketch, max(checks, key=lambda it: it.amount))
    if sketch.answers(Action.ENLIST_WRITER, Action.ENLIST_OFFICER):
        has_spare = sketch.view.families[sketch.shown].supply
        return "You could still enlist a family member for free." if has_spare else ""
    if sketch.sight.asks(Prompt.CALL_LAST_CASH):
        return "The promise is worth nothing once the game ends."
    if sketch.answers(FirmVerb.FIT) and not sketch.board.firms[sketch.shown].ships:
        return "Your firm has no ship, and cannot trade this turn unless you fit one."
    return _prize_forgone(sketch)


def _vote_forgone(sketch: CompanySketch) -> str:
    turn = turning(GAME, sketch.board, sketch.components, sketch.shown)
    if turn is None:
        return ""
    verdict, deed = ("passes", "defeat") if turn.passes else ("fails", "carry")
    price = f", for £{turn.cost}" * bool(turn.cost)
    return (
        f"As it stands the law {verdict}, which costs you up to {turn.points} VP. "
        f"You could still {deed} it with {counted(turn.votes, 'vote')}{price}."
    )


def _deploy_forgone(sketch: CompanySketch) -> str:
    board, regions = sketch.board, (ids.name_of(it.target) for it in sketch.answers(Verb.DEPLOY))
    plans = {
        it: previews.deploy_plan(board, sketch.components, board.task.subject, it) for it in regions
    }
    region, best = max(plans.items(), key=lambda it: (it[1].odds.dice, it[1].loot))
    if not is_worth_rolling(best.odds.dice):
        return ""
    return (
        f"You could still deploy to {sketch.words.region(region)}, where the chance of success "
        f"is {percent(best.odds.success)}."
    )


def _check_forgone(sketch: CompanySketch, check: Move) -> str:
    """A Governor who has rolled once often stops there, since each further roll is riskier."""
    operation = acting(sketch.board)
    has_administered = check.verb == Verb.ADMINISTER and (operation.bonus or operation.failed_last)
    if has_administered or not is_worth_rolling(check.amount):
        return ""
    deed, odds = CHECKS[check.verb].format(dice=check.amount), previews.odds(check.amount)
    return f"You could still {deed}. The chance of success is {percent(odds.success)}."


def _prize_forgone(sketch: CompanySketch) -> str:
    retirements = [it for it in sketch.answers(Verb.RETIRE) if _has_worth(sketch, it)]
    if not retirements:
        return ""
    best = max(retirements, key=lambda it: (_points(sketch, it), -it.amount))
    if points := _points(sketch, best):
        return f"You could still retire to a prize worth {points} VP, for £{best.amount}."
    if sketch.board.families[sketch.shown].retirements:
        return ""
    if pick_promised_to(sketch.board, sketch.shown) is not None:
        return ""
    return f"A retirement for £{best.amount} would earn you a pick of the London Season."
