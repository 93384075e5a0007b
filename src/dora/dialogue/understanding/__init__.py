"""Steps 1 to 4 of a turn: from the user's words to a belief state and a venue."""
