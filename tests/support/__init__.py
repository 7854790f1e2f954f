"""What the tests share: real servers, a bare client, and pictures."""
