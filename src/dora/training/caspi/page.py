"""The page of `dora prefer`: two roll-outs side by side, and a choice that is saved at once."""

import random
import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from fastapi import FastAPI
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from jinja2 import Environment, PackageLoader, StrictUndefined

from dora.errors import DoraError
from dora.training.caspi.preferences import (
    Choice,
    Labeller,
    Preference,
    append_preference,
    read_preferences,
)
from dora.training.caspi.rollouts import Pool, Rollout, read_pools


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


def create_app(rollouts: Path, out: Path, *, labeller: Labeller, seed: int = 0) -> FastAPI:
    """It goes on after the choices that `out` already holds."""
    every = questions(read_pools(rollouts), seed=seed)
    if not every:
        raise DoraError(
            f"{rollouts} has no two roll-outs that differ; run `dora train caspi` again"
        )
    saved = [choice.dialogue for choice in read_preferences(out)] if out.exists() else []
    try:
        out.open("ab").close()
    except OSError as error:
        raise DoraError(f"cannot write {out}: {error.strerror}; change --out") from None
    answered = set(saved)
    waiting = {at: asked for at, asked in enumerate(every) if asked.pool.dialogue not in answered}
    token = secrets.token_urlsafe()  # which another site's form cannot know
    page = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined
    ).get_template("page.html")
    app = FastAPI(openapi_url=None)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])

    @app.get("/")
    async def show() -> HTMLResponse:
        number, asked = next(iter(waiting.items()), (None, None))
        left, count = len(waiting), len(saved)
        html = page.render(asked=asked, number=number, left=left, saved=count, out=out, token=token)
        return HTMLResponse(html, headers={"Cache-Control": "no-store"})

    @app.post("/{key}/{number}/{choice}")
    async def choose(key: str, number: int, choice: Choice | Literal["skip"]) -> Response:
        if not secrets.compare_digest(key.encode(), token.encode()):
            return PlainTextResponse("This page is from an earlier start. Open it afresh.", 403)
        # A second click finds the pair gone, and saves nothing.
        if (asked := waiting.get(number)) and choice != "skip":
            preference = Preference(
                dialogue=asked.pool.dialogue,
                a=asked.a.actions,
                b=asked.b.actions,
                choice=choice,
                labeller=labeller,
            )
            try:
                append_preference(out, preference)
            except OSError as error:
                return PlainTextResponse(f"Cannot write {out}: {error.strerror}.", 507)
            saved.append(preference.dialogue)
        waiting.pop(number, None)
        return RedirectResponse("/", 303)

    return app
