"""The SQL side: the catalogue of venues, the ledger of bookings, and imports."""
