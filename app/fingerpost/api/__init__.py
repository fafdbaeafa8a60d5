"""The HTTP interface. The only FastAPI."""
