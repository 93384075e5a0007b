"""The figures on which thresholds are chosen: `python -m scripts.linking.choose CORPORA`.

It reads neither SGD's dev split nor the text of DSTC10's questions.
"""

import json
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from dora.db.database import Database
from dora.db.faq import FaqRow
from dora.dialogue.faq import Encoder, Faq, gist
from dora.dialogue.hearing.linking import Link, Linker
from dora.dialogue.schema import DOMAINS, Domain
from dora.dialogue.venues import Query, Venue
from dora.model.linker import load_encoder
from scripts.linking.corpora import Dstc, Sgd

PARAPHRASES = yaml.safe_load(Path(__file__).with_name("paraphrases.yaml").read_bytes())
_VENUES = 15  # of each domain
_QUESTIONS = 1000  # of SGD's
_SERVICES = {"restaurant": "Restaurants", "hotel": "Hotels", "attraction": "Travel"}
_SAME_FIELD = {
    "phone_number": "phone",
    "street_address": "address",
    "address": "address",
    "cuisine": "food",
    "price_range": "pricerange",
}


@dataclass(frozen=True)
class Case:
    part: str
    text: str
    faq: Faq
    domain: Domain
    venue: Venue | None
    right: frozenset[str]  # fields or answers; none if nothing answers it

    def outcome(self, link: Link | None) -> str:
        """A field that a venue fills is an answer; a blank one is not."""
        given = link and (link.entry.answer if link.entry else link.field)
        if link and self.venue and not link.entry and link.field not in self.venue.facts:
            given = None
        if not given:
            return "silent"
        return "right" if given in self.right else "wrong"


def cases(corpora: Path, encoder: Encoder) -> list[Case]:
    sgd = list(_sgd(corpora))
    return [*sgd, *_dstc(corpora, encoder, sgd), *_uncommon(encoder)]


def _sgd(corpora: Path) -> Iterator[Case]:
    sgd, faq = Sgd(corpora, "train"), Database.in_memory().faq
    domains = {name: sgd.domain(name) for name in sgd.services}
    questions = [question for question in sgd.questions() if len(question.slots) == 1]
    for each in random.Random(0).sample(questions, _QUESTIONS):
        yield Case("SGD train", each.text, faq, domains[each.service], None, each.slots)


def _dstc(corpora: Path, encoder: Encoder, sgd: list[Case]) -> Iterator[Case]:
    dstc, draw = Dstc(corpora), random.Random(0)
    clinc = json.loads((corpora / "clinc150" / "data_oos_plus.json").read_bytes())
    off_topic = draw.sample([text for text, _ in clinc["oos_train"]], 100)
    named = {question["entity_id"] for question in dstc.questions}
    for name, kinds in PARAPHRASES["kinds"].items():
        others = [e for e, (domain, _) in dstc.venues.items() if domain == name and e not in named]
        draw.shuffle(others)
        chosen, lenders = others[:_VENUES], others[_VENUES:]
        database = Database.in_memory(dstc.tables(chosen), encoder=encoder)
        database.faq.load(dstc.faq(chosen))
        for kind in kinds:
            is_of_kind = re.compile(kind["answer"], re.IGNORECASE).search
            borrowed = [
                gist(doc["title"], dstc.venues[entity][1]["name"])
                for entity in lenders
                for doc in dstc.docs(entity).values()
                if is_of_kind(gist(doc["body"], dstc.venues[entity][1]["name"]))
            ]
            kind["borrowed"] = draw.sample(borrowed, min(len(borrowed), 5))
        for venue in database.catalogue.search(Query(name), limit=_VENUES).venues:
            docs = dstc.docs(int(venue.facts["id"])).values()
            where = database.faq, DOMAINS[name], venue
            for kind in kinds:
                right = frozenset(
                    doc["body"].strip()
                    for doc in docs
                    if any(re.search(kind["answer"], gist(t, venue.label)) for t in doc.values())
                )
                lacking = "" if right else ", lacking"
                for text in kind["asks"]:
                    yield Case(f"Spoken paraphrases{lacking}", text, *where, right)
                for text in kind["borrowed"]:
                    yield Case(f"Other venues' questions{lacking}", text, *where, right)
            for text in PARAPHRASES["unanswerable"]:
                yield Case("Unanswerable", text, *where, frozenset())
            for text in draw.sample(off_topic, 20):
                yield Case("Off topic", text, *where, frozenset())
            for case in draw.sample(sgd, 200):
                field = _SAME_FIELD.get(min(case.right))
                if field in venue.facts and case.domain.name.startswith(_SERVICES[name]):
                    yield Case("Fields beside an FAQ", case.text, *where, frozenset({field}))


def _uncommon(encoder: Encoder) -> Iterator[Case]:
    entries = PARAPHRASES["uncommon"]
    for half in (0, 1):
        database = Database.in_memory({"attraction": [{"name": "Quay Centre"}]}, encoder=encoder)
        database.faq.load(FaqRow(question, question) for question, *_ in entries[half::2])
        [venue] = database.catalogue.search(Query("attraction")).venues
        for at, (question, *asks) in enumerate(entries):
            right = frozenset({question} if at % 2 == half else ())
            part = "Uncommon topics" if right else "Uncommon topics, lacking"
            for text in asks:
                yield Case(part, text, database.faq, DOMAINS["attraction"], venue, right)


def main(corpora: Path) -> None:
    encoder, linkers, tallies = load_encoder(), {}, {}
    for case in cases(corpora, encoder):
        linker = linkers.setdefault(case.faq, Linker(encoder, case.faq))
        link = linker.question(case.text, case.text, case.domain, case.venue)
        tallies.setdefault(case.part, Counter())[case.outcome(link)] += 1
    for part, tally in sorted(tallies.items()):
        shares = (f"{tally[each] / tally.total():6.1%} {each}" for each in ("right", "wrong"))
        print(f"{part:34} {tally.total():5}", *shares)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
