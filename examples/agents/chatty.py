from random import Random


class Chatty:
    """Talks and answers whenever it can, and otherwise picks at random."""

    def __init__(self):
        self.rng = Random(1)

    def choose(self, turn):
        for number, option in enumerate(turn.options, 1):
            if option.startswith(("Answer", "Say it", "Accept")):
                return number
        return self.rng.randint(1, len(turn.options)), "Nice weather."
