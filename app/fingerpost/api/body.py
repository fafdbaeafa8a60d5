"""Reading a request's body, gzipped or not, within a limit."""

import zlib

from fastapi import Request
from starlette.requests import ClientDisconnect

from fingerpost.errors import FingerpostError, TooLargeError

MAX_BODY_BYTES = 16 * 2**20
MAX_PUBLIC_BODY_BYTES = 1024


async def read_body(request: Request, limit: int = MAX_BODY_BYTES) -> bytes:
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise _too_large(limit)
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise _too_large(limit)
    except ClientDisconnect:
        raise FingerpostError("the body was cut short") from None
    match request.headers.get("content-encoding", "identity").lower():
        case "identity":
            return bytes(body)
        case "gzip":
            return _inflated(body, limit)
    raise FingerpostError("Content-Encoding must be gzip or absent", "Content-Encoding")


def _inflated(body: bytearray, limit: int) -> bytes:
    inflater = zlib.decompressobj(wbits=31)
    try:
        inflated = inflater.decompress(body, limit + 1)
    except zlib.error:
        inflated = b""
    if len(inflated) > limit:
        raise _too_large(limit)
    if not inflater.eof or inflater.unused_data:
        raise FingerpostError("the body is not one whole gzip stream", "Content-Encoding")
    return inflated


def _too_large(limit: int) -> TooLargeError:
    return TooLargeError(f"this body may be at most {limit:,} bytes, as sent and as inflated")
