"""The CSV tables and the HTML page of a balance run, a comparison or a sweep."""
