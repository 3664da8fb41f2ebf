"""An account of moves in words: what each item is, what it does, and what it means "for you"."""

import re
from collections import Counter
from typing import Any

from engines.core.events import Note
from engines.core.wording import Phrases, capitalised, listed, percent, signed
from engines.john_company import ids, names
from engines.john_company.firms.vocabulary import FirmPrompt
from engines.john_company.mechanics.success import SIX, odds
from engines.john_company.rules.deals.interests.vocabulary import Figure, Gist, Holding, Title
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt, is_consent
from engines.john_company.wording.describe import ALL_PHASES
from engines.john_company.wording.previews import PreviewNouns

MATTERS: dict[str, tuple[str, str]] = {
    Prompt.ALLOW_NEPOTISM: (
        "nepotism in the hire",
        "{asker:name}'s own candidate as {subject:title}",
    ),
    Prompt.ALLOW_COMMAND: (
        "nepotism in the command",
        "{asker:name}'s own in command of {subject:thing}",
    ),
    Prompt.ALLOW_DEBT: ("one more Debt", "one more Debt"),
    Prompt.ALLOW_ALLIANCE: ("the alliance", "{asker:name}'s alliance with {subject:thing}"),
    Prompt.ALLOW_BROKER: ("the use of the Stock Broker", "{asker:name}'s use of the Stock Broker"),
    Prompt.ALLOW_COALITION: ("a coalition", "a coalition with {asker:name}"),
    Prompt.ALLOW_WINDOW_TAX: ("a window tax", "{asker:name}'s window tax"),
    FirmPrompt.ALLOW_INVESTMENT: ("the investment", "{asker:name}'s investment"),
    FirmPrompt.ALLOW_SHIP: ("the firm's use of the ship", "{asker:name}'s use of {subject:thing}"),
    FirmPrompt.ALLOW_TAKEOVER: ("the takeover", "{asker:name}'s takeover"),
    FirmPrompt.ALLOW_MERGER: ("the merger", "{asker:name}'s merger"),
    FirmPrompt.ALLOW_DISSOLUTION: ("dissolving the firm", "dissolving the firm"),
    FirmPrompt.RESCUE: ("the firm's rescue", "the rescue of {asker:name}'s firm"),
    FirmPrompt.WAIVE: ("a smaller dividend", "a smaller dividend from {asker:name}'s firm"),
}
"""What a consent is to: for an event of version 2, and for one that names who asked."""
BUSINESS: dict[str, str] = {
    Prompt.ELECT: "It casts its ballot for Chairman.",
    Prompt.BREAK_DEADLOCK: "It breaks the deadlock, and names the Chairman.",
    Prompt.ALLOCATE: "It takes Debt and funds the offices.",
    Prompt.DIRECT: "It sends envoys, and transfers writers and ships.",
    Prompt.SHIPPING: "It fits, buys and leases ships.",
    Prompt.MILITARY: "It transfers troops, and assigns new officers.",
    Prompt.ASSIGN: "It assigns the new officers.",
    Prompt.APPOINT: "It appoints a Commander.",
    Prompt.DIVIDENDS: "It sets the dividends.",
    Prompt.SELECT_LAW: "It chooses the law to propose.",
    Prompt.POLICY: "It chooses the policy that goes with the law.",
    Prompt.NEW_POLICY: "It chooses the new policy.",
    Prompt.VOTE: "It casts its votes on the law.",
    Prompt.CLOSE_VOTE: "It closes the vote, or goes round again.",
}
"""What a family that asks for bids has to sell."""
TITLES: Phrases = {
    Title.MOVE: "{move:label}",
    Title.CONSENT: "Consent to {matter:matter}",
    Title.REFUSE: "Refuse {matter:matter}",
    Title.TAKE_DEBT: "Take {n} Debt",
    Title.ASK_FOR_DEBT: "Take {n} Debt ({asked} by the Court's consent)",
    Title.NO_DEBT: "Take no {is_more:more}Debt",
    Title.FUND: "£{n} to {office:desk}",
    Title.NO_FUNDS: "Nothing to {office:desk}",
    Title.HIRE: "Hire {piece:thing}",
    Title.SEND: "{piece:thing} to {target:station}{times:times}",
    Title.FIT: "Fit {n:#ship} for {target:station}",
    Title.FIT_ONE: "Fit {owner:name}'s ship for {target:station}",
    Title.BUY: "Buy {n:#ship} for {target:station}",
    Title.LEASE: "Lease {n:#ship} for {target:station}",
    Title.LEFT_UNFITTED: "Leave {n:#ship} unfitted",
    Title.NO_SHIP: "No ship for {target:station}",
    Title.NO_TRANSFERS: "Make no more transfers",
    Title.ASSIGN: "{n:#new officer} to {target:station}",
    Title.TRADE: "Trade in {regions:region}",
    Title.NO_TRADE: "Finish without trading",
    Title.NO_DEPLOY: "Finish without deploying",
    Title.VOTE_FOR: "Cast {n:#vote} for",
    Title.VOTE_AGAINST: "Cast {n:#vote} against",
}
_WITH_PLEDGES = ". With the pledges it would {kept:pass_or_fail}, at {kept:signed}"
FIGURES: Phrases = {
    Figure.BALANCE: "Balance £{before} → £{after}",
    Figure.BALANCE_STAYS: "Balance stays £{n}",
    Figure.BALANCE_AND_STANDING: "Balance £{before} → £{after}, and Standing rises",
    Figure.DEBT: "Debt would be {debt}, Balance £{before} → £{after}",
    Figure.DEBT_STAYS: "Debt stays {n}",
    Figure.EXPENSES: "Expenses £{before} → £{after}",
    Figure.EXPENSES_STAY: "Expenses stay £{n}",
    Figure.TREASURY: "Treasury £{before} → £{after}",
    Figure.TREASURY_STAYS: "Treasury stays £{n}",
    Figure.TO_SPEND: "Shipping has £{n} left to spend",
    Figure.ODDS: "{dice:#die|dice}: {dice:success} to succeed",
    Figure.BEST_ODDS: "At best {dice:#die|dice}: {dice:success}",
    Figure.MOST_DICE: "With at most {n:#die|dice}",
    Figure.NO_DICE: "No money for a single die",
    Figure.PORT_CLOSED: "The home port is closed",
    Figure.FITS: "Enough to fit {n} of {waiting:#ship}",
    Figure.SHARES_PAID: "The most that your {n:#share} can have",
    Figure.COULD_HAVE: "You could have £{n}",
    Figure.LOANS: "{n:#loan}, and Standing falls by {spaces}",
    Figure.SHARES_AT_STAKE: "You hold {n:#share}",
    Figure.CANDIDATES: "As {office:office}, from {n:#family|families}",
    Figure.IF_THEY_CONSENT: "As {office:office}, with the consent of {families:name}",
    Figure.CANDIDATE: "{piece:yours} could have it",
    Figure.BALLOT: "Shares {before} → {after}, of {needed} needed",
    Figure.BALLOT_AND_OWN: "Makes {total} shares with the candidate's own, of {needed} needed",
    Figure.SHARES_SHORT: "{n:#more share} needed, and {giver:name} holds {held}",
    Figure.ALSO_NEEDS: "It also needs {families:name}",
    Figure.POST: "{post:post}",
    Figure.PROMOTION: "{piece:yours} leaves that post to be {post:post}",
    Figure.WRITERS: "Writers there {before} → {after}",
    Figure.SHIPS: "Ships there {before} → {after}",
    Figure.SHIPS_STAY: "Ships there stay {n}",
    Figure.BONUSES: "Your bonuses £{before} → £{after}",
    Figure.BONUS_FORGONE: "You go without £{n} of bonuses",
    Figure.CASH: "Cash £{before} → £{after}",
    Figure.PROSPECTS: "From the richest routes, £{before} → £{after}",
    Figure.EARNINGS: "Your earnings £{before} → £{after}",
    Figure.FIRM_ROUTE: "If it trades from {region:region}, £{before} → £{after}",
    Figure.ORDERS_LEFT: "No ship for {n:#open order}",
    Figure.TRADE: "Spends £{spend} on {dice:#die|dice}: {dice:success} to earn £{income}",
    Figure.BEST_TRADE: "At best {dice:#die|dice}: {dice:success} to earn £{income}",
    Figure.INCOME_FORGONE: "Forgoes up to £{n} for the Company and £{bonuses} of bonuses",
    Figure.CHANCE: "Chance of success: {dice:success}",
    Figure.OUTNUMBERED: "{writers:#writer} for {orders:#order}. First in line: {first:writers}",
    Figure.RISK: "Chance of dismissal: {dice:catastrophe}",
    Figure.STRENGTH: "{region:region}'s strength {before} → {after}",
    Figure.PIECES: "Nobody has more pieces in {region:region}",
    Figure.FEWER_PIECES: "A rival has more pieces in {region:region}",
    Figure.DEPLOY: "{strength} against {defence}: at best {dice:#die|dice}, {dice:success}",
    Figure.OFFICERS_AT_RISK: f"Risks {{n:#officer}}, each lost on a {SIX}",
    Figure.SUPPORT: "The vote starts at {n:signed}",
    Figure.TALLY: "Tally {before:signed} → {after:signed}: it would {after:pass_or_fail}",
    Figure.TALLY_STAYS: "Tally stays {n:signed}: it would {n:pass_or_fail}",
    Figure.TALLY_PLEDGED: "Tally {before:signed} → {after:signed}" + _WITH_PLEDGES,
    Figure.TALLY_STAYS_PLEDGED: "Tally stays {after:signed}" + _WITH_PLEDGES,
    Figure.RESULT: "At {n:signed} the law will {n:pass_or_fail}",
    Figure.IF_PASSED: "Takes effect if the law passes",
    Figure.AT_ONCE: "Takes effect at once",
    Figure.OTHER_POLICY: "With the other policy: {n:net}",
    Figure.PASSING_PAYS: "Passing pays you £{n}",
    Figure.PASSING_COSTS: "Passing costs you £{n}",
    Figure.PASSING_HELPS: "Passing helps {holding:holding}",
    Figure.PASSING_HURTS: "Passing hurts {holding:holding}",
    Figure.PASSING_RISKS: "Passing risks {holdings:holdings}",
    Figure.PASSING_AFFECTS: "Passing affects {holding:holding}",
    Figure.PASSING_EMPOWERS: "Passing changes your power by {n:signed}",
    Figure.PASSING_DISMISSES: "Passing dismisses your {post:post}",
    Figure.MINISTRY: "Passing gives your ministry 1 power",
    Figure.FAILING_DENIES: "Failing denies you £{n}",
    Figure.FAILING_SAVES: "Failing saves you £{n}",
    Figure.FAILING_LEAVES_UNHELPED: "Failing denies help to {holding:holding}",
    Figure.FAILING_SPARES: "Failing spares {holding:holding}",
    Figure.FAILING_RISKS_INVASION: "Failing spares {holdings:holdings}, but risks invasion",
    Figure.FAILING_LEAVES: "Failing leaves {holding:holding} alone",
    Figure.FAILING_KEEPS_POWER: "Failing stops a change of {n:signed} in your power",
    Figure.FAILING_KEEPS_POST: "Failing saves your {post:post}",
    Figure.FAILING_MINISTRY: "Failing denies your ministry 1 power",
    Figure.OPPOSITION: "The votes count toward your leading the opposition",
    Figure.MAY_TAKE_POWER: "You are Prime Minister if the law fails",
}
GISTS: Phrases = {
    Gist.NO_CHANGE: "No change",
    Gist.NOTHING_ELSE: "No other effect",
    Gist.SHARES_LESS_SAFE: "Your shares are less safe",
    Gist.SHARES_SPARED: "Your shares are safer",
    Gist.OFFICE_FUNDED: "Your office is funded",
    Gist.OFFICE_UNFUNDED: "Your office gets nothing",
    Gist.BETTER_ODDS: "Your odds: {before:success} → {after:success}",
    Gist.TRADE_LIKELIER: "Your writers' odds: {before:success} → {after:success}",
    Gist.WRITERS_UNFUNDED: "Your writers' odds do not rise",
    Gist.SHIP_AFFORDABLE: "Your ship can be fitted",
    Gist.SHIP_WAITS: "Your ship may stay in port",
    Gist.RECEIVES: "You receive £{n}",
    Gist.PAYS: "You pay £{n}",
    Gist.GAINS_POST: "You gain the post",
    Gist.CHANGES_POST: "You swap one post for another",
    Gist.PASSED_OVER: "You are passed over",
    Gist.STILL_IN_THE_RUNNING: "You stay in the running",
    Gist.LOSES_POST: "You lose the post",
    Gist.KEEPS_POST: "You keep the post",
    Gist.POST_AT_RISK: "Your office is at risk",
    Gist.BACKED: "You gain backing",
    Gist.RIVAL_BACKED: "Your rival {rival:name} gains backing",
    Gist.ALLOWED: "You have the consent",
    Gist.REFUSED: "You are refused",
    Gist.FIRM_AT_RISK: "You may lose your firm",
    Gist.WRITER_MOVES: "Your writer is moved",
    Gist.SHIP_MOVES: "Your ship is moved",
    Gist.OFFICER_MOVES: "Your officer joins {region:region}",
    Gist.MAY_EARN_MORE: "You may earn £{n} more",
    Gist.MAY_EARN_LESS: "You may earn £{n} less",
    Gist.SHIPS_SAIL: "You have {n:#ship} fitted",
    Gist.SEA_UNSERVED: "Your Trade is held back",
    Gist.MAY_EARN: "You may earn £{n}",
    Gist.WRITER_IDLE: "Your writer may get no order",
    Gist.WRITERS_UNUSED: "No order for your {n:#writer}",
    Gist.TRADE_CUT: "Your Trade falls from £{before} to £{after}",
    Gist.TRADE_SPARED: "Your Trade is £{after}, not the plan's £{before}",
    Gist.WRITERS_TRADE_CUT: "Your writers in {region:region} lose £{n}",
    Gist.WRITERS_TRADE_SPARED: "Your writers in {region:region} are spared £{n}",
    Gist.FIRM_CUT: "Your firm may earn £{n} less",
    Gist.FIRM_SPARED: "Your firm may be spared £{n}",
    Gist.COMPANY_EARNS: "The Company may earn £{n}",
    Gist.COMPANY_FORGOES: "The Company forgoes up to £{n}",
    Gist.COMPANY_PAYS: "Your shares bear more upkeep",
    Gist.EARNS_NOTHING: "You earn nothing",
    Gist.ARMY_STRONGER: "Your Army is stronger",
    Gist.ARMY_WEAKER: "Your Army is weaker",
    Gist.ARMY_EXHAUSTED: "Your Army may be exhausted",
    Gist.MAY_COMMAND: "You may take command",
    Gist.COMMAND_AT_RISK: "Your command is at risk",
    Gist.TREASURY_PAYS: "Your treasury pays",
    Gist.MAY_LOOT: "You may loot £{n}",
    Gist.OFFICERS_RISKED: "You fight for no loot",
    Gist.NO_LOOT: "You get no loot",
    Gist.MAY_GAIN_REGION: "Your Presidency may gain {region:region}",
    Gist.MAY_BE_RESTORED: "Order may return to {region:region}",
    Gist.LAW_HELPS: "The law helps you",
    Gist.LAW_HURTS: "The law hurts you",
    Gist.LAW_MAY_HURT: "The law may hurt you",
    Gist.LAW_AFFECTS: "The law affects you",
    Gist.WOULD_RECEIVE: "You would receive £{n}",
    Gist.WOULD_PAY: "You would pay £{n}",
    Gist.WOULD_PAY_MORE: "You would pay £{n} more",
    Gist.SPARED: "You are spared £{n}",
    Gist.NOT_ACCUSED: "You are not accused",
    Gist.POWER: "Your power: {n:signed}",
    Gist.COULD_TURN: "Its {n:#vote} could turn the result",
    Gist.LEADS_OPPOSITION: "You lead the opposition",
}
HOLDINGS = {
    Holding.SHARES: "your {n:#share}",
    Holding.OFFICES: "your {n:#officeholder}",
    Holding.CHAIR: "your Chairman",
    Holding.PRESIDENCIES: "your {n:#President}",
    Holding.GOVERNORS: "your {n:#Governor}",
    Holding.COMMANDS: "your {n:#Commander}",
    Holding.SOLDIERS: "your {n:#soldier}",
    Holding.OFFICERS: "your {n:#officer}",
    Holding.WRITERS: "your {n:#writer}",
    Holding.SHIPS: "your {n:#ship} at sea",
    Holding.UNFITTED_SHIPS: "your {n:#unfitted ship}",
    Holding.PRIZES: "your {n:#retired member}",
    Holding.WINDOWS: "your {n:#window}",
    Holding.BOROUGHS: "your {n:#Rotten Borough}",
}
THIRD_PERSON = {"are": "is", "have": "has", "go": "goes"} | {
    it: it for it in ("may", "could", "would", "can", "will")
}
"""The verbs that do not simply take an s."""
DESKS = {names.SHIPPING: "Shipping", names.DIRECTOR: "the Director"}
"""The short names of offices that have a treasury."""


class InterestWording(PreviewNouns):
    """The words of an account. Its short methods are format specs of its phrases."""

    def interest(self, told: Note | None) -> str:
        """An item's title or figures, or an effect's gist or figures."""
        if told is None:
            return ""
        kind = told.kind
        phrases = (
            TITLES if isinstance(kind, Title) else GISTS if isinstance(kind, Gist) else FIGURES
        )
        return capitalised(self.say(phrases, told))

    def of_another(self, family: int, text: str) -> str:
        """An effect's words for a reader who is not the family. Only a subject has a capital."""
        name = self.name(family)

        def renamed(found: re.Match[str]) -> str:
            if verb := found["verb"]:
                return f"{capitalised(name)} {THIRD_PERSON.get(verb, f'{verb}s')}"
            named = name + "'s" * found[0].endswith("r")
            return capitalised(named) if found[0].istitle() else named

        return re.sub(r"\bYou (?P<verb>\w+)|\b[Yy]our?\b", renamed, text)

    def decision(self, state: State, at_hand: str) -> str:
        """What is being decided, for those whose decision it is not."""
        if is_consent(at_hand):
            return f"Its consent is asked to {self.asked_for(at_hand)}."
        if at_hand in BUSINESS:
            return BUSINESS[at_hand]
        if state.hiring is not None:
            return f"The {self.office(state.hiring.office)} is to be chosen."
        if state.operation is not None:
            return f"It is the turn of the {self.office(state.operation.office)}."
        return f"The phase is {ALL_PHASES[state.phase]}."

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "writers":
            return listed(f"{n} of {self.name(it)}'s" for it, n in Counter(value).items())
        if format_spec == "holding":
            return self.format(HOLDINGS[value[0]], n=value[1])
        if format_spec == "holdings":
            pairs = zip(value[::2], value[1::2], strict=True)
            return listed(self.format_field(it, "holding") for it in pairs)
        if format_spec == "matter":
            return self.format(MATTERS[value[0]][1], asker=value[1], subject=value[2])
        return super().format_field(value, format_spec)

    def asked_for(self, at_hand: str) -> str:
        return MATTERS[at_hand][0]

    def desk(self, office: str) -> str:
        home = names.presided_by(office)
        return self.region(home) if home else DESKS.get(office, f"the {self.office(office)}")

    def station(self, place: str) -> str:
        """A sea zone, an Army or a writers' box, by the name of its Presidency."""
        name = ids.name_of(place)
        homes = {it.sea: home for home, it in self.components.presidencies.items()}
        return "China" if name == names.CHINA else self.region(homes.get(name, name))

    def post(self, place: str) -> str:
        name = ids.name_of(place)
        is_army = place == ids.army(name)
        return f"Commander of {self.region(name)}" if is_army else self.office(name)

    def yours(self, piece: str) -> str:
        return f"your {self._belonging(ids.kind_of(piece), ids.place_of(piece))}"

    def catastrophe(self, dice: int) -> str:
        return percent(odds(dice).catastrophe)

    def pass_or_fail(self, support: int) -> str:
        return "pass" if support >= 0 else "fail"

    def net(self, gain: int) -> str:
        return signed(gain, "£")

    def more(self, is_more: bool) -> str:
        return "more " * is_more

    def times(self, number: int) -> str:
        return f", {number} times" if number > 1 else ""
