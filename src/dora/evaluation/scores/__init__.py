"""The standard MultiWOZ scores of Nekvinda and Dušek (2021), and guards against gaming them."""
