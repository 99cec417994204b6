"""The names and addresses here are only headers, given to a server within this process."""

import pytest
from starlette.websockets import WebSocketDisconnect

from duellum.server.net.rates import remote_address
from duellum.server.settings import Limits, Rate


def test_only_its_own_names_and_origins_are_served(new_host):
    host = new_host(share_origin="https://duel.test")

    def status(**headers):
        return host.http.get("/api/lobby", headers=headers).status_code

    for name in ("localhost:8000", "127.0.0.1", "[::1]:80", "DUEL.test"):
        assert status(host=name) == status(host=name, origin=f"http://{name}") == 200
    for name in ("other.test", "localhost.other.test", "localhost@other.test", "[", ""):
        assert status(host=name) == 403
    assert status(origin="https://duel.test") == 200
    for origin in ("http://other.test", "http://localhost:81", "http://duel.test", "null", ""):
        assert status(origin=origin) == 403


def test_a_star_allows_any_name_but_no_other_origin(new_host):
    get = new_host(allowed_hosts=("*",)).http.get
    assert get("/api/lobby", headers={"host": "a.test"}).status_code == 200
    assert get("/api/lobby", headers={"origin": "http://a.test"}).status_code == 403


@pytest.mark.parametrize("headers", [{"origin": "http://other.test"}, {"host": "other.test"}])
def test_a_socket_from_another_site_is_never_opened(host, headers):
    with pytest.raises(WebSocketDisconnect):
        host.connect(headers=headers)


def test_there_is_only_one_socket_route(host):
    with pytest.raises(WebSocketDisconnect), host.http.websocket_connect("ws://localhost/table"):
        pass


def test_every_answer_has_the_security_headers(host):
    for path in ("/", "/api/lobby", "/api/profile"):
        headers = host.http.get(path).headers
        assert headers["content-security-policy"].startswith("default-src 'self';")
        assert headers["x-content-type-options"] == "nosniff"
        assert headers["referrer-policy"] == "no-referrer"


@pytest.mark.parametrize(("address", "third"), [("192.0.2.1", 429), ("127.0.0.1", 200)])
def test_a_remote_address_has_a_rate(new_host, address, third):
    host = new_host(address=address, limits=Limits(address_rate=Rate(1, 2)))
    assert [host.http.get("/api/lobby").status_code for _ in range(3)] == [200, 200, third]
    host.time += 1
    assert [host.http.get("/api/lobby").status_code for _ in range(2)] == [200, third]


def test_an_address_is_counted_once_however_it_is_written():
    def key(host):
        return remote_address({"client": (host, 1)})

    assert key("::ffff:192.0.2.1") == key("192.0.2.1") != key("192.0.2.2")
    assert key("2001:db8::1") == key("2001:db8::2") != key("2001:db8:1::1")
    assert key("::1") is None
