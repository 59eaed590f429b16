"""Between clients and worlds: logins, limits, the commit before every reply, and the sockets."""
