"""What many saved games add up to."""
