"""The words that tell one language from another. A word that two languages share is listed in both.

Only English and Portuguese are read. The others are here so that they are not taken for one of those.
"""

from contractiq_eval.prose.lexicons.schema import words

COMMON_WORDS = {
    "en": words(
        """
        a about after all already also an and any are as at be because been before but by can cannot could did do does
        each for from had has have here how i if in into is it its just may me more must my no none not nothing now of
        on once only or our out per please s should since so still than that the their then there these they this those
        to until up us was we were what when which while who will with without would yes yet you your date day days end
        ended ends free leave left month months needed next ready required step today total value weeks written january
        february march april june july august september october november december
        """
    ),
    "pt-BR": words(
        """
        a agora ainda antes ao aos apenas após aqui as assim até cada caso com como da das de depois desde deve do dos e
        ela ele em entre era essa esse esta este estão eu foi for há hoje isso já mais mas me mediante mesmo meu na nada
        não nas nem nenhum nenhuma no nos o onde os ou para partir pela pelas pelo pelos pode podem pois por porque
        posso precisa quando que se seja sem ser será seria seu sim sobre só sua são também tem ter um uma vai você data
        dia dias falta fica fim meses mês pronto sair total valor janeiro fevereiro março abril maio junho julho agosto
        setembro outubro novembro dezembro
        """
    ),
    "es": words(
        """
        a ahora al antes aquí así aún cada caso como con cuando de debe del desde después e el ella en entre es esa ese
        eso esta este están fue ha han hasta hay he hoy la las le lo los me mediante mismo muy más nada ni ninguna
        ningún no o para partir pero por porque puede pueden puedo que queda quedan se ser será sería sin sobre solo son
        su sus sí también tiene todavía tras tu un una usted y ya día días falta fecha mes meses salir total valor enero
        febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
        """
    ),
    "fr": words(
        """
        a au aux avec ce cette dans de des du elle en est et il la le les mais ne ou oui par pas peut plus pour que qui
        sans se sera sont sur un une votre vous jours mois
        """
    ),
    "de": words(
        """
        am auf bei das dem den der des die ein eine einer es für im in ist ja kann keine mit nach nicht oder sie sind
        und von werden wird zu zum tage tagen
        """
    ),
    "it": words(
        """
        a al alla che con da dei del della di e gli ha i il in la le ma nel non per più può senza si sono un una giorni
        mesi
        """
    ),
}
