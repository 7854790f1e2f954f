"""What the server and its clients agree on. docs/protocol.md is the manual."""
