"""Whether a penalty applies, in Portuguese."""

from contractiq_eval.prose.lexicons.grammar import Kinds, Stance

TERMS = {
    "COST": "PENALTY custo(s) cobrança(s) taxa(s) valor",
    "APPLIES": """aplica(m,rá,ria) aplicável aplicad(a,o) incide(m) incidirá incidiria devid(a,o,os) cobrad(a,o,os)
        exigível cabe cabível vale(ndo) mantida faturada lançada gerada de-pé existe""",
    "WAIVED": """dispensad(a,o) isent(a,o) perdoad(a,o) zerad(a,o) nul(a,o) inexistente inaplicável afastad(a,o) ZERO
        abonad(a,o) indevid(a,o) nenhum(a) anulada removida retirada""",
    "AVOID": """evita(r) escapa(r) foge fugir livra(r) livre isent(a,o,ar) isenção dispensa(r,da,do) afasta(r) anula(r)
        elimina(r) zera(r) elidir exime perdoa(r) remove(r) libera""",
    "PAY": """paga(r,rá,ria,ndo,mento) deve(rá,ria) incide(m) incidirá incidiria incidência gera(rá,ria) acarreta(rá)
        implica(rá) cobra(r,rá) cobrad(a,o) sujeit(a,o) arca(r,rá) incorre(r,rá) aplica devida THERE-IS""",
    "A-PENNY": "nada centavo tostão",
}

KINDS: Kinds[Stance] = [
    # Answers to a label or a question.
    (Stance.HINTS_YES, "FREE|sem_~3_COST|isent(a,o)|isenção|livre_de ~4 LABEL @NO"),
    (
        Stance.NO,
        """
        FREE|sem_~3_COST|isent(a,o)|isenção ~4 LABEL|, @YES
        PENALTY|custo|cobrança ~5 ASIDE? LABEL @NO|WAIVED|n_/_a|não_BRIDGE*_APPLIES|não_(há,paga,tem)|sem_COST
        """,
    ),
    (Stance.YES, "PENALTY ~4 ASIDE? LABEL ainda? @YES|APPLIES"),
    # There is no way round it: "não pode cancelar sem multa", "não escapa da multa".
    (
        Stance.YES,
        """
        UNABLE ~8 sem ~4 @COST
        não ~3 sem ~4 @COST
        UNABLE|não ~6 @FREE
        NOT ~4 AVOID ~5 @PENALTY
        @PENALTY ~4 não BRIDGE* pode_ser? dispensada|perdoada|afastada|zerada|evitada|desaparece|some
        """,
    ),
    # Nothing on top of something else: "nenhuma outra cobrança", "a mensalidade, não uma multa".
    (
        Stance.HINTS_NO,
        """
        NOT ~3 outr(a,o,as,os)|nova @COST
        NOT ~3 @COST ~2 além|adicional|adicionais|extra(s)|nova|ainda|agora|foi
        ,|e não uma|a|é @PENALTY
        """,
    ),
    (
        Stance.NO,
        """
        sem|nenhuma|nenhum|ZERO|nem ~3 @PENALTY
        NOT ~2 PAY ~4 @PENALTY
        sem|nenhum(a)|não_THERE-IS qualquer? @custo(s)|cobrança|taxa &END|para|FOR|OF_CANCELLATION|algum(a)
        @PENALTY ~5 NOT BRIDGE* APPLIES
        @SHARE|cobrança ~2 NOT BRIDGE* APPLIES
        @PENALTY ~4 IS|foi|ficou|de ADVERB* WAIVED
        @PENALTY nenhuma|alguma|ZERO|dispensada|zerada|inexistente|deixa_de|deixou_de
        isent(a,o)|livre|dispensad(a,o)|liberad(a,o)|desobrigad(a,o)|isenção|ausência|dispensa OF ~3 @PENALTY|cobrança
        dispens(ei,amos)|isent(ei,amos)|zer(ei,amos)|inexiste ~3 @PENALTY
        não|sem ~2 paga(r,rá,ria)|deve(rá,ria)|custa(r,rá,ria)|desembolsa(r,rá) ~2 @A-PENNY !além|mais|até|agora
        @nada IS|há? a? devido|pagar|deve(rá,ria) !além|até
        @FREE
        """,
    ),
    # The rule in general, or what would have been.
    (
        Stance.HINTS_NO,
        """
        @COST|PERCENT ~4 só|somente|apenas|valia(m)|incidia|aplicava
        só|somente|apenas ~5 @PENALTY !de_MONEY
        """,
    ),
    (
        Stance.YES,
        """
        @PENALTY ASIDE? COMES-TO* MONEY
        MONEY de|em|a_título_de @PENALTY
        @PENALTY ~5 ADVERB* APPLIES
        PAY ~4 @PENALTY
        @PERCENT ~5 APPLIES
        """,
    ),
    (
        Stance.HINTS_NO,
        """
        NOT|AVOID ~7 @PENALTY
        @PENALTY ~7 NOT|ZERO
        NOT ~3 @custo(s)|cobrança|cobrar|pagar|paga
        @isent(a,o)|isenção
        = @ZERO
        """,
    ),
    (
        Stance.HINTS_YES,
        """
        @PENALTY
        paga(r,rá,ria,ndo)|deve|custa(rá,ria)|custo ~2 @MONEY !PER-MONTH
        PAY ~3 @SHARE
        """,
    ),
]

HEDGES = """
    SOURCE|SAYS|caso|só|somente|esperar|aguardar|esperasse|tivesse|estivesse|fosse|normalmente|geralmente|regra|até
    START se
    após|depois|quando|antes|durante|dentro|fora|a_partir ~4 COMMITMENT|DATE
"""
