### Model-translated from English. No native speaker has checked it.

page-case-tagline = Un misterio en diez minutos
page-case-today = Caso del día
page-case-today-help = El mismo caso para todos el { $date }.
page-case-today-begun = Continúe «{ $title }»: { $count ->
        [one] le queda una pregunta
       *[other] le quedan { $count } preguntas
    }.
page-case-today-solved = Ha resuelto «{ $title }». Mañana habrá otro caso.
page-case-today-failed = El culpable de «{ $title }» se ha librado. Mañana habrá otro caso.
page-case-new = Caso nuevo
page-case-level = { $level ->
        [easy] Fácil
        [hard] Difícil
       *[medium] Medio
    }
page-case-level-help = { $level ->
        [easy] Solo miente el culpable.
        [hard] El culpable miente, un inocente oculta un secreto y un cómplice da una coartada.
       *[medium] Miente el culpable, y también un inocente con un secreto.
    }
page-case-start-here = Empiece aquí
page-case-in-progress = Sus casos en curso
page-case-questions-left = { $count ->
        [one] Queda una pregunta
       *[other] Quedan { $count } preguntas
    }
page-case-making = Los invitados están viviendo su velada. Tardará unos segundos…
page-case-reconnecting = Reconectando… Su caso está a salvo.
page-case-all-cases = Todos los casos

page-case-invited = Le invitan a resolver un caso
page-case-your-name = Su nombre (opcional)
page-case-join = Unirse
page-case-share = Compartir
page-case-invite = Invitar a alguien
page-case-invite-help = Hasta cuatro detectives comparten un tablero, sus preguntas y una sola acusación.
page-case-playing = Jugando: { $names }.
page-case-detective = Detective { $number }
page-case-detectives = { $count } detectives
page-case-you = { $name } (usted)
page-case-send = Enviar este caso
page-case-send-help = Otra persona recibe el mismo caso, para resolverlo desde el principio. El enlace no revela nada.
page-case-copy = Copiar enlace
page-case-copied = Copiado.
page-case-copy-by-hand = El enlace está seleccionado. Cópielo del recuadro.

page-case-brief = Informe
page-case-deeds = Lo que hizo el culpable
page-case-who-lies = Quién miente
page-case-how = Pregunte a los invitados dónde estaban y averigüe quién pudo hacer ambas cosas. Tiene { $count } preguntas y una acusación.
page-case-begin = Investigar

page-case-budget-questions = { $number } { $count ->
        [one] pregunta
       *[other] preguntas
    }
page-case-budget-searches = { $number } { $count ->
        [one] registro
       *[other] registros
    }
page-case-search-room = Registrar { $room }
page-case-timeline = Cronología
page-case-timeline-help = Dónde se dice que estaba cada cual. Las flechas del teclado pasan de una casilla a otra.
page-case-deed-mark = { $kind ->
        [theft] se ocultó
        [assault] ataque
       *[tampering] se usó
    }
page-case-item = { $state ->
        [there] estaba
        [gone] faltaba
       *[disputed] en duda
    }
page-case-taken-mark = { $count ->
        [one] se tomó
       *[other] ¿se tomó?
    }
page-case-ask = ¿Dónde?
page-case-alone = a solas
page-case-rumour = rumor
page-case-has-secret = inocente
page-case-no-secret = sin secreto
page-case-crossed-off = fuera de sospecha
page-case-source = { $source ->
        [own] su propia palabra
        [others] sin preguntar
        [rumour] solo un rumor
       *[none] no se sabe nada
    }
page-case-vouch = { $count ->
        [one] un testigo
       *[other] { $count } testigos
    }
page-case-legend-others = según testigos
page-case-disputed = versiones opuestas
page-case-ask-about = Preguntar a { $name } por las { $time }
page-case-who-when = { $name }, { $time }
page-case-searched = Registro: { $name }
page-case-detail = Selección
page-case-latest = Última pista
page-case-others-say = Lo que dicen los demás
page-case-no-questions = No le quedan preguntas.
page-case-clash = { $one } y { $other } se contradicen.
page-case-pin = Fijar
page-case-unpin = Quitar
page-case-pins = Contradicciones fijadas
page-case-no-pins = Cuando dos versiones chocan, sus casillas llevan un «!». Seleccione una para fijarla aquí.
page-case-motive = Móvil:
page-case-cross-off = Descartar
page-case-restore = Volver a sospechar
page-case-search-them = Registrar
page-case-notebook = Libreta
page-case-no-clues = Aquí se anota cada respuesta y cada registro.

page-case-advice-search = Registre primero una sala. Al dar con el lugar sabrá cuándo ocurrió.
page-case-advice-ask = El culpable estaba a solas a las { $time }. Pulse una casilla de esa columna para preguntar.
page-case-advice-unplaced = Nadie ha situado aún a { $names } a las { $time }. Pregunte.
page-case-advice-third = { $names } discrepan sobre las { $time }. Pregunte a { $name }, que debería saberlo.
page-case-advice-secret = Alguien miente, quizá solo por un secreto. Pulse un nombre para registrar a esa persona.
page-case-advice-earlier = El culpable también estuvo a solas en { $room } a las { $times }. Pregunte por entonces.
page-case-advice-narrow = Pulse un nombre para descartar a quien tenga coartada. Compruebe las versiones del resto y acuse.
page-case-advice-one-left = Solo queda { $name }. Acuse cuando quiera.
page-case-advice-spent = No quedan preguntas. Sopese lo que ha oído y acuse.

page-case-accuse = Acusar
page-case-who-did-it = ¿Quién fue?
page-case-evidence = Sus pruebas: { $count } de { $total }
page-case-evidence-help = Demuestran el caso si descartan a todos los demás. Citar más nunca las debilita.
page-case-cite-all = Todas
page-case-cite-pinned = Las fijadas
page-case-cite-none = Ninguna
page-case-accuse-ends = { $count ->
        [one] Esto cierra el caso.
       *[other] Esto cierra el caso para los { $count } detectives.
    }
page-case-choose-suspect = Elija a alguien
page-case-accuse-name = Acusar a { $name }

page-case-verdict = { $outcome ->
        [proved] Resuelto y demostrado
        [guessed] Acierto sin demostrar
       *[wrong] Acusación errónea
    }
page-case-culprit = Fue { $name }.
page-case-proved = Sus pruebas descartan a todos los demás.
page-case-unproved = Según sus pruebas, también pudo ser { $names }.
page-case-wrong-open = Acusó a { $name }, pero según sus pruebas también pudo ser { $names }.
page-case-wrong-cleared = Acusó a { $name }, a quien sus propias pruebas descartan.
page-case-accomplice = { $name } encubría al culpable.
page-case-secret-keeper = { $name } solo ocultaba un secreto.
page-case-questions-used = preguntas usadas
page-case-clues-cited = pistas citadas
page-case-shortest = en la prueba más corta
page-case-replay = La velada, paso a paso
page-case-play = Reproducir
page-case-pause = Pausar
page-case-lies = { $count ->
        [one] 1 mentira
       *[other] { $count } mentiras
    }
page-case-lie = Mentira
page-case-false-rumour = Rumor falso
page-case-never-asked = No lo preguntó
page-case-no-lies = Nadie mintió sobre dónde estaba en esta media hora.
page-case-really-alone = En realidad, { $name } estaba en { $room }, a solas.
page-case-really-with = En realidad, { $name } estaba en { $room }, con { $names }.
page-case-proof = La prueba más corta
page-case-proof-help = Bastan estas { $count } pistas. Usted encontró { $found }.
page-case-found = La encontró
page-case-missed = No la encontró
page-case-that-leaves = Solo queda { $name }.
page-case-next = Siguiente caso
page-case-seed = { $level }, semilla { $seed }
