// The Parlour API. Paths are relative, so the page also works under a proxy's prefix.

const TIMEOUT = 10_000;
const PAUSES_BEFORE_RETRIES = [300, 1000, 2000];

/** Something to tell the player. One that `mayPass` is worth trying again. */
export class Problem extends Error {
  constructor({ detail, code, status }, retryAfter = 0) {
    super(detail);
    this.code = code;
    this.mayPass = !code || [408, 429, 503].includes(status);
    this.retryAfter = retryAfter;
  }
}

/** The server may hold the request for `wait` seconds before the timeout starts to count. */
async function request(path, { method, body, headers, token, signal, wait = 0 }) {
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  const timer = setTimeout(giveUp, TIMEOUT + 1000 * wait);
  signal?.addEventListener("abort", giveUp);
  let response, reply;
  try {
    response = await fetch(path, {
      method,
      body,
      headers: token ? { ...headers, Authorization: `Bearer ${token}` } : headers,
      cache: "no-store",
      signal: attempt.signal,
    });
    reply = [204, 304].includes(response.status) ? null : await response.json();
  } catch {
    throw new Problem({ detail: "Parlour did not answer." });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
  if (response.status >= 400) {
    throw new Problem(reply, 1000 * Number(response.headers.get("Retry-After")) || 0);
  }
  return { reply, etag: response.headers.get("ETag") };
}

export const get = async (path, options = {}) => (await request(path, options)).reply;

export const remove = (path) => request(path, { method: "DELETE" });

/** However often it is sent, a request takes effect once for each key. */
export async function post(path, body, key, token) {
  const headers = { "Content-Type": "application/json", "Idempotency-Key": key };
  const options = { method: "POST", headers, body: JSON.stringify(body), token };
  return (await request(path, options)).reply;
}

/** crypto.randomUUID is absent over plain HTTP. crypto.getRandomValues is not. */
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Every item of a paged list. */
export async function getAll(path) {
  let page = await get(path);
  const items = page.items;
  while (page.next_cursor) {
    page = await get(`${path}?cursor=${page.next_cursor}`);
    items.push(...page.items);
  }
  return items;
}

/** A state with its ETag. The state is null if it still has the ETag that was given. */
export const getIfChanged = (path, etag, signal) =>
  request(path, { headers: etag ? { "If-None-Match": etag } : {}, signal });

/** What the request gives, or null if the server has no such thing. */
export async function unlessGone(pending) {
  try {
    return await pending;
  } catch (problem) {
    if (problem.code === "not_found") return null;
    throw problem;
  }
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Try until it works, or is refused for good, or the signal says that nobody is waiting. */
export async function persist(attempt, signal, onFailure = () => {}) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (problem) {
      if (!problem.mayPass || signal.aborted) throw problem;
      onFailure(problem);
      const usual = PAUSES_BEFORE_RETRIES[failures] ?? PAUSES_BEFORE_RETRIES.at(-1);
      await pause(Math.max(usual, problem.retryAfter));
      if (signal.aborted) throw problem;
    }
  }
}
