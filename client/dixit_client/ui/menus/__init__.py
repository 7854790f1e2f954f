"""What each menu offers. `scenes/menu.py` draws them."""
