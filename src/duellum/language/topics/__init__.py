"""What patterns alone cannot say, a module for each topic. A new one is found without being listed.

A topic adds words with `@adds_phrases`, readers with `@reads`, printers with `@prints`, and
clauses that stand for others with `@shorthand`.
"""

from importlib import import_module
from pkgutil import iter_modules

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
