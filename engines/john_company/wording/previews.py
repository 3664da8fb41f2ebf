"""The words of a preview: its stocks, and what the rules foretell."""

from collections.abc import Sequence

from engines.core.wording import counted, listed, percent
from engines.john_company.crown.vocabulary import Climate
from engines.john_company.foresight.vocabulary import Foretold, Stake, Stock
from engines.john_company.mechanics import success
from engines.john_company.names import Law
from engines.john_company.vocabulary import Verb
from engines.john_company.wording import cards
from engines.john_company.wording.grounds import GroundNouns

STOCKS = {
    Stock.CASH: "£{n}",
    Stock.CUBES: "{n:#promise cube}",
    Stock.SHARES: "{n:#Company share}",
    Stock.SHARES_SOUGHT: "{n:#place} on the Stock Exchange",
    Stock.FIRM_SHARES: "{n:#firm share}",
    Stock.PRISONERS: "{n:#piece} in Debtor's Prison",
    Stock.PRIZE: "{n:#place} on {it:prize_terms}",
    Stock.PENSIONERS: "{n:#pensioner}",
    Stock.OFFICE: "the office of {it:office}",
    Stock.COMMAND: "the command of {it:region}",
    Stock.WRITERS: "{n:#writer} in {it:region}",
    Stock.OFFICERS: "{n:#officer} in {it:region}",
    Stock.TRAINEES: "{n:#officer} in training",
    Stock.WORKSHOPS: "{n:#workshop}",
    Stock.INVESTED_WORKSHOPS: "{n:#invested workshop}",
    Stock.LUXURIES: "{n:#luxury|luxuries}",
    Stock.CARD: "{it:card}",
    Stock.BLACKMAIL: "{n:#facedown blackmail card}",
    Stock.THING: "{it:thing}",
    Stock.TROPHIES: "{n:#trophy|trophies}",
    Stock.PASSED_LAWS: "{n:#passed law}",
    Stock.PREMIERSHIP: "the post of Prime Minister",
    Stock.OPPOSITION: "the lead of the opposition",
    Stock.BONUSES: "£{n} a turn in bonuses",
    Stock.VOTES: "{n:#vote} a turn",
    Stock.WINDOWS: "{n:#window}",
    Stock.POWER: "{n} power",
    Stock.FIRM: "the management of a firm",
    Stock.LONDON: "£{n} in the firm's London treasury",
    Stock.INDIA: "£{n} in the firm's India treasury",
    Stock.FIRM_VALUE: "{n:#step} of firm value",
    Stock.FIRM_SHIPS: "{n:#ship} for the firm",
    Stock.BALANCE: "£{n} of Balance",
    Stock.TREASURY: "£{n} in the {it:office}'s treasury",
    Stock.DEBT: "{n} Debt",
    Stock.STANDING: "{n:#space} of Standing",
    Stock.SHIPS: "{n:#ship} in {it:sea}",
    Stock.HULL: "a half-built ship in {it:region}",
    Stock.REGIMENTS: "{n:#regiment} in {it:region}",
    Stock.ALLIANCE: "the alliance with {it:ally}",
    Stock.REGION: "control of {it:region}",
    Stock.UNREST: "{n} unrest in {it:region}",
    Stock.OPEN_ORDER: "trade at {it:order}",
    Stock.CHINA: "trade with China",
    Stock.EXPENSES: "£{n} of running expenses",
}
STAKES = {
    Stake.ODDS: "{dice:odds}.",
    Stake.FIRM_ODDS: "The bid of £{dice} is spent either way. Its chance is {dice:success}.",
    Stake.FIRM_REROLL: "{dice:#die|dice}: {dice:success} success.",
    Stake.WHOLE_TREASURY: "You choose the stake next. With all £{treasury}:",
    Stake.STRENGTH: "Strength {strength} against {defence}.",
    Stake.WHOLE_ARMY: "You choose the troops next. All of them make {strength} against {defence}.",
    Stake.TOO_WEAK: "Strength {strength} against {defence} is not yet enough to roll.",
    Stake.ENVOY: "A success opens {results:openings}.",
    Stake.TRADE: "On a success the richest route now open, of {orders:#order}, brings the "
    "Company £{income}{cash:and_pays}.",
    Stake.CHINA_TRADE: "A success brings the Company £{income} and pays {family:name} £{bonus}.",
    Stake.ADMINISTRATION: "A success pays {family:name} £{bonus} and yields a tax, a regiment or "
    "work on a ship. Anything else adds {unrest} unrest in {region:region}.",
    Stake.GOVERNMENT: "A success pays {family:name} £{bonus} and yields {regions:#choice} of tax, "
    "regiment or ship. Anything else adds {unrest} unrest in every Company region, and each 6 "
    "adds 1 whatever the result.",
    Stake.CONQUEST: "A success wins {region:region}{trophies:and_trophies}{orders:and_opens}.",
    Stake.RESTORATION: "A success clears {unrest} unrest in {region:region}{orders:and_opens}.",
    Stake.LOOT: "Its £{loot} of loot {cash:pays}, if no officer falls.",
    Stake.LOOT_DIVERTED: "Its £{loot} of loot goes to the Balance, if no officer falls.",
    Stake.VOYAGE: "On a success the richest route, as orders stand, brings the firm £{income} and "
    "leaves its value at {value}.",
    Stake.OFFICE_AT_RISK: "A catastrophe costs {family:name} the office.",
    Stake.COMMAND_AT_RISK: "A catastrophe costs {family:name} the command{trophies:and_trophies}.",
    Stake.OFFICERS_AT_RISK: "Each officer falls on a 6. With {officers}, the chance of a loss is "
    "{officers:any_six}.",
}
FORETOLD = {
    Foretold.COMPANY_FAILS: "This makes the Company fail, which ends the game.",
    Foretold.STORM_DIE: "The storm die is rolled: {seas:storms}.",
    Foretold.CLIMATE: "Dice then set the Crown's climate: {chances:climates}.",
    Foretold.REGION_HOLDS: "{region:region} holds, and its Army has a strength of {ready} left.",
    Foretold.REGION_FALLS: "{region:region} falls, which costs {spaces:#space} of Standing.",
    Foretold.CRISIS: "The next Crisis would start in {region:region}.",
    Foretold.DISCOUNT: "That is £{amount} less than the printed price.",
    Foretold.CARD_TEXT: "The card says: {card:card_text}",
    Foretold.CARD_LEAVES: "The card leaves the game, and you take none.",
    Foretold.FRAUD: "With {dice:#die|dice} it takes £{least} to £{most}.",
    Foretold.GRANT: "{giver:name} gives {taker:name} {item:thing}.",
    Foretold.PLEDGE: "{giver:name} gives {taker:name} a pledge {pledge:duty}, which can be broken.",
    Foretold.KEEPS_PLEDGE: "This keeps {family:name}'s pledge to {to:name} {pledge:duty}.",
    Foretold.BREAKS_PLEDGE: "This breaks {family:name}'s pledge to {to:name} {pledge:duty}.",
    Foretold.BINDING_TERM: "{family:name} must then choose {moves:commands}.",
    Foretold.REFUSAL: "{asker:name} goes without {giver:name}'s consent.",
    Foretold.OPPORTUNITY: "{family:name}'s opportunity marker moves here: if chosen again next "
    "turn, this action may be taken twice.",
    Foretold.SHARE_SOON: "With {debt} Debt and {ahead:#piece} ahead of it, it becomes a share "
    "this turn, as things stand.",
    Foretold.SHARE_LATER: "With {debt} Debt and {ahead:#piece} ahead of it, it must wait for a "
    "later turn to become a share.",
    Foretold.SHARE_NEVER: "With {debt} Debt and {ahead:#piece} ahead of it, it does not become a "
    "share before the game ends, as things stand.",
    Foretold.SHARE_WORTH: "The forecast counts it only once it is a share. It then wins {value} VP "
    "if the Company survives, and loses {value} if it fails.",
    Foretold.TRADE_BONUSES: "When it ends, the Trade so far {cash:pays}.",
    Foretold.BALLOT: "{candidate:name} then has {votes} of the {needed:#share} needed.",
    Foretold.FATIGUE: "The officeholder brings {cubes} fatigue along.",
    Foretold.DILEMMA: "A dilemma would have to be taken, and there {dilemmas:are} among the "
    "{laws:#law} to draw from.",
    Foretold.LAW_TEXT: "{law:law_text} The vote starts at {support:signed}.",
    Foretold.POLICY: "If the law passes, the policy {cash:pays}.",
    Foretold.POLICY_POWER: "If the law passes, {target:targets} rise on the Power track, or two "
    "other markers swap if they are on top.",
    Foretold.MARKERS: "Then {one:targets} give {first} power each, and {other:targets} {second}.",
    Foretold.IMPEACHMENT: "If the law passes, {family:name} loses the office. If not, Standing "
    "falls 1 space.",
    Foretold.PROXY: "{holder:name} casts {guarantor:name}'s {votes:#vote} on this law.",
    Foretold.COALITION: "{family:name}'s votes against count toward {leader:name}'s leading the "
    "opposition.",
    Foretold.VOTE_STANDS: "The vote then stands at {support:signed}, at which the law "
    "{support:passes_or_fails}.",
    Foretold.FATAL_VOTE: "If this law fails, so does the Company.",
    Foretold.LAW_PASSES: "{law:law} passes.",
    Foretold.LAW_FAILS: "{law:law} fails.",
    Foretold.SHARE_VALUE: "A Company share then wins or loses {value} VP.",
    Foretold.HOBNOB: "The firm makes no voyage and pays no dividend, but still owes £{expenses} "
    "in expenses.",
    Foretold.WAIVERS: "After you declare, each shareholder may leave its dividends in the firm.",
    Foretold.WAIVER: "{family:name}'s shares would be paid £{due}, and the firm lacks £{short}.",
    Foretold.SHORTFALL: "Shareholders must forgo £{short}. In full, on their shares, it "
    "{cash:pays}.",
    Foretold.SPECIAL_LIMIT: "A special retirement on this firm's shares may then cost £{limit}.",
    Foretold.SHARE_RETURNED: "If the firms merge, {family:name} loses a firm share.",
    Foretold.FIRM_FULL: "The firm has room for no more shares, so {family:name} gets none.",
    Foretold.TAKEOVER: "It takes {needed} of the {of:#share}, and you hold {held}. "
    "Any other shareholders can make up the rest.",
    Foretold.MERGER: "{primary:name}'s firm would take over the shares, ships and money of "
    "{secondary:name}'s, and keep its value of {value}.",
    Foretold.UPKEEP: "Those sums include the upkeep that everybody then pays.",
    Foretold.TAX: "Those sums include the tax that everybody then pays.",
    Foretold.ROUTE: "The route then has {orders:order}.",
    Foretold.WRITTEN_OFF: "Royal Protection is discarded, and £{short} is written off.",
    Foretold.VOTES_SPENT: "An enterprise that has voted cannot vote again on this law.",
    Foretold.SETUP_CARD: "You start with {card:setup}.",
    Foretold.NO_DIVIDENDS: "The Balance stays at £{balance}, and Standing does not rise.",
    Foretold.PROMISE_LAPSES: "The promise cannot be called in once the game is over.",
    Foretold.NO_SESSION: "The Company keeps its monopoly this turn.",
    Foretold.PRIZE_FORGONE: "This passes up a prize of {vp} VP.",
    Foretold.CROWN_WILL: "The Crown's plan gains {moves:commands}.",
    Foretold.CROWN_WILL_NOT: "The Crown's plan drops {moves:commands}.",
    Foretold.NEW_ORDER: "The Crown takes the steps of its plan in another order.",
    Foretold.SAME_PLAN: "The Crown's plan stays as it is for now.",
    Foretold.NO_STOPS: "Play does not stop for your favors again until you have a decision.",
    Foretold.ODDS_WITHOUT: "Its {verb:check} now: {dice:roll}.",
    Foretold.ODDS_WITH: "With the favor: {dice:roll}.",
    Foretold.SAME_ODDS: "By itself this changes only the fewest dice that the Crown will settle "
    "for. Its {verb:check} either way: {dice:roll}.",
    Foretold.MUST_CONSENT: "The rules make you consent to the Crown's nepotism whenever it can pay "
    "you {cubes:#cube}, whether you run on or not.",
    Foretold.PICK_PROMISED: "{holder:name} holds {family:name}'s Season pick promise, and may call "
    "it in to make the pick instead.",
    Foretold.NO_EXTRA_ACTION: "You go without this extra action.",
    Foretold.POST_DONE: "You do no more in this post this turn.",
    Foretold.NO_INTERRUPTION: "Play goes on, and this chance to interrupt passes.",
    Foretold.NO_OFFER: "You offer nothing more for now, and {seller:name} is free to act.",
    Foretold.BIDS_INVITED: "Every other family may bid for this decision. You need accept no bid.",
    Foretold.BIDS_LAPSE: "The bidding ends, with no deal for {bidders:name}.",
    Foretold.MAY_BID_AGAIN: "{bidders:name} may bid again.",
    Foretold.COMMANDERS_STAY: "Every Commander stays in place.",
    Foretold.INVESTING_DONE: "Investments end once every family has finished in a row.",
    Foretold.NO_FAVOR: "You ask nothing more of the Crown at this stop.",
}
CHECKS: dict[str, str] = {
    Verb.ENVOY: "envoy",
    Verb.GOVERN: "government",
    Verb.ADMINISTER: "administration",
    Verb.DEPLOY: "Deploy",
    Verb.TRADE: "Trade",
    Verb.TRADE_IN_CHINA: "trade in China",
}
OPENINGS: dict[str, str] = {Verb.OPEN_ORDER: "a closed order", Verb.OPEN_CHINA: "trade with China"}


class PreviewNouns(GroundNouns):
    def stock(self, key: str, amount: int) -> str:
        kind, _, particular = key.partition(":")
        return self.format(self.stocks[kind], n=amount, it=particular)

    def prize_terms(self, index: str) -> str:
        prize = self.components.prizes[int(index)]
        return f"{self.prize(int(index))} ({prize.vp} VP, £{prize.upkeep} upkeep)"

    def ally(self, name: str) -> str:
        return f"{self.alliance(name)} (strength {self.components.alliances[name].strength})"

    def card_text(self, card: str) -> str:
        return cards.card(self.components, card)

    def law_text(self, law: str) -> str:
        return cards.law(self.components, Law(law))

    def odds(self, dice: int) -> str:
        odds = success.odds(dice)
        return (
            f"{counted(dice, 'die|dice')}: {percent(odds.success)} success, "
            f"{percent(odds.failure)} failure, {percent(odds.catastrophe)} catastrophe"
        )

    def check(self, verb: str) -> str:
        return CHECKS[verb]

    def roll(self, dice: int) -> str:
        return self.odds(dice) if dice else "no roll"

    def success(self, dice: int) -> str:
        return percent(success.odds(dice).success)

    def any_six(self, dice: int) -> str:
        return percent(1 - (1 - 1 / success.SIX) ** dice)

    def openings(self, verbs: Sequence[str]) -> str:
        return listed((OPENINGS[verb] for verb in verbs), "or")

    def and_trophies(self, trophies: int) -> str:
        return f" and {counted(trophies, 'trophy|trophies')}" if trophies else ""

    def and_opens(self, orders: int) -> str:
        return f", and opens {counted(orders, 'order')}" if orders else ""

    def are(self, number: int) -> str:
        return f"{'is' if number == 1 else 'are'} {number or 'none'}"

    def passes_or_fails(self, support: int) -> str:
        return "passes" if support >= 0 else "fails"

    def pays(self, cash: Sequence[int]) -> str:
        """What each family gains, or below 0 owes."""
        paid = [f"{self.name(at)} £{it}" for at, it in enumerate(cash) if it > 0]
        charged = [f"{self.name(at)} £{-it}" for at, it in enumerate(cash) if it < 0]
        clauses = [
            f"{verb} {listed(it)}" for verb, it in (("pays", paid), ("costs", charged)) if it
        ]
        return ", and ".join(clauses) or "pays and costs nobody anything"

    def and_pays(self, cash: Sequence[int]) -> str:
        return f" and {self.pays(cash)}" if any(cash) else ""

    def storms(self, faces: Sequence[int]) -> str:
        """The chance of a storm in each sea zone, from the number of faces that show it."""
        seas = (it.sea for it in self.components.presidencies.values())
        sides = len(self.components.storm_die.faces)
        return listed(
            f"{number} in {sides} for {self.sea(sea)}"
            for sea, number in zip(seas, faces, strict=True)
        )

    def climates(self, ways: Sequence[int]) -> str:
        """The chance of each climate, from the number of rolls that lead to it."""
        return listed(
            f"{percent(number / sum(ways))} {self.climate(climate)}"
            for climate, number in zip(Climate, ways, strict=True)
            if number
        )
