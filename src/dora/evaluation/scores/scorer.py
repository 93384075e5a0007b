"""Scores a whole run, or cheaply one dialogue."""

from collections import Counter
from collections.abc import Iterator, Sequence

from dora.dialogue.state import Belief
from dora.errors import DoraError
from dora.evaluation.corpus.dialogues import Corpus, Dialogue
from dora.evaluation.corpus.files import SCORED_TABLES
from dora.evaluation.scores import bootstrap, causes, language, responses, totals
from dora.evaluation.scores.bootstrap import DialogueScore
from dora.evaluation.scores.predictions import PredictedTurn, Predictions, find_missing
from dora.evaluation.scores.responses import standard_response
from dora.evaluation.scores.states import BOOKING_NAMES, ScoredState, active_domains, standard_state
from dora.evaluation.scores.success import Outcome, ScoredTurn, judge
from dora.evaluation.scores.tables import Tables
from dora.evaluation.scores.totals import Scores
from dora.evaluation.scores.tracking import compare

_SPAM = responses.items("[name] [trainid] [phone] [address] [postcode] [reference]")


class Scorer:
    """Searches are cached, so keep one for as long as its corpus."""

    def __init__(self, corpus: Corpus) -> None:
        if lacking := [f"{d}_db.json" for d in SCORED_TABLES if d not in corpus.raw_tables]:
            raise DoraError(
                f"this copy of MultiWOZ lacks the venue tables ({', '.join(lacking)}); give --data "
                "a folder that holds them beside the dialogues, or run `dora data fetch`"
            )
        self._corpus = corpus
        self._tables = Tables(corpus.raw_tables)

    def outcome(
        self, dialogue: Dialogue, templates: Sequence[str], beliefs: Sequence[Belief]
    ) -> Outcome:
        """Inform and Success, from the engine's own templates and belief states, one a turn."""
        if not len(templates) == len(beliefs) == len(dialogue.exchanges):
            raise ValueError(f"{dialogue.id} needs one template and one belief for each turn")
        states = [self._tables.normalise(standard_state(belief)) for belief in beliefs]
        said = [standard_response(template) for template in templates]
        turns = _turns(dialogue, said, states, active_domains(states))
        return judge(dialogue.goal, turns, self._tables)

    def gold_states(self, dialogue: Dialogue) -> list[ScoredState]:
        return [self._tables.normalise(standard_state(e.labelled)) for e in dialogue.exchanges]

    def score(
        self,
        predictions: Predictions,
        split: str,
        *,
        allow_missing: bool = False,
        limit: int | None = None,
    ) -> Scores:
        """Every score. With `limit`, the split is its first dialogues."""
        whole = self._corpus.splits[split][:limit]
        scope = f"the first {limit} of the {split} split" if limit else f"the {split} split"
        missing = find_missing(predictions, whole, scope=scope, allow=allow_missing)
        dialogues = [dialogue for dialogue in whole if dialogue.id in predictions]
        every = [turn for turns in predictions.values() for turn in turns]
        tracked = not missing.states
        given = all(turn.active_domains is not None for turn in every)

        scored, spam, clerks = [], [], []
        for dialogue in dialogues:
            predicted = predictions[dialogue.id]
            gold = self.gold_states(dialogue)
            states = gold[: len(predicted)]
            if tracked:
                states = [self._tables.normalise(turn.state or {}) for turn in predicted]
            active = (
                [turn.active_domains or () for turn in predicted]
                if given
                else active_domains(states)
            )
            said = [turn.response for turn in predicted]
            turns = _turns(dialogue, said, states, active)
            scored.append(self._dialogue_score(dialogue, said, turns, gold))
            spammed = [turn._replace(items=_SPAM) for turn in turns]
            spam.append(judge(dialogue.goal, spammed, self._tables))
            human = _turns(dialogue, _references(dialogue), gold, active_domains(gold))
            clerks.append(judge(dialogue.goal, human, self._tables))

        measures, intervals = bootstrap.measures(scored), bootstrap.intervals(scored)
        precision, recall, f1 = totals.slot_scores(scored) if tracked else (None, None, None)
        if not tracked:
            del intervals["joint_goal_accuracy"]
        return Scores(
            dialogues=len(scored),
            turns=len(every),
            inform=round(measures["inform"], 1),
            success=round(measures["success"], 1),
            bleu=round(measures["bleu"], 2),
            combined=round(measures["combined"], 2),
            joint_goal_accuracy=round(measures["joint_goal_accuracy"], 2) if tracked else None,
            slot_f1=f1,
            slot_precision=precision,
            slot_recall=recall,
            unrequested=round(measures["unrequested"], 3),
            unrequested_clerks=totals.rates(clerks)["unrequested"],
            spam=totals.rates(spam),
            clerks=totals.rates(clerks),
            intervals=intervals,
            states="predicted" if tracked else "gold",
            active_domains="given" if given else "inferred",
            missing=missing,
            warnings=tuple(_warnings(every)),
            by_domain=totals.by_domain([score.outcome for score in scored]),
            by_turn=totals.by_turn(scored) if tracked else (),
            richness=language.richness([responses.normalise(turn.response) for turn in every]),
            causes=causes.rank({score.id: score.failures for score in scored}),
            wrong_slots=totals.wrong_slots(scored),
            per_dialogue=tuple(scored),
        )

    def _dialogue_score(
        self,
        dialogue: Dialogue,
        said: Sequence[str],
        turns: Sequence[ScoredTurn],
        gold: Sequence[ScoredState],
    ) -> DialogueScore:
        outcome = judge(dialogue.goal, turns, self._tables)
        return DialogueScore(
            id=dialogue.id,
            outcome=outcome,
            failures=tuple(causes.explain(dialogue.goal, turns, gold, outcome, self._tables)),
            active=tuple(turn.active for turn in turns),
            tracking=tuple(
                compare(self._tables.respell(turn.state), self._tables.respell(labels))
                for turn, labels in zip(turns, gold, strict=False)
            ),
            bleu_counts=language.bleu_counts(
                [responses.normalise(text) for text in said],
                [responses.normalise(text) for text in _references(dialogue)[: len(said)]],
            ),
        )


def _references(dialogue: Dialogue) -> list[str]:
    return [standard_response(exchange.reference) for exchange in dialogue.exchanges]


def _turns(
    dialogue: Dialogue,
    said: Sequence[str],
    states: Sequence[ScoredState],
    active: Sequence[tuple[str, ...]],
) -> list[ScoredTurn]:
    booked = (exchange.booked for exchange in dialogue.exchanges)
    return list(map(ScoredTurn, map(responses.items, said), states, active, booked))


def _warnings(turns: Sequence[PredictedTurn]) -> Iterator[str]:
    unknown = Counter(name for t in turns for name in responses.unknown_placeholders(t.response))
    if unknown:
        commonest = ", ".join(f"[{name[:40]}]" for name, _ in unknown.most_common(5))
        yield f"unknown placeholders were deleted ({unknown.total()} in all): {commonest}"
    if len({turn.active_domains is None for turn in turns}) > 1:
        yield "only some turns have active domains, so all were inferred"
    slots = {(d, s) for turn in turns for d, held in (turn.state or {}).items() for s in held}
    if misnamed := sorted({BOOKING_NAMES[slot] for slot in slots & BOOKING_NAMES.keys()}):
        yield (
            f"gold states call their booking slots {', '.join(misnamed)} and these states do not, "
            "which lowers joint goal accuracy and slot F1"
        )
