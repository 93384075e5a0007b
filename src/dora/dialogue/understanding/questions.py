"""Which of a turn's words ask about a venue, and about which one."""

import re
from dataclasses import replace

from dora.dialogue.actions import Act
from dora.dialogue.draft import Draft
from dora.dialogue.model import Intent, Tracked, Update
from dora.dialogue.schema import DOMAINS, FLAGS, NAMED_DOMAINS, Gate
from dora.dialogue.understanding.asking import asked_facts, column_for
from dora.dialogue.understanding.cues import PARKING, cued

_ABOUT_IT = re.compile(
    r"(?:^|[.,?!] ?|\b(?:and|but|also|how \w+) )(?:is|does|has|are|do|have|will) "
    r"(?:it|they|(?:that|this)(?! (?:sound|work|be))|(?:the )?(?:wi-?fi|internet|parking))"
    r"\b[^.?!]*",
    re.IGNORECASE,
)
_PLURAL = re.compile(r"\b(?:any|other|another|one that|anything|something)\b", re.IGNORECASE)
_ASKING = re.compile(r"\b(?:is there|(?:can|may|could) (?:i|we)|where|what about)\b", re.IGNORECASE)
_ONE_THAT_DOES = re.compile(r"\b(?:that|which) (?:does|has it|has some)\W*$", re.IGNORECASE)
_SECOND_TASK = re.compile(r"\b(?:also|too|as well|plus|and (?:i|we|can|could))\b", re.IGNORECASE)
_TERSE = 5  # words
_SENTENCE = re.compile(r"[^.?!]+")
_ABOUT_A_BOOKING = {Intent.CHANGE, Intent.RECALL}
_FLAG_WORDS = {"parking": PARKING, "internet": re.compile(r"wi-?fi|internet")}


def about_parking(draft: Draft, tracked: Tracked) -> Tracked:
    """A car park is no attraction."""
    idiom = PARKING.search(draft.text)
    if not idiom or draft.domain not in NAMED_DOMAINS or cued(draft.text) - {draft.domain}:
        return tracked
    sights = [u.span for (d, _), u in tracked.updates.items() if d == "attraction" and u.span]
    slot = (draft.domain, "parking")
    heard = slot in (*tracked.updates, *tracked.requests) and "attraction" not in tracked.domains
    if heard or any(not idiom.start() <= start < idiom.end() for start, _ in sights):
        return tracked
    updates = {s: update for s, update in tracked.updates.items() if s[0] != "attraction"}
    requests = [(draft.domain, asked) for _, asked in tracked.requests]
    if draft.domain in draft.focus and _ASKING.search(draft.text):
        requests.append(slot)
    elif not sights:
        return tracked
    elif "parking" in DOMAINS[draft.domain].slots:
        updates[slot] = Update(Gate.UPDATE, "yes")
    return replace(tracked, domains=(draft.domain,), updates=updates, requests=tuple(requests))


def as_questions(draft: Draft, tracked: Tracked) -> Tracked:
    """ "Is it cheap?" and "does it have wifi?" ask about the venue in hand. They are no wishes."""
    clause = _ABOUT_IT.search(draft.text)
    if not clause or draft.domain not in draft.focus or _PLURAL.search(clause[0]):
        return tracked
    domain = DOMAINS[draft.domain]
    if domain.timetabled or cued(clause[0]) - {domain.name}:
        return tracked
    asked = [
        (domain.name, flag)
        for flag, words in _FLAG_WORDS.items()
        if flag in domain.slots and words.search(clause[0].lower())
    ]
    asked += [
        (owner, slot)
        for (owner, slot), update in tracked.updates.items()
        if owner == domain.name and slot in domain.search and slot not in ("name", *FLAGS)
        if update.gate is Gate.UPDATE and update.span
        if clause.start() <= update.span[0] < clause.end()
    ]
    heard = asked or tracked.requests or draft.intents or asked_facts(draft.text)
    if not heard and not tracked.updates:
        draft.intents.add(Intent.AMENITY)  # no column answers it
    return replace(
        tracked,
        updates={slot: update for slot, update in tracked.updates.items() if slot not in asked},
        requests=tuple(dict.fromkeys((*tracked.requests, *asked))),
    )


def only_asked(draft: Draft, tracked: Tracked) -> Tracked:
    """A terse "wifi and parking?" may be heard as both a question and a wish. It is a question."""
    terse = draft.text.endswith("?") and len(draft.text.split()) <= _TERSE
    if not terse or draft.domain not in draft.focus or _PLURAL.search(draft.text):
        return tracked
    asked = [slot for slot in tracked.requests if slot[1] in FLAGS]
    return replace(tracked, updates={s: u for s, u in tracked.updates.items() if s not in asked})


def plainly_asked(draft: Draft, tracked: Tracked) -> Tracked:
    """Facts that are asked for by their own names. Those before a second task are the first's."""
    facts = sorted(asked_facts(draft.text), key=lambda fact: fact[1])
    if not facts:
        return tracked
    second, requests = second_task(draft), list(tracked.requests)
    known = {*draft.focus, *draft.belief, *(domain for domain, _ in tracked.updates)}
    subjects = [*(domain for domain, _ in requests), *tracked.domains] or [draft.domain]
    for fact, at in facts:
        owners = [draft.domain] if at < second else [d for d in subjects if d in known]
        slots = [(domain, column) for domain in owners if (column := column_for(domain, fact))]
        if not slots or slots[0] in tracked.updates:
            continue
        heard = [slot for slot in requests if column_for(slots[0][0], slot[1]) == slots[0][1]]
        if at < second and all(other != fact or later < second for other, later in facts):
            requests = [slot for slot in requests if slot not in heard]
        if at < second or not heard:
            requests.append(slots[0])
    return replace(tracked, requests=tuple(dict.fromkeys(requests)))


def second_task(draft: Draft) -> int:
    """Where a turn leaves the venue in focus for a further subject, or else 0."""
    for sentence in _SENTENCE.finditer(draft.text) if draft.domain in draft.focus else ():
        inside = (
            m for m in draft.marks if m.exact and sentence.start() <= m.start < sentence.end()
        )
        subjects = cued(sentence[0]).union(m.slot[0] for m in inside if m.slot[1] == "name")
        if subjects - {draft.domain}:
            return sentence.start() if _SECOND_TASK.search(sentence[0]) else 0
    return 0


def as_wish(draft: Draft, tracked: Tracked) -> Tracked:
    """ "Find one that does" wishes for what the last reply said that the venue lacks."""
    flags = [(a.domain, a.slot) for a in draft.before.last_actions if a.slot and a.slot in FLAGS]
    if not flags or not _ONE_THAT_DOES.search(draft.text):
        return tracked
    draft.intents -= {Intent.ANOTHER, Intent.DECLINE}
    wishes = dict.fromkeys(flags, Update(Gate.UPDATE, "yes"))
    return replace(tracked, updates={**tracked.updates, **wishes}, requests=())


def kept_on_topic(draft: Draft, tracked: Tracked) -> Tracked:
    """A question, answer or change with no sign of another subject is about the present one."""
    named = {d for (d, slot), update in tracked.updates.items() if slot == "name" and update.span}
    if len(named) == 1 and not _SECOND_TASK.search(draft.text):
        (domain,) = named
        owners = {*cued(draft.text), domain}
        requests = ((d if d in owners else domain, slot) for d, slot in tracked.requests)
        return replace(tracked, requests=tuple(requests))
    domain, told = draft.domain, {s: u for s, u in tracked.updates.items() if not u.source}
    spoken = {domain, *(action.domain for action in draft.before.last_actions)}
    strays = {owner for owner, _ in (*tracked.requests, *told)}.union(tracked.domains[:1]) - spoken
    marked = any(mark.slot[1] == "name" for mark in draft.marks)
    if not strays or marked or domain not in draft.focus or cued(draft.text) - {domain}:
        return tracked
    asks = not told and {bool(column_for(domain, s)) for _, s in tracked.requests} == {True}
    amends = draft.intents & _ABOUT_A_BOOKING and draft.held(domain)
    answers = told and domain in draft.wanted and draft.followed(Act.REQUEST)
    fits = all(slot in DOMAINS[domain].booking for _, slot in told)
    if not asks and not (fits and (amends or answers)):
        return tracked
    return replace(
        tracked,
        domains=(domain,),
        updates={(domain, slot): update for (_, slot), update in told.items()},
        requests=tuple((domain, slot) for _, slot in tracked.requests),
    )
