"""How each cue is made from a game's palette."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from desktop.sound.clips import PEAK
from desktop.sound.cues import Cue
from sounds.palettes import TABLE, Material, Palette
from sounds.synthesis import Wave, in_room, layered, noise, scaled, struck, swelling, trimmed

OCTAVE = 12


def _knock(random: Generator, material: Material) -> Wave:
    """A thing meeting the table, which answers with a thud of its own."""
    thing = struck(random, material.body, material.pitch * random.uniform(0.9, 1.1))
    return layered([(0, thing), (0, 0.5 * struck(random, TABLE, random.uniform(170, 220)))])


def _bounces(random: Generator, material: Material, gap: float) -> Iterator[tuple[float, Wave]]:
    """Each bounce is lower than the last, and so comes sooner and softer."""
    at, force = random.uniform(0, gap / 2), 1.0
    while force > 0.12:
        yield at, force * _knock(random, material)
        at += gap * force * random.uniform(0.8, 1.2)
        force *= random.uniform(0.6, 0.8)


def _tune(random: Generator, palette: Palette, notes: Sequence[tuple[float, int]]) -> Wave:
    """Each note is its second, and its semitones from the keynote."""
    body, keynote = palette.instrument
    return layered(
        (at + random.uniform(0, 0.012), struck(random, body, keynote * 2 ** (step / OCTAVE)))
        for at, step in notes
    )


def piece(random: Generator, palette: Palette) -> Wave:
    """One edge lands, and then the other."""
    first, second = (_knock(random, palette.piece) for _ in range(2))
    return layered([(0, first), (random.uniform(0.018, 0.04), 0.35 * second)])


def card(random: Generator, palette: Palette) -> Wave:
    """It slides, and then snaps flat."""
    seconds = random.uniform(0.09, 0.14)
    slide = swelling(noise(random, seconds, palette.paper, 0.8), 0.7)
    snap = swelling(noise(random, 0.03, palette.paper / 2.5, 1.2), 0.08)
    thud = struck(random, TABLE, random.uniform(170, 220))
    return layered([(0, 0.45 * slide), (seconds * 0.85, snap), (seconds * 0.85, 0.3 * thud)])


def coins(random: Generator, palette: Palette) -> Wave:
    body, pitch = palette.coin
    starts = np.cumsum([0, *random.uniform(0.03, 0.075, size=random.integers(2, 5))])
    return layered(
        (at, random.uniform(0.5, 1) * struck(random, body, pitch * random.uniform(0.86, 1.14)))
        for at in starts
    )


def dice(random: Generator, palette: Palette) -> Wave:
    gaps = random.uniform(0.08, 0.13, size=3)
    return layered(bounce for gap in gaps for bounce in _bounces(random, palette.die, gap))


def deal(random: Generator, palette: Palette) -> Wave:
    """Two raps on the table, and a chord."""
    third, fifth, _ = palette.mode
    raps = [(at, _knock(random, palette.piece)) for at in (0, random.uniform(0.1, 0.13))]
    chord = _tune(random, palette, [(0, 0), (0.02, third), (0.04, fifth)])
    return layered([*raps, (0.22, 0.3 * chord)])


def storm(random: Generator, palette: Palette) -> Wave:
    """Gusts that rise in pitch, over a roll of thunder."""
    gusts = [
        (at, 0.5 * swelling(noise(random, 0.8, centre * random.uniform(0.85, 1.15), 0.3), 0.5))
        for at, centre in ((0, 420), (0.2, 640), (0.45, 900))
    ]
    thunder = swelling(noise(random, 1.1, 130, 0.9), 0.1)
    return layered([*gusts, (random.uniform(0.1, 0.3), thunder)])


def turn(random: Generator, palette: Palette) -> Wave:
    """Two notes that rise, as a question does."""
    return _tune(random, palette, [(0, 0), (random.uniform(0.1, 0.13), palette.mode[1])])


def refusal(random: Generator, palette: Palette) -> Wave:
    """Two low, damped notes that fall."""
    body, keynote = palette.instrument
    damped = palette._replace(instrument=Material(body._replace(decay=0.035), keynote * 0.8))
    return _tune(random, damped, [(0, 1), (random.uniform(0.08, 0.1), -1)])


def ending(random: Generator, palette: Palette) -> Wave:
    """A phrase that comes home. It is the same for a win and a loss."""
    third, fifth, leading = palette.mode
    step = random.uniform(0.12, 0.15)
    phrase = [(n * step, note) for n, note in enumerate((0, third, fifth, leading))]
    chord = [(4.4 * step + n * 0.015, note) for n, note in enumerate((0, fifth, OCTAVE))]
    return _tune(random, palette, [*phrase, *chord])


class Recipe(NamedTuple):
    make: Callable[[Generator, Palette], Wave]
    level: float
    """Its share of the loudest peak. What is heard most often, or rings longest, is kept down."""


RECIPES = {
    Cue.PIECE: Recipe(piece, 0.85),
    Cue.CARD: Recipe(card, 0.7),
    Cue.COINS: Recipe(coins, 0.55),
    Cue.DICE: Recipe(dice, 1),
    Cue.DEAL: Recipe(deal, 0.9),
    Cue.STORM: Recipe(storm, 0.9),
    Cue.TURN: Recipe(turn, 0.5),
    Cue.REFUSAL: Recipe(refusal, 0.65),
    Cue.ENDING: Recipe(ending, 0.9),
}


def render(cue: Cue, palette: Palette, random: Generator) -> Wave:
    recipe = RECIPES[cue]
    wave = in_room(random, recipe.make(random, palette), palette.echo)
    return scaled(trimmed(wave), PEAK * recipe.level)
