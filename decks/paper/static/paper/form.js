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
