"""Alembic migrations, installed as fingerpost.migrations."""
