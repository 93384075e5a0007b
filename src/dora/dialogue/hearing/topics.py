"""Settles the domain state, and which domain each of the tracker's outputs belongs to."""

import re
from collections import Counter
from collections.abc import Mapping

from dora.dialogue.actions import Act
from dora.dialogue.english import EVERYDAY, FUNCTION_WORDS, GENERIC
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.linking.roots import shared
from dora.dialogue.hearing.terms import readings
from dora.dialogue.hearing.utterance import Utterance, overlap
from dora.dialogue.model import FOCUS, Intent, Tag, Tagged, Tracked, Update
from dora.dialogue.opening_hours import every_row
from dora.dialogue.pending import ReadBack
from dora.dialogue.schema import DOMAINS, Domain, Gate, Kind, Slot, Way
from dora.dialogue.text import fold

_MOST_DOMAINS = 3
_SMALL_TALK = {Intent.GREET, Intent.HELP}
_ABOUT_A_BOOKING = {Intent.CHANGE, Intent.RECALL, Intent.CANCEL, Intent.UNDO, Intent.REOPEN}
_LANDMARK = re.compile(
    r"\b(?:near|nearby|close to|next to|by|around|as|than|not|but|from|to|and|or|like"
    r"|after|before)(?: the)? $",
    re.IGNORECASE,
)


def settle_topic(utterance: Utterance) -> Tracked:
    """The tracker's output in the operator's domains, with the one to answer first leading."""
    if amenity := _as_an_amenity(utterance):
        return amenity
    cues = cued(utterance)
    utterance = replace(utterance, tracked=_with_a_plain_name(utterance))
    tracked = _rehomed(utterance, _homes(utterance, cues))
    served, state = utterance.world.sizes, utterance.state
    plain = [name for name in served if name in cues]
    heard = [*tracked.domains]
    # The corpus labels some domains so seldom that their own name must do.
    words = fold(utterance.text).split()
    heard += [name for name in plain if name in words and not utterance.world.schema[name].way]
    idle = not (tracked.updates or tracked.requests or utterance.intents - {Intent.BOOK})
    idle = idle and not {"same", "as"} <= {*words}  # "the same day as the hotel" only points at it
    if (idle and len(plain) == 1 and plain[0] in cued(utterance, surely=True)) or not (
        heard or state.domain
    ):
        heard = plain[:1]
    elif (
        idle
        and not plain
        and not tracked.tags
        and len(foreign := cued(utterance, surely=True)) == 1
    ):
        heard = [*foreign]  # which we have no rows of, and will say so
    # "Cancel the hotel" is about the hotel, whatever was spoken of last.
    sure = [name for name in plain if name in cued(utterance, surely=True)]
    told = any(update.span for update in tracked.updates.values())
    if utterance.intents & _ABOUT_A_BOOKING and len(sure) == 1 and not told:
        return replace(tracked, domains=tuple(sure), updates={})
    referred = any(slot == "reference" for _, slot in tracked.requests)
    if (
        referred
        and len(sure) == 1
        and sure[0] in state.focus
        and sure != [state.domain]
        and not told
    ):
        return replace(tracked, domains=(*sure,), updates={}, requests=((sure[0], "reference"),))
    if declared := _declared_in(utterance, cues):
        heard = [declared, *heard]
    ranked = _ranked(utterance, tracked, heard, cues) or list(state.domains)
    if (
        not ranked
        and len(served) == 1
        and (utterance.world.own or not utterance.intents & _SMALL_TALK)
    ):
        ranked = list(served)
    if not ranked and tracked.tags:  # an answer is about what was asked
        ranked = [
            a.domain for a in state.last_actions if a.act is Act.REQUEST and a.domain in served
        ][:1]
    if not ranked and _gives_details(utterance):
        ranked = list(filter(None, [_likeliest_declared(utterance)]))
    if not ranked and Intent.CHANGE in utterance.intents:
        ranked = _carrier(utterance)
    return replace(tracked, domains=tuple(ranked))


def _as_an_amenity(utterance: Utterance) -> Tracked | None:
    """Of a hotel, "a car park" and "to park" are its parking, and no kind of place."""
    tracked, name = utterance.tracked, utterance.state.domain
    spans = [u.span for (owner, _), u in tracked.updates.items() if u.span and owner != name]
    if len(spans) != 1 or len(tracked.updates) != 1:
        return None
    domain = utterance.world.schema.get(name) if name in utterance.state.focus else None
    words = fold(utterance.text[: spans[0][1]]).split()[-2:]
    flags = (f for f in domain.fields.values() if f.kind is Kind.FLAG) if domain else ()
    verb = words[:1] in (["to"], ["i"], ["we"], ["you"])
    asked = [f.name for f in flags if words[1:] and all(shared({w}, f.about) for w in words[verb:])]
    if not asked or (words[0] in FUNCTION_WORDS and not verb):
        return None
    return replace(tracked, domains=(name,), updates={}, requests=((name, asked[0]),))


def _carrier(utterance: Utterance) -> list[str]:
    """A domain to hear a change in, until its booking is found and says which."""
    words = fold(utterance.text).split()
    slot = "stay" if any(word.startswith("night") for word in words[1:]) else "time"
    served = (utterance.world.schema[name] for name in utterance.world.sizes)
    return [domain.name for domain in served if slot in domain.booking][:1]


def cued(utterance: Utterance, *, surely: bool = False) -> frozenset[str]:
    """The domains that the text plainly speaks of."""
    words = {word.removesuffix("s") for word in fold(utterance.text).split()}
    for name in utterance.tags(Tag.PERSON):  # "Nina Park"
        words -= set(fold(utterance.at(name.span)["text"]).split())
    return frozenset(
        name
        for name, domain in utterance.world.schema.items()
        if words & domain.cues or (not surely and words & domain.weak_cues)
    )


def _with_a_plain_name(utterance: Utterance) -> Tracked:
    """A venue that is named exactly is the one that is meant, even if the tracker missed it."""
    tracked, schema, text = utterance.tracked, utterance.world.schema, utterance.text
    spans = [update.span for update in tracked.updates.values()]
    spans += [each.span for each in utterance.tags(Tag.PERSON, Tag.UNWANTED)]
    named = [
        mark
        for mark in utterance.marks
        if mark.exact and mark.slot[1] == "name" and not schema[mark.slot[0]].declared
        if not any(overlap(span, (mark.start, mark.end)) for span in spans)
        if set(fold(text[mark.start : mark.end]).split()) - EVERYDAY - GENERIC
    ]
    journeys = [d for d in (*tracked.domains, *(d for d, _ in tracked.updates)) if _is_journey(d)]
    has_one = any(update.span for (_, slot), update in tracked.updates.items() if slot == "name")
    if len(named) != 1 or has_one or (journeys and not tracked.requests):
        return tracked
    (mark,) = named
    rivals = [
        m for m in utterance.marks if m != mark and m.start <= mark.start and mark.end <= m.end
    ]
    update = Update(Gate.UPDATE, text[mark.start : mark.end], (mark.start, mark.end))
    whole = fold(update.phrase) in map(fold, readings(utterance, mark.slot, update))
    if rivals or _LANDMARK.search(text, max(0, mark.start - 16), mark.start):
        return tracked
    if mark.slot[0] in tracked.domains:
        return replace(tracked, updates={**tracked.updates, mark.slot: update})
    if not whole and " " not in update.phrase:
        return tracked  # "which platform?" is not about Platform Lodge
    homes = dict.fromkeys(_spoken_of(tracked), mark.slot[0])
    moved = _rehomed(utterance, homes)
    return replace(moved, domains=(mark.slot[0],), updates={**moved.updates, mark.slot: update})


def _homes(utterance: Utterance, cues: frozenset[str]) -> dict[str, str]:
    """Domains that the tracker mistook or cannot name, each with the one that was meant."""
    tracked, world, state = utterance.tracked, utterance.world, utterance.state
    homes = {}
    for (domain, slot), update in tracked.updates.items():
        if slot == "name" and update.span and not readings(utterance, (domain, slot), update):
            marked = {m.slot[0] for m in utterance.marks if m.slot[1] == slot and m.exact}
            owners = [d for d in marked if readings(utterance, (d, slot), update)]
            if len(owners) == 1 and all(other != owners[0] for other, _ in tracked.updates):
                homes[domain] = owners[0]
    declared = _declared_in(utterance, cues)
    usual = declared or (state.domain if state.domain in world.sizes else "")
    usual = usual or (next(iter(world.sizes)) if len(world.sizes) == 1 else "")
    sure = cued(utterance, surely=True)
    for domain in _spoken_of(tracked):
        if domain not in world.schema:
            homes[domain] = usual or _likeliest_declared(utterance) or ""
        elif domain not in world.sizes and (domain not in sure or declared) and usual:
            if world.own or _fits(tracked, domain, world.schema[usual]):
                homes.setdefault(domain, usual)
        elif declared and domain not in sure and not _is_marked(utterance, domain):
            homes[domain] = declared
        elif domain != state.domain and _only_goes_on(utterance, cues):
            homes.setdefault(domain, state.domain)
    return homes


def _only_goes_on(utterance: Utterance, cues: frozenset[str]) -> bool:
    """Whether it is a question, an answer or a change, with no sign of another subject."""
    tracked, state = utterance.tracked, utterance.state
    if not state.domain or cues - {state.domain}:
        return False
    domain = utterance.world.schema[state.domain]
    spoken = {action.domain for action in state.last_actions} - {state.domain}
    if any(
        mark.slot[0] != state.domain and mark.exact and (mark.slot[1] == "name" or domain.declared)
        for mark in utterance.marks
    ):
        return False
    if domain.declared:
        return True
    if state.domain not in state.focus or spoken & _spoken_of(tracked):
        return False
    told = [slot for (_, slot), update in tracked.updates.items() if not update.source]
    asks = not told and {bool(column_for(domain, s)) for _, s in tracked.requests} == {True}
    answers = told and state.domain in state.wanted and utterance.awaited
    amends = utterance.intents & _ABOUT_A_BOOKING and domain.way
    details = (*domain.booking, *["time"] * (domain.way is Way.RIDE))
    return asks or bool((answers or amends) and all(slot in details for slot in told))


def column_for(domain: Domain, fact: str) -> str | None:
    """What the domain calls a fact that the tracker can ask for, if it has one."""
    prices = [name for name, field in domain.fields.items() if field.kind is Kind.MONEY]
    others = {
        "price": [*prices, "pricerange"],
        "pricerange": prices,
        "openhours": ["hours"],
        "name": [domain.label],
        "id": [domain.label],
        "duration": [name for name in (domain.rules.lasts,) if isinstance(name, str)],
    }
    return next((name for name in (fact, *others.get(fact, ())) if name in domain.fields), None)


def _declared_in(utterance: Utterance, cues: frozenset[str]) -> str | None:
    """The declared domain whose own words the text has."""
    world = utterance.world
    marked = [mark.slot[0] for mark in utterance.marks if mark.exact]
    found = [d for d in (*marked, *sorted(cues)) if d in world.sizes and world.schema[d].declared]
    return utterance.state.domain if utterance.state.domain in found else next(iter(found), None)


def _likeliest_declared(utterance: Utterance) -> str | None:
    """By its rows' words, or else by likeness. An order with details gets the first."""
    world, linker = utterance.world, utterance.linker
    declared = [domain for name, domain in world.schema.items() if name in world.sizes]
    declared = [domain for domain in declared if domain.declared]
    if not declared[1:]:
        return declared[0].name if declared else None
    words = set(fold(utterance.text).split()) - EVERYDAY - FUNCTION_WORDS
    scores = {domain.name: shared(words, _words_of(utterance, domain)) for domain in declared}
    best = [name for name, score in scores.items() if score == max(scores.values())]
    if not best[1:]:
        return best[0]
    like = linker.domain(utterance.text, declared) if linker else None
    return like or (best[0] if _gives_details(utterance) else None)


def _words_of(utterance: Utterance, domain: Domain) -> str:
    rows = every_row(utterance.world, domain) if domain.name in utterance.world.own else ()
    return " ".join(f"{row.label} {row.facts.get('description', '')}" for row in rows)


def _gives_details(utterance: Utterance) -> bool:
    """Whether it tells a business of its own a day or a time."""
    return bool(utterance.world.own and utterance.tags(Tag.DAY, Tag.TIME))


def _rehomed(utterance: Utterance, homes: dict[str, str]) -> Tracked:
    """A value that its new domain has no slot for is left to the tags."""
    tracked, schema = utterance.tracked, utterance.world.schema
    updates: dict[Slot, Update] = {}
    tags = list(tracked.tags or ())
    for (domain, slot), update in tracked.updates.items():
        home = schema.get(homes.get(domain, domain))
        if home and home.name != domain and slot in ("leave", "arrive") and "time" in home.slots:
            slot = "time"
        if home and slot in home.slots and not (home.declared and slot in home.search):
            updates.setdefault((home.name, slot), update)
        elif update.span and tracked.tags is None and not _is_journey(domain):
            tags.append(Tagged(Tag.UNWANTED if update.excluded else Tag.WANTED, update.span))
    domains = (homes.get(domain, domain) for domain in tracked.domains)
    requests = ((homes.get(domain, domain), slot) for domain, slot in tracked.requests)
    return replace(
        tracked,
        domains=tuple(dict.fromkeys(filter(None, domains))),
        updates=updates,
        requests=tuple(dict.fromkeys(slot for slot in requests if slot[0])),
        tags=tuple(tags) if tags or tracked.tags is not None else None,
    )


def _ranked(
    utterance: Utterance, tracked: Tracked, heard: list[str], cues: frozenset[str]
) -> list[str]:
    """The turn's domains, with the one to answer first. Small talk has none."""
    state, schema, updates = utterance.state, utterance.world.schema, tracked.updates
    heard = sorted(heard, key=lambda domain: (domain not in cues, domain != state.domain))
    new = Counter(
        domain
        for (domain, slot), update in updates.items()
        if update.gate is not Gate.DELETE and update.source != (domain, FOCUS)
        if update.phrase.lower() != state.value(slot, domain)
    )
    booking = {domain for domain, slot in updates if slot in schema[domain].details}
    ranked = sorted(new, key=lambda d: (d not in heard, d not in booking, -new[d]))
    ranked += [*sorted((d for d, _ in tracked.requests), key=lambda d: d not in heard), *heard]
    # "Yes, for 3 people. I also need a hotel" finishes the first task.
    agrees = {Intent.AFFIRM, Intent.BOOK} <= utterance.intents and state.domain in state.focus
    first = state.domain in heard or _opens_with_an_order(utterance, updates)
    awaits = state.domain in state.wanted and (state.domain, "reference") in tracked.requests
    answers = state.domain in booking and (
        state.domain in state.wanted or _leads(updates, state.domain)
    )
    read_back = isinstance(state.pending, ReadBack) and state.domain not in new
    if (
        answers
        or (read_back and Intent.AFFIRM in utterance.intents)
        or (not booking and (awaits or (agrees and first)))
    ):
        ranked.insert(0, state.domain)
    if utterance.intents & _SMALL_TALK and not (
        new or tracked.requests or cues.intersection(ranked[:1])
    ):
        return [name for name in ranked[:1] if schema[name].declared]
    return list(dict.fromkeys(ranked))[:_MOST_DOMAINS]


def _opens_with_an_order(utterance: Utterance, updates: Mapping[Slot, Update]) -> bool:
    """Whether the first sentence books, and speaks of nothing new: "Yes, book that. Also…"."""
    sentence = utterance.clause((0, 1))
    new = cued(replace(utterance, text=sentence)) - {utterance.state.domain}
    told = any(update.span and update.span[0] < len(sentence) for update in updates.values())
    return "book" in fold(sentence).split() and not (new or told)


def _leads(updates: Mapping[Slot, Update], domain: str) -> bool:
    spans = sorted((update.span, owner) for (owner, _), update in updates.items() if update.span)
    return bool(spans) and spans[0][1] == domain


def _spoken_of(tracked: Tracked) -> set[str]:
    return {*tracked.domains, *(domain for domain, _ in (*tracked.updates, *tracked.requests))}


def _fits(tracked: Tracked, domain: str, home: Domain) -> bool:
    slots = (slot for (owner, slot), u in tracked.updates.items() if owner == domain and u.span)
    return all(slot in home.slots for slot in slots if slot in DOMAINS[domain].search)


def _is_marked(utterance: Utterance, domain: str) -> bool:
    return any(mark.exact and mark.slot[0] == domain for mark in utterance.marks)


def _is_journey(domain: str) -> bool:
    return domain in DOMAINS and DOMAINS[domain].way in (Way.SEATS, Way.RIDE)
