### Model-translated from English. No native speaker has checked it.

law-name-theft = Robo
law-name-assault = Agresión
law-name-contraband = Contrabando
law-name-false_witness = Falso testimonio
law-name-disorder = Desorden público

law-forbids = Se prohíbe { $deeds }.
law-forbids-entry = Se prohíbe entrar en { $rooms }.
law-only-goods = Solo se aplica a { $goods }.
law-only-rooms = Solo rige en { $rooms }.
law-only-hours = Solo rige de { $from } a { $until }.
law-only-against = Solo es delito si la otra parte figura en esta lista: { $factions }.
law-except-to = Es legal si la otra parte figura en esta lista: { $factions }.
law-exempt = No obliga a: { $factions }.
law-enforced-by = La hace cumplir: { $factions }.
law-unenforced = Ninguna facción la hace cumplir.
law-no-faction = quienes no tienen facción
law-goods-contraband = el contrabando
law-goods-stolen = lo robado

law-penalty = Pena: { $penalties }.
law-no-penalty = No hay más pena que la vergüenza.
law-penalty-held =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    } en { $place }
law-penalty-stopped =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    } sin moverse
law-penalty-taken = traslado a { $place }
law-cells = { -cells }
law-penalty-fine = multa de { MONEY($gold) }
law-penalty-rank =
    pérdida de { $ranks } { $ranks ->
        [one] punto
       *[other] puntos
    } de { -rank }
law-seizes = Conlleva el decomiso de { $goods }.

law-deed-move = circular
law-deed-pickup = recoger objetos
law-deed-drop = dejar objetos
law-deed-gave = entregar objetos
law-deed-showpossession = mostrar objetos
law-deed-dispose = deshacerse de objetos
law-deed-steal = robar
law-deed-trysteal = intentar robar
law-deed-assault = agredir
law-deed-tryassault = intentar agredir
law-deed-pay = hacer pagos
law-deed-converse = entablar conversación
law-deed-ask = hacer preguntas
law-deed-thank = dar las gracias
law-deed-played = jugar
law-deed-promote = conceder ascensos
law-deed-assignquest = encomendar misiones
law-deed-completequest = dar misiones por cumplidas
law-deed-confiscate = decomisar
law-deed-tryconfiscate = registrar a alguien en vano
law-deed-interrogate = interrogar
law-deed-tryinterrogate = intentar interrogar
law-deed-tryarrest = intentar una detención en vano
law-deed-falsewitness = dar una versión falsa de un delito
law-deed-other = hacer esto: «{ $example }»

law-unlocks-room = Puede entrar en { $room }.
law-unlocks-disguise = A menudo los testigos no le reconocen.

law-cannot-arrest = Solo un agente puede detener a alguien.
law-cannot-search = Solo un agente puede registrar a alguien.
law-cannot-question = Solo un agente puede retener a alguien para un interrogatorio.
law-cannot-overturn = Solo un agente puede anular una detención.
law-cannot-steal = Usted no tiene los dedos tan ligeros.
law-cannot-assault = Usted no es de quienes van atacando a la gente.
law-fellow-officer = Los agentes no se vuelven unos contra otros.
law-target-exempt = Ninguna de las leyes a su cargo obliga a { $who }.
law-not-yours = Eso no infringe ninguna de las leyes a su cargo.
law-no-evidence = Eso no demuestra que { $who } haya hecho nada malo.
law-being-questioned = { CAPITAL($who) } está en pleno interrogatorio.
law-unknown-arrest = Usted no hizo esa detención, o ya está anulada.
law-still-believed = Usted sigue creyendo que lo hizo { $who }.

duty-falls-asleep = Por hoy ya está bien. Despiérteme solo si es importante.
