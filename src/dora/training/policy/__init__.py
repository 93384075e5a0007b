"""What REINFORCE and CASPI share: a frozen tracker, replayed episodes, and a policy that moves."""
