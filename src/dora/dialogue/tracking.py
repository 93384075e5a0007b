"""Step 4: commands applied to a state. It is a pure function."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass

from dora.dialogue import commands as c
from dora.dialogue.actions import Act
from dora.dialogue.clock import DAY, minute_of, time_of
from dora.dialogue.coherence import coherent
from dora.dialogue.commands import Gap, Heard
from dora.dialogue.english import FUNCTION_WORDS, NEGATIONS
from dora.dialogue.frozen import replace
from dora.dialogue.pending import Amendment, Choice, Offer
from dora.dialogue.schema import DONTCARE, WEEKDAYS, Domain, Kind, Schema, Slot
from dora.dialogue.state import EITHER, MAX_NOTE_BYTES, Belief, Limit, State
from dora.dialogue.text import clip, fold
from dora.dialogue.values.readings import Why

_IDLE = FUNCTION_WORDS - NEGATIONS - {"no"}
_MOST_EXCLUDED = 4
_MOST_LIMITS = 3
_LONGEST_DETAIL = 80  # bytes of a name, a phone number or an email


@dataclass(frozen=True, kw_only=True)
class Applied:
    """The next belief state, and how the turn moved it."""

    before: State
    state: State
    heard: Heard  # with an Unheard for each value that the state could not take
    said: frozenset[Slot]  # whether or not the value is new
    changed: frozenset[Slot]
    accepted: bool  # they took an offer, or picked from a list


def apply(before: State, heard: Heard, schema: Schema, now: dt.datetime) -> Applied:
    if heard.has(c.Restart):
        before = before.afresh()
    if _leaves_it_with_the_staff(before, heard):
        before = replace(before, pending=None)
    domains = heard.domains or before.domains
    state = replace(before, turn=before.turn + 1, domains=domains, offered=(), pending=None)
    state, taken, accepted = _answered(before, state, heard, schema)
    said, refused = {(state.domain, slot) for slot in taken}, []
    for command in heard.commands:
        match command:
            case c.Shift():
                if value := _shifted(state, command, schema[command.domain]):
                    state = state.put(command.domain, command.field, value)
                else:
                    refused.append(_refused_shift(state, command))
            case c.Wish():
                state = _wished(state, command, schema[command.domain])
                # They mean the one in focus, though they passed it over before.
                if command.field == "name" and _is_no_search(command):
                    focus = state.focus.get(command.domain)
                    state = replace(state, passed=tuple(v for v in state.passed if v != focus))
            case c.Unheard(gap=Gap.VALUE | Gap.CHOICE) if command.field:
                state = state.drop(command.domain, command.field)
            case c.Then():
                state = replace(state, then=clip(command.label), then_at=command.time)
            case c.Deny() if _renames(heard, schema):
                state = replace(state, then="")  # we misheard what they came for
            case c.Cancel() | c.Hold() | c.Undo():
                state = replace(state, then="")
            case c.Identify(detail="name" | "phone" | "email"):
                detail = {command.detail: clip(command.value, _LONGEST_DETAIL)}
                state = replace(state, customer=replace(state.customer, **detail))
            case c.Note() | c.Need() if _adds_to(state.note, command.text):
                note = "; ".join(filter(None, (state.note, command.text)))
                state = replace(state, note=clip(note, MAX_NOTE_BYTES))
        if isinstance(command, c.Want | c.DontMind | c.Shift) and not _is_no_search(command):
            said.add((command.domain, command.field))
    state = _with_its_period(state, heard)
    if state.domain:
        state, late = coherent(before, state, heard, frozenset(said), schema[state.domain], now)
        refused += late
    said -= {(each.domain, each.field) for each in refused}
    quiet = {(each.domain, each.field) for each in heard.all(c.Copy) if _is_no_search(each)}
    moved = _moved(before, state) - (quiet - said)
    changed = frozenset(slot for slot in moved if slot[1] != "name" or slot in said)
    return Applied(
        before=before,
        state=state,
        heard=replace(heard, commands=(*heard.commands, *refused)) if refused else heard,
        said=frozenset(said) | changed,
        changed=changed,
        accepted=accepted,
    )


def _leaves_it_with_the_staff(before: State, heard: Heard) -> bool:
    """A change that was passed on is taken up again only by a new wish."""
    if not isinstance(before.pending, Amendment) or heard.has(c.Wish):
        return False
    return any(action.act is Act.HANDOFF for action in before.last_actions)


def _adds_to(note: str, more: str) -> bool:
    """ "His allergy" adds nothing to "my son has a nut allergy"."""
    return not _IDLE.union(fold(note).split()).issuperset(fold(more).split())


def _renames(heard: Heard, schema: Schema) -> bool:
    said = (e for e in heard.commands if isinstance(e, c.Want | c.Unheard) and e.domain in schema)
    return any(each.field == schema[each.domain].label for each in said) and not heard.has(c.Then)


def _with_its_period(state: State, heard: Heard) -> State:
    starts = [each.options[0] for each in heard.gaps(Gap.VALUE) if each.why is Why.PERIOD]
    if starts:
        return replace(state, since=dt.date.fromisoformat(starts[0]))
    return replace(state, since=None) if state.since and state.domain in state.dates else state


def obeying(applied: Applied, oracle: Belief, today: dt.date) -> Applied:
    """With the corpus's belief state in the place of the tracker's."""
    known, state = applied.before.belief, applied.state
    changed = frozenset(
        (domain, slot)
        for domain, slots in oracle.items()
        for slot, value in slots.items()
        if known.get(domain, {}).get(slot) != value
    )
    dates = {
        domain: today + dt.timedelta((WEEKDAYS.index(slots["day"]) - today.weekday()) % 7)
        for domain, slots in oracle.items()
        if slots.get("day") in WEEKDAYS
    }
    moved = tuple(sorted({domain for domain, _ in changed}))
    domains = moved if moved and state.domain not in moved else state.domains
    state = replace(state, belief=oracle, dates=dates, domains=domains, excluded=(), limits=())
    kept = tuple(each for each in applied.heard.commands if not isinstance(each, c.Unheard))
    heard = replace(applied.heard, commands=kept)
    return replace(applied, state=state, heard=heard, said=changed, changed=changed)


def _answered(
    before: State, state: State, heard: Heard, schema: Schema
) -> tuple[State, Mapping[str, str], bool]:
    """The state once an open question is answered, the values that this set, and if by a yes."""
    name, pending = state.domain, before.pending
    if pick := next((pick for pick in heard.all(c.Pick) if pick.venue is not None), None):
        label = schema[name].label
        values = {label: pick.label} if label in schema[name].search else {}
        passed = tuple(venue for venue in state.passed if venue != pick.venue)
        state = replace(state.put_all(name, values), passed=passed)
        return state.focused(name, pick.venue), values, True
    if name != before.domain or not isinstance(pending, Offer | Amendment):
        return state, {}, False
    accepted = _accepts(before, heard, schema[name])
    goes_on = isinstance(pending, Amendment) and heard.has(c.Wish, c.Ask) and not heard.has(c.Book)
    if not accepted and not goes_on:
        return state, {}, False
    refused = {(name, slot, value.lower()) for slot, value in pending.values.items()}
    state = replace(state, excluded=tuple(e for e in state.excluded if e not in refused))
    state = state.put_all(name, pending.values)
    if before.offered:
        state = state.focused(name, before.offered[0])
    return state, {slot: value for slot, value in pending.values.items() if value}, accepted


def _accepts(before: State, heard: Heard, domain: Domain) -> bool:
    pending = before.pending
    assert isinstance(pending, Offer | Amendment)
    given = [
        wish.field
        for wish in heard.all(c.Wish)
        if isinstance(wish, c.DontMind | c.Shift) or (type(wish) is c.Want and wish.span)
        if not isinstance(wish, c.Want)
        or fold(wish.values[0]) != fold(pending.values.get(wish.field, ""))
    ]
    restated = any(wish.field in pending.values for wish in heard.all(c.Want)) and not given
    if heard.has(c.Next, c.List, c.Hold, c.Reopen, c.Rank, c.Cancel, c.Undo):
        return False
    # After a refusal, or in a change, any new detail is the user's own alternative.
    if isinstance(pending, Amendment) or any(a.act is Act.NOBOOK for a in before.last_actions):
        keen = heard.has(c.Affirm) or restated or (heard.has(c.Book) and isinstance(pending, Offer))
        if isinstance(pending, Offer) and domain.declared and domain.label in pending.values:
            keen = keen or heard.has(c.CheckAvailability)  # "when is that one?"
            given = [field for field in given if field in domain.searchable]
        if isinstance(pending, Offer) and heard.has(c.Affirm):  # "yes, at 1" only adds to it
            given = [field for field in given if field in (*pending.values, *domain.searchable)]
        return keen and not given and not heard.has(c.Deny)
    if any(field in domain.searchable for field in given):
        return False
    # "No, just the phone number" is about the one offered.
    keen = heard.has(c.Affirm, c.Book, c.CheckAvailability) or restated or bool(given)
    return heard.has(c.Ask) or (keen and not heard.has(c.Deny))


def _wished(state: State, wish: c.Wish, domain: Domain) -> State:
    name, field = domain.name, wish.field
    match wish:
        case c.DontMind():
            return state.put(name, field, DONTCARE)
        case c.Want(bound=bound) if bound:
            state = state.put(name, field, wish.values[-1] if field != "time" else "")
            limits = (*state.limits, Limit(name, field, bound, tuple(map(clip, wish.values))))
            return replace(state, limits=limits[-_MOST_LIMITS:])
        case c.Want(negated=True):
            ruled_out = [(name, field, clip(value.lower())) for value in wish.values]
            known = (state.value(field, name) or "").split(EITHER)
            left = EITHER.join(each for each in known if (name, field, each) not in ruled_out)
            excluded = tuple(dict.fromkeys((*state.excluded, *ruled_out)))[-_MOST_EXCLUDED:]
            return replace(state.put(name, field, left), excluded=excluded)
        case c.Want():
            wanted = [(name, field, clip(value.lower())) for value in wish.values]
            state = replace(state, excluded=tuple(e for e in state.excluded if e not in wanted))
            return state.put(name, field, EITHER.join(v.replace(EITHER, " ") for v in wish.values))
    return state.drop(name, field)


def _shifted(state: State, shift: c.Shift, domain: Domain) -> str | None:
    """Past midnight the day is in doubt too, so such a time is refused."""
    known = state.value(shift.field, domain.name)
    if known is None:
        return None
    if shift.field == "day":
        dates = (state.dates[domain.name] + dt.timedelta(by) for by in _days(shift))
        return next(date for date in dates if shift.weekday in (None, date.weekday())).isoformat()
    if domain.kind(shift.field) is Kind.TIME:
        minute = minute_of(known) + shift.by
        return time_of(minute) if 0 <= minute < DAY else None
    return str(int(known) + shift.by) if int(known) + shift.by > 0 else None


def _days(shift: c.Shift) -> range:
    """The steps that it may mean, the shortest first."""
    sign = 1 if shift.by > 0 else -1
    return range(shift.by if shift.weekday is None else sign, shift.by + sign, sign)


def _refused_shift(state: State, shift: c.Shift) -> c.Unheard:
    why = Why.IMPOSSIBLE if state.value(shift.field, shift.domain) else Why.AMBIGUOUS
    return c.Unheard(
        gap=Gap.VALUE,
        domain=shift.domain,
        field=shift.field,
        why=why,
        text=shift.text,
        span=shift.span,
        source=c.STATE,
    )


def _is_no_search(wish: c.Wish) -> bool:
    """It copies the name of the venue in focus, or only lies behind a question about it."""
    return isinstance(wish, c.Copy) and (wish.field == "name" or wish.source == c.QUESTION)


def _moved(before: State, state: State) -> set[Slot]:
    moved = {
        (domain, slot)
        for domain, slots in state.belief.items()
        for slot, value in slots.items()
        if before.belief.get(domain, {}).get(slot) != value
    }
    moved |= {
        (domain, "day") for domain, date in state.dates.items() if before.dates.get(domain) != date
    }
    moved |= {(domain, slot) for domain, slot, _ in set(state.excluded) - set(before.excluded)}
    return moved | {(limit.domain, limit.slot) for limit in set(state.limits) - set(before.limits)}


def asked_before(before: State) -> tuple[str, ...]:
    """The facts that were asked for before we asked which venue was meant."""
    return before.pending.asked if isinstance(before.pending, Choice) else ()
