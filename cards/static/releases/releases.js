const text = document.getElementById("changelog-text");
const status = document.getElementById("copy-status");

document.getElementById("copy-changelog")?.addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(text.value);
    status.textContent = "Copied.";
  } catch {
    // A site on plain HTTP has no clipboard.
    text.select();
    status.textContent = "The text is selected: copy it from there.";
  }
});
