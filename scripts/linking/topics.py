"""Embeds the topics again after an edit: `python -m scripts.linking.topics`."""

from dora.dialogue.hearing.linking.space import Space
from dora.dialogue.hearing.linking.topics import Topics
from dora.model.linker import load_encoder

if __name__ == "__main__":
    Space.compute(load_encoder(), Topics("topics"), Topics("terms")).save()
