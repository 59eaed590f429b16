### Model-translated from English. No native speaker has checked it.

## The panel

match-panel = Juego
match-call-off = Cancelar
match-forfeit = Rendirse
match-stop-playing = Dejar de jugar
match-stop-watching = Dejar de mirar
match-close = Cerrar
match-watching = Mirando a { $players }
match-score-of-par = { $score } de una marca de { $par }
match-pays = premio: { MONEY($prize) }
match-quest-needs-score = Su misión pide { $score }.
match-seconds = { $seconds } s
match-your-step = Le toca
match-their-step = Turno rival
match-you-tag = usted
match-you = Usted

## Waiting for a rival

match-waiting-for = Esperando a { $rival }…
match-waiting-for-anybody = Esperando rival…
match-invited-only = Nadie más puede aceptar esta carrera.
match-open-to-all = Cualquiera de los presentes puede aceptar el reto, aunque hay quien espera al último segundo.
match-stake-kept = Si no hay carrera, conserva su apuesta.

## How it ended. $who is a name, or the player.

match-won = ¡{ CAPITAL($who) } ganó!
match-drew = { CAPITAL($who) } empató.
match-lost = { CAPITAL($who) } perdió.
match-excelled = ¡{ CAPITAL($who) } se lució!
match-did-well = { CAPITAL($who) } lo hizo bien.
match-fell-short = { CAPITAL($who) } no dio la talla.
match-gave-up = { CAPITAL($who) } se rindió.
match-called-off = Partida cancelada.
match-not-joined = { CAPITAL($who) } no se presentó.
match-no-rival = No se presentó ningún rival.
match-timed-out =
    { IS($who) ->
        [you] Se quedó sin tiempo.
       *[other] { CAPITAL($who) } se quedó sin tiempo.
    }
match-quit =
    { IS($who) ->
        [you] Abandonó la partida.
       *[other] { CAPITAL($who) } abandonó la partida.
    }
match-interrupted = La partida se interrumpió.
match-score-against = { $score } a { $other }, contra { $rival }.
match-points =
    { $count ->
        [one] { $score } punto
       *[other] { $score } puntos
    }
match-final-score = { $points }.
match-final-share = { $points }, el { $percent } % de la marca.
match-stake-returned = Recupera su apuesta de { MONEY($stake) }
match-stakes-returned = Se devolvieron las apuestas
match-both-stakes = { MONEY($sum) }: las dos apuestas
match-own-stake = { MONEY($sum) }: se devuelve la apuesta
match-stake-lost = Pierde { MONEY($sum) }
match-wage = Gana { MONEY($sum) }
match-no-wage = Sin paga
match-play-again = Jugar otra vez
match-have-a-go = Probar suerte
match-play-again-in = Otra vez en { $wait }
match-have-a-go-in = Probar suerte en { $wait }
match-done = Listo
match-rematch = { $rival } quiere otra carrera.

## Leaving a game that has begun

match-leaving-arcade = La partida terminará y no cobrará nada.
match-leaving-puzzle = La partida terminará y solo cobrará por los puntos que lleva.
match-leaving-race = Perderá la carrera.
match-leaving-stake = Perderá la carrera y su apuesta de { MONEY($stake) }.

## A quest's order to play. $feats is a list of the five messages that follow.

match-order = { CAPITAL($feats) } en { $game }.
match-order-against = { CAPITAL($feats) } en { $game } contra { $rival }.
match-feat-any = pruebe suerte
match-feat-win = gane
match-feat-par = alcance la marca
match-feat-percent = logre al menos el { $percent } % de la marca
match-feat-score = logre { $score } o más
match-any-game = cualquier juego
match-game-at-level = { $game } ({ $level })

## Every board

board-left = Izquierda
board-right = Derecha
board-up = Arriba
board-down = Abajo
board-space = Espacio
board-next = A continuación
board-none-next = No queda nada más
board-plain = El tablero
board-moves = Jugadas

## Crates, which is Tetris

board-hold = La bodega
board-hold-playing = La bodega. Pieza { $piece }, giro { $turn }, columna { $column }
board-rows =
    { $count ->
        [1] Una fila llena
       *[other] { $count } a la vez
    }
board-turn = Girar
board-drop = Soltar
board-hold-mouse = O apunte, gire con el botón derecho y suelte con un clic. Llene filas enteras.
board-hold-touch = Llene filas. Arrastre, toque para girar y deslice abajo para soltar.

## The lock, in which pins are shot at others of their kind

board-lock = La cerradura
board-lock-playing = La cerradura. { CAPITAL($pin) }, en el ángulo { $angle } de 100
board-pin-red = corazón rojo
board-pin-green = triángulo verde
board-pin-blue = cuadrado azul
board-pin-yellow = estrella amarilla
board-pin-purple = luna morada
board-pin-orange = cruz naranja
board-alike = { $count } iguales
board-swap = Cambiar
board-shoot = Disparar
board-lock-mouse = O apunte y haga clic. Junte tres iguales y saltarán; los tiros rebotan en las paredes.
board-lock-touch = Junte tres iguales. Arrastre para apuntar y suelte para disparar.

## The orchard, where two race for pears

board-orchard = El huerto
board-orchard-playing = El huerto. Está en la columna { $column }, fila { $row }
board-pears = Peras
board-first-to = Gana quien llegue antes a { $count }. Un paso por turno.
board-pears-to-fall = Las peras caerán cuando haya dos rivales.
board-steps-left = Pasos restantes: { $count }.
board-stepped-for-you = Se dio un paso por usted. Si vuelve a tardar, pierde.
board-orchard-mouse = O haga clic en una pera para correr hacia ella.
board-orchard-touch = Toque una pera para ir por ella, o deslice para dar un paso.

## The arcade

arcade-warming-title = Dando cuerda a la máquina…
arcade-warming = Tarda un momento, o hasta un minuto si el juego es muy grande. El reloj aún no corre.
arcade-pays = premio: { MONEY($prize) }
arcade-quest-needs-win = Su misión pide una victoria.
arcade-quest-needs-score = Su misión pide { $points }.
arcade-quest-needs-both = Su misión pide una victoria con { $points }.
arcade-seconds-left = Quedan { $seconds } s
arcade-hold-out = Aguante { $seconds } s
arcade-first-move = Muévase para empezar
arcade-about-to-start = A punto de empezar…
arcade-health = Vida: { $health }
arcade-legend = Leyenda
arcade-screen = La pantalla. El personaje está en la columna { $column }, fila { $row }
arcade-fire = Disparar
arcade-keys = Pulse o mantenga las flechas. O mantenga pulsado el ratón donde quiera ir.
arcade-keys-firing = Pulse o mantenga las flechas; Espacio dispara. O mantenga pulsado el ratón donde quiera ir y dispare con el botón derecho.

## Arcade games' own words. An aim's id has the words of the comment that opens its game's file.

value-level-granary-rats = ratas en el granero
arcade-aim-keep-a-sack-of-grain-safe-until-dawn-throw-boots-at-the-rats-and-nudge-the-cat-awake-whenever-she-nods-off = Proteja un saco de grano hasta el amanecer. Lance botas a las ratas y despierte a la gata cada vez que se duerma.
value-level-keg-cellar = bodega de barriles
arcade-aim-roll-a-keg-down-every-hatch-a-pushed-keg-rolls-until-something-stops-it-stuck-ring-the-bell-for-fresh-kegs = Meta un barril por cada trampilla. Un barril empujado rueda hasta que algo lo frena. ¿Sin salida? Toque la campana para pedir más.
value-level-pear-cannon = cañón de peras
arcade-aim-sink-the-smugglers-black-sails-with-pears-but-hit-the-ferry-and-you-lose-reload-at-a-basket-and-dodge-the-bottles = Hunda a perazos las velas negras de los contrabandistas, pero si le da a la barca de pasajeros, pierde. Recargue en una cesta y esquive las botellas.
value-level-silver-heist = el robo de la plata
arcade-aim-steal-five-cups-and-escape-to-the-boat-dodging-the-watch-keys-open-doors-and-the-lever-lifts-gates = Robe cinco copas y huya en el bote esquivando a los vigilantes. Las llaves abren puertas y la palanca sube rejas.
value-level-stop-thief = ¡al ladrón!
arcade-aim-catch-the-thieves-and-march-them-to-the-gaol-one-at-a-time-their-geese-go-for-you-while-you-hold-one = Atrape a los ladrones y llévelos a la cárcel, de uno en uno. Mientras sujeta a uno, sus gansos atacan.
value-level-washing-day = día de colada
arcade-aim-catch-every-shirt-that-the-gale-tears-loose-keep-moving-a-roof-tile-lands-wherever-a-shadow-falls = Atrape todas las camisas que arranque el vendaval. No se detenga: donde vea una sombra caerá una teja.
arcade-sprite-pears = peras
arcade-sprite-silver = plata
arcade-sprite-keys = llaves
