"""The word lists of the grounding rules, in English and Portuguese."""

from contractiq_eval.prose.lexicons.schema import words

ARITHMETIC = words(
    """
    = + × ÷ total totals totaling totalling subtotal together altogether combined sum both plus
    difference remaining remain remains left leaves leaving net more less cheaper extra additional save saves
    saving savings higher lower longer shorter increase decrease discount after come comes
    add adds adding raise raises reduce reduces lowers increases decreases acrescenta aumenta reduz diminui
    totaliza totalizando somando soma somam juntos juntas todo ambos diferença restante restam resta sobra sobram
    mais menos economia economiza adicional desconto fica ficam
    """
)
"""A sentence with one of these says that its value was worked out."""
NEGATIVE = words(
    """
    refund refunded credit credited debit debited owe owes overdrawn negative minus below down fell drop dropped loss
    lost reembolso estorno débito negativo menos abaixo queda caiu deve
    """
)
"""A sentence with one of these gives a sign in words."""
OWN_LENGTH = words("word sentence character paragraph palavra frase caractere parágrafo")
