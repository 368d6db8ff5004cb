"""Which hand beats which. In each module a higher `strength` wins, and equal ones tie."""
