"""Supervised learning, REINFORCE and CASPI."""
