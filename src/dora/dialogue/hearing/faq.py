"""On a business's own site, the picker chooses the FAQ entry that each question wants."""

from collections.abc import Sequence
from unicodedata import category

from dora.dialogue import commands as c
from dora.dialogue.commands import LINKER, Gap
from dora.dialogue.english import FUNCTION_WORDS
from dora.dialogue.facts import HOURS, has_fact
from dora.dialogue.faq import FaqEntry
from dora.dialogue.hearing.flags import is_named, seeks_among_them
from dora.dialogue.hearing.linking import parts_of, questions_of
from dora.dialogue.hearing.linking.roots import shared
from dora.dialogue.hearing.links import (
    MOST_LINKED,
    cost_of_cancelling,
    linked_question,
    names_a_row_of,
)
from dora.dialogue.hearing.precedence import PLAIN_LINK, is_bare
from dora.dialogue.hearing.utterance import Utterance, overlap
from dora.dialogue.model import Intent, Tag
from dora.dialogue.opening_hours import every_row
from dora.dialogue.schema import Kind
from dora.dialogue.text import fold

# docs/linker.md says how these were chosen.
_CERTAIN = 0.88  # is told beside an order
_SURE = 0.7  # is told beside whatever else was heard
_LIKELY = 0.4  # answers a question that nothing else does
_RATHER = 0.2  # takes the place of an unlikely entry
_UNLIKELY, _OUT_OF_THE_QUESTION = 0.08, 0.01  # withdraw a weak link, and a plain one
_WEAK_LINK = 0.7  # a score of the linker's
_POINTING = frozenset({"it", "each", "they"})
# By these an operator's own answer shows that it tells what something costs.
_OF_MONEY = "price charge fee pay cost refund deposit money penalty owe free included"
_PARTITIVE = ("of", "your", "the")
_LOST = (Gap.QUESTION, Gap.WISH, Gap.RANK, Gap.TURN)
_OPENINGS = (c.Book, c.CheckAvailability, c.Soonest, c.List, c.Open, c.Help, c.OffTopic)
_OF_A_BOOKING = {Intent.CHANGE, Intent.CANCEL, Intent.UNDO, Intent.RECALL, Intent.MESSAGE}


def with_its_entries(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    given, bare = _given(found), [*map(type, found)] == [c.List]
    if bare and (needed := _with_its_need(utterance, found)) != [*found]:
        return needed  # the whole list would say that all of them suit
    if _asks_for_the_list(utterance):
        lost = [each for each in found if each in given or _is_lost(each)]
        return [*(each for each in found if each not in lost), *[c.List()] * bool(lost)]
    if Intent.LIST in utterance.intents and _asks_nothing_in_particular(utterance):
        return [each for each in found if each not in given and not _is_a_guess(each)]
    text, questions = utterance.text, questions_of(utterance.text)[:MOST_LINKED]
    if not (questions or given or is_adrift(found)):
        return list(found)
    if not given and _only_seeks_room(utterance, found):
        return list(found)
    if terms := cost_of_cancelling(utterance):
        return [*(each for each in found if each not in given), terms]
    if _is_of_the_rows(utterance, found):
        odds = utterance.linker.odds(text) if given and utterance.linker else {}
        stray = [ask for ask in given if ask.entry and odds.get(ask.entry, 1) < _UNLIKELY]
        kept = [each for each in found if each not in stray] or list(found)
        return [*kept, *([] if given else _its_own_price(utterance, found))]
    if not questions[1:]:
        return _settled(utterance, found, text, found)
    remarks = text[: questions[0][0]]
    for start, end in questions:
        own = [each for each in found if overlap(each.span, (start, end))]
        goes_on = any(ask not in own for ask in _given(found)) and start > questions[0][0]
        if goes_on and is_bare(utterance, text[start:end]) and not utterance.venue(found):
            found = [e for e in found if e not in own]  # "…vouchers? How long do they last?"
        else:
            found = _settled(utterance, found, _in_full(utterance, remarks, text[start:end]), own)
        remarks = ""
    return list(found)


def _in_full(utterance: Utterance, remarks: str, question: str) -> str:
    """A question that is plain by itself is not coloured by the remarks before it."""
    odds = utterance.linker.odds(question) if remarks and utterance.linker else {}
    return question if max(odds.values(), default=0) > _CERTAIN else remarks + question


def is_adrift(found: Sequence[c.Command]) -> bool:
    """Whether nothing was heard that gets the conversation anywhere."""
    idle = (c.OffTopic, c.List, c.Open, c.Help, c.Message)
    return all(isinstance(each, idle) or _is_lost(each) or _is_a_guess(each) for each in found)


def _settled(
    utterance: Utterance, found: Sequence[c.Command], text: str, own: Sequence[c.Command]
) -> list[c.Command]:
    """With the entry that one question wants, and no other. `own` was heard in that question."""
    assert utterance.linker
    alone, asks = own is found, [each for each in found if isinstance(each, c.Ask)]
    if not (odds := utterance.linker.odds(text)):
        return list(found) if asks or not alone else _with_its_need(utterance, found)
    if any(ask.field and utterance.domain.kind(ask.field) is Kind.MONEY for ask in asks) and alone:
        odds = {each: odd * _has_a_price(each) for each, odd in odds.items()}
    entry, best = max(odds.items(), key=lambda pair: pair[1])
    of_the_row = [names_a_row_of(utterance, ask.entry) for ask in _given(own) if ask.entry]
    if any(of_the_row) and not names_a_row_of(utterance, entry):
        return list(found)  # the operator has an answer for the very room that they ask about
    if _has_its_column(utterance, own, entry):
        return list(found)
    given, lost = _given(own), [each for each in own if _gives_way(utterance, found, each, best)]
    rest = [each for each in found if each not in (*lost, *given)]
    answered = any(ask in rest and (ask in own or not ask.span) for ask in asks)
    named = any(isinstance(e, c.Want) and fold(e.values[0]) in fold(text) for e in rest)
    busy = _is_busy(utterance, found) or (answered and named)
    open_question = given or (not answered and (lost or is_adrift(rest)))
    certain = 1 if utterance.intents & _OF_A_BOOKING else _CERTAIN
    least = _LIKELY if open_question else certain if busy else _SURE
    least = _RATHER if given else _SURE if Intent.OFFTOPIC in utterance.intents else least
    held = max((odds.get(ask.entry, 1) for ask in given if ask.entry), default=0)
    if best > least and (best == held or best > _LIKELY or held < _UNLIKELY):
        ask = c.Ask(
            domain=utterance.domain.name, field=None, entry=entry, source=LINKER, confidence=best
        )
        kept = [each for each in rest if busy or not (alone and _only_opens(utterance, each))]
        return kept if any(each.entry == entry for each in _given(kept)) else [*kept, ask]
    if idle := [each for each in lost if _is_a_guess(each) and _is_blank(utterance, each)]:
        unheard = c.Unheard(gap=Gap.QUESTION, source=LINKER, **utterance.whole)
        asked = alone and ("?" in text or c.Identify not in map(type, found))
        return [*(each for each in found if each not in idle), *[unheard] * asked]
    plain = any(ask.confidence > PLAIN_LINK for ask in given)
    checks = busy and Intent.AMENITY not in utterance.intents and utterance.stretches
    if given and held < (_RATHER if checks else _OUT_OF_THE_QUESTION if plain else _UNLIKELY):
        goes_on = answered or (busy and Intent.AMENITY not in utterance.intents)
        unheard = c.Unheard(gap=Gap.QUESTION, source=LINKER, **utterance.whole)
        return [*rest, *[unheard] * (not goes_on)]
    return list(found)


def _has_its_column(utterance: Utterance, own: Sequence[c.Command], entry: FaqEntry) -> bool:
    """Whether the question names a yes-or-no column of the one in hand, and the entry does not."""
    domain, asks = utterance.domain, (each for each in own if isinstance(each, c.Ask))
    flags = [
        (domain.fields[a.field], a) for a in asks if a.field and domain.kind(a.field) is Kind.FLAG
    ]
    told = f"{entry.question} {entry.answer}"
    named = any(is_named(flag, ask.text) and not is_named(flag, told) for flag, ask in flags)
    return named and bool(utterance.venue(own)) and domain.name not in utterance.world.sole


def _has_a_price(entry: FaqEntry) -> bool:
    """Without one, an entry on the same service is no answer to "how much?"."""
    text = f"{entry.question} {entry.answer}"
    signed = any(category(sign) == "Sc" for sign in text)
    return signed or bool(shared(fold(text).split(), _OF_MONEY))


def _given(found: Sequence[c.Command]) -> list[c.Ask]:
    return [each for each in found if isinstance(each, c.Ask) and each.entry and not each.field]


def _is_lost(command: c.Command) -> bool:
    return isinstance(command, c.Unheard) and command.gap in _LOST


def _is_a_guess(command: c.Command) -> bool:
    linked = isinstance(command, c.Ask) and command.source == LINKER
    weak = command.confidence <= (_WEAK_LINK if linked else c.DOUBTFUL)
    return weak and isinstance(command, c.Ask | c.Want)


def _gives_way(
    utterance: Utterance, found: Sequence[c.Command], command: c.Command, best: float
) -> bool:
    """Whether an entry that has those odds would take its place."""
    if _is_blank(utterance, command):
        return True
    if best < _SURE or not isinstance(command, c.Ask | c.Want | c.Compare):
        return _is_lost(command)
    if is_adrift(found):
        return True
    # Of no row, a column or a likeness of words says little.
    guessed = (command.source == LINKER or best > _CERTAIN) and not isinstance(command, c.Want)
    return guessed and not utterance.venue(found) and command not in _given(found)


def _with_its_need(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """ "I'm pregnant, can I have a massage?" is no order until that is answered."""
    careful = utterance.linker and utterance.linker.has_a_need(utterance.text)
    if not careful or _is_busy(utterance, found):
        return list(found)
    ask = linked_question(utterance, (0, len(utterance.text)), utterance.venue(found))
    if not isinstance(ask, c.Ask) or not ask.entry:
        return list(found)
    alike = [each for each in found if isinstance(each, c.Compare) and each.source == LINKER]
    return [*(e for e in found if not _only_opens(utterance, e) and e not in alike), ask]


def _asks_for_the_list(utterance: Utterance) -> bool:
    """ "What lessons do you do?" resembles any entry about lessons."""
    asked = (fold(part.text).split() for part in parts_of(utterance.text) if part.asks)
    sought = (words[1:] for words in asked if words[:1] in (["what"], ["which"]))
    kinds = [next((word for word in words if word not in _PARTITIVE), "") for words in sought]
    rows = every_row(utterance.world, utterance.domain) if kinds else ()
    names = [fold(label).split()[-1:] for label in {row.label for row in rows}]
    return any(names.count([kind.removesuffix("s")]) > 1 for kind in kinds)


def _only_seeks_room(utterance: Utterance, found: Sequence[c.Command]) -> bool:
    """Whether it asks about nothing but a day, a time, a party and what we offer."""
    seeks = any(isinstance(each, c.Book | c.CheckAvailability | c.Soonest) for each in found)
    asks = utterance.tags(Tag.ASKED) or utterance.tracked.odds.get(Intent.AMENITY, 1) > _UNLIKELY
    return seeks and not asks and _is_busy(utterance, found)


def _its_own_price(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Ask]:
    """An entry that prices what they ask about is told beside the sheet's nearest service."""
    domain, linker = utterance.domain, utterance.linker
    priced = any(isinstance(e, c.Ask) and domain.kind(e.field or "") is Kind.MONEY for e in found)
    wants = (e for e in found if isinstance(e, c.Want) and e.field == domain.label)
    loosely = any(fold(want.values[0]) not in fold(utterance.text) for want in wants)
    odds = linker.odds(utterance.text) if linker and priced and loosely else {}
    return [
        c.Ask(domain=domain.name, field=None, entry=entry, source=LINKER, confidence=odd)
        for entry, odd in odds.items()
        if odd > _LIKELY and _has_a_price(entry)
    ]


def _asks_nothing_in_particular(utterance: Utterance) -> bool:
    """ "What do you do?" has no word that an entry could be about."""
    asked = [fold(part.text).split() for part in parts_of(utterance.text) if part.asks]
    theirs = asked and "i" in asked[0]  # "what do I do?" is about what they have told
    return len(asked) == 1 and FUNCTION_WORDS.issuperset(asked[0]) and not theirs


def _is_of_the_rows(utterance: Utterance, found: Sequence[c.Command]) -> bool:
    """Whether it asks about the rows themselves, which answer it."""
    compares = any(isinstance(e, c.Rank | c.Compare) and e.source != LINKER for e in found)
    compares = compares and utterance.text.count("?") < 2
    bounded = any(isinstance(e, c.Want) and e.bound and e.field != "time" for e in found)
    text = utterance.text
    asked = [part.text for part in parts_of(text) if part.asks]
    if len(asked) == 1 and utterance.venue() and utterance.stretches:
        text = asked[0]  # a remark about the day is not what "it" points at
    pointed = is_bare(utterance, text) and not _POINTING.isdisjoint(fold(text).split())
    return compares or bounded or pointed or seeks_among_them(utterance)


def _only_opens(utterance: Utterance, command: c.Command) -> bool:
    """Whether it would follow the answer with the list of what there is."""
    kinds = set(utterance.domain.search[1:]) - {utterance.domain.rules.holds}
    of_a_kind = isinstance(command, c.Want) and command.field in kinds and utterance.domain.declared
    chooses = isinstance(command, c.Unheard) and command.gap is Gap.CHOICE
    return isinstance(command, _OPENINGS) or of_a_kind or chooses


def _is_busy(utterance: Utterance, found: Sequence[c.Command]) -> bool:
    """Whether the turn plainly gets on with a booking."""
    details = any(isinstance(e, c.Wish) and e.field in utterance.domain.details for e in found)
    named = any(isinstance(each, c.Identify) for each in found)
    orders = utterance.surely(Intent.BOOK) or utterance.surely(Intent.AVAILABILITY)
    return bool(details or named or orders or utterance.intents & _OF_A_BOOKING)


def _is_blank(utterance: Utterance, ask: c.Command) -> bool:
    if not isinstance(ask, c.Ask) or ask.entry:
        return False
    rows = every_row(utterance.world, utterance.domain)
    sole = utterance.world.sole.get(ask.domain)
    if ask.field == "food" and sole:  # a dish is no cuisine
        return not any(
            fold(each) in fold(utterance.text) for each in (*sole.values("food"), "food")
        )
    if ask.field in HOURS and not utterance.may_mean(Intent.HOURS):
        return True  # any "what time…?" resembles them
    return ask.field != "reference" and not any(has_fact(row, ask.field) for row in rows)
