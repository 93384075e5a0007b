"""What a turn mentions, and does not wish for or ask."""

from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.commands import DOUBTFUL, Gap
from dora.dialogue.facts import HOURS
from dora.dialogue.hearing.leftovers import ORDERING
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.utterance import Utterance, overlap
from dora.dialogue.model import Intent, Tag
from dora.dialogue.pending import Amendment
from dora.dialogue.schema import Kind, Way
from dora.dialogue.text import fold
from dora.dialogue.values.readings import VAGUE_REASONS

_FEW = 3  # words


def is_a_word_of_an_entry(
    utterance: Utterance, command: c.Command, found: Sequence[c.Command]
) -> bool:
    """The "centre" of "is there a visitor centre?" is no area to search."""
    domain, entries = utterance.domain, (e.entry for e in found if isinstance(e, c.Ask) and e.entry)
    searches = type(command) is c.Want and command.field in domain.search[1:] and command.text
    return (
        bool(searches)
        and not utterance.own
        and any(fold(command.text) in fold(each.question) for each in entries)
    )


def only_mentions_it(utterance: Utterance, command: c.Command) -> bool:
    """What a yes says back, or what something is to be cheaper than, is no new wish."""
    if isinstance(command, c.DontMind):
        return _is_open_ended(utterance, command.field)
    untagged = type(command) is c.Want and command.source == "scanner" and not command.bound
    moves = utterance.own and utterance.intents & {Intent.EARLIER, Intent.LATER}
    if untagged and moves and utterance.state.value("time"):  # "I work till five. Anything later?"
        return getattr(command, "field", "") == "time"
    asks = Intent.AMENITY in utterance.intents or utterance.means(Intent.PRICE)
    asks = asks and utterance.own and utterance.intents <= {Intent.DECLINE, Intent.AMENITY}
    if asks and type(command) is c.Want and command.bound and command.source == "scanner":
        return command.field == "time"  # "is it dearer in the evening?"
    if type(command) is not c.Want or not command.span or not utterance.domain.declared:
        return False
    lead, state = fold(utterance.text[: command.span[0]]), utterance.state
    if command.field == utterance.domain.label and lead.endswith((" than", " than the")):
        return True
    agrees = isinstance(state.pending, Amendment) and Intent.AFFIRM in utterance.intents
    offered = utterance.world.venue(state.offered[0]) if agrees and state.offered else None
    return bool(offered and command.values == offered.values(command.field))


def _is_open_ended(utterance: Utterance, slot: str) -> bool:
    """ "Any time after that" keeps the time that it points at."""
    side = {"leave": "after", "arrive": "before"}.get(slot)
    said = fold(utterance.text)
    return bool(side) and any(f"{side} {each}" in said for each in ("that", "then"))


def only_names_them(utterance: Utterance, command: c.Command, found: Sequence[c.Command]) -> bool:
    """A comparison is no search, though a ranking may be narrowed: "the cheapest with lights"."""
    if isinstance(command, c.Unheard):
        spans = (each.span for each in found if isinstance(each, c.Compare))
        named = command.gap is Gap.WISH and any(span and span[0] < 2 for span in spans)
        return command.gap is Gap.CHOICE or named
    if not isinstance(command, c.Wish):
        return False
    if utterance.own and command.field in ("people", "stay"):
        return False
    flag = utterance.domain.kind(command.field) is Kind.FLAG
    return not (flag and any(isinstance(each, c.Rank) for each in found))


def _asks_more(utterance: Utterance) -> bool:
    """Whether a ranking only names what a question is about: "has the cheapest got a bath?"."""
    apart = (t for t in utterance.tags(Tag.ASKED) if not utterance.tags(Tag.RANK, on=t.span))
    return Intent.AMENITY in utterance.intents and any(apart)


def is_beside_the_question(
    utterance: Utterance, command: c.Command, found: Sequence[c.Command]
) -> bool:
    """To give a phone number is not to ask for ours, and a vague date in a search can wait."""
    if isinstance(command, c.Shift) and command.source == "scanner":
        # The step is the entry's own: "can I drop it off the night before?"
        questions = (e.entry.question for e in found if isinstance(e, c.Ask) and e.entry)
        return any(fold(command.text) in fold(each) for each in questions)
    if not isinstance(command, c.Ask | c.Unheard):
        return False
    parts = parts_of(utterance.text)
    if isinstance(command, c.Ask):
        ranks = (each.span for each in found if isinstance(each, c.Rank))
        of_no_field = command.field in (None, utterance.domain.label)
        of_no_field = of_no_field and not (command.entry and _asks_more(utterance))
        if of_no_field and any(overlap(command.span or (0, len(utterance.text)), s) for s in ranks):
            return True
        prices = any(
            isinstance(e, c.Ask) and utterance.domain.kind(e.field or "") is Kind.MONEY
            for e in found
        )
        if command.field in HOURS and prices and not utterance.may_mean(Intent.HOURS):
            return True  # "is it cheaper at lunch?"
        given = {each.detail for each in found if isinstance(each, c.Identify)}
        return command.field in given and not any(part.asks for part in parts)
    answered = any(isinstance(each, c.Ask) for each in found)
    backs_out = utterance.intents & {Intent.HOLD, Intent.CANCEL, Intent.UNDO}
    if utterance.own and backs_out and command.gap is Gap.VALUE and not command.field:
        return True  # it is their reason
    searchable = () if utterance.domain.timetabled else utterance.domain.searchable
    searches = any(isinstance(each, c.Want) and each.field in searchable for each in found)
    if command.gap is Gap.QUESTION:  # "what if we made it 12?"
        if any(isinstance(e, c.Shift) and overlap(command.span, e.span) for e in found):
            return True
        spans = (
            e.span for e in found if isinstance(e, c.Want) and e.field in utterance.domain.details
        )
        if Intent.AMENITY not in utterance.intents and any(overlap(command.span, s) for s in spans):
            return True
    named = any(isinstance(e, c.Want) and e.field == utterance.domain.label for e in found)
    slip = command.gap is Gap.WISH and len(command.text) < _FEW
    timed = any(isinstance(e, c.Want) and e.field == "time" for e in found)
    if utterance.own and ((named and slip) or ((named or timed) and command.gap is Gap.RANK)):
        return True  # they have chosen
    theirs = command.gap is Gap.WISH and fold(command.text).startswith(
        ("my ", "our ", "his ", "her ")
    )
    said = fold(command.text)
    beside = command.span and utterance.text[: command.span[0]].endswith((" with ", " with a "))
    doing = utterance.domain.way is Way.APPOINTMENT and not (beside or utterance.means(Intent.ALSO))
    if command.gap is Gap.WISH and named and (doing or said.startswith(("i ", "ive ", "im "))):
        return True  # it leads up to the service, or is what that does
    referred = any(isinstance(e, c.Identify) and e.detail == "reference" for e in found)
    referred = referred or bool(utterance.state.opened or utterance.state.dates)
    if referred and command.why in VAGUE_REASONS and any(isinstance(e, c.Shift) for e in found):
        return True  # "our stay in March" only says which
    long = command.gap is Gap.WISH and len(command.text.split()) > _FEW
    if long and utterance.own and theirs:
        return True  # it tells of their trouble
    if theirs and utterance.own and len(command.text.split()) == 2:
        return True  # it is about them: "my terrier"
    if not (answered or searches):
        return False
    if command.gap is Gap.WISH:  # the FAQ has answered it
        entries = any(isinstance(each, c.Ask) and each.entry for each in found)
        return entries or (utterance.own and theirs)
    if command.gap is Gap.QUESTION:  # "is it heated? it's going to be cold"
        return answered and not any(
            part.asks and overlap(part.span, command.span) for part in parts
        )
    ordering = utterance.intents & ORDERING or command.field in utterance.awaited
    return command.gap is Gap.VALUE and command.why in VAGUE_REASONS and not ordering


def only_asks(utterance: Utterance, command: c.Command, asked: set[tuple[str, str | None]]) -> bool:
    """What is heard both as a question and, weakly, as a wish, is a question."""
    if type(command) is not c.Want or (command.domain, command.field) not in asked:
        return False
    in_focus = command.domain in utterance.state.focus
    return command.confidence < DOUBTFUL or (in_focus and not command.span)


def behind_the_question(
    utterance: Utterance, wished: Sequence[c.Want], found: Sequence[c.Command]
) -> list[c.Command]:
    """Whoever asks "has it got parking?" wants it of the next venue too. Not so "is it dear?"."""
    asked = {(each.domain, each.field) for each in found if isinstance(each, c.Ask)}
    asked -= {(each.domain, each.field) for each in found if isinstance(each, c.Wish)}
    return [
        c.Copy(domain=want.domain, field=want.field, values=want.values, source=c.QUESTION)
        for want in wished
        if (want.domain, want.field) in asked and want.field != "pricerange"
        if want.source == c.MODEL and want.confidence > DOUBTFUL and not want.negated
        if not (utterance.own or utterance.state.value(want.field, want.domain))
    ]
