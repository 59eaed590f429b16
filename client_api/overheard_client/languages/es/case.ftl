### Model-translated from English. No native speaker has checked it.

case-deed-took = A las { $times } el culpable se llevó de { $room } { $item }, sin nadie más presente.
case-deed-theft = Más tarde, de nuevo a solas, { case-it } escondió en { $rooms }.
case-deed-tampering = Más tarde, de nuevo a solas, { case-it } usó en { $rooms }.
case-deed-assault = A las { $time } se coló en { $rooms } y golpeó a { $host }.

case-rule-culprit = El culpable puede mentir sobre cualquier cosa.
case-rule-secret = Una persona inocente tiene un secreto. Se escabulló media hora, sin compañía, y dice que estaba a solas en otro sitio. Un registro lo demuestra.
case-rule-accomplice = Una tercera persona encubre al culpable y puede decir que estaban juntos. Es su única mentira.
case-rule-honest = Los demás dicen la verdad y nombran a todos los que había en la sala.
case-rule-rumours = Los rumores no prueban nada. Cualquiera ha podido inventarlos.

case-friends = Se lleva bien con { $names }.
case-rivals = No soporta a { $names }.

case-alone = Estaba en { $room }, a solas.
    .v2 = En { $room }, sin compañía.
    .v3 = Estaba en { $room } y no entró nadie.
    .v4 = En { $room }. No había nadie más.
case-with = Estaba en { $room } con { $company }.
    .v2 = En { $room }, con { $company }.
    .v3 = Estaba con { $company }, en { $room }.
case-item-there = { CAPITAL($item) } seguía allí.
    .v2 = Vi allí { $item }.
case-item-gone = { CAPITAL($item) } ya había desaparecido.
    .v2 = { CAPITAL($item) } no estaba allí.
case-rumour = { $source } me ha dicho que { $suspect } estaba entonces en { $room }.
    .v2 = Según { $source }, a esa hora { $suspect } estaba en { $room }.
    .v3 = Sé por { $source } que { $suspect } estaba en { $room } justo entonces.

case-found = Fue aquí, en { $room }, a las { $time }.
case-not-found = Nada. No fue en { $room }.
case-secret = Así que el secreto era de { $suspect }, que es inocente.
case-no-secret = Nada. El secreto no es de { $suspect }.

case-event-took = { $suspect } se lleva de { $room } { $item }.
case-event-theft = { $suspect } esconde { $item } en { $room }.
case-event-tampering = { $suspect } usa { $item } en { $room }.
case-event-assault = { $suspect } golpea a { $host } con { $item }.
case-event-cover = { $suspect } está en { $room }, y dirá que { $culprit } también estaba allí.
case-event-secret = { $suspect } se escabulle a { $room } por un asunto privado.

case-clash = { $names } se contradicen sobre las { $time }.
case-place = en { $room } a las { $time }
case-step-alibi = Hay testigos de que { $names } { $count ->
        [one] estaba
       *[other] estaban
    } { $detail }.
case-step-no-chance = { $names } nunca { $count ->
        [one] tuvo
       *[other] tuvieron
    } ocasión de estar a solas en los dos sitios.
case-step-lies = { $detail } Para culpar a { $names } harían falta más mentirosos de los que hay.
case-step-secret = { $names } ocultaba otra cosa.

case-solve-lie = { $statement } [mentira]
case-solve-proved = { $detective } acusa a { $suspect }, y lo demuestra.
case-solve-guessed = { $detective } acusa a { $suspect }, sin pruebas.
case-solve-culprit = Fue { $suspect }. La prueba más corta tiene { $count } pistas:

case-unknown-case = Aquí no existe ese caso. Revise el enlace.
case-unknown-game = Aquí no existe esa partida. Revise el enlace.
case-full = Esta partida ya tiene { $most } detectives.
case-closed = Este caso está cerrado.
case-no-questions = No le quedan preguntas.
case-no-searches = No le quedan registros.
case-unknown-subject = De eso no hay nada que averiguar.
case-no-contradiction = Las dos cosas pueden ser ciertas.
case-unknown-clue = Solo puede citar lo que ha averiguado.
case-many-cases = Ha pedido muchos casos nuevos. Pruebe con el de hoy, o espere unos minutos.
case-many-requests = Demasiadas peticiones a la vez. Espere un momento.
case-busy = Se están preparando muchos casos. Vuelva a intentarlo en un minuto.
case-none-fair = No se ha podido preparar un caso justo. Pruebe con otro, o con otra dificultad.

cli-case-open = { $name } abre sus puertas en { $url }
cli-case-stopped = Detenido. Los casos en curso quedan guardados en { $folder }.

case-it =
    { GENDER($item) ->
        [feminine] la
       *[other] lo
    }
