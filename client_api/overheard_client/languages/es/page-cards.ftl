### Model-translated from English. No native speaker has checked it.

page-card-goal-bar = Objetivo
page-card-find-work = Busque trabajo
page-card-other-ways = Otros caminos…
page-card-stop = Parar
page-card-leader-says = { $name }: «{ $words }»

page-card-guide = Guía
page-card-guide-step = Primeros pasos · { $step } de { $steps }
page-card-guide-next = Siguiente
page-card-guide-done = Entendido
page-card-guide-skip = Omitir guía
page-card-guide-welcome = Le damos la bienvenida a { $world }, donde lo que vale es la información. Para empezar, hable con { $leader }: pulse el botón resaltado de arriba.
page-card-guide-quest = Las misiones nacen de lo que la gente de aquí ha visto y oído. Lea la suya y acéptela.
page-card-guide-page = La barra de arriba siempre muestra su próximo paso. Seleccione personas y objetos para actuar. Todo lo que vea u oiga va a su diario, para contarlo, venderlo o guardárselo.
page-card-guide-games = Hay juegos en los que ganar { -currency }: { $games }. Busque el letrero «Jugar» mientras explora. El mapa marca cada uno que encuentre.
page-card-guide-more-games = otros

page-card-framed-title = ¡Le quieren incriminar!
page-card-framed-text = Le culpan de un delito y podrían detenerle. Niéguelo, pregunte «{ page-dialog-source }» para dar con el origen y acuse a quien mintió.
page-card-framed-button = Limpiar mi nombre
page-card-differ-title = Algo no cuadra
page-card-differ-text = Alguien miente, o le han mentido. El juego nunca dirá quién. Compare lo que ha oído y decida a quién creer.
page-card-differ-button = Comparar
page-card-hearsay-title = De oídas
page-card-hearsay-text = { $teller } le ha hablado de un delito. Puede ser mentira, y usted también puede mentir: al contar una historia, el lápiz junto a cada parte sirve para cambiarla.
page-card-hearsay-button = Ver cómo

page-card-offered-by = La ofrece { $giver }
page-card-for = Para { $giver }
page-card-goal = Objetivo
page-card-reward = Recompensa
page-card-reward-depends = Depende de su decisión
page-card-supplies = Material
page-card-time = Tiempo
page-card-time-left = { $left } para terminar
page-card-time-to-accept = { $left } para aceptar, y luego { $allowed } para terminar
page-card-why = Motivo
page-card-leads = Pistas
page-card-next = A continuación:
page-card-decline = Rechazar
page-card-follow = Fijar como objetivo
page-card-own-report = Informar a su manera…
page-card-proof = ¿Qué vale como prueba?
page-card-cannot = ¿No puede cumplirla?
page-card-give-up = Abandonar la misión

page-card-story = La historia hasta ahora
page-card-stage-done = Hecho:
page-card-stage-chosen = Eligió:
page-card-stage-not-done = Sin hacer:
page-card-stage-unchosen = La decisión.
page-card-twist = Giro
page-card-stage-now =
    { $branches ->
        [1] Ahora
       *[other] Ahora: una decisión
    }
page-card-stage-first =
    { $branches ->
        [1] El comienzo
       *[other] El comienzo: una decisión
    }
page-card-branches = Caminos
page-card-guide-me = Guiarme
page-card-guide-me-to = Guiarme: { $task }
page-card-how-to-choose = Decide al cumplir una de las opciones. Hasta entonces puede cambiar de idea.
page-card-what-counts = Lo que cuenta: { $goal }
page-card-choice-over = Esa decisión ya quedó atrás.

page-card-none = Ninguna misión entre manos
page-card-ask-leader = Pídale trabajo a { $leader }. Con las misiones gana { -currency } y sube de { -rank }.
page-card-ask-anybody = Cualquiera puede ofrecerle una. Con las misiones gana { -currency } y sube de { -rank }.
page-card-closed = Ya terminadas
page-card-read-story = Leer la historia
page-card-given = Encomendadas por usted
page-card-given-to =
    A { $receiver }: { $status ->
        [offered] ofrecida
        [declined] rechazada
        [completed] cumplida
        [failed] fallida
        [walked_away] se desentendió
        [overtaken] superada por los acontecimientos
       *[active] en curso
    }
page-card-given-stages =
    Tiene { $count ->
        [one] una etapa
       *[other] { $count } etapas
    }. Usted no verá cuánto ha avanzado.
page-card-withdraw = Retirar
