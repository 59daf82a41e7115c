"""A look at every stored row."""

from django.apps import apps


def every_row(*but):
    """By model, but for these. An empty table is left out."""
    models = [model for model in apps.get_models() if model not in but]
    return {model.__name__: rows for model in models if (rows := list(model.objects.order_by("pk").values()))}
