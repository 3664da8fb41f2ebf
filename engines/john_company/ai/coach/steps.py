"""An action step by step, in words that make sense without the questions that they answer."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from engines.ai.coach.actions import Played
from engines.ai.coach.explainer import Step
from engines.core.events import Facts
from engines.core.moves import PASS, Move
from engines.core.wording import capitalised, listed
from engines.john_company import ids
from engines.john_company.ai.coach.business import Business, Words
from engines.john_company.crown.vocabulary import CrownPrompt
from engines.john_company.firms.vocabulary import FirmPrompt
from engines.john_company.mechanics.asking import FINISH
from engines.john_company.mechanics.pauses import PAUSES
from engines.john_company.rules.deals.bidding import STOPS
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt, Verb
from engines.john_company.wording.deals import ANSWERS, FINISHES
from engines.john_company.wording.interests import MATTERS

FORGOING: dict[str, str] = {
    **{kind: capitalised(clause) for kind, clause in FINISHES.items()},
    **dict.fromkeys(STOPS, "Make no offer"),
    **{prompt: "Let play go on" for prompt, *_ in PAUSES.values()},
    Prompt.SECOND_ACTION: "Go without the second action",
    Prompt.EXTRA_WRITER: "Go without the extra writer",
    Prompt.EXTRA_ACTION: "Go without the law's extra action",
    Prompt.DIRECT: "End your turn as Director of Trade",
    Prompt.PRESIDE: "End the Presidency's turn",
    Prompt.STAND_IN: "End the Presidency's turn",
    Prompt.ADMINISTER: "Stop administering",
    Prompt.GOVERN: "Stop governing",
    Prompt.CHINA: "Stay in port",
    Prompt.OVERSIGHT: "Replace no Commander",
    FirmPrompt.INVEST: "Invest no more for now",
    FirmPrompt.RESCUE: "Decline to rescue the firm",
    CrownPrompt.CROWN_STOP: "Let the Crown go on, and ask no favor",
    CrownPrompt.BUY_CONSENT: "Do without the Crown's consent",
}
"""What passing or finishing means at each question."""
WORDLESS: dict[tuple[str, str], str] = {
    (Prompt.DIVEST, Verb.DISCARD): "Discard all that your spouse objects to",
    (CrownPrompt.DISPUTE, Verb.YES): "Claim the favor too, and take the Button",
    (CrownPrompt.DISPUTE, Verb.NO): "Make no claim to the favor",
}
ADDING_UP = (Verb.ALLOCATE, Verb.ADD, Verb.REMOVE)


def steps(words: Words, action: Business) -> Iterator[Step]:
    for _, run in groupby(enumerate(action.played), key=lambda it: _likeness(*it)):
        played = [it for _, it in run]
        yield Step(_line(words, action, played), len(played))


def plain_label(words: Words, state: State, played: Played) -> str:
    """The move's label, unless that leans on the question."""
    prompt, move = played.prompt, played.move
    at_hand = str(prompt.facts["at_hand"]) if prompt.kind == Prompt.ANNOUNCE else prompt.kind
    if move.verb == Verb.RETIRE:
        return f"{played.label} ({words.components.prizes[ids.number_of(move.target)].vp} VP)"
    return _spelled_out(words, state, at_hand, move, prompt.facts) or played.label


def command(words: Words, state: State, at_hand: str, move: Move, facts: Facts) -> str:
    return _spelled_out(words, state, at_hand, move, facts) or words.command(at_hand, move)


def _spelled_out(words: Words, state: State, at_hand: str, move: Move, facts: Facts) -> str:
    if at_hand in MATTERS and move.verb in ANSWERS:
        return capitalised(words.doings(at_hand, [move], facts)[0])
    if move.verb == Verb.TAKE and ids.kind_of(move.piece) == "secret":
        # Whoever picks has been shown the cards on display.
        return (
            f"Take the blackmail card {words.card(state.secrets[ids.number_of(move.piece)].card)}"
        )
    if move.verb in (PASS.verb, FINISH.verb):
        return FORGOING.get(at_hand, "")
    return WORDLESS.get((at_hand, move.verb), "")


def _likeness(number: int, played: Played) -> Hashable:
    """Neighbouring moves that are alike in this make one step."""
    move = played.move
    if move.verb == Verb.BIND or played.prompt.kind == Prompt.TERM:
        return Verb.BIND
    if move.verb == Verb.COMMIT:
        return move.verb
    return (move.verb, move.piece, move.target) if move.verb in ADDING_UP else number


def _line(words: Words, action: Business, run: Sequence[Played]) -> str:
    first = run[0]
    move = replace(first.move, amount=sum(it.move.amount for it in run))
    if _likeness(0, first) == Verb.BIND:
        made = action.played.index(first) + len(run)
        deal = action.start.after(*action.moves[:made]).state.deal
        if deal is None or not deal.moves:
            return first.label
        deeds = listed(words.doings(deal.at_hand, deal.moves, deal.matter))
        return f"Add the binding term: {words.name(deal.decider)} must {deeds}"
    if move.verb == Verb.COMMIT:
        pieces = tuple(it.move.piece for it in run)
        troops = (f"{words.thing(it)} ×{pieces.count(it)}" for it in dict.fromkeys(pieces))
        whole = ids.ALL in pieces
        return "Commit the whole Army" if whole else f"Commit {listed(troops)}".replace(" ×1", "")
    if move.verb in (Verb.ADD, Verb.REMOVE):
        return f"In the terms, {words.command(Prompt.TERMS, move)}"
    if len(run) > 1:
        return words.command(Prompt.ALLOCATE, move)
    if move.verb == Verb.COUNTER:
        return "Counter the offer"
    if move.verb in (Verb.ACCEPT, Verb.DECLINE) and not move.piece:
        return f"{first.label} the offer"
    return plain_label(words, action.before, first)
