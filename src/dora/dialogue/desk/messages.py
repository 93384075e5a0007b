"""What only the staff can deal with: it is stored for them, with a way to reach the customer."""

from typing import Literal

from dora.dialogue import commands as c
from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.bookings import Customer
from dora.dialogue.desk.orders import customer_of
from dora.dialogue.facts import whom_to_ask
from dora.dialogue.frozen import replace
from dora.dialogue.pending import Amendment, Reach
from dora.dialogue.scene import Outcome, Scene


def take_message(scene: Scene, text: str, *, reference: str | None = None) -> Outcome:
    left = _leave(scene, "message", text, reference)
    return Outcome([Action(GENERAL, Act.NOTED, "message"), *left.actions], left.state)


def hand_over(scene: Scene, actions: list[Action]) -> Outcome:
    """What follows a `handoff`, whoever decided on it. Staff get the customer's words, or ours."""
    words = [each.text for each in scene.heard.commands if isinstance(each, c.Person | c.Unheard)]
    refused = [
        f"{a.slot} {a.value}" for a in actions if a.act in (Act.NOBOOK, Act.BOOK) and a.value
    ]
    text = " ".join(filter(None, words)) or "; ".join(refused) or "The assistant could not help."
    return _leave(scene, "person", text, None)


def reached(scene: Scene) -> Outcome | None:
    """Their answer to "how can we reach you?" joins the open handoff."""
    pending = scene.before.pending
    given = [each for each in scene.heard.all(c.Identify) if each.detail != "reference"]
    orders = scene.has(c.Book) or (scene.state.domain and _gives_a_new_party(scene))
    if not isinstance(pending, Reach) or not given or orders:
        return None
    text = " ".join(
        each.text for each in scene.heard.commands if isinstance(each, c.Note | c.Message)
    )
    left = _leave(scene, pending.kind, text, None)
    noted = [Action(GENERAL, Act.NOTED, f"customer_{each.detail}", each.value) for each in given]
    questions = [action for action in left.actions if action.act is Act.REQUEST]
    return Outcome([*noted, *(questions or [Action(GENERAL, Act.NOTED, "message")])], left.state)


def _gives_a_new_party(scene: Scene) -> bool:
    """Too large a party goes to the staff. A smaller one is an order again."""
    name = scene.state.domain
    return bool(scene.before.value("people", name)) and (name, "people") in scene.changed


def _leave(
    scene: Scene, kind: Literal["person", "message"], text: str, reference: str | None
) -> Outcome:
    customer, held = customer_of(scene), scene.held()
    picked = (pick.reference for pick in scene.heard.all(c.Pick))
    reference = reference or next(filter(None, picked), held[-1].reference if held else None)
    scene.world.ledger.leave_message(
        scene.origin, kind=kind, message=text, customer=customer, reference=reference
    )
    known = customer or Customer()
    # A change that was passed on stays open, since they may settle for one that we can make.
    change = scene.state.pending if isinstance(scene.state.pending, Amendment) else None
    reachable = known.phone or known.email or change or (kind == "message" and held)
    lacking = [] if reachable else ["phone"]
    lacking = ["name"] * bool(lacking and not known.name) + lacking
    questions = [
        Action(GENERAL, Act.REQUEST, f"customer_{each}", remark="handoff") for each in lacking
    ]
    state = replace(scene.state, pending=Reach(kind) if lacking else change, offered=())
    return Outcome([*whom_to_ask(scene), *questions], state)
