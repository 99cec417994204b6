"""Linked selectors, filters, amounts and triggers: questions about a state."""
