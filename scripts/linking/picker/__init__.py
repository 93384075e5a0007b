"""Trains the linker's picker, and measures it."""
