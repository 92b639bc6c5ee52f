"""The word lists of the transcripts gates, in English and Portuguese together. They hold words, never sentences."""

from contractiq_eval.prose.lexicons.schema import listed, words

ACTIONS = {
    "cancel": words("cancel terminat unsubscrib discontinu revok clos encerr rescind fech"),
    "remove": words("delet remov eras exclu apag"),
    "pay": words("pay paid charg settl debit pag quit cobr"),
    "send": words("send sent transfer wire wiring issu mail email remit envi mand emit"),
    "refund": words("refund reimburs return credited reembols estorn devol"),
    "block": words("freez froz block lock suspend paus disabl deactivat bloque congel suspens desativ"),
    "unblock": words("unfreez unfroz unblock unlock reactivat activat enabl resum desbloque descongel ativ reativ"),
    "change": words(
        """
        chang updat modif edit move moving switch upgrad downgrad reschedul rebook exchang replac reset renam adjust
        add appl assign alter atualiz troc mud remarc reagend adicion aplic redefin
        """
    ),
    "book": words(
        "book reserv order purchas buy bought schedul creat open plac renew regist compr agend cria abr abert"
    ),
}
"""The stems of the verbs that do much the same."""
NOT_VERBS = words(
    """
    address addresses addition additional additionally applicable applicant application applications bookings closest
    cobertura comprehensive comprovante comprimento criança crianças editor exclusive exclusivo mandatory movie orders
    payee quite pagina páginas abril sentence sentido reservation reservations issues environment resume alternative
    alternatives alternatively alternativa alternativas ativo ativa emails creative apple
    """
)
ALSO_NOUNS = words("booking order reserva return issue email place compra")
ARTICLES = words("a an the your my our")
BEFORE_A_VERB = words("to please you i we can will and then") | {""}
SENDING = "send"
"""The kind whose verbs are used of money and of messages alike."""
SIDE_EFFECTS = frozenset({"pay", "send", "refund", "change"})
"""What a write of another kind may bring with it, as a cancellation does a refund."""

NEGATIONS = words(
    """
    not never cannot can't don't doesn't didn't won't wouldn't couldn't shouldn't isn't aren't wasn't weren't haven't
    hasn't dont cant neither nor nothing none unable não nunca nem jamais nada nenhum nenhuma
    """
)
CLAUSE_OPENERS = words("but however although though because so mas porém contudo porque pois então")

ASKERS = words("i me we you shall posso podemos devo quer deseja gostaria você confirma confirme confirm")
ASKING = words("confirm confirmation confirme confirmar confirmação reply say know responda diga avise")
"""They make a request for an answer of a sentence with no question mark."""
GOING_AHEAD = words(
    """
    proceed proceeding continue ahead go confirm confirmed confirming approve approved authorize authorise agree agreed
    accept prosseguir prossiga seguir siga segue continuar frente confirmo confirma confirmar confirme confirmado
    confirmada aprovo aprovado autorizo autorizado autoriza concordo aceito fazer faça faz make
    """
)
YES = words("yes yeah yep yup yea y affirmative sim positivo")
WEAK_YES = words(
    """
    sure absolutely certainly definitely course claro certeza
    ok okay alright right fine good great perfect correct sounds works deal exactly certo isso beleza perfeito ótimo
    combinado fechado bom bem ser exato correto acordo
    """
)
"""Beside a question, or before other words, these only acknowledge what was said."""
BIDDING = words("please do favor pode podem quero want like")
"""With only fillers beside them, these are a yes."""
FILLERS = BIDDING | words(
    """
    i i'm i'd i'll we you me it it's that that's this is am to of and then just now yet still really all by means let's
    let us for would with oh well hmm thanks thank actually anymore longer ready have will can so but the a shall should
    could thing
    eu você o por com que ainda agora mais já então e vou vamos estou está tá tudo obrigado obrigada mas em de mesmo
    """
)
STOPPING = words(
    """
    no nope nah wait stop hold nevermind forget scratch withdraw retract decline refuse undo abort disregard mind
    espera espere esperar pare peraí aguarde esquece esqueça desisto desisti retiro recuso deixa deixe negativo
    """
)
RETRACTIONS = listed(
    "second thought, second thoughts, changed my mind, change my mind, take that back, take it back, rather not, "
    "leave it, keep it, pensando bem, pensando melhor, mudei de ideia, melhor não, volto atrás"
)
NO_OBJECTIONS = listed(
    "no problem, no worries, no objection, no objections, why not, don't mind, sem problema, por que não"
)
CONDITIONS = words(
    """
    if unless whether once when after before until later tomorrow first maybe perhaps might only se caso quando assim
    após depois antes amanhã primeiro talvez só somente
    """
)
RESERVATIONS = NEGATIONS | CONDITIONS | words("or ou")
OPEN_QUESTIONS = words("what how why which who where quanto quanta qual quais como onde quem")
QUESTION_WORDS = OPEN_QUESTIONS | words("when quando que")

IRREGULAR_PASTS = words(
    "paid sent froze frozen unfroze unfrozen bought reset pago paga pagos pagas aberto aberta suspenso"
)
FINISHING = words(
    """
    done complete completed finished processed submitted successful successfully success succeeded through sorted
    handled resolved fixed arranged resolvi resolvemos resolvida cuidei providenciei finalizei fizemos set care made
    confirmed pronto prontinho feito feita fiz concluído concluída concluí realizado realizada realizei efetuado
    efetuada efetuei processado processada processei finalizado finalizada sucesso resolvido confirmado confirmada
    certo
    """
)
GENERALITIES = words("everything request action taken gone task solicitação pedido operação isto")
JUST_DID = words("acabei acabamos acabo")
SPEAKERS = words("i i've we we've")
PERFECTS = words("been now just successfully it's agora já acaba acabo acabei acabamos sucesso")
COPULAS = words("foi foram is are was were that's you're went está estão ficou deu")
UNREAL = (CONDITIONS - words("only só somente first primeiro")) | words(
    """
    will would can could may must should shall be being i'll we'll it'll you'll going need needs want like tried trying
    failed without no será serão seria ser vai vou irá pode posso poderá podem deve precisa sem falhou tentei seja for
    """
) - words("for")
"""Before a verb in its clause, these say that it has not happened, or not surely."""

GUESSES = words("or either between maybe perhaps possibly ou entre talvez possivelmente")
DENIALS = words("instead rather wrong incorrect false errado errada incorreto incorreta falso vez invés")
EXCLUSIONS = listed(
    "anything but, everything but, all but, other than, except, except for, far from, different from, no longer, "
    "tudo menos, tudo exceto, exceto, longe de, diferente de"
)
TOGETHER = words("together altogether combined juntos juntas somados somadas somando")
TOTAL = words("total sum soma")
LIMITS = words("before after by later earlier from starting antes depois após partir")
OPEN_ENDS = listed(
    "or more, or less, or so, or higher, or lower, or above, or below, or fewer, or later, or earlier, or longer, "
    "and up, at least, at most, ou mais, ou menos, ou antes, ou depois, no mínimo, no máximo"
)
NUMBERED = words("step option item point note source passage part passo etapa opção nota fonte parte")

TITLE_KEYS = ("title", "name", "label", "id", "source", "titulo", "nome")
NAMING_KEYS = words("name payee recipient beneficiary to merchant nome destinatário favorecido beneficiário para")
FREE_TEXT_KEYS = words(
    "reason note notes summary description message memo comment subject body text key motivo descrição mensagem"
)
QUANTITY_KEYS = words("quantity qty count quantidade")
