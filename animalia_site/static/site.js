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

// It lies over the page, and on a phone over the controls at its foot.
document.addEventListener("click", () => (toast.textContent = ""), true);
document.addEventListener("keydown", ({ key }) => key === "Escape" && (toast.textContent = ""));
