"""The card language: English rules text to effect trees, and back."""

from duellum.language.canonical import canonical_text, describe_ability, describe_body
from duellum.language.compiler import compile_text
from duellum.language.errors import TextError
from duellum.language.lexicon import Lexicon

__all__ = [
    "Lexicon",
    "TextError",
    "canonical_text",
    "compile_text",
    "describe_ability",
    "describe_body",
]
