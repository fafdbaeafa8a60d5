"""The console's own files. They hold no data, so they need no key."""

import hashlib
import mimetypes
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

router = APIRouter(include_in_schema=False)

mimetypes.add_type("text/javascript", ".js")  # Windows's registry often says text/plain.
_FOLDER = Path(__file__).with_name("static")
_FILES = StaticFiles(directory=_FOLDER)
_POLICY = [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "img-src 'self' blob:",  # Plans and QR codes are fetched with a key, then shown as blobs.
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
]
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


@router.api_route("/", methods=["GET", "HEAD"])
def page() -> Response:
    _edition.cache_clear()  # So that a developer's edits show on a reload.
    text = (_FOLDER / "index.html").read_text("utf-8").replace("{edition}", _edition())
    return HTMLResponse(text, headers=_HEADERS | {"Cache-Control": "no-cache"})


@router.get("/console/{edition}/{path:path}")
async def file(request: Request, edition: str, path: str) -> Response:
    response = await _FILES.get_response(path, request.scope)
    # During an upgrade, a replica may be asked for another's edition.
    caching = "max-age=31536000, immutable" if edition == _edition() else "no-store"
    response.headers.update(_HEADERS | {"Cache-Control": caching})
    return response


@cache
def _edition() -> str:
    """Part of every file's address, so that browsers can keep them until any of them changes."""
    digest = hashlib.sha256()
    for path in sorted(_FOLDER.rglob("*.*")):
        digest.update(f"{path.name} {path.stat().st_size} {path.stat().st_mtime_ns}".encode())
    return digest.hexdigest()[:12]
