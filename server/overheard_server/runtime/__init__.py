"""A running world: its clock, subscribers, log writer, outbox and arcade games."""
