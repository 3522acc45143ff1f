"""The one parser for cards, hands, plays and names, as people type them."""
