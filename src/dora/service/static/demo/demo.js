// The demo page: the widget's chat, beside the inspector.

import { Chat } from "../chat/chat.js";
import { button, element, fill } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { inspect, introduction } from "./inspector.js";

const wide = matchMedia("(min-width: 896px)");
let inspected = -1;
let newest = null;

const link = (href, text) => element("a.action.quiet.roomy", { href }, text);
const tool = (label, picture, onclick, selector = "") =>
  button(`.action.quiet${selector}`, { "aria-label": label, title: label, onclick }, icon(picture));

const toggle = tool("Inspector", "panel", () => showInspector(inspector.hidden));
const earlier = tool("Earlier turn", "earlier", () => showTurn(inspected - 1));
const later = tool("Later turn", "later", () => showTurn(inspected + 1));
const close = tool("Back to the chat", "close", backToChat, ".cramped");
const title = element("h2", { id: "turn" }, "Inspector");
const steps = element("div", { id: "steps", tabindex: 0, role: "group", "aria-labelledby": "turn" });
const inspector = element(
  "aside",
  { id: "inspector", "aria-label": "Inspector" },
  element("div.top", title, earlier, later, close),
  steps,
);
const chat = new Chat({
  storage: "dora.chat.1",
  tools: [toggle, link("staff", "Staff"), link("docs", "API")],
  asksForKey: true,
});

function showTurn(index) {
  const { turns } = chat.conversation;
  inspected = Math.min(turns.length - 1, Math.max(0, index));
  const turn = turns[inspected];
  fill(title, turn ? `Turn ${turn.reply.turn}` : "Inspector");
  fill(steps, turn ? inspect(turn, turns[inspected - 1]) : introduction());
  // Not `disabled`, which would drop the keyboard's focus.
  earlier.setAttribute("aria-disabled", inspected <= 0);
  later.setAttribute("aria-disabled", inspected >= turns.length - 1);
  for (const each of turns) {
    chat.log.find(each).classList.toggle("inspected", each === turn && each !== turns.at(-1));
  }
}

function showInspector(shown) {
  inspector.hidden = !shown;
  toggle.setAttribute("aria-expanded", shown);
  if (shown && !wide.matches) close.focus();
}

function backToChat() {
  showInspector(false);
  toggle.focus();
}

chat.addEventListener("draw", () => {
  const { turns } = chat.conversation;
  document.title = chat.assistant.name;
  if (turns.at(-1) !== newest) showTurn(turns.length - 1);
  newest = turns.at(-1);
});
chat.log.element.addEventListener("click", ({ target }) => {
  const index = chat.conversation.turns.findIndex((turn) => chat.log.find(turn).contains(target));
  if (index >= 0) showTurn(index);
});
addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !wide.matches && !inspector.hidden) backToChat();
});
wide.addEventListener("change", () => showInspector(wide.matches));

document.querySelector("main").append(chat.element, inspector);
showInspector(wide.matches);
chat.start();
chat.focus();
