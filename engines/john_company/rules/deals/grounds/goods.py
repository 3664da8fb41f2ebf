"""What enterprises, shares, blackmail and promise cards are worth."""

from engines.john_company import ids, names
from engines.john_company.common import holdings
from engines.john_company.common.company import director
from engines.john_company.common.ships import cost_of
from engines.john_company.firms import charter
from engines.john_company.names import CHAIRMAN, Phase, Promise, Target
from engines.john_company.rules.deals.grounds.case import Arguments, Case
from engines.john_company.rules.deals.grounds.kinds import Ground
from engines.john_company.rules.parliament import voting

NEAR_FAILURE = 2
"""The Standing at which a share is spoken of as a risk."""


def good(case: Case, giver: int, taker: int, item: str, number: int) -> Arguments:
    match ids.kind_of(item):
        case "card":
            yield from _race_for_power(case, giver, taker, item)
            yield from _enterprise(case, giver, taker, ids.name_of(item))
        case ids.SHARE | ids.NEW_SHARE:
            yield from _race_for_power(case, giver, taker, item)
            yield from _majority(case, giver, taker, number)
            yield from share(case, giver, taker)
        case "firm_share":
            yield from firm_share(case, giver, taker, ids.number_of(item))
        case "secret":
            most = max(it.power for it in case.box.blackmail.values())
            yield from case.passes(giver, taker, Ground.BLACKMAIL_POWER, most=most)
            if taker == case.me and taker not in case.state.secrets[ids.number_of(item)].seen_by:
                yield case.belittles(taker, Ground.BLACKMAIL_UNSEEN)
        case "peek":
            yield case.belittles(taker, Ground.ONLY_A_LOOK, who=case.who(giver))
        case "promise":
            yield from _promise(case, giver, taker, item)
        case ids.CUBES if (crown := case.state.crown) is not None:
            mine, yours = crown.cubes[case.me], crown.cubes[case.you]
            yield from case.passes(giver, taker, Ground.CUBES_HELD, mine=mine, yours=yours)


def public_power(case: Case, family: int) -> int:
    return holdings.power_of(holdings.with_known_blackmail(case.state, None), case.box, family)


def _power_in(case: Case, item: str) -> int:
    spaces = dict(zip(case.state.power, case.box.power.spaces, strict=True))
    if item in (ids.SHARE, ids.NEW_SHARE):
        return spaces[Target.SHARE].power
    card = case.box.cards[ids.name_of(item)] if ids.kind_of(item) == "card" else None
    return 0 if card is None else spaces[card.type].power + card.power


def _race_for_power(case: Case, giver: int, taker: int, item: str) -> Arguments:
    moved = sum(_power_in(case, it) * (n if to == taker else -n) for _, to, it, n in case.lots())
    behind, ahead = public_power(case, taker), public_power(case, giver)
    if _power_in(case, item) and behind <= ahead and moved > 0 and behind + moved >= ahead - moved:
        kind = Ground.POWER_LEVEL if behind + moved == ahead - moved else Ground.POWER_AHEAD
        who, whom = case.who(taker), case.who(giver)
        yield from case.passes(
            giver, taker, kind, who=who, whom=whom, power=behind + moved, less=ahead - moved
        )


def _enterprise(case: Case, giver: int, taker: int, name: str) -> Arguments:
    state, box, card = case.state, case.box, case.box.cards[name]
    if card.vp:
        yield from case.passes(giver, taker, Ground.CARD_SCORES, card=name, vp=card.vp)
    if card.bonus and name not in state.invested:
        if not (turns := case.to_come(Phase.BONUSES)):
            yield case.belittles(taker, Ground.NO_BONUSES_LEFT, card=name)
        elif name in box.ship_names and name not in holdings.afloat(state):
            cost = cost_of(state, box, name)
            yield case.belittles(taker, Ground.SHIP_UNFITTED, card=name, cost=cost)
        else:
            yield from case.passes(
                giver, taker, Ground.CARD_PAYS, card=name, bonus=card.bonus, turns=turns
            )
    if power := _power_in(case, ids.card(name)):
        yield from case.passes(giver, taker, Ground.CARD_POWER, card=name, power=power)
    if (votes := voting.votes_of(state, box, name)) and case.to_come(Phase.PARLIAMENT):
        yield from case.passes(giver, taker, Ground.CARD_VOTES, card=name, votes=votes)


def _majority(case: Case, giver: int, taker: int, number: int) -> Arguments:
    held, total = holdings.shares_of(case.state, taker), holdings.total_shares(case.state)
    is_alone = [it for _, _, it, _ in case.lots() if it in (ids.SHARE, ids.NEW_SHARE)][1:] == []
    if is_alone and held < holdings.majority(case.state) <= held + number:
        yield from case.passes(
            giver, taker, Ground.COURT_MAJORITY, who=case.who(taker), held=held + number, of=total
        )


def share(case: Case, giver: int | None, taker: int) -> Arguments:
    vp, spaces = case.state.share_value, case.state.standing
    if spaces:
        turns = case.to_come(Phase.REVENUE)
        yield from case.passes(giver, taker, Ground.SHARE_SCORES, vp=vp, turns=turns)
    if 0 < spaces <= NEAR_FAILURE:
        yield case.harms(taker, Ground.SHARE_AT_RISK, vp=vp, spaces=spaces)
        yield case.helps(giver, Ground.SHARE_AT_RISK, vp=vp, spaces=spaces)


def firm_share(case: Case, giver: int | None, taker: int, manager: int) -> Arguments:
    firm, who = case.state.firms[manager], case.who(manager)
    if (halves := charter.half_points(case.box, firm)) > 0:
        yield from case.passes(giver, taker, Ground.FIRM_SHARE, who=who, halves=halves)
    else:
        yield case.belittles(taker, Ground.FIRM_SHARE, who=who, halves=halves)
    if firm.ships:
        figures = {"ships": len(firm.ships), "paid": firm.dividend}
        yield from case.passes(giver, taker, Ground.FIRM_TRADES, who=who, **figures)


def _promise(case: Case, giver: int, taker: int, item: str) -> Arguments:
    state, guarantor, promise = case.state, ids.number_of(item), Promise(ids.place_of(item))
    own, offices = state.families[guarantor], holdings.offices_of(state, guarantor)
    match promise:
        case Promise.CASH:
            kind, number = Ground.CASH_PROMISE, case.box.prices.cash_promise
        case Promise.OFFICE_BONUS:
            kind, number = Ground.BONUS_PROMISE, sum(map(earns_a_bonus, offices))
        case Promise.ENTERPRISE_VOTES:
            votes = (voting.full_votes(state, case.box, it) for it in own.enterprises)
            kind, number = Ground.VOTES_PROMISE, sum(votes)
        case Promise.NEPOTISM_CONSENT:
            user = giver if taker == guarantor else taker
            hirers = (CHAIRMAN, director(state))
            posts = holdings.offices_of(state, user)
            number = sum(it in hirers or bool(names.presided_by(it)) for it in posts)
            kind, guarantor = Ground.NEPOTISM_PROMISE, user
        case Promise.LONDON_SEASON_PICK:
            kind, number = Ground.PICK_PROMISE, own.pensioners + len(offices)
    if number:
        yield from case.passes(giver, taker, kind, who=case.who(guarantor), n=number)
    if not number or (promise is Promise.CASH and not own.cash):
        yield case.belittles(taker, Ground.IDLE_PROMISE, who=case.who(guarantor), promise=promise)


def earns_a_bonus(office: str) -> bool:
    in_india = names.presided_by(office) or names.governed_by(office)
    return bool(in_india) or office in (names.GOVERNOR_GENERAL, names.SUPERINTENDENT)
