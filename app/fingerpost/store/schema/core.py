"""The tables of sites, surveys, keys, models and the log."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    SmallInteger,
    Text,
    UniqueConstraint,
    true,
)

from fingerpost.store.schema.base import Id, owner, table

sites = table(
    "sites",
    Column("name", Text, nullable=False, unique=True),
    Column("active_model_id", Id),
    # Counts the corrections to the survey. A model trained at a lower count needs retraining.
    Column("revision", Integer, nullable=False),
    Column("created_ms", BigInteger, nullable=False),
    Column("anchor", JSON(none_as_null=True)),
)

floors = table(
    "floors",
    owner("sites", "site_id"),
    Column("name", Text, nullable=False),
    Column("building", Text),
    Column("level", Integer),
    UniqueConstraint("site_id", "name"),
)

plans = table(
    "plans",
    owner("floors", "floor_id"),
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

rps = table(
    "rps",
    owner("sites", "site_id"),
    owner("floors", "floor_id", nullable=True),
    Column("name", Text, nullable=False),
    Column("named", Boolean, nullable=False),
    Column("by_scan", Boolean, nullable=False),
    Column("x", Double),
    Column("y", Double),
    UniqueConstraint("site_id", "name"),
)

survey_scans = table(
    "survey_scans",
    owner("sites", "site_id"),
    owner("rps", "rp_id"),
    Column("device", Text),
    Column("scan_id", Text),
    Column("time_ms", BigInteger),
    Column("session", Text),
    Column("direction", Text),
    Column("readings", LargeBinary, nullable=False),
    Column("heard", Boolean, nullable=False, server_default=true()),  # Any reading is usable.
    Column("motion", LargeBinary),
    Index(None, "rp_id", "direction"),
    Index(None, "site_id", "device", "scan_id"),
)

keys = table(
    "keys",
    owner("sites", "site_id", nullable=True),
    Column("digest", Text, nullable=False, unique=True),
    Column("role", Text, nullable=False),
    Column("device", Text),
    Column("name", Text),
    Column("created_ms", BigInteger, nullable=False),
    Column("revoked_ms", BigInteger),
    Index(None, "site_id", "device"),
)

pairings = table(
    "pairings",
    owner("sites", "site_id"),
    Column("digest", Text, nullable=False, unique=True),
    Column("role", Text, nullable=False),
    Column("device", Text),
    Column("expires_ms", BigInteger, nullable=False),
)

models = table(
    "models",
    owner("sites", "site_id"),
    Column("created_ms", BigInteger, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("facts", JSON, nullable=False),
    # The site's RP for each of the model's. Null for an upload until it is first activated.
    Column("rp_ids", JSON(none_as_null=True)),
    Column("file", LargeBinary, nullable=False),
)

jobs = table(
    "jobs",
    owner("sites", "site_id"),
    Column("recipe", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("stage", Text, nullable=False),
    Column("progress", Double, nullable=False),
    Column("reason", Text),
    Column("model_id", Id),
    Column("started_ms", BigInteger, nullable=False),
    Column("updated_ms", BigInteger, nullable=False),
)

devices = table(
    "devices",
    owner("sites", "site_id"),
    Column("name", Text, nullable=False),
    Column("newest_ms", BigInteger),
    Column("lag_ms", BigInteger),
    Column("lag_since_ms", BigInteger),
    Column("track", LargeBinary),
    UniqueConstraint("site_id", "name"),
)

# Sums of directions, as `positioning.north` adds them up.
norths = table(
    "norths",
    owner("sites", "site_id"),
    *(
        Column(name, Double, nullable=False)
        for name in ("plain_real", "plain_imag", "mirrored_real", "mirrored_imag", "weight")
    ),
    UniqueConstraint("site_id"),
)

# The log. It keeps what was answered, so its RP and model may since have been deleted.
scans = table(
    "scans",
    owner("sites", "site_id"),
    owner("devices", "device_id", nullable=True),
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
    Column("label_digest", BigInteger),  # Null if it is not known.
    Column("heading", Double),
    Column("flags", SmallInteger),  # `still` and `sources`. Null from before there was motion.
    Column("movement", LargeBinary),
    UniqueConstraint("device_id", "scan_id"),
    Index(None, "device_id", "time_ms", "id"),
)
