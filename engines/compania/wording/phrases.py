"""The phrase for each word of the vocabulary. `formatter` has the nouns that they name."""

from engines.compania.layout import Phase
from engines.compania.vocabulary import Account, Ending, Happened, Prompt, Refusal, Verb

PHASES = {
    Phase.SET_UP: "Set-up",
    Phase.PLANNING: "Planning",
    Phase.AREA: "Area",
    Phase.COMPANY: "Company",
    Phase.END_OF_ROUND: "End of Round",
    Phase.FINAL_SCORING: "Final Scoring",
    Phase.GAME_OVER: "Game over",
}

PROMPTS = {
    Prompt.KEEP: "Choose your starting hand, of {number:#card} in all.",
    Prompt.KEEP_ADVANCED: "Choose what to keep: in all {number:#card}, a sponsor and a company.",
    Prompt.DEVELOP: "Choose the tile for space {space}.",
    Prompt.PLAN: "Plan where your workers go, then confirm.",
    Prompt.AREA: "Use the areas that you control, in any order.",
    Prompt.CONVERT: "Make up to {most:#conversion}, or stop.",
    Prompt.DOUBLE: "Choose the resource to double.",
    Prompt.CLAIM: "Choose the extra areas that you count this round.",
    Prompt.SPEND: "Spend your {points:#point}.",
    Prompt.COMPANY: "Finish your Company Phase when you are ready.",
    Prompt.WAIVE: "Choose the resource that your discount covers.",
    Prompt.PAY: "Choose how to pay for the {card:card}.",
    Prompt.GAIN: "Choose what to gain.",
    Prompt.DISCARD: "Discard a card.",
    Prompt.HAND_LIMIT: "Discard down to {limit:#card}.",
    Prompt.REROLL: "You rolled a {face}: keep it or roll again.",
    Prompt.BUY: "Pay {kilogold} Kilogold to use {origin:origin}?",
    Prompt.TRADE_IN: "You may discard a card to use {origin:origin}.",
    Prompt.REINFORCE: "Add {cubes:#cube} to each tile where your cubes remain?",
}

LABELS = {
    Verb.KEEP: "Keep {piece:pick}",
    Verb.DEVELOP: "Place the {piece:tile} on space {target}",
    Verb.PLACE: "Send {amount:#worker} to the {tile:tile}",
    Verb.CONFIRM: "Confirm",
    Verb.SHIFT: "Move the {source:tile} die to the {tile:tile}",
    Verb.TURN: "Turn the {tile:tile} die to {amount}",
    Verb.LIFT: "Take back the {tile:tile} die",
    Verb.USE: "Use the {tile:tile}",
    Verb.COLLECT: "Collect rewards",
    Verb.CONVERT: "Turn {piece:good} into {gained}",
    Verb.CLAIM: "Count {claimed}",
    Verb.LATER: "Use other areas first",
    Verb.CHARACTER: "Use {piece:character}",
    Verb.BUILD: "Build the {piece:card}",
    Verb.EXTEND: "Extend the {target:card} with the {piece:card}",
    Verb.REVENUE: "Take revenue from the {piece:card}",
    Verb.TAKE_FREE_REVENUE: "Take free revenue",
    Verb.INVEST: "Invest in {target:slot}",
    Verb.WAIVE: "Save {lot:goods}",
    Verb.PAY: "Pay {lot:goods}",
    Verb.GAIN: "Gain {gained}",
    Verb.DISCARD: "Discard the {piece:card}",
    Verb.REROLL: "Roll again",
    Verb.ACCEPT: "Yes",
    Verb.DECLINE: "No, thanks",
    Verb.FINISH: "Finish",
}

SUBSIDIARY_LABEL = "Send {amount:#subsidiary worker} to the {tile:tile}"

DECLINE_LABELS: dict[str, str] = {
    Prompt.CONVERT: "Stop converting",
    Prompt.SPEND: "Give up {points:#point}",
    Prompt.CLAIM: "Leave it unused",
    Prompt.REROLL: "Keep it",
}

EVENTS = {
    Happened.PICKED: "{seat} has picked.",
    Happened.KEPT: "{seat} keeps {number:#card}.",
    Happened.SPONSOR_KEPT: "{seat} keeps a sponsor.",
    Happened.FOUNDED: "{seat} founds {company:origin}.",
    Happened.ROUND_BEGAN: "Round {round} begins.",
    Happened.TILES_DRAWN: "{seat} draws the tiles {tiles:tile}.",
    Happened.DEVELOPED: "The {tile:tile} opens on space {space}.",
    Happened.SABOTEURS_CAME: "Saboteurs roll {face} for column {column}: {arrivals:arrivals}.",
    Happened.SABOTEURS_MISSED: "Saboteurs roll {face} for column {column}, and find no tile.",
    Happened.OVERTIME: "{seat} may send {workers:#more worker} this round.",
    Happened.PLANNED: "{seat} has finished planning.",
    Happened.REVEALED: "The plans are revealed.",
    Happened.ARRIVED: "Workers reach the {tile:tile}: {cubes:cubes}.",
    Happened.TOOK_CONTROL: "The {tile:tile} goes to {colours:colour}.",
    Happened.SHARED_CONTROL: "The {tile:tile} is shared by {colours:colour}.",
    Happened.POINTS_COUNTED: "{seat} meets saboteurs on {points:#tile}.",
    Happened.POINTS_CONFIRMED: "{seat} wins {won:#contested tile} and loses {lost}, "
    "for {points:#solo point}.",
    Happened.WORK_BEGAN: "{seat} goes to work.",
    Happened.USED: "{seat} uses the {tile:tile}.",
    Happened.FORFEITED: "{seat} leaves the {tiles:tile} unused.",
    Happened.CLAIMED: "{seat} counts {areas:areas} this round.",
    Happened.BUILD_DISCOUNT: "{seat} builds for {amount:#resource} less this round.",
    Happened.REVENUE_DISCOUNT: "{seat} runs transactions for {amount:#resource} less this round.",
    Happened.POINTS_GAINED: "{seat} has {points:#point} to spend.",
    Happened.CHARACTER_USED: "{seat} calls on {character:character}.",
    Happened.BUILT: "{seat} builds the {card:card}.",
    Happened.EXTENDED: "{seat} extends the {host:card} with the {card:card}.",
    Happened.EARNED: "{seat} earns {kilogold} Kilogold from the {card:card}.",
    Happened.INVESTED: "{seat} invests {kilogold} Kilogold in {origin:origin} {level:letter}.",
    Happened.FINISHED: "{seat} has finished the round.",
    Happened.ABILITY: "{seat} uses {origin:origin}.",
    Happened.ROLLED: "{seat} rolls a {face}.",
    Happened.REROLLED: "{seat} rolls again: a {face}.",
    Happened.GAINED: "{seat} gains {goods:goods}.",
    Happened.OVERFLOWED: "{seat} has no room for {goods:goods}.",
    Happened.COMPENSATED: "{seat} is at the limit, and gains {kilogold} Kilogold "
    "in place of {goods:goods}.",
    Happened.DECK_SHORT: "Too few cards are left, so {seat} gains {kilogold} Kilogold.",
    Happened.DECK_SHORT_FOR_ALL: "Too few cards are left for all who draw at once, "
    "so {seat} gains {kilogold} Kilogold.",
    Happened.PAID: "{seat} pays {goods:goods}.",
    Happened.DREW: "{seat} draws {number:#card}.",
    Happened.DISCARDED: "{seat} discards a card.",
    Happened.RESHUFFLED: "The discards are shuffled into a new deck.",
    Happened.REINFORCED: "{seat} adds {cubes:#cube} to the {tiles:tile}.",
    Happened.CUBES_WENT_HOME: "The cubes in control go home.",
    Happened.GAME_ENDED: "The last round is over.",
    Happened.CUBES_SCORED: "{seat} gains {kilogold} Kilogold for cubes not in control.",
    Happened.SPONSOR_SHOWN: "{seat} reveals {sponsor:sponsor}.",
    Happened.SPONSOR_PAID: "{sponsor:sponsor} pays {seat} {kilogold} Kilogold.",
}

SECRET_EVENTS = {
    Happened.KEPT: "{seat} keeps the {cards:card}.",
    Happened.SPONSOR_KEPT: "{seat} keeps {sponsor:sponsor}.",
    Happened.DREW: "{seat} draws the {cards:card}.",
    Happened.DISCARDED: "{seat} discards the {card:card}.",
}

REFUSALS = {
    Refusal.NOT_ON_OFFER: "That is not one of the choices.",
    Refusal.ENOUGH_KEPT: "You have already kept as many of those as you may.",
    Refusal.WRONG_SPACE: "This round's tile goes on space {space}.",
    Refusal.NO_TILE: "Space {space} has no tile yet.",
    Refusal.SPACE_TAKEN: "Space {space} already holds one of your dice.",
    Refusal.NO_DIE_LEFT: "You have only {dice} of those dice, and none is left.",
    Refusal.NO_SUBSIDIARIES: "Only a two-player game has subsidiary dice.",
    Refusal.NO_SUCH_FACE: "A die shows 1 to 6.",
    Refusal.OVER_LIMIT: "Your dice would add up to {total}; your limit is {limit}.",
    Refusal.OVER_SUBSIDIARY_LIMIT: "Your subsidiary dice would add up to {total}; "
    "this round's limit is {limit}.",
    Refusal.NO_DIE_THERE: "You have no die on space {space}.",
    Refusal.NO_CHANGE: "The die is like that already.",
    Refusal.NOT_PLANNING: "Only the seat that is planning may move its dice.",
    Refusal.NOT_CONTROLLED: "You do not control the {tile:tile}.",
    Refusal.AREA_USED: "You have already used the {tile:tile} this round.",
    Refusal.NOTHING_TO_CONVERT: "You have nothing that the {tile:tile} converts.",
    Refusal.NOTHING_TO_DOUBLE: "You have nothing that the {tile:tile} doubles.",
    Refusal.NOTHING_TO_COLLECT: "Each area that you have left needs a choice.",
    Refusal.TOO_FEW_POINTS: "That costs {price:#point}; you have {points}.",
    Refusal.NOT_IN_HAND: "That card is not in your hand.",
    Refusal.NOT_YOUR_BUILDING: "That is not the top card of one of your buildings.",
    Refusal.EXTENSION_ONLY: "The {card:card} can only be built as an extension.",
    Refusal.WRONG_ICON: "The {card:card} and the {host:card} do not share an icon.",
    Refusal.WRONG_FRAME: "The {card:card} extends only {frame} cards.",
    Refusal.NO_REVENUE_TO_IMPROVE: "The {host:card} has no revenue for the {card:card} to improve.",
    Refusal.CANNOT_BUILD: "The {card:card} costs {cost:goods}; you have {held}.",
    Refusal.CANNOT_RUN: "The {card:card} needs {cost:goods} to earn; you have {held}.",
    Refusal.CANNOT_PAY: "That costs {cost:goods}; you have {held}.",
    Refusal.SHORT_AFTER_DISCOUNT: "That costs {cost:goods}; "
    "even with your discount you are {lacking} short.",
    Refusal.STILL_SHORT: "You could not pay the rest; save a resource that you lack.",
    Refusal.NO_REVENUE: "The {card:card} has no revenue action: it works at all times.",
    Refusal.REVENUE_TAKEN: "The {card:card} has already earned this round.",
    Refusal.CONDITION_UNMET: "The {card:card} needs {card:condition}; you have {number}.",
    Refusal.PAYS_NOTHING: "The {card:card} would earn nothing right now.",
    Refusal.NO_FREE_REVENUE: "None of your buildings can earn for free right now.",
    Refusal.INVESTED_ALREADY: "You may invest only once a round.",
    Refusal.ABILITY_HELD: "You have that ability already.",
    Refusal.CANNOT_INVEST: "{origin:origin} {level:letter} costs {price} Kilogold; "
    "you have {held}.",
}

ENDINGS = {
    Ending.RICHEST: "{winners:name} wins with {kilogold} Kilogold.",
    Ending.MORE_BUILDINGS: "{winners:name} wins the tie at {kilogold} Kilogold "
    "with more building cards.",
    Ending.SHARED: "{winners:name} share the victory with {kilogold} Kilogold.",
    Ending.TARGET_BEATEN: "{kilogold} Kilogold beats the target of {target}.",
    Ending.TARGET_MISSED: "The saboteurs win: {kilogold} Kilogold does not beat {target}.",
}

LAST_ROUND = (
    "The last round",
    "After this round's Company Phase, the cubes left off the gears and the sponsors pay, "
    "and the game ends. Resources and cards in hand score only if a sponsor counts them.",
)

SCORE_LINES = {
    Account.REVENUE: "Building revenue",
    Account.OTHER: "Areas and abilities",
    Account.INVESTMENTS: "Investments",
    Account.CUBES: "Cubes not in control",
    Account.SPONSOR: "Sponsor",
    Account.PRIVATE_SPONSORS: "Private sponsors",
}
