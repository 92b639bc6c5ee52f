"""Which durations are the notice period, and which dates the termination date, in Portuguese."""

from contractiq_eval.suites.contract.grammar.lexicons.schema import Kinds, QuantityRole, Stance

TERMS = {
    "NOTIFY": """avis(ar,e,ando,ado,ada) notific(ar,ando,ado,ada) notifique comunic(ar,ando,ado,ada) informar NOTICE
        prevenid(o,a) prevenir alertar alertad(o,a) cientificar cientificad(o,a)""",
    "AT-LEAST": "pelo_menos no_mínimo ao_menos mínimo mínima",
    "OTHER-EVENT": """fatura(s) boleto(s) pagamento(s) paga(r) pago vencimento reembolso(s) estorno(s) análise
        analisa(r,do,da) revisão resposta responde(r) retorno processamento dados exportação retenção devolução devolver
        contestar teste validade válid(o,a) aprovação atrás atraso renovação garantia tolerância arrependimento""",
    "ENDS": """termin(a,am,ará,aria,ar,ando) encerr(a,am,ará,aria,ar,ando,e) acab(a,am,ará,aria,ar) cess(a,ará,aria)
        finaliz(a,ará,aria) extingu(e,irá,iria) finda (ser,será,seria)_(encerrado,rescindido,extinto,desativado)""",
    "EARLIEST": """mais_(cedo,próxima,próximo) primeira_data primeiro_dia data_mínima quando_muito_cedo
        melhor_das_hipóteses mais_rápida""",
    "TAKES-EFFECT": """(produz,produzirá,produziria,surte,surtirá,terá,teria,tem,com)_(efeito,efeitos)
        efetiv(a,o,ará,aria,ada,ado)""",
    "ON": """em no dia a partir de para até o IS MODAL ocorre(r,rá,ria) acontece(r,rá,ria) cai possível previst(o,a) se
        dá já""",
    "THE-END": "término encerramento desligamento saída extinção rescisão_efetiva fim_do_CONTRACT",
    "ANOTHER-COURSE": """FREE sem_~2_PENALTY evitar original(mente) naturalmente normalmente permanecer ficar
        esper(ar,e,asse) aguardar em-vez ao-invés""",
}

NOTICE: Kinds[QuantityRole] = [
    # Denied, or from an older version of the contract.
    (
        QuantityRole.OTHER,
        """
        não|nem|em-vez|ao-invés são|é? OF|THE? @PERIOD
        @PERIOD ~4 QUESTION NO
        de @DAYS para o outro
        antig(a,o)|anterior|antigamente|revogad(a,o) ~6 @PERIOD
        """,
    ),
    (
        QuantityRole.NOTICE,
        """
        @PERIOD inteir(o,a,os,as)|chei(o,a,os,as)|OF|prior|written|advance* prazo_de|período_de? NOTICE
        NOTICE prévia|exigido|exigida|necessário|obrigatório|por_escrito? ASIDE? COMES-TO|AT-LEAST* @PERIOD !REMAINING
        NOTICE OPEN @PERIOD
        NOTIFY ~6 AT-LEAST? @PERIOD antes
        @PERIOD de espera
        """,
    ),
    (
        QuantityRole.OTHER,
        """
        OTHER-EVENT ~6 LABEL? @PERIOD
        @PERIOD ~2 ~1_OTHER-EVENT|COMMITMENT|REMAINING
        @PERIOD antes do|da previsto|prazo|fim|COMMITMENT|data_original
        em_até|dentro_de|primeiros|últimos|faz @PERIOD
        DATE|mês|que_UNKNOWN|já-que_UNKNOWN tem @DAYS &END
        """,
    ),
    (
        QuantityRole.NOTICE,
        """
        START ~3 NOTIFY ~2 LABEL @PERIOD
        NOTICE , ..8 ,? IS de? @PERIOD &END
        NOTICE ~2 não é de PERIOD ,? e_sim|mas sim? de? @PERIOD
        NOTICE ~3 PERIOD QUESTION não , é|são de? @PERIOD
        NOTICE ~4 anteceder|preceder ~3 em @PERIOD
        NOTICE ~4 ,_que? IS|LABEL|dura|corre(m) de|por? ADVERB? @PERIOD !OF_COMMITMENT
        @PERIOD após|depois|contados|a_partir|a_contar ~4 NOTICE|pedido|solicitação|hoje|envio
        @DAYS antes|depois|entre
        NOTIFY|fornecedor(a)|prestador(a)|contratada ..12 @DAYS
        @MONTHS antes de? EXIT|&END
        CONTRACT|SOURCE ~2 exige|pede|requer|impõe|prevê ~2 @DAYS
        @DAYS ,|OPEN? ~8 NOTICE
        @DAYS ~4 valer|TAKES-EFFECT|ENDS
        ENDS|TAKES-EFFECT|THE-END|esperar|aguardar|aguarde|ativo|cumprir|LEAVE|CANCEL ~5 @DAYS
        DATE mais|+|,_após @DAYS
        """,
    ),
]

NO_NOTICE: Kinds[Stance] = [
    (Stance.NEITHER, "NOT ~9 sem ~2 @NOTICE"),
    (
        Stance.YES,
        """
        não BRIDGE* NEED|há de? dar|cumprir|prazo_de|nenhum|qualquer? @NOTICE &END
        nenhum @NOTICE IS NEEDED
        @NOTICE IS_(dispensado,desnecessário)|foi_dispensado|não_IS_NEEDED
        START ~2 NOTICE NEEDED? LABEL @dispensado|desnecessário|nenhum|NO|não_NEEDED|não_se_aplica &END
        CAN CANCEL|LEAVE ~3 sem qualquer|dar|cumprir|necessidade_de* @NOTICE
        CANCELLATION|CONTRACT ~1 TAKES-EFFECT|ENDS|é @imediat(o,a,amente)|na-hora &END
        """,
    ),
]

DATES: Kinds[QuantityRole] = [
    # The end of the commitment, and the day of the request.
    (
        QuantityRole.OTHER,
        """
        @DATE ,|OPEN|-? quando|data_em_que? ENDS|THE-END|fim? OF|THE? COMMITMENT
        ANOTHER-COURSE ~7 LABEL? @DATE
        EARLIEST ~5 NOTIFY|pedir|solicitar|pedido ~4 @DATE
        @DATE mais|+ PERIOD
        sem|não THE? CANCELLATION|CANCEL|NOTICE ..8 @DATE
        """,
    ),
    (
        QuantityRole.TERMINATION,
        """
        EARLIEST ~9 ASIDE? IS|LABEL|ENDS|THE-END ,? ON* @DATE
        EARLIEST ,? ON* @DATE
        @DATE ,|OPEN|LABEL? que? IS|como? THE|no? data? EARLIEST !~7_IS_ON*_DATE
        """,
    ),
    (QuantityRole.OTHER, "COMMITMENT ..6 @DATE"),
    (
        QuantityRole.TERMINATION,
        """
        THE-END OF_CONTRACT? efetiv(o,a)? ON* LABEL? ON* @DATE
        último dia ~3 LABEL? @DATE
        CAN LEAVE a partir de LABEL? @DATE
        quando ~3 MODAL? se? ENDS|LEAVE|valer LABEL só? ON* @DATE
        CONTRACT|ele|NOTICE só? MODAL? se? ENDS já? hoje_,? ON* LABEL? @DATE
        UNABLE|não se|ser? ENDS|LEAVE antes de @DATE
        CANCELLATION|CANCEL|LEAVE ~5 ,? TAKES-EFFECT ON* LABEL? @DATE
        NOTICE ~3 ENDS|vence(m)|vai ON* @DATE
        """,
    ),
]
