import os

# Multiplies the number of random games and probes.
EFFORT = int(os.environ.get("OVERHEARD_EFFORT", "1"))
