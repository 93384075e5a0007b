"""Availability, house rules and consent. It gives actions, and makes at most one write."""
