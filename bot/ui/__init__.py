"""Every word, layout and button that players see."""
