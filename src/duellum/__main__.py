"""Runs the command line for `python -m duellum`."""

from duellum.cli.app import main

if __name__ == "__main__":
    main()
