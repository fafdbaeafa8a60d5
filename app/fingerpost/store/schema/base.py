"""What all tables share."""

from typing import Any

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData, Table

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


def table(name: str, *parts: Any) -> Table:
    # AUTOINCREMENT, so that the id of a deleted row never comes to mean another.
    identity = Column("id", Id, primary_key=True)
    return Table(name, metadata, identity, *parts, sqlite_autoincrement=True)


def owner(parent: str, name: str, nullable: bool = False) -> Column[int]:
    return Column(name, Id, ForeignKey(f"{parent}.id", ondelete="CASCADE"), nullable=nullable)
