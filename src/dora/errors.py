"""The two failures that every front door reports without a traceback."""


class DoraError(Exception):
    """A mistake that the user can mend. The message is one line: the cause, then the mend."""


class StoreUnavailableError(DoraError):
    """The database or the session store did not answer. The same request may be sent again."""
