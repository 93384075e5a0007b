"""An evaluation with no model: the clerks' own replies, with the mistakes that a test asks for."""

from dataclasses import replace

from dora.dialogue.turns import Reply
from dora.evaluation.job import Evaluation, Setting
from dora.evaluation.replay import Replay, Trace
from dora.evaluation.scores.scorer import Scorer


def scripted_run(corpus, mistakes=None, *, split="test"):
    """`mistakes` maps (dialogue id, turn index) to a `belief`, or to fields of the reply."""
    dialogues = corpus.splits[split]
    replay = Replay(
        {
            d.id: [
                _trace(e, **(mistakes or {}).get((d.id, i), {})) for i, e in enumerate(d.exchanges)
            ]
            for d in dialogues
        }
    )
    return Evaluation(
        scores=replace(
            Scorer(corpus).score(replay.predictions, split), voice="model", fallback_rate=0.125
        ),
        setting=Setting(
            split=split, previous_actions="own", oracle_state=False, limit=None, batch_size=1
        ),
        dialogues=dialogues,
        replay=replay,
        replay_seconds=1.0,
        corpus_sha256=corpus.sha256,
    )


def _trace(exchange, *, belief=None, **fields):
    reply = Reply(
        text=exchange.clerk,
        template=exchange.template,
        actions=exchange.actions,
        policy_actions=exchange.actions,
        rules=(),
        matches={},
        venue=None,
        booking=None,
        handoff=False,
        fallback=False,
    )
    return Trace(belief or exchange.belief, exchange.domains, replace(reply, **fields))
