"""Scores as text for a terminal."""

from collections.abc import Iterator

from dora.evaluation.scores.totals import Scores

LABELS = {
    "inform": "Inform",
    "success": "Success",
    "bleu": "BLEU",
    "combined": "Combined",
    "joint_goal_accuracy": "Joint goal accuracy",
}


def summarise(scores: Scores) -> str:
    return "\n".join(_lines(scores))


def _lines(scores: Scores) -> Iterator[str]:
    yield (
        f"{scores.dialogues} dialogues, {scores.turns} turns; "
        f"{scores.states} states, {scores.active_domains} active domains"
    )
    missing = scores.missing
    gaps = {"dialogues": dict.fromkeys(missing.dialogues, 1), "turns": missing.turns}
    for kind, counts in {**gaps, "states": missing.states}.items():
        if counts:
            ids = ", ".join(list(counts)[:5]) + (", ..." if len(counts) > 5 else "")
            yield f"Missing {kind}: {sum(counts.values())} ({ids})"
    yield ""
    for name, label in LABELS.items():
        if name in scores.intervals:
            low, high = scores.intervals[name]
            yield f"{label:<20}{getattr(scores, name):>6.1f}   95%: {low:.1f} to {high:.1f}"
    if scores.slot_f1 is not None:
        yield f"{'Slot F1':<20}{scores.slot_f1:>6.1f}"
    yield f"{'Unrequested':<20}{scores.unrequested:>6.2f}   clerks: {scores.unrequested_clerks:.2f}"
    if scores.voice == "model":
        yield f"{'Fallback rate':<20}{scores.fallback_rate:>7.1%}"
    yield f"\n{'':<20}Inform  Success"
    baselines = {"Placeholder spam": scores.spam, "Human clerks": scores.clerks}
    for label, rates in {**scores.by_domain, **baselines}.items():
        yield f"{label:<20}{rates['inform']:>6.1f}{rates['success']:>9.1f}"
    yield "\nRichness: " + ", ".join(
        f"{name.replace('_', ' ')} {value:g}" for name, value in scores.richness.items()
    )
    if scores.causes:
        yield "Failed dialogues: " + ", ".join(
            f"{cause['cause']} {cause['dialogues']}" for cause in scores.causes
        )
