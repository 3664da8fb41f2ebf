"""What a family says with an offer or an answer."""

from typing import Any

from engines.core.events import Facts
from engines.core.wording import capitalised, counted, percent
from engines.john_company.mechanics.success import odds
from engines.john_company.names import Enterprise, Promise
from engines.john_company.rules.deals.grounds.kinds import ME, YOU, Ground, Preface, read
from engines.john_company.vocabulary import Reason
from engines.john_company.wording import describe
from engines.john_company.wording.interests import HOLDINGS, InterestWording

_PRIZE = "the £{cost} prize is worth {vp} VP"
_MARGIN = "Standing is {spaces:#space} from failure"
_ROUTE = "With {ships:#ship}, {home:region}'s best route"
_BACKING = "That puts {count:#share} behind {whom:whom}"

GROUNDS: dict[str, str] = {
    Ground.SHORT_OF_TAX: "I owe £{due} in tax and hold {cash:purse}.",
    Ground.SHORT_OF_UPKEEP: "My upkeep is £{due} and I hold {cash:purse}.",
    Ground.IN_DEBT: "I have pledged to pay £{due}, and hold {cash:purse}.",
    Ground.PENSIONERS_WAIT: f"I have {{pensioners:#pensioner}} and £{{cash}}, and {_PRIZE}.",
    Ground.SAVING_TO_RETIRE: f"I have £{{cash}} to retire {{offices:#officeholder}}, and {_PRIZE}.",
    Ground.LUXURY_IN_REACH: (
        "I hold {cash:purse}. With this I could afford a £{cost} luxury, worth {vp} VP."
    ),
    Ground.PURSE_GROWS: "That takes my cash from £{cash} to £{after}.",
    Ground.LEAVES_NO_UPKEEP: "Paying £{price} leaves me {left:purse}, and my upkeep is £{due}.",
    Ground.LEAVES_NO_PRIZE: f"Paying £{{price}} leaves me {{left:purse}}, and {_PRIZE}.",
    Ground.SHARE_OF_PURSE: "£{price} is a lot when I hold £{cash}.",
    Ground.CAN_AFFORD: "I can spare £{price} of my £{cash}.",
    Ground.BUYS_YOUR_PRIZE: "£{price} would put the £{cost} prize, and its {vp} VP, in your reach.",
    Ground.NOBODY_TO_RETIRE: "It is the last turn, and I have nobody left to buy a prize for.",
    Ground.ADDS_LITTLE: "£{price} adds little to my £{cash}.",
    Ground.YOU_CAN_PAY: "You hold £{theirs}, and I hold {cash:purse}.",
    Ground.NO_CASH: "I have no cash to bid with.",
    Ground.POWER_LEVEL: "It would put {who:whom} level with {whom:whom} on {power} power.",
    Ground.POWER_AHEAD: "It would put {who:whom} ahead of {whom:whom}, by {power} power to {less}.",
    Ground.CARD_SCORES: "{card:that} would score {vp} VP.",
    Ground.CARD_PAYS: "{card:that} would pay £{bonus} {turns:in_each}.",
    Ground.CARD_VOTES: "{card:that} would bring {votes:#vote} in Parliament.",
    Ground.CARD_POWER: "{card:that} would count for {power} power.",
    Ground.SHIP_UNFITTED: "{card:that} pays nothing until its ship is fitted, for £{cost}.",
    Ground.NO_BONUSES_LEFT: "The last bonuses are paid, so {card:that} can earn no more.",
    Ground.COURT_MAJORITY: "It would give {who:whom} control of the Court: {held:#share} of {of}.",
    Ground.SHARE_SCORES: "A share scores {vp} VP if the Company lasts{turns:and_draws}.",
    Ground.SHARE_AT_RISK: f"A share costs {{vp}} VP if the Company fails, and {_MARGIN}.",
    Ground.FIRM_SHARE: "A share in {who:whose} firm scores {halves:half} VP as things stand.",
    Ground.FIRM_TRADES: "{who:whose} firm has {ships:#ship}, and last paid out {paid:purse}.",
    Ground.BLACKMAIL_POWER: "A blackmail card can be worth up to {most} power.",
    Ground.BLACKMAIL_UNSEEN: "I have not seen that card.",
    Ground.ONLY_A_LOOK: "It is only a look: the card stays with {who:whom}.",
    Ground.CUBES_HELD: "I hold {mine:#cube} to your {yours}.",
    Ground.CASH_PROMISE: "{who:whose} cash promise is good for up to £{n} at any time.",
    Ground.BONUS_PROMISE: "That promise of a bonus covers {who:whose} {n:#paid office}.",
    Ground.VOTES_PROMISE: "That promise of votes commands {who:whose} {n:#vote}.",
    Ground.NEPOTISM_PROMISE: "That promise allows nepotism, and {who:has} {n:#hiring office}.",
    Ground.PICK_PROMISE: "That promise takes a Season pick, and {who:has} {n} to retire.",
    Ground.IDLE_PROMISE: "{promise:a_promise} brings nothing while {who:has} {promise:lacking}.",
    Ground.PRESIDENT_EARNS: (
        "{home:region} has {bonus:#{limit:limit}}, so its President can earn £{bonus} a turn."
    ),
    Ground.PRESIDENT_IDLE: "As things stand, the President of {home:region} can earn nothing.",
    Ground.CHAIR_SPENDS: "The Chairman has a Balance of £{balance} to share out.",
    Ground.HIRES_PRESIDENTS: "The {office:office} has {vacant:#President} to hire.",
    Ground.SHIPS_WAIT: "{who:has} {ships:#ship} waiting for Shipping to fit.",
    Ground.ASSIGNS_OFFICERS: "{who:has} {officers:#new officer} for Military Affairs to post.",
    Ground.GOVERNOR_ROLLS: (
        "The Governor of {region:region} starts with {dice:#die|dice}: {dice:chance}."
    ),
    Ground.POST_RETIRES: (
        "A post leads to retirement, and {who:whose} £{cash} buys a prize worth {vp} VP."
    ),
    Ground.OFFICES_HELD: "You hold {yours:#office}, and I hold {mine:or_none}.",
    Ground.POSTS_TO_RETIRE_FROM: "Prizes go to officeholders, and I have {offices:or_none}.",
    Ground.DEAR_POST: "£{price} is a lot for a post that can earn £{bonus} a turn.",
    Ground.UNPAID_POST: "£{price} is a lot for a post that pays no bonus.",
    Ground.RIVAL_CANDIDATES: "{families} families have a candidate for that post.",
    Ground.BALLOT: f"{_BACKING}, and the Chair takes {{needed}}.",
    Ground.SHORT_BALLOT: f"{_BACKING}, short of the {{needed}} that the Chair takes.",
    Ground.SHARES_HELD: "I hold {mine:#share} to your {yours}.",
    Ground.COMMAND: (
        "The Army of {home:region} has a strength of {strength}, and its Commander takes the "
        "trophies."
    ),
    Ground.DEBT_COSTS: "{debt:ordinal} Debt raises expenses to £{total}.",
    Ground.DEBT_FUNDS: "Borrowing adds £{pounds} to a Balance of £{balance}.",
    Ground.FUNDS_DICE: "With £{dice}, {office:roller} could roll {dice:#die|dice}: {dice:chance}.",
    Ground.FUNDS_TOO_LITTLE: "{office:roller} would have only {dice:#die|dice}: {dice:chance}.",
    Ground.FUNDED_ALREADY: "{office:roller} can roll {dice:#die|dice} already: {dice:chance}.",
    Ground.FUNDS_SHIPS: "With £{total}, Shipping has the price of fitting {ships:#ship}.",
    Ground.ROUTE_GROWS: f"{_ROUTE} rises from £{{old}} to £{{new}}.",
    Ground.ROUTE_SHRINKS: f"{_ROUTE} falls from £{{old}} to £{{new}}.",
    Ground.ROUTE_STAYS: f"{_ROUTE} stays at £{{old}}.",
    Ground.WRITER_EARNS: (
        "{home:region} can fill {orders:#order}, and a writer on one earns £{wage}."
    ),
    Ground.WRITERS_IDLE: "{home:region} would have {writers:#writer} for {orders:#order}.",
    Ground.TRADE_EARNS: "Filling {orders:#order} there brings the Company £{income}.",
    Ground.TRADE_PAYS: "That Trade can pay you {yours:purse} and me {mine:purse}.",
    Ground.ODDS: "{place:roller} would roll {dice:#die|dice}: {dice:chance}.",
    Ground.DISMISSAL: "With {dice:#die|dice}, the risk to {who:whose} post is {dice:catastrophe}.",
    Ground.OFFICERS_THERE: (
        "{who:would} have {officers:#officer} in the Army of {home:region}, of strength {strength}."
    ),
    Ground.ARMY_STRENGTH: "The Army of {home:region} would have a strength of {strength}.",
    Ground.ARMY_WEAKENED: "The Army of {home:region} would be left a strength of {strength}.",
    Ground.ALLIANCE_COSTS: "That alliance takes £{cost} of {home:region}'s £{treasury}.",
    Ground.LOOT: "The loot of {region:region} can pay you {yours:purse} and me {mine:purse}.",
    Ground.TROPHIES: "Taking {region:region} wins {who:whom} {trophies:#trophy|trophies}.",
    Ground.OFFICERS_AT_RISK: "I have {officers:#officer} to lose in the Army of {home:region}.",
    Ground.DIVIDENDS_PAY: "{n:#dividend} would pay you {yours:purse} and me {mine:purse}.",
    Ground.DIVIDENDS_RAISE_STANDING: (
        "Paying out £{total} beats Expectations of £{expected}, and raises Standing."
    ),
    Ground.BALANCE_LEFT: "Paying {n:#dividend} leaves {left:purse} for next turn's offices.",
    Ground.TAX_COSTS: "That policy's tax costs {who:whom} £{pounds}.",
    Ground.BONUS_PAYS: "That policy pays {who:whom} £{pounds}.",
    Ground.POLICY_POWER: "That policy gives {who:whom} {power} power.",
    Ground.POLICY_WEAKENS: "That policy costs {who:whom} {power} power.",
    Ground.SWAP_POWER: "That swap changes {who:whose} power by {power:signed}.",
    Ground.LAW_HELPS: "{law:law} would help {held}.",
    Ground.LAW_HURTS: "{law:law} would hurt {held}.",
    Ground.WINDOW_TAX: "A window tax costs you {yours:purse} and me {mine:purse}.",
    Ground.LAW_CREDIT: "Passing the law gives {who:whom} 1 power.",
    Ground.LAW_CLEARS_DEBT: "That law clears the Company's {debt} Debt.",
    Ground.LAW_SAVES_STANDING: f"The Company loses Standing if that law fails, and {_MARGIN}.",
    Ground.GOVERNMENT_FALLS: (
        "If the law fails, {who:would} replace {whom:whom} as Prime Minister, for {power} power."
    ),
    Ground.VOTES_TURN: "{votes:#vote} would turn the law from {old:signed} to {new:signed}.",
    Ground.VOTES_FALL_SHORT: "{votes:#vote} would still leave the law at {new:signed}.",
    Ground.VOTES_COST: "I would have to buy {votes:#vote}, for £{pounds}.",
    Ground.LAW_STANDS: "The law stands at {support:signed} and {who:has} {votes:#vote}.",
    Ground.LAW_STARTS: "{law:law} starts at {support:signed} and I have {votes:#vote}.",
    Ground.VOTES_HELD: "I have {mine:#vote} to your {yours}.",
    Ground.INVESTMENT: "The investment brings {who:whose} firm £{pounds}.",
    Ground.DILUTED: "One more share leaves {who:whom} {held} of the firm's {of}.",
    Ground.FIRM_SHIP: "{who:whose} firm would have {ships:#ship} to trade with.",
    Ground.FIRM_CONTROL: (
        "{who:would} run a firm of {ships:#ship}, holding {held:#share} in {of}."
    ),
    Ground.MERGER_POINTS: "The merger takes {who:whose} shares from {old:half} to {new:half} VP.",
    Ground.MERGER_FLEET: "{who:would} run the merged firm, with its {ships:#ship}.",
    Ground.PRISON: "Debtor's Prison would take {who:whose} {shares:#share}, and {vp} VP.",
    Ground.LOAN_RETURNS: "That is £{amount} back on a loan of £{lent}.",
    Ground.PAID_LATER: "That brings {who:whom} £{amount} at the end of the turn.",
    Ground.LOAN_UNCOVERED: "{who:would} owe £{amount}, and {who:has} {cash:purse} today.",
    Ground.LOAN_COVERED: "{who:whose} bonuses of £{bonus} cover the £{amount}.",
    Ground.OWES_ALREADY: "You already owe £{owed}.",
    Ground.BROKE_PLEDGES: "You have broken {broken} of {of:#pledge}.",
    Ground.WRONGED: "You broke a pledge to me on turn {turn}, so I need better terms from you.",
    Ground.KEPT_PLEDGES: "{who:has} kept {kept} of {of:#pledge}.",
    Ground.UNTRIED: "A pledge binds nobody, and you have yet to keep one.",
    Ground.LEADS: "You lead me by {points} VP.",
    Ground.LEADS_IN_POWER: "You show {yours} power to my {mine}.",
    Ground.RIVAL_BID: "{who:name}'s bid includes £{bid}.",
    Ground.BEATS_BID: "£{price} beats {who:name}'s £{bid}.",
    Ground.ONLY_BID: "I asked for bids, and yours is the only one that stands.",
    Ground.TURNED_DOWN: "You turned this down at £{price}.",
    Ground.REFUSED_BEFORE: "I have turned this down at £{price} already.",
    Ground.BETTERED: "You have moved from £{old} to £{new}.",
    Ground.NO_CANDIDATE: "I have no candidate for {office:office}.",
    Ground.ONLY_CANDIDATE: "Only my family has a candidate for {office:office}.",
    Ground.NO_SHARES: "I hold no share, so it is nothing to me.",
    Ground.FEW_SHARES: "Each dividend pays my {held:#share} only £{held} of £{of}.",
    Ground.CHAIR_OUT_OF_REACH: "Your shares and mine make {both}, and the Chair takes {needed}.",
    Ground.NO_TREASURY: "I hold none of the {of} offices that you can fund.",
    Ground.NO_SHIP_WAITS: "I have no ship waiting to be fitted.",
    Ground.NO_WRITER: "I have no writer waiting in {home:region}.",
    Ground.NO_OFFICER: "I have no officer ready in the Army of {home:region}.",
    Ground.NO_TRAINEE: "I have no new officer to be posted.",
    Ground.TOO_FEW_VOTES: (
        "The law is at {support:signed}, and even with cash you can cast only {votes:#vote}."
    ),
    Ground.CANNOT_TURN: "The law is at {support:signed}, and you may not vote {side} it.",
    Ground.RESULT_SUITS: "The law is at {support:signed}, and that result suits me.",
    Ground.CONTENT: "No other choice of yours would gain me enough to pay for.",
    Ground.TOO_DEAR: "The choice that I want would cost too much of my £{cash}.",
    Ground.HAS_TALKED: "We have already had talks over this decision.",
    Ground.POLICY_SPARES: "The policy neither pays nor costs me anything.",
}
TERM_PAYS, TERM_COSTS = " That counts £{} from the term.", " That counts the term's cost of £{}."
PREFACES = {
    Preface.PREFERS_PLAN: "I prefer my plan.",
    Preface.PLAN_SUITS: "Your plan suits me.",
    Preface.PLAN_HARMS: "I dislike your plan.",
}
REASONS: dict[str, str] = {
    Reason.FAIR: "That seems fair.",
    Reason.NEEDS_CASH: "I need the cash.",
    Reason.HELPS_COMPANY: "It would be good for the Company.",
    Reason.HELPS_FAMILY: "It suits my family's plans.",
    Reason.WANTS_OFFICE: "I want that post for my family.",
    Reason.WANTS_VOTES: "I need votes in Parliament.",
    Reason.WANTS_CONSENT: "I need your consent.",
    Reason.WANTS_MORE: "It is worth more to me than that.",
    Reason.KEEPS_CASH: "I cannot spare the cash.",
    Reason.KEEPS_SHARES: "It would weaken me in the Court.",
    Reason.HARMS_COMPANY: "It would harm the Company.",
    Reason.HELPS_LEADER: "You are too far ahead for me to help you.",
    Reason.DOUBTS_WORTH: "I doubt that it will ever pay.",
    Reason.ENOUGH_TALK: "We have been over this already.",
}
"""The stock reasons of versions 1 and 2."""
LACKING = {
    Promise.CASH: "no cash",
    Promise.OFFICE_BONUS: "no office that earns a bonus",
    Promise.ENTERPRISE_VOTES: "no votes",
    Promise.NEPOTISM_CONSENT: "no office that hires",
    Promise.LONDON_SEASON_PICK: "nobody to retire",
}
ONE_MORE = (
    *("a first", "a second", "a third", "a fourth", "a fifth"),
    *("a sixth", "a seventh", "an eighth", "a ninth", "a tenth"),
)
ORDINARY = (Enterprise.WORKSHOP, Enterprise.LUXURY)
PHRASES = REASONS | GROUNDS


class SpeechWording(InterestWording):
    """The words of a family that speaks of itself as "I", and to another as "you"."""

    def spoken(self, reason: str) -> str:
        """The sentence for the reason of a move, an event or a deal."""
        said = read(reason)
        sentence = capitalised(self.format(PHRASES[said.kind], **self._figures(said.facts)))
        if isinstance(term := said.facts.get("term"), int):
            sentence += (TERM_PAYS if term > 0 else TERM_COSTS).format(abs(term))
        preface = said.facts.get("preface")
        return f"{PREFACES[Preface(str(preface))]} {sentence}" if preface else sentence

    def _figures(self, facts: Any) -> Facts:
        if "holding" not in facts:
            return dict(facts)
        held = self.format(HOLDINGS[facts["holding"]], n=facts["n"])
        return {**facts, "held": held.replace("your", self.whose(facts["who"]), 1)}

    def quoted(self, reason: str) -> str:
        return reason and f" “{self.spoken(reason)}”"

    def because(self, reason: str) -> str:
        return reason and f":{self.quoted(reason)}"

    def whom(self, who: int | str) -> str:
        return who if isinstance(who, str) else self.name(who)

    def whose(self, who: int | str) -> str:
        return {ME: "my", YOU: "your"}.get(str(who), f"{self.whom(who)}'s")

    def has(self, who: int | str) -> str:
        return {ME: "I have", YOU: "you have"}.get(str(who), f"{self.whom(who)} has")

    def would(self, who: int | str) -> str:
        return "I would" if who == ME else f"{self.whom(who)} would"

    def purse(self, pounds: int) -> str:
        return f"£{pounds}" if pounds else "nothing"

    def or_none(self, number: int) -> str:
        return str(number or "none")

    def half(self, halves: int) -> str:
        return f"{halves / 2:g}".replace("-", "−")

    def that(self, card: str) -> str:
        kind = self.components.kind_of[card]
        return f"that {kind}" if kind in ORDINARY else self.card(card)

    def in_each(self, turns: int) -> str:
        return "once more" if turns == 1 else f"in each of {counted(turns, 'turn')}"

    def and_draws(self, turns: int) -> str:
        return f", and can draw dividends {self.in_each(turns)}" if turns else ""

    def limit(self, limit: str) -> str:
        """What holds a President's bonus down."""
        return "ship" if limit == "ships" else "order within reach|orders within reach"

    def a_promise(self, promise: str) -> str:
        return f"that {describe.PROMISE_NAMES[Promise(promise)].lower()} promise"

    def lacking(self, promise: str) -> str:
        return LACKING[Promise(promise)]

    def ordinal(self, number: int) -> str:
        return ONE_MORE[number - 1] if number <= len(ONE_MORE) else f"reaching {number}"

    def roller(self, place: str) -> str:
        """A Presidency, by its region or its President, or another office."""
        home = place.removeprefix("president_")
        return self.region(home) if home in self.components.regions else f"the {self.office(place)}"

    def chance(self, dice: int) -> str:
        return percent(odds(dice).success)
