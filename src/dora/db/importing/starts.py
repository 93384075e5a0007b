"""A timetable that gives only when each class starts: "Mon 18:00, Thu 7pm"."""

import re
from dataclasses import replace

from dora.db.clock import DAY, read_time, spell_time
from dora.db.importing.layout import Layout
from dora.dialogue.values.cells import parse_minutes
from dora.dialogue.values.hours import parse_hours

_CLOCK = re.compile(r"\b\d{1,2}(?:[:.]\d\d(?: ?[ap]m)?| ?[ap]m)\b", re.IGNORECASE)


def with_ends(layout: Layout) -> Layout:
    """Each start becomes a period as long as the row lasts."""
    hours, lasts = layout.places.get("hours"), layout.domain.rules.lasts
    column = layout.places.get(lasts) if isinstance(lasts, str) else None
    if hours is None or not layout.domain.declared:
        return layout
    body = []
    for number, cells in layout.body:
        said = parse_minutes(cells[column]) if column is not None and cells[column:] else lasts
        if isinstance(said, int) and cells[hours:]:
            cells = [*cells[:hours], ended(cells[hours], said), *cells[hours + 1 :]]
        body.append((number, cells))
    return replace(layout, body=body)


def ended(text: str, length: int) -> str:
    """The text as it is, unless the ends are all that it lacked."""

    def period(found: re.Match[str]) -> str:
        start = read_time(found[0])
        return (
            found[0]
            if start is None
            else "-".join(spell_time(t % DAY) for t in (start, start + length))
        )

    if parse_hours(text):
        return text
    whole = _CLOCK.sub(period, text)
    return whole if parse_hours(whole) else text
