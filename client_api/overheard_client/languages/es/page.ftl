### Model-translated from English. No native speaker has checked it.

page-cancel = Cancelar
page-close = Cerrar
page-choose = Elegir
page-choose-one = Elija…
page-illegal = ilegal
page-one-moment = Un momento…
page-unknown = sin identificar
page-standing-leader = Líder: { $faction }
page-standing-title = { $faction }, { $title }
page-gap = Falta un dato, que puede preguntar: { $term }

page-title = Overheard
page-connecting = Conectando…
page-elsewhere = Jugando en otra parte
page-elsewhere-why = Su personaje se abrió en otra pestaña o en otro dispositivo.
page-elsewhere-resume = Seguir jugando aquí
page-join-above = Se oye decir en
page-join-name = Nombre
page-join-password = Contraseña
page-join-new = ¿Es su primera vez? Invente los dos. Úselos de nuevo para volver con el mismo personaje.
page-join-faction = Facción
page-join-play = Jugar
page-join-similar = { $problem } ¿Es su primera vez aquí?
page-join-similar-yes = Crear un personaje nuevo
page-join-similar-no = Corregir mi nombre
page-log-out = Cerrar sesión

page-unreachable = No hay contacto con el servidor. Inténtelo de nuevo en un momento.
page-unanswered = El servidor no respondió, así que puede que eso no haya ocurrido.
page-lost = Se perdió la conexión. Intentando recuperarla…
page-stalled = La conexión se ha atascado. Esperando al servidor…

page-rank = { CAPITAL(-rank) } { $rank }
page-paused = { CAPITAL(-the-town) } está en pausa. El reloj y sus misiones esperarán.
page-held = Está bajo custodia y aún no puede irse.
page-announcement = Anuncio:
page-dismiss = Descartar

page-tabs = Su cuaderno
page-tab-quests = Misiones
page-tab-talk = Hablar
page-tab-journal = Diario
page-tab-map = Mapa
page-tab-bag = Bolsa
page-tab-you = Usted

page-dialog-pick = ¿Qué va a contar?
page-dialog-tell = Correr la voz
page-dialog-witness = Preguntar a un testigo
page-dialog-gap = Preguntar por un hueco
page-dialog-ask = Hacer una pregunta
page-dialog-choice = Usted decide
page-dialog-accounts = Quién dice qué
page-dialog-source = ¿Quién se lo contó?
page-dialog-accuse = Destapar una mentira
page-dialog-invent = Inventar algo
page-dialog-proof = ¿De qué va a informar?
page-dialog-actions = Todas las acciones
page-dialog-speaker = Silenciar o denunciar

page-leave-game = ¿Dejar el juego? { $cost }
page-leave-game-no = Seguir jugando
page-leave-game-yes = Dejar el juego
page-leave-game-walk = Irse
page-abandon = ¿Abandonar «{ $title }»? Perderá la recompensa y no podrá retomarla.
page-abandon-yes = Abandonarla
page-withdraw = ¿Cancelar «{ $title }»? { $name } está trabajando en ella.
page-withdraw-yes = Retirarla
page-dispose = ¿Deshacerse de { $item }? Saldrá de { -the-town } para siempre.
page-dispose-yes = Deshacerse del objeto
page-dispose-no = Conservarlo
page-keep-quest = Conservarla
page-choice = Con esto toma su decisión en «{ $title }»: { $task }
page-choice-yes = Tomar esta decisión
page-choice-no = Todavía no
page-assault = ¿Agredir a { $target }? Es un delito, y lo verán todos los presentes.
page-assault-yes = Agredir

page-laws = Leyes
page-law-enforced = usted la hace cumplir
page-laws-broken = contra la ley: { $laws }
page-laws-charged =
    { $count ->
        [one] La ley: { $laws }.
       *[other] Las leyes: { $laws }.
    }
page-laws-forbid-going = { $law }: ahora mismo, ir a { $rooms } sería un delito.
page-assault-lawful = ¿Agredir a { $target }? Lo verán todos los presentes.
