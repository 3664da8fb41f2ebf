"""John Company's table."""

from collections.abc import Iterable
from functools import partial

from desktop.games.john_company import catalogue, gestures
from desktop.games.john_company.bidding.bids import lay_bids
from desktop.games.john_company.bidding.offers import lay_announcement, offer_bidding
from desktop.games.john_company.bidding.plan import lay_plan, mark_items
from desktop.games.john_company.bidding.sale import sale_on
from desktop.games.john_company.board.drawers import lay_drawers
from desktop.games.john_company.board.events import beat_for, mark_latest_event
from desktop.games.john_company.board.india import lay_india
from desktop.games.john_company.board.london import lay_london
from desktop.games.john_company.board.offices import lay_offices
from desktop.games.john_company.board.presidencies import lay_presidencies
from desktop.games.john_company.buttons import keep_places, offer_buttons
from desktop.games.john_company.interrupts import (
    hold_play,
    is_idle_pause,
    last_call_prompt,
    lay_last_call,
    sheet_of_secrets,
)
from desktop.games.john_company.log import lay_commentary
from desktop.games.john_company.pledges import lay_pledges_due, reminder, warn_of_breaches
from desktop.games.john_company.regions import TRAY
from desktop.games.john_company.seats import lay_seats
from desktop.games.john_company.sheets.climates import lay_climates
from desktop.games.john_company.sheets.crown import lay_favors
from desktop.games.john_company.sheets.deals.articles import lay_deal
from desktop.games.john_company.sheets.deals.cautions import warn_of_terms
from desktop.games.john_company.sheets.firms import lay_firms
from desktop.games.john_company.sheets.holdings import lay_holdings
from desktop.games.john_company.sheets.ledger import lay_ledger
from desktop.games.john_company.sheets.parliament import lay_parliament
from desktop.games.john_company.sheets.season import lay_draft, lay_season
from desktop.games.john_company.sketch import (
    CLIMATES,
    FAVORS,
    FIRMS,
    LEDGER,
    MAP,
    PARLIAMENT,
    SEASON,
    SETUP,
    CompanySketch,
)
from desktop.games.john_company.sounds import SOUNDS
from desktop.games.john_company.tray.choices import lay_choices
from desktop.games.john_company.tray.crown_stops import is_affected_by_crown, mark_plan
from desktop.games.john_company.tray.favors import mark_earnings
from desktop.games.john_company.tray.latest import lay_latest_event
from desktop.table.layout import Layout, Ribbon
from desktop.table.presenter import GalleryItem, Presenter
from desktop.table.sight import Sight
from engines.john_company import ids, previews
from engines.john_company.common import ledger
from engines.john_company.components import Components
from engines.john_company.names import Phase
from engines.john_company.rules.deals import bidding
from engines.john_company.view import View
from engines.john_company.vocabulary import Prompt
from engines.john_company.wording import describe
from engines.john_company.wording.choices import CHOICES, with_choices

SHEETS = {
    PARLIAMENT: lay_parliament,
    SEASON: lay_season,
    FIRMS: lay_firms,
    LEDGER: lay_ledger,
    SETUP: lay_draft,
    FAVORS: lay_favors,
    CLIMATES: lay_climates,
}


class JohnCompanyPresenter(Presenter[View, Components]):
    sounds = SOUNDS
    has_stops = True

    def is_affected(self, sight: Sight[View]) -> bool | None:
        if sum(seat.is_human for seat in self.seats) == 1 and is_idle_pause(sight):
            # The pause hides a hand from other people, and there are none.
            return False
        if not sight.asks(*bidding.STOPS):
            return is_affected_by_crown(sight, self.components)
        if sight.seat is None or sight.prompt is None or self.seats[sight.fact("seller")].is_human:
            # A friend's question is never passed unasked.
            return None
        return previews.has_a_part_in(sight.view.board, sight.seat, sight.prompt)

    def layout(self, sight: Sight[View]) -> Layout:
        sketch = CompanySketch(sight, self.components, self.seats)
        sale = sale_on(sketch)
        # The tray comes first: the board shows the route and the gain that are weighed in it.
        lay_deal(sketch)
        with sketch.scaled(sketch.regions.tray, TRAY) as tray:
            sketch.tray = tray
            lay_plan(sale)
            for lay in (lay_announcement, lay_choices, lay_last_call, lay_latest_event):
                if sketch.laid_tray is None:
                    lay(sketch)
        with sketch.placed(sketch.regions.on_chart):
            for lay in (mark_latest_event, lay_india, lay_presidencies):
                lay(sketch)
        for lay in (lay_offices, lay_london, lay_drawers, lay_seats, lay_commentary):
            lay(sketch)
        on_sheet = _lay_sheet(sketch)
        lay_pledges_due(sketch)
        lay_bids(sale)
        mark_items(sale)
        mark_plan(sketch)
        mark_earnings(sketch)
        gestures.offer_on_board(sketch)
        offer_buttons(sketch)
        offer_bidding(sketch, sale)
        waiting = hold_play(sketch, sale)
        gestures.complete(sketch)
        gestures.close_sheet_on_moving(sketch, on_sheet)
        warn_of_terms(sketch)
        warn_of_breaches(sketch)
        keep_places(sketch)
        return sketch.finish(
            _ribbon(sight.view),
            prompt=waiting or _prompt(sketch),
            refusal=partial(gestures.why_not_drop, sketch),
            beat=beat_for(sight.event) if sight.event else None,
            holds=bool(waiting),
            look_drafts={seat: sheet_of_secrets(sketch, seat) for seat in sight.may_look},
        )

    def gallery(self) -> Iterable[GalleryItem]:
        return catalogue.gallery(self.components)


def _lay_sheet(sketch: CompanySketch) -> set[str]:
    """Lay the open sheet, and give the names of the pieces on it."""
    first = len(sketch.pieces)
    with sketch.on_sheet():
        if sketch.sheet in SHEETS:
            SHEETS[sketch.sheet](sketch)
        elif sketch.sheet != MAP:
            lay_holdings(sketch, ids.number_of(sketch.sheet))
    return {piece.name for piece in sketch.pieces[first:] if piece.name}


def _ribbon(view: View) -> Ribbon:
    """The phases of a turn, with the set-up before them or the end after them while it lasts."""
    now = view.board.phase
    phases = [phase for phase in Phase if phase is now or phase in view.phases]
    names = tuple(describe.ALL_PHASES[phase] for phase in phases)
    return Ribbon("Turn", view.board.turn, view.last_turn, names, phases.index(now))


def _prompt(sketch: CompanySketch) -> str:
    if (prompt := sketch.sight.prompt) is None:
        return ""
    if prompt == previews.last_call(sketch.board):
        return last_call_prompt(sketch, prompt)
    preface, pledge = _preface(sketch), reminder(sketch)
    if preface or pledge:
        return f"{preface} {sketch.words.say(sketch.words.prompts, prompt)} {pledge}".strip()
    return with_choices(sketch.words, prompt, sketch.own_moves) if prompt.kind in CHOICES else ""


def _preface(sketch: CompanySketch) -> str:
    """Who is asked out of turn, or that a ballot is not the one that was just cast."""
    sight = sketch.sight
    if sight.asks(*bidding.STOPS, *ledger.CONSENTS, Prompt.REPLY) and len(sketch.humans) > 1:
        return f"{sketch.name(sketch.shown)}'s say:"
    return "Second ballot." if sight.asks(Prompt.ELECT) and sight.fact("ballot") > 1 else ""


PRESENTER = JohnCompanyPresenter
