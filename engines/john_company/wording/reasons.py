"""Why the Crown does what it does, in our own words."""

from engines.john_company.crown.vocabulary import Rule, Tie
from engines.john_company.wording.climates import Topic

RULES = {
    Rule.FAVOR: "A player has paid for this.",
    Rule.REQUIRED: "The rules leave it no choice.",
    Rule.DECLINES: "It declines whatever is optional, and consents only for a favor.",
    Rule.DRAFT: "It takes the cards that the players leave it.",
    Rule.RETIREMENT: "It buys the best prize that half its cash will pay for.",
    Rule.FINAL_RETIREMENT: "At this level it spends all that it can on its last retirements.",
    Rule.SPECIAL_RETIREMENT: "It takes the best special retirement that it can afford.",
    Rule.PRESTIGE_CARD: "It takes whichever card its AI card points to.",
    Rule.FREE_WRITER: (
        "With four offices vacant it enlists a free writer, and another for an empty Presidency."
    ),
    Rule.EXTRA_ACTION: (
        "It takes a law's extra action when its list reaches that, or else afterwards."
    ),
    Rule.INVESTMENT: "It invests only while it has most of the Company's shares.",
    Rule.ELECTION: "It names itself Chairman whenever it can.",
    Rule.HIRE_OWN: (
        "It hires its own family whenever it can: writers, then officers, then Governors."
    ),
    Rule.HIRE_OTHER: "It cannot hire its own, so it takes writers, then officers, then Governors.",
    Rule.FUND_SHIPPING: "It funds Shipping for each sea zone with fewer than two ships.",
    Rule.FUND_REST: "Whatever is left goes to Shipping.",
    Rule.ENVOY: "It sends envoys at a fixed price while it has the money and an order to open.",
    Rule.OPEN_ORDER: (
        "It opens the northernmost closed order of a region outside the Company's control."
    ),
    Rule.TRANSFER_TO_LONG_ROUTE: (
        "It moves ships and its own writers from the shortest route to the longest."
    ),
    Rule.TRANSFER_TO_SHORT_ROUTE: (
        "It moves a player's writer from the longest route to the shortest."
    ),
    Rule.TRANSFER_TO_SHIPS: (
        "It moves its own writers from where there are fewest ships to where there are most."
    ),
    Rule.TRANSFER_TO_WRITERS: (
        "It moves ships from where it has fewest writers to where it has most."
    ),
    Rule.TRANSFER_FROM_RIVALS: (
        "It moves a ship from where players have most writers to where they have fewest."
    ),
    Rule.TRANSFER_TO_CHINA: "It sends China a ship from where it has fewest writers.",
    Rule.TRANSFER_TO_CROWN: "It moves pieces from a player's Presidency to one of its own.",
    Rule.TAX: "It also taxes for want of a ship. Its own Presidencies are paid first.",
    Rule.UNREST: "Each tax must stir unrest in a different region.",
    Rule.FIT_OWN: "It fits its own ships first.",
    Rule.FIT_OTHER: "With its own ships fitted, it fits the players'.",
    Rule.LEASE_SHIP: "It leases ships with whatever is left.",
    Rule.TROOPS_TO_CROWN: "Regiments go first, and then its own officers.",
    Rule.TROOPS_TO_SHIPS: "Regiments go first, and then its own officers.",
    Rule.TROOPS_TO_COMMANDER: "Regiments go first, and then its own officers.",
    Rule.COMMANDER: "It promotes its own officer whenever it may.",
    Rule.OVERSIGHT: "It replaces a player's Commander wherever it has an officer.",
    Rule.ACTING_ORDER: (
        "Its Governors act first, oldest office first, then the Commander. Any Trade comes last."
    ),
    Rule.MUSTER: (
        "It commits just enough: alliances, its own officers, the players' and then regiments."
    ),
    Rule.CONQUER: "Of the regions that it has the dice for, it takes its home region first.",
    Rule.TRADE: "It names the richest route that it can afford.",
    Rule.FILL: "It fills the richest route, with its own writers first.",
    Rule.INITIATIVE: "Level on initiative, it lets the Company fill its orders first.",
    Rule.ROYAL_PROTECTION: "It always gives up Royal Protection to avoid emergency loans.",
    Rule.DEFENCE: "The Handbook leaves its defence to the players.",
    Rule.LAW: "It draws as many laws as its AI card shows, and proposes the last.",
    Rule.POLICY: "It takes the policy that is best for its holdings against the players'.",
    Rule.MARKERS: "It swaps the two lowest markers.",
    Rule.VOTE: "Its voting plan fixes its side on each law, and it casts every enterprise.",
    Rule.FREE_VOTES: "Its treasury gives it free votes, on the side of its voting plan.",
    Rule.AGAINST_DEREGULATION: (
        "It always opposes Deregulation, and spends cash only if that defeats it."
    ),
    Rule.CLOSE_VOTE: "It closes the vote after one round.",
    Rule.BOARD_OF_CONTROL: "It dismisses a player's officeholder at the first chance.",
    Rule.IMPEACH: "It accuses the first player's officeholder along the ribbon.",
    Rule.REVIVE: "It revives any discarded law.",
    Rule.WAR: "It gives up the players' pieces first, then the Company's, then its own.",
}
"""A rule that is missing here is told in full by the climate's habit."""
HABITS = {
    Rule.FAMILY_ACTION: Topic.FAMILY,
    Rule.EXTRA_ACTION: Topic.FAMILY,
    Rule.INVESTMENT: Topic.FIRMS,
    Rule.DEBT_FOR_PORTS: Topic.DEBT,
    Rule.DEBT_FOR_SEAS: Topic.DEBT,
    Rule.DEBT_FOR_ARMIES: Topic.DEBT,
    Rule.FUND_OPEN_PORT: Topic.FUNDS,
    Rule.FUND_DIRECTOR: Topic.FUNDS,
    Rule.FUND_WRITERS: Topic.FUNDS,
    Rule.FUND_SHIPPING: Topic.FUNDS,
    Rule.FUND_FLEET: Topic.FUNDS,
    Rule.FUND_ARMY: Topic.FUNDS,
    Rule.FUND_GOVERNOR: Topic.FUNDS,
    Rule.FUND_REST: Topic.FUNDS,
    Rule.TRANSFER_TO_LONG_ROUTE: Topic.TRANSFERS,
    Rule.TRANSFER_TO_SHORT_ROUTE: Topic.TRANSFERS,
    Rule.TRANSFER_TO_SHIPS: Topic.TRANSFERS,
    Rule.TRANSFER_TO_WRITERS: Topic.TRANSFERS,
    Rule.TRANSFER_FROM_RIVALS: Topic.TRANSFERS,
    Rule.TRANSFER_TO_CHINA: Topic.TRANSFERS,
    Rule.TRANSFER_TO_CROWN: Topic.TRANSFERS,
    Rule.BUY_SHIP: Topic.SHIPS,
    Rule.TROOPS_TO_CROWN: Topic.TROOPS,
    Rule.TROOPS_TO_SHIPS: Topic.TROOPS,
    Rule.TROOPS_TO_COMMANDER: Topic.TROOPS,
    Rule.ASSIGN_FOR_TRADE: Topic.OFFICERS,
    Rule.ASSIGN_FOR_COMMAND: Topic.OFFICERS,
    Rule.GOVERN: Topic.GOVERNING,
    Rule.ADMINISTER: Topic.GOVERNING,
    Rule.TAX: Topic.GOVERNING,
    Rule.BUILD_SHIP: Topic.GOVERNING,
    Rule.RECRUIT: Topic.GOVERNING,
    Rule.ACTING_ORDER: Topic.TRADE,
    Rule.CHEAPEST_ALLIANCE: Topic.ALLIANCES,
    Rule.DEAREST_ALLIANCE: Topic.ALLIANCES,
    Rule.RESTORE: Topic.DEPLOYS,
    Rule.CONQUER: Topic.DEPLOYS,
    Rule.TRADE: Topic.TRADE,
    Rule.CHINA: Topic.CHINA,
    Rule.DIVIDENDS: Topic.DIVIDENDS,
}
"""The rules that lean on the climate."""
TIES = {
    Tie.ARROWS: "The AI card's arrows broke the tie.",
    Tie.DIRECTION: "The AI card's direction broke the tie.",
    Tie.SPLAY: "The AI card's shaded slot decided.",
    Tie.STRIP: "The AI card's list of regions broke the tie.",
    Tie.BUTTON: "The Player Button decided between the players, and passed.",
    Tie.CHANCE: "It picked at random.",
    Tie.FREE_CHOICE: "A player made the choice.",
}
