"""Facts, views and options as words, for any reader."""
