"""Values as lines for people and as JSON for programs. The only user of rich."""
