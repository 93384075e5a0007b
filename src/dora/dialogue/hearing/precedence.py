"""Whether the linker's reading of a question or the tracker's stands."""

from itertools import islice

from dora.dialogue import commands as c
from dora.dialogue.english import EVERYDAY
from dora.dialogue.facts import HOURS, has_fact
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.model import Intent
from dora.dialogue.schema import Domain, Kind
from dora.dialogue.text import fold
from dora.dialogue.values.readings import Shape
from dora.dialogue.venues import Venue

_PRICES = {"price", "pricerange", "rate"}
_VAGUE = (*_PRICES, "type", "food", "duration", *HOURS)  # what other things have too
_MOST_SERVICES = 100
_BARE = 5  # words
CLEAR_LINK = 0.55  # for a turn that the tracker took for no question of ours
PLAIN_LINK = 1.0  # for an FAQ entry to answer what the tracker took for something else


def is_of_the_venue(utterance: Utterance, link: c.Command) -> bool:
    """ "How long does it take?" is about what is in hand, and resembles an FAQ entry by chance."""
    return not getattr(link, "field", "") and is_bare(utterance, link.text)


def is_bare(utterance: Utterance, text: str) -> bool:
    """Whether a short question has no telling word but "it", or the catalogue's own."""
    marked = fold(" ".join(utterance.text[mark.start : mark.end] for mark in utterance.marks))
    marked += f" {' '.join(_words_of_services(utterance, text))}"
    words, own = fold(text).split(), {*marked.split(), *utterance.domain.cues}
    rest = [word for word in words if word not in own and word.removesuffix("s") not in own]
    pointed = not {"it", "each", "they"}.isdisjoint(words) or not {*marked.split()}.isdisjoint(
        words
    )
    telling = len({*rest} - EVERYDAY) - utterance.means(Intent.STAFF)  # less the verb of "who?"
    return pointed and len(rest) <= _BARE and telling <= 0


def _words_of_services(utterance: Utterance, text: str) -> set[str]:
    domain = utterance.domain
    labels = utterance.world.lexicon.values((domain.name, domain.label)) if utterance.own else ()
    named = fold(" ".join(islice(labels, _MOST_SERVICES * domain.declared))).split()
    return set(fold(text).split()).intersection(named) - EVERYDAY


def stands_beside(utterance: Utterance, ask: c.Command) -> bool:
    """The price of a service that they name, or a day's hours, is told as well as the FAQ's."""
    field = getattr(ask, "field", "")
    dated = field in HOURS and any(each.shape is Shape.DATE for each in utterance.stretches)
    priced = utterance.domain.kind(field or "") is Kind.MONEY
    return dated or bool(priced and _words_of_services(utterance, utterance.text))


def outranks(link: c.Command, asks: list[c.Ask], venue: Venue | None, domain: Domain) -> bool:
    """ "How much is corkage?" does not ask for the price range."""
    if isinstance(link, c.Unheard):
        return bool(link.options) and all(ask.field in _VAGUE for ask in asks)
    if not isinstance(link, c.Ask):
        return False
    blank = any(
        not has_fact(venue, a.field) if venue else a.field not in domain.fields for a in asks
    )
    same = any(ask.field == link.field or {ask.field, link.field} <= _PRICES for ask in asks)
    lengths = any(domain.kind(ask.field or "") is Kind.MINUTES for ask in asks)
    if link.field and lengths and domain.declared and link.confidence > CLEAR_LINK:
        return True  # the tracker takes any "how long?" for the appointment's length
    if link.field and domain.kind(link.field) is Kind.TERM and not (same or blank):
        return False  # "how much for a small dog?" does not ask for sizes
    return (
        same
        or blank
        or (link.confidence > PLAIN_LINK and not link.field)
        or (
            link.confidence > CLEAR_LINK
            and (bool(link.entry and link.entry.venue_id) or all(a.field in _VAGUE for a in asks))
        )
    )
