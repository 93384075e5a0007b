"""What the customer might say next. Only the yes to a read-back leads straight to a write."""

from collections.abc import Callable, Iterator, Sequence

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.replies.book import PHRASES, required
from dora.dialogue.replies.lexicaliser import lexicalise
from dora.dialogue.replies.speech import Speech
from dora.dialogue.replies.wording import Wording
from dora.dialogue.schema import Kind

Options = Callable[[str, str], Sequence[str]]
"""The commonest values of a domain's field."""

_MOST, _MOST_OPTIONS = 4, 3
_TOLD = (Act.INFORM, Act.UNKNOWN)
_WRITTEN = (Act.BOOK, Act.CHANGE, Act.CANCEL, Act.UNDO)


def suggest(w: Wording, speech: Speech, options: Options) -> tuple[str, ...]:
    said = []
    for domain, name, offered in _occasions(speech, options):
        w.domain, w.own = speech.domain(domain), speech.is_own(domain)
        told = [w.noun(a.slot) for a in speech.actions if a.slot and a.act in _TOLD]
        for phrase in w.variants(name) if name in PHRASES else ():
            if any(noun in phrase for noun in told):
                continue
            marks = [w.value(a) for a in offered[:_MOST_OPTIONS]] if required(phrase) else [""]
            said += [w.render(phrase, {"value": mark}) for mark in marks]
    texts = (lexicalise(each, list(w.values), w.domain.noun, w.domain.plural) for each in said)
    return tuple(dict.fromkeys(filter(None, texts)))[:_MOST]


def _occasions(speech: Speech, options: Options) -> Iterator[tuple[str, str, Sequence[Action]]]:
    """The phrases that suit the reply, each with its domain and the values on offer."""
    actions, acts = speech.actions, {action.act for action in speech.actions}
    topic = next((a.domain for a in reversed(actions) if a.domain != GENERAL), GENERAL)
    domain = speech.domain(topic)
    offers = [a for a in actions if a.act in (Act.SELECT, Act.ALTERNATIVE) and a.value]
    offers = offers or [a for a in actions if a.act is Act.AVAILABLE and a.slot == "time"]
    asked = next((a.slot for a in actions if a.act in (Act.REQUEST, Act.SELECT)), None)
    if any(a.act is Act.OFFERBOOK and (a.slot or Act.AVAILABLE in acts) for a in actions):
        yield topic, "suggest_read_back", ()
    elif asked or Act.ALTERNATIVE in acts:
        slots = [action.slot or "" for action in offers] or [""]
        slot = asked or (domain.label if domain.label in slots else slots[-1])
        values = [action for action in offers if action.slot == slot]
        if not values and domain.kind(slot) is Kind.TERM and slot in domain.fields:
            values = [Action(topic, Act.SELECT, slot, value) for value in options(topic, slot)]
        if len(set(values)) < len(values):  # branches of one chain
            yield topic, "suggest_branch", [action for action in offers if action.slot == "address"]
        elif slot in (domain.label, domain.rules.holds):
            yield (
                topic,
                "suggest_name" if slot == domain.label else "suggest_resource",
                values,
            )
        elif domain.kind(slot) is Kind.TERM and slot not in domain.required:
            yield topic, "suggest_term", values
        elif slot in domain.details:  # the last detail would complete the order, however it is put
            more = sum(a.act is Act.REQUEST and a.slot in domain.details for a in actions) > 1
            safe = asked and (more or domain.rules.confirm == "always" or Act.AVAILABLE in acts)
            yield (
                topic,
                "suggest_option" if safe and values else f"suggest_{slot}" * bool(safe),
                values,
            )
            yield topic, "suggest_free_times" * (slot == "time" and not (safe and values)), ()
        yield topic, "suggest_instead" * (Act.ALTERNATIVE in acts), ()
    elif not acts.isdisjoint(_WRITTEN):
        yield topic, "suggest_booked", ()
    elif _tells_of_a_row(speech, topic):
        yield topic, "suggest_venue" * bool(domain.search), ()
    elif acts.isdisjoint((Act.BYE, Act.HANDOFF)):
        for name in speech.served:
            each = speech.domain(name)
            labels = options(name, each.label) if each.declared else ()
            values = [Action(name, Act.SELECT, each.label, label) for label in labels]
            yield name, "suggest_own" if name in speech.own else "suggest_start", values


def _tells_of_a_row(speech: Speech, topic: str) -> bool:
    """A venue or a service, and not the site's own business."""
    domain = speech.domain(topic)
    told = {a.slot for a in speech.actions if a.act in (Act.INFORM, Act.RECOMMEND, Act.COMPARE)}
    if topic in speech.own:
        return domain.declared and domain.label in told
    return topic != GENERAL and bool(told)
