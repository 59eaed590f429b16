### Model-translated from English. No native speaker has checked it.

page-self-bag-empty = Su bolsa está vacía
page-self-bag-help = Recoja objetos, o consígalos comerciando.
page-self-drop-money = Dejar { -currency } en el suelo
page-self-drop = Dejar
page-self-to-next-title =
    { $count ->
        [one] Le falta { $count } punto
       *[other] Le faltan { $count } puntos
    } de { -rank } para ser { $title }
page-self-earned = conseguido
page-self-at-rank = con { -rank } { $rank }
page-self-notices = Avisos anteriores
page-self-muted = Personas silenciadas
page-self-unmute = Volver a oír a { $target }
page-self-actions = Todas las acciones…

page-self-mark = Su huella
page-self-mark-on = Su huella en { $world }
page-self-deeds = Lo que hizo
page-self-echoes = Lo que trajo consigo
page-self-caused = Lo que usted hizo o contó llevó a { $giver } a encargar la misión «{ $title }».

page-self-quests =
    { $count ->
        [one] misión cumplida
       *[other] misiones cumplidas
    }
page-self-earnings =
    { $count ->
        [one] { -currency-one } de ganancia
       *[other] { -currency } de ganancia
    }
page-self-places =
    { $count ->
        [one] lugar explorado
       *[other] lugares explorados
    }
page-self-stories =
    { $count ->
        [one] historia contada
       *[other] historias contadas
    }
page-self-listeners =
    { $count ->
        [one] persona informada
       *[other] personas informadas
    }
page-self-arrests =
    { $count ->
        [one] detención
       *[other] detenciones
    }
page-self-accusations =
    { $count ->
        [one] acusación
       *[other] acusaciones
    }
page-self-seizures =
    { $count ->
        [one] objeto decomisado
       *[other] objetos decomisados
    }
page-self-thefts =
    { $count ->
        [one] robo
       *[other] robos
    }
page-self-assaults =
    { $count ->
        [one] agresión
       *[other] agresiones
    }
page-self-games =
    { $count ->
        [one] partida jugada
       *[other] partidas jugadas
    }
page-self-handovers =
    { $count ->
        [one] objeto entregado
       *[other] objetos entregados
    }
