import "../search/complete.js";

// Beside the results the filters start open. On a phone they would push the results out of sight.
document.getElementById("filters").open = matchMedia("(min-width: 56rem)").matches;

document.addEventListener("keydown", (event) => {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (event.key !== "/" || modified || event.target.closest("input, select, textarea")) return;
  event.preventDefault();
  document.getElementById("q").focus();
});
