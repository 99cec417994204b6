"""This machine's addresses, read from its interfaces. Nothing is sent to find them."""

from ipaddress import IPv4Network, ip_address

# Likeliest first for a home or an office.
_LOCAL_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# Containers, virtual machines and tunnels, which a phone on the same Wi-Fi cannot reach.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "vir",
    "vbox",
    "vm",
    "lxc",
    "lxd",
    "tun",
    "utun",
    "wg",
    "hyper",
)


def own_addresses() -> list[str]:
    return [address for _, address in _interfaces()]


def local_network_address() -> str | None:
    """The one that a device on the same network is likeliest to reach. Never a public one."""
    ranked = [
        (name.lower().startswith(_VIRTUAL), rank, address)
        for name, address in _interfaces()
        for rank, network in enumerate(_LOCAL_NETWORKS)
        if ip_address(address) in network
    ]
    return min(ranked)[-1] if ranked else None


def _interfaces() -> list[tuple[str, str]]:
    import ifaddr  # It searches for the C library, which no other command should wait for.

    return [
        (adapter.nice_name, ip.ip if isinstance(ip.ip, str) else ip.ip[0])
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]
