### Model-translated from English. No native speaker has checked it.

page-lies-blames = { $name } le echa la culpa a usted: «{ $words }»
page-lies-changed = { $name } ha cambiado su versión: «{ $words }»
page-lies-contradicts-story = { $name } contradice lo que usted inventó: «{ $words }»
page-lies-contradicts-seen = { $name } contradice lo que usted vio: «{ $words }»
page-lies-contradicts = { $name } contradice a { $rival }: «{ $words }»
page-lies-despite-alibi = { $name } dice: «{ $words }» Pero { $alibi }
page-lies-alibi-claimed = { $person } asegura que en ese momento estaba en { $room }.
page-lies-alibi-told = { $teller } sitúa a { $person } en { $room } en ese momento.
page-lies-alibi-own = en ese momento usted estaba en { $room }.
page-lies-alibi-seen = en ese momento usted vio a { $person } en { $room }.

page-lies-standing-framed = Le echan la culpa
page-lies-standing-changed = Una versión ha cambiado
page-lies-standing-rivals = { $count } versiones enfrentadas
page-lies-standing-alibi = Hay una coartada
page-lies-standing-also =
    { $count ->
        [one] También lo cuenta { $count } persona
       *[other] También lo cuentan { $count } personas
    }
page-lies-standing-agree = { $count } personas coinciden
page-lies-standing-one = La palabra de una persona

page-lies-tellers =
    { $tellers } { $tellers ->
        [one] persona
       *[other] personas
    }
page-lies-tellers-sources =
    { $tellers } { $tellers ->
        [one] persona
       *[other] personas
    }, de { $sources ->
        [one] una sola fuente
       *[other] { $sources } fuentes
    }
page-lies-backed = con el respaldo de { $support }
page-lies-accounts = Versiones
page-lies-undoubted = Nada de lo que sabe lo contradice. Eso no lo hace cierto.
page-lies-framed = Usted sabe que no hizo tal cosa.
page-lies-two-ways = { $name } lo ha contado de dos maneras.
page-lies-silent-on-dispute =
    { $names } también lo { $count ->
        [one] contó, pero omitió
       *[other] contaron, pero omitieron
    } lo que está en disputa.
page-lies-silent-on-doer =
    { $names } también lo { $count ->
        [one] contó
       *[other] contaron
    }, pero sin decir quién lo hizo.
page-lies-ask-another = Preguntar a otro testigo…
page-lies-your-story = Su historia
page-lies-you-saw = Usted vio
page-lies-saw-otherwise = Usted vio otra cosa.
page-lies-go-by = Es la que cree
page-lies-believe = Creer esta
page-lies-believe-fact = Creer esta: { $fact }
page-lies-quoted-by = , según { $person }
page-lies-had-from = , que lo supo por { $person }
page-lies-unbacked-by = , cuya fuente, { $person }, no dijo esto
page-lies-source-of = ¿Quién se lo contó, { $name }?
page-lies-accuse = Acusar…
page-lies-accuse-or-arrest = Acusar o detener…
page-lies-accuse-name = Acusar a { $name }
page-lies-accuse-or-arrest-name = Acusar o detener a { $name }
page-lies-arrested = Usted detuvo a { $target } por esto.
page-lies-arrested-doubted = Usted detuvo a { $target } por esto. Si cree otra versión, podrá anular la detención.
page-lies-arrested-wrongly = Usted detuvo a { $target } por un cargo en el que ya no cree.
page-lies-overturn = Anular la detención

page-lies-source-help = Usted repite la historia y le pregunta a { $target } de dónde salió. El rastro puede llevar hasta quien la inventó.
page-lies-which-story = ¿Cuál de las historias de { $name }?
page-lies-no-story = { $name } no le ha contado nada.
page-lies-disputed = en disputa
page-lies-room-will-hear = Lo oirán todos los presentes
page-lies-accusation = { $name } acusa a { $target } de mentir por decir: «{ $words }»
page-lies-evidence = Pruebas, que todos oirán
page-lies-no-evidence = Nada en su diario lo contradice.
page-lies-add-evidence = Añadir de su diario
page-lies-call-liar = Acusar a { $target } de mentir
page-lies-arrest-liar = Detener a { $target } por falso testimonio
page-lies-not-here = { $name } no está aquí.
page-lies-not-found = { $name } no está aquí, y usted no sabe por dónde anda.
page-lies-look-in = Buscar en { $room }

page-lies-deny-me = No fui yo
page-lies-deny-event = Eso nunca pasó
page-lies-denial = «{ $words }»
page-lies-denial-untrue = No es lo que usted cree: estuvo allí.
page-lies-denial-unprompted = Nadie le ha hablado de esto. Cada detalle delata cuánto sabe.

page-lies-invent = Inventar algo…
page-lies-invent-steal = Un robo
page-lies-invent-assault = Una agresión
page-lies-invent-move = Una coartada
page-lies-invent-locatedin = El paradero de algo
page-lies-invent-pickup = Algo que se recogió
page-lies-invent-gave = Una entrega
page-lies-invent-pay = Un soborno
page-lies-invent-arrest = Una detención
page-lies-invent-kind = Qué clase de historia
page-lies-invention = { $event }, { $time }.
page-lies-just-now = ahora mismo
page-lies-invent-help = En { -the-town } no pasa nada, y nadie se entera hasta que usted lo cuente. Lo que deje en blanco será un hueco. Quien estuviera allí, o con usted en ese momento, sabrá que no es verdad.
page-lies-make-up = Inventar la historia

page-lies-quest-over = Esa misión ya terminó.
page-lies-turn-in = Entregar a { $giver }
