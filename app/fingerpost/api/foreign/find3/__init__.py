"""FIND3's protocol under /find3/KEY, since its clients send no header that could hold a key."""
