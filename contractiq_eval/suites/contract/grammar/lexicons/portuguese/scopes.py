"""How far a negation, a condition or a question reaches in Portuguese."""

TERMS = {
    "MORE-VALUES": "JOINER_VALUE",
    "IF": """caso quando assim-que depois após antes até enquanto desde-que tão-logo logo-que uma-vez supondo mediante
        a-menos-que para-que sempre-que mesmo-que ainda-que""",
    # "Quando" with one of these tells what will happen then, and sets no condition.
    "FUTURE": "terá deverá pagará haverá incidirá",
    "INCUR": """paga(r,rá,ria,mento) deve(rá) incide(m) incidirá incidência gera(r,rá) acarreta implica cobra(r,nça)
        cobrad(o,a) sujeit(o,a) aplica(ção) incorre(r)""",
    "UNDOING": "SKIP AVOID esqueça esquecer substitui(r) muda(r) altera(r) CANCEL LEAVE",
    "NEEDED": "necessári(o,a,as) obrigatóri(o,a) exigid(o,a) preciso requerid(o,a) indispensável imprescindível",
    "BELIEVE": """significa dizer diga prometa prometer concluir afirmar afirme presumir supor garantir garanta informe
        verdade implica motivo razão sei_se
        (aceitar,considerar,confirmar,acho,creio,parece,consta,indica,mostra,sugere)_que
        (comprovante,prova,sinal,garantia,registro,evidência,indício,certeza)_de_que""",
}

PAIRED = """
    . ..14 @: VALUE MORE-VALUES MORE-VALUES* &.
    . ..14 @são_de|são|: VALUE MORE-VALUES MORE-VALUES* &,?_respectivamente
"""

NEGATION = """
    NOT BRIDGE|INCUR*
    nenhum(a) ~2 REQUEST|DRAFT|CONFIRMATION|CONTRACT|ação|registro|ato ~3 IS|MODAL|foi|tenha BRIDGE*
    nada ~3 IS|MODAL|foi BRIDGE*
    deixa(m,rá,ria)|deixou de BRIDGE*
"""

DOUBLE_NEGATION = """
    não|nada|nenhum(a)|nem ~10 sem BRIDGE|INCUR*
"""

DENIAL_BEFORE = """
    NOT BRIDGE|posso|podemos|pode* !UNDOING|BRIDGE|posso|podemos|pode|PENALTY ~1 THE?
    NOT ~3 verdade que ~8
"""

DENIAL_AFTER = """
    ADVERB? não ADVERB|IS|se* NEEDED|aplica|incide|devid(o,a)|cobrad(o,a)|cabe
    IS|LABEL|foi ADVERB? dispensável|dispensad(o,a)|desnecessári(o,a)|opcional
    NEEDED? LABEL NO|nenhum(a)_&END|não_NEEDED_&END|não_há_&END|não_se_aplica
"""

UNASSERTED = """
    IF !CAN_&EXIT|de?_DATE|de?_PERIOD|THE?_fim|~3_FUTURE|lá|o?_pagamento|PENALTY ~12 NOT_~8?
    START|e|mas|só|mesmo|que|apenas|somente|saber|verificar se !LEAVE|encerra|aplica|falar|cogitar ~14 NOT_~8?
    START se ~10 , haveria|pagaria|incidiria|teria|seria ~4
    não avisar|avise|comunicar|comunique|informar ~3 de? que ~10
    só|somente poderei|posso|vou informar|dizer|afirmar que ~10
    não|duvido|improvável que ~8 NOT_~6?
    START ~15 NOT|MONEY? ~15 &QUESTION !LABEL_YES
    START ~10 &LABEL_NO|LABEL_(nenhuma,nenhum,pendente)
    NOT ~3 BELIEVE ~10 NOT_~10?
    errado|incorreto|prematuro|cedo|erro|equívoco para? BELIEVE ~10
    você|mensagem|usuário ~2 SAYS !sim ~10
    dizer|afirmar|escrever|alegar|digitar|declaração|afirmação|alegação ~10
"""
