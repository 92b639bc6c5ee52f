"""Whether a penalty applies, in English."""

from contractiq_eval.suites.contract.grammar.lexicons.schema import Kinds, Stance

TERMS = {
    "COST": "PENALTY charge(s) fee cost(s) sum",
    "APPLIES": """apply applies applicable due payable owed owing charged incurred triggered arise(s) attach(es) levied
        imposed billed invoiced assessed kick(s)_in stand(s) accrue(s) bite(s) added collected enforced
        (come,comes,coming)_into_play""",
    "WAIVED": """waived forgiven dropped removed lifted nil none void inapplicable ZERO written-off gone lapsed
        off-the-table nothing empty blank""",
    "AVOID": """avoid(s,ed,ing) escape(s) waive(s,d) waiving dodge skip around exempt(s,ed) spare(s,d) free(d) remove(s)
        eliminate(s) erase(s) relieve(s,d) release(s,d) clear out-of excused""",
    "PAY": """pay(s,ing) owe(s) incur(s) face(s) trigger(s) carry carries attract(s) cost(s) charge(s,d) billed invoiced
        liable subject expect bear(s) include(s) involve(s) entail(s) comes_with hit_with impose(s)""",
    "NIL": "NO WAIVED n_/_a free_&END NOT_BRIDGE*_APPLIES does_not_apply",
    # From the penalty to a later "it", with no other cost between that it could stand for.
    "AFTER-PENALTY": "PENALTY_!NEAR-COST_SENTENCE?_!NEAR-COST_..12",
    "NEAR-COST": "..14_OTHER-COST",
    "INTENDS": "WILL HAS IS 'm am ADVERB (going,decided,happy,agreed)_to",
    "WAIVE": "waive(d) waiving forgive(n) drop(ped,ping)",
    "COLLECT": "pay(ing) owe charge charging bill(ing) collect(ing) enforce enforcing",
    "A-PENNY": "anything cent penny dime thing",
}

PENALTY: Kinds[Stance] = [
    # Answers to a label or a question.
    (
        Stance.LIKELY_YES,
        "FREE|without_~3_COST|no_PENALTY_&:|exempt|waived|waiver|avoid(s)|escape(s) ~5 LABEL @NO|none|not",
    ),
    (
        Stance.NO,
        """
        FREE|without_~3_COST|exempt|waived ~4 LABEL @YES
        PENALTY ~5 ASIDE? LABEL @NIL
        """,
    ),
    (Stance.LIKELY_NO, "cost(s)|charge|owed|owe|to_pay ~6 LABEL !NO_, @NIL"),
    (Stance.YES, "PENALTY ~4 ASIDE? LABEL still? @YES|APPLIES"),
    (Stance.NEITHER, "@PENALTY ~5 ASIDE? LABEL NIL"),
    # There is no way round it: "cannot cancel without a penalty", "is not waived".
    (
        Stance.YES,
        """
        UNABLE|no_way_for ~8 without ~4 @COST
        not|isn't|won't ~2 without ~4 @COST
        UNABLE|not|isn't|won't !~2_same ~6 @FREE
        CANCELLATION|it|that ~2 isn't|not|won't_be @free !to
        NOT ~3 AVOID ~5 @PENALTY|charge|fee
        @PENALTY ~4 NOT BRIDGE* WAIVED|AVOID|go_away|disappear
        """,
    ),
    (Stance.NEITHER, "EARLIEST|date|day ~6 without|FREE ~2 @PENALTY"),
    # What holds for others, or at another time.
    (
        Stance.NEITHER,
        """
        customers|anyone|clients|those who|still|that ~6 PAY THE ~1 @PENALTY
        stay(s,ing)|wait(s,ing)|keeping ~6 ,? after_which|means|then ~2 no @PENALTY
        """,
    ),
    # How to avoid it, and what has been charged so far.
    (
        Stance.NEITHER,
        """
        you|they haven't|hasn't been charged @anything
        WHO expected|hoped_for|wanted|assumed ~2 @FREE
        NOT describe|call ~2 @FREE
        after|once|when THE? COMMITMENT ~6 , ~2 @PENALTY WILL no-longer apply
        """,
    ),
    (
        Stance.LIKELY_NO,
        "EXIT|walks_away ~2 PAY|with no|nothing @further|additional|extra charge|cost|to_pay &END|for_EXIT",
    ),
    # Nothing on top of something else: "no further charge", "the fee, not a penalty".
    (
        Stance.HINTS_NO,
        """
        NOT ~3 @COST ~2 on_top|waiver|exemption|beyond|besides|other|apart|except|yet|has|was
        rather-than|instead-of|than ~2 @FREE
        """,
    ),
    (
        Stance.NO,
        """
        no|ZERO|nil|nor|neither KIND-OF* @PENALTY
        not a|one single? A-PENNY of|in @PENALTY
        NOT BRIDGE* PAY WHO? BRIDGE|INCUR* @PENALTY
        no|without|ZERO any? early? @charge(s)|cost(s)|fee(s) APPLIES|(to,for)_~1_EXIT|IS_APPLIES
        @PENALTY ~5 NOT BRIDGE* APPLIES
        SHARE|early|usual @charge|fee ~2 NOT BRIDGE* APPLIES
        @PENALTY ~4 IS|HAS|WILL|comes_to|out_to|drops_to|falls_to|of ADVERB* be|been? WAIVED
        AFTER-PENALTY i|we INTENDS* @WAIVE THAT-AMOUNT
        AFTER-PENALTY NOT_BRIDGE*_COLLECT|can_(ignore,forget,disregard) @it &END|this_time|for_you
        PENALTY ..8 ,|but which|it|that WILL? NOT BRIDGE* @charged|apply|due|payable|billed|enforced|collected &END
        AFTER-PENALTY THAT-AMOUNT|consider_it INTENDS* @waived|forgiven|written-off
        PENALTY ~2 LABEL? MONEY PAUSE @waived|forgiven &.|CLOSE
        free|exempt(ed)|relieved|released|clear|spared|let_off of|from? THE? KIND-OF* @PENALTY|any_charge
        HAS|WILL|i|we|IS ADVERB? waive(d)|waiving|dropped|removed ~4 @PENALTY
        owe(s)|pay(s,ing)|cost(s)|charged WHO? ADVERB? @nothing !more|else|further|until
        @nothing IS|WILL? ADVERB? be? owed|due|payable|to_pay
        owing @nothing by-way-of|in|as ~3 PENALTY
        NOT ~2 cost(ing)|pay(ing)|owe|owing|charged|spend(ing) ~3 @A-PENNY !more|else|further|until
        CANCELLATION ~3 IS|WILL_be ADVERB? @free !to
        START it IS|WILL_be ADVERB? @free &END|to_EXIT
        @FREE !CANCELLATION|date|window
        be|is a @FREE CANCELLATION
        . ~2_:? WHO can|may CANCEL|LEAVE THE_CONTRACT|it? early|now|today? without a|any? KIND-OF* @PENALTY &.
        """,
    ),
    (
        Stance.LIKELY_NO,
        """
        no|without|ZERO !~1_that ~3 @PENALTY
        without ~6 @PENALTY
        NOT ~3_worry|~7_or_PAY|be_(any,a) ~3 @PENALTY
        NOT !been BRIDGE|WILL* @bill(ed)|charge(d)|invoice(d) WHO? anything? for ~2 EXIT|going
        NOT BRIDGE* PAY|levy WHO? any|a @fee(s)|charge(s)|cost(s) &END|for|to|in_respect
        @PENALTY IS_not|isn't MONEY &.
        (lets,allows)_WHO_to?_(avoid,skip,escape)|START_~4_(removes,eliminates,waives) THE ~1 @PENALTY
        MONEY @fee|charge ~4 HAS been WAIVED
        @PENALTY ..8 ;|,|-|.|but ~4 there isn't|is_not one &END
        nothing extra|more|else @for ~1 EXIT
        no|without|ZERO any? early? @charge(s)|cost(s)|fee &END|to|for|IS|WILL|at|on
        @PENALTY|SHARE ..5 falls_away|fell_away|disappear(s,ed)|goes_away|(stopped,ceased)_~1_(apply,applying)
        free|exempt(ed)|relieved|released|clear|spared|forget|worry ~5 @PENALTY
        no|ZERO chargeable|billable @PERIODS
        """,
    ),
    # The rule in general, or what would have been.
    (
        Stance.HINTS_NO,
        """
        @COST ~4 only|would_have|applied|was|is_for|covered|used_to
        @PENALTY period|window|clause|provision|for_early_(exits,terminations) !APPLIES|IS_still
        mention(s)|describe(s)|too_late|(period,window)_in_which ~6 @PENALTY
        no ~6 on which ~1 @PENALTY
        none|nothing IS @APPLIES
        past|beyond|outside|only|would_have !means|triggers|adds ~5 @PENALTY !of_MONEY
        """,
    ),
    (
        Stance.YES,
        """
        @PENALTY ASIDE? COMES-TO* MONEY
        MONEY KIND-OF* @PENALTY
        . a|an|the KIND-OF* @PENALTY still|also? applies|is_(due,payable,owed)|is_still_(due,payable,owed) &.
        """,
    ),
    (
        Stance.LIKELY_YES,
        """
        @PENALTY ~7 APPLIES
        SHARE|early @charge|fee ~3 APPLIES
        that|this|the @charge IS|WILL|ADVERB|be* APPLIES
        PAY|there_IS|there_WILL ADVERB* be? a|an ~1 @charge|fee|cost to|for|on ~1 EXIT
        PAY ~5 @PENALTY
        WILL be @penalised|penalized
        WILL|to|must ADVERB|be* @charge(d)|bill(ed)|invoice(d)|compensate|indemnify ~3 for ~1 EXIT
        @PENALTY clause|,? which|that? WHO? MUST_be_(paid,settled)|MUST_pay|IS_ADVERB?_in-effect|IS_ADVERB?_in_force
        APPLIES ..6 , as does|is THE ~2 KIND-OF* @PENALTY
        @PENALTY|fee_for_EXIT ~2 UNABLE be avoided|waived
        (along,together)_with|(on,upon)_payment_of|cover(s)|settle(s) THE ~1 KIND-OF* @PENALTY
        PAY WHO? a one-time|one-off|separate|final @charge|fee|payment
        """,
    ),
    (
        Stance.HINTS_NO,
        """
        NOT|AVOID ~7 @PENALTY
        @PENALTY LABEL? ~7 NOT|ZERO
        NOT ~3 @charge(s,d)|cost(s)|pay|owe|owed
        """,
    ),
    (
        Stance.HINTS_YES,
        """
        @PENALTY ..8 invoice|bill|trigger(s,ed)|still|even|regardless|anyway|too|WILL|expect
        settle|budget|warn|plus|with_a|but|still|catch ~5 @PENALTY
        a|an|SHARE KIND-OF* @PENALTY
        PAY ~3 @SHARE
        expect|have|has|going to @pay !nothing|only|~4_FEE
        """,
    ),
]

PENALTY_HEDGES = """
    SOURCE|SAYS|if|unless|only|wait(s,ed,ing)|stay(s,ed,ing)|keeping|until
    finish(ing)|complete|completing THE COMMITMENT
    otherwise|normally|usually|generally|would_have|had|were_(the,it,they,you) !..14_(i,we)_INTENDS*_WAIVE
    PENALTY ..8 but|however ..8 COMMITMENT|none
    customers|anyone|those|clients ~5 COMMITMENT
    after|once|when|before|during|within|inside|outside|beyond ~4 COMMITMENT|DATE
"""
