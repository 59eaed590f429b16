### Model-translated from English. No native speaker has checked it.

## Conversación

say-greeting = Buenos días, { $you }.
    .v2 = Hola, { $you }.
    .v3 = { $you }. Tengo un momento.
say-greeting_friend = ¡{ $you }! Siempre es un placer.
    .v2 = Dichosos los ojos, { $you }.
say-greeting_foe = Sea breve, { $you }.
    .v2 = Ah. Es usted.
say-snub = No tengo nada que decirle, { $you }. Sé que { $deed }.
    .v2 = No, { $you }. Eso se acabó cuando { $deed }.
say-snub_plain = No tengo nada que decirle, { $you }.
say-no_time = De verdad que tengo que irme, { $you }.
    .v2 = Ahora no, { $you }. Tengo cosas que hacer.
say-no_work = Ahora mismo no tengo nada para usted, { $you }. Tráigame noticias o vuelva en un minuto.
say-rest = Ya ha ganado todo lo que puedo pagar por ahora, { $you }. Vuelva en un minuto.
say-small_talk = Pregúnteme por alguien o por algo y le contaré lo que sé.
    .v2 = Yo oigo de todo. Pregunte y verá.
say-because_good = Tengo buena opinión de { $person }, porque { $deed }.
    .v2 = No he olvidado que { $deed }.
say-because_bad = No siento ningún cariño por { $person }, porque { $deed }.
    .v2 = Es muy sencillo: { $deed }.
say-because_ally = Para mí, { $person } es de los nuestros, y con eso basta.
say-because_enemy = No tengo nada contra { $person }, salvo su mal gusto para las amistades.
say-because_quest = Porque { $deed }.
    .v2 = Ya se lo he dicho: { $deed }.
say-because_private = Lo que yo piense de { $person } es asunto mío. Si lo que quiere son noticias, pregunte y pague.
say-because_nothing = No tengo motivos para pensar ni bien ni mal de { $person }.
say-price_of_news = Puede que sepa algo. Cuesta { MONEY($gold) }.
    .v2 = Por { MONEY($gold) } podría hacer memoria.
say-wares = Por ser usted, le dejo { $item } en { MONEY($gold) }. Propóngame un intercambio.
    .v2 = Mire bien { $item }. Hacemos el trato por { MONEY($gold) }.
say-hawking = ¡Buen género, y de procedencia honrada!
    .v2 = ¡Pasen y vean, que mirar es gratis!
say-robbed = ¡Al ladrón! ¡Me han quitado { $item }!
    .v2 = ¡Alto, ladrón! ¡Hace un momento tenía { $item }!
say-gossip = Yo no le he dicho nada.
    .v2 = Espere a oír esto.
    .v3 = No debería repetirlo, pero ahí va.
say-expecting = Quédese un momento, { $you }. Espero noticias de fuera.
say-paid = Bien hecho, { $you }. Aquí tiene su paga.
    .v2 = Buen trabajo, { $you }.
say-withdrawn = Deje ese encargo, { $you }. He sabido que { $deed }.

## Por qué toma una decisión

say-chose_greed = Bueno, no estoy en esto por amor al arte.
    .v2 = En caso de duda, a contar.
    .v3 = Una de las dos cosas paga mejor, y el alquiler no espera.
    .v4 = De sentimientos no come nadie.
say-chose_mercy = No hay por qué ensañarse con nadie.
    .v2 = Mejor por las buenas, creo yo.
    .v3 = Después tengo que seguir viviendo en { -the-town }.
    .v4 = A la larga, la bondad sale más barata.
say-chose_severity = Afloja uno una vez y ya lo esperan todos.
    .v2 = Nadie me ha dado nunca las gracias por ser amable.
    .v3 = Hay quien solo aprende por las malas.
    .v4 = No estoy aquí para caer bien.
say-chose_fondness = Con cualquier otra persona, quizá habría hecho otra cosa.
    .v2 = A los amigos hay que cuidarlos.
    .v3 = Tengo mis debilidades, qué le vamos a hacer.
say-chose_spite = Llevaba tiempo esperando una excusa.
    .v2 = Esto es personal.
    .v3 = Ya sé yo a quién no le voy a hacer favores.
say-chose_nerve = No tiene sentido andar de puntillas.
    .v2 = Que se quejen después.
    .v3 = Por el camino recto, pues, y que mire quien quiera.
say-chose_caution = Hoy preferiría no ganarme un enemigo.
    .v2 = Lo que sea con tal de vivir en paz.
    .v3 = Por donde haya menos gritos, creo yo.
say-chose_duty = Dije que lo haría y lo haré.
    .v2 = Órdenes son órdenes.
    .v3 = Podría sacar más, pero me gusta dormir por las noches.
    .v4 = Un trabajo es un trabajo, y yo los míos los termino.
say-chose_evidence = Me atengo a lo que puedo probar.
    .v2 = Yo sé qué versión me creo.
    .v3 = No pienso actuar por una corazonada.

## Lo que resulta de una decisión

say-thanks_for_gift = ¿Para mí, { $you }? ¡Vaya! Pregúnteme lo que quiera.
    .v2 = Qué detalle, { $you }. No lo olvidaré.
    .v3 = No tenía que haberse molestado, { $you }. Pero me alegro de que se molestara.
say-thanks_for_gold = Nos entendemos perfectamente, { $you }.
    .v2 = No diga más, { $you }. Yo, desde luego, no pienso hacerlo.
    .v3 = Muy amable, { $you }. Solo recuerdo lo que mis amigos quieren que recuerde.
say-fence_pays = No acepto regalos, { $you }. Tome { MONEY($gold) } y estamos en paz.
    .v2 = { MONEY($gold) }, { $you }, y yo no he visto nada.
say-hush_money = No tan alto, { $you }. Tome, por las molestias.
    .v2 = Se le ha caído algo, { $you }. A ojo, { MONEY($gold) }.
    .v3 = Seamos razonables, { $you }. Seguro que se confundió.
say-boast_of_bribe = Adivine a quién tengo en el bolsillo.
    .v2 = No es tan difícil tratar con ellos, si se lleva suelto.
    .v3 = Acabo de hacer una inversión buenísima.
say-find_me_here = Mil gracias, { $you }. Esperaré aquí, en { $room }.
    .v2 = Me encontrará en { $room }, { $you }. No pienso moverme.

## Dudas

say-accuse_seen = Eso es mentira, { $you }. Dice que { $claim }, pero yo estaba allí y tengo ojos.
    .v2 = ¿Dice que { $claim }, { $you }? Yo estaba a tres pasos, y es falso.
    .v3 = ¡Qué vergüenza, { $you }! Lo vi yo, y eso de que { $claim } no es verdad.
say-accuse_elsewhere = Dice que { $claim }, { $you }. Es curioso, porque sé muy bien dónde estaba { $person }, y no era allí.
    .v2 = ¿Conque { $claim }, { $you }? Entonces { $person } puede estar en dos sitios a la vez.
say-accuse_two_stories = Primero que si { $claim }, { $you }, y luego otro cuento. ¿Cuál toca mañana?
    .v2 = Tiene usted dos versiones, { $you }, y una es que { $claim }. Para mentir hace falta más memoria.
say-accuse_outnumbered = Anda diciendo que { $claim }, { $you }. { $person } lo cuenta de otro modo, y yo sé a quién creer.
    .v2 = He preguntado por ahí, { $you }. Usted dice que { $claim }, y { $person } lo desmiente.
say-accuse_cheated = Le pagué buen dinero por oír que { $claim }, { $you }, y era puro cuento.
    .v2 = Se llevó mi dinero, { $you }, y me contó que { $claim }. Me acordaré el día de pago.
say-accuse_me = ¿Conque { $claim }, { $you }? Dígamelo a la cara, delante de esta buena gente.
    .v2 = Anda diciendo que { $claim }, { $you }. ¡Digo yo que me acordaría!
    .v3 = De su propia boca oigo que { $claim }, { $you }. ¿Qué le he hecho yo?
say-accuse_alibi = Dice que { $claim }, { $you }. Pues no. Yo no le quitaba ojo.
    .v2 = Bonita coartada, { $you }, pero a esa hora estaba usted a mi lado.
say-warn = Corre por ahí una historia falsa, { $you }. Le cuento cómo fue en realidad.
    .v2 = Si se lo cuentan de otra manera, { $you }, no se lo crea.
    .v3 = Alguien anda con cuentos, { $you }. La verdad es esta.
say-contradict = No fue así, { $you }.
    .v2 = No, no. Le han tomado el pelo, { $you }.
    .v3 = En eso se equivoca, { $you }. Escuche.
say-vouch = No pudo ser { $person }. Yo sé dónde estaba.
    .v2 = ¿{ $person }? Jamás. Pongo la mano en el fuego.
say-retract = Se lo conté mal, { $you }, y lo siento.
    .v2 = Olvide lo que le dije, { $you }. Me engañaron.
    .v3 = Le debo una rectificación, { $you }.
say-name_source = ¡A mí no me mire, { $you }! Me lo contó { $person }.
    .v2 = Yo solo repetí lo que me dijo { $person }, { $you }. Pídale cuentas.
say-check_proof = Ya que está aquí, { $you }: me dicen que { $claim }. ¿Es así?
    .v2 = Sáqueme de una duda, { $you }. ¿Es verdad que { $claim }?
say-ask_source = ¿Y eso quién se lo contó, { $you }?
    .v2 = ¿Lo vio con sus ojos, { $you }, o solo lo oyó contar?
say-ask_witness = Me gustaría tener otro testigo, { $you }. ¿Qué sabe usted?
    .v2 = Aquí hay algo que no cuadra, { $you }. Según usted, ¿quién fue?
say-question_suspect = Ha salido su nombre, { $you }. Vacíe los bolsillos y cuénteme su versión.
    .v2 = Dos palabras, { $you }. No, no era una invitación.
say-false_witness = Usted juró que { $claim }, { $you }. Eso es falso testimonio, y se viene conmigo.
    .v2 = Cuénteselo a las paredes de { -cells }, { $you }. A lo mejor se creen que { $claim }.
say-overturn = Me equivoqué de persona. { $person } es inocente, y se lo diré a quien haga falta.
    .v2 = El cargo contra { $person } no se sostiene. Que lo tachen del libro.
say-open_cheated = La última prueba que me vendió era falsa, { $you }, así que esto se paga peor.
    .v2 = No he olvidado aquella historia que le pagué, { $you }.

## Señalar a un culpable, y que lo señalen a uno

say-denounce_seen = Lo vi con mis propios ojos, { $you }: { $deed }.
    .v2 = Estaba tan cerca como ahora de usted, { $you }, y { $deed }.
    .v3 = Alguien tiene que decirlo, { $you }. Yo estaba allí, y { $deed }.
    .v4 = Con todo el descaro, { $you }, y en mis narices: { $deed }.
    .v5 = Todavía me tiemblan las piernas, { $you }. Vi cómo pasaba: { $deed }.
say-denounce_heard = Sé de buena tinta, { $you }, que { $deed }.
    .v2 = Debería usted saber, { $you }, que { $deed }. No diré que me sorprenda.
    .v3 = No se habla de otra cosa en { -the-town }, { $you }: { $deed }.
    .v4 = No me hace ninguna gracia, { $you }, pero me dicen que { $deed }.
say-deny = ¿Yo? Qué maldad decir eso, { $you }, y además no es cierto.
    .v2 = Quien le haya dicho eso, { $you }, o me tiene manía o ve mal. No fui yo.
    .v3 = Yo no hice tal cosa, { $you }, y se lo diré a quien haga falta.
say-plead = Andan diciendo que { $deed }. No fui yo, { $you }, se lo juro.
    .v2 = Escúcheme, { $you }. Cuentan que { $deed }, y yo jamás hice eso.
    .v3 = Alguien quiere mi cabeza, { $you }. Eso de que { $deed } no es verdad.
    .v4 = Apúntelo, { $you }. Eso de que { $deed } es falso.
say-alibi = A esa hora yo estaba en { $room }. Pregunte a cualquiera.
    .v2 = ¿Cómo iba a ser yo? Acababa de entrar en { $room }.
say-blame = Si quiere saber quién fue, { $you }, vaya a buscar a { $person }.
    .v2 = Pregúntele a { $person }, { $you }, y fíjese en la cara que pone.
say-stand_by = Lo dicho, dicho está, { $you }, y lo volvería a decir.
    .v2 = ¿Que yo miento? De esta me acordaré, { $you }.
    .v3 = Demuéstrelo, { $you }, o cierre la boca.

## Confesiones

say-confess_guilt = Está bien, { $you }. ¡Está bien! La verdad es que { $deed }.
    .v2 = Ya no sé ni lo que he contado, { $you }: { $deed }.
say-confess_name = Deje en paz a { $person }, { $you }. La verdad es que { $deed }.
    .v2 = Me da vergüenza, { $you }. { $person } no tuvo nada que ver: { $deed }.
say-confess_guess = No vi quién fue, { $you }. Nombré a { $person } porque me convenía.
    .v2 = Usted quería un nombre, { $you }, y pensé en { $person }. No tengo ni idea de quién fue.
say-confess_invention = Nunca ocurrió, { $you }. Me lo inventé de cabo a rabo.
    .v2 = No había nada de cierto, { $you }. Empecé y ya no supe cómo parar.

## En un juego

say-mid_game = Déjeme terminar la partida, { $you }.
    .v2 = En plena partida no, { $you }.
say-game_start = Me parece que toca un poco de { $game }.
    .v2 = Hagan sitio, que en { $game } ya tengo práctica.
    .v3 = Esto de { $game } no puede ser tan difícil.
say-game_excelled = Mejor, imposible.
    .v2 = Espero que alguien lo haya visto.
    .v3 = Y así es como se hace.
say-game_did_well = No está mal. Nada mal.
    .v2 = Con eso basta.
    .v3 = Por poco hago pleno.
say-game_did_poorly = Aquí hay muy mala luz.
    .v2 = Nadie ha visto nada.
    .v3 = Se me resbaló la mano.
say-race_open = ¿Quién se anima con { $game }? Apuesto { MONEY($gold) } a que gano.
    .v2 = Tengo { MONEY($gold) } y dos buenas piernas. ¿Alguien se atreve?
say-race_open_free = ¿Quién se anima con { $game }? Solo por la gloria.
say-race_join = Acepto, { $you }.
    .v2 = Le juego una carrera, { $you }.
    .v3 = Procure no quedarse atrás, { $you }.
say-game_won = Buena carrera, { $you }, pero no lo bastante.
    .v2 = Esta es mía, creo. ¿Otro día, { $you }?
    .v3 = Más suerte la próxima vez, { $you }.
say-game_lost = Tiene mejores piernas que yo, { $you }.
    .v2 = Buena carrera, { $you }. Quiero la revancha.
    .v3 = La próxima será mía, { $you }.
say-arcade_won = Que graben mi nombre en esa máquina.
    .v2 = Tiene su truco.
    .v3 = Y luego dicen que pierdo las tardes.
say-arcade_lost = Los botones se atascan.
    .v2 = Solo estaba mirando.
    .v3 = Una partida más y lo consigo.
say-game_drew = Ni para usted ni para mí, { $you }.
    .v2 = Tablas, { $you }.

## Misiones

say-open_trusted = Para esto cuento con usted, { $you }.
    .v2 = Todavía no me ha fallado, { $you }.
    .v3 = Esto pide alguien de confianza, { $you }.
say-open_neutral = Tengo trabajo para usted, { $you }.
    .v2 = Escuche, { $you }.
    .v3 = Ahí va un encargo, { $you }.
    .v4 = Llega en buen momento, { $you }.
say-open_doubted = Aquí tiene ocasión de hacerlo mejor, { $you }.
    .v2 = A ver si esta vez no lo estropea, { $you }.
say-open_own_chain = Su último encargo ha traído otro, { $you }.
    .v2 = Una cosa lleva a otra, { $you }, y empezó usted.
say-open_chain = Esto viene de lo que { $other } hizo por mí, { $you }.
    .v2 = El último encargo que le di a { $other } ha traído cola, { $you }.
say-news_seen = Vi con mis propios ojos que { $deed }.
    .v2 = Yo estaba delante cuando { $deed }.
say-news_sighted = Vi con mis propios ojos que { $deed }.
say-news_yours = Usted me contó que { $deed }.
    .v2 = Según su propia versión, { $deed }.
say-news_told = Me cuenta { $source } que { $deed }.
    .v2 = Sé por { $source } que { $deed }.
    .v3 = Me llega por { $source } la noticia de que { $deed }.
say-news_doer = { $deed }, y vino a contármelo.
    .v2 = { $deed }, y me lo ha dicho en persona.
say-news_sufferer = { $deed }, y { $source } acudió enseguida a mí.
    .v2 = { $source } vino en persona a contarme esto: { $deed }.
say-lead_person = La última vez que se vio a { $person } fue en { $room }, { $when }.
    .v2 = Pruebe en { $room }: { $person } estaba allí { $when }.
say-lead_item = Estaba en { $room } { $when }.
    .v2 = Se vio por última vez en { $room }, { $when }.
say-lead_held = Que yo sepa, estaba en manos de { $person }.
say-lead_none = No tengo ninguna pista, así que pregunte por ahí.
    .v2 = La pista tendrá que buscarla preguntando.
say-lead_streets = Empiece por { $room }.
    .v2 = Yo probaría primero en { $room }.
say-pay_cut = Últimamente ha cobrado mucho, así que esto se paga peor.
    .v2 = Trabaja más deprisa de lo que puedo pagar, así que la tarifa baja hasta que descanse.
say-pay = Pago { $pay }.
    .v2 = Se lleva usted { $pay }.
    .v3 = Vuelva al terminar y cobrará { $pay }.

## Misiones con etapas

say-arc_news_seen = Vi con mis propios ojos que { $news-deed }.
    .v2 = Yo estaba delante { $news-when }, cuando { $news-deed }.
    .v3 = Como sé de sobra, { $news-deed }.
    .v4 = Tengo muy presente que { $news-deed }.
    .v5 = No necesito que nadie me cuente que { $news-deed }.
say-arc_news_sighted = Me fijé en que { $news-deed }.
    .v2 = La última vez que miré, { $news-deed }.
say-arc_news_yours = Usted me contó que { $news-deed }.
    .v2 = Según su propia versión, { $news-deed }.
    .v3 = He estado dándole vueltas a lo que me dijo, eso de que { $news-deed }.
    .v4 = Fue usted quien me trajo la noticia de que { $news-deed }.
    .v5 = Si no entendí mal, { $news-deed }.
    .v6 = Conque { $news-deed }, según dice.
    .v7 = Solo tengo su palabra, pero { $news-deed }.
    .v8 = Por usted supe que { $news-deed }.
say-arc_news_told = Me cuenta { $source } que { $news-deed }.
    .v2 = Sé por { $source } que { $news-deed } { $news-when }.
    .v3 = Me llega por { $source } la noticia de que { $news-deed }.
    .v4 = Si hemos de creer a { $source }, { $news-deed }.
    .v5 = Ha venido { $source } a decirme que { $news-deed }.
    .v6 = Parece que { $news-deed }, o eso dice { $source }.
    .v7 = Me entero por { $source } de que { $news-deed }.
    .v8 = Quizá haya oído, como yo de boca de { $source }, que { $news-deed }.
    .v9 = Tal como lo cuenta { $source }, { $news-deed }.
    .v10 = La noticia viene de { $source }, y es que { $news-deed }.
    .v11 = Según { $source }, { $news-deed } { $news-when }.
    .v12 = Le debo a { $source } la noticia de que { $news-deed }.
say-arc_news_doer = { $news-deed }, y vino a contármelo.
    .v2 = { $news-deed }, y me lo ha dicho en persona.
    .v3 = Sé de primera mano que { $news-deed }.
    .v4 = { $news-deed } { $news-when }, y conmigo no lo disimula.
say-arc_news_sufferer = { $news-deed }, y { $source } acudió enseguida a mí.
    .v2 = { $source } vino en persona a contarme esto: { $news-deed }.
    .v3 = Ha estado aquí { $source }, y no de buen humor, porque { $news-deed }.
    .v4 = Acaba de venir { $source } a quejarse de que { $news-deed }.
    .v5 = { $source } quiere que yo sepa que { $news-deed }.
    .v6 = Hay una queja de { $source }: { $news-deed }.
say-arc_recall = Eso fue una decisión, y la tomó { $agent }.
    .v2 = { $agent } pudo hacer otra cosa, y no la hizo.
say-arc_cheated = La última prueba que me vendió era falsa, así que esto se paga peor.
    .v2 = No he olvidado aquella historia que le pagué.
    .v3 = Esta vez me gustaría que hubiera ocurrido.
    .v4 = Después de lo de la última vez, pienso comprobar lo que me traiga.
say-arc_cold = Ha pasado demasiado tiempo y el rastro se ha enfriado.
    .v2 = Pasó el momento, y ya todo el mundo habla de otra cosa.
    .v3 = A estas alturas es noticia vieja. No hay más que hacer.
    .v4 = Se le ha acabado la gente a quien preguntar, y también el tiempo.
say-arc_skip = Así no llega a ninguna parte, y decide arreglárselas sin ello.
    .v2 = También se puede pecar por exceso de celo. Sigue adelante.
    .v3 = Era buena idea, pero se le va el día.
    .v4 = Toma el atajo y confía en que no se note.
    .v5 = De ahí no sale nada, así que vuelve al asunto principal.
    .v6 = Alguien con más paciencia quizá habría llegado más lejos.
    .v7 = Lo tacha de la lista, sin hacerlo.
    .v8 = Al final habrá que hacerlo sin florituras.
    .v9 = Ya le ha dedicado todo el tiempo que merece.
    .v10 = Hay cosas que no pueden ser, y esa era una.
    .v11 = Lo deja correr, con un par de palabras entre dientes.
    .v12 = No hay suerte, ni tiempo para esperarla.
    .v13 = Era un callejón sin salida, y sale de él marcha atrás.
    .v14 = Decide que esta parte no se la contará a nadie.
    .v15 = Parecía más importante al empezar.
    .v16 = Basta ya de eso.
say-arc_report = Lo principal está hecho, pasara lo que pasara después. { $giver } querrá saberlo.
    .v2 = Ha cumplido el encargo, y bien puede cobrarlo.
    .v3 = No es el final que tenía pensado, pero { $giver } no tiene por qué saberlo.
    .v4 = Solo queda darle a { $giver } la versión corta.
    .v5 = Los cabos sueltos pueden seguir sueltos. { $giver } espera.
    .v6 = Lo ensaya por el camino, saltándose la última parte.
say-arc_report_task = Informe a { $giver }
say-arc_short_cut = Resulta que no hace falta: la respuesta le ha llegado sola.
    .v2 = Puede ahorrarse la molestia: a alguien se le ha escapado.
say-arc_doubted = Ya no tiene tan claro que fuera { $person }.
    .v2 = El caso contra { $person } se le ha deshecho entre las manos.

## La voz «stern»

say-greeting-stern = Informe, { $you }.
    .v2 = Descanse, { $you }.
say-greeting_friend-stern = { $you }. Bien. Informe.
say-small_talk-stern = Tráigame hechos y le daré órdenes. Si ha terminado un encargo, entréguelo.
say-expecting-stern = Espere, { $you }. Está al llegar un informe.
say-paid-stern = Anotado, { $you }, y pagado.
    .v2 = Como manda el reglamento, { $you }. Bien hecho.
    .v3 = En { -the-town } se dormirá algo mejor. Su paga, { $you }.
say-open_trusted-stern = Para esto quiero lo mejor que tengo, { $you }.
    .v2 = Su hoja de servicios es buena, { $you }. Que siga así.
    .v3 = Esto no se lo daría a cualquiera, { $you }.
say-open_neutral-stern = Órdenes, { $you }.
    .v2 = Atención, { $you }.
    .v3 = Está de servicio, { $you }.
    .v4 = Saque la libreta, { $you }.
say-open_doubted-stern = Su hoja de servicios necesita un remiendo, { $you }.
    .v2 = Esta vez espero más de usted, { $you }.
say-news_told-stern = { $source } informa de que { $deed }.
    .v2 = Según { $source }, { $deed }.
    .v3 = Consta en la declaración de { $source } que { $deed }.
say-news_yours-stern = Usted informó de que { $deed }.
    .v2 = Según su propio informe, { $deed }.
say-pay-stern = La tarifa es de { $pay }.
    .v2 = Preséntese al terminar y cobrará { $pay }.
    .v3 = { CAPITAL(-the-town) } le deberá { $pay }.
say-accuse_cheated-stern = Usted informó de que { $claim }, { $you }, y cobró por ello. Constará en su expediente.
say-accuse_outnumbered-stern = Usted declaró que { $claim }, { $you }. Tengo otra declaración, de { $person }, según la cual miente.

## La voz «sly»

say-greeting-sly = Pase, { $you }, y límpiese los pies.
    .v2 = Siéntese, { $you }. En esa silla no.
say-greeting_friend-sly = { $you }, tesoro mío. Venga a sentarse a mi lado.
say-small_talk-sly = Yo comercio con noticias, cielo. Cuénteme algo o entregue lo que me debe.
say-expecting-sly = Caliéntese las manos un momento, { $you }. Está al caer uno de mis pajaritos.
say-paid-sly = Precioso, { $you }. Cuéntelo fuera, sea un encanto.
    .v2 = Un trabajo limpio, { $you }. Aquí tiene su parte.
    .v3 = Nunca dudé de usted, { $you }. Casi nunca.
say-open_trusted-sly = Este se lo tenía guardado, { $you }.
    .v2 = Solo para mis favoritos, { $you }.
    .v3 = Qué manos tan listas tiene, { $you }.
say-open_neutral-sly = Un favorcito, { $you }.
    .v2 = Acérquese, { $you }.
    .v3 = ¿Mano sobre mano, { $you }? Tengo justo lo que necesita.
    .v4 = Vamos a ver, { $you }.
say-open_doubted-sly = Me ha decepcionado, { $you }, pero yo sé perdonar.
    .v2 = Algo facilito, { $you }, que ya nos conocemos.
say-news_told-sly = { $source } me susurra que { $deed }.
    .v2 = Un pajarito, o sea { $source }, dice que { $deed }.
    .v3 = Sé por { $source } que { $deed }.
say-news_yours-sly = De su propia boca sé que { $deed }.
    .v2 = Tuvo usted la bondad de contarme que { $deed }.
say-pay-sly = Su parte es de { $pay }.
    .v2 = Se lleva { $pay }, cielo.
    .v3 = ¿Ponemos { $pay }? Ponemos.
say-accuse_cheated-sly = Me contó que { $claim }, { $you }, y yo pagué. Miéntale a la ley, cielo. A mí, nunca.
say-accuse_outnumbered-sly = ¿Conque { $claim }, { $you }? { $person } lo canta de otra manera, cielo, y afina más.

## Partes de una frase

speech-why = por qué, por que, porqué, porque, opina, opinas, opinión, piensa de, piensas de
speech-moments-ago = hace un momento
speech-minutes-ago =
    { $count ->
        [one] hace un minuto
       *[other] hace { $count } minutos
    }
speech-points =
    { $count } { $count ->
        [one] punto
       *[other] puntos
    } de { -rank }

## Hechos, tal como los cuenta un bot

speech-lay =
    { IS($room) ->
        [other] { $item } estaba en { $room }
       *[unknown] { $item } estaba en alguna parte
    }
speech-unknown-room = algún lugar de { -the-town }
speech-dated = { $deed } { $when }
speech-cleared = no fue { $person }
speech-denied = es puro cuento eso de que { $deed }
speech-arcade =
    { $agent } { IS($agent) ->
        [me]
            { $result ->
                [won] gané
                [gave-up] me rendí
               *[lost] perdí
            }
       *[other] { $outcome }
    } en { $station } ({ $level })
speech-race =
    { $agent } { $result ->
        [won] { le } gan{ ar } a
        [lost] perd{ ir } contra
       *[drew] empat{ ar } con
    } { $target } en { $station }
speech-puzzle =
    { $agent } { IS($agent) ->
        [me]
            { $result ->
                [excelled] me lucí
                [did-well] lo hice bien
                [did-poorly] lo hice mal
                [gave-up] me rendí
               *[other] jugué
            }
       *[other] { $outcome }
    } en { $station }{ IS($level) ->
        [none] {""}
       *[other] , nivel { $level }
    }{ IS($percent) ->
        [none] {""}
       *[other] {" "}({ $percent } % de la marca)
    }
