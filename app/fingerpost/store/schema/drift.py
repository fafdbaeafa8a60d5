"""The tables of drift and adaptation."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Index, LargeBinary, UniqueConstraint

from fingerpost.store.schema.base import Id, owner, table

# What each model that was trained here was trained on.
lineages = table(
    "lineages",
    owner("models", "model_id"),
    Column("first_id", Id, nullable=False),
    Column("through_id", Id, nullable=False),
    Column("settled_id", Id, nullable=False),
    Column("since_ms", BigInteger, nullable=False),
    Column("patch", LargeBinary),
    UniqueConstraint("model_id"),
)

checkups = table(
    "checkups",
    owner("sites", "site_id"),
    Column("scheduled", Boolean, nullable=False),
    # When a worker last took the site's turn, and how far the log has been looked at.
    Column("claimed_ms", BigInteger, nullable=False),
    Column("claimed_log_id", Id, nullable=False),
    Column("checked_ms", BigInteger),
    Column("model_id", Id),
    Column("health", JSON(none_as_null=True)),
    UniqueConstraint("site_id"),
)

decisions = table(
    "decisions",
    owner("sites", "site_id"),
    Column("created_ms", BigInteger, nullable=False),
    Column("decision", JSON, nullable=False),
    Index(None, "site_id"),
)
