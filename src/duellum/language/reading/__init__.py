"""Stage 3: clauses to effect trees, with every pronoun resolved."""
