"""Real walks, replayed a second at a time through the server: python -m benchmarks.walks WALKS"""
