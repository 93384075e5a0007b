import datetime as dt
from dataclasses import replace

from dora.dialogue.bookings import Customer, Origin
from tests.db.cases import FRIDAY, retried, together

ZOE = Customer("Zoë O'Neil", "07700 900123")


def test_a_later_conversation_has_the_bookings_that_it_wrote_to(town):
    ledger, first = town.ledger, town.book(town.table(customer=ZOE))
    assert ledger.find(f" {first.reference.lower()}") == first
    assert (ledger.bookings("later"), ledger.latest("later")) == ((), None)

    own = town.book(town.stay(), "later")
    changed = ledger.change(first.reference, town.table(3), town.origin("later"))
    assert (ledger.bookings("later"), ledger.latest("later")) == ((changed, own), changed)
    assert (ledger.known_customer("c"), ledger.known_customer("later")) == (ZOE, None)


def test_only_the_name_and_the_phone_together_find_a_booking(town):
    made = town.book(town.stay(nights=2, customer=ZOE))
    town.book(town.table(customer=Customer(phone=ZOE.phone)))

    def found(name, phone, days=0):
        return town.ledger.find_by_contact(name, phone, since=FRIDAY + dt.timedelta(days))

    assert found("zoe oneil", "+44 7700-900123") == found(ZOE.name, ZOE.phone, 1) == (made,)
    assert found(ZOE.name, ZOE.phone, 2) == found(ZOE.name, "07700 900124") == ()
    assert found("Zoë", ZOE.phone) == found("", ZOE.phone) == found(ZOE.name, "") == ()


def test_an_overlap_is_of_one_domain_and_the_same_phone_or_conversation(town):
    made = town.book(town.table(customer=ZOE))

    def overlap(order, conversation="another"):
        return town.ledger.overlapping(order, conversation=conversation)

    elsewhere = town.table(2, "20:30", "Night Owl")
    assert overlap(elsewhere, "c") == made
    assert overlap(replace(elsewhere, customer=Customer(phone="+447700900123"))) == made
    assert overlap(elsewhere) is overlap(town.table(time="21:00"), "c") is None
    assert overlap(town.stay(), "c") is None
    town.ledger.cancel(made.reference, town.origin())
    assert overlap(elsewhere, "c") is None


def test_the_train_back_does_not_overlap_the_train_out(town):
    out, back = town.orders("train", {}, people=1)
    made = town.book(out)
    assert [town.ledger.overlapping(o, conversation="c") for o in (out, back)] == [made, None]


def leave(town, origin, message, kind="message", customer=None, reference=None):
    town.ledger.leave_message(
        origin, kind=kind, message=message, customer=customer, reference=reference
    )


def test_a_conversation_has_one_open_handoff_that_grows(town):
    leave(town, Origin("c", 1), "Can I talk to someone?", "person", Customer("Zoë O'Neil"))
    leave(town, Origin("c", 2), "", customer=Customer(phone=ZOE.phone), reference="BBBBBBBB")
    leave(town, Origin("c", 3), "It is about allergies")
    leave(town, Origin("c", 4), "It is about allergies")

    (handoff,) = town.staff.handoffs()
    assert (handoff.kind, handoff.customer, handoff.reference) == ("person", ZOE, "BBBBBBBB")
    assert handoff.message == "Can I talk to someone?\nIt is about allergies"
    taken = town.taken_events()
    assert [event.type for event in taken] == ["handoff.requested"] * 3
    assert taken[-1].record == handoff


def test_a_retry_does_not_reopen_what_staff_have_ticked_off(town):
    leave(town, Origin("c", 1, "r"), "Running late")
    closed = town.staff.close_handoff(town.staff.handoffs()[0].id)
    leave(town, Origin("c", 2, "r"), "Running late")
    assert town.staff.handoffs() == ()
    assert town.staff.close_handoff(closed.id) == closed
    assert town.staff.close_handoff(10**30) is None

    leave(town, Origin("c", 2), "Later still")
    assert [handoff.message for handoff in town.staff.handoffs()] == ["Later still"]


def test_one_message_sent_to_two_replicas_at_once_is_left_once(town, open_town):
    towns = [town, open_town()]
    together(4, lambda n: retried(leave, towns[n % 2], Origin("c", 1, "r"), "Running late"))
    assert len(town.staff.handoffs()) == len(town.taken_events()) == 1
