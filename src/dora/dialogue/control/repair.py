"""What to say when a search cannot simply give a venue."""

from collections.abc import Mapping
from dataclasses import replace

from dora.dialogue.actions import OTHER, Act, Action
from dora.dialogue.control.asides import has_business
from dora.dialogue.control.journeys import no_train
from dora.dialogue.control.truth import LISTED, narrowing
from dora.dialogue.draft import ASKED, Draft
from dora.dialogue.model import Intent
from dora.dialogue.schema import DOMAINS, Kind
from dora.dialogue.understanding.cues import cued
from dora.dialogue.venues import Query, Venue

# What people give up most readily comes first.
_YIELDING = ("pricerange", "area", "stars", "internet", "parking", "type", "food", "department")


def repair(draft: Draft) -> list[Action]:
    domain, intents = DOMAINS[draft.domain], draft.intents
    if draft.invalid:
        return impossible(draft)
    if draft.unclear:
        return _clarify(draft, *draft.unclear)
    if not has_business(draft) and intents & {Intent.THANKS, Intent.BYE}:
        return []
    if domain.timetabled and (trouble := no_train(draft)):
        return trouble
    if choice := _what_there_is(draft):
        return choice
    if not draft.venue and not domain.timetabled:
        return _no_match(draft)
    if Intent.LIST in intents and len(draft.candidates) > 1 and not draft.requests:
        return _list(draft, draft.candidates[:LISTED])
    seeks_one = draft.switched and (draft.said or domain.name in cued(draft.text))
    if is_blind(draft) and (draft.requests or Intent.AMENITY in intents) and not seeks_one:
        return [Action(domain.name, Act.REQUEST, "name")]
    if draft.defers and draft.venue and not domain.timetabled:
        return [Action(domain.name, Act.RECOMMEND, domain.label, draft.venue.label)]
    if Intent.AMENITY in intents and not draft.requests and not draft.said:
        return [Action(domain.name, Act.UNKNOWN)]
    return []


def impossible(draft: Draft) -> list[Action]:
    return [Action(d, act, slot) for act in (Act.INVALID, Act.REQUEST) for d, slot in draft.invalid]


def is_blind(draft: Draft) -> bool:
    """Whether there are several venues, and the user has said nothing of which they want."""
    domain = DOMAINS[draft.domain]
    wishes = any(slot in domain.search for slot in draft.belief.get(domain.name, {}))
    wishes = wishes or any(owner == domain.name for owner, *_ in draft.excluded)
    wishes = wishes or draft.defers
    return "name" in domain.slots and not wishes and domain.name not in draft.focus


def next_question(draft: Draft) -> list[Action]:
    slots = [slot for slot in DOMAINS[draft.domain].search if narrowing(draft, slot)]
    return [Action(draft.domain, Act.REQUEST, slot) for slot in slots[:1]]


def _what_there_is(draft: Draft) -> list[Action]:
    """With no venue to ask about, "what cuisines?" asks what there is to choose from."""
    domain = DOMAINS[draft.domain]
    slots = [s for _, s in draft.requests if s in _YIELDING and domain.slots.get(s) is Kind.TERM]
    about_one = draft.venue and not is_blind(draft) and Intent.LIST not in draft.intents
    if len(draft.requests) != 1 or not slots or draft.said or about_one:
        return []
    query = draft.query()
    query = replace(query, constraints=_without(query.constraints, slots[0]))
    options = draft.world.catalogue.options(query, slots[0], limit=LISTED + 1)
    return [Action(domain.name, Act.SELECT, slots[0], o) for o in options if len(options) > 1]


def _clarify(draft: Draft, slot: tuple[str, str], options: tuple[str, ...]) -> list[Action]:
    domain, name = slot
    draft.domains = list(dict.fromkeys((domain, *draft.domains)))
    draft.proposal[ASKED] = " ".join(asked for _, asked in draft.requests[:LISTED])
    if name != "name":
        return [Action(domain, Act.SELECT, name, option) for option in options]
    found = (draft.world.catalogue.search(Query(domain, {name: option})) for option in options)
    return _list(draft, tuple(matches.venues[0] for matches in found if matches.venues))


def _list(draft: Draft, venues: tuple[Venue, ...]) -> list[Action]:
    domain = DOMAINS[draft.domain]
    draft.offered = tuple(venue.id for venue in venues)
    slots = (domain.label, *["leave"] * domain.timetabled)
    return [Action(domain.name, Act.SELECT, s, venue.facts[s]) for venue in venues for s in slots]


def _no_match(draft: Draft) -> list[Action]:
    """Name the constraints that fail together, and offer the venue that gives up the least."""
    domain, catalogue, query = DOMAINS[draft.domain], draft.world.catalogue, draft.query()
    if "name" in query.constraints:  # an unknown name is never taken for another
        offer = _misheard(draft, query) or [Action(domain.name, Act.REQUEST, "name")]
        return [Action(domain.name, Act.NOOFFER, "name", query.constraints["name"]), *offer]
    exhausted = draft.matches[domain.name].count > 0
    order = [slot for slot in _YIELDING if slot in query.constraints]
    if not (draft.searching or draft.requests or draft.consents or Intent.LIST in draft.intents):
        return (
            []
            if draft.followed(Act.REQUEST)
            else [Action(domain.name, Act.REQUEST, slot) for slot in order[:2]]
        )
    failing = dict(query.constraints)
    for slot in [] if exhausted else order:
        rest = _without(failing, slot)
        if not catalogue.search(replace(query, constraints=rest)).count:
            failing = rest
    actions = [Action(domain.name, Act.NOOFFER, slot, value) for slot, value in failing.items()]
    if exhausted or (query.excluded and catalogue.search(Query(domain.name, failing)).count):
        actions.append(Action(domain.name, Act.NOOFFER, OTHER))
    if offer := _misheard(draft, query):
        return [*actions, *offer]
    query = replace(query, skip=tuple(draft.passed))
    singly = [[slot] for slot in order if slot in failing]
    for given_up in (*singly, *(order[:count] for count in range(2, len(order)))):
        rest = _without(query.constraints, *given_up)
        if rest and (venues := catalogue.search(replace(query, constraints=rest)).venues):
            return [*actions, *offer_instead(draft, venues[0])]
    for slot in (s for s in reversed(order) if domain.slots[s] is Kind.TERM):
        options = catalogue.options(replace(query, constraints={}), slot, limit=LISTED)
        if len(options) > 1:
            return [*actions, *(Action(domain.name, Act.SELECT, slot, o) for o in options)]
    venues = catalogue.search(replace(query, constraints={})).venues
    if exhausted and not venues:
        draft.passed = []
    return [*actions, *(offer_instead(draft, venues[0]) if venues else [])]


def _misheard(draft: Draft, query: Query) -> list[Action]:
    """Offer the venue that would match if an unknown value were one that is much like it."""
    lexicon = draft.world.lexicon
    meant = {
        slot: nearest
        for slot, value in query.constraints.items()
        if not lexicon.resolve((query.domain, slot), value)
        if (nearest := lexicon.nearest((query.domain, slot), value))
    }
    query = replace(query, constraints={**query.constraints, **meant}, skip=tuple(draft.passed))
    venues = draft.world.catalogue.search(query).venues if meant else ()
    return offer_instead(draft, venues[0]) if venues else []


def offer_instead(draft: Draft, venue: Venue) -> list[Action]:
    """Describe it by the wishes, and answer any question. A yes sets the wishes to its values."""
    domain = DOMAINS[venue.domain]
    asked = [slot for slot in domain.search if draft.value(slot)]
    draft.offered = (venue.id,)
    draft.proposal |= {slot: venue.facts.get(slot, "") for slot in asked}
    told = (*asked, *(slot for owner, slot in draft.requests if owner == domain.name))
    slots = dict.fromkeys((domain.label, *(slot for slot in told if slot in venue.facts)))
    return [Action(domain.name, Act.ALTERNATIVE, slot, venue.facts[slot]) for slot in slots]


def _without(constraints: Mapping[str, str], *slots: str) -> dict[str, str]:
    return {slot: value for slot, value in constraints.items() if slot not in slots}
