from axe_playwright_python.sync_playwright import Axe

from tests.effort import THOROUGH

SERIOUS = ["serious", "critical"]
_AXE = Axe().axe_script
# Sifted in the page, because sending all results over costs as much as finding them.
# Preloading would fetch the style sheets again, in a way that the content security policy refuses.
_FINDINGS = """async ([options, serious]) => {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, ...options });
  return violations.flatMap(({ id, nodes }) => nodes
    .filter(({ impact }) => serious.includes(impact))
    .map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}"""


def serious_findings(page):
    """What axe-core holds against the page as it stands: in light, and if thorough in dark."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE)
    findings = _findings(page, "light", {})
    if THOROUGH:
        # Only the colours differ.
        findings += _findings(page, "dark", {"runOnly": ["color-contrast", "link-in-text-block"]})
    page.emulate_media(color_scheme="null")
    return findings


def _findings(page, scheme, options):
    page.emulate_media(color_scheme=scheme)
    found = page.evaluate(_FINDINGS, [options, SERIOUS])
    return [f"{page.url} ({scheme}) {finding}" for finding in found]
