"""The three bundled games. Each is a plug-in, found through its entry points alone."""
