"""Tables: who sits at them, what each may see, and how they are saved."""
