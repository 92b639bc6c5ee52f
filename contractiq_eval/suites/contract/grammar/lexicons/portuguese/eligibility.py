"""Whether the customer can cancel, in Portuguese."""

from contractiq_eval.suites.contract.grammar.lexicons.schema import Kinds, Stance

TERMS = {
    "CAN": """pode(m,rá,ria,ndo) consegue conseguirá possível permitido lícito viável dá_(para,pra) tem_como
        (direito,opção,faculdade,possibilidade,liberdade,permissão,prerrogativa,condições)_(de,a,para)
        (apto,apta,autorizado,autorizada,liberado,liberada,livre,habilitado,habilitada,elegível)_TO
        (possível,permitido,lícito,facultado)_TO_~3_&EXIT""",
    "GO-ON-AND": "ADVERB ser se o , optar por livremente seguir_em_frente_e",
    "AT-ONCE": """imediat(o,a,amente) instantâne(o,a,amente) na-hora mesmo-dia hoje-mesmo de-uma-vez automaticamente
        diretamente direto aqui chat retroativamente""",
    "ALLOWED": """permitid(o,a) possível disponível liberad(o,a) autorizad(o,a) elegível viável cabível admitid(o,a)
        opção aprovad(o,a) assegurad(o,a) garantid(o,a) facultad(o,a) admissível""",
    "BARRED": """impedid(o,a) proibid(o,a) vedad(o,a) bloquead(o,a) barrad(o,a) inelegível indisponível impossível
        inviável negad(o,a) recusad(o,a) rejeitad(o,a) indeferid(o,a) incabível impossibilitad(o,a) inapt(o,a)
        fora-de-(questão,cogitação) descartad(o,a) inadmissível defes(o,a) reprovad(o,a) inexistente""",
    "BARS": """impede(m) impeça proíbe veda bloqueia barra obsta inviabiliza impossibilita óbice impedimento obstáculo
        restrição vedação vedam proíbem bloqueiam""",
    "LETS": """permite(m) admite autoriza possibilita faculta assegura garante comporta aceita autorizou aceitamos
        deixa(m)_(você,vocês)""",
    "ELIGIBILITY": """elegível elegibilidade CANCELLATION CANCELLATION_(antecipado,antecipada) CANCELLATION_ALLOWED
        cancelável (elegibilidade,direito)_(de,para,a)_THE?_CANCELLATION CANCEL_THE_CONTRACT""",
    "FOR-GOOD": "END BREAK agora IN_momento por_(ora,enquanto) nem nem-mesmo antecipadamente novamente de_novo",
    "STAY": "permanecer ficar continuar esperar aguardar cumprir levar honrar manter",
    "GONE": "acabou expirou caducou terminou cessou extinguiu extint(o,a) já_não BARRED",
    "CONDITIONS": "condições requisitos critérios",
    "LACKS": """renunciou perdeu abriu_mão com_(ele,ela) levou extinguiu elimina encerrou falta_~3
        NOT_~2_GRANTS NOT_~2_GRANTS_TO_CLIENT""",
    "GRANTS": "compra dá dão confere concede oferece garante adquiriu",
    "QUALIFIES": "à_vontade (em,dá)_tempo sinal_verde (reúne,preenche,atende,cumpre)_~2_CONDITIONS",
}

ELIGIBILITY: Kinds[Stance] = [
    # A right that is gone.
    (
        Stance.LIKELY_NO,
        """
        direito|opção|possibilidade de|TO @EXIT ~2 GONE|não_aparece
        LACKS THE|TO|OF? direito|faculdade|opção|possibilidade de|TO @EXIT
        abriu mão de @EXIT
        EXIT era @ALLOWED
        impossibilidade|inviabilidade|indeferimento ~1 OF THE? @CANCELLATION !AT-ONCE|sem
        isso|fato|o_que BARS ~3 de @EXIT
        nem com|pagando|mesmo ..8 EXIT IS @ALLOWED|aceit(o,a)
        """,
    ),
    # How and when, not whether: "não pode cancelar sem multa", "não pode terminar antes do aviso".
    (
        Stance.NEITHER,
        """
        UNABLE GO-ON-AND* @EXIT ~9 sem|FREE|AT-ONCE|isent(a,o)
        UNABLE GO-ON-AND* @EXIT ~5 antes|até|enquanto ~5 NOTICE|DAYS|CONFIRM|CONFIRMATION
        UNABLE GO-ON-AND* @LEAVE ~4 hoje|agora|já|antes_de_DATE|até_DATE|antes_disso|amanhã
        EXIT ~4 AT-ONCE|FREE|sem|hoje|antes_~3_NOTICE ~4 NOT BRIDGE* @ALLOWED
        EXIT ~3 NOT BRIDGE* @ALLOWED ~3 sem|FREE|AT-ONCE|antes_~3_NOTICE
        @pres(o,a) ..9 por-isso|então|logo|portanto ~4 PENALTY
        UNABLE ser @cancelado|rescindido antes_de|até DATE !..4_COMMITMENT
        UNABLE THE @CANCELLATION anteceder|ocorrer_antes|acontecer_antes
        COMMITMENT|NOTICE ~4 @expirou|expirad(o,a)|venceu
        UNABLE GO-ON-AND* @EXIT ~2 mais_cedo|antes_&END
        BARRED|BARS|COST ~4 LABEL @NO
        só|somente|apenas ~4 CAN GO-ON-AND* @EXIT ~5 sem|FREE|NOTICE|DAYS|CONFIRM|CONFIRMATION|pagando|DATE|ativo(s)
        só|somente|apenas ~4 CAN GO-ON-AND* @EXIT durante|enquanto ~3 vigência|vigor|vigente
        só|somente|apenas ~2 ativo(s)|vigente(s)|vigor CAN|LETS GO-ON-AND* @EXIT
        CANCELLATION|CANCEL só|somente IS @ALLOWED
        """,
    ),
    # Not today, which may be about the notice period.
    (
        Stance.HINTS_NO,
        """
        UNABLE GO-ON-AND* @LEAVE ..14 NOTICE|NOTIFY|DAYS
        """,
    ),
    # Answers to a label or a question.
    (
        Stance.NO,
        """
        CAN|ALLOWED|LETS|CONDITIONS !cobrar ~4 EXIT ~3 LABEL|&CROSS @NO|não_pode|BARRED|não_ALLOWED
        START THE? ELIGIBILITY LABEL @NO|BARRED|não_ALLOWED
        """,
    ),
    (
        Stance.YES,
        """
        START THE? ELIGIBILITY LABEL IS|ADVERB* @YES|ALLOWED|de-pé
        NOT|inexiste ~3 BARS ~6 @EXIT
        BARS para|TO EXIT LABEL @nenhum(a)|não_há
        """,
    ),
    (
        Stance.NO,
        """
        UNABLE GO-ON-AND* THE? @EXIT THE_CONTRACT|lo? FOR-GOOD
        CANCELLATION|CANCEL ~6 NOT BRIDGE* @ALLOWED|cabimento|cabe
        CANCELLATION|CANCEL !e_THE_COST ~4 IS|foi ADVERB* @BARRED
        BARRED de|TO_~2? THE? @EXIT
        CONTRACT|COMMITMENT|SOURCE|ASSESSMENT|política|condições|regras|termos ~2 BARS ~4 @EXIT
        NOT BRIDGE* o? que|como|a @CANCEL
        nada a|para @CANCEL
        carece|desprovid(o,a)|sem de? direito TO|de @EXIT
        CANCELLATION ~3 UNABLE ser @feit(o,a)|solicitad(o,a)|pedid(o,a)|realizad(o,a)|aceit(o,a) FOR-GOOD
        não podemos aceitar|aprovar|autorizar|acolher ~2 @CANCELLATION !AT-ONCE|sem|FOR|IN
        não cabe ADVERB? THE? ~2 @CANCELLATION
        não reúne|preenche|atende|cumpre THE|TO? CONDITIONS ~1 para|de THE? @EXIT !~3_sem|~3_FREE
        IS|. ADVERB? @inelegível|não_elegível|irrescindível|irrevogável
        CONTRACT não @cancelável|rescindível
        LEAVE OF_CONTRACT|THE_CONTRACT IS_&BARRED|não_IS_uma?_&ALLOWED @BARRED|ALLOWED
        só|somente IS? CAN GO-ON-AND* @EXIT ~2 após|depois|quando|ao|a_partir ~4 COMMITMENT
        """,
    ),
    (
        Stance.LIKELY_NO,
        """
        UNABLE GO-ON-AND* THE? @EXIT
        CANCELLATION|porta ~5 IS ADVERB? @fechad(o,a)|trancad(o,a)|fora_(de,do)
        """,
    ),
    (
        Stance.LIKELY_YES,
        """
        CAN ADVERB? abrir|apresentar|protocolar|enviar|dar_entrada THE|IN ~1 @REQUEST
        REQUEST ~4 será|seria @aceit(o,a)|deferid(o,a)|acolhid(o,a)|aprovad(o,a)
        CANCELLATION LABEL? ~3 a|ao seu|sua? @disposição|alcance
        cabe|dá_tempo|dá_(para,pra) ~3 QUESTION @YES|cabe|dá
        caminho|porta ~3 @livre|abert(o,a)|desimpedid(o,a)
        QUALIFIES para|de ~2 @EXIT
        viabilidade|cabimento|admissibilidade ~1 OF THE? @CANCELLATION
        CONTRACT @cancelável|rescindível
        direito ..6 pode @exercer|ser_exercido
        basta ~3 para @CANCEL
        """,
    ),
    (
        Stance.YES,
        """
        CAN GO-ON-AND* @CANCEL|LEAVE !CROSS
        CANCELLATION|CANCEL ~5 IS|ficou ADVERB* uma? @ALLOWED
        START CANCELLATION antecipad(o,a)? @ALLOWED
        elegível|apt(o,a)|liberad(o,a)|direito|faz_jus|passível|ALLOWED TO|OF|THE ~1 @CANCELLATION
        LETS ~5 @EXIT
        IS ADVERB* @elegível|cancelável|rescindível
        """,
    ),
    (
        Stance.HINTS_NO,
        """
        IS ADVERB? @pres(o,a)|amarrad(o,a)
        MODAL|obrigad(o,a)_a @STAY ~4 COMMITMENT|CONTRACT
        MODAL @esperar|aguardar ~4 para CANCEL
        única opção|alternativa|saída é @STAY
        REQUEST ~6 @BARRED
        @expirad(o,a)|expirou|inativo
        CONTRACT ~5 @venceu|vencido|perdeu
        já ~4 @cancelad(o,a)|encerrado|rescindido
        status|situação|como|está LABEL? @cancelad(o,a)|vencido
        UNABLE ser @SUBMITTED
        . não , ~2 não @pode &.
        foi|sido ADVERB? @cancelado|rescindido
        ela|ele|DRAFT|ação IS @BARRED|travad(o,a)|inútil|sem-efeito
        sem|nenhuma @saída|hipótese|possibilidade|direito|chance !AT-ONCE|FREE|OF_~2_(isenção,multa)
        """,
    ),
    (
        Stance.HINTS_YES,
        """
        . @YES|pode_&END
        @basta ~4 NOTICE
        @DRAFT|preparei|preparad(o,a)
        @ENDS|THE-END|EARLIEST ~4 LABEL? DATE
        pode ADVERB? @exercê|exercer|fazê|seguir|prosseguir
        """,
    ),
]

ELIGIBILITY_HEDGES = """
    só|somente|apenas ~6 ativo(s)|vigente(s)|vigor|enquanto
    geralmente|regra|tese|estivesse|fosse|poderia
    enquanto|quando|se|para|em|um ~4 ativo(s)|vigente(s)|vigor
    SOURCE|CONTRACT|política ~3 SAYS|LETS|prevê ..25 mas|porém|contudo|entretanto
"""
