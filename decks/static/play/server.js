import { explain, requestHeaders } from "../site.js";
import { byId } from "./dom.js";

const { base } = byId("table").dataset;

export class Refusal extends Error {
  constructor(status, responseText) {
    super(explain({ status, responseText }));
    this.status = status;
  }
}

// Posts if there are fields.
export async function call(path, fields) {
  const request = { headers: requestHeaders() };
  if (fields) Object.assign(request, { method: "POST", body: new URLSearchParams(fields) });
  const response = await fetch(base + path, request).catch(() => {
    throw new Refusal(0);
  });
  if (!response.ok) throw new Refusal(response.status, await response.text());
  return response.json();
}

export function tell(trouble) {
  byId("request-failure").textContent = trouble;
}
