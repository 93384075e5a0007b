"""The linker's sentence encoder: all-MiniLM-L6-v2 as published, in int8."""

from dora.model.linker.encoder import SentenceEncoder, load_encoder

__all__ = ["SentenceEncoder", "load_encoder"]
