"""Step 8: says the actions, from the phrase book or in the generator's best true sentence."""

import re
from collections.abc import Sequence

from dora.dialogue.actions import GENERAL
from dora.dialogue.frozen import replace
from dora.dialogue.model import Model
from dora.dialogue.replies.bookings import worded
from dora.dialogue.replies.composing import compose
from dora.dialogue.replies.lexicaliser import lexicalise, template
from dora.dialogue.replies.speech import Said, Speech
from dora.dialogue.replies.suggestions import Options, suggest
from dora.dialogue.replies.verifier import can_generate, says_exactly
from dora.dialogue.replies.wording import Wording
from dora.dialogue.schema import Assistant

__all__ = ["Said", "Speech", "Voice"]


class Voice:
    def __init__(
        self,
        assistant: Assistant,
        model: Model,
        *,
        greeting: str | None = None,
        handoff_text: str | None = None,
    ) -> None:
        self._assistant, self._model = assistant, model
        self._literal = {"greeting": greeting, "handoff": handoff_text}

    def say(self, speeches: Sequence[Speech]) -> list[Said]:
        wordings = [Wording(assistant=self._assistant, variant=s.variant) for s in speeches]
        composed = [compose(w, s, self._literal) for w, s in zip(wordings, speeches, strict=True)]
        generating = self._assistant.voice == "model"
        written = self._generate(speeches, wordings) if generating else {}
        said = []
        for at, (speech, w) in enumerate(zip(speeches, wordings, strict=True)):
            marked, values = written.get(at, composed[at]), list(w.values)
            domain = speech.domain(next((a.domain for a in speech.actions if a.slot == "type"), ""))
            text = lexicalise(marked, values, domain.noun, domain.plural)
            actions = tuple(map(worded, speech.actions))
            said.append(
                Said(text, template(marked, values), actions, generating and at not in written)
            )
        return said

    def suggest(self, speech: Speech, options: Options) -> tuple[str, ...]:
        """What the customer might say next."""
        return suggest(Wording(assistant=self._assistant), speech, options)

    def _generate(self, speeches: Sequence[Speech], wordings: Sequence[Wording]) -> dict[int, str]:
        """The generator knows neither "we", nor a declared domain, nor the operator's phrases."""
        asked = {
            at: speech.situation
            for at, speech in enumerate(speeches)
            if speech.situation and speech.actions and can_generate(speech.actions)
            if not speech.own and not wordings[at].tailored
            if not any(a.remark or speech.domain(a.domain).declared for a in speech.actions)
        }
        actions = [speeches[at].actions for at in asked]
        candidates = self._model.respond(list(asked.values()), actions) if asked else []
        written = {}
        for at, templates in zip(asked, candidates, strict=True):
            speech = speeches[at]
            if true := [each for each in templates if says_exactly(each, speech.actions)]:
                written[at] = _marked(true[speech.variant % len(true)], speech, wordings[at])
        return written


def _marked(generated: str, speech: Speech, w: Wording) -> str:
    """The generator's template, tidied, with the actions' values in its placeholders in order."""
    text = re.sub(r"(?:^|(?<=[.?!] ))[a-z]|\bi\b", lambda found: found[0].upper(), generated)
    text = re.sub(r"(?<!wifi )(?<!\[)\binternet\b(?! and wifi)", "wifi", text)
    text = re.sub(r"\bon (?=the \[area\](?! side))", "in ", text)
    text = re.sub(r"\b[Tt]he (?=\[name\])", "", text)
    for action in (a for a in speech.actions if a.placeholder and a.domain != GENERAL):
        mark = replace(w, domain=speech.domain(action.domain)).value(action)
        text = text.replace(f"[{action.placeholder}]", mark, 1)
    return text
