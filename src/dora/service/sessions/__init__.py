"""Where conversations wait between turns."""
