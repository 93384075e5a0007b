"""One span of a turn, put to the linker."""

from dora.dialogue import commands as c
from dora.dialogue.commands import LINKER, Gap
from dora.dialogue.english import EVERYDAY
from dora.dialogue.facts import HOURS, has_fact
from dora.dialogue.faq import FaqEntry
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.contents import ages_of, in_the_rows
from dora.dialogue.hearing.flags import is_named
from dora.dialogue.hearing.linking import Link, parts_of
from dora.dialogue.hearing.linking.parts import asking, questions_of
from dora.dialogue.hearing.linking.questions import BY_THE_WHOLE
from dora.dialogue.hearing.precedence import CLEAR_LINK, PLAIN_LINK, is_bare
from dora.dialogue.hearing.staff import asks_who, staff_field
from dora.dialogue.hearing.utterance import Span, Utterance
from dora.dialogue.model import Intent, Tag
from dora.dialogue.pending import Cancellation
from dora.dialogue.schema import MEASURES, Domain, Kind, Way
from dora.dialogue.text import fold
from dora.dialogue.venues import Venue

_TERMS = "what is the cancellation policy"
MOST_LINKED = 4  # parts of a turn; each may cost a pass of the encoder


def plain_entry(utterance: Utterance, span: Span | None = None) -> c.Ask | None:
    """The FAQ entry that the turn, or that span of it, is plainly about."""
    link = linked_question(utterance, span or (0, len(utterance.text)), utterance.venue())
    if isinstance(link, c.Ask) and link.entry and link.confidence > PLAIN_LINK:
        return replace(link, field=None)
    return None


def cost_of_cancelling(utterance: Utterance) -> c.Ask | None:
    """Beside talk of cancelling, a question about money is about the terms of that."""
    cancels = Intent.CANCEL in utterance.intents or isinstance(
        utterance.state.pending, Cancellation
    )
    costs = utterance.means(Intent.FORFEIT) and not questions_of(utterance.text)[1:]
    costs = costs or (cancels and utterance.means(Intent.PRICE))
    asked = [part for part in parts_of(utterance.text) if part.asks][-1:] if costs else []
    if not (asked and utterance.linker):
        return None
    domain, words = utterance.domain, utterance.at(asked[0].span)
    link = utterance.linker.question(_TERMS, _TERMS, domain, utterance.venue())
    if not link or not link.entry or link.score < PLAIN_LINK:
        return None
    return c.Ask(domain=domain.name, field=None, entry=link.entry, source=LINKER, **words)


def stray_questions(utterance: Utterance) -> list[c.Ask]:
    """The operator's words may answer what the tracker took for another subject, or for nothing."""

    def clear(span: Span) -> list[c.Ask]:
        found = linked_question(utterance, span, utterance.venue())
        return [found] if isinstance(found, c.Ask) and found.confidence > CLEAR_LINK else []

    whole = clear((0, len(utterance.text)))
    spans = [part.span for part in parts_of(utterance.text) if part.asks][:MOST_LINKED]
    parts = [ask for span in spans for ask in clear(span)] if whole and spans[1:] else []
    return list({(ask.field, ask.entry): ask for ask in parts}.values()) or whole


def linked_question(utterance: Utterance, span: Span, venue: Venue | None) -> c.Command:
    domain, linker, words = utterance.domain, utterance.linker, utterance.at(span)
    clause = _without_other_questions(utterance, span)  # an allergy may be in the sentence before
    phrase, clause = (_by_its_label(utterance, each, venue) for each in (words["text"], clause))
    link = linker.question(phrase[: len(clause)], clause, domain, venue) if linker else None
    if link and link.entry and link.score < CLEAR_LINK and names_a_row_of(utterance, link.entry):
        link = None  # that they both name the same room is no likeness
    if not (link and (link.field or link.entry or link.careful)):
        link = _of_the_need_before(utterance, span, venue) or link
    by_entry = link and link.entry and not is_bare(utterance, words["text"])
    if (
        staff_field(domain)
        and asks_who(utterance)
        and not (by_entry or _is_of_a_figure(domain, link))
    ):
        return c.Ask(domain=domain.name, field=staff_field(domain), source=LINKER)
    if link and link.entry and link.field in HOURS and not utterance.may_mean(Intent.HOURS):
        link = replace(link, field=None)
    if link and link.field and asks_what_it_covers(utterance, domain, link.field):
        link = replace(link, field=None)
    if link and link.field and _is_no_answer(utterance, link, words["text"]):
        link = replace(link, field=None)
    if link and link.field == "rooms" and venue and "rooms" not in fold(words["text"]).split():
        link = replace(link, field=None)  # that column counts how many of them there are
    unsure = link and not (link.field or link.careful or (link.entry and link.score > BY_THE_WHOLE))
    if link and unsure and link.topic and domain.kind(link.topic) in (Kind.TERM, Kind.TEXT):
        link = replace(link, field=link.topic, entry=None)
    if link and link.topic and domain.declared and not (link.field or link.entry or link.careful):
        lasts, ages = domain.rules.lasts, ages_of(domain)
        money = (name for name in domain.fields if domain.kind(name) is Kind.MONEY)
        for_children = next(money, None) if utterance.means(Intent.PRICE) else ages
        stand_ins = {
            "duration": lasts if isinstance(lasts, str) else None,
            "children": for_children,
        }
        link = replace(link, field=stand_ins.get(link.topic))
    linked = link and (link.field or link.entry)
    vague = not link or link.field == domain.label or (not link.field and link.score < PLAIN_LINK)
    if (vague or not linked) and not (link and link.careful):
        least = 2 if link and link.entry else 1
        held = in_the_rows(utterance, span, venue, least=least)
        prose = isinstance(held, c.Ask) and domain.kind(held.field or "") is Kind.TEXT
        if held and not (prose and not venue and fold(words["text"]).startswith(("can ", "is "))):
            return held
    listing = fold(words["text"]).startswith(("what", "which")) or not utterance.own
    if link and link.field == domain.label and not listing:
        link, linked = replace(link, field=None), None
    idle = link and link.field in ("rooms", "description") and not listing and not link.entry
    if idle and not venue and "many" not in fold(words["text"]) and "rooms" not in words["text"]:
        linked = None  # of no row in particular, these columns answer nothing
    flags = (each for each in domain.fields.values() if each.kind is Kind.FLAG and domain.declared)
    if (
        not (linked or (link and link.careful))
        and len(named := [f.name for f in flags if is_named(f, words["text"])]) == 1
    ):
        return c.Ask(domain=domain.name, field=named[0], source=LINKER, **words)
    if not linked and (sought := _service_sought(utterance, span)):
        return c.Unheard(gap=Gap.WISH, domain=domain.name, text=sought, span=span, source=LINKER)
    if not link or not linked:
        confidence = max(
            (tag.confidence for tag in utterance.tags(Tag.ASKED, on=span)), default=1.0
        )
        return c.Unheard(
            gap=Gap.QUESTION,
            domain=domain.name,
            options=(link.topic,) if link and link.topic else (),
            source=LINKER,
            confidence=confidence,
            **words,
        )
    prices = [
        name for name in domain.fields if domain.kind(name) is Kind.MONEY and has_fact(venue, name)
    ]
    banded = (domain.name, "pricerange") in utterance.tracked.requests and has_fact(
        venue, "pricerange"
    )
    banded = banded and not (utterance.own and "much" in fold(words["text"]).split())
    if link.field == "pricerange" and prices and not banded:  # a figure says more than a band
        link = replace(link, field=prices[0])
    words["span"] = None if span == (0, len(utterance.text)) else span
    return c.Ask(
        domain=domain.name,
        field=link.field,
        entry=link.entry,
        source=LINKER,
        confidence=link.score,
        **words,
    )


def _is_no_answer(utterance: Utterance, link: Link, question: str) -> bool:
    """On a mere likeness, terms answer no question of yes or no, nor a price one of no money."""
    domain, words = utterance.domain, fold(asking(question)).split()
    kind = domain.kind(link.field or "") if domain.declared and link.score <= BY_THE_WHOLE else None
    if kind is Kind.MONEY:
        return not utterance.may_mean(Intent.PRICE)
    closed = not {"is", "are", "can", "may"}.isdisjoint(words[:2]) and "what" not in words
    return closed and kind is Kind.TERM


def _is_of_a_figure(domain: Domain, link: Link | None) -> bool:
    """The turn that asks who does it may also ask how much it is."""
    return bool(link and link.field and domain.kind(link.field) in MEASURES)


def _by_its_label(utterance: Utterance, text: str, venue: Venue | None) -> str:
    """The linker looks past a row's name. Its synonym, "the indoor court", is no topic either."""
    slot = (utterance.domain.name, utterance.domain.label)
    for mark in (m for m in utterance.marks if m.exact and m.slot == slot and utterance.own):
        said = utterance.text[mark.start : mark.end]
        if venue and " " in said and venue.label in utterance.world.lexicon.resolve(slot, said):
            text = text.replace(said, venue.label)
    return text


def _of_the_need_before(utterance: Utterance, span: Span, venue: Venue | None) -> Link | None:
    """In "she uses a wheelchair. Could she do it?", the subject is in the first sentence."""
    linker, parts = utterance.linker, parts_of(utterance.text)
    stated = " ".join(part.text for part in parts if not part.asks and part.span[1] <= span[0])
    if not (linker and stated and utterance.own and linker.has_a_need(stated)):
        return None
    return linker.question(stated, stated, utterance.domain, venue)


def _service_sought(utterance: Utterance, question: Span) -> str:
    """The rows are all that a business does, so "do you do it?" has its answer."""
    menu = utterance.own and utterance.domain.way is Way.APPOINTMENT
    tags = utterance.tags(Tag.ASKED, Tag.WANTED, on=question)
    thing = fold(utterance.at(tags[0].span)["text"]) if tags else ""
    asks = menu and utterance.means(Intent.OFFERS)
    return thing if asks and not EVERYDAY.issuperset(thing.split()) else ""


def names_a_row_of(utterance: Utterance, entry: FaqEntry) -> bool:
    marks = (m for m in utterance.marks if utterance.own and m.slot[1] == utterance.domain.label)
    return any(fold(utterance.text[m.start : m.end]) in fold(entry.answer) for m in marks)


def _without_other_questions(utterance: Utterance, span: Span) -> str:
    """An earlier question in the turn has its own answer, and would only colour this one."""
    text, ends = utterance.text, utterance.text.rfind("?", 0, span[0]) + 1
    stated = (part.text for part in parts_of(text) if part.span[1] <= ends and not part.asks)
    return " ".join((*stated, text[ends:].strip()))


def asks_what_it_covers(utterance: Utterance, domain: Domain, field: str) -> bool:
    """ "Does the price include tax?" is not answered by the price, unless they ask for that too."""
    covers = utterance.means(Intent.COVERS) and "much" not in fold(utterance.text).split()
    return covers and domain.kind(field) is Kind.MONEY
