"""Running the server: its sockets, its addresses, and opening a browser on it."""
