"""What is said of the Crown: its stops, its favors and its log lines."""

import re
from collections.abc import Sequence

from engines.core.moves import PASS
from engines.core.wording import counted
from engines.john_company.crown.vocabulary import (
    DEED,
    Business,
    CrownEvent,
    CrownPrompt,
    CrownRefusal,
    CrownVerb,
    Favor,
    Measure,
)
from engines.john_company.crown_steps.previews import Cubes
from engines.john_company.vocabulary import Verb
from engines.john_company.wording import favors
from engines.john_company.wording.nouns import CROWN, Nouns

PROMPTS = {
    CrownPrompt.CROWN_STOP: "{business:crown_business}",
    CrownPrompt.BUY_CONSENT: "The Crown's consent costs {cubes:#cube}.",
    CrownPrompt.DISPUTE: (
        "Did you want that favor too? If so, {holder:name} prevails and passes you the Button."
    ),
    CrownPrompt.KEEP_FROM_CROWN: "Keep one setup card; the Crown takes the other two.",
    CrownPrompt.GIVE_TO_CROWN: "Give one setup card to the Crown, and keep the other two.",
}
BUSINESS = {
    Business.RETIREMENTS: "Retirements are about to begin.",
    Business.SEASON: "The London Season is about to end.",
    Business.SHARES: "The Crown will now deal in Company shares.",
    Business.INVESTMENT: "The Crown considers investing in a firm.",
    Business.ELECTION: "The Court is about to elect a Chairman.",
    Business.HIRE: "The Crown is about to hire.",
    Business.CHAIRMAN: "The Crown is about to act as Chairman.",
    Business.DIRECTOR: "The Crown is about to act as Director of Trade.",
    Business.GOVERNOR_GENERAL: "The Crown is about to act as Governor General.",
    Business.SHIPPING: "The Crown is about to act as Manager of Shipping.",
    Business.MILITARY: "The Crown is about to act as Military Affairs.",
    Business.PRESIDENCY: "The Crown is about to run a Presidency.",
    Business.GOVERNOR: "The Crown is about to act as a Governor.",
    Business.COMMANDER: "The Crown is about to act as a Commander.",
    Business.FILL: "The Crown is about to place writers on orders.",
    Business.CHINA: "The Crown is about to act in China.",
    Business.DIVIDENDS: "The Crown is about to pay dividends.",
    Business.BOARD: "The Crown's family board is about to close for this turn.",
    Business.LAW: "The Crown has drawn a law.",
    Business.POLICY: "The Crown is about to turn the dial.",
}
LABELS: dict[str, str] = {
    CrownVerb.RUN: "Run until my next decision",
    CrownVerb.GIVE: "Give the Crown: {piece:thing}",
}
LABELS_AT: dict[tuple[str, str], str] = {
    (CrownPrompt.CROWN_STOP, PASS.verb): "Continue",
    (CrownPrompt.BUY_CONSENT, PASS.verb): "Do without",
    (DEED, Verb.TRADE): "Spend £{amount} to trade in {several:region}",
    (DEED, Verb.DEPLOY): "Deploy to {target:thing} with {amount:#die|dice}",
    (DEED, Verb.SUPPORT): "Elect {target:thing} as Chairman",
    (DEED, Favor.DIRECTOR_BLOCK_TRANSFER): "Leave {piece:thing} where it is",
    (DEED, Favor.MILITARY_BLOCK_TRANSFER): "Leave {piece:thing} where it is",
}
_CLIMATE_ROLL = "The dice show {faces:faces}, with Standing {standing:#space} from failure"
SAME_CLIMATE = f"{_CLIMATE_ROLL}: the climate stays {{climate:climate}}."
UNBOUND_BY_SPOUSE = "The Crown ignores a spouse's rule, but keeps its VP, power and discount."
FAVOR_BOUGHT = "{seat} pays the Crown {cubes:#cube} for the favor {request:commands}."
NEW_CHECKS = {
    (False, False): "",
    (True, False): " Its plan drops {dropped:commands}.",
    (False, True): " Its plan gains {gained:commands}.",
    (True, True): " Its plan has {gained:commands} in place of {dropped:commands}.",
}
"""By whether the favor takes a check from the plan, and whether it adds one."""
EVENTS = {
    CrownEvent.CROWN_SEATED: "The Crown takes its seat, just before {before:name}.",
    CrownEvent.AI_CARD: (
        "The Crown's new AI card sets its climate by {measure:measure}: at {value}, that is "
        "{climate:climate}."
    ),
    CrownEvent.CLIMATE_SHIFTED: (
        f"{_CLIMATE_ROLL}: the climate shifts from {{before:climate}} to {{climate:climate}}."
    ),
    CrownEvent.BUTTON_PASSED: (
        "{seat} takes the Player Button, which passes each time it decides between the players."
    ),
    CrownEvent.CUBES_PAID: "{seat} pays the Crown {cubes:#cube} for {favor:favor}.",
    CrownEvent.CUBES_EARNED: "{seat} receives {cubes:#cube} from the Crown for {favor:favor}.",
    CrownEvent.HANDED_OVER: "{giver:name} hands {taker:name} {lot:lots}.",
    CrownEvent.TRANSFER_BLOCKED: "{seat} leaves {piece:thing} where it is.",
    CrownEvent.ROYAL_PRIVILEGE: "By Royal Privilege, the Company pays the £{amount} {seat} lacks.",
}
REFUSALS = {
    CrownRefusal.TOO_FEW_CUBES: "That favor costs {cost:#cube}, and you have {cubes}.",
    CrownRefusal.CROWN_COMMANDS: "The Crown must be made Commander wherever it is eligible.",
    CrownRefusal.FAVOR_CLOSED: "The Crown does not offer that favor now.",
    CrownRefusal.SAME_PLAN: "That would change nothing: the Crown would do the same either way.",
    CrownRefusal.SAME_DICE: (
        "That would change nothing: it would {verb:attempt} with {dice:#die|dice} either way."
        "{enough:enough}"
    ),
    CrownRefusal.NO_CHECK: (
        "That would change nothing: it would not {verb:attempt} either way.{enough:enough}"
    ),
    CrownRefusal.SAME_FUNDS: "That would change nothing: {office:thing} gets £{amount} either way.",
    CrownRefusal.NOBODY_ELSE_ACTS: (
        "That would change nothing: no Commander or Governor here means to do anything."
    ),
}
ATTEMPTS: dict[str, str] = {
    Verb.GOVERN: "govern",
    Verb.ADMINISTER: "administer",
    Verb.DEPLOY: "deploy",
    Verb.TRADE: "trade",
    Verb.TRADE_IN_CHINA: "trade in China",
}
MEASURES = {
    Measure.EXPECTATIONS: "the Expectations",
    Measure.CONQUERING_PRESIDENCIES: "the Presidencies that control a region",
    Measure.DEBT: "the Company's Debt",
    Measure.BUSY_SEAS: "the sea zones with two or more ships",
    Measure.SHARES: "the Company's shares",
    Measure.TREASURY: "the Crown's cash",
    Measure.STAFFED_PRESIDENCIES: "the Presidencies with two or more Crown writers",
    Measure.COMMANDERS: "the Crown's Commanders",
    Measure.FITTED_SHIPS: "the families' fitted ships",
}


def opening(text: str) -> str:
    """The text with a capital for the Crown's name, if that starts the sentence."""
    return re.sub(rf"(^|\. ){CROWN}", rf"\1T{CROWN[1:]}", text)


class CrownNouns(Nouns):
    def crown_business(self, business: str) -> str:
        return BUSINESS[Business(business)]

    def climate(self, climate: str) -> str:
        return climate.title()

    def measure(self, measure: str) -> str:
        return MEASURES[Measure(measure)]

    def favor(self, favor: str) -> str:
        return favors.NAMES[Favor(favor)]

    def goods(self, favor: str) -> str:
        """The title of what changes hands in a favor."""
        return favors.GOODS[Favor(favor)]

    def nth(self, number: int) -> str:
        return "first" if number == 1 else "second"

    def more_or_fewer(self, change: int) -> str:
        dice = "one die" if abs(change) == 1 else f"{abs(change)} dice"
        return f"{dice} {'more' if change > 0 else 'fewer'}"

    def attempt(self, verb: str) -> str:
        return ATTEMPTS[verb]

    def enough(self, lot: Sequence[int]) -> str:
        """The least change of dice that would count, if there is one, and its price."""
        if not lot:
            return ""
        return f" It takes {self.more_or_fewer(lot[0])}, which costs {counted(lot[1], 'cube')}."

    def and_no_more(self, target: str) -> str:
        return ", and send no more" if target else ""

    def doer(self, position: str) -> str:
        """The name of a position in the order of acting. The President's stands for the Trade."""
        return "the Trade" if position.startswith("office") else self.thing(position)

    def yields(self, target: str) -> str:
        """What a Governor or the Governor General takes, known by where it goes."""
        kinds = {"army": "a regiment for", "sea": "a Company ship for", "region": "a keel in"}
        return f"{kinds.get(target.partition(':')[0], 'tax for')} {self.thing(target)}"

    def tagged(self, cubes: Cubes | None) -> str:
        """What follows the label of a move that costs or earns cubes."""
        if cubes is None:
            return ""
        verb = "pay" if cubes.cubes < 0 else "gain" if cubes.certain else "may gain"
        return f" ({verb} {counted(abs(cubes.cubes), 'cube')})"
