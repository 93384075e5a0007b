"""DORA, a booking assistant."""
