"""Parses one sentence with the grammar's LALR(1) table.

The table has no conflicts, but English words have several classes: "and" joins clauses, nouns
or keywords. Lark's own driver takes one token at a time, so this one walks the table itself and
follows each class that the table allows. The readings that make sense are sorted out later.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Final, NamedTuple, TypeAlias

from duellum.files.cache import cached
from duellum.language.errors import Refusal
from duellum.language.lexing.values import Node
from duellum.language.parsing.grammar import GRAMMAR
from duellum.language.parsing.tokens import Token, Tokens

_MAX_BRANCHES: Final = 500
_MAX_DEPTH: Final = 40
_END: Final = "$END"


class _Reduce(NamedTuple):
    rule: str
    size: int


class _Table(NamedTuple):
    actions: dict[int, dict[str, int | _Reduce]]
    start: int
    accept: int


@dataclass(slots=True)
class _Frame:
    """The top of a stack that branches share. `reduced` is the last reduction made of it."""

    state: int
    nodes: tuple[Node, ...]
    below: "_Frame | None"
    depth: int
    reduced: "tuple[_Reduce, _Frame] | None" = None


class Reading(NamedTuple):
    """A parse. The lowest `rank` is the plainest: the fewest liberties, the longest phrases."""

    rank: tuple[int, int]
    sentence: Node
    lacking: Refusal | None


_Branch: TypeAlias = tuple[_Frame, int, int, Refusal | None]


@cache
def _table() -> _Table:
    return cached("grammar", GRAMMAR.encode(), _build_table)


def _build_table() -> _Table:
    from lark import Lark  # Slow to import.
    from lark.lexer import Lexer

    class NoLexer(Lexer):
        def __init__(self, conf: object) -> None:
            pass

        def lex(self, *args: Any, **kwargs: Any) -> Any:
            return iter(())

    # Strict mode refuses shift/reduce conflicts, which Lark otherwise settles silently.
    lark = Lark(GRAMMAR, parser="lalr", lexer=NoLexer, start="sentence", strict=True)
    conf = lark.parse_interactive("").parser_state.parse_conf
    actions: dict[int, dict[str, int | _Reduce]] = {
        state: {
            str(symbol): (
                target
                if isinstance(target, int)
                else _Reduce(str(target.origin.name), len(target.expansion))
            )
            for symbol, (_, target) in row.items()
        }
        for state, row in conf.states.items()
    }
    return _Table(actions, conf.start_state, conf.end_state)


def parse(tokens: Tokens) -> list[Reading]:
    """Every reading of a sentence, the plainest first."""
    table = _table()
    size = len(tokens.words)
    waiting = _walk(table, tokens)
    readings = []
    for frame, liberties, length, lacking in waiting[size]:
        if top := _reduce(table, frame, _END):
            readings.append(Reading((liberties, length), top.nodes[0], lacking))
    if not readings:
        reached = max(index for index, branches in enumerate(waiting) if branches)
        raise tokens.unfinished() if waiting[size] else tokens.unexpected(reached)
    return sorted(readings, key=lambda reading: reading.rank)


def expected_terminals(tokens: Tokens) -> list[set[str]]:
    """For each word, and for the place after the last: the classes that a phrase there may have."""
    table = _table()
    return [
        {
            terminal
            for frame, _, _, lacking in branches
            for terminal in table.actions[frame.state]
            if terminal.isupper() and not lacking and _reduce(table, frame, terminal)
        }
        for branches in _walk(table, tokens)
    ]


def _walk(table: _Table, tokens: Tokens) -> list[list[_Branch]]:
    """The branches that get as far as each word, and those that get past the last."""
    size = len(tokens.words)
    waiting: list[list[_Branch]] = [[] for _ in range(size + 1)]
    waiting[0].append((_Frame(table.start, (), None, 0), 0, 0, None))
    for index in range(size):
        if waiting[index]:
            _advance(table, tokens, index, waiting)
    return waiting


def _advance(table: _Table, tokens: Tokens, index: int, waiting: Sequence[list[_Branch]]) -> None:
    candidates: list[Token] = tokens.at(index)
    # A token of no width adds to the list that is being walked.
    for frame, liberties, length, lacking in waiting[index]:
        row = table.actions[frame.state]
        for node, end, liberty, lacks in candidates:
            if node.kind in row and (top := _reduce(table, frame, node.kind)):
                state = table.actions[top.state][node.kind]
                assert isinstance(state, int)
                shifted = _Frame(state, (node,), top, top.depth + 1)
                waiting[end].append((shifted, liberties + liberty, length + 1, lacking or lacks))
                if len(waiting[end]) > _MAX_BRANCHES or shifted.depth > _MAX_DEPTH:
                    raise Refusal(node, "this sentence is too involved: split it up")


def _reduce(table: _Table, frame: _Frame, terminal: str) -> _Frame | None:
    """Reduce until the terminal can be shifted, or the sentence is whole."""
    actions = table.actions
    while not (terminal == _END and frame.state == table.accept):
        action = actions[frame.state].get(terminal)
        if action is None:
            return None
        if isinstance(action, int):
            break
        # The classes of one word mostly call for the same reductions.
        if frame.reduced is None or frame.reduced[0] != action:
            frame.reduced = action, _apply(table, frame, action)
        frame = frame.reduced[1]
    return frame


def _apply(table: _Table, frame: _Frame, action: _Reduce) -> _Frame:
    rule, size = action
    nodes: tuple[Node, ...] = ()
    for _ in range(size):
        assert frame.below is not None
        nodes = frame.nodes + nodes
        frame = frame.below
    if rule[0] != "_":
        nodes = (Node(rule, nodes[0].start, nodes[-1].end, None, nodes),)
    state = table.actions[frame.state][rule]
    assert isinstance(state, int)
    return _Frame(state, nodes, frame, frame.depth + 1)
