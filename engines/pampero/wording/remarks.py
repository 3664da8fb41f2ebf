"""The phrases of forecasts, previews and recaps."""

from engines.core.forecast import ENDED_NOW
from engines.pampero.vocabulary import Charge, Happened, Remark, Stock

CASES = {ENDED_NOW: "As things stand"}

REMARKS = {
    Remark.INCOME: "Income: ${money} a year",
    Remark.YEARS_COUNTED: (
        "It counts today's income and production to the end of year {year}, with no further "
        "actions. The game ends sooner if the slowest companies retrieve all their cards."
    ),
    Remark.CARDS_AT_BEST: "Each scoring card is played where it pays most.",
    Remark.SCORING_DUE: "The {scoring:scoring} falls due at the end of this year.",
    Remark.LAST_YEAR: "This is the last year: the game ends with its scoring.",
    Remark.ONE_MAY_END_IT: "This is the last year if {companies:name} retrieves all cards.",
    Remark.SOME_MAY_END_IT: "This is the last year if {companies:name} each retrieve all cards.",
    Remark.DISCOUNT: "Your discount takes the zone cost from ${value} to ${price}.",
    Remark.ZONE_COST: "You will pay {costs:any_goods} to {payees:any_payee}.",
    Remark.NO_ZONE_COST: "There is no zone cost.",
    Remark.BENEFIT: "You will receive ${money}.",
    Remark.CARD_ENERGY: "The card gives {energy} energy.",
    Remark.WIND_ENERGY: "A wind farm gives {energy} energy.",
    Remark.NEXT_TOWER: "Tower {level} unlocks {level:unlocks}, and lets you {level:tower_bonus}.",
    Remark.TOWER_BUILT: "Tower {level} unlocks {level:unlocks}.",
    Remark.CONTRACT_COSTS: "The contract itself takes {costs:any_goods}, as its tile shows.",
    Remark.BEST_EXPORT: "The best market open to you pays ${money} for {goods:goods}.",
    Remark.BEST_LOAN: "The best loan pays ${money} now, and costs ${debt} at the end.",
    Remark.CARD_GOES_ON: "The card then lets you {card:card_effect}.",
    Remark.STILL_TO_PAY: "Still to pay: {costs:any_goods}.",
    Remark.OTHER_PRICE: "You may choose to pay {costs:any_goods} in place of {goods:goods}.",
    Remark.OTHER_PAYEE: "You may choose to pay {payees:any_payee} in place of {payee:payee}.",
    Remark.PRICE_PARTS: "The price is {items:itemised}.",
    Remark.LOAN_PARTS: "The loan is the tab's ${benefit} and ${income} for the highest income in "
    "the slot's band.",
    Remark.SO_FAR: "The forecast so far leaves out your next choice and all that comes after it.",
    Remark.CELL_BONUS: "The grid space lets you {cell:cell_bonus}.",
    Remark.ARROWS: "After your next choice, the contract's arrows add ${money} a year of income.",
    Remark.CHAIN: "The icon on the track then advances {market} income.",
    Remark.HELD_BACK: "A step of {market} income is lost, for the marker can go no further.",
    Remark.ENERGY_LOST: "Your track has no room for {energy} of the energy.",
    Remark.NO_BATTERIES: "The supply is {missed:#battery|batteries} short.",
    Remark.PAIR: "{tile:contract}, the other half of the pair, leaves the game.",
    Remark.SPACE_TO_COME: "An empty space then lets you {space:space_bonus}.",
    Remark.TILE_TO_COME: "You will take {tile:bonus}. {tile:bonus_text}",
    Remark.TILE_WORTH: "By what you have now, it is worth ${money} at the end.",
    Remark.TILE_KEPT: "You keep {tile:bonus}. {tile:bonus_text}",
    Remark.TILE_LOST: "{tile:bonus} is lost, for its slot on your mat is covered.",
    Remark.SLOT_COVERED: "With its slot covered, you could no longer keep {slot:slot}.",
    Remark.TILE_DISCARDED: "Nobody can then take this tile. {tile:bonus_text}",
    Remark.SPECIALIST: "{card:card}: {card:card_text}",
    Remark.AT_A_SITE: "A {takes:either} can then be built there, from a zone {zone} tab.",
    Remark.AT_THE_UTILITY: "From there it reaches any free site in one move.",
    Remark.PARKED: "The bulldozer stays there for the rest of the game.",
    Remark.CONNECTION_TO_COME: "You may then play a connection tile.",
    Remark.MOVING_UP: "You also move up in next year's turn order.",
    Remark.TIME: "Your time disc moves to space {space}.",
    Remark.GAME_SHORTER: "Yours is the slowest disc, so everybody can count on a year less.",
    Remark.CONTRACT_LEFT: "{tile:contract} stays on offer, at its full price.",
    Remark.LINK_OUT_OF_REACH: (
        "{tile:contract} is linked but cannot follow, for {owner:name} has no tower in {sector}."
    ),
    Remark.SOLAR_LEFT: "The free solar contract is lost.",
    Remark.NO_SOLAR: "No solar contract is open to you, so the free one is lost.",
    Remark.MOVES_LEFT: "The moves that are left are lost.",
    Remark.CONNECTIONS_KEPT: "You keep your connection tiles for another card.",
    Remark.CROWNS_KEPT: "Your cards count toward no majority, but can still be played for money.",
    Remark.CARDS_KEPT: "You keep your scoring cards for a later scoring.",
    Remark.CARDS_LOST: "This is the last scoring, so the cards that you keep pay nothing.",
}

CHARGES = {
    Charge.ZONE: "the zone",
    Charge.CONTRACT: "the contract",
    Charge.NETWORK: "the network line",
    Charge.EXPORT: "the market",
}

STOCKS = {
    Stock.MONEY: "${n}",
    Stock.ENERGY: "{n} energy",
    Stock.BATTERIES: "{n:#battery|batteries}",
    Stock.TOWERS: "{n:#tower}",
    Stock.WIND_FARMS: "{n:#wind farm}",
    Stock.CONTRACT: "the contract {id:contract}",
    Stock.BONUS: "the tile {id:bonus}",
    Stock.CONNECTION: "the connection tile {id:connection}",
    Stock.CARD: "the {id:card} card",
    Stock.MARKET_CARD: "the foreign market card {id:card}",
    Stock.INCOME: "${n} a year of {id} income",
    Stock.PRODUCTION: "{n:#battery|batteries} a year",
    Stock.NETWORKS: "{n:#network line}",
    Stock.BULLDOZERS: "{n:#working bulldozer}",
    Stock.DEBT: "${n} at the end of the game",
}

DEEDS = {
    Happened.BUILT: "built a {building:deed} in {site:sector}",
    Happened.FULFILLED: "fulfilled {tile:contract}",
    Happened.EXPORTED: "sold to {card:card} for ${money:total}",
    Happened.BORROWED: "borrowed ${money:total}",
    Happened.RETRIEVED_ALL: "retrieved all cards",
    Happened.PASSED: "passed",
    Happened.SPECIALIST_SCORED: "scored ${money:total} with the {card:card}",
    Happened.CROWNED: "played the {card:card} as a crown",
    Happened.PAID_RIVAL: "paid {payee:name} {goods:goods}",
    Happened.ADVANCED: "raised income by ${money:rise}",
    Happened.HIRED: "hired the {card:card}",
    Happened.BONUS_TAKEN: "took {tile:bonus}",
    Happened.CONNECTION_WON: "won {tile:connection}",
    Happened.GAINED: "gained {goods:all_goods}",
    Happened.BULLDOZER_MOVED: "moved a bulldozer to {place:sector}",
    Happened.PLAYED: "played {card:card}",
    Happened.MOVED_UP: "moved up in turn order",
}

GREAT_EVENTS = {
    Happened.SCORING_BEGAN: (
        "The {scoring:scoring}",
        "Every time disc has reached the mark. Crowns are played first, then the scoring tiles "
        "pay, and then scoring cards may be played for money.",
    ),
}
