"""Players that are programs. They see only a view."""
