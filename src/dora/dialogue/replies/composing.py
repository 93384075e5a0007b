"""Composes a reply from the phrase book: cuts the actions into runs, and words each run."""

from collections.abc import Iterator, Mapping

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.frozen import replace
from dora.dialogue.replies import bookings, venues
from dora.dialogue.replies.book import PHRASES
from dora.dialogue.replies.speech import Speech
from dora.dialogue.replies.venues import Run
from dora.dialogue.replies.wording import MARK, Wording, listing, sentences
from dora.dialogue.schema import MEASURES, Kind

_READ_BACKS = (
    Act.OFFERBOOK,
    Act.BOOK,
    Act.CHANGE,
    Act.CANCEL,
    Act.RECALL,
    Act.NOBOOK,
    Act.AVAILABLE,
)
_TELLING = (Act.INFORM, Act.RECOMMEND)
_GENERAL_NAMES = {
    Act.GREET: "greeting",
    Act.REQMORE: "anything_else",
    Act.INVALID: "not_understood",
    Act.NOBOOK: "not_booked",
    Act.RECALL: "no_booking",
}
_SORRY = "I'm sorry, "
_ANSWER = ("question", "answer")
_CUSTOMER = ("customer_name", "customer_phone", "customer_email")


def compose(w: Wording, speech: Speech, literal: Mapping[str, str | None]) -> str:
    """`literal` holds the operator's plain text for some phrases, which is no template."""
    runs, said = list(_runs(speech)), [""]
    for at, run in enumerate(runs):
        before = runs[at - 1] if at else ()
        w.domain, w.own = speech.domain(run[0].domain), speech.is_own(run[0].domain)
        w.before, w.last = before[0].act if before else "", at == len(runs) - 1
        text = _say(w, speech, run, before, literal)
        if text.startswith(_SORRY) and _SORRY in "".join(said):  # once is enough
            text = sentences([text.removeprefix(_SORRY)])
        rest = _left_out(w, run, text)
        said += (rest, text * (text not in said)) if text.endswith("?") else (text, rest)
    if speech.variant and runs and runs[0][0].act is Act.REQUEST and not speech.actions[0].remark:
        said[0] = w.say("again") if runs[0][0].slot else ""
    if not any(said):  # all that there was to say was our own name, if anything
        names = (w.say("this_is_us", name=w.value(a)) for a in speech.actions[:1] if a.value)
        said = [*names, w.say("ask_anything")]
    return " ".join(filter(None, said))


def _runs(speech: Speech) -> Iterator[list[Action]]:
    """Stretches of one act on one venue, booking or question."""
    run: list[Action] = []
    for action in speech.actions:
        if run and not _continues(run, action, speech.domain(action.domain).label):
            yield run
            run = []
        run.append(action)
    if run:
        yield run


def _continues(run: Run, action: Action, label: str) -> bool:
    act = run[0].act
    told = action.act in _TELLING or (action.act is Act.UNKNOWN and bool(action.slot))
    told = told and act in (*_TELLING, Act.RANK)
    if action.domain != run[0].domain or not (told or action.act is act):
        return False
    if action.slot == "whose":
        return False
    if act in (Act.REQUEST, Act.COMPARE) or (act is Act.SELECT and run[0].slot == label):
        return True
    if action.domain == GENERAL or act is Act.NOTED:
        return action.slot == "answer" != run[-1].slot or {run[0].slot, action.slot} <= {*_CUSTOMER}
    if act is Act.SELECT:
        return action.slot == run[0].slot
    several = action.slot == run[-1].slot != label and act in (Act.AVAILABLE, Act.ALTERNATIVE)
    seen = any(action.slot == other.slot for other in run if other.act is not Act.RANK)
    return (several or not seen) and action.act not in (Act.RANK, Act.INVALID)


def _say(
    w: Wording, speech: Speech, run: Run, before: Run, literal: Mapping[str, str | None]
) -> str:
    first = run[0]
    general = first.domain == GENERAL
    match first.act:
        case Act.REQUEST:
            return _request(w, run)
        case Act.ANSWER:
            return w.say("answer", **{s: m for s, m in w.slots(run).items() if s in _ANSWER})
        case Act.INFORM if general and first.slot == "contact" and first.value:
            phone = not any(map(str.isalpha, first.value))
            return w.say("contact", like="contact_phone" * phone, value=w.value(first))
        case Act.COMPARE:
            return venues.compare(w, run)
        case Act.INFORM | Act.RECOMMEND:
            return venues.inform(w, run)
        case Act.RANK:
            return venues.rank(w, run)
        case Act.SELECT:
            return venues.select(w, run)
        case Act.NOOFFER:
            return venues.no_offer(w, run)
        case Act.ALTERNATIVE:
            return bookings.alternative(w, run)
        case Act.UNAVAILABLE:
            return w.say("unavailable", services=w.say("service"))
        case Act.UNKNOWN if not general:
            return venues.unknown(w, run, label=venues.name(w, run))
        case Act.INVALID if first.slot:
            return _invalid(w, first)
        case act if act in _READ_BACKS and not (general and act in _GENERAL_NAMES):
            return bookings.read_back(w, run, before)
    name = _GENERAL_NAMES.get(first.act, first.act.value)
    name = f"{name}_{first.slot}" if f"{name}_{first.slot}" in PHRASES else name
    if literal.get(name):
        return w.hold(name, literal[name])
    words = {slot: mark for slot, mark in w.slots(run).items() if slot in _CUSTOMER}
    words["value"] = w.value(first)
    words["services"] = _services(w, speech) if first.act in (Act.GREET, Act.HELP) else ""
    return w.say(name, like=f"{name}_{first.remark}" if first.remark else "", **words)


def _services(w: Wording, speech: Speech) -> str:
    each = (
        replace(w, domain=speech.domain(name), own=name in speech.own) for name in speech.served
    )
    said = (v.say("own_service" if v.own else "service") for v in each if v.domain.way or not v.own)
    return listing(dict.fromkeys(said))


def _request(w: Wording, run: Run) -> str:
    asked = {action.slot: action for action in run if action.slot}
    customer = [asked.pop(slot) for slot in _CUSTOMER if slot in asked]
    plain = sorted(filter(w.is_plain, asked))
    together = "_".join(("ask", *plain))
    plain = plain if len(plain) > 1 and together in PHRASES else []
    questions = [_question(w, action) for slot, action in asked.items() if slot not in plain]
    questions += [w.say(together)] if plain else []
    if customer:
        fields = listing(w.field(action.slot) for action in customer)
        questions += [
            w.say("ask_customer", like=f"ask_customer_{customer[0].remark}", fields=fields)
        ]
    first, *rest = questions or [w.say("rephrase")]
    if not rest:
        return first
    rest = [each[0].lower() + each[1:] for each in rest]
    return f"{', '.join(each.rstrip('?') for each in (first, *rest[:-1]))}, and {rest[-1]}"


def _question(w: Wording, action: Action) -> str:
    kind, name = w.kind(action), f"ask_{action.slot}"
    if action.slot == "cancel":
        return w.say("offerbook_cancel")
    if name not in PHRASES or not w.is_plain(action.slot):
        name = (
            "ask_flag" if kind is Kind.FLAG else "ask_measure" if kind in MEASURES else "ask_field"
        )
    return w.say(name, like=f"{name}_{action.remark}", field=w.field(action.slot))


def _invalid(w: Wording, action: Action) -> str:
    w.excused += w.value(action)
    names = (f"invalid_{action.value}", f"invalid_{w.kind(action)}", "invalid")
    name = next(name for name in names if name in PHRASES)
    field = w.field("time" if w.kind(action) is Kind.TIME else action.slot)
    return w.say(name, field=field, when=w.hold("when", action.remark))


def _left_out(w: Wording, run: Run, text: str) -> str:
    """Plain statements of the values that the run's phrases had no place for."""
    said = {*MARK.findall(text + w.excused)}
    coded = [a for a in run if a.act is Act.RANK or a.slot == "booking" or _is_open(a)]
    left = [a for a in run if a.value and a not in coded and w.value(a)[1:-1] not in said]
    return sentences(venues.inform(replace(w, own=False), [action]) for action in left)


def _is_open(action: Action) -> bool:
    return action.slot == "open" and action.value in ("yes", "no")
