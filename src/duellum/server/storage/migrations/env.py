"""Runs migrations on the connection that `database.py` hands over."""

from alembic import context

from duellum.server.storage.schema import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
context.run_migrations()
