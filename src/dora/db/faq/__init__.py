"""The operator's questions and answers, for all venues or for one."""

from dora.db.faq.rows import FaqReport, FaqRow, PreparedFaq
from dora.db.faq.store import FaqStore

__all__ = ["FaqReport", "FaqRow", "FaqStore", "PreparedFaq"]
