"""The database. The only SQLAlchemy; everything returned is a domain value."""
