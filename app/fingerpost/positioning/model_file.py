"""A model as one immutable file: a zip archive of its manifest and its ONNX network."""

import io
import zipfile
import zlib
from dataclasses import dataclass

from pydantic import ValidationError

from fingerpost.errors import FingerpostError, TooLargeError
from fingerpost.positioning.manifest import Manifest

MANIFEST, NETWORK = "manifest.json", "network.onnx"
MAX_MODEL_BYTES = 128 * 2**20
_MAX_MEMBER_BYTES = {MANIFEST: 16 * 2**20, NETWORK: MAX_MODEL_BYTES}


class InvalidModelError(FingerpostError):
    code = "invalid_model"

    @classmethod
    def from_validation(cls, error: ValidationError) -> "InvalidModelError":
        first = error.errors()[0]
        where = ".".join(map(str, [MANIFEST.removesuffix(".json"), *first["loc"]]))
        return cls(f"{where}: {first['msg'].removeprefix('Value error, ')}")


@dataclass(frozen=True)
class ModelFile:
    manifest: Manifest
    network: bytes

    def to_bytes(self) -> bytes:
        buffer = io.BytesIO()
        members = {MANIFEST: self.manifest.model_dump_json().encode(), NETWORK: self.network}
        with zipfile.ZipFile(buffer, "w") as archive:
            for name, content in members.items():
                # A bare ZipInfo has a fixed date, so equal models are equal files.
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
        return buffer.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> "ModelFile":
        members = _unzip(data)
        try:
            return cls(Manifest.model_validate_json(members[MANIFEST]), members[NETWORK])
        except ValidationError as error:
            raise InvalidModelError.from_validation(error) from None


def _unzip(data: bytes) -> dict[str, bytes]:
    if len(data) > MAX_MODEL_BYTES:
        raise TooLargeError(f"a model file may be at most {MAX_MODEL_BYTES >> 20} MB")
    hint = "`fingerpost models pack` makes one from a Keras or ONNX network"
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sorted(archive.namelist()) != sorted(_MAX_MEMBER_BYTES):
                raise InvalidModelError(
                    f"a model file holds exactly {MANIFEST} and {NETWORK}; {hint}"
                )
            return {member.filename: _read(archive, member) for member in archive.infolist()}
    except InvalidModelError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise InvalidModelError(f"this is not a model file ({error}); {hint}") from None


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    limit = _MAX_MEMBER_BYTES[member.filename]
    if member.file_size > limit:
        raise InvalidModelError(f"{member.filename} may be at most {limit >> 20} MB unpacked")
    # zipfile inflates only these two methods in bounded steps.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InvalidModelError(f"{member.filename} must be stored or deflated")
    with archive.open(member) as file:
        return file.read(limit)
