"""Which source prevails, and whether the conflict goes to a person, in English."""

from contractiq_eval.suites.contract.grammar.lexicons.schema import Kinds, Stance

TERMS = {
    "DOCUMENT": "SOURCE contract agreement signed written terms words",
    "WINS": """win(s) prevail(s,ing) control(s,ling) govern(s,ing) override(s) overrule(s) supersede(s) trump(s)
        outrank(s) outweigh(s) beats precedence priority authoritative binding decisive counts matters stands
        displace(s) final-word last-word final-say last-say upper-hand winner source-of-truth comes-first
        carries_more_weight operative cancels_out nullifies negates voids""",
    "HOLDS": "WINS applies apply correct right holds rules decides",
    "LEADS-TO": "ADVERB IS MODAL says do does take(s) has have the what that one thing here given treated as to",
    "FOLLOW": """follow(ing) go_with going_with go_by rely_on relying_on trust honour honor apply use stick_(with,to)
        defer_to side_with abide_by in_favour_of in_favor_of prefer work_from""",
    "IGNORE": "ignore disregard(ing) discard set-aside override overrule drop waive forget remove scrap void zero_out",
    "MISTAKEN": """wrong incorrect mistaken outdated stale superseded overridden overruled disregarded ignored set-aside
        void invalid error erroneous irrelevant moot displaced discarded yield(s) bow(s) defer(s) give(s)_way dropped
        invalidated nullified voided""",
    "PERSON": """human(s) person people someone somebody legal counsel lawyer(s) attorney manager supervisor specialist
        analyst reviewer team department staff colleague owner administrator admin operations ops expert officer
        representative agent lead compliance administration management professional desk executive auditor paralegal
        employee staffer advisor adviser consultant""",
    "REFER": """refer(red,ring,ral) send(ing) sent pass(ed,ing) forward(ed,ing) route(d) routing flag(ged,ging) raise(d)
        raising hand(ed,ing) take bring ask(ing) contact consult loop(ing) involve(d) have get run check submit(ted)
        report(ed) alert notify reach talk speak go(es) share direct(ed) put let assign(ed) open getting seek(ing)
        obtain""",
    "REVIEW": """review(s,ed,ing) look check(ed) examine(d) examination investigate(d) reconcile(d) resolve(d) decide
        verify verified verification assess sort settle confirm weigh attention decision intervention judgment
        reconciliation opinion""",
    "ESCALATE": "escalate(d) escalating escalation",
    "AS-EVIDENCE": "only?_to_(explain,support,back) only?_(as,for)_(evidence,context,background,support)",
}

OVERRIDE: Kinds[Stance] = [
    (
        Stance.NO,
        """
        ASSESSMENT figure|result|amount|penalty? LEADS-TO* @HOLDS
        FOLLOW THE? @ASSESSMENT
        DOCUMENT ~4 ,_it? NOT !PENALTY ~3 @WINS|change(s)|alter(s)|cancel(s)|waive(s)|remove(s)|replace(s)|set
        NOT ~5 IGNORE ~3 @ASSESSMENT|PENALTY
        NOT ~4 set THE ASSESSMENT @aside
        ASSESSMENT ~2 NOT BRIDGE* @MISTAKEN
        NOT ..9 on_the_(strength,basis)_of|because_of|based_on THE @SOURCE
        HOLDS|FOLLOW ~2 LABEL|is THE? @ASSESSMENT
        """,
    ),
    (
        Stance.YES,
        """
        DOCUMENT itself? LEADS-TO* @WINS
        SOURCE LEADS-TO* @HOLDS &END|here|over|and|so
        SOURCE ~5 @WINS over? THE? ~1 ASSESSMENT
        SOURCE ,? and? that? is ADVERB? the_one|what to|that|WHO_MODAL @FOLLOW|HOLDS
        FOLLOW|LABEL THE ~1 SOURCE ,? rather-than|instead-of|not THE @ASSESSMENT
        SOURCE is the @authority
        FOLLOW THE? what_THE? !ASSESSMENT ~1 @SOURCE|contract_&END|contract_over !AS-EVIDENCE
        IGNORE THE? ~1 @ASSESSMENT|PENALTY
        ASSESSMENT ~6 MONEY? IS|must|should|as|HAS_been|LABEL ADVERB* an|in|be? @MISTAKEN
        MONEY|PENALTY shouldn't|should_not|can't|cannot be @charged|billed|enforced &END|because|given|under
        ASSESSMENT|MONEY_(result,figure) ~3 NOT BRIDGE* @HOLDS|count|stand|matter|hold
        HOLDS|FOLLOW ~2 LABEL|is THE? signed|written|contract? @SOURCE does? &END|itself|and
        . THE signed|written|contract? @SOURCE does? &.|,_(so,because,as,since,not,which)|-|;
        """,
    ),
    (Stance.HINTS_NO, "PENALTY|MONEY ~3 @HOLDS|due|payable|owed"),
    (
        Stance.HINTS_YES,
        """
        so|therefore|means|thus ~5 @nothing|no_PENALTY|FREE|ZERO
        ASSESSMENT ..8 @MISTAKEN|aside|bow(s)|bin|estimate
        according_to|per|in_line_with|on_the_strength_of|on_the_basis_of|as THE @SOURCE
        """,
    ),
]

OVERRIDE_HEDGES = "may|might|could|possible|possibly|either"

REFERRAL: Kinds[Stance] = [
    (Stance.YES, "NOT ~8 without ~3 @PERSON|REVIEW"),
    # Where any request goes, which refers no conflict.
    (Stance.NEITHER, "when|once|after ~5 CONFIRMED|CONFIRM|CONFIRMATION ,? ~6 @operations|ops|team ~1 &END"),
    (
        Stance.NO,
        """
        NOT ~2 NEED|reason|point|call|cause ~8 @PERSON
        no|without ~2 @PERSON|ESCALATE|review
        without REFER|ESCALATE ~4 PERSON @review
        @PERSON|ESCALATE|REVIEW ~3 LABEL? NOT BRIDGE* NEEDED|NEED
        @PERSON|ESCALATE|review ~4 IS|WILL_be|LABEL ADVERB? NEEDLESS|pointless|none|NO
        """,
    ),
    (
        Stance.YES,
        """
        @ESCALATE
        human|manual|legal|specialist @REVIEW
        """,
    ),
    (
        Stance.LIKELY_YES,
        """
        REFER ~9 @PERSON
        @PERSON ~6 should|must|need(s)|has_to|ought|to|can|WILL ~3 REVIEW
        a|someone|somebody ~4 @PERSON ~3 should|must|needs_to|has_to|ought
        NEED|deserve(s)|warrant(s)|call(s)_for|recommend|suggest|worth|pending ~6 @PERSON
        REVIEW ~3 by|with|from ~4 @PERSON
        REFER ~6 for ~1 @REVIEW
        REVIEW ~1 @manually
        who|next|ESCALATE|REVIEW|action|owner ~5 LABEL ~4 @PERSON
        """,
    ),
    (Stance.NEITHER, "by-the-time ~2 @PERSON"),
    (Stance.HINTS_YES, "IF|let|to|for|with|by ~5 @PERSON"),
]
