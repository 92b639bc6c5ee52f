"""Gates that read an AI assistant's prose, and the means to test any gate."""
