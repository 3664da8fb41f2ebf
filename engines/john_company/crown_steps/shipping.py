"""The Crown as Manager of Shipping."""

from collections.abc import Iterator

from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common import routes
from engines.john_company.common.company import ship_tokens_left
from engines.john_company.common.holdings import is_crown, owner_of
from engines.john_company.common.ships import cost_of, unfitted
from engines.john_company.components import Components
from engines.john_company.crown import ai_cards, cubes, survey
from engines.john_company.crown.state import Deed
from engines.john_company.crown.survey import crown_of, highest, preferring
from engines.john_company.crown.vocabulary import Business, Climate, Favor, Rule, Tie
from engines.john_company.crown_steps import deeds
from engines.john_company.names import CHINA, COMPANY_SHIP, EXTRA_SHIP, SHIPPING, UNFITTED
from engines.john_company.rules.offices import shipping
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Verb

SET_NUMBER = (Favor.SHIPPING_BUY_ONE, Favor.SHIPPING_BUY_NONE, Favor.SHIPPING_BUY_ANY_NUMBER)


def _zone(state: State, box: Components) -> tuple[str, Tie | None]:
    homes, climate = list(state.presidencies), crown_of(state).climate
    own = [home for home in homes if survey.presides(state, home)]
    if climate is Climate.PEACOCK and CHINA in state.seas:
        return CHINA, None
    if climate in (Climate.BULL, Climate.STAG):
        homes = highest(homes, lambda home: routes.length(state, box, home))
    if climate is Climate.BULL:
        homes = preferring(homes, own.count)
    elif climate is Climate.LION:
        homes = own or highest(homes, lambda home: len(state.presidencies[home].writers))
    else:
        homes = highest(homes, lambda home: survey.writers(state, home))
    home, tie = ai_cards.by_arrows(state, box, homes)
    return box.presidencies[home].sea, tie


def _purchases(state: State, box: Components) -> list[Rule]:
    """The reason for each Company ship that the Crown means to buy."""
    rules = [Rule.BUY_SHIP] * survey.conduct(state, box).company_ships
    for favor in cubes.bought(state, *SET_NUMBER):
        rules = [Rule.FAVOR] * favor.amount
    return rules + [Rule.FAVOR] * len(cubes.bought(state, Favor.SHIPPING_BUY_ANOTHER))


def _ships(state: State, box: Components) -> Iterator[tuple[str, Rule, Tie | None]]:
    def may_launch(ship: str) -> bool:
        return shipping.why_not_launch(state, box, ship) is None

    for favor in cubes.bought(state, Favor.SHIPPING_PICK_SHIP):
        yield ids.name_of(favor.piece), Rule.FAVOR, None
    while (waiting := unfitted(state, box)) and may_launch(waiting[0]):
        owned = {it: ship for ship in waiting[::-1] if (it := owner_of(state, ship)) is not None}
        owner, tie = ai_cards.own_first(state, owned)
        yield owned[owner], Rule.FIT_OWN if is_crown(state, owner) else Rule.FIT_OTHER, tie
    for rule in _purchases(state, box):
        if not may_launch(COMPANY_SHIP):
            break
        yield COMPANY_SHIP, rule, None
    kept = box.money.shipping_reserve if cubes.bought(state, Favor.SHIPPING_KEEP_TWO) else 0
    while may_launch(EXTRA_SHIP) and state.offices[SHIPPING].treasury > kept:
        yield EXTRA_SHIP, Rule.LEASE_SHIP, None


def procedure(state: State, box: Components) -> Iterator[Deed]:
    zone, arrows = _zone(state, box)
    steered = cubes.bought(state, Favor.SHIPPING_PICK_ZONE)
    for ship, rule, button in _ships(state, box):
        piece, target, tie = ids.ship(UNFITTED, ship), ids.sea(zone), button or arrows
        if favor := next((it for it in steered if it.piece == piece), None):
            steered.remove(favor)
            target, tie = favor.target, button or Tie.FREE_CHOICE
        yield Deed(Move(Verb.LAUNCH, piece, target, cost_of(state, box, ship)), rule, tie)


def favors(state: State, box: Components, family: int) -> Iterator[Move]:
    plan = deeds.rehearse(state, box, procedure)
    launched = [ids.name_of(deed.move.piece) for deed in plan]
    fittings = [deed for deed, ship in zip(plan, launched, strict=True) if ship in box.ship_names]
    if len(fittings) > len(cubes.bought(state, Favor.SHIPPING_PICK_SHIP)):
        for ship in unfitted(state, box):
            if ship not in launched:
                yield Move(Favor.SHIPPING_PICK_SHIP, ids.ship(UNFITTED, ship))
    # The cube for each ship of the family's that is fitted falls due before any later favor.
    fitted = (it for it in fittings if it.rule is Rule.FIT_OTHER)
    owed = sum(owner_of(state, ids.name_of(it.move.piece)) == family for it in fitted)
    owed *= cubes.price(state, box, Favor.SHIPPING_OWN_SHIP_FITTED) or 0
    for offer in cubes.offers(state, box, family, _later_favors(state, box, plan, fittings)):
        if not owed or crown_of(state).cubes[family] + owed + offer.cubes >= 0:
            yield offer.move


def _later_favors(
    state: State, box: Components, plan: list[Deed], fittings: list[Deed]
) -> Iterator[Move]:
    treasury = state.offices[SHIPPING].treasury
    launched = [ids.name_of(deed.move.piece) for deed in plan]
    if len(fittings) == len(unfitted(state, box)):
        spare = treasury - sum(deed.move.amount for deed in fittings)
        most = min(spare // box.prices.company_ship, ship_tokens_left(state, box))
        buying = launched.count(COMPANY_SHIP)
        if most and not buying:
            yield Move(Favor.SHIPPING_BUY_ONE, amount=1)
        if buying and not cubes.bought(state, Favor.SHIPPING_BUY_ANOTHER):
            yield Move(Favor.SHIPPING_BUY_NONE)
        if 0 < buying < most:
            yield Move(Favor.SHIPPING_BUY_ANOTHER)
        for number in range(most + 1):
            if number != buying:
                yield Move(Favor.SHIPPING_BUY_ANY_NUMBER, amount=number)
    left = treasury - sum(deed.move.amount for deed in plan)
    if EXTRA_SHIP in launched and left + box.prices.lease <= box.money.shipping_reserve:
        yield Move(Favor.SHIPPING_KEEP_TWO, amount=box.money.shipping_reserve)
    steered = [it.piece for it in cubes.bought(state, Favor.SHIPPING_PICK_ZONE)]
    for move in (deed.move for deed in plan):
        if move.piece in steered:
            steered.remove(move.piece)
            continue
        seas = (sea for sea in map(ids.sea, state.seas) if sea != move.target)
        yield from (Move(Favor.SHIPPING_PICK_ZONE, move.piece, sea) for sea in seas)


async def act(table: Table) -> None:
    await deeds.follow(table, Business.SHIPPING, ids.office(SHIPPING), procedure, favors)
