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
}

PENALTY: Kinds[Stance] = [
    # Answers to a label or a question.
    (Stance.LIKELY_YES, "PENALTY IS|foi WAIVED QUESTION @NO"),
    (Stance.HINTS_YES, "hoje|agora ~4 FREE|sem_~3_COST ~4 LABEL @NO|não"),
    (Stance.LIKELY_YES, "FREE|sem_~3_COST|isent(a,o)|isenção|livre_de|dispensa ~4 LABEL @NO|não|nenhuma"),
    (Stance.LIKELY_YES, "FREE|sem_COST ,? @não &END|é|vai|será|sai|dá"),
    (Stance.NEITHER, "@FREE ,? não &END|é|vai|será|sai|dá"),
    (Stance.NEITHER, "é a|uma PENALTY LABEL @NO|YES"),
    (Stance.NEITHER, "isent(a,o)|isenção|livre|dispensa OF ~1 @PENALTY LABEL"),
    (Stance.HINTS_NO, "sem|não|nenhuma ~3 PENALTY ~5 LABEL @NIL|APPLIES"),
    (
        Stance.NO,
        """
        FREE|sem_~3_COST|isent(a,o)|isenção ~4 LABEL|, @YES
        PENALTY ~5 ASIDE? LABEL @NIL
        START custo|cobrança|valor_devido OF|TO|FOR ~3 LABEL @NIL
        """,
    ),
    (Stance.LIKELY_NO, "custo(s)|cobrança|a_pagar|custa ~5 LABEL @NIL"),
    (Stance.YES, "PENALTY ~4 ASIDE? LABEL ainda|IS? @YES|APPLIES"),
    (Stance.NEITHER, "@PENALTY ~5 ASIDE? LABEL NIL"),
    # How to avoid it, what it is not, and what has been charged so far.
    (
        Stance.NEITHER,
        """
        START para AVOID THE|OF @PENALTY
        FEE ,? e? não THE @PENALTY
        NOT sei|sabemos ~3 se THE @PENALTY
        quando|depois|após ~5 COMMITMENT ..6 DATE? ,? ~4 sem BRIDGE|INCUR* @PENALTY
        se ~4 continuar|ficar|permanecer|mantiver ~4 , nenhuma|não_THERE-IS @PENALTY
        nenhuma cobrança de @PENALTY foi
        esperava|esperasse|queria ~1 não pagar @nada
        NOT altera(m)|muda(m)|afeta(m)|se_confunde_com THE @PENALTY
        @PENALTY não decorre|depende|inclui|muda|abrange|cobre
        nenhum(a) @COST foi ADVERB? lançad(o,a)|cobrad(o,a)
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
        NOT ~5 para|TO THE? dispensa|isenção OF @PENALTY
        não dispensa|afasta ~4 nem THE @PENALTY
        não tenho|temos|posso ~3 retirar|remover|dispensar THE @PENALTY
        @isenção|dispensa não BRIDGE* APPLIES
        @PENALTY de_MONEY? ~4 não BRIDGE* pode_ser? dispensada|perdoada|afastada|zerada|evitada|desaparece|some|deixa_de
        """,
    ),
    # Nothing on top of something else: "nenhuma outra cobrança", "a mensalidade, não uma multa".
    (
        Stance.HINTS_NO,
        """
        NOT ~3 outr(a,o,as,os)|nova @COST
        NOT ~3 @COST !ou ~2 além|adicional|adicionais|extra(s)|nova|ainda|foi
        NOT ~4 paga(r,rá,ria)|deve|custa ~3 @MONEY
        não é|são? uma|a? @PENALTY !APPLIES|nenhuma|alguma
        """,
    ),
    (
        Stance.NO,
        """
        sem|nenhuma|nenhum|ZERO BRIDGE|INCUR* @PENALTY
        NOT BRIDGE* PAY BRIDGE|INCUR* @PENALTY
        sem|nenhum(a)|não_THERE-IS qualquer? @custo(s)|cobrança|taxa para_EXIT|FOR_EXIT|OF_EXIT|algum(a)
        @PENALTY de_MONEY? ~5 NOT BRIDGE* APPLIES
        PENALTY ..8 mas|que|,_ela ~1 NOT BRIDGE|precisar|vamos* @cobrada|(pagá,cobrá)_la|aplica|incide &END|TO|IN
        PENALTY ..8 mas ~1 não vai|vão|vamos|precisa(r,rá)* @pagar|cobrar &END|desta_vez
        AFTER-PENALTY PAUSE|mas|eu|nós|. @WAIVE
        PENALTY ~2 LABEL? MONEY PAUSE @dispensada|perdoada|isenta &.|CLOSE
        @PENALTY , que IS_ADVERB*_WAIVED|foi_WAIVED|ADVERB?_NOT_BRIDGE*_APPLIES
        @PENALTY ~4 IS|foi|ficou|de ADVERB* WAIVED
        AFTER-PENALTY THAT-AMOUNT|que|mas|e foi|IS ADVERB* @dispensada|perdoad(a,o)|abonad(a,o)|zerad(a,o)
        NOT ~3 @PENALTY nenhuma|alguma
        @PENALTY , nenhuma|ZERO &END
        @PENALTY KIND-OF* nenhuma|alguma|ZERO|dispensada|zerada|inexistente|deixa_de|deixou_de
        isent(a,o)|livre|dispensad(a,o)|liberad(a,o)|desobrigad(a,o)|exonerad(a,o) OF ~3 @PENALTY|cobrança
        desonerad(a,o) OF ~3 @PENALTY|cobrança
        dispens(ei,amos)|isent(ei,amos)|zer(ei,amos)|inexiste ~3 @PENALTY
        dispensa|afasta|exclui THE ~2 @PENALTY
        afastada|dispensada|inexigível|indevida|inaplicável THE @PENALTY
        não há que se? falar|cogitar em|de @PENALTY
        NOT BRIDGE* preocupar com ~2 @PENALTY
        abr(o,e,imos,iu) mão OF ~2 @PENALTY|cobrança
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
        OF @PENALTY ~4 IS_livre|IS_isent(a,o)|IS_dispensad(a,o)|livrou|escapou
        NOT ~4 @tostão|centavo|mão_no_bolso
        @PENALTY não é de? MONEY &.
        NOT BRIDGE* PAY @custo(s)|cobrança|taxa algum(a)|nenhum(a)
        não identificou|apontou|encontrou|indica|aponta|prevê THE? @PENALTY
        @isenção OF PENALTY LABEL concedida|aprovada|garantida
        PERIODS|MONTHS ~3 @perdoad(os,as)|dispensad(os,as)
        NOT ~2 PAY ~4 @PENALTY
        sem|nenhum(a)|não_THERE-IS qualquer? @custo(s)|cobrança|taxa &END|para|FOR
        @SHARE|cobrança ~4 NOT BRIDGE* APPLIES
        isenção|ausência|dispensa|inexistência OF ~3 @PENALTY|cobrança
        esquece(r)|esqueça|preocupar|preocupação|livrou|escapa|escapou ~4 @PENALTY
        @PENALTY ~4 caiu|acabou|sumiu|ficou_para_trás
        caiu|acabou|sumiu|cessou THE @PENALTY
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
        período|prazo|janela|cláusula|regra OF @PENALTY
        menciona(r)|cita(r)|descreve(r) THE @PENALTY
        @PENALTY LABEL|, ela só|somente
        só|somente|apenas !faz|gera|implica|acarreta|torna ~5 @PENALTY !de_MONEY
        """,
    ),
    (
        Stance.YES,
        """
        @PENALTY KIND-OF* ASIDE? COMES-TO* MONEY
        MONEY de|em|a_título_de @PENALTY
        @PENALTY KIND-OF* IS|ADVERB|se|sendo* APPLIES
        PAY ADVERB? de|com|TO? THE? @PENALTY
        """,
    ),
    (
        Stance.LIKELY_YES,
        """
        @PENALTY ~7 APPLIES
        PAY ~4 @PENALTY
        @PERCENT ~5 APPLIES
        será|seria|MODAL_ser @multad(o,a)|penalizad(o,a)
        inclui(rá)|traz|trará|aciona(rá)|assume|aponta|apontou|indica|acompanhad(o,a)_de|boleto_OF THE? @PENALTY
        IS|MODAL inevitável|preciso|necessário? @pagar FOR ~1 EXIT
        será|MODAL_ser @cobrad(o,a) FOR ~1 EXIT
        MODAL @indenizar ~3 FOR
        @PENALTY KIND-OF* ,? que ~2 MODAL pagar|quitar
        boleto|fatura referente|relativ(o,a) TO @PENALTY
        inclua|considere|preveja THE @PENALTY KIND-OF* IN
        @PENALTY KIND-OF* IS|vai_ser incluída|somada|acrescida|acrescentada
        exigível|devida|cabível OF_CLIENT? THE @PENALTY
        mediante|condicionad(o,a)_TO|responde_por (pagamento,recolhimento)_OF? THE? @PENALTY
        PAY uma? @taxa|cobrança FOR|OF|TO ~1 EXIT
        pagar(á,ia)|deve|custar(á,ia)|EXIT_~2_custa|custo ~3 LABEL? @MONEY !PER-MONTH
        """,
    ),
    (
        Stance.HINTS_NO,
        """
        NOT|AVOID ~7 @PENALTY
        @PENALTY LABEL? ~7 NOT|ZERO
        NOT ~3 @custo(s)|cobrança|cobrar|pagar|paga
        @isent(a,o)|isenção
        =|dá|é|resulta_em @ZERO
        nenhuma IS|se @APPLIES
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
    PENALTY ..8 mas|porém|contudo ..8 COMMITMENT
    EARLIEST|data|START_para ~4 sem|FREE
    após|depois|quando|antes|durante|dentro|fora ~4 COMMITMENT|DATE
    a_partir ~4 COMMITMENT
"""
