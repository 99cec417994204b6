"""What `quick` and `master` have learned by self-play, and how they use it."""
