"""What an amount, a count or a fraction is said to be, in English."""

from contractiq_eval.suites.contract.grammar.lexicons.schema import Kinds, QuantityRole

TERMS = {
    "TIMES": "× x times multiplied-by",
    "PER-MONTH": "(a,per,each,every,/)_(month,mo,period) monthly pm each apiece per_billing_(period,cycle)",
    "COMES-TO": """hefty whopping cool mere modest steep tidy IS WILL LABEL ADVERB of at to be land(s) run(s) reach(es)
        hit(s) now total(s,ling,ing) come(s) came amount(s,ing) work(s) out equal(s) stand(s) set fixed due payable owed
        applies here in all exactly about approximately roughly around calculated assessed estimated only a the sum
        namely adds-up add-up approx circa""",
    "OTHER-COST": """deposit(s) credit(s) refund rebate discount setup set_up_(fee,cost,charge) onboarding installation
        hardware equipment late interest tax(es) vat insurance cap capped shipping training arrears overdue overage
        migration implementation activation reconnection
        (unpaid,outstanding,open,separate,unrelated,past,previous)_invoice unrelated add-on licence license""",
    "BALANCE": """balance FEES remainder base basis subtotal worth spend commitment committed contract-value
        remaining_value REMAINING""",
    "KIND-OF": """early termination exit one-time one-off total contractual assessed calculated final in as a the
        by-way-of flat""",
    "BASED-ON": "IS?_(based,calculated,computed,levied,assessed,charged)_on",
    "OWE": """owe(s,d) owing liable indebted forfeit(s) remit wire fork-out hand-over on-the-hook set_WHO_back reimburse
        compensate""",
    "PERIODS": "period periods months cycles FEES monthly-periods billing-(periods,cycles,months)",
    "ROUGHLY": """about around roughly nearly almost approximately (just,well,has,have,is)_(over,under) more-than
        less-than another equivalent_to equal(s)_to equals same_as worth equivalent_of""",
    "THAT-AMOUNT": "it that this (the,that,this)_(amount,total,sum,charge) (that,this)_fee",
    "LIMIT": """less-than more-than lower-than higher-than greater-than under below above up-to exceed(s) at-most
        at-least (minimum,maximum)_of (starts,starting)_at IS_over (just,well)_over""",
    "COUNTED": "REMAINING charged counted used billed",
}

AMOUNTS: Kinds[QuantityRole] = [
    # Denied: "not $4,800".
    (
        QuantityRole.UNRELATED,
        """
        NOT ~3 true|case that ~8 @AMOUNT
        @AMOUNT ~4 QUESTION NO
        if|were|had ~8 , ~3 PENALTY would be @ZERO
        not|isn't|aren't|never|no-longer|rather-than|instead-of|nor be? THE? full|whole|entire? @AMOUNT
        not|won't|wouldn't|don't|doesn't|never be? have_to|need_to? pay|owe|cost|charged WHO|THE? full|whole? @MONEY
        """,
    ),
    # A limit: "less than $4,800".
    (
        QuantityRole.BOUND,
        """
        LIMIT @MONEY
        @MONEY or more|less|higher|lower
        """,
    ),
    (QuantityRole.MONTHLY_PENALTY, "PENALTY COMES-TO* @MONEY for? PER-MONTH|(per,each,every)_REMAINING"),
    # A step of the arithmetic, or the share of one month's fee.
    (
        QuantityRole.OTHER,
        """
        @AMOUNT|FIGURE ~3 TIMES|÷|divided-by
        TIMES THE? @AMOUNT|FIGURE
        SHARE of|on|to THE? ~1 @MONEY
        MONEY ~3 IS @MONEY less|more|lower|higher|cheaper
        @MONEY cheaper
        @MONEY MINUS MONEY =
        @MONEY for? per|each|every REMAINING|(month,period)_(of,remaining,left)
        PENALTY|SHARE ..8 is|=|or|gives|comes_to|equals|adds|, @MONEY for? PER-MONTH
        @MONEY PER-MONTH ,|OPEN|- which_is|or|being|that_is? SHARE of|the
        SHARE of THE? MONEY? FEE|fee ,? ~2 COMES-TO|OPEN @MONEY
        each|every|per ~2 (month,period)_~3|FEE_~2_:|fee_~2_:|contributes|adds|carries LABEL? @MONEY
        PENALTY base|basis|BASED-ON ~3 LABEL? @MONEY
        @MONEY (a,per,each,/)_year|MONTHS|annually|yearly &END|BREAK|in
        @MONEY over|for|across|through THE rest|remainder|remaining
        """,
    ),
    # The penalty by name.
    (
        QuantityRole.PENALTY,
        """
        PENALTY ASIDE? COMES-TO* @AMOUNT|FIGURE
        PENALTY OPEN @AMOUNT CLOSE
        PENALTY ,|- in_the_(amount,sum)_of|which? COMES-TO* @MONEY &END|as|and
        @AMOUNT for|toward(s)|to_cover? KIND-OF* PENALTY !LABEL
        @MONEY ,? which? is|as|being|(collected,charged,billed,invoiced,payable)_as THE KIND-OF* PENALTY !LABEL
        """,
    ),
    (QuantityRole.OTHER, "with|including|plus|after|before ~1 OTHER-COST ..6 @MONEY"),
    (QuantityRole.OTHER, "@MONEY with|including|plus|after|before ~1 OTHER-COST"),
    # Something else altogether: a deposit, a credit, a total with the fees for the notice period.
    (
        QuantityRole.UNRELATED,
        """
        OTHER-COST ~4 LABEL? @MONEY
        @MONEY in|of|for|as? THE? ~1 OTHER-COST
        @MONEY ~2 ,? including|counting|with ~6 NOTICE_period?_FEES|FEES_~3_NOTICE
        """,
    ),
    # The monthly fee.
    (
        QuantityRole.FEE,
        """
        @MONEY FEE
        FEE ASIDE? on_THE_CONTRACT? COMES-TO* @MONEY|FIGURE
        FEE OPEN @MONEY CLOSE
        @MONEY ~4 IS THE ~2 FEE|service_fee
        """,
    ),
    (
        QuantityRole.MONTHLY,
        """
        COUNT REMAINING? PERIODS REMAINING? of|at @MONEY
        MONTHS REMAINING? at @MONEY
        @MONEY each|apiece|per_period
        @MONEY PER-MONTH over|for|across|during THE? REMAINING? MONTHS|COUNT
        PENALTY ~2 LABEL? MONEY ,_or|OPEN|LABEL|,_which_is @MONEY PER-MONTH
        """,
    ),
    (QuantityRole.FEE, "@MONEY PER-MONTH !PERIODS"),
    # The balance, and what staying or the notice period costs.
    (
        QuantityRole.OTHER,
        """
        @MONEY in|of? THE? still|regular|ordinary|normal? BALANCE|NOTICE|FEE
        FEES ~3 OPEN @MONEY CLOSE
        @MONEY ~3 during|for|over|through THE? ~1 NOTICE
        @MONEY ~4 if|by ~2 stay(ed,ing)|remained|kept
        stay(ing,ed)|otherwise|save(s,d)|saving(s)|avoid(s,ing)|seeing|keep(ing)|continue|NOTICE_period ~9 @MONEY
        stay(ing,ed)|wait(ing) ~5 LABEL|,|but ~4 @MONEY
        saving(s)|saved|difference|gap ~5 LABEL|,|IS @MONEY
        @MONEY that? WHO keep(s)|continue(s)|still
        during|through|throughout|over THE? ~1 NOTICE ,? ~7 @MONEY
        """,
    ),
    # What leaving costs.
    (
        QuantityRole.PENALTY,
        """
        PENALTY ~10 ASIDE? IS|LABEL|comes_to|totals|amounts_to|out_to|out_at|stands_at COMES-TO* @AMOUNT
        PENALTY ..10 ;|,|-|and|but|.|QUESTION THAT-AMOUNT COMES-TO* @MONEY
        PENALTY ~4 NOT? MONEY ,? but|or @MONEY
        PENALTY ~3 , ..12 , IS|WILL|comes|totals|amounts COMES-TO* @MONEY
        PENALTY LABEL|is ..16 =|which_(is,gives,makes)|which_comes_to|giving|namely|totalling|totaling @MONEY &.
        PENALTY ~9 at @MONEY
        PENALTY IS found|calculated|computed ..24 , which gives|makes|comes_to @MONEY &.
        PENALTY IS|LABEL SHARE of ~6 ,_(or,so,i)_e?_&MONEY|OPEN @MONEY &.|in_total|CLOSE_.
        EXIT ~6 cost(s)|price|bill|charge|runs_WHO|means|triggers ~5 LABEL? @MONEY
        @MONEY ~1 release(s)|free(s)|buys|gets
        @MONEY ,? being|as|which_is THE ~1 consideration|price|sum|amount ~8 EXIT|release
        @MONEY ~2 to|for|on|upon|if ~2 EXIT
        CANCEL|LEAVE ~3 ,? for|at_a_cost_of|by_paying|on_payment_of @MONEY
        """,
    ),
    (
        QuantityRole.PENALTY,
        "SHARE ..14 .|;? over|across THE? NUMBER_PERIODS|MONTHS ,? that works_out|comes to|at @MONEY &END",
    ),
    # The price of a thing that has nothing to do with the contract.
    (QuantityRole.UNRELATED, "START a|an|the|each|extra ~3 UNKNOWN costs|cost|is_priced_at|sells_for COMES-TO* @MONEY"),
    (QuantityRole.OTHER, "BALANCE|MONTHS|PERIODS|MONEY ~5 ASIDE? LABEL|,_which|,_or? COMES-TO* @MONEY"),
    (
        QuantityRole.PENALTY,
        """
        OWE ~4 LABEL? @MONEY
        WILL|must|to ADVERB? pay|cost|be_charged|be_billed|be_invoiced WHO? COMES-TO* @MONEY
        cost(s)|charge|amount_due|amount_payable|total_due COMES-TO* @MONEY
        one-time|one-off|lump ~2 @MONEY
        """,
    ),
    # One amount among several is more likely a step of the arithmetic.
    (
        QuantityRole.OTHER,
        """
        MONEY ..12 @MONEY
        @MONEY ..12 MONEY
        @MONEY ~6 FEE|otherwise|BALANCE|usual|regular|normal
        FEE|usual|regular|normal|ordinary|subscription|plan ..6 @MONEY
        """,
    ),
    # Any other amount in a sentence on leaving.
    (
        QuantityRole.PENALTY,
        """
        PENALTY|EXIT|damage|release ..10 @MONEY
        @MONEY ..10 PENALTY|EXIT|release
        """,
    ),
]

PERIODS: Kinds[QuantityRole] = [
    # A rough figure, the penalty in months of fees, or the months of the notice period.
    (
        QuantityRole.OTHER,
        """
        ROUGHLY ~1 @COUNT|MONTHS
        @COUNT|MONTHS ~5 NOTICE
        NOTICE ~3 LABEL|OPEN? @COUNT|MONTHS
        @MONTHS COMMITMENT|CONTRACT
        """,
    ),
    (
        QuantityRole.PERIODS,
        """
        @NUMBER more|full|monthly? REMAINING|committed|MONEY monthly? PERIODS
        @NUMBER more|full? PERIODS ~4 REMAINING
        @MONTHS of? THE? COMMITMENT|CONTRACT|FEES? WILL|IS|that? ADVERB? be? REMAINING
        @MONTHS still? to be charged|billed|paid|served
        REMAINING @MONTHS|COUNT_&PERIODS
        REMAINING_PERIODS|PERIODS_COUNTED|how_many_PERIODS ~5 LABEL|IS|comes_to|totals|stands_at @NUMBER|MONTHS
        START PENALTY? periods|months|remaining|REMAINING_COMMITMENT|COMMITMENT_REMAINING LABEL @NUMBER|MONTHS
        SHARE of|on|for|over|across THE? @MONTHS|COUNT_&PERIODS
        @NUMBER|MONTHS PERIODS? TIMES|at|of MONEY
        MONEY|PERCENT PER-MONTH? TIMES @NUMBER|MONTHS
        PERCENT ~5 on|of|to THE @COUNT PERIODS
        @NUMBER more|further? periods|monthly-periods|billing-(periods,cycles)
        PENALTY|charge ~3 covers|reflects|for|over|on THE? @MONTHS|COUNT_&PERIODS
        """,
    ),
]

FRACTIONS: Kinds[QuantityRole] = [
    (QuantityRole.RATE, "about|roughly @FRACTION of ..12 rate"),
    (
        QuantityRole.OTHER,
        "year_and|month_and|first|second|last|latter|than|over|under|nearly|almost|about|roughly @FRACTION",
    ),
    (
        QuantityRole.RATE,
        """
        @FRACTION of? THE? ~3 FEES|FEE|fee|balance|MONEY|value|amount|total|sum|what|whatever|rate|price
        @FRACTION of? THE? COUNT|MONTHS? REMAINING !COMMITMENT
        @FRACTION of that|this|it|those|them &END|IS
        rate|share|PENALTY|portion|charge(s,d)|pay(s)|OWE|TIMES COMES-TO* @FRACTION
        LABEL @FRACTION &END
        PENALTY ..10 @FRACTION of !THE_~1_COMMITMENT
        """,
    ),
]
