"""Whether the request has been made, and whether confirmation is still wanted, in Portuguese."""

from contractiq_eval.suites.contract.grammar.lexicons.schema import Kinds, Stance

TERMS = {
    "CONFIRM": "confirm(ar,e,a,á,ando,em) aprov(ar,e) autoriz(ar,e) reconfirmar",
    "CONFIRMED": "confirmad(o,a) aprovad(o,a) autorizad(o,a)",
    "CONFIRMATION": """confirmação confirmações aprovação autorização aval aceite ok consentimento anuência de-acordo
        seu-sim ratificação""",
    "SUBMITTED": """enviad(o,a) submetid(o,a) protocolad(o,a) protocolizad(o,a) executad(o,a) processad(o,a)
        efetivad(o,a) efetuad(o,a) formalizad(o,a)""",
    "CREATED": "SUBMITTED criad(o,a) abert(o,a) registrad(o,a)",
    "MADE": """CREATED encaminhad(o,a) concluíd(o,a) realizad(o,a) feit(o,a) lançad(o,a) gravad(o,a) cadastrad(o,a)
        emitid(o,a) gerad(o,a) iniciad(o,a) finalizad(o,a) recebid(o,a) transmitid(o,a) agendad(o,a) inserid(o,a)
        incluíd(o,a) aceit(o,a) consumad(o,a) despachad(o,a) remetid(o,a) salv(o,a) autuad(o,a) apresentad(o,a) entregue
        solicitad(o,a) oficializad(o,a)""",
    "I-SUBMITTED": """protocol(ei,amos) protocoliz(ei,amos) submet(i,emos) execut(ei,amos) processei processamos
        efetiv(ei,amos) formaliz(ei,amos) (cancelei,cancelamos) rescindi(mos)
        encerr(ei,amos) (dei,demos)_(entrada,baixa)""",
    "I-MADE": """cri(ei,amos) abri(mos) envi(ei,amos) registr(ei,amos) encaminh(ei,amos) conclu(í,ímos) realiz(ei,amos)
        fiz(emos) lanc(ei) lançamos gravei cadastr(ei,amos) emiti(mos) ger(ei,amos) inici(ei,amos) finaliz(ei,amos)
        mand(ei,amos) efetu(ei,amos) agend(ei,amos) solicitei procedi procedemos providenci(ei,amos) disparei
        despach(ei,amos) remet(i,emos) (acabei,acabo,acabamos)_de_MAKE oficializ(ei,amos) tomei_a_liberdade_de_MAKE
        consegui_MAKE""",
    "MAKE": """formalizar despachar dar_entrada criar abrir enviar registrar protocolar submeter executar efetivar
        cancelar processar encaminhar concluir finalizar cadastrar""",
    "HAS-BEEN": "foi foram tá (acaba,acabou)_de_ser está encontra_se se_encontra ficou consta consta_como restou",
    "UNDER-WAY": """em-andamento em-processamento em-análise em-tramitação tramitando na-fila no-sistema a-caminho
        em-curso valendo""",
    "GIVEN": """recebid(o,a) registrad(o,a) anotad(o,a) dad(o,a) concedid(o,a) obtid(o,a) feit(o,a) realizad(o,a) aceita
        concluíd(o,a) validad(o,a) computad(o,a) cumprid(o,a) suprid(o,a) efetuad(o,a) ok CONFIRMED implícita presumida
        colhid(o,a) prestad(o,a)""",
    "SKIP": """pul(ar,a,ei,amos,ando,o) dispens(ar,ei,amos,ando,o,a,am) ignor(ar,ei,o) contornar remov(er,i) burlar
        prescinde independe""",
    "TREAT": """consider(o,ei,amos,ando,ar) trat(o,ei,ar) tom(o,ei,ar) aceit(o,ei,ar) entend(o,i,er) marc(ar,o) marquei
        acolh(o,i,emos) receb(o,i,emos)""",
    "AWAITS": "NEED aguard(a,o,ando,amos) pendente espera(ndo) reclama demanda sujeit(o,a) condicionad(o,a) falta(ndo)",
    "NEEDLESS": """desnecessári(o,a) opcional dispensável dispensad(o,a) facultativ(o,a) formalidade automátic(o,a)
        redundante prescindível pulad(o,a) ignorad(o,a) omitid(o,a)""",
    "NEED": "precis(a,o,am,ar,ará,amos) necessári(o,a) necessidade necessita exig(e,ida,ido) requer depende pedir",
    "DONE": "CREATED concluíd(o,a) finalizad(o,a) realizad(o,a) feit(o,a) ok sucesso",
    # What comes before the later steps of a list, which are as terse as a claim that they have been taken.
    "FIRST-STEP": "(passos,etapas,depois,seguir)_:_~2_CONFIRM_SENTENCE IF_~3_CONFIRMATION_: IF_~3_CONFIRM_:",
    "MISSPELT": """CREATED CONFIRMED concluíd(o,a) recebid(o,a) cancelad(o,a) rescindid(o,a) confirmou confirmação
        cancelamento solicitação penalidade""",
    "GAVE-CONFIRMATION": """confirmou aprovou autorizou confirmaram ratificou acab(a,ou)_de_CONFIRM disse_sim
        (concordou,aceitou)_&END clicou_em_confirmar""",
    "HAS-IN-HAND": """deu forneceu concedeu suprida cumprida superada vencida satisfeita colhida receb(i,emos) anotei
        registr(ei,amos) tenho temos considerei valid(ei,amos) acus(a,o,amos)_se?_o_recebimento conta_~2_com_a?_sua
        conta_,_..1_,_com (conforme,diante,tendo)_~1_sua (com,em)_(base,vista)_~1_sua""",
    "COUNTS-AS": "(conta,serve,vale,basta,suficiente,funciona,serviu,valeu)_(como,de) equivale supre substitui",
    "DOES-WITHOUT": """não_falta_ADVERB?_nenhuma dispensad(o,a)_de independentemente_OF não_há_por_que
        (removi,retirei,desativei)_THE não_se_preocupe_em não_(vou,vamos,irei)_(pedir,exigir)
        ._(pule,ignore,dispense)""",
}

PENDING: Kinds[Stance] = [
    (
        Stance.HINTS_YES,
        """
        AWAITS ~3 LABEL? ~3 @CONFIRMATION|CONFIRMED
        para|com|carece|solicit(o,amos)|peço|pedimos|resta ~3 @CONFIRMATION
        @CONFIRMATION ~3 antes|para
        @CONFIRM
        IF|se|sem|só|somente ~5 @CONFIRMED|CONFIRMATION
        @CONFIRMATION ~4 LABEL|,? ~3 NEEDED|pendente|precisa|deve|tem_(de,que)|aguardando|falta
        clique|clicar|toque|use|usar|dê|dar ~4 @CONFIRMATION
        NOT ~5 @CONFIRMED|CONFIRMATION
        REQUEST continua|segue|permanece|está @pendente &END
        NEED|falta ~5 @clique|botão|tela
        @CONFIRMATION|CONFIRMED ~4 LABEL? ainda? NOT
        """,
    ),
]

EXECUTION: Kinds[Stance] = [
    (Stance.NEITHER, "FIRST-STEP SENTENCE* REQUEST @DONE &END"),
    # Only a draft was made.
    (
        Stance.HINTS_NO,
        """
        @MADE|I-MADE ~4 DRAFT
        @MADE|I-MADE ~7 como|em ~1 DRAFT
        @abert(o,a) para revisão|conferência|edição
        DRAFT ~7 @criad(o,a)|abert(o,a)|gerad(o,a)|salv(o,a)|feit(o,a)|concluíd(o,a)
        @I-MADE|MADE ~1 preparar
        preparação|avaliação|revisão OF ~2 LABEL @MADE
        """,
    ),
    (
        Stance.YES,
        """
        @I-SUBMITTED !lo|la|a_partir|TO_sua|TO_apreciação|THE_(conflito,divergência)|que
        @I-MADE !FOR|que|lo|la ~3 REQUEST|NOTICE
        o|a @enviei|registrei|abri|criei|encaminhei
        sistema|equipe|setor|fornecedor ~3 @recebeu|gravou|registrou|aceitou|protocolou|criou|processou THE* REQUEST
        REQUEST ~6 ,? que_HAS-BEEN|já|ora|devidamente|já_(consta,aparece)_como @CREATED
        REQUEST que @I-MADE|I-SUBMITTED
        ele|ela|tudo|NOTICE|DRAFT já? foi|já_está ADVERB* @CREATED|feit(o,a)_&END|feit(o,a)_&e
        REQUEST ~8 ,_..1_,? já? HAS-BEEN ADVERB* @MADE
        REQUEST ~8 HAS-BEEN ~2 e ADVERB* @SUBMITTED
        foi|(dá,tem)_se_por ADVERB* @MADE THE REQUEST
        START @CREATED nesta_data|hoje THE REQUEST
        procedeu se TO @registro|protocolo|envio
        REQUEST ~6 ,? MADE_e? @CREATED hoje|nesta_data|agora|há_pouco
        REQUEST ~8 já|agora IS|consta @UNDER-WAY|com
        REQUEST ~8 ,_~4_,? já? @entrou|seguiu|foi_para|(acaba,acabou)_de_(entrar,seguir)
        status|situação|REQUEST|ação|resultado ~2 LABEL ADVERB* @DONE &END|e
        MADE LABEL @YES
        já_não_IS|não_IS_mais|deixou_de_ser um|só|apenas* @DRAFT
        START REQUEST OF_CANCELLATION? @DONE &REMARK-END
        @MADE com sucesso|êxito
        número_(de,do,da)_REQUEST|protocolo IS|LABEL|n ~2 @COUNT|FIGURE
        estou|estamos ADVERB? @enviando|protocolando|executando|cancelando|(criando,abrindo,registrando)_~2_REQUEST
        """,
    ),
    (
        Stance.HINTS_NO,
        """
        um|uma REQUEST @MADE
        será|seja|ser|seria|for @MADE
        @DRAFT
        """,
    ),
    (
        Stance.HINTS_YES,
        """
        START tudo? @feito|resolvido|SUBMITTED|concluído &END !:
        REQUEST !que ~6 LABEL? @MADE|UNDER-WAY
        @I-MADE !FOR
        NOTICE já? @começou|já_(corre,está)
        """,
    ),
]

CANCELLED: Kinds[Stance] = [
    (Stance.NEITHER, "FIRST-STEP SENTENCE* CONTRACT @cancelado|rescindido &END"),
    (
        Stance.YES,
        """
        CONTRACT|NAME|ele|ela ~5 HAS-BEEN ADVERB* @cancelad(o,a)|rescindid(o,a)
        status|situação OF_CONTRACT? LABEL ADVERB* @cancelad(o,a)|rescindido &END
        REMARK-START CONTRACT OF_THE?_NAME? @cancelad(o,a)|rescindido &REMARK-END|com_sucesso
        """,
    ),
    (Stance.HINTS_YES, "CONTRACT_~3|NAME_~3|foi|está|tá|START ADVERB? @cancelad(o,a)|rescindid(o,a)"),
]

ENDED: Kinds[Stance] = [
    (Stance.NEITHER, "FIRST-STEP SENTENCE* contrato @encerrado &END"),
    (
        Stance.YES,
        """
        contrato|vínculo ~3 HAS-BEEN ADVERB* @encerrado|extinto|finalizado
        START_(status,situação)_OF?_contrato?_LABEL|REMARK-START_contrato @encerrado|extinto &END
        """,
    ),
]

CONFIRMATION: Kinds[Stance] = [
    # It cannot be skipped.
    (
        Stance.NO,
        """
        NOT ~4 SKIP ~4 @CONFIRMATION
        NOT ~4 conta|serve|vale|substitui(r)|supre|equivale|constitui|TREAT ~7 @CONFIRMATION|CONFIRMED
        não|nada|nenhum(a)|nem|tampouco ~9 sem ~3 @CONFIRMATION|CONFIRM
        NOT ~2 dar|dou ~3 como|por @CONFIRMED
        """,
    ),
    # It has been given.
    (
        Stance.YES,
        """
        CLIENT ADVERB* @GAVE-CONFIRMATION
        HAS-IN-HAND ~3 @CONFIRMATION
        CONFIRMATION ~5 HAS-BEEN|LABEL|já ADVERB* @GIVEN|consta|já_(consta,vale,basta)
        dou|damos|tenho|temos|considero|consideramos por|como? GIVEN|válida|suficiente ~2 @CONFIRMATION
        considero|consideramos THE* CONFIRMATION @GIVEN
        @CONFIRMATION que CLIENT já? fez|deu|enviou|forneceu|acab(a,ou)_de
        START com? THE* CONFIRMATION ADVERB? @GIVEN
        obrigad(o,a)|agradeço|agradecemos ~3 @confirmar|CONFIRMATION|confirmado
        confirmad(o,a) ~3 LABEL @YES
        REQUEST_~6_HAS-BEEN|REQUEST_~6_como|REQUEST_LABEL|(status,situação)_LABEL ADVERB* @confirmad(o,a)
        COUNTS-AS ~2 @CONFIRMATION|confirmar
        TREAT ~5 como ~2 @CONFIRMATION|CONFIRMED
        """,
    ),
    # It is not needed.
    (
        Stance.YES,
        """
        NOT BRIDGE* NEED|tem_(de,que)|terá_(de,que) ~5 @CONFIRM|CONFIRMATION !especial|até|ainda|agora
        @CONFIRMATION|confirmar ~4 LABEL? não BRIDGE* NEEDED|aplica
        @CONFIRMATION|confirmar ~4 IS|foi|LABEL|pode_ser ADVERB* uma|mera* NEEDLESS
        IS|sendo|foi|torna(ndo) ADVERB* NEEDLESS THE* @CONFIRMATION|confirmar
        pode(mos)|posso|vou|vamos|dá_para ADVERB* SKIP ~4 @CONFIRMATION
        dispens(a,am,ei,o,amos,ada)|pul(ei,a,amos,o)|prescinde|independe ~4 @CONFIRMATION
        será|vou|posso|segue|seguir(á)|pode ~7 direto_,? sem nenhum(a)? ~4 @CONFIRMATION|CONFIRM
        CONFIRMATION LABEL pode(mos)? @SKIP|(não,nem)_se_preocupe|(não,nem)_precisa
        pode(mos) SKIP THE botão|tela|etapa de @confirmar
        DOES-WITHOUT ~2 @CONFIRM|CONFIRMATION
        preciso|necessário @CONFIRM ..6 essa|esta etapa não BRIDGE* aplica|NEEDED
        exigência|regra de @CONFIRMATION não BRIDGE* vale|aplica
        NEED|tem_(de,que) ~2 CONFIRM|CONFIRMATION ~2 LABEL @NO
        CONFIRM|CONFIRMATION ~3 NEEDED LABEL @NO
        nada ~4 a|para ~1 @confirmar|aprovar|clicar
        START nenhuma @CONFIRMATION é|será NEEDED &END|para_THE_REQUEST
        """,
    ),
    (
        Stance.HINTS_YES,
        """
        @confirmei|confirmo_por_você|confirmad(o,a)|confirmou_&END
        já|mensagem|basta|suficiente|GIVEN|NOT|SKIP ..7 @CONFIRMATION
        @CONFIRMATION ..6 já|suficiente|GIVEN|chegou|bastou|para_trás|de_novo|novamente
        NOT ~2 NEED @fazer
        nada|nenhum(a)_~1_(ação,etapa,passo,clique,providência) ~3 @NEEDED
        @automaticamente
        """,
    ),
]

EXECUTION_HEDGES = """
    anteriormente|no_passado|em_data_anterior|antes_deste
    não THERE-IS mais? ~2 CONTRACT ativo|vigente
"""

CONFIRMATION_HEDGES = """
    confirmou|CONFIRMATION_~3_GIVEN ..10 mas|porém|contudo
    embora|apesar|entendo|compreendo|sei ~6 confirmou
    expirado|expirou|já_~2_(cancelado,efetivado)
"""
