import ifaddr
import pytest

from duellum.cli.hosting.interfaces import local_network_address, own_addresses


@pytest.mark.parametrize(
    ("interfaces", "expected"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "172.20.0.9"}, "172.20.0.9"),
        ({"virbr0": "192.168.122.1", "eth0": "10.1.2.3"}, "10.1.2.3"),
        ({"eth0": "10.1.2.3", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"lo": "127.0.0.1", "eth0": "203.0.113.5", "eth1": ("fd00::1", 0, 0)}, None),
    ],
)
def test_the_address_to_share_is_the_one_a_phone_would_reach(monkeypatch, interfaces, expected):
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in interfaces.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert local_network_address() == expected


def test_the_real_interfaces_can_be_read():
    assert "127.0.0.1" in own_addresses()
