"""A model as one immutable file: a zip archive of its manifest, ONNX network and maps."""

import io
import zipfile
import zlib
from dataclasses import dataclass, replace

from pydantic import ValidationError

from fingerpost.errors import FingerpostError, TooLargeError
from fingerpost.positioning.manifest import MAX_SQUARES, Blend, Manifest
from fingerpost.positioning.walk_map import SQUARE
from fingerpost.radiomap.radio_map import MAX_MAP_BYTES, PLANES

MANIFEST, NETWORK = "manifest.json", "network.onnx"
RADIO_MAP, WALK_MAP = "radio_map.bin", "walk_map.bin"
MAX_MODEL_BYTES = 128 * 2**20
_MAX_MEMBER_BYTES = {
    MANIFEST: 16 * 2**20,
    NETWORK: MAX_MODEL_BYTES,
    RADIO_MAP: MAX_MAP_BYTES,
    WALK_MAP: SQUARE.itemsize * (MAX_SQUARES + 1),
}
_LAYOUTS = [
    [MANIFEST, NETWORK, *maps] for maps in ([], [RADIO_MAP], [WALK_MAP], [RADIO_MAP, WALK_MAP])
]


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
    radio_map: bytes = b""
    walk_map: bytes = b""

    def __post_init__(self) -> None:
        index, grid = self.manifest.radio_map, self.manifest.fusion.walk_map
        for name, content, expected in (
            (RADIO_MAP, self.radio_map, index and PLANES * len(index.aps) * self.manifest.outputs),
            (WALK_MAP, self.walk_map, grid and SQUARE.itemsize * (grid.squares + 1)),
        ):
            if len(content) != (expected or 0):
                raise InvalidModelError(
                    f"{name} has {len(content)} bytes, but the manifest implies {expected or 0}"
                )

    def to_bytes(self) -> bytes:
        buffer = io.BytesIO()
        members = {MANIFEST: self.manifest.model_dump_json().encode(), NETWORK: self.network}
        maps = {RADIO_MAP: self.radio_map, WALK_MAP: self.walk_map}
        members |= {name: content for name, content in maps.items() if content}
        with zipfile.ZipFile(buffer, "w") as archive:
            for name, content in members.items():
                # A bare ZipInfo has a fixed date, so equal models are equal files.
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
        return buffer.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> "ModelFile":
        members = _unzip(data)
        try:
            manifest = Manifest.model_validate_json(members[MANIFEST])
        except ValidationError as error:
            raise InvalidModelError.from_validation(error) from None
        return cls(
            manifest, members[NETWORK], *(members.get(n, b"") for n in (RADIO_MAP, WALK_MAP))
        )

    def with_facts(self, **facts: object) -> "ModelFile":
        """The same weights, with those fields of the manifest replaced."""
        return replace(self, manifest=self.manifest.model_copy(update=facts))

    def with_fusion(self, **facts: object) -> "ModelFile":
        return self.with_facts(fusion=self.manifest.fusion.model_copy(update=facts))

    def with_blend(self, blend: Blend) -> "ModelFile":
        index = self.manifest.radio_map
        return self.with_facts(radio_map=index and index.model_copy(update={"blend": blend}))


def _unzip(data: bytes) -> dict[str, bytes]:
    if len(data) > MAX_MODEL_BYTES:
        raise TooLargeError(f"a model file may be at most {MAX_MODEL_BYTES >> 20} MB")
    hint = "`fingerpost models pack` makes one from a Keras or ONNX network"
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sorted(archive.namelist()) not in _LAYOUTS:
                raise InvalidModelError(
                    f"a model file holds only {MANIFEST}, {NETWORK} and perhaps {RADIO_MAP} and "
                    f"{WALK_MAP}; {hint}"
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
