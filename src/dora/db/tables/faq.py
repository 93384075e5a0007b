"""The operator's questions and answers."""
