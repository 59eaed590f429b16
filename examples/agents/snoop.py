from overheard_bots.roles import ModelBot


class Snoop(ModelBot):
    class Settings(ModelBot.Settings):
        goal: str = "Find out who has been stealing, and tell the Guard's leader."
        fallback: str = "gossip"
