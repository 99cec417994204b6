import pytest

from duellum.cli.hosting import origins


@pytest.mark.parametrize(
    ("host", "origin"),
    [("0.0.0.0", "http://127.0.0.1:80"), ("::", "http://[::1]:80"), ("a.lan", "http://a.lan:80")],
)
def test_the_printed_address_is_one_that_a_browser_can_open(host, origin):
    assert origins.origin_of(host, 80) == origin


def test_only_a_server_that_listens_everywhere_has_the_machines_addresses(monkeypatch):
    monkeypatch.setattr(origins, "local_network_address", lambda: "192.168.1.20")
    monkeypatch.setattr(origins, "own_addresses", lambda: ["192.168.1.20"])
    assert origins.network_origin("0.0.0.0", 81) == "http://192.168.1.20:81"
    assert "192.168.1.20" in origins.names_of("0.0.0.0")
    assert origins.network_origin("127.0.0.1", 81) is None
    assert origins.names_of("127.0.0.1") == ["127.0.0.1"]
