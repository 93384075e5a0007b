"""A roll-out must end as the engine's own replay of the same actions would."""

import pytest

from dora.dialogue.actions import Action
from dora.dialogue.rules import load_rules
from dora.evaluation.replay import replay
from dora.evaluation.scores.scorer import Scorer
from tests.training.tiny_policy import GoldTracker


def clerk(exchange):
    return tuple(Action(a.domain, a.act, a.slot) for a in exchange.actions)


def silent(exchange):
    return (Action.from_key("general-reqmore"),)


def spam(exchange):
    slots = ("name", "id", "phone", "address", "postcode", "reference")
    return tuple(Action.from_key(f"{d}-inform-{slot}") for d in exchange.domains for slot in slots)


def outcome(episode, policy, rules="none"):
    rollout = [policy(step.exchange) for step in episode.steps]
    return episode.outcome(episode.said(rollout, load_rules(rules)))


@pytest.mark.parametrize("rules", ["none", "default"])
@pytest.mark.parametrize("policy", [clerk, silent, spam])
def test_a_roll_out_is_judged_as_the_engines_replay_is(gold, episodes, policy, rules):
    model, scorer = GoldTracker(gold.corpus), Scorer(gold.corpus)
    for episode in episodes.values():
        dialogue, exchanges = episode.dialogue, iter(episode.dialogue.exchanges)
        model.decide = lambda situations, exchanges=exchanges: [policy(next(exchanges))]
        (traces,) = replay(
            [dialogue],
            model=model,
            rules=load_rules(rules),
            tables=gold.corpus.tables,
            progress=False,
        ).traces.values()
        templates, beliefs = [t.reply.template for t in traces], [t.belief for t in traces]
        assert outcome(episode, policy, rules) == scorer.outcome(dialogue, templates, beliefs)


def test_one_roll_out_leaves_no_trace_on_the_next(episodes):
    episode = episodes["mul0003"]
    first = outcome(episode, silent)
    assert not first.success
    assert outcome(episode, clerk).success
    assert outcome(episode, spam).unrequested > 0
    assert outcome(episode, silent) == first
