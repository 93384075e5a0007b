"""What is said whatever else the turn brings: the operator's answers, and what we cannot do."""

import datetime as dt
from collections.abc import Iterator, Sequence

from dora.dialogue import commands as c
from dora.dialogue import opening_hours
from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.commands import LINKER, Gap
from dora.dialogue.control import sums
from dora.dialogue.desk.holds import length
from dora.dialogue.facts import HOURS, answer, fact, whom_to_ask
from dora.dialogue.frozen import replace
from dora.dialogue.narrowing import is_blind, which_branch
from dora.dialogue.pending import Choice
from dora.dialogue.queries import names_a_row, without
from dora.dialogue.scene import Scene
from dora.dialogue.schema import MEASURES, Domain, Kind, Way
from dora.dialogue.venues import Venue

_ADMITTED = {Gap.WISH: "wish", Gap.RANK: "rank", Gap.VALUE: "value", Gap.SEVERAL: "several"}
_MOST_ROWS = 32
_MOST_COMPARED = 12
_MOST_FIELDS = 4


def answers(scene: Scene) -> list[Action]:
    """A question that the tracker has a request for is left to the policy and the rules."""
    asks = scene.heard.all(c.Ask)
    if scene.state.domain and (scene.accepted or scene.has(c.Want)):
        asked = {ask.field for ask in asks}
        asks += [c.Ask(domain=d, field=field) for d, field in scene.requests if field not in asked]
    told = dict.fromkeys(tuple(_answer(scene, ask)) for ask in asks)
    actions = [action for each in told for action in each]
    actions += _compared(scene) if scene.state.domain and scene.has(c.Compare, c.Rank) else []
    for each in scene.heard.all(c.Unheard):
        if (
            each.gap in _ADMITTED
            and not each.field
            and not (each.gap is Gap.RANK and scene.has(c.Compare))
            and not (each.gap is Gap.SEVERAL and scene.has(c.Then))
        ):
            text = None if each.gap is Gap.SEVERAL else each.text
            menu = each.gap is Gap.WISH and scene.own and scene.domain.way is Way.APPOINTMENT
            remark = "service" if menu else None
            actions.append(Action(GENERAL, Act.UNKNOWN, _ADMITTED[each.gap], text, remark))
        elif each.gap is Gap.QUESTION:
            actions.append(Action(GENERAL, Act.UNKNOWN))
    if scene.heard.gaps(Gap.LENGTH) and scene.venue:
        actions.append(
            Action(GENERAL, Act.UNKNOWN, "length", str(length(scene.venue, scene.domain)))
        )
    goes_on = (
        "value",
        "rank",
        "several",
        "length",
        *["wish"] * bool(scene.said or scene.has(c.Book)),
    )
    if any(action.act is Act.UNKNOWN and action.slot not in goes_on for action in actions):
        actions += whom_to_ask(scene)
    by_row = any(a.act is Act.COMPARE or a.slot == opening_hours.WHOSE for a in actions)
    return actions if by_row or (scene.own and len(asks) < 2) else list(dict.fromkeys(actions))


def noted(scene: Scene, actions: list[Action]) -> list[Action]:
    """A name, a number or a request is acknowledged, unless the reply reads it back anyway."""
    said, state = {action.slot for action in actions if action.value}, scene.state
    given = {
        f"customer_{each.detail}": getattr(state.customer, each.detail, None)
        for each in scene.heard.all(c.Identify)
    }
    told = scene.heard.gaps(Gap.LENGTH) or any(action.act is Act.BOOK for action in actions)
    if scene.has(c.Then) and not told:
        given["sequel"] = state.then
    given |= {"note": state.note} if scene.has(c.Note) else {}
    guessed = any(each.source == c.GUESS for each in scene.heard.all(c.Want))
    return [Action(GENERAL, Act.NOTED, "guess")] * guessed + [
        Action(GENERAL, Act.NOTED, slot, value)
        for slot, value in given.items()
        if value and slot not in said
    ]


def _answer(scene: Scene, ask: c.Ask) -> Iterator[Action]:
    domain, field = scene.world.schema[ask.domain], ask.field
    rows = _rows(scene, ask)
    known = field and any(answer(domain, row, field)[0].act is Act.INFORM for row in rows)
    if ask.entry and not known:
        yield Action(GENERAL, Act.ANSWER, "question", ask.entry.question)
        yield Action(GENERAL, Act.ANSWER, "answer", ask.entry.answer)
    elif not field or field == "reference" or not rows or scene.has(c.Compare):
        return
    elif field in HOURS and known:
        yield from _hours(scene, rows, ask)
    elif field == "phone" and scene.own and not known and (contact := whom_to_ask(scene)):
        yield from contact
    elif ask.general and (bill := sums.bill(scene, field)):
        yield from bill
    elif _is_not_of_all(scene, rows, field):
        yield from _each(scene, rows, field)
        yield from sums.of_both(scene, rows, field) if ask.general else ()
    elif ask.source == LINKER or ask.domain in scene.world.own or field in HOURS:
        yield from _whose(scene, rows, field)
        yield from answer(domain, rows[0], field)
        yield from sums.of_the_stay(scene, rows[0]) if field == "rate" and not rows[1:] else ()
        yield from sums.for_the_party(scene, rows[0], field) if _are_one(rows) else ()


def _are_one(rows: tuple[Venue, ...]) -> bool:
    """One service has a row for each of those who give it."""
    return len({row.label for row in rows}) == 1


def _is_not_of_all(scene: Scene, rows: tuple[Venue, ...], field: str) -> bool:
    """Whether the rows differ, or share a yes or a no that is not the whole business's."""
    domain = scene.world.schema[rows[0].domain]
    if domain.kind(field) is Kind.FLAG and len({row.label for row in rows}) > 1:
        rows = (*rows, *opening_hours.every_row(scene.world, domain))
    return len({tuple(answer(domain, row, field)) for row in rows}) > 1


def _hours(scene: Scene, rows: tuple[Venue, ...], ask: c.Ask) -> Iterator[Action]:
    """To ask when a business is open is to ask of all of it, unless the turn names a part."""
    world, domain = scene.world, scene.world.schema[ask.domain]
    own = domain.name in world.own
    named = scene.among(scene.said, domain.search) or scene.heard.gaps(Gap.CHOICE)
    whole = own and ask.general and not named
    rows = opening_hours.every_row(world, domain) if whole else rows
    day = opening_hours.on_that_day(scene, rows, ask.date, ask.time) if ask.date else None
    if not own:
        yield from _whose(scene, rows, "hours")
    elif (
        ask.date
        and (not whole or _are_classes(domain, rows, ask.date))
        and opening_hours.differ(rows)
    ):
        yield from opening_hours.each_on_that_day(scene, rows, ask.date, ask.time)
        return
    elif day and not whole and (owner := opening_hours.owner(world, rows[0])):
        yield Action(domain.name, Act.INFORM, opening_hours.WHOSE, owner)
    yield from filter(None, [day])
    whole_answer = day and day.value == "yes" and not ask.time
    if not (whole_answer or (day and opening_hours.differ(rows))):
        yield from opening_hours.told(world, rows)


def _are_classes(domain: Domain, rows: Sequence[Venue], date: dt.date) -> bool:
    """Whether a day's hours are just those of the few that are on, which are then named."""
    running = sum(not opening_hours.is_shut(row, date) for row in rows)
    return domain.declared and domain.way is Way.SITTING and 0 < running <= opening_hours.MOST_TOLD


def _rows(scene: Scene, ask: c.Ask) -> tuple[Venue, ...]:
    """The rows that a question is about: one venue, or all of a business's matching services."""
    if ask.domain != scene.state.domain:
        return tuple(filter(None, [scene.in_focus(ask.domain)]))
    if scene.own and ask.domain not in scene.world.sole:
        # Who gives a service is not only whoever they spoke of before.
        asks_who = ask.field == scene.domain.rules.holds != scene.domain.label
        query = without(scene.query, [ask.field or ""] * asks_who)
        rows = scene.world.catalogue.search(query, limit=_MOST_ROWS).venues
        return _spoken_of(scene, rows) or rows
    unsettled = is_blind(scene) or which_branch(scene) or scene.invalid
    return () if unsettled or not scene.venue else (scene.venue,)


def _spoken_of(scene: Scene, rows: tuple[Venue, ...]) -> tuple[Venue, ...]:
    """Those that the turn may mean, or else the one or the few that we last put forward."""
    label = scene.domain.label
    if options := [o for each in scene.invalid if each.field == label for o in each.options]:
        return tuple(row for row in rows if row.label in options)
    if scene.among(scene.said, scene.domain.searchable) and not scene.accepted:
        return ()
    if isinstance(choice := scene.before.pending, Choice) and choice.slot == label:
        return tuple(row for row in rows if row.label in choice.options)
    if scene.followed(Act.ALTERNATIVE) and names_a_row(scene.domain):
        return tuple(filter(None, map(scene.world.venue, scene.before.offered)))
    focus = scene.state.focus.get(scene.state.domain) if names_a_row(scene.domain) else None
    return tuple(row for row in rows if row.id in ((focus,) if focus else scene.before.offered))


def _whose(scene: Scene, rows: tuple[Venue, ...], field: str) -> list[Action]:
    """A business is not named to its own customer, nor is a service for what they all share."""
    domain = scene.world.schema[rows[0].domain]
    general = domain.name in scene.world.own and (
        domain.name in scene.world.sole or field in HOURS or _is_shared(scene, domain, field)
    )
    if general or field == domain.label or not _are_one(rows):
        return []
    theirs = not rows[1:] and scene.own and sums.depends_on_who(scene, rows[0], [field])
    return [fact(rows[0], slot) for slot in (domain.label, *[domain.rules.holds] * theirs) if slot]


def _is_shared(scene: Scene, domain: Domain, field: str) -> bool:
    rows = opening_hours.every_row(scene.world, domain) if domain.kind(field) is Kind.TEXT else ()
    return len({row.facts.get(field) for row in rows} - {None}) == 1


def _each(scene: Scene, rows: tuple[Venue, ...], field: str) -> Iterator[Action]:
    """The rows differ: "who does colour?", "how much is a cut?"."""
    domain = scene.domain
    if domain.kind(field) is Kind.TERM:
        values = dict.fromkeys(value for row in rows for value in row.values(field))
        yield from _whose(scene, rows, field)
        yield Action(domain.name, Act.INFORM, field, ", ".join(values))
        return
    if domain.kind(field) is Kind.FLAG and rows[2:]:  # those that have it are the answer
        rows = tuple(row for row in rows if row.facts.get(field) == "yes") or rows
    alike = {(row.label, row.facts.get(field)): row for row in reversed(rows)}
    shown = list(alike.values())[::-1][:_MOST_COMPARED]
    twice = len({row.label for row in shown}) < len(shown)
    shown = list(rows) if twice and len(rows) <= _MOST_FIELDS else shown  # nobody is left out
    for row in shown:
        slots = (domain.label, *[domain.rules.holds] * twice, field)
        yield from (fact(row, slot, Act.COMPARE) for slot in dict.fromkeys(slots) if slot)


def _compared(scene: Scene) -> Iterator[Action]:
    """A ranking gives the figure that it ranked by."""
    domain, rank, compare = scene.domain, scene.heard.first(c.Rank), scene.heard.first(c.Compare)
    twins = len({venue.label for venue in scene.compared}) < len(scene.compared) if compare else 0

    def naming(venue: Venue, fields: Sequence[str]) -> list[str]:
        whose = twins or sums.depends_on_who(scene, venue, fields)
        return [domain.label, *filter(None, [domain.rules.holds] * whose)]

    if compare and (venues := scene.compared):
        fields = [*compare.fields, *(slot for _, slot in scene.requests if slot in domain.fields)]
        kept = [slot for slot in HOURS if any(slot in v.facts for v in venues)]
        fields = [each for s in fields for each in (kept or [s] if s in HOURS else [s])]
        known = (
            s
            for s in (*scene.query.bounds, *domain.searchable)
            if s not in (domain.label, domain.rules.holds)
            and len({v.facts.get(s) for v in venues}) > 1
        )
        fields = (
            fields
            or sorted(
                dict.fromkeys(known),
                key=lambda s: (domain.kind(s) is not Kind.MONEY, domain.kind(s) not in MEASURES),
            )[:_MOST_FIELDS]
        )
        general = not (compare.fields or scene.requests)
        if domain.declared and general and len(venues) == 2:  # how they are described
            texts = (s for s in domain.fields if domain.kind(s) is Kind.TEXT and s not in HOURS)
            fields += [s for s in texts if len({v.facts.get(s) for v in venues} - {None}) > 1][:1]
        for venue in venues:
            slots = dict.fromkeys((*naming(venue, fields), *fields))
            yield from (fact(venue, slot, Act.COMPARE) for slot in slots)
            total = sums.of_the_stay(scene, venue) if "rate" in fields and not rank else ()
            yield from (replace(action, act=Act.COMPARE) for action in total)
    best = scene.in_focus() if rank else None
    if rank and best and rank.field in best.facts:
        narrowed = _is_outdone(scene, best, rank) if scene.own else bool(compare)
        end, scope = "most" if rank.most else "least", "compared" if compare else "among"
        yield Action(domain.name, Act.RANK, rank.field, end, scope if narrowed else None)
        yield from (fact(best, slot) for slot in (*naming(best, [rank.field]), rank.field))


def _is_outdone(scene: Scene, best: Venue, rank: c.Rank) -> bool:
    """Whether it leads only among those that suit them, or that they compared."""
    rows = opening_hours.every_row(scene.world, scene.domain)
    figures = [row.numbers[rank.field] for row in rows if rank.field in row.numbers]
    return bool(figures) and (max if rank.most else min)(figures) != best.numbers.get(rank.field)
