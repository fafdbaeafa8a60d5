"""The console's page and files. Its data comes through the public routes."""
