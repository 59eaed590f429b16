### Model-translated from English. No native speaker has checked it.

terminal-ask-name = Nombre (si es nuevo, se crea un personaje):
terminal-ask-password = Contraseña:
terminal-ask-faction = Facción, si el personaje es nuevo (Intro si le da igual):
terminal-needs-login = Para jugar hacen falta un nombre y una contraseña.
terminal-welcome = Escriba `{ typed-command-help }` para ver las órdenes.
terminal-refused-disconnected = Se ha perdido la conexión con el servidor.
terminal-refused-too_large = Eso es demasiado largo para enviarlo.

terminal-usage-look = {"["}NOMBRE]
terminal-usage-go = LUGAR
terminal-usage-talk = {"["}PERSONA]
terminal-usage-facts = {"["}CUÁNTOS] [TEMA]
terminal-usage-quests = {"["}MISIÓN]
terminal-usage-answer = {"["}HECHO]
terminal-usage-game = {"["}JUGADA]
terminal-usage-options = {"["}NOMBRE]
terminal-usage-do = NÚMERO [VALORES]
terminal-usage-news = { typed-word-all }|{ typed-word-some }|{ typed-word-off }
terminal-usage-wait = {"["}SEGUNDOS|{ typed-word-quest }]
terminal-usage-help = {"["}ORDEN]
terminal-usage-accounts = {"["}HECHO]
terminal-usage-believe = VERSIÓN
terminal-usage-doubt = HECHO [{ typed-word-who }]
terminal-usage-source = HECHO
terminal-usage-accuse = PERSONA [HECHOS]
terminal-usage-deny = HECHO [{ typed-word-me }]
terminal-usage-invent = SUCESO VALORES
terminal-usage-overturn = {"["}PERSONA]
terminal-help-look = Describe el lugar, una persona o una cosa.
terminal-help-go = Camina a una salida o a cualquier lugar de su mapa.
terminal-help-talk = Propone a alguien hablar, o acepta si se lo han propuesto.
terminal-help-me = Muestra su { -rank }, su saldo y lo que lleva.
terminal-help-map = Enumera los lugares donde ha estado, con sus salidas.
terminal-help-laws = Enumera las leyes: qué es delito, quién lo castiga y cómo.
terminal-help-facts = Enumera sus últimos hechos. Un número pide más; un nombre, `{ typed-word-crimes }` o `{ typed-word-all }` elige cuáles.
terminal-help-quests = Enumera sus misiones, o muestra una con su historia.
terminal-help-answer = Enumera los hechos que responden a lo que le preguntan, o responde con uno.
terminal-help-pass = Dice que no tiene respuesta para lo que le preguntan.
terminal-help-game = Hace una jugada, o muestra los juegos de este lugar.
terminal-help-options = Enumera todo lo que puede `{ typed-command-do }` ahora, en general o con una persona o cosa.
terminal-help-do = Hace una de las cosas que enumeró `{ typed-command-options }`.
terminal-help-news = Elige cuánto se muestra de lo que van haciendo los demás.
terminal-help-wait = Deja pasar unos segundos, o espera hasta medio minuto a que le ofrezcan una misión.
terminal-help-help = Enumera las órdenes, o explica una.
terminal-help-quit = Sale del juego. Su personaje se conserva.
terminal-help-accounts = Muestra quién dijo qué de un hecho, o de cada hecho dudoso.
terminal-help-believe = Da por buena una versión de un hecho: `{ typed-command-believe } {"12b"}` o `{ typed-command-believe } 12 Beto`.
terminal-help-doubt = Deja de creer lo que le contaron o, con `{ typed-word-who }`, solo quién lo hizo.
terminal-help-source = Pregunta a quien le contó un hecho: «¿Y a usted quién se lo dijo?».
terminal-help-accuse = Acusa a alguien de mentir, delante de todos: `{ typed-command-accuse } Tere 12`, y luego las pruebas que tenga.
terminal-help-deny = Dice que nunca ocurrió o, con `{ typed-word-me }`, que no fue usted.
terminal-help-invent = Inventa un suceso: `{ typed-command-invent } { typed-kind-steal } Ana el sombrero a Beto en el Mercado`.
terminal-help-overturn = Anula una detención que hizo, si ya no cree en el cargo.
terminal-help-actions = Acciones (`{ typed-command-help } ACCIÓN` explica una):
terminal-help-tips = El tabulador completa, basta con el principio de un nombre y las tildes son opcionales. Los hechos van por número.
terminal-help-branch = Ante una decisión, añada la letra de la opción, como en `{ typed-command-turn_in } {"1b"}`.
terminal-help-lies = Aquí la gente puede mentir, y usted también. Nada le dirá qué es verdad.
terminal-help-alter = Para mentir, añada DATO=VALOR: `{ typed-command-tell } 12 { typed-field-agent }=Ana`, `{ typed-field-room }=Mercado` o `{ typed-field-time }={ typed-word-ago } 5{ typed-word-minutes }`.
terminal-help-alter-more = Sirve también con { typed-command-ask }, { typed-command-answer }, { typed-command-turn_in } y { typed-command-trade_offer }. `{ typed-command-tell } {"12b"}` transmite una versión concreta.

terminal-no-command = No existe la orden «{ $typed }». Escriba `{ typed-command-help }`.
terminal-near-command = No existe la orden «{ $typed }». ¿Quería decir `{ $command }`?
terminal-usage = Uso: { $usage }
terminal-which-name = ¿Se refiere a { $names }?
terminal-which-option = ¿Cuál de estas? { $options }.
terminal-not-heard-of = No ha oído hablar de «{ $typed }».
terminal-no-fact = No existe el hecho «{ $typed }». Vea sus números con `{ typed-command-facts }`.
terminal-no-quest = No existe la misión «{ $typed }». Vea sus números con `{ typed-command-quests }`.
terminal-too-much = Aquí sobra «{ $typed }».
terminal-not-json = Eso no es JSON: { $typed }
terminal-too-long-ago = { CAPITAL(-the-town) } solo existe desde hace { $time }.
terminal-not-wanted = «{ $typed }» no es { $wanted }.
terminal-wanted-exit = una salida de este lugar
terminal-wanted-person = alguien que esté aquí
terminal-wanted-floor-item = algo que haya por aquí
terminal-wanted-own-item = algo que usted lleve
terminal-wanted-station = un juego de este lugar
terminal-wanted-quest = el número de una misión
terminal-wanted-question = el número de una pregunta pendiente
terminal-wanted-pattern = un nombre, el número de un hecho o un tipo de suceso
terminal-wanted-known-person = alguien de quien haya oído hablar
terminal-wanted-known-item = un objeto del que haya oído hablar
terminal-wanted-known-room = un lugar del que haya oído hablar
terminal-wanted-past-time = un momento pasado, como «{ typed-word-ago } 90{ typed-word-seconds }» o «{ typed-word-ago } 5{ typed-word-minutes }»
terminal-wanted-arrest = alguien a quien usted detuvo, o el número de la detención
terminal-wanted-fact = el número de un hecho
terminal-wanted-number = un número
terminal-wanted-other = un valor para «{ $field }»

terminal-done = Hecho.
terminal-failed = El intento falló.
terminal-go-where = ¿Adónde? { terminal-exits }
terminal-no-way = No sabe llegar a «{ $typed }». { terminal-exits }
terminal-exits =
    { $count ->
        [0] No hay salidas.
       *[other] Salidas: { $list }.
    }
terminal-there-already = Ya está ahí.
terminal-no-open-way = No conoce ningún camino abierto hasta { $room }.
terminal-talk-to-whom = ¿Con quién? { terminal-people }
terminal-nobody-called = Aquí nadie se llama «{ $typed }». { terminal-people }
terminal-people =
    { $count ->
        [0] No hay nadie más.
        [one] Aquí está { $list }.
       *[other] Aquí están: { $list }.
    }
terminal-no-reply-yet = Le ha propuesto hablar a { $person }, que aún no ha contestado.
terminal-question = Pregunta { $number }, de { $person }: { $question }
terminal-how-to-answer = Escriba `{ typed-command-answer }` y un número, o `{ typed-command-pass }`.
terminal-only-pass = Solo puede `{ typed-command-pass }`.
terminal-passed = Usted pasa.
terminal-no-question = Nadie espera una respuesta suya.
terminal-answers-nothing = Eso no responde a ninguna pregunta pendiente.
terminal-terms-changed = Las condiciones acaban de cambiar. Léalas y vuelva a escribir `{ typed-command-trade_ready }`.
terminal-offered-less = Usted pide { $wanted } y le ofrecen { $offered }. { terminal-accept-less }
terminal-offered-none = Usted pide { $wanted } y no le ofrecen nada de eso. { terminal-accept-less }
terminal-accept-less = Espere a que suban la oferta, o escriba `{ typed-command-trade_ready } { typed-field-accept_less }={ typed-word-yes }`.
terminal-option-chooses = { $label }. Con esto decide: { $task }
terminal-how-to-do = Escriba `{ typed-command-do }` y un número.
terminal-no-options = Ahí no hay nada que hacer.
terminal-options-first = Escriba `{ typed-command-options }`, y luego `{ typed-command-do }` con uno de sus números.
terminal-how-to-invent = Escriba `{ typed-command-invent }` y un tipo de suceso. Hay un ejemplo en `{ typed-command-help } { typed-command-invent }`.
terminal-do-needs = Después de `{ typed-command-do } { $number }`, añada { $wanted }.
terminal-no-facts = No sabe de ninguno.
terminal-no-laws = Aquí nada es delito.
terminal-news-set = Noticias: { $level }.
terminal-news-levels = { terminal-news-set } Elija { typed-word-all }, { typed-word-some } o { typed-word-off }.

terminal-wants-to-talk = { $person } quiere hablar con usted. Escriba `{ typed-command-talk } { $person }`.
terminal-no-conversation = Al final no hubo conversación con { $person }.
terminal-talking-to = Está hablando con { $people }.
terminal-questioned = { $person } le está interrogando.
terminal-conversation-over = La conversación ha terminado.
terminal-asks = { $person } pregunta: { $question } Escriba `{ typed-command-answer }` o `{ typed-command-pass }`.
terminal-no-answer = { $person } no tiene respuesta.
terminal-you-told = Usted contó a { $people }: { $fact }
terminal-told-you = { $person } le contó a usted: { $fact }
terminal-says = { $person } dice: { text-quoted }
terminal-wants-to-trade = { $person } le propone un intercambio. Escriba `{ typed-command-trade } { $person }`.
terminal-trade-over = El intercambio ha terminado.

terminal-no-quests = No tiene ninguna misión pendiente. Hable con su líder: `{ typed-command-map }` le dice dónde está.
terminal-no-offer = Nadie le ha ofrecido una misión.
terminal-stage-opened = Misión { $number }, etapa { $stage }
terminal-stage-ended = Misión { $number }. { $outcome }
terminal-how-to-accept = Escriba `{ typed-command-accept_quest } { $number }` o `{ typed-command-decline_quest } { $number }`.
terminal-have-proof = Ya tiene la prueba de la misión { $number }. Hable con { $person } y escriba `{ typed-command-turn_in } { $number }`.
terminal-story-goes-on = La historia seguirá en cuanto lo haga, sin necesidad de volver a ver a { $person }.
terminal-bring-item = Lleve { $item } a { $person }. { terminal-will-be-told }
terminal-bring-news = Llévele la noticia a { $person }. { terminal-will-be-told }
terminal-bring-deed = Hágalo usted, y luego cuénteselo a { $person }. { terminal-will-be-told }
terminal-will-be-told = Se le avisará cuando tenga la prueba.
terminal-deed-chooses = Un acto decide en el momento en que lo hace.
terminal-turn-in-chooses = Ante { $person }, puede escribir { $commands }.
terminal-at-choice = En la misión { $number } toca decidir. ¿Qué va a hacer?
terminal-not-at-choice = En la misión { $number } no hay nada que decidir ahora. Escriba `{ typed-command-turn_in } { $number }`.
terminal-branch-is-deed = La opción { $branch } se elige haciéndola: { $task }
terminal-branch-unproved = Todavía no tiene nada que sirva para { $branch }: { $task }
terminal-branch-needs-lie = { terminal-branch-unproved } Para contarlo de otra manera, añada un dato, como en `{ typed-command-turn_in } { $branch } { typed-field-agent }=NOMBRE`.

terminal-point-event = si ocurrió o no
terminal-who-says = Según
terminal-your-story = Su invento
terminal-you-saw = Lo que vio
terminal-you-doubt = Su duda
terminal-you-doubt-all = Lo duda todo
terminal-teller-denies = { $person } lo niega
terminal-teller-quoting = { $teller } (citando)
terminal-not-person = no { $person }
terminal-they-differ = Discrepan en { $points }.
terminal-own-alibi = Usted estaba en { $room } en ese momento (#{ $number }).
terminal-alibi = { $person } estaba con usted en { $room } en ese momento (#{ $number }).
terminal-contradicts = Eso no cuadra con { $rivals }. Discrepan en { $points }.
terminal-quote-contradicts = La historia que cita (#{ $number }) no cuadra con { $rivals }. Discrepan en { $points }.
terminal-rival-story = su invento
terminal-rival-seen = lo que usted vio
terminal-rival-doubt = su propia duda
terminal-rival-person = lo que dice { $person }
terminal-rival-earlier = lo que { $person } dijo antes
terminal-how-to-compare = Alguien miente o se equivoca. `{ typed-command-accounts } { $number }` muestra quién dijo qué.
terminal-how-to-settle = Después puede `{ typed-command-believe } { $account }`, pedir su `{ typed-command-source } { $account }` o `{ typed-command-accuse }` a quien mienta. Hay más en `{ typed-command-help } { typed-word-lies }`.
terminal-names-you = Eso le señala a usted. Puede escribir `{ typed-command-deny } { $number } { typed-word-me }`.
terminal-can-overturn = Usted detuvo a { $person } por eso. Puede rectificar con `{ typed-command-overturn } { $person }`.
terminal-gives-evidence = { $person } presenta como prueba: { $fact }
terminal-not-me = { $person } dice «Yo no fui»: { $fact }
terminal-denies = { $person } niega eso de que { $clause }.
terminal-no-disputes = Nadie ha contradicho nada de lo que usted sabe. `{ typed-command-accounts } 12` muestra las de cualquier hecho.
terminal-more-disputes = Vea los demás con `{ typed-command-facts } { typed-word-disputed }`.
terminal-no-accounts = Nadie le ha contado una versión de #{ $number }.
terminal-no-account = No existe la versión «{ $typed }». Véalas con `{ typed-command-accounts } { $number }`.
terminal-heard-only-from = Eso solo se lo ha oído a { $people }.
terminal-how-to-believe = Uso: { typed-command-believe } VERSIÓN, como en `{ typed-command-believe } {"12b"}`
terminal-which-account = ¿Cuál? Escriba, por ejemplo, `{ typed-command-believe } { $account }`.
terminal-still-story = En lo que { $person } discrepa, usted se atiene a su invento.
terminal-still-seen = En lo que { $person } discrepa, usted se atiene a lo que vio.
terminal-believed-already = Esa es la versión que ya daba por buena.
terminal-how-to-source = Uso: { typed-command-source } HECHO, mientras habla con quien se lo contó
terminal-talk-first = Hable primero con { $people }.
terminal-asked-source = Usted le pregunta a { $person } quién se lo contó.
terminal-which-kind = Empiece por un tipo de suceso, como en `{ typed-command-invent } { typed-kind-move }`. Los tipos son: { $kinds }.
terminal-invent-values = Uso: { typed-command-invent } { $kind } { $values }. Lo que omita queda en blanco.
terminal-invented = Nadie lo ha oído todavía. Escriba `{ typed-command-tell } { $number }`.
terminal-not-here = { $person } no está aquí.
terminal-not-officer = Solo quien puede detener puede anular una detención.
terminal-no-arrests = No tiene ninguna detención que anular.
terminal-no-value = Ponga un valor después de `{ $term }=`, o cállelo con `{ typed-field-hide }={ $term }`.
terminal-no-term = No hay ningún dato llamado «{ $typed }». Véalos con `{ typed-command-accounts }` y un número.
terminal-one-answer = Cambie las respuestas de una en una, como en `{ typed-command-trade_offer } { typed-field-answers }=12 { typed-field-agent }=Ana`.

terminal-move-tetris = Indique un giro y una columna: `{ typed-command-game } 0 3`.
terminal-move-bobble = Indique un ángulo de 0 (izquierda) a 99 (derecha): `{ typed-command-game } 42` o `{ typed-command-game } { typed-word-swap } 42`.
terminal-move-race = Indique { typed-word-up }, { typed-word-down }, { typed-word-left } o { typed-word-right }: `{ typed-command-game } { typed-word-up }`.
terminal-move-other = Escriba `{ typed-command-game }` y una de estas: { $moves }.
terminal-arcade = { $person } está jugando a { $level } en la máquina. Va demasiado rápido para teclear: juegue en el navegador, o escriba `{ typed-command-quit_game }`.
terminal-awaits-rival = { $person } espera a { $rival }, que debe escribir `{ typed-command-play } { $station }`.
terminal-awaits-anybody = { $person } busca rival. Quien se anime debe escribir `{ typed-command-play } { $station }`.
terminal-racers = 1 es { $one } y 2 es { $two }.
terminal-score =
    { $person } lleva { $score } { $score ->
        [one] punto
       *[other] puntos
    }, y la marca es { $par }.
terminal-turn =
    { $person } tiene { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    } para mover.
terminal-game-timed-out = Se acabó el tiempo.
terminal-game-called-off = La partida se suspende.
terminal-game-over = La partida ha terminado.
terminal-game-pays = Recibe { MONEY($gold) }.
terminal-no-games = Aquí no hay nada a lo que jugar.
terminal-not-playing = No está jugando a nada. Empiece con `{ typed-command-play }`.
