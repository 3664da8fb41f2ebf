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
MODIFIED_EVENTS = EventKind.CRISIS, EventKind.LEADER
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
    return f"{name} {signed(tile.modifier)}" if tile.kind in MODIFIED_EVENTS else name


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


def setup_lines(box: Components, card: SetupCard) -> list[tuple[str, str]]:
    """Each thing that the card gives, after the field that holds it."""

    def homes(*named: str | None) -> list[str]:
        return [box.regions[it].name for it in named if it is not None]

    def some(number: int, noun: str) -> list[str]:
        return [counted(number, noun)] if number else []

    fitted = [sea for sea in card.shipyards if sea != names.UNFITTED]
    lines = (
        ("office", [] if card.office is None else [office_name(box, card.office)]),
        ("prime_minister", ["Prime Minister"] * card.prime_minister),
        ("commander", [f"Commander of {it}" for it in homes(card.commander)]),
        ("writers", [f"a writer in {it}" for it in homes(*card.writers)]),
        ("officer", [f"an officer in {it}" for it in homes(card.officer)]),
        ("prize", [] if card.prize is None else [f"the £{box.prizes[card.prize].cost} prize"]),
        ("firm", [] if card.firm is None else [f"a firm with £{card.firm}"]),
        ("shipyards", [f"a shipyard with its ship in the {sea.title()}" for sea in fitted]),
        ("shipyards", some(len(card.shipyards) - len(fitted), "unfitted shipyard")),
        ("trainees", some(card.trainees, "officer in training|officers in training")),
        ("shares", some(card.shares, "share")),
        ("luxuries", some(card.luxuries, "luxury|luxuries")),
        ("workshops", some(card.workshops, "workshop")),
        ("trophies", some(card.trophies, "trophy|trophies")),
        ("china_ships", some(card.china_ships, "Company ship in China|Company ships in China")),
        ("blackmail", some(card.blackmail, "blackmail card")),
        ("cash", [f"£{card.cash}"] * bool(card.cash)),
    )
    return [(field, line) for field, texts in lines for line in texts]


def setup_card(box: Components, card: SetupCard) -> str:
    return listed(line for _, line in setup_lines(box, card))
