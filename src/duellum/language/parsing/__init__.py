"""Stage 2: words to sentences, and each sentence to its clauses."""
