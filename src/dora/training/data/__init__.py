"""What the models learn from: corpus turns, their variations, and generated turns."""
