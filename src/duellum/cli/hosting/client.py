"""Whether this installation has the browser client."""

from duellum.server.settings import Settings

MISSING_CLIENT = (
    "This installation has no browser client: Node.js was missing when it was built, or its build"
    " failed. Install Node.js 20.19 or later, and then Duellum again."
)


def has_client() -> bool:
    return (Settings.client / "index.html").is_file()
