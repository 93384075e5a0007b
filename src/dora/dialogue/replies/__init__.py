"""From the final actions to the words of a reply."""
