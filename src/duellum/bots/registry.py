"""Bots by name: the bundled ones, and a user's own."""

import importlib
import inspect
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from types import MappingProxyType, ModuleType
from typing import Final, NamedTuple, Protocol, runtime_checkable

from duellum.api.arguments import as_seed
from duellum.api.game import View
from duellum.bots.greedy import EASY_BLUR, GreedyBot
from duellum.bots.judgement import Judgement
from duellum.bots.random_bot import RandomBot
from duellum.bots.search import Level, SearchBot
from duellum.engine.move import Move
from duellum.errors import DuellumError
from duellum.files.documents import Document, read_document
from duellum.suggest import did_you_mean, quoted


@runtime_checkable
class Bot(Protocol):
    """Anything that picks a move from a view."""

    def choose(self, view: View, /) -> Move | str:
        """One of `view.legal_moves()`, or its notation."""


Factory = Callable[..., Bot]
"""Called as `factory(seed, **options)`."""

Option = bool | int | float | str


class BundledBot(NamedTuple):
    description: str
    factory: Factory


_NORMAL: Final = Level(width=3, plans=2, guesses=2, turns=1)
EXPERT: Final = Level(width=27, plans=12, guesses=200, turns=2)
QUICK: Final = Level(width=3, plans=1, guesses=0, turns=0, burst=5, alike=1)
QUICK_SIMS: Final = 1_000
MASTER: Final = Level(width=27, plans=12, guesses=200, turns=2, burst=12, alike=2)
_LARGEST_BUDGET: Final = 10**9


def _searching(level: Level, usual_sims: int, usual_ms: int) -> Factory:
    def make(seed: int, sims: Option | None = None, ms: Option | None = None) -> Bot:
        return SearchBot(seed, level, *_budget(sims, ms, usual_sims, usual_ms))

    return make


def _quick(seed: int, weights: Option | None = None) -> Bot:
    return SearchBot(seed, QUICK, QUICK_SIMS, 0, _learned(weights, guesses=False))


def _master(
    seed: int, sims: Option | None = None, ms: Option | None = None, weights: Option | None = None
) -> Bot:
    return SearchBot(seed, MASTER, *_budget(sims, ms, 50_000, 900), _learned(weights, guesses=True))


def _learned(weights: Option | None, guesses: bool) -> Judgement:
    # These import pydantic, which is slow.
    from duellum.bots.learned.judgement import LearnedJudgement
    from duellum.bots.learned.network import read_network

    file = None if weights is None else _sent.get().get(str(weights)) or read_document(str(weights))
    if file is not None:
        read_network(file)  # A bad file is an error now, and not in the first game.
    return LearnedJudgement(file, guesses)


def _budget(sims: Option | None, ms: Option | None, *usual: int) -> tuple[int, int]:
    if sims is None and ms is None:
        return usual[0], usual[1]
    return _limit("sims", sims), _limit("ms", ms)


def _limit(key: str, value: Option | None) -> int:
    if value is None:
        return 0
    if type(value) is not int or not 1 <= value <= _LARGEST_BUDGET:
        raise DuellumError(
            f"{key} must be a whole number from 1 to {_LARGEST_BUDGET:,}, not {quoted(str(value))}."
        )
    return value


# Each factory is a plain function, whose signature says which options the bot has.
BOTS: Final[Mapping[str, BundledBot]] = {
    "random": BundledBot("Plays any legal move.", lambda seed: RandomBot(seed)),
    "easy": BundledBot("Plays useful moves, seldom the best.", lambda s: GreedyBot(s, EASY_BLUR)),
    "greedy": BundledBot("Plays the move that looks best at once.", lambda seed: GreedyBot(seed)),
    "quick": BundledBot("Plays fast, by what it has learned of the cards.", _quick),
    "normal": BundledBot("Plans its turn, with an eye on yours.", _searching(_NORMAL, 5_000, 0)),
    "expert": BundledBot("Tests many plans, two turns ahead.", _searching(EXPERT, 50_000, 900)),
    "master": BundledBot("Searches like the expert, and has studied the cards.", _master),
}
DEFAULT_OPPONENT: Final = "normal"

_sent: Final = ContextVar[Mapping[str, Document]]("sent", default=MappingProxyType({}))

_SEPARATOR: Final = re.compile(r":(?![\\/])")  # Not the colon of C:\models.
_INTEGER: Final = re.compile(r"[-+]?[0-9]{1,100}")
_DECIMAL: Final = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")
_TRUTHS: Final = {"true": True, "false": False}


def bot(spec: str, seed: int | None = None) -> Bot:
    """The bot that `NAME[:key=value]...` describes. The same seed makes it play the same moves.

    NAME is a bundled bot, or a `package.module.factory` to call as `factory(seed, **options)`.
    That runs the module's code, so check a name from the network with is_bundled.
    """
    if not isinstance(spec, str):
        raise DuellumError(f'A bot is named by text such as "{DEFAULT_OPPONENT}", not {spec!r}.')
    name, factory, options = _resolve(spec)
    number = as_seed(seed)
    try:
        made = factory(number, **options)
    except Exception as error:
        raise DuellumError(f"The bot {name} could not be made: {describe(error)}") from error
    if not callable(getattr(made, "choose", None)):
        kind = type(made).__name__
        raise DuellumError(f"The {kind} that {name} returned has no method choose(view).")
    return made


def network_files(specs: Iterable[str]) -> dict[str, Document]:
    """The files that bundled bots name with `weights=`."""
    options = (parse_spec(spec)[1] for spec in specs if is_bundled(spec))
    paths = {str(each["weights"]) for each in options if "weights" in each}
    return {path: read_document(path) for path in sorted(paths)}


@contextmanager
def using_files(files: Mapping[str, Document]) -> Iterator[None]:
    """Bots made in the block take their networks from these, and not from the disk."""
    before = _sent.set(files)
    try:
        yield
    finally:
        _sent.reset(before)


def is_bundled(spec: str) -> bool:
    return spec.partition(":")[0].strip().lower() in BOTS


def describe(error: BaseException) -> str:
    """An error from a user's code, as the last line of its traceback would put it."""
    if isinstance(error, DuellumError):
        return str(error)
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def parse_spec(spec: str) -> tuple[str, dict[str, Option]]:
    name, colon, settings = spec.partition(":")
    options: dict[str, Option] = {}
    for setting in map(str.strip, _SEPARATOR.split(settings) if colon else ()):
        key, equals, text = (part.strip() for part in setting.partition("="))
        if not equals or not key.isidentifier():
            raise DuellumError(
                f"In the bot {quoted(spec)}, {quoted(setting)} is not an option: write key=value."
            )
        if key in options:
            raise DuellumError(f"The bot {quoted(spec)} sets {key} twice.")
        options[key] = _value(text)
    return name.strip(), options


def _resolve(spec: str) -> tuple[str, Factory, dict[str, Option]]:
    name, options = parse_spec(spec)
    factory = _factory(name)
    if options:
        _check_options(name, factory, options)
    return name, factory, options


def _value(text: str) -> Option:
    if _INTEGER.fullmatch(text):
        return int(text)
    if _DECIMAL.fullmatch(text):
        return float(text)
    return _TRUTHS.get(text.lower(), text)


def _factory(name: str) -> Factory:
    if is_bundled(name):
        return BOTS[name.lower()].factory
    path, _, attribute = name.rpartition(".")
    if not path or not all(part.isidentifier() for part in name.split(".")):
        hint = did_you_mean(name, BOTS) or (
            f" The bots are {', '.join(BOTS)}, or your own package.module.factory."
        )
        raise DuellumError(f"There is no bot called {quoted(name)}.{hint}")
    module = _import(path)
    factory: Factory | None = getattr(module, attribute, None)
    if not callable(factory):
        names = [key for key, value in vars(module).items() if callable(value)]
        hint = did_you_mean(attribute, names)
        raise DuellumError(f"The module {path} has no function or class {attribute}.{hint}")
    return factory


def _import(path: str) -> ModuleType:
    # An installed command does not look in the current directory, as `python -m` does.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        return importlib.import_module(path)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{path}.".startswith(f"{error.name}."):
            raise DuellumError(
                f"There is no module {path}, installed or in the current directory."
                " Name your own bot as module.factory, without .py."
            ) from None
        raise DuellumError(f"The module {path} could not be imported: {describe(error)}") from error


def _check_options(name: str, factory: Factory, options: Mapping[str, Option]) -> None:
    known = _option_names(factory)
    for key in options:
        if known is not None and key not in known:
            others = f" Its options are {', '.join(known)}." if known else " It takes none."
            hint = did_you_mean(key, known) or others
            raise DuellumError(f"The bot {name} has no option {key}.{hint}")


def _option_names(factory: Factory) -> list[str] | None:
    """None if the factory takes any option, or does not say."""
    try:
        parameters = list(inspect.signature(factory).parameters.values())
    except ValueError:
        return None
    if any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters):
        return None
    return [parameter.name for parameter in parameters[1:]]
