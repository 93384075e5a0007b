"""The routes, which turn each channel's requests into calls on `Conversations`."""
