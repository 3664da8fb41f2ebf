"""Military Affairs and the Commanders."""

from collections.abc import Sequence

from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company import ids, names, previews
from engines.john_company.ai.phases.presidency import trade_prospects
from engines.john_company.ai.valuation import markets
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, company, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import india
from engines.john_company.common.company import acting
from engines.john_company.mechanics.asking import NO, YES
from engines.john_company.rules.india import armies, attacks
from engines.john_company.rules.offices import deploy
from engines.john_company.vocabulary import Verb

ENOUGH_DICE = 5
GOVERNORSHIP = 0.5
"""What a new office is worth to the Presidency's writers and officers, for each turn to come."""


def campaign(outlook: Outlook, home: str, target: str, troops: Sequence[str]) -> Gains:
    state, box, later = outlook.state, outlook.box, outlook.forecast.later
    plan, commander = (
        previews.deploy_plan(state, box, home, target, troops),
        attacks.defender(state, home),
    )
    if plan.odds.dice < 1:
        return NOTHING
    prize = outlook.cash(plan.cash) + outlook.trophies(commander, plan.trophies)
    prize += company(0 if plan.cash else plan.loot)
    prize += company(0.7 * markets.opening(state, box, plan.opens) * min(2.5, later + 0.3))
    if state.regions[target].presidency is None:
        ruin = outlook.standing + company(8 * min(1, later))
        prize += company(2 * later) - ruin * (0.2 + 0.08 * later)
        hopefuls = state.presidencies[home].writers + state.presidencies[home].officers
        for family in hopefuls:
            prize += points(family, GOVERNORSHIP * later / len(hopefuls))
    else:
        prize += company(2 * state.regions[target].unrest)
    disgrace = outlook.trophies(commander, -((state.families[commander].trophies + 1) // 2))
    disgrace += points(commander, -0.3 * later - 0.1)
    exposed = outlook.standing * (-0.15 * len(india.controlled(state, home)))
    if names.GOVERNOR_GENERAL in state.offices:
        # Governing spreads unrest everywhere, and one attack sets it all off.
        restless = [it for it in india.controlled(state, home) if state.regions[it].unrest]
        exposed += outlook.standing * -(0.3 + 0.8 * len({*restless} - {target}))
    losses = outlook.cash({it: -0.1 * later * plan.officers.count(it) for it in plan.officers})
    risk = plan.odds.catastrophe * outlook.params.prudence
    return prize * plan.odds.success + disgrace * risk + exposed + losses


def _best_campaign(outlook: Outlook, home: str, troops: Sequence[str]) -> Gains:
    state, box = outlook.state, outlook.box
    reach = deploy.in_reach(state, box, home)
    targets = (it for it in reach if deploy.why_not_target(state, box, home, it) is None)
    choices = [campaign(outlook, home, target, troops) for target in targets]
    return outlook.outcome(attacks.defender(state, home), [NOTHING, *choices])


def _alliance(outlook: Outlook, home: str, piece: str) -> Gains:
    """The best campaign with this ally, less what its price takes from the Presidency."""
    state, cost = outlook.state, outlook.box.alliances[ids.name_of(piece)].cost
    treasury = state.offices[names.president_of(home)].treasury
    forgone = trade_prospects(outlook, home, treasury) - trade_prospects(
        outlook, home, treasury - cost
    )
    gains = _best_campaign(outlook, home, [piece, *armies.ready_troops(state, home)])
    return gains - forgone + company(-cost * outlook.reserve)


def command(outlook: Outlook, question: Question) -> Appraisal:
    home, appraisal = outlook.state.task.subject, {}
    troops = armies.ready_troops(outlook.state, home)
    for move in reversed(question.moves):
        if move.verb == Verb.FINISH:
            appraisal[move] = NOTHING
        elif move.verb == Verb.DEPLOY:
            appraisal[move] = campaign(outlook, home, ids.name_of(move.target), troops)
        elif move.verb == Verb.ALLY:
            appraisal[move] = _alliance(outlook, home, move.piece)
    return appraisal


def allow_alliance(outlook: Outlook, question: Question) -> Appraisal:
    return alliance_answers(outlook, str(question.prompt.facts["subject"]))


def alliance_answers(outlook: Outlook, alliance: str) -> Appraisal:
    home = outlook.state.task.subject
    return {
        NO: _best_campaign(outlook, home, armies.ready_troops(outlook.state, home)),
        YES: _alliance(outlook, home, alliance),
    }


def muster(outlook: Outlook, question: Question) -> Appraisal:
    """Appraise a muster: own officers first, for the loot, and only enough to be nearly sure."""
    state, box, family, home = outlook.state, outlook.box, question.seat, outlook.state.task.subject
    operation = acting(state)
    dice = armies.strength_of(box, operation.troops) - india.strength(
        state, operation.target or home
    )
    spare = dice + armies.ready_strength(state, box, home) - ENOUGH_DICE

    def rank(move: Move) -> float:
        if move.verb == Verb.ROLL:
            return 3 if dice >= ENOUGH_DICE else 0
        if move == deploy.COMMIT_ALL:
            return 5 if spare <= 0 else -1
        if ids.kind_of(move.piece) != "officer":
            return 2
        return 4 if ids.number_of(move.piece) == family else 1

    known = (move for move in question.moves if move.verb in (Verb.ROLL, Verb.COMMIT))
    return {move: points(family, 0.2 * rank(move)) for move in known}


def _posting(outlook: Outlook, home: str, strength: int) -> Gains:
    """What one more piece is worth to an Army of that strength."""
    state = outlook.state
    regions, commander = india.controlled(state, home), state.presidencies[home].commander
    threat = sum(2 + state.regions[it].unrest for it in regions) + bool(regions)
    gains = company(3.0 * 0.8**strength * (strength < threat))
    dice = strength + 1 - (3 if regions else india.strength(state, home))
    if commander is not None and dice < ENOUGH_DICE:
        gains += points(commander, 0.5 if dice > 0 else 0.2)
    return gains


def military(outlook: Outlook, question: Question) -> Appraisal:
    state, box, appraisal = outlook.state, outlook.box, {}
    strengths = {home: armies.ready_strength(state, box, home) for home in state.presidencies}
    for move in question.moves:
        if move.verb == Verb.FINISH:
            appraisal[move] = NOTHING
        elif move.verb in (Verb.ASSIGN, Verb.TRANSFER):
            goal = ids.name_of(move.target)
            gains = _posting(outlook, goal, strengths[goal])
            if move.verb == Verb.TRANSFER:
                origin = ids.place_of(move.piece)
                gains -= _posting(outlook, origin, strengths[origin] - 1)
                gains += points(question.seat, -0.1)
            appraisal[move] = gains
    return appraisal


def defend(outlook: Outlook, question: Question) -> Appraisal:
    """Appraise a defence. Allies fight first, since they leave at the end of the turn anyway."""
    defences = (move for move in question.moves if move.verb == Verb.DEFEND)
    return {move: company(-move.amount) for move in defences}


def order_rebellions(outlook: Outlook, question: Question) -> Appraisal:
    """Appraise the order of Rebellions: the weakest first, to hold as many regions as may be."""
    return {
        move: company(-outlook.state.regions[ids.name_of(move.target)].unrest)
        for move in question.moves
        if move.verb == Verb.FACE
    }
