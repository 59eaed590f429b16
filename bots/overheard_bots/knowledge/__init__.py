"""What a bot works out from its own facts."""
