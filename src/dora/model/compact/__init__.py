"""The `compact` preset, which ships."""
