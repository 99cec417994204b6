"""What a change does: versions of a sheet, a deck or a house rule, played on paired seeds."""
