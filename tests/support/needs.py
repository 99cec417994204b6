"""What a test does when the machine lacks a program that it needs."""

import os

import pytest


def lacking(what, remedy):
    """Skip the test. In CI, where nothing may be skipped, fail it."""
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    give_up(f"needs {what}: {remedy}")
