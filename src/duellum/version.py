"""The installed version."""

from functools import cache


@cache
def installed_version() -> str:
    from importlib import metadata

    try:
        return metadata.version("duellum")
    except metadata.PackageNotFoundError:  # Run from a checkout, without being installed.
        return "0+source"
