"""Reading a picture as cameras and scanners save it, and writing it as we pass it on.

Pillow is imported late, since most people have no scans and need not wait for it at start-up.
"""

import io
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from PIL.Image import Image as Bitmap
    from PIL.ImageFile import ImageFile

FORMATS = {
    "JPEG": (".jpg", ".jpeg", ".jpe", ".jfif"),
    "PNG": (".png",),
    "WEBP": (".webp",),
    "TIFF": (".tif", ".tiff"),
    "BMP": (".bmp",),
    "GIF": (".gif",),
    "AVIF": (".avif",),
    "HEIF": (".heic", ".heif", ".hif"),
}
SUFFIXES = tuple(suffix for suffixes in FORMATS.values() for suffix in suffixes)
LARGEST_FILE = 40 * 2**20
MOST_PIXELS = 60_000_000
CARD_SIDE, BOARD_SIDE = 640, 2400
"""In pixels, the long side of a picture that is kept."""
TIFF_BITS, TIFF_PHOTOMETRIC, TIFF_SAMPLE_FORMAT = 258, 262, 339
WHITE_IS_ZERO, SIGNED = 0, (2,)
IN_NATIVE_ORDER = {"F;32BF": "F;32NF", "I;32BS": "I;32NS", "I;16BS": "I;16NS"}


class BadScan(Exception):
    """A sentence that names the file."""


def version_of(path: Path) -> tuple[int, int]:
    """When it was changed, and its size: a key for what has been read from it."""
    try:
        facts = path.stat()
    except OSError as error:
        raise BadScan(f"{path.name} cannot be read: {error.strerror}.") from None
    if facts.st_size > LARGEST_FILE:
        raise BadScan(f"{path.name} is larger than {LARGEST_FILE // 2**20} MB.")
    return facts.st_mtime_ns, facts.st_size


def read(path: Path, enough: int) -> "Bitmap":
    """Upright, in sRGB, and RGBA only if it has transparency.

    A JPEG may come smaller than it is, though with `enough` pixels on its shorter side.
    """
    from PIL import Image, ImageOps

    version_of(path)
    formats = _readable_formats()
    try:
        with Image.open(path, formats=formats) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            image.draft(None, (enough, enough))
            _load(image)
            return _in_srgb(ImageOps.exif_transpose(_in_eight_bits(image)))
    except Image.DecompressionBombError:
        cause = f"has more than {MOST_PIXELS // 10**6} million pixels"
    except Exception as error:
        # Pillow's decoders raise many kinds of error at a damaged file.
        cause = _cause_of(error, path.suffix.lower())
    raise BadScan(f"{path.name} {cause}.")


def encoded(image: "Bitmap", side: int) -> bytes:
    """No larger than `side`, and with nothing but its pixels, since it may be passed on."""
    from PIL import Image

    bare, file = image.copy(), io.BytesIO()
    bare.info.clear()
    bare.thumbnail((side, side), Image.Resampling.LANCZOS)
    if bare.mode == "RGBA":
        bare.save(file, "PNG")
    else:
        bare.save(file, "JPEG", quality=88)
    return file.getvalue()


@cache
def _readable_formats() -> tuple[str, ...]:
    from PIL import features

    # One library under two names. pyproject.toml installs whichever has a wheel for this Python.
    try:
        import pi_heif as heif  # type: ignore[import-untyped]
    except ModuleNotFoundError:
        import pillow_heif as heif  # type: ignore

    heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    # The installers leave out Pillow's large AVIF decoder.
    return tuple(name for name in FORMATS if name != "AVIF" or features.check("avif"))


def _cause_of(error: Exception, suffix: str) -> str:
    if isinstance(error, PermissionError | IsADirectoryError):
        return f"cannot be read: {error.strerror}"
    if suffix in FORMATS["TIFF"]:
        return "is damaged, or is a rare kind of TIFF: save it as PNG"
    if any(suffix in FORMATS[name] for name in _readable_formats()):
        return "is damaged, or is not a picture"
    return "is not a kind of picture that Boardroom reads: save it as JPEG or PNG"


def _in_srgb(image: "Bitmap") -> "Bitmap":
    from PIL import ImageCms

    profile, is_clear = image.info.get("icc_profile"), False
    if image.has_transparency_data:
        image = image.convert("RGBA")
        is_clear = image.getchannel("A").getextrema() != (255, 255)
    if profile and image.mode in ("RGB", "RGBA", "CMYK"):
        # With a damaged profile, the colours are still near enough.
        with suppress(ImageCms.PyCMSError):
            srgb, mode = ImageCms.createProfile("sRGB"), "RGBA" if image.mode == "RGBA" else "RGB"
            converted = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode)
            image = converted or image
    return image.convert("RGBA" if is_clear else "RGB")


def _load(image: "ImageFile") -> None:
    """Read the pixels, which also turns a TIFF upright."""
    for number, (decoder, _, _, arguments) in enumerate(image.tile):
        # libtiff has put big-endian samples in order, and Pillow would swap their bytes again.
        if (
            decoder == "libtiff"
            and isinstance(arguments, tuple)
            and arguments[0] in IN_NATIVE_ORDER
        ):
            native = (IN_NATIVE_ORDER[arguments[0]], *arguments[1:])
            image.tile[number] = image.tile[number]._replace(args=native)
    image.load()


def _in_eight_bits(image: "Bitmap") -> "Bitmap":
    """Scale a deep grey image down. Pillow would clip it, to blank white or black."""
    from PIL import Image, ImageOps

    if not image.mode.startswith(("I", "F")):
        return image
    tags = getattr(image, "tag_v2", {})
    bits = tags.get(TIFF_BITS, (16,))[0]
    if image.mode == "I" and bits == 32 and tags.get(TIFF_SAMPLE_FORMAT) != SIGNED:
        # Pillow holds unsigned samples as signed ones.
        grey = Image.frombytes("F", image.size, image.tobytes(), "raw", "F;32N")
    else:
        grey = image.convert("F")
    black, white = 0.0, 2.0**bits - 1
    if bits == 32 or tags.get(TIFF_SAMPLE_FORMAT) == SIGNED:
        black, white = _tonal_range(grey)
    gain = 255 / (white - black)
    shallow = grey.point(lambda value: value * gain + (0.5 - black * gain)).convert("L")
    shallow.info.pop("transparency", None)
    return ImageOps.invert(shallow) if tags.get(TIFF_PHOTOMETRIC) == WHITE_IS_ZERO else shallow


def _tonal_range(grey: "Bitmap") -> tuple[float, float]:
    """Black and white, which such a file does not state: a usual scale if its values fill one."""
    darkest, lightest = cast(tuple[float, float], grey.getextrema())
    if darkest < 0:
        return darkest, max(lightest, 0)
    usual = (white for white in (1, 255, 2**16 - 1, 2**31, 2**32) if white / 4 < lightest <= white)
    return 0, next(usual, lightest or 1)
