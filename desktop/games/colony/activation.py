"""The gestures of the Activate phase, most of which play an action and its payment in one go."""

from desktop.games.colony.mat import proposal
from desktop.games.colony.sketch import (
    DISCARDING,
    SUPPLY,
    TRAY,
    ColonySketch,
    theirs,
    upgrade_tab,
)
from engines.colony import previews
from engines.colony.abilities import Upgrade
from engines.colony.dice import distinct, unstable_among
from engines.colony.ids import kind_of
from engines.colony.layout import Group
from engines.colony.vocabulary import END_TURN, PRODUCE, Prompt, Verb
from engines.colony.wording import describe
from engines.core.moves import Move
from engines.core.wording import counted, listed

PURCHASES = {Verb.BUILD: "build", Verb.UPGRADE: "upgrade"}


def offer_actions(sketch: ColonySketch) -> None:
    sight = sketch.sight
    if not sight.asks(Prompt.ACTIVATE):
        return
    if sketch.discarding:
        _offer_discards(sketch)
        return
    # Even a die that nothing takes can be lifted, so that a card can say why it does not fit.
    for die in distinct(sketch.player.dice):
        sketch.offer(Move(Verb.DROP, die), piece=die, target=SUPPLY)
    for move in sight.moves_to(Verb.BUILD):
        quote = previews.build_quote(sketch.view, sketch.components, sketch.shown, move.piece)
        _offer_purchase(sketch, move, quote, move.piece)
    if sketch.visited is None:
        _offer_upgrades(sketch)
        _offer_uses(sketch)
    if sight.moves_to(Verb.DISCARD) and sketch.visited is None:
        sketch.set_draft("Discard a card…", {DISCARDING: True})
    sketch.offer(END_TURN, primary=PRODUCE not in sight.offered, warning=_left_undone(sketch))
    if PRODUCE in sight.offered:
        sketch.offer(PRODUCE, primary=True)


def _offer_purchase(sketch: ColonySketch, action: Move, quote: previews.Quote, name: str) -> None:
    view, components = sketch.view, sketch.components
    least, most = quote.points
    points = f"{least:+}" if least == most else f"{least:+} to {most:+}"
    words = sketch.sight.label(action)
    label = f"{words} for {describe.dice(quote.payment)}: {points} VP"
    preview = tuple(proposal(sketch, action.piece, quote.payment))
    moves = previews.in_one_click(view, components, action)
    sketch.play(*moves, label=label, piece=name, preview=preview)
    for die, moves in previews.by_hand(view, components, action).items():
        label = f"{words}, paying by hand: first the {describe.die(die)}"
        sketch.play(*moves, label=label, piece=die, target=name)


def _offer_upgrades(sketch: ColonySketch) -> None:
    view, components = sketch.view, sketch.components
    upgraders = [
        card.id for card in sketch.player.cards if isinstance(sketch.ability(card), Upgrade)
    ]
    for move in sketch.sight.moves_to(Verb.UPGRADE):
        quote = previews.upgrade_quote(view, components, sketch.shown, move.piece)
        assert quote is not None
        _offer_purchase(sketch, move, quote, upgrade_tab(move.piece))
        label = f"{sketch.sight.label(move)} for {describe.dice(quote.payment)}"
        moves = previews.in_one_click(view, components, move)
        for upgrader in set(upgraders) - {move.piece}:
            sketch.play(*moves, label=label, piece=upgrader, target=move.piece)


def _offer_uses(sketch: ColonySketch) -> None:
    view, components, sight = sketch.view, sketch.components, sketch.sight
    cards, alike = {card.id: card for card in sketch.player.cards}, set()
    for move in sight.moves_to(Verb.REACTIVATE):
        sketch.offer(move, piece=move.piece, target=move.target)
    for move in sight.moves_to(Verb.USE):
        card = cards[move.piece]
        moves = previews.in_one_click(view, components, move)
        sketch.play(*moves, label=sight.label(move), piece=card.id)
        name = describe.name(components.cards[card.kind], card.upgraded)
        for die, moves in previews.by_hand(view, components, move).items():
            label = f"Lay the {describe.die(die)} on the {name}"
            sketch.play(*moves, label=label, piece=die, target=card.id)
        if name not in alike:
            alike.add(name)
            _offer_trades(sketch, move, name)


def _offer_trades(sketch: ColonySketch, action: Move, card: str) -> None:
    for _, move in previews.offer_openings(sketch.view, sketch.components, action):
        die = describe.die(move.piece)
        if move.verb == Verb.GIVE:
            label = f"Offer your {die} in a trade at the {card}"
            sketch.play(action, move, label=label, piece=move.piece, target=move.target)
        else:
            label, piece = f"Ask for this {die} at the {card}", theirs(move.target, move.piece)
            sketch.play(action, move, label=label, piece=piece, target=TRAY, quiet=True)


def _offer_discards(sketch: ColonySketch) -> None:
    for move in sketch.sight.moves_to(Verb.DISCARD):
        design = sketch.components.cards[kind_of(move.piece)]
        lost = design.group is Group.STARTING
        warning = f"The {design.name} is a starting card: you cannot build another." * lost
        sketch.offer(move, piece=move.piece, draft={DISCARDING: False}, warning=warning)
    sketch.set_draft("Keep every card", {DISCARDING: False})


def _left_undone(sketch: ColonySketch) -> str:
    sight = sketch.sight
    if PRODUCE in sight.offered:
        return "Some of your cards have not produced yet."
    open_to = [word for verb, word in PURCHASES.items() if sight.moves_to(verb)]
    if open_to and (unstable := unstable_among(sketch.player.dice)):
        lost = counted(len(unstable), "unstable die|unstable dice")
        return f"You could still {listed(open_to, 'or')}, and you would lose {lost}."
    return ""
