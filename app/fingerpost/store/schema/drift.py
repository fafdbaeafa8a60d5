"""The tables of drift and adaptation."""
