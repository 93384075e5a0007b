"""`dora bench`: latency, throughput and memory, beside two baselines."""
