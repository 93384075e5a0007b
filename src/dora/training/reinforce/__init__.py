"""Policy optimisation with REINFORCE (DORA's section 3.4)."""
