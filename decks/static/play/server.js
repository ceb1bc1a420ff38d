// Calls the API of the open table or replay, with the browser's session.

import { explain, requestHeaders } from "../site.js";
import { byId } from "./dom.js";

const { api } = byId("table").dataset;
// A second apart, while the expert is busy with other tables.
const BUSY_TRIES = 15;

export class Refusal extends Error {
  constructor(status, detail) {
    super(detail ?? explain({ status, responseText: "" }));
    this.status = status;
  }
}

// With both seats on one screen, `seated` is the seat whose player is there, or "" for neither.
// The server sends no other hand.
export const address = (path, seated, query = {}) => `${api}${path}?${new URLSearchParams({ seated, ...query })}`;

// Posts if there is a body.
export async function call(url, body, tries = BUSY_TRIES) {
  const request = { headers: requestHeaders() };
  if (body) {
    Object.assign(request, { method: "POST", body: JSON.stringify(body) });
    request.headers["Content-Type"] = "application/json";
  }
  const response = await fetch(url, request).catch(() => {
    throw new Refusal(0);
  });
  if (response.ok) return response.json();
  // A proxy's refusal is not JSON.
  const problem = await response.json().catch(() => null);
  if (problem?.code === "expert_busy" && tries > 1) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return call(url, body, tries - 1);
  }
  throw new Refusal(response.status, problem?.detail);
}

export function showFailure(text) {
  byId("request-failure").textContent = text;
}
