// The Parlour API. Paths are relative, so the page also works under a proxy's prefix.

const PAUSES_BEFORE_RETRIES = [300, 1000];
const TIMEOUT = 8000;

export class Problem extends Error {
  constructor({ detail, code, status }) {
    super(detail);
    this.code = code;
    this.mayPass = !status || status === 429 || status >= 500;
  }
}

async function fetchOnce(path, options) {
  let response, body;
  try {
    response = await fetch(path, {
      ...options,
      cache: "no-store",
      signal: AbortSignal.timeout(TIMEOUT),
    });
    body = response.status === 304 ? null : await response.json();
  } catch {
    throw new Problem({ detail: "Parlour did not answer. Check your connection." });
  }
  if (response.status >= 400) throw new Problem(body);
  return { body, etag: response.headers.get("ETag") };
}

async function send(path, options) {
  for (const pause of PAUSES_BEFORE_RETRIES) {
    try {
      return (await fetchOnce(path, options)).body;
    } catch (problem) {
      if (!problem.mayPass) throw problem;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
  return (await fetchOnce(path, options)).body;
}

/** crypto.randomUUID is absent over plain HTTP. crypto.getRandomValues is not. */
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const get = (path) => send(path, {});

/** However often it is sent, a request takes effect once for each key. */
export function post(path, body, key) {
  const headers = { "Content-Type": "application/json", "Idempotency-Key": key };
  return send(path, { method: "POST", headers, body: JSON.stringify(body) });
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

/** A function that fetches a state, and gives null when it is the same as last time. */
export function watcher(path) {
  let headers = {};
  return async () => {
    const { body, etag } = await fetchOnce(path, { headers });
    headers = { "If-None-Match": etag };
    return body;
  };
}
