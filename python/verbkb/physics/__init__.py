"""Physical knowledge: frames, scales and factors, and their marginals as facts."""
