"""What an agent sees, knows and can do, as lines of text, for a person or a language model.

Nothing here prints. A single fact's sentence comes from `str(fact)`.
"""
