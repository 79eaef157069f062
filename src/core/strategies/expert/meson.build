expert_sources = []
