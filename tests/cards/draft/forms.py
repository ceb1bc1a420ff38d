"""Reading a page's form as a browser would send it back."""

from html.parser import HTMLParser


class _Controls(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self._open, self._in_template = {}, None, False

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self._in_template |= tag == "template"
        name = None if self._in_template else given.get("name")
        if tag == "input" and name and given.get("type") != "checkbox":
            self.values[name] = (given.get("value") or "").replace("\n", "")
        elif tag == "input" and name and "checked" in given:
            self.values[name] = "on"
        elif tag in ("select", "textarea") and name:
            self._open = (tag, name)
        elif tag == "option" and self._open:
            first = self.values.get(self._open[1], given["value"])
            self.values[self._open[1]] = given["value"] if "selected" in given else first

    def handle_data(self, data):
        if self._open and self._open[0] == "textarea":
            self.values[self._open[1]] = data.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        self._in_template &= tag != "template"
        if tag in ("select", "textarea"):
            self._open = None


def form_in(response):
    controls = _Controls()
    controls.feed(response.text)
    return controls.values


def submit(client, path, changes=None, **more):
    return client.post(path, form_in(client.get(path)) | (changes or {}) | more)
