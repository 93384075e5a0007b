"""Format 0002 of `tables/catalogue.py`."""


def upgrade() -> None:
    pass
