"""Step 1: marks a turn's text, and puts the state in the tracker's terms."""

from dora.dialogue.actions import GENERAL
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.linking import Linker
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.lexicon import Mark
from dora.dialogue.model import GENERIC, GENERIC_TERM, Context
from dora.dialogue.schema import Domain, Schema
from dora.dialogue.state import State
from dora.dialogue.values.readings import Shape
from dora.dialogue.values.scanning import scan
from dora.dialogue.world import World

MAX_READ = 480
"""Characters. The rest of a longer turn is Unheard, so that no text costs many usual turns."""

CONTACTS = (Shape.PHONE, Shape.EMAIL, Shape.REFERENCE)


def mark(text: str, state: State, world: World, linker: Linker | None) -> Utterance:
    text = text.encode(errors="replace").decode()  # a lone surrogate is no text
    read = text[:MAX_READ]
    return Utterance(
        text=text,
        marks=world.lexicon.mark(read),
        stretches=scan(read),
        state=_within(state, world.schema),
        world=world,
        linker=linker,
    )


def context_of(utterance: Utterance) -> Context:
    """The tracker knows every declared domain as one generic one, and its terms as one slot."""
    state, world = utterance.state, utterance.world

    declared = {name for name, domain in world.schema.items() if domain.declared}

    def known(domain: str) -> str:
        return GENERIC if domain in declared else domain

    def slot_of(domain: str, slot: str | None) -> str | None:
        generic = domain in declared and slot in world.schema[domain].search
        return GENERIC_TERM[1] if generic else slot

    marks = [
        mark if _has_a_query(world.schema[mark.slot[0]], mark) else replace(mark, slot=GENERIC_TERM)
        for mark in utterance.marks
    ]
    contacts = (each for each in utterance.stretches if each.shape in CONTACTS)
    marks += (Mark(each.start, each.end, (GENERAL, each.shape), True) for each in contacts)
    sole = [name for name in world.sole if world.schema[name].label in world.schema[name].search]
    # On one business's own site, every turn is about that business.
    domains = state.domains or (tuple(world.own) if len(world.sizes) == 1 else ())
    return Context(
        text=utterance.text[:MAX_READ],
        marks=tuple(marks),
        domains=tuple(dict.fromkeys(map(known, domains))),
        belief={
            known(domain): {slot_of(domain, slot) or slot: value for slot, value in slots.items()}
            for domain, slots in state.belief.items()
        },
        last_actions=tuple(
            replace(a, domain=GENERIC, slot=slot_of(a.domain, a.slot))
            if a.domain in declared
            else a
            for a in state.last_actions
        ),
        focus=tuple(dict.fromkeys(map(known, (*state.focus, *sole, *sorted(world.own))))),
    )


def _has_a_query(domain: Domain, mark: Mark) -> bool:
    return not domain.declared and mark.slot[1] in domain.slots


def _within(state: State, schema: Schema) -> State:
    """The state without any domain that the operator has since removed."""
    gone = {*state.domains, *state.belief, *state.focus, *state.wanted} - set(schema)
    if not gone:
        return state
    in_hand = state.domain not in gone
    return replace(
        state,
        domains=tuple(d for d in state.domains if d not in gone) if in_hand else (),
        belief={d: slots for d, slots in state.belief.items() if d not in gone},
        dates={d: date for d, date in state.dates.items() if d not in gone},
        focus={d: venue for d, venue in state.focus.items() if d not in gone},
        wanted=tuple(d for d in state.wanted if d not in gone),
        last_actions=tuple(a for a in state.last_actions if a.domain not in gone),
        pending=state.pending if in_hand else None,
        offered=state.offered if in_hand else (),
    )
