"""Where models look in an image: pyramids, and the windows on their levels."""
