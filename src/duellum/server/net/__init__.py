"""What carries requests: the guard, rates, sockets and pages."""
