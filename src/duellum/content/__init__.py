"""Game folders: the bundled ones, and the code that reads any."""
