import { explain, requestHeaders } from "../site.js";

const PATIENCE_MS = 15000;

export class RequestFailed extends Error {
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}

// The body of a good answer. Anything else throws a RequestFailed that names the cause.
export async function request(address, body) {
  const headers = requestHeaders();
  const options = { method: body ? "POST" : "GET", headers, body, signal: AbortSignal.timeout(PATIENCE_MS) };
  let response, text;
  try {
    response = await fetch(address, options);
    text = await response.text();
  } catch {
    throw new RequestFailed("The server could not be reached.");
  }
  if (response.ok) return text;
  throw new RequestFailed(explain({ status: response.status, responseText: text }), response.status);
}
