"""The lines of the log and of the score sheet, and where each action begins in the log."""

from engines.core.events import Event
from engines.john_company.crown.vocabulary import CrownEvent
from engines.john_company.firms.vocabulary import FirmEvent
from engines.john_company.names import Venture
from engines.john_company.vocabulary import Account, Ending, Happened
from engines.john_company.wording import crown

_ROLL = "{seat}'s {office:office} rolls {face} + {modifier} and"
_CLASH = "{towers} {modifier:plus} = {strength} against {defence}, so it {succeeded:fares}."

EVENTS = {
    Happened.PHASE_BEGAN: "Turn {turn}: {phase:phase}.",
    Happened.DRAFTED: "{seat} keeps a setup card: {card:setup}.",
    Happened.TOOK_POSITION: "{seat} starts with: {card:setup}.",
    # London Season
    Happened.STAYED: f"{_ROLL} stays.",
    Happened.TIRED: f"{_ROLL} gains fatigue.",
    Happened.PENSIONED: f"{_ROLL} becomes a pensioner.",
    Happened.TERM_ENDED: "By law, {seat}'s {office:office} becomes a pensioner.",
    Happened.RETIRED: "{seat} pays £{cost} and retires to {prize:prize} for {vp} VP.",
    Happened.TOOK_CARD: "{seat} takes {card:card}.",
    Happened.TOOK_BLACKMAIL: "{seat} takes a blackmail card.",
    Happened.MARRIED: "{seat} makes a match with {spouse:card}.",
    Happened.STEPPED_DOWN: "{seat}'s Chairman steps down into the Court.",
    Happened.DISCARDED: "{seat} discards {items:things}.",
    Happened.DISPLAY_DEALT: "The London Season offers {cards:things}.",
    Happened.PENSIONERS_LEFT: "{seat} sends {number:#pensioner} home without a prize.",
    # Family and Hiring
    Happened.NO_ACTION: "{seat} cannot take any action.",
    Happened.WRITER_ENLISTED: "{seat} enlists a writer in {presidency:region}.",
    Happened.OFFICER_ENLISTED: "{seat} enlists an officer.",
    Happened.SHARE_SOUGHT: "{seat} seeks a share for £{cost}.",
    Happened.PURCHASED: "{seat} buys {card:card} for £{cost}.",
    Happened.ROYALTY: "{seat} earns £{amount} from {card:card}.",
    Happened.SHARE_CREATED: "{seat} gains a share, and Debt falls to {debt}.",
    Happened.EXCHANGE_SLID: "The Stock Exchange moves up.",
    Happened.ELECTION_CALLED: "The Court meets to elect a Chairman, who needs {needed:#share}.",
    Happened.SUPPORTED: "{seat} backs {candidate:name}, who now has {votes:#share}.",
    Happened.ABSTAINED: "{seat} backs nobody.",
    Happened.ELECTED: "{seat} takes the Chair.",
    Happened.HIRED: "{seat} hires {piece:thing} as {office:office}.",
    Happened.LEFT_VACANT: "Nobody can be hired as {office:office}.",
    # Company Operation
    Happened.ACTS: "{seat} acts as {office:office}.",
    Happened.SKIPPED: "There is no {office:office}.",
    Happened.DISMISSED: "{seat} loses the office of {office:office}.",
    Happened.CHECKED: "{seat} rolls {faces:faces}: {result:result}.",
    Happened.BORROWED: "{seat} borrows £{amount}, and Debt rises to {debt}.",
    Happened.ALLOCATED: "{seat} gives £{amount} to the {office:office}.",
    Happened.TRANSFERRED: "{seat} moves {piece:thing} to {target:thing}.",
    Happened.CHINA_OPENED: "Trade with China opens.",
    Happened.LAUNCHED: "{seat} spends £{cost} to send {ship:ship} to {sea:sea}.",
    Happened.APPOINTED: "{seat} gives {family:name} command of the Army of {army:region}.",
    Happened.CALLED_ON: "It is the turn of {position:thing}.",
    Happened.DECLARED: "{seat} spends £{cost} to trade in {regions:region}.",
    Happened.FILLED: "{seat} places {piece:thing} on {order:order}.",
    Happened.BONUS_EARNED: "{seat} earns £{amount} as {office:office}.",
    Happened.WRITERS_PAID: "{seat} earns £{amount} from {writers:#writer}.",
    Happened.DIVERTED: "By law, £{amount} of that goes to the Company Balance.",
    Happened.CHINA_PAID: "China pays £{amount} for {exports:#export}.",
    Happened.ALLIED: "{seat} pays £{cost} to ally with {alliance:alliance}.",
    Happened.DEPLOYED: (
        "{seat} deploys to {region:region}: {strength} against {defence} leaves {dice:#die|dice}."
    ),
    Happened.LOSSES: "{seat} rolls {faces:faces} for losses, and loses {lost:#officer}.",
    Happened.LOOTED: "{seat}'s army loots £{loot} from {region:region}.",
    Happened.LOOT_SHARED: "{seat} takes £{amount} of the loot.",
    Happened.TROPHIES_WON: "{seat} gains {trophies:#trophy|trophies}.",
    Happened.CONQUERED: (
        "The Company seizes {region:region}, under the Presidency of {presidency:region}."
    ),
    Happened.DISGRACED: (
        "{seat} loses the Commander of {army:region} and {trophies:#trophy|trophies}."
    ),
    Happened.TRIBUTE: "The Governor General raises £{amount} from {regions:#region}.",
    Happened.TAXED: "{seat} raises £{amount} in tax for {target:thing}.",
    Happened.REGIMENTS_RAISED: "The Army of {army:region} gains {number:#regiment}.",
    Happened.KEEL_LAID: "{seat} begins a Company ship in {region:region}.",
    Happened.SHIP_BUILT: "{seat} launches a Company ship into {sea:sea}.",
    # Bonuses and Revenue
    Happened.BONUSES: "{seat} collects £{amount} in bonuses.",
    Happened.CALICO_CUT: "The Calico Acts take £{amount} from the Balance.",
    Happened.EXPENSES: (
        "Expenses are £{total}: Debt £{debt}, officers £{officers}, regiments £{regiments}, ships "
        "£{ships}."
    ),
    Happened.WRITTEN_OFF: "{seat} gives up Royal Protection to write off £{short}.",
    Happened.EMERGENCY_LOANS: "The Company is £{short} short and takes {loans:#emergency loan}.",
    Happened.DISAPPOINTED: "A Balance of £{balance} misses the Expectations of £{expectations}.",
    Happened.DIVIDENDS: "{seat} pays {dividends:#dividend} on {shares:#share}, £{total} in all.",
    Happened.NO_DIVIDENDS: "{seat} pays no dividend.",
    Happened.STANDING_ROSE: "Standing rises, and Expectations with it to £{expectations}.",
    Happened.STANDING_FELL: "Standing falls {spaces:#space}; Expectations are now £{expectations}.",
    Happened.COMPANY_FAILED: "Standing runs out: the Company has failed.",
    # Events in India
    Happened.CALM: "The seas are calm, and India sees {events:#event}.",
    Happened.STORMS: "Storms strike {storms:sea}, and India sees {events:#event}.",
    Happened.SHIP_SAFE: "On a {face}, {ship:ship} rides out the storm.",
    Happened.SHIP_FATIGUED: "On a {face}, {ship:ship} is fatigued.",
    Happened.SHIP_SUNK: "On a {face}, {ship:ship} sinks.",
    Happened.EVENT: "The event is {tile:tile}, with {region:region} indicated.",
    Happened.WINDFALL: "{seat}'s writers gain a windfall of £{amount}.",
    Happened.SHUFFLED: "The events are shuffled, and {top:region} comes to the top.",
    Happened.ORDER_OPENED: "Trade opens at {order:order}.",
    Happened.ORDER_CLOSED: "Trade closes at {order:order}.",
    Happened.WRITER_LOST: "{seat} loses the writer on {order:order}.",
    Happened.CASCADE: "Every order in {region:region} is closed already, so the trouble cascades.",
    Happened.TOWER_ROSE: "The tower of {region:region} rises to {tower}.",
    Happened.TOWER_FELL: "The tower of {region:region} falls to {tower}.",
    Happened.UNREST_GREW: "Unrest in {region:region} grows to {unrest}.",
    Happened.UNREST_CLEARED: "The unrest in {region:region} ends.",
    Happened.INVASION: f"{{attacker:region}} invades {{defender:region}}: {_CLASH}",
    Happened.REBELLION: f"{{attacker:region}} rebels against {{defender:region}}: {_CLASH}",
    Happened.ANNEXED: "{region:region} joins the empire of {capital:region}.",
    Happened.NO_FLAG_LEFT: "No flags are left, so {capital:region} founds no empire.",
    Happened.EMPIRE_ENDED: "The empire of {capital:region} is no more.",
    Happened.FREED: "{region:region} is sovereign again.",
    Happened.MARCHED_ON_COMPANY: (
        "{attacker:region} invades the Company's {defender:region} with {towers} {modifier:plus}."
    ),
    Happened.COMPANY_ATTACKED: (
        "The Company is attacked in {region:region}: {force} + {unrest} for unrest = {strength} "
        "against {defence}."
    ),
    Happened.HELD: "The Army of {army:region} holds {region:region}.",
    Happened.REGION_LOST: "The Company loses {region:region}.",
    Happened.INVADERS_SIGHTED: "Foreign invaders make for {regions:region}.",
    Happened.INVADERS_LANDED: (
        "Invaders of strength {strength} land in the Company's {region:region}."
    ),
    Happened.FOREIGN_INVASION: (
        "{region:region} is invaded: {strength} against {defence}, so it {succeeded:fares}."
    ),
    Happened.ELEPHANT_MARCHED: "The Elephant stands in {region:region}, facing {facing:region}.",
    Happened.ELEPHANT_WITHIN: "The Elephant stands within {region:region}, where rebellion looms.",
    # Parliament and Upkeep
    Happened.LAW_DRAWN: "{seat} draws {law:law}.",
    Happened.NO_OLD_IDEAS: (
        "With no discards to revive, Old Ideas Made New goes back into the deck."
    ),
    Happened.LAW_SELECTED: "{seat} proposes {law:law}, with a support of {support:signed}.",
    Happened.POLICY_CHOSEN: "{seat} turns the dial to {policy:policy}.",
    Happened.ACCUSED: "{seat} moves to impeach {piece:thing}.",
    Happened.WINDOW_TAX_ADDED: "{seat}'s Tax Collectors add a window tax.",
    Happened.VOTING_BEGAN: "Round {round} of voting opens at {support:signed}.",
    Happened.VOTED_FOR: "{seat} casts {votes:#vote} for, with {source:source}: {support:signed}.",
    Happened.VOTED_AGAINST: (
        "{seat} casts {votes:#vote} against, with {source:source}: {support:signed}."
    ),
    Happened.BACKED: "{seat} will oppose the law on {leader:name}'s behalf.",
    Happened.LEADS_OPPOSITION: "{seat} leads the opposition with {votes:#vote}.",
    Happened.LAW_PASSED: "{law:law} passes at {support:signed}, to {seat}'s credit.",
    Happened.LAW_FAILED: "{law:law} fails at {support:signed}.",
    Happened.TOOK_POWER: "{seat} becomes Prime Minister.",
    Happened.POLICY_ENACTED: "The policy takes effect: {policy:policy}.",
    Happened.SUBSIDISED: "{seat} receives £{amount} for {target:targets}.",
    Happened.MARKERS_SWAPPED: "On the Power track, {markers:targets} change places.",
    Happened.TAX_PAID: "{seat} pays £{amount} in tax.",
    Happened.FORFEITED: "{seat} gives up {item:thing}.",
    Happened.LAW_USED: "{seat} invokes {law:law}.",
    Happened.REPEALED: "{law:law} is repealed.",
    Happened.DEBT_CLEARED: "The Company's Debt is cleared.",
    Happened.SHARE_VALUE_ROSE: "Each share is now worth {value} VP, won or lost.",
    Happened.GOVERNOR_GENERAL_CREATED: (
        "A Governor General replaces the Director and all Governors."
    ),
    Happened.REQUISITIONED: "{seat} sends {piece:thing} to the war.",
    Happened.FAMINE: "Famine brings turmoil to {region:region}.",
    Happened.LAWS_RESHUFFLED: "The discarded laws are shuffled back into the deck.",
    Happened.UPKEEP_PAID: "{seat} pays £{amount} in upkeep.",
    Happened.REFRESHED: "Writers return, extra ships leave and the Armies are made ready.",
    # Promise cards and blackmail
    Happened.CALLED_IN: "{seat} calls in {promise:thing}.",
    Happened.PROMISE_PAID: "{seat} pays {holder:name} £{amount}.",
    Happened.BLACKMAILED: "{seat} plays {card:card}.",
    Happened.INTERCEPTED: "{seat} foils {victim:name}'s {card:card} and takes the card.",
    Happened.DEFRAUDED: "{seat} rolls {faces:faces} and takes £{amount} from the Balance.",
    Happened.GIFT: "{seat} receives £{amount} from {region:region}.",
    # Final Scoring
    Happened.POWER_COUNTED: "{seat} has {power} power, and gains {points} VP.",
    Happened.SCORED: "{seat} scores {points:signed} VP: {account:account}.",
    Happened.BLAME_DRAWN: "The public gives its verdict: {failure:failure}",
}

REFLEXIVE: dict[str, tuple[str, str]] = {
    Happened.APPOINTED: ("family", "{seat} takes command of the Army of {army:region}."),
    Happened.SUPPORTED: ("candidate", "{seat} stands for the Chair, and now has {votes:#share}."),
    FirmEvent.INVESTED: (
        "firm",
        "{seat} invests {stake:thing} in the family's own firm, which gains £{amount}.",
    ),
    FirmEvent.FIRM_PAID: ("firm", "{seat} receives £{amount} from the family's own firm."),
}
"""The fact that names a second family, and the line for when that is the doer itself."""

_AIMS = {
    Venture.ENVOY: "rolls {faces:faces} for an envoy",
    Venture.TRADE: "rolls {faces:faces} for the Trade of the {place:office}",
    Venture.DEPLOY: "rolls {faces:faces} for the Deploy of the Army of {place:region}",
    Venture.ADMINISTER: "rolls {faces:faces} to administer as {place:office}",
    Venture.GOVERN: "rolls {faces:faces} to govern as Governor General",
    Venture.CHINA: "rolls {faces:faces} to trade in China",
    Venture.FIRM: "rolls {faces:faces} for the Trade of {place:thing}",
}
_PAID_AIMS = {
    Venture.ENVOY: "spends £{cost} on an envoy, and rolls {faces:faces}",
    Venture.GOVERN: "spends £{cost} to govern, and rolls {faces:faces}",
}
"""For the checks whose cost no other line gives. A re-roll has none, nor has an older game."""

SECRET_EVENTS = {Happened.TOOK_BLACKMAIL: "{seat} takes a blackmail card: {card:card}."}

_RUNS: tuple[tuple[str, ...], ...] = (
    (Happened.DRAFTED,),
    (Happened.TOOK_POSITION,),
    (Happened.STAYED, Happened.TIRED, Happened.PENSIONED, Happened.TERM_ENDED),
    (Happened.PENSIONERS_LEFT, Happened.DISPLAY_DEALT),
    (Happened.SHARE_CREATED,),
    (Happened.LAW_DRAWN,),
    (Happened.BONUSES,),
    (Happened.UPKEEP_PAID,),
    (Happened.POWER_COUNTED,),
    (Happened.PLEDGE_LAPSED,),
    (FirmEvent.BID_SHOWN, FirmEvent.HOBNOBBED),
)
"""Lines that are one action for as long as they follow each other, whoever they are about."""
_RUN_OF = {kind: run for run in _RUNS for kind in run}
_DEEDS_IN_A_ROW = (
    Happened.RETIRED,
    Happened.TOOK_CARD,
    Happened.TOOK_BLACKMAIL,
    Happened.MARRIED,
    Happened.DISCARDED,
    Happened.NO_ACTION,
    Happened.WRITER_ENLISTED,
    Happened.OFFICER_ENLISTED,
    Happened.SHARE_SOUGHT,
    Happened.PURCHASED,
    Happened.FILLED,
    Happened.CALLED_IN,
    Happened.VOTED_FOR,
    Happened.VOTED_AGAINST,
    FirmEvent.FIRM_FORMED,
    FirmEvent.INVESTED,
    FirmEvent.FIRM_FITTED,
    FirmEvent.BOUGHT_BACK,
    FirmEvent.FIRM_FILLED,
    FirmEvent.FIRM_EXPENSES,
    FirmEvent.FIRM_SHORT,
    FirmEvent.FIRM_DIVIDENDS,
    FirmEvent.DISSOLVED,
    CrownEvent.CUBES_PAID,
    CrownEvent.HANDED_OVER,
)
"""Lines that are one action for as long as one family goes on."""
OPENERS = frozenset(
    (
        *_RUN_OF,
        *_DEEDS_IN_A_ROW,
        Happened.PHASE_BEGAN,
        Happened.ELECTION_CALLED,
        Happened.HIRED,
        Happened.LEFT_VACANT,
        Happened.ACTS,
        Happened.SKIPPED,
        Happened.CALLED_ON,
        Happened.DECLARED,
        Happened.EXPENSES,
        Happened.DIVIDENDS,
        Happened.NO_DIVIDENDS,
        Happened.CALM,
        Happened.STORMS,
        Happened.EVENT,
        Happened.VOTING_BEGAN,
        Happened.LAW_PASSED,
        Happened.LAW_FAILED,
        Happened.REFRESHED,
        Happened.PLAN_ANNOUNCED,
        Happened.BIDS_ASKED,
        Happened.DEAL_OPENED,
        Happened.REPAID,
        Happened.BLACKMAILED,
        Happened.BLAME_DRAWN,
        FirmEvent.SESSION_CALLED,
        FirmEvent.TAKEN_OVER,
        FirmEvent.MERGED,
        FirmEvent.STRATEGY_SHOWN,
        CrownEvent.AI_CARD,
    )
)
_ENDS_OF_ASIDES = (
    Happened.DEAL_STRUCK,
    Happened.DECLINED,
    Happened.WITHDREW,
    Happened.PROMISE_PAID,
    Happened.BID_MADE,
    Happened.NO_BID,
    Happened.BID_LAPSED,
)
_ANSWERS = (Happened.COUNTERED, Happened.DEAL_STRUCK, Happened.DECLINED)
_VERDICTS = (Happened.PLEDGE_KEPT, Happened.PLEDGE_BROKEN)
_PREAMBLES = (Happened.PLAN_ANNOUNCED, *_VERDICTS)
"""Lines that lead up to the same family's deed."""


def special_line(event: Event) -> str | None:
    """The phrase for an event whose facts call for other words than its kind's."""
    if event.kind == Happened.CHECKED:
        venture = Venture(str(event.facts["venture"]))
        aims = _PAID_AIMS if "cost" in event.facts else _AIMS
        return f"{{seat}} {aims[venture]}: {{result:result}}."
    if event.kind == CrownEvent.CLIMATE_SHIFTED and event.facts["before"] == event.facts["climate"]:
        return crown.SAME_CLIMATE
    if event.kind == CrownEvent.CUBES_PAID and "request" in event.facts:
        return (
            crown.FAVOR_BOUGHT
            + crown.NEW_CHECKS[bool(event.facts["dropped"]), bool(event.facts["gained"])]
        )
    fact, phrase = REFLEXIVE.get(event.kind, ("", None))
    return phrase if event.facts.get(fact) == event.seat else None


def begins_action(before: Event, event: Event) -> bool:
    """A consent goes with what it allows, and an office's first deed with its being called."""
    if event.kind in (Happened.PHASE_BEGAN, Happened.DEAL_OPENED, Happened.ACTS):
        return True
    if event.kind in (Happened.NO_BID, Happened.BID_LAPSED):
        return False
    if before.kind in _ENDS_OF_ASIDES:
        return not (before.kind == Happened.BID_MADE and event.kind in _ANSWERS)
    if before.kind == Happened.CONSENTED:
        return False
    if before.kind in _PREAMBLES and before.seat == event.seat:
        return False
    if event.kind in _VERDICTS:
        return before.seat != event.seat
    if event.kind in (Happened.CONSENTED, Happened.REFUSED):
        return before.seat != event.facts["asker"]
    if event.kind in _RUN_OF:
        return before.kind not in _RUN_OF[event.kind]
    if event.kind in _DEEDS_IN_A_ROW:
        return before.seat != event.seat
    if (before.kind, event.kind) == (Happened.CALLED_ON, Happened.PLAN_ANNOUNCED):
        return False
    return event.kind in OPENERS and (before.kind, before.seat) != (Happened.ACTS, event.seat)


_WINNER = "{winner:name} wins with {points} VP{tied:on_a_tie}."
ENDINGS = {
    Ending.SURVIVED: f"The Company survives. {_WINNER}",
    Ending.FAILED: f"The Company fails on turn {{turn}}. {_WINNER}",
}

SCORE_LINES = {
    Account.PRIZES: "Prizes",
    Account.LUXURIES: "Luxuries",
    Account.SPOUSES: "Spouses",
    Account.POWER: "Power award",
    Account.SHARES: "Company shares",
    Account.WORKSHOPS: "Workshops",
    Account.BLAME: "Failure card",
    Account.FIRMS: "Firms",
    Account.EARLY_FAILURE: "Turn of failure",
}
