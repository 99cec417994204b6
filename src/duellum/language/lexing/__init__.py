"""Stage 1: text to words, and the phrases and names that words can make."""
