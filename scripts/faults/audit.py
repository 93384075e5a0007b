"""Compare what the guests were told with what the stores hold."""

from collections import Counter
from collections.abc import Mapping, Sequence

from scripts.faults.guests import Json, Visit


def audit(
    visits: Sequence[Visit], rows: Sequence[Json], turns: Mapping[str, int]
) -> dict[str, int]:
    """Count each kind of loss. `turns` holds each guest's stored turn number."""
    stored = {row["reference"]: row for row in rows}
    said = {reference: told for visit in visits for reference, told in visit.bookings.items()}
    tables = Counter(row["customer"]["name"] for row in rows)
    return {
        "missing_bookings": sum(
            not told.items() <= stored.get(reference, {}).items()
            for reference, told in said.items()
        ),
        "doubled_bookings": sum(count - 1 for count in tables.values()),
        "bookings_never_said": len(stored.keys() - said.keys()),
        "sessions_with_lost_or_doubled_turns": sum(
            [reply["turn"] for reply in visit.replies] != list(range(1, turns[visit.guest] + 1))
            for visit in visits
        ),
        "repeats_answered_differently": sum(
            copy != copies[0] for visit in visits for copies in visit.answers for copy in copies
        ),
    }
