"""Points, seasons and ratings. Each server has its own league."""
