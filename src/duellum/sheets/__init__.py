"""Card sheets: from rows of cells to compiled cards, and back."""
