"""Floor plan images."""

import io
from dataclasses import dataclass

from PIL import Image, ImageOps

from fingerpost.errors import FingerpostError, TooLargeError
from fingerpost.site.floor import MAX_PLAN_BYTES

MAX_PLAN_PIXELS = 50_000_000
_TOO_MANY_PIXELS = f"a plan may have at most {MAX_PLAN_PIXELS // 10**6} megapixels"


@dataclass(frozen=True)
class PlanImage:
    content: bytes
    media_type: str
    width_px: int
    height_px: int


def read_plan(data: bytes) -> PlanImage:
    """The picture alone, upright, as PNG or JPEG: whatever else the file held is left behind."""
    if len(data) > MAX_PLAN_BYTES:
        raise TooLargeError(f"a plan may be at most {MAX_PLAN_BYTES >> 20} MB")
    out = io.BytesIO()
    try:
        with Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP", "GIF", "BMP"]) as image:
            if image.width * image.height > MAX_PLAN_PIXELS:
                raise Image.DecompressionBombError
            kind, mode = ("jpeg", "RGB") if image.format in ("JPEG", "MPO") else ("png", "RGBA")
            upright = ImageOps.exif_transpose(image).convert(mode)
        upright.info.clear()
        upright.save(out, kind, quality=92)
    except Image.DecompressionBombError:
        raise TooLargeError(_TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError):
        raise FingerpostError(
            "a plan must be a whole PNG, JPEG, WebP, GIF or BMP image; export a PDF or SVG as PNG"
        ) from None
    return PlanImage(out.getvalue(), f"image/{kind}", upright.width, upright.height)
