"""The phrases of forecasts and previews."""

from engines.nomad_city.stocks import Stock
from engines.nomad_city.vocabulary import Remark

STOCKS = {
    Stock.GOODS: "{goods:goods}",
    Stock.MARKERS: "{n:#marker}",
    Stock.LOADED: "{n:#marker} on {it:character}",
    Stock.FACILITY: "the {it:card}",
    Stock.LEVEL: "{n:#level} with {it:origin}",
    Stock.CONTROL: "control of region {it} ({it:worth})",
    Stock.INFLUENCE: "{n} influence in {it}",
    Stock.YIELD: "a site's yield of {goods:goods}",
    Stock.PASSAGE: "free passage on {it:place}",
}

THEN = "After the event you place influence on {place:place}"

REMARKS = {
    Remark.AS_THINGS_STAND: "Regions and leftover resources count as they stand. "
    "Collections and End Phase effects that are still to come do not.",
    Remark.LAST_ROUND: "This is the last round. Regions and leftover resources score when it ends.",
    Remark.DEPOSIT: "{place} brings an event, and will yield {deck:odds} at each collection.",
    Remark.THEN_PLACES: THEN + ", which as things stand wins no region.",
    Remark.THEN_WINS: THEN + ", which as things stand wins region {region} ({points:#point}).",
    Remark.THEN_TIES: THEN
    + ", which as things stand costs {rival:name} region {region} ({points:#point}).",
    Remark.NO_MARKER: "You have no marker to place on {place:place}.",
    Remark.TWO_WAYS: "This is by {route:place}, one of {count} that you may choose from.",
    Remark.WHOLE_WAY: "That is for the whole way to {place}, over {routes:#route}.",
    Remark.WHOLE_COLLECTION: "That is the whole collection, with {sites} chosen.",
    Remark.ALWAYS_ASKED: "You will be asked at every collection, and for every way to explore.",
    Remark.ASKED_IF_NEEDED: "You will be asked only where the answer can matter.",
    Remark.DISCOUNT: "The colours in your city take {goods:goods} off the price.",
    Remark.ENTRY: "Entry effect of the {origin:origin}: {origin:ability}.",
    Remark.DECLARABLE: "You could then declare {styles:choices}.",
    Remark.USES_FACILITIES: "The {cards:card} can then serve in no other style.",
    Remark.UNLOCKS_SPECIAL: "{style:special_text}",
    Remark.SPECIAL: "{style:special_text}",
    Remark.LEAVES_MARKET: "The {card:coloured} leaves the market, which is refilled from the deck.",
    Remark.KEPT: "It waits under {character:character}, for you alone to pay for and build.",
    Remark.CHARACTER: "{card:character_text}",
    Remark.GIVES_UP: "You give up {card:character} for good. {card:character_text}",
    Remark.SIDE: "{origin:skill}: {origin:skill_text}",
    Remark.TAKES_BACK: "You take back {cards:character}.",
    Remark.UNMET: "{text} So that part is skipped.",
    Remark.ALL_UNMET: "{text} So this would do nothing.",
    Remark.ACTION_LOST: "You give up a main action.",
    Remark.CHARACTER_UNUSED: "Your Character goes unused. "
    "It returns to your hand in the End Phase, with any that you have discarded.",
    Remark.LAST_CHARACTER_UNUSED: "Your Character goes unused, and this is your last turn.",
    Remark.TEXT: "{origin:origin}: {origin:ability}.",
    Remark.LEVEL: "Level {level}. {text}",
    Remark.PICKS_DEPARTMENT: "Before play begins, you choose which department is active.",
    Remark.DEPARTMENT: "{department:department_text}",
}
