import pytest

from bot.league.zones import zone_label, zones_like


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("GMT+2", "UTC+2"),
        ("UTC+2", "UTC+2"),
        ("utc − 05:00", "UTC−5"),
        ("+5:30", "Asia/Kolkata"),
        ("utc", "UTC"),
        ("São Paulo", "America/Sao Paulo"),
        ("Zürich", "Europe/Zurich"),
        ("new york", "America/New York"),
        ("europe/paris", "Europe/Paris"),
        ("Mumbai", "Asia/Kolkata"),
        ("Bombay", "Asia/Kolkata"),
        ("Beijing", "Asia/Shanghai"),
        ("San Francisco", "America/Los Angeles"),
        ("Kiev", "Europe/Kyiv"),
        ("München", "Europe/Berlin"),
        ("Deutschland", "Europe/Berlin"),
        ("Paris", "Europe/Paris"),
        ("Leeds", "Europe/London"),
        ("BST", "Europe/London"),
        ("UK", "Europe/London"),
        ("Germany", "Europe/Berlin"),
        ("India", "Asia/Kolkata"),
        ("Pacific Daylight Time", "America/Los Angeles"),
    ],
)
def test_a_zone_means_what_people_mean(text, zone):
    assert list(map(zone_label, zones_like(text))) == [zone]


@pytest.mark.parametrize(
    ("text", "some"),
    [
        ("Spain", {"Europe/Madrid", "Atlantic/Canary"}),
        ("PT", {"America/Los_Angeles", "Europe/Lisbon"}),
        ("IST", {"Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"}),
        ("LA", {"America/Los_Angeles", "Asia/Vientiane"}),
        ("Georgia", {"America/New_York", "Asia/Tbilisi"}),
        ("Birmingham", {"Europe/London", "America/Chicago"}),
        ("EST", {"America/New_York"}),
        ("GMT", {"UTC", "Europe/London"}),
        ("USA", {"America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles"}),
    ],
)
def test_an_ambiguous_name_gives_a_choice(text, some):
    found = zones_like(text)
    assert some <= set(found) and 1 < len(found) <= 25 and not {"America/Port_of_Spain", "Egypt"} & set(found)


@pytest.mark.parametrize("text", ["../etc/passwd", "UTC+15", "Narnia", "+2:07"])
def test_what_is_no_zone(text):
    assert zones_like(text) == []
