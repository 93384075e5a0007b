"""The corpus, the standard scores, simulated users and the benchmark."""
