"""Intents and missed requests for corpus turns, which MultiWOZ does not label.

The labels come from patterns and from what the clerk did next. Where the two do not settle an
intent, it is left out of the loss.
"""

import re
from collections.abc import Sequence

from dora.dialogue.actions import Act, Action
from dora.dialogue.model import Context, Intent
from dora.dialogue.schema import DOMAINS, FLAGS, NAMED_DOMAINS, Gate, Slot
from dora.evaluation.corpus.dialogues import Exchange
from dora.training.data.asking import asked_facts, column_for

_BOOK = (
    r"\b(book\w*|reserv\w+|a table)\b"
    r"|\b(need|like|get|want|buy|purchase|take)( me| us)? (?!the )"
    r"\w+ (train )?(ticket|seat)s?\b(?! (pr|co))"
)
_NOT_NOW = (
    r"((?<!why )\bnot|(?<!why do)n't|(?<!why )\bdont|\bno need|\bno reason|\bwithout|hold off)"
    r"( +(?!miss|late|lose|forget)[\w']+){0,5} (book|reserv|ticket)"
    r"|\bno (booking|reserv)|not (just )?(yet|now|right now|at th|today|necessary|ready)"
    r"|(book|reserv)\w* (\w+ ){0,3}(myself|later|on my own)"
)
_SURE = {
    Intent.AFFIRM: r"^\W*(yes|yeah|yep|yup|yea|sure|please do|absolutely|definitely)\b"
    r"|\b(that|this|it)('s|'ll| is| will| would| should| one)? ?(be )?(sounds? )?"
    r"(works?|fine|good|great|perfect)\b|^sounds (good|great|perfect)",
    Intent.DECLINE: r"^\W*(no|nope|nah)\b(?! (pref|partic|specif))",
    Intent.ANOTHER: r"\b(another|different|other) (one|hotel|restaurant|guest ?house|place|option)"
    r"|\b(something|somewhere|anywhere) else\b",
    Intent.EARLIER: r"\bearlier (one|train)|\b(anything|something|one) (a \w+ )?earlier",
    Intent.LATER: r"\blater (one|train)|\b(anything|something|one) (a \w+ )?later",
    Intent.LIST: r"\b(a list|list (of|them|some|the)|what are (my|the) (options|choices))",
    Intent.THANKS: r"\b(thank|thx|appreciate)",
    Intent.BYE: r"\b(good ?-?bye|bye)\b",
    Intent.SOONEST: r"\b(earliest|soonest|first available)\b|\bfirst train\b",
}
_UNSURE = {
    Intent.BOOK: r"\b(tickets|seats?)\b",
    Intent.AFFIRM: r"\b(ok|okay|great|good|fine|perfect|works?|please|alright|yes|sure|sounds)\b",
    Intent.DECLINE: r"\b(no|not|nothing)\b|n't",
    Intent.ANOTHER: r"\b(another|different|others?|else|instead|alternative)\b",
    Intent.EARLIER: r"\b(earlier|sooner)\b",
    Intent.LATER: r"\b(later|closer|next)\b",
    Intent.LIST: r"\b(options|choices|list|names|a few|some of|which ones|what are)\b",
    Intent.CHANGE: r"\b(change|instead|actually|make (it|that)|try|(how|what) about|switch)\b",
    Intent.CANCEL: r"\bcancel",
    Intent.RECALL: r"\b(reference|confirmation|ref)\b",
    Intent.RESTART: r"\bstart (over|again)",
    Intent.HELP: r"\bhelp me\W*$",
    Intent.GREET: r"^\W*(hi|hello|hey|howdy|greetings|good (morning|afternoon|evening|day))\b",
    Intent.BYE: r"\b(all|everything|that's it|that is it|day|night|done|set)\b",
    Intent.AVAILABILITY: r"availab|vacanc|\b(have|has|is there) (a |any )?(rooms?|tables?|space)",
    Intent.HAS_BOOKING: r"\b(my|our|the|that) (\w+ )?(booking|reserv)|booked|cancel",
    Intent.COMPARE: r"\b(which (one )?(is|of|has)|either of|compare|difference)",
    Intent.SOONEST: r"\b(first|next|as (soon|early) as)\b",
    Intent.BACK: r"\b(go back|(first|previous|original) (one|\w+ you))",
    Intent.RETURN: r"\b(return|back)\b",
}
_MORE = (
    r"\b(?<!any )(?<!no )more (info|details)|tell me (a \w+ )?more"
    r"|all (of )?(the|their|its) (info|details)|contact (info|details)"
)
# "That's all the information I need" asks for none of it.
_ENOUGH = (
    r"\b(that'?s|is|was|be|h ?ave|got(ten)?|given me|covers|care of|appreciate)( \w+ly)?"
    r" all (of )?the (info|details)\w*(?! (on|for|about) (it|that|them))(?![^.!]*\?)"
)
_ADVICE = (
    r"\b(an?|any|some|to|like|need|make) (good )?(recommendation|suggestion)s?\b"
    r"|\byou (please )?(recommend|suggest) (some|any)thing\b(?! else)"
)
_DOES_IT = r"\b(does|do|if|whether) (it|they|that|this)\b[^.?!]*"
_REQUESTS = {
    "name": r"\b(you|just|please) (choose|pick)\b|surprise me|your (favou?rite|recommendation)"
    r"|\b(what|which|where)\w* (\w+ ){0,3}you (would )?(recommend|suggest)"
    r"|\b(recommend|suggest|pick|choose) one\b",
    "phone": _MORE,
    "address": _MORE,
    "postcode": r"all (of )?(the|their|its) (contact )?(info|details)",
    "reference": r"\b(reference|confirmation) (number|code|#)",
    "parking": rf"{_DOES_IT}\bparking",
    "internet": rf"{_DOES_IT}\b(wi-?fi|internet)",
    "id": r"train'?s? (id|number)",
}
_INDIFFERENT = (
    r"(n'?t|\bnot?) (\w+ ){0,3}(matter|care|mind\b|preference|picky|important|particular)"
    r"|\bany\w* (\w+ ){0,2}(is fine|will do|works)"
)
_NEEDLESS = r"(?i)(n'?t|\bnot?) (\w+ )?(need|have to|require|necessary|care|matter)"
_BOOKING_SLOTS = ("people", "stay", "time")


def possible_intents(text: str) -> frozenset[Intent]:
    """Those that a turn's words do not rule out."""
    patterns = (*_SURE.items(), *_UNSURE.items(), (Intent.HOLD, _NOT_NOW))
    return frozenset(intent for intent, pattern in patterns if re.search(pattern, text.lower()))


def plain_intents(text: str) -> frozenset[Intent]:
    return frozenset(i for i, pattern in _SURE.items() if re.search(pattern, text.lower()))


def label_intents(
    exchange: Exchange, last_actions: Sequence[Action]
) -> tuple[frozenset[Intent], frozenset[Intent]]:
    """The intents that the turn has, and those that it may have."""
    text = exchange.user.lower()
    sure = set(plain_intents(text))
    unsure = {intent for intent, pattern in _UNSURE.items() if re.search(pattern, text)}
    before = {action.act for action in last_actions}
    after = {action.act for action in exchange.actions}
    details = any(slot in _BOOKING_SLOTS for _, slot in exchange.gates)
    booked = bool(after & {Act.BOOK, Act.NOBOOK})
    if re.search(_NOT_NOW, text):
        (unsure if details else sure).add(Intent.DECLINE)
        (unsure if details or "book" not in text else sure).add(Intent.HOLD)
        unsure.update([Intent.BOOK] * details)
    elif re.search(_BOOK, text):
        done = Act.BOOK in before or Intent.THANKS in sure or "booked" in text
        (unsure if done and not details else sure).add(Intent.BOOK)
    elif details or booked or (Act.OFFERBOOK in before and Intent.AFFIRM in sure | unsure):
        asked = Act.OFFERBOOK in before and Intent.AFFIRM in sure and (details or booked)
        # The clerk took it for an order, and it asks nothing.
        plain = details and booked and "?" not in text and Intent.AVAILABILITY not in unsure
        (sure if asked or (plain and Act.REQUEST not in before) else unsure).add(Intent.BOOK)
    if Act.BYE in after and not exchange.gates and not exchange.requests:
        (sure if Intent.BYE in unsure else unsure).add(Intent.BYE)
    elif exchange.gates or exchange.requests:
        unsure.discard(Intent.BYE)
    return frozenset(sure), frozenset(unsure - sure)


def label_indifference(exchange: Exchange, context: Context) -> dict[Slot, Gate]:
    """The questions to which the user said "I don't mind", which the corpus often leaves out."""
    if not re.search(_INDIFFERENT, exchange.user.lower()):
        return {}
    asked = [
        (action.domain, action.slot)
        for action in context.last_actions
        if action.act in (Act.REQUEST, Act.SELECT) and action.domain in NAMED_DOMAINS
        if action.slot and action.slot != "name" and action.slot in DOMAINS[action.domain].search
    ]
    return {(d, s): Gate.DONTCARE for d, s in asked if s not in exchange.belief.get(d, {})}


def needless(exchange: Exchange) -> dict[Slot, Gate]:
    """To the corpus, "I don't need parking" is often a wish for a hotel that has none."""
    refused = (
        (domain, slot)
        for (domain, slot), gate in exchange.gates.items()
        if gate is Gate.UPDATE and slot in FLAGS and exchange.belief[domain][slot] == "no"
    )
    return dict.fromkeys(refused, Gate.DONTCARE) if re.search(_NEEDLESS, exchange.user) else {}


def label_requests(exchange: Exchange) -> tuple[Slot, ...]:
    """The labelled requests, with those that the user's words make plain."""
    labelled = {slot for _, slot in exchange.requests}
    text = exchange.user.lower()
    if not exchange.domains:
        return exchange.requests
    domain = exchange.requests[0][0] if exchange.requests else exchange.domains[0]
    plain = [column_for(domain, fact) for fact, _ in asked_facts(text)]
    if re.search(r"(n't|\bnot|\bdont) need|thank\w* (you )?for", text):
        text = ""
    if domain not in NAMED_DOMAINS:  # a train has no name, and no address to tell more of
        text = re.sub(f"{_MORE}|{_REQUESTS['name']}", "", text)
    text = re.sub(_ENOUGH, "", text)
    said = [slot for slot, pattern in _REQUESTS.items() if re.search(pattern, text)]
    # Beside a new wish, "any suggestions?" only rounds off the search.
    wishes = Gate.UPDATE in exchange.gates.values() or not exchange.belief.get(domain)
    said += ["name"] * bool(domain in NAMED_DOMAINS and not wishes and re.search(_ADVICE, text))
    new = [slot for slot in dict.fromkeys((*plain, *said)) if slot and slot not in labelled]
    return (*exchange.requests, *((domain, slot) for slot in new))
