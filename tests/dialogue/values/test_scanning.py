import datetime as dt
import random
import re
from itertools import pairwise

import pytest

from dora.dialogue.values import amounts, counts, dates, hours, steps, times
from dora.dialogue.values.grammar import SYMBOLS, SYNONYMS
from dora.dialogue.values.scanning import scan

MARKED = """
table for [2|number] [jan 8|date] [7pm|time]
my son is 7, and I'm 41
[add one more|step] and [push it back an hour|step]
[first thing|window] on [the 5th of marhc|date]
with [another couple|party]
a table [a week from Tuesday|date] please
[Saturday night 16th January|date] at [7 in the evening|time]
[the second Saturday of March|date], or else [next month on the 28th|date]
[friday 15|date] [20:00|time]
[sat|date] [8pm|time], [2 ppl|party]
for [4|number] [7pm|time]
for [5|number] after [7pm|time]
for [2|number] [March 3rd|date]
for [2|number] [day after tomorrow|date]
[Friday|date] [night|window] at [12:30am|time]
[tonight|date] by [2pm EST|time]
[me, my wife and our 7 year old|party] on [firday|date]
[2 adults and 3 kids|party] and [2 nights|nights]
[2 people|party] and I need the reference
[my wife and I|party] would like [a double room|party] from [Friday until Sunday|stay]
book it for me, [4 people|party]
not [4 people|party], [6 people|party]
[two rooms for two people each|party], [Jan 5-8|stay]
for [3 days|nights] from [Monday|date]
move it from [Friday|date] to [Saturday|date]
change from [7|number] to [8pm|time]
we can't make [7|number], is [8|number] ok?
[the Friday after my birthday|date]
[Friday or Saturday|date], [between 9 and 11am|window]
[in three quarters of an hour|delay]
[one of us has dropped out|step], so [push it back half an hour|step]
[under $150 a night|bound] and [4 star|amount]
[three of my friends are|amount] vegan
Sam, [07700 900123|phone], [sam2@example.org|email], [g93zw7j9|reference]
my mum's 70th [next saturday|date]
[three people|party] later [today|date]
not [this Friday but next|date]
table for [4|number] - [7pm|time]
from [5 to 23 January|stay], for [a night|nights]
[two of us are|amount] gluten free
[4 of us|party] are staying
thanks for your help today
we'll be back [a week on Friday|date]
we sat outside last time
I like the cheap one please
may I have one that has parking
on second thoughts, wait a second
our 25th wedding anniversary
Good evening, I'd like the second one
one more thing: is TR1234 near CB2 1AB?
""".strip().splitlines()


@pytest.mark.parametrize("marked", MARKED)
def test_marks_whole_values_and_nothing_else(marked):
    text = re.sub(r"\[|\|\w+\]", "", marked)
    for s in reversed(scan(text)):
        text = f"{text[: s.start]}[{text[s.start : s.end]}|{s.shape}]{text[s.end :]}"
    assert text == marked


def test_what_a_crowded_turn_leaves_unscanned_is_one_stretch():
    text = "1 " * 990 + "on Friday"
    stretches = scan(text)
    assert len(stretches) < 50
    assert stretches[-1].end == len(text)
    assert counts.parse_count(text[stretches[-1].start :]) is None


def test_a_long_letter_is_scanned_to_its_end():
    text = 16 * "We heard about your place from a neighbour, who loved it. " + "Is Friday free?"
    assert [text[s.start : s.end] for s in scan(text)] == ["Friday"]


ODDITIES = [
    *("9999-12-31", "0000-00-00", "1/1/1", "99:99", "0", "00", "0th", "1e9", "9" * 40, "0001"),
    *("\u0663", "\u0967\u0968:\u0969\u0966", "\u00b2", "\u0130", "\u0301", "\ud800", "\x00"),
    *("-", ",", ".", "$", "/", "7.30", "4.5", "31st", "2/29", "9999", "hundred", "dozen", "first"),
]


def test_no_text_breaks_a_parser():
    chance, today = random.Random(0), dt.date(2026, 12, 27)
    vocabulary = [word for word in (*SYMBOLS, *SYNONYMS) if word.isalnum()]
    for _ in range(250):
        words = re.sub(r"\[|\|\w+\]", "", chance.choice(MARKED)).split()
        for _ in range(2):
            words[chance.randrange(len(words))] = chance.choice(
                chance.choice([vocabulary, ODDITIES])
            )
        text = " ".join(words)
        stretches = scan(text)
        assert all(0 <= s.start < s.end <= len(text) for s in stretches)
        assert all(a.end <= b.start for a, b in pairwise(stretches))
        for phrase in (text, *(text[s.start : s.end] for s in stretches)):
            date, time = dates.parse_date(phrase, today=today), times.parse_time(phrase)
            assert not isinstance(date, dt.date) or today <= date <= today + dates.HORIZON
            assert not isinstance(time, str) or dt.time.fromisoformat(time) is not None
            dates.parse_stay(phrase, today=today)
            counts.parse_choice(phrase, 3)
            for parse in (
                *(times.parse_window, times.parse_delay, counts.parse_count, counts.parse_party),
                *(steps.parse_step, amounts.parse_bound, amounts.parse_rank, amounts.parse_number),
                *(amounts.parse_minutes, hours.parse_hours, hours.parse_closed),
            ):
                parse(phrase)
