"""The tables. A change here needs a migration; a test holds the two equal."""

from fingerpost.store.schema import core, drift, integrations
from fingerpost.store.schema.base import metadata

__all__ = ["core", "drift", "integrations", "metadata"]
