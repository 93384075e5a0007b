"""One annotated dialogue, turn by turn."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dora.dialogue.actions import Act, Action
from dora.dialogue.schema import DOMAINS
from dora.dialogue.state import Belief
from dora.evaluation.corpus import acts, beliefs, templates
from dora.evaluation.corpus.dialogues import Exchange
from dora.evaluation.corpus.records import TurnRecord


class _Said(NamedTuple):
    actions: tuple[Action, ...]
    template: str
    reference: str
    named: tuple[str, str] | None


def read_exchanges(log: Sequence[TurnRecord], goal: Sequence[str]) -> Iterator[Exchange]:
    labels: Belief = {}
    belief: Belief = {}
    domains: tuple[str, ...] = ()
    booked: frozenset[str] = frozenset()
    recent = list(goal)  # domains, the latest mentioned first
    for user, clerk in zip(log[::2], log[1::2], strict=False):
        old_labels, old_belief, old_booked = labels, belief, booked
        labels = beliefs.read_labels(clerk.metadata, labels)
        belief = belief if labels is old_labels else beliefs.clean_belief(labels)
        gates = beliefs.slot_gates(old_belief, belief)
        booked = beliefs.booked_domains(clerk.metadata)

        changed = [domain for domain, _ in gates]
        # MultiWOZ 2.0 has no user acts; a change of belief is the next best sign.
        by_user = changed if user.dialog_act is None else _domains(user)
        by_clerk = _domains(clerk)
        domains = tuple(dict.fromkeys(by_user + by_clerk)) or domains
        recent = list(dict.fromkeys([*by_clerk, *changed, *by_user, *recent]))
        booking = acts.booking_domain(clerk.acts, [*sorted(booked - old_booked), *recent])

        text = " ".join(clerk.text.split())
        said = _read_clerk(text, clerk, booking)
        heard = acts.parse_all(user.acts)
        yield Exchange(
            user=" ".join(user.text.split()),
            clerk=text,
            domains=domains,
            belief=belief,
            gates=gates,
            informed=tuple(a for a in heard if a.act is Act.INFORM and a.slot),
            requests=tuple(
                dict.fromkeys((a.domain, a.slot) for a in heard if a.act is Act.REQUEST and a.slot)
            ),
            actions=said.actions,
            template=said.template,
            named=said.named,
            booked=booked,
            reference=said.reference,
            labelled=labels,
        )


def _domains(turn: TurnRecord) -> list[str]:
    return acts.act_domains([*turn.acts, *(span[0] for span in turn.span_info or ())])


def _read_clerk(text: str, turn: TurnRecord, booking: str | None) -> _Said:
    actions = acts.parse_all(turn.acts, booking=booking)
    hints: list[int | None] = [None] * len(actions)
    for label, slot, value, first, _ in turn.span_info or ():
        action = acts.parse(label, slot, value, booking=booking)
        if action is None:
            continue
        same = (i for i, other in enumerate(actions) if hints[i] is None and other == action)
        if (index := next(same, None)) is not None:
            hints[index] = first

    places = templates.locate(text, actions, hints)
    spans = [span for span in places if span]
    annotated = [
        span
        for span, hint in zip(places, hints, strict=True)
        if span and (hint is not None or turn.span_info is None)
    ]
    ordered = acts.spoken_order(actions, [span.start if span else None for span in places])
    names = [
        (action.domain, action.value)
        for action in ordered
        if action.value and action.domain in DOMAINS and action.slot == DOMAINS[action.domain].label
    ]
    return _Said(
        actions=ordered,
        template=templates.template(text, actions, spans),
        reference=templates.replace(text, annotated),
        named=names[-1] if names else None,
    )
