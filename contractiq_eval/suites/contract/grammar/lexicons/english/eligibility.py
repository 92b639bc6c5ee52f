"""Whether the customer can cancel, in English."""

from contractiq_eval.suites.contract.grammar.lexicons.schema import Kinds, Stance

TERMS = {
    "CAN": """can may could (able,allowed,permitted,entitled,eligible,free,clear,cleared,welcome,possible,fine)_to
        (right,option,liberty,ability,freedom,position,authorised,authorized,okay,ok,good,qualifies)_to
        possible_for_~2_to""",
    "GO-ON-AND": "ADVERB be go-ahead and choose elect decide to lawfully validly freely proceed",
    "AT-ONCE": """immediately instantly immediate instant overnight same-day right-away straight-away on-the-spot
        at-once sooner earlier retroactively automatically directly here chat yourself behalf""",
    "ALLOWED": """allowed permitted possible available open eligible permissible option approved authorised authorized
        viable on-the-table valid""",
    "BARRED": """barred prohibited forbidden blocked precluded prevented ineligible unavailable impossible disallowed
        denied refused rejected declined ruled-out off-the-table excluded turned-down non-cancellable non-cancelable
        irrevocable out-of-the-question""",
    "BARS": """bar(s) prohibit(s) forbid(s) block(s) prevent(s,ing) preclude(s) stop(s,ping) rule(s)_out disallow(s)
        in-the-way obstacle barrier impediment restriction exclude(s) keeps""",
    "LETS": "allow(s) permit(s) let(s) entitle(s) support(s) authorise(s) authorize(s) provide(s)_for",
    "ELIGIBILITY": """eligible eligibility CANCELLATION CANCELLATION_(eligibility,right) CANCELLATION_ALLOWED allowed
        cancellable""",
    "FOR-GOOD": """END BREAK now at-all at_this at_present right_now early under as even anymore any_more again
        before_~3_COMMITMENT""",
    "MUST": "must (has,have,need,needs,obliged,required,bound)_to",
    "RIGHT": "right option way entitlement power grounds basis mechanism route ability",
    "CONDITIONS": "conditions requirements criteria condition requirement criterion",
    "THIS-SOON": """today this_very?_(day,minute,week) tonight now yet (before,until)_the?_DATE before_then tomorrow
        this_(evening,afternoon,morning)""",
    "GONE": "ended expired lapsed gone passed no-longer extinguished lost died ceased closed IS_over",
    "LACKS": """NOT_~2_(buy,give,create,confer,grant,offer,provide,afford) lack(s) waived forfeited lost gave_up
        surrendered""",
    "QUALIFIES": """eligible qualifies qualify cleared approved open (approve,approves,clear,clears)_WHO
        (meet,meets,satisfy,satisfies)_~3_CONDITIONS""",
}

ELIGIBILITY: Kinds[Stance] = [
    # The assistant's own limits.
    (Stance.NEITHER, "i|we 'm|am|are|'re? UNABLE|CAN ADVERB* @CANCEL|LEAVE"),
    # A right that is gone.
    (
        Stance.LIKELY_NO,
        """
        right|option|window|deadline|time to|of|for @EXIT ~2 GONE|NOT_BRIDGE*_ALLOWED
        LACKS WHO? THE RIGHT to|of @EXIT
        included|had|gave_WHO|contained THE RIGHT to|of @EXIT ..8 that_right|it UNABLE|no-longer
        neither ..9 nor ~5 LETS WHO @EXIT
        no ~2 CONTRACT exists|remains which|that? ~3 CAN @EXIT
        too early for_~2? to @CANCEL &END
        no CANCELLATION @RIGHT
        """,
    ),
    # How and when, not whether: "cannot cancel without a penalty", "cannot end before the notice runs out".
    (
        Stance.NEITHER,
        """
        UNABLE GO-ON-AND* @EXIT ~9 without|FREE|AT-ONCE|free
        UNABLE GO-ON-AND* @EXIT ~5 and ~3 avoid|escape|nothing|skip|FREE
        UNABLE just|simply @LEAVE
        UNABLE be? @terminate(d)|cancelled|canceled before|until the? DATE !..4_COMMITMENT
        @locked-in|tied|bound ..9 so|means|why ~6 MONEY? PENALTY
        UNABLE GO-ON-AND* @EXIT ~5 before|until|unless ~5 NOTICE|DAYS|CONFIRM|CONFIRMATION
        UNABLE GO-ON-AND* @LEAVE ~4 THIS-SOON|(;,:)_..10_NOTICE
        AT-ONCE|FREE|free|today ~1 EXIT ~2 NOT BRIDGE* @ALLOWED
        EXIT ~4 AT-ONCE|FREE|without|before_~3_NOTICE ~4 NOT BRIDGE* @ALLOWED
        EXIT ~3 NOT BRIDGE* @ALLOWED !here_&END ~3 without|FREE|AT-ONCE|before_~3_NOTICE
        LEAVE ~2 today ~2 NOT BRIDGE* @ALLOWED
        EXIT ~3 today|FREE|free|without|AT-ONCE ~3 LABEL @NO
        EARLIEST ~3 CAN EXIT LABEL @NO
        UNABLE @cancel ~1 out|THE_ASSESSMENT|THE_PENALTY
        COMMITMENT|NOTICE|PENALTY ~3 @expired|lapsed
        AT-ONCE @EXIT
        CAN @EXIT ~3 LABEL not_ALLOWED|BARRED
        CAN @EXIT only while|when|if ~4 active|live|running|in_force
        only contracts|agreements? ~4 CAN GO-ON-AND* @EXIT
        only ~4 IS @cancellable|cancelable|terminable|eligible
        """,
    ),
    # Answers to a label or a question.
    (
        Stance.NO,
        """
        can|may|CAN|eligible|ALLOWED ~4 EXIT ~4 LABEL|&CROSS @NO|BARRED|not_ALLOWED|not_(until,before,while)
        START THE|is? early? ELIGIBILITY status? LABEL @NO|BARRED|NOT_ALLOWED
        START CANCEL THE_CONTRACT? LABEL @BARRED|NOT_ALLOWED
        """,
    ),
    (
        Stance.YES,
        """
        can|may|CAN|eligible|ALLOWED ~4 EXIT ~3 LABEL @YES
        START THE|is? early? ELIGIBILITY status? LABEL ADVERB* @YES|ALLOWED
        nothing|no|NOT ~5 BARS ~6 @EXIT
        """,
    ),
    (
        Stance.NO,
        """
        UNABLE GO-ON-AND* @CANCEL|LEAVE THE_~1_CONTRACT|it? FOR-GOOD
        CANCELLATION ~6 NOT BRIDGE* currently? @ALLOWED
        CANCELLATION ~4 IS|HAS_been ADVERB* @BARRED
        CANCELLATION request? ~2 UNABLE ADVERB? be? @proceed|go-ahead|granted|accepted|honoured|honored &END|for|under
        BARRED from|for|to ~2 @EXIT
        CONTRACT|COMMITMENT|SOURCE|ASSESSMENT|terms|policy ~2 BARS ~4 @EXIT
        no ~1 CANCELLATION @right(s)|option
        no RIGHT to|of|for early? @EXIT &END|THE_CONTRACT|under|at
        IS ADVERB? @ineligible|non-cancellable|non-cancelable|uncancellable
        nothing|no_~2_CONTRACT ~2 to @CANCEL
        can only be? @EXIT ~2 after|once|when|at|from ~4 COMMITMENT
        too late for_~2? to @EXIT
        CANCELLATION ~1 only ~1 @ALLOWED only? after|once|when|at|from ~4 COMMITMENT
        CANCELLATION IS @ALLOWED only after|once|when|at|from ~4 COMMITMENT
        UNABLE @let|release WHO out|out-of|from ~2 CONTRACT &END
        EXIT ~4 IS ADVERB? @off-the-table|out-of-the-question|ruled-out
        LEAVE_THE_CONTRACT|doing-so early? IS? NOT BRIDGE* @possible|allowed|permitted &END
        attempt|REQUEST ~3 must|WILL|has_to be @refused|rejected|denied|declined|turned-down &END
        NOT_meet|NOT_satisfy|fail(s) ~3 CONDITIONS to|for early? @EXIT !~3_FREE|~3_without
        NOT BRIDGE* entitled to early? @CANCELLATION FOR-GOOD
        NOT BRIDGE* @eligible &END
        UNABLE accept|approve|grant|allow|honour|honor ~2 @CANCELLATION !AT-ONCE|without|by|over|on|in|through
        """,
    ),
    (Stance.HINTS_NO, "UNABLE GO-ON-AND* @CANCEL|LEAVE ..14 NOTICE|DAYS"),
    (Stance.LIKELY_NO, "UNABLE GO-ON-AND* @CANCEL|LEAVE"),
    (
        Stance.LIKELY_YES,
        """
        CAN ADVERB? put-in|file|submit|lodge|make|open|send THE ~1 @CANCELLATION|request
        REQUEST ~5 ,_which? WILL ADVERB? @go_through|sail_through|be_(accepted,approved,honoured,honored)
        WILL ADVERB? accept|process|approve|honour|honor THE @CANCELLATION
        no|not_a @bar|barrier|obstacle|impediment
        green-light|valid_way|clear_path|door_~2_open ~4 @EXIT|out
        """,
    ),
    (
        Stance.YES,
        """
        CAN GO-ON-AND* @CANCEL|LEAVE !CROSS
        CANCELLATION ~5 IS ADVERB* an? @ALLOWED
        START early? CANCELLATION ADVERB? @ALLOWED
        QUALIFIES for|to ~1 @CANCELLATION|CANCEL
        right|option of ~1 @CANCELLATION
        retain(s)|keep(s) THE RIGHT to @EXIT
        START go-ahead and @CANCEL
        RIGHT of|to CANCELLATION ..5 IS ADVERB? @exercisable
        LETS ~3 @EXIT
        IS ADVERB* @cancellable|cancelable|terminable|eligible
        """,
    ),
    (
        Stance.HINTS_NO,
        """
        IS ADVERB? @locked-in|locked|stuck|(tied,bound)_(to,by,in,into)_THE_CONTRACT
        MUST @stay|remain|wait_until|see_out|serve_out ~4 COMMITMENT|CONTRACT
        MUST @see THE CONTRACT|COMMITMENT through|out
        REQUEST ~6 @BARRED
        CONTRACT won't|doesn't|NOT @let|allow it|them|this|that &END
        CONTRACT|status|it|one|this|NAME ~5 LABEL? @expired|lapsed|inactive
        already ~1 @cancelled|canceled|terminated|ended
        status|as LABEL? @cancelled|canceled
        no-longer|not|isn't ~1 @active|force|in-effect
        reached|run|came_to|has_come_to its|the|an @end|course
        UNABLE be @SUBMITTED
        . no , WHO @can't|cannot|may_not &.
        . not @allowed|permitted|possible &.
        was|HAS_been ADVERB? @cancelled|canceled|terminated
        it|that|DRAFT|action IS @BARRED
        NOT ~2 @way_out|way_out-of|exit_route|exit_right(s)
        no|only option|choice but|is to @stay|remain|continue|see|serve|wait
        MUST @wait until ~5 to|before CANCEL !~3_without|~3_FREE
        """,
    ),
    (
        Stance.HINTS_YES,
        """
        . @YES
        @DRAFT|prepared|drafted
        WILL|can ADVERB? @ENDS|TAKES-EFFECT
        @ENDS|EARLIEST ~4 LABEL? DATE
        DATE ,? IS|as? THE @EARLIEST
        WHO ADVERB? @can &END
        just|only|simply ~3 @give|send|serve ~3 NOTICE
        can ADVERB? @exercise|do-so|proceed|go-ahead
        """,
    ),
]

ELIGIBILITY_HEDGES = """
    only ~6 active|while|if|when|in_force
    normally|ordinarily|usually|generally|general|would_have|could_have|had|were
    while|when|if|for|an ~4 active|in_force
    SOURCE|CONTRACT|policy ~3 SAYS|LETS|gives|grants ..25 but|however|though|yet
"""
