"""The page of `dora prefer`: two roll-outs side by side, and a choice that is saved at once."""

import random
import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from fastapi import FastAPI
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from jinja2 import Environment, PackageLoader, StrictUndefined

from dora.errors import DoraError
from dora.training.caspi.preferences import (
    Choice,
    Labeller,
    Preference,
    append_preference,
    read_preferences,
    remove_preference,
)
from dora.training.caspi.rollouts import Pool, Rollout, read_pools

Answer = Choice | Literal["skip"]
LABELS = {"a": "A is better", "tie": "About equal", "skip": "Skip", "b": "B is better"}


class Question(NamedTuple):
    pool: Pool
    a: Rollout
    b: Rollout


def questions(pools: Iterable[Pool], *, seed: int) -> list[Question]:
    """One pair of each dialogue. Its sides are shuffled, so that a side tells nothing."""
    rng = random.Random(seed)
    asked = [
        Question(pool, *rng.sample(rng.choice(pairs), 2))
        for pool in pools
        if (pairs := [(a, b) for a, b in pool.pairs() if a.replies != b.replies])
    ]
    return rng.sample(asked, len(asked))


class Judging:
    """The pairs that are left, and this start's answers. Each is in the file at once."""

    def __init__(self, every: list[Question], out: Path, labeller: Labeller) -> None:
        earlier = [choice.dialogue for choice in read_preferences(out)] if out.exists() else []
        try:
            out.open("ab").close()
        except OSError as error:
            raise DoraError(f"cannot write {out}: {error.strerror}; change --out") from None
        judged = set(earlier)
        self.pairs = [asked for asked in every if asked.pool.dialogue not in judged]
        self.answers: dict[int, Answer] = {}  # by the pair's number, oldest first
        self._earlier, self._out, self._labeller = len(earlier), out, labeller

    @property
    def waiting(self) -> list[int]:
        return [number for number in range(len(self.pairs)) if number not in self.answers]

    @property
    def saved(self) -> int:
        return self._earlier + sum(answer != "skip" for answer in self.answers.values())

    def answer(self, number: int, answer: Answer) -> None:
        if answer != "skip":
            append_preference(self._out, self._preference(number, answer))
        self.answers.pop(number, None)
        self.answers[number] = answer

    def undo(self, number: int) -> None:
        if (answer := self.answers.get(number, "skip")) != "skip":
            remove_preference(self._out, self._preference(number, answer))
        self.answers.pop(number, None)

    def _preference(self, number: int, choice: Choice) -> Preference:
        pool, a, b = self.pairs[number]
        return Preference(
            dialogue=pool.dialogue, a=a.actions, b=b.actions, choice=choice, labeller=self._labeller
        )


def create_app(rollouts: Path, out: Path, *, labeller: Labeller, seed: int = 0) -> FastAPI:
    """It goes on after the choices that `out` already holds."""
    every = questions(read_pools(rollouts), seed=seed)
    if not every:
        raise DoraError(
            f"{rollouts} has no two roll-outs that differ; run `dora train caspi` again"
        )
    judging = Judging(every, out, labeller)
    token = secrets.token_urlsafe()  # which another site's form cannot know
    template = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined
    ).get_template("page.html")
    app = FastAPI(openapi_url=None)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])

    def page(notice: str = "", status: int = 200) -> HTMLResponse:
        html = template.render(judging=judging, notice=notice, labels=LABELS, out=out, token=token)
        return HTMLResponse(html, status, headers={"Cache-Control": "no-store"})

    @app.get("/")
    async def show() -> HTMLResponse:
        return page()

    @app.post("/{key}/{number}/{answer}")
    async def choose(key: str, number: int, answer: Answer | Literal["undo"]) -> Response:
        is_ours = secrets.compare_digest(key.encode(), token.encode())
        if not (is_ours and 0 <= number < len(judging.pairs)):
            return page("That page was from an earlier start: nothing was saved. Go on here.", 403)
        given = judging.answers.get(number, "skip")
        try:
            if answer == "undo":
                judging.undo(number)
            elif given == "skip":
                judging.answer(number, answer)
            elif answer != given:  # the same again is a second click, and no loss
                notice = f"Not saved: another tab had judged that pair as “{LABELS[given]}”."
                return page(notice, 409)
        except OSError as error:
            return page(f"Nothing changed: cannot write {out}: {error.strerror}.", 507)
        return RedirectResponse("/", 303)

    return app
