"""What the service keeps for its own running."""
