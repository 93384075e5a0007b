// One turn's steps: what was tracked, found and decided, and what the rules did to that.

import { element } from "./dom.js";

const actionKey = ({ domain, act, slot }) => [domain, act, slot].filter(Boolean).join(" ");

function step(title, items, empty) {
  const body = items.length ? element("ul", items) : element("p.empty", empty);
  return element("section", element("h3", title), body);
}

function row(change, name, ...value) {
  return element(
    change ? `li.row.${change}` : "li.row",
    element("span.name", name),
    element("span.value", ...value),
    change && element("span.change", change),
  );
}

function flatten(belief) {
  const slots = Object.entries(belief).flatMap(([domain, values]) =>
    Object.entries(values).map(([slot, value]) => [`${domain} ${slot}`, value]),
  );
  return new Map(slots);
}

function beliefRows(before, after) {
  return [...new Set([...after.keys(), ...before.keys()])].map((slot) => {
    const [was, now] = [before.get(slot), after.get(slot)];
    if (was === now) return row(null, slot, now);
    if (was === undefined) return row("added", slot, now);
    if (now === undefined) return row("removed", slot, was);
    return row("changed", slot, element("s", was), " ", now);
  });
}

function actionRows(actions, others, change) {
  const shared = new Set(others.map(actionKey));
  return actions.map((action) =>
    row(shared.has(actionKey(action)) ? null : change, actionKey(action), action.value),
  );
}

export function inspect(reply, previous) {
  const before = flatten(reply.turn > 1 && previous ? previous.state.belief : {});
  const matches = Object.entries(reply.matches);
  const template = reply.template
    .split(/(\[\w+\])/)
    .map((part, index) => (index % 2 ? element("mark", part) : part));
  return [
    step("Domain state", reply.state.domains.map((name) => element("li.pill", name)), "None yet"),
    step("Belief state", beliefRows(before, flatten(reply.state.belief)), "Nothing yet"),
    step("Matches", matches.map(([name, count]) => row(null, name, String(count))), "No search"),
    step("Policy's actions", actionRows(reply.policy_actions, reply.actions, "removed"), "None"),
    step("Rules", reply.rules.map((name) => element("li.pill.rule", name)), "None stepped in"),
    step("Final actions", actionRows(reply.actions, reply.policy_actions, "added"), "None"),
    element("section", element("h3", "Template"), element("p.template", template)),
  ];
}

export function introduction() {
  const text =
    "Each turn appears here: what DORA understood, what the database matched, what the " +
    "policy chose, and what the rules made of it.";
  return [element("p.empty.introduction", text)];
}
