"""A retail support workflow: classify a ticket, then draft a reply or hand it to a person."""
