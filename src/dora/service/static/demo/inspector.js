// One turn's steps: what was heard, tracked, found and decided, and what the rules did to that.

import { element } from "../shared/dom.js";

const actionKey = ({ domain, act, slot }) => [domain, act, slot].filter(Boolean).join(" ");

function step(title, items, empty) {
  const body = items.length ? element("ul", items) : element("p.muted", empty);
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

/** The customer's words, with those that some command was heard in marked. */
function sentence(text, commands) {
  const runs = [];
  // A span counts code points, as Python does.
  [...text].forEach((letter, index) => {
    const covering = commands.filter(({ span }) => span && span[0] <= index && index < span[1]);
    const unheard = covering.some(({ type }) => type === "unheard");
    const selector = unheard ? "mark.unheard" : covering.length ? "mark" : "span";
    if (runs.at(-1)?.selector !== selector) runs.push({ selector, words: "" });
    runs.at(-1).words += letter;
  });
  return element("li.sentence", runs.map(({ selector, words }) => element(selector, words)));
}

/** A command's own field, of whatever shape. Blank parts are left out. */
function write(value) {
  if (value === null || value === false) return "";
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return value.map(write).filter(Boolean).join(" | ");
  const parts = Object.entries(value).map(([name, part]) => [name, write(part)]);
  return parts.filter(([, part]) => part).map(([name, part]) => `${name}: ${part}`).join(", ");
}

function commandRow({ type, text, span, source, confidence, ...fields }) {
  const origin = [text && `“${text}”`, span?.join(":"), source, confidence < 0.995 && confidence.toFixed(2)];
  return element(
    type === "unheard" ? "li.row.command.unheard" : "li.row.command",
    element("span.name", type),
    element("span.value", write(fields)),
    element("span.origin", origin.filter(Boolean).join(" · ")),
  );
}

function flatten({ belief, customer }) {
  const slots = Object.entries({ ...belief, customer }).flatMap(([domain, values]) =>
    Object.entries(values ?? {}).map(([slot, value]) => [`${domain} ${slot}`, value]),
  );
  return new Map(slots.filter(([, value]) => value !== null));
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

export function inspect({ reply, asked = "" }, previous) {
  const before = flatten(reply.turn > 1 && previous ? previous.reply.state : {});
  const { commands = [] } = reply;
  const matches = Object.entries(reply.matches);
  const template = reply.template
    .split(/(\[\w+\])/)
    .map((part, index) => (index % 2 ? element("mark", part) : part));
  return [
    step("Commands", commands.length ? [sentence(asked, commands), commands.map(commandRow)] : [], "None heard"),
    step("Domain state", reply.state.domains.map((name) => element("li.pill", name)), "None yet"),
    step("Belief state", beliefRows(before, flatten(reply.state)), "Nothing yet"),
    step("Matches", matches.map(([name, count]) => row(null, name, String(count))), "No search"),
    step("Policy's actions", actionRows(reply.policy_actions, reply.actions, "removed"), "None"),
    step("Rules", reply.rules.map((name) => element("li.pill.amber", name)), "None stepped in"),
    step("Final actions", actionRows(reply.actions, reply.policy_actions, "added"), "None"),
    element("section", element("h3", "Template"), element("p.template", template)),
  ];
}

export function introduction() {
  const text =
    "Each turn appears here: what was heard, what the database matched, what the " +
    "policy chose, and what the rules made of it.";
  return [element("p.muted", text)];
}
