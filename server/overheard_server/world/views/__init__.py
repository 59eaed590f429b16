"""Everything that an agent is sent is built here, up from permitted fields, never cut down."""
