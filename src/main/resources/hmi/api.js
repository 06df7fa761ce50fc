// Talks to the daemon.

const PATIENCE_MS = 1500;
const SLOW_MS = 120_000;
const VIEWER = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** The daemon answered, and said no. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} sentence
   */
  constructor(status, sentence) {
    super(sentence);
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {RequestInit} request
 */
export async function fetchOrRefuse(path, request = {}) {
  const answer = await fetch(`api/${path}`, { signal: AbortSignal.timeout(SLOW_MS), ...request });
  if (answer.ok) return answer;
  const body = await answer.json().catch(() => ({}));
  throw new Refusal(answer.status, body.error ?? answer.statusText);
}

/**
 * For what is asked again and again: it gives up soon. An answer with no content gives null.
 * @param {string} path
 * @returns {Promise<any>}
 */
export async function poll(path) {
  const answer = await fetchOrRefuse(path, { signal: AbortSignal.timeout(PATIENCE_MS), headers: { "X-Viewer": VIEWER } });
  return answer.status === 204 ? null : answer.json();
}

/**
 * @param {string} path
 * @returns {Promise<any>}
 */
export const get = async (path) => (await fetchOrRefuse(path)).json();

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<any>}
 */
export async function send(path, body, method = "POST") {
  const request = body instanceof Blob ? { body } : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  return (await fetchOrRefuse(path, { method, ...request })).json();
}

/**
 * Runs a round, pauses, and runs it again, until the page is left. The banner reports a lost daemon; a round need not.
 * @param {AbortSignal} left
 * @param {number} pauseMs
 * @param {() => Promise<void>} round
 */
export async function repeat(left, pauseMs, round) {
  while (!left.aborted) {
    if (!document.hidden) await round().catch(console.debug);
    await new Promise((resume) => setTimeout(resume, pauseMs));
  }
}
