"""Guesses as the text of an assistant file, with a comment on all that the operator may change."""

import json
import re
from collections.abc import Iterator, Sequence
from textwrap import shorten

from dora.db.drafting.guessing import Guess
from dora.dialogue.schema import Field, Way
from dora.dialogue.values.amounts import parse_number

_COMMENTS_AT = 38  # the column
_USUAL_PARTY = 12
_WAYS = {
    Way.SITTING: "people share the capacity",
    Way.NIGHTS: "rooms, by the night",
    Way.APPOINTMENT: "one customer at a time",
}
_AMERICAN = re.compile(r"\(\d{3}\) ?\d{3}-\d{4}|\b\d{3}-\d{3}-\d{4}|^\+1\b")


def assistant_text(guesses: Sequence[Guess]) -> str:
    lines = [
        "# Your assistant. Change any line, and restart DORA. Every key but `version` is optional.",
        "version: 1",
        *_introduction(guesses),
        "",
        "booking:",
        _line("  ask: [name, phone]", "needed before a booking; also email"),
        _line("  confirm: always", "read every booking back first; or unsure"),
        *[_line(f"  max_people: {_largest_party(guesses)}", "a larger party is passed to you")]
        * any("people" in each.layout.domain.slots or _is_for_groups(each) for each in guesses),
        *[_line("  max_nights: 28", "the longest stay")]
        * any(each.layout.domain.way is Way.NIGHTS for each in guesses),
        _line("  horizon_days: 365", "how far ahead customers may book"),
        _line(
            "  lookup: [reference, contact]",
            "what finds a booking later",
        ),
        "",
        "# phrases:",
        "#   greeting: Hello! How can we help?",
    ]
    if domains := [line for each in guesses for line in _domain(each)]:
        lines += ["", "domains:", *domains]
    return "\n".join(lines) + "\n"


def _introduction(guesses: Sequence[Guess]) -> Iterator[str]:
    def only(values: Sequence[str]) -> str | None:
        return values[0] if len(set(values)) == 1 else None

    names = [name for each in guesses for name in each.values(each.layout.domain.label)]
    phones = [phone for each in guesses for phone in each.values("phone")]
    for key, value, example, comment in (
        ("name", only(names), "Your business", "the title of the chat"),
        ("locale", _locale(guesses), "en_GB", "how dates and times are said and read"),
        ("contact", only(phones), "01632 960000", "given whenever it cannot help"),
    ):
        yield _line(f"{key}: {_quoted(value)}" if value else f"# {key}: {example}", comment)


def _is_for_groups(guess: Guess) -> bool:
    rules = guess.layout.domain.rules
    return rules.party or rules.way in (Way.SITTING, Way.NIGHTS)


def _largest_party(guesses: Sequence[Guess]) -> int:
    """The limit for all must not undercut a row's own."""
    cells = [cell for g in guesses for size in ("max_people", "sleeps") for cell in g.values(size)]
    cells += [cell for g in guesses if g.layout.domain.rules.party for cell in g.values("capacity")]
    sizes = [parse_number(cell) or 0 for cell in cells]
    stated = all(guess.values("max_people") for guess in guesses) and any(sizes)
    return int(min(max(sizes if stated else [_USUAL_PARTY, *sizes]), 1000))


def _locale(guesses: Sequence[Guess]) -> str | None:
    cells = [cell for each in guesses for _, row in each.layout.body[:200] for cell in row]
    if any("£" in cell for cell in cells):
        return "en_GB"
    # A dollar sign alone does not say which way round a date is written.
    return "en_US" if any(_AMERICAN.search(cell[:40]) for cell in cells) else None


def _domain(guess: Guess) -> Iterator[str]:
    domain = guess.layout.domain
    lines = []
    if domain.declared:
        about = shorten(", ".join(guess.values(domain.label)[:12]).lower(), 200, placeholder="")
        lines += [
            _line(f"    noun: {_quoted(domain.noun)}", "what a reply calls one"),
            f"    about: {_quoted(about)}",
            _line(f"    label: {domain.label}", "the field that names a row"),
        ]
    if guess.added:
        lines.append(_line("    fields:", "customers hear these: remove any that is private"))
        lines += (line for field in guess.added for line in _field(guess, field))
    if lines := [*lines, *_booking(guess)]:
        yield from (f"  {domain.name}:", *lines)


def _field(guess: Guess, field: Field) -> Iterator[str]:
    values = guess.values(field.name)
    yield _line(f"      {field.name}: {{kind: {field.kind}}}", "; ".join(values[:3])[:50])
    if field.name == guess.layout.domain.label:
        example = f"{{{_quoted(values[0])}: [another name for it]}}"
        yield f"      # {field.name}: {{kind: term, synonyms: {example}}}"


def _booking(guess: Guess) -> Iterator[str]:
    domain = guess.layout.domain
    rules = domain.rules
    if domain.declared and rules.way is None:
        yield "    # It is only searched. To take bookings, choose sitting, nights or appointment:"
        yield "    # booking: {kind: sitting}"
    if rules.way not in _WAYS or (rules.way is Way.NIGHTS and not domain.declared):
        return
    yield "    booking:"
    if domain.declared:
        yield _line(f"      kind: {rules.way}", _WAYS[rules.way])
    if rules.holds:
        yield _line(f"      holds: {rules.holds}", "never booked twice at once")
    elif rules.way is Way.APPOINTMENT:
        yield "      # Each row has a diary of its own. If one person does them all, add a column"
        yield "      # with their name, list it under `fields` as a term, and name it here:"
        yield "      # holds: staff"
    if rules.party:
        yield _line("      party: true", "ask how many are coming")
    if rules.lasts:
        yield _line(f"      lasts: {rules.lasts}", "a field, or a number of minutes")
    if rules.way is not Way.NIGHTS:
        yield _line("      notice_minutes: 30", "the least warning that you need")
    if rules.way is Way.SITTING and not domain.declared:
        yield _line("      last_seating_minutes: 30", "before closing")


def _line(text: str, comment: str) -> str:
    return f"{text:{_COMMENTS_AT - 2}}  # {''.join(filter(str.isprintable, comment))}"


def _quoted(text: str) -> str:
    text = "".join(filter(str.isprintable, text))
    plain = re.fullmatch(r"\w[\w '&.-]*", text) and text.lower() != "null"
    return text if plain else json.dumps(text, ensure_ascii=False)
