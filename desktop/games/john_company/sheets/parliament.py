"""The Parliament sheet: the bill, the division, the policy dial, Power and the laws in force."""

import math

from desktop.games.john_company import catalogue
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.cards import CardBack
from desktop.games.john_company.faces.common import Well
from desktop.games.john_company.faces.parliament import (
    Arm,
    DialHub,
    DialPlate,
    Division,
    PolicySpace,
)
from desktop.games.john_company.faces.style import Livery, icon_art, piece_art
from desktop.games.john_company.rows import in_list, in_short_list
from desktop.games.john_company.sheets.parts import open_sheet, section
from desktop.games.john_company.sketch import CompanySketch
from desktop.table.geometry import Box, Point
from desktop.table.layout import Detail, Piece
from desktop.table.parts.faces import dimmed
from desktop.table.parts.labels import SMALL, Button, Caption
from desktop.table.parts.sheets import ON_SHEET
from engines.core.moves import Move
from engines.core.wording import capitalised, counted, listed, signed
from engines.john_company import ids, previews
from engines.john_company.common.company import has_minister
from engines.john_company.components import Policy
from engines.john_company.firms.vocabulary import FirmEvent
from engines.john_company.names import Law
from engines.john_company.rules.parliament.policy import times_enacted
from engines.john_company.rules.parliament.voting import price_of_a_vote
from engines.john_company.state import Bill
from engines.john_company.vocabulary import Happened, Verb
from engines.john_company.wording import describe

LOBBIES = {Verb.VOTE_AGAINST: "noes", Verb.VOTE_FOR: "ayes"}
CROWN_FOR = "As things stand the Crown is for the law."
CROWN_AGAINST = "As things stand the Crown is against the law."
CROWN_OPPOSES_ITSELF = (
    "The Crown is Prime Minister, but votes by its plan, even against its own law. "
    "It leads the opposition too, so it keeps office if a law fails."
)
COALITION = Detail(
    "Form a coalition",
    "If another family agrees, your votes against count as its own. The family with the most "
    "votes against becomes Prime Minister if the law fails.",
)
SUMS = (1, 2, 5)
LOBBY_HEAD, BENCH, PLEDGE, MOST_PLEDGES = 46, 37, 36, 3
DIAL, PREVIEW_Z = 424, ON_SHEET + 10
RIM, POLICY = 170, 70


def lay_parliament(sketch: CompanySketch) -> None:
    board, bill = sketch.board, sketch.board.bill
    leader = board.opposition_leader
    remark = f"{sketch.name(board.prime_minister)} is Prime Minister."
    special = bill is not None and bill.law is Law.DEREGULATION
    if not has_minister(board):
        remark = "A setup card names the first Prime Minister."
    elif special:
        remark += " This vote has no policy, and cannot bring the government down."
    elif leader == board.prime_minister and sketch.is_crown(leader):
        remark = CROWN_OPPOSES_ITSELF
    elif leader is not None:
        remark += f" {sketch.name(leader)} leads the opposition, and takes over if a law fails."
    if (crown := sketch.view.crown) is not None and crown.supports is not None and leader is None:
        remark += f" {CROWN_FOR if crown.supports else CROWN_AGAINST}"
    pledged = previews.pledged_votes(board)
    if pledged and (bill is None or bill.law is None):
        remark += f" Pledged: {listed(_pledged(sketch, it) for it in pledged)}."
    left, right = open_sheet(sketch, "Parliament", remark).columns(..., 450, gap=20)
    (house, statutes), (policy, power) = (it.rows(..., 160, gap=8) for it in (left, right))
    if bill is not None and bill.law is not None:
        law, division = house.rows(134 if pledged else 160, ..., gap=10)
        _lay_law(sketch, bill.law, law)
        _lay_division(sketch, bill, division)
    elif bill is not None and bill.drawn:
        _lay_draws(sketch, bill, house)
    else:
        _lay_recess(sketch, section(sketch, house, "Votes from enterprises"))
    if special:
        sketch.card("charter", catalogue.charter(sketch.components), policy)
    else:
        _lay_dial(sketch, *policy.rows(DIAL + 20, ..., gap=10))
    # These draw nothing: they are places for a note to point at, and so to leave uncovered.
    for id, place in (("policy and power", right), ("power figures", power)):
        sketch.lay(id, Caption(*place.size, "", SMALL, style.INK), place)
    _lay_power(sketch, section(sketch, power, "Power for each"))
    _lay_statutes(sketch, section(sketch, statutes, "Laws in force"))


def _lay_law(sketch: CompanySketch, law: Law, place: Box) -> None:
    components, id = sketch.components, ids.law(law)
    strip = catalogue.law_strip(components, law, place.size)
    sketch.lay(id, strip, place, 1, name=id, detail=catalogue.law(components, law))


def _lay_recess(sketch: CompanySketch, room: Box) -> None:
    seating = sketch.board.seating
    for family, place in in_list(seating, room, 64):
        figure = votes = counted(sketch.view.families[family].votes, "vote")
        if sketch.is_crown(family) and sketch.view.crown is not None:
            figure = f"{votes}, and {sketch.view.crown.free_votes} free"
        art = sketch.emblem(family)
        sketch.button(f"bench {family}", place, sketch.name(family), art=art, figure=figure)


def _lay_draws(sketch: CompanySketch, bill: Bill, room: Box) -> None:
    components, selections = sketch.components, {it.piece: it for it in sketch.answers(Verb.SELECT)}
    places = room.grid(max(3, len(bill.drawn)), 1, 11)
    for law, place in zip(bill.drawn, places, strict=False):
        _lay_law(sketch, law, place)
        if (move := selections.get(ids.law(law))) is not None:
            spaces = (
                previews.policies_for(sketch.board, components, law)
                if components.laws[law].policy
                else []
            )
            sketch.offer(move, piece=move.piece, lights=tuple(map(ids.policy, spaces)))
    for move in sketch.answers(Verb.DRAW):
        deck = CardBack(124, 150, "Laws", icon_art("law"), "Draw another", style.WAX)
        sketch.lay("law deck", deck, places[len(bill.drawn)], 1, name="law deck")
        sketch.offer(move, piece="law deck")


def _lay_division(sketch: CompanySketch, bill: Bill, room: Box) -> None:
    pledged = previews.pledged_votes(sketch.board)
    rows = min(MOST_PLEDGES, max(sum(it.side is side for it in pledged) for side in LOBBIES))
    tallies = bill.against, _ayes(sketch)
    seated = LOBBY_HEAD + BENCH * (1 if rows and max(map(len, tallies)) <= 3 else 2)
    place, lobbies, votes = room.rows(70, seated + PLEDGE * rows + 6, ..., gap=8)
    verdict = "As it stands, the law fails" if bill.support < 0 else "As it stands, the law passes"
    if bill.accused is not None:
        verdict = f"{sketch.words.office(bill.accused)} is accused. {verdict}"
    kept = bill.support + sum(it.swing for it in pledged)
    if any(it.left for it in pledged):
        verdict += f". With the pledges it {'fails' if kept < 0 else 'passes'}, at {signed(kept)}"
    sketch.lay("division", Division(*place.size, bill.support, verdict, kept), place, 1)
    noes, ayes = lobbies.columns(..., ..., gap=12)
    against = Well(*noes.size, "Against", livery=Livery(style.RED), cloth=("#5A2A2E", "#3C1A1E"))
    sketch.lay("noes", against, noes, 1, name="noes")
    sketch.lay("ayes", Well(*ayes.size, "For", livery=Livery(style.GREEN)), ayes, 1, name="ayes")
    for lobby, tally in zip((noes, ayes), tallies, strict=True):
        benches = Box(*lobby.at(8, LOBBY_HEAD), lobby.w - 16, 70).grid(6, 3, 4)
        for (family, cast), bench in zip(tally.items(), benches, strict=False):
            seat = Button(*bench.size, "", sketch.emblem(family), str(cast), style.IVORY)
            detail = Detail(sketch.name(family), f"{counted(cast, 'vote')} so far.")
            sketch.lay(f"voter {lobby is ayes} {family}", seat, bench, 5, detail=detail, pops=True)
    for side, lobby in zip(LOBBIES, (noes, ayes), strict=True):
        below = lobby.rows(seated, ...)[1].inset(8, 0)
        _lay_pledges(sketch, [it for it in pledged if it.side is side], below.rows(..., 6)[0])
    _lay_votes(sketch, votes)


def _pledged(sketch: CompanySketch, pledge: previews.PledgedVotes) -> str:
    side = "for" if pledge.side is Verb.VOTE_FOR else "against"
    takers = listed(map(sketch.words.name, pledge.to))
    return f"{sketch.words.name(pledge.family)}'s {pledge.votes} {side}, to {takers}"


def _lay_pledges(sketch: CompanySketch, pledged: list[previews.PledgedVotes], room: Box) -> None:
    for (pledge, *others), place in in_short_list(pledged, room, PLEDGE, MOST_PLEDGES):
        id, every = f"pledged votes {pledge.family} {pledge.side}", (pledge, *others)
        detail = Detail("Pledged votes", "\n".join(_pledged(sketch, it) for it in every))
        left = sum(it.left for it in every)
        taker, *more = map(sketch.words.name, pledge.to)
        text = f"{pledge.votes} pledged to {f'{len(pledge.to)} families' if more else taker}"
        text = f"{len(every)} more families" if others else text
        art, figure = (
            sketch.emblem(pledge.family) * (not others),
            f"{left} to cast" if left else "Cast",
        )
        tone = style.FADED if left else style.GOLD
        sketch.button(id, place, text, art=art, figure=figure, tone=tone, detail=detail)


def _ayes(sketch: CompanySketch) -> dict[int, int]:
    """The votes that each family has cast for this bill, which only the log remembers."""
    minister, bill = sketch.board.prime_minister, sketch.board.bill
    is_uncommitted = bill is not None and (bill.law is Law.DEREGULATION or minister in bill.against)
    tally = {} if is_uncommitted else {minister: 0}
    for entry in reversed(sketch.sight.log):
        if entry.kind in (Happened.LAW_SELECTED, FirmEvent.SESSION_CALLED):
            break
        if entry.kind == Happened.VOTED_FOR and (voter := sketch.actor(entry)) is not None:
            tally[voter] = tally.get(voter, 0) + int(str(entry.facts["votes"]))
    return {family: tally[family] for family in sketch.board.seating if family in tally}


def _source(move: Move) -> str:
    """The chip that the votes are dragged from."""
    if move.piece != ids.CASH:
        return f"votes {move.piece}"
    return f"votes bought {move.amount if move.amount in SUMS else 'in bulk'}"


def _lay_votes(sketch: CompanySketch, room: Box) -> None:
    moves, backings = sketch.answers(*LOBBIES), sketch.answers(Verb.BACK)
    sources = {_source(move): move for move in moves}
    if not sources:
        return
    hint = "Drag your votes to a side, or click them."
    price = price_of_a_vote(sketch.board, sketch.components)
    if Law.MASSES_DEMAND_FRANCHISE in sketch.board.laws:
        hint += f" A law has made a bought vote cost £{price}."
    line, room = room.rows(24, ..., gap=4)
    sketch.write("voting advice", line, hint, style.SOFT_INK)
    count = len(sources) + bool(backings)
    places = room.grid(count, 3 if count <= 9 else 4, 5, (room.w, 44))
    ordered = sorted(sources.items(), key=lambda source: source[0].endswith("bulk"))
    for (id, move), place in zip(ordered, places, strict=False):
        text, art, figure = "All cards", icon_art("vote"), str(move.amount)
        if move.piece == ids.CASH:
            text, art, figure = f"Buy more, £{price} each…", piece_art("coin"), ""
            if move.amount in SUMS:
                text, figure = f"Buy {counted(move.amount, 'vote')}", f"£{price * move.amount}"
        elif move.piece != ids.ALL:
            card = sketch.components.cards[ids.name_of(move.piece)]
            text, art = card.name, catalogue.TARGET_ICONS[card.type]
        tone = style.GOLD if move.piece == ids.ALL else style.IVORY
        sketch.button(id, place, text, art=art, figure=figure, tone=tone)
    for move in moves:
        sketch.offer(move, piece=_source(move), target=LOBBIES[Verb(move.verb)])
        sketch.offer(move, piece=_source(move), quiet=True)
    if backings:
        text = f"{COALITION.title}…"
        sketch.button("coalition", places[-1], text, backings, tone=style.SLATE, detail=COALITION)


def _effect(sketch: CompanySketch, space: int) -> str:
    board, components = sketch.board, sketch.components
    law = None if board.bill is None else board.bill.law
    sums = [
        f"{sketch.name(family)}\u00a0{'+' if sum > 0 else '−'}£{abs(sum)}"
        for family, sum in enumerate(previews.bill_cash(board, components, space))
        if sum
    ]
    if not sums:
        return "The policy moves no cash."
    lead = "This policy" if law is None else "If the law passes"
    return f"{lead}{', doubled' * (times_enacted(law) > 1)}: {', '.join(sums)}"


def _awaits_policy(bill: Bill | None) -> bool:
    return bill is not None and bill.law is not None and bill.policy is None


def on_dial(centre: Point, index: int, count: int) -> tuple[float, Box]:
    """The bearing of a space, and its place, which is smaller if there are many."""
    angle, (x, y) = 360 * index / count - 90, centre
    at = x + RIM * math.cos(math.radians(angle)), y + RIM * math.sin(math.radians(angle))
    return angle, Box.around(at, min(POLICY, math.tau * RIM / count))


def policy_space(space: Policy, is_current: bool) -> PolicySpace:
    icon = catalogue.TARGET_ICONS[space.target]
    return PolicySpace(POLICY, POLICY, space.consequence, icon, space.window_tax, is_current)


def _lay_dial(sketch: CompanySketch, dial: Box, below: Box) -> None:
    spaces, current = sketch.components.dial.spaces, sketch.board.policy
    sketch.lay("dial", DialPlate(DIAL, DIAL), dial, 1)
    turns = {move.target: move for move in sketch.answers(Verb.TURN_DIAL)}
    for index, space in enumerate(spaces):
        id, (angle, place) = ids.policy(index), on_dial(dial.centre, index, len(spaces))
        face, words = policy_space(space, index == current), capitalised(describe.policy(space))
        effect = _effect(sketch, index) if index == current or id in turns else ""
        if index == current and id not in turns and _awaits_policy(sketch.board.bill):
            effect = "The law's policy has yet to be chosen."
        shown = dimmed(face, bool(turns) and id not in turns and index != current)
        sketch.fit(id, shown, place, 5, name=id, detail=Detail(words, effect))
        if index == current:
            sketch.put("arm", Arm(262, 14), dial.centre, 6, angle=angle)
            sketch.put("hub", DialHub(176, 176, words), dial.centre, 7)
            sketch.write("effect", below, effect, style.INK)
        if id in turns:
            preview = (
                Piece("next hub", DialHub(176, 176, words), dial.centre, PREVIEW_Z),
                Piece(
                    "next effect",
                    Button(*below.size, effect, tone=style.GOLD),
                    below.centre,
                    PREVIEW_Z,
                ),
            )
            sketch.offer(turns[id], piece=id, preview=preview)


def _lay_power(sketch: CompanySketch, room: Box) -> None:
    worth = previews.marker_power(sketch.board, sketch.components)
    for (target, power), place in in_list(worth.items(), room, 50, 2):
        text, art = capitalised(describe.TARGETS[target]), catalogue.TARGET_ICONS[target]
        sketch.button(ids.marker(target), place, text, art=art, figure=str(power))
    for move in sketch.answers(Verb.SWAP):
        sketch.offer(move, piece=move.piece, target=move.target)
        sketch.offer(move, piece=move.target, target=move.piece)


def _lay_statutes(sketch: CompanySketch, room: Box) -> None:
    laws = sketch.board.laws
    if not laws:
        sketch.write("no laws", room, "None.", style.SOFT_INK)
    for law, place in in_list(laws, room, 50, 2 if len(laws) < 7 else 3):
        detail = catalogue.law(sketch.components, law, in_force=True)
        sketch.button(f"statute {law}", place, detail.title, art=icon_art("law"), detail=detail)
