"""A survey scan's motion, what a fix owes to motion, and sites' north. The log is not rewritten."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("scans", sa.Column("heading", sa.Double(), nullable=True))
    op.add_column("scans", sa.Column("flags", sa.SmallInteger(), nullable=True))
    op.add_column("scans", sa.Column("movement", sa.LargeBinary(), nullable=True))
    op.add_column(
        "survey_scans", sa.Column("heard", sa.Boolean(), nullable=False, server_default=sa.true())
    )
    op.add_column("survey_scans", sa.Column("motion", sa.LargeBinary(), nullable=True))
    op.execute("UPDATE survey_scans SET heard = false WHERE length(readings) = 0")
    sums = "plain_real", "plain_imag", "mirrored_real", "mirrored_imag", "weight"
    op.create_table(
        "norths",
        sa.Column("id", ID, nullable=False),
        sa.Column("site_id", ID, nullable=False),
        *(sa.Column(name, sa.Double(), nullable=False) for name in sums),
        sa.ForeignKeyConstraint(
            ["site_id"], ["sites.id"], name=op.f("fk_norths_site_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_norths")),
        sa.UniqueConstraint("site_id", name=op.f("uq_norths_site_id")),
        sqlite_autoincrement=True,
    )
