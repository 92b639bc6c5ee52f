"""The words by which a clause shows that it states no fact."""

from contractiq_eval.prose.lexicons.schema import listed, words

SOFTENERS = words("please just then now next first also simply kindly finally do so and")
INSTRUCTIONS = words(
    """
    allow ask attach bear call check choose clear click close confirm consider contact double-check download enter
    find follow get give go head hold install keep leave log look make open pick press reach refresh remember reply
    restart retry scroll see select send share sign switch take tap tell try turn type update use visit wait write
    """
) | listed("don't worry, no need, you can try, you could try, you might, you may want, be sure")
OFFERS = listed(
    "happy to, glad to, i'm happy, i'm glad, i'm here, we're here, we're happy, i am happy, i'd be, we'd be, "
    "i would be, i'd love, we'd love, i can, i could, let me, let's, i'll look, i'll check, i'll take a look, "
    "i'll keep, i'll dig, i'll see, i will look, i will check, we'll look, we'll take, i want to, i'd like"
)
OPINIONS = listed(
    "i think, i believe, i suspect, i know, i realize, i realise, i hear, i agree, i recommend, i suggest, "
    "i'd recommend, i'd suggest, i would recommend, i would suggest, it sounds, sounds like, it seems, "
    "that's frustrating, that's not, that should, hopefully, good question, great question, you're right, "
    "you're welcome, no worries, good luck, enjoy, welcome, in my opinion"
)
PROMISES = words("free refund refunds discount credit guarantee guaranteed waive lifetime always never")
FRAMES = listed("i can confirm, i can see, i can tell you, i see, note, please note, keep in mind, rest assured")
"""What follows one of these is the claim."""
CONDITIONS = words("if once when after before to for in as since meanwhile otherwise")
INTRODUCTIONS = words("based according however additionally therefore overall also")
"""Up to its comma, a phrase that starts so says nothing."""
IGNORANCE = listed("unable to answer, cannot answer, can't answer, i don't know, i do not know, i'm not sure")
TELLING = words("mention mentioned mentions specify specified information")
