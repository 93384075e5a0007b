"""Words for venues: their facts, the wishes that they meet or fail, and a choice among them."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from dora.dialogue.actions import OTHER, Act, Action
from dora.dialogue.replies.book import PHRASES, WORDS
from dora.dialogue.replies.wording import Wording, listing, sentences
from dora.dialogue.schema import MEASURES, Kind
from dora.dialogue.text import fold

Run = Sequence[Action]

_TOTAL = "fact_total"
_FACTS = [name for name in PHRASES if name.startswith("fact_")]
_SHORT = 4  # words
_CONTACTS = ("address", "phone", "postcode")


def name(w: Wording, run: Run) -> str:
    """The row that a run names; nothing if that is the business that is speaking."""
    domain = w.domain
    label = next((a for a in run if a.slot == domain.label and a.value), None)
    if not label:
        return ""
    mark, words, told = w.value(label), fold(label.value or ""), {a.slot for a in run}
    shared = len(told) > 1 and told <= {domain.label, "open", *WORDS["shared"]}
    if w.own and (not domain.declared or shared or words == fold(w.assistant.name or "")):
        w.excused += mark
        return ""
    service = domain.rules.holds not in (None, domain.label)
    if (
        service
        and domain.noun in WORDS["taught"]
        and domain.noun not in words
        and "," not in (label.value or "")
    ):  # "a Piano lesson"
        return f"a {mark} {w.hold('', domain.noun)}"
    return f"a {mark}" if service and not re.search(WORDS["takes_no_article"], words) else mark


def resource(w: Wording, run: Run) -> str:
    """ "With Marco", or "on court 3"."""
    holds = w.domain.rules.holds
    held = [a for a in run if a.slot == holds != w.domain.label and a.value and holds]
    noun = w.noun(holds).lower()
    word = next((k for k, nouns in WORDS["prepositions"].items() if noun.endswith((*nouns,))), "")
    marks = [f"{w.field(holds)} " * (len(a.value or "") < 3) + w.value(a) for a in held]
    return f"{word or 'with'} {listing(marks, 'or')}" if held else ""


def inform(w: Wording, run: Run, *, found: str = "found", named: bool = False) -> str:
    """How many match the wishes that follow a `choice`, and then each fact of one venue.

    `named` says that the reply has just named that venue.
    """
    label, lead = name(w, run), ""
    if run and run[0].slot == "whose":
        label, whose, run = w.value(run[0]), run[0].value, run[1:]
        w.excused += "".join(w.value(a) for a in run if a.value == whose)
        run = [action for action in run if action.value != whose]
    at = next((at for at, a in enumerate(run) if a.slot == "choice" and a.value), None)
    if at is not None:
        wishes = list(takewhile(lambda a: _is_wish(w, a, named=bool(label)), run[at + 1 :]))
        count, kind = run[at], _kind(w, wishes, plural=run[at].value != "1")
        lead = w.say("matches", like=f"matches_{count.value}", choice=w.value(count), kind=kind)
        run = [*run[:at], *run[at + 1 + len(wishes) :]]
    found = "recommend" if lead or any(a.act is Act.RECOMMEND for a in run) else found
    facts = [action for action in run if action.slot and action.slot != w.domain.label]
    if label and len(facts) > 1 and (held := resource(w, facts)):
        label, facts = f"{label} {held}", [a for a in facts if a.slot != w.domain.rules.holds]
    proposes = found != "found" and all(a.slot not in w.domain.search for a in facts)
    said = sentences(_facts(w, facts, [label * (not proposes)], of_a_row=named or bool(label)))
    return sentences((lead, w.say(found, name=label) if label not in said else "", said))


def _facts(w: Wording, run: Run, unsaid: list[str], *, of_a_row: bool) -> Iterator[str]:
    """The first sentence that can takes the name from `unsaid`, and the rest say "it"."""

    def named(sentence: str) -> str:
        unsaid[0] *= unsaid[0] not in sentence
        return sentence

    label = unsaid[0]
    it = "it" * (of_a_row and w.own)  # one of our rooms is not "we"
    opens = [action for action in run if action.slot == "open" and action.value in ("yes", "no")]
    flags = [action for action in run if _style(w, action) and action not in opens]
    slots = w.slots(action for action in run if action not in opens)
    traits = [a for a in run if a.slot in WORDS["traits"] and a.slot in slots]
    plain = [a for a in flags if _style(w, a).startswith("has") and not a.remark]
    if traits and (len(traits + plain) > 1 or traits[0].slot == WORDS["traits"][-1]):
        yield named(w.say("is_a", name=unsaid[0], kind=_kind(w, traits + plain)))
        slots = {slot: mark for slot, mark in slots.items() if slot not in WORDS["traits"]}
        flags = [action for action in flags if action not in plain]
    for action in opens:
        when = w.hold("when", w.clock(action.remark or ""))
        yield named(w.say(f"open_{action.value}", name=unsaid[0], when=when))
    total = w.take(_TOTAL, slots) if "total" in slots else ""
    for phrase in _FACTS if slots else ():
        yield named(w.take(phrase, slots, name=unsaid[0]))
    if things := _things(w, flags):
        yield named(w.say("flag_has", name=unsaid[0] or it, things=things))
    clauses, apart = [], []
    for a in dict.fromkeys(run):
        words, style = {"name": unsaid[0], "field": w.field(a.slot)}, _style(w, a)
        text = a.value or a.remark
        left = text and not style and a not in opens and (a.slot in slots or not w.slots([a]))
        if a in flags and not style.startswith("has"):
            words["name"] = unsaid[0] or it * (style != "other")
            apart.append(named(w.say(f"flag_{style}_{a.value}", **words | _flag(w, a))))
        elif left and _stands_alone(w, a):
            value = w.value(a) or w.hold("remark", text)
            apart.append(
                named(w.say("long_detail", like=f"long_detail_{a.slot}", **words, value=value))
            )
        elif left:
            plural = re.search(r"[^su]s$", w.noun(a.slot).partition(" of ")[0])
            words |= {
                "is": "is at" if "://" in str(text) else "are" if plural else "is",
                "value": w.value(a) or w.hold("remark", text),
            }
            ours = w.own and w.is_plain(a.slot) and a.slot in w.domain.fields and not of_a_row
            clauses.append(named(w.say("our_detail" if ours else "detail", **words)))
    said = [*apart, listing(clauses) + "." * bool(clauses)]
    yield from sorted(said, key=lambda sentence: label not in sentence)
    yield total  # after the price that it comes from
    if blank := [action for action in run if not action.value and not action.remark]:
        yield unknown(w, blank, label=unsaid[0])


def unknown(w: Wording, run: Run, *, label: str = "") -> str:
    blank = [action for action in run if action.slot and not action.value]
    if not blank:
        return w.say("unknown")
    fields = listing(dict.fromkeys(w.field(action.slot) for action in blank), "or")
    flag = any(w.kind(action) is Kind.FLAG for action in blank)
    return w.say("unknown_flag" if flag else "unknown_field", fields=fields, name=label)


def rank(w: Wording, run: Run) -> str:
    """The run is the ranking, and then the winner's facts."""
    by, *told = run
    figure = next((action for action in told if action.slot == by.slot and action.value), None)
    end = "extreme_most" if by.value == "most" else "extreme_least"
    words = {"extreme": w.say(end, like=f"{end}_{w.kind(by)}"), "field": w.field(by.slot)}
    whose = f"{name(w, told)} {resource(w, told)}".strip()
    words |= {"name": whose, "value": w.value(figure) if figure else ""}
    said = w.say("rank", like=f"rank_{by.remark}", **words)
    naming = (w.domain.label, w.domain.rules.holds)
    rest = [action for action in told if action != figure and action.slot not in naming]
    return sentences((said, inform(w, rest, named=bool(words["name"])) if rest else ""))


def compare(w: Wording, run: Run) -> str:
    """One figure of several venues is one sentence."""
    rows, naming = _rows(w, run), (w.domain.label, w.domain.rules.holds)
    told = [action for action in run if action.slot not in naming]
    alike = len({a.slot for a in told}) == 1 and told == [row[-1] for row in rows] and rows[1:]
    # A business's own address is otherwise told as "ours", which would not say whose each is.
    ours = w.own and all(a.slot in _CONTACTS for a in told)
    if not alike or not all(a.value and (ours or w.kind(a) in MEASURES) for a in told):
        return sentences(inform(w, row) for row in rows)
    names = (f"{name(w, row[:-1] if ours else row)} {resource(w, row)}".strip() for row in rows)
    each = (w.say("compared", name=n, value=w.value(a)) for n, a in zip(names, told, strict=True))
    return w.say("compare", field=w.field(told[0].slot), figures=listing(each))


def no_offer(w: Wording, run: Run) -> str:
    wishes = [action for action in run if action.value]
    if [action.slot for action in wishes] == [w.domain.label]:
        return w.say("no_name", name=w.value(wishes[0]))
    if any(action.slot == OTHER for action in run):
        return w.say("no_other", kind=_kind(w, wishes, plural=True))
    if w.own and wishes and not w.domain.declared:
        return w.say("not_us", kind=_kind(w, wishes))
    return w.say("no_match", kind=_kind(w, wishes, plural=True))


def select(w: Wording, run: Run) -> str:
    slot = run[0].slot
    if slot == "booking":
        return w.say("choose_booking")
    if flags := [_flag(w, action) for action in run if _style(w, action) and _style(w, run[0])]:
        return w.say("ask_flag", **flags[0])
    if not run[0].value:
        return w.say("ask_field", field=w.field(slot or w.domain.label))
    if slot == w.domain.label and not _rows(w, run)[1:]:
        return w.say("choose_only", option=_option(w, run))
    if slot == w.domain.label:
        return w.say("choose_venue", options=listing(_option(w, row) for row in _rows(w, run)))
    own = slot if w.is_plain(slot) else "field"
    marks = (w.value(action) for action in run if action.slot == slot and action.value)
    options = listing((w.say("option", like=f"option_{own}", value=m) for m in marks), "or")
    return w.say("choose", like=f"choose_{own}", options=options, field=w.field(slot))


def _rows(w: Wording, run: Run) -> list[Run]:
    starts = [at for at, action in enumerate(run) if action.slot == w.domain.label or not at]
    return [run[at:end] for at, end in zip(starts, [*starts[1:], len(run)], strict=True)]


def _option(w: Wording, row: Run) -> str:
    slots, others = w.slots(row[1:]), []
    said = w.uses("venue_option", slots | {"name": "\0"})
    for a in (action for action in row[1:] if action.value and action.slot not in said):
        if _style(w, a) or a.slot == w.domain.rules.holds:
            others.append(_things(w, [a]) or _wish(w, a))
        elif a.slot in ("sleeps", "rate") and w.domain.declared:
            others.append(w.say(f"option_{a.slot}", value=w.value(a)))
        elif w.kind(a) in (Kind.COUNT, Kind.NUMBER, Kind.TIME):
            others.append(w.say("option_detail", field=w.field(a.slot), value=w.value(a)))
        else:
            others.append(w.value(a))
    words = {slot: slots[slot] for slot in said if slot in slots}
    return w.say("venue_option", **words | {"name": w.value(row[0]), "others": ", ".join(others)})


def _kind(w: Wording, wishes: Run, *, plural: bool = False) -> str:
    """A noun phrase: "cheap Thai restaurants in the north with parking"."""
    slots = w.slots(action for action in wishes if not action.remark)
    head = slots.pop(WORDS["traits"][-1], "")
    said = {slot: slots[slot] for slot in w.uses("kind", slots | {"head": "\0"}) if slot in slots}
    rest = [a for a in wishes if w.value(a) not in head + "".join(said.values())]
    things = _things(w, rest)
    others = [w.say("wish_has", things=things)] if things else []
    others += [_wish(w, action) for action in rest if not _style(w, action).startswith("has")]
    withs = listing(each[len("with ") :] for each in others if each.startswith("with "))
    others = [each for each in others if not each.startswith("with ")] + [withs and f"with {withs}"]
    head = head + "s" * plural if head else w.hold("", w.domain.plural if plural else w.domain.noun)
    return w.say("kind", **said, head=head, others=" ".join(filter(None, others)))


def _wish(w: Wording, a: Action) -> str:
    if style := _style(w, a):
        return w.say(f"wish_{style}_{a.value}", **_flag(w, a))
    words = {"field": w.field(a.slot), "value": w.value(a)}
    if a.slot in (w.domain.label, "open"):
        return w.say("wish_open" if a.slot == "open" else "wish_name", **words)
    if w.kind(a) not in MEASURES and not a.remark:
        return resource(w, [a]) or w.say("wish", **words)
    if fold(a.value or "") == "free":
        return w.say("wish_free", **words)
    bound = (a.remark or "").replace(" ", "_")
    named = (n for n in (f"bound_{w.kind(a)}_{bound}", f"bound_{bound}") if n in PHRASES)
    return w.say("wish_measure", **words, bound=next(map(w.say, named), w.hold("", a.remark)))


def _things(w: Wording, run: Run) -> str:
    """ "Parking and a pool", or "parking but no wifi"."""
    had = sorted((a for a in run if _style(w, a).startswith("has")), key=lambda a: a.value == "no")
    things = []
    for a in had:
        free = "thing_free" * (a.value == "yes" and fold(a.remark or "") == "free")
        free = free or "thing_not_free" * (fold(a.remark or "") == "no not free")
        article = "a " * (_style(w, a) == "has_a" and a.value == "yes")
        things.append(article + w.say(free or f"thing_{a.value}", **_flag(w, a)))
    return listing(things, "but" if len(had) == len({a.value for a in had}) else "and")


def _style(w: Wording, a: Action) -> str:
    """How a yes or a no is said of this field; nothing if it is neither."""
    if w.kind(a) is not Kind.FLAG or a.value not in ("yes", "no"):
        return ""
    noun = w.noun(a.slot).lower()
    return next(
        (style for style, nouns in WORDS["flags"].items() if re.search(nouns, noun)), "other"
    )


def _flag(w: Wording, a: Action) -> dict[str, str]:
    w.excused += w.value(a)
    noun = re.sub(
        r" (?:allowed|welcome)$" if _style(w, a) == "allows" else "^$", "", w.noun(a.slot)
    )
    remark = re.sub(r"(?i)^(?:yes|no)(?: ?\((.*)\)| ?[,;:-] ?(.*))$", r"\1\2", a.remark or "")
    return {"field": w.hold("", noun), "remark": w.hold("remark", remark)}


def _is_wish(w: Wording, a: Action, *, named: bool) -> bool:
    """Beside a count, a venue's own figures are not what all of the matches share."""
    own = named and w.kind(a) in MEASURES and not a.remark
    own = own and (a.slot not in w.domain.search or w.kind(a) is Kind.TIME)
    sought = a.slot in (*w.domain.searchable, "open") and a.slot != w.domain.label
    return bool(a.value) and sought and not own


def _stands_alone(w: Wording, a: Action) -> bool:
    """Whether a value would read badly after "The parking is"."""
    words = (a.value or "").lower().split()
    long = (len(words) > _SHORT and a.slot not in WORDS["shared"]) or a.slot == "description"
    noun = w.noun(a.slot).lower()
    adjective = any(re.search(WORDS["flags"][style], noun) for style in ("is", "allows"))
    adjective = adjective or noun.rpartition(" ")[2] in WORDS["unfinished"] or "you" in noun.split()
    return bool(long or adjective) or w.kind(a) is Kind.FLAG or w.noun(a.slot).lower() in words
