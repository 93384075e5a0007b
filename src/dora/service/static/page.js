// The page: keeps the chat in the tab's storage, and draws it.

import { bookingCard, venueCard } from "./cards.js";
import { Connection, requestId } from "./connection.js";
import { button, byId, element, icon } from "./dom.js";
import { inspect, introduction } from "./inspector.js";
import { OPENERS, suggestions } from "./suggestions.js";

const STORAGE_KEY = "dora.chat.1";
const KEPT_ENTRIES = 300;
const wide = matchMedia("(min-width: 56rem)");

// Each entry has one of `said`, `reply` and `notice`. The outbox holds the unanswered messages.
const chat = { sessionId: null, key: null, entries: [], outbox: [], ...stored() };
const replies = () => chat.entries.flatMap((entry) => entry.reply ?? []);
let inspected = -1;

function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY));
  } catch {
    return null;
  }
}

function save() {
  const kept = { ...chat, entries: chat.entries.slice(-KEPT_ENTRIES) };
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(kept));
  } catch {
    // Without storage the chat still works, until a reload.
  }
}

function bubble(selector, speaker, text) {
  const made = element(selector, element("span.unseen", `${speaker}: `), text);
  made.dir = "auto";
  return made;
}

function draw({ said, notice, reply }) {
  if (said) return bubble("p.bubble.user", "You", said);
  if (notice) return element("p.notice", notice);
  const index = replies().indexOf(reply);
  const moved = JSON.stringify(reply.venue) !== JSON.stringify(replies()[index - 1]?.venue);
  const text = bubble("p.bubble.dora", "DORA", reply.text);
  text.addEventListener("click", () => showTurn(index));
  return element(
    "div.reply",
    text,
    reply.booking ? bookingCard(reply.booking) : reply.venue && moved && venueCard(reply.venue),
  );
}

function add(entry) {
  chat.entries.push(entry);
  byId("log").append(draw(entry));
  save();
  refresh();
}

function refresh() {
  const last = chat.outbox.length ? null : chat.entries.at(-1)?.reply;
  const chips = last ? suggestions(last) : [];
  byId("welcome").hidden = chat.entries.length > 0;
  byId("typing").hidden = chat.outbox.length === 0;
  byId("suggestions").replaceChildren(...chips.map((text) => offer("button.chip", text)));
  showTurn(replies().length - 1);
  byId("scroller").scrollTop = chat.entries.length ? byId("scroller").scrollHeight : 0;
}

function showTurn(index) {
  const all = replies();
  inspected = Math.min(all.length - 1, Math.max(0, index));
  const reply = all[inspected];
  byId("turn").textContent = reply ? `Turn ${reply.turn}` : "Inspector";
  byId("steps").replaceChildren(...(reply ? inspect(reply, all[inspected - 1]) : introduction()));
  // Not `disabled`, which would drop the keyboard's focus.
  byId("earlier").setAttribute("aria-disabled", inspected <= 0);
  byId("later").setAttribute("aria-disabled", inspected >= all.length - 1);
  document.querySelectorAll(".bubble.dora").forEach((each, position) => {
    each.classList.toggle("inspected", position === inspected && position < all.length - 1);
  });
}

function showInspector(shown) {
  byId("inspector").hidden = !shown;
  byId("toggle").setAttribute("aria-expanded", shown);
}

function offer(selector, text, ...decoration) {
  const choose = (event) => {
    say(text);
    // The button is about to go. A tap, though, should not raise the phone's keyboard.
    if (event.pointerType !== "touch") byId("text").focus();
  };
  return button(selector, choose, ...decoration, text);
}

function say(text) {
  chat.outbox.push({ text, request_id: requestId() });
  add({ said: text });
  connection.flush();
}

const connection = new Connection(chat, {
  status(state, text) {
    byId("status").dataset.state = state;
    if (byId("status").textContent !== text) byId("status").textContent = text;
  },
  reply(reply) {
    if (reply.turn === 1 && chat.sessionId) {
      add({ notice: "The earlier conversation expired, so this is a new one. Its bookings stand." });
    }
    chat.outbox.shift();
    chat.sessionId = reply.session_id;
    add({ reply });
  },
  refusal(error) {
    chat.outbox.shift();
    add({ notice: `That message did not go through. ${error.message}` });
  },
  signIn() {
    byId("sign-in-cause").textContent = chat.key
      ? "That key was refused. Try another."
      : "Ask whoever runs it for one. It is kept in this tab only.";
    byId("sign-in").showModal();
  },
});

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = byId("text").value.trim();
  byId("text").value = "";
  if (text) say(text);
});
byId("sign-in").addEventListener("close", () => {
  chat.key = byId("key").value.trim();
  byId("key").value = "";
  save();
  connection.connect();
});
byId("restart").addEventListener("click", () => {
  Object.assign(chat, { sessionId: null, entries: [], outbox: [] });
  byId("log").replaceChildren();
  save();
  refresh();
  showInspector(wide.matches && !byId("inspector").hidden);
  connection.connect();
  byId("text").focus();
});
byId("toggle").addEventListener("click", () => showInspector(byId("inspector").hidden));
byId("earlier").addEventListener("click", () => showTurn(inspected - 1));
byId("later").addEventListener("click", () => showTurn(inspected + 1));
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || wide.matches || byId("inspector").hidden) return;
  showInspector(false);
  byId("toggle").focus();
});
wide.addEventListener("change", () => showInspector(wide.matches));

byId("openers").append(
  ...OPENERS.map(([domain, text]) => offer("button.opener", text, icon(domain))),
);
byId("log").append(...chat.entries.map(draw));
showInspector(wide.matches);
refresh();
connection.connect();
