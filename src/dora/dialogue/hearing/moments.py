"""The day and the time that a question about opening hours is of."""

import datetime as dt
from collections.abc import Iterator

from dora.dialogue import commands as c
from dora.dialogue.commands import LINKER
from dora.dialogue.facts import HOURS
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.grounding import WORKING_DAY
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.model import Intent, Tag
from dora.dialogue.schema import Kind
from dora.dialogue.text import fold
from dora.dialogue.values.dates import parse_date
from dora.dialogue.values.readings import Shape
from dora.dialogue.values.times import parse_time

_OF_A_PART = frozenset({"she", "he", "her", "his", "it", "that"})


def with_its_moment(utterance: Utterance, command: c.Command) -> Iterator[c.Command]:
    """The day and the time of "are you open on Monday at 3?" belong to the question."""
    ordering = utterance.intents & {Intent.BOOK, Intent.CHANGE}
    if isinstance(command, c.Ask) and command.field in HOURS:
        command = replace(command, general=_OF_A_PART.isdisjoint(fold(utterance.text).split()))
    elif isinstance(command, c.Ask) and utterance.domain.kind(command.field or "") is Kind.MONEY:
        command = replace(command, general=utterance.means(Intent.TOTAL))
    if (
        isinstance(command, c.Ask)
        and command.field in HOURS
        and _is_not_of_hours(utterance, command)
    ):
        return
    if not isinstance(command, c.Ask) or command.field not in HOURS or ordering:
        yield command
        return
    world, date, time, spans = utterance.world, None, None, [command.span] if command.span else []
    for stretch in utterance.stretches:
        phrase = utterance.text[stretch.start : stretch.end]
        if stretch.shape is Shape.DATE:
            read = parse_date(phrase, today=world.today, locale=world.assistant.locale)
            date = read if isinstance(read, dt.date) else date
        elif stretch.shape is Shape.NUMBER and utterance.text[: stretch.start].endswith("for "):
            continue
        elif "?" in utterance.text[: stretch.start] and "?" not in utterance.text[stretch.end :]:
            pass  # it is their reason for asking
        elif stretch.shape in (Shape.TIME, Shape.NUMBER):
            declared = utterance.domain.declared
            clock = parse_time(
                phrase, dining=not declared, context=utterance.text, periods=WORKING_DAY * declared
            )
            time = clock if isinstance(clock, str) else time
        elif stretch.shape is Shape.DELAY:
            date, time = world.today, f"{world.now:%H:%M}"
        elif stretch.shape not in (Shape.WINDOW, Shape.STAY):
            continue
        spans.append((stretch.start, stretch.end))
    spoken = time and utterance.own
    if not (date or time) and "now" in fold(utterance.text).split():
        time = f"{world.now:%H:%M}"
    span = (min(s[0] for s in spans), max(s[1] for s in spans)) if spans else None
    in_hand = utterance.state.dates.get(utterance.domain.name) if spoken else None
    yield replace(
        command,
        date=date or ((in_hand or world.today) if time else None),
        time=time,
        **utterance.at(span),
    )


def _is_not_of_hours(utterance: Utterance, ask: c.Ask) -> bool:
    """To the linker, which knows no diary, any talk of times looks like opening hours."""
    opening = utterance.may_mean(Intent.HOURS)
    timed = Intent.AVAILABILITY in utterance.intents or utterance.tags(Tag.TIME)
    timed = timed or utterance.tags(Tag.LENGTH)
    if ask.source == LINKER and timed and not opening:
        return True
    gives = utterance.tags(Tag.TIME, Tag.DAY) and not utterance.tags(Tag.ASKED)
    return bool(gives) and not opening and not any(part.asks for part in parts_of(utterance.text))
