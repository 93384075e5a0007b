"""Headers that have several meanings, settled by the cells under them."""

import re
from dataclasses import replace
from itertools import islice

from dora.db.clock import read_time
from dora.db.importing.headers import squash
from dora.db.importing.layout import Layout
from dora.db.importing.starts import ended, with_ends
from dora.dialogue.schema import WEEKDAYS, Way
from dora.dialogue.values.amounts import parse_number
from dora.dialogue.values.hours import parse_hours

_BAND_NUMBERS = frozenset({"0", "1", "2", "3", "4", "5"})
_MOST_READ = 50  # cells


def reconsider(layout: Layout) -> Layout:
    places, domain = dict(layout.places), layout.domain
    if "stars" in places and _is_review_score(layout):
        del places["stars"]
    if "rate" in domain.fields and "rate" not in places and _prices_are_amounts(layout):
        places["rate"] = places.pop("pricerange")
    if domain.declared and "hours" not in places:
        free = (*(places[each] for each in ("opens", "days") if each in places), *layout.unused)
        if (
            weekly := next((each for each in free if _holds_hours(layout, each)), None)
        ) is not None:
            places = {name: each for name, each in places.items() if each != weekly}
            places["hours"] = weekly
    # "Rooms" may list the kinds of room, and "Opens" may be the month in which the season starts.
    loose = {"rooms": parse_number, "sleeps": parse_number}
    times = {} if domain.way in (Way.SITTING, Way.APPOINTMENT) else {"opens", "closes"}
    for column, read in (*loose.items(), *((time, read_time) for time in times)):
        if column in places and (domain.fields[column].internal or column == "sleeps"):
            cells = set(layout.values(places[column]))
            if cells and all(read(cell) is None for cell in cells):
                del places[column]
    return with_ends(replace(layout, header=[*map(_titled, layout.header)], places=places))


def _titled(header: str) -> str:
    return f"Price ({header.strip()})" if header.strip() in ("£", "$", "€") else header


def _holds_hours(layout: Layout, place: int) -> bool:
    """Whatever its title, "Tue-Sat 9am-5pm" beside a service says when it can be booked."""
    cells = set(layout.values(place))
    weekly = [
        hours
        for hours in (parse_hours(ended(cell, 1)) for cell in islice(cells, _MOST_READ))
        if hours and any(rule.periods for rule in hours.rules)
    ]
    timed = (cell.lower() for cell in cells if re.search(r"\d", cell))
    days = any(day[:3] in cell for cell in timed for day in (*WEEKDAYS, "daily", "week"))
    return days and 2 * len(weekly) > min(len(cells), _MOST_READ)


def has_numbered_bands(layout: Layout) -> bool:
    """Whether its price ranges are the 1 to 4 of review sites."""
    if "pricerange" not in layout.places:
        return False
    cells = {cell.removesuffix(".0") for cell in layout.values(layout.places["pricerange"])}
    return {cell for cell in cells if re.search(r"\d", cell)} <= _BAND_NUMBERS


def _is_review_score(layout: Layout) -> bool:
    """A bare "Rating" is stars only if it looks like them: whole numbers up to five, or words."""
    if squash(layout.title("stars").partition("(")[0]) != "rating":
        return False
    cells = set(layout.values(layout.places["stars"]))
    if any(re.search("star|[*\u2605\u2b50]", cell, re.IGNORECASE) for cell in cells):
        return False
    numbers = filter(None, map(parse_number, cells))
    return any(number > 5 or not number.is_integer() for number in numbers)


def _prices_are_amounts(layout: Layout) -> bool:
    if "pricerange" not in layout.places or has_numbered_bands(layout):
        return False
    cells = layout.values(layout.places["pricerange"])
    return 2 * sum(parse_number(cell) is not None for cell in cells) > len(cells)
