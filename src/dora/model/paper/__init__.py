"""The `paper` preset: DORA as its authors describe it."""
