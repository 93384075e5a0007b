"""Format 0002 of `tables/operations.py`."""


def upgrade() -> None:
    pass
