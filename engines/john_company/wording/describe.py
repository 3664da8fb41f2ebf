"""The board, tiles and offices in our own words, for hovering. `cards` has the cards."""

from engines.core.wording import counted, listed, signed
from engines.john_company import names
from engines.john_company.components import Components, EventTile, Policy, SetupCard
from engines.john_company.names import (
    Action,
    Blackmail,
    Consequence,
    EventKind,
    Phase,
    Promise,
    Spouse,
    Target,
)

PHASES = {
    Phase.SET_UP: "Set-up",
    Phase.LONDON_SEASON: "London Season",
    Phase.FAMILY: "Family",
    Phase.HIRING: "Hiring",
    Phase.COMPANY_OPERATION: "Company Operation",
    Phase.BONUSES: "Bonuses",
    Phase.REVENUE: "Revenue",
    Phase.EVENTS_IN_INDIA: "Events in India",
    Phase.PARLIAMENT: "Parliament",
    Phase.UPKEEP: "Upkeep",
    Phase.FINAL_SCORING: "Final Scoring",
    Phase.GAME_OVER: "Game over",
}
ALL_PHASES = PHASES | {Phase.SPECIAL_SESSION: "Vote to Deregulate", Phase.FIRMS: "Firms"}
"""The names of the phases, with those that only Deregulation brings."""
ACTION_NAMES = {
    Action.ENLIST_WRITER: "enlist a writer",
    Action.ENLIST_OFFICER: "enlist an officer",
    Action.PURCHASE_LUXURY: "buy a luxury",
    Action.PURCHASE_SHIPYARD: "buy a shipyard",
    Action.PURCHASE_WORKSHOP: "buy a workshop",
    Action.SEEK_SHARE: "seek a share",
}
TARGETS = {
    Target.SHIPPING: "shipping enterprises",
    Target.MANUFACTURING: "manufacturing enterprises",
    Target.SOCIAL: "social enterprises",
    Target.SHARE: "Company shares",
}
PROMISE_NAMES = {
    Promise.CASH: "Cash",
    Promise.OFFICE_BONUS: "Office bonus",
    Promise.ENTERPRISE_VOTES: "Enterprise votes",
    Promise.NEPOTISM_CONSENT: "Nepotism",
    Promise.LONDON_SEASON_PICK: "Season pick",
}
OFFICES = {
    names.CHAIRMAN: (
        "Chairman",
        "Takes on Debt, shares out the Balance, pays dividends and hires in London. Counts as a "
        "share, and adds 1 to its attrition roll.",
    ),
    names.DIRECTOR: (
        "Director of Trade",
        "Hires the Presidents, sends envoys to open orders or China, and moves up to two writers "
        "or ships.",
    ),
    names.GOVERNOR_GENERAL: (
        "Governor General",
        "Hires the Presidents, raises money from each Company region, and governs them all for "
        "ships, regiments or tax.",
    ),
    names.SHIPPING: ("Manager of Shipping", "Must spend its treasury on ships for the sea zones."),
    names.MILITARY: (
        "Military Affairs",
        "Moves up to two officers or regiments, assigns new officers and appoints Commanders.",
    ),
    names.SUPERINTENDENT: (
        "Superintendent of Trade in China",
        "Rolls a die for each ship in China to sell the exports of the Company's regions.",
    ),
}
EVENTS = {
    EventKind.CRISIS: "The region at the Elephant's tail invades or rebels. The Elephant marches.",
    EventKind.LEADER: "A sovereign region gains a tower level; any other rebels.",
    EventKind.TURMOIL: "The region's northernmost open order closes, or else trouble cascades.",
    EventKind.WINDFALL: "Each writer on an order in or beside the region earns £1.",
    EventKind.PEACE: "Orders open and towers rise where the Elephant stands. Then it marches.",
    EventKind.SHUFFLE: "The Elephant marches, and the discards go back on top of the stack.",
    EventKind.FOREIGN_INVASION: "Invaders as strong as a die roll land wherever storms blow.",
}


def office_name(box: Components, office: str) -> str:
    if (region := names.presided_by(office) or names.governed_by(office)) is None:
        return OFFICES[office][0]
    title = "President" if names.presided_by(office) else "Governor"
    return f"{title} of {box.regions[region].name}"


def office(box: Components, name: str) -> str:
    if (region := names.governed_by(name)) is not None:
        dice = counted(box.regions[region].governor_dice, "die|dice")
        return f"Administers for ships, regiments or tax, with {dice} and one fewer each time."
    if names.presided_by(name):
        return "Trades once a turn, earning £1 an order, hires Governors and pays for alliances."
    return OFFICES[name][1]


def card_name(box: Components, card: str) -> str:
    """The name of an enterprise, a spouse or a blackmail card. A shipyard goes by its ship."""
    if card in box.cards:
        return box.ship_names.get(card, box.cards[card].name)
    return (
        box.spouses[Spouse(card)].name
        if card in box.spouses
        else box.blackmail[Blackmail(card)].name
    )


def policy(space: Policy) -> str:
    verbs = {Consequence.TAX: "a tax on", Consequence.BONUS: "a bonus for"}
    text = f"{verbs.get(space.consequence, 'more power for')} {TARGETS[space.target]}"
    return f"{text} and windows" if space.window_tax else text


def event_name(tile: EventTile) -> str:
    name = tile.kind.replace("_", " ").title()
    strength = tile.kind in (EventKind.CRISIS, EventKind.LEADER)
    return f"{name} {signed(tile.modifier)}" if strength else name


def event(tile: EventTile) -> str:
    return EVENTS[tile.kind]


def prize(box: Components, index: int) -> str:
    it = box.prizes[index]
    return (
        f"£{it.cost} for {it.vp} VP, with £{it.upkeep} upkeep and {counted(it.windows, 'window')}."
    )


def alliance(box: Components, name: str) -> str:
    it = box.alliances[name]
    return (
        f"For £{it.cost} of the President's, adds {it.strength} to one Deploy or defence this turn."
    )


def setup_lines(box: Components, card: SetupCard) -> list[str]:
    lines = [] if card.office is None else [office_name(box, card.office)]
    lines += ["Prime Minister"] * card.prime_minister
    lines += [f"Commander of {box.regions[it].name}" for it in (card.commander,) if it is not None]
    lines += [f"a writer in {box.regions[it].name}" for it in card.writers]
    lines += [f"an officer in {box.regions[it].name}" for it in (card.officer,) if it is not None]
    lines += [f"the £{box.prizes[it].cost} prize" for it in (card.prize,) if it is not None]
    lines += [f"a firm with £{it}" for it in (card.firm,) if it is not None]
    fitted = [sea for sea in card.shipyards if sea != names.UNFITTED]
    lines += [f"a shipyard with its ship in the {sea.title()}" for sea in fitted]
    counts = {
        "unfitted shipyard": len(card.shipyards) - len(fitted),
        "officer in training|officers in training": card.trainees,
        "share": card.shares,
        "luxury|luxuries": card.luxuries,
        "workshop": card.workshops,
        "trophy|trophies": card.trophies,
        "Company ship in China|Company ships in China": card.china_ships,
        "blackmail card": card.blackmail,
    }
    lines += [counted(number, noun) for noun, number in counts.items() if number]
    return [*lines, f"£{card.cash}"] if card.cash else lines


def setup_card(box: Components, card: SetupCard) -> str:
    return listed(setup_lines(box, card))
