"""Help for a writer: completions while typing, and repairs for refused text."""
