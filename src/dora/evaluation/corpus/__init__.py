"""The MultiWOZ corpus: fetching it, and reading it into typed dialogues."""
