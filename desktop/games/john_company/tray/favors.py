"""Favors with their prices, and the cubes that a family's own moves would earn."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence

from desktop.games.john_company.faces.crown import FavorSlip, price_tag
from desktop.games.john_company.sketch import MAP, CompanySketch
from desktop.games.john_company.tray.parts import named_by
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.parts.faces import dimmed
from desktop.table.parts.sheets import SHEET_Z
from engines.core.moves import Move
from engines.core.wording import counted, listed, lowered, signed
from engines.john_company.crown.cubes import FAVORS, price
from engines.john_company.crown.rolls import DICE_FAVORS
from engines.john_company.crown.state import Offer
from engines.john_company.crown.vocabulary import Favor
from engines.john_company.crown_steps.outlook import Change, changes
from engines.john_company.vocabulary import Verb
from engines.john_company.wording.outlook import in_words


def grouped(offers: Iterable[Offer], key: Callable[[Offer], Hashable]) -> list[list[Offer]]:
    groups = defaultdict(list)
    for offer in offers:
        groups[key(offer)].append(offer)
    return list(groups.values())


def price_of(offers: Sequence[Offer]) -> str:
    prices = {offer.cubes for offer in offers}
    return signed(max(prices)) + "…" * (len(prices) > 1)


def ask_by_click(sketch: CompanySketch, id: str, moves: Sequence[Move]) -> bool:
    """A click asks the favor, or which of them, or says why not. Whether any is within reach."""
    within_reach = [move for move in moves if move in sketch.sight.offered]
    for move in within_reach or moves[: bool(sketch.sight.moves)]:
        effect, warning = effect_of(sketch, move), _warning(sketch, move)
        label = effect and sketch.tagged(effect, move)
        sketch.offer(move, label, piece=id, lights=named_by(move), quiet=True, warning=warning)
    return bool(within_reach)


def _changes(sketch: CompanySketch, move: Move) -> list[Change]:
    return changes(sketch.board, sketch.components, Offer(sketch.shown, move, 0))


def effect_of(sketch: CompanySketch, move: Move) -> str:
    """What a favor of dice comes to, which the number of dice wanted does not tell."""
    return in_words(sketch.words, _changes(sketch, move)) if move.verb in DICE_FAVORS else ""


def loss_by(sketch: CompanySketch, move: Move) -> str:
    if move not in sketch.sight.offered:
        return ""
    losses = [it for it in _changes(sketch, move) if it.is_loss_by(move)]
    effect = in_words(sketch.words, losses)
    return effect and f"With this favor the Crown will {lowered(effect)}."


def _warning(sketch: CompanySketch, move: Move) -> str:
    if move.verb == Favor.HIRING_TAKE_SHARE and not sketch.view.families[sketch.shown].supply:
        return "You have no family member to spare, so the share will cost you a prize."
    if loss := loss_by(sketch, move):
        return loss
    crown, reward = sketch.board.crown, price(sketch.board, sketch.components, Favor(move.verb))
    if crown is None or reward is None or reward <= crown.cubes[crown.family]:
        return ""
    return (
        f"That is worth {counted(reward, 'cube')}, but the Crown has {crown.cubes[crown.family]}."
    )


def lay_slip(
    sketch: CompanySketch, id: str, place: Box, offers: Sequence[Offer], text: str = ""
) -> None:
    text = text or (effect_of(sketch, offers[0].move) if len(offers) == 1 else "")
    text = text or sketch.words.any_of("", [offer.move for offer in offers])
    face = FavorSlip(*place.size, text, price_of(offers), offers[0].cubes > 0)
    within_reach = ask_by_click(sketch, id, [offer.move for offer in offers])
    sketch.lay(id, dimmed(face, not within_reach), place, 4, name=id)


def mark_earnings(sketch: CompanySketch) -> None:
    """A tag on each piece that earns cubes wherever it goes, and on each place that adds some."""
    if sketch.board.crown is None or sketch.sheet != MAP:
        return
    moves = [move for move in sketch.moves if move.verb not in FAVORS]
    gains = {move: _gain(sketch, move) for move in moves}
    least: dict[str, int] = {}
    for move, gain in gains.items():
        least[move.piece] = min(gain, least.get(move.piece, gain))
    tags = {move.piece: (least[move.piece], move) for move in moves if least[move.piece] > 0}
    for move, gain in gains.items():
        if (more := gain - least[move.piece]) > 0:
            tags.setdefault(move.target, (more, move))
    for name, (gain, move) in tags.items():
        if (spot := sketch.find(name)) is not None:
            tag, at = price_tag(signed(gain), True), spot.at(spot.w / 2, spot.h + 9)
            sketch.put(f"earns {name}", tag, at, SHEET_Z - 2, detail=_about(sketch, move))


def _gain(sketch: CompanySketch, move: Move) -> int:
    """A transfer's reward hangs on the whole turn, so only its label tells of that."""
    cubes = None if move.verb == Verb.TRANSFER else sketch.cubes_for(move)
    return 0 if cubes is None else cubes.cubes


def _about(sketch: CompanySketch, move: Move) -> Detail:
    cubes = sketch.cubes_for(move)
    assert cubes is not None
    reasons = listed(map(sketch.words.favor, cubes.favors))
    return Detail("Promise cubes", f"The Crown pays for {reasons}.\n{sketch.sight.label(move)}.")
