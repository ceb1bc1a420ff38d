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

// Signing in from another tab replaces the CSRF cookie, which would void this page's forms.
const csrfCookie = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
let cookieSeen = csrfCookie();

function refreshForms() {
  if (!csrfCookie() || csrfCookie() === cookieSeen) return;
  cookieSeen = csrfCookie();
  for (const field of document.getElementsByName("csrfmiddlewaretoken")) field.value = cookieSeen;
}

// The server knows a repeated form by these fields. Back may fetch the page anew while the browser
// puts the typing back, so they are put back too.
const identifying = [...document.querySelectorAll("[name=csrfmiddlewaretoken], [data-form-key]")];
const isBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
const before = history.state?.forms;
if (isBack && before && before.cookie === cookieSeen) {
  for (const field of identifying) field.value = before.values[field.name] ?? field.value;
}
const values = Object.fromEntries(identifying.map((field) => [field.name, field.value]));
// On the answer to a form this would make the browser forget the form, and a reload lose it.
if (document.body.dataset.method === "GET") {
  history.replaceState({ ...history.state, forms: { cookie: cookieSeen, values } }, "");
}

// For a script's own request. HX-Request asks for a refusal's words without a page around them.
export const requestHeaders = () => ({ "HX-Request": "true", "X-CSRFToken": csrfCookie() });

document.addEventListener("submit", refreshForms, true);
document.addEventListener("htmx:confirm", refreshForms);
document.addEventListener("htmx:configRequest", ({ detail }) => Object.assign(detail.headers, requestHeaders()));

// It lies over the page, and on a phone over the controls at its foot.
document.addEventListener("click", () => (toast.textContent = ""), true);
document.addEventListener("keydown", ({ key }) => key === "Escape" && (toast.textContent = ""));
