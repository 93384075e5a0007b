"""Public corpora of other people's words: where they are, what they say, and how we score."""
