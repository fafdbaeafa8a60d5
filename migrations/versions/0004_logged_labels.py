"""A digest of each logged scan's label, to tell a retry from the same scan labelled anew."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("scans", sa.Column("label_digest", sa.BigInteger(), nullable=True))
