"""All that is known or stored: corpus, indexes, graph, documents and tables."""
