### Model-translated from English. No native speaker has checked it.

say-title_arrest = Detener a { $person }
    .v2 = Llevar a { $person } ante la justicia
say-order_arrest = Como prueba, basta. Busque a { $person } y proceda a su detención.
    .v2 = Eso no puede quedar así. Localice y detenga a { $person }.
say-whim_arrest = Seguro que { $person } no anda en nada bueno. Encuentre pruebas de un delito y proceda a su detención.
    .v2 = Ya es hora de ver a { $person } en { -cells }. Averigüe qué ha hecho y proceda a su detención.

say-title_impound = Decomisar { $item }
    .v2 = Requisar { $item }
say-order_impound = Es contrabando. Retírelo de la circulación y tráigamelo.
    .v2 = Eso va contra la ley. Tráigamelo antes de que alguien lo use.
say-whim_impound = Quiero { $item } fuera de la circulación y encima de mi mesa.
    .v2 = Vamos a acabar con el contrabando. Para empezar, tráigame { $item }.

say-title_investigate = Investigar lo que le hicieron a { $person }
    .v2 = El caso de { $person }
say-order_investigate = Quiero un nombre. Pregunte a los testigos hasta que alguno le dé el del culpable, y venga a informarme.
    .v2 = Alguien vio quién fue. Pregunte por ahí y tráigame el nombre.
say-order_investigate_item = No sé qué se llevaron. Pregunte a los testigos y venga a informarme.
    .v2 = No podemos recuperar algo sin saber qué es. Pregunte por ahí qué se llevaron y dígamelo.
say-lead_witness = Empiece por { $person }, que estaba en { $room } { $when }.
say-lead_informer = Si nadie lo vio, los ladrones no tardan en presumir ante { $person }, y esa lengua tiene precio.
    .v2 = Si no, deje pasar unos minutos y pruebe con { $person }, que escucha a los ladrones y vende lo que oye.

say-title_recover = Devolver { $item } a { $person }
    .v2 = Recuperar { $item }
say-order_recover = Registre a quien cometió el robo, recupere el botín y déselo a { $person }.
    .v2 = Lo robado se echa de menos. Registre a quien lo tenga y déselo a { $person }.
say-order_recover_held = Ya hemos recuperado el botín. Déselo a { $person }.
    .v2 = Lo robado está a salvo en nuestras manos. Busque a { $person } y devuélvaselo.

say-title_revenge = Ajustar cuentas con { $person }
    .v2 = Darle su merecido a { $person }
say-order_revenge = A los nuestros no se los trata así. Busque a { $person } y dele una paliza.
    .v2 = Eso pide respuesta. Localice a { $person } y dele una paliza.
say-whim_revenge = { $person } vive demasiado bien últimamente. Vaya a darle una paliza.
    .v2 = No me gusta la cara de { $person }. Averigüe dónde anda y dele una paliza.

say-title_gift = Llevar { $item } a { $person }
    .v2 = Un regalo para { $person }
say-order_gift = Aquí no olvidamos a los amigos. Dele { $item } a { $person }, de mi parte.
    .v2 = Favor con favor se paga. Busque a { $person } y dele { $item }.
say-whim_gift = Nunca está de más tener amigos. Dele { $item } a { $person }, de mi parte.
    .v2 = Hoy me ha dado por la generosidad. Busque a { $person } y dele { $item }.

say-title_retrieve = Conseguir { $item }
    .v2 = Traer { $item }
say-order_retrieve = Eso luciría más aquí. Tráigamelo.
    .v2 = Ahí fuera nadie sabe apreciar algo así. Consígalo y tráigamelo.
say-whim_retrieve = Tengo un capricho: tráigame { $item }.
    .v2 = Ya tengo comprador, así que tráigame { $item }.

say-title_locate = Dar con { $subject }
    .v2 = Recuperar el rastro de { $subject }
say-order_locate = Desde entonces el rastro se ha enfriado. Tráigame noticias frescas del paradero de { $subject }.
    .v2 = No he sabido nada más. Averigüe dónde está ahora { $subject } y dígamelo.

say-title_deliver = Avisar a { $person }
    .v2 = Llevar la noticia a { $person }
say-order_deliver = { $person } tiene que enterarse. Vaya a contárselo.
    .v2 = A { $person } le va a interesar. Cuénteselo en persona.

say-title_challenge = Demostrar su valía en { $game }
    .v2 = Hacerse un nombre en { $game }
say-order_challenge = Usted da para más. Llegue al { $percent } % de la marca en { $game }, nivel { $level }.
    .v2 = Quiero ver algo mejor. Vuelva a { $game }, nivel { $level }, y saque el { $percent } % de la marca.
say-order_challenge_again = Una vez puede ser suerte. Llegue al { $percent } % de la marca en { $game }, nivel { $level }, y lo llamaré talento.
    .v2 = Demuéstreme que no fue casualidad: el { $percent } % de la marca en { $game }, nivel { $level }.
say-order_challenge_level = Eso ya le queda pequeño. Pruebe el nivel { $level } de { $game } y llegue al { $percent } % de la marca.
    .v2 = Entonces ya puede con el nivel { $level } de { $game }. Tráigame el { $percent } % de la marca.
say-order_challenge_race = Me gusta la gente que gana. Vaya y gane otra vez en { $game }.
    .v2 = Siga así y dará que hablar. Gane una vez más en { $game }.
say-order_challenge_rematch = Eso no nos deja en buen lugar. Vuelva y gane en { $game }.
    .v2 = No consiento que nos llamen lentos. Gane en { $game }, contra quien quiera.
say-order_challenge_arcade = Los buenos reflejos valen mucho. Vuelva a { $game } y gane otra vez en { $level }.
    .v2 = Una vez puede ser suerte. Gáneme una partida de { $level } en { $game }.
say-order_challenge_arcade_lost = ¿Le ganó una máquina? Vuelva a { $game } y gane en { $level }.
    .v2 = No consiento que se diga que una máquina es más lista que nosotros. Gane una partida de { $level } en { $game }.
say-whim_challenge_arcade = Quiero ver qué reflejos tiene. Gane una partida de { $level } en { $game }.
    .v2 = Nos vendría bien un trofeo. Gane una partida de { $level } en { $game }.
say-whim_challenge = Quiero ver de qué madera es. Llegue al { $percent } % de la marca en { $game }, nivel { $level }.
    .v2 = Conviene no perder la práctica. Saque el { $percent } % de la marca en { $game }, nivel { $level }.
say-whim_challenge_race = Quiero ver de qué madera es. Vaya y gane en { $game }.
    .v2 = Nos vendría bien un trofeo. Gane en { $game }, contra quien quiera.
say-lead_station = Se juega en { $room }.
    .v2 = El juego está en { $room }.
say-order_challenge-stern = Eso está por debajo del mínimo. Entrene en { $game }, nivel { $level }, hasta llegar al { $percent } % de la marca.
    .v2 = Mejorable. El objetivo es el { $percent } % de la marca en { $game }, nivel { $level }.
say-order_challenge_again-stern = Un resultado no hace historial. Repítalo: el { $percent } % de la marca en { $game }, nivel { $level }.
say-order_challenge_level-stern = Entonces sube de categoría. El objetivo es el { $percent } % de la marca en { $game }, nivel { $level }.
say-order_challenge_race-stern = Eso honra el uniforme. Gane otra vez en { $game }.
say-order_challenge_rematch-stern = Quien no gana una carrera no atrapa a un ladrón. Gane en { $game }.
say-order_challenge-sly = Esos dedos dan para más, cielo. El { $percent } % de la marca en { $game }, nivel { $level }, por darme el gusto.
    .v2 = He apostado por usted, así que saque el { $percent } % de la marca en { $game }, nivel { $level }.
say-order_challenge_again-sly = Una vez tiene suerte cualquiera, cielo. A ver ese { $percent } % de la marca en { $game }, nivel { $level }.
say-order_challenge_level-sly = Para usted, un juego de niños. Pruebe el nivel { $level } de { $game } y tráigame el { $percent } % de la marca.
say-order_challenge_race-sly = Unos pies ligeros son un gran consuelo en este oficio. Gane otra vez en { $game }.
say-order_challenge_rematch-sly = Ladrón lento, carrera corta, cielo. Vaya y gane en { $game }.

say-title_corroborate = Dos versiones sobre { $person }
    .v2 = ¿Quién le hizo eso de verdad a { $person }?
say-order_corroborate = Sin embargo, { $witness } me dice que fue { $other }. Las dos cosas no pueden ser. Pregunte a otra persona quién fue y tráigame sus palabras exactas.
    .v2 = Pero según { $witness } fue { $other }, así que alguien me miente. Busque otro testigo, no le sugiera ningún nombre y cuénteme lo que le diga.
say-order_corroborate_denied = Sin embargo, { $witness } me dice que es una calumnia. Pregunte a otra persona quién fue y tráigame sus palabras exactas.
    .v2 = Pero según { $witness } eso es falso, y no pienso echarlo a suertes. Busque otro testigo y cuénteme lo que le diga.

say-title_plea = Poner a prueba la palabra de { $person }
    .v2 = El alegato de { $person }
say-order_plea = { $person } jura que a esa hora estaba en { $room }. Pregunte quién vio eso, o quién vio el delito, y tráigame lo que le cuenten.
    .v2 = { $person } lo niega y dice que estaba en { $room }. Las coartadas salen baratas. Busque a alguien que la confirme o la desmonte, y tráigame sus palabras.
say-order_plea_none = { $person } lo niega, pero no sabe decir dónde estaba. Hágale un interrogatorio y mire qué lleva en los bolsillos.
    .v2 = { $person } se declara inocente, sin nada que lo respalde. Vaya a hacerle un interrogatorio.

say-title_perjury = Detener a { $person } por falso testimonio
    .v2 = La lengua embustera de { $person }
say-order_perjury = Era mentira, porque la verdad es que { $truth }. Detenga a { $person } por falso testimonio.
    .v2 = No se sostiene ni una palabra: { $truth }. Detenga a { $person } y alegue esas mismas palabras.
say-order_perjury_unknown = Era mentira, y pudo poner la soga en el cuello equivocado. Detenga a { $person } por falso testimonio.
say-order_perjury_paid = Pagué por esa historia y era falsa. Detenga a { $person } por falso testimonio.

say-title_silence = Enseñar a { $person } a callarse
    .v2 = Dos palabras con { $person }
say-order_silence = Mentira, y de las torpes: { $truth }. Busque a { $person } y dele una paliza.
    .v2 = Da la casualidad de que sé que { $truth }. Dele una paliza a { $person }, y que sepa por qué.
say-order_silence_unknown = Era mentira, y mentir es oficio nuestro, no suyo. Busque a { $person } y dele una paliza.
say-order_silence_paid = Pagué por esa historia y no tenía nada de cierto. Busque a { $person } y dele una paliza, para que nadie lo intente otra vez.

say-title_patrol = Patrullar { -the-town }
    .v2 = Hacer la ronda
say-whim_patrol = Demasiada calma. Recorra { -the-town } e infórmeme de cualquier robo, agresión o contrabando que encuentre.
    .v2 = Necesito ojos ahí fuera. Vuelva cuando haya visto u oído algo de un delito reciente, o de contrabando.

say-title_discover = Encontrar algo nuevo
    .v2 = Explorar { -the-town }
say-whim_discover = Sé muy poco de lo que hay por ahí. Encuentre un objeto del que yo no haya sabido nada últimamente y venga a contármelo.
    .v2 = Necesito nuevas oportunidades. Recorra { -the-town } hasta dar con un objeto del que yo no tenga noticia, y venga a contármelo.
