"""Victory points, Final Scoring and the Company failure cards."""

from engines.core.events import note
from engines.core.game import Outcome
from engines.john_company import names
from engines.john_company.common.agenda import clockwise, schedule
from engines.john_company.common.company import has_failed, is_deregulated
from engines.john_company.common.holdings import offices_of, owned, power_of, shares_of, windows_of
from engines.john_company.components import Award, Components
from engines.john_company.firms import charter
from engines.john_company.names import Enterprise, Failure
from engines.john_company.rules.london.retirement import SPECIAL
from engines.john_company.state import State, Step, Table, Task
from engines.john_company.vocabulary import Account, Ending, Happened

FINAL_ACCOUNTS = (Account.POWER, Account.SHARES, Account.WORKSHOPS, Account.BLAME)


def score_sheet(state: State, box: Components, family: int) -> dict[str, int]:
    own, solo = state.families[family], [Account.EARLY_FAILURE] * (state.seats == 1)
    firms = [Account.FIRMS] * is_deregulated(state)
    return {
        Account.PRIZES: sum(box.prizes[prize].vp for prize in own.prizes),
        Account.LUXURIES: sum(box.cards[card].vp for card in own.enterprises),
        Account.SPOUSES: sum(box.spouses[spouse].vp for spouse in own.spouses),
        **{account: own.final.get(account, 0) for account in (*firms, *FINAL_ACCOUNTS, *solo)},
    }


def victory_points(state: State, box: Components, family: int) -> int:
    return sum(score_sheet(state, box, family).values())


def award_for(box: Components, turn: int) -> Award:
    return next(award for award in box.power.awards if turn <= award.until_turn)


def power_awards(powers: list[int], award: Award) -> list[int]:
    """Each family's award for power. Between a soloist and the Crown there is no second place."""
    first, second = sorted(powers, reverse=True)[:2]
    if first == second:
        return [award.second * (power == first) for power in powers]
    prizes = {
        first: award.first,
        second: award.second * (powers.count(second) == 1 and len(powers) > 2),
    }
    return [prizes.get(power, 0) for power in powers]


def blame(state: State, box: Components, family: int, card: Failure) -> int:
    """The points that a failure card gives or takes, after shares and workshops have scored."""
    own = state.families[family]
    match card:
        case Failure.COURT_OF_DIRECTORS_BLAMELESS:
            return 2 * state.share_value * shares_of(state, family)
        case Failure.CARELESS_SHIPBUILDERS_INDICTED:
            return -len(owned(state, box, family, Enterprise.SHIPYARD))
        case Failure.INDUSTRYS_GREED_CONDEMNED:
            return -workshop_points(state, box, family) - own.final.get(Account.FIRMS, 0)
        case Failure.PARLIAMENT_EXPOSED:
            return -own.passed_laws - 2 * (state.prime_minister == family)
        case Failure.MILITARY_REBUKED:
            soldiers = sum(
                [*army.officers, *army.exhausted_officers, army.commander].count(family)
                for army in state.presidencies.values()
            )
            return -((soldiers + own.trophies) // 2)
        case Failure.THE_BRITISH_DESPOTS_OF_INDIA:
            offices = offices_of(state, family)
            governors = own.governors_lost + sum(bool(names.governed_by(it)) for it in offices)
            return -2 * governors - 4 * (names.GOVERNOR_GENERAL in offices)


def workshop_points(state: State, box: Components, family: int) -> int:
    cards = (card for card in state.families[family].enterprises if card not in state.invested)
    return sum(box.cards[card].vp_on_failure for card in cards)


def solo_penalty(state: State, box: Components) -> int:
    scenario = box.scenarios[state.scenario]
    turn = state.turn - scenario.first_turn
    applies = state.seats == 1 and turn < len(scenario.solo_failure)
    return scenario.solo_failure[turn] if applies else 0


def sure_points(state: State, box: Components, failed: bool) -> list[dict[Account, int]]:
    """What Final Scoring gives each family with no choice and no roll."""
    families = range(len(state.families))
    powers = [power_of(state, box, family) for family in families]
    awards = power_awards(powers, award_for(box, state.turn))
    share = -state.share_value if failed else state.share_value
    return [
        {
            Account.FIRMS: charter.points(state, box, family),
            Account.POWER: awards[family],
            Account.SHARES: share * shares_of(state, family),
            Account.WORKSHOPS: workshop_points(state, box, family) if failed else 0,
            Account.EARLY_FAILURE: solo_penalty(state, box) if failed and family == 0 else 0,
        }
        for family in families
    ]


def verdict_points(state: State, box: Components, family: int, card: Failure) -> dict[Account, int]:
    """What is still to be scored once the failure card is drawn."""
    return {
        Account.BLAME: blame(state, box, family, card),
        Account.EARLY_FAILURE: solo_penalty(state, box) if family == 0 else 0,
    }


def has_begun(state: State) -> bool:
    """Whether power has been scored, and with it all that comes before the last retirements."""
    return Account.POWER in state.families[0].final


async def score_firms(table: Table) -> None:
    state = table.state
    table.reveal()
    for family in state.seating:
        _credit(table, family, Account.FIRMS, charter.points(state, table.components, family))
    order = clockwise(state, state.chair_marker)
    schedule(state, *(Task(Step.RETIRE, SPECIAL, family) for family in order))


async def score(table: Table) -> None:
    state, box, failed = table.state, table.components, has_failed(table.state)
    table.reveal()
    sure = sure_points(state, box, failed)
    for family, own in enumerate(state.families):
        points = own.final[Account.POWER] = sure[family][Account.POWER]
        power = power_of(state, box, family)
        table.tell(Happened.POWER_COUNTED, family, power=power, points=points)
    for family in state.seating:
        for account in (Account.SHARES, Account.WORKSHOPS):
            _credit(table, family, account, sure[family][account])
    if not failed:
        schedule(state, Task(Step.ATTRITION))
        return
    card = state.failure = list(box.failures)[table.chance.roll(len(box.failures)) - 1]
    table.tell(Happened.BLAME_DRAWN, failure=card)
    for account in (Account.BLAME, Account.EARLY_FAILURE):
        for family in state.seating:
            _credit(table, family, account, verdict_points(state, box, family, card)[account])


def _credit(table: Table, family: int, account: Account, points: int) -> None:
    if points:
        table.state.families[family].final[account] = points
        table.tell(Happened.SCORED, family, account=account, points=points)


def outcome(state: State, box: Components) -> Outcome:
    scores = [victory_points(state, box, family) for family in range(len(state.families))]
    order = clockwise(state, state.prime_minister)
    winner = max(order, key=lambda family: (scores[family], windows_of(state, box, family)))
    reason = note(
        Ending.FAILED if has_failed(state) else Ending.SURVIVED,
        winner=winner,
        points=scores[winner],
        turn=state.turn,
        tied=scores.count(scores[winner]) > 1,
    )
    winners = (winner,) if winner < state.seats else ()
    return Outcome(tuple(scores[: state.seats]), winners, reason)
