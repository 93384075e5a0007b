"""Makes the linker's shipped files, and measures it. See docs/linker.md."""
