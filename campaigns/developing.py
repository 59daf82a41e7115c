"""Making an upload safe to show: checked, turned upright, scaled, and encoded afresh without its metadata."""

import struct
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
# Our own limit is checked before any pixel is decoded, and its refusal names it.
Image.MAX_IMAGE_PIXELS = None


class PictureTooLarge(NoRoom):
    def __init__(self) -> None:
        super().__init__(f"A picture can be at most {LIMITS.max_picture_bytes / 2**20:g} MB, so send a smaller one.")


def develop(upload: bytes, longest_side: int) -> bytes:
    if len(upload) > LIMITS.max_picture_bytes:
        raise PictureTooLarge
    try:
        with Image.open(BytesIO(upload), formats=_FORMATS) as opened:
            if opened.width * opened.height > LIMITS.max_picture_pixels:
                raise NoRoom(f"A picture can be at most {LIMITS.max_picture_pixels / 1e6:g} megapixels.")
            opened.draft(None, (longest_side, longest_side))
            opened.load()
            # Once it has turned a picture, Pillow writes its EXIF out again, which a camera's odd tag can break.
            with suppress(*_DAMAGE):
                ImageOps.exif_transpose(opened, in_place=True)
            picture = _in_plain_colour(opened)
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
