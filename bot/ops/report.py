"""Reports what `gofish doctor` prints: one line for each finding."""


class Report:
    def __init__(self) -> None:
        self.healthy = True

    def ok(self, text: str) -> None:
        print(f"ok    {text}")

    def warn(self, text: str) -> None:
        print(f"note  {text}")

    def fail(self, text: object) -> None:
        self.healthy = False
        print(f"FAIL  {text}")
