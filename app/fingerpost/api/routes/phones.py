"""Getting the app onto a phone, and telling it where the server is."""

import io
from typing import Any

from fastapi import Response
from fastapi.responses import FileResponse
from pydantic import BaseModel, Field

from fingerpost.api.access import SiteToAdminister, SiteToUse, keyed_router, public_router
from fingerpost.api.context import Db
from fingerpost.api.routes.keys import Code
from fingerpost.api.shapes import Body, binary
from fingerpost.errors import FingerpostError, NotFoundError
from fingerpost.service.access import address, pairing, phone_app

router = keyed_router("keys")
public = public_router("keys")

_SVG, _APK = "image/svg+xml", "application/vnd.android.package-archive"
_APK_ANSWER: dict[str, Any] = {"response_class": Response, "responses": {200: binary(_APK)}}


class AddressOut(BaseModel):
    url: str | None = Field(description="What pairing links carry unless they are given another.")
    apk: bool = Field(description="Whether this server offers the Android app.")


class QrIn(Body):
    text: str = Field(min_length=1, max_length=2000, pattern=r"^[ -~]*$")


@router.get("/address")
def get_address(site: SiteToAdminister) -> AddressOut:
    try:
        url = address.advertised().url
    except FingerpostError:
        url = None
    return AddressOut(url=url, apk=phone_app.apk() is not None)


@router.post("/qr", response_class=Response, responses={200: binary(_SVG)})
def draw_qr_code(site: SiteToAdminister, body: QrIn) -> Response:
    """A link as a QR code. It is posted so that the link stays out of addresses."""
    import segno

    image = io.BytesIO()
    segno.make_qr(body.text, error="l").save(image, kind="svg", light="#fff", omitsize=True)
    return Response(image.getvalue(), media_type=_SVG)


@router.get("/app.apk", **_APK_ANSWER)
def download_app(site: SiteToUse) -> Response:
    return _app()


@public.post("/app.apk", **_APK_ANSWER)
def download_app_with_code(db: Db, body: Code) -> Response:
    """For a phone that has a pairing code but no key yet. The code stays good for pairing."""
    pairing.require_live(db, body.code)
    return _app()


def _app() -> Response:
    if not (path := phone_app.apk()):
        raise NotFoundError(
            f"this server has no app; put {phone_app.APK_NAME} in its home, or set "
            f"{phone_app.APK_VARIABLE}"
        )
    return FileResponse(path, media_type=_APK, filename=phone_app.APK_NAME)
