"""Weakens a gate's code and finds out whether any labelled case notices. `run.mutate` is the way in.

Cases come in rounds, and a round is run only while some mutant is alive: the generated and saved cases, then fresh
ones, then a suite's labelled cases. Its `cases/edges.jsonl` leads those, so a survivor's killer belongs there.

1. The unmutated gates are traced, to learn which cases reach which lines.
2. Each mutant is swapped into the loaded code and meets the cases that reach it, the likeliest killer first. One that
   acts on import or fills a cache gets a fresh import instead.
3. Those left run in packs, freshly imported. The cases that a pack gets wrong are put to each member alone.
"""
