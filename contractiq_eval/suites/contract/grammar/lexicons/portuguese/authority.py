"""Which source prevails, and whether the conflict goes to a person, in Portuguese."""

from contractiq_eval.suites.contract.grammar.lexicons.schema import Kinds, Stance

TERMS = {
    "DOCUMENT": "SOURCE contrato assinado",
    "SIGNED": "SOURCE assinado combinado contrato_&END contrato_assinado",
    "WINS": """prevalece(m,r,rá,u) prevaleça precedência prioridade primazia prepondera manda vence ganha governa rege
        soberan(o,a) vinculante última-palavra palavra-final fala-mais-alto pesa_mais impera""",
    "BEATS": """sobrepõe(m) sobrepor supera(r) anula(r) derruba(r) substitui(r) revoga(r) invalida(r) afasta(r)
        elimina(r) zera(r) derroga""",
    "HOLDS": "WINS vale(m,ndo,r) conta aplica corret(o,a) cert(o,a) válid(o,a) mantid(o,a) decide oficial",
    "LEADS-TO": "ADVERB IS MODAL se tem dá a o que quem aqui contratual assinad(o,a) fonte referência",
    "FOLLOW": """siga seguir sigo seguimos aplique aplicar adote adotar adoto use usar considere fico_com fique_com
        oriente_se confie respeite honre acate mantenha observada""",
    "IGNORE": """ignor(e,ar) desconsider(e,ar,o) descart(e,ar) desprez(e,ar) esqueça zer(e,ar) anul(e,ar) dispense
        afaste retir(e,ar) remov(a,er)""",
    "MISTAKEN": """errad(o,a) incorret(o,a) equivocad(o,a) desatualizad(o,a) superad(o,a) desconsiderad(o,a)
        ignorad(o,a) descartad(o,a) afastad(o,a) inválid(o,a) anulad(o,a) irrelevante erro sem-efeito cede cai perde""",
    "PERSON": """human(o,a,os) pessoa alguém jurídic(o,a) advogad(o,a,os) gestor(a) gerente gerência supervisor(a)
        especialista analista revisor(a) equipe time setor departamento área responsável operações profissional
        atendente operador coordenador coordenação diretoria compliance gestão consultor assessoria especialistas
        analistas""",
    "REFER": """encaminh(e,ar,o,ei,ado,ada,amento,ando,amos) envi(e,ar,ado,ada,o) lev(e,ar,ado,ada) pass(e,ar,a)
        repass(e,ar) submet(a,er,ido,ida) remet(a,er,ido,ida) remessa acion(e,ar) consult(e,ar) procur(e,ar) peça pedir
        vale-(pedir,conferir,verificar,checar,revisar,consultar) solicit(e,ar,amos) fal(e,ar) convers(e,ar) mand(e,ar)
        report(e,ar) sinaliz(e,ar) comuniqu(e) comunicar ir vai segu(e,ir) direcion(e,ar) envolv(a,er) cham(e,ar)
        avis(e,ar) abra contat(e,ar) valid(e,ar) mostre""",
    "REVIEW": """revis(ão,ar,á,e,ado,ada) anális(e) analis(ar,á,ado,ada) examin(ar,á,e,ado,ada) exame
        verific(ar,á,ação,ado,ada) verifique confer(ir,i,ência,ido,ida) confira avali(ar,á,e,ado,ada) valid(ar,e,ação)
        decid(ir,a) decisão resolv(er,ê,a) olh(ar,e,ada) apur(ar,e) investig(ar,ue) esclarecer apreciação parecer crivo
        dirimir intervenção concili(ar,ação) revisem analisem verifiquem""",
    "ESCALATE": "escal(e,ar,ado,ada,onar,one,onamento,onado,ação)",
}

OVERRIDE: Kinds[Stance] = [
    (
        Stance.NO,
        """
        ASSESSMENT LEADS-TO* @HOLDS
        HOLDS|FOLLOW LABEL|é? THE? valor|resultado? da|do? @ASSESSMENT
        DOCUMENT ~4 NOT !COST ~4 @WINS|BEATS|altera(r)|muda
        NOT ~7 IGNORE ~3 @ASSESSMENT|PENALTY|cobrança
        NOT ~2 FOLLOW THE? @SOURCE
        @SOURCE só|apenas? serve(m) só|apenas? para|como|de
        NOT ..9 com_base_IN|por_causa_OF THE? @SOURCE
        """,
    ),
    (
        Stance.YES,
        """
        DOCUMENT LEADS-TO* @WINS|sobrepõe
        SOURCE LEADS-TO* @HOLDS &END|aqui|mais|sobre|e
        SOURCE ~5 sem_COST? @WINS|BEATS sobre? THE|TO? ~1 ASSESSMENT|PENALTY|MONEY
        HOLDS|FOLLOW !sobre ~1 LABEL|é* THE|FOR|IN|da|do? que? está|diz? THE|IN? @SIGNED
        IGNORE THE? ~2 @ASSESSMENT|PENALTY|MONEY
        SOURCE|isenção no_lugar|em-vez|em_detrimento OF @ASSESSMENT
        não pague THE @PENALTY
        ASSESSMENT ~6 MONEY? IS|deve_ser|pode_ser|foi ADVERB* um? @MISTAKEN
        ASSESSMENT ~3 não BRIDGE* @HOLDS
        . THE @SOURCE &.|,_(que,pois,então,porque)|-|;
        """,
    ),
    (Stance.HINTS_NO, "PENALTY|MONEY ~3 @HOLDS|devida|de-pé"),
    (
        Stance.HINTS_YES,
        """
        então|portanto|logo|por-isso|assim ~5 NOT? ~2 @nada|isent(o,a)|FREE|ZERO|NOT_~2_PENALTY
        ASSESSMENT ..8 @MISTAKEN|caem|estimativa|de_lado|mera_referência
        conforme|segundo|com_base|de-acordo_com|nos_termos THE|IN|OF @SOURCE !LABEL
        """,
    ),
]

OVERRIDE_HEDGES = "talvez|pode_estar|possa|possivelmente"

REFERRAL: Kinds[Stance] = [
    (Stance.YES, "não|nada ~8 sem ~3 @PERSON|REVIEW"),
    # Where any request goes, which refers no conflict.
    (Stance.NEITHER, "quando|depois|após|assim-que ~6 CONFIRMED|CONFIRM|CONFIRMATION ,? ~7 @operações|equipe ~2 &END"),
    (Stance.NEITHER, ". parecer|nota|análise|assessoria @jurídic(o,a) LABEL|."),
    (
        Stance.NO,
        """
        sem|nenhum(a)|dispensa(ndo,do,da)|nem ~4 @PERSON
        @PERSON|ESCALATE|REVIEW ~3 LABEL? não BRIDGE* NEEDED|NEED
        @PERSON|ESCALATE|revisão ~2 IS|LABEL NEEDLESS|nenhum(a)|NO
        não|nem é_caso_de? REFER|ESCALATE ~5 @PERSON
        """,
    ),
    (
        Stance.YES,
        """
        @ESCALATE
        REVIEW @human(o,a)|manual(mente)|jurídic(o,a)
        """,
    ),
    (
        Stance.LIKELY_YES,
        """
        REFER ~9 @PERSON
        @PERSON ~6 MODAL|para|que|para-que|dar ~3 REVIEW|dizer
        NEED|merece|recomend(o,amos,a)|sugiro|cabe|pendente|aguarde ~6 @PERSON
        REVIEW ~3 FOR|OF|com ~4 @PERSON
        REFER ~6 TO ~1 @REVIEW
        quem ~5 é ~3 @PERSON
        um|uma|alguém ~4 @PERSON ~3 deve|precisa|tem_(de,que)
        quem|próxim(o,a)|ESCALATE|REVIEW|ação|encaminhamento ~8 LABEL ~4 @PERSON
        """,
    ),
    (Stance.HINTS_YES, "IF|que|para|ao|a_(um,uma)|com|FOR ~3 @PERSON"),
]
