"""Each family's possessions and prospects, line by line."""

import math
from dataclasses import dataclass

from engines.john_company import ids, names
from engines.john_company.ai.params import Params
from engines.john_company.ai.valuation import markets
from engines.john_company.ai.valuation.firm_value import patronage, prospects
from engines.john_company.ai.valuation.forecast import Career, Forecast
from engines.john_company.common import holdings, india
from engines.john_company.common.company import law_amount
from engines.john_company.components import Components
from engines.john_company.names import Blackmail, Enterprise, Law, Phase, Promise, Spouse
from engines.john_company.rules import dues
from engines.john_company.rules.london import retirement
from engines.john_company.rules.offices import trade
from engines.john_company.rules.parliament import policy
from engines.john_company.state import State, Step

PERQUISITES = {names.CHAIRMAN: 1.2, names.DIRECTOR: 0.8, names.SHIPPING: 0.5, names.MILITARY: 0.3}
"""What a London office is worth in a turn, in pounds of favours."""
ROYALTIES = {Enterprise.SHIPBUILDERS: 2.0, Enterprise.FOUNDRY: 0.6, Enterprise.STOCK_BROKER: 0.5}
HINDRANCES = {
    Spouse.MR_ROCHESTER: 0.3,
    Spouse.LADY_GLENCORA: 0.4,
    Spouse.LORD_HIGHGATE: 0.5,
    Spouse.JOSEPH_SEDLEY: 0.2,
}
"""What a spouse's demands cost in each turn to come."""
BLACKMAIL = {
    Blackmail.COMPANY_FRAUD: 3.0,
    Blackmail.ENVOY_TO_THE_MUGHALS: 2.6,
    Blackmail.HIRING_PREFERENCE: 1.2,
    Blackmail.SCANDAL_IN_INDIA: 0.8,
    Blackmail.SCANDAL_ON_LEADENHALL_STREET: 0.6,
    Blackmail.LETTERS_OF_INTRODUCTION: 1.0,
}
OTHER_BLACKMAIL = 0.4
VOTE = 0.15
"""The worth of one vote in one Parliament."""
OFFICER = 0.62
"""What an officer tends to bring in a turn, in pounds of loot and of preferment."""
WINDOW_TAX = 0.3
"""What a window tends to cost in one Parliament."""
CUBE_GLUT = 8
EXPECTED_PICK = 2.5


@dataclass(slots=True)
class Assets:
    """One family's prospects, gathered line by line."""

    cash: float
    points: float
    income: float = 0.0
    """All the money that is yet to come in."""
    soon: float = 0.0
    """The part of the income that should arrive before this turn's upkeep."""
    windfalls: float = 0.0
    """The part of the income that comes from promises, and so only once."""
    discounts: float = 0.0
    """The part of the income that is saved on prizes."""
    outgoings: float = 0.0
    due: float = 0.0
    """What must be paid this turn."""
    prizes: tuple[tuple[int, int], ...] = ()
    """The upkeep and the points of each prize."""
    pensioners: float = 0.0
    seasons: float = 0.0
    """Retirements that would earn a pick of the prestige cards."""

    def add_windfall(self, pounds: float) -> None:
        self.income += pounds
        self.windfalls += pounds


@dataclass(frozen=True)
class AssetValuer:
    box: Components
    forecast: Forecast
    params: Params
    viewer: int

    def all_assets(self, state: State) -> list[Assets]:
        all_assets = [self._possessions(state, family) for family in range(len(state.families))]
        self._add_shares(state, all_assets)
        self._add_offices(state, all_assets)
        self._add_servants(state, all_assets)
        self._add_blackmail(state, all_assets)
        self._add_promises(state, all_assets)
        self._add_cubes(state, all_assets)
        self._add_firms(state, all_assets)
        return all_assets

    def _possessions(self, state: State, family: int) -> Assets:
        box, forecast, own = self.box, self.forecast, state.families[family]
        assets = Assets(own.cash, 0, 2 * forecast.later, pensioners=0.15 * forecast.later)
        bonuses, parliaments = forecast.to_come(Phase.BONUSES), forecast.to_come(Phase.PARLIAMENT)
        rent = law_amount(state, box, Law.INCLOSURE_ACTS, 0)
        is_paid = state.phase is Phase.UPKEEP and state.task.step is Step.REFRESH
        each_turn = float(rent * len(own.prizes))
        for prize in map(box.prizes.__getitem__, own.prizes):
            assets.points += prize.vp
            assets.prizes += ((prize.upkeep, prize.vp),)
            assets.due += prize.upkeep * (forecast.ahead(Phase.UPKEEP) and not is_paid)
            assets.outgoings += prize.upkeep * forecast.to_come(Phase.UPKEEP)
            assets.outgoings += WINDOW_TAX * prize.windows * parliaments
        at_sea = holdings.afloat(state)
        for name in own.enterprises:
            card, kind = box.cards[name], box.kind_of[name]
            if holdings.barring_spouse(state, family, kind):
                continue
            idle = name not in state.invested
            assets.points += card.vp + 0.8 * card.vp_on_failure * (1 - forecast.survival) * idle
            assets.points += VOTE * card.votes * parliaments * (0.5 if card.votes_on else 1)
            assets.outgoings += (WINDOW_TAX * card.windows + 0.1) * parliaments
            if kind is not Enterprise.SHIPYARD:
                each_turn += card.bonus * idle + ROYALTIES.get(kind, 0)
            else:
                each_turn += card.bonus * (0.9 if name in at_sea else 0.7)
                assets.points -= (1 - forecast.survival) / len(box.failures)
        assets.income += each_turn * bonuses
        assets.soon += each_turn * forecast.ahead(Phase.BONUSES)
        for spouse in own.spouses:
            hindrance = HINDRANCES.get(spouse, 0) * (spouse in holdings.heeded(state, family))
            assets.points += box.spouses[spouse].vp - hindrance * forecast.later
            assets.discounts += box.spouses[spouse].discount * 0.5 * (forecast.later + 1)
        assets.income += assets.discounts
        if not yet_to_retire(state, family) and state.phase is not Phase.LONDON_SEASON:
            assets.pensioners += own.pensioners
        if state.bill is not None and state.bill.law is None and state.task.step is Step.RESOLVE:
            space, added = box.dial.spaces[state.policy], state.bill.added_window_tax
            tax = dues.total(policy.charges(state, box, family, space, added))
            assets.cash -= tax
        return assets

    def _add_shares(self, state: State, all_assets: list[Assets]) -> None:
        forecast = self.forecast
        held = [float(holdings.shares_of(state, it)) for it in range(len(all_assets))]
        sought = [family for family in reversed(state.exchange) if family is not None]
        for place, family in enumerate(sought):
            at_once = place < state.debt and forecast.ahead(Phase.FAMILY)
            held[family] += 1 if at_once else 0.7 * min(1, forecast.later)
        blameless = 2 / len(self.box.failures)
        score = state.share_value * (forecast.survival - (1 - forecast.survival) * (1 - blameless))
        dividend = forecast.dividends / (sum(held) + 0.5 * forecast.later + 0.01)
        for family, (shares, assets) in enumerate(zip(held, all_assets, strict=True)):
            barred = Spouse.JOSEPH_SEDLEY in holdings.heeded(state, family)
            if not barred and forecast.ahead(Phase.UPKEEP):
                assets.points += shares * score
                assets.income += shares * dividend
                if state.task.step is not Step.DIVIDENDS and forecast.ahead(Phase.REVENUE):
                    assets.soon += 0.3 * shares * dividend / forecast.to_come(Phase.REVENUE)
                assets.pensioners += 0.25 * forecast.later * shares / (sum(held) + 0.01)

    def _add_offices(self, state: State, all_assets: list[Assets]) -> None:
        for name, office in state.offices.items():
            if office.holder is not None:
                assets, bonus = all_assets[office.holder], self.bonus(state, name)
                career = self.career(state, name)
                assets.income += (bonus + PERQUISITES.get(name, 0)) * career.turns
                assets.soon += 0.6 * bonus * self.forecast.ahead(Phase.HIRING)
                assets.pensioners += career.pensioners
                assets.seasons += 0.7 * career.seasons

    def career(self, state: State, office: str) -> Career:
        if retirement.term_is_up(state, office):
            return self.forecast.career(retirement.RETIRES_AT)
        return self.forecast.career(retirement.attrition_modifier(state, office))

    def bonus(self, state: State, office: str) -> float:
        """What the office tends to pay its holder in a turn."""
        if (home := names.presided_by(office)) is not None:
            ships = max(2, markets.fleet(state, self.box, home))
            return 0.8 * ships * (Law.TRADE_REGULATIONS not in state.laws)
        if office == names.GOVERNOR_GENERAL:
            return len(india.controlled(state))
        if office == names.SUPERINTENDENT:
            return 0.6 * trade.exports(state, self.box)
        return 1.5 if names.governed_by(office) else 0.0

    def _add_servants(self, state: State, all_assets: list[Assets]) -> None:
        """Add the small earnings of writers and officers, and their chances of being hired."""
        forecast = self.forecast
        writers = {home: list(it.writers) for home, it in state.presidencies.items()}
        for fill in state.filled.values():
            if fill.writer is not None and fill.presidency in writers:
                writers[fill.presidency].append(fill.writer)
        vacant = [name for name, it in state.offices.items() if it.holder is None]
        vacant *= forecast.ahead(Phase.HIRING)
        in_london = 0.7 * forecast.later + sum(it in PERQUISITES for it in vacant) * 0.8
        newcomers = self.params.crowding * forecast.later + 0.01
        in_london /= sum(len(it) + newcomers for it in writers.values())
        turns, career = forecast.to_come(Phase.COMPANY_OPERATION), forecast.career(0)
        wage = 1 + law_amount(state, self.box, Law.WRITER_PRIVILEGES, 0)
        wage *= Law.WRITER_GRAFT_REFORM not in state.laws
        for home, families in writers.items():
            posts = 0.45 * forecast.later + 1.5 * (names.president_of(home) in vacant)
            posts *= 1 + 0.7 * len(india.controlled(state, home))
            hired = -math.expm1(-in_london - posts / (len(families) + newcomers))
            busy = min(
                1, (markets.fleet(state, self.box, home) + 0.7) / (len(families) + newcomers)
            )
            for family in families:
                assets = all_assets[family]
                assets.income += (
                    0.7 * wage * busy * turns * (1 - hired / 2) + hired * career.turns / 2
                )
                assets.pensioners += 0.7 * hired * career.pensioners
                assets.seasons += 0.35 * hired * career.seasons
        for army in state.presidencies.values():
            for family in army.officers + army.exhausted_officers:
                all_assets[family].income += OFFICER * turns
            if army.commander is not None:
                all_assets[army.commander].income += (OFFICER + 0.2) * turns
                all_assets[army.commander].pensioners += 0.07 * forecast.later
        for family in state.trainees:
            all_assets[family].income += OFFICER * turns

    def _add_blackmail(self, state: State, all_assets: list[Assets]) -> None:
        chances = min(1, self.forecast.to_come(Phase.REVENUE))
        for secret in state.secrets:
            if secret.holder is None or secret.played:
                continue
            if Spouse.ESTHER_SUMMERSON not in holdings.heeded(state, secret.holder):
                known = self.viewer in secret.seen_by
                use = BLACKMAIL.get(Blackmail(secret.card), OTHER_BLACKMAIL) if known else 0.3
                all_assets[secret.holder].points += use * chances

    def _add_promises(self, state: State, all_assets: list[Assets]) -> None:
        """Add promise cards, each of which costs its guarantor more than it brings its holder."""
        forecast = self.forecast
        for card, holder in state.promises.items():
            family = ids.number_of(card)
            giver, taker = all_assets[family], all_assets[holder]
            match ids.place_of(card):
                case Promise.CASH:
                    giver.cash -= self.box.prices.cash_promise
                    taker.add_windfall(0.7 * self.box.prices.cash_promise)
                case Promise.OFFICE_BONUS:
                    offices = holdings.offices_of(state, family)
                    bonus = max((self.bonus(state, it) for it in offices), default=0)
                    chance = min(1, forecast.to_come(Phase.COMPANY_OPERATION))
                    giver.cash -= (1.3 * bonus + 1) * chance
                    taker.add_windfall(bonus * chance)
                case Promise.ENTERPRISE_VOTES:
                    votes = sum(
                        self.box.cards[it].votes for it in state.families[family].enterprises
                    )
                    chance = min(1, forecast.to_come(Phase.PARLIAMENT))
                    giver.points -= (VOTE * votes + 0.1) * chance
                    taker.points += VOTE * votes * chance
                case Promise.NEPOTISM_CONSENT:
                    giver.points -= 0.7 * min(1, forecast.to_come(Phase.HIRING))
                    taker.points += 0.5 * min(1, forecast.later / 2)
                case Promise.LONDON_SEASON_PICK:
                    own = state.families[family]
                    now = yet_to_pick(state, family) and bool(own.retirements or own.pensioners)
                    giver.points -= EXPECTED_PICK * min(1, giver.seasons + now)
                    taker.points += 0.5 * EXPECTED_PICK * min(1, giver.seasons + now)

    def _add_firms(self, state: State, all_assets: list[Assets]) -> None:
        if not self.forecast.ahead(Phase.UPKEEP):
            return
        for family in state.prison:
            all_assets[family].points += self.box.charter.prison_vp
        limits = [0.0] * len(all_assets)
        for manager, firm in state.firms.items():
            ahead = prospects(state, self.box, self.forecast, manager)
            all_assets[manager].income += patronage(self.forecast, firm)
            for family in (manager, *firm.shares):
                all_assets[family].income += ahead.dividends / (len(firm.shares) + 1)
            for family in firm.shares:
                all_assets[family].points += ahead.points
                limits[family] = max(limits[family], ahead.retirements)
        for assets, limit in zip(all_assets, limits, strict=True):
            assets.pensioners += limit / max(1, self.box.dearest_prize)
            assets.seasons += min(self.forecast.later, limit / 12) / 2

    def _add_cubes(self, state: State, all_assets: list[Assets]) -> None:
        if (crown := state.crown) is None:
            return
        forecast = self.forecast
        uses = min(1, 0.05 + 0.5 * forecast.later + 0.35 * forecast.ahead(Phase.HIRING))
        for held, assets in zip(crown.cubes[: state.seats], all_assets, strict=False):
            assets.points += self.params.cube * uses * CUBE_GLUT * -math.expm1(-held / CUBE_GLUT)
        all_assets[crown.button].points += 0.3 * uses


def _pending(state: State, step: Step, family: int) -> bool:
    return any(it.step is step and it.family == family for it in (state.task, *state.agenda))


def yet_to_retire(state: State, family: int) -> bool:
    return _pending(state, Step.RETIRE, family)


def yet_to_pick(state: State, family: int) -> bool:
    retiring = state.phase is Phase.LONDON_SEASON and state.task.step is Step.RETIRE
    return retiring or _pending(state, Step.PICK_CARD, family)
