"""The card workshop: a profile's own cards, checked as they are typed."""
