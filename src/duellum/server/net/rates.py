"""Limits on how often something may happen."""

from collections.abc import Callable, Mapping
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Any, Final

from duellum.server.settings import Rate

_SWEEP_SECONDS: Final = 60


class Throttle:
    """A token bucket for each key, kept as the time at which it is full again."""

    def __init__(self, rate: Rate, time: Callable[[], float]) -> None:
        self._rate = rate
        self._time = time
        self._full_at: dict[str, float] = {}
        self._swept_at = time()

    def allows(self, key: str = "") -> bool:
        now = self._time()
        if now > self._swept_at + _SWEEP_SECONDS:
            self._full_at = {each: at for each, at in self._full_at.items() if at > now}
            self._swept_at = now
        full_at = max(self._full_at.get(key, now), now)
        if round((full_at - now) * self._rate.per_second, 3) > self._rate.burst - 1:
            return False
        self._full_at[key] = full_at + 1 / self._rate.per_second
        return True


def remote_address(scope: Mapping[str, Any]) -> str | None:
    """None for this machine. One IPv6 customer has a whole /64, so that counts as one address."""
    host: str = (scope.get("client") or ("",))[0]
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address) and address.ipv4_mapped:
        address = address.ipv4_mapped
    if address.is_loopback:
        return None
    return str(IPv6Network((int(address), 64), strict=False) if address.version == 6 else address)
