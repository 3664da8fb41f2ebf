"""The pledges that a family could give, and why it cannot give the rest."""

from collections.abc import Sequence

from desktop.games.john_company.faces import style
from desktop.games.john_company.lines import on_pages
from desktop.games.john_company.sheets.deals import steppers
from desktop.games.john_company.sheets.deals.rows import ROW, lay_choice, lay_refused, lay_sum
from desktop.games.john_company.sketch import CompanySketch
from desktop.table.geometry import Box
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common import ledger
from engines.john_company.names import Duty
from engines.john_company.rules.deals import pledges
from engines.john_company.state import Deal
from engines.john_company.vocabulary import Verb
from engines.john_company.wording.ledger import limits

NAMES = {
    Duty.FUND: "Fund {office:desk}",
    Duty.NO_DEBT: "Take no more Debt",
    Duty.DIVIDENDS: "Dividends, at least",
    Duty.REPAY: "Pay after upkeep",
    Duty.VOTES_FOR: "Votes for the law",
    Duty.VOTES_AGAINST: "Votes against the law",
    Duty.CONSENT: "Consent when {to:name} next asks",
    Duty.SUPPORT: "Back {to:name} for Chairman",
    Duty.HIRE: "Hire a candidate of {to:name}'s",
    Duty.FIT: "Fit a ship of {to:name}'s",
    Duty.WRITER: "Place a writer of {to:name}'s",
}
OF_THE_CHAIR = (Duty.FUND, Duty.NO_DEBT, Duty.DIVIDENDS)
COUNTED = (Duty.FUND, Duty.DIVIDENDS, Duty.REPAY, *ledger.SIDES)
LOAN = 5
NOT_FOR_FIRMS = "Not a takeover, merger or dissolution"
NO_LEDGER = (
    "These talks began under an earlier version of the rules, which had no Ledger. "
    "Its pledges are among the goods."
)


def has_ledger(sketch: CompanySketch, deal: Deal) -> bool:
    """Whether the step is played by today's rules. Earlier ones allow no loan, however small."""
    debtor, loan = deal.author, ids.obligation(Duty.REPAY)
    if Move(Verb.ADD, loan, ids.family(debtor), 1) in sketch.sight.offered:
        return True
    reason = pledges.why_not(sketch.board, sketch.components, debtor, deal.partner_of(debtor), loan)
    return reason is not None or loan in deal.gives[debtor]


def lay_funding(sketch: CompanySketch, deal: Deal, family: int, room: Box) -> None:
    funds = [ids.obligation(Duty.FUND, office) for office in sketch.view.company.treasuries]
    _lay_list(sketch, deal, family, [*funds, *map(ids.obligation, OF_THE_CHAIR[1:])], room)


def lay_pledges(sketch: CompanySketch, deal: Deal, family: int, room: Box) -> None:
    items = [ids.obligation(it) for it in NAMES if it not in OF_THE_CHAIR]
    _lay_list(sketch, deal, family, items, room)


def _lay_list(
    sketch: CompanySketch, deal: Deal, family: int, items: Sequence[str], room: Box
) -> None:
    if not has_ledger(sketch, deal):
        sketch.write("no ledger", room, NO_LEDGER, style.SOFT_INK)
        return
    for item, place in on_pages(sketch, "pledges", items, room, ROW):
        lay_pledge(sketch, deal, family, item, place)


def lay_pledge(
    sketch: CompanySketch, deal: Deal, family: int, item: str, place: Box, remark: str = ""
) -> None:
    id, duty, listed = f"pledge {family} {item}", ledger.duty_of(item), item in deal.gives[family]
    name = sketch.words.format(NAMES[duty], office=ids.name_of(item), to=deal.partner_of(family))
    move = Move(Verb.REMOVE if listed else Verb.ADD, item, ids.family(family), 1)
    if move not in sketch.sight.offered:
        lay_refused(sketch, id, place, name, sketch.sight.why_not(move) or "")
    elif duty in COUNTED:
        most = pledges.limits(sketch.board, sketch.components, family)[item]
        stepper = steppers.for_item(sketch, deal, family, item, most, name)
        if duty is Duty.FUND:
            remark = f"Treasury £{sketch.board.offices[ids.name_of(item)].treasury}"
        elif duty is Duty.REPAY:
            remark = _offer_loan(sketch, deal, family, f"{id} row")
        lay_sum(sketch, id, stepper, place, remark)
    else:
        remark = remark or NOT_FOR_FIRMS * bool(limits(sketch.board, item))
        lay_choice(sketch, id, place, name, remark, is_chosen=listed)
        sketch.offer(move, piece=id, quiet=True)


def _offer_loan(sketch: CompanySketch, deal: Deal, debtor: int, piece: str) -> str:
    """Let a click add both the cash and the pledge to pay it back. Gives the words that say so."""
    cash = Move(Verb.ADD, ids.CASH, ids.family(deal.partner_of(debtor)), LOAN)
    pledge = Move(Verb.ADD, ids.obligation(Duty.REPAY), ids.family(debtor), LOAN)
    if not {cash, pledge} <= sketch.sight.offered:
        return ""
    sketch.play(cash, pledge, label=f"A loan of £{LOAN}", piece=piece, quiet=True)
    return f"Click for a loan of £{LOAN}"
