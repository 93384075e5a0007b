# No rules. The truth guard, repair and the booking desk still run.
version: 1
rules: []
