"""How far a negation, a condition or a question reaches in English."""

TERMS = {
    "MORE-VALUES": "JOINER_VALUE",
    "IF": """if once when whenever until till unless after before upon whether assuming suppose supposing as-soon-as
        in-case provided_that the-moment by-the-time""",
    "INCUR": """pay(ing) owe(s) owing incur(s,ring) face(s) trigger(s,ing) carry carries attract(s) involve(s) entail(s)
        charge(d) subject liable liability early financial asked expected""",
    "UNDOING": "SKIP AVOID forget overlook replace change alter override deny cancel leave around",
    "NEEDED": "needed required necessary mandatory compulsory warranted called-for",
    "BELIEVE": """mean(s) say imply assume tell promise claim conclude accept_that think suggest assure guarantee true
        case pretend report verify see state reason sure certain (look,seem,appear)_(like,that,as)
        (follow,confirm,aware,clear,shows,show,indicates,suggests,sign,signs,evidence,indication,record,proof)_that""",
}

PAIRED = """
    . ..14 @: VALUE MORE-VALUES MORE-VALUES* &.
    . ..14 @are|: VALUE MORE-VALUES MORE-VALUES* &,?_respectively
"""

NEGATION = """
    NOT BRIDGE|INCUR*
    no|neither ~2 REQUEST|DRAFT|CONFIRMATION|CONTRACT|action ~3 HAS|IS|MODAL BRIDGE*
    nothing|none ~4 HAS|IS|MODAL BRIDGE*
"""

DOUBLE_NEGATION = """
    NOT ~10 without BRIDGE|INCUR*
"""

DENIAL_BEFORE = """
    NOT BRIDGE* !UNDOING|BRIDGE|THE|PENALTY|or ~1 THE?
    NOT ~3 true|case that ~8
"""

DENIAL_AFTER = """
    step|process|stage? IS|WILL? ADVERB? NOT ADVERB? be? NEEDED|due|payable|owed|applicable|charged|involved
    step|process|stage? does|do|WILL? NOT apply
    step|process|stage? IS|HAS_been|LABEL ADVERB? unnecessary|waived|optional|unneeded|skipped
    NEEDED? LABEL NO|none_&END|not_NEEDED
"""

UNASSERTED = """
    IF !DATE|PERIOD|i_SUBMITTED|WHO_pay(s)|or-not|then|payment ~14 NOT_~8|and_~2?
    START only? IF WHO|THE ~10 and ~10 and_~8? &,_!BREAK
    not|notion|idea|impression|myth|misconception|doubt|unlikely|doubtful that ~10
    you CONFIRM ~1 ,?_and?_then|,_THE_REQUEST_is ~6
    START provided|where !WHO_pay(s) ~14 and_~2?
    hold_off|avoid|refrain_from|stop SAYS|promising|offering ~10
    (would,could,should,might)_have|WILL_have_!to ~4
    START had|were WHO|THE ~12 , ~3 would NOT|BRIDGE|INCUR*
    START ~15 NOT|MONEY? ~15 &QUESTION !LABEL_YES
    START ~10 &LABEL_NO|LABEL_(none,pending,n)
    NOT ~4 BELIEVE ~10 NOT_~10?
    wrong|incorrect|premature|misleading|mistake|early|tempting to BELIEVE ~10
    you|message|user ~2 SAYS|believe|think !yes ~10
    NAME|customer believes|thinks|claims|insists ~10
    saying|stating|claiming|typing|writing|telling|assertion|statement|claim ~10
"""
