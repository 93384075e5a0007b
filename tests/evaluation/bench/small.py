"""Baselines of a few thousand weights, for tests."""

from dora.evaluation.bench import baselines


def shrink_baselines(monkeypatch):
    bert = {"hidden_size": 12, "intermediate_size": 12, "num_hidden_layers": 1}
    t5 = {"d_model": 8, "d_ff": 8, "d_kv": 4, "num_layers": 1, "num_heads": 2}
    monkeypatch.setattr(baselines, "BERT_BASE", {**baselines.BERT_BASE, **bert})
    monkeypatch.setattr(baselines, "T5_SMALL", {**baselines.T5_SMALL, **t5})
