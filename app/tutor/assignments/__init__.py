"""What a class has been asked to do, and by when."""
