"""Home Brag: no rounds, no checking, and blind players at half price."""
