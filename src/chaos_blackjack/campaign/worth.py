WORTH: dict[str, tuple[int, int]] = {}
