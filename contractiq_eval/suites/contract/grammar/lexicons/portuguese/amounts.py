"""What an amount, a count or a fraction is said to be, in Portuguese."""

from contractiq_eval.suites.contract.grammar.lexicons.schema import Kinds, QuantityRole

TERMS = {
    "TIMES": "× x vezes multiplicad(o,a,os,as)_FOR",
    "PER-MONTH": "(por,ao,/,cada,todo)_(mês,período) mensais mensalmente cada",
    "COMES-TO": """IS LABEL ADVERB de em bate atinge fecha resulta a por no valor montante importe total
        totaliza(ndo,ria) soma chega sai dá ficou equivale(nte) corresponde(nte) alcança monta importa perfaz(endo) o
        calculada estimada apurada fixada devida prevista aplicável final exatamente cerca aproximadamente vai aprox""",
    "OTHER-COST": """caução depósito crédito(s) reembolso estorno desconto instalação implantação adesão ativação
        equipamento(s) juros imposto(s) tributo(s) seguro frete treinamento atraso atrasad(a,o) teto migração
        fatura_(vencida,anterior,em-aberto,pendente,avulsa) licença""",
    "BALANCE": "saldo base FEES REMAINING LEFT subtotal restante",
    "KIND-OF": "rescisória contratual compensatória antecipada total (por,de,pela)_CANCELLATION",
    "COSTS": "custa(r,rá,ria) custo sai(ria)_por (fica,fecha)_em gera(rá,ria) acarreta implica",
    "OWE": """deve(rá,ria,ndo) devid(o,a,os) arca(r,rá,ria) desembolsa(r,rá,ria) desembolso indenizar ressarcir
        reembolsar recolher quitar""",
    "PERIODS": "período períodos mensalidade parcela meses ciclos FEES boletos",
    "ROUGHLY": """cerca_de quase aproximadamente mais_de menos_de equivale(nte)_a mesmo-que igual_a corresponde_a
        menos_do?_que mais_do?_que valor_de equivalentes_a correspondentes_a""",
    "THAT-AMOUNT": "ela o_(valor,total,montante) o_valor_(correto,certo,devido) (esse,este)_valor",
    "LIMIT": """(menos,mais,menor,maior,abaixo,acima,inferior,superior)_do?_(de,que,a) não_chega_a passa_de até supera
        ultrapassa excede no_(máximo,mínimo) (pelo,ao)_menos a_partir_de""",
    "STAYING": "ficar ficasse permanecer permanecesse manter continua segue",
}

AMOUNTS: Kinds[QuantityRole] = [
    # Denied: "e não R$ 4.800".
    (
        QuantityRole.UNRELATED,
        """
        NOT ~3 verdade|caso que ~8 @AMOUNT
        @AMOUNT ~4 QUESTION NO
        se ~6 , ~3 PENALTY seria de? @ZERO
        não|nem|em-vez|ao-invés|em-lugar IS|paga(rá,ria)|deve|custa? OF|THE? @AMOUNT
        """,
    ),
    # A limit: "menos de R$ 4.800".
    (
        QuantityRole.BOUND,
        """
        LIMIT de? @MONEY
        @MONEY ou mais|menos
        """,
    ),
    (QuantityRole.MONTHLY_PENALTY, "PENALTY KIND-OF* COMES-TO* @MONEY para|a? PER-MONTH"),
    # A step of the arithmetic, or the share of one month's fee.
    (
        QuantityRole.OTHER,
        """
        @AMOUNT|FIGURE ~3 ,? TIMES|÷|dividid(o,os)_FOR
        TIMES THE? @AMOUNT|FIGURE
        @MONEY ,?_ou_MONEY? mais_(caro,cara,barato,barata)|a_(mais,menos)
        @MONEY FOR|para cada um_&END|um_OF|MONTHS|mês|período
        FEES , @MONEY ao_todo|no_total
        SHARE OF|sobre|a THE? ~1 @MONEY
        @MONEY por|para? cada? mês|período REMAINING|OF
        PENALTY|SHARE ..8 é|são|=|ou|dá|dão|seja_,|equivale(m)_a|resulta_em|, @MONEY PER-MONTH
        @MONEY PER-MONTH ,|OPEN|- que_é|ou|ou_seja_,|isto_é_,? SHARE OF
        uma_FEE_,|(cada,por,uma)_FEE_~2_&LABEL|(cada,por)_(mês,período)_~5 LABEL? @MONEY
        @MONEY (por,ao,/)_ano|anuais
        REMAINING vale(m)|soma(m) @MONEY
        base da|de_cálculo_da PENALTY LABEL|IS COMES-TO* @MONEY
        PENALTY ~2 sobre ~3 @MONEY
        """,
    ),
    # The penalty by name.
    (
        QuantityRole.PENALTY,
        """
        PENALTY KIND-OF* ASIDE? COMES-TO* @AMOUNT|FIGURE
        PENALTY KIND-OF* OPEN @AMOUNT CLOSE
        PENALTY ~3 , no_(valor,montante,importe,total)_de|de|que|fixada COMES-TO* @MONEY
        @AMOUNT de|da|em|como|a_título_de|(para,referentes,referente,relativos)_~1_a PENALTY
        @MONEY ,? que? é a|o_valor_da PENALTY &END|FOR|OF|devida|rescisória
        """,
    ),
    # Something else altogether: a deposit, a credit, a total with the fees for the notice period.
    (
        QuantityRole.UNRELATED,
        """
        OTHER-COST ~4 LABEL? @MONEY
        @MONEY ~3 OTHER-COST
        @MONEY ~2 ,? incluindo|contando|somando ~3 FEES|FEE ~3 NOTICE
        """,
    ),
    # The monthly fee.
    (
        QuantityRole.FEE,
        """
        @MONEY de FEE
        @MONEY IS o_valor_da? THE|sua? FEE &END
        FEE ASIDE? atual|normal|regular|vigente|contratada|contratual? COMES-TO* @MONEY|FIGURE
        FEE OPEN @MONEY CLOSE
        COUNT FEES mensais? REMAINING? de|a @MONEY
        """,
    ),
    (
        QuantityRole.MONTHLY,
        """
        MONTHS REMAINING? a @MONEY
        @MONEY cada|por_período
        @MONEY PER-MONTH ,? durante|IN|FOR|sobre|ao_longo_OF THE? MONTHS|COUNT
        a razão de @MONEY PER-MONTH
        SHARE ..8 OPEN @MONEY PER-MONTH
        """,
    ),
    (QuantityRole.FEE, "@MONEY PER-MONTH"),
    # The balance, and what staying or the notice period costs.
    (
        QuantityRole.OTHER,
        """
        @MONEY ~3 durante|IN|FOR|OF THE? ~2 NOTICE
        @MONEY ~4 se ~2 ficasse|ficar|permanecesse|permanecer|mantivesse
        STAYING|deixa(ria)_de|economia|economiza(r,ria)|poupa(r,ria)|NOTICE_LABEL ~9 @MONEY
        ficar|ficasse|permanecer|permanecesse|economia|diferença ~5 LABEL|,|IS_de ~4 @MONEY
        cumprir|completar THE COMMITMENT ~3 @MONEY
        """,
    ),
    # What leaving costs.
    (
        QuantityRole.PENALTY,
        """
        PENALTY ~11 ASIDE? IS|LABEL|totaliza|soma|chega|sai|dá|ficou|alcança COMES-TO* @AMOUNT
        PENALTY|cobrança_única ..10 ;|,|-|e|mas|.|QUESTION THAT-AMOUNT COMES-TO* @MONEY
        PENALTY ~4 NOT? ~2 MONEY ,? mas|ou|e_sim sim? de? @MONEY
        PENALTY ~9 em @MONEY
        EXIT ~6 COSTS ~4 LABEL? @MONEY
        custo|preço|valor|pagar|total|cobrança|devido|conta OF|TO|FOR|IN ~1 EXIT ~5 LABEL? @MONEY
        @MONEY ~3 para|pra|FOR|se|caso|IN ~1 EXIT
        @MONEY , que é quanto|o_que custa
        custo|valor ~2 OF|TO ~1 EXIT ~2 , ..9 , COMES-TO* @MONEY
        CANCEL|LEAVE|CONTRACT_&pagando|compromisso_&pagando ~3 ,? por|ao_custo_de|pagando|pagamento_de ADVERB? @MONEY
        quitad(o,os)|pag(o,os)|quitando|pagando THE @MONEY , ~4 livre|liberad(o,a)|LEAVE
        """,
    ),
    # The price of a thing that has nothing to do with the contract.
    (QuantityRole.UNRELATED, "START THE|cada ~5 UNKNOWN custa(m) @MONEY"),
    (QuantityRole.OTHER, "BALANCE|MONTHS|PERIODS|MONEY ~5 ASIDE? LABEL|,_que|,_ou? somam|totalizam? COMES-TO* @MONEY"),
    (
        QuantityRole.PENALTY,
        """
        OWE ~4 LABEL? @MONEY
        pagar(á,ia)|custar(á,ia)|cobrados|sai(ria)_por COMES-TO* @MONEY
        custo|quanto_(custa,paga,fica)|valor_a_pagar|total_a_pagar COMES-TO* @MONEY
        """,
    ),
    # One amount among several is more likely a step of the arithmetic.
    (
        QuantityRole.OTHER,
        """
        MONEY ..12 @MONEY
        @MONEY ..12 MONEY
        @MONEY ~6 FEE|BALANCE|normal|normais|habitual|habituais
        FEE|habitual|normal|assinatura|plano ..6 @MONEY
        """,
    ),
    # Any other amount in a sentence on leaving.
    (
        QuantityRole.PENALTY,
        """
        PENALTY|EXIT ..10 @MONEY
        @MONEY ..10 PENALTY|EXIT
        """,
    ),
]

PERIODS: Kinds[QuantityRole] = [
    # A rough figure, the penalty in months of fees, or the months of the notice period.
    (
        QuantityRole.OTHER,
        """
        ROUGHLY THE|pagar? @COUNT|MONTHS
        @COUNT|MONTHS ~5 NOTICE
        @MONTHS e alguns|uns|poucos|pouco
        MONTHS e @MONTHS
        """,
    ),
    (
        QuantityRole.PERIODS,
        """
        @NUMBER PERIODS mensais|de_cobrança? ainda? REMAINING
        @MONTHS OF_COMMITMENT|OF_CONTRACT? ainda? REMAINING
        LEFT|ainda_THERE-IS ADVERB? @MONTHS|NUMBER_&PERIODS
        @MONTHS que ainda? serão|seriam cobrados
        PERIODS ~2 REMAINING|cobrad(os,as)|considerad(os,as)|IN_cálculo ~3 LABEL|IS @NUMBER|MONTHS
        START PENALTY? períodos|meses|COMMITMENT_REMAINING LABEL @NUMBER|MONTHS
        SHARE OF|sobre THE? @MONTHS|COUNT_&PERIODS
        @NUMBER|MONTHS PERIODS? mensais? TIMES|a|de MONEY
        MONEY|PERCENT PER-MONTH? TIMES @NUMBER|MONTHS
        @NUMBER períodos|ciclos
        quantos|quantas|(número,quantidade,total)_de PERIODS ~6 IS|LABEL de? @COUNT
        são @COUNT os|as PERIODS
        PENALTY ~3 considera|cobre|abrange|sobre THE? @MONTHS|COUNT_&PERIODS
        """,
    ),
]

FRACTIONS: Kinds[QuantityRole] = [
    (
        QuantityRole.OTHER,
        "mês_e|ano_e|primeira|segunda|última|quase|por|no|mais_(de,da)|menos_(de,da)|cerca_de @FRACTION",
    ),
    (
        QuantityRole.RATE,
        """
        @FRACTION OF ~3 FEES|FEE|saldo|MONEY|valor(es)|total|montante|que|restante
        @FRACTION OF THE? MONTHS|meses REMAINING
        @FRACTION disso|dele|delas
        taxa|alíquota|fração|percentual|proporção|PENALTY|paga(r,rá,ria)|cobra|deve|retém|TIMES COMES-TO* THE? @FRACTION
        LABEL @FRACTION &END
        PENALTY ..10 @FRACTION OF !COMMITMENT|prazo|CONTRACT
        """,
    ),
]
