"""The deal sheet: what each family gives, what it keeps, and the binding term."""

import dataclasses
from collections.abc import Sequence

from desktop.games.john_company import catalogue
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.cards import FULL, SMALL, Card
from desktop.games.john_company.faces.common import Seal, Well
from desktop.games.john_company.faces.crown import CUBE
from desktop.games.john_company.faces.panels import Speech
from desktop.games.john_company.faces.style import icon_art, piece_art
from desktop.games.john_company.interrupts import next_business
from desktop.games.john_company.log import REMARKS, remark
from desktop.games.john_company.rows import in_list, side_by_side
from desktop.games.john_company.sheets.holdings import promise_detail
from desktop.games.john_company.sheets.parts import lay_secret, open_sheet, stamp
from desktop.games.john_company.sheets.terms import lay_terms
from desktop.games.john_company.sketch import CompanySketch
from desktop.table.geometry import Box
from desktop.table.layout import Detail, Gesture
from engines.core.moves import Move
from engines.core.wording import capitalised, counted
from engines.john_company import ids, previews
from engines.john_company.names import Promise, Undertaking
from engines.john_company.state import Deal
from engines.john_company.vocabulary import Happened, Prompt, Verb
from engines.john_company.wording import describe

PLEDGES = {
    Undertaking.CONSENT: "Consent",
    Undertaking.SUPPORT: "Back for Chair",
    Undertaking.VOTE_FOR: "Vote for",
    Undertaking.VOTE_AGAINST: "Vote against",
}
GLOSSES: dict[str, str] = {
    ids.SHARE: "A share draws dividends and votes in the Court.",
    ids.NEW_SHARE: "It was created this turn, so it cannot be invested until the next.",
    ids.CUBES: "They buy the Crown's favors.",
    ids.BUTTON: "Its holder makes the Crown's free choices, and wins its ties.",
    "secret": "The new holder sees it, and may play it.",
    "peek": "The card stays where it is.",
    Undertaking.CONSENT: "It answers the next consent asked in this business.",
    Undertaking.SUPPORT: "The shares count at once.",
    Undertaking.VOTE_FOR: "Every enterprise is cast on that side.",
    Undertaking.VOTE_AGAINST: "Every enterprise is cast on that side.",
}
CROWN_GOODS = {ids.CUBES: "For favors", ids.BUTTON: "Wins ties"}
SECRETS = {"peek": "Look at no. {number}", "secret": "Blackmail no. {number}"}
WITH_A_REASON = {
    Verb.OFFER: "Offer, and say why…",
    Verb.ACCEPT: "Accept, and say why…",
    Verb.DECLINE: "Decline, and say why…",
}
EDITS = (Verb.ADD, Verb.REMOVE, Verb.UNBIND)
RULE = "Everything on this sheet changes hands at once, and only if both families agree."


def lay_deal(sketch: CompanySketch) -> None:
    deal = sketch.board.deal
    assert deal is not None
    first = len(sketch.gestures)
    offers, lower = open_sheet(sketch, "Articles of Agreement", RULE).rows(250, ..., gap=10)
    goods, term, talk = lower.rows(..., 44, 112, gap=10)
    sides = sorted((deal.opener, deal.other), key=lambda family: family not in sketch.humans)
    columns = (it.columns(..., ..., gap=48) for it in (offers, goods))
    for family, offer, below in zip(sides, *columns, strict=True):
        _lay_offer(sketch, deal, family, offer)
        if sketch.sight.asks(Prompt.TERMS):
            purse, kept = below.rows(34, ..., gap=10)
            _lay_purse(sketch, deal, family, purse)
            _lay_goods(sketch, family, kept)
        elif not sketch.sight.asks(Prompt.TERM):
            _lay_in_words(sketch, deal, family, below)
    sketch.put("deal seal", Seal(40, 40, icon=icon_art("deal")), offers.at(offers.w / 2, 20), 1)
    if sketch.sight.asks(Prompt.TERM):
        lay_terms(sketch, deal, lower)
    else:
        _lay_term(sketch, deal, term)
        _lay_talk(sketch, deal, talk)
    sketch.gestures[first:] = (_as_if_offered(sketch, it) for it in sketch.gestures[first:])


def _as_if_offered(sketch: CompanySketch, gesture: Gesture) -> Gesture:
    """A change to the terms does nothing by itself, so its preview is of the whole deal."""
    if gesture.moves and (gesture.moves[0].verb in EDITS or sketch.sight.asks(Prompt.TERM)):
        return dataclasses.replace(gesture, leads_to=(*gesture.moves, Move(Verb.OFFER)))
    return gesture


def _edits(sketch: CompanySketch, verb: Verb, family: int) -> list[Move]:
    return [move for move in sketch.answers(verb) if move.target == ids.family(family)]


def _about(sketch: CompanySketch, item: str, number: int) -> Detail:
    """An item of a deal as a card, which never tells what blackmail it is."""
    kind, words = ids.kind_of(item), capitalised(sketch.words.lot(item, number))
    if kind == "card":
        return catalogue.card(sketch.components, ids.name_of(item))
    if kind == "promise":
        return promise_detail(sketch, item)
    name, scene, icon, gist = words, kind, "share", "In the Court"
    if kind == ids.CASH:
        name, icon, gist = words, "deal", "Cash"
    elif kind == ids.NEW_SHARE:
        scene = ids.SHARE
    elif kind == "firm_share":
        name, scene, icon = counted(number, "firm share"), "trade_regulations", "firm"
        gist = f"{sketch.name(ids.number_of(item))}'s firm"
    elif kind in CROWN_GOODS:
        scene, icon, gist = "royal_protection", "promise", CROWN_GOODS[kind]
    elif kind == "pledge":
        scene, icon, gist = ids.name_of(item), "vote", "A binding pledge"
        name = PLEDGES[Undertaking(scene)]
    elif ids.is_obligation(item):
        scene, icon, gist = Undertaking.CONSENT, "promise", "A pledge"
    elif kind in SECRETS:
        name = SECRETS[kind].format(number=ids.number_of(item) + 1)
        scene, icon, gist = "letters_of_introduction", "blackmail", "In private"
    text = f"{words}. {GLOSSES.get(scene if kind == 'pledge' else kind, '')}".strip()
    return Detail(name, text, Card(*FULL, name, catalogue.scene(scene), icon_art(icon), gist, text))


def _afterwards(sketch: CompanySketch, family: int) -> str:
    if sketch.sight.shows(Happened.DEAL_STRUCK, Happened.DECLINED):
        return ""
    after = previews.after_deal(sketch.view, sketch.components)
    cash, figures = after.board.families[family].cash, after.families[family]
    left = len(sketch.board.families[family].prizes) - len(after.board.families[family].prizes)
    shares = counted(figures.shares, "share")
    if left:
        return f"Then £{cash}, {shares}, {figures.vp} VP, −{counted(left, 'prize')}"
    return f"Then £{cash}, {shares}, {figures.vp} VP"


def _falls_silent(sketch: CompanySketch, card: str) -> bool:
    if sketch.sight.shows(Happened.DEAL_STRUCK, Happened.DECLINED):
        return False
    silent = previews.after_deal(sketch.view, sketch.components).board.silent
    return card in silent and sketch.components.cards[card].votes > 0


def _lay_offer(sketch: CompanySketch, deal: Deal, family: int, place: Box) -> None:
    name, given = sketch.name(family), deal.gives[family]
    title = "You give" if sketch.humans == [family] else f"{name} gives"
    well = Well(*place.size, title, _afterwards(sketch, family), sketch.livery(family))
    sketch.lay(f"offer {family}", well, place, 1, name=f"offer {family}")
    if not given:
        text = "Drag something here, or click it." if sketch.sight.asks(Prompt.TERMS) else "Nothing"
        sketch.write(f"nothing {family}", place.inset(20, 70).moved(0, 20), text, style.MIST)
    for (item, number), spot in side_by_side(
        given.items(), place.rows(38, ...)[1].inset(10), SMALL
    ):
        id = f"given {family} {item}"
        if ids.kind_of(item) == "secret":
            lay_secret(sketch, id, ids.number_of(item), spot, SMALL)
        else:
            sketch.card(id, _about(sketch, item, number), spot, SMALL, name=id, pops=True)
        if ids.kind_of(item) == "card" and _falls_silent(sketch, ids.name_of(item)):
            stamp(sketch, id, spot, "No vote this turn", 0.3)
        move = Move(Verb.REMOVE, item, ids.family(family), 1)
        if move in sketch.sight.offered:
            at = spot.at(spot.w - 6, 4)
            sketch.put(f"{id} out", Seal(28, 28, "−"), at, 7, name=f"{id} out")
            sketch.offer(move, piece=f"{id} out", quiet=True)


def _lay_purse(sketch: CompanySketch, deal: Deal, family: int, row: Box) -> None:
    kept = sketch.board.families[family].cash - deal.gives[family].get(ids.CASH, 0)
    id, purse = f"purse {family}", row._replace(w=161)
    sketch.button(id, purse, "Cash left", art=piece_art("coin"), figure=f"£{kept}")
    one = Move(Verb.ADD, ids.CASH, ids.family(family), 1)
    sketch.offer(one, piece=id, target=f"offer {family}", quiet=True)
    sketch.offer(one, piece=id, quiet=True)
    steps = [*reversed(_edits(sketch, Verb.REMOVE, family)), *_edits(sketch, Verb.ADD, family)]
    places = Box(row.x + 167, row.y, row.w - 167, row.h).grid(6, 6, 4)
    for move in (move for move in steps if move.piece == ids.CASH):
        rank, more = min(3, move.amount), move.verb == Verb.ADD
        text = f"{'+' if more else '−'}£{move.amount}"
        place = places[2 + rank if more else 3 - rank]
        sketch.button(f"{id} {text}", place, text, [move], tone=style.GOLD if more else style.IVORY)


def _lay_goods(sketch: CompanySketch, family: int, place: Box) -> None:
    moves: Sequence[Move] = [
        it for it in _edits(sketch, Verb.ADD, family) if it.piece != ids.CASH and it.amount == 1
    ]
    for move, spot in in_list(moves, place, 38, 3 if len(moves) <= 21 else 4):
        id, detail = f"kept {family} {move.piece}", _about(sketch, move.piece, 1)
        assert isinstance(detail.face, Card)
        text, art = detail.title, detail.face.icon
        if move.piece == ids.SHARE:
            text = "Share"
        elif move.piece == ids.NEW_SHARE:
            text = "New share"
        elif move.piece == ids.CUBES:
            text, art = "Cube", CUBE
        elif move.piece == ids.BUTTON:
            text = "Player Button"
        elif ids.kind_of(move.piece) == "firm_share":
            text, art = "Firm share", sketch.emblem(ids.number_of(move.piece))
        elif (ship := ids.name_of(move.piece)) in sketch.components.ship_names:
            text = f"{describe.card_name(sketch.components, ship)} yard"
        elif detail.face.owner and ids.number_of(move.piece) != family:
            art = detail.face.owner
        if ids.kind_of(move.piece) == "promise" and ids.place_of(move.piece) == Promise.CASH:
            text = "Cash promise"
        sketch.button(id, spot, text, [move], art=art, detail=detail)
        sketch.offer(move, piece=id, target=f"offer {family}")


def _lay_in_words(sketch: CompanySketch, deal: Deal, family: int, room: Box) -> None:
    given = deal.gives[family]
    for (item, number), row in in_list(given.items(), room, 66):
        detail = _about(sketch, item, number)
        assert isinstance(detail.face, Card)
        plain = ids.kind_of(item) not in ("card", "promise")
        text = detail.text if plain else f"{capitalised(sketch.words.thing(item))}. {detail.text}"
        sketch.button(f"clause {family} {item}", row, text, art=detail.face.icon, detail=detail)


def _lay_term(sketch: CompanySketch, deal: Deal, place: Box) -> None:
    moves, name = sketch.answers(Verb.BIND, Verb.UNBIND), sketch.name(deal.decider)
    if deal.term is not None:
        text = f"{name} is bound to: {sketch.words.command(deal.at_hand, deal.term)}"
        figure = "Click to drop" if moves else ""
        sketch.button(
            "term", place, text, moves, art=icon_art("law"), figure=figure, tone=style.GOLD
        )
    elif moves:
        text = f"Add a binding term: choose the move that {name} must make now…"
        sketch.button("term", place, text, moves, art=icon_art("law"), quiet=False)


def _lay_talk(sketch: CompanySketch, deal: Deal, place: Box) -> None:
    if sketch.latest is not None and sketch.latest.kind in REMARKS:
        speech = remark(sketch, sketch.latest, place.size)
        note = f"Offer {deal.offers}, before {next_business(sketch)}."
    else:
        heading = f"{sketch.name(deal.author)} writes the terms"
        speech = Speech(*place.size, sketch.cameo(deal.author), heading, "“Let us talk.”")
        note = "Nothing is promised until they are offered and accepted."
    _, buttons = place.inset(16).columns(..., 234)
    sketch.lay("talk", dataclasses.replace(speech, note=note, corner=buttons.w), place, 1)
    verbs = [verb for verb in WITH_A_REASON if sketch.answers(verb)]
    for verb, row in in_list(verbs, buttons, 37):
        text, moves = WITH_A_REASON[verb], [m for m in sketch.answers(verb) if m.piece]
        sketch.button(f"{verb} with a reason", row, text, moves, tone=style.SLATE)
