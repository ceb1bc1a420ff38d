const secret = document.getElementById("secret");
const button = document.getElementById("copy-secret");

button?.addEventListener("click", async () => {
  secret.select();
  try {
    await navigator.clipboard.writeText(secret.value);
    button.textContent = "Copied";
  } catch {
    // A site on plain HTTP has no clipboard API.
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  }
});
