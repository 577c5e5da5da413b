"""What ops stand on: their declaration, validation, evaluation and shared error bounds."""
