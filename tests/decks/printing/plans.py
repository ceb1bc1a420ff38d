"""What the API plans to print."""


def plan(api, query="", text=None):
    address = f"/api/v1/proxies/plan/?{query}"
    response = api.post(address, text, content_type="text/plain") if text else api.get(address)
    assert response.status_code == 200, response.content
    return response.json()


def printed(answer, *parts):
    """Of the first pack, by name."""
    items = answer["packs"][0]["items"]
    return {i["name"]: i["copies"] for i in items if not parts or i["part"] in parts}


def slip(answer):
    """What to take out and what to put in."""
    changes = answer["packs"][0]["changes"]
    return tuple({i["name"]: i["copies"] for i in changes[s]} for s in ("take_out", "put_in"))
