const another = document.getElementById("another-card");
another.hidden = false;
another.addEventListener("click", () => {
  const row = document.querySelector(".paper-card-note").cloneNode(true);
  for (const box of row.children) box.value = "";
  another.before(row);
  row.firstElementChild.focus();
});

const { release } = another.form.elements;
release.addEventListener("change", () => {
  document.getElementById("chosen-release").textContent = release.value;
});

// The key keeps one game from being recorded twice. Back fetches the form anew and puts the typing
// back, so the key is put back too. On a refused form, that would make a reload lose the typing.
const { key } = another.form.elements;
if (!("refused" in another.form.dataset)) {
  const isBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (isBack && history.state?.key) key.value = history.state.key;
  history.replaceState({ key: key.value }, "");
}
