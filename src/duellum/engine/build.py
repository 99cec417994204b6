"""Whether mypyc compiled the engine. This module is built with it."""

from typing import Final

COMPILED: Final = not __file__.endswith(".py")
