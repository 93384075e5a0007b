"""The conversation, with no I/O."""
