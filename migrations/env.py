"""Alembic's entry point. `fingerpost.store.migrate` hands it a connection that holds the lock."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
