"""Steps 1 and 3: marks a turn for the tracker, and applies what the tracker heard to the state."""

import datetime as dt
import re
from dataclasses import replace

from dora.dialogue.dates import parse_date
from dora.dialogue.draft import Draft
from dora.dialogue.model import Context, Intent, Tracked, Update
from dora.dialogue.schema import DOMAINS, DONTCARE, Gate, Kind, Slot
from dora.dialogue.state import State, clip
from dora.dialogue.understanding.answers import note_deferral, take_answer
from dora.dialogue.understanding.coherence import check_clock, check_route
from dora.dialogue.understanding.consent import note_consent
from dora.dialogue.understanding.cues import cued
from dora.dialogue.understanding.intents import heard_intents
from dora.dialogue.understanding.rides import complete_ride
from dora.dialogue.understanding.shifts import is_shift, resolve_shifts
from dora.dialogue.understanding.stays import resolve_check_out
from dora.dialogue.understanding.topics import settle_topic
from dora.dialogue.understanding.values import Impossible, Unclear, ground_value

_ASIDES = {Intent.OFFTOPIC, Intent.PERSON}
_NEGATION = re.compile(
    r"(?<!why )(?<!if )(?<!or )"
    r"\b(?:not|except|any\w+ but|other than|apart from|avoid|outside|away from|hates?|dislikes?"
    r"|(?:sick|tired|had enough) of|not (?:keen on|a fan of|into)"
    r"|(?:do|does|ca|can)(?:n'?t|n?not| not) (?:really )?(?:stand|bear|like|fancy|eat"
    r"|want(?: to (?:stay|be|eat))?))"
    r"(?: in| an?| the)* $|\btoo $",
    re.IGNORECASE,
)
_DOUBT = re.compile(
    r"\b(?:no|not|nothing|nowhere|but|except|avoid|hate|outside|away)\b|n'?t\b", re.IGNORECASE
)
_OF_AN_AMENITY = re.compile(
    r" (?:(?:need|require|want|have|include|to|any|free) )*(?:parking|internet|wi-?fi)\b",
    re.IGNORECASE,
)


def mark(draft: Draft) -> Context:
    state, sizes = draft.before, draft.world.sizes
    draft.marks = draft.world.lexicon.mark(draft.text)
    sole = [
        domain for domain, size in sizes.items() if size == 1 and "name" in DOMAINS[domain].slots
    ]
    return Context(
        text=draft.text,
        marks=draft.marks,
        # On one business's own site, every turn is about that business.
        domains=state.domains or (tuple(sole) if len(sizes) == 1 else ()),
        belief=state.belief,
        last_actions=state.last_actions,
        focus=tuple(dict.fromkeys((*state.focus, *sole))),
    )


def ground(draft: Draft, tracked: Tracked) -> None:
    draft.intents = heard_intents(draft.text, tracked)
    if Intent.RESTART in draft.intents:
        draft.begin(State(conversation=draft.before.conversation, turn=draft.before.turn))
        said = {slot: update for slot, update in tracked.updates.items() if update.span}
        tracked = replace(tracked, domains=(), updates=said, requests=())
    plain = cued(draft.text).intersection(tracked.domains)
    if plain.difference(draft.domains) or (plain and Intent.BOOK in draft.intents):
        draft.intents.discard(Intent.OFFTOPIC)  # "my wallet was stolen" is for the police
    if draft.intents & _ASIDES and draft.domain and is_shift(draft.text):
        draft.intents -= _ASIDES  # "one more person" asks for no person
    if not draft.intents & _ASIDES:
        updates = take_answer(draft, settle_topic(draft, tracked))
        if draft.domain:
            updates = resolve_check_out(draft, resolve_shifts(draft, updates))
        # A day comes first, since "in ten minutes" overrules it; a copy last, after its source.
        for slot in sorted(updates, key=lambda s: (bool(updates[s].source), s[1] != "day")):
            _apply(draft, slot, updates[slot])
        if draft.domain:
            complete_ride(draft, updates)
            check_route(draft, updates)
    if draft.turn.oracle_belief is not None:
        _obey_oracle(draft)
    if draft.domain:
        check_clock(draft)
        note_deferral(draft)
        note_consent(draft)


def _apply(draft: Draft, slot: Slot, update: Update) -> None:
    domain, name = slot
    if update.span and _NEGATION.search(draft.text[: update.span[0]]):
        update = replace(update, excluded=True)
    elif update.span and update.span[0] < _first_doubt(draft.text):
        update = replace(update, excluded=False)  # any "not" is about something else
    if update.gate is Gate.DELETE:
        draft.drop(slot)
    elif update.gate is Gate.DONTCARE:
        if name in DOMAINS[domain].search and name not in DOMAINS[domain].required:
            draft.put(slot, DONTCARE)
    else:
        match ground_value(draft, slot, update):
            case Impossible():
                draft.drop(slot)
                draft.invalid.append(slot)
            case Unclear(options) if not update.excluded:
                draft.drop(slot)
                draft.unclear = slot, options
            case str(value) if update.excluded and DOMAINS[domain].slots[name] is Kind.TERM:
                _exclude(draft, slot, clip(value.lower()))
            case str() | dt.date() as value if not update.excluded:
                known = draft.belief.get(domain, {}).get(name)
                draft.put(slot, value)
                if name == "name" and update.source:  # the user only took to the venue in focus
                    draft.said.discard(slot)
                    draft.changed.discard(slot)
                elif known != draft.belief[domain][name]:
                    refused = (*slot, draft.belief[domain][name])
                    draft.excluded = [each for each in draft.excluded if each != refused]


def _first_doubt(text: str) -> int:
    """Where the first word stands that may rule a value out. "No parking" rules none out."""
    doubts = list(_DOUBT.finditer(text))
    free = (doubt.start() for doubt in doubts if not _OF_AN_AMENITY.match(text, doubt.end()))
    return next(free, len(text) if doubts else 0)


def _exclude(draft: Draft, slot: Slot, value: str) -> None:
    if draft.value(slot[1], slot[0]) == value:
        draft.drop(slot)
    if (*slot, value) not in draft.excluded:
        draft.excluded.append((*slot, value))
        draft.changed.add(slot)
    draft.said.add(slot)


def _obey_oracle(draft: Draft) -> None:
    oracle, known = draft.turn.oracle_belief or {}, draft.before.belief
    draft.belief = {domain: dict(slots) for domain, slots in oracle.items()}
    draft.changed = {
        (domain, slot)
        for domain, slots in oracle.items()
        for slot, value in slots.items()
        if known.get(domain, {}).get(slot) != value
    }
    draft.said, draft.invalid, draft.unclear, draft.excluded = set(draft.changed), [], None, []
    days = {
        d: parse_date(s.get("day", ""), today=draft.world.now.date()) for d, s in oracle.items()
    }
    draft.dates = {domain: date for domain, date in days.items() if date}
    moved = sorted({domain for domain, _ in draft.changed})
    if moved and draft.domain not in moved:
        draft.domains = moved
