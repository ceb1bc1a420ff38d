"""The content security policy, as a browser enforces it."""

import pytest

from tests.browser.conftest import watched_page

INJECTED = """() => new Promise((done) => {
  addEventListener("securitypolicyviolation", () => done(window.ran));
  document.head.append(Object.assign(document.createElement("script"), {text: "window.ran = 1"}));
})"""


def test_an_inline_script_does_not_run_and_fails_its_test(browser, site):
    with (
        pytest.raises(AssertionError, match="script-src-elem refused inline"),
        watched_page(browser, site) as page,
    ):
        page.goto("/accounts/login/")
        assert page.evaluate(INJECTED) is None
        assert page.wait_for_function("() => performance.now() > (window.at ??= performance.now())")
