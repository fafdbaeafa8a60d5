"""Files sent as a multipart form, laid out in a temporary folder for the one reader."""

import asyncio
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import Any

from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import FormData, UploadFile

from fingerpost.api.body import read_body
from fingerpost.errors import FingerpostError

MAX_UPLOAD_BYTES = 128 * 2**20
MAX_UPLOAD_FILES = 20_000
MAX_SILENCE_S = 30
_MAX_DEPTH = 16

Uploads = dict[str, list[Path]]


def described(**fields: str) -> dict[str, Any]:
    """How OpenAPI describes a form of files, of which `file` is required."""
    properties = {
        name: {"type": "string", "format": "binary", "description": description}
        for name, description in fields.items()
    }
    schema = {"type": "object", "properties": properties, "required": ["file"]}
    return {
        "requestBody": {"required": True, "content": {"multipart/form-data": {"schema": schema}}}
    }


@asynccontextmanager
async def uploaded(request: Request, *fields: str) -> AsyncIterator[Uploads]:
    """The files of each field. Those named like `folder/file` arrive as that folder."""
    # Other imports wait for this one, so a sender that has gone quiet is given up.
    impatient = Request(request.scope, lambda: asyncio.wait_for(request.receive(), MAX_SILENCE_S))
    try:
        request._body = await read_body(impatient, MAX_UPLOAD_BYTES)
    except TimeoutError:
        raise FingerpostError(f"the upload stalled for {MAX_SILENCE_S} seconds") from None
    with TemporaryDirectory() as folder:
        async with request.form(max_files=MAX_UPLOAD_FILES) as form:
            uploads = await run_in_threadpool(_lay_out, form, fields, Path(folder))
        del request._body
        if not uploads["file"]:
            raise FingerpostError("send a multipart form, as `curl -F file=@NAME` does", "file")
        yield uploads


def _lay_out(form: FormData, fields: tuple[str, ...], root: Path) -> Uploads:
    uploads: dict[str, dict[Path, None]] = {field: {} for field in fields}
    for number, (field, part) in enumerate(form.multi_items()):
        if field not in fields or not isinstance(part, UploadFile):
            message = f"the form holds only the files {', '.join(fields)}; options go in the query"
            raise FingerpostError(message, field)
        name = PureWindowsPath(part.filename or field)  # Either kind of slash, and drives.
        if name.anchor or ".." in name.parts or not 0 < len(name.parts) <= _MAX_DEPTH:
            raise FingerpostError("a file's name must be plain, or a path within a folder", field)
        # Two lone files may have one name.
        base = root / (field if len(name.parts) > 1 else str(number))
        path = base.joinpath(*name.parts)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                shutil.copyfileobj(part.file, file)
        except (OSError, ValueError):
            raise FingerpostError(f"cannot keep a file named {name.name[:80]!r}", field) from None
        uploads[field][base / name.parts[0]] = None
    return {field: list(paths) for field, paths in uploads.items()}
