from axe_playwright_python.sync_playwright import Axe

SERIOUS = ("serious", "critical")


def serious_findings(page):
    """What axe-core holds against the page as it stands, in light and in dark."""
    findings = _findings(page, "light", {})
    # Only the colours differ.
    findings += _findings(page, "dark", {"runOnly": ["color-contrast", "link-in-text-block"]})
    page.emulate_media(color_scheme="null")
    return findings


def _findings(page, scheme, options):
    page.emulate_media(color_scheme=scheme)
    results = Axe().run(page, options={"resultTypes": ["violations"]} | options)
    return [
        f"{page.url} ({scheme}) {violation['id']}: {node['html'][:160]}"
        for violation in results.response["violations"]
        for node in violation["nodes"]
        if node["impact"] in SERIOUS
    ]
