"""Step 8's two ends: what the voice is given, and the reply that the caller gets."""

from collections.abc import Iterator, Sequence

from dora.dialogue import commands as c
from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.commands import Gap
from dora.dialogue.frozen import replace
from dora.dialogue.model import Situation
from dora.dialogue.pending import ReadBack
from dora.dialogue.replies.voice import Said, Speech, Voice
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.turns import Reply, Trouble
from dora.dialogue.venues import Query, Venue
from dora.dialogue.world import World

_SUGGESTED = 4


def speech_of(
    world: World,
    actions: Sequence[Action] = (),
    *,
    variant: int = 0,
    situation: Situation | None = None,
) -> Speech:
    return Speech(
        actions=tuple(actions),
        schema=world.schema,
        served=tuple(world.sizes),
        own=world.own,
        variant=variant,
        situation=situation,
    )


def variant_of(scene: Scene, outcome: Outcome) -> int:
    """A number that moves on whenever the same actions come twice running."""
    same = {a.key for a in outcome.actions} == {a.key for a in scene.before.last_actions}
    return (scene.before.turn % 2 + 1) if same and not (scene.changed or outcome.booking) else 0


def suggestions_for(voice: Voice, speech: Speech, world: World) -> tuple[str, ...]:
    return voice.suggest(
        speech, lambda name, field: world.catalogue.options(Query(name), field, limit=_SUGGESTED)
    )


def reply_of(
    scene: Scene,
    outcome: Outcome,
    said: Said,
    policy: tuple[Action, ...],
    suggestions: tuple[str, ...],
) -> Reply:
    state = outcome.state
    return Reply(
        text=said.text,
        template=said.template,
        actions=said.actions,
        policy_actions=policy,
        rules=outcome.fired,
        matches={
            name: found.count for name, found in scene.matches.items() if name in state.domains
        },
        venue=scene.world.venue(state.focus.get(state.domain)),
        booking=outcome.booking,
        handoff=any(action.act is Act.HANDOFF for action in outcome.actions),
        fallback=said.fallback,
        commands=scene.heard.commands,
        venues=tuple(_named(scene, outcome)),
        suggestions=suggestions,
        missed_lookup=state.guesses > scene.before.guesses,
        troubles=tuple(_troubles(replace(scene, state=state), outcome)),
    )


def _named(scene: Scene, outcome: Outcome) -> Iterator[Venue]:
    """The rows that the reply names, in its order."""
    world, state = scene.world, outcome.state
    labels = [
        (a.domain, a.value)
        for a in outcome.actions
        if a.domain != GENERAL and a.slot == world.schema[a.domain].label
    ]
    if not labels:
        return
    compared = (venue for each in scene.heard.all(c.Compare) for venue in each.venues)
    booked = (
        (b.venue_id for b in scene.bookings)
        if any(a.slot == "reference" for a in outcome.actions)
        else ()
    )
    ids = dict.fromkeys((*state.offered, *compared, *state.focus.values(), *booked))
    known, named = [venue for venue in map(world.venue, ids) if venue], set[int]()
    for name, label in labels:
        rows = [venue for venue in known if (venue.domain, venue.label) == (name, label)]
        rows = rows or list(
            world.catalogue.search(Query(name, {world.schema[name].label: label or ""})).venues[:1]
        )
        if venue := next((row for row in rows if row.id not in named), None):
            named.add(venue.id)
            yield venue


def _troubles(scene: Scene, outcome: Outcome) -> Iterator[Trouble]:
    acts, before = {action.act for action in outcome.actions}, scene.before
    ordering = before.wanted or isinstance(before.pending, ReadBack)
    unanswered = scene.heard.gaps(Gap.QUESTION) or (scene.has(c.Ask) and Act.UNKNOWN in acts)
    troubles = {
        Trouble.UNHEARD: any(each.gap is not Gap.QUESTION for each in scene.heard.all(c.Unheard)),
        Trouble.UNANSWERED: unanswered,
        Trouble.REPEATED: scene.state.stalled > 0 and not scene.has(c.OffTopic, c.Unheard),
        Trouble.CORRECTED: scene.has(c.Reopen) or (scene.has(c.Deny) and scene.changed),
        Trouble.UNDONE: Act.UNDO in acts,
        Trouble.GIVEN_UP: ordering
        and not (scene.state.wanted or scene.state.pending or outcome.booking),
    }
    return (trouble for trouble, holds in troubles.items() if holds)
