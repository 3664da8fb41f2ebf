"""The gestures of the Activate phase, most of which play an action and its payment in one go."""

from desktop.games.colony import advice
from desktop.games.colony.mat import marks, proposal
from desktop.games.colony.sketch import (
    DISCARDING,
    SUPPLY,
    TRAY,
    ColonySketch,
    theirs,
    upgrade_tab,
)
from engines.colony import planning, previews, timing
from engines.colony.abilities import Upgrade
from engines.colony.dice import distinct
from engines.colony.exchanges import Step
from engines.colony.ids import kind_of
from engines.colony.layout import Group
from engines.colony.vocabulary import END_TURN, PRODUCE, SETTLE, Prompt, Verb
from engines.colony.wording import describe
from engines.core.moves import Move
from engines.core.wording import counted

MOST_NAMED = 2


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
        _offer_purchase(sketch, move, move.piece)
    if sketch.visited is None:
        _offer_purchases_by_exchange(sketch)
        _offer_builds_after_production(sketch)
        _offer_upgrades(sketch)
        _offer_uses(sketch)
    if sight.moves_to(Verb.DISCARD) and sketch.visited is None:
        sketch.set_draft("Discard a card…", {DISCARDING: True})
    _offer_buttons(sketch)


def automatic(sketch: ColonySketch) -> tuple[Move, ...]:
    """The production that has no reason to wait, and storage that cannot matter."""
    view, components = sketch.view, sketch.components
    if sketch.sight.asks(Prompt.STORE):
        return () if timing.storing_matters(view, components) else (SETTLE,)
    if PRODUCE not in sketch.sight.offered or sketch.discarding:
        return ()
    if not (waiting := timing.waiting(view, components)):
        return (PRODUCE,)
    cards = timing.producers(view, components)
    return tuple(Move(Verb.USE, card) for card in cards if card not in waiting)


def _offer_buttons(sketch: ColonySketch) -> None:
    view, components = sketch.view, sketch.components
    wins = previews.wins_by_ending_turn(view, components)
    can_produce = PRODUCE in sketch.sight.offered
    sketch.offer(
        END_TURN,
        primary=wins or not can_produce,
        warning="" if wins else _left_undone(sketch),
        leads_to=previews.ending_turn(view, components),
    )
    if can_produce:
        sketch.offer(PRODUCE, primary=not (wins or timing.waiting(view, components)))


def _offer_purchase(sketch: ColonySketch, action: Move, name: str) -> None:
    view, components = sketch.view, sketch.components
    ghosts = proposal(sketch, action.piece, previews.proposed(view, components, action))
    sketch.play(action, SETTLE, piece=name, preview=tuple(ghosts))
    _offer_by_hand(sketch, action, name, f"{sketch.sight.label(action)}, paying by hand")


def _offer_by_hand(sketch: ColonySketch, action: Move, target: str, label: str) -> None:
    view, components = sketch.view, sketch.components
    for die, moves in previews.by_hand(view, components, action).items():
        rest = previews.paying(previews.after_laying(view, die), components, action)
        sketch.play(*moves, label=label, piece=die, target=target, leads_to=(*moves, *rest))


def _offer_purchases_by_exchange(sketch: ColonySketch) -> None:
    view, components = sketch.view, sketch.components
    for purchase, steps in sketch.ready_routes.items():
        is_build = purchase.verb == Verb.BUILD
        for move in [purchase] if is_build else planning.upgrades(view):
            sketch.play(
                *planning.moves_for(view, components, steps),
                move,
                SETTLE,
                label=f"Exchange, and {move.verb} the {sketch.name_of(move.piece)}",
                piece=move.piece if is_build else upgrade_tab(move.piece),
                prospects=tuple(step.card for step in steps),
                quiet=True,
            )


def _offer_builds_after_production(sketch: ColonySketch) -> None:
    view, components, offered = sketch.view, sketch.components, sketch.sight.offered
    if PRODUCE not in offered or timing.undersupplied(view, components):
        return
    production = Step(PRODUCE, lot=sketch.unproduced)
    for move, steps in sketch.reach.items():
        if move.verb != Verb.BUILD or move in offered or move in sketch.ready_routes:
            continue
        if not steps or planning.supply_covers(view, (production, *steps)):
            first = "Produce, exchange" if steps else "Produce"
            sketch.play(
                PRODUCE,
                *planning.moves_for(view, components, steps),
                move,
                SETTLE,
                label=f"{first}, and build the {sketch.name_of(move.piece)}",
                piece=move.piece,
                prospects=tuple(step.card for step in steps),
                quiet=True,
            )


def _offer_upgrades(sketch: ColonySketch) -> None:
    upgraders = [
        card.id for card in sketch.player.cards if isinstance(sketch.ability(card), Upgrade)
    ]
    for move in sketch.sight.moves_to(Verb.UPGRADE):
        _offer_purchase(sketch, move, upgrade_tab(move.piece))
        for upgrader in set(upgraders) - {move.piece}:
            sketch.play(move, SETTLE, piece=upgrader, target=move.piece)


def _offer_uses(sketch: ColonySketch) -> None:
    view, components, sight = sketch.view, sketch.components, sketch.sight
    cards, alike = {card.id: card for card in sketch.player.cards}, set()
    for move in sight.moves_to(Verb.REACTIVATE):
        whole = move, *previews.paying(view, components, move)
        sketch.offer(move, piece=move.piece, target=move.target, leads_to=whole)
    for move in sight.moves_to(Verb.USE):
        card = cards[move.piece]
        _offer_use(sketch, move)
        name = describe.name(components.cards[card.kind], card.upgraded)
        _offer_by_hand(sketch, move, card.id, f"Lay this die on the {name}")
        if name not in alike:
            alike.add(name)
            _offer_trades(sketch, move, name)


def _offer_use(sketch: ColonySketch, action: Move) -> None:
    """A click on a card. An exchange shows the dice that it takes, and what it would pay for."""
    view, components = sketch.view, sketch.components
    label, aims = sketch.sight.label(action), list(sketch.plans_from(action.piece))
    if paid := previews.proposed(view, components, action):
        aims = planning.completed_by_exchange(view, components, paid)
    sketch.play(
        action,
        *previews.paying(view, components, action),
        label=f"{label}, towards {advice.named(sketch, aims, MOST_NAMED)}" if aims else label,
        piece=action.piece,
        preview=tuple(marks(sketch, paid)),
        prospects=tuple(aim.piece for aim in aims),
    )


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
        warning = f"The {design.name} will be gone for good."
        if design.group is Group.STARTING:
            warning = f"The {design.name} is a starting card: you cannot build another."
        sketch.offer(move, piece=move.piece, draft={DISCARDING: False}, warning=warning)
    sketch.set_draft("Keep every card", {DISCARDING: False}, goes_back=True)


def _left_undone(sketch: ColonySketch) -> str:
    view, components = sketch.view, sketch.components
    direct, exchanged = advice.parted_by_exchange(sketch.reach)
    if sketch.sight.moves_to(Verb.BUILD, Verb.UPGRADE):
        affordable = [it for it in direct if _is_affordable(sketch, it)]
        return f"You can still afford {advice.named(sketch, affordable, MOST_NAMED)}."
    if direct:
        return f"Production would pay for {advice.named(sketch, direct, MOST_NAMED)}."
    if exchanged:
        return f"Exchanges would pay for {advice.named(sketch, exchanged, MOST_NAMED)}."
    if cards := timing.unused(view, components):
        more = f" and {counted(len(cards) - 1, 'other card')}" * (len(cards) > 1)
        return f"You could still gain by your {sketch.name_of(cards[0])}{more}."
    return ""


def _is_affordable(sketch: ColonySketch, purchase: Move) -> bool:
    offered = sketch.sight.moves_to(purchase.verb)
    return any(purchase.piece in ("", move.piece) for move in offered)
