import os
import re
import shutil
from contextlib import ExitStack
from importlib.resources import files
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.needs import lacking
from tests.support.server_process import DUELLUM, ServerProcess

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
PATIENCE_MS = 30_000

expect.set_options(timeout=PATIENCE_MS)


def find_chromium():
    names = [chosen] if (chosen := os.environ.get("DUELLUM_CHROMIUM")) else CHROMIUMS
    return next(filter(None, map(shutil.which, names)), None)


# Not for the session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="module")
def browser():
    if not (files("duellum.server") / "static" / "index.html").is_file():
        lacking("the built client", "install Node.js 20 or later, then run `make test`")
    chromium = find_chromium()
    if chromium is None:
        lacking("Chromium", "`apt install chromium`, or set DUELLUM_CHROMIUM to its path")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--disable-gpu", "--disable-quic"]
        )


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server")) as process:
        yield process


@pytest.fixture
def serve_options():
    """A module that overrides this gets a new server for each test."""
    return


@pytest.fixture
def program():
    """What runs as `duellum`, for a module that has `serve_options`."""
    return DUELLUM


@pytest.fixture
def server(browser, request, tmp_path, program, serve_options):
    """A server and its workers take seconds to start. Profiles keep tests apart on a shared one."""
    with ExitStack() as stack:
        if serve_options is None:
            process = request.getfixturevalue("shared_server")
        else:
            command = (*program, "serve", *serve_options)
            process = stack.enter_context(ServerProcess(tmp_path, command=command))
        earlier = len(process.output)
        yield process
    assert "Traceback" not in process.output[earlier:], process.output[earlier:]


@pytest.fixture
def new_page(browser, server):
    """Opens a page with storage of its own. Its errors, and requests to other hosts, fail the test.

    `tolerate` is a pattern for the console errors that the test means to cause.
    """
    contexts, faults = [], []

    def check_host(request):
        if urlsplit(request.url).netloc not in ("", urlsplit(server.url).netloc):
            faults.append(f"a request to {request.url}")

    def open_page(phone=False, reduced_motion=True, tolerate=None):
        def check_message(message):
            if message.type == "error" and not (tolerate and re.search(tolerate, message.text)):
                faults.append(f"{message.text} ({message.location['url']})")

        context = browser.new_context(
            **(PHONE if phone else DESKTOP),
            reduced_motion="reduce" if reduced_motion else "no-preference",
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", check_host)
        page = context.new_page()
        page.on("websocket", check_host)
        page.on("console", check_message)
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)
