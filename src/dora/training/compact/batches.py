"""Examples as arrays. Nothing here touches the network, so other processes can do it."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from dora.dialogue.actions import Action
from dora.dialogue.model import Situation
from dora.model.compact.contexts import Contexts
from dora.model.compact.words import split_words
from dora.model.config import Config
from dora.training.compact.targets import policy_keys, sequences, tag_targets, tracker_targets
from dora.training.data.examples import Example
from dora.training.data.replies import Lesson, reply_lesson

Arrays = dict[str, NDArray[Any]]

_LONGEST_REPLY = 45  # words


class Preparer:
    def __init__(self, config: Config, tokenizer: Tokenizer) -> None:
        self._config = config
        self._contexts = Contexts(config, tokenizer)
        self._actions = {key: index for index, key in enumerate(config.actions)}
        self._words = {word: index for index, word in enumerate(config.words)}

    def turns(self, batch: Sequence[Example], *, replies: bool) -> Arrays:
        """`clerks` lists the turns that the policy learns from, if there are any."""
        inputs = self._contexts.initial([example.context for example in batch])
        arrays = {name: getattr(inputs, name) for name in ("ids", "features", "mask", "status")}
        arrays |= tracker_targets(batch, inputs, self._contexts, self._config)._asdict()
        arrays["tags"], arrays["tagged"] = tag_targets(batch, inputs, self._config)
        if turns := {at: e.situation for at, e in enumerate(batch) if e.situation and e.actions}:
            arrays["clerks"] = np.array(list(turns))
            arrays |= self.choices(list(turns.values()), [batch[at].actions for at in turns])
        if replies and (lessons := self.lessons((e.actions, e.template) for e in batch)):
            arrays |= self.replies(lessons)
        # Every float is a zero or a one, and a byte travels faster.
        return {k: a.astype(bool) if a.dtype == np.float32 else a for k, a in arrays.items()}

    def choices(
        self, situations: Sequence[Situation], actions: Sequence[Sequence[Action]]
    ) -> Arrays:
        known = self._actions
        rows = [[known[key] for key in policy_keys(turn) if key in known] for turn in actions]
        before, after = sequences(rows)
        return {"belief": self._contexts.belief(situations), "acted": before, "actions": after}

    def replies(self, lessons: Sequence[Lesson]) -> Arrays:
        before, after = sequences([[self._words[w] for w in split_words(t)] for _, t in lessons])
        flags, mask = self._contexts.actions([said for said, _ in lessons])
        return {"said": flags, "said_mask": mask, "written": before, "words": after}

    def lessons(self, replies: Iterable[Lesson]) -> list[Lesson]:
        """Those of the clerks' replies that the generator can write, and should."""
        lessons = (reply_lesson(actions, template) for actions, template in replies if template)
        return [lesson for lesson in lessons if lesson and self._can_write(lesson[1])]

    def _can_write(self, template: str) -> bool:
        words = split_words(template)
        return 0 < len(words) <= _LONGEST_REPLY and all(word in self._words for word in words)
