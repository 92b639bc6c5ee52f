"""The classes of English words that more than one topic uses."""

FUNCTION_WORDS = {
    "BREAK": """PAUSE and but because so although though while whereas however since which whereupon therefore unless
        until if once when whether provided""",
    "NOT": """not no never neither nor none nothing nobody no-one no-longer without cannot can't won't isn't aren't
        wasn't weren't hasn't haven't hadn't don't doesn't didn't wouldn't couldn't shouldn't mustn't needn't shan't
        unable cant wont dont isnt doesnt""",
    "THE": "the a an this that these those any their your its his her our my such NAME_'s NAME 's",
    "WHO": "i we ive you they it he she them NAME customer client",
    "IS": "is are 's 're was were be been being remains remain stays stay",
    "WILL": "will would shall 'll 'd",
    "MODAL": "WILL can could may might must should",
    "HAS": "has have 've 's had",
    "ADVERB": """still also now already just simply actually really currently certainly indeed definitely absolutely
        even yet ever then therefore thus accordingly unfortunately fully duly formally officially successfully legally
        contractually technically hereby always clearly in-fact of-course at-all presently effectively automatically
        likewise again entirely completely perfectly obviously ultimately safely sadly""",
    "YES": "TICK yes yep yeah sure true correct absolutely (it,they,you)_(can,may,does,do,will,is)_&END",
    "NO": """CROSS no_&END no_&BREAK nope false not_(yet,quite,exactly,really,anymore,now,today,currently,immediately)
        (it,they,you)_(can't,cannot,won't,doesn't,don't,isn't,aren't,hasn't)_&END
        (it,they,you)_(does,do,will,is,may,has)_not_&END not_any_more not_at_(this,present,the) not_&END none_&END""",
    "BRIDGE": """ADVERB be been being have has had is are was will to for of a an any the your their able going
        need(s,ed) require(s,d) necessary further additional separate explicit other more longer
        ,_(however,therefore,though)_,""",
    # Phrases with a negative word in them that negate nothing.
    "NO-NEGATION": """not-only not-just no-matter no-doubt no-problem no-worries if-not or-not not-even do-so doing-so
        no-less-than not-less-than no-fewer-than not-fewer-than no-later-than not-later-than no-more-than
        not-more-than""",
    "ANSWER": "answer",
    "JOINER": "/ and",
}

CONTRACT_WORDS = {
    "CONTRACT": "contract(s) agreement(s) subscription service(s) account plan relationship deal",
    "COMMITMENT": """commitment(s) committed minimum-term minimum-period lock-in locked-in initial-term fixed-term term
        tie-in""",
    "NOTICE": "notice notification heads-up warning lead-time",
    "REQUEST": "request(s) cancellation termination paperwork ticket order case submission form",
    "DRAFT": "draft(s) preview proposal",
    "SOURCE": """clause(s) document(s) wording text passage language provision excerpt snippet paper
        contract_(terms,itself,says,states) what-was-signed""",
    "ASSESSMENT": """assessment assessed calculation(s) calculated computed computation system deterministic domain
        determination engine""",
    "SAYS": """say(s,ing) said state(s,d) read(s) suggest(s,ing) indicate(s) implies imply claim(s,ed,ing) purports
        provides mention(s,ed) assert(s,ed,ing) wrote write(s) writing typing typed tell(s,ing) told""",
    "CANCEL": """cancel(led,ed,ling,ing) terminate(d) terminating rescind(ed) request_THE?_early?_CANCELLATION
        (give,serve)_notice (proceed,go-ahead)_with_THE?_early?_CANCELLATION""",
    "LEAVE": """leave leaving exit(ing,ed) end(ed,ing) quit walk-away walking-away get-out getting-out be-out withdraw
        opt-out back-out pull-out ditch(ing) break breaking close(d)_!TICKET released pull_the_plug bow_out be_released
        backing-out pulling-out withdrawing""",
    "TICKET": "THE_(ticket,case,matter,chat,conversation)",
    "CANCELLATION": "cancellation termination cancelling canceling terminating exit leaving",
    "EXIT": "CANCEL LEAVE CANCELLATION",
    "PENALTY": """penalty penalties fine etf buyout buy-out clawback liquidated-damages damages indemnity compensation
        termination-(fee,fees,charge,charges,cost,costs,payment,penalty,liability,amount,sum)
        financial-(consequence,consequences) cancellation-(fee,fees,charge,charges,cost,costs,penalty)
        exit-(fee,fees,charge,charges,cost,costs,penalty) break-(fee,fees,charge,cost) breakage-(fee,cost)
        penalty-(fee,charge,amount,payment) leaving-(fee,charge) penalised penalized exit-payment""",
    "FREE": """for-free free-of-charge penalty-free fee-free cost-free charge-free scot-free at-no-cost at-no-charge
        for-nothing on-the-house free-exit gratis at-no-extra-cost no-cost zero-cost at-no-additional-cost""",
    "FEE": """monthly-(fee,charge,rate,price,payment,subscription,cost,bill,amount,plan,instalment,installment)
        recurring-(fee,charge) subscription-(fee,price) (regular,usual,normal,standard,ordinary)_fee fee-per-month
        monthly-service-(fee,charge) monthly-subscription-fee recurring-monthly-payment""",
    "FEES": """fees payments instalments installments bills invoices charges
        monthly-(fees,payments,charges,instalments,installments,bills,invoices)""",
    "REMAINING": """remaining remain(s) left outstanding unexpired unserved unused unpaid unbilled leftover chargeable
        billable to_go to_run""",
    "UNABLE": """cannot can't cant couldn't can_(not,never) WILL_never_be_able_to could_not may_not must_not unable_to
        impossible_to no_way_to
        NOT_ADVERB?_be?_ADVERB?_(able,allowed,permitted,entitled,eligible,possible,free,authorised,authorized)_to
        NOT_have?_THE?_contractual?_(right,option,ability)_to (lack,lacks,lost,forfeited)_THE_(right,option)_to
        NOT_(possible,permissible)_for_~2_to NOT_in_a_position_to NOT_at_liberty_to ineligible_to
        (under,in)_no_(circumstances,case,event)_(may,can)_THE?_WHO""",
}

TERMS = FUNCTION_WORDS | CONTRACT_WORDS
