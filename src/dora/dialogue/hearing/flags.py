"""Wishes for the operator's yes-or-no fields, that the tracker took for something else."""

from collections.abc import Iterator, Sequence

from dora.dialogue import commands as c
from dora.dialogue.commands import LINKER
from dora.dialogue.english import EVERYDAY, FUNCTION_WORDS
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.linking.parts import asking
from dora.dialogue.hearing.linking.roots import is_among, roots_of
from dora.dialogue.hearing.terms import is_without, may_rule_out
from dora.dialogue.hearing.utterance import Utterance, blanked
from dora.dialogue.lettings import is_let
from dora.dialogue.model import Intent, Tag
from dora.dialogue.schema import Field, Kind
from dora.dialogue.text import fold

_CLEAR, _PERHAPS = 0.55, 0.1
_IDLE = "allowed welcome friendly included options available"


def notes_as_flags(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """While the choice is open, "with our labrador" is something to choose by."""
    domain, linker = utterance.domain, utterance.linker
    flags = {flag.name for flag in _to_choose_by(utterance, found)}

    def wished(command: c.Command) -> c.Command:
        is_note = isinstance(command, c.Note) and not may_rule_out(command.text)
        link = linker.wish(command.text, "", domain) if is_note and flags and linker else None
        if not link or not link.field or link.field not in flags:
            return command
        return c.Want(domain=domain.name, field=link.field, values=("yes",), source=LINKER)

    return [*map(wished, found)]


def with_their_flags(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """A request is told what the sheet says of it, if it asks, or if that is a no or has terms.

    With no booking in sight, one that is put as a question is only a question.
    """
    state, requests = utterance.state, [e for e in found if isinstance(e, c.Note | c.Need)]
    venue = utterance.venue(found) if requests and utterance.own else None
    booking = bool(state.wanted or state.opened or state.pending or state.checking)
    booking = booking or any(isinstance(e, c.Book | c.Wish | c.HasBooking) for e in found)
    heard, kept = {getattr(each, "field", "") for each in found}, list(found)
    for request in requests if venue else ():
        flag = _flag_of(utterance, request.text)
        asks = bool(request.span) and utterance.clause(request.span or (0, 0)).endswith("?")
        matters = venue and (venue.facts.get(flag) == "no" or flag in venue.remarks)
        if flag and flag not in heard and (asks or matters) and not may_rule_out(request.text):
            kept.append(c.Ask(domain=utterance.domain.name, field=flag, source=LINKER))
        if flag and asks and not booking:
            kept.remove(request)
    return kept


def _flag_of(utterance: Utterance, text: str) -> str:
    domain, linker = utterance.domain, utterance.linker
    if not linker or all(field.kind is not Kind.FLAG for field in domain.fields.values()):
        return ""
    link = linker.wish(text, "", domain)
    clear = link and domain.kind(link.field or "") is Kind.FLAG and link.score > _CLEAR
    return (link.field if link and clear else next(iter(linker.flags(text, domain)), "")) or ""


def named_flags(utterance: Utterance, found: Sequence[c.Command]) -> Iterator[c.Command]:
    """Those that a search names word for word, beside the wishes that were tagged."""
    domain = utterance.domain
    heard = {each.field for each in found if isinstance(each, c.Wish | c.Ask)}
    seeks = any(isinstance(each, c.Wish) and each.field in domain.searchable for each in found)
    seeks = seeks or not any(isinstance(each, c.Ask) for each in found)
    seeks = seeks or seeks_among_them(utterance)
    if not (flags := _to_choose_by(utterance, found) if seeks else []):
        return
    asked = [p.text for p in parts_of(utterance.text) if p.asks and seeks_among_them(utterance)]
    if any(is_named(flag, text) and not may_rule_out(text) for flag in flags for text in asked):
        flags = [flag for flag in flags if is_named(flag, " ".join(asked))]
        settled = any(isinstance(each, c.List | c.Next | c.Rank | c.Compare) for each in found)
        yield from [c.List(source="words")] * (utterance.own and not settled)
    elif may_rule_out(utterance.text):  # "no steps" asks for what is step-free
        free = [flag for flag in flags if spares_them(utterance, flag) and flag.name not in heard]
        for flag in (each for each in free if _is_done_without(utterance, each)):
            yield c.Want(domain=domain.name, field=flag.name, values=("yes",), source="words")
        for flag in (each for each in flags if each.name not in heard):
            at = utterance.text.lower().find(flag.noun.lower())
            unwanted = utterance.own and utterance.tags(Tag.UNWANTED, on=(at, at + len(flag.noun)))
            chooses = at >= 0 and (unwanted or seeks_among_them(utterance))
            if chooses and is_without(utterance, at):  # "which have no bath?"
                yield c.Want(domain=domain.name, field=flag.name, values=("no",), source="words")
        return
    text = _without_names(utterance)
    meant = utterance.linker.flags(text, domain) if utterance.linker else []
    meant = [] if any(name in heard for name in meant[1:]) else meant
    if not meant and not heard and seeks_among_them(utterance):
        told = [action.slot or "" for action in utterance.state.last_actions]
        lacked = [flag.name for flag in flags if flag.name in told]  # "then which ones do?"
        words = {word.removesuffix("s") for word in fold(asking(text)).split()}
        bare = words <= EVERYDAY | FUNCTION_WORDS | domain.cues and not lacked[1:]
        meant = lacked if bare and lacked else _hinted(utterance)
    for flag in flags:
        if (is_named(flag, text) or flag.name in meant) and flag.name not in heard:
            yield c.Want(domain=domain.name, field=flag.name, values=("yes",), source="words")


def seeks_among_them(utterance: Utterance) -> bool:
    """ "Which cabins take dogs?" and "what else does?" are not about the one in hand."""
    another = utterance.own and Intent.ANOTHER in utterance.intents
    seeks = utterance.means(Intent.AMONG) or (another and bool(utterance.tags(Tag.WANTED)))
    # With no room in view, a question about what they have can hardly be about one.
    unchosen = is_let(utterance.domain) and not (utterance.state.focus or utterance.marks)
    seeks = seeks or (unchosen and utterance.qualifiers.get(Intent.AMONG, 0) > _PERHAPS)
    return seeks and utterance.domain.name not in utterance.world.sole


def spares_them(utterance: Utterance, flag: Field) -> bool:
    """Whether its yes is a no to something else, as the ground floor's is to stairs."""
    level = utterance.linker and utterance.linker.column("ground_floor", utterance.domain)
    return flag.name.endswith("_free") or (
        flag.name == level and not is_named(flag, utterance.text)
    )


def _is_done_without(utterance: Utterance, flag: Field) -> bool:
    linker, stated = utterance.linker, (part.text for part in parts_of(utterance.text))
    clauses = [text for text in stated if may_rule_out(text)][:2]
    named = any(roots_of(flag.name.removesuffix("_free")) <= roots_of(text) for text in clauses)
    return named or any(
        linker and flag.name in linker.flags(text, utterance.domain) for text in clauses
    )


def _hinted(utterance: Utterance) -> list[str]:
    """The flag that "which of them would suit?" leans on, in that or the sentence before."""
    linker, domain = utterance.linker, utterance.domain
    links = (linker.wish(p.text, p.text, domain) for p in parts_of(utterance.text)[:2] if linker)
    return [link.field for link in links if link and link.field and link.score > _CLEAR][:1]


def _without_names(utterance: Utterance) -> str:
    """The Sea View Suite asks for no view, and nor does the Dog and Duck for a dog."""
    label = utterance.domain.label
    names = [(m.start, m.end) for m in utterance.marks if m.exact and m.slot[1] == label]
    return blanked(utterance.text, (*names, *(tag.span for tag in utterance.tags(Tag.PERSON))))


def is_named(flag: Field, text: str) -> bool:
    words = roots_of(flag.noun) - roots_of(_IDLE)
    return bool(words) and all(is_among(word, roots_of(text)) for word in words)


def as_a_field(utterance: Utterance, want: c.Command) -> c.Command:
    """A term that the catalogue lacks may be one of its flags: "vegan" is `vegan_options`."""
    if type(want) is not c.Want or not want.span or not utterance.linker:
        return want
    domain = utterance.world.schema[want.domain]
    kept = any(f.kind is Kind.FLAG and f.name not in domain.slots for f in domain.fields.values())
    if not kept or domain.kind(want.field) is not Kind.TERM or want.field == domain.label:
        return want
    if utterance.world.lexicon.resolve((domain.name, want.field), want.values[0]):
        return want
    link = utterance.linker.wish(want.text, utterance.clause(want.span), domain)
    if not link or not link.field or domain.kind(link.field) is not Kind.FLAG:
        return want
    value = "no" if want.negated else "yes"
    return replace(want, field=link.field, values=(value,), negated=False, source=LINKER)


def _to_choose_by(utterance: Utterance, found: Sequence[c.Command]) -> list[Field]:
    domain = utterance.domain
    flags = [f for f in domain.fields.values() if f.kind is Kind.FLAG]
    if not (flags := [flag for flag in flags if flag.name not in domain.slots]):
        return []
    # Any room that we chose for them can still give way to one that suits them better.
    ours = utterance.own and domain.rules.holds == domain.label and not utterance.state.opened
    ours = ours and not any(getattr(each, "field", "") == domain.label for each in found)
    is_open = Intent.AMENITY not in utterance.intents and (ours or not utterance.venue(found))
    return flags if is_open or seeks_among_them(utterance) else []
