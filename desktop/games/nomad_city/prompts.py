"""What the player is told to do, and the buttons that answer or end a question."""

from desktop.games.nomad_city.characters import paid_for, waste_of
from desktop.games.nomad_city.sketch import MAIN_ACTIONS, NomadSketch
from desktop.table.layout import GestureOptions
from engines.core.moves import Move
from engines.core.wording import listed
from engines.nomad_city import previews
from engines.nomad_city.vocabulary import Price, Prompt, Verb

DRAGGED = {
    Verb.PLACE: "a marker",
    Verb.LIFT: "a marker",
    Verb.DRIVE: "your city",
    Verb.BUILD: "a facility",
}
CLICKED = {Verb.EXPLORE: "a site to explore", Verb.SPECIAL: "a style to use"}
QUICK_ACTIONS = {Verb.REVEAL: "use a side of your Character", Verb.DECLARE: "declare a style"}
WHAT_TO_CLICK: dict[str, str] = {
    Prompt.VIA: "Click its spaces.",
    Prompt.DISPLACE: "Click a lit place.",
    Prompt.CONSULT: "Click its board.",
    Prompt.RETRIEVE: "Click a discarded card.",
    Prompt.UNDERCUT: "Click their panel.",
    Prompt.EITHER: "Click one above.",
    Prompt.SELL: "The coin is the price of one. Click how many to sell.",
    Prompt.REQUISITION: "Click one above. It shows who sells how many.",
    Prompt.COPY: "Click a lit one in your city.",
    Prompt.EXTEND: "It is free. Drag it to an empty space.",
    Prompt.BUILD: "Drag it to your city.",
    Prompt.ADVANCE: "Click its board.",
    Prompt.ADVANCE_ALL: "Click its board.",
    Prompt.TRIGGER: "Click a lit level.",
}


def guidance(sketch: NomadSketch) -> str:
    """What to do with the hands, where the engine's question names only the rule."""
    sight = sketch.sight
    if sight.asks(Prompt.TURN, Prompt.EXTRA_TURN) and _has_main_action(sketch):
        lead = "Your action" if sight.asks(Prompt.TURN) else "Another action"
        ways = _way(sketch, "drag", DRAGGED), _way(sketch, "click", CLICKED)
        return f"{lead}: {', or '.join(filter(None, ways))}."
    if sight.asks(Prompt.TURN, Prompt.EXTRA_TURN, Prompt.QUICK):
        quick = [words for verb, words in QUICK_ACTIONS.items() if verb in sketch.by_verb]
        if sight.asks(Prompt.TURN):
            return f"No main action is open to you. You may {listed([*quick, 'pass'], 'or')}."
        return f"You may {listed([*quick, 'end your turn'], 'or')}."
    barred = sketch.components.rules.bonus_site
    if sight.asks(Prompt.SETTLE) and sketch.is_duel and barred in sketch.atlas.board.sites:
        return f"Dock your city at a green site. With two players nobody starts at {barred}."
    if sight.asks(Prompt.SELECT):
        turn = {1: "your", 2: "either"}.get(sketch.components.rules.turns, "any")
        return f"Click the Character to place face down. You may use it in {turn} turn this round."
    if (prompt := sight.prompt) and prompt.kind in WHAT_TO_CLICK:
        return f"{sketch.words.say(sketch.words.prompts, prompt)} {WHAT_TO_CLICK[prompt.kind]}"
    return ""


def _has_main_action(sketch: NomadSketch) -> bool:
    return any(verb in sketch.by_verb for verb in MAIN_ACTIONS)


def _way(sketch: NomadSketch, how: str, things: dict[Verb, str]) -> str:
    usable = dict.fromkeys(thing for verb, thing in things.items() if verb in sketch.by_verb)
    return f"{how} {listed(usable, 'or')}" if usable else ""


def offer_buttons(sketch: NomadSketch) -> None:
    """Whether an offer is worth its price is for the player to judge, so neither answer leads."""
    if any(gesture.primary for gesture in sketch.gestures):
        return
    for move in sketch.moves(Verb.DECLINE):
        sketch.play(move, warning=_free_gain(sketch))
    for move in sketch.moves(Verb.ACCEPT):
        sketch.play(move, **_other_side(sketch, move))
    for move in sketch.moves(Verb.FINISH):
        warning = _left_undone(sketch) if sketch.in_turn else ""
        sketch.play(move, primary=sketch.in_turn and not warning, warning=warning)


def _other_side(sketch: NomadSketch, move: Move) -> GestureOptions:
    if not sketch.sight.asks(Prompt.OTHER_SIDE):
        return {}
    card, side = sketch.sight.fact("card"), sketch.sight.fact("side")
    return {"leads_to": paid_for(sketch, move, card, side), "warning": waste_of(sketch, card, side)}


def _left_undone(sketch: NomadSketch) -> str:
    view, components = sketch.view, sketch.components
    undone = ["take a main action"] if _has_main_action(sketch) else []
    met = dict.fromkeys(move.piece for move in sketch.by_verb.get(Verb.DECLARE, ()))
    if styles := [key for key in met if previews.cannot_wait(view, components, key)]:
        only = components.styles[styles[0]].name
        undone.append(f"declare {only if len(styles) == 1 else 'a style'}")
    # After the round's first turn the Character can still be used in the second.
    if Verb.REVEAL in sketch.by_verb and view.turn and view.turn.number == components.rules.turns:
        undone.append("use this round's Character")
    return f"You could still {listed(undone)}." if undone else ""


def _free_gain(sketch: NomadSketch) -> str:
    """What declining would throw away that costs nothing."""
    sight = sketch.sight
    if sight.asks(Prompt.ACT_NOW):
        return "You could still take a main action."
    if sight.asks(Prompt.PLACE):
        return "You could place influence for free."
    if any(it.target == Price.FREE for it in sight.moves):
        return "You could build a facility for free."
    if sight.prompt and any(
        previews.is_free(sketch.components, sight.prompt, move)
        for move in sketch.moves(Verb.OPTION, Verb.TRIGGER)
    ):
        return "One of the choices costs nothing."
    return ""
