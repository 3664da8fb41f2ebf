"""What hangs on a success check: the seat's own, one that it forgoes, or one of the Crown's."""

from collections.abc import Iterator

from engines.ai.coach.explainer import Fact, Tone
from engines.core.moves import PASS
from engines.core.wording import counted, listed, percent
from engines.john_company import names, previews
from engines.john_company.ai.coach.business import Business, Words
from engines.john_company.crown import rolls
from engines.john_company.crown.vocabulary import DEED
from engines.john_company.foresight.vocabulary import Foretold, Stake
from engines.john_company.mechanics.asking import FINISH
from engines.john_company.vocabulary import Verb

BY_AMOUNT = (Verb.ENVOY, Verb.ADMINISTER, Verb.GOVERN, Verb.TRADE_IN_CHINA)
"""The checks whose move names the dice."""
MOST_DEEDS = 2


def risk(words: Words, action: Business) -> Iterator[Fact]:
    remarks = {it.kind: it.facts for it in action.preview.remarks}
    if (
        Stake.OFFICE_AT_RISK not in remarks
        or remarks[Stake.OFFICE_AT_RISK]["family"] != action.seat
    ):
        return
    odds = previews.odds(int(str(remarks[Stake.ODDS]["dice"])))
    said = f"A catastrophe ({percent(odds.catastrophe)}) vacates your office"
    if action.moves[-1].verb == Verb.SPEND:
        left = action.after.offices[names.president_of(action.before.task.subject)].treasury
        said += f". A failure leaves £{left} to try again" if left else ", and no money is left"
    yield Fact(f"{said}.", Tone.BAD)


def forgone(words: Words, action: Business) -> Iterator[Fact]:
    """The best odds of the check that the seat does not make."""
    assert action.start.question is not None
    dice = [it.amount for it in action.start.question.moves if it.verb in BY_AMOUNT]
    if action.moves == (FINISH,) and dice:
        odds = previews.odds(max(dice))
        said = (
            f"A roll of {counted(odds.dice, 'die|dice')} would succeed at {percent(odds.success)}"
        )
        yield Fact(f"{said}, and cost you the office at {percent(odds.catastrophe)}.", Tone.PLAIN)


def crowns_plan(words: Words, action: Business) -> Iterator[Fact]:
    """What the Crown has shown that it will do, if it is left to do it."""
    crown = action.before.crown
    if crown is None or crown.stop is None or action.moves != (PASS,) or not crown.stop.plan:
        return
    checks = list(rolls.checks(crown.stop.plan).values())[::-1]
    moves = checks or [it.move for it in crown.stop.plan]
    deeds = words.doings(DEED, moves)
    more = ["more"] * (len(deeds) > MOST_DEEDS)
    yield Fact(f"The Crown plans to {listed([*deeds[:MOST_DEEDS], *more])}.", Tone.PLAIN)
    for check in checks[:1]:
        chance = percent(previews.odds(rolls.dice_of(check)).success)
        yield Fact(f"Its {words.check(check.verb)} has a {chance} chance.", Tone.PLAIN)


def crowns_odds(words: Words, action: Business) -> Iterator[Fact]:
    """What a favor does to the Crown's checks."""
    old, new = (
        [it.facts for it in action.preview.remarks if it.kind == kind]
        for kind in (Foretold.ODDS_WITHOUT, Foretold.ODDS_WITH)
    )
    for pair in zip(old, new, strict=True):
        had, has = (words.success(int(str(it["dice"]))) for it in pair)
        check = words.check(str(pair[0]["verb"]))
        yield Fact(f"The chance of the Crown's {check} goes from {had} to {has}.", Tone.PLAIN)
