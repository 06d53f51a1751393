"""The command line. Commands are thin: the work is done in the layers below."""
