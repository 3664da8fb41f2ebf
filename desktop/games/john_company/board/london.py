"""The left side of the table: the Company's tracks, the Court, the prizes and the drawers."""

from desktop.games.john_company import catalogue, regions
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import Coin, Seal
from desktop.games.john_company.faces.london import BalanceLine, Court, Drawer, Ledger, Stall, Track
from desktop.games.john_company.sketch import FIRMS, PARLIAMENT, SEASON, CompanySketch
from desktop.games.john_company.tokens import kin, lay_row
from desktop.table import theme
from desktop.table.geometry import Box
from desktop.table.labels import Caption
from desktop.table.layout import Detail, Gesture
from engines.core.wording import counted
from engines.john_company import ids, names, previews
from engines.john_company.names import Phase
from engines.john_company.vocabulary import Verb

DEBT = "debt"


def lay_london(sketch: CompanySketch) -> None:
    sketch.lay("company", Ledger(*regions.COMPANY.size, "The Company"), regions.COMPANY)
    _lay_tracks(sketch)
    _lay_balance(sketch)
    _lay_court(sketch)
    _lay_prizes(sketch)
    _lay_drawers(sketch)


def _lay_tracks(sketch: CompanySketch) -> None:
    board, company, tracks = sketch.board, sketch.view.company, sketch.components.tracks
    place, due = Box(*regions.COMPANY.at(16, 38), 330, 59), company.expenses
    spaces = ("×", *map(str, tracks.expectations))
    remark = f"Expectations £{company.expectations}" if board.standing else "Failed"
    text = (
        "It falls when the Balance misses Expectations, emergency loans are taken or a region is "
        "lost, and rises when dividends exceed Expectations. On the last space the Company fails."
    )
    card, marked = sketch.components.deregulation, sketch.view.deregulation is not None
    lined = range(1, (card.lined_standing + 1) * marked)
    starred = range(1, (card.starred_standing + 1) * _may_vote(sketch))
    standing = Track(*place.size, "Standing", remark, spaces, True, lined, starred)
    _lay_track(sketch, "standing", standing, place, board.standing, text)
    spaces = tuple(map(str, range(tracks.debt + 1)))
    text = (
        f"Expenses as they stand: Debt £{due.debt}, officers £{due.officers}, regiments "
        f"£{due.regiments} and ships £{due.ships}."
    )
    lined = range(card.lined_debt, len(spaces) * marked)
    starred = range(card.starred_debt, len(spaces) * _may_vote(sketch))
    debt = Track(*place.size, "Debt", f"Expenses due £{due.total}", spaces, False, lined, starred)
    _lay_track(sketch, DEBT, debt, place.moved(0, 68), board.debt, text)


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
    at = place.at(*track.space(value).centre)
    sketch.put(f"{id} marker", Seal(38, 38, track.spaces[value]), at, 2, name=id)


def _lay_balance(sketch: CompanySketch) -> None:
    board, place = sketch.board, Box(*regions.COMPANY.at(16, 174), 330, 46)
    surplus = previews.surplus(board, sketch.components)
    remark = f"£{surplus} after expenses" if surplus >= 0 else f"£{-surplus} short of expenses"
    if board.phase not in (Phase.COMPANY_OPERATION, Phase.BONUSES):
        surplus, remark = 0, ""
    if sketch.gain:
        remark = f"£{board.balance + sketch.gain} if this succeeds"
    detail = Detail("Company Balance", "Trade fills it. It pays expenses, dividends and offices.")
    line = BalanceLine(*place.size, remark, surplus < 0 and not sketch.gain)
    sketch.lay("balance line", line, place, 1, detail=detail)
    coin = Coin(48, 48, f"£{board.balance}")
    sketch.put(ids.BALANCE, coin, place.at(112, 23), 2, name=ids.BALANCE, pops=True)


def _lay_court(sketch: CompanySketch) -> None:
    board, company = sketch.board, sketch.view.company
    place = Box(*regions.COMPANY.at(12, 226), 338, 134)
    text = (
        f"A majority is {counted(company.majority, 'share')}. Each share draws dividends, and "
        "wins VP if the Company survives or loses them if it fails."
    )
    court = Court(*place.size, f"{counted(company.shares, 'share')}, ±{board.share_value} VP")
    sketch.lay("court", court, place, 1, detail=Detail("Court of Directors", text))
    shares = [
        kin(sketch, family, "", Detail(f"{sketch.name(family)}'s share", text))
        for family in board.seating
        for _ in range(board.families[family].shares)
    ]
    if (chairman := board.offices[names.CHAIRMAN].holder) is not None:
        share = kin(sketch, chairman, "", Detail("The Chairman's share", text))
        shares.insert(0, share._replace(kind="chair", behind=style.piece_art("laurel_gold")))
    lay_row(sketch, "court", Box(*place.at(12, 32), 316, 44), shares)
    text = "After the Family phase the pieces on the right become shares, each for one Debt."
    detail = Detail("Stock Exchange", text)
    for space, price in enumerate(sketch.components.tracks.stock_exchange):
        id, at = ids.exchange(space), place.at(128 + 228 / len(board.exchange) * space, 107)
        sketch.put(id, Stall(38, 38, price), at, 2, name=id, detail=detail)
        if (seeker := board.exchange[space]) is not None:
            lay_row(sketch, id, Box.around(at, 36), [kin(sketch, seeker, "", detail)])


def _lay_prizes(sketch: CompanySketch) -> None:
    board, components = sketch.board, sketch.components
    sketch.lay("prizes", Ledger(*regions.PRIZES.size, "Prizes"), regions.PRIZES)
    for index in range(len(components.prizes)):
        id, place = ids.prize(index), regions.prize(index, len(components.prizes))
        detail = catalogue.prize(components, index, place.size)
        assert detail.face is not None
        sketch.lay(id, detail.face, place, 1, name=id, detail=detail)
        retired = [
            kin(sketch, family, "", Detail(f"{sketch.name(family)}, retired", detail.text))
            for family in board.seating
            for _ in range(board.families[family].prizes.count(index))
        ]
        left = max(48, 168 - 30 * (len(retired) - 1))
        lay_row(sketch, id, Box(*place.at(left, 22), 200 - left, 30), retired, 27)
    row = Box(regions.PRIZES.x + 16, regions.PRIZES.bottom - 44, 330, 38)
    label = Caption(100, row.h, "Pensioners", theme.sans(16), style.SOFT_INK, "left")
    sketch.lay("pensioners", label, row._replace(w=100), 1)
    detail = Detail("Pensioner", "Out of office, and may retire to a prize in this London Season.")
    pensioners = [
        kin(sketch, family, ids.PENSIONER if family == sketch.sight.seat else "", detail)
        for family in board.seating
        for _ in range(board.families[family].pensioners)
    ]
    if any(move.piece == ids.MEMBER for move in sketch.answers(Verb.RETIRE)):
        detail = Detail("Special retirement", "A firm's dividends let one more member retire.")
        special = kin(sketch, sketch.sight.seat or 0, ids.MEMBER, detail)
        pensioners.insert(0, special._replace(behind=style.piece_art("laurel_gold")))
    lay_row(sketch, "pensioner", row._replace(x=row.x + 98, w=232), pensioners)


def _lay_drawers(sketch: CompanySketch) -> None:
    board = sketch.board
    drawers = [
        (PARLIAMENT, "Parliament", counted(len(board.laws), "law"), "parliament"),
        (SEASON, "London Season", counted(len(board.display), "card"), "london_season"),
    ]
    places = regions.cells(regions.DRAWERS, 1, len(drawers))
    if sketch.view.deregulation is not None:
        drawers.insert(1, (FIRMS, "Firms", counted(len(board.firms), "firm"), "firm"))
        places[:1] = regions.cells(places[0], 2, 1)
    for (sheet, title, remark, icon), place in zip(drawers, places, strict=True):
        id, is_open = f"{sheet} drawer", sketch.sheet == sheet
        face = Drawer(*place.size, title, remark, style.icon_art(icon), is_open)
        sketch.lay(id, face, place, name=id)
        label = f"{'Close' if is_open else 'Open'} the {title} sheet"
        sketch.gestures.append(Gesture(label, piece=id, draft=sketch.opening(sheet), quiet=True))
