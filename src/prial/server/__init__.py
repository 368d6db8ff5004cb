"""HTTP, sockets and pages: the room's face to the network."""
