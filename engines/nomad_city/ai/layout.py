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
        self.layers = {colour: 1 << layer * size for layer, colour in enumerate(PLAIN, 1)}
        self.layers[Colour.MULTI] = 0
        self.begun = lru_cache(maxsize=2048)(self._begun)
        self.completed_by = lru_cache(maxsize=2048)(self._completed_by)

    def _begun(self, board: int, unused: int) -> tuple[tuple[int, int, int], ...]:
        """The facilities had and lacked, and the cells, of each fit that is begun and unspoilt."""
        return tuple(
            [
                ((cells & unused).bit_count(), (cells & ~unused).bit_count(), cells)
                for cells, spoilers in self._masks
                if cells & unused and not board & spoilers
            ]
        )

    def _completed_by(self, board: int, unused: int) -> set[Colour]:
        """The colours of which one more facility would meet the pattern."""
        return {
            colour
            for cells, spoilers in self._masks
            if (gap := cells & ~unused).bit_count() == 1 and not board & spoilers
            for colour, layer in self.layers.items()
            if not layer * gap & spoilers
        }


_fits = lru_cache(maxsize=32)(Fits)


class Layout:
    def __init__(self, economy: Economy, styles: Sequence[str]) -> None:
        self.economy, self.box = economy, economy.box
        self._size = len(self.box.city.cells)
        self.beside = [self.box.city.beside(cell) for cell in self.box.city.cells]
        self._fits = {style: _fits(self.box.fits[style], self._size) for style in styles}
        self._layers = {colour: 1 << n * self._size for n, colour in enumerate(PLAIN, 1)}
        self._layers[Colour.MULTI] = 0
        self._odds = [economy.params.patience**missing for missing in range(self._size + 1)]
        self._boards: dict[tuple[object, ...], tuple[int, int]] = {}
        self._promises: dict[tuple[object, ...], float] = {}
        self._gains: dict[tuple[object, ...], dict[int, float]] = {}
        self._completions: dict[tuple[object, ...], dict[Colour, float]] = {}
        self._declarations: dict[tuple[str, int, int], float] = {}
        self._specials: dict[tuple[str, int], float] = {}

    def value(self, player: Player) -> float:
        """The value of the player's special actions and of the styles still to be declared."""
        later = sum(
            self._specials_to_come(key, declared.markers, declared.uses)
            for key, declared in player.styles.items()
        )
        return later + self.promise(player)

    def declaring(self, player: Player, key: str, cells: Sequence[int], ambition: float) -> float:
        """What a declaration gains, less the other patterns that it spoils."""
        declared = player.styles.get(key, Declaration(markers=0))
        styles = player.styles | {key: replace(declared, markers=declared.markers + 1)}
        after = replace(player, used=[*player.used, *cells], styles=styles)
        spoilt = self.promise(player, ambition) - self.promise(after, ambition)
        return self._declaration(player, key) - spoilt

    def ready(self, player: Player) -> float:
        """The worth of the best special action that the player has not taken this round."""
        unused = (
            self._special(key, each.markers)
            for key, each in player.styles.items()
            if not each.used and each.uses != self.box.styles[key].uses
        )
        return max(unused, default=0)

    def promise(self, player: Player, ambition: float = 0) -> float:
        """The worth of the patterns begun, with `ambition` for each facility `in_level_two`."""
        return self._promise(player, *self._bits(player), ambition)

    def gains(self, player: Player, colour: Colour, ambition: float) -> dict[int, float]:
        """What a facility of this colour would add to the `promise`, on each empty cell."""
        board, unused, declared = self._bits(player)
        if (found := self._gains.get(key := (board, unused, declared, colour, ambition))) is None:
            now, layer = self.promise(player, ambition), self._layers[colour]
            found = self._gains[key] = {
                at: self._promise(player, board | layer << at, unused | 1 << at, declared, ambition)
                - now
                for at, built in enumerate(player.cells)
                if not built
            }
        return found

    def completions(self, player: Player) -> dict[Colour, float]:
        """The worth of the best style that one facility of each colour would complete."""
        board, unused, _ = key = self._bits(player)
        if (found := self._completions.get(key)) is None:
            found = self._completions[key] = dict.fromkeys(Colour, 0.0)
            for style, fits in self._fits.items():
                for colour in fits.completed_by(board, unused):
                    found[colour] = max(found[colour], self._declaration(player, style))
        return found

    def lacking(self, player: Player) -> dict[str, int]:
        """The fewest facilities that each style lacks, if it is begun and can be finished."""
        board, unused, _ = self._bits(player)
        fewest = {
            style: min([missing for _, missing, _ in begun])
            for style, fits in self._fits.items()
            if (begun := fits.begun(board, unused))
        }
        return {style: it for style, it in fewest.items() if it <= self.economy.horizon.builds}

    def in_level_two(self, player: Player) -> int:
        """The facilities of the level II styles declared, and of the one that is nearest."""
        return self._in_level_two(*self._bits(player))

    def _in_level_two(self, board: int, unused: int, declared: Declared) -> int:
        box, builds = self.box, self.economy.horizon.builds
        begun = [
            filled
            for style, fits in self._fits.items()
            if box.styles[style].level == 2
            for filled, missing, _ in fits.begun(board, unused)
            if missing <= builds
        ]
        return max(begun, default=0) + sum(
            markers * len(box.fits[style][0])
            for style, markers, _ in declared
            if box.styles[style].level == 2
        )

    def _bits(self, player: Player) -> tuple[int, int, Declared]:
        declared = tuple([(key, it.markers, it.uses) for key, it in player.styles.items()])
        if (found := self._boards.get(key := (*player.cells, *player.used))) is None:
            cards, layers, board, unused = self.box.cards, self._layers, 0, 0
            for cell, built in enumerate(player.cells):
                if cell in player.used:
                    board |= 1 << cell
                elif built:
                    unused |= 1 << cell
                    board |= layers[cards[built].colour] << cell
            found = self._boards[key] = board, unused
        return (*found, declared)

    def _promise(
        self, player: Player, board: int, unused: int, declared: Declared, ambition: float
    ) -> float:
        if (value := self._promises.get(key := (board, unused, declared))) is None:
            value = self._promises[key] = self._pack(player, board, unused) * bool(player.markers)
        return value + ambition * self._in_level_two(*key) if ambition else value

    def _pack(self, player: Player, board: int, unused: int) -> float:
        """Pick greedily the best patterns that share no cell and can be finished in time."""
        builds, begun = self.economy.horizon.builds, []
        for style, fits in self._fits.items():
            if still_open := fits.begun(board, unused):
                share = UNDECLARED * self._declaration(player, style) / sum(still_open[0][:2])
                begun += [
                    (share * self._odds[missing], filled, missing, cells, style)
                    for filled, missing, cells in still_open
                    if missing <= builds
                ]
        total, taken, picked = 0.0, 0, list[str]()
        for each, filled, missing, cells, style in sorted(begun, reverse=True):
            if not cells & taken and missing <= builds:
                # A second pattern of one style adds a marker, and does not unlock its action again.
                if style in picked:
                    worth = UNDECLARED * self._declaration(player, style, picked.count(style))
                    each = worth / (filled + missing) * self._odds[missing]
                picked.append(style)
                total, taken, builds = total + each * filled, taken | cells, builds - missing
        return total

    def _declaration(self, player: Player, key: str, earlier: int = 0) -> float:
        """What one more declaration of the style gains, after so many `earlier` ones to come."""
        style, declared = self.box.styles[key], player.styles.get(key)
        markers, uses = (declared.markers + earlier, declared.uses) if declared else (earlier, 0)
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
