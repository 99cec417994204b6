"""The browser game's server: HTTP and WebSocket, tables, clocks and storage."""
