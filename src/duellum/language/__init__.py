"""The card language: English rules text to effect trees, and back."""

from duellum.language import topics  # noqa: F401  # They register their readers and printers.
from duellum.language.compiler import compile_text
from duellum.language.errors import TextError
from duellum.language.lexing.lexicon import Lexicon
from duellum.language.printing.abilities import canonical_text, describe_ability, describe_body

__all__ = [
    "Lexicon",
    "TextError",
    "canonical_text",
    "compile_text",
    "describe_ability",
    "describe_body",
]
