"""What to say under the table where it helps to name the gesture."""

from desktop.games.pampero.sketch import PamperoSketch
from engines.core.wording import listed
from engines.pampero.ids import BANK, argument
from engines.pampero.vocabulary import Prompt, Verb
from engines.pampero.wording import describe

ACTIONS: dict[str, str] = {
    Verb.PLAY: "drag a card to a tab of your mat",
    Verb.RETRIEVE_ALL: "retrieve all your cards",
    Verb.TAKE_BATTERY: "take a battery",
}
NO_BATTERY = "pass"
HOW: dict[str, str] = {
    Verb.BUILD: "drag the piece to a lit site",
    Verb.FULFIL: "drag a lit contract to your grid",
    Verb.EXPORT: "click a lit card",
    Verb.BORROW: "click a lit slot above your income tracks",
}


def prompt(sketch: PamperoSketch) -> str:
    """Empty to leave it to the rules' own words."""
    sight, state, action = sketch.sight, sketch.state, sketch.state.action
    if sketch.visited is not None:
        return f"You are looking at {sketch.name(sketch.owner)}'s boards and cards."
    if sketch.is_particular:
        return "Drag a lit contract to your grid, and then choose its tower or line."
    if sight.asks(Prompt.TURN):
        actions = ACTIONS if state.batteries else ACTIONS | {Verb.TAKE_BATTERY: NO_BATTERY}
        open_now = (words for verb, words in actions.items() if sight.moves_to(verb))
        return describe.sentence(listed(open_now, "or"))
    if sight.asks(Prompt.CLEAR_SITE):
        builder = "You" if state.active == sight.seat else sketch.name(state.active)
        sector = sketch.side.sites[argument(sight.moves[0].piece)].sector
        return f"{builder} built beside your bulldozer in {sector}: move it to a lit place."
    is_contract = action is not None and action.deed is not None and action.deed.verb == Verb.FULFIL
    payees = {move.target for move in sight.moves}
    if sight.asks(Prompt.PRICE) and is_contract and len(payees) > 1:
        if len({move.piece for move in sight.moves}) > 1:
            whom = "the bank for your own tower, or a rival for theirs"
            whom = whom if BANK in payees else "the rival whose tower you will use"
            return f"Pay money or batteries to {whom}."
        whom = "For your own, pay the bank." if BANK in payees else "Pay its owner."
        return f"Whose tower will you use? {whom}"
    if sight.asks(Prompt.DEED):
        ways = [how for verb, how in HOW.items() if sight.moves_to(verb)]
        task = describe.task(sight.fact("deeds"), sight.fact("zone"))
        return describe.sentence(f"{task}: {listed(ways, 'or')}")
    return ""
