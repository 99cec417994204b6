"""Opening a page in a graphical browser. One in text mode would take the terminal and not play."""

import os
import re
import subprocess
import sys

_TEXT_MODE = re.compile(r"(?<![\w-])(www-browser|e?links2?|lynx|w3m|browsh)(?![\w/-])")


def open_page(url: str) -> bool:
    """Returns at once, and False if there is no display to open it on."""
    environment = dict(os.environ)
    chosen = environment.pop("BROWSER", "").split(os.pathsep)
    if graphical := [name for name in chosen if name and not _TEXT_MODE.search(name)]:
        environment["BROWSER"] = os.pathsep.join(graphical)
    elif not _has_display():
        return False
    # Without TERM, webbrowser tries no text mode. A session of its own outlives our Ctrl-C.
    environment.pop("TERM", None)
    subprocess.Popen(
        [sys.executable, "-I", "-m", "webbrowser", "-t", url],
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    return True


def _has_display() -> bool:
    if sys.platform in ("darwin", "win32"):
        return "SSH_CONNECTION" not in os.environ
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
