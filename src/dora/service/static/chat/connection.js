// The websocket. It reconnects, and sends the unanswered message again under the same request id.

import { SERVICE, request } from "../shared/requests.js";

const LONGEST_PAUSE_MS = 5000;
const ANSWER_MS = 30000;
const FAILURES_UNTIL_OFFLINE = 6;

export class Connection {
  #conversation;
  #on;
  #socket = null;
  #timer = null;
  #failures = 0;
  #attempt = 0;

  /** `on` has `assistant`, which hears what the service says of itself, and `status`. */
  constructor(conversation, on) {
    this.#conversation = conversation;
    this.#on = on;
  }

  async connect() {
    this.close();
    const attempt = this.#attempt;
    const conversation = this.#conversation;
    try {
      // Asked first, since the socket tells of neither a missing key nor a lost session.
      const [assistant, session] = await Promise.all([request("assistant"), this.#session()]);
      if (attempt !== this.#attempt) return;
      this.#on.assistant(assistant);
      if (assistant.chat_needs_key && !conversation.key) return this.#on.status("locked");
      conversation.resume(session);
      this.#open();
    } catch (error) {
      if (attempt !== this.#attempt) return;
      if (error.code === "unauthorized") this.#on.status("locked");
      else this.#lost();
    }
  }

  /** Send the oldest unanswered message, unless an answer or a retry is awaited. */
  flush() {
    const [message] = this.#conversation.outbox;
    if (!message || this.#timer || this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    // A network that vanishes closes nothing.
    this.#after(ANSWER_MS, () => this.#lost());
  }

  close() {
    this.#attempt++;
    this.#cancelTimer();
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  async #session() {
    const { sessionId, key } = this.#conversation;
    try {
      return sessionId && (await request(`sessions/${encodeURIComponent(sessionId)}`, { key }));
    } catch (error) {
      if (error.code === "not_found") return null;
      throw error;
    }
  }

  #open() {
    const { sessionId } = this.#conversation;
    const url = new URL("ws", SERVICE);
    url.protocol = url.protocol.replace("http", "ws");
    if (sessionId) url.searchParams.set("session_id", sessionId);
    this.#socket = Object.assign(new WebSocket(url), {
      onopen: () => this.#opened(),
      onmessage: (event) => this.#received(JSON.parse(event.data)),
      onclose: () => this.#lost(),
    });
  }

  #opened() {
    const { key } = this.#conversation;
    this.#failures = 0;
    this.#on.status("online");
    if (key) this.#socket.send(JSON.stringify({ key }));
    this.flush();
  }

  #received(answer) {
    this.#cancelTimer();
    const { error } = answer;
    if (error?.code === "unauthorized") {
      this.close();
      this.#on.status("locked");
    } else if (error?.retry_after) {
      this.#on.status("busy");
      this.#after(error.retry_after * 1000, () => this.flush());
    } else {
      this.#on.status("online");
      if (error) this.#conversation.refused(error);
      else this.#conversation.answered(answer);
      this.flush();
    }
  }

  #lost() {
    this.close();
    this.#on.status(this.#failures < FAILURES_UNTIL_OFFLINE ? "reconnecting" : "offline");
    // The jitter keeps every page from coming back to a restarted service at once.
    const pause = Math.min(LONGEST_PAUSE_MS, 250 * 2 ** this.#failures++);
    this.#after(pause * (0.5 + Math.random() / 2), () => this.connect());
  }

  #after(milliseconds, action) {
    this.#timer = setTimeout(() => {
      this.#timer = null;
      action();
    }, milliseconds);
  }

  #cancelTimer() {
    clearTimeout(this.#timer);
    this.#timer = null;
  }
}
