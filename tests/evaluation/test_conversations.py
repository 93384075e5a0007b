"""`dora test` holds each kind of expectation against a waiter whose replies are known."""

from contextlib import closing
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from dora.cli.test import app
from dora.db.database import Database
from dora.dialogue.actions import Action
from dora.dialogue.bookings import Booking, Order, Origin
from dora.dialogue.venues import Query
from dora.errors import DoraError
from dora.evaluation import conversations
from dora.evaluation.simulation import scratch
from tests.evaluation.simulation.clerk import answer

HEAD = """\
version: 1
now: 2027-01-06 09:00
venues:
  restaurant: [{name: Café Uno, area: north, phone: 01632 960011, capacity: 2}]
"""


class Waiter:
    """Offers the first restaurant, and on "book" takes two seats there for today."""

    def __init__(self, database, now):
        self.catalogue, self.ledger, self._today = database.catalogue, database.ledger, now.date()

    def step(self, turns):
        (turn,) = turns
        state = replace(
            turn.state, turn=turn.state.turn + 1, belief={"restaurant": {"area": "north"}}
        )
        venue = self.catalogue.search(Query("restaurant")).venues[0]
        if turn.text != "book":
            text = f"{venue.label} is in the north, on {venue.facts.get('phone')}."
            reply = answer(text, Action.from_key("restaurant-inform-phone"))
            return [(state, replace(reply, venue=venue))]
        order = Order(venue, self._today, {"people": "2", "time": "19:30"})
        booking = self.ledger.book(order, Origin(state.conversation, state.turn))
        if not isinstance(booking, Booking):
            return [(state, answer("It is full.", Action.from_key("restaurant-nobook")))]
        return [(state, answer(f"Your reference is {booking.reference}.", booking=booking))]


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("DORA_DATABASE_URL", f"sqlite:///{tmp_path / 'real.db'}")
    for module in (scratch, conversations):
        monkeypatch.setattr(module, "engine_maker", lambda settings: Waiter)

    def invoke(*scripts, head=HEAD):
        lines = [f"  - {{name: case {n}, turns: [{turns}]}}" for n, turns in enumerate(scripts)]
        path = tmp_path / "cases.yaml"
        path.write_text("\n".join([head + "conversations:", *lines]), "utf-8")
        return CliRunner().invoke(app, [str(path)], catch_exceptions=False)

    return invoke


@pytest.mark.parametrize(
    ("text", "holds", "fails"),
    [
        ("hi", "says: [NORTH, is in]", "says: [north, south]"),
        ("hi", "never_says: no", "never_says: north"),
        ("hi", "says_any: [south, north]", "says_any: [south, east]"),
        ("hi", "says: $phone", "says: $capacity"),
        ("hi", "says: $name", "says: $postcode"),
        ("book", "says: $reference", "never_says: $reference"),
        ("hi", "actions: restaurant-inform-phone", "actions: hotel-inform-phone"),
        ("hi", "actions: [inform, inform-phone]", "actions: inform-address"),
        ("hi", "actions_any: [request, inform]", "actions_any: [request, select]"),
        ("hi", "never_actions: book", "never_actions: restaurant-inform"),
        ("hi", "belief: {restaurant: {area: North}}", "belief: {restaurant: {area: south}}"),
        ("hi", "belief: {restaurant: {food: null}}", "belief: {restaurant: {area: null}}"),
        ("hi", "belief: {hotel: null}", "belief: null"),
        ("hi", "venue: cafe uno", "venue: null"),
        ("hi", "venue: {area: north}", "venue: {food: thai}"),
        ("hi", "booking: null", "booking: {people: 2}"),
        ("book", "booking: {date: 2027-01-06, time: '19:30'}", "booking: {status: cancelled}"),
        ("book", "bookings: 1", "bookings: 0"),
        ("hi", "handoff: false", "handoff: true"),
    ],
)
def test_an_expectation_passes_only_when_it_holds(run, text, holds, fails):
    result = run(*(f"{{user: {text}, {expected}}}" for expected in (holds, fails)))
    verdicts = [line[:4] for line in result.stdout.splitlines() if ": case" in line]
    assert (verdicts, result.exit_code) == (["ok  ", "FAIL"], 1)


def test_a_failure_shows_the_talk_so_far_and_a_diff(run, tmp_path):
    result = run("{user: hi, belief: {restaurant: {area: south}}}, {user: book}")
    assert result.stdout.replace(f"{tmp_path}/", "").splitlines() == [
        "FAIL  cases.yaml: case 0",
        "  user  hi",
        "  dora  Café Uno is in the north, on 01632 960011.",
        "  cases.yaml:6: belief.restaurant.area",
        "  - south",
        "  + north",
        "",
        "0 passed, 1 failed",
    ]


def test_customers_compete_for_seats_and_conversations_do_not(run):
    rivals = "{user: book, bookings: 1}, {customer: late, user: book, actions: nobook, bookings: 0}"
    result = run(rivals, rivals)
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "2 passed, 0 failed")


def test_a_file_without_venues_gets_the_sample_town(run):
    assert run("{user: hi, venue: Trattoria Sole}", head="version: 1\n").exit_code == 0


def test_the_configured_catalogue_is_copied_and_never_booked(run, tmp_path, monkeypatch):
    booked = []
    step = Waiter.step

    def watched(waiter, turns):
        booked.append(turns[0].state.conversation)
        return step(waiter, turns)

    monkeypatch.setattr(Waiter, "step", watched)
    with closing(Database(f"sqlite:///{tmp_path / 'real.db'}")) as database:
        database.load({"restaurant": [{"name": "Our Own"}]})
        assert run("{user: book, booking: {venue: Our Own}}", head="version: 1\n").exit_code == 0
        assert database.ledger.bookings(booked[0]) == ()


def test_venues_are_imported_from_beside_the_file(run, tmp_path):
    (tmp_path / "restaurants.csv").write_text("Name;Cuisine\nThe Ladle;Thai\n")
    head = "version: 1\nimport: restaurants.csv\n"
    assert run("{user: hi, venue: {name: The Ladle, food: thai}}", head=head).exit_code == 0


def test_a_bad_venue_is_named_with_its_file(run):
    with pytest.raises(DoraError, match=r"cases\.yaml.*capacity"):
        run("{user: hi, says: north}", head=HEAD.replace("capacity: 2", "capacity: lots"))


def test_check_file_raises_the_diff_for_pytest(run, tmp_path):
    run("{user: hi, says: south}")
    with pytest.raises(AssertionError, match="- south"):
        conversations.check_file(tmp_path / "cases.yaml")
