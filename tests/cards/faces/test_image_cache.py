import os

from cards.faces.cache import read_cached, write_cached


def test_it_stays_within_its_limit_and_keeps_what_is_in_use(settings, tmp_path, set_limits):
    settings.DATA_HOME = tmp_path
    set_limits(image_cache_bytes=20_000)
    write_cached("favourite.png", bytes(400))
    for number in range(120):
        name = f"online/{number}.jpg" if number % 2 else f"{number}.png"
        assert write_cached(name, bytes(400))
        os.utime(tmp_path / "faces" / name, (number, number))
        assert read_cached("favourite.png")
        assert sum(file.stat().st_size for file in tmp_path.rglob("*.*")) <= 20_000
    assert (read_cached("0.png"), read_cached("online/1.jpg")) == (None, None)
    assert read_cached("100.png")


def test_an_image_that_was_dropped_is_drawn_again(api, settings, tmp_path, set_limits):
    settings.DATA_HOME = tmp_path
    set_limits(image_cache_bytes=1_000)
    orca, seal = (
        api.get(f"/api/v1/cards/{slug}/").json()["image_url"] for slug in ("orca", "seal")
    )
    first, _, again = (api.get(address).content for address in (orca, seal, orca))
    assert first == again and first.startswith(b"\x89PNG")
    assert len(list(tmp_path.rglob("*.png"))) == 1
