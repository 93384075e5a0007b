"""Trains and scores the comparisons of `docs/results.md`, and writes that page."""
