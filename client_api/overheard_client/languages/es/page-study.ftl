### Model-translated from English. No native speaker has checked it.

## Every page

study-steps = Pasos del estudio
study-step-consent = Consentimiento
study-step-instructions = Instrucciones
study-step-game = Juego
study-step-questions = Preguntas
study-step-finish = Fin
study-opening = Abriendo el estudio
study-moment = Un momento…
study-outage = Se ha perdido la conexión, pero no sus respuestas. Deje esta página abierta y continuará por sí sola.

## Consent

study-consent-title = Antes de empezar
study-consent-agree = Acepto participar
study-consent-decline = No acepto

## Instructions and the waiting room

study-instructions-title = Cómo funciona
study-instructions-note = La partida puede empezar en cuanto pulse el botón.
study-ready = Quiero empezar
study-waiting-title = Esperando al resto del grupo
study-waiting-present =
    { $present ->
        [one] Ha llegado { $present } de { $needed } participantes.
       *[other] Han llegado { $present } de { $needed } participantes.
    }
study-waiting-time = Espera máxima restante: { $time }.
study-waiting-note = Deje esta página abierta. Cuando empiece la partida, sonará un aviso y cambiará el título de esta pestaña. Si no puede empezar a tiempo, le indicaremos cómo terminar y podrá marcharse.

## Play

study-tab-begun = ▶ ¡La partida ha empezado! · { $study }
study-tab-playing = Jugando · { $study }
study-bar = Estudio
study-begun-title = La partida ha empezado
study-begun = La partida ha empezado.
study-entering = Entrando en la partida…
study-left-title = Ha salido de la partida
study-banned = Quien dirige el estudio ha puesto fin a su partida.
study-rejoin = Volver a entrar
study-time-left = Quedan { $time }
study-time-stopped = (en pausa)
study-quests-done =
    { $needed ->
        [one] { $done } de { $needed } misión
       *[other] { $done } de { $needed } misiones
    }
study-game-over = La partida ha terminado. ¡Gracias por jugar!
study-dropped-out = Estuvo demasiado tiempo fuera y la partida siguió sin usted. Aun así, nos gustaría saber qué le pareció.

## Rating a quest

study-rating-open = Valore su misión
study-rating-due = Tiene una misión por valorar.
study-rating-title = ¿Qué le pareció esa misión?
study-rating-completed = Completada
study-rating-not-completed = Sin completar
study-rating-send = Enviar valoración
study-rating-later = Más tarde
study-rating-late = Falta valorar esta misión.

## Questions

study-page-number = Página { $page } de { $pages }
study-survey-note = Sus respuestas se guardan sobre la marcha, y puede cambiarlas hasta que pase de página.
study-next-page = Página siguiente
study-finish-survey = Terminar la encuesta
study-optional = (opcional)
study-choose-several = Marque todas las que correspondan.
study-clear-answer = Borrar esta respuesta
study-characters-left = Caracteres restantes: { $count }
study-number-hint =
    { $limits ->
        [both] Un número entre { $least } y { $most }.
        [least] Un número igual o mayor que { $least }.
        [most] Un número igual o menor que { $most }.
       *[none] Un número.
    }
study-number-fault =
    { $limits ->
        [both] Escriba en cifras un número entre { $least } y { $most }.
        [least] Escriba en cifras un número igual o mayor que { $least }.
        [most] Escriba en cifras un número igual o menor que { $most }.
       *[none] Escriba un número en cifras.
    }
study-number-ambiguous = Ese número puede leerse de dos maneras. Escriba { $whole } o { $decimal }.
study-unanswered = Por favor, responda a esta pregunta.
study-faults =
    { $count ->
        [one] Hay una pregunta por revisar.
       *[other] Hay { $count } preguntas por revisar.
    }
study-number-unsaved = Hay un número sin guardar
study-saving = Guardando…
study-unsent = Aún sin enviar
study-saved = Respuestas guardadas

## The debriefing and the code

study-finishing = Terminando
study-debriefing-title = Acerca de este estudio
study-finish = Terminar
study-show-code = Ver mi código
study-code = Su código de finalización
study-copy = Copiar
study-copied = Copiado.
study-code-selected = El código está seleccionado. Cópielo como cualquier otro texto.
study-give-code = Entregue este código a quien le envió la invitación. Podrá volver a verlo con su enlace.
study-follow-link = Para terminar, abra el enlace de abajo.
study-link-or-code = Para terminar, abra el enlace de abajo o introduzca este código en Prolific.
study-done-already = Si ya lo hizo, no tiene que hacer nada más.
study-finish-at = Terminar en { $site }
study-no-code = Avise a quien le envió la invitación de que ha participado.

## Endings

study-completed-title = Gracias por participar
study-completed = Ha terminado, y todas sus respuestas están guardadas.
study-released-title = No se pudo empezar una partida a tiempo
study-released = No coincidieron suficientes participantes, y no queremos quitarle más tiempo. No es culpa suya. Gracias por esperar.
study-dropped-title = Gracias por su tiempo
study-dropped = Sentimos que su partida se interrumpiera.
study-withdrawn-title = Se ha retirado del estudio
study-withdrawn = Hemos borrado su identificador, sus respuestas y todo lo que dijo en el juego. Gracias por su tiempo.
study-declined-title = Gracias por su interés
study-declined = Ha decidido no participar, y no hay ningún problema. No hemos guardado su identificador.
study-close-page = Puede cerrar esta página.
study-reread = Volver a leer la información
study-full-title = Este estudio ya no tiene plazas
study-full = Se han ocupado todas las plazas. Gracias de todos modos por venir.
study-full-next = Avise a quien le envió la invitación. Puede cerrar esta página.
study-bad-link-title = Este enlace no funciona
study-bad-link-next = Quien le envió la invitación puede mandárselo de nuevo.

## For those who came from Prolific. Leave "Cancel participation" and NOCODE as they are.

study-prolific-back = Volver a Prolific
study-prolific-return = En Prolific, cancele su participación con «Cancel participation». No le perjudicará.
study-prolific-no-code = Este estudio no tiene código de finalización. En Prolific, escriba NOCODE en su lugar.
study-prolific-claim = Para cobrar por su tiempo, escriba por Prolific a quien dirige el estudio. Después, cancele su participación con «Cancel participation». No le perjudicará.
study-prolific-bad-link = Vuelva a abrir el estudio desde Prolific. Si no funciona, avise allí a quien lo dirige y cancele su participación con «Cancel participation». No le perjudicará.

## Withdrawing

study-withdraw = Retirarse del estudio
study-withdraw-short = Retirarse
study-withdraw-title = ¿Quiere retirarse del estudio?
study-withdraw-right = Puede retirarse en cualquier momento, sin dar explicaciones.
study-withdraw-erases = Se borrarán su identificador, sus respuestas y todo lo que haya dicho en el juego. Lo que hizo su personaje quedará en el registro de la partida, sin su identificador ni el nombre del personaje.
study-withdraw-final = Esto no se puede deshacer.
study-withdraw-payment = La página siguiente explica cómo solicitar el pago o los créditos que le correspondan.
study-withdraw-stay = Seguir en el estudio
study-withdraw-confirm = Retirarme y borrar mis respuestas
study-withdrawing-title = Tramitando su retirada
study-withdrawing = Ha pedido retirarse. Deje esta página abierta hasta que se lo confirme.
study-withdrawing-check = Si se cierra antes, vuelva a abrir su enlace para comprobarlo.
