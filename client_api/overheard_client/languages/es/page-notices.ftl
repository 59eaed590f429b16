### Model-translated from English. No native speaker has checked it.

page-notice-waiting =
    { $count ->
        [one] Queda { $count } aviso más
       *[other] Quedan { $count } avisos más
    }
page-notice-flood = Hay más de { $name }: vea «{ page-self-notices }», en «{ page-tab-you }».
page-notice-reported = Denuncia enviada a quien administra { -the-town }. Gracias.
page-notice-earlier = Antes: { $notice }
page-notice-gap-filled = Se llena un hueco: { $fact }
page-notice-gap-filled-if = Se llena un hueco, si { $teller } está en lo cierto: { $fact }
page-notice-wants-word = { $name } quiere hablar con usted.
page-notice-wants-trade = { $name } quiere comerciar con usted.
page-notice-trade-off = Se canceló el intercambio con { $partner }.
page-notice-new-title = ¡Ya es { $title }!

page-notice-offered = { $name } le ofrece una misión, a cambio de { $reward }: «{ $title }».
page-notice-quest-ended = { $title }: { $outcome }
page-notice-given =
    { $ending ->
        [proved] { $name } completó la misión «{ $title }» y cobró la recompensa.
        [walked_away] { $name } se desentendió de la misión «{ $title }».
        [overtaken] Los acontecimientos dejaron atrás la misión «{ $title }».
        [declined] { $name } rechazó la misión «{ $title }».
        [lapsed] { $name } no aceptó a tiempo la misión «{ $title }».
        [abandoned] { $name } abandonó la misión «{ $title }».
        [expired] A { $name } se le acabó el tiempo para la misión «{ $title }».
        [withdrawn] La misión «{ $title }» queda cancelada.
       *[accepted] { $name } aceptó la misión «{ $title }».
    }

page-notice-sent = Le enviaron a { $room }.
page-notice-demoted = Su { -rank } bajó de { $before } a { $after }.
page-notice-lent = Puede quedarse con algunas cosas para siempre, pero con ninguna que { -the-town } no pueda reponer.
page-notice-questioned = { $who } le retuvo para un interrogatorio y vio todo lo que lleva.
page-notice-overturned = { $who } anuló su detención y le devolvió lo que pudo.
page-notice-overturned-charge = El cargo era: { $charge }
page-notice-goods-illegal = { $item } (ilegal)
page-notice-goods-stolen =
    { $item } ({ GENDER($item) ->
        [feminine] robada
       *[other] robado
    })
page-notice-arrested = { $who } le detuvo en { $room }.
page-notice-arrested-taking = { $who } le detuvo en { $room } y le quitó { $goods }.
page-notice-assaulted = { $who } le agredió en { $room }.
page-notice-assaulted-taking = { $who } le agredió en { $room } y le quitó { $goods }.
page-notice-charge = El cargo: { $reason }
page-notice-reason = El motivo: { $reason }
page-notice-no-reason = No dio ningún motivo.
page-notice-framed = Usted no hizo tal cosa.
page-notice-confiscated = { $who } le registró y le decomisó { $goods }.
page-notice-robbed = { $who } le robó { $goods } en { $room }.

page-notice-succeeded =
    { $action ->
        [steal] Le robó a { $target }.
        [assault] Agredió a { $target }.
        [arrest] Detuvo a { $target }.
        [confiscate] Le decomisó objetos a { $target }.
        [interrogate] Está interrogando a { $target }.
       *[other] Salió bien.
    }
page-notice-failed =
    { $action ->
        [steal] Intentó robarle a { $target }, sin éxito.
        [assault] Intentó agredir a { $target }, sin éxito.
        [arrest] Intentó detener a { $target }, sin éxito.
        [confiscate] Intentó decomisarle algo a { $target }, sin éxito.
        [interrogate] Intentó interrogar a { $target }, sin éxito.
       *[other] Lo intentó, sin éxito.
    }

page-notice-already-sent = Eso ya se había enviado y no tiene vuelta atrás.
page-notice-no-way = No conoce ningún camino abierto hasta { $room }.
page-notice-walking = De camino a { $room }…
page-notice-awaiting-answer = Esperando a que { $target } responda…
page-notice-no-answer = { $name } no se detuvo a hablar.
page-notice-awaiting-trade = Esperando a que { $target } quiera comerciar…
page-notice-no-trade = { $name } no quiere comerciar.

page-notice-game-watched-over = El juego que estaba mirando terminó.
page-notice-game-last-over = Su último juego terminó. { $outcome }
page-notice-game-last-called-off = Se canceló.
page-notice-game-last-stake-back = Se canceló y usted recuperó su apuesta.
