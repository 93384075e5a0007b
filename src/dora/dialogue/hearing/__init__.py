"""Text and the tracker's output in, commands out. No later step sees the text."""
