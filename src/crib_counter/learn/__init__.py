"""The lesson for a beginner, and the counting drill."""
