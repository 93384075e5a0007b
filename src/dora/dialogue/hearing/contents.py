"""What a business's own rows say, found by their words: "a proper bath" is in `bathroom`."""

from collections.abc import Collection, Iterator, Sequence

from dora.dialogue import commands as c
from dora.dialogue.commands import DOUBTFUL, LINKER, Gap
from dora.dialogue.english import EVERYDAY, FUNCTION_WORDS
from dora.dialogue.facts import HOURS
from dora.dialogue.hearing.flags import is_named
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.linking.roots import rare_words, root, roots_of, shared
from dora.dialogue.hearing.precedence import PLAIN_LINK
from dora.dialogue.hearing.utterance import Span, Utterance
from dora.dialogue.model import Intent, Tag
from dora.dialogue.opening_hours import every_row
from dora.dialogue.schema import Domain, Kind
from dora.dialogue.text import fold
from dora.dialogue.values.counts import parse_count
from dora.dialogue.venues import Venue

_MOST_COMPARED = 4
_PRICING = frozenset({"price", "cost", "fee", "rate"})
_NO_CONTENTS = (*HOURS, "closed", "address", "phone", "email", "website")


def descriptions(utterance: Utterance) -> dict[str, str]:
    """Each service's prose, by its label, but for what it says that a service is without."""
    fields = _fields(utterance, {Kind.TEXT}) if utterance.own else []
    rows = every_row(utterance.world, utterance.domain) if fields else ()
    return {row.label: " ".join(_affirmed(row.facts.get(f, "")) for f in fields) for row in rows}


def _affirmed(prose: str) -> str:
    return ".".join(sentence.partition(" without ")[0] for sentence in prose.split("."))


def in_the_rows(
    utterance: Utterance, span: Span, venue: Venue | None, *, least: int, wished: bool = False
) -> c.Command | None:
    """The one field whose values have the most of a question's telling words."""
    domain, said = utterance.domain, utterance.at(span)
    if not (utterance.own and domain.declared):
        return None
    words = rare_words(said["text"]) - domain.cues
    words -= set(fold(venue.label).split()) if venue else set()
    rows = [venue] if venue else every_row(utterance.world, domain)
    scores = {
        (field, value): shared(words, value)
        for field in _fields(utterance, {Kind.TERM, Kind.TEXT})
        for row in rows
        for value in row.values(field)
    }
    most = max([least, *scores.values()])
    best = [found for found, score in scores.items() if score == most]
    if len({field for field, _ in best}) != 1:
        return None
    field, value = best[0]
    if field == "description" and most < len(words) and len({v for _, v in best}) > 1:
        return None  # they share only its commonplace word
    if wished and domain.kind(field) is Kind.TERM and len(best) <= _MOST_COMPARED:
        values = tuple(value for _, value in best)
        return c.Want(domain=domain.name, field=field, values=values, source=LINKER, **said)
    having = [row.id for row in rows if any((field, each) in best for each in row.values(field))]
    if (
        (best[1:] or domain.kind(field) is Kind.TEXT)
        and 1 < len(having) <= _MOST_COMPARED
        and domain.rules.holds in (None, domain.label)
    ):
        return c.Compare(venues=tuple(having), fields=(field,), source=LINKER, **said)
    if venue or best[1:] or domain.kind(field) is Kind.TEXT:
        return c.Ask(domain=domain.name, field=field, source=LINKER, confidence=DOUBTFUL, **said)
    return c.Want(domain=domain.name, field=field, values=(value,), source=LINKER, **said)


def of_those_that_say_so(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """With no service in view, a column of prose is told only of those that have the words."""
    prose = _fields(utterance, {Kind.TEXT}) if utterance.own and not utterance.venue(found) else ()
    ask = next((e for e in found if isinstance(e, c.Ask) and e.field in prose), None)
    if not (ask and ask.field) or any(isinstance(each, c.Wish | c.Compare) for each in found):
        return list(found)
    words = rare_words(ask.text) - utterance.domain.cues
    rows = every_row(utterance.world, utterance.domain)
    having = {r.label: r.id for r in rows if shared(words, r.facts.get(ask.field, "")) >= 1}
    if not 0 < len(having) <= _MOST_COMPARED:
        return list(found)
    told = c.Compare(venues=tuple(having.values()), fields=(ask.field,), source=LINKER)
    return [told if each is ask else each for each in found]


def named_fields(utterance: Utterance, found: Sequence[c.Command]) -> Iterator[c.Command]:
    """A question about one of the operator's fields is also about any other that the turn names."""
    domain = utterance.domain
    asks = (each for each in found if isinstance(each, c.Ask))
    asked = {ask.field for ask in asks if ask.field and ask.field in domain.fields}
    heard = asked | {each.field for each in found if isinstance(each, c.Wish)}
    label = getattr(utterance.venue(found), "label", "")
    said = roots_of(utterance.text).difference(
        roots_of(label), *(roots_of(domain.fields[f].noun) for f in asked)
    )
    text = fold(utterance.text)
    if asks_the_age(utterance) and (ages := ages_of(domain)) and ages not in heard:
        yield c.Ask(domain=domain.name, field=ages, source=LINKER)
    if domain.rules.lasts in asked and utterance.linker:  # "how long?" may mean either
        kept = utterance.linker.column("turnaround", domain)
        if kept and kept not in heard:
            yield c.Ask(domain=domain.name, field=kept, source=LINKER)
    prices = any(domain.kind(name) is Kind.MONEY for name in asked)
    entries = any(isinstance(each, c.Ask) and each.entry for each in found)
    if entries and not asked and (domain.declared or utterance.own) and utterance.venue(found):
        # A rule for all does not say whether this one does: "does it take dogs?"
        for name in _fields(utterance, {Kind.FLAG}):
            flag = domain.fields[name]
            described = shared(_asked_about(utterance), flag.about) >= 1
            if name not in heard and (is_named(flag, utterance.text) or described):
                yield c.Ask(domain=domain.name, field=name, source=LINKER)
    # A column of prose is asked for by its name: "what is included?"
    prose = domain.declared and "what" in text.split() and not asked and label
    kinds = {Kind.TEXT} if prose else {*Kind} - {Kind.DAY} if asked else set()
    for name in _fields(utterance, kinds) if utterance.own else ():
        words = set(fold(domain.fields[name].noun).split()) - FUNCTION_WORDS - domain.cues
        words -= _PRICING if prices else set()
        telling = words - EVERYDAY or len(words) > 1
        named = telling and all(root(word) in said for word in words)
        if named and name not in heard and name not in domain.details:
            yield c.Ask(domain=domain.name, field=name, source=LINKER)


def _asked_about(utterance: Utterance) -> set[str]:
    """The telling words of a question about the one in hand, and not about the place."""
    pointed = "it" in fold(utterance.text).split()
    return rare_words(utterance.tagged(Tag.ASKED)) if pointed else set()


def asks_the_age(utterance: Utterance) -> bool:
    """An age with no figure in it asks for the limit: "old enough"."""
    aged = (fold(utterance.at(tag.span)["text"]).split() for tag in utterance.tags(Tag.AGE))
    return any(not any(map(parse_count, words)) for words in aged)


def ages_of(domain: Domain) -> str | None:
    """The field that says how old one must be."""
    return next((name for name in domain.fields if {"age", "ages"} & {*name.split("_")}), None)


def prices_meant(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """One venue with several prices tells those that a question names, or else all of them."""
    domain, words = utterance.domain, set(fold(utterance.text).split())
    venue = utterance.world.sole.get(domain.name) if utterance.own else None
    prices = [name for name in _fields(utterance, {Kind.MONEY}) if venue and name in venue.facts]
    asks = [each for each in found if isinstance(each, c.Ask) and each.field in prices]
    if not prices[1:] or not (asks or utterance.means(Intent.PRICE)):
        return list(found)
    telling = words - FUNCTION_WORDS - _PRICING
    named = [name for name in prices if shared(telling, domain.fields[name].noun) >= 1]
    linked = [ask.field for ask in asks if ask.confidence > PLAIN_LINK]
    meant = dict.fromkeys((*named, *linked)) or prices[:_MOST_COMPARED] * bool(asks)
    meant = prices[:_MOST_COMPARED] if utterance.tags(Tag.RANK) else meant
    rest = (each for each in found if each not in asks)
    return [*rest, *(c.Ask(domain=domain.name, field=name, source=LINKER) for name in meant)]


def the_price(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """A question about money that names no column is of the price: "what does that come to?"."""
    domain, total = utterance.domain, utterance.means(Intent.TOTAL)
    if not (domain.declared and (total or utterance.means(Intent.PRICE))):
        return list(found)
    if found and not any(part.asks for part in parts_of(utterance.text)):
        return list(found)
    price = next(iter(_fields(utterance, {Kind.MONEY})), None)
    asked = any(isinstance(each, c.Ask) and each.field == price for each in found)
    if price and not asked and utterance.tags(Tag.ASKED):
        found = [new for each in found for new in _whose_price(utterance, each)]
    lost = [each for each in found if isinstance(each, c.Unheard) and each.gap is Gap.QUESTION]
    heard = lost or any(isinstance(each, c.Ask | c.Rank | c.Compare | c.Pick) for each in found)
    if asked or not price or (heard and not total):
        return list(found)
    ask = c.Ask(domain=domain.name, field=price, general=total, source=LINKER)
    return [*(each for each in found if each not in lost), ask]


def _whose_price(utterance: Utterance, command: c.Command) -> list[c.Command]:
    """In a question of price, the staff and a thing that is wished for only say of what."""
    domain = utterance.domain
    if not isinstance(command, c.Ask) or not command.field or command.entry:
        return [command]
    if command.field == domain.rules.holds != domain.label:
        return [command] * utterance.means(Intent.STAFF)
    wanted = utterance.tagged(Tag.WANTED)
    flag = domain.kind(command.field) is Kind.FLAG and Intent.AMENITY not in utterance.intents
    if flag and not utterance.venue() and is_named(domain.fields[command.field], wanted):
        return [c.Want(domain=domain.name, field=command.field, values=("yes",), source=LINKER)]
    return [command]


def with_its_fee(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """A question of price about a fee in a yes-or-no cell gets that cell: "is the £10 a night?"."""
    domain, asks = utterance.domain, [each for each in found if isinstance(each, c.Ask)]
    priced = any(domain.kind(ask.field or "") is Kind.MONEY for ask in asks)
    rows = [utterance.venue(found), *utterance.listed()] if priced and utterance.own else []
    if not (row := next(filter(None, rows), None)):
        return list(found)
    figures = {word for word in fold(utterance.text).split() if word.isdecimal()}
    asked = utterance.tagged(Tag.ASKED)
    fees = [
        flag
        for flag, terms in row.remarks.items()
        if domain.kind(flag) is Kind.FLAG and all(ask.field != flag for ask in asks)
        if is_named(domain.fields[flag], asked) or figures.intersection(fold(terms).split())
    ]
    return [*found, *(c.Ask(domain=domain.name, field=flag, source=LINKER) for flag in fees)]


def _fields(utterance: Utterance, kinds: Collection[Kind]) -> list[str]:
    domain = utterance.domain
    others = (*_NO_CONTENTS, domain.label, domain.rules.holds)
    return [name for name in domain.fields if domain.kind(name) in kinds and name not in others]
