"""The `duellum` command, with a server whose tests of cards play few games."""

from duellum.cli.app import main
from duellum.server import settings


class Brief(settings.Settings):
    def __init__(self, **given):
        super().__init__(**given, limits=settings.Limits(strength_deals=100))


if __name__ == "__main__":
    settings.Settings = Brief
    main()
