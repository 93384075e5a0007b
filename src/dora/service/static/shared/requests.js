// Calls to the service that served this script.

export const SERVICE = new URL("../../", import.meta.url);

const PATIENCE_MS = 20000;

/** The service's refusal. Its `code` is `unreachable` if no answer of the service's came. */
export class Problem extends Error {
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** A version 4 UUID. `crypto.randomUUID` is missing from pages served over plain HTTP. */
export function requestId() {
  const digit = () => crypto.getRandomValues(new Uint8Array(1))[0] % 16;
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => digit().toString(16));
}

/** The answer's JSON, or its Blob if it is a file, or null if it is empty. Throws a Problem. */
export async function request(path, { method = "GET", key, body, headers = {} } = {}) {
  if (key && /[^ -~]/.test(key)) {
    throw new Problem({ code: "unauthorized", message: "No header can carry this key." });
  }
  let error;
  try {
    const response = await fetch(new URL(path, SERVICE), {
      method,
      body: body && JSON.stringify(body),
      headers: {
        ...headers,
        ...(key && { Authorization: `Bearer ${key}` }),
        ...(method !== "GET" && { "Content-Type": "application/json" }),
      },
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.status === 204) return null;
    if (response.ok) {
      const isFile = response.headers.has("Content-Disposition");
      return await (isFile ? response.blob() : response.json());
    }
    ({ error } = await response.json());
  } catch {
    // The network failed, or a proxy answered in the service's place.
  }
  throw new Problem(error ?? { code: "unreachable", message: "The service did not answer." });
}
