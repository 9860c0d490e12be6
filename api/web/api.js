// The Parlour API. Paths are relative, so the page also works under a proxy's prefix.

// Times are in milliseconds, here and in every file, unless a name says seconds.
const TIMEOUT = 10_000;
const PAUSES_BEFORE_RETRIES = [300, 1000, 2000];

/** An error with a message for the player. With no `code`, the server did not answer. */
export class Problem extends Error {
  constructor({ detail, code, status }, retryAfter = 0) {
    super(detail);
    this.code = code;
    this.isTemporary = !code || [408, 429, 503].includes(status);
    this.retryAfter = retryAfter;
  }
}

const NO_SUCH_PAGE = "Parlour has no page at this address. Check that it was copied whole.";
const SIGN_IN = "This site wants you to sign in. Do that on its own pages, and then try again.";
const TOO_LARGE = "That is more than this site takes. Send fewer files."; // A proxy's own limit.

export const wrongLink = (detail = NO_SUCH_PAGE) => new Problem({ code: "wrong_link", detail });

// Parlour has no login, so a 401 or 403 with any other code is from a site that it is part of.
const OWN_REFUSALS = ["seat_required", "key_required", "grading_off"];

function loginRequired(reply) {
  const said = typeof reply?.detail === "string" ? ` It said: “${reply.detail}”` : "";
  return new Problem({ code: "login_required", detail: SIGN_IN + said });
}

/** Returns the response, its JSON if it has any, and whether it came by way of a redirect. */
async function exchange(path, options) {
  let response, reply, isRedirected;
  try {
    // Followed at once, a redirect to another site's login would look like no answer at all.
    response = await fetch(path, { ...options, redirect: "manual" });
    isRedirected = response.type === "opaqueredirect";
    if (isRedirected) response = await fetch(path, options);
    reply = [204, 304].includes(response.status) ? null : await response.json();
  } catch {
    // With no reply, the caller says what went wrong.
  }
  return { response, reply, isRedirected };
}

/** Returns `{ reply, etag }`, or throws a Problem. `extraSeconds` is added to the timeout. */
async function request(path, { method, body, headers, token = "", signal, extraSeconds = 0 }) {
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  const timer = setTimeout(giveUp, TIMEOUT + 1000 * extraSeconds);
  signal?.addEventListener("abort", giveUp);
  const { response, reply, isRedirected } = await exchange(path, {
    method,
    body,
    headers: { ...headers, "Seat-Token": token }, // This leaves Authorization to a proxy's login.
    cache: "no-store",
    signal: attempt.signal,
  });
  clearTimeout(timer);
  signal?.removeEventListener("abort", giveUp);

  const status = response?.status;
  const isDenied = status === 401 || status === 403;
  if (isDenied && !OWN_REFUSALS.includes(reply?.code)) throw loginRequired(reply);
  if (reply === undefined) {
    if (isRedirected && !attempt.signal.aborted) throw loginRequired();
    if (status === 413) throw new Problem({ code: "body_too_large", detail: TOO_LARGE });
    throw new Problem({ detail: "Parlour did not answer." });
  }
  if (status >= 400) {
    throw new Problem(reply, 1000 * Number(response.headers.get("Retry-After")) || 0);
  }
  return { reply, etag: response.headers.get("ETag") };
}

export const get = async (path, options = {}) => (await request(path, options)).reply;

export const remove = (path) => request(path, { method: "DELETE" });

/** `key` is the idempotency key: sent again with the same one, a request takes effect once. */
export async function post(path, body, key, token) {
  const headers = { "Content-Type": "application/json", ...(key && { "Idempotency-Key": key }) };
  const options = { method: "POST", headers, body: JSON.stringify(body), token };
  return (await request(path, options)).reply;
}

/** Send a form of files to the grader, whose reply may take five minutes. */
export async function upload(path, body, gradingKey, signal) {
  const headers = { "X-API-Key": gradingKey };
  return (await request(path, { method: "POST", headers, body, signal, extraSeconds: 300 })).reply;
}

/** Returns a random idempotency key. crypto.randomUUID is absent over plain HTTP. */
export function newIdempotencyKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Returns every item of a paged list. */
export async function getAll(path, filters = {}) {
  const query = new URLSearchParams(filters);
  const items = [];
  for (;;) {
    const page = await get(`${path}?${query}`);
    items.push(...page.items);
    if (!page.next_cursor) return items;
    query.set("cursor", page.next_cursor);
  }
}

/** Returns `{ reply, etag }`. The reply is null if the ETag is still the given one. */
export const getIfChanged = (path, etag, signal) =>
  request(path, { headers: etag ? { "If-None-Match": etag } : {}, signal });

/** Returns the request's reply, or null if the server has no such thing. */
export async function nullIfNotFound(pending) {
  try {
    return await pending;
  } catch (problem) {
    if (problem.code === "not_found") return null;
    throw problem;
  }
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Call `attempt` until it works, is refused for good, or `signal` (if any) is aborted. */
export async function keepTrying(attempt, signal, onFailure = () => {}) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (problem) {
      if (!problem.isTemporary || signal?.aborted) throw problem;
      onFailure(problem);
      const usual = PAUSES_BEFORE_RETRIES[failures] ?? PAUSES_BEFORE_RETRIES.at(-1);
      await pause(Math.max(usual, problem.retryAfter));
      if (signal?.aborted) throw problem;
    }
  }
}
