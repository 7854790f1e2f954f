from dixit_client.pictures.lru import SizedCache


def held(cache):
    return [key for key in "abcd" if key in cache]


def test_least_recently_used_goes_first():
    cache = SizedCache(6, len)
    for key in "abc":
        cache.put(key, "xx")
    cache.get("a")
    cache.put("d", "xx")
    assert held(cache) == ["a", "c", "d"]


def test_replaced_value_gives_its_room_back():
    cache = SizedCache(6, len)
    for key in "abbb":
        cache.put(key, "xxx")
    assert held(cache) == ["a", "b"]


def test_value_over_the_budget_is_kept_alone():
    cache = SizedCache(6, len)
    cache.put("a", "x")
    cache.put("b", "x" * 7)
    assert held(cache) == ["b"]
