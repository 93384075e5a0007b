"""Asks the held-out businesses their questions, through the engine.

python -m scripts.linking.picker [--misses]; DORA_MODEL chooses the checkpoint.
"""

import sys
from collections.abc import Iterator

from dora.assembly import shared_encoder
from dora.db.database import Database
from dora.db.faq.rows import FaqRow
from dora.dialogue import commands as c
from dora.dialogue.actions import Act
from dora.dialogue.model import Model
from dora.dialogue.state import State
from dora.model.loading import load_model
from dora.settings import load_settings
from dora.training.data.firms import Business, businesses
from scripts.linking.asking import Result, assistant_of, detail, engine_of, judge, report, say

_FIELDS = {"service": "term", "staff": "term", "length": "minutes", "price": "money"}
_ROW = {"staff": "Sam", "length": "60", "price": "£40", "hours": "Mon-Sat 09:00-17:00"}


def results(business: Business, model: Model) -> Iterator[Result]:
    assistant = assistant_of(
        {
            "noun": "appointment",
            "about": business.about[:200],
            "label": "service",
            "fields": {name: {"kind": kind} for name, kind in _FIELDS.items()}
            | {"description": {"kind": "text"}},
            "booking": {"kind": "appointment", "holds": "staff", "lasts": "length"},
        }
    )
    rows = [
        {"service": each["name"], "description": each.get("description", ""), **_ROW}
        for each in business.services
    ]
    database = Database.in_memory({"service": rows}, assistant=assistant, encoder=shared_encoder())
    database.faq.load(FaqRow(question=e["question"], answer=e["answer"]) for e in business.faq)
    engine = engine_of(model, database)
    for text, entry, service in business.said:
        _, reply = say(engine, State(), text)
        given = {a.value for a in reply.actions if (a.act, a.slot) == (Act.ANSWER, "question")}
        wants = (each for each in reply.commands if isinstance(each, c.Want))
        chosen = {each.values[0] for each in wants if each.field == "service"}
        if entry:
            measure, right = "An entry answers it", {business.faq[entry - 1]["question"]}
        elif service is None:
            measure, right = "No entry answers it", set()
        elif service:
            measure, right = "A service meets it", {business.services[service - 1]["name"]}
        else:
            measure, right = "No service meets it", set()
        given = given if service is None else chosen | (given if service else set())
        yield Result(measure, judge(given, right), f"{right} {detail(text, reply)}")


if __name__ == "__main__":
    settings = load_settings()
    model = load_model(settings.model, threads=settings.threads)
    asked = (each for each in businesses() if each.held_out and each.services)
    report([result for each in asked for result in results(each, model)], "--misses" in sys.argv)
