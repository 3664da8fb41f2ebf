"""Every prompt, label, log line and refusal. `formatter` has the methods that the blanks name."""

from engines.pampero.view import Phase
from engines.pampero.vocabulary import Account, Ending, Happened, Prompt, Prospect, Refusal, Verb
from engines.pampero.wording.describe import SOLO_NOTICE

PHASES = {
    Phase.ACTIONS: "Actions",
    Phase.CONSOLIDATION: "Consolidation",
    Phase.TURN_ORDER: "Turn order",
    Phase.SCORING: "Scoring",
    Phase.GAME_OVER: "Game over",
}

PROMPTS = {
    Prompt.TURN: "Choose your action.",
    Prompt.DEED: "{task}.",
    Prompt.PRICE: "Choose how to pay the zone cost.",
    Prompt.CONTRACT_COST: "Choose how to power {tile:contract}.",
    Prompt.NETWORK: "Choose the network line that leads to your new contract.",
    Prompt.SPARE_NETWORK: "Take the free way, or pay for a network line: some scorings count them.",
    Prompt.LINK: "You may also fulfil {tile:contract}, which is linked, with no zone cost.",
    Prompt.SOLAR: "You may fulfil a solar contract that is next in line.",
    Prompt.FIRST_BONUS: "Select the first of two adjacent tower bonus spaces, in {zone:reach}.",
    Prompt.SECOND_BONUS: "Select a tower bonus space next to the first.",
    Prompt.STOW: "You already have {tile:bonus}: choose the slot that the new one covers.",
    Prompt.DISCARD: "Discard one more tile from the tower bonus board.",
    Prompt.BULLDOZER: "You may move a bulldozer, which has {left:#move} left.",
    Prompt.CLEAR_SITE: "The site is built on: move your bulldozer away.",
    Prompt.CONNECTION: "You may play a connection tile.",
    Prompt.ADVANCE: "Advance an income marker of your choice.",
    Prompt.SPECIALIST: "Take a specialist card.",
    Prompt.TAKE_BACK: "Take back the rightmost card of one row.",
    Prompt.CROWN: "You may play a specialist toward this scoring's majorities.",
    Prompt.SCORE: "You may play specialist scoring cards.",
}
NEW_BULLDOZER = "Your bulldozers are all parked, so you may bring a new one to the utility area."

LABELS = {
    Verb.PLAY: "Play {piece:card} to {target:tab}",
    Verb.RETRIEVE_ALL: "Retrieve all",
    Verb.TAKE_BATTERY: "Take a battery",
    Verb.BUILD: "Build a {piece:deed} on {target:place}",
    Verb.FULFIL: "Fulfil {piece:contract} on {target:cell}",
    Verb.EXPORT: "Sell to {piece:card}",
    Verb.BORROW: "Take venture capital at {target:loan}",
    Verb.PAY: "Pay {piece:goods} to {target:payee}",
    Verb.CONNECT: "Use {target:network}",
    Verb.FREE_WAY: "Take the free way",
    Verb.SELECT: "Select {bonus}",
    Verb.STOW: "Cover the slot for {target:slot}",
    Verb.DISCARD: "Discard {bonus}",
    Verb.MOVE: "Move the bulldozer from {piece:origin} to {target:place}",
    Verb.ACTIVATE: "Play {piece:connection}: {option}",
    Verb.ADVANCE: "Advance {piece} income",
    Verb.HIRE: "Take the {piece:card}",
    Verb.TAKE_BACK: "Take back {piece:card}",
    Verb.SCORE: "Play the {piece:card}: {option}",
    Verb.DECLINE: "Decline",
}

PASS_LABEL = "Pass"
"""For taking a battery when the supply has none."""
DECLINE_LABELS: dict[str, str] = {
    Prompt.LINK: "Leave the contract",
    Prompt.SOLAR: "Take no contract",
    Prompt.CONNECTION: "Play no tile",
    Prompt.BULLDOZER: "Stop moving",
    Prompt.CROWN: "Keep my cards",
    Prompt.SCORE: "Play no more",
}

EVENTS = {
    Happened.RIVAL_JOINED: SOLO_NOTICE,
    Happened.YEAR_BEGAN: "Year {year} begins.",
    Happened.PLAYED: "{company:name} plays {card:card} to the {row} row, on tab {zone}.",
    Happened.RETRIEVED_ALL: "{company:name} retrieves all action cards.",
    Happened.PASSED: "{company:name} passes, as the supply has no battery to take.",
    Happened.PAID: "{company:name} pays {goods:goods}.",
    Happened.PAID_RIVAL: "{company:name} pays {goods:goods} to {payee:name}.",
    Happened.GAINED: "{company:name} gains {goods:goods}.",
    Happened.NO_BATTERIES: (
        "The supply runs out, so {company:name} goes without {missed:#battery|batteries}."
    ),
    Happened.MOVED_UP: "{company:name} claims an earlier place in next year's turn order.",
    Happened.BUILT: "{company:name} builds a {building:deed} on {site:place}.",
    Happened.SELECTED: "{company:name} selects an empty tower bonus space.",
    Happened.BONUS_TAKEN: "{company:name} takes the tower bonus {tile:bonus}.",
    Happened.BONUS_LOST: "{company:name} loses {tile:bonus}, whose slot is covered.",
    Happened.BONUS_DISCARDED: "{company:name} discards {tile:bonus} from the tower bonus board.",
    Happened.BULLDOZER_ADDED: "{company:name} brings a new bulldozer to the utility area.",
    Happened.BULLDOZER_MOVED: "{company:name} moves a bulldozer to {place:place}.",
    Happened.CONNECTED: "{company:name} opens {network:network}.",
    Happened.FULFILLED: "{company:name} fulfils {tile:contract}.",
    Happened.PAIR_REMOVED: "{tile:contract}, the other half of the pair, leaves the game.",
    Happened.CONNECTION_WON: "{company:name} gains the connection tile {tile:connection}.",
    Happened.ACTIVATED: "{company:name} plays {tile:connection}.",
    Happened.ADVANCED: "{company:name}'s {market} income rises to ${money}.",
    Happened.ADVANCED_WITHOUT_RISE: "{company:name}'s {market} marker moves on, to ${money}.",
    Happened.HELD_BACK: "{company:name}'s {market} income can rise no further.",
    Happened.HIRED: "{company:name} takes the {card:card}.",
    Happened.EXPORTED: "{company:name} sells to {card:card} for ${money}.",
    Happened.BORROWED: "{company:name} takes ${money} of venture capital.",
    Happened.REFILLED: "{card:card} is turned face up.",
    Happened.TOOK_BACK: "{company:name} takes back {card:card}.",
    Happened.PRODUCED: "{company:name} produces {batteries:#battery|batteries}.",
    Happened.SPILLED: "{company:name} has no room for {batteries:#battery|batteries}.",
    Happened.EARNED: "{company:name} collects ${money} of income.",
    Happened.TIME_PASSED: "{company:name} moves to space {space} of the time track.",
    Happened.REORDERED: "The turn order is {order:name}.",
    Happened.SCORING_BEGAN: "The {scoring:scoring} begins.",
    Happened.CROWNED: "{company:name} plays the {card:card} toward the majorities.",
    Happened.SCORED: "{company:name} scores ${money} for {line:counting {count}}.",
    Happened.MAJORITY_WON: (
        "{company:name} scores ${money} for the most {line:counted}, with {count}."
    ),
    Happened.MAJORITY_TIED: "Nobody scores for the most {line:counted}: it is a tie.",
    Happened.SPECIALIST_SCORED: "{company:name} scores ${money} with the {card:card}.",
    Happened.BONUS_SCORED: "{company:name} scores ${money} with {tile:bonus}.",
    Happened.REPAID: "{company:name} pays ${money} back to the investors.",
    Happened.GAME_ENDED: "The game ends.",
}

REFUSALS = {
    Refusal.NOT_ON_OFFER: "That is not on offer now.",
    Refusal.NOT_IN_HAND: "That card is not in your hand.",
    Refusal.ROW_FULL: "The {row} row is full.",
    Refusal.WRONG_SPACE: "A card goes to the first empty space of the {row} row.",
    Refusal.MAT_FULL: "Both rows of your mat are full.",
    Refusal.NO_SUCH_TAB: "The next space of the {row} row has no zone {zone} tab.",
    Refusal.TOO_FEW_CARDS: "You need at least two cards on your mat to retrieve them all.",
    Refusal.WRONG_DEED: "A {deed:deed} needs another card.",
    Refusal.WRONG_ZONE: "Your card works only in zone {zone}, which its tab shows.",
    Refusal.NO_USE: "No {deeds:either} is open to you with this zone {zone} tab.",
    Refusal.NO_CARD_TO_BUILD: "No card in hand can build a {building:deed} from an open tab.",
    Refusal.NO_CARD_FOR_ZONE: (
        "No card in hand can build a {building:deed} in zone {zone} from an open tab."
    ),
    Refusal.NO_CARD_FOR_CONTRACT: "No card in hand takes this contract from an open tab.",
    Refusal.NOT_A_SCORING: "Specialist scoring cards are played during a scoring.",
    Refusal.NONE_LEFT: "You have no {building:deed} left to build.",
    Refusal.NO_SITE: "No bulldozer in zone {zone} stands at a site for a {building:deed}.",
    Refusal.SITE_TAKEN: "That site is occupied.",
    Refusal.WRONG_SITE: "A {building:deed} cannot be built on that kind of site.",
    Refusal.NO_BULLDOZER: "There is no bulldozer at that site.",
    Refusal.NOT_YOUR_BULLDOZER: (
        "This card needs a bulldozer of your own at a {building:deed} site in zone {zone}."
    ),
    Refusal.TOO_FAR: "{sector} is too far: a bulldozer moves within its sector or to the next.",
    Refusal.PARKING_TAKEN: "That parking spot is taken.",
    Refusal.CANNOT_MOVE: "That bulldozer cannot move now.",
    Refusal.OUT_OF_REACH: "A tower in zone {zone} opens only {zone:reach} of the bonus board.",
    Refusal.NOT_ADJACENT: "That space is not in line with, and next to, what you have selected.",
    Refusal.CANNOT_PAY: "You cannot pay the zone cost of {costs:any_goods}.",
    Refusal.ZONE_LOCKED: "Contracts in zone {zone} are locked until you build tower {level}.",
    Refusal.CANNOT_POWER: "You cannot pay the {costs:any_goods} that the contract needs.",
    Refusal.NO_TOWER: "There is no electrical tower in {sector}.",
    Refusal.NOT_YOUR_TOWER: "This card needs a tower of your own in {sector}.",
    Refusal.MARKET_LOCKED: "The {market} market is locked until you build tower {level}.",
    Refusal.CANNOT_CONNECT: "You cannot also pay {costs:any_goods} for the magenta network line.",
    Refusal.TRANSFORMER_LOCKED: "The transformer is locked until you build tower {level}.",
    Refusal.NOT_CONNECTED: "That transformer is not connected to one of your contracts.",
    Refusal.NOT_AN_ENTRY: "Your first contract must go on a space marked with an arrow.",
    Refusal.CELL_TAKEN: "That space already holds a contract.",
    Refusal.GRID_FULL: "You have no transformer left.",
    Refusal.RESTRICTED: "The contract must go in column {level} or to the right of it.",
    Refusal.NOT_NEXT: "That solar contract is not next in line.",
    Refusal.NO_CONTRACT: "No {deed:deed} is left there.",
    Refusal.ZONE_B_ONLY: "Foreign markets are reached only from a zone B tab.",
    Refusal.TOO_FEW_BATTERIES: "You need {batteries:#battery|batteries} to sell there.",
    Refusal.NO_LOAN_SLOT: "You need an empty venture capital slot whose tower is built.",
    Refusal.NOT_RIGHTMOST: "Only the rightmost card of a row can be taken back.",
}

NEAREST = "No contract is open to you. The nearest is {nearest:contract}. "

ENDINGS = {
    Ending.RICHEST: "{winners:name} won with ${money}.",
    Ending.MORE_WIND_FARMS: "{winners:name} won a tie on ${money} with more wind farms.",
    Ending.SHARED: "{winners:name} share the win, level on ${money} and on wind farms.",
    Ending.RIVAL_BEATEN: "{winners:name} beat the rival, by ${money} to ${least}.",
    Ending.RIVAL_WON: "The rival won, by ${money} to ${least}.",
}

SCORE_LINES = {
    Account.CAPITAL: "Starting money",
    Account.INCOME: "Income",
    Account.EXPORTS: "Foreign markets",
    Account.FEES: "Paid by rivals",
    Account.BONUSES: "Bonuses",
    Account.SCORING_TILES: "Scoring tiles",
    Account.SPECIALISTS: "Specialists",
    Account.COSTS: "Costs",
    Account.VENTURE_CAPITAL: "Venture capital",
    Prospect.INCOME_TO_COME: "Income to come",
    Prospect.SCORINGS_TO_COME: "Scorings to come",
    Prospect.CROWNS_IN_HAND: "Crowns in hand",
    Prospect.CARDS_IN_HAND: "Scoring cards in hand",
    Prospect.END_GAME_BONUSES: "End-game bonus tiles",
    Prospect.DEBT: "Loans to pay back",
}
