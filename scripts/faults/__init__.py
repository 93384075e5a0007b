"""Booking conversations over two replicas, while their processes are killed."""
