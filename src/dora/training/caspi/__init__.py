"""CASPI: a reward learned from pairs of roll-outs, and safe improvement with it."""
