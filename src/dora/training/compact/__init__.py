"""Supervised learning of the `compact` preset."""
