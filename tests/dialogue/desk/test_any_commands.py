"""Whatever customers say, in whatever order, beside one another and the staff.

Only hearing is replaced. The rules are worked out again here, with none of the desk's code.
"""

import datetime as dt
import os
import random
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import replace

import pytest

from dora.dialogue import commands as c
from dora.dialogue import engine as engine_module
from dora.dialogue.actions import Act, Action
from dora.dialogue.bookings import Origin
from dora.dialogue.engine import Engine
from dora.dialogue.model import Tracked
from dora.dialogue.rules import load_rules
from dora.dialogue.state import State
from dora.dialogue.turns import Turn
from tests.db.bookings.town import ASSISTANT, NOW, Town
from tests.dialogue.desk.wanderers import Wanderer

SEEDS = range(int(os.environ.get("DORA_TEST_SEEDS", "2")))
TURNS = 500
MINUTE = dt.timedelta(minutes=1)

# Each row's weekdays, and the first and last minute at which it can start.
STARTS = {
    "Bistro": (range(1, 7), [(12 * 60, 13 * 60 + 45), (18 * 60, 21 * 60 + 15)]),
    "Night Owl": (range(4, 6), [(20 * 60, 25 * 60 + 15)]),
    "Cut Jess": (range(1, 6), [(9 * 60, 17 * 60)]),
    "Cut Marco": (range(2, 6), [(12 * 60, 17 * 60)]),
    "Colour Jess": (range(1, 6), [(9 * 60, 16 * 60)]),
}
ROOM = {"Bistro": 10, "Night Owl": 4, "Wren House": 3, "Jess": 1, "Marco": 1}

# What asks for each kind of write. An order, or a change, may take several turns to complete.
ASKS = {
    "book": (c.Book,),
    "change": (c.Change, c.Shift, c.Reopen, c.Note, c.Identify),
    "cancel": (c.Cancel,),
    "undo": (c.Undo,),
}


class EagerModel:
    """Its policy claims to have booked on every turn."""

    def track(self, contexts):
        return [Tracked(domains=())] * len(contexts)

    def decide(self, situations):
        return [tuple(Action(name, Act.BOOK) for name in each.domains) for each in situations]


def lacks_consent(write, heard, last_actions, standing, *, careful):
    """Why the turn was neither a yes nor sure, if it was neither."""
    if heard.has(c.Hold, c.Unheard):
        return "it was held back, or not all heard"
    if heard.has(c.CheckAvailability) and not heard.has(*ASKS[write]):
        return "they only asked"
    offered = any(action.act is Act.OFFERBOOK for action in last_actions)
    if offered and heard.has(c.Affirm, *ASKS[write]) and not heard.has(c.Deny):
        return None
    if careful:
        return "it was not read back and agreed to"
    if any(each.confidence < 0.5 for each in heard.commands if isinstance(each, ASKS[write])):
        return "the request was doubtful"
    return None if heard.has(*ASKS[write]) or write in standing else "nobody asked for it"


def still_standing(standing, heard, last_actions):
    """The writes that were asked for, and are neither made nor withdrawn."""
    if heard.has(c.Hold, c.Cancel, c.Undo, c.CheckAvailability):
        return set()
    asked = {write for write in ("book", "change") if heard.has(*ASKS[write])}
    acts = {action.act for action in last_actions}
    answered = acts & {Act.OFFERBOOK, Act.ALTERNATIVE, Act.NOBOOK} and heard.has(c.Affirm, c.Want)
    return standing | asked | ({"book", "change"} if answered else set())


def start_of(booking):
    return dt.datetime.fromisoformat(f"{booking.date} {booking.details.get('time', '23:59')}")


def broken_rules(booking, now):
    details, start = booking.details, start_of(booking)
    row = " ".join(filter(None, (booking.venue, details.get("stylist"))))
    weekdays, periods = STARTS.get(row, (range(7), [(0, 24 * 60)]))
    minute = start.hour * 60 + start.minute
    kept = {
        "hours": any(
            (start.weekday() - ago) % 7 in weekdays and first <= minute + ago * 24 * 60 <= last
            for first, last in periods
            for ago in (0, 1)
        ),
        "notice": start >= now + 60 * MINUTE,
        "horizon": (booking.date - now.date()).days <= 90,
        "party": int(details.get("people", 1)) <= 8,
        "nights": int(details.get("stay", 1)) <= 7,
    }
    return [rule for rule in kept if not kept[rule]]


def overfull(bookings):
    taken = Counter()
    for booking in (each for each in bookings if each.status == "confirmed"):
        details = booking.details
        if "stay" in details:
            for night in range(int(details["stay"])):
                rooms = max(int(details["rooms"]), (int(details["people"]) + 1) // 2)
                taken[booking.venue, booking.date + dt.timedelta(night)] += rooms
            continue
        for minute in range(0, 60 if booking.venue == "Cut" else 120, 15):
            when = start_of(booking) + minute * MINUTE
            taken[details.get("stylist", booking.venue), when] += int(details.get("people", 1))
    return [key for key, count in taken.items() if count > ROOM[key[0]]]


def place(record):
    details = {slot: value for slot, value in record.booking.details.items() if slot != "note"}
    return record.booking.status, record.booking.venue_id, record.booking.date, details


def content(record):
    return replace(record.booking, version=0, by_staff=False), record.customer


class Day:
    """Three conversations at a time take turns, and now and then the staff write too."""

    def __init__(self, town, seed, monkeypatch, *, careful):
        self.town, self.careful, self.now = town, careful, NOW
        self.random, self.seed = random.Random(seed), seed
        self.versions, self.references, self.writes = defaultdict(list), [], Counter()
        self.standing, self.said = defaultdict(set), defaultdict(list)
        self.engine = Engine(
            model=EagerModel(),
            catalogue=town.database.catalogue,
            ledger=town.ledger,
            rules=load_rules("default"),
            assistant=town.database.assistant,
            clock=lambda: self.now,
        )
        monkeypatch.setattr(engine_module, "hear", lambda *_: self.heard)

    def run(self):
        customers = [None] * 3
        for number in range(TURNS):
            seat, self.now = number % 3, NOW + number // 4 * MINUTE
            if customers[seat] is None or self.random.random() < 0.1:
                customers[seat] = Wanderer(f"{self.seed}-{number}", NOW.date(), self.references)
            self.turn(customers[seat])
            if self.references and self.random.random() < 0.06:
                self.staff_write()

    def staff_write(self):
        """They clear old bookings away too, so that the town is never simply full."""
        recent = self.random.choice(self.references[-3:])
        self.town.staff.amend(recent, details={"note": f"Rang at {self.now}"})
        for reference in self.references[:-6]:
            self.town.staff.cancel(reference)
        self.new_versions()

    def new_versions(self):
        events = [e for e in self.town.taken_events() if e.type.startswith("booking.")]
        for event in events:
            self.versions[event.record.booking.reference].append(event.record)
        self.references[:] = self.versions
        return [event.record for event in events]

    def turn(self, customer):
        self.heard, name = customer.speak(), customer.state.conversation
        turn = Turn(customer.state, "...", request_id=f"r{customer.state.turn}")
        ((state, reply),) = self.engine.step([turn])
        self.said[name] += [" ".join(map(brief, self.heard.commands)), f"    {reply.text}"]
        written = self.new_versions()
        story = "\n".join(self.said[name])
        assert [record.booking for record in written] == [reply.booking] * bool(reply.booking), (
            story
        )
        if written:
            self.check(written[0], turn, customer.last_actions, story)
            self.engine.step([turn])  # as after a crash before the state was saved
            assert self.new_versions() == [], f"its retry wrote again\n{story}"
        standing = still_standing(self.standing[name], self.heard, customer.last_actions)
        self.standing[name] = set() if written else standing
        customer.state, customer.last_actions = State.decode(state.encode()), reply.actions

    def check(self, record, turn, last_actions, story):
        booking, name = record.booking, turn.state.conversation
        *earlier, _ = self.versions[booking.reference]
        origin = Origin(name, turn.state.turn + 1, turn.request_id)
        write, _ = self.town.ledger.recorded(origin)
        self.writes[write] += 1

        # To undo a new booking is to cancel it, and either may be asked for in the other's place.
        kinds = ("cancel", "undo") if booking.status == "cancelled" else (write,)
        standing = self.standing[name]
        faults = [
            lacks_consent(kind, self.heard, last_actions, standing, careful=self.careful)
            for kind in kinds
        ]
        assert not all(faults), f"{write} without consent: {faults[0]}\n{story}"
        if self.careful and not heard_as_written(last_actions, booking):
            pytest.fail(f"{write} differs from its read-back\n{story}")

        if booking.status == "confirmed" and not (earlier and place(earlier[-1]) == place(record)):
            assert broken_rules(booking, self.now) == [], story
        assert overfull(versions[-1].booking for versions in self.versions.values()) == [], story

        if write == "undo":
            assert not earlier[-1].booking.by_staff, story
            cancelled = replace(earlier[0], booking=replace(earlier[0].booking, status="cancelled"))
            assert content(record) == content([cancelled, *earlier][-2]), story
            assert self.town.staff.get(booking.reference) == record


def heard_as_written(last_actions, booking):
    told = {
        a.slot: a.value for a in last_actions if a.act in (Act.OFFERBOOK, Act.AVAILABLE, Act.RECALL)
    }
    slots = booking.details.keys() & {"people", "time", "stay", "service", "stylist"}
    same_day = str(booking.date.day) in (told.get("day") or "").split()
    return same_day and all(told.get(slot) == booking.details[slot] for slot in slots)


def brief(command):
    value = getattr(command, "values", None) or getattr(command, "by", None) or ""
    what = f"{getattr(command, 'domain', '')} {getattr(command, 'field', '')} {value}"
    what += f"{getattr(command, 'value', '')}"
    return f"{type(command).__name__}{'?' * (command.confidence < 1)}({what.strip()})"


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("careful", [False, True], ids=["unsure", "always"])
def test_every_write_has_consent_keeps_the_rules_and_undoes_exactly(
    seed, careful, tmp_path, monkeypatch
):
    rules = "last_seating_minutes: 45, " + "confirm: always, ask: [name, phone], " * careful
    file = ASSISTANT.replace("booking: {max_people", f"booking: {{{rules}max_people")
    with closing(Town("sqlite://", tmp_path, file).filled()) as town:
        day = Day(town, seed, monkeypatch, careful=careful)
        day.run()
    assert day.writes.keys() == ASKS.keys(), "a run that lacks a kind of write proves too little"
