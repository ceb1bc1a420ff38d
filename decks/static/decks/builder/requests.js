const PATIENCE_MS = 15000;

export class RequestFailed extends Error {
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}

// The body of a good answer. Anything else throws a RequestFailed that names the cause.
export async function request(address, body) {
  const token = document.querySelector("#builder [name=csrfmiddlewaretoken]").value;
  const headers = { "HX-Request": "true", "X-CSRFToken": token };
  const options = { method: body ? "POST" : "GET", headers, body, signal: AbortSignal.timeout(PATIENCE_MS) };
  let response, text;
  try {
    response = await fetch(address, options);
    text = await response.text();
  } catch {
    throw new RequestFailed("The server could not be reached.");
  }
  if (response.ok) return text;
  const problem = new DOMParser().parseFromString(text, "text/html").querySelector("[data-problem]");
  throw new RequestFailed(problem?.textContent ?? `The request failed (${response.status}).`, response.status);
}
