"""Checks a PNG, or an image that is embedded in an SVG, without unpacking its pixels."""

import warnings
from io import BytesIO

from overheard_scenarios.art.limits import SIDE_PIXELS, BadPicture

EMBEDDABLE = ("PNG", "JPEG", "GIF", "WEBP")
_TOO_LARGE = f"an image has at most {SIDE_PIXELS:,} pixels a side"


def measure(data: bytes, formats: tuple[str, ...]) -> tuple[str, int]:
    """The image's format, which is one of these, and how many pixels it has."""
    # Pillow is slow to import, and most scenarios do not need it.
    from PIL import Image

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image = Image.open(BytesIO(data), formats=EMBEDDABLE)
            image.verify()
    except Image.DecompressionBombError:
        raise BadPicture(_TOO_LARGE) from None
    except (OSError, SyntaxError, ValueError, IndexError):
        raise BadPicture("the image is damaged, or is not one; export it again as PNG") from None
    if image.format not in formats:
        raise BadPicture(f"this is a {image.format} image, whatever its name; export it as PNG")
    if max(image.size) > SIDE_PIXELS:
        raise BadPicture(f"it is {image.width:,} by {image.height:,}, and {_TOO_LARGE}")
    return image.format, image.width * image.height
