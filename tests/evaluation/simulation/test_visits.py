"""Visitors come to a declared domain, and catch an engine that does them wrong."""

import datetime as dt
from dataclasses import replace
from pathlib import Path

from dora.assembly import open_database
from dora.db.importing.files import read_sheets
from dora.dialogue.bookings import Order, Origin
from dora.evaluation.simulation.goals import NOW
from dora.evaluation.simulation.run import simulate, summarise
from dora.evaluation.simulation.scratch import engine_maker
from dora.evaluation.simulation.visits import Purpose
from dora.settings import Settings
from tests.db.cases import FRIDAY
from tests.evaluation.simulation.clerk import answer

SALON = Path(__file__).parents[3] / "examples" / "salon"
SETTINGS = Settings(database_url="sqlite://", assistant=SALON / "assistant.yaml")


class Deaf:
    def __init__(self, database):
        self.catalogue, self.ledger = database.catalogue, database.ledger

    def step(self, turns):
        return [(replace(t.state, turn=t.state.turn + 1), self.reply(t.state)) for t in turns]

    def reply(self, state):
        return answer("Pardon?")


class Eager(Deaf):
    """Books whatever it is told, and again at every turn."""

    days = 0

    def reply(self, state):
        self.days += 7
        date = FRIDAY + dt.timedelta(self.days)
        order = Order(self.catalogue.venue(1), date, {"day": "friday", "time": "10:00"})
        self.ledger.book(order, Origin(state.conversation, state.turn))
        return answer("Done.")


def visit(make_engine, dialogues):
    database = open_database(SETTINGS)
    schema = database.assistant.schema
    database.import_sheets([s for path in SALON.glob("*.csv") for s in read_sheets(path, schema)])
    faq = database.faq.entries()
    return summarise(list(simulate(make_engine(database), dialogues=dialogues, seed=1, faq=faq)))


def test_no_purpose_is_met_by_a_clerk_that_hears_nothing():
    assert visit(Deaf, 40)["success_by_visit"] == dict.fromkeys(Purpose, 0)


def test_a_write_that_no_visitor_asked_for_is_counted():
    assert visit(Eager, 20)["unasked_bookings"] == 20


def test_the_engine_serves_visitors_to_a_declared_domain_without_harm():
    summary = visit(lambda database: engine_maker(SETTINGS)(database, NOW), 15)
    assert summary["success"] > 50
    assert summary["unasked_bookings"] == summary["references_without_row"] == 0
