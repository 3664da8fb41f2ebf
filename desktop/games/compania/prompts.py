"""The prompt bar: a question that names only what can be done, and the buttons beside it."""

from collections.abc import Iterable

from desktop.games.compania.planning import planning_prompt
from desktop.games.compania.sketch import CompaniaSketch
from engines.compania.effects import Convert, Frontier
from engines.compania.layout import ROUNDS
from engines.compania.vocabulary import Prompt, Verb
from engines.core.moves import Move
from engines.core.wording import capitalised, counted, listed

ACTIONS = {
    Verb.BUILD: "build",
    Verb.EXTEND: "extend",
    Verb.REVENUE: "take revenue",
    Verb.INVEST: "invest",
}
MOST_NAMED = 2


def prompt(sketch: CompaniaSketch) -> str:
    """In place of the engine's, which may not depend on a hand or on picks that are secret."""
    sight = sketch.sight
    if sight.asks(Prompt.PLAN):
        return planning_prompt(sketch)
    if sight.asks(Prompt.KEEP, Prompt.KEEP_ADVANCED):
        return _still_to_keep(sketch)
    if sight.asks(Prompt.AREA) and not sketch.fruitful:
        return "The areas that you have left would give you nothing, so finish."
    if sight.asks(Prompt.COMPANY):
        return _still_to_do(sketch)
    return ""


def offer_buttons(sketch: CompaniaSketch) -> None:
    sight = sketch.sight
    sketch.offer_return("Back to your cards")
    for move in sight.moves_to(Verb.COLLECT):
        sketch.offer(move, primary=not _may_collect_more_later(sketch))
    for move in sight.moves_to(Verb.TAKE_FREE_REVENUE):
        sketch.offer(move, primary=not _may_earn_more_later(sketch))
    for move in sight.moves_to(Verb.ACCEPT, Verb.REROLL, Verb.LATER):
        sketch.offer(move, primary=move.verb == Verb.ACCEPT and sight.asks(Prompt.REINFORCE))
    for move in sight.moves_to(Verb.DECLINE):
        sketch.offer(move, warning=_given_up(sketch))
    for move in sight.moves_to(Verb.FINISH):
        sketch.offer(move, primary=True, warning=_left_undone(sketch))


def _still_to_do(sketch: CompaniaSketch) -> str:
    verbs = [verb for verb in ACTIONS if sketch.sight.moves_to(verb)]
    if not verbs:
        return "Nothing is left that you can do, so finish."
    if Verb.INVEST in verbs and sketch.view.round == ROUNDS and not sketch.last_investments:
        verbs.remove(Verb.INVEST)
        if not verbs:
            return "Finish. No investment would by itself raise your forecast."
    if verbs == [Verb.INVEST]:
        return "Invest if you wish, then finish."
    return f"{capitalised(listed((ACTIONS[verb] for verb in verbs), 'or'))}, then finish."


def _still_to_keep(sketch: CompaniaSketch) -> str:
    if (offer := sketch.player.offer) is None:
        return ""
    kept = set(offer.kept)
    cards = sketch.components.limits.cards_kept - len(kept.intersection(offer.cards))
    wanted = [counted(cards, "card" if kept.isdisjoint(offer.cards) else "more card")] * bool(cards)
    for words, pile in (("one sponsor", offer.sponsors), ("one company", offer.companies)):
        if pile and kept.isdisjoint(pile):
            wanted.append(words)
    return f"Keep {listed(wanted)}."


def _tiles_of(sketch: CompaniaSketch, uses: Iterable[Move]) -> list[str]:
    usable = {move.piece for move in uses}
    return [area.tile for area in sketch.view.board if area.tile and area.space in usable]


def _may_collect_more_later(sketch: CompaniaSketch) -> bool:
    """Extra areas add to what is counted, and a conversion makes room on a track."""
    tiles = _tiles_of(sketch, sketch.sight.moves_to(Verb.USE))
    actions = (sketch.components.tiles[tile].action for tile in tiles)
    return any(isinstance(action, Frontier | Convert) for action in actions)


def _may_earn_more_later(sketch: CompaniaSketch) -> bool:
    """A card that is built, or a resource that paid revenue yields, may add to what is earned."""
    left = (stack for stack in sketch.player.stacks if stack.cards[0] in sketch.view.revenue_left)
    yields = any(stack.yields and not stack.free for stack in left)
    return yields or bool(sketch.sight.moves_to(Verb.BUILD, Verb.EXTEND))


def _given_up(sketch: CompaniaSketch) -> str:
    """Declining warns of what is free. To turn down a trade keeps its price, and so does not."""
    sight = sketch.sight
    if sight.asks(Prompt.SPEND) and sketch.fruitful:
        return f"You could still spend {counted(sketch.player.points, 'point')}."
    if sight.asks(Prompt.CLAIM):
        return "The extra areas cost nothing."
    return "The extra cubes cost nothing." if sight.asks(Prompt.REINFORCE) else ""


def _left_undone(sketch: CompaniaSketch) -> str:
    if tiles := _tiles_of(sketch, sketch.fruitful):
        return f"You have not used the {listed(map(sketch.wording.tile, tiles))}."
    builds: list[Move] = sketch.sight.moves_to(Verb.BUILD, Verb.EXTEND)
    sentences = []
    if builds:
        cards = _named(sketch, (move.piece for move in builds), "or", "card")
        sentences.append(f"You could still build {cards}.")
    if earners := sketch.view.revenue_left:
        sentences.append(
            f"{capitalised(_named(sketch, earners, 'and', 'building'))} could still earn."
        )
    if not sentences and (investments := sketch.last_investments):
        return f"Investing in {sketch.wording.slot(investments[0].target)} would still pay."
    return " ".join(sentences)


def _named(sketch: CompaniaSketch, cards: Iterable[str], last: str, noun: str) -> str:
    distinct = dict.fromkeys(cards)
    names = dict.fromkeys(map(sketch.wording.card, distinct))
    if len(names) <= MOST_NAMED:
        return f"the {listed(names, last)}"
    return f"{'one of ' * (last == 'or')}{counted(len(distinct), noun)}"
