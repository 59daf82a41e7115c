"""Making an upload safe to show: checked, turned upright, scaled, and encoded afresh without its metadata."""

import struct
import threading
import warnings
from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageCms, ImageOps

from campaigns.pictures import NoRoom
from rules.engine.limits import LIMITS
from rules.engine.refusals import BadInput

LONGEST_SIDE = {"portrait": 512, "scene": 2048}
CONTENT_TYPE = "image/webp"
# Pillow can open many more, some by running other programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, TypeError, IndexError, AttributeError, struct.error)
# Merely opening a GIF can fill a canvas of any size. Pillow warns past this number, and stops at twice it.
Image.MAX_IMAGE_PIXELS = LIMITS.max_picture_pixels
warnings.simplefilter("ignore", Image.DecompressionBombWarning)
_LONGEST_UPLOAD = 65_535
"""Each row and column costs memory of its own, so a picture one pixel wide could take gigabytes."""
# The largest picture takes half a gigabyte while it is worked on.
_one_at_a_time = threading.Lock()


class PictureTooLarge(NoRoom):
    def __init__(self) -> None:
        super().__init__(f"A picture can be at most {LIMITS.max_picture_bytes / 2**20:g} MB, so send a smaller one.")


class TooManyPixels(NoRoom):
    def __init__(self) -> None:
        super().__init__(f"A picture can be at most {LIMITS.max_picture_pixels / 1e6:g} megapixels.")


def develop(upload: bytes, longest_side: int) -> bytes:
    if len(upload) > LIMITS.max_picture_bytes:
        raise PictureTooLarge
    _check_size(*webp_size(upload))
    try:
        with _one_at_a_time:
            return _developed(upload, longest_side)
    except MemoryError:
        raise NoRoom("This server has too little memory for that picture, so send a smaller one.") from None


def webp_size(data: bytes) -> tuple[int, int]:
    """From its header, since Pillow sets two whole canvases aside before it tells. Any other file is 0 by 0."""
    match data[8:16]:
        case b"WEBPVP8X":
            return int.from_bytes(data[24:27], "little") + 1, int.from_bytes(data[27:30], "little") + 1
        case b"WEBPVP8L":
            bits = int.from_bytes(data[21:25], "little")
            return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
        case b"WEBPVP8 ":
            return int.from_bytes(data[26:28], "little") & 0x3FFF, int.from_bytes(data[28:30], "little") & 0x3FFF
    return 0, 0


def _check_size(width: int, height: int) -> None:
    if width * height > LIMITS.max_picture_pixels:
        raise TooManyPixels
    if max(width, height) > _LONGEST_UPLOAD:
        raise NoRoom(f"A picture can be at most {_LONGEST_UPLOAD:,} pixels along a side.")


def _developed(upload: bytes, longest_side: int) -> bytes:
    try:
        with Image.open(BytesIO(upload), formats=_FORMATS) as opened:
            _check_size(*opened.size)
            opened.draft(None, (longest_side, longest_side))
            opened.load()
            # Once it has turned a picture, Pillow writes its EXIF out again, which a camera's odd tag can break.
            with suppress(*_DAMAGE):
                ImageOps.exif_transpose(opened, in_place=True)
            picture = _in_plain_colour(opened)
    except Image.DecompressionBombError:
        raise TooManyPixels from None
    except _DAMAGE:
        raise BadInput("That is not a whole JPEG, PNG, WebP or GIF picture.") from None
    picture.thumbnail((longest_side, longest_side))
    picture.info = {}
    encoded = BytesIO()
    picture.save(encoded, "WEBP", quality=82, method=2)
    return encoded.getvalue()


def _in_plain_colour(picture: Image.Image) -> Image.Image:
    """sRGB, since the profile that says what else its numbers mean goes with the metadata."""
    mode, profile = "RGBA" if picture.has_transparency_data else "RGB", picture.info.get("icc_profile")
    if picture.mode.startswith("I"):
        picture = picture.convert("I").point(lambda level: level / 256).convert("L")
        picture.info.pop("transparency", None)  # a level out of 65,536, which would now name another
    elif picture.mode in ("RGB", "P"):
        picture = picture.convert(mode)
    if profile and picture.mode in ("RGB", "RGBA", "CMYK"):
        with suppress(ImageCms.PyCMSError, OSError):
            source = ImageCms.ImageCmsProfile(BytesIO(profile))
            picture = (
                ImageCms.profileToProfile(picture, source, ImageCms.createProfile("sRGB"), outputMode=mode) or picture
            )
    return picture.convert(mode)
