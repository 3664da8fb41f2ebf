"""What each game's things are made of, and the instrument and the mode in which it speaks."""

from typing import NamedTuple

from sounds.synthesis import Body

WOOD = Body(((1, 1), (1.59, 0.6), (2.71, 0.45), (4.3, 0.2)), decay=0.011, click=0.7)
PLASTIC = Body(((1, 0.8), (1.83, 1), (2.9, 0.6), (4.6, 0.35)), decay=0.006, click=1)
TIN = Body(((1, 1), (1.47, 0.7), (2.09, 0.6), (2.56, 0.5), (3.8, 0.3)), decay=0.024, click=0.8)
STONE = Body(((1, 1), (2.3, 0.5), (3.9, 0.3)), decay=0.008, click=1.2)
COIN = Body(((1, 1), (1.73, 0.8), (2.33, 0.6), (3.91, 0.3)), decay=0.05, click=0.5)
TOKEN = COIN._replace(decay=0.016, click=0.9)
TABLE = Body(((1, 1), (2.1, 0.4), (3.4, 0.2)), decay=0.014, attack=0.001)

MUSIC_BOX = Body(((1, 1), (2, 0.12), (6.27, 0.2)), decay=0.13, click=0.05)
STEEL_PIPE = Body(((1, 1), (2.76, 0.55), (5.4, 0.25), (8.93, 0.1)), decay=0.14, click=0.25)
BEACON = Body(((1, 1), (3, 0.22), (5, 0.08)), decay=0.09, attack=0.008)
GUITAR = Body(tuple((n, 1 / n**1.4) for n in range(1, 9)), decay=0.16, click=0.08, attack=0.002)
HARPSICHORD = Body(tuple((n, 1 / n**0.8) for n in range(1, 13)), decay=0.14, click=0.2)


class Material(NamedTuple):
    body: Body
    pitch: float


class Palette(NamedTuple):
    piece: Material
    die: Material
    coin: Material
    paper: float
    """The pitch of a card's rustle. Thick card is lower."""
    instrument: Material
    """Its pitch is the keynote."""
    mode: tuple[int, int, int]
    """The third, the fifth and the note that leads home, in semitones from the keynote."""
    echo: float


MAJOR, MINOR, OPEN = (4, 7, 11), (3, 7, 10), (5, 7, 10)

PALETTES = {
    # A clockwork town: small cubes, brass coins and a music box.
    "compania": Palette(
        piece=Material(WOOD, 980),
        die=Material(WOOD, 1500),
        coin=Material(COIN, 3100),
        paper=3200,
        instrument=Material(MUSIC_BOX, 784),
        mode=MAJOR,
        echo=0.12,
    ),
    # A shelter of scrap: hard dice, plastic chips and a struck pipe, among bare walls.
    "colony": Palette(
        piece=Material(TIN, 560),
        die=Material(PLASTIC, 1250),
        coin=Material(TOKEN, 2000),
        paper=2300,
        instrument=Material(STEEL_PIPE, 330),
        mode=MINOR,
        echo=0.28,
    ),
    # Cities on the move: ore, steel tokens and a radio beacon.
    "nomad_city": Palette(
        piece=Material(STONE, 760),
        die=Material(STONE, 1400),
        coin=Material(TOKEN, 2900),
        paper=4200,
        instrument=Material(BEACON, 587),
        mode=OPEN,
        echo=0.18,
    ),
    # The open pampas: large wooden pieces and a guitar.
    "pampero": Palette(
        piece=Material(WOOD, 640),
        die=Material(WOOD, 1200),
        coin=Material(COIN, 3600),
        paper=2800,
        instrument=Material(GUITAR, 294),
        mode=MAJOR,
        echo=0.06,
    ),
    # A panelled court room: bone dice, heavy guineas, parchment and a harpsichord.
    "john_company": Palette(
        piece=Material(WOOD, 480),
        die=Material(STONE, 1150),
        coin=Material(COIN, 2300),
        paper=1800,
        instrument=Material(HARPSICHORD, 392),
        mode=MINOR,
        echo=0.22,
    ),
}
