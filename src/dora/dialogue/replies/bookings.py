"""Words for bookings: read-backs, refusals, and what would work instead."""

from dora.dialogue.actions import Act, Action
from dora.dialogue.frozen import replace
from dora.dialogue.replies import venues
from dora.dialogue.replies.book import PHRASES, render
from dora.dialogue.replies.venues import Run
from dora.dialogue.replies.wording import Wording, listing, sentences

_INSTEAD = [name for name in PHRASES if name.startswith("instead_")]


def read_back(w: Wording, run: Run, before: Run) -> str:
    """`before` is the run before: what it has just described is not described again."""
    act, slots, booking = run[0].act, w.slots(run), _booking(w, run)
    flags = [f"{act}_{action.slot}" for action in run if f"{act}_{action.slot}" in PHRASES]
    if act is Act.OFFERBOOK and not any(action.slot for action in run):
        needed = listing(map(w.field, (run[0].remark or "").split()))
        return sentences((w.say("offer_booking"), needed and w.say("offer_needs", fields=needed)))
    if act is Act.NOBOOK and not any(action.slot for action in run):
        return w.say("no_bookings", services=w.say("service"))
    if act is Act.OFFERBOOK and w.before == Act.AVAILABLE and booking == _booking(w, before):
        booking, w.excused = "", w.excused + booking
    words = {"booking": booking and booking + w.take("booking_for", slots)}
    words |= {"reference": slots.get("reference", "")}
    for action in (a for a in run if a.slot == "reason" and act is Act.NOBOOK):
        w.excused += w.value(action)
        said = _reason(action) and w.say(_reason(action), figure=w.hold("", action.remark))
        words["reason"] = w.hold("reason", w.plain(said)) if said else w.value(action)
    said = w.say(flags[-1] if flags else act, **words)
    note = w.take("booking_note" if act in (Act.BOOK, Act.CHANGE) else "booking_note_again", slots)
    return " ".join(filter(None, (note, said) if said.endswith("?") else (said, note)))


def alternative(w: Wording, run: Run) -> str:
    domain, slots = w.domain, w.slots(run)
    if any(action.slot == domain.label for action in run):
        if domain.timetabled or all(
            a.slot not in (*domain.booking, domain.rules.holds) for a in run
        ):
            return sentences((venues.inform(w, run, found="other_found"), w.say("other_venue")))
        return w.say("other_booking", booking=_booking(w, run))
    slots |= {"resource": held} if (held := venues.resource(w, run)) else {}
    return next(filter(None, (w.take(name, slots) for name in _INSTEAD)), "") or w.say(
        "other_venue"
    )


def worded(action: Action) -> Action:
    """A refusal's reason, in the book's own words."""
    if action.act is not Act.NOBOOK or action.slot != "reason" or not _reason(action):
        return action
    words = render(PHRASES[_reason(action)][0], {"figure": action.remark or ""})
    return replace(action, value=words)


def _booking(w: Wording, run: Run) -> str:
    slots = w.slots(action for action in run if action.slot != w.domain.label)
    named = {"name": venues.name(w, run), "resource": venues.resource(w, run)}
    return w.take("booking", slots | {key: mark for key, mark in named.items() if mark})


def _reason(action: Action) -> str:
    name = f"reason_{action.value}".replace("-", "_")
    return name if name in PHRASES else ""
