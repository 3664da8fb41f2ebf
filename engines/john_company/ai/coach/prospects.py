"""What an action leads to, from the rules' previews and their accounts of a plan."""

from collections.abc import Iterator

from engines.ai.coach.explainer import Fact, Tone
from engines.core.moves import Move
from engines.core.preview import Halt
from engines.core.wording import listed, lowered
from engines.john_company import ids
from engines.john_company.ai.coach import checks, company, firms, household, prizes
from engines.john_company.ai.coach import matter as matters
from engines.john_company.ai.coach.business import Business, Words
from engines.john_company.ai.coach.matter import Matter
from engines.john_company.ai.coach.remains import remains
from engines.john_company.ai.planning import BUDGETING
from engines.john_company.common.holdings import knows
from engines.john_company.foresight.vocabulary import Alert, Foretold, Remark, Stake
from engines.john_company.mechanics.asking import FINISH
from engines.john_company.rules.deals import interests
from engines.john_company.rules.deals.interests.items import Change, Effect, Item
from engines.john_company.rules.deals.interests.vocabulary import Figure, Gist
from engines.john_company.vocabulary import Prompt, Verb

ODDS = (Stake.ODDS, Stake.FIRM_ODDS, Stake.FIRM_REROLL)
WARNINGS = (
    *(Foretold.COMPANY_FAILS, Foretold.FATAL_VOTE, Foretold.BREAKS_PLEDGE),
    Alert.FAILS_AT_REVENUE,
)
RISKS = (Stake.COMMAND_AT_RISK, Stake.OFFICERS_AT_RISK)
LOSSES = (*RISKS, Foretold.PRIZE_FORGONE, Foretold.REGION_FALLS, Foretold.SHARE_NEVER)
UNTOLD = (
    *(Remark.BEST_RETIREMENTS, Stake.STRENGTH, Stake.WHOLE_ARMY, Stake.WHOLE_TREASURY),
    *(Foretold.SHARE_WORTH, Foretold.BINDING_TERM, Foretold.GRANT, Foretold.NO_OFFER),
    *(Foretold.NO_FAVOR, Foretold.POST_DONE, Foretold.NO_EXTRA_ACTION, Foretold.VOTES_SPENT),
    *(
        Foretold.NO_DIVIDENDS,
        Foretold.UPKEEP,
        Foretold.TAX,
        Foretold.DISCOUNT,
    ),
    *(Stake.OFFICE_AT_RISK, Foretold.ODDS_WITHOUT, Foretold.ODDS_WITH),
)
"""The remarks that only repeat the title, the costs or another fact."""
SIDE_NOTES = (Foretold.REFUSAL, Foretold.OPPORTUNITY, Foretold.BIDS_LAPSE, Foretold.MAY_BID_AGAIN)
FEW = 3
TRADING = (
    *(Prompt.PRESIDE, Prompt.FILL, Prompt.CHINA, Prompt.ALLOW_ALLIANCE),
    *(Prompt.ADMINISTER, Prompt.ADMINISTER_RESULT, Prompt.GOVERN, Prompt.GOVERN_RESULT),
)
"""The questions that bear on the Balance at Revenue."""
REPEATS = (Gist.PAYS, Figure.CANDIDATES, Figure.TALLY, Figure.TALLY_STAYS, Figure.RESULT)
"""The parts of an account that the costs or a remark have told already."""
TOLD_IN_FULL = (*BUDGETING, Prompt.DIVIDENDS)
TONES = {Change.BETTER: Tone.GOOD, Change.SAME: Tone.PLAIN, Change.WORSE: Tone.BAD}


def prospects(words: Words, action: Business) -> list[Fact]:
    """The most telling first."""
    told = (
        *(_warnings, prizes.retirements, prizes.raised_cash, _stakes, checks.risk),
        *(company.takings, company.budget, company.dividends, _talks, household.posts),
        *(company.routes, household.enlistments, firms.changes, checks.forgone, checks.crowns_odds),
        *(
            company.new_policy,
            _blackmail,
            _remarks,
            household.income,
            household.power,
            _own_account,
        ),
        *(company.yields, company.standing, checks.crowns_plan, prizes.purse, household.cubes),
        _side_notes,
    )
    found = {fact.text: fact for facts in told for fact in facts(words, action)}
    if len(found) < FEW and not _has_an_account(action):
        found |= {fact.text: fact for fact in company.forces(words, action)}
    if not any(map(_has_figure, found)):
        found |= {fact.text: fact for fact in remains(words, action)}
    if action.played[0].prompt.kind in TRADING:
        found |= {fact.text: fact for fact in company.balance(words, action)}
    return list(found.values())


def _has_an_account(action: Business) -> bool:
    return matters.is_talk(action) or action.played[0].prompt.kind in interests.ACCOUNTS


def _has_figure(text: str) -> bool:
    return any(map(str.isdigit, text))


def _said(words: Words, action: Business, kinds: set[str]) -> Iterator[Fact]:
    for remark in action.preview.remarks:
        if remark.kind in kinds:
            tone = Tone.BAD if remark.kind in (*WARNINGS, *LOSSES) else Tone.PLAIN
            yield Fact(words.remark(remark), tone)


def _warnings(words: Words, action: Business) -> Iterator[Fact]:
    return _said(words, action, {*WARNINGS})


def _stakes(words: Words, action: Business) -> Iterator[Fact]:
    return _said(words, action, {*Stake} - {*ODDS, *UNTOLD})


def _remarks(words: Words, action: Business) -> Iterator[Fact]:
    is_proposed = any(it.kind == Foretold.LAW_TEXT for it in action.preview.remarks)
    told = {*WARNINGS, *UNTOLD, *SIDE_NOTES, *[Foretold.VOTE_STANDS] * is_proposed}
    return _said(words, action, {*Foretold} - told)


def _side_notes(words: Words, action: Business) -> Iterator[Fact]:
    return _said(words, action, {*SIDE_NOTES})


def _blackmail(words: Words, action: Business) -> Iterator[Fact]:
    state = action.before
    for move in action.moves:
        if move.verb in (Verb.TAKE, Verb.PLAY) and ids.kind_of(move.piece) == "secret":
            secret = state.secrets[ids.number_of(move.piece)]
            if knows(state, secret, action.seat):
                yield Fact(f"The card says: {words.card_text(secret.card)}")


def _own_account(words: Words, action: Business) -> Iterator[Fact]:
    is_announced, matter = matters.is_announcement(action), matters.own_matter(action)
    is_told = action.preview.halt is Halt.ROLL or matter.at_hand in TOLD_IN_FULL
    is_aside = action.moves[0].aside_of is not None or matters.is_talk(action)
    if is_announced or not (is_told or is_aside):
        yield from _account(words, action, matter)


def _talks(words: Words, action: Business) -> Iterator[Fact]:
    if not matters.is_talk(action):
        return
    deal = matters.deal_in(action)
    matter = matters.matter_of_talks(action, deal)
    if deal is None and matter is not None:
        moves = [it for it in matter.moves if it != FINISH] or matter.moves
        deeds = listed(words.doings(matter.at_hand, moves, matter.facts))
        who = "you plan" if matter.family == action.seat else f"{words.name(matter.family)} plans"
        yield Fact(f"With no deal, {who} to {deeds}.", Tone.PLAIN)
    terms = deal or matters.deal_declined(action)
    if terms and (use := prizes.rivals_purse(words, action, terms)):
        yield Fact(f"It lets {use}.", Tone.BAD) if deal else Fact(f"A deal would let {use}.")
    if matter is not None:
        yield from list(_account(words, action, matter))[:2]
    if deal is None:
        cash = action.before.families[action.seat].cash
        yield Fact(f"Nothing changes hands, and you keep your £{cash}.", Tone.PLAIN)


def _account(words: Words, action: Business, matter: Matter) -> Iterator[Fact]:
    """What the moves mean for the seat, the weightiest first, and then their own figures."""
    moves = [Move(Verb.NO) if it.verb == Verb.NO else it for it in matter.moves]
    state, box = action.before, words.components
    items = interests.account(state, box, matter.family, matter.at_hand, moves, matter.facts)
    is_titled = len(items) > 1
    own = [(item, it) for item in items for it in item.effects if it.family == action.seat]
    own = [(item, it) for item, it in own if it.change and it.gist.kind not in REPEATS]
    meanings = [
        (it, Fact(_meaning(words, item, it, is_titled), TONES[it.change])) for item, it in own
    ]
    yield from (fact for it, fact in meanings if it.is_stake)
    for item in items:
        figures, is_told = item.figures, any(it.figures == item.figures for _, it in own)
        if figures is None or figures.kind in REPEATS or item.is_omission or is_told:
            continue
        if _has_figure(said := words.interest(figures)):
            yield Fact(f"{words.interest(item.title)}. " * is_titled + f"{said}.", Tone.PLAIN)
    yield from (fact for it, fact in meanings if not it.is_stake)


def _meaning(words: Words, item: Item, effect: Effect, is_titled: bool) -> str:
    gist, figures = words.interest(effect.gist), words.interest(effect.figures)
    said = f"{words.interest(item.title)}: {lowered(gist)}" if is_titled else gist
    if effect.figures is None or _has_figure(gist):
        return f"{said}."
    return f"{said}{':' if effect.figures.kind == Figure.POST else '.'} {figures}."
