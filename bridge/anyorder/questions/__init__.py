"""One module a question: a state and a question in, an answer out."""
