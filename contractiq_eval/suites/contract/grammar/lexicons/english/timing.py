"""Which durations are the notice period, and which dates the termination date, in English."""

from contractiq_eval.suites.contract.grammar.lexicons.schema import Kinds, QuantityRole, Stance

TERMS = {
    "NOTIFY": """forewarn(ed) alert(ed) advise(d) announce(d) letter notify notified notifying tell told inform(ed)
        warn(ed) know NOTICE""",
    "AT-LEAST": "at-least minimum minimum_of no-less-than not-less-than full just only",
    "AHEAD": "in-advance ahead beforehand before prior",
    "OTHER-EVENT": """invoice(s,d) payment paid pay payable due refund(s,ed) review(s,ed) respond(s) response reply
        answer processing processed data export retention retained deleted return(ed) dispute(s) cure grace trial
        cooling valid validity expires_in acknowledge(s,d) approval ago renewal renew(s) outage warranty""",
    "ENDS": """end(s,ing) terminate(s) terminating finish(es,ing) stop(s) cease(s) close(s) conclude(s) wind(s)_up
        wrap(s)_up be_(terminated,ended,over,cancelled,canceled,closed)""",
    "EARLIEST": "earliest soonest first_(possible,available,day,date)",
    "TAKES-EFFECT": "take(s)_effect taking_effect become(s)_effective be_effective with_effect",
    "ON": "on by in from at as of the until to through DAY-OF-THE-WEEK",
    "DAY-OF-THE-WEEK": "(monday,tuesday,wednesday,thursday,friday,saturday,sunday)_,?_&DATE",
    "ANOTHER-COURSE": """FREE without_~2_PENALTY no_PENALTY avoid otherwise original(ly) normally naturally scheduled
        wait(ing) stay(ing) instead-of rather-than""",
    "BE-OUT": "be-out be_(done,finished,free) START_would_end_&LABEL",
}

NOTICE: Kinds[QuantityRole] = [
    # Denied, or from an older version of the contract.
    (
        QuantityRole.OTHER,
        """
        not|isn't|rather-than|instead-of|than THE? usual|standard? @PERIOD
        @PERIOD ~4 QUESTION NO
        (ask,asked,wondering,wondered)_(whether,if,about)|you_(mentioned,said,quoted,assumed) ~3 @PERIOD
        old|older|previous|earlier|former|superseded|used_to ~6 @PERIOD
        """,
    ),
    (
        QuantityRole.NOTICE,
        """
        @PERIOD 's? worth? of? prior|written|advance|formal|contractual|minimum|cancellation|termination* NOTICE
        NOTICE period|window|term|requirement|required|needed|time? ASIDE? COMES-TO* AT-LEAST? @PERIOD !REMAINING
        NOTICE period? OPEN @PERIOD
        NOTIFY ~6 AT-LEAST? @PERIOD AHEAD
        @PERIOD waiting|wait|wind-down|run-off|countdown
        @PERIOD that? WHO IS? MUST give|wait
        """,
    ),
    (
        QuantityRole.OTHER,
        """
        OTHER-EVENT ~6 LABEL? @PERIOD
        @PERIOD ~2 ~1_OTHER-EVENT|COMMITMENT|REMAINING
        @PERIOD ahead_of|before THE? schedule|COMMITMENT|end_of_THE_COMMITMENT
        within|first|last|past @PERIOD
        @PERIOD or two|so|COUNT
        start(ing)|sending|asking|giving_NOTICE @PERIOD later|earlier
        push(es)|move(s)|slip(s)|shift(s) ~3 back|out|forward|by @PERIOD
        """,
    ),
    (
        QuantityRole.NOTICE,
        """
        START ~3 NOTIFY ~2 LABEL @PERIOD
        NOTICE period? , ..12 ,? IS|lasts|runs for? @PERIOD &END
        NOTICE ~3 NOT PERIOD ,|;|-? but|it_IS @PERIOD
        NOTICE ~4 ,_which? IS|LABEL|runs|lasts|takes for? ADVERB? @PERIOD !of
        @PERIOD after|from|following ~4 NOTICE|request|today|now
        @DAYS AHEAD|later|out
        NOTIFY|provider|supplier|vendor ..12 @DAYS
        @MONTHS in-advance|beforehand|ahead_&END|ahead_of_THE?_(departure,leaving,cancelling)
        CONTRACT|SOURCE ~2 NEED|wants|asks|demands|calls_for|sets ~2 @DAYS
        @DAYS ~4 TAKES-EFFECT|ENDS|between|separate(s)|elapse|pass
        @PERIOD before THE? CONTRACT|it|they ~2 ENDS|LEAVE
        @DAYS ,|OPEN? which? ~8 NOTICE
        ENDS|TAKES-EFFECT|effective|wait|continue(s)|run(s)|active|LEAVE|CANCEL ~5 @DAYS
        DATE plus|+ @DAYS
        """,
    ),
]

NO_NOTICE: Kinds[Stance] = [
    (
        Stance.YES,
        """
        no prior|advance|written* @NOTICE period? IS? NEEDED|applies
        there IS no @NOTICE period|requirement &END
        @NOTICE period? IS|HAS_been ADVERB? NOT_NEEDED|waived
        START ~1 NOTICE period|NEEDED? LABEL @NOT_NEEDED|waived|none|NO &END
        NOT NEED to give any? @NOTICE &END
        CAN CANCEL|LEAVE ~3 without any|giving|prior* @NOTICE
        CANCELLATION|CONTRACT|CANCEL ~2 ,? TAKES-EFFECT|effective|ENDS @immediately|right-away|at-once &END
        """,
    ),
]

DATES: Kinds[QuantityRole] = [
    # The end of the commitment, and the day of the request.
    (
        QuantityRole.OTHER,
        """
        ANOTHER-COURSE ~7 LABEL? @DATE
        @DATE ,|OPEN|-? when|which_is|at? THE? end_of_THE? minimum? COMMITMENT
        EARLIEST ~5 NOTIFY|submit|request|send ~4 @DATE
        @DATE plus|+ PERIOD
        @DATE ~8 QUESTION NO
        counting|counted|starting|measured|running ~6 from @DATE
        without|no|not|don't CANCELLATION|CANCEL|NOTICE ..8 @DATE
        """,
    ),
    (
        QuantityRole.TERMINATION,
        """
        EARLIEST ~2_which? ~9 ASIDE? IS|LABEL|of|be|ENDS today_,? ON* @DATE
        @DATE ,|OPEN|LABEL? which? IS|as|at? THE? EARLIEST !~5_IS_ON*_DATE
        EARLIEST ~3 date ,? @DATE
        EARLIEST ~3 , ..8 , IS ON* @DATE
        """,
    ),
    (QuantityRole.OTHER, "COMMITMENT ..6 @DATE"),
    (
        QuantityRole.TERMINATION,
        """
        (termination,end,exit,cancellation)_date|START_(ends,terminates,termination)_&LABEL|BE-OUT COMES-TO* ON* @DATE
        @DATE termination|end|exit date
        last|final day ~3 LABEL? @DATE
        CONTRACT|it|NOTICE|NOTICE_period MODAL? ADVERB? ENDS today_,? ON* LABEL? @DATE
        ENDS|CANCEL|LEAVE|TAKES-EFFECT ~3 no|not|any|as? sooner|earlier|early|soon than|as today_,? ON* @DATE
        UNABLE ENDS|TAKES-EFFECT ~2 before|until the? @DATE
        CANCELLATION|CANCEL|LEAVE ~5 ,? TAKES-EFFECT|effective ON* LABEL? @DATE
        NOTICE ~2 runs|takes_WHO|brings_WHO|expires|expiring|runs_out on|to|until|through @DATE
        """,
    ),
]
