import json
import random
from pathlib import Path

import pytest

from dora.dialogue.bookings import Customer
from dora.dialogue.pending import Amendment, Choice, Lookup
from dora.dialogue.schema import DOMAINS
from dora.dialogue.state import MAX_NOTE_BYTES, Limit, State, UnreadableStateError
from dora.dialogue.text import clip
from dora.dialogue.values.readings import Bound, Unit
from tests.dialogue.scripted import Chat

HALFWAY = json.loads((Path(__file__).parent / "fixtures" / "states-format-1.json").read_bytes())


def test_a_state_full_of_noise_stays_under_a_kilobyte_and_keeps_the_order_in_hand():
    rng = random.Random(0)

    def noise(size=40):
        letters = (chr(rng.choice((97, 1072, 20000)) + rng.randrange(26)) for _ in range(size))
        return clip("".join(letters), size)

    belief = {name: {slot: noise() for slot in d.slots} for name, d in DOMAINS.items() if d.slots}
    state = State(
        domains=("taxi",),
        belief=belief,
        excluded=tuple(("hotel", "area", noise()) for _ in range(4)),
        pending=Choice("food", tuple(noise() for _ in range(4))),
        customer=Customer(noise(), "07700 900123", "someone@example.com"),
        note=noise(MAX_NOTE_BYTES),
    )
    bounded = state.bounded()
    assert len(state.encode()) > 1024 > len(bounded.encode())
    assert bounded.belief["taxi"] == belief["taxi"]
    assert (bounded.customer, bounded.note) == (state.customer, state.note)


@pytest.mark.parametrize(
    "pending", [None, Amendment("B2CD7FGH", {"time": "20:00"}, "read_back"), Lookup("cancel", "hi")]
)
def test_a_state_comes_back_as_it_was_stored(pending):
    limit = Limit("hotel", "rate", Bound(None, 149.99, Unit.MONEY), ("under", "$150"))
    state = State(pending=pending, limits=(limit,), customer=Customer("Zoë"), opened=("B2CD7FGH",))
    assert State.decode(state.encode()) == state


@pytest.mark.parametrize("stored", [b"", b"\x02junk", b"\x03" + State().encode()[1:]])
def test_a_damaged_or_newer_state_is_refused(stored):
    with pytest.raises(UnreadableStateError):
        State.decode(stored)


@pytest.mark.parametrize(
    ("stopped", "answer", "time"),
    [
        ("asked_for_the_time", {"time": "8pm"}, "20:00"),
        ("read_back", {"intents": "affirm"}, "19:00"),
        ("offered_another_time", {"intents": "affirm"}, "17:00"),
    ],
)
def test_a_booking_that_format_1_left_halfway_is_finished(stopped, answer, time):
    chat = Chat()
    chat.state = State.decode(bytes.fromhex(HALFWAY[stopped]))
    booking = chat.say(**answer).booking
    assert (booking.venue, booking.details["people"], booking.details["time"]) == (
        "Thimble",
        "2",
        time,
    )
