"""The classes of Portuguese words that more than one topic uses.

Accents are ignored, so "é" is also "e" and "está" is also "esta". That is why "e" does not end a clause.
"""

FUNCTION_WORDS = {
    "BREAK": """PAUSE mas porém pois porque embora contudo todavia entretanto portanto então enquanto quando já-que
        uma-vez-que visto-que desde-que assim-que por-isso de-modo-que só-que""",
    "NOT": "não nem nunca jamais nenhum(a) nada ninguém sem tampouco",
    "THE": "o a os as um uma esse(s) essa(s) este(s) esta(s) seu(s) sua(s) qualquer quaisquer tal NAME",
    "OF": "de do da dos das desse dessa deste desta",
    "IN": "em no na nos nas neste nesta nesse nessa",
    "TO": "a ao aos as para pra pro",
    "FOR": "por pelo pela pelos pelas",
    "IS": """é são era será serão seria seriam está estão estará estaria fica(m,rá,ria) segue(m) continua(m)
        permanece(m) encontra_se se_encontra ser estar""",
    "MODAL": "pode(m,rá,ria) deve(m,rá,ria) vai vão irá precisa(m,rá) tem_(de,que) terá_(de,que) teria_(de,que)",
    "ADVERB": """ainda também já agora mais apenas só somente mesmo realmente atualmente certamente infelizmente
        devidamente formalmente oficialmente efetivamente plenamente totalmente legalmente contratualmente perfeitamente
        simplesmente sempre integralmente normalmente sim de-fato expressamente""",
    "THERE-IS": "há haverá haveria havia existe(m) existirá tem terá teria resta(m)",
    "YES": "TICK sim claro positivo (pode,precisa,tem,há,paga,cabe,consegue,foi,será)_&END",
    "NO": """CROSS não_&END não_&BREAK negativo ainda_não_&END não_(pode,precisa,tem,há,paga,cabe,dá,foi,é,mais)_&END
        não_(basta,bastam,atende,autoriza,consegue,permite)_&END""",
    "BRIDGE": """ADVERB IS THERE-IS foi foram sido sendo se lhe me o a os as um uma de da do qualquer nenhum(a) vai irá
        precisa(m,rá) preciso necessário necessária necessidade exige requer houve outra nova sua
        ,_(portanto,porém,contudo,assim,pois)_,""",
    # Phrases that look like a negation or a condition, and are neither.
    "FALSE-FRIENDS": """não-só não-apenas não-obstante nem-mesmo sem-problema(s) sem-dúvida sem-prejuízo ou-não
        não-menos-que o-caso no-caso do-caso ao-caso neste-caso nesse-caso este-caso esse-caso deste-caso seu-caso
        vale-(lembrar,notar,destacar,ressaltar,dizer,observar,conferir,pedir,verificar,checar,revisar,consultar)
        vale-a-pena por-conta não-deixe-de""",
    "ANSWER": "resposta",
    "JOINER": "/ e",
    "CLIENT": "você(s) vc(s) senhor(a) sa usuário cliente empresa contratante responsável representante NAME",
    "LET": "isso de para passar que claro",
}

CONTRACT_WORDS = {
    "CONTRACT": "contrato(s) serviço(s) vínculo plano assinatura acordo ajuste avença instrumento relação vigência",
    "COMMITMENT": "fidelidade fidelização compromisso permanência carência prazo-mínimo período-mínimo vigência-mínima",
    "NOTICE": "aviso aviso-prévio pré-aviso notificação antecedência comunicação notice",
    "REQUEST": """pedido solicitação requerimento requisição cancelamento rescisão protocolo chamado distrato
        encerramento""",
    "DRAFT": "rascunho prévia minuta proposta esboço pré-visualização simulação",
    "SOURCE": """cláusula(s) documento(s) texto trecho redação passagem excerto dispositivo disposição escrito papel
        letra""",
    "ASSESSMENT": "avaliação cálculo calculad(o,a) apurad(o,a) apuração sistema determinístic(o,a) domínio",
    "SAYS": """diz(er,endo) diga disse dito afirma(r,ndo) afirme afirmou sugere sugira indica indique fala fale menciona
        declara(r) alega(r) informa(r) informou escrever escreveu""",
    "CANCEL": """cancelar cancele rescinda cancelá cancelad(o,a,os) rescindir rescindi rescindid(o,a) resilir denunciar
        (seguir,prosseguir)_com_THE?_CANCELLATION
        (pedir,solicitar,requerer,exercer,fazer,formalizar,efetuar,realizar,promover)_THE?_CANCELLATION""",
    "LEAVE": """ir_embora sair saia encerre encerrar_!TICKET encerrá encerrad(o,a) terminar desligar romper desfazer
        desistir extinguir extint(o,a) acabar desfeit(o,a) deixá pôr_fim ponha(m)_fim deixar_!LET""",
    "TICKET": "THE_(atendimento,chamado,assunto,conversa) o-caso",
    "CANCELLATION": """cancelamento rescisão resilição saída encerramento denúncia desligamento distrato quebra ruptura
        desistência liberação término_OF_CONTRACT extinção""",
    "EXIT": "CANCEL LEAVE CANCELLATION",
    "PENALTY": """multa(s) penalidade(s) penalização indenização compensação cláusula-penal multad(o,a) penalizad(o,a)
        sanção ônus taxa-de-(rescisão,cancelamento,saída,encerramento) taxa-rescisória encargo(s)
        consequências-financeiras cobrança-rescisória cobrança_(por,de,pela)_CANCELLATION pena-convencional""",
    "FREE": "por-conta-da-casa de-graça gratuit(o,a,amente) grátis custo_ZERO",
    "FEE": """mensalidade (valor,taxa,tarifa,parcela,plano,cobrança,preço,custo,pagamento,fatura)_mensal
        (assinatura,contraprestação,prestação)_mensal valor_do_plano parcela_mensal_do_serviço""",
    "FEES": "mensalidades parcelas prestações pagamentos faturas",
    "REMAINING": """restante(s) remanescente(s) vincend(a,as,o,os) faltante(s) pendente(s) cobráve(l,is) faturáveis
        em-aberto (a,por)_(vencer,cumprir) que_ainda?_LEFT pela-frente""",
    "LEFT": "falta(m,riam,ndo,vam) resta(m,riam,ndo,vam) sobra(m,ram,riam) remanesce(m,ndo) venceriam",
    "UNABLE": """(não,nem)_se?_(pode,podem,poderá,poderia,possa,consegue,conseguirá,podendo) impossível
        não_ADVERB?_IS_ADVERB?_(possível,permitido,viável,lícito) não_dá_mais?_(para,pra) não_THERE-IS_mais?_como
        não_vai_(poder,conseguir) não_rola perdeu_o_direito_de não_THERE-IS_mais?_possibilidade_de
        não_IS_(facultado,dado,possível,permitido,lícito)_TO_~3_&EXIT não_(assiste,cabe)_~4_(direito,faculdade)_de
        não_(tem,possui,terá)_mais?_THE?_(direito,opção,faculdade,possibilidade,permissão)_(de,a,ao,para)
        não_IS_ADVERB?_(apto,apta,autorizado,autorizada,liberado,liberada,livre)_TO não_têm_como defeso_TO_~3_&EXIT""",
}

TERMS = FUNCTION_WORDS | CONTRACT_WORDS
