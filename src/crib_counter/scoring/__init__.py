"""What cards are worth in the show and in the play."""
