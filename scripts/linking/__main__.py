"""Measures the linker on DSTC10's spoken questions and on SGD dev, alone and through the engine.

python -m scripts.linking CORPORA [--sample N] [--misses]; DORA_MODEL chooses the checkpoint.
"""

import argparse
import datetime as dt
import random
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import yaml

from dora.assembly import shared_encoder
from dora.db.database import Database
from dora.dialogue.actions import Act
from dora.dialogue.engine import Engine
from dora.dialogue.hearing.linking import Link, Linker
from dora.dialogue.model import Model
from dora.dialogue.rules import load_rules
from dora.dialogue.schema import Assistant, load_assistant
from dora.dialogue.state import State
from dora.dialogue.turns import Reply, Turn
from dora.dialogue.venues import Query
from dora.model.loading import load_model
from dora.settings import load_settings
from scripts.linking.corpora import Dstc, Sgd

_NOW = dt.datetime(2027, 1, 6, 9, tzinfo=dt.UTC)


@dataclass(frozen=True)
class Result:
    measure: str
    outcome: str  # right, wrong or none
    detail: str


def dstc(corpora: Path, model: Model) -> Iterator[Result]:
    """Only the labelled entry is right, even where another says the same."""
    corpus = Dstc(corpora)
    named = sorted({question["entity_id"] for question in corpus.questions})
    database = Database.in_memory(corpus.tables(list(corpus.venues)), encoder=shared_encoder())
    database.faq.load(corpus.faq(named))
    engine = _engine(model, database)
    for each in corpus.questions:
        text, name, domain = each["text"], each["venue"], each["domain"]
        right = corpus.docs(each["entity_id"])[str(each["doc_id"])]["body"].strip()
        [venue] = database.catalogue.search(Query(domain, {"name": name})).venues
        link = engine.linker.question(text, text, database.catalogue.schema()[domain], venue)
        given = link.entry.answer if link and link.entry else None
        yield Result("DSTC10, linker", _judge({given} - {None}, {right}), f"{text} -> {given}")
        _, reply = _say(engine, _say(engine, State(), f"I'm looking for {name}")[0], text)
        answers = {a.value for a in reply.actions if (a.act, a.slot) == (Act.ANSWER, "answer")}
        yield Result("DSTC10, engine", _judge(answers, {right}), _detail(text, reply))


def sgd(corpora: Path, model: Model, split: str, sample: int | None) -> Iterator[Result]:
    """Each service is a business of one row, and all of its slots are declared as fields."""
    corpus, by_service = Sgd(corpora, split), defaultdict(list)
    questions = list(corpus.questions())
    for each in random.Random(0).sample(questions, min(sample or len(questions), len(questions))):
        by_service[each.service].append(each)
    for service, asked in by_service.items():
        assistant = _assistant(corpus.declaration(service))
        tables = {"service": [corpus.row(service)]}
        database = Database.in_memory(tables, assistant=assistant, encoder=shared_encoder())
        engine, domain = _engine(model, database), corpus.domain(service)
        state, _ = _say(engine, State(), "hello")
        for each in asked:
            if len(each.slots) == 1:
                link = engine.linker.question(each.text, each.text, domain, None) or Link()
                detail = f"{each.text} {set(each.slots)} -> {link.field}"
                yield Result("SGD, linker", _judge({link.field} - {None}, each.slots), detail)
            _, reply = _say(engine, state, each.text)
            told = {a.slot for a in reply.actions if a.act is Act.INFORM and a.slot != "name"}
            measure = "SGD, engine" if len(each.slots) == 1 else "SGD, engine, several fields"
            detail = _detail(f"{each.text} {set(each.slots)}", reply)
            yield Result(measure, _judge(told, set(map(corpus.column, each.slots))), detail)


def _judge(given: set, right: set | frozenset) -> str:
    return "right" if given == right else "wrong" if given - right else "none"


def _assistant(domain: Mapping) -> Assistant:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "assistant.yaml"
        path.write_text(yaml.safe_dump({"version": 1, "domains": {"service": domain}}))
        return load_assistant(path)


def _engine(model: Model, database: Database) -> Engine:
    return Engine(
        model=model,
        catalogue=database.catalogue,
        ledger=database.ledger,
        rules=load_rules(load_settings().rules, schema=database.assistant.schema),
        linker=Linker(shared_encoder(), database.faq),
        assistant=database.assistant,
        clock=lambda: _NOW,
    )


def _say(engine: Engine, state: State, text: str) -> tuple[State, Reply]:
    return engine.step([Turn(state, text)])[0]


def _detail(text: str, reply: Reply) -> str:
    heard = (f"{type(c).__name__}({getattr(c, 'field', '')}: {c.text})" for c in reply.commands)
    return f"{text} -> {' '.join(heard)} -> {reply.text}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder with sgd.zip and dstc10/")
    parser.add_argument("--sample", type=int, help="ask only so many of SGD's questions")
    parser.add_argument("--train", action="store_true", help="SGD train only, to work on")
    parser.add_argument("--misses", action="store_true", help="print what was not right")
    options = parser.parse_args()
    settings = load_settings()
    model = load_model(settings.model, threads=settings.threads)
    results = [] if options.train else list(dstc(options.corpora, model))
    results += sgd(options.corpora, model, "train" if options.train else "dev", options.sample)
    tallies = defaultdict(Counter)
    for result in results:
        tallies[result.measure][result.outcome] += 1
        if options.misses and result.outcome != "right":
            print(f"{result.measure}: {result.outcome}: {result.detail}")
    for measure, tally in sorted(tallies.items()):
        shares = (f"{tally[each] / tally.total():6.1%} {each}" for each in ("right", "wrong"))
        print(f"{measure:28} {tally.total():5}", *shares)


if __name__ == "__main__":
    main()
