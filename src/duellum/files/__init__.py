"""Reading and writing users' files: bytes, text, rows and tables."""
