"""The tables. A change here needs a migration; a test holds the two equal."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# SQLite numbers rows by itself only in a column declared exactly INTEGER.
Id = BigInteger().with_variant(Integer, "sqlite")


def _table(name: str, *parts: Any) -> Table:
    # AUTOINCREMENT, so that the id of a deleted row never comes to mean another.
    identity = Column("id", Id, primary_key=True)
    return Table(name, metadata, identity, *parts, sqlite_autoincrement=True)


def _owner(table: str, name: str, nullable: bool = False) -> Column[int]:
    return Column(name, Id, ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=nullable)


sites = _table(
    "sites",
    Column("name", Text, nullable=False, unique=True),
    Column("active_model_id", Id),
    # Counts the corrections to the survey. A model trained at a lower count needs retraining.
    Column("revision", Integer, nullable=False),
)

floors = _table(
    "floors",
    _owner("sites", "site_id"),
    Column("name", Text, nullable=False),
    Column("building", Text),
    Column("level", Integer),
    UniqueConstraint("site_id", "name"),
)

plans = _table(
    "plans",
    _owner("floors", "floor_id"),
    Column("digest", Text, nullable=False),
    Column("width_px", Integer, nullable=False),
    Column("height_px", Integer, nullable=False),
    Column("metres_per_pixel", Double, nullable=False),
    Column("origin_x", Double, nullable=False),
    Column("origin_y", Double, nullable=False),
    Column("media_type", Text, nullable=False),
    Column("image", LargeBinary, nullable=False),
    UniqueConstraint("floor_id"),
)

rps = _table(
    "rps",
    _owner("sites", "site_id"),
    _owner("floors", "floor_id", nullable=True),
    Column("name", Text, nullable=False),
    Column("named", Boolean, nullable=False),
    Column("x", Double),
    Column("y", Double),
    UniqueConstraint("site_id", "name"),
)

survey_scans = _table(
    "survey_scans",
    _owner("sites", "site_id"),
    _owner("rps", "rp_id"),
    Column("device", Text),
    Column("scan_id", Text),
    Column("time_ms", BigInteger),
    Column("session", Text),
    Column("direction", Text),
    Column("readings", LargeBinary, nullable=False),
    Index(None, "rp_id", "direction"),
    Index(None, "site_id", "device", "scan_id"),
)

keys = _table(
    "keys",
    _owner("sites", "site_id", nullable=True),
    Column("digest", Text, nullable=False, unique=True),
    Column("role", Text, nullable=False),
    Column("device", Text),
    Column("name", Text),
    Column("created_ms", BigInteger, nullable=False),
    Column("revoked_ms", BigInteger),
    Index(None, "site_id", "device"),
)

pairings = _table(
    "pairings",
    _owner("sites", "site_id"),
    Column("digest", Text, nullable=False, unique=True),
    Column("role", Text, nullable=False),
    Column("device", Text),
    Column("expires_ms", BigInteger, nullable=False),
)

models = _table(
    "models",
    _owner("sites", "site_id"),
    Column("created_ms", BigInteger, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("facts", JSON, nullable=False),
    # The site's RP for each of the model's. Null for an upload until it is first activated.
    Column("rp_ids", JSON(none_as_null=True)),
    Column("file", LargeBinary, nullable=False),
)

jobs = _table(
    "jobs",
    _owner("sites", "site_id"),
    Column("recipe", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("stage", Text, nullable=False),
    Column("progress", Double, nullable=False),
    Column("reason", Text),
    Column("model_id", Id),
    Column("started_ms", BigInteger, nullable=False),
    Column("updated_ms", BigInteger, nullable=False),
)

devices = _table(
    "devices",
    _owner("sites", "site_id"),
    Column("name", Text, nullable=False),
    Column("newest_ms", BigInteger),
    Column("lag_ms", BigInteger),
    Column("lag_since_ms", BigInteger),
    Column("track", LargeBinary),
    UniqueConstraint("site_id", "name"),
)

# The log. It keeps what was answered, so its RP and model may since have been deleted.
scans = _table(
    "scans",
    _owner("sites", "site_id"),
    _owner("devices", "device_id", nullable=True),
    Column("scan_id", Text),
    Column("time_ms", BigInteger, nullable=False),
    Column("received_ms", BigInteger, nullable=False),
    Column("status", Text, nullable=False),
    Column("reason", Text),
    Column("rp_id", Id),
    Column("rp", Text),
    Column("x", Double),
    Column("y", Double),
    Column("floor", Text),
    Column("radius", Double),
    Column("confidence", Double),
    Column("model_id", Id),
    Column("readings", LargeBinary, nullable=False),
    UniqueConstraint("device_id", "scan_id"),
    Index(None, "device_id", "time_ms", "id"),
)
