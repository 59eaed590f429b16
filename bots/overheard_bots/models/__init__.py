"""Models as players, through any OpenAI-compatible address. See docs/reference/models.md."""

from overheard_bots.models.model import Choice, Model, ModelUnavailable, Usage

__all__ = ["Choice", "Model", "ModelUnavailable", "Usage"]
