"""Work that is kept off the event loop, in other processes."""
