"""Format 0002 of `tables/faq.py`."""


def upgrade() -> None:
    pass
