import datetime as dt

import pytest

from dora.db.forgetting import Forgotten
from dora.db.tables import metadata
from dora.db.tables.operations import transcripts
from dora.dialogue.bookings import Customer, Refusal
from dora.errors import DoraError
from tests.db.cases import FRIDAY

ZOE = Customer("Zoe Quill", "07700 900123", "Zoe@example.org")
AL = Customer("Al Brandt", "07700 900456", "al.zoe@example.org")
HERS = ("quill", "900123", "walnuts", "running late")


def everything(town):
    def dump(connection):
        return [connection.execute(table.select()).all() for table in metadata.sorted_tables]

    return " ".join(str(tuple(r)) for rows in town.database.store.read(dump) for r in rows).lower()


def say(town, conversation, text, at=dt.datetime(2027, 1, 6, 12, tzinfo=dt.UTC)):
    row = {"conversation": conversation, "turn": town.origin().turn, "text": text, "reply": "Yes."}
    row |= {"actions": "", "created_at": at, "expires_at": at}
    town.database.store.write(lambda connection: connection.execute(transcripts.insert(), row))


def leave(town, conversation, message, reference=None):
    town.ledger.leave_message(
        town.origin(conversation),
        kind="message",
        message=message,
        customer=None,
        reference=reference,
    )


@pytest.mark.parametrize("who", [{"phone": "+44 7700 900123"}, {"email": "zoe@EXAMPLE.org"}])
def test_a_customer_is_erased_everywhere_and_nobody_else_is(town, who, tmp_path):
    made = town.book(town.table(customer=ZOE, note="No walnuts"), "hers")
    corrected = Customer(phone="07700 900999", email="z@example.org")
    town.ledger.change(made.reference, town.table(3, customer=corrected), town.origin("hers"))
    say(town, "hers", "It is for Zoe Quill")
    leave(town, "late", "We are running late", made.reference)
    say(town, "late", "We are running late")
    say(town, "unbooked", "Quill here, on 07700-900123 or zoe@example.org.")
    kept = town.book(town.table(customer=AL, note="A window"), "his")
    say(town, "his", "Mine is al.zoe@example.org")
    leave(town, "his", "Ring me")
    assert all(word in everything(town) for word in HERS)

    assert town.staff.forget(**who) == Forgotten(bookings=1, handoffs=1, turns=3)
    on_disk = b"".join(file.read_bytes() for file in tmp_path.glob("dora.db*")).lower()
    assert not any(word in everything(town) or word.encode() in on_disk for word in HERS)
    assert town.staff.forget(**who) == Forgotten(0, 0, 0)

    assert (town.staff.get(kept.reference).customer, town.ledger.find(kept.reference)) == (AL, kept)
    assert [handoff.message for handoff in town.staff.handoffs()] == ["Ring me"]
    assert "mine is" in everything(town)
    assert town.ledger.check(town.table(6)) is Refusal.FULL
    assert town.ledger.undo(made.reference, town.origin()).details["people"] == "2"
    assert town.staff.get(made.reference).customer is None


def test_a_date_erases_only_what_was_over_before_it(town):
    over = town.book(town.table(customer=ZOE, days=-1))
    staying = town.book(town.stay(nights=2, days=-1, customer=AL))
    say(town, "c", "Long ago")
    say(town, "c", "Just now", at=dt.datetime(2027, 1, 9, tzinfo=dt.UTC))

    assert town.staff.forget(phone=AL.phone, before=FRIDAY) == Forgotten(0, 0, 0)
    assert town.staff.forget(before=FRIDAY) == Forgotten(bookings=1, handoffs=0, turns=1)
    assert [town.staff.get(b.reference).customer for b in (over, staying)] == [None, AL]
    assert "just now" in everything(town)


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("who", [{}, {"phone": ""}, {"phone": "000000"}, {"email": "zoe"}])
def test_naming_nobody_erases_nobody(town, who):
    made = town.book(town.table(customer=ZOE))
    with pytest.raises(DoraError):
        town.staff.forget(**who)
    assert town.staff.get(made.reference).customer == ZOE
