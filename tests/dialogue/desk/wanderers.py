"""Customers who say things at random, as commands, though mostly what would fit the last reply."""

import datetime as dt
import random
from dataclasses import replace

from dora.dialogue import commands as c
from dora.dialogue.actions import Act
from dora.dialogue.commands import Gap, Heard
from dora.dialogue.state import State

# Most are allowed, and few enough that customers compete for them.
VALUES = {
    "restaurant": {
        "name": ["Bistro"] * 3 + ["Night Owl"],
        "people": ["2", "3", "4", "4", "6", "9"],
        "time": ["19:00", "19:00", "20:00", "20:30", "13:00", "21:30", "00:30", "09:30"],
    },
    "hotel": {"name": ["Wren House"], "people": ["1", "2", "3", "7"], "stay": ["1", "2", "3", "8"]},
    "salon": {
        "service": ["Cut", "Cut", "Colour"],
        "time": ["14:00", "14:00", "14:30", "15:00", "09:30", "17:30"],
    },
}
DAYS = [0, 1, 2, 2, 2, 2, 3, 3, 5, -1, 120]  # from the first, a Wednesday
STEPS = {"people": 1, "stay": 1, "time": 60, "day": 1}


class Wanderer:
    def __init__(self, seed: str, today: dt.date, references: list[str]) -> None:
        self.state, self.last_actions = State(conversation=seed), ()
        self._random, self._today, self._references = random.Random(seed), today, references
        self._domain = self._random.choice(list(VALUES))
        self._phone = f"07700 900{self._random.randrange(4):03}"

    def speak(self) -> Heard:
        chance = self._random.random
        self._domain = self.state.domain or self._domain
        commands = self._fitting() if chance() < 0.65 else []
        if not commands and chance() < 0.1:
            self._domain = self._random.choice(list(VALUES))
        commands = commands or self._any()
        if chance() < 0.15:
            commands.append(self._complication())
        if chance() < 0.1:
            doubted = self._random.randrange(len(commands))
            commands[doubted] = replace(commands[doubted], confidence=0.3)
        return Heard((self._domain,), tuple(commands))

    def _fitting(self) -> list[c.Command]:
        acts = {action.act for action in self.last_actions}
        asked = [a.slot for a in self.last_actions if a.act is Act.REQUEST]
        if answers := [answer for slot in asked if (answer := self._answer(slot))]:
            return answers
        if acts & {Act.OFFERBOOK, Act.ALTERNATIVE}:
            return [c.Affirm() if self._random.random() < 0.8 else c.Deny()]
        if acts & {Act.BOOK, Act.CHANGE, Act.CANCEL, Act.RECALL}:
            return self._about_a_booking()
        return self._order()

    def _answer(self, slot: str) -> c.Command | None:
        match slot:
            case "customer_name":
                return c.Identify(detail="name", value="Ana Silva")
            case "customer_phone":
                return c.Identify(detail="phone", value=self._phone)
            case "reference" if self._references:
                return self._reference()
        return self._want(slot) if slot == "day" or slot in VALUES[self._domain] else None

    def _any(self) -> list[c.Command]:
        return self._random.choice(
            [
                *(self._order(), self._about_a_booking(), self._wishes(0.4) or [c.Affirm()]),
                [c.CheckAvailability(), *self._wishes(0.85)],
                [c.HasBooking(), *self._wishes(0.85)],
                [self._reference(), *self._about_a_booking()] if self._references else [c.Recall()],
                [self._complication()],
            ]
        )

    def _order(self) -> list[c.Command]:
        return [c.Book(), *self._wishes(0.9)]

    def _about_a_booking(self) -> list[c.Command]:
        slot = self._random.choice([s for s in STEPS if s == "day" or s in VALUES[self._domain]])
        by = STEPS[slot] * self._random.choice((1, -1))
        return self._random.choice(
            [
                *([c.Undo()], [c.Undo()], [c.Cancel()], [c.Change(), self._want(slot)]),
                *([c.Change(), self._want(slot)], [c.Note(text="A quiet corner")]),
                [c.Shift(domain=self._domain, field=slot, by=by)],
            ]
        )

    def _complication(self) -> c.Command:
        return self._random.choice(
            [
                *(c.Affirm(), c.Deny(), c.Hold(), c.Thank(), c.Next(), c.Recall(), c.Soonest()),
                *(c.Unheard(gap=Gap.VALUE, text="the 3"), c.Unheard(gap=Gap.WISH, text="a view")),
                *(c.Ask(domain=self._domain, field="address"), c.Message(text="We are late")),
                *(c.Reopen(domain=self._domain, field="day"), c.Bye()),
            ]
        )

    def _reference(self) -> c.Command:
        return c.Identify(detail="reference", value=self._random.choice(self._references[-4:]))

    def _wishes(self, share: float) -> list[c.Command]:
        slots = (*VALUES[self._domain], "day")
        return [self._want(slot) for slot in slots if self._random.random() < share]

    def _want(self, slot: str) -> c.Command:
        if slot == "day":
            value = str(self._today + dt.timedelta(self._random.choice(DAYS)))
        else:
            value = self._random.choice(VALUES[self._domain][slot])
        return c.Want(domain=self._domain, field=slot, values=(value,), text=value, span=(0, 1))
