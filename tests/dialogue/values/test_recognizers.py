"""Microsoft Recognizers-Text's English specs, which nobody here wrote."""

import datetime as dt
import json
import os
from pathlib import Path

import pytest

from dora.dialogue.values.dates import parse_date
from dora.dialogue.values.scanning import scan

# Where docs/values.md states another reading: "next Sunday" is the first one after today.
STATED = {"next Sunday": "2016-11-13"}


def future_dates(folder):
    for name in ("DateParser", "HolidayParser"):
        for spec in json.loads((folder / f"{name}.json").read_text(encoding="utf-8-sig")):
            today = spec.get("Context", {}).get("ReferenceDateTime", "2016-11-07")[:10]
            for result in spec["Results"]:
                date = result["Value"].get("FutureResolution", {}).get("date", "")
                if date >= today:
                    yield spec["Input"], result["Text"], dt.date.fromisoformat(today), date


def widened(text, phrase):
    start = text.lower().index(phrase.lower())
    end = start + len(phrase)
    over = [s for s in scan(text) if s.start < end and start < s.end]
    return text[min([start, *(s.start for s in over)]) : max([end, *(s.end for s in over)])]


def test_no_future_date_or_holiday_is_read_wrongly():
    if not (corpora := os.environ.get("DORA_TEST_CORPORA")):
        pytest.skip("DORA_TEST_CORPORA does not name the folder of the public corpora")
    right, refused, wrong = [], [], {}
    for text, phrase, today, date in future_dates(Path(corpora, "recognizers")):
        reading = parse_date(widened(text, phrase), today=today, locale="en_US")
        if not isinstance(reading, dt.date):
            refused.append(phrase)
        elif reading.isoformat() == date:
            right.append(phrase)
        else:
            wrong[phrase] = reading.isoformat()
    print(f"{len(right)} right, {len(refused)} refused, {len(wrong)} otherwise")
    assert wrong == STATED
    assert len(right) >= 60
