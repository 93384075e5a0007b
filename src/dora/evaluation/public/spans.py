"""The tracker's span F1 on RESTAURANTS-8K, as Coope et al. (2020) count it: both ends exact."""

from collections.abc import Sequence
from statistics import mean

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.model import Context, Model, Tag
from dora.evaluation.public.measures import asked
from dora.evaluation.public.readers import Said, labelled_spans

_DOMAIN = "restaurant"

Found = set[tuple[int, Tag, int, int]]  # each span, with its turn


def span_f1(turns: Sequence[Said], model: Model) -> dict[str, float]:
    """The mean over days, times, parties and names. A whole name is one span."""
    tracked = model.track([_context(turn) for turn in turns])
    if not tracked or tracked[0].tags is None:
        return {}
    right = {(at, *span) for at, turn in enumerate(turns) for span in labelled_spans(turn)}
    found = {(at, e.tag, *e.span) for at, each in enumerate(tracked) for e in each.tags or ()}
    pairs = [
        ({span for span in right if span[1] is tag}, {span for span in found if span[1] is tag})
        for tag in {span[1] for span in right}
    ]
    return {
        "exact": mean(2 * len(a & b) / (len(a) + len(b)) for a, b in pairs),
        "overlapping": mean(
            (_touched(a, b) + _touched(b, a)) / (len(a) + len(b)) for a, b in pairs
        ),
    }


def _context(turn: Said) -> Context:
    actions = tuple(
        Action(GENERAL if slot == "customer_name" else _DOMAIN, Act.REQUEST, slot)
        for slot in asked(turn)
    )
    return Context(text=turn.text, domains=(_DOMAIN,), focus=(_DOMAIN,), last_actions=actions)


def _touched(spans: Found, others: Found) -> int:
    return sum(any(o[0] == s[0] and o[2] < s[3] and s[2] < o[3] for o in others) for s in spans)
