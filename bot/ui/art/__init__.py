"""Pictures, drawn with Pillow. Call these off the event loop."""
