"""What this machine keeps: settings, tokens and pictures."""
