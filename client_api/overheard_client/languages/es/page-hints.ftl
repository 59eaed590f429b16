### Model-translated from English. No native speaker has checked it.

hint-both = { $first } { $second }

hint-held = De momento no puede irse. Espere un poco.
hint-no-leader = Dé una vuelta y hable con la gente: cualquiera puede tener trabajo para usted.
hint-leader-thinks = { $name } está pensando qué encargarle…
hint-leader = { $name }, su líder, es quien reparte las misiones.
hint-offered = { $name } le ofrece esta misión.
hint-offered-terms = { $name } le ofrece esta misión. { $goal } Recompensa: { $reward }.
hint-read-story = Lea cómo empieza en «{ page-tab-quests }».
hint-step-accept = Aceptar
hint-step-talk = Hablar con { $phrase }

hint-door-shut = Esa puerta no se abre para usted.
hint-no-way = Explore hasta dar con el camino.
hint-find = Busque a { $phrase }.
hint-try-room = Pruebe en { $phrase }.
hint-left-room = Ya se fue de { $phrase }: pregunte por ahí o recorra { -the-town }.
hint-trail-cold = Se ha perdido el rastro: pregunte por ahí o recorra { -the-town }.
hint-is-here = { $name } está aquí.
hint-would-not-talk = { $name } no quiso hablar con usted. Pruebe más tarde, o cuando esté hablando con otra persona.
hint-step-head-for = Ir a { $phrase }
hint-step-explore = Probar en { $phrase }

hint-awaiting-reply = Esperando la respuesta de { $phrase }…
hint-may-sell = Puede que { $name } le venda la respuesta.
hint-wants-goods = { $name } pide objetos. Vea el intercambio en la pestaña «{ page-tab-talk }».
hint-the-answer = la respuesta
hint-no-price-yet = { $name } aún no ha puesto precio a { $goods }.
hint-price =
    { $gold ->
        [0] { $name } ofrece { $goods } gratis.
       *[other] { $name } ofrece { $goods } por { MONEY($gold) }.
    }
hint-too-dear = No le alcanza.
hint-awaiting-agreement = Esperando a que { $phrase } acepte…
hint-buyer-here = { $name } está aquí. A ver cuánto paga.
hint-awaiting-bid = Esperando a que { $phrase } ponga precio…
hint-bid =
    { $gold ->
        [0] { $name } no ofrece { -currency } por { $goods }.
       *[other] { $name } ofrece { MONEY($gold) } por { $goods }.
    }
hint-step-ask = Preguntar a { $phrase }
hint-step-see-offer = Ver la oferta
hint-step-call-off = Cancelar el intercambio
hint-step-offer = Ofrecer { MONEY($gold) }
hint-step-agree = Cerrar el trato
hint-step-offer-for-sale = Poner en venta
hint-step-sell = Vender por { MONEY($gold) }

hint-have-proof = Ya tiene la prueba. Llévesela a { $phrase } para cobrar.
hint-have-story = Su invento puede pasar por prueba. Vaya con el cuento a { $phrase } para cobrar.
hint-misreport = Esa no es la versión que usted da por buena. Cámbiela al contársela a { $phrase }.
hint-choice = Usted decide.
hint-step-turn-in = Entregar
hint-step-misreport = Contarlo a su manera…
hint-step-weigh = Sopesar la decisión…

hint-short = Necesita { MONEY($gold) } y tiene { $have }. Venda algún objeto o alguna noticia.
hint-short-games = Necesita { MONEY($gold) } y tiene { $have }. Venda algo o gane lo que falta en un juego.
hint-punished-already = Parece que { $name } ya pagó por eso. Busque un delito reciente o abandone la misión.
hint-needs-evidence = Para detener a { $phrase } necesita un hecho que pruebe un delito suyo. Pregunte por ahí.
hint-no-grounds = La versión que usted da por buena no permite detener a { $suspect }. Revísela en su diario o fíese de { $phrase }.
hint-rest = Recupere el aliento antes de volver a intentarlo.
hint-find-station = Recorra { -the-town } para ver dónde se juega.
hint-station-in = Se juega en { $phrase }.
hint-step-assault = Agredir a { $phrase }
hint-step-question = Interrogar a { $phrase }
hint-step-pay = Pagar { MONEY($gold) } a { $phrase }
hint-step-thank = Dar las gracias a { $phrase }
hint-step-give = Dar el objeto
hint-step-tell-news = Contarle la noticia
hint-step-tell-anything = Contarle algo…
hint-step-arrest = Detener a { $phrase }
hint-step-believe = Creer a { $phrase }
hint-step-play = Jugar

hint-lying-here = Aquí mismo tiene { $item }.
hint-holder-here = Lo último que se sabe es que { $name } tenía { $item }, y está aquí.
hint-holder = Lo último que se sabe es que { $name } tenía { $item }.
hint-last-seen = La última vez que alguien vio { $item } fue en { $phrase }.
hint-stolen = Alguien le robó { $item }. Pregunte quién fue o consiga otro objeto igual.
hint-gone-here = Aquí ya no hay rastro de { $item }. { hint-any-will-do }
hint-gone = En { $phrase } ya no había rastro de { $item }. { hint-any-will-do }
hint-any-will-do = Sirve cualquier objeto igual, y puede que aparezca otro.
hint-find-item = Encuentre { $item } u otro objeto igual. Pregunte por ahí o recorra { -the-town }.
hint-something-here = Aquí hay algo que sirve.
hint-nothing-here = Nada de lo que hay aquí sirve.
hint-step-pick-it-up = Recoger
hint-step-pick-up = Recoger { $phrase }
hint-step-confiscate = Decomisar
hint-step-steal = Robar
hint-step-trade = Proponer un intercambio

hint-walk-about = Recorra { -the-town } hasta ver u oír algo que encaje.
hint-keep-watch = Monte guardia en { $phrase }.
hint-gap-ask-around = Puede que alguien haya visto lo que falta por saber. Pregunte por ahí.
hint-gap-no-witness = Ya ha preguntado a mucha gente, y quizá no haya testigos. Espere a que corra la voz o abandone la misión.
hint-gap-witness = Puede que { $name } sepa lo que falta.
hint-other-witness = Busque a otra persona que lo sepa y pregúntele quién fue. No le dé ningún nombre.
hint-no-other-witness = Ya ha preguntado a mucha gente, y quizá no haya más testigos. Espere a que corra la voz o abandone la misión.
hint-fresh-word = Consiga noticias frescas de { $phrase }.
hint-silent-is-news = { $name } no quiere hablar. Espere: lo próximo que haga será noticia.
hint-here-is-news = { $name } está aquí. Todo lo que haga es noticia.
hint-show-it = Ya tiene { $item }. Falta que lo compruebe { $phrase }.
hint-hear-or-see = Pregunte qué se comenta, o esté allí cuando pase.
hint-hear-or-follow = Pregunte qué se comenta, o no pierda de vista a { $phrase }.
hint-stay-near = Quédese cerca de { $phrase } y observe.
hint-keep-in-sight = No pierda de vista a { $phrase }.
hint-may-know = Puede que { $name } lo sepa.
hint-ask-around = Puede que alguien lo haya visto. Pregunte por ahí.
hint-ask-there = Ocurrió en { $phrase }. Pregunte allí.
hint-any-answer = { $name } está aquí, y sirve cualquier respuesta.
hint-not-come-out = { $name } no suelta prenda. Pruebe con otra pregunta u ofrézcale { -currency }.
hint-ask-another = Pregunte a alguien que aún no se lo haya contado.
hint-shadow = Quédese cerca de { $phrase } y fíjese en quién habla. Una pregunta al grupo puede soltar las lenguas.
hint-nobody-left = Aquí ya no queda a quién preguntar.
hint-step-show = Mostrar el objeto
hint-step-ask-question = Hacer una pregunta…
hint-step-aside = Apartarse
hint-step-ask-person = Preguntar a { $phrase }…
hint-step-ask-somebody = Preguntar a alguien…

goal-bring-item = Llévele a { $giver } { $item } u otro objeto igual.
goal-get-item = Consiga { $item } u otro objeto igual.
goal-bring-word = Llévele a { $giver } noticia { $ways }.
goal-get-word = Entérese { $ways }.
goal-of-anything = de cualquier cosa
goal-of-fact = de «{ $fact }»
goal-of-events = de que { $events }
goal-prove-deed = Demuestre a { $giver } que { $ways }.
goal-do-deed = Logre que se pueda decir que { $ways }.
goal-any-deed = usted hizo cualquier cosa
goal-or = { $first }; o bien { $second }

goal-with-conditions = { $way } ({ $conditions })
goal-involving = en relación con { $things }
goal-showing = que aclare { $terms }
goal-contraband = con contrabando
goal-lawful = con mercancía legal
goal-term-is = { $term }: { $value }
goal-term-at-least = { $term }: al menos { $number }
goal-term-none = { $term }: nada sirve
goal-term-not = { $term }: que no sea { $value }
goal-term-any = { $term }: da igual
goal-member = alguien de la facción { $faction }
goal-no-faction = alguien sin facción
goal-since = desde: { $time }

goal-rank-points =
    { $count } { $count ->
        [one] punto
       *[other] puntos
    } de { -rank }
goal-no-reward = nada
goal-stakes-walk-away = Deja la misión, y con ella la recompensa.
goal-stakes-end = Termina la misión. Recompensa: { $reward }.
goal-stakes-go-on = La historia continúa. Recompensa: { $reward }.
goal-twist = ¡Giro inesperado! { $outcome }
goal-choice-opened = Tiene que tomar una decisión.
goal-paid = Ha cobrado: { $reward }.
goal-ended-proved = Misión cumplida. { goal-paid }
goal-ended-walked-away = Usted se desentendió, y { $phrase } no pagó nada.
goal-ended-overtaken = Los acontecimientos se adelantaron.
goal-ended-declined = Usted la rechazó.
goal-ended-lapsed = La oferta caducó.
goal-ended-abandoned = Usted la abandonó.
goal-ended-withdrawn = { $name } la canceló.
goal-ended-parting = { $name } la canceló: «{ $words }»
goal-ended-expired = Se acabó el tiempo.
