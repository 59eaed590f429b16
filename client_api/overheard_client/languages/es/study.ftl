### Model-translated from English. No native speaker has checked it.

## The scale of a question that has no `choices`, from 1 to 5

study-agreement-1 = Totalmente en desacuerdo
study-agreement-2 = En desacuerdo
study-agreement-3 = Ni de acuerdo ni en desacuerdo
study-agreement-4 = De acuerdo
study-agreement-5 = Totalmente de acuerdo

## A participant's character gets one name from each list. They should suit any gender.

study-first-names = Álex, Ariel, Azul, Cris, Cruz, Dani, Denis, Edén, Fran, Gabi, Índigo, Jade, Luan, Mar, Noa, Ónix, Reyes, René, Sol, Trini
study-last-names = Arce, Brezo, Campos, Encinas, Fresno, Jara, Laguna, Olmo, Prado, Robles, Sierra, Vega

## Before the page has started

study-tab-unstarted = Un estudio
study-unstarted = Abriendo el estudio… Si no ocurre nada, active JavaScript o abra su enlace en un navegador actualizado.

## Getting in

study-use-link = Abra el estudio desde el enlace que recibió.
study-link-incomplete = Este enlace está incompleto. Ábralo desde su invitación.
study-link-unknown = Este enlace no es de este estudio. ¿Lo ha copiado entero?
study-link-expired = Este enlace ha caducado.
study-link-unsigned = Prolific no ha firmado este enlace para este estudio.
study-link-unchecked = Ahora mismo no se puede comprobar la firma de Prolific de este enlace.
study-only-prolific = Este estudio solo admite participantes de Prolific.
study-only-links = Para este estudio necesita el enlace personal que le enviaron.
study-no-places = Gracias por venir, pero este estudio ya no tiene plazas.
study-network-joined = Demasiadas personas se han unido a este estudio desde su red.
study-was-rehearsal = Esto fue un ensayo con bots y no admite participantes.

## Play and answers

study-play-ended = La partida ha terminado.
study-page-sent = Esa página ya se envió.
study-answer-needed = Falta responder: { $question }
study-answer-above = Su respuesta a «{ $question }» no puede ser mayor que { $limit }, que es lo que respondió a «{ $other }»
study-answer-not-option = Elija entre las opciones ofrecidas.
study-answer-not-point = Elija un punto de la escala.
study-answer-not-number = Escriba un número entre { $least } y { $most }.
study-answer-too-long = Escriba como máximo { $count } caracteres.
