"""From an operator's files to the catalogue: files, then sheets, then clean rows, then a merge."""
