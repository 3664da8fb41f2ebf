"""What a City board promises: the styles that it can declare, now or after more building."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from msgspec.structs import replace

from engines.nomad_city.ai.economy import Economy
from engines.nomad_city.patterns import HUES, Colour, Fit
from engines.nomad_city.state import Declaration, Player

PLAIN = (Colour.BLUE, Colour.YELLOW, Colour.RED)
UNDECLARED = 0.97
"""The value of a met pattern against its declaration: a little less, so that it gets declared."""

Declared: TypeAlias = tuple[tuple[str, int, int], ...]


class Fits:
    """The ways to lay one pattern, as masks of cells."""

    def __init__(self, fits: Sequence[Fit], size: int) -> None:
        self._masks = []
        """For each fit its cells, and what spoils it: in layers of `size` bits, a used facility,
        then a facility of each plain colour."""
        for fit in fits:
            cells = spoilers = sum(1 << cell for cell, _ in fit)
            for layer, colour in enumerate(PLAIN, 1):
                wrong = sum(1 << cell for cell, hues in fit if not hues & HUES[colour])
                spoilers |= wrong << layer * size
            self._masks.append((cells, spoilers))
        self.begun = lru_cache(maxsize=2048)(self._begun)

    def _begun(self, board: int, unused: int) -> tuple[tuple[int, int, int], ...]:
        """The facilities had and lacked, and the cells, of each fit that is begun and unspoilt."""
        return tuple(
            ((cells & unused).bit_count(), (cells & ~unused).bit_count(), cells)
            for cells, spoilers in self._masks
            if cells & unused and not board & spoilers
        )


_fits = lru_cache(maxsize=32)(Fits)


class Layout:
    def __init__(self, economy: Economy, styles: Sequence[str]) -> None:
        self.economy, self.box = economy, economy.box
        self._size = len(self.box.city.cells)
        self._fits = {style: _fits(self.box.fits[style], self._size).begun for style in styles}
        self._layers = {colour: 1 << n * self._size for n, colour in enumerate(PLAIN, 1)}
        self._layers[Colour.MULTI] = 0
        self._promises: dict[tuple[object, ...], float] = {}
        self._declarations: dict[tuple[str, int, int], float] = {}
        self._specials: dict[tuple[str, int], float] = {}

    def value(self, player: Player) -> float:
        """The value of the player's special actions and of the styles still to be declared."""
        later = sum(
            self._specials_to_come(key, declared.markers, declared.uses)
            for key, declared in player.styles.items()
        )
        return later + self.promise(player)

    def declaring(self, player: Player, key: str, cells: Sequence[int]) -> float:
        """What a declaration gains, less the other patterns that it spoils."""
        declared = player.styles.get(key, Declaration(markers=0))
        styles = player.styles | {key: replace(declared, markers=declared.markers + 1)}
        after = replace(player, used=[*player.used, *cells], styles=styles)
        return self._declaration(player, key) + self.promise(after) - self.promise(player)

    def ready(self, player: Player) -> float:
        """The worth of the best special action that the player has not taken this round."""
        unused = (
            self._special(key, each.markers)
            for key, each in player.styles.items()
            if not each.used and each.uses != self.box.styles[key].uses
        )
        return max(unused, default=0)

    def promise(self, player: Player) -> float:
        """The worth of the patterns begun."""
        return self._promise(player, *self._bits(player))

    def promises(self, player: Player, card: str) -> dict[int, float]:
        """The `promise` of the City board with the card laid on each empty cell."""
        board, unused, declared = self._bits(player)
        layer = self._layers[self.box.cards[card].colour]
        return {
            cell: self._promise(player, board | layer << cell, unused | 1 << cell, declared)
            for cell, built in enumerate(player.cells)
            if not built
        }

    def _bits(self, player: Player) -> tuple[int, int, Declared]:
        cards, layers, board, unused = self.box.cards, self._layers, 0, 0
        for cell, built in enumerate(player.cells):
            if cell in player.used:
                board |= 1 << cell
            elif built:
                unused |= 1 << cell
                board |= layers[cards[built].colour] << cell
        return (
            board,
            unused,
            tuple([(key, it.markers, it.uses) for key, it in player.styles.items()]),
        )

    def _promise(self, player: Player, board: int, unused: int, declared: Declared) -> float:
        if (value := self._promises.get(key := (board, unused, declared))) is None:
            value = self._promises[key] = self._pack(player, board, unused) * bool(player.markers)
        return value

    def _pack(self, player: Player, board: int, unused: int) -> float:
        """Pick greedily the best patterns that share no cell and can be finished in time."""
        builds, patience = self.economy.horizon.builds, self.economy.params.patience
        begun = []
        for style, fits in self._fits.items():
            if still_open := fits(board, unused):
                worth = UNDECLARED * self._declaration(player, style)
                begun += [
                    (worth / (filled + missing) * patience**missing, filled, missing, cells)
                    for filled, missing, cells in still_open
                    if missing <= builds
                ]
        total, taken = 0.0, 0
        for each, filled, missing, cells in sorted(begun, reverse=True):
            if not cells & taken and missing <= builds:
                total, taken, builds = total + each * filled, taken | cells, builds - missing
        return total

    def _declaration(self, player: Player, key: str) -> float:
        style, declared = self.box.styles[key], player.styles.get(key)
        markers, uses = (declared.markers, declared.uses) if declared else (0, 0)
        if (value := self._declarations.get((key, markers, uses))) is None:
            more = self._specials_to_come(key, markers + 1, uses)
            more -= self._specials_to_come(key, markers, uses)
            value = style.points + 0.7 * self.economy.worth(style.on_declare) + more
            self._declarations[key, markers, uses] = value
        return value

    def _specials_to_come(self, key: str, markers: int, uses: int) -> float:
        economy, style = self.economy, self.box.styles[key]
        if not markers or not style.action:
            return 0
        chances = economy.horizon.turns / self.box.rules.turns
        left = chances if style.uses is None else min(chances, style.uses - uses)
        return economy.params.foresight * left * self._special(key, markers)

    def _special(self, key: str, markers: int) -> float:
        if (key, markers) not in self._specials:
            self._specials[key, markers] = self.economy.special(self.box.styles[key], markers)
        return self._specials[key, markers]
