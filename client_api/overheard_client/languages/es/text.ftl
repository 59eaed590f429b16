### Model-translated from English. No native speaker has checked it.

text-people = Gente: { $list }
text-talking = Hablando: { $list }
text-items = Objetos: { $list }
text-exits = Salidas: { $list }
text-group = { $person } con { $others }
text-closed-exit = { $room } (no puede pasar)
text-leader = { $person } (líder, { $faction })
text-puzzle = Para `{ typed-command-play }`: { $station } ({ -currency } por nivel: { $wages }).
text-race = Para `{ typed-command-play }`: { $station } (se apuesta: { MONEY($stake) }).
text-person = { $person }, de { -rank } { $rank }, que usted sepa.
text-item = { CAPITAL($item) }. Valor: { MONEY($value) }.
text-illegal = Es mercancía ilegal.
text-room = { $room }. { $description }
text-unexplored = { $room }. Todavía no ha estado allí.
text-here = { $room } (aquí)
text-where-leader-is = Su líder, { $leader }, reparte misiones en { $room }.
text-option-needs = { $label } (añada { $fields })

text-you-are = Usted es { $person }, de { -rank } { $rank }, y tiene { MONEY($gold) }.
text-you-carry = Lleva: { $items }.
text-you-carry-nothing = No lleva nada encima.
text-held = No puede irse hasta dentro de { $time }.
text-cooldown = No puede { $command } hasta dentro de { $time }.
text-resting = No puede repetir ese juego hasta dentro de { $time }.

text-from = según { $person }
text-own-doubt = duda suya
text-ago = hace { $time }
text-invented = invento suyo
text-disputed = dudoso

text-trading-with = Intercambio con { $person }:
text-you-offer =
    { IS($goods) ->
        [none] Usted no ofrece nada
       *[other] Usted ofrece { $goods }
    }{ text-side-terms }.
text-they-offer =
    { IS($goods) ->
        [none] La otra parte no ofrece nada
       *[other] La otra parte ofrece { $goods }
    }{ text-side-terms }.
text-side-terms =
    { $asks ->
        [yes] {" "}y pide { $wanted }
       *[no] {""}
    }{ $agreed ->
        [yes] . Ya ha aceptado
       *[no] {""}
    }
text-answer = una respuesta ({ $terms })
text-priced-answer = { text-answer } por { MONEY($price) }
text-any-news = novedades

text-quest-from = Misión { $number }, de { $person }: { $title } ({ $state })
text-quest-to = Misión { $number }, para { $person }: { $title } ({ $state })
text-state-offered = ofrecida, caduca en { $time }
text-state-active = en curso, vence en { $time }
text-state-proved = cumplida
text-state-walked_away = dejada de lado
text-state-overtaken = superada por los acontecimientos
text-state-declined = rechazada
text-state-lapsed = caducada
text-state-abandoned = abandonada
text-state-withdrawn = cancelada
text-state-expired = fuera de plazo
text-quoted = «{ $words }»
text-reason = Motivo: { $fact }
text-lead = Pista: { $fact }
text-supplies = Provisiones: { $items }
text-reward = Recompensa: { $reward }
text-stage = Etapa { $stage }
text-withdrew = { $person } la canceló: { text-quoted }

text-task-item = Consiga { $item }.
text-task-deed = Haga lo que se le pide.
text-task-news = Averígüelo.
text-task-about = { $task } (Hecho #{ $number }).
text-to-do = Tarea: { $task }
text-must-choose = Tiene que decidir, y se decide haciendo una de estas cosas:
text-branch-pays = { $task } Recompensa: { $reward }.
text-branch-pays-later = { $task } Recompensa, al terminar la historia: { $reward }.
text-branch-unpaid = { $task } La misión termina ahí, y sin cobrar.
text-chose = Su decisión: { $task } { $outcome }
text-done = Cumplido: { $task } { $outcome }
text-twist = Giro inesperado: { $outcome }
text-moved-on = El mundo ha seguido su curso.
text-unfinished = Quedó a medias.

text-to-come = A continuación: { $queue }.
text-race-score = 1 lleva { $one }, y 2 lleva { $two }.
