"""The left side of the table: the Company's tracks, the Court and the prizes."""

from desktop.games.john_company import catalogue
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import Coin, Seal
from desktop.games.john_company.faces.london import Court, Ledger, Stall, Track
from desktop.games.john_company.places import COURT, DEBT, STANDING
from desktop.games.john_company.regions import COMPANY, PRIZES
from desktop.games.john_company.sketch import CompanySketch
from desktop.games.john_company.tokens import lay_row, member_token
from desktop.table.geometry import Box, Size
from desktop.table.layout import Detail
from desktop.table.paint import theme
from engines.core.wording import counted
from engines.john_company import ids, names, previews
from engines.john_company.components import Components
from engines.john_company.names import Phase
from engines.john_company.vocabulary import Verb

STALL, LOWEST_PRIZE = 38, 48


def lay_london(sketch: CompanySketch) -> None:
    with sketch.scaled(sketch.regions.company, COMPANY) as place:
        sketch.lay("company", Ledger(*place.size, "The Company"), place, enlarges=True)
        standing, debt, balance, court = company_rows(place)
        _lay_tracks(sketch, standing, debt)
        _lay_balance(sketch, balance)
        _lay_court(sketch, court)
    with sketch.scaled(sketch.regions.prizes, PRIZES) as place:
        sketch.lay("prizes", Ledger(*place.size, "Prizes"), place, enlarges=True)
        prizes, pensioners = prize_rows(place, len(sketch.components.prizes))
        _lay_prizes(sketch, prizes)
        _lay_pensioners(sketch, pensioners.inset(6, 0))


def company_rows(place: Box) -> list[Box]:
    """Standing, Debt, the Balance and the Court."""
    gap = min(16, (place.h - COMPANY[1]) / 6 + 7)
    return place.inset(14, 10).rows(20, 59, 59, 46, ..., gap=gap)[1:]


def prize_rows(place: Box, count: int) -> tuple[list[Box], Box]:
    """The prizes from the bottom up, and the pensioners."""
    _, prizes, pensioners = place.inset(10, 6).rows(32, ..., 38)
    return prizes.grid(count, 1)[::-1], pensioners


def prize_row(components: Components, index: int, place: Box) -> Detail:
    """Where the prizes are many, it is drawn larger than its place, to be scaled down."""
    scale = max(1, LOWEST_PRIZE / place.h)
    return catalogue.prize(components, index, (place.w * scale, place.h * scale))


def stalls(court: Box, count: int) -> list[Box]:
    row = court.inset(8, 0).rows(..., 54)[1].columns(96, ...)[1]
    return [cell.fit((STALL, STALL), 1) for cell in row.grid(count, count)]


def standing_track(
    components: Components, size: Size, remark: str, is_lined: bool, is_starred: bool
) -> Track:
    card, spaces = components.deregulation, ("×", *map(str, components.tracks.expectations))
    lined = range(len(spaces))[1 : (card.lined_standing + 1) * is_lined]
    starred = range(len(spaces))[1 : (card.starred_standing + 1) * is_starred]
    return Track(*size, "Standing", remark, spaces, True, lined, starred)


def debt_track(
    components: Components, size: Size, remark: str, is_lined: bool, is_starred: bool
) -> Track:
    card, spaces = components.deregulation, tuple(map(str, range(components.tracks.debt + 1)))
    lined = range(card.lined_debt, len(spaces) * is_lined)
    starred = range(card.starred_debt, len(spaces) * is_starred)
    return Track(*size, "Debt", remark, spaces, False, lined, starred)


def _lay_tracks(sketch: CompanySketch, place: Box, lower: Box) -> None:
    board, company, tracks = sketch.board, sketch.view.company, sketch.components.tracks
    due = company.expenses
    remark = f"Expectations £{company.expectations}" if board.standing else "Failed"
    text = (
        "It falls when the Balance misses Expectations, emergency loans are taken or a region is "
        "lost, and rises when dividends exceed Expectations. On the last space the Company fails."
    )
    marks = sketch.view.deregulation is not None, _may_vote(sketch)
    standing = standing_track(sketch.components, place.size, remark, *marks)
    _lay_track(sketch, STANDING, standing, place, board.standing, text)
    text = (
        f"Expenses as they stand: Debt £{due.debt}, officers £{due.officers}, regiments "
        f"£{due.regiments} and ships £{due.ships}. Commanders cost nothing.\n"
        f"At {tracks.debt} Debt no more can be borrowed. Debt does not itself fail the Company, "
        "but expenses that the Balance cannot pay cost Standing."
    )
    debt = debt_track(sketch.components, place.size, f"Expenses due £{due.total}", *marks)
    _lay_track(sketch, DEBT, debt, lower, board.debt, text)


def _may_vote(sketch: CompanySketch) -> bool:
    return sketch.view.deregulation is not None and not sketch.view.deregulation.in_force


def _lay_track(
    sketch: CompanySketch, id: str, track: Track, place: Box, value: int, text: str
) -> None:
    if track.lined:
        text += "\nOn a lined space Company shares are weak, and cannot be invested in firms."
    if track.starred:
        text += " There the Prime Minister may call the Vote to Deregulate, and on a star must."
    sketch.lay(id, track, place, 1, detail=Detail(track.name, text))
    # A scenario may start its Debt beyond a shortened track.
    at = place.at(*track.space(min(value, len(track.spaces) - 1)).centre)
    figure = track.spaces[value] if track.fatal else str(value)
    sketch.put(f"{id} marker", Seal(38, 38, figure), at, 2, name=id)


def _lay_balance(sketch: CompanySketch, place: Box) -> None:
    board = sketch.board
    surplus = previews.surplus(board, sketch.components)
    remark = f"£{surplus} after expenses" if surplus >= 0 else f"£{-surplus} short of expenses"
    if board.phase not in (Phase.COMPANY_OPERATION, Phase.BONUSES):
        surplus, remark = 0, ""
    if sketch.gain:
        remark = f"£{board.balance + sketch.gain} if this succeeds"
    detail = Detail("Company Balance", "Trade fills it. It pays expenses, dividends and offices.")
    name, purse, words = place.columns(84, 56, ..., gap=2)
    sketch.write("balance name", name, "Balance", style.INK, theme.serif(21), "left")
    colour = style.RED if surplus < 0 and not sketch.gain else style.SOFT_INK
    sketch.write("balance line", words, remark, colour, theme.sans(16, 600), "right")
    coin = Coin(48, 48, f"£{board.balance}")
    sketch.lay(ids.BALANCE, coin, purse, 2, name=ids.BALANCE, pops=True, detail=detail)


def _lay_court(sketch: CompanySketch, place: Box) -> None:
    board, company = sketch.board, sketch.view.company
    text = (
        f"A majority is {counted(company.majority, 'share')}. Each share draws dividends, and "
        "wins VP if the Company survives or loses them if it fails. The Chairman is one of the "
        "shares, which is lost on leaving office."
    )
    court = Court(*place.size, f"{counted(company.shares, 'share')}, ±{board.share_value} VP")
    sketch.lay(COURT, court, place, 1, detail=Detail("Court of Directors", text))
    shares = [
        member_token(sketch, family, "", Detail(f"{sketch.name(family)}'s share", text))
        for family in board.seating
        for _ in range(board.families[family].shares)
    ]
    if (chairman := board.offices[names.CHAIRMAN].holder) is not None:
        share = member_token(sketch, chairman, "", Detail("The Chairman's share", text))
        shares.insert(0, share._replace(kind="chair", behind=style.piece_art("laurel_gold")))
    _, benches, _ = place.inset(8, 0).rows(30, ..., 54)
    lay_row(sketch, "court", benches.inset(4, 0), shares)
    text = "After the Family phase the pieces on the right become shares, each for one Debt."
    detail = Detail("Stock Exchange", text)
    places = stalls(place, len(board.exchange))
    for space, price in enumerate(sketch.components.tracks.stock_exchange):
        id, at = ids.exchange(space), places[space].centre
        sketch.fit(id, Stall(STALL, STALL, price), places[space], 2, name=id, detail=detail)
        if (seeker := board.exchange[space]) is not None:
            lay_row(sketch, id, Box.around(at, 36), [member_token(sketch, seeker, "", detail)])


def _lay_prizes(sketch: CompanySketch, rows: list[Box]) -> None:
    board, components = sketch.board, sketch.components
    for index, place in enumerate(rows):
        id, detail = ids.prize(index), prize_row(components, index, place)
        sketch.card(id, detail, place, name=id)
        retired = [
            member_token(sketch, family, "", Detail(f"{sketch.name(family)}, retired", detail.text))
            for family in board.seating
            for _ in range(board.families[family].prizes.count(index))
        ]
        # They stand beside the house, and reach it only if more than three families share it.
        end, families = place.w - 144, len(set(retired))
        left = end - 70 - 19 * max(0, families - 3)
        lay_row(sketch, id, Box(*place.at(left, place.h - 31), end - left, 30), retired, 27)


def _lay_pensioners(sketch: CompanySketch, place: Box) -> None:
    board, (words, row) = sketch.board, place.columns(98, ...)
    sketch.write("pensioners", words, "Pensioners", style.SOFT_INK, align="left")
    detail = Detail("Pensioner", "Out of office, and may retire to a prize in this London Season.")
    pensioners = [
        member_token(sketch, family, ids.PENSIONER if family == sketch.sight.seat else "", detail)
        for family in board.seating
        for _ in range(board.families[family].pensioners)
    ]
    if any(move.piece == ids.MEMBER for move in sketch.answers(Verb.RETIRE)):
        detail = Detail("Special retirement", "A firm's dividends let one more member retire.")
        special = member_token(sketch, sketch.shown, ids.MEMBER, detail)
        pensioners.insert(0, special._replace(behind=style.piece_art("laurel_gold")))
    lay_row(sketch, "pensioner", row, pensioners)
