"""Start-up, the server's processes, and all that runs before Django sees a request."""
