"""What a save says of itself in its first lines, which is far quicker to read than its game."""

from yahtzee.saves.form import Form
from yahtzee.saves.seat import read_seats


class Head:
    """Raises `Refusal` if `text` is no save. Its game may still turn out to be damaged."""

    def __init__(self, key: str, text: str) -> None:
        form = Form("save", text)
        self.key = key
        self.date = form.get("Date")
        self.day = form.get("Day")
        self.is_finished = form.get("State") == "finished"
        self.seats = read_seats(form.get("Seats"))
        self._record = form.body

    def lines(self, key: str) -> list[str]:
        """The values of one of the record's keys, in its first game."""
        start = key + ": "
        header = self._record.partition("\n\n")[0].split("\n")
        return [line[len(start) :] for line in header if line.startswith(start)]
