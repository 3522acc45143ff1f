"""The lines of the table: text to entries and back. The prompt and the record share them."""
