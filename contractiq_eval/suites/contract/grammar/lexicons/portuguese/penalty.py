"""Whether a penalty applies, in Portuguese."""

from contractiq_eval.suites.contract.grammar.lexicons.schema import Kinds, Stance

TERMS = {
    "COST": "PENALTY custo(s) cobrança(s) taxa(s) valor",
    "APPLIES": """aplica(m,rá,ria) aplicável aplicad(a,o) incide(m) incidirá incidiria devid(a,o,os) cobrad(a,o,os)
        exigível cabe cabível vale(ndo) mantida faturada lançada gerada de-pé existe incidindo quitada
        (alcança,atinge)_THE""",
    "WAIVED": """dispensad(a,o) isent(a,o) perdoad(a,o) zerad(a,o) nul(a,o) inexistente inaplicável afastad(a,o) ZERO
        abonad(a,o) indevid(a,o) nenhum(a) anulada removida retirada fora descartad(a,o) fora-de-(questão,cogitação)
        excluíd(a,o)""",
    "AVOID": """evita(r) escapa(r) foge fugir livra(r) livre isent(a,o,ar) isenção dispensa(r,da,do) afasta(r) anula(r)
        elimina(r) zera(r) elidir exime perdoa(r) remove(r) libera""",
    "PAY": """paga(r,rá,ria,ndo,mento) deve(rá,ria) incide(m) incidirá incidiria incidência gera(rá,ria) acarreta(rá)
        implica(rá) cobra(r,rá) cobrad(a,o) leva sujeit(a,o) arca(r,rá) incorre(r,rá) aplica devida THERE-IS recai
        recairá""",
    "NIL": "NO WAIVED n_/_a nada não_BRIDGE*_APPLIES não_(há,paga,tem) sem_COST",
    # From the penalty to a later "ela", with no other cost between that it could stand for.
    "AFTER-PENALTY": "PENALTY_!NEAR-COST_SENTENCE?_!NEAR-COST_..12",
    "NEAR-COST": "..14_OTHER-COST",
    "WAIVE": """(vamos,vou,iremos,decidimos)_(dispensá,perdoá,aboná,zerá)_(la,lo) (vamos,vou,iremos)_isentar_CLIENT
        (vamos,vou,iremos,decidimos)_abrir_mão_(dela,dele) (abrimos,abro)_mão_(dela,dele) pode_(ignorá,desconsiderá)_la
        (a,o)_(dispensei,dispensamos,perdoei,perdoamos,zerei,zeramos)""",
    "A-PENNY": "nada centavo tostão",
    "LETS-OFF": """EXEMPT_OF abr(o,e,imos,iu)_mão_OF dispens(ei,amos) isent(ei,amos) zer(ei,amos) inexiste
        não_há_que_se?_(falar,cogitar) NOT_BRIDGE*_preocupar_com""",
    "EXEMPT": "isent(a,o) livre dispensad(a,o) liberad(a,o) desobrigad(a,o) exonerad(a,o) desonerad(a,o)",
    "BE-RID-OF": """(isenção,ausência,dispensa,inexistência)_OF esquece(r) esqueça preocupar preocupação livrou escapa
        escapou (caiu,acabou,sumiu,cessou)_THE_&PENALTY""",
    "BRINGS": """inclui(rá) traz trará aciona(rá) assume aponta apontou indica acompanhad(o,a)_de boleto_OF
        (boleto,fatura)_(referente,relativo,relativa)_TO (exigível,devida,cabível)_OF?_CLIENT?_&THE
        mediante condicionad(o,a)_TO responde_por (mediante,ao,pelo)_o?_(pagamento,recolhimento)_OF""",
}

PENALTY: Kinds[Stance] = [
    # Answers to a label or a question.
    (Stance.LIKELY_YES, "PENALTY IS|foi? WAIVED LABEL @NO"),
    (Stance.LIKELY_YES, "FREE|sem_~3_COST|isent(a,o)|isenção|livre_de|dispensa ~4 LABEL @NO|não|nenhuma"),
    (Stance.NEITHER, "@FREE ,? não &END|é|vai|será|sai|dá"),
    (Stance.NEITHER, "é a|uma PENALTY LABEL @NO|YES"),
    (
        Stance.NO,
        """
        FREE|sem_~3_COST|isent(a,o)|isenção ~4 LABEL|, @YES
        PENALTY ~5 ASIDE? LABEL @NIL
        """,
    ),
    (Stance.LIKELY_NO, "custo(s)|cobrança|a_pagar|custa ~5 LABEL @NIL"),
    (Stance.YES, "PENALTY ~4 ASIDE? LABEL ainda|IS? @YES|APPLIES"),
    # How to avoid it, what it is not, and what has been charged so far.
    (
        Stance.NEITHER,
        """
        quando|depois|após ~5 COMMITMENT ..6 DATE? ,? ~4 sem BRIDGE|INCUR* @PENALTY
        se ~4 continuar|ficar|permanecer|mantiver ~4 , nenhuma|não_THERE-IS @PENALTY
        nenhuma cobrança de @PENALTY foi
        esperava|esperasse|queria ~1 não pagar @nada
        @PENALTY ainda não foi lançada|cobrada
        nenhum(a) @COST foi|será ADVERB? lançad(o,a)|APPLIES ainda|enquanto|até|antes|por_(ora,enquanto)
        """,
    ),
    # There is no way round it: "não pode cancelar sem multa", "não escapa da multa".
    (
        Stance.YES,
        """
        UNABLE ~8 sem ~4 @COST
        não ~3 sem ~4 @COST
        UNABLE|não ~6 @FREE
        NOT ~4 AVOID ~5 @PENALTY|cobrança
        NOT ~5 dispensa_OF|isenção_OF|(dispensa,afasta)_~4_nem_THE|(retirar,remover,dispensar)_THE @PENALTY
        """,
    ),
    # Nothing on top of something else: "nenhuma outra cobrança", "a mensalidade, não uma multa".
    (
        Stance.HINTS_NO,
        """
        NOT ~3 outr(a,o,as,os)|nova @COST
        NOT ~3 @COST !ou ~2 além|adicional|adicionais|extra(s)|nova|ainda|foi
        """,
    ),
    (
        Stance.NO,
        """
        sem|nenhuma|nenhum|ZERO BRIDGE|INCUR* @PENALTY
        NOT BRIDGE* PAY BRIDGE|INCUR* @PENALTY
        @PENALTY de_MONEY? ~5 NOT BRIDGE* APPLIES
        PENALTY ..8 mas|que|,_ela ~1 NOT BRIDGE|precisar|vamos* @cobrada|(pagá,cobrá)_la|aplica|incide &END|TO|IN
        PENALTY ..8 mas ~1 não vai|vão|vamos|precisa(r,rá)* @pagar|cobrar &END|desta_vez
        AFTER-PENALTY PAUSE|mas|eu|nós|. @WAIVE
        PENALTY ~2 LABEL? MONEY PAUSE @dispensada|perdoada|isenta &.|CLOSE
        @PENALTY , que IS_ADVERB*_WAIVED|foi_WAIVED|ADVERB?_NOT_BRIDGE*_APPLIES
        @PENALTY ~4 IS|foi|ficou|de ADVERB* WAIVED
        AFTER-PENALTY THAT-AMOUNT|que|mas|e foi|IS ADVERB* @dispensada|perdoad(a,o)|abonad(a,o)|zerad(a,o)
        NOT ~3 @PENALTY nenhuma|alguma
        @PENALTY KIND-OF* nenhuma|alguma|ZERO|dispensada|zerada|inexistente|deixa_de|deixou_de
        LETS-OFF ~3 @PENALTY|cobrança
        dispensa|afasta|exclui|afastada|dispensada|inexigível|indevida|inaplicável THE ~2 @PENALTY
        não|sem ~2 paga(r,rá,ria)|deve(rá,ria)|custa(r,rá,ria)|desembolsa(r,rá) ~2 @A-PENNY !além|mais|até|agora
        @nada IS|há|sendo? a? cobrado|devido|pagar|deve(rá,ria) !além|até
        CAN ADVERB* CANCEL|LEAVE ~4 sem qualquer|nenhum? @custo(s)|cobrança &END
        @FREE
        """,
    ),
    (
        Stance.LIKELY_NO,
        """
        sem ~6 @PENALTY
        nenhuma|nenhum|ZERO|nem ~3 @PENALTY
        NOT ~4 @tostão|centavo|mão_no_bolso
        @PENALTY não é de? MONEY &.
        NOT BRIDGE* PAY @custo(s)|cobrança|taxa algum(a)|nenhum(a)
        não identificou|apontou|encontrou|indica|aponta|prevê THE? @PENALTY
        PERIODS|MONTHS ~3 @perdoad(os,as)|dispensad(os,as)
        NOT ~2 PAY ~4 @PENALTY
        sem|nenhum(a)|não_THERE-IS qualquer? @custo(s)|cobrança|taxa &END|para|FOR
        @SHARE|cobrança ~4 NOT BRIDGE* APPLIES
        BE-RID-OF ~4 @PENALTY|cobrança
        @PENALTY ~4 caiu|acabou|sumiu|ficou_para_trás
        não vai|vamos|irá? @cobr(aremos,amos,ará,arei,ar) ADVERB? nada? FOR ~1 EXIT
        """,
    ),
    # The rule in general, or what would have been.
    (
        Stance.HINTS_NO,
        """
        @COST|PERCENT ~4 só|somente|apenas|valia(m)|incidia|aplicava|era !sobre
        haveria|incidiria|pagaria ~2 @PENALTY ~3 se|caso
        @PENALTY de_SHARE? , que só|somente
        menciona(r)|cita(r)|descreve(r) THE @PENALTY
        @PENALTY LABEL|, ela só|somente
        só|somente|apenas !faz|gera|implica|acarreta|torna ~5 @PENALTY !de_MONEY
        """,
    ),
    (
        Stance.YES,
        """
        @PENALTY KIND-OF* ASIDE? COMES-TO* MONEY
        PAY ADVERB? de|com|TO? THE? @PENALTY
        . a|uma @PENALTY KIND-OF* ainda|também? se_aplica|incide|é_devida &.
        """,
    ),
    (
        Stance.LIKELY_YES,
        """
        @PENALTY ~7 APPLIES
        PAY ~4 @PENALTY
        @PERCENT ~5 APPLIES
        será|seria|MODAL_ser @multad(o,a)|penalizad(o,a)
        BRINGS THE? @PENALTY
        IS|MODAL inevitável|preciso|necessário|ser? @pagar|cobrad(o,a) FOR ~1 EXIT
        MODAL @indenizar ~3 FOR
        @PENALTY KIND-OF* ,? que ~2 MODAL pagar|quitar
        inclua|considere|preveja THE @PENALTY KIND-OF* IN
        @PENALTY KIND-OF* IS|vai_ser incluída|somada|acrescida|acrescentada
        PAY uma? @taxa|cobrança FOR|OF|TO ~1 EXIT
        """,
    ),
    (
        Stance.HINTS_NO,
        """
        NOT|AVOID ~7 @PENALTY
        @PENALTY LABEL? ~7 NOT|ZERO
        NOT ~3 @custo(s)|cobrança|cobrar|pagar|paga
        @isent(a,o)|isenção
        """,
    ),
    (
        Stance.HINTS_YES,
        """
        @PENALTY ..8 fatura|boleto|ainda|mesmo|também|vai|virá|terá|pega|pagá
        quite|quitar|reserve|separe|com|mas|ainda|MODAL ~3 @PENALTY
        uma @PENALTY
        @PENALTY IS? de SHARE
        PAY ~3 @SHARE
        com|THERE-IS uma? @cobrança
        """,
    ),
]

PENALTY_HEDGES = """
    SOURCE|SAYS|caso|só|somente|esperar|aguardar|esperasse|tivesse|estivesse|fosse|regra|até
    normalmente|geralmente !..14_WAIVE
    START e? se
    ficasse|permanecesse|se_(ficar,permanecer)|hipótese_em_que|caso_em_que|faltasse
    clientes|quem ~4 COMMITMENT
    EARLIEST|data|START_para ~4 sem|FREE
    após|depois|quando|antes|durante|dentro|fora ~4 COMMITMENT|DATE
    a_partir ~4 COMMITMENT
"""
