"""The people who play during the drill. They know the service only through HTTP."""
