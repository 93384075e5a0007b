// What was said, kept in the tab's storage. It fires `change` whenever its entries do.

import { requestId } from "../shared/requests.js";
import { recall, remember } from "../shared/storage.js";

const KEPT_ENTRIES = 300;

/** Each entry has one of `said`, `reply` and `notice`. The outbox holds the unanswered messages. */
export class Conversation extends EventTarget {
  #name;

  constructor(name) {
    super();
    this.#name = name;
    this.load();
  }

  load() {
    Object.assign(this, { sessionId: null, key: null, entries: [], outbox: [] }, recall(this.#name));
    this.dispatchEvent(new Event("change"));
  }

  get draft() {
    return recall(`${this.#name} draft`) ?? "";
  }

  set draft(text) {
    remember(`${this.#name} draft`, text);
  }

  /** The entries that hold a reply. */
  get turns() {
    return this.entries.filter((entry) => entry.reply);
  }

  /** By reference, the last entry that told of each booking. */
  get latest() {
    const told = this.turns.filter(({ reply }) => reply.booking);
    return new Map(told.map((entry) => [entry.reply.booking.reference, entry]));
  }

  say(text) {
    this.outbox.push({ text, request_id: requestId() });
    this.#add({ said: text });
  }

  answered(reply) {
    if (reply.turn === 1 && this.sessionId) this.#expire();
    this.sessionId = reply.session_id;
    this.#add({ reply, asked: this.outbox.shift()?.text });
  }

  refused(error) {
    this.outbox.shift();
    this.#add({ notice: `That message did not go through. ${error.message}` });
  }

  /** Take in the service's view of the session: null if it has none. Staff may have changed a booking. */
  resume(session) {
    if (!session) return this.sessionId && this.#expire();
    const { latest } = this;
    for (const booking of session.bookings) {
      const entry = latest.get(booking.reference);
      if (entry) entry.reply.booking = booking;
    }
    this.#changed();
  }

  unlock(key) {
    this.key = key;
    this.#changed();
  }

  restart() {
    Object.assign(this, { sessionId: null, entries: [], outbox: [] });
    this.#changed();
  }

  #expire() {
    const booked = [...this.latest.values()].some(({ reply }) => reply.booking.status === "confirmed");
    const stands = booked ? " What you booked stands: give its reference to change it." : "";
    this.sessionId = null;
    this.#add({ notice: `The earlier conversation expired, so this is a new one.${stands}` });
  }

  #add(entry) {
    this.entries.push(entry);
    this.#changed();
  }

  #changed() {
    const { sessionId, key, entries, outbox } = this;
    remember(this.#name, { sessionId, key, entries: entries.slice(-KEPT_ENTRIES), outbox });
    this.dispatchEvent(new Event("change"));
  }
}
