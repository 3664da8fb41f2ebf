"""What a family or the Crown did in its latest turn, a clause for each kind of deed."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from engines.core.events import Event
from engines.core.wording import counted, listed
from engines.john_company import ids
from engines.john_company.crown.vocabulary import CrownEvent
from engines.john_company.firms.vocabulary import FirmEvent
from engines.john_company.names import Enterprise, Result, Venture
from engines.john_company.vocabulary import Happened
from engines.john_company.wording.nouns import Nouns

DEEDS = {
    Happened.PLEDGE_BROKEN: "broke a pledge to {to:name}",
    Happened.RETIRED: "retired {times:#member} for {vp:total} VP",
    Happened.CONQUERED: "conquered {region:region}",
    Happened.BLACKMAILED: "played {card:card}",
    Happened.INTERCEPTED: "foiled {card:card}",
    Happened.DEFRAUDED: "took £{amount:total} from the Balance",
    Happened.MARRIED: "married {spouse:card}",
    Happened.TOOK_POWER: "became Prime Minister",
    Happened.ELECTED: "took the Chair",
    Happened.LAW_PASSED: "passed {law:law}",
    FirmEvent.TAKEN_OVER: "took over a firm from {firm:name}",
    FirmEvent.MERGED: "absorbed the firm of {secondary:name}",
    FirmEvent.DISSOLVED: "dissolved a firm",
    FirmEvent.FIRM_FORMED: "formed a firm",
    Happened.DIVIDENDS: "paid £{total:total} in dividends",
    Happened.NO_DIVIDENDS: "paid no dividend",
    Happened.WRITTEN_OFF: "wrote off £{short:total}",
    Happened.BORROWED: "took {times} Debt",
    Happened.FILLED: "filled orders worth £{value:total}",
    FirmEvent.FIRM_FILLED: "made £{value:total} for their firm",
    Happened.LOOTED: "led an Army that looted £{loot:total}",
    Happened.DISMISSED: "lost the office of {office:office}",
    Happened.DISGRACED: "lost the command in {army:region}",
    Happened.CHECKED: "{what}",
    Happened.PURCHASED: "bought {what}",
    Happened.SHARE_SOUGHT: "sought {times:#share}",
    Happened.TOOK_CARD: "took {card:card}",
    Happened.TOOK_BLACKMAIL: "took {times:#blackmail card}",
    Happened.DISCARDED: "discarded {items:thing}",
    Happened.FORFEITED: "gave up {item:things}",
    Happened.DEAL_STRUCK: "{what}",
    Happened.REPAID: "paid {what} as pledged",
    Happened.CALLED_IN: "called in {promise:thing}",
    Happened.LAW_USED: "invoked {law:law}",
    Happened.ACCUSED: "accused {piece:thing}",
    FirmEvent.SESSION_CALLED: "called a vote on Deregulation",
    Happened.LAW_SELECTED: "proposed {law:law}",
    Happened.VOTED_AGAINST: "cast {votes:total#vote} against the law",
    Happened.VOTED_FOR: "cast {votes:total#vote} for the law",
    Happened.POLICY_CHOSEN: "chose {policy:policy}",
    Happened.WINDOW_TAX_ADDED: "added a window tax",
    FirmEvent.INVESTED: "invested in {what}",
    FirmEvent.FIRM_DIVIDENDS: "paid {what}",
    FirmEvent.FIRM_FITTED: "fitted {times:#ship} for their firm",
    FirmEvent.BOUGHT_BACK: "bought back {times:#ship}",
    Happened.HIRED: "hired {what}",
    Happened.APPOINTED: "{what}",
    Happened.WRITER_ENLISTED: "enlisted {times:#writer} in {presidency:region}",
    Happened.OFFICER_ENLISTED: "enlisted {times:#officer}",
    Happened.LAUNCHED: "sent {times:#ship} to sea",
    Happened.SHIP_BUILT: "built {times:#Company ship}",
    Happened.KEEL_LAID: "began a ship in {region:region}",
    Happened.TAXED: "raised £{amount:total} in tax",
    Happened.REGIMENTS_RAISED: "raised {number:total#regiment}",
    Happened.ALLIED: "allied with {alliance:alliance}",
    Happened.ALLOCATED: "gave the offices £{amount:total}",
    Happened.TRANSFERRED: "moved {times:#piece} to {target:thing}",
    Happened.REQUISITIONED: "sent {times:#piece} to the war",
    FirmEvent.BID_SHOWN: "bid £{bid} for their firm",
    FirmEvent.HOBNOBBED: "hobnobbed",
    Happened.SUPPORTED: "backed {what} for Chairman",
    CrownEvent.CUBES_PAID: "paid {cubes:total#cube} for {favor:favor}",
    Happened.REFUSED: "refused consent to {matter:asked_for}",
    Happened.CONSENTED: "consented to {matter:asked_for}",
    Happened.PLEDGE_KEPT: "kept a pledge to {to:name}",
    Happened.BID_MADE: "made {other:name} a bid",
    Happened.OFFERED: "made {other:name} an offer",
    Happened.COUNTERED: "made {other:name} a counter-offer",
    Happened.DECLINED: "declined terms from {other:name}",
    Happened.BIDS_ASKED: "asked for bids",
}
LONGEST = 38
"""The letters of a clause that fit the one line of the smallest panel."""
BRIEFLY: dict[str, str] = {
    Happened.CONQUERED: "conquered {times:#region}",
    Happened.BLACKMAILED: "played {times:#blackmail card}",
    Happened.INTERCEPTED: "foiled {times:#blackmail card}",
    Happened.LAW_PASSED: "passed {times:#law}",
    Happened.DISMISSED: "lost {times:#office}",
    Happened.DISGRACED: "lost {times:#command}",
    Happened.CHECKED: "succeeded in {successes} of {times:#check}",
    Happened.PURCHASED: "bought {times:#enterprise}",
    Happened.TOOK_CARD: "took {times:#card}",
    Happened.DISCARDED: "made {times:#discard}",
    Happened.FORFEITED: "gave up {times:#holding}",
    Happened.DEAL_STRUCK: "struck {times:#deal}",
    Happened.CALLED_IN: "called in {times:#promise}",
    Happened.LAW_USED: "invoked {times:#law}",
    Happened.ACCUSED: "accused an officeholder",
    Happened.LAW_SELECTED: "proposed {times:#law}",
    Happened.POLICY_CHOSEN: "chose the policy",
    FirmEvent.TAKEN_OVER: "took over {times:#firm}",
    FirmEvent.MERGED: "absorbed {times:#firm}",
    FirmEvent.INVESTED: "made {times:#investment} in firms",
    Happened.HIRED: "hired {times:#officeholder}",
    Happened.APPOINTED: "appointed {times:#Commander}",
    Happened.WRITER_ENLISTED: "enlisted {times:#writer}",
    Happened.ALLIED: "made {times:#alliance}",
    Happened.TRANSFERRED: "moved {times:#piece}",
    Happened.SUPPORTED: "voted for a Chairman",
    CrownEvent.CUBES_PAID: "paid the Crown {cubes:#cube}",
    Happened.REFUSED: "refused {times:#consent}",
    Happened.CONSENTED: "gave {times:#consent}",
    Happened.PLEDGE_BROKEN: "broke {times:#pledge}",
    Happened.PLEDGE_KEPT: "kept {times:#pledge}",
    Happened.REPAID: "paid {times:#debt}",
    Happened.BID_MADE: "made {times:#bid}",
    Happened.OFFERED: "made {times:#offer}",
    Happened.COUNTERED: "made {times:#counter-offer}",
    Happened.DECLINED: "declined {times:#offer}",
}
"""What stands for a clause that its names would make too long."""
PARTICULARS: dict[str, str] = {
    Happened.HIRED: "{family:name} as {office:office}",
    Happened.APPOINTED: "gave {family:name} command in {army:region}",
    Happened.SUPPORTED: "{candidate:name}",
    FirmEvent.INVESTED: "{firm:name}'s firm",
}
"""The `what` of a deed whose facts belong together."""
FOR_ITSELF: dict[str, tuple[str, str]] = {
    Happened.HIRED: ("family", "their own as {office:office}"),
    Happened.APPOINTED: ("family", "took command in {army:region}"),
    Happened.SUPPORTED: ("candidate", "themselves"),
    FirmEvent.INVESTED: ("firm", "their own firm"),
}
"""The fact that names whom a deed favors, and its `what` when that is the doer."""
SWAP, DEAL = "gave {other:name} {gives:lots} for {gets:lots}", "struck a deal with {other:name}"
SUCCESSES = {Venture.ENVOY: "succeeded with an envoy", Venture.CHINA: "traded in China"}
SUCCESS = "rolled a success"
"""Any other success is told only until it has brought something."""
FAILURES = {
    Venture.ENVOY: "failed with an envoy",
    Venture.TRADE: "failed a check as {place:office}",
    Venture.DEPLOY: "failed to deploy from {place:region}",
    Venture.ADMINISTER: "failed a check as {place:office}",
    Venture.GOVERN: "failed to govern",
    Venture.CHINA: "failed to trade in China",
    Venture.FIRM: "failed a check for their firm",
}
ENTERPRISES = {
    Enterprise.SHIPYARD: "shipyard",
    Enterprise.WORKSHOP: "workshop",
    Enterprise.LUXURY: "luxury|luxuries",
}


def worth_telling(words: Nouns, events: Sequence[Event]) -> list[Event]:
    """The events that a recap is made of, with the `what` of those whose clause needs one."""
    kinds, told = {event.kind for event in events}, []
    for event in events:
        if event.kind == Happened.LAW_SELECTED and Happened.LAW_PASSED in kinds:
            continue
        if (what := _what(words, event, events)) is not None:
            told.append(replace(event, facts={**event.facts, "what": what}))
    return told


def fitted(words: Nouns, clause: str, told: Sequence[Event]) -> str:
    """The first clause of a recap, or a count of its events if it is too long."""
    kind = next(it for it in DEEDS if any(event.kind == it for event in told))
    if len(clause) <= LONGEST or (phrase := BRIEFLY.get(kind)) is None:
        return clause
    events = [event for event in told if event.kind == kind]
    cubes = sum(int(str(event.facts.get("cubes", 0))) for event in events)
    successes = sum(event.facts.get("result") == Result.SUCCESS for event in events)
    return words.format(phrase, times=len(events), cubes=cubes, successes=successes)


def _what(words: Nouns, event: Event, events: Sequence[Event]) -> str | None:
    if event.kind == Happened.PURCHASED:
        cards = (str(it.facts["card"]) for it in events if it.kind == event.kind)
        kinds = Counter(words.components.kind_of[card] for card in cards)
        return listed(counted(number, ENTERPRISES[kind]) for kind, number in kinds.items())
    phrase = _outcome(event, events) if event.kind == Happened.CHECKED else _particular(event)
    return phrase and words.vformat(phrase, (), event.facts)


def _particular(event: Event) -> str:
    if event.kind == Happened.DEAL_STRUCK:
        return _bargain(event.facts)
    if event.kind == Happened.REPAID:
        return "{to:name} £{amount}"
    if event.kind == FirmEvent.FIRM_DIVIDENDS:
        return "£{total} in firm dividends" if event.facts["total"] else "no firm dividend"
    if event.kind not in PARTICULARS:
        return ""
    favored, own = FOR_ITSELF[event.kind]
    return own if event.facts[favored] == event.seat else PARTICULARS[event.kind]


def _bargain(facts: Any) -> str:
    """Only an exchange of goods is short enough to be told in full."""
    is_pledged = any(ids.is_obligation(it) for it in (*facts["gives"][::2], *facts["gets"][::2]))
    is_swap = facts["gives"] and facts["gets"] and facts["term"] is None and not is_pledged
    return SWAP if is_swap else DEAL


def _outcome(check: Event, events: Sequence[Event]) -> str | None:
    """A failure is passed over if it was tried again, or is told by the post that it cost."""
    venture, place = Venture(str(check.facts["venture"])), check.facts["place"]
    *_, last = (it for it in events if it.kind == check.kind and it.facts["place"] == place)
    if check.facts["result"] == Result.SUCCESS:
        return SUCCESSES.get(venture, SUCCESS if check is events[-1] else None)
    cost_a_post = check.facts["result"] == Result.CATASTROPHE and any(
        it.kind in (Happened.DISMISSED, Happened.DISGRACED) for it in events
    )
    return FAILURES[venture] if check is last and not cost_a_post else None
