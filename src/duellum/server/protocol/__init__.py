"""What the server and its clients say to each other. `make protocol` writes the client's types."""
