"""Why the Crown does what it does, in our own words."""

from engines.john_company.crown.vocabulary import Rule, Tie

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
    Rule.FAMILY_ACTION: "It takes the first actions that it can from its climate's list.",
    Rule.EXTRA_ACTION: (
        "It takes a law's extra action when its list reaches that, or else afterwards."
    ),
    Rule.INVESTMENT: "With most of the Company's shares, it seeks one investment in this climate.",
    Rule.ELECTION: "It names itself Chairman whenever it can.",
    Rule.HIRE_OWN: (
        "It hires its own family whenever it can: writers, then officers, then Governors."
    ),
    Rule.HIRE_OTHER: "It cannot hire its own, so it takes writers, then officers, then Governors.",
    Rule.DEBT_FOR_PORTS: "It takes one Debt for each open home port.",
    Rule.DEBT_FOR_SEAS: "It takes one Debt for each sea zone with fewer than two ships.",
    Rule.DEBT_FOR_ARMIES: (
        "It takes one Debt for each Army that it commands or outnumbers the others in."
    ),
    Rule.FUND_OPEN_PORT: (
        "It funds Presidencies whose home port is open; as the Stag, only its own."
    ),
    Rule.FUND_DIRECTOR: (
        "The Director of Trade or Governor General has a fixed sum in this climate."
    ),
    Rule.FUND_WRITERS: "It funds each Presidency that has a writer of its own.",
    Rule.FUND_SHIPPING: "It funds Shipping for each sea zone with fewer than two ships.",
    Rule.FUND_FLEET: "It funds whichever of its own Presidencies has most ships.",
    Rule.FUND_ARMY: "It funds each Presidency whose Army it leads.",
    Rule.FUND_GOVERNOR: "It funds each Presidency that has a Governor of its own.",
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
    Rule.GOVERN: "It governs whenever it can buy its climate's number of dice.",
    Rule.TAX: (
        "It taxes in this climate, or for want of a ship, and for its own Presidencies first."
    ),
    Rule.BUILD_SHIP: "In this climate it builds Company ships.",
    Rule.RECRUIT: "In this climate it raises regiments.",
    Rule.UNREST: "Each tax must stir unrest in a different region.",
    Rule.FIT_OWN: "It fits its own ships first, and sends them where its climate prefers.",
    Rule.FIT_OTHER: (
        "With its own ships fitted it fits the players', for the zone that its climate prefers."
    ),
    Rule.BUY_SHIP: "In this climate it buys Company ships once every ship is fitted.",
    Rule.LEASE_SHIP: "It leases ships with whatever is left.",
    Rule.TROOPS_TO_CROWN: (
        "It moves troops from a player's Presidency to one of its own, regiments first."
    ),
    Rule.TROOPS_TO_SHIPS: "It moves troops to the Presidency with most ships, regiments first.",
    Rule.TROOPS_TO_COMMANDER: (
        "It moves troops from a player's command to its own, regiments first."
    ),
    Rule.ASSIGN_FOR_TRADE: (
        "New officers go to its own Presidencies and the largest fleets before all else."
    ),
    Rule.ASSIGN_FOR_COMMAND: (
        "New officers go wherever that wins or keeps it a majority, before all else."
    ),
    Rule.COMMANDER: "It promotes its own officer whenever it may.",
    Rule.OVERSIGHT: "It replaces a player's Commander wherever it has an officer.",
    Rule.ACTING_ORDER: (
        "Its Governors act first, oldest office first, then the Commander, and then it trades."
    ),
    Rule.ADMINISTER: "It administers while the pool has its climate's number of dice.",
    Rule.CHEAPEST_ALLIANCE: "With a large enough Army it asks for the cheapest alliance.",
    Rule.DEAREST_ALLIANCE: (
        "With a large enough Army it asks for the dearest alliance that can be paid for."
    ),
    Rule.MUSTER: (
        "It commits just enough: alliances, its own officers, the players' and then regiments."
    ),
    Rule.RESTORE: "It deploys to reopen orders in a Company region, with its climate's exact dice.",
    Rule.CONQUER: "It deploys to conquer, the home region first, with its climate's exact dice.",
    Rule.TRADE: (
        "It names the richest route on which it can afford its climate's dice, and adds a few more."
    ),
    Rule.FILL: "It fills the richest route, with its own writers first.",
    Rule.INITIATIVE: "Level on initiative, it lets the Company fill its orders first.",
    Rule.CHINA: "It trades in China if it has its climate's number of ships there.",
    Rule.DIVIDENDS: "It pays one dividend, and more while that leaves its climate's reserve.",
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
TIES = {
    Tie.ARROWS: "The AI card's arrows broke the tie.",
    Tie.DIRECTION: "The AI card's direction broke the tie.",
    Tie.SPLAY: "The AI card's shaded slot decided.",
    Tie.STRIP: "The AI card's list of regions broke the tie.",
    Tie.BUTTON: "The Player Button decided between the players, and passed.",
    Tie.CHANCE: "It picked at random.",
    Tie.FREE_CHOICE: "A player made the choice.",
}
