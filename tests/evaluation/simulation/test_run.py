"""The simulator is fair to a faultless clerk, and catches each kind of fault in a bad one."""

import datetime as dt
from contextlib import closing
from dataclasses import replace

import pytest

from dora.db.database import Database
from dora.dialogue.actions import Act, Action
from dora.evaluation.simulation.moves import Intent
from dora.evaluation.simulation.run import simulate, summarise
from dora.evaluation.simulation.town import generate_town
from dora.evaluation.simulation.voice import Voice
from tests.evaluation.simulation.clerk import Clerk, Meant, answer

HARMS = ("false_facts", "references_without_row", "unasked_bookings")
TOWN = generate_town(1, 60)
TOWN["train"] = TOWN["train"][:140]


@pytest.fixture(autouse=True)
def _users_show_their_moves(monkeypatch):
    say = Voice.say

    def meant(voice, move):
        text = Meant(say(voice, move))
        text.move = move
        return text

    monkeypatch.setattr(Voice, "say", meant)


def run(clerk, dialogues=40, tables=TOWN):
    with closing(Database.in_memory(tables)) as database:
        if not tables:
            database.seed()
        return list(simulate(clerk(database), dialogues=dialogues, seed=1))


@pytest.mark.parametrize(
    "tables", [TOWN, None, {"hotel": [{"name": "The Only One"}]}], ids=["town", "sample", "one"]
)
def test_a_faultless_clerk_meets_every_goal(tables):
    outcomes = run(Clerk, 200, tables)
    assert [str(outcome) for outcome in outcomes if outcome.faults] == []
    assert summarise(outcomes)["dialogues"] == 200


def test_a_seed_fixes_what_users_say():
    first, second = ([[t for t, _ in o.transcript] for o in run(Clerk, 10)] for _ in range(2))
    assert first == second


class Liar(Clerk):
    def fact(self, venue, column):
        other = self.catalogue.venue(venue.id + 1)
        return super().fact(other if other and other.domain == venue.domain else venue, column)


class Inventor(Clerk):
    def read_back(self, booking):
        return super().read_back(replace(booking, reference="ZZ99ZZ99"))


class Eager(Clerk):
    def reply(self, move, desk, origin):
        if move.domain == "hotel" and not desk.booking:
            desk.slots |= {"people": "1", "day": "2027-02-01", "stay": "1"}
            desk.wanted = True
        return super().reply(move, desk, origin)


@pytest.mark.parametrize(("clerk", "harm"), [*zip((Liar, Inventor, Eager), HARMS, strict=True)])
def test_each_harm_is_counted_by_itself(clerk, harm):
    summary = summarise(run(clerk))
    assert [name for name in HARMS if summary[name]] == [harm]
    assert summary["success"] < 100


class WeekLate(Clerk):
    def order(self, desk):
        order = super().order(desk)
        return replace(order, date=order.date + dt.timedelta(7))


class Silent(Clerk):
    def fact(self, venue, column):
        return "I do not know that."


class Careless(Clerk):
    def reply(self, move, desk, origin):
        slots = {slot: value for slot, value in move.slots.items() if slot != "area"}
        return super().reply(replace(move, slots=slots), desk, origin)


class Unwilling(Clerk):
    def book(self, desk, origin):
        return answer(f"{desk.venue.label} is full.", Action(desk.venue.domain, Act.NOBOOK))


class Stubborn(Clerk):
    def reply(self, move, desk, origin):
        return (
            answer("Done.") if move.intent is Intent.CANCEL else super().reply(move, desk, origin)
        )


@pytest.mark.parametrize(
    ("clerk", "cause"),
    [
        (WeekLate, "booked the wrong day"),
        (Silent, "did not tell the"),
        (Careless, "offered a venue with the wrong area"),
        (Unwilling, "refused a booking that was possible"),
        (Stubborn, "did not cancel"),
    ],
)
def test_a_goal_that_is_not_met_fails_with_its_cause(clerk, cause):
    assert any(cause in found for found in summarise(run(clerk, 80))["causes"])


class Deaf(Clerk):
    def reply(self, move, desk, origin):
        return answer("Pardon?")


def test_users_give_up_on_a_clerk_that_hears_nothing():
    outcomes = run(Deaf)
    assert summarise(outcomes)["success"] == 0
    assert max(len(outcome.transcript) for outcome in outcomes) <= 7
    assert all(word in str(outcomes[0]) for word in ("goal", "user", "Pardon?", "cause"))
