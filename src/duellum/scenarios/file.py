"""Scenario files: TOML, with settings at the top that each scenario may override."""

import os
import tomllib
from typing import Any, Final

from duellum.files.documents import read_document
from duellum.scenarios.schema import ScenarioError, refuse_unknown_keys

VERSION: Final = 1

_SETTINGS: Final = ("rules", "cards", "filler", "seed", "house", "start")


def read_scenario_tables(path: str | os.PathLike[str]) -> list[dict[str, Any]]:
    """Each scenario's table with the file's settings filled in, and its own keys unchecked."""
    document = read_document(path)
    text = document.text()
    try:
        return _tables(_parse(text))
    except ScenarioError as error:
        raise ScenarioError(f"{document.place}: {each}" for each in error.problems) from None


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ScenarioError(f"this is not valid TOML: {error}.") from None
    except (ValueError, RecursionError):
        raise ScenarioError("a value is far too long, or nested too deeply.") from None


def _tables(file: dict[str, Any]) -> list[dict[str, Any]]:
    if file.pop("version", VERSION) != VERSION:
        raise ScenarioError(
            f"this Duellum reads only version {VERSION} of the format. A newer one may read this."
        )
    refuse_unknown_keys(file, (*_SETTINGS, "scenario"))
    tables = file.pop("scenario", None)
    if not (tables and isinstance(tables, list) and all(isinstance(t, dict) for t in tables)):
        raise ScenarioError("there are no scenarios. Begin each with the line [[scenario]].")
    return [_overlay(file, table) for table in tables]


def _overlay(settings: dict[str, Any], table: dict[str, Any]) -> dict[str, Any]:
    merged = settings | table
    if isinstance(settings.get("house"), dict) and isinstance(table.get("house"), dict):
        merged["house"] = settings["house"] | table["house"]
    return merged
