"""Training, storing, measuring and adapting a site's models."""
