"""The choices that a prompt goes on to name, each only while a move for it is on offer."""

from collections.abc import Collection

from engines.core.events import Note
from engines.core.moves import PASS, Move
from engines.core.wording import Wording, capitalised, listed
from engines.john_company import ids, names
from engines.john_company.components import Components
from engines.john_company.crown.vocabulary import CrownPrompt, Favor
from engines.john_company.firms.vocabulary import FirmPrompt, FirmVerb
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt, Verb

FAVORS = frozenset(Favor)
ANY_FAVOR = "favor"
_DEAL = {Verb.DEAL: "make a deal", ANY_FAVOR: "ask the Crown a favor"}
_RETIRE: dict[str, str] = {
    Verb.RETIRE: "choose a prize",
    Verb.DEAL: "raise cash by a deal",
    Verb.FINISH: "go on",
}

CHOICES: dict[str, dict[str, str]] = {
    Prompt.RETIRE: _RETIRE,
    Prompt.PICK_CARD: {Verb.TAKE: "take it", Verb.DISCARD: "discard it"},
    Prompt.DIVEST: {**_DEAL, Verb.DISCARD: "discard"},
    Prompt.ALLOCATE: {Verb.ALLOCATE: "allocate it to the offices", Verb.BORROW: "take on Debt"},
    Prompt.DIRECT: {
        Verb.ENVOY: "send a Special Envoy",
        Verb.TRANSFER: "make up to {transfers:#transfer}",
        Verb.FINISH: "finish",
    },
    Prompt.SHIPPING: {
        Verb.LAUNCH: "fit a ship",
        names.COMPANY_SHIP: "buy a ship",
        names.EXTRA_SHIP: "lease a ship",
        Verb.FINISH: "finish",
    },
    Prompt.MILITARY: {
        Verb.TRANSFER: "make up to {transfers:#transfer}",
        Verb.ASSIGN: "go on to assign the new officers",
        Verb.FINISH: "finish",
    },
    Prompt.PRESIDE: {
        Verb.TRADE: "trade",
        "commander": "call on the Commander",
        "holder": "call on a Governor",
        Verb.FINISH: "finish",
    },
    Prompt.COMMAND: {Verb.ALLY: "buy an alliance", Verb.DEPLOY: "deploy", Verb.FINISH: "finish"},
    Prompt.MUSTER: {Verb.COMMIT: "commit troops", Verb.ROLL: "roll"},
    Prompt.SELECT_LAW: {
        Verb.SELECT: "propose a law",
        Verb.DRAW: "draw another (if you draw a dilemma, you must propose it)",
    },
    Prompt.SHORT_OF_TAX: {**_DEAL, Verb.FORFEIT: "give something up"},
    Prompt.SHORT_OF_UPKEEP: {**_DEAL, Verb.FORFEIT: "give up a prize"},
    Prompt.REPLY: {Verb.ACCEPT: "accept", Verb.COUNTER: "counter", Verb.DECLINE: "decline"},
    FirmPrompt.INVEST: {
        FirmVerb.FORM: "form a firm",
        FirmVerb.INVEST: "invest",
        FirmVerb.FIT: "fit a ship",
        FirmVerb.BUY_BACK: "buy back a ship",
        FirmVerb.TAKE_OVER: "take over",
        FirmVerb.MERGE: "merge",
        FirmVerb.DISSOLVE: "dissolve",
        Verb.FINISH: "finish",
    },
    FirmPrompt.EMERGENCY: {
        FirmVerb.INVEST: "invest in it",
        FirmVerb.APPEAL: "find an investor",
        ANY_FAVOR: "ask the Crown a favor",
        FirmVerb.MERGE: "merge it",
        FirmVerb.DISSOLVE: "dissolve it",
    },
    FirmPrompt.SPECIAL_RETIREMENT: _RETIRE,
    CrownPrompt.CROWN_STOP: {ANY_FAVOR: "ask a favor", PASS.verb: "continue"},
}
"""For each prompt, a clause for each sort of move."""
NO_PRIZE = "No prize is within your reach."


def sort_of(move: Move) -> str:
    """A move's verb, or what it is done with where a prompt tells those apart."""
    if move.verb == Verb.CALL_ON:
        return ids.kind_of(move.piece)
    if move.verb == Verb.LAUNCH and ids.name_of(move.piece) in CHOICES[Prompt.SHIPPING]:
        return ids.name_of(move.piece)
    return ANY_FAVOR if move.verb in FAVORS else move.verb


def with_choices(words: Wording[State, Components], prompt: Note, moves: Collection[Move]) -> str:
    """The prompt, and then what can be done with the moves and asides of the seat that is asked."""
    sentences, sorts = [words.say(words.prompts, prompt)], set(map(sort_of, moves))
    choices = CHOICES[prompt.kind]
    if Verb.RETIRE in choices.keys() - sorts:
        sentences.append(NO_PRIZE)
    clauses = [words.vformat(choices[it], (), prompt.facts) for it in choices if it in sorts]
    if clauses:
        sentences.append(f"{capitalised(listed(clauses, 'or'))}.")
    return " ".join(sentences)
