// htmx ignores a failed request. Say that it failed, so that nobody trusts a stale page.
const toast = document.getElementById("request-failure");

export function explain(xhr) {
  if (!xhr.status) return "The server could not be reached, so this page may be out of date.";
  const answer = new DOMParser().parseFromString(xhr.responseText, "text/html");
  return answer.querySelector("[data-problem]")?.textContent ?? `The request failed (${xhr.status}).`;
}

for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, ({ detail }) => {
    toast.textContent = explain(detail.xhr);
  });
}

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful) toast.textContent = "";
});

// Read each time, because signing in from another tab replaces it and voids the page's own token.
const csrfCookie = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";

// For a script's own request. HX-Request asks for a refusal's words without a page around them.
export const requestHeaders = () => ({ "HX-Request": "true", "X-CSRFToken": csrfCookie() });

document.addEventListener("htmx:configRequest", ({ detail }) => Object.assign(detail.headers, requestHeaders()));

// The server acts once on a form that arrives twice. Coming back to a page makes its forms new,
// since "deal" or "invite" pressed again then means another.
let visit = 0;
addEventListener("pageshow", () => (visit = Math.random()));

document.addEventListener("formdata", ({ formData }) => {
  const token = formData.get("csrfmiddlewaretoken");
  if (!token) return;
  formData.set("form-visit", `${token} ${visit}`);
  formData.set("csrfmiddlewaretoken", csrfCookie());
});

// It lies over the page, and on a phone over the controls at its foot.
document.addEventListener("click", () => (toast.textContent = ""), true);
document.addEventListener("keydown", ({ key }) => key === "Escape" && (toast.textContent = ""));
