"""The phrases of forecasts, previews and prospects."""

from engines.compania.vocabulary import Remark, Stock

STOCKS = {
    Stock.POINTS: "{n:#point}",
    Stock.BUILDINGS: "{n:#building}",
    Stock.EXTENSIONS: "{n:#extension}",
    Stock.CONTROLLED: "{n:#more controlled area}",
    Stock.SOLELY: "{n:#more solely controlled area}",
    Stock.BUILD_DISCOUNT: "{n:#resource} off each build this round",
    Stock.REVENUE_DISCOUNT: "{n:#resource} off each transaction this round",
    Stock.STRAY_CUBES: "{n:#cube} on the board",
}

REMARKS = {
    Remark.HIDDEN_SPONSORS: "It leaves out {number:#hidden private sponsor}. Such a sponsor pays "
    "its owner, and whoever outdoes its owner, up to {most} Kilogold.",
    Remark.NO_CONTROL_YET: "{sponsor:sponsor} pays for areas, and no tile is controlled until "
    "the plans are revealed.",
    Remark.AT_WORK: "{who:name} is at work.",
    Remark.STILL_TO_WORK: "Still to work this round: {seats:name}.",
    Remark.INCOME: "Income: {kilogold} a round",
    Remark.INCOME_BY_AREA: "Income: {kilogold} + {rate} an area",
    Remark.INCOME_ASSUMES: "Income is the Kilogold that your buildings earn if each runs once as "
    "things stand, with any die at its average.",
    Remark.AREAS_ASSUMED: "Its rate is for each tile that you come to control solely.",
    Remark.LAST_ROUND: "This is the last round: the game ends after its Company Phase.",
    Remark.KEEPS: "{item:effect}",
    Remark.TILE_ACTION: "{tile:tile}: {tile:effect}",
    Remark.SABOTEURS_ROLL: "The saboteurs then roll {dice:#die|dice}, one for each column. "
    "Each face of their chart has 1 chance in 6.",
    Remark.ROLL_FOR_ABILITY: "{who:name} rolls for {origin:origin}, with {faces:#chance} in 6 "
    "of {prize}.",
    Remark.ROLL_FOR_GOODS: "A die gives {prize} for each pip up to {most}. "
    "Each face has 1 chance in 6.",
    Remark.ROLL_FOR_POINTS: "A die gives 1 to 6 points to spend, each with 1 chance in 6.",
    Remark.ROLL_FOR_REVENUE: "The {card:card} pays {rate} Kilogold for each pip of a die: "
    "{rate} to {most}, each with 1 chance in 6.",
    Remark.ROLL_FOR_OVERTIME: "{who:name} rolls for {origin:origin}, with {faces:#chance} in 6 "
    "of {more:#more worker} this round.",
    Remark.MAY_REROLL: "That die may be rolled once more.",
    Remark.REROLL: "The new roll stands. It is higher with {higher:#chance} in 6, "
    "and lower with {lower}.",
    Remark.ROLL_STANDS: "The {face} stands.",
    Remark.ABILITY: "{who:name} uses {origin:origin}.",
    Remark.OVERTIME: "{who:name} may send {more:#more worker} this round.",
    Remark.DECLINED: "{origin:origin} goes unused this time.",
    Remark.CHOICE: "{who:name} chooses {lots:either}.",
    Remark.ALSO_GAINS: "With that choice: {goods:goods}.",
    Remark.NONE_COUNTED: "A reward for each {per:count} comes to nothing.",
    Remark.OTHERS_EARN: "After the roll, other free buildings earn {kilogold} Kilogold more.",
    Remark.NO_ROOM: "There is no room for {goods:goods}.",
    Remark.AT_LIMIT: "With no room for {goods:goods}, you get {kilogold} Kilogold instead.",
    Remark.DECK_SHORT: "Too few cards are left, so {kilogold} Kilogold stand in for the draw.",
    Remark.PUT_OFF: "You can still use the {tile:tile} later, but the areas that you use first "
    "will not count it.",
    Remark.STOPS_CONVERTING: "You give up {most:#conversion}.",
    Remark.FORFEITS: "You leave the {tiles:tile} unused.",
    Remark.DISCOUNTED: "Your discount takes {saved:#resource} off the cost of {cost:goods}.",
    Remark.BILL: "The cost is {cost:goods}, less {saved:#resource} of your choice.",
    Remark.RUNNING_COST: "It runs on {lots:either}.",
    Remark.WILL_EARN: "It earns {kilogold} Kilogold.",
    Remark.EARNS_BY_ROLL: "It earns {rate} Kilogold for each pip of a die.",
    Remark.REVENUE_ACTION: "{stack:revenue}",
    Remark.WOULD_EARN: "As things stand that is {kilogold} Kilogold.",
    Remark.WOULD_EARN_MORE: "As things stand that is {kilogold} Kilogold, in place of {before}.",
    Remark.CAN_RUN: "The {card:card} can then earn this round.",
    Remark.CANNOT_RUN: "With what you then have, the {card:card} cannot earn this round.",
    Remark.ABILITY_BOUGHT: "{slot:effect}",
    Remark.ABILITY_GIVEN_UP: "You give up {level:letter}: {slot:effect}",
    Remark.WOULD_GIVE: "As things stand, {level:letter} would give {prize} this round.",
    Remark.WOULD_GIVE_OFTEN: "As things stand, {level:letter} would give {prize} {times} times "
    "this round.",
    Remark.WOULD_GIVE_NOTHING: "As things stand, {level:letter} would give nothing more "
    "this round.",
    Remark.NEVER_AGAIN: "The game ends before {level:letter} could give anything more.",
    Remark.ENDS_ROUND: "This ends your Company Phase.",
    Remark.ENDS_GAME: "This is your last move of the game.",
    Remark.ODDS: "{tile:tile}: {faces:odds}.",
    Remark.UNOPPOSED: "{tile:tile}: {cubes:#cube} of yours, and no rival's yet.",
    Remark.AHEAD: "{tile:tile}: {cubes:#cube} of yours against {most} already there.",
    Remark.LEVEL: "{tile:tile}: {cubes:#cube} of yours against {most} already there, "
    "so at best you share it.",
    Remark.BEHIND: "{tile:tile}: {cubes:#cube} of yours against {most} already there, "
    "so you cannot win it.",
    Remark.BLOCKS: "{tile:tile}: your subsidiary blocks with {cubes:#cube}, and gains nothing.",
    Remark.PLAN_GAINS: "If your plan wins its tiles, this adds {stocks:stocks}.",
    Remark.PLAN_LOSES: "Your plan gives up {stocks:stocks}.",
    Remark.CONTROL_CHANGES: "Controlled areas: {before} → {after}.",
    Remark.SOLE_CONTROL_CHANGES: "Solely controlled areas: {before} → {after}.",
    Remark.PLAN_UNCHANGED: "What your plan yields if it wins its tiles stays the same.",
    Remark.PLAN_YIELDS: "If your plan wins its tiles, it yields {stocks:stocks}.",
    Remark.NO_LONGER: "Your plan gives up the choice from {source:source}.",
    Remark.OPENS_BUILDS: "You could then build the {cards:any_card}.",
    Remark.MAY_OPEN_BUILDS: "With the right choices you could then build the {cards:any_card}.",
    Remark.CLOSES_BUILDS: "You could no longer count on building the {cards:any_card}.",
    Remark.REVENUE_CHANGES: "{card:card}: {before:span} → {after:span} Kilogold.",
    Remark.SOLO_POINTS: "Solo points: {points:span}.",
    Remark.SURE_LOSS: "Sure to be lost: {tiles:tile}.",
    Remark.ALL_TILES: "Chance of all its tiles: {odds:chance}.",
    Remark.OTHER_TILES: "Chance of all the rest: {odds:chance}.",
    Remark.NO_NEW_TIE: "With no new tie: {odds:chance}.",
    Remark.OPEN_GAIN: "{source:source}: choose {lots:either}.",
    Remark.OPEN_CONVERT: "{source:source}: choose what to convert.",
    Remark.OPEN_POINTS: "{source:source}: choose how to spend {points:#point}.",
    Remark.OPEN_ROLLED_POINTS: "{source:source}: roll for 1 to 6 points to spend.",
    Remark.OPEN_ROLL: "{source:source}: a roll decides how much more.",
    Remark.OPEN_VARIES: "{source:source}: a choice whose size depends on your other choices.",
}
