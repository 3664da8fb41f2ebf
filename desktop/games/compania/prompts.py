"""The prompt bar: a question that names only what can be done, and the buttons beside it."""

from collections.abc import Iterable

from desktop.games.compania.planning import planning_prompt
from desktop.games.compania.sketch import CompaniaSketch
from engines.compania.effects import Convert, Frontier
from engines.compania.layout import ROUNDS
from engines.compania.rules.abilities import on_offer
from engines.compania.vocabulary import Prompt, Verb
from engines.compania.wording import describe
from engines.core.events import Note
from engines.core.moves import Move
from engines.core.wording import capitalised, counted, listed

ACTIONS = {
    Verb.BUILD: "build",
    Verb.EXTEND: "extend",
    Verb.REVENUE: "take revenue",
    Verb.INVEST: "invest",
}
NOUNS = {
    Verb.BUILD: "build",
    Verb.EXTEND: "build",
    Verb.REVENUE: "revenue",
    Verb.INVEST: "investment",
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
    if sight.prompt is not None and sight.asks(Prompt.BUY, Prompt.TRADE_IN):
        return _trade(sketch, sight.prompt)
    return ""


def offer_buttons(sketch: CompaniaSketch) -> None:
    """The main button is shown last, so any that may be the main one is offered last too."""
    sight = sketch.sight
    sketch.offer_return("Back to your cards")
    is_alone = not sight.moves_to(Verb.COLLECT, Verb.TAKE_FREE_REVENUE)
    for move in sight.moves_to(Verb.FINISH):
        sketch.offer(move, primary=is_alone, warning=_left_undone(sketch))
    for move in sight.moves_to(Verb.COLLECT):
        sketch.offer(move, primary=not _may_collect_more_later(sketch))
    for move in sight.moves_to(Verb.TAKE_FREE_REVENUE):
        sketch.offer(move, primary=not _may_earn_more_later(sketch))
    for move in sight.moves_to(Verb.REROLL, Verb.LATER):
        sketch.offer(move)
    for move in sight.moves_to(Verb.DECLINE):
        sketch.offer(move, warning=_given_up(sketch))
    for move in sight.moves_to(Verb.ACCEPT):
        sketch.offer(move, primary=sight.asks(Prompt.REINFORCE))


def _still_to_do(sketch: CompaniaSketch) -> str:
    verbs = [verb for verb in ACTIONS if sketch.sight.moves_to(verb)]
    if not verbs:
        return "Nothing is left that you can do, so finish."
    if sketch.view.round == ROUNDS:
        paying = {move.verb for move in (*sketch.worthwhile, *sketch.last_investments)}
        if not paying:
            nouns = listed(dict.fromkeys(NOUNS[verb] for verb in verbs), "or")
            return f"Finish. No {nouns} would by itself raise your forecast."
        verbs = [verb for verb in verbs if verb in paying]
    if verbs == [Verb.INVEST]:
        return "Invest if you wish, then finish."
    return f"{capitalised(listed((ACTIONS[verb] for verb in verbs), 'or'))}, then finish."


def _trade(sketch: CompaniaSketch, asked: Note) -> str:
    """What an ability costs and gives, which depends on the one that the player holds."""
    origin = str(asked.facts["origin"])
    trade = on_offer(sketch.components, sketch.player.investments, asked)
    name, gain = sketch.wording.origin(origin), describe.gain(trade.gain)
    if trade.pay.cards:
        return f"{name}: you may discard a card to {gain}."
    return f"{name}: pay {describe.goods(trade.pay)} to {gain}?"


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
    sentences = []
    if cards := [move.piece for move in sketch.worthwhile if move.verb != Verb.REVENUE]:
        sentences.append(f"You could still build {_named(sketch, cards, 'or', 'card')}.")
    if earners := [move.piece for move in sketch.worthwhile if move.verb == Verb.REVENUE]:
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
