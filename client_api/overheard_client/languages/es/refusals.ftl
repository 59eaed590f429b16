### Model-translated from English. No native speaker has checked it.

## Anywhere

refusal-not-yourself = Eso solo se le puede hacer a otra persona.
refusal-person-not-here = Esa persona no está aquí.
refusal-not-talking = Primero tiene que estar hablando con alguien.
refusal-talk-first = Hable primero con { $person }.
refusal-item-not-here = Eso no está aquí.
refusal-not-carried = Usted no lleva eso.
refusal-item-locked = Ha ofrecido { $item } en un intercambio.
refusal-cannot-afford = Solo tiene { MONEY($gold) }.
refusal-money-locked = Ha ofrecido esa suma en un intercambio.
refusal-unknown-fact = Usted no sabe nada de eso.
refusal-never-heard = Nunca ha oído hablar de { $kind ->
        [agent] esa persona
        [item] ese objeto
        [room] ese lugar
       *[other] ese nombre
    }.
refusal-being-questioned = { $officer } le está interrogando.
refusal-held = Seguirá en { -cells } durante { wait }.
refusal-too-soon = Es demasiado pronto. Vuelva a intentarlo en { wait }.
wait = { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    }
refusal-protected = Nadie se atrevería a ponerle la mano encima a { $person }.

## Places and things

refusal-no-exit = Desde aquí no se llega allí.
refusal-private-room = No tiene permiso para entrar en { $room }.
refusal-room-full = Hay mucha gente en { $room }. Podrá hacerse un hueco en { wait }.
refusal-floor-full = Aquí el suelo ya está cubierto de { -currency }.
refusal-cannot-dispose = No tiene forma de hacer desaparecer las cosas.
refusal-kept-for-quests = Estos objetos andan desapareciendo, así que este se reserva un rato para quien tenga una misión.

## Talking

refusal-already-talking = Ya está hablando con { $person }.
refusal-in-questioning = { $person } está en pleno interrogatorio.
refusal-conversation-full = En esa conversación no cabe nadie más.
refusal-no-invitation = No hay ninguna invitación entre ustedes.
refusal-speech-off = Aquí están desactivados la charla libre y los gestos.
refusal-no-predicate = No existe ningún tipo de hecho llamado «{ $name }».
refusal-no-term = Un hecho así no tiene ningún dato llamado «{ $term }».
refusal-pattern-value = Una pregunta no puede dar ese valor a «{ $term }».
refusal-pattern-fact = Una pregunta solo puede referirse a un hecho que se cuente con ella.
refusal-unknown-question = Aquí nadie le está preguntando eso.
refusal-no-answer = Contado así, no responde a la pregunta.
refusal-nothing-to-withhold = Solo se pueden ocultar datos en una pregunta sobre un hecho concreto.
refusal-change-inner = Para cambiar esa historia, cuéntela directamente.
refusal-unknown-account = Nadie le ha contado esa versión.
refusal-lies-off = Aquí nadie puede mentir.
refusal-change-and-withhold = No puede cambiar y ocultar «{ $term }» a la vez.
refusal-no-term-to-withhold = No hay ningún dato llamado «{ $term }» que ocultar.
refusal-no-term-to-change = No hay ningún dato llamado «{ $term }» que cambiar.
refusal-too-deep = Son demasiados «dijo que dijo». Cuente la historia directamente.

## Lies

refusal-story-value = Una historia no puede dar ese valor a «{ $term }».
refusal-not-a-time = Una hora es un número de segundos en el reloj del mundo.
refusal-future = Esa hora todavía no ha llegado.
refusal-story-quest = Una historia solo puede mencionar una misión suya que se haya aceptado.
refusal-unknown-word = Aquí no existe ese { $term ->
        [station] juego
        [level] nivel
       *[outcome] resultado
    }.
refusal-enough-stories = Ya está bien de cuentos por ahora. Vuelva a intentarlo en { wait }.
refusal-nobody-blamed = No se acusa a nadie de eso.
refusal-account-or-doubt = Elija una versión o una duda, no las dos cosas.
refusal-cannot-doubt = Solo puede dudar de lo que sabe por boca de otros.
refusal-not-heard = No ha oído lo que dice { $person }.

## Trade

refusal-no-trade = No está comerciando con nadie.
refusal-already-trading = Termine o cancele antes su intercambio.
refusal-not-the-asker = Solo puede vender una respuesta a quien hizo la pregunta.
refusal-offered-twice = Ofrece el mismo hecho dos veces.
refusal-trade-changed = El intercambio acaba de cambiar. Revíselo.
refusal-price-not-met = Su precio es de { MONEY($price) }, y { $offered ->
        [0] no le ofrecen nada
       *[other] le ofrecen { MONEY($offered) }
    }.

## Quests

refusal-not-leader = Solo quien lidera una facción concede { -rank }, y solo dentro de ella.
refusal-too-many-given = Ha encargado demasiadas misiones. Retire antes alguna.
refusal-reward-and-supply = Un objeto no puede ser recompensa y material a la vez.
refusal-ends-away = Solo la misión de un líder puede acabar lejos de quien la encarga.
refusal-unknown-quest = No tiene esa misión.
refusal-not-accepted = Todavía no la ha aceptado.
refusal-already-taken = Ya la ha aceptado.
refusal-quest-over = Esa misión ya terminó.
refusal-too-many-taken = Tiene demasiadas misiones. Termine o abandone antes alguna.
refusal-find-giver = Busque a { $giver } para aceptar la misión.
refusal-wrong-item = No es eso lo que pide la misión.
refusal-no-proof = Contado así, no prueba que la misión esté cumplida.
refusal-done-before = Eso lo hizo antes de que se lo pidieran.
refusal-already-paid = Por eso ya le han pagado.
refusal-return-to-giver = Vuelva con { $giver } para entregarla.
refusal-more-to-do = Aún queda algo por hacer antes de entregarla.
refusal-goal-form = Un objetivo lleva un objeto si esa es su prueba y, si no, los hechos que lo prueban.

## Games

refusal-racing-them = Termine antes su carrera con esa persona.
refusal-no-station = Aquí no hay ningún juego así.
refusal-already-playing = Termine antes la partida que está jugando.
refusal-one-player = Ese juego es para una sola persona.
refusal-rival-playing = { $person } está en otra partida.
refusal-unknown-level = Los niveles de este juego son: { $levels }.
refusal-not-playing = No está jugando a nada.
refusal-game-begun = Ya es tarde para cancelarla: la partida ha empezado.
refusal-game-over = Esa partida ya terminó.
refusal-game-not-begun = La partida no ha empezado.
refusal-illegal-move = No puede hacer esa jugada.
refusal-not-your-turn = No es su turno.
refusal-time-up = Se le acabó el tiempo.
refusal-game-missed = La partida terminó mientras no había conexión.

## In a menu

refusal-no-known-crime = No sabe de ningún delito suyo que siga impune.
refusal-no-proof-yet = Todavía no tiene la prueba.
refusal-no-story-heard = No le ha oído contar nada últimamente.
refusal-no-rival-accounts = No ha oído versiones contrarias últimamente.
option-arrest-of = la detención de { $person }
option-money = { -currency }
option-emote-wave = saludar
option-emote-nod = asentir
option-emote-shrug = encogerse de hombros
option-emote-laugh = reír
option-emote-frown = fruncir el ceño
option-emote-bow = hacer una reverencia
option-deny-me = Decir que no fue usted
option-deny-event = Decir que nunca ocurrió
option-doubt-agent = Dudar de quién lo hizo
option-doubt-event = Dudar de que ocurriera
option-believe = Creer a { $person }
option-believe-doubt = Fiarse de su propia duda
option-version = { $label } (versión { $version })

## Joining, and the connection

refusal-unknown-faction = Aquí no existe esa facción.{ $count ->
        [0] {""}
       *[other] {" "}Elija { $factions }.
    }
refusal-bad-token = Su sesión se ha cerrado. Escriba su nombre y su contraseña.
refusal-bad-name = Ese nombre no sirve: { $why }.
refusal-by-invitation = Este mundo forma parte de un estudio. Use su propio enlace.
refusal-similar-name = Aquí nadie se llama «{ $name }», pero alguien tiene un nombre muy parecido.
refusal-many-joining = Está entrando demasiada gente desde su red.
refusal-wrong-password = Ese nombre ya existe, y esa no es su contraseña.
refusal-many-characters = Desde su red ya se han creado todos los personajes permitidos. Juegue con uno de ellos.
refusal-closed = La conexión se ha cerrado.
refusal-banned = La administración ha vetado a este personaje.
refusal-many-lookups = Hay demasiadas consultas desde su red. Espere un momento.
refusal-changing-servers = El juego está cambiando de servidor. Vuelva a intentarlo en un momento.
refusal-unknown-world = Ese mundo no existe en este servidor.
refusal-not-joined = No está jugando con ese personaje. Entre primero.
ended-logged-out = Ha cerrado la sesión.
refusal-many-reads = Está pidiendo demasiado a la vez. Espere un momento.
refusal-many-moves = Va más rápido de lo que permite el juego.
refusal-many-reports = La administración ya tiene sus avisos. Espere un minuto antes del siguiente.
refusal-many-guesses = Demasiadas contraseñas incorrectas. Espere medio minuto y vuelva a intentarlo.
refusal-many-guesses-in-all = Demasiadas contraseñas incorrectas. Espere un poco y vuelva a intentarlo.
refusal-many-actions = Vaya un poco más despacio.
refusal-many-joins = Está entrando demasiada gente desde su red. Vuelva a intentarlo en un momento.
refusal-report-yourself = No puede denunciar a su propio personaje.
refusal-report-stranger = No ha conocido a nadie así.
refusal-paused = El juego está en pausa un momento.
refusal-server-error = Algo ha fallado en el servidor.
refusal-unavailable = El juego está cerrado por el momento. Vuelva a intentarlo más tarde.
refusal-disconnected = Se ha perdido la conexión con el servidor.
ended-taken-over = Este personaje se acaba de abrir en otro sitio.
ended-password-reset = La administración ha cambiado su contraseña.
ended-kicked = La administración le ha sacado del juego.
ended-banned = La administración le ha vetado.

## What is wrong with something that was typed

unfit-control = no se admiten caracteres de control ({ $code })
unfit-either = indique { $one } o bien { $other }
unfit-twice = hay algo repetido en la lista
unfit-empty = está en blanco
unfit-long-name = un nombre tiene como mucho { $most } caracteres
unfit-name = un nombre necesita una letra o una cifra
invalid-missing = Falta el campo { $field }.
invalid-string-too-long = El campo { $field } es demasiado largo: admite { $limit } caracteres como mucho.
invalid-too-long = El campo { $field } es demasiado largo: admite { $limit } elementos como mucho.
invalid-extra-forbidden = En «{ $whole }» no existe ningún campo llamado { $field }.
invalid = El campo { $field } no es válido: { $why }.
unfit-string-type = debe ser un texto
unfit-string-unicode = debe ser un texto sin caracteres dañados
unfit-int-type = debe ser un número entero
unfit-float-type = debe ser un número
unfit-finite-number = debe ser un número corriente
unfit-bool-type = debe ser verdadero o falso
unfit-list-type = debe ser una lista
unfit-dict-type = debe ser un objeto
unfit-greater-than-equal = debe ser como mínimo { $limit }
unfit-greater-than = debe ser mayor que { $limit }
unfit-less-than-equal = debe ser como máximo { $limit }
unfit-less-than = debe ser menor que { $limit }
unfit-literal-error = debe ser { $limit }
unfit-string-too-short = debe tener al menos { $limit } caracteres
unfit-too-short = debe tener al menos { $limit } elementos
unfit-string-pattern-mismatch = tiene un espacio u otro carácter que no admite
unfit-blank = no puede estar en blanco
unfit-other = no es del tipo que corresponde
invalid-field-text = «texto»
invalid-field-title = «título»
invalid-field-name = «nombre»
invalid-field-password = «contraseña»
invalid-field-gold = «{ -currency }»
invalid-field-ranks = «{ -rank }»
invalid-field-price = «precio»
invalid-field-seconds = «segundos»
invalid-field-value = «valor»
invalid-field-target = «persona»
invalid-field-item = «objeto»
invalid-field-fact = «hecho»
invalid-field-action = «acción»
invalid-field-key = «clave»
invalid-field-account = «versión»
invalid-field-doubt = «duda»
refusal-many-notes = Puede guardar { $most } notas. Borre antes alguna.
refusal-long-notes = En sus notas caben { $most } caracteres en total, y { $more } más por cada acción que realice.

## Why a game ended. A game's own sentence has the id lost- and then its first six words.

ended-restart = El servidor se ha reiniciado.
ended-no-key = No se pulsó ninguna tecla.
lost-a-shot-stuck-below-the-line = Un disparo se quedó por debajo de la línea, y con eso acaba la partida.
lost-a-piece-stuck-out-above-the = Una pieza sobresalió por arriba, y con eso acaba la partida.
lost-time-ran-out = Se acabó el tiempo.
lost-the-player-was-knocked-out = El personaje quedó fuera de combate.
lost-the-rats-ate-the-last-sack = Las ratas se comieron el último saco.
lost-too-many-bottles-found-their-mark = Demasiadas botellas dieron en el blanco.
lost-a-pear-hit-the-ferry = Una pera alcanzó la barca de pasajeros.
lost-the-watch-made-one-catch-too = Los vigilantes hicieron una captura de más.
lost-the-geese-bit-once-too-often = Los gansos dieron un picotazo de más.
lost-too-many-roof-tiles-found-their = Demasiadas tejas dieron en el blanco.
