"""The signatures of other libraries, over our core."""
