"""Failures that a user can act on. Each interface shows the message as it is."""


# A ValueError, so that pydantic reports one that is raised while it validates.
class FingerpostError(ValueError):
    """The input is unusable; the message says why."""

    code = "invalid"

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class InvalidKeyError(FingerpostError):
    code = "invalid_key"


class InvalidCodeError(FingerpostError):
    code = "invalid_code"


class ForbiddenError(FingerpostError):
    code = "forbidden"


class NotFoundError(FingerpostError):
    code = "not_found"


class ConflictError(FingerpostError):
    code = "conflict"


class TooLargeError(FingerpostError):
    code = "too_large"


class TooManyRequestsError(FingerpostError):
    code = "too_many_requests"


class UnavailableError(FingerpostError):
    """Nothing was stored, and the same request may succeed later."""

    code = "unavailable"
