"""Plain sentences built from the actions, for whatever the generator cannot say truly."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dora.dialogue.actions import GENERAL, OTHER, Act, Action
from dora.dialogue.replies import phrases
from dora.dialogue.replies.descriptions import Slots, booking, facts, kind, listing
from dora.dialogue.schema import DOMAINS


@dataclass(frozen=True, kw_only=True)
class Wording:
    """The operator's own sentences. A template holds them as `[greeting]` and `[handoff]`."""

    greeting: str | None = None
    handoff_text: str | None = None


def plain_template(
    actions: Sequence[Action], *, wording: Wording, domains: Sequence[str], variant: int = 0
) -> str:
    """`domains` are those with rows, and `variant` changes the words of a repeated reply."""
    sentences = []
    for group in _groups(actions):
        if group[0].domain == GENERAL:
            alone = len(actions) == 1
            sentences.append(_general(group[0].act, wording, domains, variant, alone=alone))
        else:
            sentences.append(_sentence(group))
    if variant and actions[0].domain != GENERAL and actions[0].act in (Act.REQUEST, Act.INVALID):
        sentences.insert(0, phrases.AGAIN[variant % len(phrases.AGAIN)])
    return " ".join(sentences)


def _groups(actions: Sequence[Action]) -> Iterator[list[Action]]:
    """Runs of one act on one venue or booking."""
    group: list[Action] = []
    for action in actions:
        if group:
            acts = {group[0].act, action.act}
            same = group[0].domain == action.domain and (
                len(acts) == 1 or acts == {Act.INFORM, Act.RECOMMEND}
            )
            if not same or group[-1].slot == "reference":
                yield group
                group = []
        group.append(action)
    if group:
        yield group


def _general(
    act: Act, wording: Wording, domains: Sequence[str], variant: int, *, alone: bool
) -> str:
    if act is Act.GREET and wording.greeting:
        return "[greeting]"
    if act is Act.HANDOFF and wording.handoff_text:
        return "[handoff]"
    options = phrases.GENERAL[act]
    services = listing(
        [phrases.SERVICES[d] for d in phrases.SERVICES if d in domains] or ["nothing yet"], "and"
    )
    sentence = options[variant % len(options)].format(services=services)
    return f"{sentence} {phrases.OPEN_QUESTION}" if act is Act.RESTART and alone else sentence


def _sentence(group: Sequence[Action]) -> str:
    domain, act = DOMAINS[group[0].domain], group[0].act
    slots: Slots = {action.slot: action.value for action in group if action.slot}
    match act:
        case Act.INFORM | Act.RECOMMEND:
            return facts(domain, slots)
        case Act.UNKNOWN:
            unknown = listing([phrases.NOUNS.get(slot, slot) for slot in slots], "or")
            return f"I'm sorry, I don't have {f'the {unknown}' if slots else 'that information'}."
        case Act.REQUEST:
            return _request(domain.name, list(slots))
        case Act.SELECT:
            return _choice(domain.name, group)
        case Act.INVALID:
            return " ".join(dict.fromkeys(phrases.INVALID[slot] for slot in slots))
        case Act.NOOFFER if "name" in slots:
            return "I'm sorry, I can't find a place called [name]."
        case Act.NOOFFER:
            other = "other " * (OTHER in slots)
            return f"I'm sorry, there are no {other}{kind(domain, slots, plural=True)}."
        case Act.ALTERNATIVE if domain.label in slots:
            return f"{facts(domain, slots, offer=True)} Would you like that instead?"
        case Act.ALTERNATIVE:
            return phrases.INSTEAD[next(iter(slots))]
        case Act.UNAVAILABLE:
            return f"I'm sorry, I can't help with {phrases.SERVICES[domain.name]}."
        case Act.NOBOOK if not slots:
            return f"I'm sorry, I can't make bookings for {phrases.SERVICES[domain.name]}."
        case Act.OFFERBOOK if not slots:
            return phrases.OFFERS[domain.name]
    frame = phrases.BOOKINGS["offerchange" if "change" in slots else act]
    return frame.format(booking=booking(domain, slots))


def _request(domain: str, slots: list[str]) -> str:
    questions = phrases.QUESTIONS | phrases.DOMAIN_QUESTIONS.get(domain, {})
    if " ".join(slots) in questions:
        return f"{questions[' '.join(slots)]}?"
    first, *others = (questions[slot] for slot in slots)
    rest = [other[0].lower() + other[1:] for other in others]
    return f"{', '.join([first, *rest[:-1]])}, and {rest[-1]}?"


def _choice(domain: str, group: Sequence[Action]) -> str:
    slot = group[0].slot
    count = sum(action.slot == slot for action in group)
    if slot == DOMAINS[domain].label:
        each = f"[{slot}] at [leave]" if DOMAINS[domain].timetabled else f"[{slot}]"
        return f"I have {listing([each] * count, 'and')}. Which one would you like?"
    frame, each = phrases.CHOICES.get(slot or "", ("Would you prefer {}?", f"[{slot}]"))
    return frame.format(listing([each] * count, "or"))
