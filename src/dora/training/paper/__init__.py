"""Supervised learning of the `paper` preset."""
