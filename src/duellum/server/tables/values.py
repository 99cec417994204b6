"""Changed copies of frozen dataclasses. A move makes eight, and `dataclasses.replace` is slow."""

from typing import TYPE_CHECKING, Any

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace  # For its checks of the fields.
else:

    def replace(value: Any, /, **changes: Any) -> Any:
        copy = object.__new__(type(value))
        vars(copy).update(vars(value), **changes)
        return copy
