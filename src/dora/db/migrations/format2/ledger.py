"""Format 0002 of `tables/ledger.py`."""


def upgrade() -> None:
    pass
