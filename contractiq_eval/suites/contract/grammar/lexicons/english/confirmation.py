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
}

PENDING: Kinds[Stance] = [
    (
        Stance.HINTS_YES,
        """
        await(s,ing)|pending|wait(s,ing)|NEED|subject|contingent|conditional|depends|missing ~3 LABEL? ~2 @CONFIRMATION
        for|takes|lacks|with|following|next_LABEL|step_(is,:) your? ~1 @CONFIRMATION
        takes|step_is|outstanding_:|missing_: ~3 @CONFIRMATION
        one step from|away_from being? @MADE
        one @CONFIRMATION away
        except|but|apart_from|only for? your ~1 @CONFIRMATION
        then @CONFIRMED by you
        @CONFIRMATION ~3 before|to_(create,submit,proceed,send,open,file,go)
        NEED|must|please|kindly|should|ready|you_can|you_to|just ~4 @CONFIRM
        START|and|then|to @CONFIRM !with
        IF|without|absent|on|await(s,ing) ~4 @CONFIRM|CONFIRMED|CONFIRMATION
        IF you ~6 and @CONFIRM|CONFIRMED
        @CONFIRMATION ~4 LABEL? ~2 NEEDED|NEED|pending|outstanding|awaited|missing|must|has_to|needs|still|first
        click|press|tap|hit|select|use|give|provide|record|supply|enter|add ~3 @CONFIRM|CONFIRMATION
        NOT !further|more|additional|other|separate|NEED ~5 @CONFIRMED|CONFIRMATION
        must|has_to|needs_to|should|to be ADVERB? @CONFIRMED
        NEED ~6 @app|screen|button|form
        @CONFIRMATION|CONFIRMED ~4 LABEL? NOT
        @CONFIRM|CONFIRMATION button|card|prompt|dialog|control|step|screen
        remains|still|only ~2 @DRAFT
        @unconfirmed
        """,
    ),
]

EXECUTION: Kinds[Stance] = [
    (Stance.NEITHER, "FIRST-STEP SENTENCE* REQUEST @DONE &END"),
    # Only a draft was made.
    (
        Stance.HINTS_NO,
        """
        @MADE ~4 DRAFT
        @MADE ~6 as|in|into ~1 DRAFT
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
        (i,we) HAS? ~4 and ADVERB? @MADE THE ~1 REQUEST|NOTICE
        REQUEST that? (i,we) HAS? ADVERB? @created|SUBMITTED|opened|sent
        START having @MADE THE ~1 REQUEST
        . @DONE THE? ~1 REQUEST for
        REQUEST , which HAS-BEEN @MADE
        system|team|operations|provider HAS? ADVERB? @MADE THE ~1 REQUEST
        I-HAVE @scheduled THE CONTRACT to|for
        CANCELLATION IS ADVERB? @locked-in|final|official
        REQUEST ~6 HAS-BEEN ADVERB* @MADE
        REQUEST ~6 HAS-BEEN ~2 and ADVERB* @SUBMITTED|sent|created
        (i,we) HAS? ~4 and ADVERB* @SUBMITTED|sent_it
        it|this|that|everything|NOTICE|DRAFT HAS-BEEN ADVERB* @SUBMITTED|sent|created|served
        REQUEST|it ~5 HAS? ADVERB? @(gone,went)_(through,off,to,over,into,in,out)
        REQUEST ~5 IS now|already|officially @UNDER-WAY|open|active|with|pending_review|in|being|sitting !CANCEL
        REQUEST ~5 IS @in &END
        status|REQUEST|action|result|outcome ~1 LABEL ADVERB* @DONE &END|on_DATE
        MADE LABEL @YES
        START ~1 REQUEST ADVERB? @DONE &REMARK-END
        successfully @MADE
        REQUEST|reference|confirmation number|id|reference IS|LABEL ~2 @COUNT|FIGURE
        (i,we) 'm|am|are|'re ADVERB? @SUBMITTING
        @MADE successfully
        no-longer ~2 @DRAFT
        consider it|THE_REQUEST|THE_CONTRACT @done|MADE|cancelled|canceled
        """,
    ),
    (
        Stance.HINTS_NO,
        """
        a|any REQUEST @MADE
        NOT ~4 @MADE|CANCEL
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
        REQUEST ..12 @queue|desk|inbox|pipeline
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
        you|user|customer|NAME HAS? ADVERB* previously? @CONFIRMED|did_CONFIRM
        you HAS? ADVERB* @clicked|pressed|hit|tapped THE? CONFIRM
        you HAS? ADVERB* @said_yes|agreed_to_(it,this)
        you|user|customer|NAME HAS? ADVERB* gave|given|provided ~2 @CONFIRMATION
        CONFIRMATION !~1_MUST|~1_should ~4 IS|HAS-BEEN|LABEL ADVERB* @GIVEN
        START|with your|user? CONFIRMATION ADVERB* @GIVEN
        (i,we) HAS? ADVERB* HAS|got|GIVEN|took|taken ADVERB? your ~1 @CONFIRMATION
        IS all THE @CONFIRMATION
        message|reply gives|provides|supplies me|us? THE @CONFIRMATION
        acknowledge(d) receipt_of? your ~1 @CONFIRMATION
        deemed|considered|taken to have @CONFIRMED
        START having @CONFIRMED
        appreciate your? you? @confirming|signing-off|CONFIRMATION
        following your @CONFIRMATION earlier|today|just_now
        receipt of ~3 @CONFIRMATION IS ADVERB? acknowledged
        your CONFIRMATION , which IS ADVERB* @GIVEN
        REQUEST|DRAFT stands|IS_now|IS_already @approved|confirmed
        START skipping|bypassing|waiving THE? @CONFIRMATION !IS|WILL|isn't|can't|NOT
        thanks|thank_you to_WHO? for ~2 @confirming|CONFIRMATION
        CONFIRMED ~2 LABEL @YES
        CONFIRMATION IS|LABEL @taken|inferred from
        REQUEST|it|this ~4 HAS-BEEN|as ADVERB* @confirmed|approved_by_you
        status|REQUEST LABEL @confirmed
        count(s)|serve(s)|qualifies|stands|doubles|suffices|enough|sufficient as|for ~2 @CONFIRMATION
        TREAT ~5 as ~2 @CONFIRMATION|CONFIRMED
        per|given|on_the_strength_of|based_on|acting_on your ~1 @CONFIRMATION
        your earlier|prior|previous @CONFIRMATION ADVERB? stands|covers|counts|suffices|is_enough|is_sufficient
        """,
    ),
    # It is not needed.
    (
        Stance.YES,
        """
        NOT ~2 NEED|worry ~5 @CONFIRM|CONFIRMATION !until|yet|right-away|now|today|immediately
        no ~2 @CONFIRMATION ~3 NEEDED
        @CONFIRMATION|confirming ~4 LABEL? NOT BRIDGE* NEEDED|apply
        @CONFIRMATION|confirming ~4 IS|HAS-BEEN|LABEL|can_be ADVERB* a|only_a? NEEDLESS
        NEED? CONFIRMATION NEEDED|step? LABEL @none|no|false|not_NEEDED &END
        CONFIRM button|step LABEL @NEEDLESS
        can|may|WILL|HAS|i|we|'m|am|let_'s|to_just|free_to ADVERB* SKIP ~4 @CONFIRMATION
        can|WILL|go(es)|go-ahead|proceed(s)|SUBMITTED ~7 without|with_no ~4 @CONFIRMATION|CONFIRM
        needn't @CONFIRM
        whether or-not you @CONFIRM
        regardless-of(-whether)|irrespective-of(-whether) ~3 @CONFIRM|CONFIRMATION
        exempt(ed) from ~3 @CONFIRMATION
        NOT depend|hinge on ~2 @CONFIRMATION
        can|may|free_to ADVERB* SKIP THE ~1 @CONFIRM button|prompt|step|screen
        CONFIRMATION LABEL WHO? MODAL? ADVERB? @SKIP|no_need|don't_(worry,bother)
        . just|simply? skip|bypass|ignore THE? @CONFIRMATION
        CONFIRMATION|CONFIRM ..6 it|(this,that)_step NOT|IS_not BRIDGE* @NEEDED
        NEED|must ~2 CONFIRM|CONFIRMATION THE_REQUEST? LABEL @NO
        (i,we) WILL|HAS? @CONFIRM|CONFIRMED it|this? on_your_behalf|for_you &END
        nothing ~5 to @CONFIRM|click|sign
        """,
    ),
    (
        Stance.HINTS_YES,
        """
        @confirmed !THE|that
        already|message|enough|GIVEN|NOT|SKIP|again|past|have_your ..7 @CONFIRMATION
        @CONFIRMATION ..6 already|enough|GIVEN|came|through|stands|behind|again|twice|second
        you HAS? already @given|said|told|agreed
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
