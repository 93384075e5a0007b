"""The tables. A change here needs a migration, and a new `migrations.HEAD`."""

from dora.db.tables import catalogue, faq, ledger, operations
from dora.db.tables.base import metadata
from dora.db.tables.catalogue import venues
from dora.db.tables.ledger import bookings, requests

__all__ = ["bookings", "catalogue", "faq", "ledger", "metadata", "operations", "requests", "venues"]
