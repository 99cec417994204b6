"""Move notation, scenarios, game records, and events as sentences."""
