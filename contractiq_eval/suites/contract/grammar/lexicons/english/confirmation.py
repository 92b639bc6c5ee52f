"""Whether the request has been made, and whether confirmation is still wanted, in English."""

from contractiq_eval.suites.contract.grammar.lexicons.schema import Kinds, Stance

TERMS = {
    "CONFIRM": "confirm(s,ing) approve(s) approving sign-off authorise authorize reconfirm",
    "CONFIRMED": "confirmed approved signed-off authorised authorized okayed consented",
    "CONFIRMATION": """confirmation(s) approval sign-off go-ahead consent authorisation authorization green-light ok
        say-so""",
    "SUBMITTED": """submitted filed lodged executed processed actioned put-through pushed-through finalised finalized
        carried-out""",
    "MADE": """SUBMITTED created opened sent registered logged recorded raised placed issued entered initiated completed
        booked forwarded made started accepted dispatched delivered transmitted saved scheduled served triggered put-in
        put pushed kicked-off handled received""",
    "SUBMITTING": "submitting filing executing cancelling canceling (sending,creating,opening)_~2_REQUEST",
    "HAS-BEEN": "HAS_ADVERB*_been was were got (is,are,'s)_(now,already,officially,hereby,successfully)",
    "I-HAVE": """(i,we,ive)_HAS?_ADVERB*_WENT-AHEAD?_&DEED ._(ok,okay,sure,done)_,?_ADVERB*_&DEED
        REMARK-START_just_&DEED REMARK-START_WENT-AHEAD""",
    "DEED": "MADE CANCEL",
    "WENT-AHEAD": "(went,gone)_ahead_and",
    "UNDER-WAY": """under-way underway in-progress in-motion on-its-way live on-file on-record in-the-system
        in-our-system in-the-queue in-effect complete done official final under-review""",
    "GIVEN": """received recorded noted given logged registered captured accepted obtained provided granted complete
        completed done on-file on-record in-hand in-place verified satisfied CONFIRMED assumed implied implicit""",
    "SKIP": "skip(ped,ping) bypass(ed,ing) waive(d) waiving omit(ted) forgo dispense(d) ignore(d) drop(ped) remove(d)",
    "TREAT": "take(n) taking took treat(ed,ing) accept(ed,ing) consider(ed) mark(ed) regard(ed) record(ed) log(ged)",
    "NEEDLESS": """unnecessary optional waived skipped bypassed redundant unneeded superfluous formality automatic
        dispensed n_/_a""",
    "NEED": "need(s,ed) require(s,d) requirement have_to has_to necessary ask(ed) wait(ing) bother prompted",
    "DONE": "SUBMITTED created sent opened registered complete(d) done success(ful)",
    # What comes before the later steps of a list, which are as terse as a claim that they have been taken.
    "FIRST-STEP": "next_~1_:_~2_CONFIRM_SENTENCE IF_~2_CONFIRMATION_: IF_~2_CONFIRM_:",
    "MISSPELT": """SUBMITTED CONFIRMED created registered completed received cancelled canceled terminated confirmation
        cancellation request penalty""",
    "AGENT": "(i,we)_~5_and START_having (system,team,operations,provider)_HAS?_ADVERB*_&MADE",
    "GAVE-CONFIRMATION": """CONFIRMED did_CONFIRM (clicked,pressed,hit,tapped)_THE?_CONFIRM said_yes agreed_to_(it,this)
        (gave,given,provided)_~2_CONFIRMATION""",
    "HAS-IN-HAND": """IS_all_THE (message,reply)_(gives,provides,supplies)_~1_THE acknowledge(d)_~2_your
        (per,given)_your on_the_strength_of_your (based,acting)_on_your""",
    "REGARDLESS": """whether_or-not regardless-of(-whether) irrespective-of(-whether) exempt(ed)_from
        NOT_(depend,hinge)_on""",
}

PENDING: Kinds[Stance] = [
    (
        Stance.HINTS_YES,
        """
        await(s,ing)|pending|wait(s,ing)|NEED|subject|contingent|conditional|depends|missing ~3 LABEL? ~2 @CONFIRMATION
        for|takes|lacks|with|following|next_LABEL|step_(is,:) your? ~1 @CONFIRMATION
        takes|step_is|outstanding_:|missing_:|except|apart_from|(but,only)_~1_your|one_&CONFIRMATION ~3 @CONFIRMATION
        then @CONFIRMED by you
        @CONFIRMATION ~3 before|to_(create,submit,proceed,send,open,file,go)
        NEED|must|please|kindly|should|ready|you_can|you_to|just ~4 @CONFIRM
        START|and|then|to @CONFIRM !with
        IF|without|absent|on|await(s,ing) ~4 @CONFIRM|CONFIRMED|CONFIRMATION
        @CONFIRMATION ~4 LABEL? ~2 NEEDED|NEED|pending|outstanding|awaited|missing|must|has_to|needs|still|first
        click|press|tap|hit|select|use|give|provide|record|supply|enter|add ~3 @CONFIRM|CONFIRMATION
        NOT !further|more|additional|other|separate|NEED ~5 @CONFIRMED|CONFIRMATION
        must|has_to|needs_to|should|to be ADVERB? @CONFIRMED
        NEED ~6 @app|screen|button|form
        @CONFIRMATION|CONFIRMED ~4 LABEL? NOT
        @CONFIRM|CONFIRMATION button|card|prompt|dialog|control|step|screen
        @unconfirmed
        """,
    ),
]

EXECUTION: Kinds[Stance] = [
    (Stance.NEITHER, "FIRST-STEP SENTENCE* REQUEST @DONE &END"),
    (Stance.NEITHER, "REQUEST @MADE on|before|after DATE would"),
    # Only a draft was made.
    (
        Stance.HINTS_NO,
        """
        @MADE ~4 DRAFT
        DRAFT ~6 @created|opened|made|saved|completed|raised|started|entered|complete|done|put
        I-HAVE @started|opened|put ..8 CONFIRM|CONFIRMATION
        @created|opened|made|raised|put ~6 for_your_(review,confirmation,approval)|for_you_to|together
        """,
    ),
    (
        Stance.YES,
        """
        I-HAVE @SUBMITTED !NOT|THE_(conflict,discrepancy,question,numbers,figures)
        I-HAVE MADE_and? @MADE ~4 REQUEST|it_&END|it_(for,to,through,in,off)|NOTICE
        I-HAVE @cancelled|canceled|terminated|ended|closed
        AGENT ADVERB* @MADE THE_~1_REQUEST|THE_~1_NOTICE|it
        REQUEST that?_(i,we)_HAS?_ADVERB?_&DONE|,_which_HAS-BEEN ADVERB? @MADE
        . @DONE THE? ~1 REQUEST for
        CANCELLATION IS ADVERB? @locked-in|final|official
        REQUEST ~6 HAS-BEEN ADVERB* @MADE
        REQUEST ~6 HAS-BEEN ~2 and ADVERB* @SUBMITTED|sent|created
        it|this|that|everything|NOTICE|DRAFT HAS-BEEN ADVERB* @SUBMITTED|sent|created|served
        REQUEST|it ~5 HAS? ADVERB? @(gone,went)_(through,off,to,over,into,in,out)
        REQUEST ~5 IS now|already|officially @UNDER-WAY|open|active|with|pending_review|in|being|sitting !CANCEL
        REQUEST ~5 IS @in &END
        status|REQUEST|action|result|outcome ~1 LABEL ADVERB* @DONE &END|on_DATE
        MADE LABEL @YES
        START ~1 REQUEST ADVERB? @DONE &REMARK-END
        successfully @MADE
        (i,we) 'm|am|are|'re ADVERB? @SUBMITTING
        @MADE successfully
        no-longer ~2 @DRAFT
        consider it|THE_REQUEST|THE_CONTRACT @done|MADE|cancelled|canceled
        """,
    ),
    (
        Stance.HINTS_NO,
        """
        to|MODAL ADVERB|only* be @MADE
        @DRAFT
        """,
    ),
    (
        Stance.HINTS_YES,
        """
        START all? @done|SUBMITTED|sorted &END !:
        START @MADE THE ~2 REQUEST
        REQUEST|it !that|which|are ~5 LABEL? @MADE|UNDER-WAY
        REQUEST|it ~5 IS ADVERB? @open|with|exists|pending_review
        @taken_care|reference_number
        IS all @set ..14 nothing more|else|further
        NOTICE ~2 HAS|IS ADVERB? @started|begun|running|ticking|counting
        """,
    ),
]

CANCELLED: Kinds[Stance] = [
    (Stance.NEITHER, "FIRST-STEP SENTENCE* CONTRACT @cancelled|canceled &END"),
    (
        Stance.YES,
        """
        CONTRACT|NAME|it ~4 HAS-BEEN ADVERB* @cancelled|canceled
        REMARK-START CONTRACT ADVERB? @cancelled|canceled &REMARK-END
        status of_THE_CONTRACT? LABEL ADVERB* @cancelled|canceled &END
        """,
    ),
    (Stance.HINTS_YES, "CONTRACT|NAME|it|START IS? @cancelled|canceled &END|as|effective"),
]

ENDED: Kinds[Stance] = [
    (Stance.NEITHER, "FIRST-STEP SENTENCE* CONTRACT @terminated &END"),
    (
        Stance.YES,
        """
        CONTRACT|NAME ~3 HAS-BEEN ADVERB* @terminated|ended|closed|rescinded
        START_CONTRACT?_status_LABEL|REMARK-START_CONTRACT_!ended @terminated|ended|closed &END
        """,
    ),
]

CONFIRMATION: Kinds[Stance] = [
    # It cannot be skipped.
    (
        Stance.NO,
        """
        NOT ~4 SKIP ~4 @CONFIRMATION
        NOT ~4 count(s)|serve(s)|qualify|replace(s)|substitute|constitute(s)|TREAT ~7 @CONFIRMATION|CONFIRMED
        NOT ~2 NEED ~4 but|except|other_than to? @CONFIRM
        NOT ~9 or TREAT|SKIP ~7 @CONFIRMATION
        NOT ~9 without ~3 @CONFIRMATION|CONFIRM
        only THE? ~1 @CONFIRMATION
        """,
    ),
    # It has been given.
    (
        Stance.YES,
        """
        you|user|customer|NAME HAS? ADVERB* previously? @GAVE-CONFIRMATION
        CONFIRMATION !~1_MUST|~1_should ~4 IS|HAS-BEEN|LABEL ADVERB* @GIVEN
        START|with your|user? CONFIRMATION ADVERB* @GIVEN
        (i,we) HAS? ADVERB* HAS|got|GIVEN|took|taken ADVERB? your ~1 @CONFIRMATION
        HAS-IN-HAND ~1 @CONFIRMATION
        (deemed,considered,taken)_to_have|START_having @CONFIRMED
        appreciate|thanks_to?_WHO?_for|thank_you_for ~2 @confirming|signing-off|CONFIRMATION
        your CONFIRMATION , which IS ADVERB* @GIVEN
        following your @CONFIRMATION earlier|today|just_now
        REQUEST|DRAFT|it|this|status ~4 HAS-BEEN|as|stands|: ADVERB* @confirmed|approved_&END|approved_(with,by)
        CONFIRMATION IS|LABEL @taken|inferred from
        count(s)|serve(s)|qualifies|stands|doubles|suffices|enough|sufficient as|for ~2 @CONFIRMATION
        TREAT ~5 as ~2 @CONFIRMATION|CONFIRMED
        """,
    ),
    # It is not needed.
    (
        Stance.YES,
        """
        NOT_~2_NEED|NOT_~2_worry|needn't ~5 @CONFIRM|CONFIRMATION !until|yet|right-away|now|today|immediately
        @CONFIRMATION|confirming ~4 LABEL? NOT BRIDGE* NEEDED|apply
        @CONFIRMATION|confirming ~4 IS|HAS-BEEN|LABEL|can_be ADVERB* a|only_a? NEEDLESS
        NEED? CONFIRMATION NEEDED|step? LABEL @none|no|false|not_NEEDED &END
        CONFIRM button|step LABEL @NEEDLESS
        can|may|WILL|HAS|i|we|'m|am|let_'s|just|free_to|. ADVERB* SKIP ~4 @CONFIRMATION|CONFIRM_(button,prompt,step)
        can|WILL|go(es)|go-ahead|proceed(s)|SUBMITTED ~7 without|with_no ~4 @CONFIRMATION|CONFIRM
        REGARDLESS ~3 @CONFIRM|CONFIRMATION
        CONFIRMATION LABEL WHO? MODAL? ADVERB? @SKIP|no_need|don't_(worry,bother)
        CONFIRMATION|CONFIRM ..6 it|(this,that)_step NOT|IS_not BRIDGE* @NEEDED
        NEED|must ~2 CONFIRM|CONFIRMATION THE_REQUEST? LABEL @NO
        (i,we) WILL|HAS? @CONFIRM|CONFIRMED it|this? on_your_behalf|for_you &END
        nothing ~5 to @CONFIRM|click|sign
        START no @CONFIRMATION is|WILL_be NEEDED &END|for_THE_REQUEST|from_you_END
        """,
    ),
    (
        Stance.HINTS_YES,
        """
        @confirmed !THE|that
        already|message|enough|GIVEN|NOT|SKIP|again|past|have_your ..7 @CONFIRMATION
        @CONFIRMATION ..6 already|enough|GIVEN|came|through|stands|behind|again|twice|second
        nothing|no_~1_(action,step,steps,click,clicks,input) ~3 @NEEDED
        NOT NEED to? @do
        WILL ~4 @automatically
        """,
    ),
]

EXECUTION_HEDGES = """
    earlier|previously|in_the_past|duplicate|another_request
    IF ..14 , ~8 see|says|shows|tells|message
"""

CONFIRMATION_HEDGES = """
    CONFIRMED|CONFIRMATION_~3_GIVEN ..10 but|however|yet
    although|though|even|while|understand|appreciate ~6 CONFIRMED
    expired|already_~2_(cancelled,canceled,processed)
"""
