"""`dora train caspi`: folds, then the reward, then the policy. Each is a point to resume from."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from dora.errors import DoraError
from dora.training.caspi import rollouts, weights
from dora.training.caspi.folds import Baselines
from dora.training.caspi.improvement import improvement_loss, tabulate
from dora.training.caspi.lines import write_lines
from dora.training.caspi.pairwise import Pair, learn_reward, preferred_pair, scored_pairs
from dora.training.caspi.preferences import check_preferences, read_preferences
from dora.training.caspi.settings import PRESETS, Settings
from dora.training.options import Options
from dora.training.policy.descent import Phase
from dora.training.policy.episodes import Episode
from dora.training.policy.optimiser import PolicyOptimiser
from dora.training.policy.workbench import Material, Workbench, read_start
from dora.training.run import Run

# Where the first two phases end, as shares of --minutes.
FOLDS_END = 0.5
REWARD_END = 0.75


def train_caspi(
    options: Options,
    changes: Mapping[str, Any] | None = None,
    *,
    preferences: Path | None = None,
    material: Material | None = None,
) -> dict[str, Any]:
    """Leaves the best checkpoint in `options.out`, and gives the reward's accuracy."""
    start = read_start(options)
    settings = replace(PRESETS[start.config.preset], **changes or {})
    material = material or Material(options.data)
    preferred = _preferred_pairs(preferences, material) if preferences else []
    run = Run(options, stage="caspi")
    bench = Workbench.load(start, material)
    bench.policy.network.to(run.accelerator.device)
    optimiser = PolicyOptimiser(run, bench, settings)
    episodes = bench.episodes(run)
    if len(episodes) < settings.folds:
        raise DoraError(
            f"{settings.folds} folds need as many dialogues, and there are {len(episodes)}; "
            "lower --folds or raise --fraction"
        )
    notes = run.position.notes
    with run:
        if "reward" not in notes:
            pools = _roll_out(run, bench, settings, episodes, optimiser)
            notes["reward"] = _weigh(run, settings, episodes, pools, preferred)
            optimiser.save()
        learned = weights.read_weights(options.out / weights.FILE)
        gains = {(line.dialogue, line.turn): line.weight for line in learned}
        turns = [
            (step, gains[episode.dialogue.id, turn])
            for episode in episodes
            for turn, step in enumerate(episode.steps)
            if step.exchange.actions
        ]
        optimiser.fit(
            tabulate([step for step, _ in turns], [gain for _, gain in turns]),
            partial(improvement_loss, bench.policy, settings),
            phase=Phase(run, "training", first=REWARD_END),
            record={"reward": notes["reward"]},
        )
    return notes["reward"]


def _preferred_pairs(path: Path, material: Material) -> list[Pair]:
    preferences = read_preferences(path)
    train = {dialogue.id: dialogue for dialogue in material.corpus.splits["train"]}
    check_preferences(path, preferences, train)
    return [preferred_pair(each, train[each.dialogue]) for each in preferences]


def _roll_out(
    run: Run,
    bench: Workbench,
    settings: Settings,
    episodes: Sequence[Episode],
    optimiser: PolicyOptimiser,
) -> dict[str, rollouts.Pool]:
    file, notes = run.options.out / rollouts.FILE, run.position.notes
    finished = notes.get("folds", 0)
    pools = {pool.dialogue: pool for pool in rollouts.read_pools(file)} if finished else {}
    baselines = Baselines(run, bench, settings, phase=Phase(run, "folds", last=FOLDS_END))
    for fold in range(finished, settings.folds):
        pools |= {pool.dialogue: pool for pool in baselines.pools(episodes, fold)}
        if run.accelerator.is_main_process:
            write_lines(file, pools.values())
        notes["folds"] = fold + 1
        optimiser.save()
    return pools


def _weigh(
    run: Run,
    settings: Settings,
    episodes: Sequence[Episode],
    pools: Mapping[str, rollouts.Pool],
    preferred: Sequence[Pair],
) -> dict[str, Any]:
    """Learn the reward, and write each turn's weight."""
    dialogues = [episode.dialogue for episode in episodes]
    groups = [pairs for d in dialogues if (pairs := scored_pairs(pools[d.id], d))]
    if not groups:
        raise DoraError(
            "every baseline acted as the clerks did, so no pair differs; raise --fraction"
        )
    phase = Phase(run, "reward", first=FOLDS_END, last=REWARD_END)
    network, figures = learn_reward(run, groups, preferred, settings, phase=phase)
    run.log("reward accuracy", figures)
    if run.accelerator.is_main_process:
        learned = list(weights.turn_weights(network, dialogues, gamma=settings.gamma))
        write_lines(run.options.out / weights.FILE, learned)
        run.log("weights", weights.spread([line.weight for line in learned]))
    run.accelerator.wait_for_everyone()
    return figures
