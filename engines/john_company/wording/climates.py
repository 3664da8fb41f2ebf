"""What each climate means: how the Crown conducts each kind of business in it."""

from enum import StrEnum

from engines.core.wording import counted
from engines.john_company.components import Components
from engines.john_company.crown.components import Conduct
from engines.john_company.crown.vocabulary import Business, Climate
from engines.john_company.wording.describe import ACTION_NAMES


class Topic(StrEnum):
    FAMILY = "Family"
    FIRMS = "Firms"
    DEBT = "Debt"
    FUNDS = "Funding"
    TRANSFERS = "Transfers"
    SEAS = "Sea zones"
    SHIPS = "Company ships"
    TROOPS = "Troops"
    OFFICERS = "New officers"
    GOVERNING = "Governing"
    ALLIANCES = "Alliances"
    DEPLOYS = "Deploys"
    TRADE = "Trade"
    CHINA = "China"
    DIVIDENDS = "Dividends"


AT_A_STOP = {
    Business.INVESTMENT: Topic.FIRMS,
    Business.CHAIRMAN: Topic.DEBT,
    Business.DIRECTOR: Topic.TRANSFERS,
    Business.GOVERNOR_GENERAL: Topic.GOVERNING,
    Business.SHIPPING: Topic.SEAS,
    Business.MILITARY: Topic.TROOPS,
    Business.PRESIDENCY: Topic.TRADE,
    Business.GOVERNOR: Topic.GOVERNING,
    Business.COMMANDER: Topic.DEPLOYS,
    Business.CHINA: Topic.CHINA,
    Business.DIVIDENDS: Topic.DIVIDENDS,
}
GISTS = {
    Climate.BULL: "borrows freely, funds every open port and feeds the longest trade route",
    Climate.STAG: "borrows freely, and favors long routes, its own Presidencies and its writers",
    Climate.LION: "borrows and spends for ships, and gathers troops behind the largest fleet",
    Climate.BEAR: "borrows and spends for the Armies that it leads, and for its Governors",
    Climate.PEACOCK: "takes no Debt, funds its Armies and Governors, and sends ships to China",
}
BULL, STAG, LION, BEAR, PEACOCK = Climate
PROCEDURES: dict[Topic, dict[tuple[Climate, ...], str]] = {
    Topic.DEBT: {
        (BULL, STAG): "takes one Debt for each open home port",
        (LION,): "takes one Debt for each sea zone with fewer than two ships",
        (BEAR,): "takes one Debt for each Army that it commands or outnumbers the others in",
        (PEACOCK,): "takes no Debt",
    },
    Topic.FUNDS: {
        (BULL,): "funds each Presidency with an open home port, then the Director of Trade",
        (STAG,): (
            "funds its own Presidencies with open home ports, then any with a writer of its own, "
            "then the Director of Trade"
        ),
        (LION,): (
            "funds Shipping, then its own Presidency with most ships, then the Director of Trade, "
            "then any Presidency with a writer of its own"
        ),
        (BEAR,): (
            "funds Presidencies where it has most of the Army, then those with its Governors, then "
            "itself as Governor General, then those with its writers"
        ),
        (PEACOCK,): (
            "funds Presidencies where it commands or has most officers, then those with its "
            "Governors, then itself as Governor General"
        ),
    },
    Topic.TRANSFERS: {
        (BULL,): "moves its writers and ships to the longest route, and yours to the shortest",
        (STAG,): (
            "moves ships to the longest route, its writers to the most ships, and yours to the "
            "shortest route"
        ),
        (
            LION,
        ): "brings ships and its writers together, or sends a ship to China or from your writers",
        (BEAR,): "moves ships and its writers to its own Presidencies, or writers to most ships",
        (PEACOCK,): "moves writers to its own Presidencies, and ships to where it has most writers",
    },
    Topic.SEAS: {
        (BULL,): "sends ships to the longest route, and in a tie to a Presidency of its own",
        (STAG,): "sends ships to the longest route, and in a tie to where it has most writers",
        (LION,): "sends ships to a Presidency of its own, or else to the one with most writers",
        (BEAR,): "sends ships to where it has most writers",
        (PEACOCK,): "sends ships to China if that is open, or else to where it has most writers",
    },
    Topic.TROOPS: {
        (BULL, STAG): "moves troops from a player's Presidency to one of its own",
        (LION,): "moves troops from the Presidency with fewest ships to the one with most",
        (BEAR, PEACOCK): "moves troops from a player's command to its own",
    },
    Topic.OFFICERS: {
        (BULL, STAG, LION): (
            "posts officers to its own Presidency, then by most ships, by its Governors, by a "
            "majority for itself and by its Commanders"
        ),
        (BEAR, PEACOCK): (
            "posts officers to win or keep a majority, then by its Governors, its Commanders, its "
            "own Presidency and most ships"
        ),
    },
}
"""Where the Handbook gives a procedure, and no figure that a component set could change."""
REWARDS = {"tax": "tax", "ship": "Company ships", "regiment": "regiments"}


def habit(box: Components, climate: Climate, topic: Topic) -> str:
    """A clause that follows "it"."""
    if topic in PROCEDURES:
        return next(words for those, words in PROCEDURES[topic].items() if climate in those)
    return _by_figures(box, climate, box.crown.climates[climate])[topic]


def laws_backed(box: Components, climate: Climate) -> list[str]:
    return [law for law, stance in box.crown.votes.items() if climate in stance.climates]


def _by_figures(box: Components, climate: Climate, conduct: Conduct) -> dict[Topic, str]:
    def dice(number: int) -> str:
        return counted(number, "die|dice")

    actions = ", then ".join(ACTION_NAMES[action] for action in conduct.actions)
    ships = counted(conduct.company_ships, "Company ship") if conduct.company_ships else ""
    if conduct.company_ships >= box.supply.company_ships:
        ships = "all the Company ships that it can"
    reopening = f"reopens orders with exactly {dice(conduct.restore_dice)}"
    conquest = f"conquers with exactly {dice(conduct.conquest_dice)}"
    first, second = (reopening, conquest) if climate in (BULL, STAG) else (conquest, reopening)
    times = "as often as it can" if conduct.deploys_again else "once"
    return {
        Topic.FAMILY: f"tries to {actions}",
        Topic.FIRMS: "seeks to invest in a firm" if conduct.invests else "seeks no firm's shares",
        Topic.SHIPS: f"buys {ships or 'no Company ship'} once every ship is fitted",
        Topic.GOVERNING: (
            f"administers with {dice(conduct.administer_dice)} or more, governs with "
            f"{conduct.govern_dice}, and takes {REWARDS[conduct.reward]}"
        ),
        Topic.ALLIANCES: (
            f"asks for the {conduct.alliance} alliance that can be paid for, given a strength of "
            f"{conduct.alliance_strength} or more"
            if conduct.alliance
            else "asks for no alliance"
        ),
        Topic.DEPLOYS: (f"{first}, or else {second}, {times}"),
        Topic.TRADE: (
            f"trades only if it can buy {dice(conduct.trade_dice)}, and buys up to "
            f"{box.crown.trade_extra_spend} more"
        ),
        Topic.CHINA: f"trades in China with {counted(conduct.china_dice, 'ship')} or more",
        Topic.DIVIDENDS: (
            f"pays one dividend, and more while that leaves £{conduct.balance_kept}"
            if conduct.balance_kept
            else "pays every dividend that it can"
        ),
    }
