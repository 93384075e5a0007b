"""Compare what the guests were told with what the stores hold."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from scripts.faults.guests import Json, Visit


def audit(
    visits: Sequence[Visit],
    rows: Sequence[Json],
    turns: Mapping[str | None, int],
    versions: Mapping[str, Sequence[Json]],
) -> dict[str, int]:
    """Count each kind of loss. `turns` are by session, and `versions` by reference."""
    stored = {row["reference"]: row for row in rows}
    said: dict[str, list[Json]] = defaultdict(list)
    for visit in visits:
        for booking in visit.bookings:
            said[booking["reference"]].append(booking)
    tables = Counter(row["customer"]["name"] for row in rows)
    return {
        "missing_bookings": sum(
            not told[-1].items() <= stored.get(reference, {}).items()
            for reference, told in said.items()
        ),
        "bookings_with_lost_or_doubled_versions": sum(
            not _agree(told, versions.get(reference, ())) for reference, told in said.items()
        ),
        "doubled_bookings": sum(count - 1 for count in tables.values()),
        "bookings_never_said": len(stored.keys() - said.keys()),
        "sessions_with_lost_or_doubled_turns": sum(
            [reply["turn"] for reply in visit.replies]
            != list(range(1, turns[visit.session_id] + 1))
            for visit in visits
        ),
        "repeats_answered_differently": sum(
            copy != copies[0] for visit in visits for copies in visit.answers for copy in copies
        ),
    }


def _agree(told: Sequence[Json], kept: Sequence[Json]) -> bool:
    return len(told) == len(kept) and all(
        said.items() <= version.items() for said, version in zip(told, kept, strict=True)
    )
