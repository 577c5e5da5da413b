"""A count and its noun."""


def counted(number: int, noun: str) -> str:
    ending = "es" if noun.endswith(("s", "sh")) else "s"
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}{ending}"
