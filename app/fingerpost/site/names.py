"""What may name a site, floor, reference point, device, session or scan."""

from typing import Annotated
from unicodedata import normalize

from pydantic import AfterValidator, Field, StringConstraints, TypeAdapter, ValidationError

from fingerpost.errors import FingerpostError

DEFAULT_SITE = "default"
MAX_NAME_LENGTH = 128
NAME_RULE = f"must be 1 to {MAX_NAME_LENGTH} characters, with no control characters"

Name = Annotated[
    str,
    StringConstraints(
        strip_whitespace=True,
        min_length=1,
        max_length=MAX_NAME_LENGTH,
        pattern=r"^[^\x00-\x1f\x7f]*$",
    ),
    Field(coerce_numbers_to_str=True),
    AfterValidator(lambda text: normalize("NFC", text)),  # macOS types é as two characters.
]

_NAME: TypeAdapter[str] = TypeAdapter(Name)


def checked_name(text: str, field: str) -> str:
    try:
        return _NAME.validate_python(text)
    except ValidationError:
        raise FingerpostError(f"the {field} {NAME_RULE}", field) from None
