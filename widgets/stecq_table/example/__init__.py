"""A passage's example. The page holds the `Inputs`, and each call works the rest out from them."""
