"""Answers that mean something only after the last reply: "yes", or "the second one"."""

import datetime as dt
import re
from collections.abc import Sequence

from dora.dialogue.actions import Act
from dora.dialogue.draft import AMENDS, ASKED, CANCELS, Draft
from dora.dialogue.english import EVERYDAY, GENERIC
from dora.dialogue.model import Intent, Update
from dora.dialogue.numbers import digits, parse_choice
from dora.dialogue.schema import DOMAINS, NAMED_DOMAINS, Gate, Slot
from dora.dialogue.text import fold

_CLAUSE = re.compile(r"[,.;!?]| and | for | on | at ", re.IGNORECASE)
_ADDING = re.compile(r"^\W*(?:oh\W+)?(?:and|also|plus)\b|\b(?:too|as well)\W*$", re.IGNORECASE)
_REFUSING = {Intent.DECLINE, Intent.ANOTHER, Intent.LIST, Intent.EARLIER, Intent.LATER}


def take_answer(draft: Draft, updates: dict[Slot, Update]) -> dict[Slot, Update]:
    """Apply a pick or an acceptance, and return the updates that it does not explain."""
    if not draft.domain or not (draft.before.offered or draft.before.proposal):
        return updates
    if draft.switched:
        if updates or _position(draft.text, len(draft.before.offered)) is None:
            return updates
        draft.domains = list(draft.before.domains)
    if draft.followed(Act.SELECT) and len(draft.before.offered) != 1:
        asked = draft.before.proposal.get(ASKED, "").split()
        draft.requests += [
            (draft.domain, s) for s in asked if (draft.domain, s) not in draft.requests
        ]
        return _pick(draft, updates)
    searched = DOMAINS[draft.domain].search
    given = [slot for (_, slot), u in updates.items() if u.span or u.gate is Gate.DONTCARE]
    # After a refusal, any new detail is the user's own alternative.
    conflicts = given if draft.followed(Act.NOBOOK) else [s for s in given if s in searched]
    keen = bool(draft.intents & {Intent.AFFIRM, Intent.BOOK})
    if not draft.followed(Act.NOBOOK) and not _is_amending(draft):
        keen = keen or bool(draft.requests or given)
    if AMENDS in draft.before.proposal and draft.followed(Act.OFFERBOOK):
        keen = keen or bool(given and _ADDING.search(draft.text))
    refusing = draft.intents & _REFUSING
    if draft.requests and not (draft.followed(Act.NOBOOK) or _is_amending(draft)):
        refusing -= {Intent.DECLINE}  # "no, just the phone number" is about the one offered
    if keen and not conflicts and not refusing:
        _accept(draft)
    return updates


def note_deferral(draft: Draft) -> None:
    """To ask for a name is to leave the choice to us: "you pick", "what do you recommend?"."""
    if (draft.domain, "name") in draft.requests and draft.domain in NAMED_DOMAINS:
        draft.requests.remove((draft.domain, "name"))
        draft.intents.discard(Intent.LIST)
        draft.defers = True


def _is_amending(draft: Draft) -> bool:
    return bool({AMENDS, CANCELS} & draft.before.proposal.keys())


def _accept(draft: Draft) -> None:
    draft.accepted = True
    for slot, value in draft.before.proposal.items():
        if slot in DOMAINS[draft.domain].slots and not value:
            draft.drop((draft.domain, slot))
        elif slot in DOMAINS[draft.domain].slots:
            draft.put(
                (draft.domain, slot), dt.date.fromisoformat(value) if slot == "day" else value
            )
            draft.excluded = [e for e in draft.excluded if e != (draft.domain, slot, value.lower())]
    if draft.before.offered:
        draft.focus[draft.domain] = draft.before.offered[0]


def _pick(draft: Draft, updates: dict[Slot, Update]) -> dict[Slot, Update]:
    domain, catalogue = DOMAINS[draft.domain], draft.world.catalogue
    options = [(k.partition("#")[0], v) for k, v in draft.before.proposal.items() if "#" in k]
    venues = [venue for venue in map(catalogue.venue, draft.before.offered) if venue]
    if len(venues) != len(draft.before.offered):  # one was retired, so positions have shifted
        return updates
    labels = [f"{v.label} {v.facts.get('leave', '').replace(':', '')}" for v in venues]
    labels = labels or [value for _, value in options]
    end = match.start() if (match := _CLAUSE.search(draft.text, 4)) else len(draft.text)
    index = _position(draft.text, len(labels))
    if index is not None:
        updates = {slot: u for slot, u in updates.items() if not u.span or u.span[0] >= end}
    elif not any(m.exact and m.slot[0] == domain.name for m in draft.marks) or not venues:
        index = None if draft.intents & _REFUSING else _told_apart(draft.text, labels)
    if index is None:
        return updates
    draft.intents -= _REFUSING
    if not venues:
        draft.put((domain.name, options[index][0]), options[index][1])
        return {s: u for s, u in updates.items() if s != (domain.name, options[index][0])}
    draft.accepted, draft.focus[domain.name] = True, venues[index].id
    if "name" in domain.slots:
        draft.put((domain.name, "name"), venues[index].label)
    return {slot: u for slot, u in updates.items() if slot[1] not in domain.search}


def _position(text: str, count: int) -> int | None:
    match = _CLAUSE.search(text, 4)
    for part in (text, text[: match.start()] if match else ""):
        if (index := parse_choice(part, count)) is not None:
            return index
    words = digits(fold(text))
    if found := re.search(r"\b(?:\d\w\w|last) (?:1|option)\b", words):
        return parse_choice(found[0], count)
    if re.search(r"\bmiddle (?:1|option)\b", words) and count == 3:
        return 1
    bare = re.fullmatch(r"(?:no )?(\d)(?: please)?", words)
    return parse_choice(f"number {bare[1]}", count) if bare else None


def _told_apart(text: str, labels: Sequence[str]) -> int | None:
    """The one label with a word of its own in the text: "the bistro"."""
    said = (
        set(fold(text.replace(":", "")).split()) - (EVERYDAY - GENERIC) - {"the", "and", "of", "at"}
    )
    words = [set(fold(label).split()) for label in labels]
    hits = [
        at for at, own in enumerate(words) if said & own.difference(*words[:at], *words[at + 1 :])
    ]
    return hits[0] if len(hits) == 1 else None
