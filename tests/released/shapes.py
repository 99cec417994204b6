"""Compare JSON with what a release gave. A later release may add fields, and nothing else."""

import re


def shape(value, path=""):
    """Each path with its JSON type. Keys that are data, such as card names, count as one."""
    if isinstance(value, dict):
        parts = [(f".{k}" if re.fullmatch("[a-z][a-z_0-9]*", k) else ".*", value[k]) for k in value]
    else:
        parts = [("[]", each) for each in value] if isinstance(value, list) else []
    return {f"{path}: {_kind(value)}"}.union(*(shape(each, path + step) for step, each in parts))


def differences(released, today, free="(?!)", path=""):
    """At a path that ends in the pattern `free`, only the type must stay."""
    if re.search(f"(?:{free})$", path) and _kind(released) == _kind(today):
        return
    if isinstance(released, dict) and isinstance(today, dict):
        for key, value in released.items():
            if key in today:
                yield from differences(value, today[key], free, f"{path}.{key}")
            else:
                yield f"{path}.{key} is gone"
    elif isinstance(released, list) and isinstance(today, list) and len(released) == len(today):
        for index, pair in enumerate(zip(released, today, strict=True)):
            yield from differences(*pair, free, f"{path}[{index}]")
    elif released != today or _kind(released) != _kind(today):
        yield f"{path} was {released!r:.200}, and is {today!r:.200}"


def missing(released, today):
    """Of two mappings from a label to its shape."""
    return [f"{k} {each}" for k in released for each in released[k] if each not in today.get(k, ())]


def _kind(value):
    return "number" if type(value) in (int, float) else type(value).__name__
