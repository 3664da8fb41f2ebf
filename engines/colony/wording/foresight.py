"""The phrases of forecasts and previews."""

from engines.colony.vocabulary import Remark, Stock

STOCKS: dict[str, str] = {
    Stock.DIE: "{things:dice}",
    Stock.CHIPIS: "{n:#CHIPI}",
    Stock.CARD: "the {things:cards}",
    Stock.UPGRADE: "the 2.0 side of the {things:cards}",
    Stock.TRACKER: "{n} on the {thing:card}'s tracker",
}

REMARKS = {
    Remark.COUNTS_THIS_TURN: "The turn in play counts as Cleanup would score it now.",
    Remark.COUNTS_STORED: (
        "A Stockpile counts the dice that Cleanup would store, or out of turn those that it last "
        "stored."
    ),
    Remark.TARGET: "The first to end a turn on {score} VP wins.",
    Remark.NO_TARGET: (
        "The rulebook sets no score to beat. Income is the scavenged die and all production."
    ),
    Remark.INCOME: "Income: {dice:#die|dice} a turn",
    Remark.INCOME_WITH_CHIPIS: "{dice:#die|dice} and {chipis:#CHIPI} a turn",
    Remark.ENOUGH_TO_WIN: "{seat:name} has {points} VP, enough to win on ending the turn.",
    Remark.NEAR_VICTORY: "{seat:name} is {points} VP from winning.",
    Remark.ALSO_NEAR: "Also within {points} VP: {seats:name}.",
    Remark.STANDSTILL_NEAR: (
        "The game ends in {turns:#turn} unless somebody passes their own best score."
    ),
    Remark.LAST_TURN: "This is the last turn: the supply cannot give another roll.",
    Remark.ADDS_STACK: "The {card:card} joins the market, at {card:cost}. {card:text}",
    Remark.REMOVES_STACK: "Nobody can build the {card:card} in this game.",
    Remark.BET: (
        "{odds:odds}: a scavenged die matches a stake, so the stakes come back with a copy of "
        "each match. Otherwise they are lost."
    ),
    Remark.NO_MORE_STAKES: "You keep the rest of your dice, and go on to scavenge.",
    Remark.SCAVENGES: "You roll {number} stable dice to draft. {number:face_odds}",
    Remark.ROLLS_STABLE: "You roll and keep {number:#stable die|stable dice}. {number:face_odds}",
    Remark.ROLLS_UNSTABLE: (
        "You also roll and keep {number:#unstable die|unstable dice}. {number:face_odds}"
    ),
    Remark.REROLLS: "You get {number:#die|dice} back, rolled anew. {number:face_odds}",
    Remark.ROLLS_TRACKER: "{roll:tracker_odds}",
    Remark.NEW_ABILITY: "{side:ability}",
    Remark.ONLY_BUILD: "It is your one build of this turn.",
    Remark.FORGOES_CHIPIS: "You forgo {number:#CHIPI}, which a turn with no build brings.",
    Remark.FORGOES_UPGRADE: "The free upgrade is lost.",
    Remark.SPENDS_REACTIVATOR: "It uses the {card:card} for this turn.",
    Remark.CALLED_OFF: "You keep all your dice, and no card is used.",
    Remark.SUPPLY_SHORT: "The supply is too low to give {dice:dice} in full.",
    Remark.NOT_KEPT: "{seat:name} has no room for the {die:die}, so it goes back to the supply.",
    Remark.TERMS: "You would give {gives:dice} and get {takes:dice}.",
    Remark.IF_ACCEPTED: "If {other:name} accepts, you give {gives:dice} and get {takes:dice}.",
    Remark.NO_DEAL: "No dice change hands, and the {card:card} is not used up.",
    Remark.TRADE_GIFTS: "A trade brings each side {dice:dice} from the supply.",
    Remark.TRADE_ROLLS: (
        "A trade brings {seat:name} {number:#rolled die|rolled dice}. {number:face_odds}"
    ),
    Remark.PARTNER_ROLLS: (
        "It brings {seat:name}'s partner {number:#rolled die|rolled dice}. {number:face_odds}"
    ),
    Remark.TRADE_GUARDS: "After a trade, {seat:name} ignores {guard:guard} until their next turn.",
    Remark.MUTES: "{other:name} can make you no offers until you choose to hear them again.",
    Remark.UNMUTES: "{other:name} can make you offers again.",
    Remark.RAID_DEMANDS: "{odds:odds}: a rival whom you name hands you a die of their choice.",
    Remark.RAID_PICKS: "{odds:odds}: you pick a die from a rival's Warehouse.",
    Remark.RAID_HAULS: "{odds:odds}: you gain {dice:dice}.",
    Remark.RAID_LOSES: "{odds:odds}: you lose the {card:card}, and its points.",
    Remark.ROB_MATCHES: "{odds:odds}: the roll matches a die to take from {seat:name}.",
    Remark.NOTHING_TO_TAKE: "{seat:name} has no die in a Warehouse to take.",
    Remark.WOULD_DEMAND: (
        "{attacker:name}'s {card:card} rolled {faces:d} and would take a die of the defender's "
        "choice."
    ),
    Remark.WOULD_PICK: (
        "{attacker:name}'s {card:card} rolled {faces:d} and would take a die of its own choice."
    ),
    Remark.WOULD_ROB: (
        "{attacker:name}'s {card:card} rolled {faces:d} and would take {loot:dice} from "
        "{victim:name}."
    ),
    Remark.WOULD_SWINDLE: (
        "{attacker:name}'s {card:card} would swap {number:up_to} of its own choice."
    ),
    Remark.UNDEFENDED: "{seat:name} has no defense ready.",
    Remark.WARDS_OFF: "{seat:name}'s last trade wards off the attack.",
    Remark.BLOCKS: "{seat:name}'s {card:card} stops an attack for certain.",
    Remark.FENCES: (
        "{seat:name}'s {card:card} holds {holds:odds}, and then {seat:name} gains the rolled die. "
        "It gives way {fails:odds}."
    ),
    Remark.COMPENSATES: (
        "{seat:name}'s {card:card} stops nothing, but sets aside {number:#rolled die|rolled dice} "
        "for their turn. {number:face_odds}"
    ),
    Remark.IDLES: "{seat:name}'s {card:card} can do nothing, and lets an attack through.",
    Remark.USED_THIS_TURN: "The {card:card} is then used for the rest of this turn.",
    Remark.USED_THIS_ROUND: "The {card:card} is then used until {seat:name} has had a turn.",
    Remark.LOCKS_AWAY: "The {card:card} keeps {dice:dice}, safe from attacks.",
    Remark.SHELVES: "The Warehouse keeps {dice:dice}.",
    Remark.MARKER_MOVES: "Your marker moves from {before} to {after}.",
    Remark.MUST_RETURN: "Another turn will cost {number:#stored die|stored dice}.",
    Remark.RUNS_OUT: "This ends the game: the supply cannot give another roll.",
}
