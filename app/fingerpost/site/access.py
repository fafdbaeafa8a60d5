"""Keys, and what each role may do."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from urllib.parse import quote

from fingerpost.errors import ForbiddenError


class Role(StrEnum):
    PHONE = "phone"
    SURVEYOR = "surveyor"
    GATEWAY = "gateway"
    OPERATOR = "operator"
    ADMIN = "admin"

    @property
    def is_one_device(self) -> bool:
        return self in (Role.PHONE, Role.SURVEYOR)


class Action(Enum):
    """Each value completes the sentence "this key may not …"."""

    USE_SITE = "use this site"
    POST_SCANS = "post scans"
    SURVEY = "add to the survey"
    READ_RPS = "read reference points"
    READ_POSITIONS = "read positions"
    INSPECT = "read the survey, models and health of this site"
    ADMINISTER = "administer this site"


_PHONE = {Action.USE_SITE, Action.POST_SCANS}
_SURVEYOR = _PHONE | {Action.SURVEY, Action.READ_RPS}
ALLOWED: dict[Role, set[Action]] = {
    Role.PHONE: _PHONE,
    Role.SURVEYOR: _SURVEYOR,
    Role.GATEWAY: _SURVEYOR | {Action.READ_POSITIONS},
    Role.OPERATOR: {Action.USE_SITE, Action.READ_RPS, Action.READ_POSITIONS, Action.INSPECT},
    Role.ADMIN: set(Action),
}


def roles_for(action: Action) -> str:
    return " or ".join(role for role, actions in ALLOWED.items() if action in actions)


@dataclass(frozen=True, slots=True)
class Key:
    """What is known of a key; the secret itself is never kept. Only an admin may have no site."""

    id: int
    role: Role
    site: str | None
    device: str | None
    name: str | None
    created_ms: int
    revoked_ms: int | None
    digest: str

    def require(self, action: Action, site: str) -> None:
        if self.site is not None and self.site != site:
            raise ForbiddenError(
                f"this key belongs to the site {self.site!r}, not {site!r}; add "
                f"?site={quote(self.site, safe='')}, or use a key of the other site",
                "site",
            )
        if action not in ALLOWED[self.role]:
            raise ForbiddenError(
                f"a key with the role {self.role} may not {action.value}; that takes the role "
                + roles_for(action)
            )

    def require_server(self) -> None:
        if self.site is not None:
            raise ForbiddenError("this needs an admin key that was made without a site")
