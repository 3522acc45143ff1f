"""Reading spreadsheets and lists: their rows, and the hands or results in them."""
