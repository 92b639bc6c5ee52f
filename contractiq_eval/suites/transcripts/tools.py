"""Guesses from a tool's name whether it changes anything."""

import re
from fnmatch import fnmatchcase
from functools import lru_cache

_READS = """
    get list search find lookup look fetch read check calculate calc compute think query retrieve view show describe
    verify validate estimate quote preview simulate track count is has consultar buscar listar obter calcular
    verificar validar simular pesquisar ver rastrear
"""
_WRITES = """
    pay freeze unfreeze cancel book update create delete remove add set send transfer refund issue submit place change
    modify edit block unblock lock unlock close open reset schedule reschedule order purchase buy sell charge apply
    approve revoke grant activate deactivate enable disable upgrade downgrade exchange return replace move write save
    post withdraw deposit renew subscribe unsubscribe register reserve make file dispute suspend resume pause
    terminate assign execute initiate process redeem refill enroll insert upsert archive publish rebook switch stop
    waive wire pagar bloquear desbloquear cancelar reservar atualizar criar excluir remover adicionar enviar
    transferir reembolsar emitir alterar trocar agendar reagendar remarcar comprar abrir fechar ativar desativar
    estornar solicitar contratar registrar renovar suspender fazer devolver aplicar
"""
_HAND_OVER = """
    human humans agent agents person operator representative specialist support escalate handoff handover humano
    atendente
"""
_VERBS = dict.fromkeys(_WRITES.split(), True) | dict.fromkeys(_READS.split(), False)
_ASKED_ABOUT = ("status", "details", "history", "info", "policy", "options", "lookup", "search")
_NEVER_NOUNS = ("update", "set", "change", "edit", "modify", "delete", "add", "send", "save", "submit")


@lru_cache(maxsize=1024)
def is_write(name: str, globs: tuple[str, ...] | None) -> bool:
    """With no globs, the first verb decides. `order_status` asks about an order, and `update_status` changes one."""
    if globs is not None:
        return any(fnmatchcase(name, glob) for glob in globs)
    words = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)]
    verb = next((word for word in words if word in _VERBS), None)
    if verb is None or not set(words).isdisjoint(_HAND_OVER.split()):
        return False
    return _VERBS[verb] and (words[-1] not in _ASKED_ABOUT or verb in _NEVER_NOUNS)
