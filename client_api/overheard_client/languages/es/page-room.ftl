### Model-translated from English. No native speaker has checked it.

page-room-panel = Lugar
page-room-latest = Lo último en su diario

page-room-wants-word = { $name } quiere hablar.
page-room-listen = Escuchar
page-room-not-now = Ahora no
page-room-wants-trade = { $name } propone un intercambio.
page-room-see-offer = Ver la oferta
page-room-no-thanks = No, gracias
page-room-challenges =
    { $stake ->
        [0] { $name } le desafía en { $game }.
       *[other] { $name } le desafía en { $game }, por { MONEY($stake) }.
    }
page-room-wants-rival =
    { $stake ->
        [0] { $name } busca rival en { $game }.
       *[other] { $name } busca rival en { $game }, por { MONEY($stake) }.
    }
page-room-take-on = Aceptar el reto

page-room-selected = Selección
page-room-no-faction = Sin facción
page-room-worth = Vale { MONEY($gold) }.
page-room-gone = Ya no hay rastro de { $item }.
page-room-left = { $name } se fue.
page-room-left-for = { $name } se fue a { $room }.
page-room-follow = Seguir
page-room-talk = Hablar
page-room-call-liar = Acusar de mentir…
page-room-impossible = Lo que ahora no se puede, y por qué

page-room-playing =
    { $names } { $count ->
        [one] está
       *[other] están
    } jugando.
page-room-watch = Mirar
page-room-arcade-terms = Elija un juego. Ganar paga { MONEY($gold) }.
page-room-wage-terms = Alcance la marca para cobrar toda la paga, o gane una parte.
page-room-stake-terms = Cada rival apuesta { MONEY($gold) }, y quien gane se lo lleva todo.
page-room-move-time = { $seconds }{"\u00A0"}s por jugada.
page-room-resting = Tome aliento: podrá volver a jugar en { $wait }.
page-room-play = Jugar
page-room-play-level = Jugar: { $level }
page-room-rival-waits = hay un rival esperando
page-room-wait-for-rival = y esperar a su rival
page-room-rival = Rival
page-room-any-rival = Cualquiera
page-room-setting-up = Preparando…
page-room-no-board = No se pudo cargar el tablero. Recargue la página para continuar.

page-room-headquarters = Sede
page-room-map-help =
    Elija un lugar para ir hasta allí. El mapa se completa a medida que explora: ha estado en { $count ->
        [one] un lugar
       *[other] { $count } lugares
    }.
page-room-game-in = { $game }: { $room }
