"""Chat and embedding models behind one interface."""
