"""Steps 7 and 8: takes the generator's best true template, or a plain one, and fills it in."""

from collections.abc import Sequence

from dora.dialogue.actions import Act, Action
from dora.dialogue.draft import Draft
from dora.dialogue.model import Model, Situation
from dora.dialogue.replies.lexicaliser import fill
from dora.dialogue.replies.plain import Wording, plain_template
from dora.dialogue.replies.verifier import can_generate, says_exactly
from dora.dialogue.turns import Reply


def respond(model: Model, drafts: Sequence[Draft], situations: Sequence[Situation]) -> list[str]:
    """Each turn's template, or "" if the generator wrote none that says exactly its actions."""
    templates = [""] * len(drafts)
    asked = [at for at, draft in enumerate(drafts) if can_generate(draft.actions)]
    if not asked:
        return templates
    written = model.respond(
        [situations[at] for at in asked], [tuple(drafts[at].actions) for at in asked]
    )
    for at, candidates in zip(asked, written, strict=True):
        draft = drafts[at]
        true = [template for template in candidates if says_exactly(template, draft.actions)]
        templates[at] = true[_repeats(draft) % len(true)] if true else ""
    return templates


def lexicalise(draft: Draft, template: str, policy: tuple[Action, ...], wording: Wording) -> Reply:
    said = template or plain_template(
        draft.actions, wording=wording, domains=tuple(draft.world.sizes), variant=_repeats(draft)
    )
    return Reply(
        text=fill(said, draft.actions, wording),
        template=said,
        actions=tuple(draft.actions),
        policy_actions=policy,
        rules=tuple(draft.fired),
        matches={d: found.count for d, found in draft.matches.items() if d in draft.domains},
        venue=draft.in_focus() if draft.domain else None,
        booking=draft.booking,
        handoff=any(action.act is Act.HANDOFF for action in draft.actions),
        fallback=not template,
    )


def _repeats(draft: Draft) -> int:
    """A number that moves on whenever the same actions come twice running."""
    same = {a.key for a in draft.actions} == {a.key for a in draft.before.last_actions}
    return (draft.before.turn % 2 + 1) if same else 0
