"""The networks, their checkpoints and the back ends that run them."""
