"""An owner's set with a scan and a photo, and the box file in which it is passed on."""

from io import BytesIO

from msgspec.structs import replace
from PIL import Image

from engines.core.components import Source
from engines.registry import find_game
from engines.sets import files
from engines.sets.pictures import GUIDE, name_for


def picture(colour, kind="JPEG", size=(24, 32), mode="RGB"):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, kind)
    return file.getvalue()


GAME = "compania"
STANDARD = find_game(GAME).components
SCAN, PHOTO = picture("magenta"), picture("teal", "PNG")
PICTURES = {name_for(data): data for data in (SCAN, PHOTO)}
SET = replace(
    STANDARD,
    limits=replace(
        STANDARD.limits,
        starting_dice=4,
        sources={**STANDARD.limits.sources, "starting_dice": Source.OWNER},
    ),
    pictures={"buildings.toy_shop": name_for(SCAN), f"{GUIDE}board": name_for(PHOTO)},
)
BOX = files.as_box(SET, PICTURES, "mine.boardroom-box")
