"""A small reference assistant. Everything in it is real but the model, and nothing in it is shown a scenario."""
