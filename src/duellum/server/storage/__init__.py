"""The database: its schema, its migrations, and all reading and writing."""
