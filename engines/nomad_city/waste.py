"""Whether a Character's side or a special action would do nothing at all, from a view alone."""

from msgspec.structs import replace

from engines.core.events import Note, note
from engines.nomad_city import effects as fx
from engines.nomad_city import previews
from engines.nomad_city.board import Terrain
from engines.nomad_city.components import Components, Lasts
from engines.nomad_city.goods import Goods, affords, lots, shortfall
from engines.nomad_city.view import View
from engines.nomad_city.vocabulary import Refusal


def why_wasted(view: View, box: Components, seat: int, effects: fx.Effects) -> Note | None:
    """Why the first of the effects would do nothing, if none of them would do anything."""
    reasons = [_why_skipped(view, box, seat, effect) for effect in effects]
    return reasons[0] if reasons and None not in reasons else None


def why_side_wasted(view: View, box: Components, seat: int, card: str, side: str) -> Note | None:
    skill = box.characters[card].skill(side)
    stays = skill.lasts is Lasts.PERSISTENT and not skill.until_empty
    return None if stays or skill.end_phase else why_wasted(view, box, seat, skill.effects)


def may_be_wasted(view: View, box: Components, seat: int, side: str) -> bool:
    """Whether the side is wasted on any Character that a spectator thinks may lie face down."""
    cards = view.players[seat].cards
    # Whoever takes an Operator shows the Character that goes to the box for it.
    operators = box.operators() if view.module and cards.boxed else ()
    seen = {*cards.discards, *cards.in_play, *cards.boxed}
    unseen = {*box.starting_hand(view.module), *operators} - seen
    return any(why_side_wasted(view, box, seat, card, side) for card in unseen)


def _why_skipped(view: View, box: Components, seat: int, effect: fx.Effect) -> Note | None:
    player = view.players[seat]
    own = sum(owners.count(seat) for owners in view.influence.values())
    match effect:
        case fx.Pay(cost) if not affords(player.stock, cost, player.substitutes):
            missing = shortfall(player.stock, cost)
            return note(Refusal.CANNOT_PAY, cost=lots(cost), missing=lots(missing))
        case fx.Withdraw(times) if own < times:
            return note(Refusal.TOO_LITTLE_INFLUENCE, times=times)
        case fx.Pay(cost, then):
            return why_wasted(_after_paying(view, seat, cost), box, seat, then)
        case fx.PerMarker(each):
            return _why_skipped(view, box, seat, each)
        case fx.Sell(prices) if not any(player.stock[good] for good in prices):
            return note(Refusal.NOTHING_TO_SELL)
        case fx.Recall() | fx.Retrieve() if not player.cards.discards:
            return note(Refusal.EMPTY_DISCARD)
        case fx.Place() | fx.Load() if not player.markers:
            return note(Refusal.NO_MARKERS)
        case fx.Place() if not player.open_places:
            return note(Refusal.NOWHERE_TO_PLACE)
        case fx.Move() if not (own and player.open_places):
            return note(Refusal.NOTHING_TO_MOVE)
        case fx.Remove(whose=whose) | fx.Replace(whose=whose) if not _has_target(view, seat, whose):
            return note(Refusal.NOTHING_TO_REMOVE)
        case fx.CityMovement(to_influence=True):
            sites = _destinations(view, box, seat)
            if not any(seat in view.influence[site] for site in sites):
                return note(Refusal.NO_INFLUENCE_THERE)
        case fx.CityMovement() if not _destinations(view, box, seat):
            return note(Refusal.NOWHERE_TO_DRIVE)
        case fx.Build(from_deck=False, free=False) if not _can_build(view, box, seat):
            return note(Refusal.NOTHING_TO_BUILD)
        case fx.Reserve() | fx.Scrap() | fx.Bury() if not view.market:
            return note(Refusal.EMPTY_MARKET)
        case fx.Trigger() if not _can_trigger(view, box, seat):
            return note(Refusal.NOTHING_TO_TRIGGER)
    return None


def _after_paying(view: View, seat: int, cost: Goods) -> View:
    """A seat with markers that stand for resources is taken to keep all that it has."""
    players, payer = list(view.players), view.players[seat]
    if not payer.substitutes:
        stock = {good: held - cost.get(good, 0) for good, held in payer.stock.items()}
        players[seat] = replace(payer, stock=stock)
    return replace(view, players=tuple(players))


def _has_target(view: View, seat: int, whose: fx.Whose) -> bool:
    owners = {owner for owners in view.influence.values() for owner in owners}
    narrowed = {fx.Whose.OWN: owners & {seat}, fx.Whose.OPPONENTS: owners - {seat}}
    return bool(narrowed.get(whose, owners))


def _destinations(view: View, box: Components, seat: int) -> list[str]:
    board, cities = box.boards[len(view.players)], [player.city for player in view.players]
    return [
        site
        for site in board.neighbours[cities[seat] or ""]
        if site not in cities
        and (view.red_zone_open or board.sites[site].terrain is not Terrain.RED)
    ]


def _can_build(view: View, box: Components, seat: int) -> bool:
    kept = [card for pile in view.players[seat].cards.reserved.values() for card in pile]
    return any(
        quote.affordable
        for card in (*view.market, *kept)
        if previews.misfit(view, box, card, seat) is None
        for quote in previews.quotes(view, box, card, seat).values()
    )


def _can_trigger(view: View, box: Components, seat: int) -> bool:
    player = view.players[seat]
    return any(
        not isinstance(first, fx.Pay) or affords(player.stock, first.cost, player.substitutes)
        for key, reached in player.levels.items()
        for level in box.corporations[key].levels[:reached]
        for first in level.effect[:1]
    )
