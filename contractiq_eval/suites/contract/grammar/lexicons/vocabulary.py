"""The words that tell the language of a contract answer, which may be too terse to hold any common word."""

from contractiq_eval.prose.lexicons.common_words import COMMON_WORDS
from contractiq_eval.prose.lexicons.schema import words

_CONTRACT_WORDS = {
    "en": """
        active agreement allowed amount applies assessment awaiting cancel cancellation cancelled charge chargeable
        clause commitment confirm confirmation contract cost costs customer draft due earliest early effective eligible
        exit expired fee fees human item monthly notice owe owed pay penalty pending period periods prepared rate
        remaining request review service status term terminate termination
        """,
    "pt-BR": """
        aguarda aguardando antecedência antecipada análise ativo avaliação aviso cancelado cancelamento cancelar
        cláusula cliente cobrança compromisso confirmar confirmação confirme contrato custa custo devida encerra
        encerramento expirado expirou fidelidade item mensal mensalidade mensalidades multa pagar pedido penalidade
        pendente período períodos prazo preparado preparei prévia prévio rascunho rescindir rescisão restantes revisão
        saída serviço solicitar solicitação status taxa termina término
        """,
    "es": """
        activo antelación anticipada aviso baja borrador cancelación cancelado cancelar cargo cliente cláusula
        compromiso confirmación confirmar confirme contrato coste costo cuota cuotas evaluación mensual mensuales multa
        pagar penalidad penalización pendiente permanencia período períodos plazo preaviso preparado previo rescindir
        rescisión restantes revisión salida servicio solicitar solicitud termina terminación terminaría término
        """,
    "fr": """
        contrat demande frais pénalité préavis résiliation résilier
        """,
    "de": """
        beträgt frist kündigen kündigung kündigungsfrist vertrag vertragsstrafe
        """,
    "it": """
        annullare contratto disdetta penale preavviso recedere recesso richiesta
        """,
}

VOCABULARY = {language: common | words(_CONTRACT_WORDS.get(language, "")) for language, common in COMMON_WORDS.items()}
