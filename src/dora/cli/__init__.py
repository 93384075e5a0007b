"""One thin file for each command. Heavy imports wait until the command runs."""
