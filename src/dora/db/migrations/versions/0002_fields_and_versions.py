"""Give venues any fields, and bookings their versions. It is all one transaction."""

from dora.db.migrations.format2 import catalogue, faq, ledger, operations

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for part in (catalogue, ledger, faq, operations):
        part.upgrade()
