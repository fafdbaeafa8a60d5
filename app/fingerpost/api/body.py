"""Reading a request's body, gzipped or not, within a limit."""

import zlib
from typing import NamedTuple

from fastapi import Request

from fingerpost.errors import FingerpostError, TooLargeError


class JsonLimit(NamedTuple):
    """Parsed, a tiny value takes many times its size, so values have a limit of their own."""

    size: int
    values: int


# The tersest reading takes 36 bytes for its three values, so real scans meet the size first.
BATCH_LIMIT = JsonLimit(16 * 2**20, 1_400_000)
SCAN_LIMIT = JsonLimit(2**20, 90_000)
KEYED_LIMIT = JsonLimit(4 * 2**20, 60_000)  # Room for 10,000 RPs with the longest names.
PUBLIC_LIMIT = JsonLimit(1024, 1024)


async def read_json(request: Request, limit: JsonLimit) -> bytes:
    body = await read_body(request, limit.size)
    if len(body) > limit.values and sum(map(body.count, (b",", b"[", b"{"))) > limit.values:
        raise TooLargeError(f"this body may hold at most {limit.values:,} JSON values")
    return body


async def read_body(request: Request, limit: int) -> bytes:
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise _too_large(limit)
    body, more = bytearray(), True
    while more:  # `request.stream()` is a generator, and asyncio keeps track of each one.
        message = await request.receive()
        if message["type"] == "http.disconnect":
            raise FingerpostError("the body was cut short")
        body += message.get("body", b"")
        more = message.get("more_body", False)
        if len(body) > limit:
            raise _too_large(limit)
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
