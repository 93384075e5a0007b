"""Simulated users with goals, and a judge of what the assistant did for them."""
