"""Measures the linker on DSTC10's spoken questions and on SGD dev, alone and through the engine.

python -m scripts.linking CORPORA [--sample N] [--misses]; DORA_MODEL chooses the checkpoint.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from dora.assembly import shared_encoder
from dora.db.database import Database
from dora.dialogue.actions import Act
from dora.dialogue.hearing.linking import Link
from dora.dialogue.model import Model
from dora.dialogue.state import State
from dora.dialogue.venues import Query
from dora.model.loading import load_model
from dora.settings import load_settings
from scripts.linking.asking import Result, assistant_of, detail, engine_of, judge, report, say
from scripts.linking.corpora import Dstc, Sgd


def dstc(corpora: Path, model: Model) -> Iterator[Result]:
    """Only the labelled entry is right, even where another says the same."""
    corpus = Dstc(corpora)
    named = sorted({question["entity_id"] for question in corpus.questions})
    database = Database.in_memory(corpus.tables(list(corpus.venues)), encoder=shared_encoder())
    database.faq.load(corpus.faq(named))
    engine = engine_of(model, database)
    for each in corpus.questions:
        text, name, domain = each["text"], each["venue"], each["domain"]
        right = corpus.docs(each["entity_id"])[str(each["doc_id"])]["body"].strip()
        [venue] = database.catalogue.search(Query(domain, {"name": name})).venues
        link = engine.linker.question(text, text, database.catalogue.schema()[domain], venue)
        given = link.entry.answer if link and link.entry else None
        yield Result("DSTC10, linker", judge({given} - {None}, {right}), f"{text} -> {given}")
        _, reply = say(engine, say(engine, State(), f"I'm looking for {name}")[0], text)
        answers = {a.value for a in reply.actions if (a.act, a.slot) == (Act.ANSWER, "answer")}
        yield Result("DSTC10, engine", judge(answers, {right}), detail(text, reply))


def sgd(corpora: Path, model: Model, split: str, sample: int | None) -> Iterator[Result]:
    """Each service is a business of one row, and all of its slots are declared as fields."""
    corpus, by_service = Sgd(corpora, split), defaultdict(list)
    questions = list(corpus.questions())
    for each in random.Random(0).sample(questions, min(sample or len(questions), len(questions))):
        by_service[each.service].append(each)
    for service, asked in by_service.items():
        assistant = assistant_of(corpus.declaration(service))
        tables = {"service": [corpus.row(service)]}
        database = Database.in_memory(tables, assistant=assistant, encoder=shared_encoder())
        engine, domain = engine_of(model, database), corpus.domain(service)
        state, _ = say(engine, State(), "hello")
        for each in asked:
            if len(each.slots) == 1:
                link = engine.linker.question(each.text, each.text, domain, None) or Link()
                line = f"{each.text} {set(each.slots)} -> {link.field}"
                yield Result("SGD, linker", judge({link.field} - {None}, each.slots), line)
            _, reply = say(engine, state, each.text)
            told = {a.slot for a in reply.actions if a.act is Act.INFORM and a.slot != "name"}
            measure = "SGD, engine" if len(each.slots) == 1 else "SGD, engine, several fields"
            line = detail(f"{each.text} {set(each.slots)}", reply)
            yield Result(measure, judge(told, set(map(corpus.column, each.slots))), line)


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
    report(results, options.misses)


if __name__ == "__main__":
    main()
