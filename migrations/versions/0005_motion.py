"""A survey scan's motion, and what a logged fix owes to motion. The log is not rewritten."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("scans", sa.Column("heading", sa.Double(), nullable=True))
    op.add_column("scans", sa.Column("flags", sa.SmallInteger(), nullable=True))
    op.add_column("scans", sa.Column("movement", sa.LargeBinary(), nullable=True))
    op.add_column(
        "survey_scans", sa.Column("heard", sa.Boolean(), nullable=False, server_default=sa.true())
    )
    op.add_column("survey_scans", sa.Column("motion", sa.LargeBinary(), nullable=True))
    op.execute("UPDATE survey_scans SET heard = false WHERE length(readings) = 0")
