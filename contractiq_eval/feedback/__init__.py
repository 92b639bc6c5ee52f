"""From a user's thumbs-down to a case in a dataset."""
