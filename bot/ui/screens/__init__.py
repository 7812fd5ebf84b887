"""One function for each message. They read scenes and reports, and change nothing."""
