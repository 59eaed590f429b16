"""`overheard play --watch`."""
